//! Tests of the rules and the drivers, and the scenes that they set up.

mod air;
mod classic;
mod contact;
mod drift;
mod drivers;
mod handling;
mod keyboard;
mod laps;
mod levels;
mod modes;
mod newcomer;
mod properties;
mod seats;
mod stages;
mod surfaces;
mod work;

use std::sync::Arc;

use norimono_sim::{Bot, Controls, Game, Options, Run, Setup, Skill, Ticks, seconds};

use crate::circuit::{BUILT_IN, Circuit, FOUNDING, Plan, built_in};
use crate::{Car, Class, Driver, Event, Race, Timing};

fn stick(x: f32, y: f32) -> Controls {
    Controls::NONE.with_movement(x, y)
}

fn setup(options: Options) -> Setup<Race> {
    Setup::new(options).unwrap()
}

fn duel() -> Options {
    Options::mode("race").with_extra("cars", 2)
}

fn time_trial(level: &str, class: Class) -> Options {
    Options::mode("time-trial").with_level(level).with_extra("class", class.name())
}

/// The classes that grip, and have no drift to hold.
const GRIPPING: [Class; 2] = [Class::Touring, Class::Formula];

fn founding_levels_and_classes() -> impl Iterator<Item = (&'static str, Class)> {
    FOUNDING.iter().flat_map(|&level| GRIPPING.map(|class| (level, class)))
}

/// Those, and every other level in the class that it is meant for.
fn every_level_and_class() -> impl Iterator<Item = (&'static str, Class)> {
    let own = |&level| Some((level, built_in(level)?.setting().class?));
    founding_levels_and_classes().chain(BUILT_IN.iter().filter_map(own))
}

/// A stage of these parts, 30 m wide, after some lines of settings.
fn wide_stage(settings: &str, parts: &str) -> Arc<Circuit> {
    bake(&format!("kind = 'stage'\nwidth = 30\n{settings}\nroad = [{parts}]"))
}

fn bake(plan: &str) -> Arc<Circuit> {
    Arc::new(Plan::parse(plan).unwrap().bake().unwrap())
}

/// The better of a bot's two flying laps.
fn lap_ms(level: &str, class: Class, skill: Skill) -> u32 {
    let mut run = Run::with_bots(setup(time_trial(level, class).with_extra("laps", 2)), skill);
    run.play_out(seconds(300.0)).result.expect("a clean lap") as u32
}

/// A flat oval whose first straight runs on for 1,500 m from the line.
fn oval(width: u32) -> Arc<Circuit> {
    let bend = "{ right = 180, radius = 200 }";
    let road = format!("{{ straight = 1500 }}, {bend}, {{ straight = 1700 }}, {bend}");
    bake(&format!("width = {width}\nroad = [{road}, {{ straight = 200 }}]"))
}

/// A race that is under way, whose cars a test puts where it wants them.
#[derive(Clone)]
struct Scene {
    race: Race,
    events: Vec<Event>,
}

impl Scene {
    fn new(options: Options) -> Self {
        Self::of(setup(options))
    }

    fn on_oval(options: Options) -> Self {
        Self::of(Setup::on_level(options, oval(14)).unwrap())
    }

    fn alone(class: Class, circuit: Arc<Circuit>) -> Self {
        Self::of(Setup::on_level(time_trial("", class), circuit).unwrap())
    }

    fn of(mut setup: Setup<Race>) -> Self {
        setup.tuning.lights = 0;
        Self { race: Race::new(&setup), events: Vec::new() }
    }

    /// Sets a car rolling along the road in the right gear, on a lap that is being timed.
    fn place(&mut self, seat: usize, distance: f32, lateral: f32, speed: f32) -> &mut Car {
        let Race { cars, circuit, tuning, .. } = &mut self.race;
        let car = &mut cars[seat];
        *car = Car::new(car.seat, car.persona, circuit, distance.into(), lateral);
        car.set_rolling(speed, &tuning.handling);
        car.feel_surfaces(&tuning.handling, circuit);
        car.timing = Timing { lap_started_ms: Some(0), ..car.timing.clone() };
        car
    }

    /// The same, but heading `angle` to the right of the road.
    fn aim(&mut self, seat: usize, distance: f32, lateral: f32, speed: f32, angle: f32) {
        let car = self.place(seat, distance, lateral, speed);
        car.face(car.heading + angle);
        car.body.velocity = car.forward * speed;
    }

    fn car(&self, seat: usize) -> &Car {
        &self.race.cars[seat]
    }

    /// Plays some ticks, in which the player holds `controls` and no one else presses anything.
    fn hold(&mut self, ticks: Ticks, controls: Controls) {
        let mut seats = vec![Controls::NONE; self.race.seats()];
        seats[0] = controls;
        for _ in 0..ticks {
            self.race.step(&seats, &mut self.events);
        }
    }

    /// Holds `controls` until something is so, and counts the ticks.
    #[track_caller]
    fn hold_until(&mut self, controls: Controls, is_so: impl Fn(&Self) -> bool) -> Ticks {
        let ticks = (1..seconds(120.0)).find(|_| {
            self.hold(1, controls);
            is_so(self)
        });
        ticks.expect("it never came about")
    }

    /// Has bots of these skills drive the seats until something is so, and counts the ticks.
    #[track_caller]
    fn drive_until(&mut self, skills: &[Option<Skill>], is_so: impl Fn(&Self) -> bool) -> Ticks {
        let bot = |(seat, skill): (usize, &Option<Skill>)| {
            skill.map(|skill| Driver::new(&self.race, seat, skill, 1))
        };
        let mut bots = Vec::from_iter(skills.iter().enumerate().map(bot));
        let ticks = (1..seconds(600.0)).find(|_| {
            let press = |bot: &mut Option<Driver>| {
                bot.as_mut().map_or(Controls::NONE, |bot| bot.controls(&self.race))
            };
            let seats = Vec::from_iter(bots.iter_mut().map(press));
            self.race.step(&seats, &mut self.events);
            is_so(self)
        });
        ticks.expect("it never came about")
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}
