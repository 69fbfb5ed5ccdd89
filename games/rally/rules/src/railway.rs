//! The express, and what it does at a level crossing.
//!
//! It has no state. Trains follow each other along an endless line at one speed, so the clock says
//! where each is.

use norimono_sim::{Lifetime, Ticks};

use crate::car::CELL;
use crate::{Car, Cell, Direction, Event, Feat, Feature, Fixture, Rally};

/// A car is on the line while its middle is nearer to it than this, in steps.
const GAUGE: i32 = CELL * 6 / 10;

/// The express, as seen from one place on its line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timetable {
    /// Cells that the last one's nose has gone past.
    pub past: f32,
    /// Cells that the next one's nose has yet to come.
    pub to_come: f32,
    /// Its length, in cells.
    pub length: f32,
    /// In cells a second.
    pub speed: f32,
}

impl Rally {
    /// Steps that the last nose is past column `x` in `ticks` from now, and from one nose to the next.
    fn express_lead(&self, railway: &Fixture, x: i32, ticks: Ticks) -> Option<(i32, i32)> {
        let express = self.tuning.streets?.express;
        let along = if railway.way == Direction::Right { x } else { -x };
        let nose = ((self.clock + ticks) % express.period) as i32 * express.speed;
        let headway = express.period as i32 * express.speed;
        Some(((nose - along * CELL).rem_euclid(headway), headway))
    }

    /// Where the express is on a railway, from column `x`.
    pub fn timetable(&self, railway: &Fixture, x: i32) -> Option<Timetable> {
        let ((past, headway), express) =
            (self.express_lead(railway, x, 0)?, self.tuning.streets?.express);
        let cells = |steps: i32| steps as f32 / CELL as f32;
        Some(Timetable {
            past: cells(past),
            to_come: cells(headway - past),
            length: cells(express.length),
            speed: express.speed as f32 / 60.0,
        })
    }

    /// Whether a cell is a crossing that the express is on in `ticks`, give or take `margin`.
    pub(crate) fn is_express_due(&self, cell: Cell, ticks: Ticks, margin: Ticks) -> bool {
        let due = || {
            let (railway, express) =
                (self.course.find(Feature::Crossing, cell)?, self.tuning.streets?.express);
            let (past, _) = self.express_lead(railway, cell.x.into(), ticks + margin)?;
            Some(past < express.length + 2 * margin as i32 * express.speed)
        };
        due().unwrap_or(false)
    }

    pub(crate) fn is_under_express(&self, car: Car) -> bool {
        let ends = [(car.from, car.progress), (car.next_centre(), CELL - car.progress)];
        self.course.streets.is_some()
            && ends
                .into_iter()
                .any(|(cell, steps)| steps < GAUGE && self.is_express_due(cell, 0, 0))
    }

    /// Pays a blue car that has just passed the middle of a crossing with the express close.
    pub(crate) fn shave_express(&mut self, number: usize, before: Car, events: &mut Vec<Event>) {
        let (Some(streets), player) = (self.tuning.streets, self.players[number]) else { return };
        let (car, express) = (player.car, streets.express);
        let has_crossed = car.from != before.from && car.heading == before.heading;
        let railway = self.course.find(Feature::Crossing, car.from).filter(|_| has_crossed);
        let Some((past, headway)) =
            railway.and_then(|it| self.express_lead(it, car.from.x.into(), 0))
        else {
            return;
        };
        let to_spare = ((headway - past) / express.speed) as Ticks;
        // One that can't get off the line in time is about to be hit, not to be praised.
        let gets_clear = to_spare as i32 * self.speed_of(&player) > GAUGE;
        if to_spare < express.shave_time && gets_clear && player.shaved.is_over() {
            self.players[number].shaved = Lifetime::new(express.shave_time);
            self.reward(
                player.seat,
                car.position(),
                Feat::CloseShave,
                express.shave_points,
                events,
            );
        }
    }
}
