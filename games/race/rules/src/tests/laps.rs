//! What counts as a lap, and how it is timed.

use std::f32::consts::PI;

use glam::{Vec2, Vec3Swizzles};
use norimono_sim::DT;

use super::*;
use crate::{Gap, Guide, Reason};

const EXPERT: &[Option<Skill>] = &[Some(Skill::Expert)];

/// Has the expert drive on to some metres past the line, and gives the tick at which it is there.
fn reach(scene: &mut Scene, mark: f32) -> Ticks {
    scene.drive_until(EXPERT, |scene| scene.car(0).timing.progress > f64::from(mark));
    scene.race.tick
}

#[test]
fn reversing_and_circling_over_the_line_earn_no_lap() {
    let mut scene = Scene::of(Setup::on_level(Options::mode("time-trial"), oval(30)).unwrap());
    scene.place(0, -3.0, -5.0, 0.0);
    for _ in 0..5 {
        scene.hold_until(stick(0.0, 0.4), |scene| scene.car(0).timing.progress > 3.0);
        scene.hold_until(stick(0.0, -0.4), |scene| scene.car(0).timing.progress < -3.0);
    }
    scene.hold_until(stick(0.0, 0.2), |scene| scene.car(0).timing.progress > -1.0);
    for _ in 0..5 {
        scene.hold_until(stick(1.0, 0.1), |scene| scene.car(0).timing.progress > 0.0);
        scene.hold_until(stick(1.0, 0.1), |scene| scene.car(0).timing.progress < 0.0);
    }
    assert_eq!(scene.car(0).timing.laps, 0);
}

#[test]
fn a_lap_the_wrong_way_is_warned_of_and_earns_nothing() {
    let mut scene = Scene::on_oval(Options::mode("time-trial"));
    scene.aim(0, 10.0, 0.0, 20.0, PI);
    assert_eq!(scene.hold_until(Controls::NONE, |scene| scene.car(0).is_wrong_way()), 30);
    let length = f64::from(scene.race.circuit.length());
    while scene.car(0).timing.progress > -length - 50.0 {
        let car = scene.car(0);
        let target = scene.race.circuit.frame(car.location.distance - 20.0).centre;
        let steering = 4.0 * car.forward.angle_to(target - car.body.position);
        scene.hold(1, stick(steering, 30.0 - car.speed()));
        assert!(scene.race.tick < seconds(300.0));
    }
    assert!(scene.car(0).timing.laps == 0 && scene.car(0).is_wrong_way());
}

#[test]
fn times_come_from_the_crossing_point_within_the_tick() {
    for ms in [3, 10, 21, 38] {
        let mut scene = Scene::on_oval(Options::mode("time-trial"));
        scene.place(0, -50.0 * ms as f32 / 1000.0, 0.0, 50.0).timing.lap_started_ms = None;
        scene.hold(4, Controls::NONE);
        assert_eq!(scene.car(0).timing.lap_started_ms, Some(ms));
    }
}

#[test]
fn a_lap_has_three_splits_and_the_next_is_compared_with_them() {
    let mut scene = Scene::new(Options::mode("time-trial"));
    scene.drive_until(EXPERT, |scene| scene.car(0).timing.laps == 1);
    let best = scene.car(0).timing.best_lap.unwrap();
    assert!(best.splits_ms.is_sorted() && best.splits_ms[2] == best.time_ms);
    scene.drive_until(&[Some(Skill::Easy)], |scene| scene.car(0).timing.laps == 2);
    let slow = scene.car(0).timing.last_lap.unwrap();
    let behind_best_ms = Some((slow.splits_ms[1] - best.splits_ms[1]) as i32);
    let split =
        Event::SectorDone { seat: 0, sector: 1, split_ms: slow.splits_ms[1], behind_best_ms };
    assert!(scene.events.contains(&split));
    assert_eq!(slow.ended_ms - best.ended_ms, slow.time_ms);
    assert_eq!(scene.race.result(), Some(best.time_ms.into()));
}

#[test]
fn four_wheels_off_void_the_lap_at_once_and_only_that_lap() {
    let mut scene = Scene::new(Options::mode("time-trial"));
    scene.drive_until(EXPERT, |scene| scene.car(0).timing.progress > 1400.0);
    scene.hold_until(stick(-0.3, 0.0), |scene| scene.car(0).is_off_course());
    assert_eq!(scene.events.last(), Some(&Event::LapVoid { seat: 0, reason: Reason::LeftCourse }));
    scene.drive_until(EXPERT, |scene| scene.car(0).timing.laps == 1);
    assert_eq!(scene.car(0).timing.last_lap.unwrap().void, Some(Reason::LeftCourse));
    assert_eq!(scene.race.result(), None);
    scene.drive_until(EXPERT, |scene| scene.car(0).timing.laps == 2);
    assert_eq!(scene.car(0).timing.best_lap.unwrap().number, 2);
}

/// An oval with a quick chicane in each straight.
fn chicanes() -> Arc<Circuit> {
    let [out, back] = [("right", 32), ("left", 64)]
        .map(|(way, angle)| format!("{{ {way} = {angle}, radius = 45 }}"));
    let straight = "{ straight = 200 }";
    let half =
        format!("{straight}, {out}, {back}, {out}, {straight}, {{ left = 180, radius = 50 }}");
    bake(&format!("width = 8\nroad = [{half}, {half}]"))
}

#[test]
fn a_car_that_cuts_a_corner_is_held_back_and_one_that_runs_wide_is_not() {
    let half_a_second_after_leaving_at = |lateral| {
        let mut scene = Scene::on_oval(Options::mode("time-trial"));
        scene.place(0, 1800.0, lateral, 45.0);
        scene.hold(1, Controls::NONE);
        let car = &mut scene.race.cars[0];
        car.body.position = car.location.frame.centre;
        scene.hold(40, Controls::NONE);
        (scene.car(0).timing.void, scene.car(0).speed())
    };
    let [inside, outside] = [10.0, -10.0].map(half_a_second_after_leaving_at);
    assert_eq!([inside.0, outside.0], [Some(Reason::Cut), Some(Reason::LeftCourse)]);
    assert_near(inside.1 / outside.1, 0.67, 0.02);
}

/// From all round the expert's lap, heads straight for a point further on, slowly or flat out.
#[test]
fn cutting_the_course_never_pays() {
    let (mut cuts, mut put_back) = (0, 0);
    let circuits = FOUNDING.iter().map(|&level| (level, built_in(level).unwrap()));
    let circuits = Vec::from_iter(circuits.chain([("chicanes", chicanes())]));
    for ((level, circuit), class) in
        circuits.iter().flat_map(|at| GRIPPING.map(|class| (at, class)))
    {
        let mut fair = Scene::of(Setup::on_level(time_trial("", class), circuit.clone()).unwrap());
        let guide = Guide::new(&fair.race);
        for from in (0..(fair.race.circuit.length() / 30.0) as u32).map(|step| step as f32 * 30.0) {
            reach(&mut fair, from);
            let fair_tick = reach(&mut fair.clone(), from + 300.0);
            for (chord, pace) in [(50.0, 1.3), (80.0, 1.0), (80.0, 2.0), (130.0, 1.3)] {
                let (mut cheat, goal) = (fair.clone(), guide.at(from + chord));
                for _ in 0..(chord / 10.0 / DT) as u32 {
                    let car = cheat.car(0);
                    if car.timing.progress > f64::from(from + chord - 10.0) {
                        break;
                    }
                    let turn = car.forward.angle_to(goal.position.xz() - car.body.position);
                    cheat.hold(1, stick(6.0 * turn, goal.speed * pace - car.speed()));
                }
                if cheat.car(0).timing.void.is_some() {
                    let tick = reach(&mut cheat, from + 300.0);
                    assert!(tick >= fair_tick, "{level} {class:?}: {chord} m from {from} m");
                    cuts += 1;
                    put_back +=
                        cheat.count(|e| matches!(e, Event::PutBack { reason: Reason::Cut, .. }));
                }
            }
        }
    }
    assert!(cuts > 150 && put_back > 20, "{cuts} cuts were tried, and {put_back} put back");
}

/// From all round the expert's lap, leaves the brakes alone for a while and lets the walls turn
/// the car.
#[test]
fn riding_the_walls_sets_no_quicker_time() {
    let mut rides = 0;
    for (level, class) in GRIPPING.map(|class| ("city", class)) {
        let mut fair = Scene::new(time_trial(level, class));
        let guide = Guide::new(&fair.race);
        for from in (0..(fair.race.circuit.length() / 30.0) as u32).map(|step| step as f32 * 30.0) {
            reach(&mut fair, from);
            let fair_tick = reach(&mut fair.clone(), from + 400.0);
            for (length, pace) in [(120.0, 1.3), (120.0, 1.6), (200.0, 1.4), (200.0, 3.0)] {
                let mut cheat = Scene { events: Vec::new(), ..fair.clone() };
                for _ in 0..seconds(10.0) {
                    let car = cheat.car(0);
                    if car.timing.progress > f64::from(from + length) {
                        break;
                    }
                    let goal = guide.at(car.location.distance + 0.4 * car.speed());
                    let turn = car.forward.angle_to(goal.position.xz() - car.body.position);
                    cheat.hold(1, stick(6.0 * turn, goal.speed * pace - car.speed()));
                }
                if cheat.count(|event| matches!(event, Event::Scrape { .. })) > 0 {
                    let tick = reach(&mut cheat, from + 400.0);
                    let is_void = cheat.count(|event| matches!(event, Event::LapVoid { .. })) > 0;
                    assert!(is_void || tick >= fair_tick, "{level} {class:?}: from {from} m");
                    rides += 1;
                }
            }
        }
    }
    assert!(rides > 50, "{rides}");
}

#[test]
fn drifting_onto_the_grass_inside_a_gentle_bend_is_no_cut() {
    let mut scene = Scene::on_oval(Options::mode("time-trial"));
    scene.place(0, 1600.0, 9.6, 15.0);
    for _ in 0..seconds(8.0) {
        let car = scene.car(0);
        let target = scene.race.circuit.frame(car.location.distance + 10.0).point(9.6);
        scene.hold(1, stick(4.0 * car.forward.angle_to(target - car.body.position), 0.6));
    }
    assert!(scene.car(0).location.distance > 1660.0);
    assert_eq!(scene.car(0).timing.void, Some(Reason::LeftCourse));
    assert_eq!(scene.count(|event| matches!(event, Event::PutBack { .. })), 0);
}

#[test]
fn positions_and_gaps_follow_progress() {
    let mut scene = Scene::on_oval(duel());
    scene.place(0, -60.0, -3.0, 40.0);
    scene.place(1, -20.0, 3.0, 40.0);
    scene.hold(1, Controls::NONE);
    assert_eq!((scene.car(0).position, scene.race.gap(1, 0)), (2, None));
    scene.hold(100, Controls::NONE);
    let Some(Gap::Time(gap_ms)) = scene.race.gap(1, 0) else { panic!("no gap") };
    assert_near(gap_ms as f32, 1040.0, 15.0);

    scene.drive_until(&[Some(Skill::Expert), None], |scene| scene.car(0).timing.laps == 2);
    assert_eq!(Vec::from_iter(scene.race.standings().map(|car| car.seat)), [0, 1]);
    assert_eq!(scene.race.gap(0, 1), Some(Gap::Laps(1)));
}

#[test]
fn the_gap_to_a_car_that_has_stopped_keeps_growing() {
    let mut scene = Scene::on_oval(duel());
    scene.place(0, -30.0, -3.0, 40.0);
    scene.place(1, -20.0, 3.0, 40.0);
    scene.hold(60, Controls::NONE);
    scene.race.cars[0].body.velocity = Vec2::ZERO;
    let [soon, later] = [3.0, 2.0].map(|wait| {
        scene.hold(seconds(wait), Controls::NONE);
        let Some(Gap::Time(gap_ms)) = scene.race.gap(1, 0) else { panic!("no gap") };
        gap_ms
    });
    assert_eq!(later - soon, 2000);
}
