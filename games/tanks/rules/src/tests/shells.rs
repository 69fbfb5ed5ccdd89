//! Shells against cover and armour.

use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::Surface;

/// The armour that seat 0 loses to a shell from seat 1, and what happened.
fn loss(mut game: Tanks, from: Vec3, velocity: Vec3) -> (f32, Vec<Event>) {
    game.launch(1, from, velocity);
    let events = game.wait_for_shells();
    (100.0 - game.tanks[0].armour, events)
}

#[test]
fn a_hit_takes_30_in_front_50_on_a_side_60_on_top_and_80_behind() {
    for (side, damage) in [(Vec3::NEG_Z, 30.0), (Vec3::X, 50.0), (Vec3::Y, 60.0), (Vec3::Z, 80.0)] {
        let (lost, _) = loss(range(duel(), flat()), Vec3::Y * 2.0 + side * 4.0, side * -50.0);
        assert_near(lost, damage, 1e-3);
    }
}

#[test]
fn a_shell_ricochets_below_15_degrees() {
    let graze = |degrees: f32| {
        let along = crate::compass::pointing(-degrees.to_radians(), 0.0);
        loss(range(duel(), flat()), Vec3::new(1.75, 3.0, 0.0) - along * 2.0, along * 50.0)
    };
    let (lost, events) = graze(14.0);
    assert!(lost == 0.0 && matches!(events[0], Event::Ricochet { seat: 0, by: 1, .. }));
    assert!(landing(&events).unwrap().at.x > 3.0);
    assert_eq!(graze(16.0).0, 50.0);
}

#[test]
fn splash_falls_evenly_from_30_to_nothing_at_6_m() {
    for (gap, damage) in [(1.0, 25.0), (3.0, 15.0), (5.0, 5.0), (6.1, 0.0)] {
        let from = Vec3::new(1.75 + gap, 1.0, 0.0);
        assert_near(loss(range(duel(), flat()), from, Vec3::NEG_Y * 50.0).0, damage, 0.01);
    }
}

#[test]
fn a_wall_falls_to_a_shell_and_shields_what_is_behind_it() {
    let mut game = range(duel(), flat_with(CoverKind::Wall, 4.0, 4.0));
    for (is_standing, armour) in [(true, 100.0), (false, 70.0)] {
        assert_eq!(game.is_standing(0), is_standing);
        game.launch(1, Vec3::new(0.0, 2.0, -8.0), Vec3::Z * 50.0);
        game.wait_for_shells();
        assert_near(game.tanks[0].armour, armour, 1e-3);
    }
}

#[test]
fn a_barrel_pressed_against_a_wall_cannot_shoot_through_it() {
    let mut game = range(duel(), flat_with(CoverKind::Rock, 4.0, 4.0));
    game.hold(stick(0.0, 1.0), 90);
    let tank = game.tanks[0];
    assert!((tank.pivot() + tank.aim() * tank.length * Tank::BARREL).z < -4.5, "it pokes through");
    let impact = landing(&game.shoot()).unwrap();
    assert_eq!(impact.surface, Surface::Cover(0));
    assert_near(impact.at.z, -3.5, 0.01);
    assert!(game.is_standing(0));
}

#[test]
fn a_shell_arcs_over_cover_that_hides_its_target() {
    let mut game = range(duel(), flat_with(CoverKind::Rock, 35.0, 6.0));
    game.put(1, Kind::Battle, Vec2::NEG_Y * 70.0, FRAC_PI_2);
    assert!(game.clear_share(game.tanks[0].pivot(), game.tanks[1].pivot()) < 1.0);
    game.tanks[0].elevation =
        game.aim_at(&game.tanks[0], game.tanks[1].centre()).unwrap().elevation;
    game.shoot();
    assert!(game.tanks[1].armour <= 50.0);
}

#[test]
fn a_shell_cannot_skip_a_crest_within_a_tick() {
    let ridge = ground(|place| if place.y == -20.0 { 3.0 } else { 0.0 });
    let mut game = range(duel(), ridge);
    game.launch(0, Vec3::new(0.0, 2.9, -19.5), Vec3::NEG_Z * 60.0);
    assert_eq!(landing(&game.wait(1)).unwrap().surface, Surface::Ground);
}

#[test]
fn a_gun_fires_every_66_ticks_and_recoils_at_2_m_a_second() {
    let mut game = range(duel(), flat());
    game.tanks[0].elevation = 0.0;
    game.hold(FIRE, 1);
    assert_near(game.tanks[0].speed, -2.0 + 13.0 / 60.0, 1e-3);
    game.hold(FIRE, 65);
    assert_eq!(game.tanks[0].tally.shots, 1);
    game.hold(FIRE, 1);
    assert_eq!(game.tanks[0].tally.shots, 2);
}

#[test]
fn comrades_cannot_harm_each_other() {
    let game = range(Options::mode("waves").with_players(2), flat());
    assert_eq!(loss(game, Vec3::Y * 5.0, Vec3::NEG_Y * 50.0).0, 0.0);
}
