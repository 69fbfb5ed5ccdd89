//! A match: each seat has its turns in the blue car, while the others drive the red ones.

use std::cmp::Reverse;
use std::sync::Arc;

use norimono_sim::{Button, Controls, Lifetime, Outcome, Rng, SetupError, TICKS_PER_SECOND};

use crate::course::Course;
use crate::district::{District, Works};
use crate::site::Site;
use crate::state::red_car::Condition;
use crate::state::stick::Stick;
use crate::streets::Streets;
use crate::tuning::contests::Versus;
use crate::{
    Car, Event, FLAGS, Feat, Feature, Level, MAX_PLAYERS, MatchState, Phase, Pilot, Rally, Record,
    RedCar, Tuning,
};

/// The least road for a match, in cells.
const LEAST_ROAD: usize = 4 * FLAGS;

/// Refuses a level with a maze too cramped for a chase.
pub(crate) fn check(level: &Level) -> Result<(), SetupError> {
    match level.mazes().iter().map(|maze| maze.road_cells()).find(|&road| road < LEAST_ROAD) {
        Some(road) => Err(SetupError::new(format!(
            "versus needs {LEAST_ROAD} cells of road, but this maze has {road}"
        ))),
        None => Ok(()),
    }
}

/// A match before its first turn.
pub(crate) fn draw_lots(versus: &Versus, players: u8, seed: u64) -> MatchState {
    let mut order = Vec::from_iter(0..versus.seats);
    Rng::new(seed, u64::from(u32::MAX) + 1).shuffle(&mut order);
    let turns = u32::from(versus.seats * versus.turns_each);
    MatchState { records: vec![Record::default(); order.len()], order, turns, players }
}

/// A turn's course. The first is plain, each of the next five has a new thing, and the rest have all.
/// Between two, any difference would feel unfair, so each pair of turns has one thing for both.
pub(crate) fn lay_out(level: Arc<Level>, tuning: &Tuning, turn: u32, seed: u64) -> Course {
    // Every seat has its turn in a maze before the next maze comes.
    let seats = tuning.versus.map_or(1, |versus| versus.seats.into());
    let lap = (turn - 1) / seats;
    let maze =
        &level.mazes()[(seed.wrapping_add(lap.into()) % level.mazes().len() as u64) as usize];
    let works = match (turn as usize).checked_sub(2) {
        _ if seats == 2 => Works::Debut(
            Feature::ALL[(seed.wrapping_add(lap.into()) % Feature::ALL.len() as u64) as usize],
        ),
        Some(met) if met < Feature::ALL.len() => Works::Debut(Feature::ALL[met]),
        Some(_) => Works::Mixed(Feature::ALL.len()),
        None => Works::Mixed(0),
    };
    let rng = Rng::new(seed, turn.into());
    let start = Site::new(maze, tuning, rng.clone()).start;
    let district =
        District::new(Streets::new(maze.clone()), 0..=u16::MAX, start.from, works, tuning, rng);
    Course::of_district(level, district, turn, [start; MAX_PLAYERS], tuning)
}

impl Rally {
    /// Puts the seats that are not in the blue car in red ones, at the depots round it.
    pub(crate) fn line_up_match(&mut self) {
        let (Some(versus), Some(timed), Some(state)) =
            (self.tuning.versus, self.tuning.timed, &mut self.versus)
        else {
            return;
        };
        let (turn, start) = (self.course.round, self.course.starts[0].from);
        self.players[0].seat = state.runner(turn);
        for (record, &points) in state.records.iter_mut().zip(&self.shares) {
            record.points_before = points;
        }
        let mut depots = self.course.depots.clone();
        depots.sort_by_key(|depot| {
            let distance = depot.from.steps_to(start);
            (Reverse(distance.min(timed.return_distance)), distance)
        });
        // The places go round with the turns, so that each seat has each as often.
        let pilots = (1..u32::from(versus.seats)).map(|later| Pilot {
            seat: state.runner(turn + later),
            dash: Lifetime::default(),
            recharge: Lifetime::default(),
            stick: Stick::CENTRED,
        });
        let pilots = pilots.map(Some).chain(std::iter::repeat(None));
        let count = usize::from(versus.least_reds.max(versus.seats - 1));
        let cars = depots.iter().cycle().zip(pilots).take(count).enumerate();
        self.reds = cars
            .map(|(number, (&depot, pilot))| RedCar {
                pilot,
                ..RedCar::new(depot, number, &self.tuning)
            })
            .collect();
    }

    /// Reads each red car's controls, whether or not it can move yet.
    pub(crate) fn read_pilots(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        let Some(versus) = &self.tuning.versus else { return };
        for red in &mut self.reds {
            let Some(pilot) = &mut red.pilot else { continue };
            let controls = seats[usize::from(pilot.seat)];
            pilot.stick.read(controls, red.car.heading);
            pilot.dash.tick();
            pilot.recharge.tick();
            let is_driving = matches!(red.condition, Condition::Driving { .. });
            if !is_driving {
                pilot.dash = Lifetime::default();
            } else if controls.holds(Button::Fire) && pilot.recharge.is_over() {
                pilot.dash = Lifetime::new(versus.dash_time);
                pilot.recharge = Lifetime::new(versus.dash_recharge);
                events.push(Event::Dashed(pilot.seat));
            }
        }
    }

    /// Pays the red car nearest to a blue one that has been caught, and those that were close.
    pub(crate) fn share_catch(&mut self, blue: Car, events: &mut Vec<Event>) {
        let Some(versus) = self.tuning.versus else { return };
        let mut pack = Vec::from_iter(self.reds.iter().copied().filter(RedCar::is_deadly));
        pack.retain(|red| red.car.cell().steps_to(blue.cell()) <= versus.assist_range.max(2));
        pack.sort_by_key(|red| (red.car.steps() - blue.steps()).abs().element_sum());
        for (place, red) in pack.iter().enumerate() {
            let Some(Pilot { seat, .. }) = red.pilot else { continue };
            let (feat, points) = if place == 0 {
                (Feat::Catch, versus.catch_points)
            } else {
                (Feat::Assist, versus.assist_points)
            };
            self.note(seat, |record| record.catches += u32::from(place == 0));
            self.reward(seat, red.car.position(), feat, points, events);
        }
    }

    /// Adds to a seat's record, in a match.
    pub(crate) fn note(&mut self, seat: u8, change: impl FnOnce(&mut Record)) {
        if let Some(state) = &mut self.versus {
            change(&mut state.records[usize::from(seat)]);
        }
    }

    pub(crate) fn judge_turn(&mut self, events: &mut Vec<Event>) {
        let (Some(versus), Some(left), blue) =
            (self.tuning.versus, self.time_left(), self.players[0])
        else {
            return;
        };
        if self.standing == 0 {
            self.tally.rounds_cleared += 1;
            let points = left.div_ceil(TICKS_PER_SECOND) * versus.second_points;
            self.reward(blue.seat, blue.car.position(), Feat::Clear, points, events);
        } else if left > 0 || blue.leap.is_some() {
            // A car in the air is allowed to land.
            return;
        }
        events.push(Event::Whistle);
        self.smoke.clear();
        self.phase = match &self.versus {
            Some(state) if self.round() == state.turns => Phase::Over(self.verdict(state)),
            _ => Phase::Handover(Lifetime::new(self.tuning.pause)),
        };
    }

    fn verdict(&self, state: &MatchState) -> Outcome {
        let points = &self.shares[..state.order.len()];
        let leaders = Vec::from_iter(
            (0..)
                .zip(points)
                .filter(|&(_, own)| Some(own) == points.iter().max())
                .map(|(seat, _)| seat),
        );
        match leaders[..] {
            [first, ..] if first >= state.players => Outcome::Lost,
            [_] if state.players == 1 => Outcome::Won,
            [winner] => Outcome::WonBy(winner),
            _ => Outcome::Finished,
        }
    }
}
