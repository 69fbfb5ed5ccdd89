//! The figures of docs/tour.md, and the way that the tour's targets are set.
//!
//! ```sh
//! cargo run --release -p norimono --example tour_figures                 # bots' results and medals
//! cargo run --release -p norimono --example tour_figures -- set NAME...  # writes targets and proofs
//! cargo run --release -p norimono --example tour_figures -- daily        # three years of challenges
//! ```

mod dailies;
mod ladder;

use std::error::Error;
use std::fs;
use std::path::Path;

use norimono::sim::{Game, Skill};
use norimono_tour::Event;

use ladder::Ladder;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (sets, names) = match arguments.split_first() {
        Some((verb, days)) if verb == "daily" => {
            return dailies::check(days.first().map_or(Ok(3 * 365 + 1), |it| it.parse())?);
        }
        Some((verb, names)) if verb == "set" => (true, names),
        _ => (false, &arguments[..]),
    };
    // The files are read as they are now, so that a change to one needs no new build.
    let mut events = Vec::new();
    for file in fs::read_dir(folder().join("events"))? {
        let path = file?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_file() && (names.is_empty() || names.iter().any(|it| *it == name)) {
            events.push(Event::parse(&name, &fs::read_to_string(&path)?)?);
        }
    }
    events.sort_by_key(|event| (event.tier, event.game.clone(), event.name.clone()));

    println!(
        "| Event | Tier | Nothing | Held `easy` | `normal` | `hard` | `expert` | Free `easy` | `expert` | Seconds | Targets |"
    );
    let mut medals = Vec::new();
    for event in &mut events {
        let measure = match event.game.as_str() {
            "race" => measure::<norimono_race::Race>,
            "rally" => measure::<norimono_rally::Rally>,
            "tanks" => measure::<norimono_tanks::Tanks>,
            _ => measure::<norimono_asteroids::Asteroids>,
        };
        match measure(event, sets) {
            Ok(won) => medals.push((event.tier, won)),
            Err(cause) => eprintln!("{}: {cause}", event.name),
        }
    }
    println!("\nThe held bots' mean medal, from 0 for none to 4 for platinum:");
    for tier in medals.chunk_by(|one, other| one.0 == other.0) {
        let mean = |skill: Skill| {
            tier.iter().map(|(_, won)| skill.pick(*won)).sum::<f32>() / tier.len() as f32
        };
        println!("| {} | {:.1?} |", tier[0].0.unwrap_or(0), Skill::ALL.map(mean));
    }
    Ok(())
}

fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Prints an event's row, and gives each held bot's mean medal in it.
fn measure<G: Game>(event: &mut Event, sets: bool) -> Outcome<[f32; 4]> {
    let ladder = Ladder::<G>::climb(event)?;
    if sets {
        if !event.shares_medal {
            event.goal.targets = ladder
                .targets(event)
                .ok_or_else(|| format!("the bots set no four targets: {ladder}"))?;
            let path = folder().join(format!("events/{}.toml", event.name));
            let line = |old: &str| match old.starts_with("targets = ") {
                true => format!("targets = {:?}\n", event.goal.targets),
                false => format!("{old}\n"),
            };
            fs::write(&path, String::from_iter(fs::read_to_string(&path)?.lines().map(line)))?;
        }
        let proof = ladder.proof(&event.goal).ok_or("no bot wins platinum")?;
        fs::write(folder().join(format!("tests/platinum/{}.nori", event.name)), proof.to_bytes())?;
    }
    println!(
        "| `{}` | {} | {ladder} | {:?} |",
        event.name,
        event.tier.unwrap_or(0),
        event.goal.targets
    );
    Ok(Skill::ALL.map(|skill| ladder.mean_medal(&event.goal, skill)))
}
