//! Moves a replay's camera round its subject, by keys, a pad or a drag.

use glam::{Vec2, Vec3, vec3};
use norimono_cabinet::Orbit;

use crate::input::Command;

/// What one press adds to the turn, the rise and the zoom.
const STEP: Vec3 = vec3(0.2, 0.12, 0.25);
/// The least and the most rise and zoom. A game may stop its camera sooner.
const LEAST: Vec3 = vec3(f32::MIN, -0.6, -1.0);
const MOST: Vec3 = vec3(f32::MAX, 1.1, 1.5);
/// Radians for each unit of the overlay that the pointer is dragged.
const DRAG: f32 = 0.007;
/// How quickly the camera closes on where it is wanted, in 1/s.
const EASING: f32 = 12.0;

#[derive(Default)]
pub(super) struct Orbiter {
    /// The turn, the rise and the zoom.
    wanted: Vec3,
    now: Vec3,
    centring: f32,
}

impl Orbiter {
    /// Takes a command, if it is one that moves the camera.
    pub fn obey(&mut self, command: Command) {
        let way = match command {
            Command::Left => Vec3::NEG_X,
            Command::Right => Vec3::X,
            Command::Up => Vec3::Y,
            Command::Down => Vec3::NEG_Y,
            Command::ZoomIn => Vec3::Z,
            Command::ZoomOut => Vec3::NEG_Z,
            _ => return,
        };
        self.push(way * STEP);
    }

    /// The scene follows the pointer, so the camera goes the other way.
    pub fn drag(&mut self, by: Vec2) {
        self.push(vec3(-by.x, by.y, 0.0) * DRAG);
    }

    /// Lets some time pass.
    pub fn advance(&mut self, seconds: f32) -> Orbit {
        let share = 1.0 - (-EASING * seconds).exp();
        self.now = self.now.lerp(self.wanted, share);
        self.centring += (1.0 - self.centring) * share;
        Orbit { turn: self.now.x, rise: self.now.y, zoom: self.now.z, centring: self.centring }
    }

    fn push(&mut self, by: Vec3) {
        self.wanted = (self.wanted + by).clamp(LEAST, MOST);
    }
}
