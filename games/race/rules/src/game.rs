//! The rule book: how a race is set up, the order of its rules, and what it reports.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Mode, Options, Outcome, Placement, Rng, SeatResult, Setup,
    SetupError, Skill, Stats, Suggestion, Work,
};

use crate::circuit::{self, BUILT_IN, Circuit, Feature};
use crate::modes::{self, PRESETS};
use crate::road_order::RoadOrder;
use crate::timing::milliseconds;
use crate::{Car, Driver, Event, Goal, Race, Tuning};

impl Game for Race {
    const NAME: &'static str = "race";
    const MODES: &'static [Mode] = &PRESETS.modes;
    const LONGEST_GLIDE: f32 = 12.0;

    type Level = Circuit;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Driver;

    fn level(options: &Options) -> Result<Arc<Circuit>, SetupError> {
        let unknown = || SetupError::unknown("level", &options.level, BUILT_IN.iter().copied());
        circuit::built_in(&options.level).ok_or_else(unknown)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.tuning.check(setup.options.players)?;
        setup.level.check()?;
        let (tuning, level) = (&setup.tuning, &setup.level);
        if level.stage().is_some()
            && (tuning.has_traffic()
                || matches!(tuning.goal, Goal::Distance { .. } | Goal::Survive { .. }))
        {
            return Err(SetupError::new("traffic needs a circuit, and this is a stage"));
        }
        if tuning.handling.springs.is_none() && level.has(Feature::Gap) {
            return Err(SetupError::new("classic cars can't jump, and this road has a gap"));
        }
        Ok(())
    }

    fn suggestions(level: &Circuit) -> Vec<Suggestion> {
        modes::suggestions(level)
    }

    fn is_preset(setup: &Setup<Self>) -> bool {
        modes::is_preset(&setup.options, &setup.tuning, &setup.level)
    }

    fn can_import(_: &Circuit) -> bool {
        true
    }

    fn new(setup: &Setup<Self>) -> Self {
        let mut race = Self {
            circuit: Arc::clone(&setup.level),
            tuning: setup.tuning,
            players: setup.options.players,
            rng: Rng::new(setup.options.seed, 0),
            tick: 0,
            cars: Vec::new(),
            order: (0..setup.tuning.cars).collect(),
            road_order: RoadOrder::new(setup.tuning.cars, setup.level.length()),
            verdict: None,
            work: 0,
        };
        race.line_up();
        race.road_order.sort(&race.cars);
        race.rank();
        race
    }

    fn seats(&self) -> usize {
        self.cars.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.tick = self.tick.saturating_add(1);
        if self.hold_for_lights(seats, events) {
            return;
        }
        let first_event = events.len();
        self.play_out_crashes(events);
        self.put_back_on_request(seats, events);
        self.thicken_traffic(events);
        self.drive(seats, events);
        self.meet_the_road(events);
        self.road_order.sort(&self.cars);
        self.find_slipstreams();
        self.resolve_contacts(events);
        self.keep_within_barriers(events);
        self.police_the_course(events);
        self.time_laps(events);
        self.score_drifts(events, first_event);
        self.clear_ghosts();
        self.rank();
        self.judge(events);
    }

    fn stand_in(&self, seat: usize) -> Option<Skill> {
        let car = &self.cars[seat];
        if self.is_rolling_up(seat) {
            Some(Skill::Expert)
        } else {
            // The lap of honour.
            (car.timing.finish_ms.is_some() || self.verdict.is_some()).then_some(Skill::Easy)
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.verdict.map(|(outcome, _)| outcome)
    }

    fn is_settled(&self) -> bool {
        let is_home = |car: &Car| car.timing.finish_ms.is_some();
        let has_field = matches!(self.tuning.goal, Goal::Race { .. });
        self.verdict.is_some() && (!has_field || self.cars.iter().all(is_home))
    }

    fn score(&self) -> i64 {
        self.verdict.map_or_else(|| self.score_so_far(), |(_, score)| score)
    }

    fn result(&self) -> Option<i64> {
        match self.tuning.goal {
            // A time trial may be left at any moment, and its best lap stands.
            Goal::BestLap { .. } => Some(self.score()).filter(|&lap_ms| lap_ms > 0),
            _ => self.verdict.map(|(_, score)| score),
        }
    }

    fn seat_result(&self, seat: usize) -> SeatResult {
        let car = &self.cars[seat];
        SeatResult::new(self.place(car), self.own_score(car))
            .with_best_lap(car.timing.best_lap.map(|lap| lap.time_ms))
    }

    fn opponent_name(&self, seat: usize) -> Option<&'static str> {
        self.cars.get(seat).filter(|_| seat >= self.players()).map(|car| car.persona.name)
    }

    fn stats(&self) -> Stats {
        // Stored replays state these figures, which are the first seat's.
        let car = &self.cars[0];
        let home = self.cars.iter().filter(|car| car.timing.finish_ms.is_some());
        Stats::default()
            .with("laps", car.timing.laps)
            .with_optional("best_lap_ms", car.timing.best_lap.map(|lap| lap.time_ms))
            .with("crashes", car.crashes)
            .with("air_ms", milliseconds(car.stunts.air))
            .with("drift_ms", milliseconds(car.stunts.drift))
            .with("distance_m", car.total_distance as i64)
            .with("position", car.position)
            .with("cars", self.tuning.cars)
            .with("cars_finished", home.count() as i64)
            .with("field_crashes", self.cars.iter().map(|car| i64::from(car.crashes)).sum::<i64>())
            .with_optional("places_changed", self.places_changed())
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for car in &self.cars {
            checksum.floats(&car.body.position.to_array());
        }
    }

    fn subject(event: &Event) -> u32 {
        event.subject()
    }

    fn is_decisive(event: &Event) -> bool {
        event.is_decisive()
    }

    fn withhold(&mut self, confirmed: &Self, _: &Self) {
        self.hide_news(confirmed);
    }

    fn placement(&self, seat: usize) -> Option<Placement> {
        self.cars[seat].placement()
    }

    fn displace(&mut self, seat: usize, by: Placement) {
        self.cars[seat].displace(by);
    }
}
