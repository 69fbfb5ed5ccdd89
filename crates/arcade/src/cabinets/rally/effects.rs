//! Dust, skid marks, confetti and the debris of a crash.

use std::collections::VecDeque;

use glam::{Vec2, Vec3, vec2};
use norimono_rally::{Event, Hazard, Rally};
use norimono_render::{Color, Layer, Particle, Particles, Shape, View};
use norimono_sim::{DT, Rng};

use super::cars::{AXLE, BLUES, RED, TRACK};
use super::course::livery;
use super::on_road;
use super::traffic::{Pose, Traffic};
use crate::cabinet::hud::{GOLD, GOOD};

/// A car that turns faster than this, in radians a second, leaves rubber and throws up dust.
const SKID_RATE: f32 = 2.5;
const SKID_SECONDS: f32 = 2.5;
const MOST_SKIDS: usize = 400;
const DUST: Color = Color::hex(0xfff3dc);
const SOOT: Color = Color::hex(0x4a4552);
const GRAVITY: Vec3 = Vec3::new(0.0, -11.0, 0.0);

struct Skid {
    ends: [Vec2; 2],
    age: f32,
}

pub(super) struct Effects {
    particles: Particles,
    skids: VecDeque<Skid>,
    rng: Rng,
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

    pub fn react(&mut self, game: &Rally, events: &[Event], traffic: &Traffic) {
        self.particles.advance(DT);
        self.skids.retain_mut(|skid| {
            skid.age += DT;
            skid.age < SKID_SECONDS
        });
        for (pose, player) in traffic.players.iter().zip(game.players()) {
            self.trail(pose, if player.is_dry() { SOOT } else { DUST });
        }
        for pose in &traffic.reds {
            self.trail(pose, DUST);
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
                        &[BLUES[usize::from(seat)], SOOT, GOLD, Color::WHITE],
                    );
                }
                Event::Rescued(seat) => {
                    self.shock_ring(game.players()[usize::from(seat)].car.position(), 2.0, GOOD)
                }
                Event::Cleared { .. } => {
                    for pose in &traffic.players {
                        self.scatter(
                            pose.place,
                            90,
                            6.0,
                            &[GOLD, GOOD, BLUES[1], Color::WHITE, Color::hex(0xff7ac0)],
                        );
                    }
                }
                _ => {}
            }
        }
        // Nothing else would explain where the smoke went.
        for puff in game.smoke().iter().filter(|puff| puff.life.left() == 8) {
            self.clouds(puff.cell.centre(), 3, 0.2, Color::WHITE);
        }
    }

    /// What a car leaves behind it in this tick.
    fn trail(&mut self, pose: &Pose, dust: Color) {
        if pose.wrecked_for.is_some() {
            if self.rng.chance(0.15) {
                let wisp = Particle::new(Shape::Puff, on_road(pose.place).with_y(0.4), 1.3);
                let rising = Vec3::new(self.rng.range(0.1, 0.5), 1.1, 0.0);
                self.particles
                    .emit(wisp.moving(rising, 0.0).sized(0.08, 0.3).fading(SOOT.alpha(0.8)));
            }
            return;
        }
        let is_skidding = pose.yaw_rate.abs() > SKID_RATE;
        for wheel in [-1.0, 1.0].map(|side| vec2(side * (TRACK - 0.07), AXLE)) {
            let ends = [pose.before, (pose.place, pose.yaw)]
                .map(|(place, yaw)| place + Vec2::from_angle(yaw).rotate(wheel));
            if is_skidding {
                if self.skids.len() == MOST_SKIDS {
                    self.skids.pop_front();
                }
                self.skids.push_back(Skid { ends, age: 0.0 });
            }
            if self.rng.chance(if is_skidding {
                0.45
            } else if pose.is_moving() {
                0.16
            } else {
                0.0
            }) {
                let puff = Particle::new(Shape::Puff, on_road(ends[0]).with_y(0.12), 0.42);
                let size = if is_skidding { 0.2 } else { 0.13 };
                self.particles.emit(
                    puff.moving(Vec3::Y * 0.4, 1.0).sized(0.04, size).fading(dust.alpha(0.85)),
                );
            }
        }
    }

    fn outward(&mut self, speed: f32) -> Vec3 {
        on_road(Vec2::from_angle(self.rng.angle()) * speed * self.rng.range(0.3, 1.0))
    }

    fn shock_ring(&mut self, at: Vec2, radius: f32, color: Color) {
        let ring = Particle::new(Shape::Ring(Vec3::Y), on_road(at).with_y(0.3), 0.4);
        self.particles.emit(ring.sized(0.2, radius).fading(color));
    }

    fn clouds(&mut self, at: Vec2, count: usize, size: f32, color: Color) {
        for _ in 0..count {
            let puff =
                Particle::new(Shape::Puff, on_road(at).with_y(0.35), self.rng.range(0.5, 0.9));
            let velocity = self.outward(size * 11.0) + Vec3::Y * 0.7;
            self.particles.emit(puff.moving(velocity, 3.5).sized(size * 0.4, size).fading(color));
        }
    }

    /// Throws up chips of these colours.
    fn scatter(&mut self, at: Vec2, count: usize, speed: f32, colors: &[Color]) {
        for &color in colors.iter().cycle().take(count) {
            let chip = Particle::new(
                Shape::Shard,
                on_road(at).with_y(0.4),
                self.rng.range(0.2, 0.35) * speed.max(3.0),
            );
            let velocity = self.outward(speed) + Vec3::Y * (2.0 + speed * self.rng.range(0.4, 1.2));
            let chip = chip.moving(velocity, 1.2).pulled(GRAVITY).above(0.05);
            self.particles.emit(chip.sized(0.17, 0.07).colored(color, color));
        }
    }

    pub fn draw(&self, view: &mut View, ahead: f32) {
        for &Skid { ends: [from, to], age } in &self.skids {
            if view.sees(on_road(from), 0.5) {
                let side = (to - from).perp().normalize_or_zero() * 0.04;
                let color = Color::hex(0x4a3426).alpha(0.4 * (1.0 - age / SKID_SECONDS));
                let corners = [from - side, from + side, to + side, to - side];
                view.sketch(Layer::Decal).face(&corners.map(on_road), color);
            }
        }
        self.particles.draw(view, ahead);
    }
}
