//! What the arcade needs to know about a game to put it on the menu.

use glam::Vec2;
use norimono_render::Color;

use crate::Action;
use crate::Split;
use crate::language::Phrase;
use norimono_audio::{Sound, Tune};

/// A game's place in the arcade. Start from [`Info::new`] and chain the rest.
#[derive(Clone, Copy)]
pub struct Info {
    /// Its title.
    pub title: Phrase,
    /// A line that sells it.
    pub tagline: Phrase,
    /// The colour of its menus.
    pub accent: Color,
    names: &'static [Name],
    hints: &'static [(Action, Phrase)],
    /// Its cameras, the default first.
    pub views: &'static [Phrase],
    /// How many of the last of those are only for watching, as nobody could play through them.
    pub spectator_views: usize,
    /// The aids that it offers.
    pub aids: &'static [Aid],
    /// Its music.
    pub tune: Option<&'static Tune>,
    /// The sounds to prepare before they are needed.
    pub sounds: &'static [&'static Sound],
    /// How two viewers share a window of some size.
    pub split: fn(Vec2) -> Split,
    /// Whether a pad's triggers are throttle and brake.
    pub has_pedals: bool,
    /// Whether the mouse is the aim stick.
    pub has_mouse_aim: bool,
    /// The extensions of its level files, in lower case.
    pub level_extensions: &'static [&'static str],
    /// The extensions of formats that it doesn't read, but whose import says how to convert them.
    pub foreign_extensions: &'static [&'static str],
    /// The mode, seed and tick that `norimono bench` times.
    pub busy_scene: Option<(&'static str, u64, norimono_sim::Ticks)>,
}

impl Info {
    /// A game with its title, a line that sells it, and a bright colour for its menus.
    pub const fn new(title: Phrase, tagline: Phrase, accent: Color) -> Self {
        Self {
            title,
            tagline,
            accent,
            names: &[],
            hints: &[],
            views: &[],
            spectator_views: 0,
            aids: &[],
            tune: None,
            sounds: &[],
            split: |_| Split::SideBySide,
            has_pedals: false,
            has_mouse_aim: false,
            level_extensions: &[],
            foreign_extensions: &[],
            busy_scene: None,
        }
    }

    /// With the words for its modes, levels and extras, and for extras' values but numbers. A stat that
    /// has a name says how far a run that was left had come.
    #[must_use]
    pub const fn names(self, names: &'static [Name]) -> Self {
        Self { names, ..self }
    }

    /// With the controls to show at the start of a game, each with a word on what it does.
    #[must_use]
    pub const fn hints(self, hints: &'static [(Action, Phrase)]) -> Self {
        Self { hints, ..self }
    }

    /// With cameras to choose from, the default first.
    #[must_use]
    pub const fn views(self, views: &'static [Phrase]) -> Self {
        Self { views, ..self }
    }

    /// With the last few of its cameras kept for watching.
    #[must_use]
    pub const fn spectator_views(self, spectator_views: usize) -> Self {
        Self { spectator_views, ..self }
    }

    /// With aids that players can turn on and off.
    #[must_use]
    pub const fn aids(self, aids: &'static [Aid]) -> Self {
        Self { aids, ..self }
    }

    /// With music, and with the sounds to prepare before they are needed.
    #[must_use]
    pub const fn audio(self, tune: &'static Tune, sounds: &'static [&'static Sound]) -> Self {
        Self { tune: Some(tune), sounds, ..self }
    }

    /// With the way that two viewers share a window of some size, which places their hints.
    #[must_use]
    pub const fn split(self, split: fn(Vec2) -> Split) -> Self {
        Self { split, ..self }
    }

    /// With a pad's triggers as throttle and brake.
    #[must_use]
    pub const fn pedals(self) -> Self {
        Self { has_pedals: true, ..self }
    }

    /// With the mouse as the aim stick.
    #[must_use]
    pub const fn mouse_aim(self) -> Self {
        Self { has_mouse_aim: true, ..self }
    }

    /// With players' own levels, from files with these extensions in lower case.
    /// [`Cabinet::import`](crate::Cabinet::import) reads them.
    #[must_use]
    pub const fn level_files(self, level_extensions: &'static [&'static str]) -> Self {
        Self { level_extensions, ..self }
    }

    /// With the [extensions](Self::foreign_extensions) of formats that it only knows by name.
    #[must_use]
    pub const fn foreign_files(self, foreign_extensions: &'static [&'static str]) -> Self {
        Self { foreign_extensions, ..self }
    }

    /// With the scene that `norimono bench` times: the ten seconds from `tick` of this mode and
    /// seed, played by the expert bot. Without one it is the start of the first mode.
    #[must_use]
    pub const fn busy_scene(
        self,
        mode: &'static str,
        seed: u64,
        tick: norimono_sim::Ticks,
    ) -> Self {
        Self { busy_scene: Some((mode, seed, tick)), ..self }
    }

    /// The words for a key, if it has any.
    pub fn name(&self, key: &str) -> Option<&'static Name> {
        self.names.iter().find(|name| name.key == key)
    }

    /// A mode's control hints.
    pub fn hints_for(&self, mode: &str) -> &'static [(Action, Phrase)] {
        self.name(mode).and_then(|name| name.hints).unwrap_or(self.hints)
    }

    /// The player's word for a key, or the key itself: a number, or the title of their own level.
    pub fn word<'a>(&self, key: &'a str) -> &'a str {
        self.name(key).map_or(key, |name| name.title.text())
    }
}

/// The words for something that the rules know by a key.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    key: &'static str,
    /// Its title.
    pub title: Phrase,
    /// A line that explains it.
    pub line: Option<Phrase>,
    hints: Option<&'static [(Action, Phrase)]>,
    /// For a mode, the scene that `norimono bench` times besides the game's own.
    pub busy_scene: Option<BusyScene>,
}

impl Name {
    /// A key and its title.
    pub const fn new(key: &'static str, title: Phrase) -> Self {
        Self { key, title, line: None, hints: None, busy_scene: None }
    }

    /// With a line that explains it, as every mode needs.
    #[must_use]
    pub const fn explained(self, line: Phrase) -> Self {
        Self { line: Some(line), ..self }
    }

    /// With the ten seconds from `tick` of this mode, for `norimono bench` to time.
    #[must_use]
    pub const fn busy_scene(
        self,
        extras: &'static [(&'static str, &'static str)],
        seed: u64,
        tick: norimono_sim::Ticks,
    ) -> Self {
        Self { busy_scene: Some(BusyScene { extras, seed, tick }), ..self }
    }

    /// With a mode's own control hints, in place of [the game's](Info::hints).
    #[must_use]
    pub const fn hints(self, hints: &'static [(Action, Phrase)]) -> Self {
        Self { hints: Some(hints), ..self }
    }
}

/// Where a mode is at its busiest, when the expert bot plays it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BusyScene {
    /// The names and values of its extras.
    pub extras: &'static [(&'static str, &'static str)],
    /// The run's seed.
    pub seed: u64,
    /// The tick that it starts at.
    pub tick: norimono_sim::Ticks,
}

/// Help that a player can choose.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Aid {
    /// Its key in the settings file.
    pub name: &'static str,
    /// Its title.
    pub title: Phrase,
    /// Whether it is on at first.
    pub is_default: bool,
    /// Whether it is at first on when the difficulty is easy, though off otherwise.
    pub is_for_easy: bool,
    /// Whether it is shown rather than pressed.
    pub is_drawn: bool,
}

impl Aid {
    /// An aid with its key in the settings file, its title, and whether it is on at first.
    pub const fn new(name: &'static str, title: Phrase, is_default: bool) -> Self {
        Self { name, title, is_default, is_for_easy: false, is_drawn: false }
    }

    /// An aid that a new player gets on `easy`.
    #[must_use]
    pub const fn for_easy(self) -> Self {
        Self { is_for_easy: true, ..self }
    }

    /// An aid that is shown rather than pressed, so that having it on marks a run as aided.
    #[must_use]
    pub const fn drawn(self) -> Self {
        Self { is_drawn: true, ..self }
    }
}
