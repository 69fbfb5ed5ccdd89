//! Measures the figures in `docs/rally.md`: how far each bot gets, and how fast the rules run.
//!
//! `cargo run -p norimono-rally --example rally_figures [speed|arcade|rush|versus]`

use std::sync::Arc;

use norimono_rally::{Event, Marks, Maze, Rally};
use norimono_sim::{
    Entrant, Game, Options, Outcome, Report, Run, Setup, Skill, TICKS_PER_SECOND, Ticks,
};

const HOUR: Ticks = 3600 * TICKS_PER_SECOND;

fn built_in(options: Options) -> Setup<Rally> {
    Setup::new(options).expect("it is built in")
}

/// Plays seeds 1 to 20. With no skill, the player presses nothing.
fn play(options: &Options, skill: Option<Skill>) -> Vec<Report> {
    let game = |seed| {
        let setup = built_in(options.clone().with_seed(seed));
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
    let cost = cost_of_a_tick(built_in, HOUR);
    println!("whole games: {:.0} ticks a second", 1e9 / cost);
    for (mode, players) in [("rush", 4), ("versus", 8)] {
        let setup = |options: Options| {
            built_in(Options::mode(mode).with_players(players).with_seed(options.seed))
        };
        println!("{mode} with {players}: {:.0} ticks a second", 1e9 / cost_of_a_tick(setup, HOUR));
    }
    for side in [32, 64, 256] {
        let level = Arc::new(norimono_rally::Level::from(town(side)));
        let setup = |options| Setup::on_level(options, level.clone()).expect("it is checked");
        let cost = cost_of_a_tick(setup, 300 * TICKS_PER_SECOND);
        println!("a town of {side}×{side}: {cost:.0} ns a tick");
    }
}

/// How each bot fares in a rush, and when the last new thing comes.
fn print_rush() {
    println!("| Rush at | Bot | Score | Halves | Crashes | Best chain | Best pile-up |");
    for difficulty in Skill::ALL {
        for skill in [None].into_iter().chain(Skill::ALL.map(Some)) {
            let games = play(&Options::mode("rush").with_difficulty(difficulty), skill);
            let stats = ["rounds_cleared", "deaths", "best_chain", "best_pile_up"]
                .map(|name| spread(&games, |game| game.stats.get(name).unwrap_or(0)));
            let bot = skill.map_or("none", Skill::name);
            println!(
                "| {difficulty} | {bot} | {} | {} |",
                spread(&games, |game| game.score),
                stats.join(" | ")
            );
        }
    }
    let mut longest_wait = 0;
    for (seed, skill) in (1..=20).flat_map(|seed| Skill::ALL.map(|skill| (seed, skill))) {
        let mut run = Run::with_bots(built_in(Options::mode("rush").with_seed(seed)), skill);
        let mut news = vec![0];
        while run.game().outcome().is_none() {
            if run.step(&[]).iter().any(|event| matches!(event, Event::Rebuilt(_, Some(_)))) {
                news.push(run.tick());
            }
        }
        news.push(run.tick());
        longest_wait =
            news.array_windows().map(|[from, to]| to - from).fold(longest_wait, Ticks::max);
    }
    println!(
        "the longest wait for a new thing in the streets: {} s",
        longest_wait / TICKS_PER_SECOND
    );
}

/// Plays a match to its end, with a bot of each of these skills.
fn play_match(skills: &[Skill], seed: u64) -> Run<Rally> {
    let setup = built_in(Options::mode("versus").with_players(skills.len() as u8).with_seed(seed));
    let mut run = Run::with_entrants(setup, skills.iter().copied().map(Entrant::bot).collect());
    run.play_out(HOUR);
    run
}

/// Who wins matches over seeds 1 to 100: among equals, and then among the four skills.
fn print_versus() {
    println!(
        "| Bots | Wins by seat | Wins by order of turns | Longest, s | Flags a turn | Catches a turn |"
    );
    let equals = [2, 3, 4, 8].map(|seats| vec![Skill::Normal; seats]);
    for skills in equals.into_iter().chain([
        vec![Skill::Expert; 4],
        vec![Skill::Easy, Skill::Hard],
        Skill::ALL.to_vec(),
    ]) {
        let (mut by_seat, mut by_order) = (vec![0; skills.len()], vec![0; skills.len()]);
        let (mut longest, mut turns, mut flags, mut catches) = (0, 0, 0, 0);
        for run in (1..=100).map(|seed| play_match(&skills, seed)) {
            let state = run.game().versus().expect("it is a match");
            for (place, &seat) in state.order.iter().enumerate() {
                let has_won = u32::from(run.game().outcome() == Some(Outcome::WonBy(seat)));
                by_seat[usize::from(seat)] += has_won;
                by_order[place] += has_won;
            }
            (longest, turns) = (longest.max(run.tick() / TICKS_PER_SECOND), turns + state.turns);
            flags += run.game().tally().flags;
            catches += state.records.iter().map(|record| record.catches).sum::<u32>();
        }
        let [flags, catches] = [flags, catches].map(|count| f64::from(count) / f64::from(turns));
        println!(
            "| {skills:?} | {by_seat:?} | {by_order:?} | {longest} | {flags:.1} | {catches:.1} |"
        );
    }
}

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("speed", print_speeds),
        ("arcade", print_arcade),
        ("rush", print_rush),
        ("versus", print_versus),
    ];
    let wanted = std::env::args().nth(1);
    parts
        .iter()
        .filter(|(name, _)| wanted.as_deref().is_none_or(|it| it == *name))
        .for_each(|(_, print)| print());
}

fn print_arcade() {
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
