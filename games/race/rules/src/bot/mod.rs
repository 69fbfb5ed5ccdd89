//! The computer driver. It picks a lane, picks a speed, and works the controls.

mod hands;
mod mood;
mod pushing;
mod racecraft;
mod recovery;
mod style;
mod view;

use norimono_sim::math::{approach, lerp, max, min, ramp};
use norimono_sim::{Bot, Controls, Rng, Skill};

use mood::Mood;
use recovery::Recovery;
use style::Style;
use view::{DriverView, REFLEX_TICKS, REFLEX_TIME};

use crate::Race;
use crate::circuit::Feature;
use crate::line::Speeds;

/// Ticks between choices of lane. Drivers take turns, which evens out the work.
const DECISION_TICKS: u32 = 9;
/// How quickly a driver moves across the road to another lane, in m/s.
const LANE_CHANGE_SPEED: f32 = 3.0;
/// The most that its lane changes in a second, where the lanes lie close together.
const LANE_CHANGE_RATE: f32 = 1.5;
/// The ticks in which a driver calms down after the start.
const CALMING_TICKS: f32 = 180.0;
/// Traffic changes lane about this often, in seconds.
const TRAFFIC_WANDER: f32 = 14.0;

/// A bot for any seat: a rival who races, traffic that keeps to a lane, or a player's stand-in.
#[derive(Clone)]
pub struct Driver {
    seat: usize,
    style: Style,
    speeds: Speeds,
    has_gaps: bool,
    rng: Rng,
    /// The lane that it is following, and the one that it is moving to.
    lane: f32,
    wanted_lane: f32,
    /// Its car's progress at the last reflex, to notice when the car is moved.
    progress: Option<f64>,
    mood: Mood,
    recovery: Recovery,
    held: Controls,
}

impl Bot<Race> for Driver {
    fn new(race: &Race, seat: usize, skill: Skill, seed: u64) -> Self {
        let style = Style::new(race, seat, skill);
        let lanes = style.lanes(&race.circuit);
        Self {
            seat,
            style,
            speeds: Speeds::plan(
                &race.circuit,
                lanes,
                &race.tuning.handling,
                style.daring,
                style.sliding,
            ),
            has_gaps: race.circuit.has(Feature::Gap),
            rng: Rng::new(seed, 1 + seat as u64),
            lane: 0.0,
            wanted_lane: 0.0,
            progress: None,
            mood: Mood::Calm,
            recovery: Recovery::default(),
            held: Controls::NONE,
        }
    }

    fn controls(&mut self, race: &Race) -> Controls {
        let turn = race.tick + self.seat as u32;
        if race.lights().is_some() {
            self.held = Controls::NONE.with_movement(0.0, 1.0);
        } else if !race.cars[self.seat].is_driving() {
            (self.progress, self.held) = (None, Controls::NONE);
        } else if turn.is_multiple_of(REFLEX_TICKS) {
            self.held = self.react(race, turn.is_multiple_of(DECISION_TICKS));
        }
        self.held
    }
}

impl Driver {
    /// One reflex: looks at the race, and moves the controls.
    fn react(&mut self, race: &Race, is_deciding: bool) -> Controls {
        let car = &race.cars[self.seat];
        let lanes = self.style.lanes(&race.circuit);
        let view = DriverView {
            race,
            car,
            handling: &race.tuning.handling,
            lanes,
            speed: car.speed(),
            here: lanes.spot(car.location.distance),
            has_gaps: self.has_gaps,
            first_seat_seen: if self.style.is_traffic || race.tuning.session.is_some() {
                race.players()
            } else {
                0
            },
        };
        self.get_bearings(&view);
        let parking = view.parking_speed();
        if parking.is_none()
            && let Some(controls) = self.recovery.controls(&view)
        {
            return controls;
        }
        if self.style.is_traffic {
            self.wander(&view);
        } else {
            if is_deciding {
                self.wanted_lane = self.choose_lane(&view);
            }
            self.change_lane(&view, LANE_CHANGE_SPEED);
        }
        let mood =
            self.mood.misjudgement(&self.style, &mut self.rng, || view.has_a_chance_to_pass());
        let keenness =
            lerp(1.0, self.style.getaway_daring / self.style.daring, self.getaway(race)).sqrt();
        let misjudgement = if mood < 1.0 { mood } else { max(mood, keenness) };
        let mut speed_cap = parking.unwrap_or(self.style.top_speed);
        if self.style.is_watchful {
            speed_cap = min(speed_cap, self.mind_neighbours(&view));
        }
        self.work_controls(&view, speed_cap, misjudgement)
    }

    /// How much of the start's urgency is left, from 1 down to 0.
    fn getaway(&self, race: &Race) -> f32 {
        ramp(0.0, CALMING_TICKS, self.style.getaway.saturating_sub(race.clock()) as f32)
    }

    /// Starts afresh from wherever the car is, at first and whenever it has been moved.
    fn get_bearings(&mut self, view: &DriverView) {
        const FURTHEST_DRIVEN: f64 = 7.0;
        let now = view.car.timing.progress;
        if self.progress.replace(now).is_none_or(|last| (now - last).abs() > FURTHEST_DRIVEN) {
            self.lane = view.lanes.span(view.here).lane_at(view.car.location.lateral);
            self.wanted_lane =
                if self.style.is_traffic { (self.lane * 1.5).trunc() } else { self.lane };
            self.recovery = Recovery::default();
        }
    }

    /// Now and then traffic drifts into the next lane, but never across a car that is close.
    fn wander(&mut self, view: &DriverView) {
        if self.rng.chance(REFLEX_TIME / TRAFFIC_WANDER) && !view.is_hemmed_in() {
            let side = if self.rng.chance(0.5) { -1.0 } else { 1.0 };
            self.wanted_lane = if self.wanted_lane == 0.0 { side } else { 0.0 };
        }
        self.change_lane(view, LANE_CHANGE_SPEED / 3.0);
    }

    fn change_lane(&mut self, view: &DriverView, sideways_speed: f32) {
        let span = view.lanes.span(view.here);
        let side = if self.lane == 0.0 { self.wanted_lane } else { self.lane }.signum();
        let width = (span.lateral_of(side) - span.lateral_of(0.0)).abs();
        let rate = min(sideways_speed / max(width, 0.1), LANE_CHANGE_RATE);
        self.lane = approach(self.lane, self.wanted_lane, rate * REFLEX_TIME);
    }
}
