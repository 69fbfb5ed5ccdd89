//! Finds one closed lap in a line, which may stop short of its start or go round many times.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::Vec2;
use norimono_race::circuit::{Circuit, Waypoint};

use super::{clean, distance, open_length, quantile, typical_leg};
use crate::error::count;
use crate::{LevelError, Notes};

/// The widest gap between a line's ends that is closed, as a share of the lap.
const WIDEST_GAP: f64 = 0.05;
/// The distance between the places that are compared, and how much of a log is searched, in metres.
const PACE: f32 = 5.0;
const LONGEST_SEARCH: f32 = 300_000.0;
/// How near a log must pass to where it was, in metres, to be on the same road.
const SAME_ROAD: f32 = 12.0;
/// How much road must be driven twice to prove a second lap, in metres.
const PROOF: f32 = 100.0;
/// How far a line may run past its start and still only be trimmed, in metres.
const OVERSHOOT: f32 = 30.0;

/// A closed line, whose last point leads to its first.
pub(super) struct Lap {
    pub(super) points: Vec<Waypoint>,
    /// Its length through every point of the file, in metres.
    pub(super) length: f64,
    /// How far its points scatter, in metres.
    pub(super) noise: f32,
}

impl Lap {
    pub(super) fn find(mut line: Vec<Waypoint>, notes: &mut Notes) -> Result<Self, LevelError> {
        let strays = clean::drop_strays(&mut line);
        trim_overshoot(&mut line);
        let (all, firsts) = clean::gather(&line, 0.8 + 3.0 * clean::noise(&line));
        let repeat = repeated_lap(&all);
        let range = repeat.clone().unwrap_or(0..all.len());
        let in_file = firsts[range.start]..firsts.get(range.end).copied().unwrap_or(line.len());
        let mut points = all[range].to_vec();
        trim_overshoot(&mut points);

        let (gap, length) = (gap(&points), Waypoint::lap_length(&points));
        if repeat.is_none() && !is_loop(&points) {
            return Err(LevelError::new(format!(
                "not a loop: the line is {:.0} m long and ends {gap:.0} m from its start, and a \
                 gap of at most {:.0}% is closed",
                length - gap,
                100.0 * WIDEST_GAP,
            )));
        }
        Circuit::check_length(length).map_err(LevelError::of_circuit)?;

        if strays > 0 {
            notes.warn(format!("left out {} far off the line", count(strays, "point")));
        }
        if repeat.is_some() {
            notes.tell(format!("one lap from a log of {:.1}", open_length(&all) / length));
            start_near(&mut points, all[0].position);
        } else if gap > f64::from((2.0 * typical_leg(&points)).max(OVERSHOOT)) {
            notes.warn(format!("closed a gap of {gap:.0} m between the line's end and its start"));
        }
        let noise = clean::noise(&points);
        Ok(Self { points, length: Waypoint::lap_length(&line[in_file]), noise })
    }

    /// Whether scatter, and not only the road's shape, makes up its length.
    pub(super) fn is_jittery(&self) -> bool {
        self.noise > 0.3 || self.length > 1.01 * Waypoint::lap_length(&self.points)
    }
}

fn gap(line: &[Waypoint]) -> f64 {
    distance(&line[0], &line[line.len() - 1]).into()
}

/// Whether the gap is small, or no wider than the others in a drawing of a few points.
fn is_loop(line: &[Waypoint]) -> bool {
    gap(line) <= WIDEST_GAP * Waypoint::lap_length(line)
        || (line.len() > 3 && gap(line) <= 1.2 * f64::from(typical_leg(line)))
}

/// Drops the last points while they are at or just past the first, where closing the line would
/// double back. If the line closed itself across a wide gap, that leaves it closed.
fn trim_overshoot(line: &mut Vec<Waypoint>) {
    while let [first, second, .., before, last] = line[..] {
        let back = first.position - last.position;
        let against = |from: Waypoint, to: Waypoint| {
            back.normalize_or_zero().dot((to.position - from.position).normalize_or_zero()) < 0.5
        };
        let is_past = back.length() < OVERSHOOT && against(first, second) && against(before, last);
        if !is_past || distance(&before, &first) > OVERSHOOT {
            return;
        }
        line.pop();
    }
}

fn start_near(lap: &mut [Waypoint], place: Vec2) {
    let away = |index: &usize| lap[*index].position.distance(place);
    let nearest = (0..lap.len()).min_by(|a, b| away(a).total_cmp(&away(b)));
    lap.rotate_left(nearest.unwrap_or(0));
}

/// A place on a line, and the index of the first point that is not before it.
struct Step {
    place: Vec2,
    point: usize,
}

/// The points of the most ordinary lap of a log, unless the line never repeats itself.
fn repeated_lap(line: &[Waypoint]) -> Option<Range<usize>> {
    let steps = pace_out(line);
    let returns = returns(&steps);
    let lengths = Vec::from_iter(returns.iter().map(|&(from, to)| (to - from) as f64));
    let usual = quantile(lengths, 0.5) as f32 * PACE;

    let total = open_length(line) as f32;
    let is_proven = returns.len() as f32 * PACE >= PROOF;
    let is_most_of_it = usual >= total * if is_loop(line) { 0.9 } else { 0.5 };
    if !(is_proven || is_most_of_it) || (total - usual < OVERSHOOT && is_loop(line)) {
        return None;
    }

    // A lap through the pits has road that no other lap shares.
    let mut shared = vec![0.0; steps.len()];
    for &(from, to) in &returns {
        (shared[from], shared[to]) = (PACE, PACE);
    }
    let mut shared_before = vec![0.0];
    shared
        .iter()
        .for_each(|metres| shared_before.push(shared_before[shared_before.len() - 1] + metres));
    let flaws = |&&(from, to): &&(usize, usize)| {
        let length = (to - from) as f32 * PACE;
        let unshared = length - (shared_before[to] - shared_before[from]);
        let oddness = ((length - usual).abs() - 0.01 * usual).max(0.0);
        let heading = (steps[from + 1].place - steps[from].place).normalize_or_zero();
        let jog = heading.perp_dot(steps[to].place - steps[from].place).abs();
        (unshared + 2.0 * oddness + 10.0 * jog) as u32 / 10
    };
    let &(from, to) = returns.iter().min_by_key(flaws)?;
    Some(steps[from].point..steps[to].point).filter(|points| points.len() > 2)
}

/// Places at an even pace along a line.
fn pace_out(line: &[Waypoint]) -> Vec<Step> {
    let (mut steps, mut start) = (Vec::new(), 0.0);
    for (index, leg) in line.windows(2).enumerate() {
        let length = distance(&leg[0], &leg[1]);
        while steps.len() as f32 * PACE < (start + length).min(LONGEST_SEARCH) {
            let share = (steps.len() as f32 * PACE - start) / length;
            let place = leg[0].position.lerp(leg[1].position, share);
            steps.push(Step { place, point: index + usize::from(share > 0.0) });
        }
        start += length;
    }
    steps
}

/// Each step that the line comes back to, heading the same way, with the step where it first does.
fn returns(steps: &[Step]) -> Vec<(usize, usize)> {
    /// The fewest steps in a lap, and how many later steps in a square are tried.
    const SHORTEST: usize = 12;
    const TRIES: usize = 12;
    let square = |place: Vec2| (place / (2.0 * SAME_ROAD)).floor().as_ivec2().to_array();
    let mut squares = BTreeMap::<_, Vec<usize>>::new();
    for (index, step) in steps.iter().enumerate() {
        squares.entry(square(step.place)).or_default().push(index);
    }
    let heading = |index: usize| {
        let (behind, ahead) = (index.saturating_sub(2), (index + 2).min(steps.len() - 1));
        (steps[ahead].place - steps[behind].place).normalize_or_zero()
    };
    let first_return = |from: usize| {
        let here = steps[from].place;
        let away = |to: usize| steps[to].place.distance(here);
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(Vec2::from);
        let near = corners.iter().filter_map(|&way| squares.get(&square(here + way * SAME_ROAD)));
        let first_in = |square: &Vec<usize>| {
            let later = &square[square.partition_point(|&to| to < from + SHORTEST)..];
            let matches =
                |&to: &usize| away(to) < SAME_ROAD && heading(to).dot(heading(from)) > 0.8;
            later.iter().copied().take(TRIES).find(matches)
        };
        let first = near.filter_map(first_in).min()?;
        let nearest = (first..steps.len()).take(5).min_by(|&a, &b| away(a).total_cmp(&away(b)))?;
        Some((from, nearest))
    };
    (0..steps.len()).filter_map(first_return).collect()
}
