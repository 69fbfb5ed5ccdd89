//! What each thing in the streets does, and that none spoils any maze.

use norimono_sim::{RandomPresses, Rng, Run, Skill, seconds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::pursuit::Aim;
use crate::streets::Streets;
use crate::{Feat, Feature, Fixture, Hazard, Marks, Role};

/// Three avenues and three streets, with a lane for the flags.
const GRID: &str = "\
S............................
.#########.#########.########
.#########.#########.########
.#########.#########.########
.....................########
.#########.#########.########
.#########.#########.########
.#########.#########.########
.....................########
.############################
.............................";

/// A game under way on the grid, with no red car and nothing in the streets.
pub(super) fn grid(options: Options) -> Rally {
    let mut game = game_on(level::drawn((GRID, Scenery::Garden)), options);
    let course = Arc::make_mut(&mut game.course);
    course.streets = Some(Streets::new(course.maze().clone()));
    for (x, flag) in (15..).zip(&mut course.flags) {
        flag.cell = Cell::new(x, 10);
    }
    if game.rush.is_some() {
        game.reds.clear();
    }
    game.phase = Phase::Driving;
    game
}

fn with(feature: Feature, cells: &[(u16, u16)], way: Direction, exit: (u16, u16)) -> Rally {
    let mut game = grid(Options::mode("rush"));
    let cells = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let fixture =
        Fixture { feature, cells, way, exit: Cell::new(exit.0, exit.1), mouths: Vec::new() };
    Arc::make_mut(&mut game.course).streets.as_mut().unwrap().add(fixture);
    game
}

fn ice() -> Rally {
    with(Feature::Ice, &[(10, 4), (9, 4), (11, 4), (10, 3), (10, 5)], Right, (12, 4))
}

fn one_way() -> Rally {
    with(Feature::OneWay, &[(10, 1), (10, 2), (10, 3)], Down, (10, 4))
}

/// A railway whose express comes to the middle street in `ticks`.
fn railway(ticks: Ticks) -> Rally {
    let mut game = with(Feature::Crossing, &[(0, 2), (10, 2), (20, 2)], Right, (10, 3));
    let crossing = Cell::new(10, 2);
    while !game.is_express_due(crossing, ticks, 0) || game.is_express_due(crossing, ticks - 1, 0) {
        game.clock += 1;
    }
    game
}

fn feats(events: &[Event]) -> Vec<(Feat, u32)> {
    events
        .iter()
        .filter_map(|event| match *event {
            Event::Scored { feat, points, .. } => Some((feat, points)),
            _ => None,
        })
        .collect()
}

#[test]
fn ice_carries_a_blue_car_past_its_turn_a_third_faster() {
    let mut game = ice();
    game.put_player(9, 4, Right);
    game.tap(Down);
    assert_eq!(game.players[0].car.progress, 330 * 135 / 100);
    assert!(game.play(40, NONE).contains(&Event::TurnRefused(0, Feature::Ice)));
    // The turn is forgotten, and not taken at the next junction.
    game.ticks_until(|game| game.at().x == 20.0);
    assert_eq!(game.at().y, 4.0 + game.players[0].car.progress as f32 / 3600.0);
}

#[test]
fn no_car_turns_round_on_ice_and_a_red_one_slides_past_its_turn() {
    let mut game = ice();
    game.put_player(9, 4, Right);
    game.play(2, NONE);
    assert_eq!(game.play(1, press(Left)), [Event::TurnRefused(0, Feature::Ice)]);
    game.put_player(10, 7, Down);
    game.put_red(10, 4, Right);
    assert_eq!(game.choose_way(0, game.reds[0].car), Right);
}

#[test]
fn a_one_way_road_is_a_fifth_faster_and_bars_the_way_back() {
    let mut game = one_way();
    game.put_player(10, 1, Down);
    game.play(1, NONE);
    assert_eq!(game.players[0].car.progress, 396);
    assert_eq!(game.play(1, press(Up)), [Event::TurnRefused(0, Feature::OneWay)]);
    game.play(1, NONE);
    game.put_player(9, 4, Right);
    game.tap(Up);
    assert_eq!(game.play(20, NONE), [Event::TurnRefused(0, Feature::OneWay)]);
    assert_eq!(game.players[0].car.heading, Right);
}

#[test]
fn a_red_car_goes_round_a_one_way_road() {
    let mut game = one_way();
    game.put_player(10, 0, Right);
    game.put_red(10, 4, Up);
    assert_ne!(game.choose_way(0, game.reds[0].car), Up);
}

#[test]
fn the_express_wrecks_a_blue_car_and_knocks_a_red_one_off_the_road() {
    let mut game = railway(12);
    game.put_player(10, 1, Down);
    let events = game.play(20, NONE);
    assert_eq!((game.players[0].wreck, feats(&events)), (Some(Hazard::Express), vec![]));

    let mut game = railway(12);
    game.put_red(10, 1, Down);
    game.play(20, NONE);
    assert!(game.reds[0].is_away());
}

#[test]
fn crossing_just_ahead_of_the_express_pays_500_and_well_ahead_nothing() {
    for (ticks, paid) in [(40, vec![(Feat::CloseShave, 500)]), (100, vec![])] {
        let mut game = railway(ticks);
        game.put_player(10, 1, Down);
        assert_eq!((feats(&game.play(45, NONE)), game.players[0].wreck), (paid, None));
    }
}

#[test]
fn a_tunnel_hides_a_blue_car_for_three_seconds_and_slows_a_red_one() {
    let mut game = with(Feature::Tunnel, &[(10, 1), (10, 2), (10, 3)], Down, (10, 4));
    game.put_player(10, 3, Down);
    game.play(1, NONE);
    assert_eq!(game.aim(Some(Role::Tail), Cell::new(0, 0)), Aim::Anywhere);
    game.ticks_until(|game| game.at().y > 3.5);
    assert_eq!(game.ticks_until(|game| !game.players[0].is_hidden()), seconds(3.0) - 1);
    game.put_red(10, 1, Down);
    game.play(1, NONE);
    assert_eq!(game.reds[0].car.progress, 348 * 55 / 100);
}

#[test]
fn a_ramp_throws_a_blue_car_over_the_block_and_no_red_one() {
    let mut game = with(Feature::Ramp, &[(20, 8)], Down, (20, 10));
    game.put_red(20, 8, Down);
    assert_eq!(game.choose_way(0, game.reds[0].car), Left);
    game.reds.clear();
    game.standing &= !game.course.flag_at(Cell::new(20, 10));
    game.put_player(20, 7, Down);
    assert!(game.play(14, NONE).contains(&Event::Leapt(0)));
    // Nothing turns it in the air, or makes smoke.
    game.play(2, press(Up).with(Button::Fire, true));
    assert!(game.smoke.is_empty() && game.players[0].car.heading == Down);
    assert_eq!(feats(&game.play(18, NONE)), [(Feat::Landing, 300)]);
    assert_eq!(game.at().y, 10.0);
}

#[test]
fn a_train_that_follows_a_leap_piles_up_at_the_ramp() {
    let mut game = with(Feature::Ramp, &[(10, 8)], Down, (10, 10));
    (1..4).for_each(|y| game.put_sleeper(10, y));
    game.put_player(10, 0, Down);
    let paid = feats(&game.play(seconds(3.5), NONE));
    assert_eq!(
        Vec::from_iter(paid.iter().filter(|it| it.0 != Feat::Landing).map(|it| it.1)),
        [100, 200, 300]
    );
    assert_eq!(game.tally.deaths, 0);
}

/// Checks that every plain cell leads to the first flag, and that to every plain cell.
fn assert_nothing_is_cut_off(game: &Rally) {
    let (streets, flags) = (game.course.streets.as_ref().unwrap(), game.course.flags);
    let reach = |from| {
        streets
            .maze
            .table_of(&Vec::from_iter(streets.explore(from, usize::MAX).iter().map(|link| link.to)))
    };
    let (from_flag, index) = (reach(flags[0].cell), |cell| streets.maze.index(cell));
    let mut plain = streets.maze.roads().filter(|&cell| streets.fixture_at(cell).is_none());
    assert!(plain.all(|cell| from_flag[index(cell)]));
    assert!(
        streets
            .fixtures
            .iter()
            .flat_map(|it| &it.mouths)
            .all(|&mouth| reach(mouth)[index(flags[0].cell)])
    );
    for (number, flag) in flags.iter().enumerate() {
        assert!(
            streets.fixture_at(flag.cell).is_none()
                && game.course.flag_at(flag.cell) == 1 << number
        );
    }
}

/// Plays with a bot in the first seat and random presses in the others, and checks every tick.
fn assert_plays_soundly(mut setup: Setup<Rally>, ticks: Ticks) {
    // Everything comes as soon as it can.
    if let Some(rush) = &mut setup.tuning.rush {
        (rush.debut_times, rush.hunter_times) = ([1; 2], [1; 2]);
    } else {
        (
            setup.tuning.timed.as_mut().unwrap().limit,
            setup.tuning.ready_pause,
            setup.tuning.pause,
        ) = (300, 1, 60);
    }
    let mut presses = [1, 2].map(|seat| RandomPresses::new(setup.options.seed ^ seat));
    let (mut run, mut round) =
        (Run::with_entrants(setup, vec![norimono_sim::Entrant::bot(Skill::Expert)]), 0);
    for _ in 0..ticks {
        run.step(&[NONE, presses[0].press(), presses[1].press()]);
        let game = run.game();
        if std::mem::replace(&mut round, game.round()) != round {
            assert_nothing_is_cut_off(game);
        }
        let blue =
            game.players.iter().filter(|player| player.leap.is_none()).map(|player| player.car);
        for car in blue.chain(game.reds.iter().filter(|red| !red.is_away()).map(|red| red.car)) {
            assert!(
                car.progress == 0 || game.course.roads().exits(car.from).contains(car.heading),
                "{car:?}"
            );
            assert!(game.maze().is_road(car.from), "{car:?}");
        }
        assert!(game.reds.len() <= 23 && game.smoke.len() <= 60 && game.fixtures().len() <= 18);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_fixture_cuts_a_built_in_town_and_no_car_leaves_its_roads(seed: u64, mode in prop::sample::select(&["rush", "versus"])) {
        assert_plays_soundly(Setup::new(Options::mode(mode).with_players(3).with_seed(seed)).unwrap(), 9000);
    }
}

#[test]
fn rooms_corridors_and_rubble_play_soundly_or_are_refused_with_the_reason() {
    let (mut played, mut refused) = (0, 0);
    for (seed, mode) in (0..240).zip(["rush", "versus"].into_iter().cycle()) {
        let mut rng = Rng::new(seed, 0);
        let (width, height, density) =
            (1 + rng.below(18) as usize, 1 + rng.below(24) as usize, rng.range(0.0, 0.45));
        let walls = Vec::from_iter((0..width * height).map(|_| rng.chance(density)));
        let Ok(maze) = Maze::new(width, height, &walls, Marks::default()) else { continue };
        match Setup::on_level(
            Options::mode(mode).with_players(3).with_seed(seed),
            Arc::new(maze.into()),
        ) {
            Ok(setup) => {
                assert_plays_soundly(setup, 3000);
                played += 1;
            }
            Err(error) => {
                assert!(error.to_string().starts_with(&format!("{mode} needs")), "{error}");
                refused += 1;
            }
        }
    }
    assert!(played > 80 && refused > 20, "{played} and {refused}");
}
