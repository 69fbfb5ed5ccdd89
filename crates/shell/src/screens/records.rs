//! The records: a page of top tens for each game, and one of the latest runs.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::MUTED;
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_store::{PLACES, Table};

use super::initials::InitialsEntry;
use super::record_line::{Billing, Line, RANKED_ROW, draw_places};
use super::run_words::SetupWords;
use super::table_heading::{PANEL, draw_heading, show_behind};
use super::world::open_board;
use super::{Go, Load, Purpose, Screen, Shell};
use crate::input::{Command, Context};
use crate::ui::sounds::MOVE;
use crate::ui::{self, Menu, Ui, command_hints, cycled};

const RECENT_ROW: f32 = 47.0;

norimono_cabinet::phrases! {
    LATEST = "Latest", "最近";
    OTHER_SETUP = "Next setup", "次の条件";
    EMPTY = "Nothing here yet", "まだ記録がありません";
    EMPTY_LINE = "Go and set a record. Each one keeps its replay.", "記録を作りましょう。リプレイも一緒に残ります。";
}

#[derive(Default)]
pub(super) struct RecordsScreen {
    menu: Menu,
    /// A game's place in the arcade; after the last game come the latest runs.
    page: usize,
    /// The page's tables, and which is on show.
    tables: Vec<Table>,
    shown: usize,
    heading: Option<SetupWords>,
    medal: Option<u8>,
    lines: Vec<Line>,
    /// The revision of the records that the lines were made from.
    revision: Option<u32>,
}

impl Screen for RecordsScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        let mut area = ui.sidebar_of_width(PANEL, ui::RECORDS);
        let titles = shell.catalogue.games().map(|game| game.info.title);
        let pages = Vec::from_iter(titles.chain([LATEST]));
        if ui.tabs(&mut area, &shell.input, &pages, &mut self.page) {
            (self.menu, self.revision) = (Menu::default(), None);
        }
        if self.revision.replace(shell.records.revision()) != Some(shell.records.revision()) {
            self.find_tables(shell);
            self.make_lines(shell);
        }
        let run = self.lines.get(self.menu.focus).map(|line| &line.run);
        let board =
            run.and_then(|run| shell.catalogue.board(&run.table, run.measure, &run.level_title));
        let hints = [
            (self.tables.len() > 1).then_some((Command::Right, OTHER_SETUP)),
            board.as_ref().map(|_| (Command::WorldRecords, ui::WORLD_RECORDS)),
            Some((Command::Back, ui::BACK)),
        ];
        let hints = command_hints(
            &shell.input,
            Context::Menu,
            &Vec::from_iter(hints.into_iter().flatten()),
        );
        ui.footer_of_width(PANEL, &hints);

        let step = self.head(ui, &mut area);
        if step != 0 {
            self.turn(step, shell);
            ui.sound = Some(&MOVE);
        }
        let is_chosen = self.list(ui, area);
        self.show_game(shell);
        if let Some(board) = board.filter(|_| ui.takes(Command::WorldRecords)) {
            return open_board(board, shell);
        }
        self.lines.get(self.menu.focus).map_or(Go::Stay, |line| offer(line, is_chosen, ui, shell))
    }
}

impl RecordsScreen {
    /// Opens on the game that was played last.
    pub fn new(shell: &mut Shell) -> Self {
        shell.records.look_again();
        let played = shell.records.recent().first().map(|run| &run.table.game);
        let page =
            played.and_then(|name| shell.catalogue.games().position(|game| game.name == name));
        Self { page: page.unwrap_or(0), ..Self::default() }
    }

    /// Stays on the table on show, or else goes to the one played last.
    fn find_tables(&mut self, shell: &Shell) {
        let game = shell.catalogue.games().nth(self.page).map(|game| game.name);
        let is_here = |table: &&Table| Some(table.game.as_str()) == game;
        let tables = Vec::from_iter(shell.records.tables().into_keys().filter(is_here).cloned());
        let played = shell.records.recent().into_iter().map(|run| &run.table);
        let mut wishes = self.tables.get(self.shown).into_iter().chain(played);
        self.shown = wishes.find_map(|wish| tables.binary_search(wish).ok()).unwrap_or(0);
        self.tables = tables;
    }

    fn make_lines(&mut self, shell: &Shell) {
        let (records, table) = (&shell.records, self.tables.get(self.shown));
        let mode =
            table.and_then(|table| shell.catalogue.game(&table.game).ok()?.mode(&table.mode));
        let runs: Vec<_> = match table {
            Some(table) => {
                let ranked = records.ranked(table);
                let unaided =
                    ranked.iter().position(|run| !run.marks.aided).filter(|&it| it >= PLACES);
                let top_ten = ranked.iter().copied().zip((1..=PLACES).map(Billing::Place));
                let lap = mode.and_then(|mode| records.best_lap(table, mode));
                (top_ten.chain(unaided.map(|index| (ranked[index], Billing::BestUnaided))))
                    .chain(lap.map(|run| (run, Billing::BestLap)))
                    .collect()
            }
            None if self.page < shell.catalogue.games().len() => Vec::new(),
            None => records.recent().into_iter().map(|run| (run, Billing::Recent)).collect(),
        };
        self.lines = runs.iter().map(|&(run, billing)| Line::new(run, billing, shell)).collect();
        let title = runs.first().map_or("", |(run, _)| &run.level_title);
        self.heading = table.map(|table| SetupWords::new(table, title, &shell.catalogue));
        self.medal = table.zip(mode).and_then(|(table, mode)| records.medal(table, mode));
    }

    /// Goes to the next table, and past a game's last to the next page.
    fn turn(&mut self, step: isize, shell: &Shell) {
        match self.shown.checked_add_signed(step).filter(|&next| next < self.tables.len()) {
            Some(next) => self.shown = next,
            None => {
                self.page = cycled(self.page, step, shell.catalogue.games().len() + 1);
                self.find_tables(shell);
                self.shown = if step > 0 { 0 } else { self.tables.len().saturating_sub(1) };
            }
        }
        self.menu = Menu::default();
        self.make_lines(shell);
    }

    /// Names the table between arrows, at the top of `area`. Gives the step asked for.
    fn head(&self, ui: &mut Ui, area: &mut Rect) -> isize {
        let step = ui.sideways();
        let Some(words) = &self.heading else { return step };
        let (strip, clicked) = draw_heading(ui, area, words, [true; 2]);
        let style = TextStyle::body(12.5).color(MUTED).flat();
        let count = format_args!("{}/{}", self.shown + 1, self.tables.len());
        ui.overlay.text(
            strip.at(Anchor::RIGHT) - Vec2::X * 52.0,
            style.anchor(Anchor::RIGHT),
            count,
        );
        if let Some(medal) = self.medal {
            ui.medal(strip.at(Anchor::LEFT) + Vec2::X * 76.0, 21.0, medal);
        }
        step + clicked
    }

    /// Lays out the lines, and says whether the focused one was chosen.
    fn list(&mut self, ui: &mut Ui, area: Rect) -> bool {
        if self.lines.is_empty() {
            let at = area.at(Anchor(vec2(0.5, 0.38)));
            ui.overlay.text(at, TextStyle::display(26.0).flat().anchor(Anchor::CENTER), EMPTY);
            let style = TextStyle::body(14.0).color(MUTED).flat().anchor(Anchor::CENTER);
            ui.overlay.text(at + Vec2::Y * 44.0, style, EMPTY_LINE);
            return false;
        }
        let ranked =
            self.lines.iter().filter(|line| matches!(line.billing, Billing::Place(_))).count();
        if self.heading.is_some() {
            draw_places(ui, area, 1..PLACES + 1, ranked);
        }
        let (mut rows, mut is_chosen) = (self.menu.rows(ui, area), false);
        for line in &self.lines {
            if line.billing == Billing::BestLap {
                rows.gap((PLACES - ranked) as f32 * RANKED_ROW + 8.0);
            }
            let row =
                rows.row(if line.billing == Billing::Recent { RECENT_ROW } else { RANKED_ROW });
            is_chosen |= row.is_chosen;
            if let Some(area) = row.area {
                line.draw_rank(rows.ui, area, row.ink);
                line.draw_notes(rows.ui, area, row.ink);
            }
        }
        is_chosen
    }

    fn show_game(&self, shell: &mut Shell) {
        let table = self.lines.get(self.menu.focus).map(|line| &line.run.table);
        let of_page = shell.catalogue.games().nth(self.page).map(|game| game.name);
        show_behind(
            table.map(|table| table.game.as_str()).or(of_page).unwrap_or_default(),
            table,
            shell,
        );
    }
}

/// A card of what can be done with a run.
fn offer(line: &Line, is_chosen: bool, ui: &mut Ui, shell: &mut Shell) -> Go {
    const BUTTON: f32 = 44.0;
    let room = ui.overlay.bounds().inset(28.0);
    let width = (room.max.x - PANEL - 94.0).min(296.0);
    let prose = TextStyle::body(12.0).color(MUTED).flat();
    let words = 80.0 + ui.overlay.paragraph_height(width, prose, &line.setup.details);
    let can_be_beaten =
        line.run.round.is_none() && line.run.result().is_some() && !line.run.marks.online;
    let buttons = 3.0 + f32::from(can_be_beaten) + f32::from(line.run.can_be_continued());
    let size = vec2(width + 44.0, words + buttons * BUTTON + 38.0);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    ui.overlay.text(room.min, TextStyle::display(30.0).flat().fit(width), &line.figure);
    let title = TextStyle::display(13.0).color(ui.accent).flat().elide(width);
    ui.overlay.text(room.min + Vec2::Y * 46.0, title, &line.setup.mode_and_level);
    ui.overlay.paragraph(room.min + Vec2::Y * 72.0, width, prose, &line.setup.details);

    let mut area = Rect::new(room.min + Vec2::Y * (words - BUTTON), vec2(width, BUTTON - 6.0));
    let mut button = |command, label| {
        area = area.shifted(Vec2::Y * BUTTON);
        ui.command_button(area, &shell.input, command, label)
    };
    let open = |purpose| Go::Load(Load::Record(line.run.id.clone(), purpose));
    if line.run.can_be_continued() && (button(Command::Confirm, ui::CONTINUE) || is_chosen) {
        return open(Purpose::Continue);
    }
    if button(Command::Watch, ui::WATCH) || is_chosen {
        return open(Purpose::Watch);
    }
    if can_be_beaten && button(Command::BeatThisRun, ui::BEAT) {
        return open(Purpose::Beat);
    }
    if button(Command::Export, ui::SAVE_REPLAY) {
        shell.export_record(&line.run);
    }
    if button(Command::Initials, ui::INITIALS) {
        return Go::Into(Box::new(InitialsEntry::new(&line.run, shell)));
    }
    Go::Stay
}
