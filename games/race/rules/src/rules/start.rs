//! Lines the cars up, and holds them until the lights go out.

use norimono_sim::math::min;
use norimono_sim::{Controls, Ticks};

use crate::circuit::{Circuit, Side};
use crate::footing::Footing;
use crate::timing::milliseconds;
use crate::{Car, Event, Persona, Race, Start};

/// How many red lights come on, one by one, before they all go out.
pub const START_LIGHTS: u8 = 5;

/// From the line to the centre of the first car, and from each car to the next, in metres.
const POLE_SETBACK: f32 = 6.0;
pub(super) const GRID_STEP: f32 = 7.0;
/// How far a column of the grid is from the centre line: a share of the road's half, and at most
/// these metres.
const COLUMN_SHARE: f32 = 0.45;
const WIDEST_COLUMN: f32 = 3.0;
/// A stage is too short to pass a whole field in, so only this share of the usual rivals start ahead.
const STAGE_GRID_SHARE: f32 = 0.4;

/// A rolling start is planned on these shares of the grip, for corners and for changes of speed,
/// over this many metres each way. It is at most this share of the top speed.
const ROLLING_GRIP: [f32; 2] = [0.7, 0.25];
const ROLLING_REACH: i16 = 300;
const ROLLING_PACE: f32 = 0.5;

impl Race {
    /// Where a place on the grid is, from zero for pole: the distance of the car's centre from the
    /// line, which is negative, and its offset to the right.
    pub fn grid_slot(circuit: &Circuit, slot: usize) -> (f32, f32) {
        let distance = -POLE_SETBACK - GRID_STEP * slot as f32;
        let side = Side::BOTH[slot % 2];
        let road = circuit.frame(distance).edge(side).road;
        (distance, side.sign() * min(road * COLUMN_SHARE, WIDEST_COLUMN))
    }

    /// Whether a seat is still being driven to the line for a rolling start.
    pub fn is_rolling_up(&self, seat: usize) -> bool {
        matches!(self.tuning.start, Start::Rolling { .. })
            && self.cars[seat].timing.lap_started_ms.is_none()
    }

    /// How many start lights are on, or `None` once the race is under way.
    pub fn lights(&self) -> Option<u8> {
        (self.tick < self.tuning.lights).then(|| self.lit_at(self.tick))
    }

    /// How many lights are on at a tick before they go out.
    fn lit_at(&self, tick: Ticks) -> u8 {
        (tick * (Ticks::from(START_LIGHTS) + 1) / self.tuning.lights) as u8
    }

    /// The race clock, which starts as the lights go out.
    pub fn clock_ms(&self) -> u32 {
        milliseconds(self.clock())
    }

    /// The race clock at the end of any tick.
    pub fn clock_ms_at(&self, tick: Ticks) -> u32 {
        milliseconds(tick.saturating_sub(self.tuning.lights))
    }

    pub(crate) fn clock(&self) -> Ticks {
        self.tick.saturating_sub(self.tuning.lights)
    }

    pub(crate) fn line_up(&mut self) {
        let mut rivals = Vec::from_iter(Persona::rivals());
        self.rng.shuffle(&mut rivals);
        let rivals = self.tuning.line_up.map_or(rivals, |line_up| line_up.rivals().collect());
        let personas = Persona::players().take(self.players()).chain(rivals);
        for (seat, persona) in (0..self.tuning.cars).zip(personas) {
            let mut car = self.starting_car(seat, persona);
            car.ghost |= self.tuning.session.is_some();
            self.cars.push(car);
        }
        debug_assert_eq!(self.cars.len(), self.order.len(), "the roster fills every seat");
    }

    fn starting_car(&mut self, seat: u8, persona: Persona) -> Car {
        let (players, rivals) = (self.players, self.tuning.cars - self.players);
        let slot = match self.tuning.start {
            Start::Grid { rivals_ahead } => {
                let share = if self.circuit.stage().is_some() { STAGE_GRID_SHARE } else { 1.0 };
                let ahead = (f32::from(rivals) * rivals_ahead * share) as u8;
                let usual = match seat.checked_sub(players) {
                    None => ahead + seat,
                    Some(rival) if rival < ahead => rival,
                    Some(_) => seat,
                };
                self.tuning.line_up.and_then(|line_up| line_up.slot(seat)).unwrap_or(usual)
            }
            Start::Flying { run_up } => {
                let back = min(run_up, self.circuit.length() / 2.0) + GRID_STEP * f32::from(seat);
                return Car::new(seat, persona, &self.circuit, f64::from(-back), 0.0);
            }
            Start::Rolling { run_up } => return self.rolling_car(seat, persona, run_up),
            Start::InTraffic { spread } if seat >= players => {
                return self.starting_traffic(seat, persona, spread);
            }
            Start::InTraffic { .. } => seat,
        };
        let (distance, lateral) = Self::grid_slot(&self.circuit, usize::from(slot));
        let mut car = Car::new(seat, persona, &self.circuit, f64::from(distance), lateral);
        car.timing.lap_started_ms = Some(0);
        car
    }

    /// A car that is no faster than it could be on any lap, by the bends before and after it.
    fn rolling_car(&self, seat: u8, persona: Persona, run_up: f32) -> Car {
        let (circuit, handling) = (&self.circuit, &self.tuning.handling);
        if circuit.stage().is_some() {
            return Car::new(seat, persona, circuit, f64::from(-POLE_SETBACK), 0.0);
        }
        let back = min(run_up, circuit.length() / 2.0) + GRID_STEP * f32::from(seat);
        let mut car = Car::new(seat, persona, circuit, f64::from(-back), 0.0);
        let limit = |ahead: f32| {
            let (station, frame) = (circuit.station_at(ahead - back), circuit.frame(ahead - back));
            let footing = Footing::at(circuit, station, &frame, handling);
            let corner = footing.corner_speed(handling, frame.curvature, ROLLING_GRIP[0]);
            corner * corner + 2.0 * ROLLING_GRIP[1] * footing.grip(handling, 0.0) * ahead.abs()
        };
        let around = (-ROLLING_REACH..=ROLLING_REACH).step_by(2).map(f32::from);
        let speed =
            min(around.map(limit).fold(f32::MAX, min).sqrt(), ROLLING_PACE * handling.top_speed());
        car.set_rolling(speed, handling);
        car
    }

    /// True in the ticks in which the cars may only rev their engines.
    pub(crate) fn hold_for_lights(&mut self, seats: &[Controls], events: &mut Vec<Event>) -> bool {
        if self.tick > self.tuning.lights {
            return false;
        }
        for (car, controls) in self.cars.iter_mut().zip(seats) {
            car.rev_on_the_spot(*controls);
        }
        let before = self.lit_at(self.tick - 1);
        match self.lights() {
            Some(lit) if lit > before => events.push(Event::Light { lit }),
            Some(_) => {}
            None => events.push(Event::Go),
        }
        true
    }
}
