//! The flashes, rings, sparks and shards that every effect is made of.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use norimono_render::{Color, Particle, Particles, Shape};
use norimono_sim::Rng;

use super::models::any_way;
use super::palette::{self, WHITE_HOT};
use super::rubble::{Chunk, Rubble};
use super::stage::Stage;

/// Light shows in front of the rocks, and dust behind them, where it hides no danger.
const LIGHT_DEPTH: f32 = 160.0;
const DUST_DEPTH: f32 = -110.0;

/// A place where effects start, and the motion that they inherit.
pub(super) struct Source<'a> {
    pub particles: &'a mut Particles,
    pub rubble: &'a mut Rubble,
    pub rng: &'a mut Rng,
    pub stage: Stage,
    pub position: Vec2,
    pub velocity: Vec3,
}

impl Source<'_> {
    fn emit(&mut self, shape: Shape, life: f32, finish: impl Fn(Particle) -> Particle) {
        let depth =
            if matches!(shape, Shape::Puff | Shape::Shard) { DUST_DEPTH } else { LIGHT_DEPTH };
        for place in self.stage.copies(self.position, 0.0) {
            self.particles.emit(finish(Particle::new(shape, place.with_z(depth), life)));
        }
    }

    /// A random velocity of at most `speed`, on top of the source's own; and a share from ½ to 1.
    fn scatter(&mut self, speed: f32) -> (Vec3, f32) {
        let rng = &mut *self.rng;
        (
            self.velocity + any_way(rng).with_z(0.0) * speed * rng.range(0.4, 1.0),
            rng.range(0.5, 1.0),
        )
    }

    pub fn flash(&mut self, radius: f32, life: f32, color: Color) {
        self.emit(Shape::Glow, life, |glow| glow.sized(radius * 0.7, radius).fading(color));
    }

    pub fn ring(&mut self, radius: f32, life: f32, color: Color) {
        self.ring_facing(Vec3::Z, radius, life, color.alpha(0.6));
    }

    /// A blast's ring is seen at a slant, which tells it from a shield's bubble.
    pub fn shock(&mut self, radius: f32, life: f32, color: Color) {
        let facing = Vec2::from_angle(self.rng.angle()).extend(0.45);
        self.ring_facing(facing, radius, life, color);
    }

    fn ring_facing(&mut self, facing: Vec3, radius: f32, life: f32, color: Color) {
        let velocity = self.velocity;
        self.emit(Shape::Ring(facing), life, |ring| {
            ring.moving(velocity, 2.0).sized(radius * 0.2, radius).fading(color)
        });
    }

    /// The pieces of a rock of this `radius`, flying out from all over it.
    pub fn chunks(&mut self, count: usize, radius: f32) {
        for piece in 0..count {
            let rng = &mut *self.rng;
            let turn = (piece as f32 + rng.unit()) / count as f32;
            let out = Vec2::from_angle(turn * TAU).extend(0.0) * rng.range(0.35, 1.0);
            let velocity = self.velocity + out * (190.0 + radius * 3.0);
            let (spin, life) = (any_way(rng) * 8.0, rng.range(0.55, 1.0));
            let size = (4.0 + radius * 0.15) * rng.range(0.55, 1.0);
            for place in self.stage.copies(self.position, 0.0) {
                let position = place.with_z(DUST_DEPTH + 20.0) + out * radius * 0.7;
                self.rubble.add(Chunk { position, velocity, spin, radius: size, life });
            }
        }
    }

    pub fn sparks(&mut self, count: usize, speed: f32, color: Color) {
        for _ in 0..count {
            let (velocity, share) = self.scatter(speed);
            self.emit(Shape::Spark, 0.6 * share, |spark| {
                let hot = color.mix(WHITE_HOT, 0.6);
                spark.moving(velocity, 2.6).sized(4.4 * share, 2.0).colored(hot, color.alpha(0.5))
            });
        }
    }

    pub fn shards(&mut self, count: usize, size: f32, speed: f32, color: Color) {
        for _ in 0..count {
            let (velocity, share) = self.scatter(speed);
            self.emit(Shape::Shard, 1.5 * share, |shard| {
                shard
                    .moving(velocity, 1.1)
                    .sized(size * share * 1.5, 0.8)
                    .colored(color, color.scaled(0.6))
            });
        }
    }

    pub fn fireball(&mut self, count: usize, size: f32) {
        for _ in 0..count {
            let (velocity, share) = self.scatter(size * 5.5);
            self.emit(Shape::Puff, 0.55 * share, |puff| {
                puff.moving(velocity, 4.5)
                    .sized(size * 0.35, size * 0.8 * share)
                    .colored(Color::hex(0xffc850), Color::hex(0xc02860).alpha(0.0))
            });
        }
    }

    /// The end of a piece of ice of this `radius`: a cold flash, and no fire.
    pub fn splinter(&mut self, radius: f32) {
        self.flash(radius * 1.6 + 20.0, 0.25, palette::ICE);
        self.shock(radius * 2.4 + 20.0, 0.4, palette::ICE);
        self.shards(3 + radius as usize / 4, 4.0, 120.0 + radius * 4.0, Color::WHITE);
        self.sparks(4 + radius as usize / 4, 420.0, palette::SHIELD);
    }

    /// A blow that did no harm.
    pub fn glance(&mut self, color: Color) {
        self.flash(34.0, 0.16, color);
        self.sparks(8, 320.0, color);
    }

    /// Something appearing or vanishing.
    pub fn warp(&mut self, radius: f32, color: Color) {
        self.flash(radius, 0.3, color);
        self.ring(radius * 1.3, 0.45, color);
        self.sparks(14, radius * 5.0, color);
    }

    /// The end of a ship or a saucer.
    pub fn explode(&mut self, size: f32, livery: Color) {
        self.flash(110.0 * size, 0.55, palette::FLAME);
        self.flash(60.0 * size, 0.3, WHITE_HOT);
        self.shock(170.0 * size, 0.75, livery);
        self.shock(110.0 * size, 0.6, palette::FLAME);
        self.fireball(8, 46.0 * size);
        self.shards(12, 9.0 * size, 200.0 * size, Color::WHITE);
        self.shards(8, 8.0 * size, 240.0 * size, livery);
        self.sparks(26, 520.0 * size, palette::FLAME);
        self.sparks(16, 380.0 * size, livery);
    }
}
