//! Stands a car on the road where it last drove safely.

use norimono_sim::math::max;
use norimono_sim::{Button, Controls};

use crate::circuit::Side;
use crate::{Car, Event, Race, Reason, Timing};

impl Race {
    pub(crate) fn put_back_on_request(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for (index, controls) in seats.iter().enumerate().take(self.cars.len()) {
            let car = &mut self.cars[index];
            let is_asking = controls.holds(Button::Special);
            let was_asking = std::mem::replace(&mut car.was_asking, is_asking);
            let may_ask = self.tuning.put_back || car.seat >= self.players;
            if is_asking && !was_asking && may_ask && car.is_driving() {
                car.void_lap(Reason::Asked, events);
                self.put_back(index, Reason::Asked, events);
            }
        }
    }

    /// The car comes back at rest, away from the edge, facing along the road, and as a ghost.
    pub(super) fn put_back(&mut self, index: usize, reason: Reason, events: &mut Vec<Event>) {
        let car = &mut self.cars[index];
        let (progress, lateral) = car.safe_place;
        let frame = self.circuit.frame((progress % f64::from(self.circuit.length())) as f32);
        let room = max(frame.edge(Side::of(lateral)).road - self.tuning.crashes.edge_room, 0.0);
        let lateral = lateral.clamp(-room, room);
        let fresh = Car::new(car.seat, car.persona, &self.circuit, progress, lateral);
        *car = Car {
            ghost: true,
            timing: Timing { progress, distance: fresh.location.distance, ..car.timing.clone() },
            position: car.position,
            stunts: car.stunts,
            chain: car.chain,
            crashes: car.crashes,
            total_distance: car.total_distance,
            accident_free_distance: car.accident_free_distance,
            longest_accident_free: car.longest_accident_free,
            was_asking: car.was_asking,
            ..fresh
        };
        events.push(Event::PutBack { seat: car.seat, reason });
    }
}
