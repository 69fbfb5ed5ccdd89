//! Up to four players, and each one's result.

use glam::vec2;
use norimono_sim::{Outcome, Run, SeatResult, Skill, seconds};

use super::*;

fn team(players: u8) -> Options {
    Options::mode("arcade").with_players(players)
}

#[test]
fn ships_start_round_the_centre_in_rows_of_two() {
    let places = |players| {
        let game = start(team(players));
        Vec::from_iter(game.ships.iter().map(|ship| ship.body.position - game.field.centre()))
    };
    assert_eq!(places(1), [Vec2::ZERO]);
    assert_eq!(places(2), [vec2(-45.0, 0.0), vec2(45.0, 0.0)]);
    assert_eq!(places(3), [vec2(-45.0, 45.0), vec2(45.0, 45.0), vec2(0.0, -45.0)]);
    assert_eq!(places(4)[2..], [vec2(-45.0, -45.0), vec2(45.0, -45.0)]);
}

#[test]
fn rocks_enter_280_px_from_all_four_ships_on_the_smaller_field() {
    for seed in 1..=50 {
        let mut options = team(4).with_seed(seed);
        options.level = "standard".into();
        let game = start(options);
        for ship in &game.ships {
            let gap =
                |rock: &crate::Rock| game.field.distance(rock.body.position, ship.body.position);
            assert!(game.rocks.iter().all(|rock| gap(rock) >= 280.0), "seed {seed}");
        }
    }
}

#[test]
fn three_and_four_bots_all_score_and_play_to_the_end() {
    for (seed, players) in (1..=4).flat_map(|seed| [(seed, 3), (seed, 4)]) {
        let mut run = Run::with_bots(setup(team(players).with_seed(seed)), Skill::Easy);
        assert_eq!(run.play_out(seconds(3600.0)).outcome, Some(Outcome::Lost));
        assert!(run.game().ships.iter().all(|ship| ship.points > 0 && ship.lives == Some(0)));
        run.replay().verify().unwrap();
    }
}

#[test]
fn a_seats_result_is_its_own_hits_and_level_seats_share_a_place() {
    let mut game = quiet(team(4));
    let place = vec2(300.0, 600.0);
    game.add_rock(RockKind::Small, place, Vec2::ZERO);
    game.add_shot(Some(3), place, Vec2::X);
    game.play(1, IDLE);
    let expected = [(2, 0), (2, 0), (2, 0), (1, 100)];
    assert_eq!(
        [0, 1, 2, 3].map(|seat| game.seat_result(seat)),
        expected.map(|(place, points)| SeatResult::new(place, points))
    );
}

#[test]
fn a_lone_players_result_includes_the_waves_bonus() {
    let mut game = arcade();
    game.skip_wave();
    assert!(game.score() > 0);
    assert_eq!(game.seat_result(0), SeatResult::new(1, game.score()));
}

#[test]
fn a_classic_time_is_a_result_only_once_the_field_is_clear() {
    let mut game = classic();
    game.play(59, IDLE);
    assert_eq!(game.seat_result(0).score, None);
    game.rocks.clear();
    game.play(1, IDLE);
    assert_eq!(game.seat_result(0).score, Some(1000));
}
