//! What the results say of each seat, at the end of a run and when it is given up.

use norimono_cabinet::Results;
use norimono_sim::Measure;

use super::*;

const DNF: Figure = Figure::Words(words::DNF);

fn results(run: Run<Race>, seat: usize) -> Results {
    RaceCabinet::results(&Stand::new(run).frame(), seat)
}

fn one_lap() -> Options {
    Options::mode("race").with_extra("laps", 1)
}

#[test]
fn results_list_the_whole_field_in_order_with_gaps_from_finishing_times() {
    let run = played(one_lap(), &[Skill::Normal], 200.0);
    let race = run.game().clone();
    let standings = results(run, 0).standings;
    assert!(standings.iter().map(|&(seat, _)| race.cars()[seat].position).eq(1..=12));
    let times =
        Vec::from_iter(standings.iter().map(|&(seat, _)| race.seat_result(seat).score.unwrap()));
    assert!(times.is_sorted() && times[1] > times[0], "{times:?}");
    assert_eq!(standings[0].1, Figure::Time(times[0]));
    for ((_, figure), time) in standings.iter().zip(&times).skip(1) {
        assert_eq!(*figure, Figure::Gap(time - times[0]));
    }
}

#[test]
fn a_race_given_up_has_no_times_but_a_dnf_and_the_laps_that_rivals_are_on() {
    for (time, lap) in [(0.0, 1), (20.0, 1), (110.0, 2)] {
        let results = results(played(Options::mode("race"), &[Skill::Normal], time), 0);
        assert_eq!((results.headline.as_str(), results.standings.len()), ("Retired", 12));
        for (seat, figure) in results.standings {
            assert_eq!(figure, if seat == 0 { DNF } else { Figure::Numbered(words::ON_LAP, lap) });
        }
    }
}

#[test]
fn cars_behind_the_winner_have_no_gap_until_they_finish() {
    let mut run = played(Options::mode("race").with_difficulty(Skill::Easy), &[Skill::Expert], 0.0);
    while run.game().outcome().is_none() {
        run.step(&[]);
    }
    let results = results(run, 0);
    assert_eq!(results.headline, "Winner!");
    assert!(matches!(results.standings[0], (0, Figure::Time(_))));
    assert!(results.standings[1..].iter().all(|row| matches!(row.1, Figure::Numbered(..))));
}

#[test]
fn no_mode_given_up_claims_an_ending_or_a_time_of_zero() {
    for mode in Race::MODES {
        for players in [1, mode.max_players.min(2)] {
            let run = played(Options::mode(mode.name), &vec![Skill::Normal; players.into()], 1.0);
            assert_eq!(run.game().seat_result(0).score.is_none(), mode.measure == Measure::Time);
            let Results { headline, lines, standings, medal, .. } = results(run, 0);
            assert_eq!(headline, if mode.name == "time-trial" { "No time set" } else { "Retired" });
            let mut figures =
                lines.iter().map(|line| line.1).chain(standings.iter().map(|row| row.1));
            assert!(!figures.any(|figure| matches!(figure, Figure::Time(_) | Figure::Gap(_))));
            assert_eq!(medal, None);
        }
    }
    assert_eq!(
        results(played(Options::mode("distance"), &[Skill::Hard], 200.0), 0).headline,
        "Time up"
    );
}

#[test]
fn players_in_traffic_are_in_order_when_a_run_is_given_up() {
    let skills = [Skill::Easy, Skill::Expert];
    let standings = |mode| results(played(Options::mode(mode), &skills, 60.0), 0).standings;
    assert!(matches!(
        standings("distance")[..],
        [(1, Figure::Distance(_)), (0, Figure::Distance(_))]
    ));
    assert_eq!(standings("classic"), [(1, DNF), (0, DNF)]);
}

#[test]
fn each_of_two_players_is_told_their_own_best_lap_and_who_won() {
    let run = played(one_lap().with_extra("cars", 2), &[Skill::Easy, Skill::Expert], 200.0);
    let stand = Stand::new(run);
    for (seat, car) in stand.run().game().cars().iter().enumerate() {
        let results = RaceCabinet::results(&stand.frame(), seat);
        let lap = Figure::Time(car.timing.best_lap.unwrap().time_ms.into());
        assert!(results.lines.contains(&(words::BEST_LAP, lap)));
        assert_eq!(results.headline, "Player 2 wins");
    }
}

#[test]
fn survival_shows_the_longest_stretch_between_crashes() {
    let mut run = Run::<Race>::new(Setup::new(Options::mode("survival")).unwrap());
    let (mut longest, mut last_crash_at) = (0.0_f64, 0.0);
    while run.game().outcome().is_none() {
        let events = run.step(&[full_throttle()]);
        if events.iter().any(|event| matches!(event, Event::Crash { seat: 0, .. })) {
            let driven = run.game().cars()[0].total_distance;
            (longest, last_crash_at) = (longest.max(driven - last_crash_at), driven);
        }
    }
    let Some(&(label, Figure::Distance(shown))) = results(run, 0).lines.last() else { panic!() };
    assert_eq!(label, words::LONGEST_ACCIDENT_FREE);
    assert!(shown > 20.0 && (shown - longest as f32).abs() < 0.01, "{shown} m, not {longest} m");
}
