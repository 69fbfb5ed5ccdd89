//! A held drift, for a driver with only keys.
//!
//! Real tyres past their peak are unstable, and balancing on them takes a wheel and quick hands. So
//! a drift is a state of its own, with one number, the *swing* `s`, from -1 to 1. Steering `u`
//! winds it up or down, and it fades by itself: slowly under a pedal, and quickly without.
//! The car is turned toward a slip angle `β` that follows the swing, and its path bends by a share
//! `c` of what the grip `G` allows:
//!
//! ```text
//! ds/dt = swing_rate u - fade        β → angle s        c = k s + (1 - k) u
//! ```
//!
//! where `k` is `self_steering`. So the keys still steer at once, but about a turn that is already
//! being made. Steering the other way takes the swing through zero, which links two bends.
//! As in `tyre.rs`, cornering leaves only `√(1 - c²)` of the friction circle to the pedals, and the
//! sideways tyres scrub off `scrub G |sin β|`. A tight drift slows the car, and an open one lets it
//! gain, so the throttle can stay down.

use glam::Vec2;
use norimono_sim::DT;
use norimono_sim::math::{approach, lerp, max, ramp};

use crate::{Car, Drift, Gear, Handling};

/// A drift begins above the first speed and ends below the second, in m/s.
const SPEEDS: [f32; 2] = [9.0, 5.5];
/// The swing with which the handbrake starts it, and a flick.
const HANDBRAKE_SWING: f32 = 0.55;
const FLICK_SWING: f32 = 0.3;
/// The least steering that tells the handbrake which way to swing.
const LEAST_STEERING: f32 = 0.2;
/// A flick is full steering against a turn that takes this share of the grip, under power.
const FLICK_LOAD: f32 = 0.6;
const FULL_STEERING: f32 = 0.99;
/// How quickly the swing fades, per second: near zero, at its fullest, and with no pedal down.
const FADE: [f32; 3] = [1.1, 0.3, 3.2];
/// The pedal that is enough to hold it.
const HOLDING_PEDAL: f32 = 0.2;
/// The tyres grip again below this swing and this slip angle, unless it is being steered through.
const STRAIGHT_SWING: f32 = 0.08;
const STRAIGHT_ANGLE: f32 = 0.13;
const LINKING_STICK: f32 = 0.5;
/// A blow that turns the car further than this ends the drift, in radians.
const SPUN: f32 = 1.45;
/// The share of the slip angle that comes of steering into the slide.
const STEERED_ANGLE: f32 = 0.15;
/// How quickly the slip angle closes on the swing's, and the yaw rate on what that needs; in 1/s.
const ANGLE_GAIN: f32 = 5.5;
const YAW_GAIN: f32 = 14.0;
/// The share of the friction circle that the pedals keep in the tightest drift.
const LEAST_SPARE: f32 = 0.3;
/// How hard the handbrake brakes, as a share of the pedal.
const HANDBRAKE: f32 = 0.5;

/// A stick that stops just short of full steering, which could be taken for a flick.
pub(crate) fn short_of_a_flick(stick: f32) -> f32 {
    const FIRMEST: f32 = 0.98;
    stick.clamp(-FIRMEST, FIRMEST)
}

impl Car {
    /// Starts, winds or ends a drift.
    #[inline]
    pub(super) fn swing_the_tail(&mut self, stick: f32, handling: &Handling) {
        if let Some(drift) = handling.drift.as_ref().filter(|_| !self.is_airborne()) {
            self.swing = match self.swing {
                Some(swing) => self.wind(swing, stick, drift),
                None => self.provoke(stick, handling),
            };
        }
    }

    /// The swing with which the handbrake or a flick starts a drift, if either does.
    fn provoke(&self, stick: f32, handling: &Handling) -> Option<f32> {
        let speed = self.own_axes(self.body.velocity).x;
        let is_flick = || {
            let load = -self.acceleration.y * stick / self.footing.grip(handling, speed);
            stick.abs() > FULL_STEERING && self.throttle > HOLDING_PEDAL && load > FLICK_LOAD
        };
        if speed < SPEEDS[0] {
            None
        } else if self.handbrake && stick.abs() > LEAST_STEERING {
            Some(HANDBRAKE_SWING.copysign(stick))
        } else {
            is_flick().then(|| FLICK_SWING.copysign(stick))
        }
    }

    /// The next swing, unless the drift is over.
    fn wind(&self, swing: f32, stick: f32, drift: &Drift) -> Option<f32> {
        let pedal = max(max(self.throttle, self.brake), f32::from(self.handbrake));
        let hold = ramp(0.0, HOLDING_PEDAL, pedal);
        let fade = lerp(FADE[2], lerp(FADE[0], FADE[1], swing.abs()), hold);
        let swing =
            approach(swing + drift.swing_rate * stick * DT, 0.0, fade * DT).clamp(-1.0, 1.0);

        let angle = self.slip_angle().abs();
        let is_linking = stick.abs() * hold > LINKING_STICK;
        let is_straight = swing.abs() < STRAIGHT_SWING && angle < STRAIGHT_ANGLE && !is_linking;
        let is_over =
            is_straight || angle > SPUN || self.speed() < SPEEDS[1] || self.gear == Gear::Reverse;
        (!is_over).then_some(swing)
    }

    /// The tyres' force in a drift, in the car's axes, with `ground` as a share of the road's grip.
    /// It also turns the car.
    pub(super) fn slide(
        &mut self,
        swing: f32,
        velocity: Vec2,
        ground: f32,
        (drift, handling): (&Drift, &Handling),
    ) -> Vec2 {
        let (speed, travel) = (max(velocity.length(), 1.0), velocity.normalize_or(Vec2::X));
        let grip = self.footing.grip(handling, speed) * ground;
        let share = lerp(self.steering, swing, drift.self_steering);
        let tightest = handling.tightest_turn_with(grip * drift.grip_on(self.paving()), speed);
        let turn_rate = (share * tightest + self.carry()) * speed;

        let steered = 1.0 - STEERED_ANGLE * (1.0 - self.steering * swing.signum());
        let yaw_rate = turn_rate + (drift.angle * swing * steered - self.slip_angle()) * ANGLE_GAIN;
        self.yaw_rate += (yaw_rate - self.yaw_rate) * (YAW_GAIN * DT);
        self.slip = [0.5 * ramp(0.1, 0.7, travel.y.abs()), ramp(0.0, 0.4, travel.y.abs())];

        let spare = max(1.0 - share * share, LEAST_SPARE * LEAST_SPARE).sqrt();
        let braking = max(self.brake, HANDBRAKE * f32::from(self.handbrake)) * grip;
        let onward =
            (self.thrust(speed, handling) - braking) * spare - drift.scrub * grip * travel.y.abs();
        travel.rotate(Vec2::new(onward, turn_rate * speed - self.bank_pull()))
    }
}
