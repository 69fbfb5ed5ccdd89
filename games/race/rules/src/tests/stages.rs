//! Roads from a start to a finish.

use super::*;

const ROAD: &str =
    "{ straight = 150, height = 40 }, { right = 90, radius = 40 }, { straight = 150, height = 10 }";

#[test]
fn a_stage_is_as_long_as_its_plan_and_keeps_the_heights_of_its_ends() {
    let stage = wide_stage("", ROAD);
    assert_near(stage.course_length(), 362.8, 2.0);
    let [first, last] = stage.extent().unwrap();
    assert!(first < Race::grid_slot(&stage, 19).0 - 10.0 && last > stage.course_length() + 150.0);
    assert_eq!([first + 1.0, last - 1.0].map(|at| stage.frame(at).height), [40.0, 10.0]);
}

#[test]
fn a_reversed_stage_starts_at_the_finish() {
    let [there, back] = ["", "reverse = true"].map(|settings| wide_stage(settings, ROAD));
    assert!(back.frame(0.0).centre.distance(there.frame(there.course_length()).centre) < 2.5);
}

#[test]
fn a_stage_is_one_lap_whatever_is_asked_and_the_field_parks_beyond_the_finish() {
    let options = Options::default().with_level("midnight").with_extra("laps", 5);
    let mut run = Run::with_bots(setup(options), Skill::Normal);
    assert_eq!(run.setup().options.extras["laps"], "1");
    let stats = run.play_out(seconds(120.0)).stats;
    assert_eq!(["laps", "cars_finished"].map(|name| stats.get(name)), [Some(1), Some(12)]);
    for _ in 0..seconds(20.0) {
        run.step(&[]);
    }
    let finish = f64::from(run.game().circuit.course_length());
    assert!(
        run.game().cars.iter().all(|car| car.speed() < 1.5 && car.timing.progress > finish + 40.0)
    );
}

#[test]
fn no_speed_takes_a_car_off_either_end() {
    let stage = wide_stage("", ROAD);
    let [first, last] = stage.extent().unwrap();
    for (distance, angle) in [(last - 60.0, 0.0), (first + 60.0, std::f32::consts::PI)] {
        let mut scene = Scene::alone(Class::Formula, stage.clone());
        scene.aim(0, distance, 0.0, 85.0, angle);
        scene.hold(seconds(5.0), stick(0.0, 1.0));
        assert_near((scene.car(0).timing.progress as f32 - distance).abs(), 56.0, 0.5);
    }
}

#[test]
fn a_mode_with_traffic_refuses_a_stage() {
    for mode in ["distance", "survival", "classic"] {
        let refusal =
            Setup::<Race>::on_level(Options::mode(mode), wide_stage("", ROAD)).err().unwrap();
        assert_eq!(refusal.to_string(), "traffic needs a circuit, and this is a stage");
    }
}

#[test]
fn a_stage_starts_its_player_fifth_of_twelve_where_a_circuit_starts_them_last() {
    let place = |level| Race::new(&setup(Options::default().with_level(level))).cars[0].position;
    assert_eq!(["midnight", "meadow"].map(place), [5, 12]);
}
