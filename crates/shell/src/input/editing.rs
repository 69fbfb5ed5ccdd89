//! The devices in the level editor. Keys and a pad move a cursor that does all that a mouse can,
//! and every device moves the camera.

use glam::{Vec2, vec2};
use winit::keyboard::KeyCode::{self, *};

use super::PadInput::{self, *};
use super::pointers::{CameraMove, Editing};
use super::{Command, Context, Device, Input, Source};

/// The cursor's speed at a tap and after `CURSOR_RAMP` seconds, in heights of the window a second.
const CURSOR_SPEEDS: [f32; 2] = [0.14, 0.75];
const CURSOR_RAMP: f32 = 0.55;
/// What a second of a key or a stick does: heights of the window, radians, and halvings of the distance.
const PAN_SPEED: f32 = 0.9;
const TURN_SPEED: f32 = 1.7;
const ZOOM_SPEED: f32 = 1.8;
/// Halvings for a notch of the wheel, and radians for a drag of the window's height.
const ZOOM_PER_NOTCH: f32 = 0.28;
const TURN_PER_DRAG: f32 = 4.0;

/// The keys and the pad's inputs for the two ends of an axis.
type Ends = [(&'static [KeyCode], &'static [PadInput]); 2];
const CURSOR_X: Ends = [(&[ArrowLeft], &[LeftStickLeft]), (&[ArrowRight], &[LeftStickRight])];
const CURSOR_Y: Ends = [(&[ArrowUp], &[LeftStickUp]), (&[ArrowDown], &[LeftStickDown])];
const PAN_X: Ends = [(&[KeyD], &[]), (&[KeyA], &[])];
const PAN_Y: Ends = [(&[KeyS], &[]), (&[KeyW], &[])];
const TURN: Ends = [(&[KeyQ], &[RightStickLeft]), (&[KeyE], &[RightStickRight])];
const TILT: Ends = [(&[KeyF], &[RightStickDown]), (&[KeyR], &[RightStickUp])];
const ZOOM: Ends = [
    (&[KeyZ, Minus, NumpadSubtract], &[LeftTrigger]),
    (&[KeyX, Equal, NumpadAdd], &[RightTrigger]),
];

impl Input {
    /// Whether the pointer is the program's own cursor, which it must then draw.
    pub(crate) fn has_cursor(&self) -> bool {
        self.editing.has_cursor
    }

    /// Gives the cursor to a player who came by keys or a pad, in the middle of the window.
    pub(crate) fn offer_cursor(&mut self) {
        if self.editing.has_cursor {
            self.mouse.pointer = self.window / 2.0;
        }
    }

    /// Moves the cursor, and gives all that has been asked of the camera. Call it once a frame.
    pub(crate) fn steer_editor(&mut self, seconds: f32) -> CameraMove {
        let mut camera = std::mem::take(&mut self.editing.camera);
        if self.context != Context::Edit || self.is_away() || self.holds_shortcut_key() {
            return camera;
        }
        let seconds = seconds.min(0.1);
        // At the window's edge the cursor pushes the picture.
        camera.pan -= self.move_cursor(seconds);
        camera.pan +=
            vec2(self.lean(PAN_X), self.lean(PAN_Y)) * PAN_SPEED * self.window.y * seconds;
        camera.turn += self.lean(TURN) * TURN_SPEED * seconds;
        camera.tilt += self.lean(TILT) * TURN_SPEED * seconds / 2.0;
        camera.zoom += self.lean(ZOOM) * ZOOM_SPEED * seconds;
        camera
    }

    /// Gives how far past the window's edge it would have gone.
    fn move_cursor(&mut self, seconds: f32) -> Vec2 {
        let lean = vec2(self.lean(CURSOR_X), self.lean(CURSOR_Y)).clamp_length_max(1.0);
        if lean == Vec2::ZERO {
            self.editing.cursor_seconds = 0.0;
            return Vec2::ZERO;
        }
        self.editing.cursor_seconds += seconds;
        let [least, most] = CURSOR_SPEEDS;
        let speed = least + (most - least) * (self.editing.cursor_seconds / CURSOR_RAMP).min(1.0);
        let wanted = self.mouse.pointer + lean * speed * self.window.y * seconds;
        let inside = wanted.min(self.window - 2.0).max(Vec2::splat(2.0));
        self.point(inside);
        self.editing.has_cursor = true;
        wanted - inside
    }

    fn lean(&self, [less, more]: Ends) -> f32 {
        let push = |(keys, inputs): (&[KeyCode], &[PadInput])| {
            let is_held =
                keys.iter().any(|&key| self.held.contains(&(Device::Keyboard, Source::Key(key))));
            let dead_zone = self.sensitivity.dead_zone;
            let pads = self
                .pads
                .all()
                .flat_map(|pad| inputs.iter().map(move |&it| pad.value(it, dead_zone)));
            pads.fold(f32::from(is_held), f32::max)
        };
        push(more) - push(less)
    }

    /// The pointer has moved by some pixels. The scene follows it, so the camera goes the other way.
    pub(super) fn drag_camera(&mut self, by: Vec2) {
        let Editing { camera, is_orbiting, is_panning, .. } = &mut self.editing;
        if *is_orbiting {
            camera.turn -= by.x / self.window.y * TURN_PER_DRAG;
            camera.tilt += by.y / self.window.y * TURN_PER_DRAG;
        } else if *is_panning {
            camera.pan += by;
        }
    }

    pub(super) fn zoom_by_wheel(&mut self, notches: f32) {
        self.editing.camera.zoom += notches * ZOOM_PER_NOTCH;
        self.editing.camera.focus = Some(self.mouse.pointer);
        self.commands.push_back(Command::Point);
    }

    /// The ground stays under two fingers as they slide, spread and twist.
    pub(super) fn follow_pinch(&mut self, before: [Vec2; 2], after: [Vec2; 2]) {
        let [span_before, span] = [before, after].map(|[one, other]| other - one);
        if self.context != Context::Edit || span_before.length().min(span.length()) < 1.0 {
            return;
        }
        let (camera, middle) = (&mut self.editing.camera, after[0].midpoint(after[1]));
        camera.pan += middle - before[0].midpoint(before[1]);
        camera.zoom += (span.length() / span_before.length()).log2();
        camera.turn += span_before.angle_to(span);
        camera.focus = Some(middle);
    }
}
