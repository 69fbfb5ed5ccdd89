//! The blitz: a clock, and a multiplier that is fed by flying close to danger.

use norimono_sim::{DT, Outcome, Ticks, Work, math};

use crate::tuning::Blitz;
use crate::{Asteroids, Event, work};

impl Asteroids {
    /// Ticks until a blitz ends.
    pub fn time_left(&self) -> Option<Ticks> {
        Some(self.tuning.blitz.as_ref()?.duration().saturating_sub(self.tally.ticks))
    }

    pub(crate) fn run_clock(&mut self, events: &mut Vec<Event>) {
        if self.time_left() == Some(0) {
            self.outcome = Some(Outcome::Finished);
        } else if !self.is_streaming() {
            self.begin_next_wave(events);
        }
    }

    pub(crate) fn reward_nerve(&mut self, events: &mut Vec<Event>) {
        let Some(blitz) = self.tuning.blitz.filter(|_| self.is_on()) else { return };
        self.work += (self.ships.len() * self.rocks.len()) as Work * work::TEST;
        for index in 0..self.ships.len() {
            let before = self.multiplier(&self.ships[index]);
            let (closeness, near_misses) = self.graze(index, &blitz, events);
            // With the multiplier m, closeness c and daring d: dm/dt = gain c d − drain m.
            let ship = &mut self.ships[index];
            let pace = math::ramp(0.0, blitz.full_speed, ship.body.velocity.length());
            let daring = math::lerp(blitz.resting_share, 1.0, pace);
            let fed = blitz.gain * closeness * DT + blitz.near_miss_gain * near_misses as f32;
            let nerve = ship.nerve + fed * daring - blitz.drain * (1.0 + ship.nerve) * DT;
            // The top step has room above it, so that it can be held.
            ship.nerve = nerve.clamp(0.0, blitz.max_multiplier as f32 - 0.01);
            ship.closeness = closeness;
            let (seat, multiplier) = (ship.seat, self.multiplier(&self.ships[index]));
            events.extend(
                (multiplier > before).then_some(Event::MultiplierRose { seat, multiplier }),
            );
            self.tally.best_multiplier = self.tally.best_multiplier.max(multiplier);
            self.tally.near_misses += near_misses;
        }
    }

    /// How close the nearest rock is, from 0 to 1, and how many have just missed the ship. Nothing
    /// counts while it is safe behind a shield or protection.
    fn graze(&mut self, index: usize, blitz: &Blitz, events: &mut Vec<Event>) -> (f32, u32) {
        let ship = &self.ships[index];
        let (seat, body, hull) = (ship.seat, ship.body, self.tuning.ship.radius);
        let is_at_risk = ship.is_solid() && !ship.shielded;
        let (mut closeness, mut near_misses) = (0.0, 0);
        for index in 0..self.rocks.len() {
            let rock = &mut self.rocks[index];
            let offset = self.field.between(body.position, rock.body.position);
            let gap = offset.length() - rock.radius - hull;
            let counts = is_at_risk && rock.is_solid();
            if counts {
                closeness = math::max(closeness, math::ramp(blitz.range, 0.0, gap));
            }
            let is_parting = offset.dot(rock.body.velocity - body.velocity) > 0.0;
            if gap < blitz.near_miss && is_parting && rock.missed & 1 << seat == 0 {
                rock.missed |= 1 << seat;
                if counts {
                    near_misses += 1;
                    let middle = body.position + offset.normalize_or_zero() * (hull + gap / 2.0);
                    let position = self.field.wrap(middle);
                    events.push(Event::NearMiss { seat, position });
                    self.pay_for_hit(seat, blitz.near_miss_points, position, events);
                }
            }
        }
        (closeness, near_misses)
    }
}
