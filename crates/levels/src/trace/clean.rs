//! Takes a receiver's faults out of a line: wild points, jitter and standing still.

use norimono_race::circuit::Waypoint;

use super::{distance, quantile, typical_leg};

/// Points further apart than this, in metres, may zigzag on purpose.
const LONGEST_NOISY_LEG: f32 = 60.0;
/// The most noise that is believed, in metres.
const MOST_NOISE: f64 = 5.0;

/// Removes each run of a few points that leaps far away and comes straight back. Returns how many
/// points went.
pub(super) fn drop_strays(line: &mut Vec<Waypoint>) -> usize {
    const LONGEST_RUN: usize = 3;
    let leap = (4.0 * typical_leg(line)).max(20.0);
    let (mut kept, mut next) = (1, 1);
    while next < line.len() {
        let last = line[kept - 1];
        let out = distance(&last, &line[next]);
        let returns = |to: &usize| {
            let shorter_leap = out.min(distance(&line[to - 1], &line[*to]));
            shorter_leap > leap && shorter_leap > 2.0 * distance(&last, &line[*to])
        };
        next = (next + 1..line.len()).take(LONGEST_RUN).find(returns).unwrap_or(next);
        line[kept] = line[next];
        (kept, next) = (kept + 1, next + 1);
    }
    line.drain(kept..).count()
}

/// About how far the points scatter from the true line, in metres. A road never bends left,
/// right and left at three points in a row, and random scatter does so half of the time.
pub(super) fn noise(line: &[Waypoint]) -> f32 {
    let bulge = |three: &[Waypoint]| {
        let chord = three[2].position - three[0].position;
        let bulge = chord.normalize_or_zero().perp_dot(three[1].position - three[0].position);
        if chord.length() < 2.0 * LONGEST_NOISY_LEG { bulge } else { 0.0 }
    };
    let bulges = Vec::from_iter(line.windows(3).map(bulge));
    let zigzag = |three: &[f32]| {
        let alternates = three[0] * three[1] < 0.0 && three[1] * three[2] < 0.0;
        let least = three.iter().map(|bulge| bulge.abs()).fold(f32::MAX, f32::min);
        if alternates { least.into() } else { 0.0 }
    };
    (2.0 * quantile(bulges.windows(3).map(zigzag), 0.7)).min(MOST_NOISE) as f32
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
