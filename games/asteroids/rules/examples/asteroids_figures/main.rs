//! Measures the figures in `docs/asteroids.md`: how each bot fares, and how fast the rules run.
//!
//! Run it with `cargo run -p norimono-asteroids --example asteroids_figures`. With `-- PART`
//! after that, it measures only `arcade`, `voyage`, `upgrades`, `blitz`, `duel`, `scenes` or
//! `speed`.

mod modes;

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;

use norimono_asteroids::{Asteroids, Field, Pilot};
use norimono_sim::{Bot, Game, Options, Report, Run, Setup, Skill, Ticks, seconds};

const SEEDS: u64 = 20;
const HOUR: Ticks = seconds(3600.0);

type Part = (&'static str, fn() -> Result<(), Box<dyn Error>>);
const PARTS: [Part; 7] = [
    ("arcade", print_bots),
    ("voyage", modes::print_voyages),
    ("upgrades", modes::print_upgrades),
    ("blitz", modes::print_blitzes),
    ("duel", modes::print_duels),
    ("scenes", modes::print_scenes),
    ("speed", print_speeds),
];

fn main() -> Result<(), Box<dyn Error>> {
    let wanted = std::env::args().nth(1);
    let parts = Vec::from_iter(
        PARTS.iter().filter(|(name, _)| wanted.as_ref().is_none_or(|it| it == name)),
    );
    if parts.is_empty() {
        return Err(format!("choose from: {}", PARTS.map(|(name, _)| name).join(", ")).into());
    }
    parts.into_iter().try_for_each(|(_, print)| print())
}

fn print_bots() -> Result<(), Box<dyn Error>> {
    println!("mode     difficulty  player   minutes (most)   score  waves (least)  deaths  ended");
    for bot in [None].into_iter().chain(Skill::ALL.map(Some)) {
        print_games("arcade", Skill::Normal, bot)?;
    }
    for difficulty in [Skill::Easy, Skill::Hard, Skill::Expert] {
        for bot in [None, Some(Skill::Normal), Some(Skill::Expert)] {
            print_games("arcade", difficulty, bot)?;
        }
    }
    for bot in Skill::ALL {
        print_games("classic", Skill::Normal, Some(bot))?;
    }
    Ok(())
}

/// One line of medians over the seeds. With no `bot`, the player presses nothing.
fn print_games(mode: &str, difficulty: Skill, bot: Option<Skill>) -> Result<(), Box<dyn Error>> {
    let mut reports = Vec::new();
    for seed in 1..=SEEDS {
        let options = Options::mode(mode).with_seed(seed).with_difficulty(difficulty);
        let setup = Setup::<Asteroids>::new(options)?;
        let mut run = match bot {
            Some(skill) => Run::with_bots(setup, skill),
            None => Run::new(setup),
        };
        reports.push(run.play_out(HOUR));
    }
    let spread = |figure: &dyn Fn(&Report) -> i64| {
        let mut all: Vec<_> = reports.iter().map(|report| figure(report) as f64).collect();
        all.sort_by(f64::total_cmp);
        (all[0], all[all.len() / 2].midpoint(all[(all.len() - 1) / 2]), all[all.len() - 1])
    };
    let (_, ticks, most_ticks) = spread(&|report| report.ticks.into());
    let (_, score, _) = spread(&|report| report.score);
    let (least_waves, waves, _) = spread(&|report| report.stats.get("waves_cleared").unwrap_or(0));
    let (_, deaths, _) = spread(&|report| report.stats.get("deaths").unwrap_or(0));
    let ended = reports.iter().filter(|report| report.finished).count();
    let [minutes, most] = [ticks, most_ticks].map(|ticks| ticks / f64::from(seconds(60.0)));
    let player = bot.map_or("idle", Skill::name);
    println!(
        "{mode:8} {difficulty:11} {player:8} {minutes:7.1} {most:6.1} {score:7.0} {waves:6.1} \
         {least_waves:7} {deaths:7.1} {ended:6}"
    );
    Ok(())
}

fn print_speeds() -> Result<(), Box<dyn Error>> {
    let ordinary = Setup::<Asteroids>::new(Options::mode("arcade"))?;
    let (cost, rocks) = cost_of_a_tick(&ordinary, seconds(300.0));
    println!("\nordinary play: {:.0} ticks/s with {rocks:.0} rocks", 1e9 / cost);
    for mode in ["voyage", "blitz", "duel"] {
        let (cost, rocks) = cost_of_a_tick(&Setup::new(Options::mode(mode))?, seconds(180.0));
        println!("{mode}: {:.0} ticks/s with {rocks:.0} rocks", 1e9 / cost);
    }

    // Only the first seconds count, before the bot has thinned the wave.
    let with_rocks = |count, field| {
        let mut setup = ordinary.clone();
        (setup.tuning.waves.first, setup.tuning.waves.most) = (count, count);
        setup.level = Arc::new(field);
        cost_of_a_tick(&setup, seconds(4.0))
    };
    let (wide, tenfold) = (*ordinary.level, Field::new(4048, 2277));
    for count in [4, 11] {
        let (base, few) = with_rocks(count, wide);
        for (name, field) in [("the same field", wide), ("ten times the field", tenfold)] {
            let (cost, many) = with_rocks(count * 10, field);
            println!(
                "{count} to {} large rocks ({few:.0} to {many:.0} in all), {name}: \
                 {base:.0} to {cost:.0} ns a tick, {:.1} times",
                count * 10,
                cost / base
            );
        }
    }
    Ok(())
}

/// Nanoseconds a tick with the expert bot, and the mean number of rocks. Each seed counts with
/// its quickest of five runs, as other work on the machine can only add time.
#[expect(clippy::disallowed_types, reason = "this times the rules from outside")]
fn cost_of_a_tick(setup: &Setup<Asteroids>, limit: Ticks) -> (f64, f64) {
    let (mut nanoseconds, mut ticks, mut rocks) = (0, 0, 0);
    for seed in 1..=SEEDS {
        let mut setup = setup.clone();
        setup.options.seed = seed;
        let play = |_| {
            let mut game = Asteroids::new(&setup);
            let mut pilot = Pilot::new(&game, 0, Skill::Expert, seed);
            let (mut events, mut rocks) = (Vec::new(), 0);
            let start = std::time::Instant::now();
            while game.tick() < limit && game.outcome().is_none() {
                events.clear();
                game.step(&[pilot.controls(&game)], black_box(&mut events));
                rocks += game.rocks().len();
            }
            (start.elapsed().as_nanos(), game.tick(), rocks)
        };
        let quickest = (0..5).map(play).min().unwrap_or_default();
        nanoseconds += quickest.0;
        ticks += quickest.1;
        rocks += quickest.2;
    }
    (nanoseconds as f64 / f64::from(ticks), rocks as f64 / f64::from(ticks))
}
