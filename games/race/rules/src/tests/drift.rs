//! Holding a drift, and the mode that scores it.

use norimono_sim::Button;

use super::*;
use crate::Goal;

const PULL: Controls = Controls::NONE.with(Button::Fire, true);

/// A coupe on open ground: far from any barrier, on a road that is as wide as it needs.
fn coupe(speed: f32) -> Scene {
    let mut scene = Scene::alone(
        Class::Coupe,
        wide_stage("", "{ straight = 40 }, { right = 300, radius = 45 }, { straight = 100 }"),
    );
    scene.place(0, 45.0, -4.0, speed);
    scene
}

fn degrees(scene: &Scene) -> f32 {
    scene.car(0).slip_angle().to_degrees()
}

fn drifting() -> Scene {
    let mut scene = coupe(20.0);
    scene.hold(6, PULL.with_movement(1.0, 1.0));
    scene.hold(40, stick(1.0, 1.0));
    scene
}

#[test]
fn the_handbrake_or_a_flick_starts_a_drift_and_plain_steering_does_not() {
    assert!(degrees(&drifting()) > 30.0);

    let mut scene = coupe(20.0);
    scene.hold(90, stick(1.0, 1.0));
    assert!(scene.car(0).swing.is_none() && degrees(&scene) < 12.0);

    let mut scene = coupe(20.0);
    scene.hold(25, stick(-1.0, 1.0));
    scene.hold(50, stick(1.0, 1.0));
    assert!(degrees(&scene) > 30.0);
}

#[test]
fn the_throttle_holds_a_drift_and_lifting_ends_it() {
    let [held, lifted] = [1.0, 0.0].map(|pedal| {
        let mut scene = drifting();
        scene.hold(50, stick(0.0, pedal));
        scene
    });
    assert!(degrees(&held) > 25.0, "{}", degrees(&held));
    assert!(lifted.car(0).swing.is_none() && degrees(&lifted).abs() < 3.0);
}

#[test]
fn steering_the_other_way_links_a_drift_and_a_short_dab_only_ends_it() {
    let mut scene = drifting();
    scene.hold_until(stick(-1.0, 1.0), |scene| {
        assert!(scene.car(0).swing.is_some());
        degrees(scene) < -25.0
    });

    let mut scene = drifting();
    scene.hold(20, stick(-1.0, 1.0));
    assert!(scene.hold_until(stick(0.0, 1.0), |scene| scene.car(0).swing.is_none()) < 30);
}

#[test]
fn drifting_is_quicker_than_gripping_on_gravel_and_slower_on_a_dry_road() {
    let half = "{ straight = 120 }, { right = 120, radius = 35 }, { left = 60, radius = 50 }, { right = 120, radius = 30 }";
    for (class, surface) in [Class::Coupe, Class::Buggy]
        .into_iter()
        .flat_map(|class| [(class, "gravel"), (class, "asphalt")])
    {
        let circuit = bake(&format!("surface = '{surface}'\nroad = [{half}, {half}]"));
        // The expert drifts everywhere in this mode, unless the car can't.
        let lap = |can_drift: bool| {
            let options = Options::mode("drift").with_extra("class", class.name());
            let mut setup = Setup::<Race>::on_level(options, circuit.clone()).unwrap();
            setup.tuning.handling.drift.take_if(|_| !can_drift);
            let stats = Run::with_bots(setup, Skill::Expert).play_out(seconds(200.0)).stats;
            assert_eq!(stats.get("drift_ms") > Some(20_000), can_drift);
            stats.get("best_lap_ms").unwrap() as f32
        };
        let ratio = lap(true) / lap(false);
        println!("{class:?} on {surface}: {ratio}");
        assert!(
            if surface == "gravel" { ratio < 0.98 } else { ratio > 1.02 },
            "{class:?} on {surface}: {ratio}"
        );
    }
}

/// A scored run on a long straight, in which the test holds the car at an angle and a speed.
struct Scored(Scene);

impl Scored {
    fn new() -> Self {
        let mut scene = Scene::of(Setup::on_level(Options::mode("drift"), oval(30)).unwrap());
        scene.race.tuning.handling.drift = None;
        Self(scene)
    }

    fn slide(&mut self, metres: f32, speed: f32, degrees: f32) -> &mut Self {
        for _ in 0..seconds((metres / speed).abs()) {
            let car = &mut self.0.race.cars[0];
            let way = car.location.frame.direction * speed;
            car.face(way.to_angle() + degrees.to_radians());
            (car.body.velocity, car.yaw_rate) = (way, 0.0);
            self.0.hold(1, Controls::NONE);
        }
        self
    }

    /// Drives straight until any chain is banked, and gives the score.
    fn banked(&mut self) -> f32 {
        self.slide(60.0, 20.0, 0.0).0.race.score() as f32
    }
}

#[test]
fn a_drift_scores_for_angle_and_for_speed_but_only_once_it_is_banked() {
    assert_eq!(Scored::new().slide(40.0, 20.0, 20.0).0.race.score(), 0);
    let score = |speed, degrees| Scored::new().slide(40.0, speed, degrees).banked();
    assert_near(score(20.0, 20.0), 0.5 * 40.0 * 20.0 * 20.0_f32.to_radians(), 8.0);
    assert_near(score(20.0, 40.0) / score(20.0, 20.0), 2.0, 0.1);
    assert_near(score(30.0, 20.0) / score(20.0, 20.0), 1.5, 0.1);
    assert_eq!(score(20.0, 10.0), 0.0);
}

#[test]
fn linking_raises_the_multiplier_up_to_five_and_a_pause_banks_the_chain() {
    let mut run = Scored::new();
    let multipliers = [30.0, -30.0, 30.0, -30.0, 30.0, -30.0].map(|degrees| {
        run.slide(25.0, 20.0, degrees).slide(10.0, 20.0, 0.0).0.car(0).chain.multiplier
    });
    assert_eq!(multipliers, [1, 2, 3, 4, 5, 5]);
    let at_risk = run.0.car(0).chain.at_risk();
    assert_eq!((run.banked() as u32, run.0.car(0).chain.multiplier), (at_risk, 0));
    assert!(run.0.events.contains(&Event::ChainBanked { seat: 0, points: at_risk }));
}

#[test]
fn a_touch_loses_the_chain_but_not_what_was_banked() {
    let mut run = Scored::new();
    let banked = run.slide(40.0, 20.0, 30.0).banked();
    let points = run.slide(40.0, 20.0, 30.0).0.car(0).chain.at_risk();
    let car = &mut run.0.race.cars[0];
    car.body.position = car.location.frame.point(car.location.frame.edges[1].barrier);
    run.slide(1.0, 20.0, 0.0);
    assert!(run.0.events.contains(&Event::ChainLost { seat: 0, points }));
    assert_eq!(run.banked(), banked);
}

#[test]
fn road_that_has_been_covered_before_scores_nothing() {
    let mut run = Scored::new();
    run.slide(100.0, 20.0, 0.0).slide(80.0, -20.0, 30.0).slide(70.0, 20.0, 30.0);
    assert_eq!(run.banked(), 0.0);
}

#[test]
fn the_finish_banks_the_last_chain_and_the_higher_score_wins_however_late() {
    let options = Options::mode("drift").with_level("lake").with_players(2).with_extra("laps", 1);
    let mut scene = Scene::new(options);
    assert!(matches!(scene.race.tuning.goal, Goal::Drift { laps: 1, .. }));
    scene.race.cars[1].chain.banked = 1_000_000;
    scene.drive_until(&[Some(Skill::Expert), Some(Skill::Easy)], |scene| {
        scene.race.outcome().is_some()
    });
    assert_eq!(scene.race.outcome(), Some(norimono_sim::Outcome::WonBy(1)));
    assert!(
        scene
            .race
            .cars
            .iter()
            .all(|car| car.chain.at_risk() == 0 && car.timing.finish_ms.is_some())
    );
    assert!(scene.car(0).chain.banked > 10_000 && scene.race.score() > 1_000_000);
}
