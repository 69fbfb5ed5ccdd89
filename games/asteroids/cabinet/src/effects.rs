//! Shards, sparks, shock rings and the camera's shake.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use norimono_asteroids::{Asteroids, Event, Rock};
use norimono_cabinet::{Frame, Shake};
use norimono_render::{Color, Particle, Particles, Shape, View};
use norimono_sim::{DT, Rng};

use super::models::{Models, TAIL, any_way};
use super::palette::{self, WHITE_HOT};
use super::rubble::{Chunk, Rubble};
use super::stage::Stage;

/// Light shows in front of the rocks, and dust behind them, where it hides no danger.
const LIGHT_DEPTH: f32 = 160.0;
const DUST_DEPTH: f32 = -110.0;
/// What starts this near an edge, in px, starts on the other side of it too.
const SPILL: f32 = 130.0;
/// The shake from the end of a saucer, or of a ship that is not a viewer's own.
const BLAST_SHAKE: f32 = 0.55;

pub(super) struct Effects {
    particles: Particles,
    rubble: Rubble,
    pub shake: Shake,
    rng: Rng,
}

/// A place where effects start, and the motion that they inherit.
struct Source<'a> {
    effects: &'a mut Effects,
    stage: Stage,
    position: Vec2,
    velocity: Vec3,
}

impl Effects {
    pub fn new() -> Self {
        let (particles, rubble, shake) = Default::default();
        Self { particles, rubble, shake, rng: Rng::new(3, 0) }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.rubble.clear();
        self.shake = Shake::default();
    }

    pub fn draw(&self, view: &mut View, models: &Models, ahead: f32) {
        self.rubble.draw(view, &models.chunk, ahead);
        self.particles.draw_moved(view, ahead, super::stage::layered(view.camera()));
    }

    pub fn advance(&mut self, game: &Asteroids) {
        self.particles.advance(DT);
        self.rubble.advance();
        self.shake.settle();
        for ship in game.ships().iter().filter(|ship| ship.throttle > 0.0) {
            let exhaust = ship.body.velocity - ship.forward() * 260.0;
            let mut nozzle =
                self.at(game, ship.body.position + ship.forward() * TAIL * 1.6, exhaust);
            nozzle.sparks(1, 70.0, palette::FLAME);
        }
    }

    pub fn answer(&mut self, frame: &Frame<Asteroids>, event: &Event) {
        let game = frame.game;
        let is_viewed = |seat: u8| frame.viewer_of(seat.into()).is_some();
        let still = Vec2::ZERO;
        match *event {
            Event::Fired { seat, position } => {
                let color = seat.map_or(palette::DANGER, |seat| palette::player(frame, seat));
                self.at(game, position, still).flash(26.0, 0.1, color);
            }
            Event::RockBroke(rock) => self.shatter(game, &rock),
            Event::SteelRang { position } => self.at(game, position, still).glance(WHITE_HOT),
            Event::RocksBounced { position, speed } if speed > 40.0 => {
                self.at(game, position, still).shards(
                    3,
                    3.0,
                    speed.min(200.0) * 0.6,
                    palette::STONE,
                );
            }
            Event::ShieldStruck { seat, position } => {
                self.at(game, position, still).glance(palette::SHIELD);
                if is_viewed(seat) {
                    self.shake.hit(0.35);
                }
            }
            Event::Jumped { seat, position } | Event::ShipAppeared { seat, position } => {
                self.at(game, position, still).warp(60.0, palette::player(frame, seat));
            }
            Event::ShipLost { seat, position, velocity, .. } => {
                self.at(game, position, velocity * 0.4).explode(1.4, palette::player(frame, seat));
                self.shake.hit(if is_viewed(seat) { 1.0 } else { BLAST_SHAKE });
            }
            Event::SaucerCame(saucer) => {
                self.at(game, saucer.body.position, still).warp(70.0, palette::saucer(saucer.kind));
            }
            Event::SaucerDestroyed(saucer) => {
                let mut wreck = self.at(game, saucer.body.position, saucer.body.velocity * 0.5);
                wreck.explode(0.9, palette::saucer(saucer.kind));
                self.shake.hit(BLAST_SHAKE);
            }
            Event::PickedUp { power, position, .. } => {
                self.at(game, position, still).warp(55.0, palette::power(power));
            }
            Event::WaveBegan => {
                for rock in game.rocks().iter().filter(|rock| rock.born == game.tick()) {
                    let mut entrance = self.at(game, rock.body.position, rock.body.velocity);
                    entrance.ring(rock.radius * 1.9, 0.7, palette::SHIELD);
                }
            }
            _ => {}
        }
    }

    fn shatter(&mut self, game: &Asteroids, rock: &Rock) {
        let size = rock.radius;
        let mut blast = self.at(game, rock.body.position, rock.body.velocity * 0.6);
        blast.flash(size * 1.6 + 30.0, 0.28, palette::FLAME);
        blast.flash(size * 0.8 + 12.0, 0.12, WHITE_HOT);
        blast.shock(size * 2.2 + 36.0, 0.4, Color::hex(0xffc070));
        blast.fireball(3 + size as usize / 12, size * 0.7 + 10.0);
        blast.chunks(4 + size as usize / 7, size);
        blast.sparks(8 + size as usize / 5, 480.0 + size * 6.0, palette::FLAME);
        self.shake.hit(size / 170.0);
    }

    fn at(&mut self, game: &Asteroids, position: Vec2, velocity: Vec2) -> Source<'_> {
        let stage = Stage::with_margin(game.field(), SPILL);
        Source { effects: self, stage, position, velocity: velocity.extend(0.0) }
    }
}

impl Source<'_> {
    fn emit(&mut self, shape: Shape, life: f32, finish: impl Fn(Particle) -> Particle) {
        let depth =
            if matches!(shape, Shape::Puff | Shape::Shard) { DUST_DEPTH } else { LIGHT_DEPTH };
        for place in self.stage.copies(self.position, 0.0) {
            self.effects.particles.emit(finish(Particle::new(shape, place.with_z(depth), life)));
        }
    }

    /// A random velocity of at most `speed`, on top of the source's own; and a share from ½ to 1.
    fn scatter(&mut self, speed: f32) -> (Vec3, f32) {
        let rng = &mut self.effects.rng;
        (
            self.velocity + any_way(rng).with_z(0.0) * speed * rng.range(0.4, 1.0),
            rng.range(0.5, 1.0),
        )
    }

    fn flash(&mut self, radius: f32, life: f32, color: Color) {
        self.emit(Shape::Glow, life, |glow| glow.sized(radius * 0.7, radius).fading(color));
    }

    fn ring(&mut self, radius: f32, life: f32, color: Color) {
        self.ring_facing(Vec3::Z, radius, life, color.alpha(0.6));
    }

    /// A blast's ring is seen at a slant, which tells it from a shield's bubble.
    fn shock(&mut self, radius: f32, life: f32, color: Color) {
        let facing = Vec2::from_angle(self.effects.rng.angle()).extend(0.45);
        self.ring_facing(facing, radius, life, color);
    }

    fn ring_facing(&mut self, facing: Vec3, radius: f32, life: f32, color: Color) {
        let velocity = self.velocity;
        self.emit(Shape::Ring(facing), life, |ring| {
            ring.moving(velocity, 2.0).sized(radius * 0.2, radius).fading(color)
        });
    }

    /// The pieces of a rock of this `radius`, flying out from all over it.
    fn chunks(&mut self, count: usize, radius: f32) {
        for piece in 0..count {
            let rng = &mut self.effects.rng;
            let turn = (piece as f32 + rng.unit()) / count as f32;
            let out = Vec2::from_angle(turn * TAU).extend(0.0) * rng.range(0.35, 1.0);
            let velocity = self.velocity + out * (190.0 + radius * 3.0);
            let (spin, life) = (any_way(rng) * 8.0, rng.range(0.55, 1.0));
            let size = (4.0 + radius * 0.15) * rng.range(0.55, 1.0);
            for place in self.stage.copies(self.position, 0.0) {
                let position = place.with_z(DUST_DEPTH + 20.0) + out * radius * 0.7;
                self.effects.rubble.add(Chunk { position, velocity, spin, radius: size, life });
            }
        }
    }

    fn sparks(&mut self, count: usize, speed: f32, color: Color) {
        for _ in 0..count {
            let (velocity, share) = self.scatter(speed);
            self.emit(Shape::Spark, 0.6 * share, |spark| {
                let hot = color.mix(WHITE_HOT, 0.6);
                spark.moving(velocity, 2.6).sized(4.4 * share, 2.0).colored(hot, color.alpha(0.5))
            });
        }
    }

    fn shards(&mut self, count: usize, size: f32, speed: f32, color: Color) {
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

    fn fireball(&mut self, count: usize, size: f32) {
        for _ in 0..count {
            let (velocity, share) = self.scatter(size * 5.5);
            self.emit(Shape::Puff, 0.55 * share, |puff| {
                puff.moving(velocity, 4.5)
                    .sized(size * 0.35, size * 0.8 * share)
                    .colored(Color::hex(0xffc850), Color::hex(0xc02860).alpha(0.0))
            });
        }
    }

    /// A blow that did no harm.
    fn glance(&mut self, color: Color) {
        self.flash(34.0, 0.16, color);
        self.sparks(8, 320.0, color);
    }

    /// Something appearing or vanishing.
    fn warp(&mut self, radius: f32, color: Color) {
        self.flash(radius, 0.3, color);
        self.ring(radius * 1.3, 0.45, color);
        self.sparks(14, radius * 5.0, color);
    }

    /// The end of a ship or a saucer.
    fn explode(&mut self, size: f32, livery: Color) {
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
