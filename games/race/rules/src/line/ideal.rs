//! The lap of a point that is always at the limit of a car's grip and power: a yardstick for bots.

use norimono_sim::math::{max, min};

use super::{Lanes, MIDDLE};
use crate::Handling;
use crate::circuit::Circuit;
use crate::footing::Footing;
use crate::handling::GRAVITY;

/// The slowest that the point goes, however steep the hill; in m/s.
const CRAWL: f32 = 1.0;

/// Its time for a flying lap on the racing line, in seconds. It shares no margin with the bots'
/// plans, and loses nothing to steering, weight transfer or changes of gear. It neither
/// flies, drifts nor is boosted.
pub(crate) fn ideal_lap(circuit: &Circuit, handling: &Handling) -> f32 {
    let line = Vec::from_iter(Lanes::racing(circuit).nodes.iter().map(|paths| paths[MIDDLE]));
    let (count, footings) = (line.len(), Footing::all_along(circuit, handling));
    let spare_grip = |station: usize, speed: f32| {
        let (grip, turning) = (
            footings[station].grip(handling, speed),
            line[station].curvature * speed * speed - footings[station].pull,
        );
        max(grip * grip - turning * turning, 0.0).sqrt()
    };
    let resistance = |station: usize, speed: f32| {
        handling.drag * speed * speed + GRAVITY * circuit.frames()[station].slope
    };
    let after_step = |station: usize, speed: f32, acceleration: f32| {
        max(speed * speed + 2.0 * acceleration * line[station].step, CRAWL * CRAWL).sqrt()
    };

    let corner = |at: usize| footings[at].corner_speed(handling, line[at].curvature, 1.0);
    let mut speeds = Vec::from_iter((0..count).map(corner));
    // Each pass goes round twice, to carry its speeds over the line.
    let steps = (0..2 * count).map(|step| (step % count, (step + 1) % count));
    for (from, to) in steps.clone() {
        let speed = speeds[from];
        let drive = min(footings[from].thrust(handling, speed), spare_grip(from, speed));
        speeds[to] = min(speeds[to], after_step(from, speed, drive - resistance(from, speed)));
    }
    for (from, to) in steps.rev() {
        let speed = speeds[to];
        let braking = spare_grip(from, speed) + resistance(from, speed);
        speeds[from] = min(speeds[from], after_step(from, speed, braking));
    }
    let finish = circuit.course_stations();
    (0..finish).map(|at| line[at].step / speeds[at].midpoint(speeds[(at + 1) % count])).sum()
}
