//! The players' ships, and how they answer the stick.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use norimono_sim::{Body, Controls, DT, Lifetime, Ticks, math};

use crate::game::pressed;
use crate::tuning::Flight;
use crate::{Asteroids, Field, Power, Tuning};

/// The distance between two players' starting places, in px.
const BERTH_SPACING: f32 = 90.0;

/// A player's ship, and what that player has earned.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ship {
    /// The seat that flies it.
    pub seat: u8,
    /// Where it is and how it moves. While it is away, this is where it will appear.
    pub body: Body<Vec2>,
    /// The way that it points, in radians.
    pub heading: f32,
    /// How fast it is turning, in rad/s.
    pub spin: f32,
    /// Its engine, from -1 (full reverse) to 1 (full ahead).
    pub throttle: f32,
    /// Whether it is on the field.
    pub condition: Condition,
    /// While this lasts, nothing touches it.
    pub protection: Lifetime,
    /// Whether its shield is up.
    pub shielded: bool,
    /// Ticks for which the shield can still be held up.
    pub charge: Ticks,
    /// Ships left, this one included. `None` is no limit.
    pub lives: Option<u8>,
    /// This player's part of the score.
    pub points: i64,
    /// Hits in the present chain.
    pub chain: u32,
    /// The time left to continue the chain.
    pub chain_window: Lifetime,
    pub(crate) powers: [Lifetime; Power::ALL.len()],
    pub(crate) reload: Lifetime,
    /// Whether the shield's button was down a tick ago. Only a fresh press jumps.
    pub(crate) held_special: bool,
    pub(crate) berth: Vec2,
}

/// Whether a ship is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// It is.
    Flying,
    /// It is in hyperspace.
    Jumping {
        /// The tick on which it comes out.
        until: Ticks,
    },
    /// It was destroyed, and comes back if the player has another.
    Wrecked {
        /// The tick on which that happened.
        since: Ticks,
    },
}

impl Ship {
    pub(crate) fn new(seat: u8, players: u8, field: Field, tuning: &Tuning) -> Self {
        let from_middle = f32::from(seat) - f32::from(players - 1) / 2.0;
        let berth = field.centre() + Vec2::X * from_middle * BERTH_SPACING;
        Self {
            seat,
            body: Body::new(berth, Vec2::ZERO, tuning.ship.mass),
            heading: FRAC_PI_2,
            spin: 0.0,
            throttle: 0.0,
            condition: Condition::Flying,
            protection: Lifetime::default(),
            shielded: false,
            charge: tuning.shield.map_or(0, |shield| shield.charge),
            lives: tuning.lives.ships,
            points: 0,
            chain: 0,
            chain_window: Lifetime::default(),
            powers: Default::default(),
            reload: Lifetime::default(),
            held_special: false,
            berth,
        }
    }

    /// Whether it is on the field.
    pub fn is_flying(&self) -> bool {
        self.condition == Condition::Flying
    }

    /// The unit vector along its nose.
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// The time that a power has left.
    pub fn power(&self, power: Power) -> Lifetime {
        self.powers[power as usize]
    }

    pub(crate) fn has(&self, power: Power) -> bool {
        !self.power(power).is_over()
    }

    /// Whether rocks, saucers and shots can touch it.
    pub(crate) fn is_solid(&self) -> bool {
        self.is_flying() && self.protection.is_over()
    }

    /// Takes it off the field, to appear at rest at `destination`.
    pub(crate) fn vanish(&mut self, condition: Condition, destination: Vec2) {
        self.body = Body::new(destination, Vec2::ZERO, self.body.mass);
        (self.condition, self.shielded, self.spin, self.throttle) = (condition, false, 0.0, 0.0);
    }

    pub(crate) fn advance_clocks(&mut self) {
        self.protection.tick();
        self.reload.tick();
        for power in &mut self.powers {
            power.tick();
        }
        if self.chain_window.tick() {
            self.chain = 0;
        }
    }

    /// A turn builds up, so that a tap aims finely, but stops at once, so that it never overshoots.
    fn turn(&mut self, stick: f32, flight: &Flight) {
        let gain = flight.turn_rate / flight.turn_ramp as f32;
        self.spin = math::spool(self.spin, -stick * flight.turn_rate, gain);
        self.heading = math::wrap_angle(self.heading + self.spin * DT);
    }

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
            let stick = pressed(seats, ship.seat).movement();
            ship.turn(stick.x, &self.tuning.ship);
            ship.thrust(stick.y, &self.tuning.ship);
        }
    }
}
