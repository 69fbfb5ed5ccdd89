//! The driving, flags, fuel, rocks and rounds of mode `arcade`.

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::state::tank::LITRE;
use crate::{FlagKind, Hazard};

const SPECIAL: usize = 0;
const LUCKY: usize = 1;

fn yard() -> Rally {
    empty_yard("arcade")
}

/// A yard in which only smoke uses fuel, with this much in the tank.
fn yard_with_litres(litres: u32) -> Rally {
    let mut game = yard();
    Arc::make_mut(&mut game.course).burn_rate = 0;
    game.players[0].tank.as_mut().unwrap().left = litres * LITRE;
    game
}

fn tour_at_round(round: u32) -> Rally {
    let mut game = Rally::new(&Setup::new(Options::default()).unwrap());
    game.begin_round(round);
    game
}

#[test]
fn the_car_covers_eleven_cells_in_two_seconds() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.play(120, NONE);
    assert_eq!(game.at(), Vec2::new(31.0, 0.0));
}

#[test]
fn at_a_wall_the_car_turns_right_else_left_else_back() {
    for (x, y, heading, then) in [(5, 0, Up, Right), (10, 4, Right, Up), (39, 0, Right, Left)] {
        let mut game = yard();
        game.put_player(x, y, heading);
        game.play(1, NONE);
        assert_eq!((game.players[0].car.heading, game.players[0].car.progress), (then, 330));
    }
}

#[test]
fn a_turn_pressed_up_to_four_ticks_late_is_still_taken() {
    for (late, heading) in [(4, Down), (5, Right)] {
        let mut game = yard();
        game.put_player(5, 0, Right);
        game.play(late, NONE);
        game.tap(Down);
        assert_eq!(game.players[0].car.heading, heading);
    }
}

#[test]
fn a_key_still_down_from_before_a_turn_does_not_undo_it() {
    let mut game = yard();
    game.put_player(4, 0, Right);
    game.play(5, press(Right));
    game.play(20, NONE.with_movement(1.0, -1.0));
    assert_eq!(game.players[0].car.cell(), Cell::new(5, 1));
}

#[test]
fn a_key_held_against_a_dead_end_does_not_pin_the_car() {
    let mut game = yard();
    game.put_player(38, 0, Right);
    game.play(120, press(Right));
    assert_eq!(game.at(), Vec2::new(29.0, 0.0));
}

#[test]
fn the_special_flag_doubles_itself_and_later_flags_until_a_miss() {
    let mut game = yard();
    assert_eq!([2, SPECIAL, 3].map(|flag| game.take_flag(flag)), [100, 400, 600]);
    game.crash();
    game.ticks_until(|game| game.phase == Phase::Driving);
    assert_eq!(game.take_flag(4), 100);
}

#[test]
fn the_lucky_flag_adds_100_for_each_litre() {
    assert_eq!(yard_with_litres(42).take_flag(LUCKY), 100 + 4200);
    // A tick's burn leaves the gauge at 60.
    assert_eq!(yard().take_flag(LUCKY), 100 + 6000);
}

#[test]
fn a_round_has_one_special_and_one_lucky_flag() {
    let count = |kind| tour_at_round(1).flags().filter(|flag| flag.kind == kind).count();
    assert_eq!([FlagKind::Plain, FlagKind::Special, FlagKind::Lucky].map(count), [8, 1, 1]);
}

#[test]
fn extra_lives_come_at_20_000_and_100_000() {
    let mut game = yard();
    let lives = [19_999, 1, 79_999, 1, 900_000].map(|points| {
        game.award(0, points, &mut Vec::new());
        game.lives
    });
    assert_eq!(lives, [3, 4, 4, 5, 5]);
}

#[test]
fn smoke_is_three_puffs_for_three_litres() {
    let mut game = yard_with_litres(60);
    game.put_player(20, 0, Right);
    game.play(1, FIRE);
    game.play(90, NONE);
    assert_eq!(Vec::from_iter(game.smoke.iter().map(|puff| puff.cell.x)), [19, 20, 21]);
    assert_eq!(game.litres(), 57.0);
}

#[test]
fn a_tank_of_60_litres_warns_once_at_10_and_once_when_dry() {
    let mut game = yard();
    assert_eq!(game.litres(), 60.0);
    game.standing = 1;
    Arc::make_mut(&mut game.course).flags[0].cell = Cell::new(1, 1);
    let mut heard = Vec::new();
    for _ in 0..10_000 {
        let events = game.play(1, NONE);
        heard.extend(events.into_iter().map(|event| (event, game.litres().ceil())));
    }
    assert_eq!(heard, [(Event::FuelLow(0), 10.0), (Event::FuelDry(0), 0.0)]);
}

#[test]
fn a_dry_car_crawls_and_has_no_smoke() {
    let mut game = yard_with_litres(0);
    game.put_player(20, 0, Right);
    let events = game.play(120, FIRE);
    assert_eq!(events, [Event::SmokeRefused(0), Event::FuelLow(0), Event::FuelDry(0)]);
    assert_eq!((game.at(), game.smoke.len()), (Vec2::new(25.0, 0.0), 0));
}

#[test]
fn a_clear_pays_100_a_litre_and_the_next_round_starts_afresh() {
    let mut game = yard_with_litres(25);
    game.standing = 1 << 5;
    assert_eq!(game.take_flag(5), 100 + 2500);
    assert_eq!(game.ticks_until(|game| game.round() == 2), 180);
    assert_eq!((game.flags().count(), game.litres(), game.outcome()), (10, 60.0, None));
    assert_eq!(game.ticks_until(|game| game.phase == Phase::Driving), 90);
}

#[test]
fn a_rock_wrecks_the_player() {
    let mut game = yard();
    game.put_player(20, 0, Right);
    game.put_rock(22, 0);
    game.play(30, NONE);
    assert_eq!((game.players[0].wreck, game.lives), (Some(Hazard::Rock), 2));
}

#[test]
fn each_round_has_one_more_rock() {
    assert_eq!([1, 2, 3, 4, 10].map(|round| tour_at_round(round).rocks().len()), [2, 3, 4, 5, 11]);
}

#[test]
fn red_cars_grow_from_two_to_eight_and_rounds_3_7_and_11_are_challenges() {
    let rounds = Vec::from_iter((1..=12).map(tour_at_round));
    let reds = Vec::from_iter(rounds.iter().map(|game| game.reds.len()));
    assert_eq!(reds, [2, 3, 8, 4, 5, 6, 8, 7, 8, 8, 8, 8]);
    let challenges = rounds.iter().filter(|game| game.is_challenge()).map(Rally::round);
    assert_eq!(Vec::from_iter(challenges), [3, 7, 11]);
}

#[test]
fn a_challenge_stages_cars_stay_parked_until_the_fuel_runs_out() {
    let mut game = tour_at_round(3);
    let parked = game.reds.clone();
    while !game.players[0].is_dry() {
        assert_eq!(game.reds, parked);
        game.players[0].car = game.course.starts[0];
        game.play(1, NONE);
    }
    assert!(game.clock > 30 * 60);
    assert!(game.reds.iter().all(|red| !red.is_parked()));
}

#[test]
fn a_wrecked_partner_returns_at_the_next_flag_and_costs_no_life() {
    let mut game = yard_with(Options::mode("arcade").with_players(2)).emptied();
    game.crash();
    assert_eq!((game.phase, game.lives), (Phase::Driving, 3));
    game.players[1].car = Car::new(game.course.flags[5].cell, Right);
    assert!(game.play(1, NONE).contains(&Event::Rescued(0)));
    assert_eq!((game.players[0].wreck, game.players[0].car), (None, game.players[1].car));
}

#[test]
fn two_players_lose_one_life_when_both_are_wrecked() {
    let mut game = yard_with(Options::mode("arcade").with_players(2)).emptied();
    game.players[1].car = Car::new(Cell::new(20, 0), Right);
    game.crash();
    assert_eq!((game.lives, game.stats().get("deaths")), (2, Some(2)));
}
