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

impl Car {
    /// `velocity` is in the car's axes, and `ground` is the share of the road's grip under it.
    pub(super) fn steer(&mut self, stick: f32, velocity: Vec2, ground: f32, handling: &Handling) {
        let speed = velocity.length();
        self.ramp_steering(stick, velocity.x.abs(), handling);
        let grip = handling.grip_at(speed) * ground;
        let curvature = self.steering * handling.tightest_turn_with(grip, speed);

        let tail_speed = velocity.y - self.yaw_rate * handling.wheelbase / 2.0;
        let tail_slip = tail_speed / max(velocity.x, SLOWEST_ROLL);
        let slide = tail_slip - tail_slip.clamp(-handling.peak_slip, handling.peak_slip);
        let turn_wanting = curvature * speed - self.yaw_rate;
        let correction = turn_wanting * (handling.steadiness * handling.wheelbase / grip)
            + handling.countersteer * slide;
        let correction = correction * if self.handbrake { HANDBRAKE_CORRECTION } else { 1.0 };
        let front_slip =
            handling.peak_slip * slip_for(curvature * (speed * speed / grip) + correction);

        // At a crawl and in reverse, the wheels simply point round the turn.
        let moving = ramp(1.0, 2.0 * SLOWEST_ROLL, velocity.x);
        let angle = atan(curvature * handling.wheelbase + tail_slip * moving) + front_slip * moving;
        self.steer_angle = angle.clamp(-handling.lock, handling.lock);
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
