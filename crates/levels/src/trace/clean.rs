//! Takes a receiver's faults out of a line: wild points, jitter and standing still.

use norimono_race::circuit::Waypoint;

use super::polyline::{distance, leg_quantile, quantile, sample, turn};

/// Points further apart than this, in metres, or fewer than this may zigzag on purpose.
const LONGEST_NOISY_LEG: f32 = 60.0;
const FEWEST_NOISY_POINTS: usize = 40;
/// The most noise that is believed, in metres.
const MOST_NOISE: f64 = 5.0;
/// How far a line may run past its start and still only be trimmed, in metres.
pub(super) const OVERSHOOT: f32 = 30.0;

/// Removes the points that a receiver put far from the line. Returns how many went.
pub(super) fn drop_strays(line: &mut Vec<Waypoint>) -> usize {
    /// A leap is at least these metres, and this many times as long as nine legs in ten.
    const LEAST_LEAP: [f32; 2] = [20.0, 4.0];
    let (leap, before) = (LEAST_LEAP[0].max(LEAST_LEAP[1] * leg_quantile(line, 0.9)), line.len());
    drop_stray_ends(line, leap);
    let (mut is_stray, mut next) = (vec![false; line.len()], 1);
    while next < line.len() {
        let run = stray_run(line, next, leap).unwrap_or(0);
        is_stray[next..next + run].fill(true);
        next += run + 1;
    }
    let mut is_stray = is_stray.into_iter();
    line.retain(|_| is_stray.next() == Some(false));
    before - line.len()
}

/// Drops the first or last few points if they leap away from the line's other end, as a
/// receiver's first guesses do.
fn drop_stray_ends(line: &mut Vec<Waypoint>, leap: f32) {
    let (most, last) = (line.len().min(40) / 4, line.len() - 1);
    let leaps = |from: usize| distance(&line[from], &line[from + 1]) > leap;
    let starts = (0..=most).filter(|&start| start == 0 || leaps(start - 1));
    let ends = (last - most..=last).rev().filter(|&end| end == last || leaps(end));
    let gap = |&(start, end): &(usize, usize)| distance(&line[start], &line[end]);
    let choices = starts.flat_map(|start| ends.clone().map(move |end| (start, end)));
    let best = choices.min_by(|a, b| gap(a).total_cmp(&gap(b)));
    if let Some((start, end)) = best.filter(|best| gap(best) < 0.5 * gap(&(0, last))) {
        line.truncate(end + 1);
        line.drain(..start);
    }
}

/// How many points from `first` on have leapt away before the line leaps back, if any have.
fn stray_run(line: &[Waypoint], first: usize, leap: f32) -> Option<usize> {
    /// A run longer than the first must prove that it is no road between two long straights.
    const RUNS: [usize; 2] = [3, 40];
    const SHARP: f32 = 60.0_f32.to_radians();
    let leap_to = |index: usize| distance(&line[index - 1], &line[index]);
    let is_sharp = |at: usize| {
        let three = at.checked_sub(1).and_then(|before| line.get(before..=at + 1));
        three.is_some_and(|three| turn([&three[0], &three[1], &three[2]]).abs() > SHARP)
    };
    let jerks_to = |index: usize| is_sharp(index - 1) && is_sharp(index);
    let returns = |&to: &usize| {
        let shorter_leap = leap_to(first).min(leap_to(to));
        shorter_leap > leap
            && shorter_leap > 2.0 * distance(&line[first - 1], &line[to])
            && (to - first <= RUNS[0] || jerks_to(first) || jerks_to(to))
    };
    let tries = if leap_to(first) > leap { RUNS[1] } else { 0 };
    (first + 1..line.len()).take(tries).find(returns).map(|to| to - first)
}

/// About how far the points scatter from the true line, in metres.
pub(super) fn noise(line: &[Waypoint]) -> f32 {
    /// Scatter only shows between points that are further apart than it is, so a dense line is
    /// thinned out too, until its legs are this many metres long.
    const THINNEST: f32 = 19.0;
    /// A quantile of the zigzags, and what makes metres of scatter of it. A sparse line's own
    /// corners zigzag too, so more of its points must.
    const DENSE: (f64, f64) = (0.8, 0.6);
    const SPARSE: (f64, f64) = (0.7, 0.8);
    let is_dense = |stride: usize| {
        let legs = sample(line, stride + 1).map(|run| distance(&run[0], &run[stride]).into());
        quantile(legs, 0.5) < f64::from(THINNEST)
    };
    let strides = [1, 2, 4, 8, 16, 32, 64].into_iter().take_while(|&stride| {
        line.len() >= FEWEST_NOISY_POINTS * stride && (stride == 1 || is_dense(stride))
    });
    let scatter = |stride: usize| {
        let (share, gain) = if is_dense(stride) { DENSE } else { SPARSE };
        let zigzags = sample(line, 5 * stride + 1).map(|run| zigzag(run, stride).into());
        (gain * quantile(zigzags, share)).min(MOST_NOISE) as f32
    };
    strides.map(scatter).fold(0.0, f32::max)
}

/// How far six points, `stride` apart, zigzag. A road's bend doesn't tighten, ease and tighten
/// again from each point to the next, and random scatter does so most of the time.
fn zigzag(run: &[Waypoint], stride: usize) -> f32 {
    let bulges = [0, 1, 2, 3].map(|first| {
        let [before, here, after] = [0, 1, 2].map(|at| run[(first + at) * stride].position);
        let bulge = (after - before).normalize_or_zero().perp_dot(here - before);
        if before.distance(after) < 2.0 * LONGEST_NOISY_LEG { bulge } else { 0.0 }
    });
    let [a, b, c] = [0, 1, 2].map(|first| bulges[first + 1] - bulges[first]);
    if a * b < 0.0 && b * c < 0.0 { a.abs().min(b.abs()).min(c.abs()) } else { 0.0 }
}

/// Replaces each run of points that stay within a radius by its mean. Returns the means, and
/// where in the line each run begins.
pub(super) fn gather(line: &[Waypoint], radius: f32) -> (Vec<Waypoint>, Vec<usize>) {
    let (mut means, mut firsts) = (Vec::<Waypoint>::new(), Vec::new());
    for (index, point) in line.iter().enumerate() {
        match (means.last_mut(), firsts.last()) {
            (Some(mean), Some(&first)) if distance(mean, point) < radius => {
                *mean = mean.lerp(point, 1.0 / (index + 1 - first) as f32);
            }
            _ => {
                means.push(*point);
                firsts.push(index);
            }
        }
    }
    (means, firsts)
}

/// Drops the last points while they are at or just past the first, where closing the line would
/// double back. If the line closed itself across a wide gap, that leaves it closed.
pub(super) fn trim_overshoot(line: &mut Vec<Waypoint>) {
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
