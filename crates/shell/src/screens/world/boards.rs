//! The list of a server's boards, each with its leader, or of those that the player is on.

use glam::{Vec2, vec2};
use norimono_boards::Kind;
use norimono_boards::api::{ListQuery, Placing};
use norimono_cabinet::hud::{self, GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::board::BoardScreen;
use super::paged::Paged;
use super::words::{MINE, PLAYERS, RANK_OF};
use crate::boards::Api;
use crate::input::{Command, Context};
use crate::screens::event_words::TOUR;
use crate::screens::run_words::SetupWords;
use crate::screens::table_heading::{PANEL, show_behind};
use crate::screens::{Go, Screen, Shell};
use crate::ui::{self, Menu, Ui, command_hints, cycled};

const ROW: f32 = 52.0;

norimono_cabinet::phrases! {
    ALL = "All", "すべて";
    DAILY = "Daily", "日替わり";
    FREE_PLAY = "Free play", "フリー";
    NOTHING = "No records here yet. Each board appears with its first result.", "まだ記録がありません。最初の記録でランキングができます。";
    UNAIDED = "No. {} without aids", "補助なしで{}位";
}

/// Each tab's kind of board. A member has one more, for their own entries.
const KINDS: [Option<Kind>; 4] = [None, Some(Kind::Daily), Some(Kind::Event), Some(Kind::Setup)];

pub(super) struct BoardsScreen {
    api: Api,
    tab: usize,
    list: Paged<Placing>,
    menu: Menu,
    /// Whether another screen has been over this one, after which the list may be out of date.
    is_stale: bool,
}

impl BoardsScreen {
    pub fn new(api: Api, is_on_own: bool) -> Self {
        let tab = if is_on_own { KINDS.len() } else { 0 };
        Self { api, tab, list: Paged::default(), menu: Menu::default(), is_stale: false }
    }
}

impl Screen for BoardsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let player = shell.member.as_ref().map(|member| member.player);
        let tabs =
            &[ALL, DAILY, TOUR, FREE_PLAY, MINE][..KINDS.len() + usize::from(player.is_some())];
        let (mut area, before) = (ui.sidebar_of_width(PANEL, ui::WORLD_RECORDS), self.tab);
        self.tab = cycled(self.tab, ui.sideways(), tabs.len());
        ui.tabs(&mut area, &shell.input, tabs, &mut self.tab);
        if self.tab != before {
            self.menu = Menu::default();
        }
        if std::mem::take(&mut self.is_stale) || self.tab != before {
            self.list = Paged::default();
        }
        let kind = KINDS.get(self.tab).copied();
        let player = player.filter(|_| kind.is_none());
        self.list.update(self.menu.focus, |skip| {
            let query =
                ListQuery { kind: kind.flatten(), skip: Some(skip), ..ListQuery::default() };
            self.api.ask(async move |api| match player {
                Some(player) => api.entries_of(player, &query).await,
                None => api.boards(&query).await,
            })
        });
        ui.footer(&command_hints(
            &shell.input,
            Context::Menu,
            &[(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)],
        ));
        self.list.explain(ui, area, &shell.input, NOTHING);
        let Some(focused) = self.list.items.get(self.menu.focus).or(self.list.items.last()) else {
            shell.showcase.show_any(&shell.catalogue);
            return Go::Stay;
        };
        show_behind(&focused.board.setup.game, Some(&focused.board.setup), shell);

        let (mut rows, mut go) = (self.menu.rows(ui, area), Go::Stay);
        for placing in &self.list.items {
            let row = rows.row(ROW);
            if let Some(area) = row.area {
                draw(rows.ui, area, row.ink, placing, player.is_some(), shell);
            }
            if row.is_chosen {
                let board = BoardScreen::new(self.api.clone(), placing.board.clone(), shell);
                go =
                    Go::Into(Box::new(if player.is_some() { board.on_own_entry() } else { board }));
            }
        }
        go
    }

    fn is_still(&self) -> bool {
        false
    }

    fn uncover(&mut self) {
        self.is_stale = true;
    }
}

/// A board in two lines: its setup on the left, and on the right its leader or the player's own rank.
fn draw(
    ui: &mut Ui,
    area: Rect,
    ink: Color,
    Placing { board, entry }: &Placing,
    is_own: bool,
    shell: &Shell,
) {
    ui.overlay.slab(area.inset(1.5), Color::WHITE.alpha(0.06));
    let shade = |color| if ink == INK { INK } else { color };
    let (large, small) =
        (TextStyle::display(16.0).flat(), TextStyle::body(11.5).color(shade(MUTED)).flat());
    let words = SetupWords::new(&board.setup, &board.level_title, &shell.catalogue);
    let details = [words.game, words.details, PLAYERS.with(&[&hud::grouped(board.entries)])];
    let details = Vec::from_iter(details.into_iter().filter(|it| !it.is_empty())).join(" · ");
    let (left, width) = (area.at(Anchor::LEFT) + Vec2::X * 20.0, area.size().x - 220.0);
    ui.overlay.text(
        left - Vec2::Y * 9.0,
        large.color(ink).anchor(Anchor::LEFT).elide(width),
        &words.mode_and_level,
    );
    ui.overlay.text(left + vec2(-3.0, 12.0), small.anchor(Anchor::LEFT).elide(width), details);

    let (right, rank) = (area.at(Anchor::RIGHT) - Vec2::X * 18.0, hud::grouped(entry.rank));
    let whose = match is_own {
        true if entry.best => RANK_OF.with(&[&rank, &hud::grouped(board.entries)]),
        true => UNAIDED.with(&[&rank]),
        false => entry.name.clone(),
    };
    ui.overlay.text(
        right - Vec2::Y * 9.0,
        large.color(shade(GOLD)).anchor(Anchor::RIGHT).fit(170.0),
        shell.score(board.measure, entry.result),
    );
    ui.overlay.text(right + vec2(-3.0, 12.0), small.anchor(Anchor::RIGHT).fit(170.0), whose);
}
