//! The landing mark, the solver and the aim aid.

use std::f32::consts::FRAC_PI_2;

use norimono_sim::Rng;

use super::*;
use crate::{AimAid, Surface};

#[test]
fn the_landing_mark_is_exactly_where_the_shell_lands() {
    let mut rng = Rng::new(1, 0);
    for seed in 0..20 {
        let mut game = Tanks::new(&setup(duel().with_level("random").with_seed(seed)));
        for _ in 0..25 {
            game.hold(stick(rng.range(-1.0, 1.0), 1.0), 70);
            (game.tanks[0].turret, game.tanks[0].elevation) = (rng.angle(), rng.range(-0.3, 1.0));
            let mark = game.forecast(0, |_| ()).unwrap();
            if !matches!(mark.surface, Surface::Tank(..)) {
                assert_eq!(landing(&game.shoot()).unwrap().at, mark.at);
            }
        }
    }
}

#[test]
fn the_solver_hits_a_still_target_at_every_range_uphill_and_down() {
    for slope in [-0.3, -0.15, 0.0, 0.15, 0.3] {
        let empty = range(duel(), ground(|place| -place.y * slope));
        let mut farthest = 0.0;
        for metres in 7..200 {
            let mut game = empty.clone();
            game.put(0, Kind::Battle, Vec2::Y * 100.0, 0.0);
            game.put(1, Kind::Battle, Vec2::Y * (100 - metres) as f32, FRAC_PI_2);
            let Some(aim) = game.intercept(&game.tanks[0], &game.tanks[1], 1.0, Vec2::ZERO) else {
                break;
            };
            (game.tanks[0].turret, game.tanks[0].elevation) = (aim.bearing, aim.elevation);
            let surface = landing(&game.shoot()).unwrap().surface;
            assert!(matches!(surface, Surface::Tank(1, _)), "{metres} m on a slope of {slope}");
            farthest = metres as f32;
        }
        // The envelope of all arcs meets a slope s at v²/g · (√(1 + s²) − s).
        assert_near(farthest, 125.0 * ((1.0 + slope * slope).sqrt() - slope), 2.0);
    }
}

#[test]
fn a_lob_is_marked_at_least_3_s_ahead_and_lands_on_its_mark() {
    for metres in [25.0, 60.0, 110.0, 124.0] {
        let mut game = range(duel(), flat());
        game.put(0, Kind::Howitzer, Vec2::ZERO, 0.0);
        let aim = game.aim_at(&game.tanks[0], Vec3::NEG_Z * metres).unwrap();
        game.tanks[0].elevation = aim.elevation;
        game.hold(FIRE, 1);
        let mark = game.shells[0].mark.unwrap();
        assert!(mark.fall.left() >= 180);
        assert_eq!(landing(&game.wait(mark.fall.left() - 1)), None);
        assert_eq!(landing(&game.wait(1)).unwrap().at, mark.at);
        assert_near(mark.at.z, -metres, 0.05);
    }
}

#[test]
fn the_full_aid_hits_a_crossing_foe_with_only_fire_pressed() {
    let mut game = range(duel(), flat());
    game.put(1, Kind::Battle, Vec2::new(-30.0, -60.0), FRAC_PI_2);
    for tick in 0..200 {
        let aided = AimAid::Full.apply(&game, 0, Controls::NONE.with(Button::Fire, tick == 90));
        game.step(&[aided, stick(0.0, 1.0)], &mut Vec::new());
    }
    assert_eq!(game.tanks[1].armour, 50.0);
}

#[test]
fn the_full_aid_stays_on_a_foe_far_to_the_side_but_picks_up_none_there() {
    let mut game = range(duel(), flat());
    game.put(1, Kind::Battle, crate::direction(1.2) * 50.0, 0.0);
    assert_eq!(AimAid::Full.target(&game, 0), None);
    game.tanks[0].turret = 1.2;
    assert_eq!(AimAid::Full.target(&game, 0), Some(1));
}

#[test]
fn the_range_aid_leaves_the_turret_and_any_pushed_axis_to_the_player() {
    let mut game = range(duel(), flat());
    game.put(1, Kind::Battle, Vec2::new(10.0, -90.0), 0.0);
    assert_eq!(AimAid::Range.apply(&game, 0, Controls::NONE).aim(), Vec2::Y);
    let own = stick(1.0, 1.0).with_aim(-1.0, -1.0);
    assert_eq!(AimAid::Full.apply(&game, 0, own), own);
}

#[test]
fn the_aid_prefers_a_foe_that_it_can_reach() {
    let options = Options::mode("versus").with_extra("bots", 2);
    let mut game = range(options, flat_with(CoverKind::Rock, 30.0, 12.0));
    game.put(1, Kind::Battle, Vec2::new(0.0, -40.0), 0.0);
    game.put(2, Kind::Battle, Vec2::new(14.0, -45.0), 0.0);
    assert_eq!(AimAid::Full.target(&game, 0), Some(2));
}

#[test]
fn a_mark_moves_when_the_wall_under_it_falls() {
    let mut game = range(duel(), flat_with(CoverKind::Wall, 90.0, 5.0));
    game.put(0, Kind::Howitzer, Vec2::ZERO, 0.0);
    let aim = game.aim_at(&game.tanks[0], Vec3::new(0.0, 5.0, -90.0)).unwrap();
    game.tanks[0].elevation = aim.elevation;
    game.hold(FIRE, 1);
    assert_near(game.shells[0].mark.unwrap().at.y, 5.0, 0.01);
    game.knock_down(&[0], Vec2::X, &mut Vec::new());
    let mark = game.shells[0].mark.unwrap();
    assert_eq!(landing(&game.wait_for_shells()).unwrap().at, mark.at);
}
