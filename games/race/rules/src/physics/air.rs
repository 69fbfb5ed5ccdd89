//! Leaving the road, flying and coming down.
//!
//! Each tick the car is moved as a projectile, from the vertical speed that it had. If that leaves
//! it under the road, it is stood on the road and takes the road's vertical speed. So it follows
//! any dip, and it flies just where the road falls away faster than gravity: over a crest of
//! vertical curvature `κ`, from `κ v² > g`. Wings need the ground beneath them, and add nothing.
//!
//! Only the centre line's rise and fall can throw a car. Banking carries it, however it twists.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::math::{max, min};
use norimono_sim::{DT, Ticks};

use crate::handling::GRAVITY;
use crate::{Car, Handling, Springs};

/// The steepest climb that the road can give a car, which a leap across a tight bend might exceed.
const STEEPEST_CLIMB: f32 = 0.6;
/// How quickly the nose swings round to the travel in the air, and the yaw rate settles; in 1/s.
const WEATHERVANE: f32 = 0.9;
const YAW_GAIN: f32 = 5.0;
/// The share of its flight's slope that the body follows, and how quickly, in 1/s.
const NOSE_FOLLOWS: f32 = 0.55;
const PITCH_RATE: f32 = 2.5;
/// How quickly the body lies down on the road again, in 1/s.
const SETTLING: f32 = 16.0;
/// The springs' damping, as a share of what would just stop them bouncing.
const DAMPING: f32 = 0.3;
/// The share of a landing's speed that reaches the springs. The tyres take the rest.
const SPRUNG: f32 = 0.45;
/// Less than this is rest, in the units of whatever is settling.
const AT_REST: f32 = 1e-3;

/// A car's wheels meeting the road.
pub(crate) struct Touchdown {
    /// In m/s, straight down.
    pub speed: f32,
    pub air_ticks: Ticks,
}

/// How a car stood before it moved.
#[derive(Clone, Copy, Default)]
pub(crate) struct Vertical {
    /// The road's height under it.
    road: f32,
    /// The centre line's height abreast of it.
    centre: f32,
    /// The road's gradient there.
    gradient: Vec2,
}

impl Car {
    #[inline]
    pub(crate) fn vertical(&self) -> Vertical {
        Vertical {
            road: self.location.height(),
            centre: self.location.frame.height,
            gradient: self.location.frame.gradient(),
        }
    }

    /// Gives a car that has just been set moving the road's vertical speed, or it would hop.
    pub(crate) fn follow_the_slope(&mut self) {
        self.climb = self.speed_along_road() * self.location.frame.slope;
    }

    /// The air's force, in the car's axes. Steering turns the car a little, but not its path.
    pub(super) fn glide(&mut self, velocity: Vec2, handling: &Handling) -> Vec2 {
        let air_steering = handling.springs.map_or(0.0, |springs| springs.air_steering);
        let yaw_rate = self.steering * air_steering - self.slip_angle() * WEATHERVANE;
        self.yaw_rate += (yaw_rate - self.yaw_rate) * (YAW_GAIN * DT);
        self.slip = [0.0; 2];
        -velocity * self.air_drag(handling) * velocity.length()
    }

    /// Moves the car up or down, now that it has moved along. Over a gap, nothing holds it up.
    #[inline]
    pub(crate) fn rise_and_fall(
        &mut self,
        before: Vertical,
        is_over_gap: bool,
        springs: &Springs,
    ) -> Option<Touchdown> {
        let centre_climb = (self.location.frame.height - before.centre) / DT;
        let road_climb = if self.is_airborne() {
            (self.location.height() - before.road) / DT
        } else {
            centre_climb
        };
        // The mean of the speeds before and after makes the parabola exact.
        self.altitude += (self.climb - 0.5 * GRAVITY * DT - road_climb) * DT;
        self.climb -= GRAVITY * DT;

        let mut touchdown = None;
        if self.altitude <= 0.0 && !is_over_gap {
            let steepest = STEEPEST_CLIMB * self.speed();

            if self.is_airborne() {
                let speed = max(min(road_climb, steepest) - self.climb, 0.0);
                self.sag_rate += SPRUNG * speed;
                touchdown = Some(Touchdown { speed, air_ticks: self.air_ticks });
            }
            (self.altitude, self.climb, self.air_ticks) =
                (0.0, centre_climb.clamp(-steepest, steepest), 0);
        } else if self.is_airborne() || is_over_gap || self.altitude > springs.travel {
            self.air_ticks += 1;
        }
        if self.altitude != 0.0 || self.tilt != Vec2::ZERO {
            self.pitch(before.gradient);
        }
        if self.sag != 0.0 || self.sag_rate != 0.0 {
            self.bounce(springs);
        }
        touchdown
    }

    /// Off the ground, the body keeps the slope that it left at, and slowly noses down its arc.
    fn pitch(&mut self, road_before: Vec2) {
        if self.altitude == 0.0 {
            self.tilt *= (1.0 - SETTLING * DT) * f32::from(self.tilt.length() > AT_REST);
        } else {
            let arc = self.body.velocity
                * (NOSE_FOLLOWS * self.climb / max(self.body.velocity.length_squared(), 25.0));
            self.tilt = (road_before + self.tilt).lerp(arc, PITCH_RATE * DT)
                - self.location.frame.gradient();
        }
    }

    /// A damped spring, `x'' = -ω² x - 2 ζ ω x'`, with a stop at the end of its travel.
    fn bounce(&mut self, springs: &Springs) {
        let stiffness = TAU * springs.frequency;
        self.sag_rate -= (stiffness * self.sag + 2.0 * DAMPING * self.sag_rate) * stiffness * DT;
        self.sag += self.sag_rate * DT;
        if self.sag > springs.travel {
            (self.sag, self.sag_rate) = (springs.travel, min(self.sag_rate, 0.0));
        } else if self.sag.abs() + self.sag_rate.abs() < AT_REST {
            (self.sag, self.sag_rate) = (0.0, 0.0);
        }
    }
}
