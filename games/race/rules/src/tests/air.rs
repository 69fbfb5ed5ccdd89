//! Leaving the road, landing, gaps and banking.

use norimono_sim::Button;
use norimono_sim::math::max;

use super::*;
use crate::circuit::Feature;
use crate::handling::GRAVITY;
use crate::{Cause, Condition, Reason};

fn with_part(class: Class, part: &str) -> Scene {
    Scene::alone(
        class,
        wide_stage("", &format!("{{ straight = 100 }}, {part}, {{ straight = 500 }}")),
    )
}

fn is_airborne(scene: &Scene) -> bool {
    scene.car(0).is_airborne()
}

/// The speed that the last landing cost, as a share.
fn landing_cost(scene: &Scene) -> Option<f32> {
    scene.events.iter().rev().find_map(|event| match *event {
        Event::Touchdown { cost, .. } => Some(cost),
        _ => None,
    })
}

fn crashed_by(scene: &Scene, by: Cause) -> bool {
    scene.count(|event| matches!(event, Event::Crash { cause, .. } if *cause == by)) == 1
}

#[test]
fn with_no_drag_a_jump_is_within_two_per_cent_of_the_ballistic_length() {
    for (class, speed) in
        Class::ALL.into_iter().flat_map(|class| [20.0, 30.0, 45.0].map(|speed| (class, speed)))
    {
        let mut scene = with_part(class, "{ straight = 30, ramp = 2 }");
        scene.race.tuning.handling.drag = 0.0;
        // The lip's height and slope are read from the level, and not from the car.
        let circuit = scene.race.circuit.clone();
        let lip = (0..)
            .find(|&at| circuit.frames()[at + 1].height < circuit.frames()[at].height)
            .unwrap();
        let [before, height] = [lip - 1, lip].map(|at| circuit.frames()[at].height);
        let (slope, lip) = ((height - before) / circuit.spacing(), lip as f32 * circuit.spacing());

        scene.place(0, 95.0, 0.0, speed);
        scene.hold_until(Controls::NONE, is_airborne);
        let speed = scene.car(0).speed();
        scene.hold_until(Controls::NONE, |scene| !is_airborne(scene));
        let climb = speed * slope;
        let ballistic = speed * (climb + (climb * climb + 2.0 * GRAVITY * height).sqrt()) / GRAVITY;
        assert_near((scene.car(0).location.distance - lip) / ballistic, 1.0, 0.02);
    }
}

#[test]
fn a_crest_throws_a_car_only_above_the_speed_that_gravity_can_follow() {
    // Its top curves by 2π² × 2 m / (60 m)², which gravity follows up to 29.9 m/s.
    for class in Class::ALL {
        let air = [26.0, 42.0].map(|speed| {
            let mut scene = with_part(class, "{ straight = 60, crest = 2 }");
            scene.place(0, 99.0, 0.0, speed);
            scene.hold_until(Controls::NONE, |scene| scene.car(0).location.distance > 220.0);
            scene.car(0).stunts.air
        });
        assert!(air[0] == 0 && air[1] > seconds(0.5), "{class:?}: {air:?}");
    }
}

#[test]
fn a_classic_car_never_leaves_the_road_and_a_gap_is_refused() {
    let plan = |part| {
        let bend = "{ right = 180, radius = 60 }";
        bake(&format!(
            "road = [{{ straight = 200 }}, {part}, {{ straight = 140 }}, {bend}, {{ straight = 400 }}, {bend}]"
        ))
    };
    let classic = |part| Setup::<Race>::on_level(Options::mode("classic"), plan(part));
    let mut run = Run::with_bots(classic("{ straight = 60, crest = 3 }").unwrap(), Skill::Expert);
    assert_eq!(run.play_out(seconds(30.0)).stats.get("air_ms"), Some(0));
    assert!(
        classic("{ straight = 60, gap = 10 }").err().unwrap().to_string().contains("has a gap")
    );
}

#[test]
fn in_the_air_no_pedal_or_steering_changes_the_path() {
    let mut scene = with_part(Class::Touring, "{ straight = 30, ramp = 2 }");
    scene.place(0, 95.0, 0.0, 35.0);
    scene.hold_until(Controls::NONE, is_airborne);
    let [free, fought] =
        [Controls::NONE, stick(1.0, -1.0).with(Button::Fire, true)].map(|controls| {
            let mut scene = scene.clone();
            scene.hold(50, controls);
            scene.car(0).clone()
        });
    assert!(free.body.position.distance(fought.body.position) < 1e-3);
    assert!(fought.slip_angle() > 0.1 && free.slip_angle().abs() < 1e-3);
}

#[test]
fn a_straight_landing_is_free_a_crooked_one_costs_speed_and_a_sideways_one_is_a_crash() {
    let landed = |degrees: f32| {
        let mut scene = with_part(Class::Touring, "{ straight = 24, ramp = 1 }");
        scene.place(0, 95.0, 0.0, 30.0);
        scene.hold_until(Controls::NONE, |scene| {
            scene.car(0).climb < -3.0 && scene.car(0).altitude < 0.2
        });
        let car = &mut scene.race.cars[0];
        car.face(car.heading + degrees.to_radians());
        scene.hold_until(Controls::NONE, |scene| !is_airborne(scene));
        scene
    };
    assert_eq!(landing_cost(&landed(5.0)), Some(0.0));
    assert_near(landing_cost(&landed(40.0)).unwrap(), 0.22, 0.02);
    assert!(landed(40.0).car(0).speed() < 0.8 * landed(5.0).car(0).speed());
    assert!(crashed_by(&landed(80.0), Cause::Landing));
}

#[test]
fn the_springs_take_a_landing_and_settle_and_the_buggy_takes_the_hardest() {
    let costs = [Class::Touring, Class::Buggy].map(|class| {
        let mut scene = with_part(class, "{ straight = 60, ramp = 4 }");
        scene.place(0, 95.0, 0.0, 60.0);
        scene.hold_until(Controls::NONE, |scene| landing_cost(scene).is_some());
        let mut deepest = 0.0;
        for _ in 0..seconds(4.0) {
            scene.hold(1, Controls::NONE);
            deepest = max(deepest, scene.car(0).sag);
        }
        assert_eq!((deepest, scene.car(0).sag), (class.handling().springs.unwrap().travel, 0.0));
        landing_cost(&scene).unwrap()
    });
    assert!(costs[0] > 0.1 && costs[1] == 0.0, "{costs:?}");
}

#[test]
fn a_fast_car_clears_a_gap_and_a_slow_one_falls_in_and_goes_on_beyond_it_with_a_void_lap() {
    let tried = |speed| {
        let mut scene = with_part(Class::Buggy, "{ straight = 50, gap = 20 }");
        scene.place(0, 95.0, 0.0, speed);
        scene.hold_until(Controls::NONE, |scene| scene.car(0).timing.progress > 145.0);
        scene
    };
    assert_eq!(tried(26.0).car(0).crashes, 0);
    let fallen = tried(14.0);
    let car = fallen.car(0);
    assert!(
        crashed_by(&fallen, Cause::Gap) && car.condition == Condition::Driving && car.speed() < 0.1
    );
    assert_eq!(car.timing.void, Some(Reason::Fell));
    assert_eq!(fallen.race.circuit.next_feature(car.location.station, Feature::Gap, 100.0), None);
    assert!(car.timing.progress < 156.0);
}

#[test]
fn a_car_in_the_air_passes_over_one_on_the_ground() {
    let circuit =
        wide_stage("", "{ straight = 100 }, { straight = 30, ramp = 2 }, { straight = 300 }");
    let mut scene = Scene::of(Setup::on_level(duel(), circuit).unwrap());
    scene.place(0, 95.0, 0.0, 35.0);
    scene.place(1, 138.0, 0.0, 0.0);
    scene.hold(150, Controls::NONE);
    assert!(
        scene.car(0).timing.progress > 160.0
            && scene.car(1).speed() == 0.0
            && scene.car(0).crashes == 0
    );
}

#[test]
fn flying_off_at_a_corner_neither_clears_the_barrier_nor_gains_on_the_road() {
    let parts = "{ straight = 100 }, { straight = 30, ramp = 2 }, { left = 90, radius = 12 }, { right = 180, radius = 12 }, { left = 90, radius = 12 }, { straight = 300 }";
    let circuit = bake(&format!("kind = 'stage'\nroad = [{parts}]"));
    let mut scene = Scene::alone(Class::Buggy, circuit);
    scene.place(0, 95.0, 0.0, 50.0);
    scene.hold(seconds(4.0), stick(0.0, 1.0));
    // The road comes back under the flight 205 m in.
    assert!(scene.car(0).timing.progress < 150.0 && crashed_by(&scene, Cause::Barrier));
}

#[test]
fn banking_carries_a_car_round_with_no_steering_and_raises_the_corners_speed() {
    let bend = |bank| {
        wide_stage(
            "",
            &format!(
                "{{ straight = 100 }}, {{ right = 180, radius = 90{bank} }}, {{ straight = 200 }}"
            ),
        )
    };
    let mut scene = Scene::alone(Class::Touring, bend(", bank = 28"));
    scene.place(0, 170.0, 0.0, 24.0);
    scene.hold(seconds(5.0), stick(0.0, 0.1));
    assert!(scene.car(0).location.lateral.abs() < 4.0 && scene.car(0).stunts.air == 0);
    assert_near(scene.car(0).pose().roll.to_degrees(), 28.0, 1.0);

    let [flat, banked] = ["", ", bank = 28"].map(|bank| {
        crate::Guide::new(&Scene::alone(Class::Touring, bend(bank)).race).at(240.0).speed
    });
    assert!(banked > 1.5 * flat, "{banked} against {flat}");
}
