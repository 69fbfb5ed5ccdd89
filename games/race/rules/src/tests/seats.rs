//! Many players, and what each seat is told of its race.

use std::collections::BTreeSet;

use norimono_sim::{Entrant, Outcome};

use super::*;
use crate::{Lap, MAX_PLAYERS};

#[test]
fn sixteen_players_start_with_the_default_cars_and_play_to_the_end() {
    for (mode, seed) in
        ["race", "distance"].into_iter().flat_map(|mode| [1, 2, 3].map(|seed| (mode, seed)))
    {
        let options = Options::mode(mode).with_players(MAX_PLAYERS).with_seed(seed);
        let options = if seed == 1 { options } else { options.with_extra("cars", 20) };
        let mut run = Run::with_bots(setup(options), Skill::Hard);
        let (report, race) = (run.play_out(seconds(400.0)), run.game());
        assert_eq!(race.seats(), if seed == 1 { 16 } else { 20 });
        let Some(Outcome::WonBy(winner)) = report.outcome else { panic!("{mode} has no winner") };
        assert_eq!(race.seat_result(winner.into()).score, Some(report.score));

        let mut results = Vec::from_iter((0..16).map(|seat| race.seat_result(seat)));
        results.sort_by_key(|result| result.place);
        let rank = |score: Option<i64>| run.setup().mode().measure.rank(score.unwrap());
        assert!(results.is_sorted_by_key(|result| rank(result.score)), "{mode} {seed}");
        assert!(results.is_sorted_by(|one, next| one.place < next.place));
        let names = BTreeSet::from_iter(race.cars.iter().map(|car| car.persona.name));
        let liveries = BTreeSet::from_iter(race.cars.iter().map(|car| car.persona.livery));
        assert_eq!([names.len(), liveries.len()], [race.seats(); 2]);
    }
}

#[test]
fn survival_is_for_one_classic_for_two_and_the_rest_for_sixteen() {
    let most = Vec::from_iter(Race::MODES.iter().map(|mode| mode.max_players));
    assert_eq!(most, [16, 16, 16, 16, 1, 2]);
}

#[test]
fn the_class_alone_sets_the_pace_of_a_lap() {
    let timed = Race::MODES.iter().filter(|mode| mode.name != "drift");
    let mut extras = timed.flat_map(|mode| mode.extras);
    assert!(extras.all(|extra| extra.sets_pace == (extra.name == "class")));
}

#[test]
fn traffic_starts_clear_of_a_long_grid_on_a_short_circuit() {
    let ring =
        bake("width = 12\nroad = [{ right = 180, radius = 60 }, { right = 180, radius = 60 }]");
    let options = Options::mode("distance").with_players(MAX_PLAYERS).with_extra("cars", 20);
    let race = Race::new(&Setup::on_level(options, ring).unwrap());
    let (players, traffic) = race.cars.split_at(16);
    let last_row = players[15].location.distance;
    assert!(traffic.iter().all(|car| car.location.distance < last_row - 10.0));
}

#[test]
fn each_seat_has_its_own_time_and_its_own_best_lap() {
    let entrants = vec![Entrant::bot(Skill::Normal), Entrant::bot(Skill::Expert)];
    let mut run = Run::with_entrants(setup(duel().with_players(2).with_extra("laps", 2)), entrants);
    run.play_out(seconds(30.0));
    assert_eq!([0, 1].map(|seat| run.game().seat_result(seat).score), [None; 2]);

    let (report, race) = (run.play_out(seconds(300.0)), run.game());
    let [slower, quicker] = [0, 1].map(|seat| race.seat_result(seat));
    assert_eq!((quicker.place, quicker.score, slower.place), (1, Some(report.score), 2));
    assert!(slower.score > quicker.score && slower.best_lap_ms > quicker.best_lap_ms);
    assert_eq!(quicker.best_lap_ms, race.cars[1].timing.best_lap.map(|lap| lap.time_ms));
    assert_eq!(report.stats.get("best_lap_ms"), slower.best_lap_ms.map(i64::from));
}

#[test]
fn traffic_takes_no_place_from_a_player_and_only_opponents_are_named() {
    let mut run = Run::new(setup(Options::mode("distance")));
    run.play_out(seconds(20.0));
    let race = run.game();
    assert_eq!([0, 1, 7].map(|seat| race.seat_result(seat).place), [1, 2, 2]);
    assert_eq!(
        [0, 1].map(|seat| race.opponent_name(seat)),
        [None, Some(race.cars[1].persona.name)]
    );
}

#[test]
fn the_best_lap_since_a_time_leaves_out_those_begun_before_it() {
    let mut timing = Timing::new(0.0, 0.0);
    let mut ended_ms = 0;
    for (number, time_ms) in (1..).zip([50, 70, 60, 80]) {
        ended_ms += time_ms;
        timing.last_lap = Some(Lap { number, time_ms, splits_ms: [0; 3], void: None, ended_ms });
        timing.best_lap = timing.best_lap.or(timing.last_lap);
        timing.remember_last_lap();
    }
    let best_since = |clock_ms| timing.best_lap_since(clock_ms).map(|lap| lap.time_ms);
    assert_eq!(
        [0, 1, 120, 121, 181].map(best_since),
        [Some(50), Some(60), Some(60), Some(80), None]
    );
}

#[test]
fn a_time_trial_for_several_is_four_minutes_of_ghosts_ranked_by_best_lap() {
    let skills = [Skill::Easy, Skill::Expert, Skill::Normal];
    let entrants = skills.into_iter().map(Entrant::bot).chain([Entrant::PERSON; 2]).collect();
    let mut run = Run::with_entrants(setup(Options::mode("time-trial").with_players(5)), entrants);
    let mut times_up = Vec::new();
    while run.game().outcome().is_none() {
        let tick = run.tick() + 1;
        for event in run.step(&[]) {
            assert!(
                !matches!(
                    event,
                    Event::Bump { .. } | Event::Crash { cause: crate::Cause::Car(_), .. }
                ),
                "{event:?}"
            );
            times_up.extend((*event == Event::TimeUp).then_some(tick));
        }
    }
    let race = run.game();
    assert_eq!((times_up, race.outcome()), (vec![seconds(240.0)], Some(Outcome::WonBy(1))));
    assert_eq!([0, 1, 2, 3, 4].map(|seat| race.seat_result(seat).place), [3, 1, 2, 4, 4]);
    // Each finished the lap that it was on, and those who pressed nothing were waited for at 20 m/s.
    for lap in race.cars[..3].iter().map(|car| car.timing.last_lap.unwrap()) {
        assert!((lap.started_ms()..=lap.ended_ms).contains(&240_000));
    }
    assert_eq!(run.tick(), seconds(240.0) + seconds(race.circuit.length() / 20.0));
    assert_eq!(setup(Options::mode("time-trial")).tuning.session, None);
}

#[test]
fn a_player_who_is_still_out_is_told_how_long_the_first_home_waits() {
    let options = Options::mode("race").with_players(2).with_extra("cars", 2).with_extra("laps", 1);
    let mut run = Run::with_entrants(setup(options), vec![Entrant::bot(Skill::Expert)]);
    while run.game().grace_left_ms(1).is_none() {
        run.step(&[]);
    }
    let (home_at, race) = (run.tick(), run.game());
    assert!(race.grace_left_ms(1) > Some(29_980) && race.grace_left_ms(0).is_none());
    assert!(run.play_out(home_at + seconds(30.0)).finished);
}
