//! Waves, matches, crates and arenas.

use norimono_sim::{Outcome, seconds};

use super::*;
use crate::{Contest, Supply};

/// Destroys a wave's tanks as they arrive, and lists them.
fn clear_wave(game: &mut Tanks) -> Vec<Kind> {
    let (cleared, mut kinds) = (game.wave.cleared, Vec::new());
    while game.wave.cleared == cleared {
        game.wait(1);
        let foe = game.foes(0).next().map(|(seat, foe)| (seat, foe.kind));
        if let Some((seat, kind)) = foe {
            kinds.push(kind);
            game.destroy(seat, 0);
        }
    }
    kinds
}

#[test]
fn waves_grow_by_one_and_each_of_the_first_three_brings_a_new_kind() {
    let mut game = range(Options::default(), flat());
    for (size, leader) in [(3, Kind::Line), (4, Kind::Howitzer), (5, Kind::Heavy)] {
        let kinds = clear_wave(&mut game);
        assert_eq!((kinds.len(), kinds[0]), (size, leader));
    }
}

#[test]
fn clearing_a_wave_pays_200_and_repairs_40() {
    let mut game = range(Options::default(), flat());
    game.tanks[0].armour = 10.0;
    clear_wave(&mut game);
    assert_eq!(game.score(), i64::from(game.tanks[0].tally.points) + 200);
    assert_eq!(game.tanks[0].armour, 50.0);
}

#[test]
fn a_kill_from_75_m_pays_double() {
    for (metres, points) in [(74.0, 100), (76.0, 200)] {
        let mut game = range(duel(), flat());
        game.put(1, Kind::Scout, Vec2::NEG_Y * metres, 1.5);
        let aim = game.aim_at(&game.tanks[0], game.tanks[1].centre()).unwrap();
        game.tanks[0].elevation = aim.elevation;
        game.shoot();
        assert_eq!(game.score(), points);
    }
}

#[test]
fn a_player_has_three_lives_and_returns_after_3_s_with_a_shield() {
    let mut game = range(Options::default(), flat());
    for lives in [2, 1] {
        game.destroy(0, 1);
        game.wait(179);
        assert_eq!((game.lives(0), game.tanks[0].is_alive()), (Some(lives), false));
        game.wait(1);
        assert_eq!(game.tanks[0].shield.left(), 180);
        game.launch(1, game.tanks[0].centre(), Vec3::NEG_Y);
        game.wait(1);
        assert_eq!(game.tanks[0].armour, 100.0);
    }
    game.destroy(0, 1);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn two_together_fight_on_until_both_are_out() {
    let mut game = range(Options::default().with_players(2), flat());
    for seat in [0, 0, 0, 1, 1, 1] {
        game.wait(180);
        assert_eq!(game.outcome(), None);
        game.destroy(seat, 2);
    }
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn two_players_duel_to_five_kills() {
    let mut game = range(Options::mode("versus").with_players(2), flat());
    assert_eq!(game.seats(), 2);
    for _ in 0..5 {
        game.wait(180);
        assert_eq!(game.outcome(), None);
        game.destroy(0, 1);
    }
    assert_eq!(game.outcome(), Some(Outcome::WonBy(1)));
}

#[test]
fn the_leader_wins_a_match_after_8_minutes() {
    let mut game = range(duel(), flat());
    game.destroy(1, 0);
    game.wait(seconds(480.0) - 2);
    assert_eq!(game.outcome(), None);
    game.wait(1);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_match_takes_up_to_7_bots() {
    let with = |bots| Setup::<Tanks>::new(Options::mode("versus").with_extra("bots", bots));
    let seven = with("7").unwrap();
    assert!(matches!(seven.tuning.contest, Contest::Match(rules) if rules.kills == 10));
    assert_eq!(Tanks::new(&seven).tanks.iter().filter(|tank| tank.is_alive()).count(), 8);
    assert_eq!(with("8").err().unwrap().to_string(), "bots is 8, but must be from 1 to 7");
    assert_eq!(with("many").err().unwrap().to_string(), "bots can't be \"many\"");
}

#[test]
fn crates_drop_every_14_s_and_repair_50_or_halve_the_reload() {
    let mut game = range(duel(), flat());
    for supply in [Supply::RapidFire, Supply::Repair] {
        let events = game.wait(seconds(14.0) - game.tick % seconds(14.0));
        let Some(&Event::CrateDropped(dropped)) = events.last() else { panic!("{events:?}") };
        game.put(0, Kind::Battle, Vec2::new(dropped.position.x, dropped.position.z), 0.0);
        game.tanks[0].armour = 20.0;
        game.wait(1);
        game.hold(FIRE, 1);
        let expected = if supply == Supply::Repair { (70.0, 66) } else { (20.0, 33) };
        assert_eq!((game.tanks[0].armour, game.tanks[0].reload.left()), expected);
        assert_eq!((dropped.supply, game.crates().count()), (supply, 0));
    }
}

#[test]
fn the_named_arenas_are_fixed_and_differ_and_random_follows_the_seed() {
    let level = |name, seed| landscape::arena(name, seed).unwrap();
    let [meadow, dunes, tundra] = ["meadow", "dunes", "tundra"].map(|name| level(name, 1));
    assert!(meadow.theme != dunes.theme && dunes.theme != tundra.theme);
    assert_eq!(meadow, level("meadow", 2));
    assert_ne!(level("random", 1).heights, level("random", 5).heights);
    for seed in 0..40 {
        let level = level("random", seed);
        assert_eq!(level.check(), Ok(()));
        for kind in [CoverKind::Rock, CoverKind::Wall, CoverKind::Tree] {
            assert!(level.cover.iter().any(|block| block.kind == kind), "{kind:?}, seed {seed}");
        }
    }
}

#[test]
fn a_level_with_33_pieces_of_cover_in_one_place_is_refused() {
    let mut level = flat_with(CoverKind::Wall, 20.0, 4.0);
    level.cover = level.cover.repeat(33);
    let error = Setup::<Tanks>::on_level(duel(), Arc::new(level)).err().unwrap();
    assert_eq!(
        error.to_string(),
        "the amount of cover in one place is 33, but must be from 0 to 32"
    );
}
