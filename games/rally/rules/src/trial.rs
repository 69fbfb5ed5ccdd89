//! Trying a player's own maze: the bot's proof and its par, and the maker's test drive.

use std::sync::Arc;

use norimono_sim::{Entrant, Game, Options, Setup, SetupError, Skill, Ticks, Work, World, seconds};

use crate::{Access, Cell, Drawing, Inspection, Level, Rally, Tile, work};

/// The play that sets a par.
const PAR_TIME: Ticks = seconds(5.0 * 60.0);
/// The play in which a round must be cleared, and how many seeds are tried.
const PROOF_TIME: Ticks = seconds(60.0 * 60.0);
const PROOF_SEEDS: u64 = 8;
/// The work after which the bot's games stop, so that the largest maze doesn't hold a window up.
const PAR_WORK: Work = 40_000_000;
const PROOF_WORK: Work = 400_000_000;
/// A maze of more cells than this takes so long to lay out that one game sets its par.
const LARGE: usize = 128 * 128;
/// A test drive begins this many cells from any marked rock or red car, if one of the nearest so
/// many cells of road allows.
const ROOM_TO_REACT: u32 = 6;
const NEAREST: usize = 80;

/// Why the bot couldn't clear a round, with the flag that it was nearest to taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It lost every life on the way.
    Caught(Cell),
    /// The way was too long.
    TooFar(Cell),
}

/// How an own maze is played for its medals.
pub fn options() -> Options {
    Options::mode("arcade")
}

fn setup(level: &Arc<Level>, seed: u64) -> Setup<Rally> {
    Setup::on_level(options().with_seed(seed), level.clone()).expect("any maze suits the arcade")
}

/// The expert's game, once it is over or `is_enough`.
fn play(level: &Arc<Level>, seed: u64, is_enough: &dyn Fn(&Rally, Ticks) -> bool) -> Rally {
    let mut world = World::new(&setup(level, seed), &[Entrant::bot(Skill::Expert)]);
    let mut events = Vec::new();
    while world.game().outcome().is_none() && !is_enough(world.game(), world.tick()) {
        events.clear();
        world.step(&[], &mut events);
    }
    world.game().clone()
}

/// What the expert bot scores in its first five minutes: the median of three games, unless
/// that is nothing.
pub fn par(level: &Arc<Level>) -> Option<i64> {
    let area = level.mazes()[0].area();
    let games = if area > LARGE { 1 } else { 3 };
    let most_work = PAR_WORK + area as Work * work::LAID_OUT_CELL;
    let is_enough = |game: &Rally, tick| tick >= PAR_TIME || game.work() > most_work;
    let mut scores = Vec::from_iter((1..=games).map(|seed| play(level, seed, &is_enough).score()));
    scores.sort();
    Some(scores[scores.len() / 2]).filter(|&score| score > 0)
}

/// Has the expert bot clear the first round, in any of a few games.
pub fn prove(level: &Arc<Level>) -> Result<(), Failure> {
    let (mut work_left, mut failure) = (PROOF_WORK, Failure::TooFar(Cell::default()));
    for seed in 1..=PROOF_SEEDS {
        let is_cleared = |game: &Rally| game.tally.rounds_cleared > 0;
        let game = play(level, seed, &|game, tick| {
            is_cleared(game) || tick >= PROOF_TIME || game.work() > work_left
        });
        let car = game.car_of(0).cell();
        let flags = game.flags().map(|flag| flag.cell);
        let Some(flag) = flags.min_by_key(|flag| flag.steps_to(car)) else { return Ok(()) };
        if game.outcome().is_none() {
            return Err(if seed == 1 { Failure::TooFar(flag) } else { failure });
        }
        failure = Failure::Caught(flag);
        work_left = work_left.saturating_sub(game.work());
    }
    Err(failure)
}

/// A game that sets off at once, from the free road that is nearest to a cell and leaves room to react.
pub fn test_drive(mut level: Arc<Level>, from: Option<Cell>) -> Result<Setup<Rally>, SetupError> {
    if let Some(from) = from {
        let mut drawing = Drawing::from(&level.mazes()[0]);
        let access = Inspection::of(&drawing).access;
        let is_free = |&index: &usize| {
            access[index] == Access::Open
                && matches!(drawing.tiles()[index], Tile::Road | Tile::START)
        };
        let free = (0..access.len()).filter(is_free).map(|index| drawing.cell(index));
        let mut near = Vec::from_iter(free);
        near.sort_by_key(|cell| cell.steps_to(from));
        near.truncate(NEAREST);
        let marks = level.mazes()[0].marks();
        let is_safe = |cell: &&Cell| {
            marks.rocks.iter().chain(&marks.red_cars).all(|it| it.steps_to(**cell) >= ROOM_TO_REACT)
        };
        if let Some(&start) = near.iter().find(is_safe).or(near.first()) {
            drawing.set(start, Tile::START);
            let maze = drawing.maze().map_err(|error| SetupError::new(error.to_string()))?;
            level = Arc::new(maze.into());
        }
    }
    let mut setup = Setup::<Rally>::on_level(options(), level)?;
    (setup.tuning.ready_pause, setup.tuning.pause) = (0, seconds(1.0));
    Ok(setup)
}
