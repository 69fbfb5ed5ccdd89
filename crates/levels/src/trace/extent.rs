//! Decides which part of a log is the lap: all of it, one of several, or what lies between the way
//! there and the way back.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::Vec2;
use norimono_race::circuit::Waypoint;

use super::clean::OVERSHOOT;
use super::polyline::{distance, leg_quantile, open_length, quantile};

/// The widest gap between a line's ends that is closed, as a share of the lap.
pub(super) const WIDEST_GAP: f64 = 0.05;
/// The distance between the places that are compared, in metres.
const PACE: f32 = 5.0;
/// How near a log must pass to where it was, in metres, to be on the same road.
const SAME_ROAD: f32 = 12.0;
/// The same for a receiver that drifts from lap to lap, as it does among trees or towers. A small
/// lap needs the first, and a bad receiver the last.
const DRIFTS: [f32; 3] = [20.0, 40.0, 80.0];

/// Where the lap is in a log.
pub(super) struct LapRange {
    pub(super) points: Range<usize>,
    /// Whether the log goes round more than once.
    pub(super) repeats: bool,
}

/// A place on a line, and the index of the first point that is not before it.
struct LineSample {
    place: Vec2,
    point: usize,
}

impl LapRange {
    /// The lap's extent, unless the log never comes back to where it was.
    pub(super) fn find(log: &[Waypoint]) -> Option<Self> {
        let samples = pace_out(log);
        let all = 0..samples.len();
        let closed = if is_loop(log) { Some(all.clone()) } else { closed_by_an_end(&samples) };
        let single = closed.map(|closed| without_approach(&samples, closed));
        let repeat = repeated_lap(&samples, open_length(log) as f32, single.as_ref() == Some(&all));
        let point = |sample: usize| samples.get(sample).map_or(log.len(), |sample| sample.point);
        let extent = |lap: Range<usize>, repeats| {
            Some(Self { points: point(lap.start)..point(lap.end), repeats })
                .filter(|extent| !extent.points.is_empty())
        };
        let lap = repeat.and_then(|lap| extent(lap, true)).or_else(|| extent(single?, false))?;
        let Some(one) = one_of_drifting_laps(&log[lap.points.clone()]) else { return Some(lap) };
        let first = lap.points.start;
        // The whole log has more laps to choose from.
        let points = one_of_drifting_laps(log).unwrap_or(first + one.start..first + one.end);
        Some(Self { points, repeats: true })
    }
}

/// The lap that closes best, if a line goes round again and again a little beside itself.
pub(super) fn one_of_drifting_laps(line: &[Waypoint]) -> Option<Range<usize>> {
    let samples = pace_out(line);
    let lap = DRIFTS.into_iter().find_map(|drift| drifting_lap(&samples, drift))?;
    Some(samples[lap.start].point..samples[lap.end].point).filter(|points| !points.is_empty())
}

fn drifting_lap(samples: &[LineSample], drift: f32) -> Option<Range<usize>> {
    /// The share of the line after its first lap that must follow the lap before. It is high,
    /// since one true lap may run beside itself for a long way.
    const PROOF: f32 = 0.75;
    /// The longest that one of two laps may be, as a share of the line.
    const LONGEST: f32 = 0.6;
    /// How much the laps' lengths may differ, as a share.
    const VARIATION: f32 = 0.1;
    let mut returns = returns(samples, drift);
    let usual = quantile(returns.iter().map(|&(from, to)| (to - from) as f64), 0.5) as f32;
    returns.retain(|&(from, to)| ((to - from) as f32 - usual).abs() <= VARIATION * usual);
    let total = samples.len() as f32;
    if usual > LONGEST * total || (returns.len() as f32) < PROOF * (total - usual) {
        return None;
    }
    let seam = |&(from, to): &(usize, usize)| samples[from].place.distance(samples[to].place);
    let flaws =
        |lap: &(usize, usize)| ((lap.1 - lap.0) as f32 - usual).abs() * PACE + 2.0 * seam(lap);
    // Drifting laps meet somewhere. The rows of a serpentine follow each other too, and never do.
    let closing = returns.into_iter().filter(|lap| seam(lap) < SAME_ROAD);
    closing.min_by(|a, b| flaws(a).total_cmp(&flaws(b))).map(|(from, to)| from..to)
}

/// How far a line ends from its start, in metres.
pub(super) fn gap(line: &[Waypoint]) -> f64 {
    distance(&line[0], &line[line.len() - 1]).into()
}

/// Whether the gap is small, or no wider than the others in a drawing of a few points.
fn is_loop(line: &[Waypoint]) -> bool {
    gap(line) <= WIDEST_GAP * Waypoint::lap_length(line)
        || (line.len() > 3 && gap(line) <= 1.2 * f64::from(leg_quantile(line, 0.5)))
}

/// The loop of a line shaped like a 6 or a 9, if that is most of the line.
fn closed_by_an_end(samples: &[LineSample]) -> Option<Range<usize>> {
    let (first, last, half) = (samples.first()?, samples.last()?, samples.len() / 2);
    let meeting = |end: &LineSample, among: Range<usize>| {
        let away = |index: &usize| samples[*index].place.distance(end.place);
        among.min_by(|a, b| away(a).total_cmp(&away(b))).filter(|near| away(near) < SAME_ROAD)
    };
    let six = meeting(last, 0..half).map(|start| start..samples.len());
    six.or_else(|| meeting(first, half..samples.len()).map(|end| 0..end))
}

/// A loop without the road that it starts by and comes back along.
fn without_approach(samples: &[LineSample], closed: Range<usize>) -> Range<usize> {
    /// How far apart the two ways may drift, and how far apart they are on average, in metres.
    const WIDEST: f32 = 20.0;
    const WIDEST_MEAN: f32 = 9.0;
    /// The fewest samples in an approach. Fewer may be the legs of a hairpin.
    const SHORTEST: usize = 12;
    let apart = |lap: &Range<usize>| samples[lap.start].place.distance(samples[lap.end - 1].place);
    let (mut lap, mut gaps) = (closed.clone(), Vec::new());
    while lap.len() > 3 && apart(&lap) < WIDEST {
        gaps.push(apart(&lap));
        let onward = [(1, 1), (1, 0), (0, 1)].map(|(out, back)| lap.start + out..lap.end - back);
        lap = onward.into_iter().min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(lap);
    }
    let is_approach = lap.start - closed.start >= SHORTEST
        && gaps.iter().sum::<f32>() < WIDEST_MEAN * gaps.len() as f32;
    if is_approach { lap } else { closed }
}

/// The most ordinary lap of a log that is `total` metres long, unless it never repeats itself.
fn repeated_lap(samples: &[LineSample], total: f32, is_loop: bool) -> Option<Range<usize>> {
    /// How much road must be driven twice to prove a second lap, in metres.
    const PROOF: f32 = 100.0;
    let returns = returns(samples, SAME_ROAD);
    let usual = quantile(returns.iter().map(|&(from, to)| (to - from) as f64), 0.5) as f32 * PACE;
    let repeated = returns.len() as f32 * PACE;
    let is_proven = if is_loop {
        // One lap may cross itself at a slant or run beside itself, so it takes more to prove two.
        let is_close = |&&(from, to): &&(usize, usize)| {
            samples[from].place.distance(samples[to].place) < SAME_ROAD / 3.0
        };
        let closely = returns.iter().filter(is_close).count() as f32 * PACE;
        let most = repeated >= PROOF.max(0.5 * usual) || closely >= 2.0 * PROOF;
        (most || usual >= 0.9 * total) && total - usual >= OVERSHOOT
    } else {
        repeated >= PROOF || usual >= 0.5 * total
    };
    if !is_proven {
        return None;
    }

    // A lap through the pits has road that no other lap shares.
    let mut shared = vec![0.0; samples.len()];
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
        let heading = (samples[from + 1].place - samples[from].place).normalize_or_zero();
        let jog = heading.perp_dot(samples[to].place - samples[from].place).abs();
        (unshared + 2.0 * oddness + 10.0 * jog) as u32 / 10
    };
    let &(from, to) = returns.iter().min_by_key(flaws)?;
    Some(from..to)
}

/// Places at an even pace along a line.
fn pace_out(line: &[Waypoint]) -> Vec<LineSample> {
    let (mut samples, mut start) = (Vec::new(), 0.0);
    for (index, leg) in line.windows(2).enumerate() {
        let length = distance(&leg[0], &leg[1]);
        while samples.len() as f32 * PACE < start + length {
            let share = (samples.len() as f32 * PACE - start) / length;
            let place = leg[0].position.lerp(leg[1].position, share);
            samples.push(LineSample { place, point: index + usize::from(share > 0.0) });
        }
        start += length;
    }
    samples
}

/// Each sample that the line comes back to within `reach` metres, heading the same way, with the
/// one where it first does.
fn returns(samples: &[LineSample], reach: f32) -> Vec<(usize, usize)> {
    /// The fewest samples in a lap.
    const SHORTEST: usize = 12;
    // How many later samples in a square are tried, and how many it takes to pass a place.
    let (tries, passing) = (reach as usize, (2.0 * reach / PACE).ceil() as usize);
    let shortest = SHORTEST.max(passing);
    let square = |place: Vec2| (place / (2.0 * reach)).floor().as_ivec2().to_array();
    let mut squares = BTreeMap::<_, Vec<usize>>::new();
    for (index, sample) in samples.iter().enumerate() {
        squares.entry(square(sample.place)).or_default().push(index);
    }
    let heading = |index: usize| {
        let (behind, ahead) = (index.saturating_sub(2), (index + 2).min(samples.len() - 1));
        (samples[ahead].place - samples[behind].place).normalize_or_zero()
    };
    let first_return = |from: usize| {
        let here = samples[from].place;
        let away = |to: usize| samples[to].place.distance(here);
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(Vec2::from);
        let near = corners.iter().filter_map(|&way| squares.get(&square(here + way * reach)));
        let first_in = |square: &Vec<usize>| {
            let later = &square[square.partition_point(|&to| to < from + shortest)..];
            let matches = |&to: &usize| away(to) < reach && heading(to).dot(heading(from)) > 0.8;
            later.iter().copied().take(tries).find(matches)
        };
        let first = near.filter_map(first_in).min()?;
        let nearest =
            (first..samples.len()).take(passing).min_by(|&a, &b| away(a).total_cmp(&away(b)))?;
        Some((from, nearest))
    };
    (0..samples.len()).filter_map(first_return).collect()
}
