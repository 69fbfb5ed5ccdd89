//! The first minute: a model of someone who has never played, and what the game does for them.

use std::collections::VecDeque;

use super::*;
use crate::{Cause, Guide};

/// Holds Up, never brakes, and steers by what it saw 400 ms ago: at the middle of the road ahead.
struct Newcomer(VecDeque<f32>);

impl Newcomer {
    fn new() -> Self {
        Self([0.0; seconds(0.4) as usize].into())
    }

    fn controls(&mut self, race: &Race) -> Controls {
        let car = &race.cars[0];
        let ahead = race.circuit.frame(car.location.distance + 10.0 + car.speed()).centre;
        let bearing = car.forward.angle_to(ahead - car.body.position);
        self.0.push_back(if bearing.abs() > 0.12 { bearing.signum() } else { 0.0 });
        stick(self.0.pop_front().unwrap(), 1.0)
    }
}

fn place(level: &str, seed: u64, has_aids: bool) -> u8 {
    let mut run = Run::new(setup(
        Options::default().with_level(level).with_difficulty(Skill::Easy).with_seed(seed),
    ));
    let (guide, mut newcomer) = (Guide::new(run.game()), Newcomer::new());
    while run.game().outcome().is_none() && run.tick() < seconds(400.0) {
        let (car, keys) = (&run.game().cars[0], newcomer.controls(run.game()));
        run.step(&[if has_aids { guide.brake_for(car, guide.steer_for(car, keys)) } else { keys }]);
    }
    run.game().cars[0].position
}

#[test]
fn with_the_aids_a_newcomer_reaches_the_podium_on_easy_on_the_five_simplest_circuits() {
    for level in ["meadow", "speedbowl", "humpback", "docks", "dunes", "tsukuba"] {
        let places = [true, false]
            .map(|has_aids| Vec::from_iter((1..=5).map(|seed| place(level, seed, has_aids))));
        println!("{level}: {places:?}");
        assert!(places[0].iter().all(|&place| place <= 3), "{level}: {places:?}");
    }
}

#[test]
fn the_steering_aid_leaves_the_middle_of_the_road_alone_and_turns_away_from_its_edge() {
    let mut scene = Scene::alone(Class::Touring, oval(14));
    let guide = Guide::new(&scene.race);
    for keys in [stick(0.0, 1.0), stick(0.1, 1.0)] {
        assert_eq!(guide.steer_for(scene.place(0, 100.0, 0.0, 30.0), keys), keys);
    }
    scene.aim(0, 100.0, 4.5, 30.0, 0.1);
    assert!(guide.steer_for(scene.car(0), stick(1.0, 1.0)).movement().x < -0.2);
}

/// The most places that holding Up has gained on the way to Tsukuba's first corner, and whether it
/// was thrown over a rival.
fn holding_up(difficulty: Skill, seed: u64) -> (u8, bool) {
    let mut run = Run::new(setup(Options::default().with_difficulty(difficulty).with_seed(seed)));
    let mut best = 12;
    while run.game().cars[0].timing.progress < 205.0 {
        let is_thrown =
            |event: &Event| matches!(event, Event::Crash { seat: 0, cause: Cause::Car(_), .. });
        if run.step(&[stick(0.0, 1.0)]).iter().any(is_thrown) {
            return (12 - best, true);
        }
        best = best.min(run.game().cars[0].position);
    }
    (12 - best, false)
}

#[test]
fn holding_up_is_never_thrown_over_a_rival_on_easy_and_gains_few_places_on_normal() {
    assert!((1..=20).all(|seed| !holding_up(Skill::Easy, seed).1));
    let gains = Vec::from_iter((1..=20).map(|seed| holding_up(Skill::Normal, seed).0));
    println!("{gains:?}");
    assert!(gains.iter().all(|&gain| gain <= 5), "{gains:?}");
}

#[test]
fn a_time_trial_rolls_to_the_line_whatever_is_pressed_and_no_faster_than_a_flying_lap() {
    for (level, class) in every_level_and_class() {
        let at_line = |run: &mut Run<Race>, laps| {
            while run.game().cars[0].timing.laps < laps || run.game().is_rolling_up(0) {
                let is_trouble =
                    |event: &Event| matches!(event, Event::Scrape { .. } | Event::Crash { .. });
                assert!(!run.step(&[stick(-1.0, 1.0)]).iter().any(is_trouble), "{level}");
            }
            run.game().cars[0].speed()
        };
        let mut run = Run::new(setup(time_trial(level, class)));
        let rolling = at_line(&mut run, 0);
        assert!(
            run.tick() < seconds(7.0) && !run.game().cars[0].is_off_course(),
            "{level}: {}",
            run.tick()
        );
        assert!(!run.marks().bot && run.replay().verify().is_ok());
        let flying =
            at_line(&mut Run::with_bots(setup(time_trial(level, class)), Skill::Expert), 1);
        assert!(rolling < 1.01 * flying, "{level}: {rolling} against {flying}");
    }
}

#[test]
fn after_the_flag_the_car_drives_a_lap_of_honour() {
    let mut run = Run::new(setup(Options::default().with_level("meadow").with_extra("laps", 1)));
    let mut hands = Driver::new(run.game(), 0, Skill::Hard, 1);
    while run.game().outcome().is_none() {
        let controls = hands.controls(run.game());
        run.step(&[controls]);
    }
    let (score, at_flag) = (run.game().score(), run.game().cars[0].timing.progress);
    for _ in 0..seconds(40.0) {
        run.step(&[stick(0.0, 1.0)]);
        assert!(!run.game().cars[0].is_off_course());
    }
    assert!(run.game().cars[0].timing.progress > at_flag + 900.0 && run.game().score() == score);
}
