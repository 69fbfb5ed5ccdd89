//! Maths that gives the same bits on every CPU and in the browser.
//!
//! The standard library's trigonometry calls the platform's, which differs in the last bit, and
//! one bit is enough to send a replay astray. Arithmetic, `sqrt`, `abs`, `floor` and `clamp` are
//! exact everywhere, as is `glam` with the features that this workspace sets.

use std::f32::consts::{PI, TAU};

pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, atanf as atan, cosf as cos, expf as exp,
    logf as ln, powf as pow, sincosf as sin_cos, sinf as sin, tanf as tan,
};

/// The smaller of two numbers.
#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// The larger of two numbers.
#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// The value a share `t` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `value` is from `from` to `to`, held between 0 and 1. The two must differ.
#[inline]
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Like [`ramp`], but easing in and out.
#[inline]
pub fn smooth_ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ramp(from, to, value);
    t * t * (3.0 - 2.0 * t)
}

/// `value` moved toward `target` by at most `step`.
#[inline]
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if target > value { min(value + step, target) } else { max(value - step, target) }
}

/// The next rate of something that gains at most `gain` a tick toward `wanted`, but stops at once.
#[inline]
pub fn spool(rate: f32, wanted: f32, gain: f32) -> f32 {
    wanted.clamp(min(rate, 0.0) - gain, max(rate, 0.0) + gain)
}

/// The same direction as `angle`, from -π to π.
#[inline]
pub fn wrap_angle(angle: f32) -> f32 {
    if (-PI..=PI).contains(&angle) { angle } else { angle - TAU * ((angle + PI) / TAU).floor() }
}

/// The angle a share `t` of the way from `from` to `to`, the short way round.
#[inline]
pub fn lerp_angle(from: f32, to: f32, t: f32) -> f32 {
    from + wrap_angle(to - from) * t
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_blend_the_short_way_round() {
        assert!((wrap_angle(lerp_angle(3.0, -3.0, 0.5)).abs() - PI).abs() < 1e-5);
    }

    #[test]
    fn approach_stops_at_its_target() {
        assert_eq!([approach(0.0, 1.0, 0.25), approach(0.0, -0.1, 0.25)], [0.25, -0.1]);
    }
}
