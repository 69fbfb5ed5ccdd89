//! Digging, and the mortar.

use std::f32::consts::PI;

use norimono_sim::{math, seconds};

use super::*;
use crate::{Face, Surface};

fn ridge() -> Level {
    ground(|place| 9.0 * math::smooth_ramp(18.0, 0.0, (place.y + 30.0).abs()))
}

#[test]
fn a_shell_digs_only_in_the_new_modes_and_never_in_a_clone() {
    let (mut old, mut new) = (range(duel(), flat()), proving_ground(flat(), &[]));
    let before = new.clone();
    old.shell_on(0, north(40.0));
    new.shell_on(0, north(40.0));
    assert_eq!([&old, &before].map(|game| game.terrain.height(north(40.0))), [0.0; 2]);
    assert_near(new.terrain.height(north(40.0)), -1.2, 0.001);
    assert_eq!(new.terrain.height(north(48.0)), 0.0);
}

#[test]
fn a_ridge_can_be_shot_away() {
    let mut game = proving_ground(ridge(), &[]);
    game.put(ENEMY, Kind::Battery, north(60.0), PI);
    let shots = (1..=30).find(|_| {
        game.shoot_at(ENEMY);
        game.lost(ENEMY) > 0.0
    });
    assert!(shots.is_some_and(|shots| (3..=12).contains(&shots)), "{shots:?}");
}

#[test]
fn a_hole_is_cover_from_a_flat_shot() {
    let harm = |shells_dug: u32| {
        let mut game = proving_ground(flat(), &[]);
        (0..shells_dug).for_each(|_| drop(game.shell_on(0, north(40.0))));
        game.put(ENEMY, Kind::Line, north(40.0), PI);
        // A flat shot at where a hull on the level would be.
        game.launch(0, Vec3::new(0.0, 2.6, -10.0), Vec3::new(0.0, 0.0, -90.0));
        game.wait_for_shells();
        game.lost(ENEMY)
    };
    assert!(harm(0) > 25.0 && harm(4) < harm(0) / 2.0, "{} and {}", harm(0), harm(4));
}

#[test]
fn a_tank_sinks_with_the_ground_and_drives_out_of_the_deepest_hole_any_way() {
    for heading in 0..8 {
        let mut game = proving_ground(flat(), &[]);
        game.put(0, Kind::Battle, Vec2::ZERO, heading as f32 * PI / 4.0);
        (0..40).for_each(|_| game.dig(Vec2::ZERO, 9.0, &mut Vec::new()));
        assert!((-3.2..-1.6).contains(&game.tanks[0].position.y));
        game.hold(stick(0.0, 1.0), seconds(2.5));
        assert_eq!(game.tanks[0].position.y, 0.0);
    }
}

#[test]
fn masonry_is_not_undermined_but_a_tree_falls_into_a_crater() {
    for (kind, stands) in [(CoverKind::Rock, true), (CoverKind::Tree, false)] {
        let mut game = proving_ground(flat_with(kind, 40.0, 4.0), &[]);
        (0..6).for_each(|_| drop(game.shell_on(0, north(36.0))));
        assert_eq!(
            (game.is_standing(0), game.terrain.height(north(40.0)) == 0.0),
            (stands, stands)
        );
    }
}

#[test]
fn a_lob_clears_a_ridge_and_strikes_the_top_of_the_foe_in_line() {
    let mut game = proving_ground(ridge(), &[]);
    game.put(ENEMY, Kind::Battery, north(70.0) + Vec2::X * 12.0, PI);
    let events = [game.hold(LOB, 1), game.wait_for_shells()].concat();
    assert!(matches!(landing(&events).unwrap().surface, Surface::Tank(..)));
    assert!(events.iter().any(|it| matches!(it, Event::Damaged { face: Some(Face::Top), .. })));
    assert_near(game.lost(ENEMY), 45.0 * 1.2, 0.01);
}

#[test]
fn the_mortar_reloads_apart_from_the_gun_and_the_old_modes_have_none() {
    let lobs = |mut game: Tanks| {
        let events = game.hold(LOB.with(Button::Fire, true), seconds(9.0));
        events.iter().filter(|it| matches!(it, Event::Lobbed { .. })).count()
    };
    assert_eq!([lobs(proving_ground(flat(), &[])), lobs(range(duel(), flat()))], [3, 0]);
}
