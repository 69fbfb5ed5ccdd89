//! Times the rules with their bots and the recorder, over 20 whole games on one core.
//!
//! `cargo run --release -p norimono-tanks --example speed -- versus|waves`

#![expect(clippy::disallowed_types, reason = "this program times the rules from outside")]

use std::time::Instant;

use norimono_sim::{MAX_TICKS, Options, Run, Setup, SetupError, Skill};
use norimono_tanks::Tanks;

fn main() -> Result<(), SetupError> {
    let mode = std::env::args().nth(1).unwrap_or_default();
    let options = match Options::mode(&mode) {
        crowd if mode == "versus" => crowd.with_extra("bots", 7).with_difficulty(Skill::Expert),
        options => options,
    };
    let (began, mut ticks) = (Instant::now(), 0);
    for seed in 1..=20 {
        let setup = Setup::<Tanks>::new(options.clone().with_seed(seed))?;
        ticks += Run::with_bots(setup, Skill::Expert).play_out(MAX_TICKS).ticks;
    }
    println!("{ticks} ticks, {:.0} a second", f64::from(ticks) / began.elapsed().as_secs_f64());
    Ok(())
}
