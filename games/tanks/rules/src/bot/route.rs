//! Finds a way round cover.

use glam::{IVec2, Vec2};
use pathfinding::directed::astar::astar;

use super::situation::Situation;
use crate::{Arena, Kind, Tank, Upgrade};

/// Metres between the points of the lattice that routes follow.
const STEP: f32 = 4.0;
/// The costs of a straight and a diagonal step, about as 1 is to √2.
const STRAIGHT: i32 = 5;
const DIAGONAL: i32 = 7;

/// Whether the tank could stand at a place, and turn there without much scraping.
pub(super) fn has_room(situation: Situation, place: Vec2) -> bool {
    let Situation { game, tank, .. } = situation;
    let radius = tank.length * 0.6;
    if tank.kind.is_boss() || tank.kind.flies() {
        return place.abs().max_element() <= Arena::HALF - radius;
    }
    let is_in_the_way = |(_, foe): (usize, &Tank)| {
        foe.is_quarry
            && !foe.kind.flies()
            && foe.place().distance(place) < foe.length * 0.7 + radius
    };
    game.arena.has_room(place, radius, &game.fallen)
        && !(game.progress().is_some() && game.foes(0).any(is_in_the_way))
}

/// The places of the mines that the tank steers round, if it minds them.
pub(super) fn feared_mines(situation: Situation) -> impl Iterator<Item = Vec2> {
    let Situation { game, tank, talent, .. } = situation;
    let minds = tank.kind == Kind::Battle && talent.is_wary && !tank.kit.has(Upgrade::Plough);
    game.mines.iter().filter(move |_| minds).map(|mine| mine.place)
}

/// Whether the tank can drive straight to a place.
pub(super) fn is_open(situation: Situation, to: Vec2) -> bool {
    let from = situation.tank.place();
    let looks = (from.distance(to) / (STEP / 2.0)) as u32 + 1;
    (1..=looks).all(|look| has_room(situation, from.lerp(to, look as f32 / looks as f32)))
}

/// Fills `waypoints` with a way to `goal`, last first. It may be left empty if there is none.
pub(super) fn find(situation: Situation, goal: Vec2, waypoints: &mut Vec<Vec2>) {
    waypoints.clear();
    if is_open(situation, goal) {
        waypoints.push(goal);
    } else if let Some(path) = search(situation, goal) {
        waypoints.push(goal);
        waypoints.extend(path.into_iter().rev().map(place));
    } else if situation.game.tuning.has_craters() {
        // An errand must be run. What is in the way may be shot down, or gone round by feel.
        waypoints.push(goal);
    }
}

fn search(situation: Situation, goal: Vec2) -> Option<Vec<IVec2>> {
    let (start, end) =
        (nearest_node(situation, situation.tank.place())?, nearest_node(situation, goal)?);
    let neighbours = |&node: &IVec2| {
        let steps = (0..9).map(|index| IVec2::new(index % 3 - 1, index / 3 - 1));
        steps
            .filter(move |step| *step != IVec2::ZERO && has_room(situation, place(node + *step)))
            .map(move |step| (node + step, cost(step)))
    };
    // Overrating what is left gives a slightly longer way after far less searching.
    let left = |node: &IVec2| cost(end - *node) * 3 / 2;
    astar(&start, neighbours, left, |node| *node == end).map(|(path, _)| path)
}

/// The nearest of the four lattice points round a place that has room for the tank.
fn nearest_node(situation: Situation, to: Vec2) -> Option<IVec2> {
    let corner = (to / STEP).floor().as_ivec2();
    let nodes = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| corner + step);
    let distance = |node: &IVec2| place(*node).distance_squared(to);
    let open = nodes.into_iter().filter(|node| has_room(situation, place(*node)));
    open.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn place(node: IVec2) -> Vec2 {
    node.as_vec2() * STEP
}

/// The cost of an offset over open ground.
fn cost(offset: IVec2) -> i32 {
    let (long, short) = (offset.abs().max_element(), offset.abs().min_element());
    short * DIAGONAL + (long - short) * STRAIGHT
}
