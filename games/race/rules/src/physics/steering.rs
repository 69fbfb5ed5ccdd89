//! Turns the stick into an angle of the front wheels, as a good driver's hands would.
//!
//! The stick asks for a share of the tightest turn that the tyres allow at this speed, so a held
//! key is never too much. The wheels are then set from where the car is really going, which is
//! opposite lock in a slide. All that follows is up to the tyres.

use glam::Vec2;
use norimono_sim::DT;
use norimono_sim::math::{approach, atan, lerp, max, ramp};

use super::tyre::{SLOWEST_ROLL, slip_for};
use crate::{Car, Handling};

/// The share of the corrections that is left under the handbrake, which is pulled to slide.
const HANDBRAKE_CORRECTION: f32 = 0.25;
/// Where the front wheels do no work: their angle at full steering, and for each radian of slip.
const LOOSE_LOCK: f32 = 0.12;
const LOOSE_COUNTERSTEER: f32 = 0.6;

impl Car {
    /// `velocity` is in the car's axes, and `ground` is the share of the road's grip under it.
    pub(super) fn steer(&mut self, stick: f32, velocity: Vec2, ground: f32, handling: &Handling) {
        let speed = velocity.length();
        self.ramp_steering(stick, velocity.x.abs(), handling);
        let grip = self.footing.grip(handling, speed) * ground;
        let curvature = self.steering * handling.tightest_turn_with(grip, speed) + self.carry();

        let tail_speed = velocity.y - self.yaw_rate * handling.wheelbase / 2.0;
        let tail_slip = tail_speed / max(velocity.x, SLOWEST_ROLL);
        let slide = tail_slip - tail_slip.clamp(-handling.peak_slip, handling.peak_slip);
        let turn_wanting = curvature * speed - self.yaw_rate;
        let correction = turn_wanting * (handling.steadiness * handling.wheelbase / grip)
            + handling.countersteer * slide;
        let correction = correction * if self.handbrake { HANDBRAKE_CORRECTION } else { 1.0 };
        let front_slip = handling.peak_slip
            * slip_for(curvature * (speed * speed / grip) - self.bank_pull() / grip + correction);

        // At a crawl and in reverse, the wheels simply point round the turn.
        let moving = ramp(1.0, 2.0 * SLOWEST_ROLL, velocity.x);
        let angle = atan(curvature * handling.wheelbase + tail_slip * moving) + front_slip * moving;
        self.steer_angle = angle.clamp(-handling.lock, handling.lock);
    }

    /// In a drift or in the air the front wheels do no work, and point between the stick and the travel.
    pub(super) fn steer_loosely(&mut self, stick: f32, handling: &Handling) {
        self.ramp_steering(stick, self.speed(), handling);
        self.steer_angle = (LOOSE_LOCK * self.steering - LOOSE_COUNTERSTEER * self.slip_angle())
            .clamp(-handling.lock, handling.lock);
    }

    /// The curvature that the banking gives it with the steering centred, in 1/m.
    #[inline]
    pub(crate) fn carry(&self) -> f32 {
        let road = &self.location.frame;
        self.footing.carry(road, self.speed()) * self.forward.dot(road.direction)
    }

    /// How hard the banking pulls it to its own right, in m/s².
    #[inline]
    pub(super) fn bank_pull(&self) -> f32 {
        self.footing.pull * self.forward.dot(self.location.frame.direction)
    }

    /// The stick that asks for a curvature now, which is beyond ±1 if the tyres can't give it.
    pub(crate) fn stick_for(&self, curvature: f32, handling: &Handling) -> f32 {
        let speed = self.speed();
        let (turn, grip) = (curvature - self.carry(), self.footing.grip(handling, speed));
        match self.swing.zip(handling.drift) {
            Some((swing, drift)) => {
                let share =
                    turn / handling.tightest_turn_with(grip * drift.grip_on(self.paving()), speed);
                (share - drift.self_steering * swing) / (1.0 - drift.self_steering)
            }
            None => turn / handling.tightest_turn_with(grip, speed),
        }
    }

    /// Winds on more slowly at speed, so that a tap is a small correction, and unwinds quickly.
    fn ramp_steering(&mut self, stick: f32, speed: f32, handling: &Handling) {
        let [at_rest, flat_out] = handling.steering_ramp;
        let is_unwinding = (stick - self.steering) * self.steering < 0.0;
        let time = if is_unwinding {
            handling.steering_return
        } else {
            lerp(at_rest, flat_out, ramp(0.0, handling.top_speed(), speed))
        };
        self.steering = approach(self.steering, stick, DT / time);
    }
}
