//! The lap to beat in a time trial: where its car was at each moment.

use norimono_race::{Event, Lap, Pose, Race};
use norimono_sim::{Playback, Replay};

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

/// The first seat's best lap so far, and the one that it is on.
#[derive(Default)]
pub struct Ghost {
    best: Vec<Sample>,
    lap: Option<Lap>,
    current: Vec<Sample>,
}

impl Ghost {
    /// The best lap of a replay.
    pub fn of(replay: &Replay<Race>) -> Self {
        let (mut ghost, mut playback) = (Self::default(), Playback::new(replay.clone()));
        while playback.step() {
            ghost.watch(playback.game(), playback.events());
        }
        ghost.forget_current_lap();
        ghost
    }

    /// The lap that it drives, once there is one.
    pub fn lap(&self) -> Option<Lap> {
        self.lap
    }

    pub fn forget_current_lap(&mut self) {
        self.current.clear();
    }

    /// Notes a tick, and takes over any lap that beats its own.
    pub fn watch(&mut self, race: &Race, events: &[Event]) {
        for event in events {
            if let Event::LapDone { seat: 0, lap, .. } = *event {
                let is_whole =
                    self.current.first().is_some_and(|first| first.time_ms < LATEST_START_MS)
                        && self.current.len() < LONGEST;
                if is_whole
                    && lap.void.is_none()
                    && self.lap.is_none_or(|best| lap.time_ms < best.time_ms)
                {
                    std::mem::swap(&mut self.best, &mut self.current);
                    self.lap = Some(lap);
                }
                self.current.clear();
            }
        }
        if let Some(distance) = lap_distance(race).filter(|_| self.current.len() < LONGEST) {
            let distance = self.current.last().map_or(distance, |last| last.distance.max(distance));
            let (time_ms, pose) = (race.lap_time_ms(0) as f32, race.cars()[0].pose());
            self.current.push(Sample { time_ms, distance, pose });
        }
    }

    /// Where it is, `ahead` seconds from the race's newest state.
    pub fn pose(&self, race: &Race, ahead: f32) -> Option<Pose> {
        lap_distance(race)?;
        let (from, to, share) =
            self.between(race.lap_time_ms(0) as f32 + ahead * 1000.0, |sample| sample.time_ms)?;
        Some(from.pose.lerp(&to.pose, share))
    }

    /// How many milliseconds later than the ghost the first seat has reached the place where it is.
    pub fn delta_ms(&self, race: &Race) -> Option<i32> {
        let (from, to, share) = self.between(lap_distance(race)?, |sample| sample.distance)?;
        Some(
            (race.lap_time_ms(0) as f32 - from.time_ms - (to.time_ms - from.time_ms) * share)
                as i32,
        )
    }

    /// The samples on either side of a value that never falls, and its share of the way between them.
    fn between(&self, value: f32, of: impl Fn(&Sample) -> f32) -> Option<(&Sample, &Sample, f32)> {
        let next = self.best.partition_point(|sample| of(sample) <= value);
        let (from, to) = (self.best.get(next.checked_sub(1)?)?, self.best.get(next)?);
        Some((from, to, (value - of(from)) / (of(to) - of(from))))
    }
}

/// How far round its lap the first seat is, while it is on one.
fn lap_distance(race: &Race) -> Option<f32> {
    let timing = &race.cars()[0].timing;
    let laps_behind = f64::from(timing.laps) * f64::from(race.circuit().length());
    (timing.lap_started_ms.is_some() && timing.finish_ms.is_none())
        .then_some((timing.progress - laps_behind) as f32)
}

#[cfg(test)]
mod tests {
    use norimono_sim::{Options, Run, Setup, Skill, seconds};

    use super::*;

    #[test]
    fn a_run_is_level_with_its_own_ghost_and_a_slower_one_falls_behind() {
        let setup = Setup::<Race>::new(Options::mode("time-trial").with_extra("laps", 1)).unwrap();
        let run_for = |skill, time| {
            let mut run = Run::with_bots(setup.clone(), skill);
            run.play_out(seconds(time));
            run
        };
        let ghost = Ghost::of(&run_for(Skill::Expert, 90.0).replay());
        let (same, slower) = (run_for(Skill::Expert, 40.0), run_for(Skill::Easy, 40.0));
        assert!(ghost.delta_ms(same.game()).unwrap().abs() <= 1);
        let pose = ghost.pose(same.game(), 0.0).unwrap();
        assert!(pose.position.distance(same.game().cars()[0].pose().position) < 0.01);
        assert!(ghost.delta_ms(slower.game()).unwrap() > 1000);
    }
}
