//! The rules of mode `classic`.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::vec2;
use norimono_sim::{DT, Outcome};

use super::*;

#[test]
fn twenty_rocks_of_radius_40_drift_at_150_from_random_places_clear_of_the_ship() {
    let game_for = |seed| start(Options::mode("classic").with_seed(seed));
    for game in (0..200).map(game_for) {
        assert_eq!((game.field.size(), game.rocks.len()), (vec2(1024.0, 768.0), 20));
        for rock in &game.rocks {
            assert_eq!(rock.radius, 40.0);
            assert_near(rock.body.velocity.length(), 150.0, 1e-3);
            assert!(game.field.distance(rock.body.position, vec2(512.0, 384.0)) >= 250.0);
        }
    }
    assert_ne!(game_for(1).rocks, game_for(2).rocks);
}

#[test]
fn rocks_keep_their_course_through_each_other() {
    let mut game = start(Options::mode("classic"));
    let velocities = |game: &Asteroids| Vec::from_iter(game.rocks.iter().map(|r| r.body.velocity));
    let before = velocities(&game);
    game.play(1200, IDLE);
    assert_eq!(velocities(&game), before);
}

#[test]
fn what_leaves_by_one_edge_enters_by_the_opposite_one() {
    let mut game = classic();
    game.add_rock(RockKind::Large, vec2(1023.0, 1.0), vec2(120.0, -120.0));
    game.play(1, IDLE);
    assert!(game.rocks[1].body.position.abs_diff_eq(vec2(1.0, 767.0), 1e-3));
    assert_eq!(game.field.wrap(vec2(-1e-9, 768.0)), Vec2::ZERO);
}

#[test]
fn ships_and_lasers_collide_across_the_edges() {
    let mut game = classic();
    game.add_rock(RockKind::Large, vec2(1000.0, 400.0), Vec2::ZERO);
    game.ships[0].body.position = vec2(20.0, 400.0);
    game.play(1, IDLE);
    assert_eq!(game.tally.deaths, 1);

    game.add_rock(RockKind::Large, vec2(300.0, 760.0), Vec2::ZERO);
    game.shoot_at(vec2(300.0, 30.0));
    assert_eq!(game.tally.rocks_destroyed, 1);
}

#[test]
fn collisions_are_between_circles() {
    for (distance, deaths) in [(54.9, 1), (55.1, 0)] {
        let mut game = classic();
        game.rock_near(RockKind::Large, Vec2::ONE.normalize() * distance, Vec2::ZERO);
        game.play(1, IDLE);
        assert_eq!(game.tally.deaths, deaths);
    }
}

#[test]
fn the_ship_turns_a_full_circle_in_a_second() {
    let mut game = classic();
    game.play(15, stick(1.0, 0.0));
    assert_near(game.ships[0].heading, 0.0, 1e-4);
    game.play(45, stick(1.0, 0.0));
    assert_near(game.ships[0].heading, FRAC_PI_2, 1e-4);
    game.play(15, stick(-1.0, 0.0));
    assert_near(game.ships[0].heading.abs(), PI, 1e-4);
}

#[test]
fn thrust_is_a_force_that_changes_velocity_and_then_position() {
    for (way, mass) in [(1.0, 2.0), (-1.0, 2.0), (1.0, 4.0)] {
        let mut game = classic();
        game.ships[0].body.mass = mass;
        game.play(1, stick(0.0, way));
        let speed = way * 600.0 / mass * DT;
        assert_near(game.ship_body().velocity.y, speed, 1e-4);
        assert_near(game.ship_body().position.y, 384.0 + speed * DT, 1e-4);
    }
}

#[test]
fn the_ship_coasts_for_ever() {
    let mut game = classic();
    game.play(30, stick(0.0, 1.0));
    let velocity = game.ship_body().velocity;
    game.play(3600, IDLE);
    assert_near(velocity.y, 150.0, 1e-2);
    assert_eq!(game.ship_body().velocity, velocity);
}

#[test]
fn a_laser_flies_at_800_for_one_second() {
    let mut game = classic();
    game.ships[0].body.velocity = vec2(50.0, 0.0);
    game.play(1, FIRE);
    assert!(game.shots[0].body.velocity.abs_diff_eq(vec2(0.0, 800.0), 1e-3));
    game.play(58, IDLE);
    assert_eq!(game.shots.len(), 1);
    game.play(1, IDLE);
    assert_eq!(game.shots.len(), 0);
}

#[test]
fn a_laser_has_radius_11() {
    for (aside, destroyed) in [(50.9, 1), (51.1, 0)] {
        let mut game = classic();
        game.rock_near(RockKind::Large, vec2(aside, 200.0), Vec2::ZERO);
        game.play(29, FIRE);
        assert_eq!(game.tally.rocks_destroyed, destroyed);
    }
}

#[test]
fn a_laser_destroys_itself_and_only_the_first_rock_that_it_meets() {
    let mut game = classic();
    game.rock_near(RockKind::Large, vec2(0.0, 201.0), Vec2::ZERO);
    game.rock_near(RockKind::Large, vec2(0.0, 200.0), Vec2::ZERO);
    game.play(29, FIRE);
    assert_eq!((game.shots.len(), game.rocks.len()), (0, 2));
    assert_eq!(game.rocks[1].body.position.y, 384.0 + 201.0);
}

#[test]
fn the_gun_fires_once_each_half_second() {
    let mut game = classic();
    let fired = (0..100).filter(|_| !game.play(1, FIRE).is_empty());
    assert_eq!(Vec::from_iter(fired), [0, 30, 60, 90]);
}

#[test]
fn a_hit_ship_vanishes_for_two_seconds_and_returns_at_the_centre_at_rest_and_protected() {
    let mut game = classic();
    game.add_rock(RockKind::Large, game.field.centre(), Vec2::ZERO);
    game.ships[0].body = Body::new(vec2(470.0, 384.0), vec2(90.0, 0.0), 2.0);
    game.play(1, IDLE);
    assert!(game.play(119, FIRE).is_empty() && !game.ships[0].is_flying());
    game.play(1, IDLE);
    assert!(game.ships[0].is_flying());
    assert_eq!(game.ship_body(), Body::new(vec2(512.0, 384.0), Vec2::ZERO, 2.0));
    game.play(119, IDLE);
    assert_eq!(game.tally.deaths, 1);
    game.play(1, IDLE);
    assert_eq!((game.tally.deaths, game.rocks.len(), game.outcome), (2, 2, None));
}

#[test]
fn clearing_the_field_ends_the_game_and_the_time_is_the_result() {
    let mut game = classic();
    game.play(89, IDLE);
    assert_eq!(game.result(), None);
    game.shoot_at(game.rocks[0].body.position);
    game.play(600, FIRE);
    assert_eq!((game.outcome(), game.result()), (Some(Outcome::Won), Some(1500)));
}
