//! Shards, sparks, shock rings and the camera's shake.

use glam::Vec2;
use norimono_asteroids::{Asteroids, BlastKind, BossKind, Event, Rock, Stuff};
use norimono_cabinet::hud::GOLD;
use norimono_cabinet::{Frame, Shake};
use norimono_render::{Color, Particles, View};
use norimono_sim::{DT, Rng};

use super::models::{Models, TAIL};
use super::palette::{self, WHITE_HOT};
use super::rubble::Rubble;
use super::source::Source;
use super::stage::Stage;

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
        for comet in game.rocks().iter().filter(|rock| rock.stuff == Stuff::Comet) {
            self.at(game, comet.body.position, comet.body.velocity * 0.3).sparks(
                1,
                160.0,
                palette::COMET,
            );
        }
        for ship in game.ships().iter().filter(|ship| ship.closeness > 0.5) {
            self.at(game, ship.body.position, ship.body.velocity * 0.5).sparks(1, 240.0, GOLD);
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
            _ => self.answer_hazard(frame, event),
        }
    }

    /// What only the voyage, the blitz and the duel have.
    fn answer_hazard(&mut self, frame: &Frame<Asteroids>, event: &Event) {
        let (game, still) = (frame.game, Vec2::ZERO);
        match *event {
            Event::RockCame(rock) => {
                self.at(game, rock.body.position, rock.body.velocity).ring(
                    rock.radius * 1.9,
                    0.7,
                    palette::stuff(rock.stuff),
                );
            }
            Event::RockFaded(rock) => self.at(game, rock.body.position, still).flash(
                rock.radius * 2.0,
                0.25,
                palette::stuff(rock.stuff),
            ),
            Event::Exploded(blast) if blast.kind != BlastKind::Friendly => {
                let mut fire = self.at(game, blast.position, still);
                fire.flash(blast.reach * 1.2, 0.5, palette::MAGMA);
                fire.fireball(7, blast.reach * 0.5);
                self.shake.hit(0.45);
            }
            Event::Swallowed { position } => self.at(game, position, still).glance(palette::FLAME),
            Event::BossHurt { position, damage: 1 } => self.at(game, position, still).glance(GOLD),
            Event::BossHurt { position, .. } => {
                self.at(game, position, still).explode(0.6, GOLD);
                self.shake.hit(BLAST_SHAKE);
            }
            Event::PartBroke(BossKind::Glacier, part) => {
                self.at(game, part.body.position, still).splinter(part.radius)
            }
            Event::PartBroke(kind, part) => {
                self.at(game, part.body.position, still).explode(0.6, palette::boss(kind));
                self.shake.hit(0.4);
            }
            Event::BossRaged | Event::BossCame(_) => {
                if let Some(boss) = game.boss() {
                    self.at(game, boss.core().body.position, still)
                        .warp(190.0, palette::boss(boss.kind));
                }
                self.shake.hit(BLAST_SHAKE);
            }
            Event::BossDestroyed(kind, core) => {
                let mut wreck = self.at(game, core.body.position, still);
                wreck.explode(2.2, palette::boss(kind));
                wreck.chunks(24, core.radius * 1.5);
                wreck.ring(520.0, 1.1, WHITE_HOT);
                self.shake.hit(1.0);
            }
            Event::Hooked { seat, position }
            | Event::Thrown { seat, position }
            | Event::Pushed { seat, position } => {
                self.at(game, position, still).warp(44.0, palette::player(frame, seat));
            }
            Event::ArmourBroke { position, .. } => {
                let mut plates = self.at(game, position, still);
                plates.warp(80.0, WHITE_HOT);
                plates.shards(14, 9.0, 260.0, palette::STEEL);
                self.shake.hit(0.7);
            }
            Event::NearMiss { position, .. } => self.at(game, position, still).warp(36.0, GOLD),
            _ => {}
        }
    }

    fn shatter(&mut self, game: &Asteroids, rock: &Rock) {
        let size = rock.radius;
        if matches!(rock.stuff, Stuff::Ice | Stuff::Comet) {
            self.shake.hit(size / 220.0);
            return self.at(game, rock.body.position, rock.body.velocity * 0.4).splinter(size);
        }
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
        let Self { particles, rubble, rng, .. } = self;
        Source { particles, rubble, rng, stage, position, velocity: velocity.extend(0.0) }
    }
}
