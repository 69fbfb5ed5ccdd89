//! Points, chains, bonuses and pick-ups.

use glam::vec2;

use super::*;
use crate::{PickUp, Power};

fn with_power(power: Power) -> Asteroids {
    let mut game = arcade();
    game.ships[0].charge = 0;
    game.pick_ups.push(PickUp { power, body: game.ship_body(), life: Lifetime::new(10) });
    assert!(matches!(game.play(1, IDLE)[..], [Event::PickedUp { seat: 0, .. }]));
    game
}

#[test]
fn large_medium_and_small_rocks_pay_20_50_and_100() {
    for (kind, points) in [(RockKind::Large, 20), (RockKind::Medium, 50), (RockKind::Small, 100)] {
        let mut game = arcade();
        game.rock_near(kind, vec2(0.0, 200.0), Vec2::ZERO);
        game.play(1, FIRE);
        game.play(30, IDLE);
        assert_eq!((game.score(), game.ships[0].points), (points, points));
    }
}

#[test]
fn each_10000_points_earn_a_ship_up_to_nine() {
    let mut game = arcade();
    for (points, lives) in [(9_999, 3), (1, 4), (9_999, 4), (10_001, 6), (90_000, 9)] {
        game.add_points(points, &mut Vec::new());
        assert_eq!(game.ships[0].lives, Some(lives));
    }
}

#[test]
fn every_ten_quick_hits_raise_the_multiplier_up_to_four() {
    let mut game = arcade();
    for multiplier in [1, 2, 3, 4, 4] {
        let before = game.score();
        for _ in 0..10 {
            game.play(40, IDLE);
            game.score_a_hit();
        }
        assert_eq!(game.score() - before, 1000 * multiplier);
    }
    game.play(42, IDLE);
    assert_eq!(game.multiplier(&game.ships[0]), 1);
}

#[test]
fn the_bonus_for_a_wave_falls_by_25_a_second() {
    for (ticks, bonus) in [(0, 1000), (600, 750), (3000, 0)] {
        let mut game = arcade();
        game.play(ticks, IDLE);
        let events = game.shoot_at(game.rocks[0].body.position);
        assert!(events.contains(&Event::WaveCleared { bonus }));
        assert_eq!(game.score(), i64::from(100 + bonus));
    }
}

#[test]
fn spread_fires_three_shots_in_a_fan() {
    let mut game = with_power(Power::Spread);
    game.play(1, FIRE);
    assert_eq!(game.shots.len(), 3);
    for (shot, angle) in game.shots.iter().zip([0.0, 0.16, -0.16]) {
        assert_near(Vec2::Y.angle_to(shot.body.velocity), angle, 1e-3);
    }
}

#[test]
fn rapid_fire_doubles_five_shots_a_second() {
    for (mut game, shots) in [(arcade(), 5), (with_power(Power::RapidFire), 10)] {
        game.play(60, FIRE);
        assert_eq!(game.tally.shots, shots);
    }
}

#[test]
fn long_range_shots_last_78_ticks_instead_of_42() {
    for (mut game, life) in [(arcade(), 42), (with_power(Power::LongRange), 78)] {
        game.play(1, FIRE);
        assert_eq!(game.shots[0].life.left() + 1, life);
    }
}

#[test]
fn a_charge_fills_the_shield() {
    assert_eq!(with_power(Power::ShieldCharge).ships[0].charge, 180);
}

#[test]
fn brakes_stop_the_ship() {
    let mut game = with_power(Power::Brakes);
    game.ships[0].body.velocity = vec2(400.0, 0.0);
    game.play(60, IDLE);
    assert_eq!(game.ship_body().velocity, Vec2::ZERO);
}

#[test]
fn a_power_lasts_20_seconds_or_until_the_ship_is_lost() {
    let mut game = with_power(Power::Spread);
    let mut lost = game.clone();
    lost.lose_a_ship();
    game.play(1199, IDLE);
    assert!(game.ships[0].has(Power::Spread) && !lost.ships[0].has(Power::Spread));
    game.play(1, IDLE);
    assert!(!game.ships[0].has(Power::Spread));
}

#[test]
fn one_rock_in_25_leaves_a_pick_up_of_any_kind() {
    let mut game = arcade();
    game.tuning.pick_ups = start(Options::mode("arcade")).tuning.pick_ups;
    let mut dropped = Vec::new();
    for _ in 0..5000 {
        game.score_a_hit();
        dropped.extend(game.pick_ups.drain(..).map(|pick_up| pick_up.power));
    }
    assert_near(dropped.len() as f32, 200.0, 35.0);
    assert!(Power::ALL.iter().all(|power| dropped.contains(power)));
}

#[test]
fn a_pick_up_waits_twelve_seconds() {
    let mut game = arcade();
    game.drop_pick_up(vec2(100.0, 100.0));
    game.play(719, IDLE);
    assert_eq!(game.pick_ups.len(), 1);
    assert!(game.play(1, IDLE).is_empty() && game.pick_ups.is_empty());
}
