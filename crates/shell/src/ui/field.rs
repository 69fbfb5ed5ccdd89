//! A line of text to write: typed, pasted, or spun a letter at a time with a pad.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::sounds::{BACK, CHOOSE, REFUSE, TICK};
use super::{KeyHint, Rows, Ui, command_hints, cycled, words};
use crate::input::{Command, Context, Input};
use crate::platform::clipboard;

/// What a pad spins through.
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .:-/?=!";

norimono_cabinet::phrases! {
    DONE = "Done", "決定";
    CANCEL = "Cancel", "やめる";
    PASTE = "Paste", "貼り付け";
    LETTER = "Letter", "文字";
    NEXT = "Next", "次へ";
}

/// How the writing ended.
pub(crate) enum Edit {
    /// It was confirmed.
    Entered(String),
    /// The player went on to something else.
    Left(String),
}

impl Edit {
    pub fn text(self) -> String {
        let (Self::Entered(text) | Self::Left(text)) = self;
        text
    }
}

#[derive(Default)]
pub(crate) struct TextField {
    /// What is there so far, while it is being written.
    text: Option<String>,
    /// Whether that is still the old text, which the first letter replaces.
    is_selected: bool,
    seconds: f32,
}

impl TextField {
    /// Begins to write, over some old text.
    pub fn open(&mut self, old: &str) {
        *self = Self { text: Some(old.into()), is_selected: !old.is_empty(), seconds: 0.0 };
    }

    /// Goes on writing from the end of some text.
    pub fn resume(&mut self, draft: String) {
        *self = Self { text: Some(draft), ..Self::default() };
    }

    /// Stops writing, and gives what there was.
    pub fn close(&mut self) -> Option<String> {
        self.text.take()
    }

    /// Whether it still holds the text that it was opened with.
    pub fn is_untouched(&self) -> bool {
        self.is_selected
    }

    pub fn is_open(&self) -> bool {
        self.text.is_some()
    }

    /// While it is open, takes the command in hand, up to `most` characters. Call it before the rest of the screen.
    pub fn edit(&mut self, ui: &mut Ui, most: usize) -> Option<Edit> {
        let text = self.text.as_mut()?;
        self.seconds += ui.seconds;
        let mut added = clipboard::pasted(ui.takes(Command::Paste)).unwrap_or_default();
        match ui.command {
            Some(Command::Up | Command::Down | Command::Click) => {
                return self.text.take().map(Edit::Left);
            }
            Some(Command::Confirm) => {
                (ui.command, ui.sound) = (None, Some(&CHOOSE));
                return self.text.take().map(Edit::Entered);
            }
            Some(Command::Back) => {
                (ui.command, ui.sound, self.text) = (None, Some(&BACK), None);
                return None;
            }
            Some(Command::Type(letter)) => added.push(letter),
            Some(Command::Right) => (added, self.is_selected) = ("A".into(), false),
            Some(Command::Spin(step)) => {
                let last = text.pop().and_then(|last| {
                    WHEEL.iter().position(|&it| last.eq_ignore_ascii_case(&it.into()))
                });
                added.push(WHEEL[last.map_or(0, |last| cycled(last, step, WHEEL.len()))].into());
                self.is_selected = false;
            }
            Some(Command::RubOut) if std::mem::take(&mut self.is_selected) => text.clear(),
            Some(Command::RubOut) => _ = text.pop(),
            _ => {}
        }
        ui.command = None;
        if !added.is_empty() {
            if std::mem::take(&mut self.is_selected) {
                text.clear();
            }
            let room = most.saturating_sub(text.chars().count());
            text.extend(added.chars().map(|it| if it.is_control() { ' ' } else { it }).take(room));
            (ui.sound, self.seconds) = (Some(if room > 0 { &TICK } else { &REFUSE }), 0.0);
        }
        None
    }

    /// Draws it in a box: what is being written, or else the `value`, or else the `prompt`.
    pub fn draw(&self, ui: &mut Ui, area: Rect, value: &str, prompt: impl Display) {
        let (face, ink) =
            if self.is_open() { (Color::WHITE, INK) } else { (Color::hex(0x2b3252), Color::WHITE) };
        ui.overlay.panel(area, 6.0, face);
        let (start, width) = (area.at(Anchor::LEFT) + Vec2::X * 10.0, area.size().x - 24.0);
        let style = TextStyle::body(14.0).color(ink).flat().anchor(Anchor::LEFT);
        let mut text = self.text.as_deref().unwrap_or(value);
        if text.is_empty() {
            let faint = if self.is_open() { INK.alpha(0.45) } else { MUTED.alpha(0.6) };
            ui.overlay.text(start + Vec2::X * 4.0, style.color(faint).elide(width), prompt);
        }
        // The end is where the writing goes on, so that is what stays in sight.
        while self.is_open() && ui.overlay.measure(style, text) > width {
            text = &text[text.ceil_char_boundary(1)..];
        }
        let end = ui.overlay.measure(style, text).min(width);
        if self.is_open() && self.is_selected {
            ui.overlay.rect(
                Rect::anchored(Anchor::LEFT, start - Vec2::X * 2.0, vec2(end + 4.0, 24.0)),
                ui.accent.alpha(0.45),
            );
        } else if self.is_open() && self.seconds.fract() < 0.6 {
            ui.overlay.rect(
                Rect::anchored(Anchor::LEFT, start + Vec2::X * (end + 1.0), vec2(2.0, 22.0)),
                INK,
            );
        }
        ui.overlay.text(start, style.elide(width + 1.0), text);
    }

    /// The keys for writing, on the device in use.
    pub fn hints(input: &Input) -> Vec<KeyHint> {
        let mut hints = command_hints(
            input,
            Context::Writing,
            &[
                (Command::Spin(1), LETTER),
                (Command::Right, NEXT),
                (Command::Confirm, DONE),
                (Command::Back, CANCEL),
            ],
        );
        hints.extend((!input.is_on_pad()).then(|| KeyHint::new("Ctrl V".into(), PASTE)));
        hints
    }
}

impl Rows<'_, '_> {
    /// A labelled field, which opens when it is chosen.
    pub fn field(
        &mut self,
        label: impl Display,
        field: &mut TextField,
        value: &str,
        prompt: impl Display,
    ) {
        let (row, room) = self.labelled(label);
        if row.is_chosen {
            field.open(value);
        }
        if let Some(room) = room {
            field.draw(self.ui, room, value, prompt);
        }
    }
}

impl Ui<'_> {
    /// The footer of a menu that has fields in it. `back` says where leaving it leads.
    pub fn form_footer(&mut self, input: &Input, context: Context, back: Phrase) {
        let choices = [(Command::Confirm, words::CHOOSE), (Command::Back, back)];
        self.footer(&match context {
            Context::Writing => TextField::hints(input),
            _ => command_hints(input, Context::Menu, &choices),
        });
    }
}
