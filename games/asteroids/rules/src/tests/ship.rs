//! The ship of mode `arcade`: flight, shield, hyperspace and lives.

use glam::vec2;
use norimono_sim::{Outcome, Skill};

use super::*;
use crate::{Cause, Condition};

#[test]
fn drag_takes_three_tenths_of_the_speed_in_a_second() {
    let mut game = arcade();
    game.ships[0].body.velocity = vec2(200.0, 0.0);
    game.play(60, IDLE);
    assert_near(game.ship_body().velocity.x, 141.0, 0.5);
}

#[test]
fn the_ship_goes_no_faster_than_480() {
    let mut game = arcade();
    game.play(300, stick(0.0, 1.0));
    let before = game.ship_body().position;
    game.play(1, stick(0.0, 1.0));
    assert_near(game.field.distance(before, game.ship_body().position) * 60.0, 480.0, 0.1);
}

#[test]
fn a_turn_builds_up_over_six_ticks_and_stops_at_once() {
    let mut game = arcade();
    for (ticks, controls, spin) in [(1, -1.0, 0.8), (5, -1.0, 4.8), (9, -1.0, 4.8), (1, 0.0, 0.0)] {
        game.play(ticks, stick(controls, 0.0));
        assert_near(game.ships[0].spin, spin, 1e-4);
    }
}

#[test]
fn on_easy_the_ship_brakes_by_itself() {
    let mut game = quiet(Options::mode("arcade").with_difficulty(Skill::Easy));
    game.ships[0].body.velocity = vec2(200.0, 0.0);
    game.play(30, IDLE);
    assert_eq!(game.ship_body().velocity, Vec2::ZERO);
}

#[test]
fn shots_inherit_the_ships_velocity() {
    let mut game = arcade();
    game.ships[0].body.velocity = vec2(200.0, 100.0);
    game.play(1, FIRE);
    assert!(game.shots[0].body.velocity.abs_diff_eq(vec2(200.0, 820.0), 1e-3));
}

#[test]
fn the_shield_bounces_the_ship_off_a_rock_and_momentum_is_conserved() {
    let mut game = arcade();
    game.tuning.ship.drag = 0.0;
    game.rock_near(RockKind::Large, vec2(100.0, 0.0), Vec2::ZERO);
    game.ships[0].body.velocity = vec2(200.0, 0.0);
    assert!(matches!(game.play(30, SHIELD)[..], [Event::ShieldStruck { seat: 0, .. }]));
    assert_near(game.ship_body().velocity.x, -120.0, 0.01);
    assert_near(game.ship_body().momentum().x + game.rocks[1].body.momentum().x, 400.0, 0.01);
}

#[test]
fn the_shield_stops_a_saucers_shot() {
    let mut game = arcade();
    game.add_shot(None, game.ship_body().position - vec2(60.0, 0.0), vec2(340.0, 0.0));
    assert!(matches!(game.play(20, SHIELD)[..], [Event::ShieldStruck { .. }]));
    assert!(game.shots.is_empty());
}

#[test]
fn the_charge_lasts_three_seconds_and_only_a_fresh_press_jumps() {
    let mut game = arcade();
    game.play(180, SHIELD);
    assert!(game.ships[0].shielded);
    assert!(game.play(30, SHIELD).is_empty() && !game.ships[0].shielded);
    game.play(1, IDLE);
    assert!(matches!(game.play(1, SHIELD)[..], [Event::Jumped { .. }]));
    assert_eq!(game.ships[0].condition, Condition::Jumping { until: game.tick + 36 });
}

#[test]
fn hyperspace_moves_the_ship_and_destroys_it_one_time_in_six() {
    let is_fatal =
        |event: &Event| matches!(event, Event::ShipLost { cause: Cause::Hyperspace, .. });
    let lost = (0..1200).filter(|&seed| {
        let mut game = quiet(Options::mode("arcade").with_seed(seed));
        game.ships[0].charge = 0;
        game.play(1, SHIELD);
        assert_ne!(game.ship_body().position, game.field.centre());
        game.play(36, IDLE).iter().any(is_fatal)
    });
    assert_near(lost.count() as f32, 200.0, 35.0);
}

#[test]
fn the_third_lost_ship_ends_the_game_and_nothing_counts_after_it() {
    let mut game = arcade();
    for (lives, outcome) in [(2, None), (1, None), (0, Some(Outcome::Lost))] {
        game.lose_a_ship();
        assert_eq!((game.ships[0].lives, game.outcome), (Some(lives), outcome));
        game.play(120, IDLE);
    }
    let stats = game.stats();
    game.score_a_hit();
    assert_eq!((game.score(), game.stats(), game.ships[0].is_flying()), (0, stats, false));
}

#[test]
fn a_ship_returns_after_two_seconds_if_the_centre_is_clear_and_else_waits_a_little() {
    for (rock_offset, absence) in [(200.0, 120), (100.0, 210)] {
        let mut game = arcade();
        game.rock_near(RockKind::Large, vec2(rock_offset, 0.0), Vec2::ZERO);
        game.ships[0].charge = 0;
        game.lose_a_ship();
        game.play(absence - 1, IDLE);
        assert!(!game.ships[0].is_flying());
        game.play(1, IDLE);
        let ship = &game.ships[0];
        assert_eq!((ship.is_flying(), ship.protection.left(), ship.charge), (true, 120, 180));
    }
}

#[test]
fn two_players_cannot_hurt_each_other_and_play_until_both_are_out() {
    let mut game = quiet(Options::mode("arcade").with_players(2));
    game.ships[0].heading = 0.0;
    game.play(30, FIRE);
    assert_eq!((game.seats(), game.tally.deaths), (2, 0));

    game.ships[0].lives = Some(1);
    game.lose_a_ship();
    game.play(300, IDLE);
    assert_eq!((game.ships[0].is_flying(), game.outcome), (false, None));

    game.ships[1].lives = Some(1);
    game.add_shot(None, game.ships[1].body.position, Vec2::X);
    game.play(1, IDLE);
    assert_eq!(game.outcome, Some(Outcome::Lost));
}

#[test]
fn an_extra_life_brings_back_a_player_who_was_out() {
    let mut game = quiet(Options::mode("arcade").with_players(2));
    game.ships[0].lives = Some(1);
    game.lose_a_ship();
    game.add_points(10_000, &mut Vec::new());
    game.play(120, IDLE);
    assert!(game.ships[0].is_flying());
    assert_eq!([game.ships[0].lives, game.ships[1].lives], [Some(1), Some(4)]);
}

#[test]
fn a_jammed_gun_fires_nothing() {
    let mut game = arcade();
    game.tuning.gun.is_jammed = true;
    game.play(60, FIRE);
    assert_eq!(game.tally.shots, 0);
}
