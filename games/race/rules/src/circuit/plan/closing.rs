//! Bends and stretches a circuit's parts, as little as will do, until they make a loop.

use std::f64::consts::TAU;

use glam::{DMat2, DVec2};

use super::part::{Part, total_length, with_angles};
use crate::circuit::CircuitError;

/// How far the turns may be from adding up to whole circles, in degrees.
const TURN_SLACK: f64 = 10.0;
/// How far the road may end from its start, as a share of its length.
const GAP_SLACK: f64 = 0.05;

/// Shares out what the turns lack of whole circles, so that the road ends as it set off.
pub(super) fn close_turns(parts: &mut [Part]) -> Result<(), CircuitError> {
    let total: f64 = parts.iter().map(|part| part.turn).sum();
    let excess = total - TAU * (total / TAU).round();
    if excess.abs().to_degrees() > TURN_SLACK {
        return Err(CircuitError::new(format!(
            "not a loop: the right turns less the left ones make {:.0}°, but must make 360°, \
             -360° or, for a figure of eight, 0°; a road with two ends needs kind = \"stage\"",
            total.to_degrees()
        )));
    }
    let turning: f64 = parts.iter().map(|part| part.turn.abs()).sum();
    for part in parts.iter_mut().filter(|part| part.turn != 0.0) {
        part.turn -= excess * part.turn.abs() / turning;
    }
    Ok(())
}

/// Stretches the parts, as little as will do, until the road ends at its start. Straights stay
/// straight and arcs keep their angles. Returns the gap that it closed.
pub(super) fn close_gap(parts: &mut [Part], angle: f64) -> Result<f64, CircuitError> {
    let chords = Vec::from_iter(with_angles(parts, angle).map(|(part, at)| part.chord(at, 1.0)));
    let gap: DVec2 = chords.iter().sum();

    // Least squares: each part grows in proportion to how well it lines up with one vector.
    let mut give = DMat2::IDENTITY * 1e-6;
    for (part, &chord) in parts.iter().zip(&chords) {
        give += DMat2::from_cols(chord * chord.x, chord * chord.y) / part.length;
    }
    let pull = give.inverse() * -gap;
    let growth = |part: &Part, chord: DVec2| pull.dot(chord) / part.length;

    let distorts = parts.iter().zip(&chords).any(|(part, &chord)| growth(part, chord).abs() > 0.5);
    if distorts || gap.length() > GAP_SLACK * total_length(parts) {
        return Err(CircuitError::new(format!(
            "not a loop: the road ends {:.0} m {} and {:.0} m {} of its start",
            gap.x.abs(),
            if gap.x < 0.0 { "west" } else { "east" },
            gap.y.abs(),
            if gap.y < 0.0 { "north" } else { "south" },
        )));
    }
    for (part, &chord) in parts.iter_mut().zip(&chords) {
        part.length *= 1.0 + growth(part, chord);
    }
    Ok(gap.length())
}
