//! Steers along a lane and holds its speed.

use norimono_sim::Controls;
use norimono_sim::math::{max, min, ramp};

use super::{Driver, DriverView};
use crate::handling::GRAVITY;

/// How long the car takes to answer the steering, in seconds: the driver steers that much early.
const STEERING_LAG: f32 = 0.128;
/// How quickly an offset from the lane is closed, and an error of course; in 1/s.
const OFFSET_GAIN: f32 = 1.6;
const COURSE_GAIN: f32 = 5.0;
/// The steepest angle at which it heads back to the lane, in radians.
const STEEPEST_RETURN: f32 = 0.5;
/// The time in which the pedals aim to reach the planned speed, in seconds.
const PEDAL_TIME: f32 = 0.15;
/// The share of its speed that it gives up for each metre that it runs wide, beyond the first half.
const RUNNING_WIDE: f32 = 0.05;
/// The share of its cornering at which it shuts the throttle.
const FRONT_SLACK: f32 = 1.08;
/// The push that keeps it rolling however hard it is turning, in m/s².
const LEAST_DRIVE: f32 = 1.0;
/// Its speed off the course, in m/s.
const OFF_COURSE_SPEED: f32 = 13.0;

impl Driver {
    /// `misjudgement` multiplies the planned speed, and `speed_cap` limits it.
    pub(super) fn work_controls(
        &self,
        view: &DriverView,
        speed_cap: f32,
        misjudgement: f32,
    ) -> Controls {
        let (car, speed) = (view.car, view.speed);
        let node = view.lanes.node(view.here, self.lane);
        let bend = view.lanes.node(view.ahead(speed * STEERING_LAG), self.lane).curvature;
        let offset = car.location.lateral - node.lateral;

        let pace = max(speed, 5.0);
        let travel = if car.body.velocity.dot(car.forward) > 2.0 {
            car.body.velocity / speed
        } else {
            car.forward
        };
        let sine = node.direction.perp_dot(travel);
        let course = if node.direction.dot(travel) > 0.0 { sine } else { sine.signum() };
        let wanted_course = (-offset * OFFSET_GAIN / pace).clamp(-STEEPEST_RETURN, STEEPEST_RETURN);
        let curvature = bend + (wanted_course - course) * COURSE_GAIN / pace;
        let stick = curvature / view.handling.tightest_turn(speed);

        let grip = view.handling.grip_at(speed);
        let cornering = min(bend.abs() * speed * speed / grip, 1.0);
        let wide = (-offset * bend.signum() - 0.5).clamp(0.0, 6.0) * cornering;
        let limit = |lane| self.speeds.limit(view.ahead(speed * PEDAL_TIME), lane);
        let planned = min(limit(self.lane), limit(self.wanted_lane));
        let planned = planned * misjudgement * (1.0 - RUNNING_WIDE * wide);
        let speed_cap =
            if car.is_off_course() { min(speed_cap, OFF_COURSE_SPEED) } else { speed_cap };
        let turning = curvature.abs() * speed * speed / grip;
        Controls::NONE.with_movement(stick, self.pedal(view, min(planned, speed_cap), turning))
    }

    /// The throttle, or the brake if negative. `turning` is the share of the grip in use for that.
    fn pedal(&self, view: &DriverView, target: f32, turning: f32) -> f32 {
        let (handling, speed) = (view.handling, view.speed);
        let hill = GRAVITY * view.car.location.frame.slope;
        let wanted = (target - speed) / PEDAL_TIME + handling.drag * speed * speed + hill;
        let grip = handling.grip_at(speed);
        if wanted < 0.0 {
            // At a standstill the brake key would reverse.
            return min(wanted + handling.engine_braking, 0.0) / grip * f32::from(speed > 1.0);
        }
        // Power takes weight off the front tyres, so only what they can spare is given to it.
        let spare = FRONT_SLACK - turning / self.style.daring * ramp(4.0, 8.0, speed);
        let weight_shift = 2.0 * max(handling.mass_height, 0.1) / handling.wheelbase;
        let most = max(spare * grip / handling.grip / weight_shift, LEAST_DRIVE);
        min(min(wanted, most) / handling.thrust_at(speed), self.style.throttle)
    }
}
