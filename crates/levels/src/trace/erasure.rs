//! Loop erasure: walks along a log, and whenever it meets its own trail, rubs out the trail since.
//!
//! The trail never runs along itself, so it is always fit for a road, and so is each loop as it is
//! rubbed out. A dead end goes bit by bit as it is retraced. Each step remembers the one before it
//! on the trail, so the steps make a tree from which any earlier trail can be read back.

use glam::Vec2;
use norimono_race::circuit::Waypoint;

use super::grid::Grid;
use super::polyline::distance;

/// The longest step, in metres.
const PACE: f32 = 5.0;
/// The cosine of the angle under which two stretches run together, and don't cross.
const TOGETHER: f32 = 0.75;
/// The shortest loop that has room for a bridge over itself, in metres.
const SHORTEST_BRIDGED: f32 = 300.0;

/// When a walk counts as meeting its trail.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// How near it must come, in metres.
    pub(super) reach: f32,
    /// Whether it may cross the trail, as on a bridge.
    pub(super) may_cross: bool,
}

struct Step {
    point: Waypoint,
    heading: Vec2,
    /// Whether the log has this point, and not only a leg through it.
    is_given: bool,
    /// The step before it on the trail. The first is its own.
    parent: usize,
    /// The metres of trail that lead to it.
    depth: f32,
}

pub(super) struct ErasedWalk {
    steps: Vec<Step>,
    reach: f32,
    /// The longest loop's metres, and its first and last steps.
    longest_loop: (f32, [usize; 2]),
}

impl ErasedWalk {
    pub(super) fn new(log: &[Waypoint], meeting: Meeting) -> Self {
        let mut steps = steps(log);
        let mut longest_loop = (0.0, [0, 0]);
        let mut trail = Grid::new(meeting.reach);
        trail.push(0, steps[0].point.position);
        for next in 1..steps.len() {
            let (here, mut end) = (&steps[next], next - 1);
            let depth = steps[end].depth + distance(&steps[end].point, &here.point);
            let detour = |met: usize| depth - steps[met].depth;
            // Along a road, even round a bend, the trail is not twice as long as the direct way.
            let waste = |met: usize| detour(met) - 2.0 * distance(&steps[met].point, &here.point);
            let crosses = |met: usize| {
                steps[met].heading.dot(here.heading).abs() < TOGETHER
                    && detour(met) > SHORTEST_BRIDGED
            };
            let met = trail
                .near(here.point.position)
                .filter(|&met| waste(met) > 0.0 && !(meeting.may_cross && crosses(met)))
                .max_by(|&a, &b| waste(a).total_cmp(&waste(b)));
            if let Some(met) = met {
                if detour(met) > longest_loop.0 {
                    longest_loop = (detour(met), [met, end]);
                }
                while end != met {
                    trail.pop(steps[end].point.position);
                    end = steps[end].parent;
                }
            }
            trail.push(next, here.point.position);
            let depth = steps[end].depth + distance(&steps[end].point, &here.point);
            (steps[next].parent, steps[next].depth) = (end, depth);
        }
        Self { steps, reach: meeting.reach, longest_loop }
    }

    /// The trail from the log's start to its end.
    pub(super) fn last_trail(&self) -> Vec<Waypoint> {
        self.trail([0, self.steps.len() - 1], false)
    }

    /// The trail at its longest: of a log that goes out and back, the way out.
    pub(super) fn longest_trail(&self) -> Vec<Waypoint> {
        let depth = |step: &usize| self.steps[*step].depth;
        let deepest = (0..self.steps.len()).max_by(|a, b| depth(a).total_cmp(&depth(b)));
        self.trail([0, deepest.unwrap_or(0)], false)
    }

    pub(super) fn longest_loop(&self) -> Vec<Waypoint> {
        self.trail(self.longest_loop.1, true)
    }

    /// The log's points on the trail between two steps. Where something was rubbed out the trail
    /// jogs sideways, so the points near there are left out, and a loop's near its seam too.
    fn trail(&self, [first, last]: [usize; 2], is_loop: bool) -> Vec<Waypoint> {
        let back = |&step: &usize| (step != first).then(|| self.steps[step].parent);
        let mut trail = Vec::from_iter(std::iter::successors(Some(last), back));
        trail.reverse();
        let margin = (self.reach / PACE).ceil() as usize;
        let mut points = Vec::new();
        for run in trail.chunk_by(|step, next| step + 1 == *next) {
            let cut_at = |end: usize| if !is_loop && run.contains(&end) { 0 } else { margin };
            let Some(run) = run.get(cut_at(first)..run.len().saturating_sub(cut_at(last))) else {
                continue;
            };
            let is_end = |step| [run.first(), run.last()].contains(&Some(step));
            let kept = run.iter().filter(|&step| self.steps[*step].is_given || is_end(step));
            points.extend(kept.map(|&step| self.steps[step].point));
        }
        points
    }
}

/// A log's points, and more between those that are over a pace apart.
fn steps(log: &[Waypoint]) -> Vec<Step> {
    let step = |point, heading, is_given| Step { point, heading, is_given, parent: 0, depth: 0.0 };
    let mut steps = vec![step(log[0], Vec2::ZERO, true)];
    for leg in log.windows(2) {
        let heading = (leg[1].position - leg[0].position).normalize_or_zero();
        let parts = (distance(&leg[0], &leg[1]) / PACE).ceil() as usize;
        steps.extend((1..=parts).map(|part| {
            step(leg[0].lerp(&leg[1], part as f32 / parts as f32), heading, part == parts)
        }));
    }
    steps[0].heading = steps.get(1).map_or(Vec2::ZERO, |second| second.heading);
    steps
}
