//! The bound on the work that a replay may ask for.

use norimono_sim::{ReplayError, Report, Run, Skill, seconds, work_limit};

use super::*;
use crate::Marks;

/// Plays with the players holding `controls` until the limit is passed, which must be within
/// `ticks`, and verifies the replay.
fn verify_past_the_limit(
    setup: Setup<Rally>,
    controls: Controls,
    ticks: Ticks,
) -> Result<Report, ReplayError> {
    let mut run = Run::new(setup);
    while run.game().work() <= work_limit(run.tick(), run.game().seats()) {
        assert!(run.tick() < ticks, "it is still within the limit");
        run.step(&[controls; 2]);
    }
    run.replay().verify()
}

/// The largest maze, where a car that isn't steered takes every flag in its first ten cells.
fn quick_rounds() -> Setup<Rally> {
    let side = Maze::MAX_SIDE;
    let walls = Vec::from_iter((0..side * side).map(|cell| (side..side + 12).contains(&cell)));
    let marks = Marks {
        start: Some(Cell::new(0, 0)),
        flags: (1..=10).map(|x| Cell::new(x, 0)).collect(),
        red_cars: (500..508).map(|x| Cell::new(x, 500)).collect(),
        rocks: Vec::new(),
    };
    let maze = Maze::new(side, side, &walls, marks).unwrap();
    Setup::on_level(Options::mode("arcade"), Arc::new(maze.into())).unwrap()
}

#[test]
fn quick_rounds_in_the_largest_maze_are_refused_unless_the_tuning_is_a_preset() {
    let mut setup = quick_rounds();
    verify_past_the_limit(setup.clone(), NONE, seconds(40.0)).unwrap();
    setup.tuning.pause = seconds(1.0);
    let verdict = verify_past_the_limit(setup, NONE, seconds(40.0));
    assert!(matches!(verdict, Err(ReplayError::TooMuchWork { .. })), "{verdict:?}");
}

#[test]
fn only_a_single_maze_can_have_been_imported() {
    assert!(Rally::can_import(&quick_rounds().level));
    assert!(!Rally::can_import(&crate::Level::built_in("tour", 1).unwrap()));
}

#[test]
fn a_search_counts_its_cells() {
    let mut game = empty_yard("arcade");
    let car = Car::new(Cell::new(5, 0), Direction::Left);
    game.reds.push(RedCar::new(car, 0, &game.tuning));
    game.put_player(39, 6, Direction::Left);
    let before = game.work;
    game.choose_way(0, car);
    assert!(game.work - before >= 40 * crate::work::SEARCHED_CELL);
}

#[test]
fn two_experts_stay_well_within_the_limit() {
    let mut run = Run::with_bots(
        Setup::<Rally>::new(Options::mode("arcade").with_players(2)).unwrap(),
        Skill::Expert,
    );
    let (ticks, seats) = (run.play_out(seconds(600.0)).ticks, run.game().seats());
    // Without the allowance, so that it would hold for a run of any length.
    let earned = work_limit(ticks, seats) - work_limit(0, seats);
    assert!((1..earned * 2 / 3).contains(&run.game().work()), "{} of {earned}", run.game().work());
}
