//! Prints the figures of docs/rally.md: how far each bot gets at each difficulty, over 20 seeds.
//!
//! `cargo run -p norimono-rally --example balance`

use norimono_rally::Rally;
use norimono_sim::{Options, Outcome, Report, Run, Setup, Skill, TICKS_PER_SECOND, Ticks};

const HOUR: Ticks = 3600 * TICKS_PER_SECOND;

/// Plays seeds 1 to 20. With no skill, the player presses nothing.
fn play(options: &Options, skill: Option<Skill>) -> Vec<Report> {
    let game = |seed| {
        let setup = Setup::<Rally>::new(options.clone().with_seed(seed)).expect("it is built in");
        match skill {
            Some(skill) => Run::with_bots(setup, skill).play_out(HOUR),
            None => Run::new(setup).play_out(HOUR),
        }
    };
    (1..=20).map(game).collect()
}

/// The median of a figure, and its range.
fn spread(games: &[Report], figure: impl Fn(&Report) -> i64) -> String {
    let mut values = Vec::from_iter(games.iter().map(figure));
    values.sort();
    format!("{} ({} to {})", (values[9] + values[10]) as f64 / 2.0, values[0], values[19])
}

fn main() {
    let arcade = Skill::ALL.map(|skill| Options::mode("arcade").with_difficulty(skill));
    let rounds = |game: &Report| game.stats.get("rounds_cleared").unwrap_or(0);
    println!("| Mode | Difficulty | Bot | Clears round 1 | Lost | Rounds cleared | Seconds |");
    for options in arcade.iter().chain([&Options::mode("classic")]) {
        for skill in [None].into_iter().chain(Skill::ALL.map(Some)) {
            let games = play(options, skill);
            println!(
                "| {} | {} | {} | {} | {} | {} | {} |",
                options.mode,
                options.difficulty,
                skill.map_or("none", Skill::name),
                games.iter().filter(|game| rounds(game) > 0).count(),
                games.iter().filter(|game| game.outcome == Some(Outcome::Lost)).count(),
                spread(&games, rounds),
                spread(&games, |game| (game.ticks / TICKS_PER_SECOND).into()),
            );
        }
    }
}
