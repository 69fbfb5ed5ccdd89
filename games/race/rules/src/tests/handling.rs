//! How the cars drive.

use glam::Vec2;
use norimono_sim::Button;
use norimono_sim::math::max;

use super::*;
use crate::car::IDLE_REVS;
use crate::circuit::Surface;
use crate::{Gear, Guide};

/// One car on a road 30 m wide.
fn rolling(class: Class, lateral: f32, speed: f32) -> Scene {
    let mut scene = Scene::of(Setup::on_level(time_trial("", class), oval(30)).unwrap());
    scene.place(0, 150.0, lateral, speed);
    scene
}

/// The angle between where a car points and where it goes, in degrees.
fn slide(scene: &Scene) -> f32 {
    scene.car(0).forward.angle_to(scene.car(0).body.velocity).to_degrees().abs()
}

/// What the springs feel after holding the stick for a moment, as a share of the grip.
fn felt(class: Class, speed: f32, controls: Controls) -> Vec2 {
    let mut scene = rolling(class, -13.5, speed);
    scene.hold(55, controls);
    scene.car(0).acceleration / class.handling().grip_at(scene.car(0).speed())
}

#[test]
fn a_held_key_corners_at_the_limit_at_any_speed_and_never_spins_the_car() {
    for class in GRIPPING {
        for speed in [15.0, 30.0, 50.0, 70.0] {
            assert_near(felt(class, speed, stick(1.0, 0.0)).y, 1.0, 0.1);
            for pedal in [-1.0, 0.0, 1.0] {
                let mut scene = rolling(class, -13.5, speed);
                while scene.car(0).location.lateral < 13.5 && scene.car(0).speed() > 12.0 {
                    scene.hold(1, stick(1.0, pedal));
                    assert!(slide(&scene) < 15.0, "{class:?} at {speed} with pedal {pedal}");
                    if scene.race.tick > 120 {
                        break;
                    }
                }
            }
        }
    }
}

#[test]
fn braking_and_cornering_share_the_grip() {
    let straight = felt(Class::Touring, 35.0, stick(0.0, -1.0));
    let turning = felt(Class::Touring, 35.0, stick(1.0, -1.0));
    assert_near(straight.x, -1.1, 0.06);
    assert!((-0.85..-0.4).contains(&turning.x) && (0.5..0.95).contains(&turning.y), "{turning}");
}

#[test]
fn power_takes_weight_off_the_front_and_widens_the_turn() {
    let [coasting, driving] = [0.0, 1.0].map(|pedal| felt(Class::Touring, 20.0, stick(1.0, pedal)));
    assert!(driving.y < coasting.y - 0.08, "{driving} against {coasting}");
}

#[test]
fn wings_double_the_formula_cars_grip_at_speed() {
    let cornering = |speed: f32| {
        felt(Class::Formula, speed, stick(1.0, 0.0)).y * Class::Formula.handling().grip_at(speed)
    };
    assert!(cornering(65.0) > 2.0 * cornering(20.0));
}

#[test]
fn steering_ramps_in_more_slowly_at_speed_and_unwinds_in_a_tenth_of_a_second() {
    let ticks_to_full = |speed| {
        let mut scene = rolling(Class::Touring, -13.5, speed);
        let ticks = scene.hold_until(stick(1.0, 0.0), |scene| scene.car(0).steering == 1.0);
        let angle = scene.car(0).steer_angle;
        assert!(scene.hold_until(Controls::NONE, |scene| scene.car(0).steering == 0.0) <= 7);
        (ticks, angle)
    };
    let (parked, flat_out) = (ticks_to_full(0.0), ticks_to_full(60.0));
    assert_eq!((parked.0, flat_out.0), (10, 19));
    assert!(flat_out.1 < parked.1 / 4.0, "{flat_out:?} against {parked:?}");
}

#[test]
fn the_handbrake_slides_the_tail_and_letting_go_or_opposite_lock_catches_it() {
    for (class, catch) in GRIPPING.into_iter().flat_map(|class| [(class, 0.0), (class, -1.0)]) {
        let mut scene = rolling(class, -13.5, 25.0);
        let pull = stick(1.0, 0.0).with(Button::Fire, true);
        let ticks = scene.hold_until(pull, |scene| slide(scene) > 25.0);
        assert!(ticks < 60 && scene.car(0).slip[1] == 1.0, "{class:?} took {ticks}");
        let ticks = scene.hold_until(stick(catch, 0.0), |scene| slide(scene) < 3.0);
        assert!(ticks < 75 && scene.car(0).speed() > 12.0, "{class:?} was caught in {ticks}");
    }
}

#[test]
fn the_gearbox_goes_up_through_every_gear_and_back_down() {
    for (class, km_per_hour) in [(Class::Touring, 275.0), (Class::Formula, 295.0)] {
        let mut scene = rolling(class, 0.0, 0.0);
        scene.hold_until(stick(0.0, 1.0), |scene| scene.car(0).location.distance > 1200.0);
        assert_near(scene.car(0).km_per_hour(), km_per_hour, 5.0);
        assert!(scene.car(0).gear == Gear::Forward(6) && scene.car(0).revs > 0.85);
        scene.hold_until(stick(0.0, -1.0), |scene| scene.car(0).speed() < 1.0);
        scene.hold(60, Controls::NONE);
        assert_eq!((scene.car(0).gear, scene.car(0).revs), (Gear::Forward(1), IDLE_REVS));
        for up in [true, false] {
            assert_eq!(scene.count(|event| *event == Event::Shifted { seat: 0, up }), 5);
        }
    }
}

#[test]
fn the_brake_key_stops_the_car_then_reverses_it() {
    let mut scene = rolling(Class::Touring, 0.0, 10.0);
    scene.hold(300, stick(0.0, -1.0));
    assert_eq!(scene.car(0).gear, Gear::Reverse);
    assert_near(scene.car(0).speed_along_road(), -10.0, 0.2);
    scene.hold(120, stick(0.0, 1.0));
    assert!(scene.car(0).speed_along_road() > 3.0);
}

#[test]
fn a_slipstream_is_worth_speed_only_right_behind_a_car() {
    let speed_behind = |lateral: f32| {
        let mut scene = Scene::on_oval(duel());
        scene.place(0, 100.0, lateral, 60.0);
        scene.place(1, 112.0, 0.0, 60.0);
        scene.hold(60, Controls::NONE);
        scene.car(0).speed() - scene.car(1).speed()
    };
    assert_near(speed_behind(0.0), 0.58, 0.05);
    assert_near(speed_behind(3.0), 0.0, 0.001);
}

#[test]
fn a_hill_takes_its_share_of_gravity_but_a_parked_car_stays() {
    let mut scene = Scene::new(time_trial("mountain", Class::Touring));
    let frames = scene.race.circuit.frames().iter().enumerate();
    let straights = frames.filter(|(_, frame)| frame.curvature.abs() < 8e-3);
    let (station, frame) = straights.max_by(|a, b| a.1.slope.total_cmp(&b.1.slope)).unwrap();
    let (distance, slope) = (station as f32 * scene.race.circuit.spacing(), frame.slope);
    assert!(slope > 0.06);
    scene.place(0, distance, 0.0, 5.0);
    scene.hold(30, Controls::NONE);
    assert_near(scene.car(0).speed(), 5.0 - 0.5 * (0.9 + 9.81 * slope), 0.03);
    assert_near(scene.car(0).pose().pitch, slope, 0.01);

    let parked = scene.place(0, distance, 0.0, 0.0).body.position;
    scene.hold(600, Controls::NONE);
    assert_eq!(scene.car(0).body.position, parked);
}

#[test]
fn kerbs_grass_and_gravel_each_grip_less_and_drag_more() {
    let on = |surface: Surface, controls: Controls| {
        let mut scene = rolling(Class::Touring, -13.5, 25.0);
        let mut hardest = Vec2::ZERO;
        for _ in 0..45 {
            scene.race.cars[0].surfaces = [surface; 4];
            scene.hold(1, controls);
            let felt = scene.car(0).acceleration;
            hardest = Vec2::new(max(hardest.x, -felt.x), max(hardest.y, felt.y));
        }
        hardest
    };
    let surfaces = [Surface::Road, Surface::Kerb, Surface::Grass, Surface::Gravel];
    let grips = surfaces.map(|surface| on(surface, stick(1.0, 0.0)).y);
    let drags = surfaces.map(|surface| on(surface, Controls::NONE).x);
    assert!(grips[0] > grips[1] && grips[1] > 1.3 * max(grips[2], grips[3]), "{grips:?}");
    assert!(drags.is_sorted() && drags[3] > 6.0 * drags[0], "{drags:?}");
}

#[test]
fn automatic_braking_leaves_the_straights_alone_and_slows_for_the_corner() {
    let mut scene = Scene::new(time_trial("tsukuba", Class::Touring));
    let (guide, flat_out) = (Guide::new(&scene.race), stick(0.3, 1.0));
    assert_eq!(guide.brake_for(scene.place(0, 10.0, 0.0, 45.0), flat_out), flat_out);
    assert_eq!(guide.brake_for(scene.place(0, 170.0, 0.0, 45.0), flat_out), stick(0.3, -1.0));
}
