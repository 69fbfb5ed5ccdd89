//! Measures the table in `docs/race.md`: how the bots drive the built-in circuits, or your files.
//!
//! `cargo run -p norimono-levels --example race_figures -- [FILE...]`

use std::error::Error;
use std::sync::Arc;

use norimono_levels::{Level, load};
use norimono_race::circuit::{BUILT_IN, Circuit, built_in};
use norimono_race::{Class, Race};
use norimono_sim::{Game, Options, Run, Setup, Skill, Ticks, seconds};

const HOUR: Ticks = seconds(3600.0);
const SEEDS: u32 = 20;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn circuit(name: &str) -> Result<Arc<Circuit>> {
    if let Some(circuit) = built_in(name) {
        return Ok(circuit);
    }
    match load(name, &std::fs::read(name)?)?.level {
        Level::Circuit(circuit) => Ok(Arc::new(circuit)),
        Level::Maze(_) => Err(format!("{name} is a maze").into()),
    }
}

fn print_row(name: &str, circuit: &Arc<Circuit>, class: Class) -> Result<()> {
    let start = |options: Options, skill| -> Result<Run<Race>> {
        let options = options.with_extra("class", class.name()).with_extra("laps", 3);
        Ok(Run::with_bots(Setup::on_level(options.with_difficulty(skill), circuit.clone())?, skill))
    };
    print!("| `{name}` | {} |", class.name());

    for skill in Skill::ALL {
        let mut run = start(Options::mode("time-trial"), skill)?;
        let stats = run.play_out(HOUR).stats;
        print!(" {:.2} |", run.game().score() as f64 / 1000.0);
        if skill == Skill::Expert {
            let [air_ms, drift_ms, laps] = ["air_ms", "drift_ms", "laps"]
                .map(|name| stats.get(name).unwrap_or_default() as f64);
            print!(" {:.1} | {:.1} |", air_ms / laps / 1000.0, drift_ms / laps / 1000.0);
        }
    }

    let race = |seed: u32| start(Options::default().with_seed(seed.into()), Skill::Normal);
    let races = (1..=SEEDS).map(|seed| race(seed).map(|mut run| run.play_out(HOUR)));
    let races = races.collect::<Result<Vec<_>>>()?;
    for stat in ["cars_finished", "field_crashes"] {
        let sum: i64 = races.iter().filter_map(|report| report.stats.get(stat)).sum();
        print!(" {} |", sum as f64 / f64::from(SEEDS));
    }
    println!();
    Ok(())
}

fn main() -> Result<()> {
    let mut names = Vec::from_iter(std::env::args().skip(1));
    if names.is_empty() {
        names.extend(
            BUILT_IN.iter().filter(|name| !name.ends_with("-reverse")).map(ToString::to_string),
        );
    }
    for name in &names {
        let circuit = circuit(name)?;
        print_row(name, &circuit, circuit.setting().class.unwrap_or_default())?;
    }
    Ok(())
}
