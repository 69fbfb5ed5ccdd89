//! The camera over each viewed car.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::{Frame, Shake, Spring, horizontal};
use norimono_rally::{Event, Feat, Rally};
use norimono_render::{Camera, Rect};
use norimono_sim::DT;

/// How far it leans from straight down, in degrees.
pub(super) const TILT: f32 = 32.0;
/// A long lens keeps streets parallel and cars one size.
const FIELD_OF_VIEW: f32 = 20.0;
/// The most ground that a thing covers behind it, for each unit of its height: the tangent of the
/// tilt at the top of the picture.
pub(super) const LEAN: f32 = 0.9;
/// How much more perspective shows across the top of the picture than across its middle.
pub(super) const KEYSTONE: f32 = 1.125;
/// Cells across the shorter side of a pane, for each view and behind the menu.
const SPANS: [f32; 2] = [11.0, 14.5];
/// The share by which the view widens at a rush's full pace.
const PACE_WIDENING: f32 = 0.3;
/// A car that moves this many cells in a tick has been put somewhere else.
const FAR: f32 = 4.0;
/// How far down an orbit can look, in radians. The town has no horizon.
const ORBIT_LIMITS: [f32; 2] = [0.5, 1.45];
const SHOWCASE_SPAN: f32 = 9.0;
/// The share of the window that the menu covers, from the left.
const MENU_SHARE: f32 = 0.4;
/// The most cells along the longer side, as a multiple of that.
const LONGEST: f32 = 2.4;
/// Seconds that it trails by, and seconds of driving that it looks ahead.
const LAG: f32 = 0.42;
const LEAD: f32 = 0.62;
/// How far past the maze's edge it looks, in cells: enough to keep a car from under the HUD.
const OUTSKIRTS: f32 = 3.6;
/// The same in a quarter of the window, where the HUD covers more cells.
const QUARTER_OUTSKIRTS: f32 = 6.0;

/// The ways to the camera from the four corners of the widest picture.
pub(super) fn sight_lines() -> [Vec3; 4] {
    let up = (FIELD_OF_VIEW / 2.0).to_radians().tan();
    let (across, tilt) = (up * LONGEST, Quat::from_rotation_x(TILT.to_radians()));
    [(-across, -up), (across, -up), (across, up), (-across, up)]
        .map(|(x, z)| tilt * vec3(x, 1.0, z))
}

/// Whether each viewer has a quarter of the window.
pub(super) fn is_quartered(frame: &Frame<Rally>) -> bool {
    frame.viewers().len() > 2
}

/// One viewer's pane, and the camera that follows a car in it.
#[derive(Default)]
pub(super) struct Viewport {
    /// Whose car it follows.
    pub seat: usize,
    focus: Spring,
    shake: Shake,
    /// A rush's pace, smoothed.
    pace: f32,
    /// As last aimed: the camera, its share of the window, and the most cells that it sees to
    /// either side of its target.
    pub camera: Camera,
    pub pane: Rect,
    pub reach: Vec2,
}

impl Viewport {
    /// A camera at rest over a seat's car.
    pub fn on(seat: usize, game: &Rally) -> Self {
        let place = game.car_of(seat).position();
        Self { seat, pace: game.pace(), focus: Spring::new(horizontal(place)), ..Self::default() }
    }

    pub fn follow(&mut self, frame: &Frame<Rally>, events: &[Event]) {
        let seat = self.seat;
        let (car, before) = (frame.game.car_of(seat), frame.previous.car_of(seat));
        let travel = car.position().distance(before.position());
        // In a rush a wreck goes on from where it stands, and the camera with it.
        let is_moved = travel > 1.0 || frame.game.rush().is_none();
        if (is_moved && events.contains(&Event::Rescued(seat as u8)))
            || (travel > FAR && frame.game.versus().is_some())
        {
            *self = Self::on(seat, frame.game);
        }
        // A jump across the maze is no speed to look ahead by.
        let speed = if travel < 1.0 { travel.min(0.1 + 0.04 * self.pace) / DT } else { 0.0 };
        let ahead = car.heading().step().as_vec2() * speed * LEAD;
        self.focus.follow(horizontal(car.position() + ahead), LAG);
        self.shake.settle();
        self.pace += (frame.game.pace() - self.pace) * DT;
        for event in events {
            match *event {
                Event::Wrecked { seat: wrecked, .. } if usize::from(wrecked) == seat => {
                    self.shake.hit(1.0)
                }
                Event::RedSpun { at, .. } if at.distance(car.position()) < 4.0 => {
                    self.shake.hit(0.15)
                }
                Event::Scored { seat: who, feat, .. } if usize::from(who) == seat => {
                    self.shake.hit(if feat == Feat::Catch { 0.7 } else { 0.25 })
                }
                _ => {}
            }
        }
    }

    /// Where a place in the maze appears when this camera fills `pane`; it may be outside.
    pub fn spot(&self, place: Vec2, pane: Rect) -> Option<Vec2> {
        self.camera.project(horizontal(place), pane)
    }

    /// The width of a cell in the middle of `pane`.
    pub fn cell_size(&self, pane: Rect) -> f32 {
        pane.size().x * KEYSTONE / (2.0 * self.reach.x)
    }

    /// Points the camera for this frame, in `pane` of a window of `size`.
    pub fn aim(&mut self, frame: &Frame<Rally>, viewer: usize, pane: Rect, size: Vec2) {
        let is_showcase = frame.view_options.is_showcase;
        let span = if is_showcase {
            SHOWCASE_SPAN
        } else {
            SPANS[frame.viewers()[viewer].view % SPANS.len()]
        };
        let span = span * (1.0 + PACE_WIDENING * self.pace);
        let pixels = (pane.size() * size).max(Vec2::ONE);
        let half = pixels * span / 2.0 / pixels.min_element().max(pixels.max_element() / LONGEST);
        let (sin, cos) = TILT.to_radians().sin_cos();
        let on_ground = vec2(half.x, half.y / cos);

        let (focus, maze) = (self.focus.at(frame.blend).xz(), frame.game.maze());
        let middle = vec2(maze.width() as f32 - 1.0, maze.height() as f32 - 1.0) / 2.0;
        // Behind the menu, the car is framed in the part of the picture that is left.
        let hidden = Vec2::X * if is_showcase { half.x * MENU_SHARE } else { 0.0 };
        let outskirts = if is_quartered(frame) { QUARTER_OUTSKIRTS } else { OUTSKIRTS };
        let roam = (middle + outskirts - on_ground + hidden).max(Vec2::ZERO);
        // The tilt shows more above the target than below it.
        let rest = middle + Vec2::Y * on_ground.y * (KEYSTONE - 1.0);
        let offset = focus - rest;
        let target =
            rest - hidden + vec2(ease_within(offset.x, roam.x), ease_within(offset.y, roam.y));
        let target = horizontal(target) + self.shake.offset(frame) * vec3(0.22, 0.0, 0.22);
        let distance = half.y / (FIELD_OF_VIEW / 2.0).to_radians().tan();
        let camera =
            Camera::perspective(target + vec3(0.0, cos, sin) * distance, target, FIELD_OF_VIEW);
        self.camera = camera.with_up(Vec3::NEG_Z).with_range(distance * 0.5, distance * 1.5 + 4.0);
        (self.pane, self.reach) = (pane, on_ground * KEYSTONE);
        if let Some(orbit) = frame.view_options.orbit {
            let distance = distance / orbit.magnification();
            self.camera = orbit
                .swing(self.camera, horizontal(focus), ORBIT_LIMITS)
                .with_range(distance * 0.3, distance * 2.5 + 4.0);
            // Any corner of the picture may now point any way, and a lower camera sees further.
            self.reach = Vec2::splat(1.6 * self.reach.length() / orbit.magnification());
        }
    }
}

/// `value` held within `limit` of zero, slowing as it nears that so that the camera never jolts.
fn ease_within(value: f32, limit: f32) -> f32 {
    let run_out = limit.clamp(0.001, 1.5);
    let past = (value.abs() - (limit - run_out)).clamp(0.0, 2.0 * run_out);
    (value.abs().min(limit + run_out) - past * past / (4.0 * run_out)).copysign(value)
}
