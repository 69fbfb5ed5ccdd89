//! Decides what a trace leaves open: its start line and its scenery.

use norimono_race::circuit::{Ends, Theme, Waypoint};

use super::polyline::{STEP, distance, turn_at, turns};
use crate::notes::Notes;

/// The metres before and after the line that should be straight: the grid, and the getaway.
const GRID: [f32; 2] = [130.0, 70.0];
/// The same for the stretch that is looked at to find the main straight.
const MAIN_STRAIGHT: [f32; 2] = [220.0, 380.0];
/// How far the road may turn in all along the grid, in radians.
const STRAIGHT_ENOUGH: f32 = 10.0_f32.to_radians();
/// How far a file's start may be from a straight, in metres, and still be meant for it.
const NEARBY: f32 = 160.0;
/// How near another stretch of road leaves no room for a start, in metres.
const CROWDED: f32 = 10.0;

/// The range of heights that makes mountains, in metres.
const MOUNTAIN_RELIEF: f32 = 80.0;
/// A city is a lap of at least these metres that does this share of its turning in corners tighter
/// than this radius.
const CITY_LAP: f32 = 1_500.0;
const CITY_SHARE: f32 = 0.5;
const CITY_RADIUS: f32 = 30.0;

/// Keeps the file's start if it is on a straight, or else moves it to one.
pub(super) fn place_start(road: &mut [Waypoint], notes: &mut Notes) {
    let count = road.len();
    let [grid, wider] = [GRID, MAIN_STRAIGHT].map(|window| turning(road, window));
    let least = grid.iter().copied().fold(f32::MAX, f32::min);
    let straight = (0..count).filter(|&index| grid[index] <= STRAIGHT_ENOUGH.max(1.1 * least));

    let metres_moved = |index: usize| index.min(count - index) as f32 * STEP;
    let rank = |index: usize| match metres_moved(index) {
        moved if moved <= NEARBY => moved - NEARBY,
        _ => wider[index],
    };
    let mut choices = Vec::from_iter(straight);
    choices.sort_by(|&a, &b| rank(a).total_cmp(&rank(b)));
    let roomy = choices.iter().step_by(10).take(40).find(|&&start| !is_crossed(road, start));
    let start = roomy.or(choices.first()).copied().unwrap_or(0);
    if start != 0 {
        let way = if 2 * start < count { "on" } else { "back" };
        notes.tell(format!("the start moved {:.0} m {way}, to a straight", metres_moved(start)));
        road.rotate_left(start);
        notes.file_start = Some(1.0 - start as f32 / count as f32);
    }
}

/// For each point, how far the road turns either way from some metres before it to some after.
fn turning(road: &[Waypoint], window: [f32; 2]) -> Vec<f32> {
    let count = road.len();
    let [back, ahead] = window.map(|metres| ((metres / STEP) as usize).min(count / 4));
    let turns = Vec::from_iter((0..count).map(|index| turn_at(road, index).abs()));
    let twice = turns.repeat(2);
    (0..count).map(|at| twice[(at + count - back) % count..][..back + ahead].iter().sum()).collect()
}

/// Whether a grid at this point would be on a bridge or under one.
fn is_crossed(road: &[Waypoint], start: usize) -> bool {
    let count = road.len();
    let [back, ahead] = GRID.map(|metres| ((metres / STEP) as usize).min(count / 4));
    let from_grid = |steps: usize| &road[(start + count - back + steps) % count];
    let margin = (2.0 * CROWDED / STEP) as usize;
    let others = (back + ahead + margin..count.saturating_sub(margin)).map(from_grid);
    let mut near = others.filter(|other| distance(other, &road[start]) < GRID[0] + CROWDED);
    near.any(|other| (0..back + ahead).any(|steps| distance(from_grid(steps), other) < CROWDED))
}

/// The scenery that suits a levelled road's shape.
pub(super) fn theme(road: &[Waypoint], ends: Ends) -> Theme {
    let turns = || turns(road, ends).into_iter().map(f32::abs);
    let tight: f32 = turns().filter(|&turn| turn * CITY_RADIUS > STEP).sum();
    if road.iter().any(|point| point.height > MOUNTAIN_RELIEF) {
        Theme::Mountain
    } else if road.len() as f32 * STEP > CITY_LAP && tight > CITY_SHARE * turns().sum::<f32>() {
        Theme::City
    } else {
        Theme::Parkland
    }
}
