//! Follows each car's progress through the gates, and times its sectors and laps.

use crate::circuit::{Feature, Surface};
use crate::timing::{GATES, within_tick};
use crate::{Car, Event, Lap, Race, SECTORS};

const GATES_IN_SECTOR: u32 = GATES / SECTORS as u32;
/// How long a finished lap's time stays up.
const LAP_SHOWN_MS: u32 = 3000;

impl Race {
    /// The laps after which a car has finished, if there is such a number. A stage is one lap.
    pub fn laps(&self) -> Option<u32> {
        if self.circuit.stage().is_some() { Some(1) } else { self.tuning.goal.laps() }
    }

    /// The time of the lap that a seat is on: zero before it begins, and after the finish.
    pub fn lap_time_ms(&self, seat: usize) -> u32 {
        let timing = &self.cars[seat].timing;
        let started = timing.lap_started_ms.filter(|_| timing.finish_ms.is_none());
        started.map_or(0, |started| self.clock_ms().saturating_sub(started))
    }

    /// A seat's total time, which stops at its finish.
    pub fn total_time_ms(&self, seat: usize) -> u32 {
        self.cars[seat].timing.finish_ms.unwrap_or_else(|| self.clock_ms())
    }

    /// The lap that a seat has just finished, for the three seconds that its time stays up.
    pub fn lap_on_show(&self, seat: usize) -> Option<Lap> {
        self.cars[seat].timing.last_lap.filter(|lap| self.clock_ms() < lap.ended_ms + LAP_SHOWN_MS)
    }

    pub(crate) fn time_laps(&mut self, events: &mut Vec<Event>) {
        let (clock, length) = (self.clock(), f64::from(self.circuit.length()));
        let (course, goal_laps) = (f64::from(self.circuit.course_length()), self.laps());
        let is_time_up = self.session_left_ms() == Some(0);
        for car in self.cars.iter_mut().filter(|car| car.is_driving()) {
            let (timing, distance) = (&mut car.timing, car.location.distance);
            let before = timing.progress;
            // Whole laps plus the distance from the line: summing each tick's step would drift.
            let rough = before + f64::from(self.circuit.gap(timing.distance, distance));
            let laps = ((rough - f64::from(distance)) / length + 0.5).floor();
            let now = laps * length + f64::from(distance);
            (timing.progress, timing.distance) = (now, distance);
            if now - timing.start > timing.covered && self.verdict.is_none() {
                timing.covered = now - timing.start;
            }

            if car.location.surface == Surface::Road
                && !car.is_airborne()
                && self.circuit.roadway(car.location.station).feature != Feature::Ramp
            {
                car.safe_place = (now, car.location.lateral);
            }
            while car.timing.finish_ms.is_none() {
                let gate = f64::from(car.timing.gates_passed) / f64::from(GATES) * course;
                if now <= gate {
                    break;
                }
                let share = if before < gate { (gate - before) / (now - before) } else { 0.0 };
                let laps_before = car.timing.laps;
                let last_lap = if is_time_up { Some(laps_before + 1) } else { goal_laps };
                car.pass_gate(within_tick(clock, share), last_lap, events);
                if car.timing.laps > laps_before && car.seat < self.players {
                    car.timing.remember_last_lap();
                }
            }
        }
    }
}

impl Car {
    fn pass_gate(&mut self, time_ms: u32, last_lap: Option<u32>, events: &mut Vec<Event>) {
        let (seat, timing) = (self.seat, &mut self.timing);
        let gate = timing.gates_passed;
        timing.gates_passed += 1;
        timing.gate_ms[(gate % GATES) as usize] = time_ms;
        let split_ms = time_ms - *timing.lap_started_ms.get_or_insert(time_ms);
        if gate == 0 || !gate.is_multiple_of(GATES_IN_SECTOR) {
            return;
        }
        let sector = ((gate - 1) % GATES / GATES_IN_SECTOR) as usize;
        timing.splits_ms[sector] = Some(split_ms);
        let behind_best_ms =
            timing.best_lap.map(|best| split_ms as i32 - best.splits_ms[sector] as i32);
        events.push(Event::SectorDone { seat, sector: sector as u8, split_ms, behind_best_ms });
        if sector + 1 < SECTORS {
            return;
        }

        timing.laps += 1;
        let lap = Lap {
            number: timing.laps,
            time_ms: split_ms,
            splits_ms: std::mem::take(&mut timing.splits_ms).map(Option::unwrap_or_default),
            void: timing.void.take(),
            ended_ms: time_ms,
        };
        let best = lap.void.is_none() && behind_best_ms.is_none_or(|behind| behind < 0);
        if best {
            timing.best_lap = Some(lap);
        }
        (timing.last_lap, timing.lap_started_ms) = (Some(lap), Some(time_ms));
        timing.finish_ms = (last_lap == Some(timing.laps)).then_some(time_ms);
        events.push(Event::LapDone { seat, lap, best });
    }
}
