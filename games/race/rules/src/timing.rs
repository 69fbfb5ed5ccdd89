//! A car's progress round the circuit, and its times.
//!
//! Evenly spaced gates stand along the lap, the first on the line. A car must pass each in turn,
//! so reversing or circling earns nothing, and laps, sectors and gaps all come from gate times.

use norimono_sim::{TICKS_PER_SECOND, Ticks};

/// The sectors in a lap, all of one length.
pub const SECTORS: usize = 3;

pub(crate) const GATES: u32 = 60;

/// How many unbeaten laps are kept, which bounds the size of a state.
const MOST_UNBEATEN: usize = 64;

/// Why a lap is void, or why a car was put back on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// All four wheels left the course.
    LeftCourse,
    /// The car cut a corner, or gained ground off the course.
    Cut,
    /// Its driver asked to be put back.
    Asked,
    /// It fell into a gap, and was put back beyond it.
    Fell,
    /// It crashed, which puts it back but voids no lap.
    Crashed,
}

/// A finished lap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lap {
    /// Which lap it was, from one.
    pub number: u32,
    /// How long it took.
    pub time_ms: u32,
    /// The lap's time at the end of each sector.
    pub splits_ms: [u32; SECTORS],
    /// Why it sets no best time, if it doesn't. It counts toward the race's laps all the same.
    pub void: Option<Reason>,
    /// The race clock when it ended.
    pub ended_ms: u32,
}

impl Lap {
    /// The race clock when it began.
    pub fn started_ms(&self) -> u32 {
        self.ended_ms - self.time_ms
    }
}

/// A car's progress and times. Times are on the race clock, which starts as the lights go out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// Metres along the centre line since the start line, over all laps; negative before it.
    pub progress: f64,
    /// How far the car has got from where it started, in metres along the centre line.
    pub covered: f64,
    /// Laps finished.
    pub laps: u32,
    /// When this lap began; `None` on the run-up to a flying lap.
    pub lap_started_ms: Option<u32>,
    /// This lap's time at the end of each sector that it has finished.
    pub splits_ms: [Option<u32>; SECTORS],
    /// Why this lap is void, if it is.
    pub void: Option<Reason>,
    /// The lap before this one.
    pub last_lap: Option<Lap>,
    /// The quickest lap that was not void.
    pub best_lap: Option<Lap>,
    /// When the car finished its last lap.
    pub finish_ms: Option<u32>,

    /// Whether it has taken the chequered flag, which traffic never does.
    pub(crate) flagged: bool,
    /// The progress at which the car started.
    pub(crate) start: f64,
    /// The distance from the line at which `progress` was last brought up to date.
    pub(crate) distance: f32,
    pub(crate) gates_passed: u32,
    /// When each gate was last passed.
    pub(crate) gate_ms: [u32; GATES as usize],
    /// A player's valid laps that no later one has beaten, the earliest and so the quickest first.
    pub(crate) unbeaten: Vec<Lap>,
}

impl Timing {
    pub(crate) fn new(progress: f64, distance: f32) -> Self {
        Self {
            progress,
            covered: 0.0,
            laps: 0,
            lap_started_ms: None,
            splits_ms: [None; SECTORS],
            void: None,
            last_lap: None,
            best_lap: None,
            finish_ms: None,
            flagged: false,
            start: progress,
            distance,
            gates_passed: 0,
            gate_ms: [0; GATES as usize],
            unbeaten: Vec::new(),
        }
    }

    /// A player's quickest valid lap of those begun at or after a time, as when someone else drove
    /// until then.
    pub fn best_lap_since(&self, clock_ms: u32) -> Option<Lap> {
        self.unbeaten.iter().find(|lap| lap.started_ms() >= clock_ms).copied()
    }

    /// Keeps the last lap for [`best_lap_since`](Self::best_lap_since), if it is valid.
    pub(crate) fn remember_last_lap(&mut self) {
        let Some(lap) = self.last_lap.filter(|lap| lap.void.is_none()) else { return };
        self.unbeaten.retain(|earlier| earlier.time_ms <= lap.time_ms);
        self.unbeaten.truncate(MOST_UNBEATEN - 1);
        self.unbeaten.push(lap);
        debug_assert_eq!(self.best_lap_since(0), self.best_lap);
    }
}

/// A number of ticks, whole or not, to the nearest millisecond.
pub(crate) fn milliseconds(ticks: impl Into<f64>) -> u32 {
    (ticks.into() * 1000.0 / f64::from(TICKS_PER_SECOND) + 0.5) as u32
}

/// The time at a share of the way through the tick that ends at `clock`.
pub(crate) fn within_tick(clock: Ticks, share: f64) -> u32 {
    milliseconds(f64::from(clock) - 1.0 + share)
}
