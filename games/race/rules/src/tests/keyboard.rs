//! A model of a person at a keyboard, and what it can do.

use std::collections::VecDeque;

use glam::{Vec2, Vec3Swizzles};
use norimono_sim::math::{approach, lerp, max};
use norimono_sim::{Button, DT, Outcome};

use super::*;
use crate::Guide;

/// From seeing something to the key going down: 200 ms.
const REACTION: usize = 12;
/// Fingers are slow: no key is down or up for less than this.
const SHORTEST_PRESS: Ticks = 5;

/// Presses keys fully or not at all, and late. Like a person, it allows for the keys that it has
/// already decided on, by a rough idea of the car and not by running the rules.
struct KeyboardDriver {
    guide: Guide,
    /// The share of the advised speed that it dares.
    nerve: f32,
    /// Whether it pulls the handbrake as it turns in, and then keeps the throttle down.
    drifts: bool,
    on_the_way: VecDeque<Controls>,
}

impl KeyboardDriver {
    fn new(race: &Race, nerve: f32) -> Self {
        Self {
            guide: Guide::new(race),
            nerve,
            drifts: false,
            on_the_way: [Controls::NONE; REACTION].into(),
        }
    }

    fn controls(&mut self, race: &Race) -> Controls {
        let held = self.on_the_way[REACTION - 1];
        let keys = if race.tick.is_multiple_of(SHORTEST_PRESS) { self.decide(race) } else { held };
        self.on_the_way.push_back(keys);
        self.on_the_way.pop_front().unwrap()
    }

    fn decide(&self, race: &Race) -> Controls {
        let (car, handling) = (&race.cars[0], &race.tuning.handling);
        let (mut position, mut speed, mut steering) =
            (car.body.position, car.speed(), car.steering);
        let (mut swing, tightest) = (car.swing.unwrap_or(0.0), |speed| {
            handling.tightest_turn_with(car.footing.grip(handling, speed), speed)
        });
        let self_steering = car.swing.and(handling.drift).map_or(0.0, |drift| drift.self_steering);
        let mut course = car.body.velocity.normalize_or(car.forward);
        for keys in self.on_the_way.iter().map(|keys| keys.movement()) {
            steering = approach(steering, keys.x, DT / if keys.x == 0.0 { 0.1 } else { 0.25 });
            speed += keys.y
                * DT
                * car.footing.ground.grip
                * (1.0 - 1.6 * self_steering)
                * if keys.y < 0.0 { 11.0 } else { 5.0 };
            swing = (swing + 2.0 * keys.x * DT).clamp(-1.0, 1.0);
            course = Vec2::from_angle(
                lerp(steering, swing, self_steering) * tightest(speed) * speed * DT,
            )
            .rotate(course);
            position += course * speed * DT;
        }
        let there = race.circuit.locate(position, car.location.station).distance;
        // It leaves a margin by aiming a little inside the racing line's swing.
        let ahead = there + 6.0 + 0.45 * speed;
        let target = self.guide.at(ahead).position.xz().lerp(race.circuit.frame(ahead).centre, 0.2);
        let curvature =
            2.0 * course.perp_dot(target - position) / target.distance_squared(position);
        let turn = ((curvature - car.carry()) / tightest(speed) - self_steering * swing)
            / (1.0 - self_steering);
        let spare = self.guide.at(there + 0.15 * speed).speed * self.nerve - speed;
        let key = |value: f32, dead: f32| if value.abs() > dead { value.signum() } else { 0.0 };
        let is_turning_enough = steering * turn.signum() > turn.abs() + 0.2;
        let pedal =
            if turn.abs() > 1.1 && spare > 0.0 && speed > 10.0 { 0.0 } else { key(spare, 0.4) };
        if car.swing.is_some() && self.drifts {
            // One pedal or the other stays down, and the road's width takes small errors.
            let inward = turn * swing.signum();
            let steer = if inward < -0.9 { -1.0 } else { max(key(inward, 0.1), 0.0) };
            return stick(
                steer * swing.signum(),
                if inward > 1.3 && spare < 0.0 { -1.0 } else { 1.0 },
            );
        }
        let keys = stick(if is_turning_enough { 0.0 } else { key(turn, 0.12) }, pedal);
        keys.with(Button::Fire, self.drifts && turn.abs() > 0.6)
    }
}

fn play(options: Options, nerve: f32) -> Run<Race> {
    let mut run = Run::new(setup(options));
    let mut driver = KeyboardDriver::new(run.game(), nerve);
    while run.game().outcome().is_none() && run.tick() < seconds(400.0) {
        let keys = driver.controls(run.game());
        run.step(&[keys]);
    }
    run
}

#[test]
fn on_off_keys_200_ms_late_lap_tsukuba_on_the_road_within_15_per_cent_of_the_expert() {
    // In this mode, leaving the road is a crash.
    let run = play(Options::mode("classic").with_extra("cars", 1).with_extra("laps", 4), 1.0);
    let car = &run.game().cars()[0];
    assert_eq!((car.timing.laps, car.crashes), (4, 0));
    let (lap, expert) =
        (car.timing.last_lap.unwrap().time_ms, lap_ms("tsukuba", Class::Touring, Skill::Expert));
    println!("keys: {lap} ms; expert: {expert} ms");
    assert!(lap * 100 <= expert * 115);
}

#[test]
fn the_same_keys_lap_every_level_within_20_per_cent_of_an_expert_who_grips_too() {
    for (level, class) in every_level_and_class() {
        let run = play(time_trial(level, class).with_extra("laps", 3), 1.0);
        let mut gripping = run.setup().clone();
        gripping.tuning.handling.drift = None;
        let (car, expert) = (
            &run.game().cars()[0],
            Run::with_bots(gripping, Skill::Expert).play_out(seconds(400.0)).score as u32,
        );
        let lap = car.timing.best_lap.expect("a lap on the course").time_ms;
        assert!(car.crashes == 0 && lap * 100 <= expert * 120, "{level} {class:?}: {lap}");
    }
}

/// The newcomer keeps 10% under the advised speeds, and doesn't even steer round other cars.
#[test]
fn a_newcomer_can_win_on_easy() {
    let is_won = |&seed: &u64| {
        let run = play(Options::default().with_difficulty(Skill::Easy).with_seed(seed), 0.9);
        run.game().outcome() == Some(Outcome::Won)
    };
    assert!((1..=5).filter(is_won).count() >= 3);
}

#[test]
fn the_same_keys_hold_the_coupe_at_25_degrees_for_three_seconds_round_a_hairpin() {
    for radius in [17, 22, 30] {
        let parts = format!(
            "{{ straight = 150 }}, {{ left = 180, radius = {radius} }}, {{ straight = 150 }}"
        );
        let hairpin = bake(&format!("kind = 'stage'\nwidth = 14\nroad = [{parts}]"));
        let mut run = Run::new(Setup::on_level(time_trial("", Class::Coupe), hairpin).unwrap());
        let mut driver = KeyboardDriver { drifts: true, ..KeyboardDriver::new(run.game(), 1.0) };
        let (mut held, mut longest) = (0, 0);
        while run.game().outcome().is_none() && run.tick() < seconds(40.0) {
            let keys = driver.controls(run.game());
            run.step(&[keys]);
            held = if run.game().cars[0].slip_angle().to_degrees() <= -25.0 { held + 1 } else { 0 };
            longest = longest.max(held);
        }
        println!("radius {radius}: {longest} ticks");
        assert!(
            longest >= seconds(3.0) && run.game().result().is_some(),
            "radius {radius}: {longest} ticks"
        );
    }
}
