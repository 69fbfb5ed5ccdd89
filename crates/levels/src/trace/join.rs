//! Joins lines end to end, since maps such as OpenStreetMap hold a circuit in named pieces.

use std::collections::BTreeSet;

use glam::Vec2;
use norimono_race::circuit::Waypoint;

use super::extent::WIDEST_GAP;
use super::polyline::{distance, open_length};

/// How near two ends must be to meet, in metres.
const REACH: f32 = 20.0;

/// A line as the file gives it.
pub(super) struct Piece {
    pub(super) line: Vec<Waypoint>,
    /// Whether it may only be driven in the order of its points.
    pub(super) is_one_way: bool,
}

/// The lines that the pieces make, the longest first.
pub(super) fn join(pieces: Vec<Piece>) -> Vec<Vec<Waypoint>> {
    let one_way = pieces.iter().filter(|piece| piece.is_one_way);
    let arrows = BTreeSet::from_iter(one_way.map(|piece| arrow(&piece.line[0], &piece.line[1])));
    let mut pieces = Vec::from_iter(pieces.into_iter().map(|piece| piece.line));
    let centimetres = |line: &Vec<Waypoint>| (100.0 * open_length(line)) as i64;
    pieces.sort_by_cached_key(centimetres);
    let (mut lines, mut pieces): (Vec<_>, _) = pieces.into_iter().partition(|line| is_closed(line));
    while let Some(mut line) = pieces.pop() {
        // Once from its end and once from its start, which leaves it facing as it did.
        for _ in 0..2 {
            while let Some(piece) = take_next(&line, &mut pieces) {
                line.extend(piece);
            }
            line.reverse();
        }
        line.dedup_by_key(|point| point.position);
        follow_arrows(&mut line, &arrows);
        lines.push(line);
    }
    lines.sort_by_cached_key(|line| -centimetres(line));
    lines
}

/// Several pieces as one line, if each begins near the last one's end: a log that was paused.
pub(super) fn in_order(pieces: &[Piece]) -> Option<Vec<Waypoint>> {
    let lines = Vec::from_iter(pieces.iter().map(|piece| &piece.line[..]));
    let widest = WIDEST_GAP * lines.iter().map(|line| open_length(line)).sum::<f64>();
    let follows = |pair: &[&[Waypoint]]| {
        f64::from(distance(&pair[0][pair[0].len() - 1], &pair[1][0])) <= widest
    };
    (lines.len() > 1 && lines.windows(2).all(follows)).then(|| lines.concat())
}

/// A leg and its direction, in a form that can be looked up.
type Arrow = [[u32; 2]; 2];

fn arrow(from: &Waypoint, to: &Waypoint) -> Arrow {
    [from, to].map(|point| point.position.to_array().map(f32::to_bits))
}

/// Turns a line round if more of its one-way pieces point against it than along it.
fn follow_arrows(line: &mut [Waypoint], arrows: &BTreeSet<Arrow>) {
    let votes = |from: usize, to: usize| {
        line.windows(2).filter(|leg| arrows.contains(&arrow(&leg[from], &leg[to]))).count()
    };
    if votes(1, 0) > votes(0, 1) {
        line.reverse();
    }
}

fn is_closed(line: &[Waypoint]) -> bool {
    line.len() > 3 && distance(&line[0], &line[line.len() - 1]) < 0.1
}

/// Removes the piece that best carries a line on, and turns it to face the same way. At a fork,
/// such as a pit lane's, that is the one that runs straightest.
fn take_next(line: &[Waypoint], pieces: &mut Vec<Vec<Waypoint>>) -> Option<Vec<Waypoint>> {
    let [end, before] = [1, 2].map(|back| line[line.len() - back].position);
    let heading = (end - before).normalize_or_zero();
    let cost = |first: Vec2, second: Vec2| {
        let gap = Some(first.distance(end)).filter(|&gap| gap < REACH)?;
        let straightness = heading.dot((second - first).normalize_or_zero());
        (straightness > -0.7).then_some(gap - straightness)
    };
    let ways = pieces.iter().enumerate().flat_map(|(index, piece)| {
        let last = piece.len() - 1;
        [(0, 1), (last, last - 1)].into_iter().filter_map(move |(first, second)| {
            Some((cost(piece[first].position, piece[second].position)?, index, first == last))
        })
    });
    let (_, index, backward) = ways.min_by(|a, b| a.0.total_cmp(&b.0))?;
    if is_closed(line) {
        return None;
    }
    let mut piece = pieces.remove(index);
    if backward {
        piece.reverse();
    }
    Some(piece)
}
