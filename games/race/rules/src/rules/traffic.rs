//! Spreads traffic over the road, and thickens it ahead of the player.

use norimono_sim::math::min;

use super::start::GRID_STEP;
use crate::circuit::Side;
use crate::{Car, Condition, Event, Persona, Race};

/// How far the outer lanes are from the centre line, as a share of the road's half.
pub(crate) const TRAFFIC_LANE: f32 = 0.55;

/// The clear road ahead of the players at the start, in metres.
const HEAD_START: f32 = 40.0;
/// The speed at which traffic joins, which any corner allows; in m/s.
const JOINING_SPEED: f32 = 9.0;

impl Race {
    pub(super) fn starting_traffic(&mut self, seat: u8, persona: Persona, spread: f32) -> Car {
        let (rival, rivals) = (seat - self.players, self.tuning.cars - self.players);
        let present = self.tuning.thickening.map_or(rivals, |traffic| traffic.at_first.min(rivals));
        // The clear road behind the line holds the grid's front row, and grows for a longer grid.
        let further_rows = GRID_STEP * f32::from(self.players.saturating_sub(2));
        let open_road = self.circuit.length() - 2.0 * HEAD_START - further_rows;
        let room = min(spread, open_road) / f32::from(present.max(1));
        let distance = HEAD_START + room * (f32::from(rival) + self.rng.range(0.0, 0.4));
        let mut car = self.traffic_car(seat, persona, distance, u32::from(rival % 3));
        if rival >= present {
            (car.condition, car.ghost) = (Condition::Away, true);
        }
        car
    }

    /// A rival in one of three lanes. It is on its way to the line, where its own laps begin.
    fn traffic_car(&self, seat: u8, persona: Persona, distance: f32, lane: u32) -> Car {
        let across = lane as f32 - 1.0;
        let road = self.circuit.frame(distance).edge(Side::of(across)).road;
        let progress = f64::from(self.circuit.wrap(distance) - self.circuit.length());
        let mut car =
            Car::new(seat, persona, &self.circuit, progress, across * TRAFFIC_LANE * road);
        car.body.velocity = car.forward * JOINING_SPEED;
        car.follow_the_slope();
        car
    }

    pub(crate) fn thicken_traffic(&mut self, events: &mut Vec<Event>) {
        let Some(traffic) = self.tuning.thickening else { return };
        let due = (self.clock() / traffic.every) as usize + usize::from(traffic.at_first);
        // Only a mode for one player thickens its traffic.
        let (player, pace) = (self.cars[0].location.distance, self.cars[0].speed_along_road());
        // On a short circuit, far ahead must not come round to being behind.
        let ahead = min(traffic.ahead, self.circuit.length() / 4.0);
        for index in (self.players()..self.cars.len()).take(due) {
            let car = &self.cars[index];
            let is_left_behind = car.is_driving()
                && self.circuit.gap(car.location.distance, player) > traffic.behind
                && car.speed() < pace;
            if is_left_behind || car.condition == Condition::Away {
                let (seat, persona, crashes) = (car.seat, car.persona, car.crashes);
                let (distance, lane) =
                    (player + ahead * self.rng.range(1.0, 2.0), self.rng.below(3));
                let joined = self.traffic_car(seat, persona, distance, lane);
                self.cars[index] = Car { ghost: true, crashes, ..joined };
                events.push(Event::Joined { seat });
            }
        }
    }
}
