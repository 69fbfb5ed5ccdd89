//! What hulls and turrets have in common.

use glam::{Vec3, vec3};

/// The height of the deck that the turret stands on.
pub(super) const DECK: f32 = 0.37;

/// How much of a tank is modelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    /// Without its fittings: seen from afar, or wrecked.
    Bare,
}

/// A level rectangle with its corners cut off: the cross-section of most armour. The front
/// corners lose `cuts[0]` and the rear ones `cuts[1]`.
pub(super) fn bevelled(
    y: f32,
    half_width: f32,
    [front, rear]: [f32; 2],
    cuts: [f32; 2],
) -> [Vec3; 8] {
    let right = [
        vec3(half_width - cuts[0], y, front),
        vec3(half_width, y, front + cuts[0]),
        vec3(half_width, y, rear - cuts[1]),
        vec3(half_width - cuts[1], y, rear),
    ];
    std::array::from_fn(|i| if i < 4 { right[i] } else { right[7 - i] * vec3(-1.0, 1.0, 1.0) })
}
