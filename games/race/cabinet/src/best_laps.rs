//! The laps to beat, and whose they are: a player's own, a rival's, or a run's that was taken over.

use norimono_cabinet::Frame;
use norimono_race::{Event, Lap, Race};

use crate::ghost::{Ghost, LapRecorder, laps_done};

/// Whoever drove the run that is being challenged.
pub struct Challenged {
    pub name: String,
    /// Their best lap, if they set one.
    pub ghost: Option<Ghost>,
}

/// What a player has driven at this cabinet, over all retries.
#[derive(Default)]
struct Driven {
    best: Option<Lap>,
    recorder: LapRecorder,
}

#[derive(Default)]
pub struct BestLaps {
    /// The player's lap from the records.
    record: Option<Ghost>,
    rival: Option<Challenged>,
    /// For each player's seat.
    driven: Vec<Driven>,
    /// Whether `driven` comes from a practice run.
    is_practice: bool,
}

impl BestLaps {
    /// Races against the player's own record.
    pub fn set_record(&mut self, ghost: Option<Ghost>) {
        (self.record, self.rival) = (ghost, None);
    }

    /// Races against someone else. Laps seen before a new challenge are forgotten: they are those
    /// of the rival's replay, as it was being watched.
    pub fn set_rival(&mut self, rival: Challenged) {
        let lap = |rival: &Challenged| rival.ghost.as_ref().map(|ghost| ghost.lap);
        let is_same = |old: &Challenged| old.name == rival.name && lap(old) == lap(&rival);
        if !self.rival.as_ref().is_some_and(is_same) {
            self.driven.clear();
        }
        self.rival = Some(rival);
    }

    /// Takes all that `old` knew, but keeps a ghost that has been set here already.
    pub fn inherit(&mut self, old: Self) {
        let Self { record, rival, .. } = std::mem::replace(self, old);
        if record.is_some() {
            self.set_record(record);
        }
        if let Some(rival) = rival {
            self.set_rival(rival);
        }
    }

    /// Drops the laps in progress after a jump. Laps cross neither into a practice run, where they
    /// would be someone else's, nor out of one, where they would earn medals.
    pub fn reset(&mut self, frame: &Frame<Race>) {
        let is_practice = frame.view_options.taken_over_at.is_some();
        if self.is_practice != is_practice {
            self.driven.clear();
        }
        self.is_practice = is_practice;
        self.driven.iter_mut().for_each(|driven| driven.recorder.forget_current_lap());
    }

    /// Notes a tick. Laps outlast a retry only where there is a ghost to race.
    pub fn watch(&mut self, frame: &Frame<Race>, events: &[Event], wants_ghost: bool) {
        if !wants_ghost && self.rival.is_none() {
            return;
        }
        let race = frame.game;
        self.driven.resize_with(race.players(), Driven::default);
        for (seat, Driven { best, recorder }) in self.driven.iter_mut().enumerate() {
            let own = laps_done(seat, events).filter(|lap| counts(frame, seat, lap));
            *best = quickest(best.iter().copied().chain(own));
            recorder.watch(race, seat, events);
            if race.cars()[seat].timing.lap_started_ms < Some(own_since_ms(frame, seat)) {
                recorder.forget_current_lap();
            }
        }
    }

    pub fn rival(&self) -> Option<&Challenged> {
        self.rival.as_ref()
    }

    /// The ghost that a player races: the rival's, or else their own quickest.
    pub fn ghost(&self, frame: &Frame<Race>, seat: usize) -> Option<&Ghost> {
        let driven = self.driven.get(seat).and_then(|driven| driven.recorder.best.as_ref());
        match &self.rival {
            _ if !frame.is_player(seat) => None,
            Some(rival) => rival.ghost.as_ref(),
            None => self.record.iter().chain(driven).min_by_key(|ghost| ghost.lap.time_ms),
        }
    }

    /// A seat's own best lap: of this run, of an earlier try, or from the records.
    pub fn own_best(&self, frame: &Frame<Race>, seat: usize) -> Option<Lap> {
        let earlier = self.driven.get(seat).and_then(|driven| driven.best);
        quickest(
            [best_of_run(frame, seat), earlier, self.record_lap(frame, seat)].into_iter().flatten(),
        )
    }

    /// The best of those that can hold a medal, which no lap of a practice run can.
    pub fn medal_lap(&self, frame: &Frame<Race>, seat: usize) -> Option<Lap> {
        match frame.view_options.taken_over_at {
            Some(_) => self.record_lap(frame, seat),
            None => self.own_best(frame, seat),
        }
    }

    fn record_lap(&self, frame: &Frame<Race>, seat: usize) -> Option<Lap> {
        self.record.as_ref().filter(|_| frame.is_player(seat)).map(|ghost| ghost.lap)
    }
}

/// A seat's own best lap in this run.
pub fn best_of_run(frame: &Frame<Race>, seat: usize) -> Option<Lap> {
    let timing = &frame.game.cars()[seat].timing;
    match own_since_ms(frame, seat) {
        0 => timing.best_lap,
        since_ms => timing.best_lap_since(since_ms),
    }
}

/// Whether a seat's lap is valid, and was driven from its start by whoever has the seat now.
pub fn counts(frame: &Frame<Race>, seat: usize, lap: &Lap) -> bool {
    lap.void.is_none() && lap.started_ms() >= own_since_ms(frame, seat)
}

/// The race clock at which a seat's driver took the wheel.
pub fn own_since_ms(frame: &Frame<Race>, seat: usize) -> u32 {
    let taken_over_at = frame.view_options.taken_over_at.filter(|_| frame.is_player(seat));
    taken_over_at.map_or(0, |tick| frame.game.clock_ms_at(tick))
}

fn quickest(laps: impl Iterator<Item = Lap>) -> Option<Lap> {
    laps.min_by_key(|lap| lap.time_ms)
}
