//! Measures the figures in `docs/tanks.md`: how each bot fares, and how fast the rules run.
//!
//! `cargo run -p norimono-tanks --example tanks_figures -- [LEVEL]`

use norimono_sim::{Game, Options, Outcome, Run, Setup, SetupError, Skill, Ticks, seconds};
use norimono_tanks::{Event, Tanks};

const HOUR: Ticks = seconds(3600.0);
/// A tank that stays within this many metres of a place, and doesn't fire, is idle.
const IDLE_RADIUS: f32 = 3.0;

/// What is kept of one game.
struct Played {
    won: bool,
    kills: u32,
    ticks: Ticks,
    /// The longest time in which no tank was harmed.
    lull: Ticks,
    /// The longest time for which an opponent was idle with a foe on the field.
    idle: Ticks,
}

fn play(options: Options, bot: Option<Skill>) -> Result<Played, SetupError> {
    let setup = Setup::<Tanks>::new(options)?;
    let mut run = match bot {
        Some(skill) => Run::with_bots(setup, skill),
        None => Run::new(setup),
    };
    let mut anchors = Vec::from_iter(run.game().tanks().iter().map(|tank| (tank.place(), 0, 0)));
    let (mut harmed, mut lull, mut idle) = (0, 0, 0);
    while run.game().outcome().is_none() && run.tick() < HOUR {
        if run.step(&[]).iter().any(|event| matches!(event, Event::Damaged { .. })) {
            harmed = run.tick();
        }
        let (tanks, tick) = (run.game().tanks(), run.tick());
        lull = lull.max(tick - harmed);
        for (tank, (place, shots, since)) in tanks.iter().zip(&mut anchors).skip(1) {
            let is_busy = tank.place().distance(*place) > IDLE_RADIUS || tank.tally.shots > *shots;
            if is_busy || !tank.is_alive() || !tanks[0].is_alive() {
                (*place, *shots, *since) = (tank.place(), tank.tally.shots, tick);
            }
            idle = idle.max(tick - *since);
        }
    }
    let (won, kills) =
        (run.game().outcome() == Some(Outcome::Won), run.game().tanks()[0].tally.kills);
    Ok(Played { won, kills, ticks: run.tick(), lull, idle })
}

fn row(options: &Options, bot: Option<Skill>, difficulty: Skill) -> Result<(), SetupError> {
    let seeded = |seed| options.clone().with_difficulty(difficulty).with_seed(seed);
    let games = (1..=20).map(|seed| play(seeded(seed), bot)).collect::<Result<Vec<_>, _>>()?;
    let spread = |figure: fn(&Played) -> u32| {
        let mut figures = Vec::from_iter(games.iter().map(figure));
        figures.sort_unstable();
        (figures[0], f64::from(figures[9] + figures[10]) / 2.0, figures[19])
    };
    println!(
        "{:8}{:7} against {difficulty:7} won {:2}  kills {:?}  seconds {:?}  lull {}  idle {}",
        options.mode,
        bot.map_or("nobody", Skill::name),
        games.iter().filter(|game| game.won).count(),
        spread(|game| game.kills),
        spread(|game| game.ticks / 60),
        spread(|game| game.lull / 60).2,
        spread(|game| game.idle / 60).2,
    );
    Ok(())
}

/// Times 20 whole games on one core, with the expert in the player's seat and the recorder on.
/// Each counts with its quickest of five runs, as other work on the machine can only add time.
#[expect(clippy::disallowed_types, reason = "this times the rules from outside")]
fn print_speed(name: &str, options: &Options) -> Result<(), SetupError> {
    let (mut time, mut ticks) = (std::time::Duration::ZERO, 0);
    for seed in 1..=20 {
        let setup = Setup::<Tanks>::new(options.clone().with_seed(seed))?;
        let play = |_| {
            let (mut run, began) =
                (Run::with_bots(setup.clone(), Skill::Expert), std::time::Instant::now());
            let ticks = run.play_out(HOUR).ticks;
            (began.elapsed(), ticks)
        };
        let quickest = (0..5).map(play).min().unwrap_or_default();
        (time, ticks) = (time + quickest.0, ticks + quickest.1);
    }
    println!("{name}: {:.0} ticks a second", f64::from(ticks) / time.as_secs_f64());
    Ok(())
}

fn main() -> Result<(), SetupError> {
    let level = std::env::args().nth(1).unwrap_or_default();
    let waves = Options::mode("waves").with_level(&level);
    let duel = Options::mode("versus").with_level(&level).with_extra("bots", 1);
    let crowd = duel.clone().with_extra("bots", 7).with_difficulty(Skill::Expert);
    print_speed("eight experts", &crowd)?;
    print_speed("waves", &waves)?;
    let flags = Options::mode("flags").with_level(&level).with_extra("squad", 8);
    print_speed("sixteen experts in flags", &flags.with_difficulty(Skill::Expert))?;
    println!("Figures in brackets are (least, median, most).");
    for skill in Skill::ALL {
        row(&waves, None, skill)?;
    }
    for skill in Skill::ALL {
        row(&waves, Some(skill), Skill::Normal)?;
    }
    for options in [duel, Options::mode("classic")] {
        row(&options, Some(Skill::Easy), Skill::Easy)?;
        row(&options, Some(Skill::Expert), Skill::Easy)?;
        for pair in Skill::ALL.windows(2) {
            row(&options, Some(pair[1]), pair[0])?;
        }
        row(&options, Some(Skill::Expert), Skill::Expert)?;
    }
    Ok(())
}
