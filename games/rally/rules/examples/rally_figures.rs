//! Measures the figures in `docs/rally.md`: how far each bot gets, and how fast the rules run.
//!
//! `cargo run -p norimono-rally --example rally_figures`

use std::sync::Arc;

use norimono_rally::{Marks, Maze, Rally};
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

/// Nanoseconds a tick over seeds 1 to 20, with the expert bot and the recorder, on one core.
/// Each counts with its quickest of five runs, as other work on the machine can only add time.
#[expect(clippy::disallowed_types, reason = "this times the rules from outside")]
fn cost_of_a_tick(setup: impl Fn(Options) -> Setup<Rally>, limit: Ticks) -> f64 {
    let (mut time, mut ticks) = (std::time::Duration::ZERO, 0);
    for seed in 1..=20 {
        let setup = setup(Options::default().with_seed(seed));
        let play = |_| {
            let (mut run, began) =
                (Run::with_bots(setup.clone(), Skill::Expert), std::time::Instant::now());
            let ticks = run.play_out(limit).ticks;
            (began.elapsed(), ticks)
        };
        let quickest = (0..5).map(play).min().unwrap_or_default();
        (time, ticks) = (time + quickest.0, ticks + quickest.1);
    }
    time.as_secs_f64() * 1e9 / f64::from(ticks)
}

/// A square town with a street at every fourth cell.
fn town(side: usize) -> Maze {
    let is_wall =
        |cell: usize| !(cell % side).is_multiple_of(4) && !(cell / side).is_multiple_of(4);
    let walls = Vec::from_iter((0..side * side).map(is_wall));
    Maze::new(side, side, &walls, Marks::default()).expect("its streets are joined")
}

fn print_speeds() {
    let cost = cost_of_a_tick(|options| Setup::new(options).expect("it is built in"), HOUR);
    println!("whole games: {:.0} ticks a second", 1e9 / cost);
    for side in [32, 64, 256] {
        let level = Arc::new(norimono_rally::Level::from(town(side)));
        let setup = |options| Setup::on_level(options, level.clone()).expect("it is checked");
        let cost = cost_of_a_tick(setup, 300 * TICKS_PER_SECOND);
        println!("a town of {side}×{side}: {cost:.0} ns a tick");
    }
}

fn main() {
    print_speeds();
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
