//! What must hold in any game, whatever is pressed.

use std::f32::consts::TAU;

use glam::vec2;
use norimono_sim::{Bot, DT, RandomPresses, Skill};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::pick_ups::MOST_PICK_UPS;
use crate::{Pilot, Upgrade, UpgradeSet};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn assert_finite_and_inside(game: &Asteroids) {
    let bodies = (game.ships.iter().map(|ship| ship.body))
        .chain(game.rocks.iter().map(|rock| rock.body))
        .chain(game.shots.iter().map(|shot| shot.body))
        .chain(game.pick_ups.iter().map(|pick_up| pick_up.body))
        .chain(game.saucer.map(|saucer| saucer.body))
        .chain(game.boss.iter().flat_map(|boss| &boss.parts).map(|part| part.body));
    for body in bodies {
        assert!(body.velocity.is_finite() && body.position.is_finite(), "{body:?}");
        assert_eq!(game.field.wrap(body.position), body.position);
    }
}

/// Everything is finite and inside the field, and there is no more of it than the rules can make.
fn assert_sound(game: &Asteroids) {
    assert_finite_and_inside(game);
    assert!(game.rocks.len() <= 4 * game.wave.size as usize + 6);
    // Thirteen rapid, long-range volleys of three from each ship, and two shots from a saucer.
    assert!(game.shots.len() <= game.ships.len() * 13 * 3 + 2);
    assert!(game.pick_ups.len() <= MOST_PICK_UPS && game.wells.len() <= 2);
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn no_game_has_a_nan_or_grows_without_bound(
        seed: u64,
        waves_skipped in 0..30,
        difficulty in prop::sample::select(&Skill::ALL[..]),
        is_classic in prop::bool::weighted(0.2),
    ) {
        let options =
            if is_classic { Options::mode("classic") } else { Options::default().with_players(2) };
        let mut game = start(options.with_seed(seed).with_difficulty(difficulty));
        if !is_classic {
            (0..waves_skipped).for_each(|_| game.skip_wave());
            game.ships.iter_mut().for_each(|ship| ship.lives = None);
            game.outcome = None;
        }
        let (mut presses, mut pilot) = (RandomPresses::new(seed), Pilot::new(&game, 1, difficulty, seed));
        for _ in 0..10_000 {
            game.step(&[presses.press(), pilot.controls(&game)], &mut Vec::new());
            assert_sound(&game);
        }
    }
}

proptest! {
    #![proptest_config(config(45))]

    /// From any wave, with any upgrades, and with one seat pressing at random among bots.
    #[test]
    fn no_stream_has_a_nan_or_grows_without_bound(
        seed: u64,
        mode in prop::sample::select(&["voyage", "blitz", "duel"][..]),
        wave in 2..=20_u32,
        upgrades in prop::sample::subsequence(Upgrade::ALL, 0..=Upgrade::ALL.len()),
        difficulty in prop::sample::select(&Skill::ALL[..]),
    ) {
        let players = if mode == "duel" { 8 } else { 4 };
        let options = Options::mode(mode).with_players(players).with_difficulty(difficulty);
        let mut game = start(options.with_seed(seed));
        game.go_to_wave(wave);
        let upgrades = upgrades.into_iter().fold(UpgradeSet::default(), UpgradeSet::with);
        game.ships.iter_mut().for_each(|ship| (ship.lives, ship.upgrades) = (None, upgrades));
        let mut presses = RandomPresses::new(seed);
        let mut pilots = Vec::from_iter((1..game.seats()).map(|it| Pilot::new(&game, it, difficulty, seed)));
        for _ in 0..8000 {
            let bots = pilots.iter_mut().map(|pilot| pilot.controls(&game));
            game.step(&Vec::from_iter([presses.press()].into_iter().chain(bots)), &mut Vec::new());
            assert_finite_and_inside(&game);
            prop_assert!(game.rocks.len() <= 150 && game.blasts.len() <= 60 && game.wells.len() <= 2);
            // Thirteen rapid, long-range volleys of six from each ship, and a boss's rings.
            prop_assert!(game.shots.len() <= game.ships.len() * 13 * 6 + 60);
            prop_assert!(game.ships.iter().all(|ship| (0.0..10.0).contains(&ship.nerve)));
        }
    }
}

proptest! {
    #![proptest_config(config(2000))]

    /// At up to 50 px a tick, a shot clips a small rock anywhere on the field, edges included.
    #[test]
    fn no_shot_passes_through_a_rock(
        place in (0.0..1280.0_f32, 0.0..720.0_f32),
        drift in (-290.0..290.0_f32, -290.0..290.0_f32),
        bearing in 0.0..TAU,
        closing in 300.0..3000.0_f32,
        aside in -19.9..19.9_f32,
        distance in 25.0..250.0_f32,
    ) {
        let mut game = arcade();
        game.ships[0].protection = Lifetime::new(100);
        game.rocks.clear();
        let (place, drift, way) = (vec2(place.0, place.1), Vec2::from(drift), Vec2::from_angle(bearing));
        game.add_rock(RockKind::Small, place, drift);
        let muzzle = game.field.wrap(place - way * distance + way.perp() * aside);
        game.add_shot(Some(0), muzzle, drift + way * closing);
        game.play((distance / closing / DT) as Ticks + 1, IDLE);
        prop_assert_eq!((game.rocks.len(), game.shots.len()), (0, 0));
    }
}

#[test]
fn a_tuning_or_field_out_of_range_is_refused_by_name() {
    let refusal = |change: fn(&mut Setup<Asteroids>)| {
        let mut setup = setup(Options::default());
        change(&mut setup);
        Asteroids::check(&setup).unwrap_err().to_string()
    };
    assert!(refusal(|setup| setup.tuning.ship.mass = f32::NAN).starts_with("ship.mass is NaN"));
    assert!(refusal(|setup| setup.tuning.waves.most = 9999).starts_with("waves.most is 9999"));
    assert!(
        refusal(|setup| setup.level = crate::Field::new(0, 0).into()).starts_with("width is 0")
    );
}

#[test]
fn a_streams_tuning_out_of_range_or_in_two_modes_is_refused() {
    let refusal = |mode, change: fn(&mut Tuning)| {
        let mut setup = setup(Options::mode(mode));
        change(&mut setup.tuning);
        Asteroids::check(&setup).unwrap_err().to_string()
    };
    let reload = refusal("voyage", |it| it.voyage.as_mut().unwrap().sectors[4].boss.reload = 0);
    assert!(reload.starts_with("boss.reload is 0"));
    assert!(refusal("duel", |it| it.duel.as_mut().unwrap().bots = 8).starts_with("ships is 9"));
    assert!(refusal("blitz", |it| it.hazards = None).starts_with("hazards go with"));
    assert!(refusal("blitz", |it| it.duel = Tuning::duel(1).duel).starts_with("hazards go with"));
}
