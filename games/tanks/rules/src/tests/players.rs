//! Any number of players, and how each seat stands.

use norimono_sim::{Outcome, Run, SeatResult, Skill, seconds};

use super::*;
use crate::Contest;

fn seat_results(game: &Tanks) -> Vec<SeatResult> {
    (0..game.seats()).map(|seat| game.seat_result(seat)).collect()
}

#[test]
fn waves_take_four_players_versus_sixteen_and_classic_one() {
    for (mode, most) in [("waves", 4), ("versus", 16), ("classic", 1)] {
        let game = Tanks::new(&setup(Options::mode(mode).with_players(most)));
        assert!(game.tanks[..most.into()].iter().all(Tank::is_alive));
        assert!(Setup::<Tanks>::new(Options::mode(mode).with_players(most + 1)).is_err());
    }
}

#[test]
fn each_player_adds_two_enemies_to_the_first_wave_and_one_to_its_growth_and_to_the_field() {
    let sizes = [1, 2, 3, 4].map(|players| {
        let contest = setup(Options::default().with_players(players)).tuning.contest;
        let Contest::Waves(waves) = contest else { panic!("{contest:?}") };
        (waves.first, waves.growth, waves.at_once)
    });
    assert_eq!(sizes, [(3, 1, 2), (5, 2, 3), (7, 3, 4), (9, 4, 5)]);
}

#[test]
fn bots_make_room_for_players_in_a_match_of_at_most_nine() {
    let versus =
        |players, bots| Options::mode("versus").with_players(players).with_extra("bots", bots);
    let seats =
        |bots| [1, 2, 3, 8].map(|players| Tanks::new(&setup(versus(players, bots))).seats());
    assert_eq!(["auto", "2", "7"].map(seats), [[4, 2, 3, 8], [3, 4, 5, 9], [8, 9, 9, 9]]);
    assert!(Setup::<Tanks>::new(versus(8, "255")).is_err());

    let mut crowded = setup(versus(2, "7"));
    crowded.options.players = 3;
    assert!(Tanks::check(&crowded).is_err());
}

#[test]
fn the_most_players_fight_to_the_end_and_their_replay_verifies() {
    for seed in 1..=3 {
        for (mode, players) in [("waves", 4), ("versus", 16)] {
            let options = Options::mode(mode).with_level("random").with_seed(seed);
            let mut run = Run::with_bots(setup(options.with_players(players)), Skill::Normal);
            let report = run.play_out(seconds(900.0));
            assert!(report.finished, "{mode}, seed {seed}");
            assert!(run.game().tanks[..players.into()].iter().all(|tank| tank.tally.hits > 0));
            if let Some(Outcome::WonBy(seat)) = report.outcome {
                assert_eq!(run.game().seat_result(seat.into()).place, 1);
            }
            assert_eq!(run.replay().verify().unwrap(), report);
        }
    }
}

#[test]
fn a_match_places_seats_by_kills_and_pays_the_margin_to_its_winner_alone() {
    let mut setup = setup(Options::mode("versus").with_players(3).with_extra("bots", 1));
    setup.tuning.long_shot = 1000.0;
    let mut game = Tanks::new(&setup);
    for by in [1, 3].into_iter().chain([2; 10]) {
        game.wait(180);
        game.destroy(0, by);
    }
    assert_eq!(game.outcome(), Some(Outcome::WonBy(2)));
    let expected = [(4, 0), (2, 100), (1, 1000 + 9 * 200), (2, 100)];
    assert_eq!(seat_results(&game), expected.map(|(place, score)| SeatResult::new(place, score)));
}

#[test]
fn comrades_share_first_place_and_the_bonus_and_keep_their_own_kills() {
    let mut game = range(Options::default().with_players(2), flat());
    game.put(2, Kind::Heavy, Vec2::NEG_Y * 30.0, 0.0);
    game.destroy(2, 1);
    game.bonus = 200;
    let expected = [(1, 200), (1, 600), (3, 0)].map(|(place, score)| SeatResult::new(place, score));
    assert_eq!(seat_results(&game)[..3], expected);
}

fn in_teams(teams: &[u8], bots: u8) -> Options {
    let mut options =
        Options::mode("versus").with_players(teams.len() as u8).with_extra("bots", bots);
    options.teams = teams.into();
    options
}

#[test]
fn bots_join_the_smaller_team_and_there_must_be_two() {
    let game = Tanks::new(&setup(in_teams(&[0, 0, 0], 4)));
    assert_eq!(Vec::from_iter(game.tanks.iter().map(|tank| tank.team)), [0, 0, 0, 1, 1, 1, 0]);
    let mut in_waves = Options::mode("waves").with_players(2);
    in_waves.teams = vec![0, 1];
    for options in
        [in_teams(&[1, 1], 0), in_teams(&[0, 2], 0), in_teams(&[0, 1], 0).with_players(3), in_waves]
    {
        assert!(Setup::<Tanks>::new(options).is_err());
    }
}

#[test]
fn a_team_s_kills_count_together_to_five_for_each_of_its_tanks() {
    let mut game = Tanks::new(&setup(in_teams(&[0, 1, 0, 1], 0)));
    for (tank, kills) in game.tanks.iter_mut().zip([8, 4, 1, 5]) {
        tank.tally.kills = kills;
    }
    game.wait(1);
    assert_eq!(game.outcome(), None);
    game.tanks[3].tally.kills += 1;
    game.wait(1);
    assert_eq!(game.outcome(), Some(Outcome::WonBy(3)));
    assert_eq!(Vec::from_iter(seat_results(&game).iter().map(|it| it.place)), [3, 1, 3, 1]);
}
