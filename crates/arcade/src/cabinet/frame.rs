//! What a cabinet is told about the moment that it shows.

use glam::vec2;
use norimono_render::Rect;
use norimono_sim::{DT, Game, Setup, Ticks};

use super::Aid;

/// The viewers' choices, which change nothing in the rules.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outlook {
    /// Each player's place in [`Info::views`](super::Info::views).
    pub views: [usize; 2],
    /// Whether each player is looking back.
    pub looks_back: [bool; 2],
    /// Whether to shake and flash less.
    pub calm: bool,
    /// Whether to show miles rather than kilometres.
    pub miles: bool,
    /// Whether this is the game playing itself behind the menu, with no HUD, where a camera may
    /// put looks before use. The menu covers the left third.
    pub is_showcase: bool,
    pub(crate) aids: Vec<&'static str>,
}

impl Outlook {
    /// Whether an aid is on. None is while a bot or a replay plays.
    pub fn has(&self, aid: &Aid) -> bool {
        self.aids.contains(&aid.name)
    }
}

/// How two players share the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// The first on the left.
    SideBySide,
    /// The first on top.
    Stacked,
}

/// A moment between two ticks.
#[non_exhaustive]
pub struct Frame<'a, G: Game> {
    /// What is being played.
    pub setup: &'a Setup<G>,
    /// The newest state.
    pub game: &'a G,
    /// The state a tick before, or the same one after a jump.
    pub previous: &'a G,
    /// How far the moment is from `previous` to `game`, from 0 to 1.
    pub blend: f32,
    /// The ticks played to reach `game`.
    pub tick: Ticks,
    /// The viewers' choices.
    pub outlook: &'a Outlook,
}

impl<G: Game> Frame<'_, G> {
    /// Seconds of play at this moment, for things that wave and blink.
    pub fn time(&self) -> f32 {
        self.tick as f32 * DT + self.ahead()
    }

    /// A wave from 0 to 1 and back, at `rate` radians a second; level for a player who wants calm.
    pub fn flicker(&self, rate: f32) -> f32 {
        if self.outlook.calm { 0.5 } else { 0.5 + 0.5 * (self.time() * rate).sin() }
    }

    /// Seconds from the newest state to this moment: zero or less.
    pub fn ahead(&self) -> f32 {
        (self.blend - 1.0) * DT
    }

    /// How many people play. They have the first seats.
    pub fn players(&self) -> usize {
        self.setup.options.players.into()
    }

    /// Where a player's own sounds belong, for [`Cue::pan`](crate::audio::Cue::pan): each of two
    /// is heard a little to their own side.
    pub fn side(&self, player: usize) -> f32 {
        if self.players() == 1 { 0.0 } else { player as f32 - 0.5 }
    }

    /// A player's share of the window. Two panes leave a thin gap between them.
    pub fn pane(&self, player: usize, split: Split) -> Rect {
        const GAP: f32 = 0.002;
        let [from, to] = if player == 0 { [0.0, 0.5 - GAP] } else { [0.5 + GAP, 1.0] };
        match split {
            _ if self.players() == 1 => Rect::WHOLE,
            Split::SideBySide => Rect { min: vec2(from, 0.0), max: vec2(to, 1.0) },
            Split::Stacked => Rect { min: vec2(0.0, from), max: vec2(1.0, to) },
        }
    }
}
