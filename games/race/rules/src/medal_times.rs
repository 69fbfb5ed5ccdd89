//! Sets a level's medals, and proves that it can be finished, by a drive of the expert bot.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::{Measure, Options, Run, Setup, Skill, seconds};

use crate::circuit::{Circuit, built_in};
use crate::modes::FROM_REST;
use crate::{Class, Event, Goal, Medal, Medals, Race, Tuning};

/// Each medal's time as thousandths of the expert's, from bronze up.
const ALLOWANCES: [u64; 4] = [1250, 1130, 1060, 1012];
/// Times are rounded up to this.
const ROUNDING_MS: u64 = 100;
/// A pace that the expert beats on any road, in m/s: it limits the wait for its lap.
const SLOWEST_PACE: f32 = 4.0;
/// How long the expert may get no further before it is stuck, in seconds.
const PATIENCE: f32 = 30.0;

/// Each drift medal's score as hundredths of the expert's, and what it is rounded to.
const SHARES: [u32; 4] = [12, 30, 60, 90];
const ROUNDING_POINTS: u32 = 500;

impl Medals {
    /// The medals that a race can win, if it is a time trial or for drifting.
    pub fn on_offer(circuit: &Arc<Circuit>, tuning: &Tuning) -> Option<Self> {
        match tuning.goal {
            Goal::BestLap { .. } => Self::of(circuit, tuning.class),
            Goal::Drift { laps, .. } => {
                let cached = &circuit.medals.points_a_lap[tuning.class as usize];
                let expert = cached.get_or_init(|| expert_points_a_lap(circuit, tuning.class));
                let expert =
                    expert.saturating_mul(if circuit.stage().is_some() { 1 } else { laps });
                let targets =
                    SHARES.map(|share| expert / 100 * share / ROUNDING_POINTS * ROUNDING_POINTS);
                (targets[0] > 0).then_some(Self { targets, measure: Measure::Points })
            }
            _ => None,
        }
    }

    /// A time trial's medals. The first call has the expert drive, which takes some milliseconds,
    /// and the circuit keeps the answer. There are none for a road that the expert can't get round.
    pub fn of(circuit: &Arc<Circuit>, class: Class) -> Option<Self> {
        let cached = &circuit.medals.lap_ms[class as usize];
        let expert_ms = u64::from((*cached.get_or_init(|| expert_lap_ms(circuit, class)))?);
        let mut times = ALLOWANCES
            .map(|allowance| (expert_ms * allowance / 1000).next_multiple_of(ROUNDING_MS) as u32);
        if built_in("tsukuba").is_some_and(|tsukuba| tsukuba == *circuit) {
            // The amateurs' mark at the real circuit, and the record to chase there.
            times[Medal::Platinum as usize] = match class {
                Class::Touring => 60_000,
                Class::Formula => 43_304,
                _ => times[Medal::Platinum as usize],
            };
        }
        Some(Self { targets: times, measure: Measure::Time })
    }
}

/// Has the expert drive a level in the class that it is meant for, until it sets a lap that counts.
/// If it can't, gives the place where it got stuck, or else where it first went wrong.
pub fn prove(circuit: &Arc<Circuit>) -> Result<(), Vec3> {
    let class = circuit.setting().class.unwrap_or_default();
    let mut run = expert_trial(circuit, class).ok_or(circuit.frame(0.0).world(0.0))?;
    let (mut furthest, mut since, mut mishap) = (f64::MIN, 0, None);
    loop {
        let went_wrong =
            |event: &Event| matches!(event, Event::LapVoid { .. } | Event::Crash { .. });
        let before = run.game().cars[0].location.frame.world(0.0);
        if run.step(&[]).iter().any(went_wrong) {
            mishap.get_or_insert(before);
        }
        let timing = &run.game().cars[0].timing;
        if timing.best_lap.is_some() {
            return Ok(());
        } else if timing.progress > furthest + f64::from(SLOWEST_PACE * PATIENCE) {
            (furthest, since) = (timing.progress, run.tick());
        }
        if run.tick() - since > seconds(PATIENCE) {
            return Err(before);
        } else if run.game().verdict.is_some() {
            return Err(mishap.unwrap_or(before));
        }
    }
}

/// Two laps of a circuit from rest, or a stage.
fn expert_trial(circuit: &Arc<Circuit>, class: Class) -> Option<Run<Race>> {
    let options =
        Options::mode("time-trial").with_extra("laps", 2).with_extra("class", class.name());
    let mut setup = Setup::<Race>::on_level(options, Arc::clone(circuit)).ok()?;
    if circuit.stage().is_none() {
        setup.tuning.start = FROM_REST;
    }
    Some(Run::with_bots(setup, Skill::Expert))
}

/// A circuit's second lap, which begins at full speed however the first did, or a stage's only one.
fn expert_lap_ms(circuit: &Arc<Circuit>, class: Class) -> Option<u32> {
    let mut run = expert_trial(circuit, class)?;
    run.play_out(seconds(2.5 * circuit.length() / SLOWEST_PACE));
    run.game().cars[0].timing.last_lap.map(|lap| lap.time_ms)
}

fn expert_points_a_lap(circuit: &Arc<Circuit>, class: Class) -> u32 {
    let options = Options::mode("drift").with_extra("class", class.name());
    let Ok(setup) = Setup::<Race>::on_level(options, Arc::clone(circuit)) else { return 0 };
    let mut run = Run::with_bots(setup, Skill::Expert);
    run.play_out(seconds(2.5 * circuit.length() / SLOWEST_PACE));
    let car = &run.game().cars[0];
    car.chain.banked / car.timing.laps.max(1)
}
