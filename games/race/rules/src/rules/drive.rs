//! Lets each car answer its controls, in the air that the others leave it.

use glam::Vec2;
use norimono_sim::math::{max, ramp};
use norimono_sim::{Controls, DT, Lifetime, Work};

use crate::circuit::{Feature, Surface};
use crate::{Car, Event, Gear, Race, work};

/// A slipstream is at full strength this far to either side of a car's wake, and gone at the
/// second figure; in metres.
const WAKE_WIDTH: [f32; 2] = [1.0, 2.5];

impl Race {
    pub(crate) fn find_slipstreams(&mut self) {
        let reach = self.tuning.handling.slipstream_reach;
        for index in 0..self.cars.len() {
            let (car, mut deepest) = (&self.cars[index], 0.0);
            for (leader, _) in self.road_order.ahead(index, reach) {
                self.work += work::PAIR;
                let leader = &self.cars[leader];
                let Vec2 { x: ahead, y: aside } =
                    car.own_axes(leader.body.position - car.body.position);
                if ahead > 0.0 && !leader.ghost {
                    let in_line = ramp(WAKE_WIDTH[1], WAKE_WIDTH[0], aside.abs());
                    deepest = max(deepest, in_line * (1.0 - ahead / reach));
                }
            }
            self.cars[index].slipstream = deepest;
        }
    }

    /// A stage is a chain of sums that wait for each other. With a loop for each, the processor
    /// works on several cars at once.
    pub(crate) fn drive(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.work += self.cars.len() as Work * work::CAR;
        let handling = &self.tuning.handling;
        for (car, controls) in self.cars.iter_mut().zip(seats).filter(|(car, _)| car.is_driving()) {
            let gear = car.gear;
            car.take_controls(*controls, handling);
            if let (Gear::Forward(from), Gear::Forward(to)) = (gear, car.gear)
                && from != to
            {
                events.push(Event::Shifted { seat: car.seat, up: to > from });
            }
        }
        driving(&mut self.cars).for_each(|car| car.feel_forces(handling));
        driving(&mut self.cars).for_each(Car::advance);
    }

    /// Finds each car on the road after it has moved: what it is on, and how far above it.
    pub(crate) fn meet_the_road(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.cars.len() {
            let (car, handling) = (&mut self.cars[index], &self.tuning.handling);
            if !car.is_driving() {
                continue;
            }
            let before = car.vertical();
            self.work += car.relocate(&self.circuit);
            car.feel_surfaces(handling, &self.circuit);
            let feature = self.circuit.roadway(car.location.station).feature;
            if let (Feature::Boost, Some(terrain)) = (feature, &handling.terrain)
                && !car.is_airborne()
                && car.location.surface == Surface::Road
                && car.brake == 0.0
            {
                events.extend(car.boost.is_over().then_some(Event::Boosted { seat: car.seat }));
                car.boost = Lifetime::new(terrain.boost_ticks);
            }
            if car.timing.finish_ms.is_none() {
                let driven = f64::from(car.speed() * DT);
                car.stunts.air += u32::from(car.is_airborne());
                car.stunts.drift += u32::from(car.is_sliding());
                car.total_distance += driven;
                car.accident_free_distance += driven;
                if car.accident_free_distance > car.longest_accident_free && self.verdict.is_none()
                {
                    car.longest_accident_free = car.accident_free_distance;
                }
            }
            self.jump(index, before, feature == Feature::Gap, events);
        }
    }
}

fn driving(cars: &mut [Car]) -> impl Iterator<Item = &mut Car> {
    cars.iter_mut().filter(|car| car.is_driving())
}
