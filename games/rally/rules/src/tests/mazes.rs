//! Which mazes are accepted, and what holds on every one of them.

use norimono_sim::{RandomPresses, Rng};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::search::{UNREACHABLE, distances};
use crate::{Level, Mark, Marks, MazeError, generate};

fn cells(places: &[(u16, u16)]) -> Vec<Cell> {
    places.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

fn corridor(length: usize, marks: Marks) -> Result<Maze, MazeError> {
    Maze::new(length, 1, &vec![false; length], marks)
}

/// How many streets could be closed with every cell still joined, and how many end blind.
fn loops_and_dead_ends(maze: &Maze) -> (usize, usize) {
    let exits = Vec::from_iter(maze.cells().map(|cell| maze.exits(cell).len()));
    let loops = exits.iter().sum::<usize>() / 2 + 1 - maze.road_cells();
    (loops, exits.iter().filter(|&&count| count == 1).count())
}

/// Plays with random presses, and checks the layout and then every tick.
fn assert_plays_soundly(mut game: Rally, seed: u64) {
    let course = game.course.clone();
    let (maze, mut obstacles) = (course.maze(), course.rocks.clone());
    if game.is_challenge() {
        obstacles.extend(game.reds.iter().map(|red| red.car.from));
    }
    let reach = distances(maze, course.starts[0].from, &obstacles);
    let mut flags = Vec::from_iter(game.flags().map(|flag| flag.cell));
    assert!(flags.iter().all(|&flag| (1..UNREACHABLE).contains(&reach[maze.index(flag)])));
    flags.sort();
    flags.dedup();
    assert_eq!(flags.len(), 10);

    let mut presses = RandomPresses::new(seed);
    let mut last_moves = vec![(Cell::default(), 0); game.reds.len()];
    for tick in 0..2400 {
        // The chase must go on, so wrecks are mended and flags put back.
        (game.phase, game.lives, game.players[0].wreck) = (Phase::Driving, 3, None);
        (game.standing, game.ladder) = (crate::state::flag::ALL_STANDING, Default::default());
        game.play(1, presses.press());
        for car in game.reds.iter().map(|red| red.car).chain([game.players[0].car]) {
            assert!(maze.is_road(car.from) && maze.is_road(car.next_centre()), "{car:?}");
        }
        for (red, (cell, since)) in game.reds.iter().zip(&mut last_moves) {
            assert!(!course.has_rock(red.car.cell()), "{red:?} is in a rock");
            if red.car.cell() != *cell || red.is_parked() {
                (*cell, *since) = (red.car.cell(), tick);
            }
            assert!(tick - *since < 10 * 60, "{red:?} is stuck");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn generated_mazes_are_rich_in_loops_and_have_no_dead_end(seed: u64) {
        let maze = generate::maze(&mut Rng::new(seed, 0), Scenery::Garden);
        let (loops, dead_ends) = loops_and_dead_ends(&maze);
        prop_assert!(loops >= 30, "{loops} loops");
        prop_assert_eq!((maze.width(), maze.height(), dead_ends), (32, 56, 0));
    }

    #[test]
    fn generated_mazes_have_no_car_in_a_wall_no_stuck_red_car_and_no_unreachable_flag(
        seed: u64,
        round in 1..30_u32,
    ) {
        let maze = generate::maze(&mut Rng::new(seed, 0), Scenery::Garden);
        let mut game = game_on(maze, Options::default().with_seed(seed));
        game.begin_round(round);
        assert_plays_soundly(game, seed);
    }

    #[test]
    fn so_do_rooms_corridors_and_rubble(
        seed: u64,
        (width, height) in (1..20_usize, 1..20_usize),
        density in 0.0..0.45_f32,
        round in 1..12_u32,
        mode in prop::sample::select(&["arcade", "classic"]),
    ) {
        let mut rng = Rng::new(seed, 0);
        let walls = Vec::from_iter((0..width * height).map(|_| rng.chance(density)));
        let maze = Maze::new(width, height, &walls, Marks::default());
        prop_assume!(maze.is_ok());
        let mut game = game_on(maze.unwrap(), Options::mode(mode).with_seed(seed));
        game.begin_round(round);
        assert_plays_soundly(game, seed);
    }
}

#[test]
fn the_tour_is_four_drawn_mazes_with_their_own_looks_and_then_mazes_from_the_seed() {
    let [one, two] = [1, 2].map(|seed| Level::built_in("tour", seed).unwrap());
    let (drawn, generated) = one.mazes().split_at(4);
    assert_eq!(drawn, &two.mazes()[..4]);
    assert!(generated.iter().all(|maze| !two.mazes().contains(maze)));
    let looks = [Scenery::Garden, Scenery::Harbour, Scenery::Orchard, Scenery::Snow];
    for (maze, look) in drawn.iter().zip(looks) {
        assert_eq!((maze.width(), maze.height(), maze.scenery()), (32, 56, look));
        assert!(loops_and_dead_ends(maze).0 >= 25);
    }
}

#[test]
fn flags_are_spread_out_and_the_seed_moves_them_and_the_red_cars() {
    let start = |seed| Rally::new(&Setup::new(Options::default().with_seed(seed)).unwrap());
    let games = Vec::from_iter((1..=20).map(start));
    for flags in games.iter().map(|game| game.course.flags) {
        for (count, flag) in flags.iter().enumerate() {
            assert!(flags[..count].iter().all(|other| other.cell.steps_to(flag.cell) >= 5));
        }
    }
    assert!(games[1..].iter().all(|game| game.course.flags != games[0].course.flags));
    assert!(games.iter().filter(|game| game.reds != games[0].reds).count() >= 10);
}

#[test]
fn marks_are_honoured_and_the_rest_is_placed() {
    let marks = Marks {
        start: Some(Cell::new(5, 0)),
        red_cars: cells(&[(0, 0)]),
        flags: cells(&[(7, 0), (20, 0)]),
        rocks: cells(&[(25, 0)]),
    };
    let game = game_on(corridor(40, marks.clone()).unwrap(), Options::default());
    assert_eq!((game.at(), game.rocks()), (Vec2::new(5.0, 0.0), marks.rocks.as_slice()));
    assert!(game.reds.len() == 2 && game.reds.iter().any(|red| red.car.from.x == 0));
    assert!(marks.flags.iter().all(|&cell| game.course.flag_at(cell) != 0));
    assert_plays_soundly(game, 1);
}

#[test]
fn in_a_maze_without_loops_the_larger_part_is_ahead_and_no_red_car_is_in_it() {
    let rows = ["...............", ".#.#.#.#.#.#.#.", ".#.#.#.#.#.#.#.", ".#.#.#.#.#.#.#."];
    let comb = level::drawn((&rows.join("\n"), Scenery::Garden));
    assert_eq!(loops_and_dead_ends(&comb).0, 0);
    for seed in 1..=50 {
        let mut game = game_on(comb.clone(), Options::default().with_seed(seed));
        game.begin_round(9);
        let Car { from, heading, .. } = game.players[0].car;
        let ahead = distances(&comb, from.toward(heading), &[from]);
        let is_ahead = |cell| ahead[comb.index(cell)] != UNREACHABLE;
        assert!(comb.cells().filter(|&cell| is_ahead(cell)).count() >= comb.road_cells() / 2 - 2);
        assert!(!game.reds.iter().any(|red| is_ahead(red.car.from)), "seed {seed}");
    }
}

#[test]
fn a_start_in_a_dead_end_has_its_red_cars_far_up_the_road() {
    let marks = Marks { start: Some(Cell::new(0, 0)), ..Marks::default() };
    let game = game_on(corridor(60, marks).unwrap(), Options::default());
    assert!(game.reds.iter().all(|red| red.car.from.x >= 22));
}

#[test]
fn a_start_and_ten_flags_need_eleven_cells() {
    assert_eq!(corridor(10, Marks::default()), Err(MazeError::NoRoom(9)));
    assert_plays_soundly(game_on(corridor(11, Marks::default()).unwrap(), Options::default()), 1);
}

#[test]
fn a_maze_may_be_512_cells_square_and_no_larger() {
    assert_eq!(corridor(513, Marks::default()), Err(MazeError::TooLarge(513, 1)));
    let room = Maze::new(512, 512, &vec![false; 512 * 512], Marks::default()).unwrap();
    assert_plays_soundly(game_on(room, Options::default()), 1);
}

#[test]
fn a_flag_behind_rocks_is_refused_with_its_place() {
    let (flags, rocks) = (cells(&[(18, 0)]), cells(&[(15, 0)]));
    let error = corridor(20, Marks { flags, rocks, ..Marks::default() }).unwrap_err();
    assert_eq!(error, MazeError::BehindRocks(Mark::Flag, Cell::new(18, 0)));
    assert_eq!(error.to_string(), "rocks block every way to the flag at column 19, row 1");
}
