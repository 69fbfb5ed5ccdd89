//! Signing a record: three reels of letters, turned by keys, pad or mouse, or simply typed over.
//!
//! The run is saved before this opens, and each letter as it changes. So the player can leave at
//! any moment, and nothing stands between them and a retry.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::record_line::{Billing, Line, RANKED_ROW, draw_places};
use super::{Go, Screen};
use crate::input::{Command, Context};
use crate::screens::Shell;
use crate::ui::sounds::{MOVE, REFUSE, TICK};
use crate::ui::{self, Ui, columns};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{self, INK, MUTED};
use norimono_store::{Initials, PLACES, Record, RunId};

const REELS: usize = 3;
const REEL_SIZE: Vec2 = vec2(112.0, 176.0);
/// From a reel's letter to the one above or below.
const LETTER_PITCH: f32 = 64.0;
/// How quickly a reel that was turned comes to rest, per second.
const SETTLE: f32 = 24.0;
/// The places of the top ten that are shown.
const RUNGS: usize = 3;

norimono_cabinet::phrases! {
    ENTER_THEM = "Enter your initials", "イニシャルを入力";
    NEXT = "Next", "次へ";
    DONE = "Done", "決定";
    ERASE = "Erase", "消す";
}

pub(super) struct InitialsEntry {
    id: RunId,
    initials: Initials,
    /// The reel in hand, or [`REELS`] once all are typed.
    cursor: usize,
    /// Once a letter is typed, Backspace erases. Until then it retries, as everywhere else.
    has_typed: bool,
    /// How far that reel is from rest, in letters.
    swing: f32,
    /// The run among its neighbours in the top ten.
    ladder: Vec<Line>,
}

impl InitialsEntry {
    pub fn new(run: &Record, shell: &Shell) -> Self {
        let top_ten = shell.records.ranked(&run.table);
        let ladder = shell.records.place(&run.id).map_or_else(Vec::new, |place| {
            let first = place.saturating_sub(2).min(PLACES - RUNGS);
            let rungs = top_ten.iter().zip(1..).skip(first).take(RUNGS);
            rungs.map(|(run, place)| Line::new(run, Billing::Place(place), shell)).collect()
        });
        let (id, initials) = (run.id.clone(), run.initials);
        Self { id, initials, cursor: 0, has_typed: false, swing: 0.0, ladder }
    }

    /// Lays itself out down a sidebar's `area`, with a button for another `way_out`. Gives the
    /// command that closed it, if one did.
    pub fn run_in(
        &mut self,
        area: Rect,
        way_out: (Command, Phrase),
        ui: &mut Ui,
        shell: &mut Shell,
    ) -> Option<Command> {
        let before = self.initials;
        let style = TextStyle::body(15.0).flat();
        ui.overlay.text(area.min + vec2(17.0, -8.0), style, ENTER_THEM);
        let top = area.at(Anchor::TOP) + Vec2::Y * 34.0;
        let reels = Rect::anchored(Anchor::TOP, top, REEL_SIZE * vec2(REELS as f32, 1.0));
        self.swing *= (-SETTLE * ui.seconds).exp();
        if !self.has_typed && way_out.0 == Command::Retry && ui.takes(Command::Backspace) {
            return Some(Command::Retry);
        }
        self.follow_keys(ui);
        for (index, reel) in columns(reels, REELS).enumerate() {
            self.follow_mouse(index, reel, ui);
            self.draw_reel(index, reel, ui);
        }
        self.draw_ladder(ui, Rect { min: vec2(area.min.x, reels.max.y + 18.0), ..area });

        // A pad's button takes one letter at a time, as on a cabinet. Enter takes all three.
        let moves_on = shell.input.is_on_pad() && self.cursor + 1 < REELS;
        let foot = Rect::new(vec2(area.min.x, area.max.y + 10.0), vec2(area.size().x - 20.0, 42.0));
        let erases = self.has_typed && !shell.input.is_on_pad();
        let second = if erases { (Command::Backspace, ERASE) } else { way_out };
        let buttons = [(Command::Confirm, if moves_on { NEXT } else { DONE }), second];
        let mut pressed = ui.goes_back().then_some(Command::Back);
        pressed = pressed.or(ui.command.take_if(|it| [way_out.0, Command::Backspace].contains(it)));
        for ((command, label), area) in buttons.into_iter().zip(columns(foot, 2)) {
            if ui.command_button(area, &shell.input, command, label) {
                pressed = Some(command);
            }
        }
        if pressed == Some(Command::Confirm) && moves_on {
            (self.cursor, pressed) = (self.cursor + 1, None);
        }
        if pressed.take_if(|command| *command == Command::Backspace).is_some() {
            self.cursor = self.cursor.saturating_sub(1);
            self.initials = self.initials.with(self.cursor, ' ').unwrap_or(self.initials);
            ui.sound = Some(&TICK);
        }
        if self.initials != before {
            shell.records.set_initials(&self.id, self.initials);
            shell.settings.initials = self.initials;
        }
        pressed
    }

    fn follow_keys(&mut self, ui: &mut Ui) {
        let step = ui.sideways();
        if step != 0 {
            self.cursor = self.cursor.saturating_add_signed(step).min(REELS - 1);
            ui.sound = Some(&MOVE);
        }
        match ui.command {
            Some(Command::Up) => self.turn(-1, ui),
            Some(Command::Down) => self.turn(1, ui),
            Some(Command::Erase) => self.type_letter(' ', ui),
            Some(Command::Type(letter)) => self.type_letter(letter, ui),
            _ => {}
        }
    }

    /// A first letter clears the other two, so that typing again is the way to mend a slip.
    fn type_letter(&mut self, letter: char, ui: &mut Ui) {
        let place = self.cursor % REELS;
        let start = if place == 0 { Initials::BLANK } else { self.initials };
        let Some(initials) = start.with(place, letter) else {
            ui.sound = Some(&REFUSE);
            return;
        };
        (self.initials, self.cursor, ui.sound) = (initials, place + 1, Some(&TICK));
        self.has_typed = true;
    }

    fn turn(&mut self, step: isize, ui: &mut Ui) {
        self.cursor = self.cursor.min(REELS - 1);
        self.initials = self.initials.turned(self.cursor, step);
        (self.swing, ui.sound) = (step as f32, Some(&TICK));
    }

    /// Pointing takes a reel in hand, for the wheel, and a click above or below its letter turns it.
    fn follow_mouse(&mut self, index: usize, reel: Rect, ui: &mut Ui) {
        let is_clicked = ui.is_clicked(reel);
        if is_clicked || (reel.contains(ui.pointer) && ui.takes(Command::Point)) {
            self.cursor = index;
        }
        if is_clicked {
            ui.click_repeats = true;
            self.turn(if ui.pointer.y < reel.center().y - LETTER_PITCH / 2.0 { -1 } else { 1 }, ui);
        }
    }

    fn draw_reel(&self, index: usize, reel: Rect, ui: &mut Ui) {
        let is_in_hand = index == self.cursor;
        let window = reel.place(Anchor::CENTER, vec2(reel.size().x - 8.0, 84.0));
        ui.overlay.slab(window, if is_in_hand { ui.accent } else { Color::WHITE.alpha(0.12) });
        let (ink, swing) = if is_in_hand { (INK, self.swing) } else { (Color::WHITE, 0.0) };
        let letter = |step| match self.initials.turned(index, step).letters()[index] {
            ' ' => '_',
            letter => letter,
        };
        let style =
            |height, ink| TextStyle::display(height).color(ink).flat().anchor(Anchor::CENTER);
        ui.overlay.text(reel.center() + Vec2::Y * swing * 16.0, style(54.0, ink), letter(0));
        for step in [-1, 1] {
            // The neighbours lie along the slant of the window.
            let way = vec2(-0.2, 1.0) * step as f32;
            let at = reel.center() + way * LETTER_PITCH;
            if is_in_hand {
                ui.overlay.text(at - way * 5.0, style(18.0, MUTED), letter(step));
                hud::pointer(ui.overlay, at + way * 17.0, way, 16.0, Color::WHITE);
            } else {
                ui.overlay.text(at - way * 5.0, style(18.0, MUTED.alpha(0.25)), letter(step));
            }
        }
    }

    fn draw_ladder(&mut self, ui: &mut Ui, area: Rect) {
        let Some(&Line { billing: Billing::Place(first), .. }) = self.ladder.first() else {
            return;
        };
        let mut rung = Rect::new(area.min + Vec2::X * 20.0, vec2(area.size().x - 44.0, RANKED_ROW));
        draw_places(ui, rung, first..first + RUNGS, first + self.ladder.len() - 1);
        for line in &mut self.ladder {
            let is_own = line.run.id == self.id;
            if is_own {
                line.run.initials = self.initials;
                ui.overlay.slab(rung.inset(1.5), Color::WHITE);
            }
            line.draw_rank(ui, rung, if is_own { INK } else { MUTED });
            rung = rung.shifted(Vec2::Y * RANKED_ROW);
        }
    }
}

/// On a screen of its own, to change the initials of a stored run.
impl Screen for InitialsEntry {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let mut area = ui.sidebar(ui::RECORDS);
        area.min.y += 50.0;
        self.run_in(area, (Command::Back, ui::BACK), ui, shell).map_or(Go::Stay, |_| Go::Back)
    }

    fn context(&self) -> Context {
        Context::Typing
    }
}
