//! The duel.

use std::f32::consts::FRAC_PI_2;

use glam::Vec3Swizzles;
use norimono_sim::{DT, Outcome, Run, math};

use super::*;
use crate::{Burst, Surface};

fn classic() -> Tanks {
    range(Options::mode("classic"), flat())
}

#[test]
fn a_tank_drives_at_10_m_a_second_and_its_gun_turns_with_the_hull() {
    let mut game = classic();
    game.hold(stick(0.0, 1.0), 60);
    assert_near(game.tanks[0].velocity.y, -10.0, 0.01);
    game.hold(stick(1.0, 0.0).with_aim(-1.0, 0.0), 30);
    assert_near(game.tanks[0].turn_rate, 1.8, 1e-4);
    assert_eq!(game.tanks[0].turret, game.tanks[0].heading);
}

#[test]
fn the_barrel_moves_between_30_degrees_down_and_60_up() {
    let mut game = classic();
    game.hold(Controls::NONE.with_aim(0.0, 1.0), 180);
    assert_near(game.tanks[0].elevation.to_degrees(), 60.0, 1e-3);
    game.hold(Controls::NONE.with_aim(0.0, -1.0), 180);
    assert_near(game.tanks[0].elevation.to_degrees(), -30.0, 1e-3);
}

#[test]
fn a_shell_leaves_at_50_m_a_second_and_falls_at_20_a_second_squared() {
    let mut game = classic();
    game.tanks[0].elevation = 30_f32.to_radians();
    game.hold(FIRE, 1);
    game.wait(60 - game.shells[0].age);
    let after_a_second = Vec3::new(0.0, 2.5 + 25.0 - 10.0, -43.301);
    assert!(game.shells[0].position().abs_diff_eq(after_a_second, 0.01));
}

#[test]
fn the_enemy_drives_for_2_s_then_stops_for_2_s_to_turn_aim_and_fire() {
    let mut setup = setup(Options::mode("classic"));
    setup.tuning.classes.battle.damage = 0.0;
    let mut run = Run::new(setup);
    for _ in 0..5 {
        for tick in 0..120 {
            let fired = run.step(&[]).iter().any(|event| matches!(event, Event::Fired { .. }));
            assert!(!fired && run.game().tanks[1].speed > 0.0, "tick {tick} of the drive");
        }
        let mut shots = 0;
        for tick in 0..120 {
            shots += run.step(&[]).iter().filter(|it| matches!(it, Event::Fired { .. })).count();
            assert!(tick < 25 || run.game().tanks[1].speed == 0.0, "tick {tick} of the halt");
        }
        let [player, enemy] = run.game().tanks[..] else { panic!("a duel has two seats") };
        let off = crate::bearing(player.place() - enemy.place()) - enemy.heading;
        assert_near(math::wrap_angle(off), 0.0, 0.15);
        assert_eq!(shots, 1);
    }
}

#[test]
fn the_first_to_three_kills_wins() {
    for (victim, by, outcome) in [(1, 0, Outcome::Won), (0, 1, Outcome::Lost)] {
        let mut game = classic();
        for _ in 0..3 {
            game.wait(180);
            assert_eq!(game.outcome(), None);
            game.destroy(victim, by);
        }
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_box_is_07_wide_1_long_and_07_high_and_turns_with_the_hull() {
    // Each shell crosses the whole tank within one tick, going north.
    let is_hit = |heading: f32, east: f32, up: f32| {
        let mut game = classic();
        game.launch(1, Vec3::new(east, up, 2.0) * 5.0, Vec3::NEG_Z * 20.0 / DT);
        game.put(0, Kind::Battle, Vec2::ZERO, heading);
        game.wait(1);
        !game.tanks[0].is_alive()
    };
    assert!(is_hit(0.0, 0.34, 0.3) && !is_hit(0.0, 0.36, 0.3));
    assert!(is_hit(0.0, 0.0, 0.69) && !is_hit(0.0, 0.0, 0.71));
    assert!(is_hit(FRAC_PI_2, 0.49, 0.3) && !is_hit(FRAC_PI_2, 0.51, 0.3));
}

#[test]
fn one_hit_destroys_a_tank_and_spends_the_shell() {
    let mut game = classic();
    game.launch(1, Vec3::new(0.0, 2.0, -3.0), Vec3::Z * 50.0);
    game.wait(1);
    assert!(!game.tanks[0].is_alive() && game.shells.is_empty());
}

#[test]
fn a_near_miss_does_no_harm() {
    let mut game = classic();
    game.launch(1, Vec3::new(1.9, 1.0, 0.0), Vec3::NEG_Y * 50.0);
    assert_eq!(landing(&game.wait_for_shells()).unwrap().surface, Surface::Ground);
    assert!(game.tanks[0].is_alive());
}

#[test]
fn a_dead_tank_cannot_be_hit_and_its_shells_fly_on() {
    let mut game = classic();
    game.launch(0, game.tanks[1].centre() + Vec3::Y * 20.0, Vec3::ZERO);
    game.launch(1, Vec3::Y * 10.0, Vec3::ZERO);
    game.destroy(0, 1);
    assert_eq!(landing(&game.wait_for_shells()).unwrap().surface, Surface::Ground);
    assert_eq!([game.tanks[0].tally.deaths, game.tanks[1].tally.deaths], [1, 1]);
}

/// Checks a burst's grid, its plates' width and spacing at the start, and how high they rise.
fn assert_burst(burst: Burst, grid: Vec2, width: f32, spacing: f32, rise: f32) {
    let at = |share: f32| Vec::from_iter(burst.plates(burst.duration() * share, 7));
    let span = |share| at(share).iter().fold(Vec2::ZERO, |most, it| most.max(it.offset.xz())) * 2.0;
    let count = grid.x * grid.y;
    let height = |share| at(share).iter().map(|plate| plate.offset.y).sum::<f32>() / count;
    assert_eq!(at(0.0).len(), count as usize);
    assert!(at(0.0).iter().all(|plate| plate.width == width));
    assert!(span(0.0).abs_diff_eq((grid - 1.0) * spacing, 1e-5));
    assert!(span(0.999).abs_diff_eq(span(0.0) * 2.4, 0.01));
    assert!(at(0.5).iter().all(|plate| plate.tumble.abs().min_element() > 1.0));
    assert_near(height(0.5), rise, 0.05);
    assert_near(height(0.999), 0.0, 0.01);
    assert!(at(1.0).is_empty());
}

#[test]
fn a_tank_bursts_into_25_plates_that_tumble_spread_rise_and_land() {
    assert_burst(Burst::TANK, Vec2::new(5.0, 5.0), 0.3, 0.2, 1.2);
}

#[test]
fn a_shell_bursts_into_15_plates_of_half_the_size() {
    assert_burst(Burst::SHELL, Vec2::new(3.0, 5.0), 0.15, 0.1, 0.7);
}

#[test]
fn a_kill_after_the_duel_is_decided_pays_nothing() {
    let paid = |events: Vec<Event>| {
        events.into_iter().find_map(|event| match event {
            Event::Destroyed { points, .. } => Some(points),
            _ => None,
        })
    };
    let mut game = classic();
    game.tanks[0].tally.kills = 2;
    assert_eq!(paid(game.destroy(1, 0)), Some(game.tanks[0].tally.points));
    assert_eq!(paid(game.destroy(0, 1)), Some(0));
}
