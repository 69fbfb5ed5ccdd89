//! Measures the figures of `campaign` and `flags` in `docs/tanks.md`.
//!
//! `cargo run --release -p norimono-tanks --example campaign_figures -- bots|upgrades|flags`

use std::error::Error;

use norimono_sim::{Game, Options, Outcome, Run, Setup, SetupError, Skill, Ticks, seconds};
use norimono_tanks::{Contest, Event, Kit, Tanks, Upgrade};

const HOUR: Ticks = seconds(3600.0);
const SEEDS: u64 = 20;
const MISSIONS: usize = 12;

/// What is kept of one campaign.
struct Played {
    outcome: Option<Outcome>,
    /// For each mission won, its ticks and the tanks lost in it.
    missions: Vec<(Ticks, u32)>,
    ticks: Ticks,
    score: i64,
}

/// Plays until the end, or until so many missions are won.
fn play(setup: Setup<Tanks>, skill: Skill, most: usize) -> Played {
    let (mut run, mut missions, mut lost) = (Run::with_bots(setup, skill), Vec::new(), 0);
    while run.game().outcome().is_none() && run.tick() < HOUR && missions.len() < most {
        let is_won = run.step(&[]).iter().any(|event| matches!(event, Event::MissionWon { .. }));
        if let Some(progress) = run.game().progress().filter(|_| is_won) {
            let deaths = run.game().tanks()[0].tally.deaths;
            missions.push((progress.clock, deaths - std::mem::replace(&mut lost, deaths)));
        }
    }
    Played { outcome: run.game().outcome(), missions, ticks: run.tick(), score: run.game().score() }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count().max(1) as f64
}

fn print_bots() -> Result<(), SetupError> {
    for (skill, players) in
        Skill::ALL.map(|skill| (skill, 1)).into_iter().chain([(Skill::Expert, 4)])
    {
        let options = Options::mode("campaign").with_players(players);
        let play = |seed| {
            Setup::new(options.clone().with_seed(seed)).map(|setup| play(setup, skill, usize::MAX))
        };
        let games = (1..=SEEDS).map(play).collect::<Result<Vec<_>, _>>()?;
        let count = |outcome| games.iter().filter(|game| game.outcome == outcome).count();
        let mut reached = Vec::from_iter(games.iter().map(|game| game.missions.len()));
        reached.sort_unstable();
        println!(
            "{players} {skill}: won {}, unfinished {}, mean {:.1} minutes, missions won {reached:?}",
            count(Some(Outcome::Won)),
            count(None),
            mean(games.iter().map(|game| f64::from(game.ticks) / 3600.0)),
        );
        let each = |mission: usize| games.iter().filter_map(move |game| game.missions.get(mission));
        let row = (0..MISSIONS).filter(|&it| each(it).count() > 0).map(|it| {
            let time = mean(each(it).map(|it| f64::from(it.0) / 60.0));
            format!("{time:.0}/{:.1}", mean(each(it).map(|it| f64::from(it.1))))
        });
        println!("  seconds and tanks lost in each: {}", Vec::from_iter(row).join(" "));
    }
    Ok(())
}

/// The `hard` bot plays each mission by itself, with one upgrade and no other.
fn print_upgrades() -> Result<(), SetupError> {
    // For each seed, the missions won and the points.
    let results = |kit: Kit| {
        let play = |seed, mission| {
            let options = Options::mode("campaign").with_extra("mission", mission);
            let mut setup = Setup::<Tanks>::new(options.with_seed(seed))?;
            if let Contest::Campaign(rules) = &mut setup.tuning.contest {
                (rules.kit, rules.choosing) = (kit, 0);
            }
            Ok(play(setup, Skill::Hard, 1))
        };
        let all = |seed| {
            (1..=MISSIONS).try_fold((0, 0), |(won, points), mission| {
                play(seed, mission).map(|game| (won + game.missions.len(), points + game.score))
            })
        };
        (1..=SEEDS).map(all).collect::<Result<Vec<_>, SetupError>>()
    };
    let mut rows = vec![("None".to_string(), results(Kit::NONE)?)];
    for upgrade in Upgrade::ALL {
        rows.push((format!("{upgrade:?}"), results(Kit::NONE.with(upgrade))?));
    }
    let best = |seed: usize| rows.iter().map(|(_, seeds)| seeds[seed]).max();
    for (name, seeds) in &rows {
        println!(
            "{name:11} wins {:4.1} of {MISSIONS} missions, best in {} seeds",
            mean(seeds.iter().map(|&(won, _)| won as f64)),
            seeds.iter().enumerate().filter(|&(seed, &result)| Some(result) == best(seed)).count(),
        );
    }
    Ok(())
}

fn print_flags() -> Result<(), SetupError> {
    for (squad, skill) in [
        (1, Skill::Normal),
        (4, Skill::Easy),
        (4, Skill::Normal),
        (4, Skill::Expert),
        (8, Skill::Normal),
    ] {
        let (mut ends, mut times, mut captures) = ([0; 3], Vec::new(), 0);
        for seed in 1..=100 {
            let level = ["meadow", "dunes", "tundra", "random"][seed as usize % 4];
            let options = Options::mode("flags").with_extra("squad", squad).with_difficulty(skill);
            let mut run = Run::<Tanks>::with_bots(
                Setup::new(options.with_level(level).with_seed(seed))?,
                skill,
            );
            let report = run.play_out(HOUR);
            ends[match report.outcome {
                Some(Outcome::Won) => 0,
                Some(Outcome::Lost) => 1,
                _ => 2,
            }] += 1;
            times.push(report.ticks / 60);
            captures += run.game().score_of(0) + run.game().score_of(1);
        }
        times.sort_unstable();
        println!(
            "{squad} a side, {skill}: blue, red, drawn {ends:?}, {captures} captures, median {} s, longest {} s",
            times[50], times[99],
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("bots") => Ok(print_bots()?),
        Some("upgrades") => Ok(print_upgrades()?),
        Some("flags") => Ok(print_flags()?),
        _ => Err("the argument is `bots`, `upgrades` or `flags`".into()),
    }
}
