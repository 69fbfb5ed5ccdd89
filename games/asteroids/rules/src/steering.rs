//! How ships answer the stick.

use glam::Vec2;
use norimono_sim::{Controls, DT, math};

use crate::tuning::Flight;
use crate::{Asteroids, Power, Ship};

impl Ship {
    /// A turn builds up, so that a tap aims finely, but stops at once, so that it never overshoots.
    fn turn(&mut self, stick: f32, flight: &Flight) {
        let gain = flight.turn_rate / flight.turn_ramp as f32;
        self.spin = math::spool(self.spin, -stick * flight.turn_rate, gain);
        self.heading = math::wrap_angle(self.heading + self.spin * DT);
    }

    /// With thrust F (tonne px/s²) along the nose, mass m (tonnes) and linear drag k (1/s),
    ///
    /// ```text
    /// m dv/dt = F − k m v
    /// ```
    ///
    /// so a coasting ship slows as e^(−kt), and one under thrust tends to F / (k m), or to its cap.
    fn thrust(&mut self, stick: f32, flight: &Flight) {
        self.throttle = stick;
        if stick != 0.0 {
            let force = if stick > 0.0 { flight.thrust } else { flight.reverse_thrust };
            self.body.push(self.forward() * stick * force);
        } else if flight.always_brakes || self.has(Power::Brakes) {
            self.body.velocity = self.body.velocity.move_towards(Vec2::ZERO, flight.braking * DT);
        }
        self.body.push(self.body.momentum() * -flight.drag);
    }
}

impl Asteroids {
    pub(crate) fn steer_ships(&mut self, seats: &[Controls]) {
        for ship in self.ships.iter_mut().filter(|ship| ship.is_flying()) {
            let stick = ship.controls(seats).movement();
            ship.turn(stick.x, &self.tuning.ship);
            ship.thrust(stick.y, &self.tuning.ship);
        }
    }
}
