//! The lap times that win medals in a time trial.

use std::sync::{Arc, OnceLock};

use norimono_sim::{Options, Run, Setup, Skill, seconds};

use crate::circuit::{Circuit, built_in};
use crate::{Class, Race};

/// Each medal's time as thousandths of the expert's, from bronze up.
const ALLOWANCES: [u64; 4] = [1250, 1130, 1060, 1012];
/// Times are rounded up to this.
const ROUNDING_MS: u64 = 100;
/// A pace that the expert beats on any road, in m/s: it limits the wait for its lap.
const SLOWEST_PACE: f32 = 4.0;

/// A reward for a lap. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For a tidy lap.
    Bronze,
    /// For a quick one.
    Silver,
    /// For one with no mistake.
    Gold,
    /// For one within reach of the expert's.
    Platinum,
}

impl Medal {
    /// Every medal, the easiest first.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];
}

/// The four times for one circuit and class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals([u32; 4]);

/// A circuit's medals for each class, worked out when they are first needed.
pub(crate) type Cache = [OnceLock<Option<Medals>>; Class::ALL.len()];

impl Medals {
    /// The first call has the expert drive, which takes some milliseconds, and the circuit keeps
    /// the answer. There are none for a circuit that the expert can't get round.
    pub fn of(circuit: &Arc<Circuit>, class: Class) -> Option<Self> {
        *circuit.medals[class as usize].get_or_init(|| Self::work_out(circuit, class))
    }

    fn work_out(circuit: &Arc<Circuit>, class: Class) -> Option<Self> {
        let expert_ms = u64::from(expert_lap_ms(circuit, class)?);
        let mut times = ALLOWANCES
            .map(|allowance| (expert_ms * allowance / 1000).next_multiple_of(ROUNDING_MS) as u32);
        if built_in("tsukuba").is_some_and(|tsukuba| tsukuba == *circuit) {
            // The amateurs' mark at the real circuit, and the record to chase there.
            times[Medal::Platinum as usize] = match class {
                Class::Touring => 60_000,
                Class::Formula => 43_304,
            };
        }
        Some(Self(times))
    }

    /// The slowest lap that wins a medal.
    pub fn time_ms(&self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal that a lap wins.
    pub fn won_by(&self, lap_ms: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rev().find(|&medal| lap_ms <= self.time_ms(medal))
    }
}

/// The second lap, which begins at full speed where the run-up to the first is too short for that.
fn expert_lap_ms(circuit: &Arc<Circuit>, class: Class) -> Option<u32> {
    let options =
        Options::mode("time-trial").with_extra("laps", 2).with_extra("class", class.name());
    let setup = Setup::<Race>::on_level(options, Arc::clone(circuit)).ok()?;
    let mut run = Run::with_bots(setup, Skill::Expert);
    run.play_out(seconds(2.5 * circuit.length() / SLOWEST_PACE));
    run.game().cars[0].timing.last_lap.map(|lap| lap.time_ms)
}
