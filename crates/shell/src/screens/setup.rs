//! Choosing a game's mode, level and the rest. Its rows are made from the game's list of modes.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, BAD, MUTED};
use norimono_cabinet::{Aid, Phrase};
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_sim::{Mode, Options, Skill, Suggestion, printable};
use norimono_store::LEVELS_FOLDER;

use super::level_grid::{Entry, LEVELS, LevelGrid, Pick};
use super::own_levels::{LevelChoice, OwnLevels};
use super::run_words::{about_run, played, skill_name};
use super::{Go, Load, Purpose, Screen, Shell};
use crate::input::{Command, Context};
use crate::online;
use crate::platform::IN_BROWSER;
use crate::session::{Catalogue, GameListing, RunRequest, fresh_seed};
use crate::settings::Help;
use crate::ui::sounds::REFUSE;
use crate::ui::{self, Menu, Rows, Ui, command_hints, cycled};

norimono_cabinet::phrases! {
    START = "Start", "スタート";
    DONE = "Done", "決定";
    CONTINUE_EARLIER = "Earlier game: {}", "前のゲーム：{}";

    GAME = "Game", "ゲーム";
    MODE = "Mode", "モード";
    LEVEL = "Level", "ステージ";
    DIFFICULTY = "Difficulty", "難易度";
    PLAYERS = "Players", "人数";
    ON_AS_EASY = "On (easy only)", "オン (かんたんのみ)";
    OFF_UNLESS_EASY = "Off unless easy", "オフ (かんたん以外)";
    ALL_LEVELS = "All levels", "一覧";
    NO_RECORD = "No record yet", "記録なし";
    YOUR_OWN = "Drop a level file on the window, or put it in {}", "ステージのファイルはウィンドウにドロップするか、{} に置いてください";
    YOUR_OWN_ON_A_PAGE = "Drop a level file on the page, or move the mouse and press “Open a file” at the top right", "ステージのファイルはページにドロップするか、右上の「Open a file」で開いてください";
}

pub(super) struct SetupScreen {
    menu: Menu,
    request: RunRequest,
    own_levels: OwnLevels,
    /// The place in `own_levels` of the chosen level, if it is the player's own.
    own: Option<usize>,
    /// The title of the level that was chosen last, until it has been found among those.
    awaited: Option<String>,
    /// A level that the mode lacks, to go back to in the next mode that has it.
    set_aside: Option<String>,
    is_on_level_row: bool,
    /// How many rows the menu has for runs that were left.
    runs_left: usize,
    /// It covers the menu while a level is being picked.
    grid: Option<LevelGrid>,
    /// What the level is meant for, and the options that that was asked about. Asking makes the level.
    suggestions: (Options, Vec<Suggestion>),
    /// Whether it sets an online room's next game, rather than starting one here.
    is_for_room: bool,
}

impl Screen for SetupScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.own_levels.update(&shell.catalogue);
        let is_awaited = |own: &LevelChoice| Some(&own.title) == self.awaited.as_ref();
        if let Some(own) = self.own_levels.found.iter().position(is_awaited) {
            let LevelChoice { title, level, .. } = &self.own_levels.found[own];
            (self.request.options.level, self.request.level) = (title.clone(), level.clone().ok());
            (self.own, self.awaited) = (Some(own), None);
        }
        if self.grid.is_some() {
            self.pick_level(ui, shell);
        }
        if self.grid.is_some() {
            return Go::Stay;
        }
        let goes_back = ui.goes_back();
        if goes_back && !self.is_for_room {
            return Go::Back;
        }
        let area = ui.sidebar(self.request.game.info.title);
        let hints = [
            (Command::Confirm, if self.is_on_level_row { ALL_LEVELS } else { ui::CHOOSE }),
            (Command::Back, ui::BACK),
        ];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));

        let mut menu = std::mem::take(&mut self.menu);
        let left = match self.is_for_room {
            true => Vec::new(),
            false => shell.records.left(self.request.game.name, &self.request.options.mode),
        };
        let before = std::mem::replace(&mut self.runs_left, left.len());
        if menu.focus > 0 {
            // The focus stays on its row as those above come and go.
            menu.focus = (menu.focus + left.len()).saturating_sub(before);
        }
        let mut rows = menu.rows(ui, area);
        let (mut continued, mut about_left) = (None, None);
        for (index, run) in left.iter().enumerate() {
            let [score, played] =
                [shell.score(run.measure, run.report.score), played(run.report.ticks)];
            let is_chosen = match index {
                0 => rows.tall_button(ui::CONTINUE, Some([&score, &played])),
                _ => rows.button(CONTINUE_EARLIER.with(&[&played])),
            };
            continued = continued.or(is_chosen.then(|| run.id.clone()));
            about_left = about_left.or(rows.is_focused().then(|| about_run(run, shell)));
        }
        let starts = match left.is_empty() {
            true => rows.tall_button(if self.is_for_room { DONE } else { START }, None),
            false => rows.button(ui::NEW_GAME),
        };
        rows.gap(10.0);
        if self.is_for_room {
            self.choose_game(&mut rows, shell);
        }
        let before = self.request.options.clone();
        self.choose(&mut rows, shell.input.most_players() as u8, &shell.catalogue);
        if self.request.options != before {
            shell.settings.choices(self.request.game.name).set_options(&self.request.options);
        }
        let (game, options) = (self.request.game, &self.request.options);
        let is_easy =
            game.modes[self.mode_index()].has_difficulty && options.difficulty == Skill::Easy;
        aid_switches(&mut rows, game.info.aids, is_easy, shell);
        drop(rows);
        self.menu = menu;

        let own = self.own.map(|index| &self.own_levels.found[index]);
        let fault = own.and_then(|own| own.level.as_ref().err());
        if fault.is_none() {
            shell.showcase.show(&self.request);
        }
        match about_left {
            Some(words) => ui.explain(words),
            None => self.describe(ui, shell, fault),
        }
        if let Some(run) = continued {
            // A run that is played on becomes the latest, whose row is the first.
            self.menu.focus = 0;
            return Go::Load(Load::Record(run, Purpose::Continue));
        } else if starts && fault.is_some() {
            ui.sound = Some(&REFUSE);
        } else if self.is_for_room && (starts || goes_back) {
            if fault.is_none() {
                self.tell_room(shell);
            }
            return Go::Back;
        } else if starts {
            let mut request = self.request.clone();
            request.options.seed = fresh_seed();
            // Whoever leaves this run comes back to the row that continues it.
            self.menu.focus = 0;
            return Go::Load(Load::Run(Box::new(request), own.map(|own| own.path.clone())));
        }
        Go::Stay
    }
}

/// A game as it was chosen last, or with its defaults if that is no longer on offer. A level of the
/// player's own may be gone, so the mode's first takes its place.
pub(super) fn last_request(game: GameListing, shell: &Shell) -> RunRequest {
    let chosen = game.options(|flag| shell.settings.games.get(game.name)?.get(flag));
    let mut options = chosen.or_else(|_| game.options(|_| None)).unwrap_or_default();
    let levels = game.mode(&options.mode).map_or(&[][..], |mode| mode.levels);
    if !levels.contains(&options.level.as_str()) {
        options.level = levels.first().copied().unwrap_or_default().into();
    }
    RunRequest::new(game, options)
}

/// A row for each of a game's aids.
pub(super) fn aid_switches(rows: &mut Rows, aids: &[Aid], is_easy: bool, shell: &mut Shell) {
    let for_easy = if is_easy { ON_AS_EASY } else { OFF_UNLESS_EASY };
    for aid in aids {
        let help = shell.settings.aids.entry(aid.name.into()).or_default();
        let choices = [(Help::Off, ui::OFF), (Help::OnEasy, for_easy), (Help::On, ui::ON)];
        let choices = Vec::from_iter(
            choices
                .into_iter()
                .filter(|&(it, _)| aid.is_for_easy || it != Help::OnEasy || it == *help),
        );
        let now = choices.iter().position(|(it, _)| it == help).unwrap_or(0);
        *help = choices[cycled(now, rows.choice(aid.title, choices[now].1), choices.len())].0;
    }
}

/// The choice `step` on from `current`.
fn next<'a>(choices: &[&'a str], current: &str, step: isize) -> &'a str {
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    choices.get(cycled(index, step, choices.len())).copied().unwrap_or_default()
}

impl SetupScreen {
    pub fn new(request: RunRequest, shell: &Shell) -> Self {
        let own_levels = OwnLevels::new(request.game, shell.storage.levels());
        let last = shell.settings.games.get(request.game.name).and_then(|it| it.get("level"));
        let awaited = last.filter(|level| *level != request.options.level);
        Self {
            menu: Menu::default(),
            request,
            own_levels,
            own: None,
            awaited,
            set_aside: None,
            is_on_level_row: false,
            runs_left: 0,
            grid: None,
            suggestions: Default::default(),
            is_for_room: false,
        }
    }

    /// For the host of a room. With `seeks_own_level`, it goes to the one that was chosen last.
    pub fn for_room(request: RunRequest, seeks_own_level: bool, shell: &Shell) -> Self {
        let screen = Self::new(request, shell);
        Self { is_for_room: true, awaited: screen.awaited.filter(|_| seeks_own_level), ..screen }
    }

    fn choose_game(&mut self, rows: &mut Rows, shell: &Shell) {
        let (games, step) = (
            Vec::from_iter(shell.catalogue.games()),
            rows.choice(GAME, self.request.game.info.title),
        );
        if let Some(index) =
            games.iter().position(|game| step != 0 && game.name == self.request.game.name)
        {
            *self = Self::for_room(
                last_request(games[cycled(index, step, games.len())], shell),
                true,
                shell,
            );
        }
    }

    fn tell_room(&self, shell: &mut Shell) {
        let Some(visit) = &mut shell.visit else { return };
        match online::choice(
            &shell.catalogue,
            &self.request,
            visit.client.lobby().programme.has_teams,
        ) {
            Ok(order) => visit.order(order),
            Err(cause) => shell.tell(cause),
        }
    }

    fn mode_index(&self) -> usize {
        self.request
            .game
            .modes
            .iter()
            .position(|mode| mode.name == self.request.options.mode)
            .unwrap_or(0)
    }

    /// `most_players` is as many as the keyboard and the pads have room for.
    fn choose(&mut self, rows: &mut Rows, most_players: u8, catalogue: &Catalogue) {
        let (info, modes) = (self.request.game.info, self.request.game.modes);
        let step = rows.choice(MODE, info.word(&self.request.options.mode));
        let mode = &modes[cycled(self.mode_index(), step, modes.len())];
        if step != 0 {
            self.change_mode(mode, catalogue);
        }
        self.is_on_level_row = false;
        if mode.levels.len() + self.own_levels.found.len() > 1 {
            let level = &self.request.options.level;
            let step =
                rows.picker(LEVEL, if self.own.is_some() { level } else { info.word(level) });
            self.is_on_level_row = rows.is_focused();
            let (index, count) =
                (self.level_index(mode), mode.levels.len() + self.own_levels.found.len());
            match step {
                None => self.grid = Some(LevelGrid::new(LEVELS, index)),
                Some(0) => {}
                Some(step) => self.change_level(mode, cycled(index, step, count), catalogue),
            }
        }
        if self.suggestions.0 != self.request.options {
            self.suggestions = (self.request.options.clone(), catalogue.suggestions(&self.request));
        }
        let is_fixed =
            |name: &str| self.suggestions.1.iter().any(|it| it.is_fixed && it.extra == name);
        let options = &mut self.request.options;
        if mode.has_difficulty {
            let step = rows.choice(DIFFICULTY, skill_name(options.difficulty));
            options.difficulty =
                Skill::ALL[cycled(options.difficulty as usize, step, Skill::ALL.len())];
        }
        if mode.max_players > 1 && !self.is_for_room {
            let step = rows.choice(PLAYERS, options.players);
            let most = mode.max_players.min(most_players);
            let index = usize::from(options.players.min(most)) - 1;
            options.players = 1 + cycled(index, step, most.into()) as u8;
        }
        for extra in mode.extras.iter().filter(|extra| !is_fixed(extra.name)) {
            let Some(value) = options.extras.get_mut(extra.name) else { continue };
            match rows.choice(info.word(extra.name), info.word(value)) {
                0 => {}
                step => *value = next(extra.choices, value, step).into(),
            }
        }
    }

    /// Keeps the level, and whatever else the player changed, where the new mode has it too.
    fn change_mode(&mut self, mode: &Mode, catalogue: &Catalogue) {
        let (was, is_own) = (self.request.game.modes[self.mode_index()], self.own.is_some());
        let level = self.set_aside.take().unwrap_or_else(|| self.request.options.level.clone());
        let has_level = is_own || mode.levels.contains(&level.as_str());
        self.request = catalogue.changed(&self.request, |request| {
            let old = &request.options;
            let mut new = Options::mode(mode.name)
                .with_difficulty(old.difficulty)
                .with_players(old.players.min(mode.max_players));
            if has_level {
                new.level.clone_from(&level);
            }
            for was in was.extras {
                let Some(value) = old.extras.get(was.name).filter(|value| *value != was.default)
                else {
                    continue;
                };
                if mode.offers(was.name, value) {
                    new = new.with_extra(was.name, value);
                }
            }
            request.options = new;
        });
        self.set_aside = (!has_level).then_some(level);
    }

    /// The chosen level's place among the mode's and then the player's own.
    fn level_index(&self, mode: &Mode) -> usize {
        let named = || mode.levels.iter().position(|name| *name == self.request.options.level);
        self.own.map(|own| mode.levels.len() + own).or_else(named).unwrap_or(0)
    }

    /// The request as it would be on another of those levels.
    fn on_level(&self, mode: &Mode, index: usize, catalogue: &Catalogue) -> RunRequest {
        if index == self.level_index(mode) {
            return self.request.clone();
        }
        let own = index.checked_sub(mode.levels.len()).map(|own| &self.own_levels.found[own]);
        catalogue.changed(&self.request, |request| {
            request.options.level =
                own.map_or_else(|| mode.levels[index].into(), |own| own.title.clone());
            request.level = own.and_then(|own| own.level.clone().ok());
        })
    }

    fn change_level(&mut self, mode: &Mode, index: usize, catalogue: &Catalogue) {
        self.request = self.on_level(mode, index, catalogue);
        (self.own, self.awaited, self.set_aside) =
            (index.checked_sub(mode.levels.len()), None, None);
    }

    /// Runs the grid, and closes it once it is done.
    fn pick_level(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(mut grid) = self.grid.take() else { return };
        let (game, found) = (self.request.game, &self.own_levels.found);
        let mode = &game.modes[self.mode_index()];
        let built_in = mode.levels.iter().map(|name| game.info.word(name));
        let titles = built_in.chain(found.iter().map(|own| own.title.as_str()));
        let entries = Vec::from_iter(titles.map(Entry::Level));
        let request = |index: usize| match index
            .checked_sub(mode.levels.len())
            .map(|own| &found[own].level)
        {
            Some(Err(fault)) => Err(fault.clone()),
            _ => Ok(self.on_level(mode, index, &shell.catalogue)),
        };
        match grid.run(&entries, request, ui, shell) {
            None => self.grid = Some(grid),
            Some(Pick::Nothing) => {}
            Some(Pick::Level(index)) => {
                self.change_level(mode, index, &shell.catalogue);
                shell.settings.choices(game.name).set_options(&self.request.options);
                // Picking a level is nearly always the last thing before starting on it.
                self.menu.focus = 0;
            }
        }
    }

    /// A card with the map, the mode in a line and the record to beat.
    fn describe(&self, ui: &mut Ui, shell: &Shell, fault: Option<&String>) {
        let (info, options, room) =
            (self.request.game.info, &self.request.options, ui.beside_sidebar());
        let mut room =
            ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(room.size().x.min(640.0), 200.0)));
        let prose = TextStyle::body(13.0).flat();
        if let Some(fault) = fault {
            ui.overlay.paragraph(room.min, room.size().x, prose.color(BAD), printable(fault));
            return;
        }
        let exhibit = shell.showcase.exhibit();
        if let Some(map) = exhibit.and_then(|exhibit| exhibit.map.as_ref()) {
            let size = map.size().as_vec2() * (room.size().y + 16.0) / map.size().y as f32;
            let area = Rect::anchored(Anchor::RIGHT, room.at(Anchor::RIGHT) + Vec2::X * 8.0, size);
            ui.overlay.picture(area, map);
            room.max.x = area.min.x - 18.0;
        }
        let (mode, level) = (info.name(&options.mode), info.name(&options.level));
        let level = level.filter(|_| self.is_on_level_row);
        if self.is_on_level_row && self.own.is_some() {
            // The row has room for only the ends of a long title.
            ui.overlay.paragraph(room.min, room.size().x, prose, &options.level);
        } else if let Some(name) = level.or(mode) {
            ui.overlay.text(
                room.min,
                TextStyle::display(18.0).color(ui.accent).flat().fit(room.size().x),
                name.title,
            );
            ui.overlay.paragraph(
                room.min + Vec2::Y * 34.0,
                room.size().x,
                prose,
                name.line.or(mode.and_then(|mode| mode.line)).map_or("", Phrase::text),
            );
        }
        if self.is_on_level_row && !info.level_extensions.is_empty() {
            let folder = printable(shell.storage.store().describe(LEVELS_FOLDER));
            let words =
                if IN_BROWSER { YOUR_OWN_ON_A_PAGE.to_string() } else { YOUR_OWN.with(&[&folder]) };
            let beside = ui.beside_sidebar();
            let at = beside.at(Anchor::BOTTOM_RIGHT) - Vec2::Y * 208.0;
            ui.note(at, Anchor::BOTTOM_RIGHT, beside.size().x, words);
        }
        let Some(table) = exhibit.map(|exhibit| &exhibit.table) else { return };
        let foot = room.at(Anchor::BOTTOM_LEFT);
        let leader =
            shell.records.ranked(table).first().and_then(|run| Some((run.measure, run.result()?)));
        let Some((measure, result)) = leader else {
            ui.overlay.text(foot, prose.color(MUTED).anchor(Anchor::BOTTOM_LEFT), NO_RECORD);
            return;
        };
        let best = shell.score(measure, result);
        let figure = hud::figure(ui.overlay, foot, Anchor::BOTTOM_LEFT, 24.0, ui::BEST, best);
        if let Some(medal) =
            self.request.game.mode(&table.mode).and_then(|mode| shell.records.medal(table, mode))
        {
            ui.medal(figure.at(Anchor::RIGHT) + Vec2::X * 38.0, 22.0, medal);
        }
    }
}
