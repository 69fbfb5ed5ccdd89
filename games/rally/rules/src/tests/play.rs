//! Whole games, over 20 seeds.

use norimono_sim::{Bot, Outcome, Report, Run, Skill};

use super::*;
use crate::Marks;

const MINUTE: Ticks = 60 * 60;

fn setups(options: Options) -> impl Iterator<Item = Setup<Rally>> {
    (1..=20).map(move |seed| Setup::new(options.clone().with_seed(seed)).unwrap())
}

fn bot_games(options: Options, skill: Skill) -> Vec<Report> {
    setups(options).map(|setup| Run::with_bots(setup, skill).play_out(60 * MINUTE)).collect()
}

/// The rounds cleared in each game, fewest first.
fn rounds_cleared(games: &[Report]) -> Vec<i64> {
    let mut rounds = Vec::from_iter(games.iter().flat_map(|game| game.stats.get("rounds_cleared")));
    rounds.sort();
    rounds
}

#[test]
fn a_player_who_presses_nothing_loses_every_life_within_three_minutes() {
    let difficulties = Skill::ALL.map(|skill| Options::default().with_difficulty(skill));
    for setup in difficulties.into_iter().flat_map(setups) {
        assert_eq!(Run::new(setup).play_out(3 * MINUTE).outcome, Some(Outcome::Lost));
    }
}

#[test]
fn the_normal_bot_clears_round_one_in_at_least_18_games() {
    let rounds = rounds_cleared(&bot_games(Options::default(), Skill::Normal));
    assert!(rounds[2] >= 1, "{rounds:?}");
}

#[test]
fn the_expert_bot_clears_a_median_of_five_rounds_and_still_loses() {
    let games = bot_games(Options::default(), Skill::Expert);
    assert!(rounds_cleared(&games)[9] >= 5);
    assert!(games.iter().all(|game| game.outcome == Some(Outcome::Lost)));
}

#[test]
fn the_expert_bot_smokes_a_car_on_its_tail() {
    let mut game = empty_yard("arcade");
    game.put_player(20, 0, Direction::Left);
    game.put_red(22, 0, Direction::Left);
    let mut bot = crate::Driver::new(&game, 0, Skill::Expert, 1);
    for _ in 0..30 {
        game.play(1, bot.controls(&game));
    }
    assert!(game.reds[0].spin_degrees().is_some());
}

#[test]
fn the_normal_bot_wins_most_classic_games() {
    let rounds = rounds_cleared(&bot_games(Options::mode("classic"), Skill::Normal));
    assert!(rounds[4] == 1, "{rounds:?}");
}

#[test]
fn two_bots_clear_a_round_sooner_than_one() {
    let time_to_clear = |players| -> Ticks {
        let time = |setup| {
            let mut run = Run::<Rally>::with_bots(setup, Skill::Hard);
            while run.game().round() == 1 && run.game().outcome().is_none() {
                run.step(&[]);
            }
            run.tick()
        };
        setups(Options::default().with_players(players)).map(time).sum()
    };
    assert!(time_to_clear(2) < time_to_clear(1) * 9 / 10);
}

#[test]
fn a_good_route_leaves_fuel_to_spare_whatever_the_size_of_the_maze() {
    let room = |side| Maze::new(side, side, &vec![false; side * side], Marks::default()).unwrap();
    let tour = crate::Level::built_in("tour", 1).unwrap();
    for maze in tour.mazes()[..6].iter().cloned().chain([room(40), room(200)]) {
        let mut setup = Setup::on_level(Options::default(), Arc::new(maze.into())).unwrap();
        let tuning: &mut crate::Tuning = &mut setup.tuning;
        tuning.reds.first = 0;
        let mut run = Run::<Rally>::with_bots(setup, Skill::Expert);
        while run.game().flags().count() > 0 && run.tick() < 10 * MINUTE {
            run.step(&[]);
        }
        assert!((30.0..45.0).contains(&run.game().litres()), "{}", run.game().litres());
    }
}
