//! What hurts each boss, and what each does.

use glam::vec2;
use norimono_sim::{Skill, seconds};

use super::*;
use crate::{Boss, BossKind, Phase};

/// A boss that has just arrived in a sector from 1, and a ship that nothing can touch.
fn meet(sector: u32, players: u8) -> Asteroids {
    let mut game = hushed(Options::mode("voyage").with_players(players));
    for ship in &mut game.ships {
        (ship.body.position, ship.protection) = (vec2(100.0, 100.0), Lifetime::new(100_000));
    }
    game.go_to_wave(4 * sector);
    game.play(seconds(2.5), IDLE);
    game
}

fn boss(game: &Asteroids) -> &Boss {
    game.boss.as_ref().unwrap()
}

/// The health that one shot's blow on a part takes.
fn harm(game: &mut Asteroids, part: usize) -> u32 {
    let before = boss(game).health();
    game.hurt_boss(part, 1, Some(0), Vec2::ZERO, &mut Vec::new());
    before - boss(game).health()
}

#[test]
fn a_boss_can_be_neither_hit_nor_hurt_while_it_arrives() {
    let mut game = voyage();
    game.go_to_wave(4);
    game.ships[0].body.position = boss(&game).core().body.position;
    game.shoot_at(game.ship_body().position);
    assert_eq!((boss(&game).share_left(), game.tally.deaths), (1.0, 0));
    game.ships[0].body.position = Vec2::ZERO;
    game.play(seconds(2.5), IDLE);
    game.ships[0].body.position = boss(&game).core().body.position;
    assert_eq!(causes(&game.play(1, IDLE)), [Cause::Boss]);
}

#[test]
fn the_glaciers_wall_breaks_and_grows_back_with_the_next_phase() {
    let mut game = meet(1, 1);
    (0..3).for_each(|_| assert_eq!(harm(&mut game, 1), 0));
    assert_eq!(boss(&game).parts.len(), 8);
    (0..19).for_each(|_| assert_eq!(harm(&mut game, 0), 1));
    assert!(game.play(1, IDLE).contains(&Event::BossRaged));
    assert_eq!((boss(&game).parts.len(), boss(&game).phase, game.pick_ups.len()), (9, 1, 1));
}

#[test]
fn a_players_blast_goes_through_the_forges_armour_and_a_shot_does_not() {
    let mut game = meet(2, 1);
    assert_eq!(harm(&mut game, 1), 0);
    let behind = boss(&game).core().body.position - Vec2::from_angle(boss(&game).facing) * 140.0;
    game.add_rock(RockKind::Medium, behind, Vec2::ZERO).stuff = Stuff::Magma;
    game.shoot_at(behind);
    game.play(30, IDLE);
    assert_eq!(boss(&game).health(), 150 - 8);
}

#[test]
fn the_lodestone_draws_a_ship_in_before_every_third_attack() {
    let mut game = meet(3, 1);
    while !boss(&game).is_pulling() {
        game.play(1, IDLE);
    }
    (game.ships[0].protection, game.rocks) = Default::default();
    let way = game.field.between(game.ship_body().position, boss(&game).core().body.position);
    game.play(6, IDLE);
    assert_near(game.ship_body().velocity.dot(way.normalize()), 11.0, 0.5);
    assert_eq!(boss(&game).attacks, 2);
}

#[test]
fn the_serpent_and_the_warden_are_sealed_until_every_guard_is_gone() {
    for sector in [4, 5] {
        let mut game = meet(sector, 1);
        while boss(&game).parts.len() > 1 {
            assert_eq!((harm(&mut game, 0), harm(&mut game, 1)), (0, 1));
        }
        assert_eq!(harm(&mut game, 0), 1);
    }
}

#[test]
fn the_serpents_body_stays_in_one_piece_across_the_edges() {
    let mut game = meet(4, 1);
    for _ in 0..seconds(60.0) {
        game.play(1, IDLE);
        for [ahead, link] in boss(&game).parts.array_windows() {
            assert!(game.field.distance(ahead.body.position, link.body.position) < 50.1);
        }
    }
}

#[test]
fn every_boss_shoots_and_launches_rocks_up_to_a_limit() {
    use BossKind::*;
    for (sector, kind) in (1..).zip([Glacier, Forge, Lodestone, Serpent, Warden]) {
        let (mut game, mut most_shots, mut most_load) = (meet(sector, 1), 0, 0);
        for _ in 0..seconds(90.0) {
            game.play(1, IDLE);
            (most_shots, most_load) =
                (most_shots.max(game.shots.len()), most_load.max(game.load()));
        }
        assert_eq!(boss(&game).kind, kind);
        assert!(
            most_shots > 0 && (1..14).contains(&most_load),
            "{kind:?}: {most_shots}, {most_load}"
        );
    }
}

#[test]
fn each_further_player_adds_seven_tenths_of_a_bosss_health() {
    assert_eq!([1, 2, 4].map(|players| boss(&meet(2, players)).health()), [150, 255, 465]);
}

#[test]
fn a_boss_that_is_kept_alive_stops_paying() {
    let mut game = meet(1, 1);
    game.tuning.saucers = Tuning::voyage(Skill::Normal).saucers;
    game.play(seconds(180.0), IDLE);
    let before = game.score();
    game.score_a_hit();
    assert_eq!((game.wave.phase, game.score()), (Phase::Overdue, before));
}
