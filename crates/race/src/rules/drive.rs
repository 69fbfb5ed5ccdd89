//! Lets each car answer its controls, in the air that the others leave it.

use glam::Vec2;
use norimono_sim::math::{max, ramp};
use norimono_sim::{Controls, DT};

use crate::{Event, Gear, Race};

/// A slipstream is at full strength this far to either side of a car's wake, and gone at the
/// second figure; in metres.
const WAKE_WIDTH: [f32; 2] = [1.0, 2.5];

impl Race {
    pub(crate) fn find_slipstreams(&mut self) {
        let reach = self.tuning.handling.slipstream_reach;
        for index in 0..self.cars.len() {
            let (car, mut deepest) = (&self.cars[index], 0.0);
            for leader in &self.cars {
                let Vec2 { x: ahead, y: aside } =
                    car.own_axes(leader.body.position - car.body.position);
                // One branch that is seldom taken is quicker than three that often are.
                let is_in_wake = (aside.abs() < WAKE_WIDTH[1]) & (ahead > 0.0) & (ahead < reach);
                if is_in_wake && !leader.ghost && self.share_a_stretch(car, leader, reach) {
                    let in_line = ramp(WAKE_WIDTH[1], WAKE_WIDTH[0], aside.abs());
                    deepest = max(deepest, in_line * (1.0 - ahead / reach));
                }
            }
            self.cars[index].slipstream = deepest;
        }
    }

    pub(crate) fn drive(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for (car, controls) in self.cars.iter_mut().zip(seats).filter(|(car, _)| car.is_driving()) {
            let gear = car.gear;
            car.drive(*controls, &self.tuning.handling, &self.circuit);
            if let (Gear::Forward(from), Gear::Forward(to)) = (gear, car.gear)
                && from != to
            {
                events.push(Event::Shifted { seat: car.seat, up: to > from });
            }
            if car.timing.finish_ms.is_none() {
                let driven = f64::from(car.speed() * DT);
                car.total_distance += driven;
                car.accident_free_distance += driven;
            }
        }
    }
}
