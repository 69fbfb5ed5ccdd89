//! Dust, skid marks, confetti and the debris of a crash.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::hud::{GOLD, GOOD};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Car, Event, Feat, Feature, Hazard, Phase, Rally};
use norimono_render::{Color, Layer, Particle, Particles, Shape, View};
use norimono_sim::{DT, Rng};

use super::cars::{AXLE, PAINTS, RED, TRACK, blue_paint};
use super::course::livery;
use super::streets::models::ICE;
use super::traffic::{Pose, Traffic};

/// A car that turns faster than this, in radians a second, throws up dust.
const SKID_RATE: f32 = 2.5;
/// From the middle of a car to the middle of a tyre.
const WHEEL_LINE: f32 = TRACK - 0.07;
const SKID_SECONDS: f32 = 2.5;
const MOST_SKIDS: usize = 600;
const DUST: Color = Color::hex(0xfff3dc);
const SOOT: Color = Color::hex(0x4a4552);
const CONFETTI: [Color; 5] = [GOLD, GOOD, PAINTS[1], Color::WHITE, Color::hex(0xff7ac0)];
const GRAVITY: Vec3 = Vec3::new(0.0, -11.0, 0.0);

struct Skid {
    ends: [Vec2; 2],
    /// How dark it is at first, from 0 to 1.
    weight: f32,
    age: f32,
}

pub(super) struct Effects {
    particles: Particles,
    skids: VecDeque<Skid>,
    rng: Rng,
}

/// The cars that leave rubber in a corner. They are the same from tick to tick.
fn cornering(game: &Rally) -> impl Iterator<Item = Car> {
    let reds = game.red_cars().iter().filter(|red| !red.is_follower());
    game.players().iter().map(|player| player.car).chain(reds.map(|red| red.car))
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::default(),
            skids: VecDeque::with_capacity(MOST_SKIDS),
            rng: Rng::new(0, 0),
        }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.skids.clear();
    }

    pub fn react(&mut self, frame: &Frame<Rally>, events: &[Event], traffic: &Traffic) {
        let game = frame.game;
        self.particles.advance(DT);
        self.skids.retain_mut(|skid| {
            skid.age += DT;
            skid.age < SKID_SECONDS
        });
        for (pose, player) in traffic.players.iter().zip(game.players()) {
            self.trail(pose, if player.is_dry() { SOOT } else { DUST });
        }
        for (pose, red) in
            traffic.reds.iter().zip(game.red_cars()).filter(|(_, red)| !red.is_away())
        {
            // A whole train's dust would hide the road.
            if !red.is_follower() {
                self.trail(pose, DUST);
            }
            if red.pilot.is_some_and(|pilot| !pilot.dash.is_over()) && pose.is_moving() {
                self.flame(pose);
            }
        }
        for (pose, player) in
            traffic.players.iter().zip(game.players()).filter(|(pose, _)| pose.is_moving())
        {
            if game.fixture_at(player.car.cell()).is_some_and(|it| it.feature == Feature::Ice) {
                self.scatter(pose.before.0, 1, 0.8, &[ICE.mix(Color::WHITE, 0.5)]);
            }
        }
        if frame.previous.phase() == Phase::Driving {
            for (before, now) in cornering(frame.previous).zip(cornering(game)) {
                self.mark_corner(before, now);
            }
        }
        for event in events {
            match *event {
                Event::FlagTaken { flag, .. } => {
                    let (at, (color, _)) = (flag.cell.centre(), livery(flag.kind));
                    self.shock_ring(at, 1.2, color);
                    self.scatter(at, 18, 2.4, &[color, color, Color::WHITE]);
                }
                Event::RedSpun { at, cause: Hazard::Smoke } => {
                    self.clouds(at, 5, 0.22, Color::WHITE)
                }
                Event::RedSpun { at, .. } => {
                    self.clouds(at, 5, 0.2, DUST);
                    self.scatter(at, 8, 2.0, &[GOLD, RED]);
                }
                Event::Wrecked { seat, at, .. } => {
                    self.shock_ring(at, 2.6, Color::hex(0xffb040));
                    self.clouds(at, 12, 0.42, SOOT);
                    self.scatter(
                        at,
                        30,
                        4.0,
                        &[blue_paint(frame, seat.into()), SOOT, GOLD, Color::WHITE],
                    );
                }
                Event::Rescued(seat) => {
                    self.shock_ring(game.car_of(seat.into()).position(), 2.0, GOOD)
                }
                Event::Woke { at, .. } => self.shock_ring(at, 0.9, RED),
                Event::RedKnocked { at, cause: None, .. } => self.clouds(at, 3, 0.2, DUST),
                Event::RedKnocked { at, .. } => {
                    self.shock_ring(at, 1.5, GOLD);
                    self.scatter(at, 12, 3.2, &[RED, GOLD, RED, Color::WHITE]);
                }
                Event::Leapt(seat) => {
                    self.clouds(game.car_of(seat.into()).position(), 5, 0.2, DUST)
                }
                Event::Scored { at, feat: Feat::Landing, .. } => {
                    self.shock_ring(at, 1.5, Color::WHITE);
                    self.clouds(at, 9, 0.26, DUST);
                }
                Event::Scored { at, feat: Feat::CloseShave, .. } => {
                    self.scatter(at, 20, 3.0, &[GOLD, Color::WHITE])
                }
                Event::Scored { at, feat: Feat::Clear, .. } => {
                    self.shock_ring(at, 5.0, GOLD);
                    self.scatter(at, 70, 5.0, &CONFETTI);
                }
                Event::Cleared { .. } => {
                    for pose in &traffic.players {
                        self.scatter(pose.place, 90, 6.0, &CONFETTI);
                    }
                }
                _ => {}
            }
        }
        if matches!(game.phase(), Phase::Cleared(pause) if pause.age() % 9 == 1) {
            for pose in &traffic.players {
                let at = pose.place + Vec2::from_angle(self.rng.angle()) * self.rng.range(1.5, 4.5);
                self.shock_ring(at, 1.0, GOLD);
                self.scatter(at, 25, 3.5, &CONFETTI);
            }
        }
        // Nothing else would explain where the smoke went.
        for puff in game.smoke().iter().filter(|puff| puff.life.left() == 8) {
            self.clouds(puff.cell.centre(), 3, 0.2, Color::WHITE);
        }
    }

    /// What a car leaves behind it in this tick.
    fn trail(&mut self, pose: &Pose, dust: Color) {
        if pose.heights[0] > 0.0 {
            return;
        }
        if pose.wrecked_for.is_some() {
            if self.rng.chance(0.15) {
                let wisp = Particle::new(Shape::Puff, horizontal(pose.place).with_y(0.4), 1.3);
                let rising = Vec3::new(self.rng.range(0.1, 0.5), 1.1, 0.0);
                self.particles
                    .emit(wisp.moving(rising, 0.0).sized(0.08, 0.3).fading(SOOT.alpha(0.8)));
            }
            return;
        }
        let is_skidding = pose.yaw_rate.abs() > SKID_RATE;
        let (chance, size) = match pose.is_moving() {
            _ if is_skidding => (0.45, 0.22),
            true => (0.3, 0.14),
            false => return,
        };
        for wheel in [-1.0, 1.0].map(|side| vec2(side * WHEEL_LINE, AXLE)) {
            let ends = [pose.before, (pose.place, pose.yaw)]
                .map(|(place, yaw)| place + Vec2::from_angle(yaw).rotate(wheel));
            if !pose.is_moving() {
                self.mark(ends, 0.7);
            }
            if self.rng.chance(chance) {
                let puff = Particle::new(Shape::Puff, horizontal(ends[0]).with_y(0.12), 0.36);
                let drift = self.outward(0.7) + Vec3::Y * 0.4;
                self.particles
                    .emit(puff.moving(drift, 1.0).sized(0.04, size).fading(dust.alpha(0.7)));
            }
        }
    }

    /// The fire from a red car's exhaust in a dash.
    fn flame(&mut self, pose: &Pose) {
        let back = Vec2::from_angle(pose.yaw).rotate(Vec2::Y);
        let puff =
            Particle::new(Shape::Puff, horizontal(pose.place + back * 0.5).with_y(0.22), 0.3);
        let velocity = horizontal(back) + self.outward(0.6);
        self.particles
            .emit(puff.moving(velocity, 2.0).sized(0.26, 0.08).colored(GOLD, RED.alpha(0.3)));
    }

    /// Leaves two arcs of rubber round the corner that a car has just taken, if it has.
    fn mark_corner(&mut self, before: Car, now: Car) {
        const WEIGHTS: [f32; 5] = [0.35, 0.8, 1.0, 0.9, 0.5];
        let [came, goes] = [before, now].map(|car| car.heading().step().as_vec2());
        if came.dot(goes) != 0.0 || before.cell().steps_to(now.cell()) > 1 {
            return;
        }
        let kerb = now.cell().centre() + (goes - came) / 2.0;
        for radius in [0.5 - WHEEL_LINE * 0.8, 0.5 + WHEEL_LINE * 0.8] {
            let point = |piece: f32| {
                let (sin, cos) = (piece / WEIGHTS.len() as f32 * FRAC_PI_2).sin_cos();
                kerb + (came * sin - goes * cos) * radius
            };
            for (piece, weight) in (0..u8::MAX).map(f32::from).zip(WEIGHTS) {
                self.mark([point(piece), point(piece + 1.0)], weight);
            }
        }
    }

    fn mark(&mut self, ends: [Vec2; 2], weight: f32) {
        if self.skids.len() == MOST_SKIDS {
            self.skids.pop_front();
        }
        self.skids.push_back(Skid { ends, weight, age: 0.0 });
    }

    fn outward(&mut self, speed: f32) -> Vec3 {
        horizontal(Vec2::from_angle(self.rng.angle()) * speed * self.rng.range(0.3, 1.0))
    }

    fn shock_ring(&mut self, at: Vec2, radius: f32, color: Color) {
        let ring = Particle::new(Shape::Ring(Vec3::Y), horizontal(at).with_y(0.3), 0.4);
        self.particles.emit(ring.sized(0.2, radius).fading(color));
    }

    fn clouds(&mut self, at: Vec2, count: usize, size: f32, color: Color) {
        for _ in 0..count {
            let puff =
                Particle::new(Shape::Puff, horizontal(at).with_y(0.35), self.rng.range(0.5, 0.9));
            let velocity = self.outward(size * 11.0) + Vec3::Y * 0.7;
            self.particles.emit(puff.moving(velocity, 3.5).sized(size * 0.4, size).fading(color));
        }
    }

    /// Throws up chips of these colours.
    fn scatter(&mut self, at: Vec2, count: usize, speed: f32, colors: &[Color]) {
        for &color in colors.iter().cycle().take(count) {
            let chip = Particle::new(
                Shape::Shard,
                horizontal(at).with_y(0.4),
                self.rng.range(0.2, 0.35) * speed.max(3.0),
            );
            let velocity = self.outward(speed) + Vec3::Y * (2.0 + speed * self.rng.range(0.4, 1.2));
            let chip = chip.moving(velocity, 1.2).pulled(GRAVITY).above(0.05);
            self.particles.emit(chip.sized(0.17, 0.07).colored(color, color));
        }
    }

    pub fn draw(&self, view: &mut View, ahead: f32) {
        for &Skid { ends: [from, to], weight, age } in &self.skids {
            if view.sees(horizontal(from), 0.5) {
                let side = (to - from).perp().normalize_or_zero() * 0.045;
                let color = Color::hex(0x4a3426).alpha(0.36 * weight * (1.0 - age / SKID_SECONDS));
                let corners = [from - side, from + side, to + side, to - side];
                view.sketch(Layer::Decal).face(&corners.map(horizontal), color);
            }
        }
        self.particles.draw(view, ahead);
    }
}
