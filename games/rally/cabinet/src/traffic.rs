//! How the cars are shown moving. The rules turn a car in a tick; here it swings and leans.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Car, MAX_RED_CARS, Phase, Rally, RedCar};
use norimono_render::{Color, Finish, Layer, Mesh, View};
use norimono_sim::math::{approach, lerp, lerp_angle, smooth_ramp, wrap_angle};
use norimono_sim::{DT, Lifetime};

use super::cars::Cars;

/// The spring that turns a car, in radians a second, and its damping: it overshoots a little.
const SWING: f32 = 27.0;
const SWING_DAMPING: f32 = 0.55;
/// The share of the way to its true place that a car moves in a tick, which rounds off corners.
const CATCH_UP: f32 = 0.55;
/// Online, a car that moves further than this in a tick has been corrected, in cells. It glides
/// from where it was, if that is near enough, and keeps this share of the error each tick.
const LONGEST_STEP: f32 = 0.25;
const LONGEST_GLIDE: f32 = 4.0;
const GLIDE: f32 = 0.85;
/// Radians of lean for each radian a second of turn.
const ROLL: f32 = 0.022;
/// Seconds that a wrecked car is in the air, and how high it goes, in cells.
const FLIGHT: f32 = 1.15;
const FLIGHT_HEIGHT: f32 = 3.2;
/// How far from what it hit it comes down, in cells.
const REBOUND: f32 = 0.45;
/// The share of the pause after a clear that the winners spend spinning.
const VICTORY_SPIN: f32 = 0.45;

/// Seconds in which a red car that is knocked off the road flies up and is gone.
const KNOCKED_FLIGHT: f32 = 0.6;
/// How far from the middle of the road a sleeping car is parked, in cells.
const KERB: f32 = 0.36;
/// The top of a leap, in cells: this much, and a share of its length.
const LEAP_HEIGHT: [f32; 2] = [0.9, 0.17];

/// Where a car is shown.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub place: Vec2,
    /// Clockwise from up, in radians.
    pub yaw: f32,
    /// Radians a second.
    pub yaw_rate: f32,
    /// Its place and yaw a tick ago.
    pub before: (Vec2, f32),
    /// Seconds since it was wrecked.
    pub wrecked_for: Option<f32>,
    /// The way that a wreck is thrown.
    thrown: Vec2,
    /// How bright its headlamps are, from 0 to 1.
    glare: f32,
    /// How high it is off a ramp, now and a tick ago, in cells.
    pub heights: [f32; 2],
    /// How far it has pulled over to the kerb, from 0 to 1.
    pulled_over: f32,
    /// Its true place a tick ago, and how far from that it glides.
    known: Vec2,
    error: Vec2,
}

fn yaw_of(car: Car) -> f32 {
    f32::from(car.heading() as u8) * FRAC_PI_2
}

impl Pose {
    fn of(car: Car) -> Self {
        let (place, yaw) = (car.position(), yaw_of(car));
        Self { place, yaw, before: (place, yaw), known: place, ..Self::default() }
    }

    fn follow(&mut self, car: Car, spin_degrees: Option<u32>, is_online: bool) {
        let jump = std::mem::replace(&mut self.known, car.position()) - car.position();
        if is_online && (LONGEST_STEP..LONGEST_GLIDE).contains(&jump.length()) {
            self.error += jump;
        }
        self.error *= GLIDE;
        if self.place.distance(car.position() + self.error) > 1.5 {
            *self = Self::of(car);
        }
        self.before = (self.place, self.yaw);
        self.place = self.place.lerp(car.position() + self.error, CATCH_UP);
        if let Some(degrees) = spin_degrees {
            let yaw = lerp_angle(self.yaw, yaw_of(car) + (degrees as f32).to_radians(), CATCH_UP);
            self.yaw_rate = (yaw - self.yaw) / DT;
        } else {
            let pull = SWING * SWING * wrap_angle(yaw_of(car) - self.yaw);
            self.yaw_rate += (pull - 2.0 * SWING_DAMPING * SWING * self.yaw_rate) * DT;
        }
        self.yaw = wrap_angle(self.yaw + self.yaw_rate * DT);
    }

    pub fn place_at(&self, blend: f32) -> Vec2 {
        self.before.0.lerp(self.place, blend)
    }

    fn yaw_at(&self, blend: f32) -> Quat {
        Quat::from_rotation_y(-lerp_angle(self.before.1, self.yaw, blend))
    }

    pub fn is_moving(&self) -> bool {
        self.place.distance_squared(self.before.0) > 1e-5
    }

    fn transform(&self, frame: &Frame<Rally>) -> Mat4 {
        let yaw = self.yaw_at(frame.blend);
        let place = horizontal(self.place_at(frame.blend));
        let Some(age) = self.wrecked_for else {
            let rumble = if self.is_moving() { 0.02 * (frame.time() * 38.0).sin() } else { 0.0 };
            let lean = Quat::from_rotation_z((self.yaw_rate * ROLL).clamp(-0.35, 0.35) + rumble);
            let [height, before] = self.heights;
            let (height, pitch) =
                (lerp(before, height, frame.blend), ((height - before) * 5.0).clamp(-0.6, 0.6));
            // The long lens flattens height, so a car in the air is also drawn larger.
            let size = Vec3::splat(1.0 + 0.16 * height - 0.15 * self.pulled_over);
            let offset = yaw * vec3(KERB * self.pulled_over, height + 0.08 * self.pulled_over, 0.0);
            let tilt = Quat::from_rotation_x(pitch) * Quat::from_rotation_z(0.3 * self.pulled_over);
            return Mat4::from_scale_rotation_translation(size, yaw * lean * tilt, place + offset);
        };
        // It somersaults twice and lands askew.
        let flown = ((age + frame.ahead()) / FLIGHT).clamp(0.0, 1.0);
        let tumble = Quat::from_rotation_y(flown * 2.4) * Quat::from_rotation_x(flown * 4.0 * PI);
        let height = FLIGHT_HEIGHT * 4.0 * flown * (1.0 - flown) + 0.06;
        let lift = horizontal(self.thrown * REBOUND * flown).with_y(height);
        Mat4::from_rotation_translation(
            yaw * tumble * Quat::from_rotation_z(0.25 * flown),
            place + lift,
        )
    }
}

/// Whether a red car is on the road and under way.
pub(super) fn is_chasing(red: &RedCar) -> bool {
    red.is_deadly() && !red.is_parked() && red.spin_degrees().is_none()
}

pub(super) struct Traffic {
    models: Cars,
    pub players: Vec<Pose>,
    pub reds: Vec<Pose>,
}

impl Traffic {
    pub fn new() -> Self {
        Self { models: Cars::new(), players: Vec::new(), reds: Vec::with_capacity(MAX_RED_CARS) }
    }

    pub fn reset(&mut self, frame: &Frame<Rally>) {
        let game = frame.game;
        self.models.repaint(frame);
        self.players.clear();
        self.players.extend(game.players().iter().map(|player| Pose {
            wrecked_for: player.wreck.map(|_| FLIGHT * 2.0),
            ..Pose::of(player.car)
        }));
        self.reds.clear();
        self.reds.extend(game.red_cars().iter().map(|red| Pose {
            wrecked_for: red.is_away().then_some(FLIGHT),
            pulled_over: f32::from(red.is_asleep()),
            ..Pose::of(red.car)
        }));
    }

    /// Where the car that a seat drives is shown.
    pub fn pose_of(&self, game: &Rally, seat: usize) -> &Pose {
        match game.red_car_of(seat) {
            Some(red) => &self.reds[red],
            None => &self.players[seat.min(self.players.len() - 1)],
        }
    }

    pub fn follow(&mut self, frame: &Frame<Rally>) {
        let (game, is_online) = (frame.game, frame.view_options.is_online);
        let victory_spin = match game.phase() {
            Phase::Cleared(pause) if pause.progress() < VICTORY_SPIN => {
                Some((720.0 * smooth_ramp(0.0, VICTORY_SPIN, pause.progress())) as u32)
            }
            _ => None,
        };
        for (pose, player) in self.players.iter_mut().zip(game.players()) {
            pose.follow(player.car, victory_spin.filter(|_| player.wreck.is_none()), is_online);
            if player.wreck.is_some() && pose.wrecked_for.is_none() {
                let mut gaps = self.reds.iter().map(|red| pose.place - red.place);
                let backward = -player.car.heading().step().as_vec2();
                pose.thrown =
                    gaps.find(|gap| gap.length() < 1.0).unwrap_or(backward).normalize_or_zero();
            }
            pose.wrecked_for = player.wreck.map(|_| pose.wrecked_for.map_or(0.0, |age| age + DT));
            let arc = |(flown, length): (f32, f32)| {
                (LEAP_HEIGHT[0] + LEAP_HEIGHT[1] * length) * 4.0 * flown * (1.0 - flown)
            };
            pose.heights = [game.flight(player).map_or(0.0, arc), pose.heights[0]];
        }
        let is_hunt_on = game.phase() == Phase::Driving && game.is_pressing();
        for (pose, red) in self.reds.iter_mut().zip(game.red_cars()) {
            pose.follow(red.car, red.spin_degrees(), is_online);
            pose.wrecked_for = red.is_away().then(|| pose.wrecked_for.map_or(0.0, |age| age + DT));
            pose.pulled_over =
                if red.is_asleep() { 1.0 } else { approach(pose.pulled_over, 0.0, 4.0 * DT) };
            let is_hunting = is_hunt_on && is_chasing(red) && !red.is_follower();
            pose.glare = approach(pose.glare, f32::from(is_hunting), 5.0 * DT);
        }
    }

    /// Draws them for a viewer of `seat`.
    pub fn draw(&self, frame: &Frame<Rally>, seat: usize, view: &mut View) {
        let game = frame.game;
        for ((pose, mesh), player) in
            self.players.iter().zip(&self.models.players).zip(game.players())
        {
            // Players pass through each other, and then a viewer's own must be the one seen.
            let is_own = usize::from(player.seat) == seat || game.versus().is_some();
            let transform = pose.transform(frame)
                * Mat4::from_scale(Vec3::splat(if is_own { 1.0 } else { 0.92 }));
            self.draw_car(mesh, pose, transform, view);
            draw_grace(pose, player.grace, frame, view);
        }
        for (pose, red) in self.reds.iter().zip(game.red_cars()) {
            let left = pose
                .wrecked_for
                .map_or(1.0, |age| smooth_ramp(KNOCKED_FLIGHT, KNOCKED_FLIGHT * 0.6, age));
            if left > 0.0 {
                self.draw_car(
                    self.models.red(red),
                    pose,
                    pose.transform(frame) * Mat4::from_scale(Vec3::splat(left)),
                    view,
                );
                draw_beams(pose, frame.blend, view);
            }
        }
    }

    fn draw_car(&self, mesh: &Mesh, pose: &Pose, transform: Mat4, view: &mut View) {
        let soot = Color::WHITE.mix(Color::hex(0x8a8a94), pose.wrecked_for.unwrap_or(0.0));
        view.draw(mesh, transform).tint(soot);
        view.shadow(&self.models.stand_in, transform, Vec3::ZERO, Vec3::Y);
    }
}

/// A ring round a blue car that nothing can wreck yet, which closes as that time runs out.
fn draw_grace(pose: &Pose, grace: Lifetime, frame: &Frame<Rally>, view: &mut View) {
    if !grace.is_over() {
        let (place, radius) = (
            horizontal(pose.place_at(frame.blend)).with_y(0.3),
            lerp(0.85, 0.55, grace.progress()),
        );
        let color = Color::hex(0xd8fbff).alpha(0.7 + 0.3 * frame.flicker(20.0));
        view.sketch(Layer::Blend).ring(
            place,
            Vec3::Y,
            [(radius - 0.3, color.alpha(0.0)), (radius, color)],
            20,
        );
    }
}

/// The light that a red car throws on the road while it hunts.
fn draw_beams(pose: &Pose, blend: f32, view: &mut View) {
    let place = horizontal(pose.place_at(blend));
    if pose.glare == 0.0 || !view.sees(place, 2.0) {
        return;
    }
    let near = Color::hex(0xfffde8).alpha(0.9 * pose.glare);
    let far = near.alpha(0.0);
    let beam = [(0.08, -0.4, near), (0.22, -0.4, near), (0.48, -1.7, far), (-0.06, -1.7, far)];
    view.sketch(Layer::Decal).with(
        Mat4::from_rotation_translation(pose.yaw_at(blend), place),
        |road| {
            road.finished(Finish::Unlit, |road| {
                road.mirrored(|side| side.fan(beam.map(|(x, z, color)| (vec3(x, 0.0, z), color))));
            });
        },
    );
}
