//! What is remembered of fingers, and of the editor's cursor and camera, between events.

use glam::Vec2;

pub(super) struct Finger {
    pub id: u64,
    /// Where it went down and where it is, in pixels.
    pub from: Vec2,
    pub at: Vec2,
}

#[derive(Default)]
pub(super) struct Fingers {
    pub down: Vec<Finger>,
    /// Whether a second has been down since the screen was last free of them.
    pub are_several: bool,
    /// Whether the last press of all was a finger's.
    pub are_in_use: bool,
}

/// How the player has asked the editor's camera to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CameraMove {
    /// How far the picture is to slide, in pixels.
    pub pan: Vec2,
    /// Round its subject to the right, and up over it, in radians.
    pub turn: f32,
    pub tilt: f32,
    /// Toward its subject, in halvings of the distance.
    pub zoom: f32,
    /// The pixel that the zoom is toward, if not the middle.
    pub focus: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Editing {
    /// What no frame has taken yet.
    pub camera: CameraMove,
    /// Whether the right button and the middle one are down.
    pub is_orbiting: bool,
    pub is_panning: bool,
    /// Whether keys or a pad moved the pointer last, and for how many seconds they have been doing so.
    pub has_cursor: bool,
    pub cursor_seconds: f32,
}

impl Editing {
    pub fn rest(&mut self) {
        *self = Self { has_cursor: self.has_cursor, ..Self::default() };
    }
}
