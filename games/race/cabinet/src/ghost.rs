//! A lap to race against: where its car was at each moment.

use norimono_race::{Event, Lap, Pose, Race};
use norimono_sim::{Game, Playback, Replay};

/// A lap with more ticks than this, half an hour's, is not worth racing.
const LONGEST: usize = 108_000;
/// A lap whose first sample is later than this was joined part-way, after a seek.
const LATEST_START_MS: f32 = 50.0;

#[derive(Clone, Copy)]
struct Sample {
    time_ms: f32,
    /// The furthest that the car had got round the lap, in metres.
    distance: f32,
    pose: Pose,
}

/// One recorded lap.
pub struct Ghost {
    pub lap: Lap,
    samples: Vec<Sample>,
}

/// Records a seat's laps, and keeps the quickest.
#[derive(Default)]
pub struct LapRecorder {
    pub best: Option<Ghost>,
    current: Vec<Sample>,
}

impl LapRecorder {
    pub fn forget_current_lap(&mut self) {
        self.current.clear();
    }

    /// Notes a tick. Only a valid lap that it saw from start to end can become its best.
    pub fn watch(&mut self, race: &Race, seat: usize, events: &[Event]) {
        for lap in laps_done(seat, events) {
            let is_whole =
                self.current.first().is_some_and(|first| first.time_ms < LATEST_START_MS)
                    && self.current.len() < LONGEST;
            let is_quicker = self.best.as_ref().is_none_or(|best| lap.time_ms < best.lap.time_ms);
            if is_whole && is_quicker && lap.void.is_none() {
                self.best = Some(Ghost { lap, samples: self.current.clone() });
            }
            self.current.clear();
        }
        if let Some(distance) = lap_distance(race, seat).filter(|_| self.current.len() < LONGEST) {
            let distance = self.current.last().map_or(distance, |last| last.distance.max(distance));
            let (time_ms, pose) = (race.lap_time_ms(seat) as f32, race.cars()[seat].pose());
            self.current.push(Sample { time_ms, distance, pose });
        }
    }
}

impl Ghost {
    /// The best lap of a replay's winner, if they set one.
    pub fn of(replay: &Replay<Race>) -> Option<Self> {
        Self::of_seat(replay, winner(replay))
    }

    /// The best lap of one of its seats.
    pub fn of_seat(replay: &Replay<Race>, seat: usize) -> Option<Self> {
        let mut recorder = LapRecorder::default();
        let mut playback = Playback::new(replay.clone());
        while playback.step() {
            recorder.watch(playback.game(), seat, playback.events());
        }
        recorder.best
    }

    /// Where it is as long into its lap as a seat is, `ahead` seconds from the newest state.
    pub fn pose(&self, race: &Race, seat: usize, ahead: f32) -> Option<Pose> {
        lap_distance(race, seat)?;
        let time_ms = race.lap_time_ms(seat) as f32 + ahead * 1000.0;
        let (from, to, share) = self.between(time_ms, |sample| sample.time_ms)?;
        Some(from.pose.lerp(&to.pose, share))
    }

    /// How many milliseconds later than the ghost a seat has reached the place where it is.
    pub fn delta_ms(&self, race: &Race, seat: usize) -> Option<i32> {
        let (from, to, share) =
            self.between(lap_distance(race, seat)?, |sample| sample.distance)?;
        let time_ms = race.lap_time_ms(seat) as f32;
        Some((time_ms - from.time_ms - (to.time_ms - from.time_ms) * share) as i32)
    }

    /// The samples on either side of a value that never falls, and its share of the way between them.
    fn between(&self, value: f32, of: impl Fn(&Sample) -> f32) -> Option<(&Sample, &Sample, f32)> {
        let next = self.samples.partition_point(|sample| of(sample) <= value);
        let (from, to) = (self.samples.get(next.checked_sub(1)?)?, self.samples.get(next)?);
        Some((from, to, (value - of(from)) / (of(to) - of(from))))
    }
}

/// The laps that a seat finished in a tick.
pub fn laps_done(seat: usize, events: &[Event]) -> impl Iterator<Item = Lap> {
    events.iter().filter_map(move |event| match *event {
        Event::LapDone { seat: whose, lap, .. } if usize::from(whose) == seat => Some(lap),
        _ => None,
    })
}

/// The player who won a replay, or who led when it stopped.
fn winner(replay: &Replay<Race>) -> usize {
    let mut playback = Playback::new(replay.clone());
    let players = playback.game().players();
    while players > 1 && playback.step() {}
    (0..players).min_by_key(|&seat| playback.game().seat_result(seat).place).unwrap_or_default()
}

/// How far round its lap a seat is, while it is on one.
fn lap_distance(race: &Race, seat: usize) -> Option<f32> {
    let timing = &race.cars()[seat].timing;
    let laps_behind = f64::from(timing.laps) * f64::from(race.circuit().length());
    (timing.lap_started_ms.is_some() && timing.finish_ms.is_none())
        .then_some((timing.progress - laps_behind) as f32)
}

#[cfg(test)]
mod tests {
    use norimono_sim::{Entrant, Options, Run, Setup, Skill, seconds};

    use super::*;

    #[test]
    fn a_run_is_level_with_its_own_ghost_and_a_slower_one_falls_behind() {
        let setup = Setup::<Race>::new(Options::mode("time-trial").with_extra("laps", 1)).unwrap();
        let run_for = |skill, time| {
            let mut run = Run::with_bots(setup.clone(), skill);
            run.play_out(seconds(time));
            run
        };
        let ghost = Ghost::of(&run_for(Skill::Expert, 90.0).replay()).unwrap();
        let (same, slower) = (run_for(Skill::Expert, 40.0), run_for(Skill::Easy, 40.0));
        assert!(ghost.delta_ms(same.game(), 0).unwrap().abs() <= 1);
        let pose = ghost.pose(same.game(), 0, 0.0).unwrap();
        assert!(pose.position.distance(same.game().cars()[0].pose().position) < 0.01);
        assert!(ghost.delta_ms(slower.game(), 0).unwrap() > 1000);
    }

    #[test]
    fn the_ghost_of_several_players_is_the_winner() {
        let options = Options::mode("race").with_players(3).with_extra("cars", 3);
        let entrants = [Skill::Easy, Skill::Expert, Skill::Easy].map(Entrant::bot).to_vec();
        let mut run = Run::<Race>::with_entrants(Setup::new(options).unwrap(), entrants);
        for ending in ["given up", "won"] {
            run.play_out(seconds(if ending == "won" { 300.0 } else { 100.0 }));
            let lap = Ghost::of(&run.replay()).unwrap().lap;
            assert_eq!(Some(lap), run.game().cars()[1].timing.best_lap, "{ending}");
        }
    }
}
