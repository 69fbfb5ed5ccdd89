//! The rules of mode `classic`.

use norimono_sim::Outcome;

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::Hazard;

fn yard() -> Rally {
    empty_yard("classic")
}

#[test]
fn every_car_covers_ten_cells_in_three_seconds() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_red(11, 0, Right);
    game.play(180, NONE);
    assert_eq!(game.at(), Vec2::new(30.0, 0.0));
    assert_eq!(game.reds[0].car.position(), Vec2::new(21.0, 0.0));
}

#[test]
fn a_tapped_direction_is_taken_at_the_next_opening() {
    let mut game = yard();
    game.put_player(1, 0, Right);
    game.tap(Down);
    game.play(6 * 18 - 1, NONE);
    assert_eq!(game.at(), Vec2::new(5.0, 2.0));
}

#[test]
fn a_turn_pressed_late_waits_for_the_opening_after() {
    let mut game = yard();
    game.put_player(5, 0, Right);
    game.play(1, NONE);
    game.play(6 * 18 - 1, press(Down));
    assert_eq!(game.at(), Vec2::new(10.0, 1.0));
}

#[test]
fn a_car_reverses_at_once_between_cells() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.play(10, NONE);
    game.tap(Left);
    assert_eq!((game.at(), game.players[0].car.heading), (Vec2::new(20.5, 0.0), Left));
}

#[test]
fn a_car_stops_at_a_wall_until_it_is_steered() {
    let mut game = yard();
    game.put_player(5, 2, Up);
    game.play(300, NONE);
    assert_eq!(game.at(), Vec2::new(5.0, 0.0));
    assert!(game.is_stopped(&game.players[0]));
    game.play(18, press(Left));
    assert_eq!(game.at(), Vec2::new(4.0, 0.0));
}

#[test]
fn three_red_cars_start_behind_the_player_and_wait_three_seconds() {
    for name in level::DRAWN {
        let mut game = Rally::new(&Setup::new(Options::mode("classic").with_level(name)).unwrap());
        let (player, starts) = (game.players[0].car, game.reds.clone());
        assert_eq!((starts.len(), player.heading), (3, Up));
        assert!(starts.iter().all(|red| red.car.from.y > player.from.y), "{name}");
        game.play(180, NONE);
        assert_eq!(game.reds, starts);
        game.play(1, NONE);
        assert!(game.reds.iter().all(|red| red.car.progress == 200));
    }
}

#[test]
fn at_a_junction_a_red_car_picks_evenly_and_never_turns_back() {
    let mut game = yard();
    game.put_red(5, 0, Right);
    let mut picks = [0; 4];
    for _ in 0..1000 {
        picks[game.choose_way(0, game.reds[0].car) as usize] += 1;
    }
    assert_eq!([picks[Up as usize], picks[Left as usize]], [0, 0]);
    assert!((450..550).contains(&picks[Down as usize]), "{picks:?}");
}

#[test]
fn a_red_car_turns_back_in_a_dead_end() {
    let mut game = yard();
    game.put_red(37, 0, Right);
    game.play(3 * 18, NONE);
    assert_eq!(game.reds[0].car, Car::new(Cell::new(38, 0), Left));
}

#[test]
fn smoke_fills_the_cell_behind_for_three_seconds() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    assert_eq!(game.play(1, FIRE), [Event::Smoked { seat: 0, cell: Cell::new(19, 0) }]);
    assert_eq!(game.ticks_until(|game| game.smoke.is_empty()), 180);
}

#[test]
fn smoke_after_a_corner_is_on_the_road_just_left() {
    let mut game = yard();
    game.put_player(5, 0, Right);
    game.tap(Down);
    assert_eq!(game.play(1, FIRE), [Event::Smoked { seat: 0, cell: Cell::new(4, 0) }]);
}

#[test]
fn a_red_car_spins_in_smoke_for_half_a_second_and_goes_back() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_red(17, 0, Right);
    game.play(1, FIRE);
    game.ticks_until(|game| game.reds[0].spin_degrees().is_some());
    let spot = game.reds[0].car.position();
    assert_eq!(spot, Vec2::new(18.5, 0.0));

    let mut angles = Vec::new();
    while let Some(degrees) = game.reds[0].spin_degrees() {
        angles.push(degrees);
        game.play(1, NONE);
        assert_eq!(game.reds[0].car.position(), spot);
    }
    // A tick is 16⅔ ms, so 60 ms have passed after 4 ticks and 300 ms after 18.
    assert_eq!((angles.len(), angles[3], angles[4], angles[17], angles[18]), (30, 0, 60, 240, 300));
    game.play(27, NONE);
    assert_eq!(game.reds[0].car, Car::new(Cell::new(17, 0), Left));
}

#[test]
fn a_spinning_red_car_still_kills() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_red(18, 0, Right);
    game.play(1, FIRE);
    game.tap(Left);
    game.ticks_until(|game| game.lives == 2);
    assert!(game.reds[0].spin_degrees().is_some());
}

#[test]
fn cars_that_meet_head_on_never_slip_through() {
    for speed in [200, 720] {
        for head_start in (0..3600).step_by(100) {
            let mut game = yard();
            (game.tuning.speed, game.tuning.reds.speed) = (speed, speed);
            (game.tuning.reds.top_speed, game.tuning.reach) = (speed, 1800);
            game.put_player(20, 0, Right);
            game.put_red(25, 0, Left);
            game.reds[0].car.progress = head_start;
            game.play(60, NONE);
            assert_eq!(game.lives, 2);
            assert!(game.at().x < game.reds[0].car.position().x);
        }
    }
}

#[test]
fn ten_flags_pay_100_to_1000_and_win_the_game() {
    let mut game = yard();
    let paid = Vec::from_iter((0..10).map(|flag| game.take_flag(flag)));
    assert_eq!(paid, [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000]);
    game.play(600, FIRE);
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 5500));
    assert_eq!(game.stats().get("rounds_cleared"), Some(1));
}

#[test]
fn a_miss_resets_the_ladder_and_taken_flags_stay_taken() {
    let mut game = yard();
    assert_eq!([game.take_flag(0), game.take_flag(1)], [100, 200]);
    game.crash();
    game.play(180, NONE);
    assert_eq!(game.flags().count(), 8);
    assert_eq!([game.take_flag(1), game.take_flag(2)], [0, 100]);
}

#[test]
fn a_miss_bangs_costs_a_life_and_after_three_seconds_sends_the_cars_back() {
    let start = yard_with(Options::mode("classic"));
    let mut game = start.clone().emptied();
    let events = game.crash();
    assert!(matches!(events[..], [Event::Wrecked { seat: 0, cause: Hazard::RedCar, .. }]));
    assert_eq!((start.lives, game.lives), (3, 2));
    let wreck = game.at();
    game.play(179, press(Left));
    assert_eq!(game.at(), wreck);
    assert_eq!(game.play(1, NONE), [Event::LinedUp]);
    assert_eq!((game.players, game.reds), (start.players, start.reds));
}

#[test]
fn a_miss_or_a_clear_removes_all_smoke() {
    let mut game = yard();
    game.play(30, FIRE);
    assert_eq!(game.smoke.len(), 3);
    let mut missed = game.clone();
    missed.crash();
    let _: i64 = (0..10).map(|flag| game.take_flag(flag)).sum();
    assert_eq!((missed.smoke.len(), game.smoke.len()), (0, 0));
}

#[test]
fn the_third_miss_is_game_over() {
    let mut game = yard();
    let outcomes = [(); 3].map(|()| {
        game.crash();
        game.play(180, NONE);
        game.outcome()
    });
    assert_eq!(outcomes, [None, None, Some(Outcome::Lost)]);
    assert_eq!(game.stats().get("deaths"), Some(3));
}
