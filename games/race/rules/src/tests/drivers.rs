//! How well the bots drive. `docs/race.md` has the same figures over more seeds.

use std::f32::consts::PI;

use super::*;
use crate::{Guide, Handling, Medals, Temperament};

#[test]
fn the_expert_laps_tsukuba_in_the_real_circuits_times() {
    let [touring, formula] = GRIPPING.map(|class| lap_ms("tsukuba", class, Skill::Expert));
    assert!((58_500..=60_000).contains(&touring), "{touring}");
    assert!((42_500..=43_300).contains(&formula), "{formula}");
}

#[test]
fn each_skill_is_two_per_cent_faster_than_the_one_below() {
    // The speedbowl is mostly flat out for anyone.
    for (level, class) in every_level_and_class().filter(|&(level, _)| level != "speedbowl") {
        let laps = Skill::ALL.map(|skill| lap_ms(level, class, skill));
        assert!(laps.is_sorted_by(|slow, fast| fast * 100 <= slow * 98), "{level}: {laps:?}");
    }
}

#[test]
fn the_point_mass_is_no_slower_than_one_on_a_line_of_least_curvature() {
    // That one was worked out apart from this crate, on a flat Tsukuba 12 m wide with no kerbs.
    let mut stations = built_in("tsukuba").unwrap().stations().to_vec();
    for station in &mut stations {
        station.y_mm = 0;
        for margin in &mut station.margins {
            (margin.road_mm, margin.kerb_mm, margin.run_off_mm) = (6_000, 0, 0);
            margin.barrier_mm = 10_000;
        }
    }
    let plain = Arc::new(Circuit::new(Default::default(), stations).unwrap());
    for (class, grip, power, seconds) in
        [(Class::Touring, 1.25, 250.0, 59.3), (Class::Formula, 1.7, 560.0, 43.1)]
    {
        let mut setup = Setup::<Race>::on_level(time_trial("", class), plain.clone()).unwrap();
        setup.tuning.handling = Handling { grip, power, traction: 0.5, ..class.handling() };
        let ideal = Guide::ideal_lap_ms(&Race::new(&setup)) as f32 / 1000.0;
        assert!((0.97 * seconds..=seconds).contains(&ideal), "{ideal}");
    }
}

#[test]
fn the_expert_is_within_five_per_cent_of_a_point_mass() {
    for (level, class) in founding_levels_and_classes() {
        let ideal = Guide::ideal_lap_ms(&Race::new(&setup(time_trial(level, class))));
        let lap = lap_ms(level, class, Skill::Expert);
        assert!((ideal..=ideal * 105 / 100).contains(&lap), "{level}: {lap} against {ideal}");
    }
}

#[test]
fn a_field_gets_round_the_shortest_narrowest_and_tightest_roads_allowed() {
    for (width, radius, straight) in [(6, 9, 75), (6, 9, 600), (30, 20, 50), (8, 12, 300)] {
        let half = format!("{{ straight = {straight} }}, {{ left = 180, radius = {radius} }}");
        let circuit = bake(&format!("width = {width}\nroad = [{half}, {half}]"));
        for class in GRIPPING {
            let options = Options::default().with_extra("class", class.name());
            let setup = Setup::on_level(options.with_difficulty(Skill::Hard), circuit.clone());
            let stats =
                Run::<Race>::with_bots(setup.unwrap(), Skill::Hard).play_out(seconds(300.0)).stats;
            assert_eq!(stats.get("cars_finished"), Some(12), "{class:?} on {half}");
            assert!(Medals::of(&circuit, class).is_some(), "{class:?} on {half}");
        }
    }
}

#[test]
fn on_hard_every_car_finishes_with_few_crashes_and_places_change_hands() {
    let mut crashes = 0;
    for (seed, level) in (1..).zip(FOUNDING) {
        let class = GRIPPING[seed as usize % 2].name();
        let options = Options::default().with_level(level).with_extra("class", class);
        let mut run = Run::with_bots(
            setup(options.with_seed(seed).with_difficulty(Skill::Hard)),
            Skill::Hard,
        );
        let grid = run.game().order.clone();
        let stats = run.play_out(seconds(400.0)).stats;
        assert_eq!(stats.get("cars_finished"), Some(12), "{level}");
        let moved = run.game().order.iter().zip(&grid).filter(|(now, then)| now != then).count();
        assert!(moved > 0 && stats.get("places_changed") == Some(moved as i64), "{level}");
        crashes += stats.get("field_crashes").unwrap();
    }
    assert!(crashes <= FOUNDING.len() as i64, "{crashes}");
}

#[test]
fn a_quicker_driver_passes_without_touching() {
    let mut scene = Scene::new(duel());
    let ticks = scene.drive_until(&[Some(Skill::Expert), Some(Skill::Normal)], |scene| {
        scene.car(0).timing.progress > scene.car(1).timing.progress + 30.0
    });
    // For its first 12 s a rival is as quick as anyone.
    assert!(ticks < seconds(12.0 + 45.0), "{ticks}");
    assert_eq!(scene.count(|event| matches!(event, Event::Bump { .. })), 0);
}

#[test]
fn a_driver_goes_round_a_car_stopped_on_the_racing_line() {
    for (distance, class) in
        (2..20).map(|step| step as f32 * 100.0).zip(GRIPPING.into_iter().cycle())
    {
        let mut scene = Scene::new(duel().with_extra("class", class.name()));
        let lateral = Guide::new(&scene.race).at(distance).lateral;
        scene.aim(1, distance, lateral, 0.0, distance);
        scene.drive_until(&[Some(Skill::Hard), None], |scene| {
            scene.car(0).timing.progress > f64::from(distance + 20.0)
        });
        let is_trouble =
            |event: &Event| matches!(event, Event::Bump { .. } | Event::PutBack { .. });
        assert_eq!(scene.count(is_trouble), 0, "{class:?} at {distance}");
    }
}

#[test]
fn a_stubborn_rival_covers_the_inside_and_a_careful_one_does_not() {
    let lateral_before_turn_one = |temperament| {
        let mut scene = Scene::new(duel());
        scene.place(0, -12.0, -5.5, 44.0);
        scene.place(1, 0.0, -5.5, 44.0).persona.temperament = temperament;
        let skills = [Some(Skill::Hard); 2];
        scene.drive_until(&skills, |scene| scene.car(1).timing.progress > 140.0);
        scene.car(1).location.lateral
    };
    let [stubborn, careful] =
        [Temperament::Stubborn, Temperament::Careful].map(lateral_before_turn_one);
    assert!(stubborn > careful + 2.0, "{stubborn} against {careful}");
}

#[test]
fn a_driver_recovers_from_anywhere_facing_any_way() {
    for (level, step) in
        ["tsukuba", "city"].into_iter().flat_map(|level| (0..24).map(move |n| (level, n)))
    {
        let mut scene = Scene::new(time_trial(level, GRIPPING[step % 2]));
        let distance = 85.0 * step as f32;
        let barrier = scene.race.circuit.frame(distance).edges[0].barrier;
        scene.aim(0, distance, 2.6 - barrier, 0.0, step as f32 * PI / 4.0);
        let ticks = scene.drive_until(&[Some(Skill::Normal)], |scene| {
            scene.car(0).timing.progress > f64::from(distance + 60.0)
                && !scene.car(0).is_off_course()
        });
        assert!(ticks < seconds(16.0), "{level} at {distance}: {ticks}");
    }
}

#[test]
fn lower_skills_now_and_then_run_off_the_road_and_the_expert_never_does() {
    let trips_off_the_road = |skill| {
        let options = Options::default().with_level("city").with_extra("laps", 8);
        let mut run = Run::with_bots(setup(options.with_difficulty(skill)), skill);
        let mut trips = 0;
        while !run.game().is_settled() {
            trips += run.step(&[]).iter().filter(|e| matches!(e, Event::LapVoid { .. })).count();
        }
        trips
    };
    let [easy, expert] = [Skill::Easy, Skill::Expert].map(trips_off_the_road);
    assert!((3..=20).contains(&easy) && expert == 0, "{easy} and {expert}");
}

#[test]
fn a_driver_who_is_alone_voids_no_lap() {
    let options = time_trial("city", Class::Touring).with_extra("laps", 20);
    let mut run = Run::with_bots(setup(options), Skill::Easy);
    while !run.game().is_settled() {
        assert!(!run.step(&[]).iter().any(|event| matches!(event, Event::LapVoid { .. })));
    }
}

#[test]
fn there_is_no_rubber_band() {
    let rivals_ticks = |player: Option<Skill>| {
        let mut scene = Scene::new(duel());
        scene.place(0, if player.is_some() { 600.0 } else { -30.0 }, 9.0, 0.0);
        scene.drive_until(&[player, Some(Skill::Hard)], |scene| {
            scene.car(1).timing.progress > 1800.0
        })
    };
    assert_eq!(rivals_ticks(Some(Skill::Expert)), rivals_ticks(None));
}
