//! Which seats are shown at this machine, and how they share the window.

use glam::{Vec2, vec2};
use norimono_render::Rect;
use norimono_sim::Ticks;

use crate::Orbit;

/// The most seats that one window shows.
pub const MAX_VIEWERS: usize = 4;

/// A seat that is shown at this machine, with a pane, ears and a pad to rumble. It can be any
/// seat, a bot's too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewer {
    /// The seat that it follows.
    pub seat: usize,
    /// Its place in the game's list of [views](crate::Info::views).
    pub view: usize,
    /// Whether it is looking back.
    pub looks_back: bool,
}

impl Viewer {
    /// A viewer of a seat, through the default camera.
    pub fn of(seat: usize) -> Self {
        Self { seat, view: 0, looks_back: false }
    }
}

/// How a run is shown at this machine, which changes nothing in the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ViewOptions {
    /// From one to [`MAX_VIEWERS`], in the order of their panes.
    pub viewers: Vec<Viewer>,
    /// Whether to shake and flash less.
    pub calm: bool,
    /// Whether to show miles rather than kilometres.
    pub miles: bool,
    /// Whether this is the game playing itself behind the menu, with no HUD, where a camera may
    /// put looks before use. The menu covers the left third.
    pub is_showcase: bool,
    /// The names of the aids that are on. None is while a bot or a replay plays.
    pub aids: Vec<&'static str>,
    /// In a practice run, the tick at which the player took over. What was earned before it was
    /// earned by someone else, and nothing earns a medal.
    pub taken_over_at: Option<Ticks>,
    /// Whether the states are predictions from an online room, in which a vehicle may jump a little.
    pub is_online: bool,
    /// Whether it is an event, whose medals the arcade shows in place of the game's own.
    pub is_event: bool,
    /// In a room, the seat that is played at this machine.
    pub own_seat: Option<usize>,
    /// In a replay, how the viewer has moved the cameras.
    pub orbit: Option<Orbit>,
}

impl ViewOptions {
    /// The defaults, with a viewer for each of the first players' seats.
    pub fn for_players(players: u8) -> Self {
        Self {
            viewers: (0..MAX_VIEWERS.min(players.into())).map(Viewer::of).collect(),
            calm: false,
            miles: false,
            is_showcase: false,
            aids: Vec::new(),
            taken_over_at: None,
            is_online: false,
            is_event: false,
            own_seat: None,
            orbit: None,
        }
    }
}

/// How two viewers share the window. Three or four have a quarter each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// The first on the left.
    SideBySide,
    /// The first on top.
    Stacked,
}

impl Split {
    /// The share of the window for viewer `index` of `count`. Panes leave a thin gap between them.
    pub fn pane(self, index: usize, count: usize) -> Rect {
        const GAP: f32 = 0.002;
        const ALL: Vec2 = vec2(0.0, 1.0);
        let half = |which| if which == 0 { vec2(0.0, 0.5 - GAP) } else { vec2(0.5 + GAP, 1.0) };
        let (across, down) = match (count, self) {
            (1, _) => (ALL, ALL),
            (2, Self::SideBySide) => (half(index), ALL),
            (2, Self::Stacked) => (ALL, half(index)),
            _ => (half(index % 2), half(index / 2)),
        };
        Rect { min: vec2(across.x, down.x), max: vec2(across.y, down.y) }
    }
}
