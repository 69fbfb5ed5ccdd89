//! Which keys and pad buttons work which controls.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use winit::keyboard::KeyCode;

use super::PadInput;

pub(crate) const BINDINGS_PER_CONTROL: usize = 2;

/// A key, by its position, or a part of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Source {
    Key(KeyCode),
    Pad(PadInput),
}

impl Source {
    /// Its name in `settings.toml`.
    pub(crate) fn stored_name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(input) => format!("{input:?}"),
        }
    }
}

/// A set of bindings: the keys for one player, for each of two, or any pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Layout {
    Alone,
    Left,
    Right,
    Pad,
}

impl Layout {
    pub(crate) const ALL: [Self; 4] = [Self::Alone, Self::Left, Self::Right, Self::Pad];

    /// Whether it can hold a source. What pauses or works the window is never rebound.
    pub(crate) fn accepts(self, source: Source) -> bool {
        match source {
            Source::Key(KeyCode::Escape | KeyCode::F3 | KeyCode::F11) => false,
            Source::Key(_) => self != Self::Pad,
            Source::Pad(input) => self == Self::Pad && input != PadInput::Start,
        }
    }

    /// The source with this [`Source::stored_name`], if this layout can hold it.
    pub(crate) fn source_named(self, name: &str) -> Option<Source> {
        let name = StrDeserializer::<Error>::new(name);
        let source = match self {
            Self::Pad => PadInput::deserialize(name).map(Source::Pad),
            _ => KeyCode::deserialize(name).map(Source::Key),
        };
        source.ok().filter(|&source| self.accepts(source))
    }

    fn is_used_with(self, other: Self) -> bool {
        self == other || [self, other].iter().all(|l| matches!(l, Self::Left | Self::Right))
    }
}

/// Something that a key or button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    /// A pad's throttle in a game with pedals; elsewhere it fires.
    Accelerate,
    /// A pad's brake in a game with pedals; elsewhere it is special.
    Brake,
    Fire,
    Special,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
    View,
    LookBack,
    Rewind,
    Retry,
}

impl Control {
    /// Those that a player's hands are busy with in play.
    pub(super) const HANDLING: [Self; 12] = {
        use Control::*;
        [Up, Down, Left, Right, Accelerate, Brake, Fire, Special, AimUp, AimDown, AimLeft, AimRight]
    };

    /// Its key in `settings.toml`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Accelerate => "accelerate",
            Self::Brake => "brake",
            Self::Fire => "fire",
            Self::Special => "special",
            Self::AimUp => "aim-up",
            Self::AimDown => "aim-down",
            Self::AimLeft => "aim-left",
            Self::AimRight => "aim-right",
            Self::View => "view",
            Self::LookBack => "look-back",
            Self::Rewind => "rewind",
            Self::Retry => "retry",
        }
    }
}

/// Every layout's bindings.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(BTreeMap<(Layout, Control), Vec<Source>>);

impl Bindings {
    /// What is bound to a control.
    pub fn sources(&self, layout: Layout, control: Control) -> &[Source] {
        self.0.get(&(layout, control)).map_or(&[], Vec::as_slice)
    }

    /// The controls that a layout has, bound or not.
    pub(crate) fn controls(&self, layout: Layout) -> impl Iterator<Item = Control> {
        self.0.keys().filter(move |(owner, _)| *owner == layout).map(|&(_, control)| control)
    }

    /// Whether a source works any of a layout's controls.
    pub(crate) fn binds(&self, layout: Layout, source: Source) -> bool {
        self.controls(layout).any(|control| self.sources(layout, control).contains(&source))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Layout, Control, &mut Vec<Source>)> {
        self.0.iter_mut().map(|(&(layout, control), sources)| (layout, control, sources))
    }

    /// Puts `source` in a control's first or second slot, and says whether the layout took it.
    /// A conflict is allowed, so that two keys can be swapped one after the other.
    pub fn bind(&mut self, layout: Layout, control: Control, slot: usize, source: Source) -> bool {
        let sources = self.0.get_mut(&(layout, control)).filter(|_| layout.accepts(source));
        let Some(sources) = sources else { return false };
        match sources.get_mut(slot) {
            Some(bound) => *bound = source,
            None => sources.push(source),
        }
        sources.dedup();
        sources.truncate(BINDINGS_PER_CONTROL);
        true
    }

    pub(crate) fn unbind(&mut self, layout: Layout, control: Control, slot: usize) {
        if let Some(sources) = self.0.get_mut(&(layout, control)).filter(|s| slot < s.len()) {
            sources.remove(slot);
        }
    }

    /// Puts one layout back to its defaults.
    pub(crate) fn reset(&mut self, layout: Layout) {
        self.0.extend(Self::default().0.into_iter().filter(|((owner, _), _)| *owner == layout));
    }

    /// Another control that `source` would work in the same game as this one.
    pub(crate) fn conflict(
        &self,
        layout: Layout,
        control: Control,
        source: Source,
    ) -> Option<(Layout, Control)> {
        let mut holders = self.0.iter().filter(|(_, sources)| sources.contains(&source));
        let clashes =
            |other: (Layout, _)| other != (layout, control) && other.0.is_used_with(layout);
        holders.find_map(|(&other, _)| clashes(other).then_some(other))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode::*;
        use PadInput::*;
        // For one player, the left player and the right player.
        let keys: [(Control, [&[KeyCode]; 3]); 14] = [
            (Control::Up, [&[ArrowUp, KeyW], &[KeyW], &[ArrowUp]]),
            (Control::Down, [&[ArrowDown, KeyS], &[KeyS], &[ArrowDown]]),
            (Control::Left, [&[ArrowLeft, KeyA], &[KeyA], &[ArrowLeft]]),
            (Control::Right, [&[ArrowRight, KeyD], &[KeyD], &[ArrowRight]]),
            (Control::Fire, [&[Space], &[Space], &[Enter]]),
            (Control::Special, [&[KeyX], &[KeyX], &[Slash]]),
            (Control::AimUp, [&[KeyI], &[], &[]]),
            (Control::AimDown, [&[KeyK], &[], &[]]),
            (Control::AimLeft, [&[KeyJ], &[], &[]]),
            (Control::AimRight, [&[KeyL], &[], &[]]),
            (Control::View, [&[KeyV], &[KeyV], &[Period]]),
            (Control::LookBack, [&[KeyC], &[KeyC], &[Comma]]),
            (Control::Rewind, [&[KeyR], &[KeyR], &[]]),
            (Control::Retry, [&[Backspace], &[Backspace], &[]]),
        ];
        let pad: [(Control, &[PadInput]); 16] = [
            (Control::Up, &[LeftStickUp, DPadUp]),
            (Control::Down, &[LeftStickDown, DPadDown]),
            (Control::Left, &[LeftStickLeft, DPadLeft]),
            (Control::Right, &[LeftStickRight, DPadRight]),
            (Control::Accelerate, &[RightTrigger]),
            (Control::Brake, &[LeftTrigger]),
            (Control::Fire, &[South]),
            (Control::Special, &[West]),
            (Control::AimUp, &[RightStickUp]),
            (Control::AimDown, &[RightStickDown]),
            (Control::AimLeft, &[RightStickLeft]),
            (Control::AimRight, &[RightStickRight]),
            (Control::View, &[North]),
            (Control::LookBack, &[RightBumper]),
            (Control::Rewind, &[LeftBumper]),
            (Control::Retry, &[PadInput::Select]),
        ];
        let mut all = BTreeMap::new();
        for (control, columns) in keys {
            for (layout, keys) in Layout::ALL.into_iter().zip(columns) {
                all.insert((layout, control), keys.iter().copied().map(Source::Key).collect());
            }
        }
        for (control, inputs) in pad {
            all.insert((Layout::Pad, control), inputs.iter().copied().map(Source::Pad).collect());
        }
        Self(all)
    }
}
