//! The laps to beat, and whose they are: a player's own, a rival's, or a run's that was taken over.

use norimono_cabinet::Frame;
use norimono_race::{Event, Lap, Pose, Race};
use norimono_render::Color;

use crate::ghost::{Ghost, LapRecorder, laps_done};

/// The ghosts' colours, which their names share. The first is that of a ghost alone.
const GHOST_COLORS: [Color; 5] = [
    Color::hex(0x9cecff),
    Color::hex(0xffc94a),
    Color::hex(0xff8ad8),
    Color::hex(0x8dff8a),
    Color::hex(0xc0a0ff),
];

/// Whoever drove the run that is being challenged.
pub struct Challenged {
    pub name: String,
    /// Their best lap, if they set one.
    pub ghost: Option<Ghost>,
}

/// A ghost that a player races.
pub struct Shown<'a> {
    /// Whose it is, unless it is the player's own.
    pub name: Option<&'a str>,
    pub color: Color,
    pub ghost: &'a Ghost,
}

impl Shown<'_> {
    pub fn pose(&self, frame: &Frame<Race>, seat: usize) -> Option<Pose> {
        self.ghost.pose(frame.game, seat, frame.ahead())
    }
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
    /// The first is the one to beat.
    rivals: Vec<Challenged>,
    /// For each player's seat.
    driven: Vec<Driven>,
    /// Whether `driven` comes from a practice run.
    is_practice: bool,
}

impl BestLaps {
    /// Races against the player's own record.
    pub fn set_record(&mut self, ghost: Option<Ghost>) {
        (self.record, self.rivals) = (ghost, Vec::new());
    }

    /// Races against others. Laps seen before a new challenge are forgotten: they are those
    /// of a rival's replay, as it was being watched.
    pub fn set_rivals(&mut self, rivals: Vec<Challenged>) {
        let identity =
            |rival: &Challenged| (rival.name.clone(), rival.ghost.as_ref().map(|ghost| ghost.lap));
        if self.rivals.first().map(identity) != rivals.first().map(identity) {
            self.driven.clear();
        }
        self.rivals = rivals;
    }

    /// Takes all that `old` knew, but keeps a ghost that has been set here already.
    pub fn inherit(&mut self, old: Self) {
        let Self { record, rivals, .. } = std::mem::replace(self, old);
        if record.is_some() {
            self.set_record(record);
        }
        if !rivals.is_empty() {
            self.set_rivals(rivals);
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
        if !wants_ghost && self.rivals.is_empty() {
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

    /// Every ghost that a player races.
    pub fn ghosts(&self, frame: &Frame<Race>, seat: usize) -> impl Iterator<Item = Shown<'_>> {
        let own = self.ghost(frame, seat).filter(|_| self.rivals.is_empty());
        let rivals = self.rivals.iter().take(if frame.is_player(seat) { usize::MAX } else { 0 });
        let named =
            rivals.filter_map(|rival| Some((Some(rival.name.as_str()), rival.ghost.as_ref()?)));
        let all = own.map(|ghost| (None, ghost)).into_iter().chain(named);
        all.zip(GHOST_COLORS).map(|((name, ghost), color)| Shown { name, color, ghost })
    }

    /// The one that their time is measured against: the first rival's, or else their own quickest.
    pub fn ghost(&self, frame: &Frame<Race>, seat: usize) -> Option<&Ghost> {
        let driven = self.driven.get(seat).and_then(|driven| driven.recorder.best.as_ref());
        match self.rivals.first() {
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
