//! Finds the line that a hand meant: closes it, takes out its curls and its wobble, and gives it a
//! straight to start on. A *grain* is the metres that a point of the screen spans.

use glam::Vec2;
use norimono_sim::math::{max, min};

use crate::circuit::bake::Grid;
use crate::circuit::{Ends, STATION_SPACING, Waypoint};

/// The stations in the straight that a circuit starts on, each with how far the road may be moved
/// for it, in metres; and the share of it that lies after the line.
const START_STRAIGHTS: [(usize, f32); 2] = [(130, 10.0), (95, f32::MAX)];
const GETAWAY: f32 = 0.27;
/// How near another stretch leaves no room for a start, in metres.
const CROWDED: f32 = 30.0;
/// How far a hand strays from the line that it means, in grains.
pub(super) const SLACK: f32 = 6.0;

/// How hard a stroke is tidied.
pub(super) struct Tidying {
    /// How far it is smoothed, in grains.
    smoothing: f32,
    /// The longest loop that is rubbed out, and how near its ends must be; in metres.
    curl: f32,
    reach: f32,
}

/// Each is tried until the road can be built. The last leaves no crossing.
pub(super) const TIDYINGS: [Tidying; 4] = [
    Tidying { smoothing: 26.0, curl: 240.0, reach: 7.0 },
    Tidying { smoothing: 32.0, curl: 450.0, reach: 18.0 },
    Tidying { smoothing: 36.0, curl: 1e6, reach: 22.0 },
    Tidying { smoothing: 60.0, curl: 1e6, reach: 40.0 },
];

/// A grain with which a small stroke keeps its shape once it is enlarged.
pub(super) fn fine_enough(grain: f32, line: &[Waypoint]) -> f32 {
    const FEWEST_GRAINS: f32 = 650.0;
    min(grain, max(line.len() as f32 * STATION_SPACING / FEWEST_GRAINS, 0.8))
}

/// Of a stroke that comes back along itself, the way out.
pub(super) fn without_way_back(stroke: &[Waypoint]) -> &[Waypoint] {
    /// How wide such a stroke is at most, for its length.
    const THIN: f32 = 0.1;
    let furthest = |from: Vec2| {
        let away = |at: &usize| stroke[*at].position.distance(from);
        (0..stroke.len()).max_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
    };
    let one = furthest(stroke[0].position);
    let other = furthest(stroke[one].position);
    let (origin, axis) = (stroke[one].position, stroke[other].position - stroke[one].position);
    let is_near = |it: &Waypoint| {
        axis.perp_dot(it.position - origin).abs() < 0.5 * THIN * axis.length_squared()
    };
    if stroke.iter().all(is_near) { &stroke[one.min(other)..=one.max(other)] } else { stroke }
}

/// A stroke as a loop: without what overshoots or comes round again, and with its ends joined.
pub(super) fn closed(stroke: &[Waypoint]) -> Vec<Waypoint> {
    /// How many places are compared, and the fewest of them that a loop keeps.
    const PLACES: usize = 240;
    const FEWEST: usize = 60;
    /// What it costs to drop some of the stroke, against a gap of the same length.
    const WASTE: f32 = 0.5;
    let pace = Ends::Open.length(stroke) as f32 / PLACES as f32;
    let line = Waypoint::spaced(stroke, pace, false);
    let (place, last) = (|at: usize| line[at].position, line.len() - 1);
    let heading =
        |at: usize| (place(last.min(at + 4)) - place(at.saturating_sub(4))).normalize_or_zero();
    let comes_round = |&end: &usize| {
        let is_alongside = |start: usize| {
            place(start).distance(place(end)) < 0.03 * end as f32 * pace
                && heading(start).dot(heading(end)) > 0.8
        };
        (0..end / 8).any(is_alongside)
    };
    let reach = (FEWEST..last).find(comes_round).map_or(last, |end| last.min(end + end / 8));
    let cost = |&[start, end]: &[usize; 2]| {
        let gap = place(start) - place(end);
        let way = gap.normalize_or_zero();
        // A corner costs little, and doubling back a lot.
        let swerve = |cosine: f32| 0.25 * (1.0 - cosine) + 1.5 * max(-cosine, 0.0);
        let swerve = swerve(way.dot(heading(start))) + swerve(way.dot(heading(end)));
        let kink = 1.0 - heading(start).dot(heading(end));
        gap.length() * (0.7 + swerve) + pace * (WASTE * (start + reach - end) as f32 + kink)
    };
    let pairs =
        (0..reach / 4).flat_map(|start| (3 * reach / 4..=reach).map(move |end| [start, end]));
    let [mut start, mut end] =
        pairs.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or([0, last]);
    // A stroke that never comes back is kept whole, and gets a way back well to one side.
    let is_open = place(start).distance(place(end)) > 0.6 * (end - start) as f32 * pace;
    if is_open {
        [start, end] = [0, last];
    }
    let gap = place(start) - place(end);
    // Ends that pass side by side need some room to swing across.
    let margin = ((2.0 * gap.perp_dot(heading(end)).abs() / pace) as usize).min(6);
    let mut kept = line[start + margin..=end - margin].to_vec();
    if is_open {
        let area: f32 = kept.iter().map(|it| gap.perp_dot(it.position - place(end))).sum();
        let aside = gap.perp() * if area > 0.0 { -0.3 } else { 0.3 };
        let back = |share: f32| Waypoint { position: place(end) + gap * share + aside, ..line[0] };
        kept.extend([back(0.1), back(0.9)]);
    }
    kept
}

/// A line of stations without its curls and its wobble.
pub(super) fn tidied(
    line: &[Waypoint],
    ends: Ends,
    grain: f32,
    tidying: &Tidying,
) -> Vec<Waypoint> {
    let reach = (tidying.smoothing * grain / STATION_SPACING) as usize;
    let mut line = uncurled(&smoothed(line, ends, reach / 3), ends, tidying);
    if ends == Ends::Joined {
        let half = line.len() / 2;
        line.rotate_left(half);
        line = uncurled(&line, ends, tidying);
    }
    taut(&smoothed(&line, ends, reach / 2), ends, reach, SLACK * fine_enough(grain, &line))
}

/// Pulls a line tight, as a string in a groove that is `slack` metres wide each way. That takes the
/// last waves out of a straight, where more smoothing would take the corners too.
fn taut(line: &[Waypoint], ends: Ends, reach: usize, slack: f32) -> Vec<Waypoint> {
    const PULLS: usize = 16;
    let reach = reach.min(line.len() / 20).min(40) as isize;
    let mut places = Vec::from_iter(line.iter().map(|point| point.position));
    for _ in 0..PULLS {
        places = ends.blur(&places, reach);
        for (place, given) in places.iter_mut().zip(line) {
            *place = given.position + (*place - given.position).clamp_length_max(slack);
        }
    }
    let point = |position| Waypoint { position, ..line[0] };
    smoothed(&Vec::from_iter(places.into_iter().map(point)), ends, reach as usize / 2)
}

fn smoothed(line: &[Waypoint], ends: Ends, reach: usize) -> Vec<Waypoint> {
    let reach = reach.min(line.len() / 20).min(200) as isize;
    let places = Vec::from_iter(line.iter().map(|point| point.position));
    let mut places = ends.blur(&ends.blur(&places, reach), reach);
    // Blurring draws a line's ends in.
    if ends == Ends::Open {
        places.insert(0, line[0].position);
        places.push(line[line.len() - 1].position);
    }
    let point = |position| Waypoint { position, ..line[0] };
    let smooth = ends.resample(&Vec::from_iter(places.into_iter().map(point)));
    if smooth.len() < 8 { line.to_vec() } else { smooth }
}

/// Skips ahead wherever a line soon comes back to where it is.
fn uncurled(line: &[Waypoint], ends: Ends, tidying: &Tidying) -> Vec<Waypoint> {
    let grid = Grid::new(line, tidying.reach);
    let longest = ((tidying.curl / STATION_SPACING) as usize).min(line.len() / 2);
    let curl = (1.5 * tidying.reach) as usize..=longest;
    let next = |&at: &usize| {
        let here = line[at].position;
        let is_back = |&later: &usize| {
            curl.contains(&later.saturating_sub(at))
                && here.distance(line[later].position) < tidying.reach
        };
        Some(grid.near(here).filter(is_back).max().unwrap_or(at + 1)).filter(|&to| to < line.len())
    };
    let kept = Vec::from_iter(std::iter::successors(Some(0), next).map(|at| line[at]));
    let kept = ends.resample(&kept);
    if kept.len() < 8 { line.to_vec() } else { kept }
}

/// Straightens the free part of a lap that has least far to move. Gives the station of its line.
pub(super) fn lay_start_straight(line: &mut Vec<Waypoint>) -> f32 {
    /// What a station that is near another stretch counts as, in metres of moving.
    const CROWDING: f32 = 0.8;
    let (count, grid) = (line.len(), Grid::new(line, CROWDED));
    let is_crowded = |at: usize| {
        grid.near(line[at].position).any(|other| {
            Ends::Joined.apart(at, other, count) > CROWDED as usize
                && line[at].position.distance(line[other].position) < CROWDED
        })
    };
    let crowded = Vec::from_iter((0..count).map(is_crowded));
    let bulge = |first: usize, length: usize| {
        let place = |step: usize| line[(first + step) % count].position;
        let across = (place(length) - place(0)).normalize_or_zero().perp();
        (0..length).step_by(4).map(|step| across.dot(place(step) - place(0)).abs()).fold(0.0, max)
    };
    let best = |(length, most): (usize, f32)| {
        let length = length.min(count / 3);
        let cost = |first: usize| {
            let crowding = (first..first + length).filter(|at| crowded[at % count]).count();
            // The road on either side counts too, which finds the middle of the longest straight.
            let around = bulge(first + count - length / 2, 2 * length);
            (first, bulge(first, length) + CROWDING * crowding as f32 + 0.05 * around)
        };
        let (first, cost) = (0..count).step_by(3).map(cost).min_by(|a, b| a.1.total_cmp(&b.1))?;
        (cost < most).then_some((first, length))
    };
    let Some((first, length)) = START_STRAIGHTS.into_iter().find_map(best) else { return 0.0 };
    line.rotate_left(first);
    line.drain(1..length.max(1));
    let straight = line[0].position.distance(line[1].position) / STATION_SPACING;
    *line = smoothed(&Ends::Joined.resample(line), Ends::Joined, 8);
    (1.0 - GETAWAY) * straight
}
