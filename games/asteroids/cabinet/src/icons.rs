//! Each power's sign, drawn the same on a pick-up and in the HUD.

use glam::{Vec2, vec2};
use norimono_asteroids::Power;

/// The lines of a power's sign, within 1 of the origin and with y up.
pub(super) fn strokes(power: Power) -> impl Iterator<Item = impl Iterator<Item = Vec2> + Clone> {
    let fan: &[&[(f32, f32)]] =
        &[&[(0.0, -0.9), (0.0, 0.95)], &[(-0.4, -0.6), (-0.9, 0.6)], &[(0.4, -0.6), (0.9, 0.6)]];
    let chevrons: &[&[_]] =
        &[&[(-0.75, 0.1), (0.0, 0.8), (0.75, 0.1)], &[(-0.75, -0.7), (0.0, 0.0), (0.75, -0.7)]];
    let arrow: &[&[_]] =
        &[&[(-0.7, -0.7), (0.6, 0.6)], &[(-0.3, 0.65), (0.65, 0.65), (0.65, -0.3)]];
    let plus: &[&[_]] = &[&[(-0.85, 0.0), (0.85, 0.0)], &[(0.0, -0.85), (0.0, 0.85)]];
    let bars: &[&[_]] = &[&[(-0.4, -0.75), (-0.4, 0.75)], &[(0.4, -0.75), (0.4, 0.75)]];
    let sign = match power {
        Power::Spread => fan,
        Power::RapidFire => chevrons,
        Power::LongRange => arrow,
        Power::ShieldCharge => plus,
        _ => bars,
    };
    sign.iter().map(|line| line.iter().map(|&(x, y)| vec2(x, y)))
}
