//! The rules of mode `classic`.

use std::collections::BTreeSet;

use norimono_sim::Outcome;
use norimono_sim::math::wrap_angle;

use super::*;
use crate::{Cause, Condition};

fn classic(cars: u8) -> Options {
    Options::mode("classic").with_extra("cars", cars)
}

/// The player has just run into a slower rival.
fn after_a_touch(seed: u64) -> Scene {
    let mut scene = Scene::on_oval(classic(2).with_seed(seed));
    scene.place(0, 300.0, 5.5, 21.0);
    scene.place(1, 305.0, 5.5, 20.0);
    scene.hold_until(Controls::NONE, |scene| !scene.car(0).is_driving());
    scene
}

#[test]
fn the_player_laps_tsukuba_three_times_among_seven_slower_rivals() {
    let setup = setup(Options::mode("classic"));
    assert_eq!(setup.options.level, "tsukuba");
    let mut run = Run::with_bots(setup, Skill::Normal);
    while run.game().outcome().is_none() {
        run.step(&[]);
        let rivals = &run.game().cars()[1..];
        assert!(rivals.iter().all(|rival| !rival.is_off_course() && rival.km_per_hour() < 100.0));
    }
    let report = run.report();
    assert_eq!(report.outcome, Some(Outcome::Finished));
    assert_eq!(["laps", "cars"].map(|name| report.stats.get(name)), [Some(3), Some(8)]);
    assert_eq!(report.score, i64::from(run.game().total_time_ms(0)));
}

#[test]
fn the_lightest_touch_throws_the_player_up_and_back() {
    let mut scene = after_a_touch(1);
    assert_eq!(scene.count(|event| matches!(event, Event::Crash { cause: Cause::Car(1), .. })), 1);
    let crashed_at = scene.car(0).location.distance;
    scene.hold(48, stick(0.0, 1.0));
    let pose = scene.car(0).pose();
    assert_near(scene.car(0).altitude, 5.0, 0.01);
    assert!(pose.pitch.abs() > 3.0 && pose.roll.abs() > 3.0, "half-way through its tumble");
    assert_near(scene.car(0).location.distance, crashed_at - 7.0 * 0.8, 0.05);
}

#[test]
fn after_120_ticks_the_player_stands_where_it_last_drove_away_from_the_edge() {
    let mut scene = after_a_touch(1);
    let crashed_at = scene.car(0).location.distance;
    assert_eq!(scene.hold_until(Controls::NONE, |scene| scene.car(0).is_driving()), 120);
    let car = scene.car(0);
    assert_near(car.location.distance, crashed_at, 0.5);
    assert_near(car.location.lateral, 7.0 - 3.0, 0.01);
    assert_near(car.forward.angle_to(car.location.frame.direction), 0.0, 1e-3);
    assert_eq!((car.speed(), car.altitude), (0.0, 0.0));
}

#[test]
fn leaving_the_road_is_a_crash() {
    let mut scene = Scene::on_oval(classic(1));
    scene.aim(0, 300.0, 0.0, 20.0, -0.3);
    scene.hold_until(Controls::NONE, |scene| !scene.car(0).is_driving());
    assert_near(scene.car(0).location.lateral, -7.0, 0.15);
    assert!(matches!(scene.events.last(), Some(Event::Crash { cause: Cause::OffRoad, .. })));
    scene.hold(120, Controls::NONE);
    assert_near(scene.car(0).location.lateral, -4.0, 0.01);
}

#[test]
fn a_player_who_stands_still_is_hit_by_the_traffic() {
    let mut run = Run::<Race>::new(setup(Options::mode("classic")));
    while run.game().cars()[0].is_driving() {
        assert_eq!(run.game().cars()[0].speed(), 0.0);
        assert!(run.tick() < seconds(300.0));
        run.step(&[]);
    }
    assert_near(run.game().cars()[0].speed(), 7.0, 1e-3);
}

#[test]
fn a_rival_lifts_and_spins_on_the_spot_thirty_degrees_a_tick() {
    let mut scene = after_a_touch(1);
    let spot = scene.car(1).body.position;
    for _ in 0..80 {
        let before = scene.car(1).heading;
        scene.hold(1, Controls::NONE);
        assert_near(wrap_angle(scene.car(1).heading - before).to_degrees(), 30.0, 0.01);
        assert!((0.01..=0.4).contains(&scene.car(1).altitude));
    }
    assert_eq!(scene.car(1).body.position, spot);
}

#[test]
fn a_spin_lasts_85_90_95_or_100_ticks_and_the_rival_leaves_before_the_player_returns() {
    let mut lengths = BTreeSet::new();
    for seed in 0..20 {
        let mut scene = after_a_touch(seed);
        let Condition::Spinning { resume_speed, .. } = scene.car(1).condition else { panic!() };
        assert_near(resume_speed, 19.3, 0.5);
        lengths.insert(scene.hold_until(Controls::NONE, |scene| scene.car(1).is_driving()));
        assert_near(scene.car(1).speed_along_road(), resume_speed, 0.05);
        assert_near(scene.car(1).forward.dot(scene.car(1).location.frame.direction), 1.0, 1e-4);
        scene.hold_until(Controls::NONE, |scene| scene.car(0).is_driving());
        assert!(scene.car(1).location.distance - scene.car(0).location.distance > 10.0);
    }
    assert_eq!(Vec::from_iter(lengths), [85, 90, 95, 100]);
}

#[test]
fn of_two_rivals_that_touch_only_one_spins() {
    let mut scene = Scene::on_oval(classic(3));
    scene.place(1, 305.0, 0.0, 20.0);
    scene.place(2, 300.0, 0.0, 25.0);
    scene.hold(60, Controls::NONE);
    assert_eq!([1, 2].map(|seat| scene.car(seat).crashes), [0, 1]);
    assert!(matches!(scene.car(2).condition, Condition::Spinning { .. }));
}

#[test]
fn no_crash_leads_straight_to_another() {
    // Whenever a third car comes through, during the crash or just after the return.
    for start in (0..24).map(|step| 280.0 - 4.0 * step as f32) {
        let mut scene = Scene::on_oval(classic(3));
        scene.place(0, 300.0, 0.0, 0.0);
        scene.place(1, 295.5, 0.0, 15.0);
        scene.place(2, start, 0.0, 30.0);
        scene.hold(seconds(7.0), Controls::NONE);
        assert_eq!(scene.car(0).crashes, 1, "from {start}");
        assert!(scene.car(0).is_solid(), "from {start}");
    }
}

#[test]
fn what_collides_is_the_body() {
    let handling = Class::Touring.handling();
    let crashes_at = |ahead: f32, aside: f32| {
        let mut scene = Scene::on_oval(classic(2));
        scene.place(0, 300.0, 0.0, 0.0);
        scene.place(1, 300.0 + ahead, aside, 0.0);
        scene.hold(1, Controls::NONE);
        scene.car(0).crashes == 1
    };
    assert!(crashes_at(handling.length - 0.02, handling.width - 0.02));
    assert!(!crashes_at(handling.length + 0.02, 0.0) && !crashes_at(0.0, handling.width + 0.02));
}

#[test]
fn the_speed_is_true_and_a_crash_zeroes_only_the_accident_free_distance() {
    let mut scene = Scene::on_oval(classic(1));
    scene.place(0, 100.0, 0.0, 0.0);
    scene.hold(299, stick(0.0, 1.0));
    let before = scene.car(0).body.position;
    scene.hold(1, stick(0.0, 1.0));
    let car = scene.car(0).clone();
    assert_near(car.km_per_hour(), car.body.position.distance(before) * 60.0 * 3.6, 0.05);
    assert_near(car.total_distance as f32, car.location.distance - 100.0, 0.05);
    assert_eq!(car.accident_free_distance, car.total_distance);
    assert_eq!(scene.race.total_time_ms(0), 5000);

    scene.hold_until(stick(1.0, 0.0), |scene| scene.car(0).crashes == 1);
    assert_eq!(scene.car(0).accident_free_distance, 0.0);
    assert!(scene.car(0).total_distance > car.total_distance);
}

#[test]
fn a_finished_lap_stays_up_for_three_seconds() {
    let mut scene = Scene::new(classic(1));
    scene.drive_until(&[Some(Skill::Hard)], |scene| scene.car(0).timing.laps == 1);
    assert_eq!(scene.race.lap_on_show(0), scene.car(0).timing.last_lap);
    let shown = scene.hold_until(Controls::NONE, |scene| scene.race.lap_on_show(0).is_none());
    assert_eq!(shown, 180);
    assert_near(scene.race.lap_time_ms(0) as f32, 3008.0, 9.0);
}
