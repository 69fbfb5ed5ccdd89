//! How each mode starts, scores and ends.

use std::collections::BTreeSet;

use norimono_sim::Outcome;

use super::*;
use crate::{Condition, LIVERIES, Medal, Medals};

#[test]
fn the_default_is_three_laps_from_a_grid_of_twelve_that_the_seed_shuffles() {
    let grid = |seed| {
        let race = Race::new(&setup(Options::default().with_seed(seed)));
        assert_eq!((race.seats(), race.rules().goal.laps()), (12, Some(3)));
        assert_eq!(race.cars()[0].position, 12);
        Vec::from_iter(race.standings().map(|car| car.persona.name))
    };
    assert_ne!(grid(1), grid(2));
}

#[test]
fn a_full_grid_has_twenty_names_and_liveries_and_no_car_touches_another() {
    let mut scene = Scene::new(Options::default().with_extra("cars", 20).with_players(2));
    let places =
        |scene: &Scene| Vec::from_iter(scene.race.cars.iter().map(|car| car.body.position));
    let before = places(&scene);
    scene.hold(10, Controls::NONE);
    assert_eq!(places(&scene), before);
    let personas = || scene.race.cars.iter().map(|car| car.persona);
    assert_eq!(BTreeSet::from_iter(personas().map(|persona| persona.name)).len(), 20);
    let liveries = BTreeSet::from_iter(personas().map(|persona| persona.livery));
    assert!(liveries.len() == 20 && liveries.last() < Some(&LIVERIES));
}

#[test]
fn five_lights_hold_the_cars_for_three_seconds() {
    let mut run = Run::<Race>::new(setup(Options::default()));
    let mut signals = Vec::new();
    for tick in 1..=180 {
        signals.extend(run.step(&[stick(0.0, 1.0)]).iter().map(|event| (tick, *event)));
        assert!(run.game().cars().iter().all(|car| car.speed() == 0.0));
    }
    let lights = (1..=5).map(|lit| (30 * u32::from(lit), Event::Light { lit }));
    assert_eq!(signals, Vec::from_iter(lights.chain([(180, Event::Go)])));
    assert_eq!((run.game().lights(), run.game().clock_ms()), (None, 0));
    assert!(run.game().cars()[0].revs > 0.8);
}

#[test]
fn the_result_comes_at_the_players_finish_and_the_field_races_on() {
    let mut run =
        Run::with_bots(setup(Options::default().with_difficulty(Skill::Easy)), Skill::Expert);
    while run.game().outcome().is_none() {
        run.step(&[]);
    }
    assert!(run.events().contains(&Event::Finished { seat: 0, position: 1 }));
    let (at_flag, at_end) = (run.report(), run.play_out(seconds(600.0)));
    assert_eq!(
        [&at_flag, &at_end].map(|report| report.stats.get("cars_finished")),
        [Some(1), Some(12)]
    );
    assert_eq!((at_end.outcome, at_end.score), (Some(Outcome::Won), at_flag.score));
    assert_eq!(at_end.stats.get("laps"), Some(3));
}

#[test]
fn the_first_of_two_players_wins_and_waits_thirty_seconds_for_the_other() {
    let options = Options::default().with_players(2).with_extra("cars", 2).with_extra("laps", 1);
    let mut scene = Scene::new(options);
    scene.drive_until(&[None, Some(Skill::Hard)], |scene| scene.race.outcome().is_some());
    assert_eq!(scene.race.outcome(), Some(Outcome::WonBy(1)));
    assert_near((i64::from(scene.race.clock_ms()) - scene.race.score()) as f32, 30_008.0, 9.0);
}

#[test]
fn a_time_trial_is_alone_and_goes_on_until_its_laps_are_done() {
    let play = |options| Run::with_bots(setup(options), Skill::Hard).play_out(seconds(300.0));
    let endless = play(Options::mode("time-trial"));
    assert!(!endless.finished && endless.result == endless.stats.get("best_lap_ms"));
    assert_eq!(["laps", "cars"].map(|name| endless.stats.get(name)), [Some(4), Some(1)]);
    let two = play(Options::mode("time-trial").with_extra("laps", 2));
    assert!(two.finished && two.stats.get("laps") == Some(2));
}

#[test]
fn distance_scores_the_road_covered_in_two_minutes() {
    let mut run = Run::with_bots(setup(Options::mode("distance")), Skill::Hard);
    let report = run.play_out(seconds(600.0));
    assert_eq!((report.ticks, run.events().last()), (seconds(123.0), Some(&Event::TimeUp)));
    assert_near(report.score as f32, run.game().cars()[0].timing.progress as f32 + 6.0, 1.0);
    assert!(report.score > 3000);
}

#[test]
fn survival_adds_a_car_every_twelve_seconds_and_ends_with_the_third_crash() {
    let mut scene = Scene::on_oval(Options::mode("survival"));
    let rivals = |scene: &Scene| {
        scene.race.cars[1..].iter().filter(|car| car.condition != Condition::Away).count()
    };
    assert_eq!(rivals(&scene), 4);
    scene.hold(719, Controls::NONE);
    assert_eq!(rivals(&scene), 4);
    scene.hold(1, Controls::NONE);
    assert_eq!(rivals(&scene), 5);
    scene.hold_until(stick(0.2, 1.0), |scene| scene.race.outcome().is_some());
    assert_eq!((scene.car(0).crashes, scene.race.lives_left(0)), (3, Some(0)));
    assert_eq!(scene.race.result(), Some(scene.car(0).timing.covered as i64));
}

#[test]
fn the_expert_wins_every_medal_and_tsukubas_top_ones_are_fixed() {
    for (level, class) in every_level_and_class() {
        let medals = Medals::of(&built_in(level).unwrap(), class).unwrap();
        let times = Medal::ALL.map(|medal| medals.target(medal));
        assert!(times.is_sorted_by(|easier, harder| easier > harder));
        assert_eq!(medals.won_by(lap_ms(level, class, Skill::Expert)), Some(Medal::Platinum));
        assert_eq!(
            [times[0], times[0] + 1].map(|ms| medals.won_by(ms)),
            [Some(Medal::Bronze), None]
        );
    }
    let top =
        |class| Medals::of(&built_in("tsukuba").unwrap(), class).unwrap().target(Medal::Platinum);
    assert_eq!(GRIPPING.map(top), [60_000, 43_304]);
}

#[test]
fn bad_options_are_refused_by_name() {
    let refusals = [
        ("laps", "0", "laps is 0, but must be from 1 to 999"),
        ("laps", "many", "laps can't be \"many\""),
        ("cars", "21", "cars is 21, but must be from 1 to 20"),
        (
            "class",
            "kart",
            "there is no class \"kart\"; choose from: touring, formula, coupe, buggy",
        ),
    ];
    for (name, value, message) in refusals {
        let refusal = Setup::<Race>::new(Options::default().with_extra(name, value)).err();
        assert_eq!(refusal.unwrap().to_string(), message);
    }
}
