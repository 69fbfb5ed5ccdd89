//! What rocks do by themselves: ice shatters, magnets close in, mines wake and comets cross. And
//! the wind, which blows on all of them.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_sim::{DT, Lifetime, Work, math, seconds};

use crate::tuning::Hazards;
use crate::{Asteroids, Event, Lane, Rock, RockKind, Stuff, work};

/// How hard a mine that has been knocked, or a boulder that has cooled, slows, in px/s².
const SETTLING: f32 = 120.0;
/// A comet's lane climbs or falls by up to this share of its way across.
const LANE_SLOPE: f32 = 0.4;

impl Asteroids {
    /// The wind's acceleration, in px/s². It blows one way and back, so nothing gathers speed.
    pub fn wind(&self) -> Vec2 {
        let (Some(stream), Some(hazards)) = (self.stream(), &self.tuning.hazards) else {
            return Vec2::ZERO;
        };
        let turn = self.wave.age as f32 / hazards.wind_period as f32;
        Vec2::X * stream.wind * math::sin(turn * TAU) * f32::from(self.wave.is_in_play())
    }

    pub(crate) fn stir_hazards(&mut self, events: &mut Vec<Event>) {
        let Some(hazards) = self.tuning.hazards else { return };
        self.work += self.rocks.len() as Work * (1 + self.ships.len() as Work) * work::TEST;
        let wind = self.wind();
        for ship in self.ships.iter_mut().filter(|ship| ship.is_flying()) {
            ship.body.push(wind * ship.body.mass);
        }
        // Backward, as a rock that goes moves those after it.
        for index in (0..self.rocks.len()).rev() {
            let mut rock = self.rocks[index];
            rock.grace.tick();
            if !rock.ploughs() {
                rock.body.push(wind * rock.body.mass);
                self.stir_rock(&mut rock, &hazards, events);
            }
            let has_burnt = rock.fuse.tick();
            self.rocks[index] = rock;
            if has_burnt && (rock.swing.is_some() || rock.stuff == Stuff::Mine) {
                self.strike_rock(index, Vec2::ZERO, rock.pushed_by, events);
            } else if has_burnt && rock.stuff != Stuff::Boulder {
                events.push(Event::RockFaded(self.rocks.remove(index)));
            }
        }
        self.send_comet(&hazards, events);
    }

    fn stir_rock(&self, rock: &mut Rock, hazards: &Hazards, events: &mut Vec<Event>) {
        let (position, velocity) = (rock.body.position, rock.body.velocity);
        let ship_within = |reach: f32| {
            self.nearest_ship(position).map(|(way, _)| way).filter(|way| way.length() < reach)
        };
        let (wanted, acceleration) = match (rock.stuff, &self.tuning.duel) {
            (Stuff::Magnet, _) => {
                let Some(way) = ship_within(hazards.magnet_reach) else { return };
                (way.normalize_or_zero() * hazards.magnet_speed, hazards.magnet_pull)
            }
            (Stuff::Mine, _) => {
                if rock.fuse.is_over()
                    && rock.is_solid()
                    && ship_within(hazards.mine_reach).is_some()
                {
                    rock.fuse = Lifetime::new(hazards.mine_fuse);
                    events.push(Event::MineLit { position });
                }
                (Vec2::ZERO, SETTLING)
            }
            (Stuff::Boulder, Some(duel)) if rock.fuse.is_over() => {
                (velocity.clamp_length_max(duel.boulder_speed), SETTLING)
            }
            _ => return,
        };
        rock.body.velocity = velocity.move_towards(wanted, acceleration * DT);
    }

    /// Ice breaks into shards, and a nest into mines. The pieces share the whole's mass and leave
    /// evenly all round, so their momentum is the whole's.
    pub(crate) fn shatter(&mut self, whole: &Rock) {
        let Some(hazards) = self.tuning.hazards.filter(|_| !whole.is_shard()) else { return };
        let is_ice = whole.stuff == Stuff::Ice;
        let (count, first) =
            (if is_ice { hazards.shards } else { hazards.brood }, self.rng.angle());
        for piece in 0..count {
            let way = Vec2::from_angle(first + TAU * f32::from(piece) / f32::from(count));
            let position = whole.body.position + way * whole.radius * 0.6;
            let piece = self.add_rock(
                RockKind::Small,
                position,
                whole.body.velocity + way * hazards.shard_speed,
            );
            (piece.stuff, piece.body.mass) = (Stuff::Mine, whole.body.mass / f32::from(count));
            if is_ice {
                (piece.stuff, piece.radius, piece.fuse) =
                    (Stuff::Ice, hazards.shard_radius, Lifetime::new(hazards.shard_life));
            }
        }
    }

    /// Marks a lane through where one of the ships is now, so that nobody can sit still.
    pub(crate) fn sight_comet(&mut self, events: &mut Vec<Event>) {
        let Some(hazards) = self.tuning.hazards.filter(|_| self.lane.is_none()) else { return };
        let flying = Vec::from_iter(self.ships.iter().filter(|ship| ship.is_flying()));
        let Some(mark) = self.rng.pick(&flying).map(|ship| ship.body.position) else { return };
        let (width, slope) = (self.field.size().x, self.rng.range(-LANE_SLOPE, LANE_SLOPE));
        // From the farther side, which gives the most time to see it come.
        let (edge, across) = if mark.x > width / 2.0 { (0.0, width) } else { (width, -width) };
        let start = vec2(edge, mark.y + (edge - mark.x) * slope);
        let warning = Lifetime::new(hazards.comet_warning);
        self.lane = Some(Lane { start, path: vec2(across, across * slope), warning });
        events.push(Event::CometSighted);
    }

    fn send_comet(&mut self, hazards: &Hazards, events: &mut Vec<Event>) {
        let lane = self.lane.take_if(|lane| lane.warning.tick());
        let Some(Lane { start, path, .. }) = lane.filter(|_| self.wave.is_in_play()) else {
            return;
        };
        let (way, length) = path.normalize_and_length();
        let comet = self.add_rock(RockKind::Medium, start, way * hazards.comet_speed);
        (comet.stuff, comet.fuse) =
            (Stuff::Comet, Lifetime::new(seconds(length / hazards.comet_speed)));
        events.push(Event::RockCame(*comet));
    }
}
