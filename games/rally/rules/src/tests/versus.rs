//! The rules of a match.

use norimono_sim::{Entrant, Outcome, Run, Skill, seconds};

use super::streets::grid;
use super::*;
use crate::Direction::{Down, Left, Right};
use crate::{Feature, Hazard};

fn options(players: u8) -> Options {
    Options::mode("versus").with_players(players)
}

/// A turn of four on the grid, with the red cars under way in a far corner, and the seats in them.
fn turn() -> (Rally, [usize; 3]) {
    let mut game = grid(options(4));
    for (x, red) in [2, 6, 10].into_iter().zip(&mut game.reds) {
        (red.car, red.condition) = (Car::new(Cell::new(x, 10), Right), Condition::DRIVING);
    }
    game.put_player(22, 0, Left);
    let seats = [0, 1, 2].map(|red| game.reds[red].pilot.unwrap().seat.into());
    (game, seats)
}

impl Rally {
    fn press_as(&mut self, seat: usize, controls: Controls) -> Vec<Event> {
        let (mut seats, mut events) = (vec![NONE; self.seats()], Vec::new());
        seats[seat] = controls;
        self.step(&seats, &mut events);
        events
    }
}

#[test]
fn a_lone_player_gets_three_rivals_and_people_come_before_bots() {
    let seats = |options| Rally::new(&Setup::new(options).unwrap()).seats();
    assert_eq!(
        [
            options(1),
            options(2),
            options(2).with_extra("bots", 3),
            options(6).with_extra("bots", 7)
        ]
        .map(seats),
        [4, 2, 5, 8]
    );
    assert!(Setup::<Rally>::new(options(1).with_extra("bots", 0)).is_err());
}

#[test]
fn every_seat_has_as_many_turns_in_blue_and_meets_the_five_things_one_at_a_time() {
    for players in 2..=8 {
        let mut run = Run::<Rally>::new(Setup::new(options(players)).unwrap());
        let (mut turns, mut things) = (vec![0; players.into()], Vec::new());
        while run.game().outcome().is_none() {
            if run.step(&[]).contains(&Event::Go) {
                let game = run.game();
                turns[usize::from(game.players[0].seat)] += 1;
                assert!(
                    (0..game.seats()).all(
                        |seat| game.blue_car(seat).is_some() != game.red_car_of(seat).is_some()
                    )
                );
                assert_eq!(game.reds.len(), usize::from(players - 1).max(3));
                things.push(Vec::from_iter(
                    Feature::ALL
                        .into_iter()
                        .filter(|&kind| game.fixtures().iter().any(|it| it.feature == kind)),
                ));
            }
        }
        assert!(turns.iter().all(|&count| count == turns[0]), "{turns:?}");
        if players == 2 {
            assert!(
                things.chunks(2).all(|pair| pair[0].len() == 1 && pair[0] == pair[1]),
                "{things:?}"
            );
            assert!(things[0] != things[2] && things[2] != things[4]);
        } else {
            assert!(
                things[0].is_empty() && things[1..6].iter().eq(&Feature::ALL.map(|it| vec![it])),
                "{things:?}"
            );
        }
        assert!(run.tick() < seconds(8.0 * 60.0), "even with nobody pressing anything");
    }
}

#[test]
fn a_seat_steers_its_red_car_as_it_would_a_blue_one() {
    let (mut game, [first, ..]) = turn();
    game.reds[0].car = Car::new(Cell::new(8, 0), Right);
    game.press_as(first, press(Down));
    game.play(30, NONE);
    assert_eq!((game.reds[0].car.from.x, game.reds[0].car.heading), (10, Down));
}

#[test]
fn a_dash_is_half_as_fast_again_and_takes_five_seconds_to_come_back() {
    let (mut game, [first, ..]) = turn();
    game.reds.truncate(1);
    assert_eq!(game.press_as(first, FIRE), [Event::Dashed(first as u8)]);
    assert_eq!(game.reds[0].car.progress, 354 * 3 / 2);
    let next = (1..).find(|_| game.press_as(first, FIRE).contains(&Event::Dashed(first as u8)));
    assert_eq!(next, Some(seconds(5.0)));
}

#[test]
fn a_red_car_more_than_twenty_cells_behind_is_faster() {
    for (x, speed) in [(11, 354 * 13 / 10), (12, 354)] {
        let (mut game, _) = turn();
        game.reds[0].car = Car::new(Cell::new(x, 10), Right);
        assert_eq!(game.speed_of_red(&game.reds[0]), speed);
    }
}

#[test]
fn a_catch_pays_1000_and_300_to_a_car_nearby_and_blue_comes_back_clear_of_them() {
    let (mut game, seats) = turn();
    game.reds[0].car = Car::new(Cell::new(21, 0), Right);
    game.reds[1].car = Car::new(Cell::new(20, 3), Down);
    game.ticks_until(|game| game.players[0].wreck == Some(Hazard::RedCar));
    assert_eq!(seats.map(|seat| game.points_of(seat)), [1000, 300, 0]);
    assert_eq!(game.ticks_until(|game| game.players[0].wreck.is_none()), seconds(1.5));
    assert!(game.reds.iter().all(|red| red.car.position().distance(game.at()) > 5.0));
}

#[test]
fn flags_pay_300_and_the_last_ends_the_turn_with_50_for_each_second_left() {
    let (mut game, _) = turn();
    game.reds.clear();
    game.clock = seconds(30.0);
    let paid = Vec::from_iter((0..10).map(|flag| game.take_flag(flag)));
    assert_eq!((paid[0], paid[8], paid[9]), (300, 300, 800));
    assert!(matches!(game.phase, Phase::Handover(_)));
}

#[test]
fn the_most_points_win_and_the_score_is_the_best_player_s() {
    let ending = |players, points: [i64; 4]| {
        let mut game = grid(options(players).with_extra("bots", 4 - players));
        game.begin_round(8);
        (game.phase, game.clock) = (Phase::Driving, seconds(40.0));
        (0..4).for_each(|seat| game.award(seat, points[seat] as u32, &mut Vec::new()));
        game.play(1, NONE);
        (game.outcome().unwrap(), game.score())
    };
    assert_eq!(ending(1, [9, 5, 5, 5]), (Outcome::Won, 9));
    assert_eq!(ending(2, [1, 2, 9, 5]), (Outcome::Lost, 2));
    assert_eq!(ending(2, [1, 9, 2, 5]), (Outcome::WonBy(1), 9));
    assert_eq!(ending(2, [9, 9, 2, 5]), (Outcome::Finished, 9));
}

#[test]
fn an_expert_bot_beats_an_easy_one_from_either_seat() {
    for (seed, skills) in (1..=8)
        .zip([[Skill::Easy, Skill::Expert], [Skill::Expert, Skill::Easy]].into_iter().cycle())
    {
        let mut run = Run::<Rally>::with_entrants(
            Setup::new(options(2).with_seed(seed)).unwrap(),
            skills.map(Entrant::bot).into(),
        );
        assert_eq!(
            run.play_out(u32::MAX).outcome,
            Some(Outcome::WonBy(u8::from(skills[1] == Skill::Expert)))
        );
    }
}

#[test]
fn a_predicted_catch_shows_no_wreck_and_no_points_until_it_is_confirmed() {
    let (confirmed, [first, ..]) = turn();
    let mut predicted = confirmed.clone();
    predicted.reds[0].car = predicted.players[0].car;
    let events = predicted.play(1, NONE);
    assert!(events.len() == 2 && events.iter().all(Rally::is_decisive), "{events:?}");
    predicted.withhold(&confirmed, &confirmed);
    assert_eq!((predicted.players[0].wreck, predicted.points_of(first)), (None, 0));
}
