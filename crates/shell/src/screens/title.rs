//! The front door: the tour and the list of games, over the chosen one playing itself.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, TextStyle};

use norimono_audio::Tune;
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{GOLD, MUTED};

use super::cups::CupScreen;
use super::event_words::{DAILY, TOUR, TROPHIES};
use super::online::OnlineScreen;
use super::records::RecordsScreen;
use super::run_words::{ONLINE, SetupWords, unusual};
use super::settings::SettingsScreen;
use super::setup::{SetupScreen, last_request};
use super::tour::{DailyScreen, Resumption, TourScreen, TrophyRoom, daily_note, describe_tour};
use super::{BuildScreen, Go, Load, Purpose, Screen, Shell, paste};
use crate::input::{Command, Context};
use crate::platform::{IN_BROWSER, page};
use crate::session::GameListing;
use crate::ui::{self, Menu, Rows, Ui, command_hints};

/// The heights of the rows, all of which fit a window without scrolling.
const TOUR_ROW: f32 = 54.0;
const GAME_ROW: f32 = 43.0;
const SMALL_ROW: f32 = 34.0;

norimono_cabinet::phrases! {
    QUIT = "Quit", "終了";
    ABOUT_BUILD = "Draw a circuit, paint a maze or shape an arena. Drive it at once, and send it to a friend as a code or a link.",
        "コース、迷路、アリーナを作ってすぐ走れます。コードやリンクで友だちに送れます。";
    TOGETHER = "Send a link, and up to sixteen people are in the same game. Or take on the world records, and play other people's levels.",
        "リンクを送れば、最大16人で同じゲームを遊べます。世界記録や、みんなのステージもここから。";
    ABOUT_CONTINUE = "Go on from your last saved run.", "最後に保存されたプレイのつづきから遊びます。";
    ABOUT_DAILY = "A new challenge in each game every day, the same for everyone. Keep up your streak.", "毎日、各ゲームに新しい挑戦。世界中で同じ内容です。連続記録を伸ばしましょう。";
    ABOUT_TROPHIES = "Every medal and every best, each with its replay.", "すべてのメダルとベスト記録を、リプレイつきで並べています。";
    KEEP_A_COPY = "Save a copy of my data", "データの控えを保存";
    WHY_A_COPY = "Safari deletes a site's data after seven days without a visit. Save a copy of your records, levels and settings, and you can bring them back under Settings, on the Data page.",
        "Safari は7日間訪れなかったサイトのデータを消します。記録、ステージ、設定の控えを保存しておけば、「設定」の「データ」から戻せます。";
}

/// A mode's latest record, in words.
struct Best {
    figure: String,
    setup: SetupWords,
}

pub(crate) struct Title {
    menu: Menu,
    /// The game on show.
    shown: usize,
    /// For each game and mode, the best result in words; where the player was; and the records, units and language that it is for.
    bests: Vec<Vec<Option<Best>>>,
    resumption: Option<(Resumption, String)>,
    bests_are_for: Option<(u32, bool, &'static str)>,
}

impl Default for Title {
    /// It opens on the tour, with Online one step above.
    fn default() -> Self {
        let mut menu = Menu::default();
        menu.focus = 1;
        Self { menu, shown: 0, bests: Vec::new(), resumption: None, bests_are_for: None }
    }
}

impl Screen for Title {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.refresh(shell);
        if let Some(go) = paste::open(ui.takes(Command::Paste), shell) {
            return go;
        }
        let mut area = ui.sidebar("Norimono");
        area.min.y -= 20.0;
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::FullScreen, ui::FULL_SCREEN)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        let goes_back = ui.goes_back();

        let (mut go, mut rows) = (Go::Stay, self.menu.rows(ui, area));
        let mut note = None;
        // Gives whether a row was chosen, and has it explained while it has the focus.
        let mut small =
            |rows: &mut Rows, label: Phrase, figure: Option<&str>, about: Option<Phrase>| {
                let is_chosen = rows.button_of_height(SMALL_ROW, label, figure.map(|it| [it, ""]));
                note = note.or(about.filter(|_| rows.is_focused()));
                is_chosen
            };
        if small(&mut rows, ONLINE, None, Some(TOGETHER)) {
            go = Go::Into(Box::new(OnlineScreen::default()));
        }
        let has_tour = shell.catalogue.tour().tiers() > 0;
        if has_tour && rows.button_of_height(TOUR_ROW, TOUR, None) {
            go = Go::Into(Box::new(TourScreen::default()));
        }
        let mut is_on_tour = has_tour && rows.is_focused();
        if let Some((resumption, name)) = &self.resumption {
            let is_event = matches!(resumption, Resumption::Event(_));
            if small(&mut rows, ui::CONTINUE, Some(name), (!is_event).then_some(ABOUT_CONTINUE)) {
                go = resume(resumption, shell);
            }
            is_on_tour |= is_event && rows.is_focused();
        }
        if shell.catalogue.tour().daily_games().len() > 0
            && small(&mut rows, DAILY, daily_note(shell).as_deref(), Some(ABOUT_DAILY))
        {
            go = Go::Into(Box::new(DailyScreen::default()));
        }
        rows.gap(9.0);
        for (index, (game, bests)) in shell.catalogue.games().zip(&self.bests).enumerate() {
            let best = bests.iter().flatten().next();
            if rows.button_of_height(
                GAME_ROW,
                game.info.title,
                best.map(|it| [&*it.figure, &it.setup.mode_and_level]),
            ) {
                go = Go::Into(Box::new(SetupScreen::new(last_request(game, shell), shell)));
            }
            if rows.is_focused() {
                self.shown = index;
            }
        }
        rows.gap(9.0);
        if !shell.catalogue.workbenches().is_empty()
            && small(&mut rows, ui::BUILD, None, Some(ABOUT_BUILD))
            && let Some(screen) = BuildScreen::new(&shell.catalogue)
        {
            go = Go::Into(Box::new(screen));
        }
        if small(&mut rows, TROPHIES, None, Some(ABOUT_TROPHIES)) {
            go = Go::Load(TrophyRoom::load());
        }
        if page::forgets_idle_sites()
            && shell.records.all().next().is_some()
            && small(&mut rows, KEEP_A_COPY, None, Some(WHY_A_COPY))
        {
            shell.export_data();
        }
        if small(&mut rows, ui::RECORDS, None, None) {
            go = Go::Into(Box::new(RecordsScreen::new(shell)));
        }
        if small(&mut rows, ui::SETTINGS, None, None) {
            go = Go::Into(Box::new(SettingsScreen::default()));
        }
        // A browser's tab is closed by its own means.
        if !IN_BROWSER && small(&mut rows, QUIT, None, None) {
            go = Go::Quit;
        }
        drop(rows);
        if goes_back {
            // To the last row: one more press quits, and a stray one doesn't.
            self.menu.focus = usize::MAX;
        }

        if is_on_tour {
            describe_tour(ui, shell);
        } else if let Some(game) = shell.catalogue.games().nth(self.shown) {
            shell.showcase.show(&last_request(game, shell));
            if let Some(note) = note {
                ui.explain(note);
            } else {
                describe(ui, game, &self.bests[self.shown]);
            }
        }
        go
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(Some(&ui::tune::MENU))
    }
}

impl Title {
    fn refresh(&mut self, shell: &Shell) {
        let now = (shell.records.revision(), shell.shows_miles(), QUIT.text());
        if self.bests_are_for.replace(now) == Some(now) {
            return;
        }
        let had_row = std::mem::replace(&mut self.resumption, Resumption::of(shell)).is_some();
        // A new row above the focus doesn't move it to another.
        if self.resumption.is_some() && !had_row && self.menu.focus > 1 {
            self.menu.focus = self.menu.focus.saturating_add(1);
        }
        // Results on different levels don't compare, so each mode shows its latest record, and
        // one that was set alone if there is any.
        let tables = shell.records.tables();
        let standard =
            tables.iter().filter(|(table, _)| !table.changed_tuning && table.event.is_none());
        let leaders = Vec::from_iter(standard.filter_map(|(_, ranked)| ranked.first()));
        let best = |game: &str, mode: &str| {
            let leaders =
                leaders.iter().filter(|run| run.table.game == game && run.table.mode == mode);
            let run = leaders.max_by_key(|run| (run.table.players == 1, run.ended_ms))?;
            let setup = SetupWords::new(&run.table, &run.level_title, &shell.catalogue);
            let figure = shell.score(run.measure, run.result()?) + &unusual(&run.table);
            Some(Best { figure, setup })
        };
        let bests =
            |game: GameListing| game.modes.iter().map(|mode| best(game.name, mode.name)).collect();
        self.bests = shell.catalogue.games().map(bests).collect();
    }
}

fn resume(resumption: &Resumption, shell: &mut Shell) -> Go {
    match resumption {
        Resumption::Run(id) => Go::Load(Load::Record(id.clone(), Purpose::Continue)),
        Resumption::Event(event) => Go::Load(Load::Event(event.name.clone())),
        Resumption::Cup(cup, players) => Go::Into(Box::new(CupScreen::open(cup, *players, shell))),
        Resumption::Daily => Go::Into(Box::new(DailyScreen::default())),
        Resumption::Game(game) => {
            Go::Into(Box::new(SetupScreen::new(last_request(*game, shell), shell)))
        }
    }
}

/// A card that sells a game: each mode in a line, with the player's best.
fn describe(ui: &mut Ui, game: GameListing, bests: &[Option<Best>]) {
    const LINE: f32 = 29.0;
    let room = ui.beside_sidebar();
    let size = vec2(room.size().x.min(712.0), 72.0 + LINE * game.modes.len() as f32);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    let width = room.size().x;
    ui.overlay.text(room.min, TextStyle::body(16.0).flat().fit(width), game.info.tagline);
    for (index, (mode, best)) in game.modes.iter().zip(bests).enumerate() {
        let at = room.min + Vec2::Y * (42.0 + LINE * index as f32);
        let name = TextStyle::display(12.0).flat();
        ui.overlay.text(at, name.color(ui.accent).fit(118.0), game.info.word(mode.name));
        let mut right = at + Vec2::X * width;
        if let Some(Best { figure, setup }) = best {
            let level = TextStyle::body(11.0).color(GOLD).flat().elide(104.0);
            for (style, words) in [(name.color(GOLD), figure), (level, &setup.level)] {
                right.x =
                    ui.overlay.text(right, style.anchor(Anchor::TOP_RIGHT), words).min.x - 9.0;
            }
        }
        if let Some(line) = game.info.name(mode.name).and_then(|name| name.line) {
            let style = TextStyle::body(12.0).color(MUTED).flat().elide(right.x - at.x - 136.0);
            ui.overlay.text(at + Vec2::X * 130.0, style, line);
        }
    }
}
