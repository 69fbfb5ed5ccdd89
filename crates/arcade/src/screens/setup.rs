//! Choosing a game's mode, level and the rest. Its rows are made from the game's list of modes.

use std::sync::mpsc::Sender;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Rect, TextStyle};
use norimono_sim::{Mode, Options, Skill};

use super::own_levels::OwnLevels;
use super::{Go, Loading, Screen};
use crate::app::{Shell, fresh_seed};
use crate::arcade::Order;
use crate::audio::sounds::menu::REFUSE;
use crate::cabinet::hud::{self, BAD, MUTED};
use crate::input::{Command, Context};
use crate::language::Phrase;
use crate::ui::{self, Menu, Rows, Ui, command_hints, cycled};

crate::phrases! {
    START = "Start", "スタート";
    MODE = "Mode", "モード";
    LEVEL = "Level", "ステージ";
    DIFFICULTY = "Difficulty", "難易度";
    PLAYERS = "Players", "人数";
    EASY = "Easy", "かんたん";
    NORMAL = "Normal", "ふつう";
    HARD = "Hard", "むずかしい";
    EXPERT = "Expert", "エキスパート";
    NO_RECORD = "No record yet", "記録なし";
    YOUR_OWN = "Drop a level file on the window, or put it in {}", "ステージのファイルはウィンドウにドロップするか、{} に置いてください";
}

/// The word for a difficulty.
pub(super) fn skill_name(skill: Skill) -> Phrase {
    skill.pick([EASY, NORMAL, HARD, EXPERT])
}

pub(super) struct Setup {
    menu: Menu,
    order: Order,
    own_levels: OwnLevels,
    /// The place in `own_levels` of the chosen level, if it is the player's own.
    own: Option<usize>,
    is_on_level_row: bool,
    /// Takes the choices back to the title, for next time.
    to_title: Sender<Options>,
}

impl Screen for Setup {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if ui.goes_back() {
            return Go::Back;
        }
        self.own_levels.update(self.order.game);
        let area = ui.sidebar(self.order.game.info.title);
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::Back, ui::BACK)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));

        let mut menu = std::mem::take(&mut self.menu);
        let mut rows = menu.rows(ui, area);
        let starts = rows.tall_button(START, "");
        rows.gap(10.0);
        self.choose(&mut rows);
        aid_switches(&mut rows, self.order.game.info.aids, shell);
        drop(rows);
        self.menu = menu;

        let own = self.own.map(|index| &self.own_levels.found[index]);
        let fault = own.and_then(|own| own.level.as_ref().err());
        if fault.is_none() {
            shell.showcase.show(&self.order);
        }
        self.describe(ui, shell, fault);
        if starts && fault.is_some() {
            ui.sound = Some(&REFUSE);
        } else if starts {
            let mut order = self.order.clone();
            order.options.seed = fresh_seed();
            return Go::Into(Box::new(Loading::order(
                order,
                own.map(|own| own.path.clone()),
                shell,
            )));
        }
        Go::Stay
    }

    fn leave(&mut self, _: &mut Shell) {
        // A player's own level may be gone by next time.
        if self.own.is_none() {
            _ = self.to_title.send(self.order.options.clone());
        }
    }
}

/// A switch for each of a game's aids.
pub(super) fn aid_switches(rows: &mut Rows, aids: &[crate::cabinet::Aid], shell: &mut Shell) {
    for aid in aids {
        let mut is_on = shell.settings.aid(aid.name);
        if rows.switch(aid.title, &mut is_on) {
            shell.settings.aids.insert(aid.name.into(), is_on);
        }
    }
}

/// The choice `step` on from `current`.
fn next<'a>(choices: &[&'a str], current: &str, step: isize) -> &'a str {
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    choices.get(cycled(index, step, choices.len())).copied().unwrap_or_default()
}

impl Setup {
    pub fn new(order: Order, to_title: Sender<Options>, shell: &Shell) -> Self {
        let own_levels = OwnLevels::new(order.game, &shell.storage);
        Self {
            menu: Menu::default(),
            order,
            own_levels,
            own: None,
            is_on_level_row: false,
            to_title,
        }
    }

    fn mode_index(&self) -> usize {
        self.order
            .game
            .modes
            .iter()
            .position(|mode| mode.name == self.order.options.mode)
            .unwrap_or(0)
    }

    fn choose(&mut self, rows: &mut Rows) {
        let (info, modes) = (self.order.game.info, self.order.game.modes);
        let step = rows.choice(MODE, info.word(&self.order.options.mode));
        let mode = &modes[cycled(self.mode_index(), step, modes.len())];
        if step != 0 {
            self.change_mode(mode);
        }
        self.is_on_level_row = false;
        if mode.levels.len() + self.own_levels.found.len() > 1 {
            let level = &self.order.options.level;
            let step =
                rows.choice(LEVEL, if self.own.is_some() { level } else { info.word(level) });
            self.is_on_level_row = rows.is_focused();
            if step != 0 {
                self.change_level(mode, step);
            }
        }
        let options = &mut self.order.options;
        if mode.has_difficulty {
            let step = rows.choice(DIFFICULTY, skill_name(options.difficulty));
            options.difficulty =
                Skill::ALL[cycled(options.difficulty as usize, step, Skill::ALL.len())];
        }
        if mode.max_players > 1 {
            let step = rows.choice(PLAYERS, options.players);
            options.players =
                1 + cycled(usize::from(options.players) - 1, step, mode.max_players.into()) as u8;
        }
        for extra in mode.extras {
            let Some(value) = options.extras.get_mut(extra.name) else { continue };
            match rows.choice(info.word(extra.name), info.word(value)) {
                0 => {}
                step => *value = next(extra.choices, value, step).into(),
            }
        }
    }

    /// Keeps the level, and whatever else the player changed, where the new mode has it too.
    fn change_mode(&mut self, mode: &Mode) {
        let (modes, old) = (self.order.game.modes, &self.order.options);
        let mut new = Options::mode(mode.name)
            .with_difficulty(old.difficulty)
            .with_players(old.players.min(mode.max_players));
        if self.own.is_some() || mode.levels.contains(&old.level.as_str()) {
            new.level.clone_from(&old.level);
        }
        for was in modes[self.mode_index()].extras {
            let Some(value) = old.extras.get(was.name).filter(|value| *value != was.default) else {
                continue;
            };
            if mode
                .extras
                .iter()
                .any(|extra| extra.name == was.name && extra.choices.contains(&value.as_str()))
            {
                new = new.with_extra(was.name, value);
            }
        }
        if let Ok(options) = new.completed(modes) {
            self.order.options = options;
        }
    }

    fn change_level(&mut self, mode: &Mode, step: isize) {
        let (built_in, found) = (mode.levels.len(), &self.own_levels.found);
        let named = || mode.levels.iter().position(|name| *name == self.order.options.level);
        let index = self.own.map(|own| built_in + own).or_else(named).unwrap_or(0);
        let index = cycled(index, step, built_in + found.len());
        self.own = index.checked_sub(built_in);
        (self.order.options.level, self.order.level) = match self.own.map(|own| &found[own]) {
            Some(own) => (own.title.clone(), own.level.clone().ok()),
            None => (mode.levels[index].into(), None),
        };
    }

    /// A card with the map, the mode in a line and the record to beat.
    fn describe(&self, ui: &mut Ui, shell: &Shell, fault: Option<&String>) {
        let (info, options, room) =
            (self.order.game.info, &self.order.options, ui.beside_sidebar());
        let mut room =
            ui.card(room.place(Anchor::BOTTOM_RIGHT, vec2(room.size().x.min(640.0), 200.0)));
        let prose = TextStyle::body(13.0).flat();
        if let Some(fault) = fault {
            ui.overlay.paragraph(
                room.min,
                room.size().x,
                prose.color(BAD),
                crate::printable::printable(fault),
            );
            return;
        }
        let exhibit = shell.showcase.exhibit();
        if let Some(map) = exhibit.and_then(|exhibit| exhibit.map.as_ref()) {
            let size = map.size().as_vec2() * (room.size().y + 16.0) / map.size().y as f32;
            let area = Rect::anchored(Anchor::RIGHT, room.at(Anchor::RIGHT) + Vec2::X * 8.0, size);
            ui.overlay.picture(area, map);
            room.max.x = area.min.x - 18.0;
        }
        let level = info
            .name(&options.level)
            .filter(|name| self.is_on_level_row && self.own.is_none() && name.line.is_some());
        if let Some(name) = level.or(info.name(&options.mode)) {
            ui.overlay.text(
                room.min,
                TextStyle::display(18.0).color(ui.accent).flat().fit(room.size().x),
                name.title,
            );
            ui.overlay.paragraph(
                room.min + Vec2::Y * 34.0,
                room.size().x,
                prose,
                name.line.map_or("", Phrase::text),
            );
        }
        if self.is_on_level_row && info.has_own_levels {
            let (beside, folder) = (ui.beside_sidebar(), shell.storage.levels_folder());
            let at = beside.at(Anchor::BOTTOM_RIGHT) - Vec2::Y * 208.0;
            ui.note(at, Anchor::BOTTOM_RIGHT, beside.size().x, YOUR_OWN.with(&[&folder]));
        }
        let Some(table) = exhibit.map(|exhibit| &exhibit.table) else { return };
        let foot = room.at(Anchor::BOTTOM_LEFT);
        let leader = shell
            .records
            .top_ten(table)
            .first()
            .and_then(|run| Some((run.measure, run.report.result?)));
        let Some((measure, result)) = leader else {
            ui.overlay.text(foot, prose.color(MUTED).anchor(Anchor::BOTTOM_LEFT), NO_RECORD);
            return;
        };
        let best = ui::score(measure, result, shell.shows_miles());
        let figure = hud::figure(ui.overlay, foot, Anchor::BOTTOM_LEFT, 24.0, ui::BEST, best);
        if let Some(medal) = shell.records.medal(table) {
            ui.medal(figure.at(Anchor::RIGHT) + Vec2::X * 38.0, 22.0, medal);
        }
    }
}
