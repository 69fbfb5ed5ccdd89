//! What the built-in levels offer, and what they must keep.

use std::collections::BTreeSet;

use norimono_sim::content_key;

use super::*;
use crate::circuit::{Feature, WITH_TRAFFIC};
use crate::{Medal, Medals};

#[test]
fn there_are_25_levels_in_eight_looks_and_each_new_one_has_a_landmark_of_its_own() {
    let levels = Vec::from_iter(
        BUILT_IN
            .iter()
            .filter(|name| !name.ends_with("-reverse"))
            .map(|name| built_in(name).unwrap()),
    );
    assert_eq!(levels.len(), 25);
    assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| level.theme() as u8)).len(), 8);
    let landmarks =
        levels.iter().filter_map(|level| Some(level.setting().sights.first()?.landmark as u8));
    assert_eq!(BTreeSet::from_iter(landmarks).len(), 21);
    for name in BUILT_IN {
        let level = built_in(name).unwrap();
        assert_eq!(
            WITH_TRAFFIC.contains(name),
            level.stage().is_none() && !level.has(Feature::Gap),
            "{name}"
        );
    }
}

#[test]
fn the_expert_flies_on_eight_levels_drifts_on_six_and_takes_30_to_60_seconds_on_most() {
    let lap = |name: &&str| {
        let options = Options::mode("time-trial").with_level(name).with_extra("laps", 1);
        let report = Run::with_bots(setup(options), Skill::Expert).play_out(seconds(120.0));
        assert_eq!(report.stats.get("crashes"), Some(0), "{name}");
        [report.stats.get("air_ms"), report.stats.get("drift_ms"), report.result]
            .map(Option::unwrap)
    };
    let laps = Vec::from_iter(BUILT_IN.iter().filter(|name| !name.ends_with("-reverse")).map(lap));
    let count = |is_so: fn(&&[i64; 3]) -> bool| laps.iter().filter(is_so).count();
    assert!(count(|[air_ms, ..]| *air_ms >= 1000) >= 8, "{laps:?}");
    assert!(count(|[_, drift_ms, _]| *drift_ms >= 5000) >= 6, "{laps:?}");
    assert!(count(|[.., lap_ms]| (30_000..=60_000).contains(lap_ms)) >= 20, "{laps:?}");
}

/// `docs/race.md` has the same over 20 seeds.
#[test]
fn on_normal_every_car_finishes_every_level_with_one_or_two_crashes_a_race() {
    let mut crashes = 0;
    for (seed, level) in (1..).zip(BUILT_IN.iter().chain(BUILT_IN)) {
        let mut run = Run::with_bots(
            setup(Options::default().with_level(level).with_seed(seed)),
            Skill::Normal,
        );
        let stats = run.play_out(seconds(400.0)).stats;
        assert_eq!(stats.get("cars_finished"), Some(12), "{level}");
        crashes += stats.get("field_crashes").unwrap();
    }
    let mean = crashes as f32 / (2 * BUILT_IN.len()) as f32;
    assert!((0.5..=2.0).contains(&mean), "{mean}");
}

#[test]
fn a_level_brings_its_class_unless_another_is_chosen_or_the_mode_lacks_it() {
    let class = |options: Options| setup(options).tuning.class;
    assert_eq!(class(Options::default().with_level("dunes")), Class::Buggy);
    assert_eq!(class(time_trial("dunes", Class::Formula)), Class::Formula);
    assert_eq!(class(Options::mode("drift").with_level("speedbowl")), Class::Coupe);
    assert_eq!(class(Options::default().with_level("coast")), Class::Touring);
}

/// These are the first release's. Records and medals there compare only while they hold.
#[test]
fn the_founding_circuits_keep_their_shape_and_their_medal_times() {
    let figures = Vec::from_iter(FOUNDING.iter().map(|name| {
        let level = built_in(name).unwrap();
        let gold = GRIPPING.map(|class| Medals::of(&level, class).unwrap().target(Medal::Gold));
        format!("{name} {} {gold:?}", content_key(&level))
    }));
    assert_eq!(
        figures,
        [
            "tsukuba #c68e1e4f618c3438 [62700, 45200]",
            "coast #6d947663c673b53b [66800, 46800]",
            "mountain #0c234d538434a861 [84400, 61200]",
            "city #041caac8209f197d [75000, 53700]",
            "tsukuba-reverse #2ddb93793b406c21 [62700, 45200]",
            "coast-reverse #30fb10ae6cd07909 [67500, 47300]",
            "mountain-reverse #d06f4452c8f2da86 [84900, 61600]",
            "city-reverse #41205f92481fcd16 [75400, 54000]",
        ]
    );
}

#[test]
fn a_first_release_tuning_is_standard_only_where_it_is_no_quicker() {
    let is_standard = |level| {
        let mut setup = setup(time_trial(level, Class::Touring));
        (setup.tuning.handling, setup.tuning.start) =
            (setup.tuning.handling.grounded(), crate::modes::FROM_REST);
        setup.is_standard()
    };
    assert_eq!(
        ["tsukuba", "humpback", "downpour", "dunes"].map(is_standard),
        [true, false, false, false]
    );
}
