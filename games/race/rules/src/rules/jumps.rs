//! What comes of a jump: a landing that is clean, costly or a crash, or a fall into a gap.

use glam::Vec2;
use norimono_sim::math::{max, ramp};
use norimono_sim::{DT, Lifetime, Ticks, seconds};

use crate::circuit::Feature;
use crate::handling::GRAVITY;
use crate::physics::{Touchdown, Vertical};
use crate::{Cause, Condition, Event, Race, Reason, Springs};

/// A car that is this far below the line from a gap's lip to its landing won't get there; in metres.
const DOOMED: f32 = 0.5;
/// From then until it stands on the road again.
const FALL_TICKS: Ticks = seconds(1.5);
/// How far beyond the gap that is, in metres.
const BEYOND_GAP: f32 = 14.0;
/// The stations that are searched for the end of a gap, which is more than any plan can ask for.
const LONGEST_GAP: usize = 40;
/// The angle of a landing counts in full after this long in the air. A hop doesn't upset a slide.
const FULL_JUMP: Ticks = seconds(0.6);

impl Race {
    #[inline]
    pub(super) fn jump(
        &mut self,
        index: usize,
        before: Vertical,
        is_over_gap: bool,
        events: &mut Vec<Event>,
    ) {
        let (car, Some(springs)) = (&mut self.cars[index], self.tuning.handling.springs) else {
            return;
        };
        if let Some(touchdown) = car.rise_and_fall(before, is_over_gap, &springs) {
            self.land(index, &touchdown, &springs, events);
        } else if car.altitude < -DOOMED {
            let (seat, at, speed) = (car.seat, car.in_world(car.body.position), car.speed());
            events.push(Event::Crash { seat, at, speed, cause: Cause::Gap });
            let (velocity, climb) = (car.body.velocity, car.climb);
            car.wreck(Condition::Falling { clock: Lifetime::new(FALL_TICKS) });
            (car.body.velocity, car.climb) = (velocity, climb);
            car.void_lap(Reason::Fell, events);
        }
    }

    fn land(
        &mut self,
        index: usize,
        touchdown: &Touchdown,
        springs: &Springs,
        events: &mut Vec<Event>,
    ) {
        let (car, &Touchdown { speed, air_ticks }) = (&mut self.cars[index], touchdown);
        let angle = car.slip_angle().abs() * ramp(0.0, FULL_JUMP as f32, air_ticks as f32);
        let crookedness = ramp(springs.straight_landing, springs.crash_angle, angle);
        let severity = max(crookedness, ramp(springs.hard_landing, springs.crash_landing, speed));
        if severity >= 1.0 && car.timing.finish_ms.is_none() {
            return self.throw(index, Cause::Landing, events);
        }
        let (cost, at) = (springs.crooked_cost * severity, car.in_world(car.body.position));
        car.body.velocity *= 1.0 - cost;
        events.push(Event::Touchdown { seat: car.seat, at, speed, air_ticks, cost });
    }

    /// A falling car stops at the gap's far wall and on its floor. It is put back beyond, as from
    /// a standstill it could never clear the gap.
    pub(super) fn keep_falling(&mut self, index: usize, events: &mut Vec<Event>) {
        let (car, circuit) = (&mut self.cars[index], &self.circuit);
        let Condition::Falling { clock } = &mut car.condition else { return };
        if clock.tick() {
            let is_gap = |station: &usize| circuit.roadway(*station as u32).feature == Feature::Gap;
            let onward = (0..).map(|step| circuit.neighbour(car.location.station as usize, step));
            let rest =
                onward.take(LONGEST_GAP).take_while(is_gap).count() as f32 * circuit.spacing();
            let here = car.timing.progress
                + f64::from(circuit.gap(car.timing.distance, car.location.distance));
            car.safe_place = (here + f64::from(rest + BEYOND_GAP), car.location.lateral);
            return self.end_crash(index, events);
        }

        let (height, nose) = (
            car.height(),
            car.body.velocity.normalize_or_zero() * self.tuning.handling.length / 2.0,
        );
        let ahead =
            circuit.locate(car.body.position + nose + car.body.velocity * DT, car.location.station);
        if circuit.roadway(ahead.station).feature != Feature::Gap {
            car.body.velocity = Vec2::ZERO;
        }
        car.body.position += car.body.velocity * DT;
        self.work += car.relocate(circuit);
        car.climb -= GRAVITY * DT;
        let floor = -f32::from(circuit.stations()[car.location.station as usize].lift_mm) / 1000.0;
        let was_falling = car.altitude > floor;
        car.altitude = max(height + car.climb * DT - car.location.height(), floor);
        if was_falling && car.altitude == floor && car.body.velocity == Vec2::ZERO {
            events.push(Event::Landed { seat: car.seat, at: car.pose().position });
        }
    }
}
