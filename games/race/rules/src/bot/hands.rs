//! Steers along a lane and holds its speed.

use norimono_sim::math::{max, min, ramp};
use norimono_sim::{Button, Controls};

use super::{Driver, DriverView};
use crate::handling::GRAVITY;
use crate::physics::short_of_a_flick;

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

/// In a drift: the least pedal, and how much more for each m/s that the car is short of its speed.
const HOLDING_PEDAL: f32 = 0.25;
const SLIDING_GAIN: f32 = 0.6;
/// It starts no drift below this speed, in m/s.
const SLOWEST_SLIDE: f32 = 10.0;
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
        let stick = car.stick_for(curvature, view.handling);

        let gain = self.style.sliding.gain_on(car.paving(), view.handling);
        let grip = car.footing.grip(view.handling, speed);
        let load = |curvature: f32| (curvature * speed * speed - car.footing.pull).abs() / grip;
        let cornering = min(load(bend), 1.0);
        let wide = (-offset * bend.signum() - 0.5).clamp(0.0, 6.0) * cornering;
        let limit = |lane| self.speeds.limit(view.ahead(speed * PEDAL_TIME), lane);
        let planned = min(limit(self.lane), limit(self.wanted_lane));
        let planned = planned * misjudgement * (1.0 - RUNNING_WIDE * wide);
        let speed_cap =
            if car.is_off_course() { min(speed_cap, OFF_COURSE_SPEED) } else { speed_cap };
        let target = min(planned, speed_cap);
        if car.is_airborne() {
            // Turning in the air only makes for a crooked landing.
            return Controls::NONE.with_movement(0.0, 1.0);
        }
        if car.swing.is_some() {
            return Controls::NONE
                .with_movement(stick, self.sliding_pedal(view, target, gain.is_some()));
        }
        let is_worth_a_slide =
            cornering > self.style.sliding_load && stick * bend > 0.0 && !view.is_running_up();

        let stick = if view.handling.drift.is_some() { short_of_a_flick(stick) } else { stick };
        let pedal = self.pedal(view, target, load(curvature));
        Controls::NONE.with_movement(stick, pedal).with(
            Button::Fire,
            gain.is_some() && is_worth_a_slide && stick.abs() > 0.25 && speed > SLOWEST_SLIDE,
        )
    }

    /// In a drift, one pedal or the other stays down, unless the driver wants it over.
    fn sliding_pedal(&self, view: &DriverView, target: f32, is_wanted: bool) -> f32 {
        let pedal = min((target - view.speed) * SLIDING_GAIN + HOLDING_PEDAL, self.throttle(view));
        if is_wanted { max(pedal.abs(), HOLDING_PEDAL).copysign(pedal) } else { min(pedal, 0.0) }
    }

    /// How far the driver presses the throttle. Anyone floors it off the grid and before a gap.
    fn throttle(&self, view: &DriverView) -> f32 {
        let is_flat_out =
            self.getaway(view.race) > 0.0 || self.mood.is_lunging() || view.is_running_up();
        if is_flat_out { 1.0 } else { self.style.throttle }
    }

    /// The throttle, or the brake if negative. `turning` is the share of the grip in use for that.
    fn pedal(&self, view: &DriverView, target: f32, turning: f32) -> f32 {
        let (handling, speed) = (view.handling, view.speed);
        let hill = GRAVITY * view.car.location.frame.slope;
        let wanted = (target - speed) / PEDAL_TIME
            + handling.drag * speed * speed
            + hill
            + view.car.footing.ground.drag * speed;
        let footing = &view.car.footing;
        let grip = footing.grip(handling, speed);
        if wanted < 0.0 {
            // At a standstill the brake key would reverse.
            return min(wanted + handling.engine_braking, 0.0) / grip * f32::from(speed > 1.0);
        }
        // Power takes weight off the front tyres, so only what they can spare is given to it.
        let spare = FRONT_SLACK - turning / self.style.daring * ramp(4.0, 8.0, speed);
        let weight_shift = 2.0 * max(handling.mass_height, 0.1) / handling.wheelbase;
        let most =
            max(spare * grip / (handling.grip * footing.ground.grip) / weight_shift, LEAST_DRIVE);
        min(min(wanted, most) / footing.thrust(handling, speed), self.throttle(view))
    }
}
