//! Three and four players.

use norimono_sim::{Outcome, Rng, Run, SeatResult, Skill, seconds};

use super::*;
use crate::{Hazard, MAX_PLAYERS, Marks};

fn four() -> Options {
    Options::mode("arcade").with_players(MAX_PLAYERS as u8)
}

#[test]
fn four_players_queue_up_the_road_in_every_built_in_maze() {
    let mut game = Rally::new(&Setup::new(four()).unwrap());
    for round in 1..=32 {
        game.begin_round(round);
        let cells = Vec::from_iter(game.players.iter().map(|player| player.car.cell()));
        assert!(cells.array_windows().all(|[one, next]| one.steps_to(*next) == 1), "{cells:?}");
    }
}

#[test]
fn more_players_move_nothing_else_in_a_round() {
    let [one, four] = [Options::default(), four()].map(|it| Rally::new(&Setup::new(it).unwrap()));
    assert_eq!((&one.course, &one.reds), (&four.course, &four.reds));
}

#[test]
fn the_third_and_fourth_start_on_a_road_clear_of_rocks_and_red_cars_in_any_maze() {
    let mut mazes = 0;
    for seed in 0..1500 {
        let mut rng = Rng::new(seed, 0);
        let [width, height] = [(); 2].map(|()| 1 + rng.below(12) as usize);
        let walls = Vec::from_iter((0..width * height).map(|_| rng.chance(0.2)));
        let rock = Cell::new(rng.below(width as u32) as u16, rng.below(height as u32) as u16);
        let marks = Marks { rocks: vec![rock], ..Marks::default() };
        let Ok(maze) = Maze::new(width, height, &walls, marks) else { continue };
        let mut game = game_on(maze, four().with_seed(seed));
        game.begin_round(1 + rng.below(12));
        for car in game.players[2..].iter().map(|player| player.car) {
            assert!(game.maze().is_road(car.from) && !game.course.has_rock(car.from), "{seed}");
            assert!(game.reds.iter().all(|red| red.car.from != car.from), "{seed}");
        }
        game.play(300, FIRE);
        mazes += 1;
    }
    assert!(mazes > 500, "{mazes}");
}

#[test]
fn four_bots_play_the_smallest_mazes() {
    for (seed, (width, height)) in
        (1..=5).flat_map(|seed| [(11, 1), (1, 11), (4, 3)].map(|size| (seed, size)))
    {
        let maze = Maze::new(width, height, &vec![false; width * height], Marks::default());
        let setup = Setup::on_level(four().with_seed(seed), Arc::new(maze.unwrap().into()));
        let mut run = Run::<Rally>::with_bots(setup.unwrap(), Skill::Normal);
        run.play_out(seconds(120.0));
        assert!(run.game().tally.flags > 0);
        run.replay().verify().unwrap();
    }
}

#[test]
fn one_flag_brings_back_three_partners_and_a_life_goes_only_with_the_last_car() {
    let mut game = yard_with(four()).emptied();
    game.players[..3].iter_mut().for_each(|player| player.wreck = Some(Hazard::Rock));
    game.players[3].car = Car::new(game.course.flags[5].cell, Direction::Right);
    assert!(game.play(1, NONE).ends_with(&[0, 1, 2].map(Event::Rescued)));
    assert_eq!((game.phase, game.lives), (Phase::Driving, 3));
    game.players[1..].iter_mut().for_each(|player| player.wreck = Some(Hazard::Rock));
    game.crash();
    assert_eq!(game.lives, 2);
}

#[test]
fn a_seats_result_is_the_points_that_it_earned_and_level_seats_share_a_place() {
    let mut game = yard_with(four()).emptied();
    game.take_flag(4);
    game.players[2].car = Car::new(game.course.flags[7].cell, Direction::Right);
    game.play(1, NONE);
    let expected = [(2, 100), (3, 0), (1, 200), (3, 0)];
    assert_eq!(
        [0, 1, 2, 3].map(|seat| game.seat_result(seat)),
        expected.map(|(place, points)| SeatResult::new(place, points))
    );
}

#[test]
fn three_and_four_bots_play_to_the_end_and_their_points_add_up_to_the_score() {
    for (seed, players) in (1..=4).flat_map(|seed| [(seed, 3), (seed, 4)]) {
        let setup = Setup::new(four().with_players(players).with_seed(seed)).unwrap();
        let mut run = Run::<Rally>::with_bots(setup, Skill::Easy);
        let report = run.play_out(seconds(3600.0));
        assert_eq!(report.outcome, Some(Outcome::Lost));
        let points = (0..players.into()).map(|seat| run.game().seat_result(seat).score.unwrap());
        assert!(points.clone().all(|points| points > 0));
        assert_eq!(points.sum::<i64>(), report.score);
    }
}
