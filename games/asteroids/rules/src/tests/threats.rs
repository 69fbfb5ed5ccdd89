//! Waves, saucers and difficulty.

use glam::vec2;
use norimono_sim::{Skill, math};

use super::*;
use crate::{Phase, SaucerKind, Tuning};

fn with_saucers(difficulty: Skill) -> Asteroids {
    let mut game = arcade();
    game.tuning.saucers = Tuning::arcade(difficulty).saucers;
    game.ships[0].protection = Lifetime::new(Ticks::MAX);
    game
}

/// The worst error, in radians, of 200 shots at a ship that is just across the left edge.
fn worst_aim(kind: SaucerKind, difficulty: Skill) -> f32 {
    let mut game = with_saucers(difficulty);
    game.ships[0].body.position = vec2(1200.0, 400.0);
    let errors = (0..200).map(|_| {
        game.send_saucer(kind, &mut Vec::new());
        game.shots.clear();
        while game.shots.is_empty() {
            game.saucer.as_mut().unwrap().body.position = vec2(100.0, 400.0);
            game.fly_saucer(&mut Vec::new());
        }
        Vec2::NEG_X.angle_to(game.shots[0].body.velocity).abs()
    });
    errors.fold(0.0, math::max)
}

#[test]
fn waves_have_4_6_8_10_and_then_11_large_rocks_that_enter_away_from_the_ship() {
    for seed in 0..20 {
        let mut game = start(Options::mode("arcade").with_seed(seed));
        for size in [4, 6, 8, 10, 11, 11, 11] {
            assert_eq!((game.rocks_left(), game.share_left()), (size, 1.0));
            for rock in game.rocks.iter().filter(|rock| rock.born == game.tick) {
                assert!(
                    game.field.distance(rock.body.position, game.ship_body().position) >= 280.0
                );
            }
            game.ships[0].body.position = game.field.random_place(&mut game.rng);
            game.skip_wave();
        }
    }
}

#[test]
fn steel_joins_in_wave_3_and_wells_in_wave_4() {
    let mut game = arcade();
    let counts = [(); 8].map(|()| {
        let count = (game.rocks.len() - game.rocks_left(), game.wells.len());
        game.skip_wave();
        count
    });
    assert_eq!(counts, [(0, 0), (0, 0), (1, 0), (1, 1), (1, 1), (2, 1), (2, 1), (2, 2)]);
}

#[test]
fn difficulty_sets_the_speed_of_the_rocks() {
    let speed =
        |skill| start(Options::mode("arcade").with_difficulty(skill)).rocks[0].body.velocity;
    for (skill, pace) in Skill::ALL.into_iter().zip([0.7, 1.0, 1.3, 1.6]) {
        assert_near(speed(skill).length() / speed(Skill::Normal).length(), pace, 1e-4);
    }
}

#[test]
fn the_large_saucer_pays_200_and_the_small_one_1000_and_each_leaves_a_pick_up() {
    for (kind, points) in [(SaucerKind::Large, 200), (SaucerKind::Small, 1000)] {
        let mut game = with_saucers(Skill::Normal);
        game.send_saucer(kind, &mut Vec::new());
        game.shoot_at(game.saucer.unwrap().body.position);
        assert_eq!((game.saucer, game.score(), game.pick_ups.len()), (None, points, 1));
    }
}

#[test]
fn the_large_saucer_fires_at_random() {
    assert!(worst_aim(SaucerKind::Large, Skill::Expert) > 3.0);
}

#[test]
fn the_small_saucer_aims_across_the_edge_as_well_as_the_difficulty_says() {
    for (skill, error) in Skill::ALL.into_iter().zip([0.4, 0.2, 0.1, 0.03]) {
        assert_near(worst_aim(SaucerKind::Small, skill), error, error * 0.05);
    }
}

#[test]
fn saucers_come_sooner_and_are_more_often_small_as_the_score_grows() {
    for (points, interval, small_share) in [(0, 960, 0.1), (20_000, 690, 0.5), (40_000, 420, 0.9)] {
        let mut game = with_saucers(Skill::Normal);
        game.tally.points = points;
        let small = (0..400).filter(|_| {
            let waited = (1..).find(|_| {
                game.fly_saucer(&mut Vec::new());
                game.saucer.is_some()
            });
            assert_eq!(waited, Some(interval));
            game.saucer.take().unwrap().kind == SaucerKind::Small
        });
        assert_near(small.count() as f32 / 400.0, small_share, 0.06);
    }
}

#[test]
fn a_saucer_leaves_after_crossing_the_field_once() {
    let mut game = with_saucers(Skill::Normal);
    game.send_saucer(SaucerKind::Large, &mut Vec::new());
    let ticks = (1..).find(|_| {
        game.fly_saucer(&mut Vec::new());
        game.saucer.is_none()
    });
    assert_eq!(ticks, Some(1280 * 60 / 120));
}

#[test]
fn lurking_on_the_last_rock_brings_small_saucers_that_pay_nothing() {
    let mut game = with_saucers(Skill::Normal);
    assert!(game.play(899, IDLE).is_empty());
    assert_eq!(game.play(1, IDLE), [Event::WaveOverdue]);
    for wait in [1, 180, 180] {
        game.play(wait, IDLE);
        let saucer = game.saucer.unwrap();
        game.shoot_at(saucer.body.position);
        assert_eq!((saucer.kind, game.saucer), (SaucerKind::Small, None));
    }
    assert_eq!((game.score(), game.pick_ups.len()), (0, 0));
}

#[test]
fn keeping_many_rocks_only_puts_that_off_for_30_seconds_a_rock() {
    let mut game = start(Options::mode("arcade"));
    for (ticks, phase) in [(4 * 1800 - 1, Phase::Playing), (1, Phase::Overdue)] {
        (0..ticks).for_each(|_| game.advance_wave(&mut Vec::new()));
        assert_eq!(game.wave.phase, phase);
    }
}
