//! Moves one car through one tick, in stages: the same functions for players and rivals.
//!
//! The car is a bicycle: one tyre for each axle, with half of the mass over it. Vectors in the
//! car's own axes have x forward and y to the right.
//!
//! Forces are for each kilogram, so in m/s². At a speed `v` and a forward acceleration `a`, with a
//! wheelbase `L` and the centre of mass at a height `h`, the axles' loads are
//!
//! ```text
//! W = g + downforce v²        N_front = W/2 - a h/L        N_rear = W/2 + a h/L
//! ```
//!
//! where the load transfer `a h/L` balances the moment of the tyres' push about that centre. Each
//! axle is `L/2` from it, so at a yaw rate `ω` they move sideways at `vy ± ω L/2`, and the moment
//! of inertia is `I = (L/2)²`. Their sideways forces turn the car:
//!
//! ```text
//! dω/dt = (Fy_front - Fy_rear) (L/2) / I = 2 (Fy_front - Fy_rear) / L
//! ```
//!
//! A car in the air (`air.rs`) or in a held drift (`drift.rs`) has another model in place of these tyres.

mod air;
mod drift;
mod engine;
mod steering;
mod tyre;

use glam::Vec2;
use norimono_sim::math::{max, min, ramp, wrap_angle};
use norimono_sim::{Button, Controls, DT, Lifetime};

pub(crate) use air::{Touchdown, Vertical};
pub(crate) use drift::short_of_a_flick;
use tyre::Tyre;

use crate::circuit::Circuit;
use crate::footing::Footing;
use crate::handling::GRAVITY;
use crate::{Car, Ground, Handling};

/// How quickly the springs follow the acceleration, in 1/s.
const SPRING_RATE: f32 = 9.0;
/// The greatest share of the weight that can move from one axle to the other.
const MOST_WEIGHT_SHIFT: f32 = 0.35;
/// Below this speed a car with no throttle stops and stays, even on a hill; in m/s.
const PARKING_SPEED: f32 = 0.15;
/// How much faster than the road the wheels turn under full power, in a drift or in the air.
const WHEELSPIN: f32 = 0.1;
/// Nothing moves or turns faster than this, whatever hits it; in m/s and rad/s.
const SPEED_LIMIT: f32 = 130.0;
const YAW_RATE_LIMIT: f32 = 8.0;

impl Car {
    /// Sets the pedals, the gear and the front wheels.
    pub(crate) fn take_controls(&mut self, controls: Controls, handling: &Handling) {
        let (velocity, ground) = (self.own_axes(self.body.velocity), self.ground(handling));
        let stick = controls.movement();
        self.handbrake = controls.holds(Button::Fire);
        self.work_pedals(stick.y, velocity.x);
        self.swing_the_tail(stick.x, handling);
        if self.is_airborne() || self.swing.is_some() {
            self.change_gear(velocity.length() * (1.0 + WHEELSPIN * self.throttle), handling);
            self.steer_loosely(stick.x, handling);
        } else {
            self.change_gear(velocity.x, handling);
            self.steer(stick.x, velocity, min(ground[0].grip, ground[1].grip), handling);
        }
    }

    /// Sums what the tyres, the air and the hill do to the car.
    pub(crate) fn feel_forces(&mut self, handling: &Handling) {
        let (velocity, ground) = (self.own_axes(self.body.velocity), self.ground(handling));
        let ground_drag = (ground[0].drag + ground[1].drag) / 2.0 + self.footing.ground.drag;
        let felt = if self.is_airborne() {
            self.glide(velocity, handling)
        } else {
            let tyres = match self.swing.zip(handling.drift) {
                Some((swing, drift)) => self.slide(
                    swing,
                    velocity,
                    min(ground[0].grip, ground[1].grip),
                    (&drift, handling),
                ),
                None => self.grip(velocity, ground, handling),
            };
            tyres
                + self.resistance(velocity, ground_drag, handling)
                + self.boost_push(velocity, handling)
        };
        self.body.push(self.forward.rotate(felt));
        if !self.is_airborne() {
            let frame = &self.location.frame;
            self.body.push(
                frame.direction * (-GRAVITY * frame.slope) + frame.right() * self.footing.pull,
            );
        }
        self.acceleration += (felt - self.acceleration) * (SPRING_RATE * DT);
        self.wheel_roll = wrap_angle(self.wheel_roll + velocity.x * (DT / handling.wheel_radius));
    }

    /// The force of both axles' tyres, which also turn the car.
    fn grip(&mut self, velocity: Vec2, ground: [Ground; 2], handling: &Handling) -> Vec2 {
        let [front, rear] = self.tyre_forces(velocity, ground, handling);
        self.yaw_rate += (front.y - rear.y) * (2.0 * DT / handling.wheelbase);
        front + rear
    }

    /// A boost pushes a car the way that it is going, until its time is up or the driver brakes.
    #[inline]
    fn boost_push(&mut self, velocity: Vec2, handling: &Handling) -> Vec2 {
        if self.boost.is_over() || self.brake > 0.0 {
            self.boost = Lifetime::default();
            return Vec2::ZERO;
        }
        self.boost.tick();
        velocity.normalize_or(Vec2::X) * handling.terrain.map_or(0.0, |terrain| terrain.boost)
    }

    /// What is under each axle, as against the road's own footing.
    #[inline]
    fn ground(&self, handling: &Handling) -> [Ground; 2] {
        let between = |left, right| {
            let (left, right) = (handling.ground(left), handling.ground(right));
            Ground { grip: (left.grip + right.grip) / 2.0, drag: (left.drag + right.drag) / 2.0 }
        };
        let [front_left, front_right, rear_left, rear_right] = self.surfaces;
        [between(front_left, front_right), between(rear_left, rear_right)]
    }

    /// The force of each axle's tyres, in the car's axes.
    fn tyre_forces(
        &mut self,
        velocity: Vec2,
        ground: [Ground; 2],
        handling: &Handling,
    ) -> [Vec2; 2] {
        let (weight, grip) =
            (self.footing.weight(handling, velocity.x), handling.grip * self.footing.ground.grip);
        let rearward = self.acceleration.x * (handling.mass_height / handling.wheelbase);
        let rearward = rearward.clamp(-MOST_WEIGHT_SHIFT * weight, MOST_WEIGHT_SHIFT * weight);
        let front_grip = grip * ground[0].grip * (weight / 2.0 - rearward);
        let rear_grip = grip * ground[1].grip * (weight / 2.0 + rearward);

        let swing = Vec2::Y * (self.yaw_rate * handling.wheelbase / 2.0);
        let wheels = Vec2::from_angle(self.steer_angle);
        let along_wheels = Vec2::new(wheels.x, -wheels.y).rotate(velocity + swing);
        let front = Tyre::new(along_wheels, front_grip, handling);
        let rear = Tyre::new(velocity - swing, rear_grip * handling.rear_grip, handling);

        let front_force = front.steered(self.brake * front_grip);
        let rear_force = if self.handbrake {
            rear.locked()
        } else {
            rear.driven(self.thrust(velocity.x, handling), self.brake * rear_grip)
        };
        let rear_noise = if self.handbrake { 1.0 } else { rear.noise(rear_force) };
        let loudness = ramp(2.0, 8.0, velocity.length());
        self.slip = [front.noise(front_force) * loudness, rear_noise * loudness];
        [wheels.rotate(front_force), rear_force]
    }

    /// The braking of the air, the ground and the idling engine.
    fn resistance(&self, velocity: Vec2, ground_drag: f32, handling: &Handling) -> Vec2 {
        let speed = velocity.length();
        let air = self.air_drag(handling) * speed;
        let engine = if self.throttle > 0.0 { 0.0 } else { handling.engine_braking };
        // In 1/s, and never so much that the car would go backward.
        -velocity * min(air + ground_drag + engine / max(speed, 1e-3), 1.0 / DT)
    }

    /// Times the speed squared, the air's braking; in 1/m.
    fn air_drag(&self, handling: &Handling) -> f32 {
        handling.drag * (1.0 - handling.slipstream * self.slipstream)
    }

    /// Moves and turns by those forces.
    pub(crate) fn advance(&mut self) {
        let before = self.body.position;
        self.body.velocity = self.body.velocity.clamp_length_max(SPEED_LIMIT);
        self.body.advance();
        if self.throttle == 0.0
            && self.body.velocity.length_squared() < PARKING_SPEED * PARKING_SPEED
        {
            (self.body.position, self.body.velocity) = (before, Vec2::ZERO);
        }
        self.yaw_rate = self.yaw_rate.clamp(-YAW_RATE_LIMIT, YAW_RATE_LIMIT);
        self.face(self.heading + self.yaw_rate * DT);
        debug_assert!(self.body.position.is_finite() && self.heading.is_finite());
    }

    /// Notes what each wheel is on, for the next tick.
    pub(crate) fn feel_surfaces(&mut self, handling: &Handling, circuit: &Circuit) {
        self.footing = Footing::at(circuit, self.location.station, &self.location.frame, handling);
        let across = self.own_axes(self.location.frame.right());
        let (ahead, aside) = (across.x * handling.wheelbase / 2.0, across.y * handling.width / 2.0);
        let offsets = [ahead - aside, ahead + aside, -ahead - aside, aside - ahead];
        for (surface, offset) in self.surfaces.iter_mut().zip(offsets) {
            *surface = circuit.surface_beside(&self.location, self.location.lateral + offset);
        }
    }
}
