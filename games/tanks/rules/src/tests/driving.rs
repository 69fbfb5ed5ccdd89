//! Tracks, slopes and what stops a hull.

use super::*;
use crate::Arena;

#[test]
fn a_hull_takes_a_second_to_reach_13_m_a_second_and_another_to_stop() {
    let mut game = range(duel(), flat());
    for (throttle, speed) in [(1.0, 6.5), (1.0, 13.0), (1.0, 13.0), (0.0, 6.5), (0.0, 0.0)] {
        game.hold(stick(0.0, throttle), 30);
        assert_near(game.tanks[0].speed, speed, 0.01);
    }
}

#[test]
fn a_hull_tilts_with_the_ground_and_climbs_more_slowly() {
    let mut game = range(duel(), ground(|place| -place.y * 0.25));
    game.hold(stick(0.0, 1.0), 90);
    let tank = game.tanks[0];
    assert!(tank.attitude.y_axis.abs_diff_eq(Vec3::new(0.0, 1.0, 0.25).normalize(), 1e-3));
    assert_near(tank.speed, 10.48, 0.02);
}

#[test]
fn the_turret_is_aimed_apart_from_the_hull() {
    let mut game = range(duel(), flat());
    game.hold(stick(1.0, 0.0), 60);
    assert_eq!(game.tanks[0].turret, 0.0);
    game.hold(Controls::NONE.with_aim(-1.0, 0.0), 60);
    assert_near(game.tanks[0].heading, 1.36, 0.02);
    assert_near(game.tanks[0].turret, -2.0, 0.02);
}

#[test]
fn a_wall_stops_a_tank_and_a_tree_falls_to_it() {
    let mut game = range(duel(), flat_with(CoverKind::Wall, 20.0, 4.0));
    let events = game.hold(stick(0.0, 1.0), 240);
    assert!(matches!(events[..], [Event::Bumped { seat: 0, .. }]));
    assert_near(game.tanks[0].position.z, -17.0, 0.01);

    let mut game = range(duel(), flat_with(CoverKind::Tree, 20.0, 4.0));
    let events = game.hold(stick(0.0, 1.0), 240);
    assert!(matches!(events[..], [Event::CoverFell { index: 0, .. }]));
    assert!(game.tanks[0].position.z < -40.0);
}

#[test]
fn the_edge_of_the_field_stops_a_tank() {
    let mut game = range(duel(), flat());
    game.hold(stick(0.0, 1.0), 700);
    assert_near(game.tanks[0].position.z, 2.5 - Arena::HALF, 0.01);
}
