//! One board: its entries a page at a time, each of which can be watched or played against.

use glam::{Vec2, vec2};
use norimono_boards::api::{BoardPage, BoardQuery, Entry};
use norimono_boards::{Board, Reason, Refusal};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud;
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_store::Task;

use super::loads::{self, MOST_GHOSTS};
use super::words::{ASKING, DELETE, ONCE_MORE, PLAYERS, RANK_OF};
use super::{line, paged};
use crate::boards::{Answer, Api, explained};
use crate::input::{Command, Context};
use crate::screens::record_line::RANKED_ROW;
use crate::screens::run_words::SetupWords;
use crate::screens::table_heading::{PANEL, draw_heading, show_behind};
use crate::screens::{Go, Screen, Shell};
use crate::ui::sounds::{MOVE, REFUSE};
use crate::ui::{self, Menu, Ui, command_hints};

const LINES: u32 = 11;

norimono_cabinet::phrases! {
    NEAR = "Near you", "自分の前後";
    TOP = "Top", "上位";
    UNAIDED = "Without aids", "補助なし";
    MORE = "More", "続き";
    NOBODY = "Nobody is here yet. The first result is the record.", "まだ誰もいません。最初の記録が世界記録です。";
    CHASE = "Chase this ghost", "このゴーストに挑む";
    CHASE_ALL = "Chase your picks: {}", "選んだ{}台に挑む";
    PICK = "Pick as a ghost", "ゴーストに選ぶ";
    UNPICK = "Drop this ghost", "ゴーストから外す";
    ENOUGH = "A run takes up to five ghosts", "ゴーストは5台までです";
    ABOUT_AIDS = "With an aid from Settings, such as the racing line", "走行ラインなど「設定」の補助を使った記録";
    ABOUT_WITNESSED = "Played live in one of the server's rooms", "サーバーのルームで遊んだ記録";
}

pub(super) struct BoardScreen {
    api: Api,
    board: Board,
    /// The player's number, if they are a member, and how many of their runs had gone up at the last look.
    own: Option<(i64, u32)>,
    tab: usize,
    page: Result<BoardPage, Option<Refusal>>,
    asking: Option<Task<Answer<BoardPage>>>,
    menu: Menu,
    ghosts: Vec<Entry>,
    /// The entry that one more press deletes.
    doomed: Option<i64>,
    /// How many places above the player's own entry the cursor starts: on the next one to beat, as a rule.
    lead: usize,
}

impl BoardScreen {
    pub fn new(api: Api, board: Board, shell: &Shell) -> Self {
        let own = shell.member.as_ref().map(|member| (member.player, member.deliveries));
        let (asking, menu, ghosts, doomed) = Default::default();
        let mut screen = Self {
            api,
            board,
            own,
            tab: 0,
            page: Err(None),
            asking,
            menu,
            ghosts,
            doomed,
            lead: 1,
        };
        screen.ask(screen.query(), None);
        screen
    }

    /// With the cursor on the player's own entry.
    pub fn on_own_entry(self) -> Self {
        Self { lead: 0, ..self }
    }

    fn tabs(&self) -> &'static [Phrase] {
        &[NEAR, TOP, UNAIDED][usize::from(self.own.is_none())..]
    }

    /// The first page of the tab in hand.
    fn query(&self) -> BoardQuery {
        let tab = self.tabs()[self.tab];
        let around = self.own.map(|(player, _)| player).filter(|_| tab != TOP);
        BoardQuery { unaided: tab == UNAIDED, around, limit: Some(LINES), ..BoardQuery::default() }
    }

    /// Asks for a page, perhaps after deleting an entry.
    fn ask(&mut self, query: BoardQuery, delete: Option<i64>) {
        let name = self.board.name.clone();
        self.asking = Some(self.api.ask(async move |api| {
            if let Some(id) = delete {
                api.delete(&format!("entries/{id}")).await?;
            }
            api.board(&name, &query).await
        }));
    }

    fn keep_up(&mut self, shell: &mut Shell) {
        let own = shell.member.as_ref().map(|member| (member.player, member.deliveries));
        if own.is_some() && self.own.is_some() && std::mem::replace(&mut self.own, own) != own {
            self.ask(self.query(), None);
        }
        let Some(answer) = self.asking.as_mut().and_then(Task::poll) else { return };
        (self.asking, self.menu) = (None, Menu::default());
        match answer {
            Ok(page) => {
                let own = page
                    .entries
                    .iter()
                    .position(|it| Some(it.player) == own.map(|(player, _)| player));
                self.menu.focus = own.unwrap_or(0).saturating_sub(self.lead);
                (self.board, self.page) = (page.board.clone(), Ok(page));
            }
            Err(refusal) if self.page.is_ok() => shell.tell(explained(&refusal)),
            Err(refusal) => self.page = Err(Some(refusal)),
        }
    }

    fn turn(&mut self, step: isize, ui: &mut Ui) {
        let Ok(BoardPage { previous, next, .. }) = &self.page else { return };
        let (before, after) =
            (previous.clone().filter(|_| step < 0), next.clone().filter(|_| step > 0));
        if before.is_some() || after.is_some() {
            self.ask(BoardQuery { before, after, around: None, ..self.query() }, None);
            ui.sound = Some(&MOVE);
        }
    }

    /// Lays out the entries, and says whether the focused one was chosen.
    fn list(&mut self, ui: &mut Ui, area: Rect, shell: &Shell) -> bool {
        let state = match &self.page {
            Ok(page) if !page.entries.is_empty() => {
                let (mut rows, mut is_chosen) = (self.menu.rows(ui, area), false);
                for entry in &page.entries {
                    let row = rows.row(RANKED_ROW);
                    is_chosen |= row.is_chosen;
                    let Some(area) = row.area else { continue };
                    rows.ui.overlay.slab(area.inset(1.5), Color::WHITE.alpha(0.06));
                    let part = |from: f32, to: f32| {
                        area.part(Rect { min: vec2(from, 0.0), max: vec2(to, 1.0) })
                    };
                    line::draw_result(
                        rows.ui,
                        part(0.02, 0.64),
                        17.0,
                        row.ink,
                        entry,
                        self.board.measure,
                        shell,
                    );
                    line::draw_notes(rows.ui, part(0.66, 0.975), row.ink, entry);
                    if self.ghosts.iter().any(|ghost| ghost.id == entry.id) {
                        let tip = area.at(Anchor::LEFT) - Vec2::X * 8.0;
                        hud::pointer(rows.ui.overlay, tip, Vec2::X, 16.0, Color::hex(0x9cecff));
                    }
                }
                return is_chosen;
            }
            _ if self.asking.is_some() => Err(ASKING),
            Err(Some(refusal)) if refusal.reason != Reason::NotFound => Ok(refusal),
            _ => Err(NOBODY),
        };
        if paged::explain(ui, area, &shell.input, state) {
            self.ask(self.query(), None);
        }
        false
    }

    /// A card of what can be done with the board, and with the entry that has the focus.
    fn offer(&mut self, is_chosen: bool, ui: &mut Ui, shell: &mut Shell) -> Go {
        let page = self.page.as_ref().ok();
        let entry = page.and_then(|page| page.entries.get(self.menu.focus)).cloned();
        let buttons = self.buttons(entry.as_ref(), shell);
        let summary = page.zip(entry.as_ref()).map(|(page, entry)| {
            [
                entry.name.clone(),
                RANK_OF.with(&[&hud::grouped(entry.rank), &hud::grouped(page.total)]),
                match entry {
                    Entry { aided: true, .. } => ABOUT_AIDS.to_string(),
                    Entry { witnessed: true, .. } => ABOUT_WITNESSED.to_string(),
                    _ => String::new(),
                },
            ]
        });
        let pressed = card(summary, &buttons, ui, shell).or(is_chosen.then_some(Command::Watch));
        let doomed = self.doomed.filter(|&id| entry.as_ref().is_some_and(|entry| entry.id == id));
        self.doomed = doomed.filter(|_| pressed.is_none());
        match (pressed, entry) {
            (Some(Command::Play), _) => {
                return Go::Load(loads::play(&self.api, self.board.clone()));
            }
            (Some(Command::Watch), Some(entry)) => return Go::Load(loads::watch(&self.api, entry)),
            (Some(Command::BeatThisRun), Some(entry)) => {
                let entries =
                    if self.ghosts.is_empty() { vec![entry] } else { self.ghosts.clone() };
                return Go::Load(loads::chase(&self.api, entries));
            }
            (Some(Command::Ghost), Some(entry)) => {
                match self.ghosts.iter().position(|it| it.id == entry.id) {
                    Some(picked) => drop(self.ghosts.remove(picked)),
                    None if self.ghosts.len() < MOST_GHOSTS => self.ghosts.push(entry),
                    None => {
                        shell.tell(ENOUGH);
                        ui.sound = Some(&REFUSE);
                    }
                }
            }
            (Some(Command::Erase), Some(entry)) if doomed.is_none() => self.doomed = Some(entry.id),
            (Some(Command::Erase), Some(entry)) => {
                self.ghosts.retain(|ghost| ghost.id != entry.id);
                self.ask(self.query(), doomed);
            }
            _ => {}
        }
        Go::Stay
    }

    fn buttons(&self, entry: Option<&Entry>, shell: &Shell) -> Vec<(Command, String)> {
        let (is_alone, has_ghosts) =
            (self.board.setup.players == 1, shell.catalogue.has_ghosts(&self.board));
        let mut buttons = Vec::new();
        if let Some(entry) = entry {
            buttons.push((Command::Watch, ui::WATCH.to_string()));
            if has_ghosts {
                let picks = self.ghosts.len();
                let is_picked = self.ghosts.iter().any(|ghost| ghost.id == entry.id);
                buttons.push((
                    Command::BeatThisRun,
                    if picks > 0 { CHASE_ALL.with(&[&picks]) } else { CHASE.to_string() },
                ));
                buttons.push((Command::Ghost, if is_picked { UNPICK } else { PICK }.to_string()));
            } else if is_alone {
                buttons.push((Command::BeatThisRun, ui::BEAT.to_string()));
            }
        }
        buttons.extend(is_alone.then(|| (Command::Play, ui::PLAY.to_string())));
        if entry.is_some_and(|entry| self.own.is_some_and(|(player, _)| player == entry.player)) {
            buttons.push((
                Command::Erase,
                if self.doomed.is_some() { ONCE_MORE } else { DELETE }.to_string(),
            ));
        }
        buttons
    }
}

/// Draws buttons under a name, a rank and a note, and gives the command of the one that was pressed.
fn card(
    summary: Option<[String; 3]>,
    buttons: &[(Command, String)],
    ui: &mut Ui,
    shell: &Shell,
) -> Option<Command> {
    const BUTTON: f32 = 44.0;
    let room = ui.overlay.bounds().inset(28.0);
    let (width, words) =
        ((room.max.x - PANEL - 94.0).min(296.0), if summary.is_some() { 86.0 } else { 0.0 });
    // It is always as tall, so that no button moves from under the pointer as the focus does.
    let rows = if summary.is_some() { 5 } else { buttons.len() };
    let size = vec2(width + 44.0, words + rows as f32 * BUTTON + 38.0);
    let whole = room.place(Anchor::BOTTOM_RIGHT, size);
    let used = Rect::new(whole.min, size.with_y(words + buttons.len() as f32 * BUTTON + 38.0));
    let room = (!buttons.is_empty()).then(|| ui.card(used))?;
    if let Some([name, rank, note]) = summary {
        ui.overlay.text(room.min, TextStyle::display(24.0).flat().fit(width), name);
        ui.overlay.text(
            room.min + Vec2::Y * 38.0,
            TextStyle::display(13.0).color(ui.accent).flat().fit(width),
            rank,
        );
        let small = TextStyle::body(10.5).color(hud::MUTED).flat().fit(width);
        ui.overlay.text(room.min + Vec2::Y * 62.0, small, note);
    }
    let mut pressed = None;
    for ((command, label), row) in buttons.iter().zip(0_u8..) {
        let area = Rect::new(
            room.min + Vec2::Y * (words + BUTTON * f32::from(row)),
            vec2(width, BUTTON - 6.0),
        );
        pressed =
            pressed.or(ui.command_button(area, &shell.input, *command, label).then_some(*command));
    }
    pressed
}

impl Screen for BoardScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        self.keep_up(shell);
        show_behind(&self.board.setup.game, Some(&self.board.setup), shell);
        let mut area = ui.sidebar_of_width(PANEL, ui::WORLD_RECORDS);
        if ui.tabs(&mut area, &shell.input, self.tabs(), &mut self.tab) {
            self.page = Err(None);
            self.ask(self.query(), None);
        }
        let mut words =
            SetupWords::new(&self.board.setup, &self.board.level_title, &shell.catalogue);
        let total = self.page.as_ref().ok().map(|page| PLAYERS.with(&[&hud::grouped(page.total)]));
        let details =
            [Some(words.game.clone()), Some(words.details).filter(|it| !it.is_empty()), total];
        words.details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
        let arrows = self
            .page
            .as_ref()
            .map_or([false; 2], |page| [page.previous.is_some(), page.next.is_some()]);
        let step = ui.sideways() + draw_heading(ui, &mut area, &words, arrows).1;
        self.turn(step, ui);
        let hints = [(Command::Right, MORE), (Command::Back, ui::BACK)];
        ui.footer_of_width(
            PANEL,
            &command_hints(&shell.input, Context::Menu, &hints[usize::from(!arrows[1])..]),
        );
        let is_chosen = self.list(ui, area, shell);
        self.offer(is_chosen, ui, shell)
    }

    fn is_still(&self) -> bool {
        self.asking.is_none()
    }
}
