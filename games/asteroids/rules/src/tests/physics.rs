//! Newton's laws: bounces, splits, steel and wells.

use std::f32::consts::TAU;

use glam::vec2;
use norimono_sim::Rng;

use super::*;
use crate::Well;

const PLACE: Vec2 = vec2(300.0, 400.0);
const STONE: [RockKind; 3] = [RockKind::Large, RockKind::Medium, RockKind::Small];

fn momentum(game: &Asteroids) -> Vec2 {
    let rocks = game.rocks.iter().map(|rock| rock.body.momentum());
    rocks.chain(game.shots.iter().map(|shot| shot.body.momentum())).sum()
}

fn energy(game: &Asteroids) -> f32 {
    game.rocks.iter().map(|rock| rock.body.momentum().dot(rock.body.velocity) / 2.0).sum()
}

fn kinds(game: &Asteroids) -> [usize; 3] {
    STONE.map(|kind| game.rocks.iter().filter(|rock| rock.kind == kind).count())
}

#[test]
fn a_bounce_conserves_momentum_and_gains_no_energy() {
    let mut rng = Rng::new(1, 0);
    for _ in 0..500 {
        let mut game = arcade();
        let approach = Vec2::from_angle(rng.angle());
        let glance = approach.perp() * rng.range(-25.0, 25.0);
        let [one, other] = [(); 2].map(|()| *rng.pick(&STONE).unwrap());
        game.add_rock(one, PLACE, approach * -rng.range(0.0, 100.0));
        game.add_rock(other, PLACE - approach * 110.0 + glance, approach * rng.range(120.0, 150.0));
        let before = (momentum(&game), energy(&game));
        let events = game.play(50, IDLE);
        assert!(matches!(events[..], [Event::RocksBounced { .. }]), "{events:?}");
        assert!(momentum(&game).abs_diff_eq(before.0, 0.01));
        assert!(energy(&game) <= before.1 * 1.000_01);
    }
}

#[test]
fn a_crowded_field_keeps_its_momentum_and_gains_no_energy_in_a_minute() {
    let mut game = start(Options::mode("arcade"));
    game.tuning.saucers = None;
    game.wave.size = 26;
    game.fill_field(&mut Vec::new());
    game.ships[0].protection = Lifetime::new(4000);
    let before = (momentum(&game), energy(&game));
    assert!(game.play(3600, IDLE).len() > 500);
    assert!(momentum(&game).abs_diff_eq(before.0, 0.5));
    assert!(energy(&game) <= before.1 * 1.000_1);
}

#[test]
fn equal_rocks_that_meet_head_on_across_an_edge_swap_velocities() {
    for (place, way) in [(vec2(0.0, 300.0), Vec2::X), (vec2(300.0, 0.0), Vec2::Y)] {
        let mut game = arcade();
        game.add_rock(RockKind::Large, place - way * 60.0, way * 100.0);
        game.add_rock(RockKind::Large, place + way * 60.0, Vec2::ZERO);
        let struck = game.rocks[2].id;
        game.play(20, IDLE);
        for rock in &game.rocks {
            let expected = if rock.id == struck { way * 100.0 } else { Vec2::ZERO };
            assert!(rock.body.velocity.abs_diff_eq(expected, 1e-3));
        }
    }
}

#[test]
fn a_split_conserves_momentum_with_the_shots_included() {
    for (kind, after) in [(RockKind::Large, [0, 2, 1]), (RockKind::Medium, [0, 0, 3])] {
        let mut game = arcade();
        game.add_rock(kind, PLACE, vec2(20.0, 45.0));
        game.add_shot(Some(0), PLACE - vec2(100.0, 0.0), vec2(720.0, 30.0));
        let before = momentum(&game);
        game.play(10, IDLE);
        assert_eq!((kinds(&game), game.shots.len()), (after, 0));
        assert!(momentum(&game).abs_diff_eq(before, 0.01));
    }
}

#[test]
fn a_shot_only_pushes_steel() {
    let mut game = arcade();
    game.add_rock(RockKind::Steel, PLACE, Vec2::ZERO);
    game.add_shot(Some(0), PLACE - vec2(100.0, 0.0), vec2(720.0, 0.0));
    assert!(matches!(game.play(10, IDLE)[..], [Event::SteelRang { .. }]));
    assert_eq!((game.rocks[1].body.velocity, game.score()), (vec2(30.0, 0.0), 0));
}

#[test]
fn steel_breaks_what_it_hits_and_pays_whoever_pushed_it() {
    for (pushed_by, points) in [(None, 0), (Some(0), 20)] {
        let mut game = arcade();
        game.add_rock(RockKind::Steel, PLACE - vec2(90.0, 0.0), vec2(120.0, 0.0));
        game.rocks[1].pushed_by = pushed_by;
        game.add_rock(RockKind::Large, PLACE, Vec2::ZERO);
        game.play(20, IDLE);
        assert_eq!((kinds(&game), game.rocks.len(), game.score()), ([0, 2, 1], 4, points));
        assert!(momentum(&game).abs_diff_eq(vec2(12.0 * 120.0, 0.0), 0.01));
    }
}

#[test]
fn a_circular_orbit_holds_its_radius_within_2_percent_for_100_turns() {
    for radius in [90.0, 160.0, 280.0] {
        let mut game = arcade();
        game.ships[0].protection = Lifetime::new(Ticks::MAX);
        // By the corner, so that every turn crosses all four edges.
        let well = vec2(20.0, 700.0);
        game.wells.push(Well { position: well, surface: None });
        game.rocks.clear();
        let speed = (game.tuning.wells.unwrap().strength / radius).sqrt();
        game.add_rock(RockKind::Small, well + Vec2::X * radius, Vec2::Y * speed);
        let (mut turned, mut last) = (0.0, Vec2::X);
        while turned < 100.0 * TAU {
            game.play(1, IDLE);
            let offset = game.field.between(well, game.rocks[0].body.position);
            assert_near(offset.length(), radius, radius * 0.02);
            turned += last.angle_to(offset);
            last = offset;
        }
    }
}

#[test]
fn a_well_pulls_ship_rock_and_shot_alike() {
    let mut game = arcade();
    let well = game.ship_body().position + vec2(200.0, 0.0);
    game.wells.push(Well { position: well, surface: None });
    game.add_rock(RockKind::Large, well + vec2(200.0, 0.0), Vec2::ZERO);
    game.add_shot(Some(0), well + vec2(0.0, 200.0), Vec2::ZERO);
    game.play(1, IDLE);
    let gained = 2.2e6 / (200.0 * 200.0) / 60.0;
    assert_near(game.ship_body().velocity.x, gained, 1e-4);
    assert_near(game.rocks[1].body.velocity.x, -gained, 1e-4);
    assert_near(game.shots[0].body.velocity.y, -gained, 1e-4);
}
