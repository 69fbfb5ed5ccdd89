//! Sets a circuit's medal times from a lap by the expert bot.

use std::sync::Arc;

use norimono_sim::{Options, Run, Setup, Skill, seconds};

use crate::circuit::{Circuit, built_in};
use crate::{Class, Medal, Medals, Race};

/// Each medal's time as thousandths of the expert's, from bronze up.
const ALLOWANCES: [u64; 4] = [1250, 1130, 1060, 1012];
/// Times are rounded up to this.
const ROUNDING_MS: u64 = 100;
/// A pace that the expert beats on any road, in m/s: it limits the wait for its lap.
const SLOWEST_PACE: f32 = 4.0;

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
