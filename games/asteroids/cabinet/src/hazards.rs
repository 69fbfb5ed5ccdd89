//! Drawing what a hazard is about to do: the reach of a blast, a comet's lane, a magnet's pull and
//! the wind.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use norimono_asteroids::{Blast, BlastKind, Lane, Phase, Rock, Stuff};
use norimono_cabinet::hud::GOLD;
use norimono_render::{Color, Layer};
use norimono_sim::{DT, Rng, math};

use super::actors::{FRONT, Painter};
use super::palette::{self, COMET, DANGER, MAGMA, WHITE_HOT};
use super::sky::darkness;

/// The seconds of flight that the tail of a comet shows, and that of a rock used as a weapon.
const TAILS: [f32; 2] = [0.6, 0.22];
/// A blast's reach starts to show when a ship is this many px outside it.
const REACH_WARNING: f32 = 90.0;
/// In an eclipse, a ship lights rocks fully within the first of these, in px, and not at all beyond
/// the second.
pub(super) const LAMP: [f32; 2] = [190.0, 320.0];

impl Painter<'_> {
    /// The light round a rock that says what it is made of, or whose weapon it is.
    pub fn aura(&mut self, rock: &Rock, owner: Option<u8>) {
        let (frame, radius) = (self.frame, rock.radius);
        let Some(hazards) = frame.game.rules().hazards else { return };
        let ships = frame.game.ships().iter().filter(|ship| ship.is_flying());
        let ways =
            ships.map(|ship| frame.game.field().between(rock.body.position, ship.body.position));
        let to_ship = ways.min_by(|one, other| one.length().total_cmp(&other.length()));
        let distance = to_ship.map_or(f32::MAX, Vec2::length);
        let age = (frame.game.tick() - rock.born) as f32 * DT;
        let behind = -rock.body.velocity.extend(0.0);
        for place in self.places(&rock.body, 300.0) {
            match (owner, rock.stuff) {
                (Some(seat), _) => {
                    let color = palette::player(frame, seat);
                    self.halo(place, radius * 2.2, color.alpha(0.7));
                    self.tail(place, behind * TAILS[1], radius, color);
                }
                (_, Stuff::Comet) => {
                    self.halo(place, radius * 3.0, COMET.alpha(0.8));
                    self.tail(place, behind * TAILS[0].min(age), radius * 1.2, COMET);
                    self.tail(
                        place,
                        behind * (TAILS[0] * 0.5).min(age),
                        radius * 0.7,
                        Color::WHITE,
                    );
                }
                (_, Stuff::Gold) => {
                    self.halo(place, radius * 2.4, GOLD.alpha(0.6));
                    self.arc(
                        place,
                        radius + 14.0,
                        [0.0, TAU * (1.0 - rock.fuse.progress())],
                        20,
                        GOLD,
                    );
                }
                (_, Stuff::Ice) => self.halo(place, radius * 1.6, palette::ICE.alpha(0.3)),
                (_, Stuff::Magma) => {
                    self.halo(place, radius * 2.2, MAGMA.alpha(0.45 + 0.2 * frame.flicker(5.0)))
                }
                (_, Stuff::Mine) if !rock.fuse.is_over() => {
                    self.halo(
                        place,
                        hazards.blast_radius,
                        DANGER.alpha(0.3 + 0.4 * frame.flicker(30.0)),
                    );
                    self.circle(place, hazards.blast_radius * rock.fuse.progress(), 6.0, WHITE_HOT);
                }
                (_, Stuff::Mine) => {
                    self.halo(place, radius * 2.6, DANGER.alpha(0.3 + 0.3 * frame.flicker(4.0)))
                }
                (_, Stuff::Magnet) if distance < hazards.magnet_reach => {
                    self.ripples(place, to_ship.unwrap_or_default().to_angle(), radius);
                }
                _ => {}
            }
            if rock.is_explosive() && owner.is_none() {
                let nearness = math::ramp(REACH_WARNING, 0.0, distance - hazards.blast_radius);
                let color =
                    palette::stuff(rock.stuff).mix(WHITE_HOT, 0.35).alpha(0.42 + 0.55 * nearness);
                self.dashes(place, hazards.blast_radius, color);
            }
        }
    }

    /// What an eclipse washes a rock with, beyond the ships' lamps. Its outline still shows.
    pub fn shade(&self, rock: &Rock) -> Option<Color> {
        let game = self.frame.game;
        let distances = game
            .ships()
            .iter()
            .map(|ship| game.field().distance(ship.body.position, rock.body.position));
        let depth =
            darkness(game) * math::ramp(LAMP[0], LAMP[1], distances.fold(f32::MAX, f32::min));
        (depth > 0.0 && !rock.is_explosive()).then_some(Color::hex(0x1c2040).alpha(depth * 0.92))
    }

    fn tail(&mut self, head: Vec3, tail: Vec3, half_width: f32, color: Color) {
        let (side, clear) =
            (Vec3::Z.cross(tail).normalize_or_zero() * half_width, color.alpha(0.0));
        let corners = [
            (Vec3::ZERO, color),
            (side * 1.2, color.alpha(0.2)),
            (tail, clear),
            (side * -1.2, color.alpha(0.2)),
        ];
        let corners = corners.map(|(offset, color)| ((self.layer)(head + offset, -100.0), color));
        self.view.sketch(Layer::Add).fan(corners);
    }

    /// Part of a circle, in `steps` straight pieces.
    pub fn arc(
        &mut self,
        centre: Vec3,
        radius: f32,
        [from, to]: [f32; 2],
        steps: usize,
        color: Color,
    ) {
        let at = |step: usize| {
            centre
                + (Vec2::from_angle(math::lerp(from, to, step as f32 / steps as f32)) * radius)
                    .extend(0.0)
        };
        (0..steps).for_each(|step| self.beam([at(step), at(step + 1)], [2.5; 2], [color; 2]));
    }

    /// A broken ring, which can't be taken for a shield or a shock.
    pub fn dashes(&mut self, centre: Vec3, radius: f32, color: Color) {
        const DASHES: usize = 18;
        for dash in 0..DASHES {
            let from = dash as f32 * TAU / DASHES as f32 + self.frame.time() * 0.2;
            self.arc(centre, radius, [from, from + 0.5 * TAU / DASHES as f32], 1, color);
        }
    }

    /// Waves that run in to a magnet from the way that it is drawn.
    fn ripples(&mut self, place: Vec3, bearing: f32, radius: f32) {
        for ripple in [0.0, 0.5] {
            let drawn = (self.frame.time() * 1.3 + ripple).fract();
            let color = palette::SHIELD.alpha(3.0 * drawn * (1.0 - drawn));
            self.arc(
                place,
                radius + 38.0 * (1.0 - drawn),
                [bearing - 0.5, bearing + 0.5],
                3,
                color,
            );
        }
    }

    pub fn blast(&mut self, blast: &Blast) {
        let color = match (blast.kind, blast.by) {
            (BlastKind::Friendly, Some(seat)) => palette::player(self.frame, seat),
            (BlastKind::Mine, _) => DANGER,
            _ => MAGMA,
        };
        let radius = blast.radius().max(1.0);
        for place in self.stage.copies(blast.position, radius) {
            let edges = [(radius * 0.3, color.alpha(0.0)), (radius, color.alpha(0.85))];
            self.view.sketch(Layer::Add).ring((self.layer)(place, FRONT), Vec3::Z, edges, 32);
            self.circle(place, radius, 8.0, WHITE_HOT);
        }
    }

    /// A band as wide as the comet, with arrowheads that run along it ever brighter.
    pub fn lane(&mut self, lane: &Lane) {
        const PIECES: usize = 20;
        let half_width = self.frame.game.rules().rocks.radii[1];
        let (piece, way) = (lane.path / PIECES as f32, lane.path.normalize().extend(0.0));
        let (side, urgency) =
            (Vec3::Z.cross(way) * half_width, 0.3 + 0.7 * lane.warning.progress());
        let run = (self.frame.time() * 3.0).fract();
        for index in 0..PIECES {
            for from in self.stage.copies(lane.start + piece * index as f32, piece.length() * 2.0) {
                let to = from + piece.extend(0.0);
                self.beam([from, to], [half_width * 2.0; 2], [COMET.alpha(0.13 * urgency); 2]);
                for side in [side, -side] {
                    let tip = from.lerp(to, run);
                    self.beam([from + side, to + side], [2.0; 2], [COMET.alpha(0.6 * urgency); 2]);
                    self.beam(
                        [tip, tip + side * 0.5 - way * 16.0],
                        [4.0; 2],
                        [COMET.alpha(0.7 * urgency); 2],
                    );
                }
            }
        }
    }

    /// Streaks across the sky: the wind, or the stars in a warp.
    pub fn weather(&mut self) {
        let (game, time) = (self.frame.game, self.frame.time());
        if let (Phase::Warp { since }, Some(voyage)) = (game.wave().phase, &game.rules().voyage) {
            let gone = ((game.tick() - since) as f32 / voyage.warp as f32).min(1.0);
            self.streaks(time * -2600.0, -1600.0 * gone * (1.0 - gone), Color::hex(0xd0e4ff));
        } else if let (Some(stream), Some(hazards)) = (game.stream(), game.rules().hazards)
            && game.wind() != Vec2::ZERO
        {
            // The wind goes as a sine, so the dust that it carries goes as a cosine.
            let turn = (game.wave().age as f32 + self.frame.blend) / hazards.wind_period as f32;
            let length = 130.0 * game.wind().x / stream.wind;
            self.streaks(-1100.0 * (turn * TAU).cos(), length, Color::hex(0xffe8a8).alpha(0.55));
        }
    }

    fn streaks(&mut self, travelled: f32, length: f32, color: Color) {
        let (mut rng, field) = (Rng::new(9, 0), self.frame.game.field());
        for _ in 0..70 {
            let (start, nearness) =
                (vec2(rng.unit(), rng.unit()) * field.size(), rng.range(0.4, 1.0));
            let head = field.wrap(start + Vec2::X * travelled * nearness);
            for head in self.stage.copies(head, length.abs()) {
                let ends = [head, head - Vec3::X * length * nearness];
                self.beam(ends, [3.0 * nearness, 1.0], [color.alpha(nearness), color.alpha(0.0)]);
            }
        }
    }
}
