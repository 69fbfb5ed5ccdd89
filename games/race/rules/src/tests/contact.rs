//! Bumps, scrapes, crashes and being put back, outside mode `classic`.

use std::f32::consts::{FRAC_PI_2, PI};

use norimono_sim::Button;

use super::*;
use crate::{Cause, Condition, Reason};

fn rear_ended_at(closing: f32) -> Scene {
    let mut scene = Scene::on_oval(duel());
    scene.place(0, 300.0, 0.0, 20.0 + closing);
    scene.place(1, 304.5, 0.0, 20.0);
    scene.hold(3, Controls::NONE);
    scene
}

#[test]
fn a_light_touch_is_a_bump_that_keeps_the_momentum() {
    let scene = rear_ended_at(13.0);
    assert_eq!(scene.count(|event| matches!(event, Event::Bump { seats: [0, 1], .. })), 1);
    let [behind, ahead] = [0, 1].map(|seat| scene.car(seat).speed());
    assert_near(behind + ahead, 53.0, 0.2);
    assert_near(ahead - behind, 13.0 * 0.2, 0.1);
}

#[test]
fn from_14_metres_a_second_the_player_is_thrown_and_the_rival_spins() {
    let scene = rear_ended_at(14.5);
    assert!(matches!(scene.car(0).condition, Condition::Thrown { .. }));
    assert!(matches!(scene.car(1).condition, Condition::Spinning { .. }));
}

#[test]
fn cars_that_meet_head_on_at_top_speed_never_slip_through() {
    for gap in (0..12).map(|step| 10.0 + 0.25 * step as f32) {
        let mut scene = Scene::on_oval(duel().with_players(2));
        scene.place(0, 300.0, 0.0, 88.0);
        scene.aim(1, 300.0 + gap, 1.2, 88.0, PI);
        scene.hold(6, Controls::NONE);
        assert_eq!(scene.count(|event| matches!(event, Event::Crash { .. })), 2, "from {gap}");
    }
}

#[test]
fn a_glancing_barrier_scrapes_off_speed_and_turns_the_car_along_it() {
    let mut scene = Scene::new(time_trial("city", Class::Touring));
    scene.aim(0, 20.0, 6.0, 40.0, 0.25);
    scene.hold(60, Controls::NONE);
    assert!(scene.count(|event| matches!(event, Event::Scrape { .. })) > 0);
    let car = scene.car(0);
    assert!(car.is_driving() && (25.0..36.0).contains(&car.speed()), "{}", car.speed());
    assert!(car.forward.angle_to(car.location.frame.direction).abs() < 0.15);
}

#[test]
fn a_barrier_stops_any_speed_and_throws_the_car_from_18_metres_a_second() {
    for (speed, crashes) in [(17.5, 0), (18.5, 1), (60.0, 1), (130.0, 1)] {
        let mut scene = Scene::on_oval(time_trial("", Class::Formula));
        let barrier = scene.race.circuit.frame(300.0).edges[1].barrier;
        scene.aim(0, 300.0, barrier - 2.6, speed, FRAC_PI_2);
        for _ in 0..60 {
            scene.hold(1, Controls::NONE);
            assert!(scene.car(0).location.lateral < barrier - 2.4);
        }
        let is_crash = |event: &Event| matches!(event, Event::Crash { cause: Cause::Barrier, .. });
        assert_eq!(scene.count(is_crash), crashes, "at {speed}");
    }
}

#[test]
fn a_key_puts_the_car_back_once_as_a_ghost_until_it_is_clear() {
    let mut scene = Scene::on_oval(duel());
    scene.aim(0, 300.0, 6.0, 8.0, 1.2);
    scene.place(1, 301.0, 3.0, 0.0);
    scene.hold(60, Controls::NONE);
    assert!(scene.car(0).is_off_course());
    scene.hold(30, Controls::NONE.with(Button::Special, true));
    let put_back = Event::PutBack { seat: 0, reason: Reason::Asked };
    assert_eq!(scene.count(|event| *event == put_back), 1);
    assert_near(scene.car(0).location.lateral, 4.0, 0.01);
    scene.hold_until(stick(0.0, 1.0), |scene| scene.car(0).is_solid());
    assert!(scene.car(0).location.distance > 301.0 + 4.4);
    assert_eq!(scene.count(|event| matches!(event, Event::Bump { .. })), 0);
}

#[test]
fn cars_on_and_under_a_bridge_keep_to_their_own_road() {
    let city = built_in("city").unwrap();
    let deck = Vec::from_iter((0..city.stations().len()).filter(|&at| city.stations()[at].bridge));
    let apart = |over: usize, under: usize| {
        city.frames()[over].centre.distance(city.frames()[under].centre)
    };
    let ground = || (0..city.frames().len()).filter(|&at| city.stations()[at].lift_mm == 0);
    let crossings = deck.iter().flat_map(|&over| ground().map(move |under| (over, under)));
    let (over, under) =
        crossings.min_by(|a, b| apart(a.0, a.1).total_cmp(&apart(b.0, b.1))).unwrap();
    assert!(apart(over, under) < 1.5);

    let mut scene = Scene::new(duel().with_level("city"));
    let starts = [over, under].map(|station| station as f32 * city.spacing() - 20.0);
    for seat in [0, 1] {
        scene.place(seat, starts[seat], 0.0, 20.0);
    }
    scene.hold(120, Controls::NONE);
    for seat in [0, 1] {
        assert_near(scene.car(seat).timing.progress as f32 - starts[seat], 38.0, 1.5);
    }
    assert_eq!(scene.count(|event| matches!(event, Event::Bump { .. } | Event::Crash { .. })), 0);
}
