//! The figures of the voyage, the blitz and the duel.

use std::error::Error;

use norimono_asteroids::{Asteroids, Event, Upgrade, UpgradeSet};
use norimono_sim::{Entrant, Game, Options, Outcome, Report, Run, Setup, Skill, Ticks, seconds};

type Printed = Result<(), Box<dyn Error>>;

const HOUR: Ticks = seconds(3600.0);

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut all = Vec::from_iter(figures);
    all.sort_by(f64::total_cmp);
    all[all.len() / 2].midpoint(all[(all.len() - 1) / 2])
}

fn minutes(report: &Report) -> f64 {
    f64::from(report.ticks) / f64::from(seconds(60.0))
}

fn stat(report: &Report, name: &str) -> f64 {
    report.stats.get(name).unwrap_or(0) as f64
}

/// Twenty seeds of one setup, with bots in the players' seats.
fn play(
    setup: &Setup<Asteroids>,
    skill: Skill,
    mut hear: impl FnMut(&Asteroids, &[Event]),
) -> Vec<Report> {
    let play = |seed| {
        let mut setup = setup.clone();
        setup.options.seed = seed;
        let mut run = Run::with_bots(setup, skill);
        while run.game().outcome().is_none() && run.tick() < HOUR {
            run.step(&[]);
            hear(run.game(), run.events());
        }
        run.report()
    };
    (1..=20).map(play).collect()
}

pub fn print_voyages() -> Printed {
    println!("\nvoyage: difficulty, players, bot; wins of 20; medians");
    let alone = Skill::ALL.map(|skill| (Skill::Normal, 1, skill));
    let others = [
        (Skill::Easy, 1, Skill::Normal),
        (Skill::Expert, 1, Skill::Expert),
        (Skill::Normal, 4, Skill::Normal),
    ];
    for (difficulty, players, skill) in alone.into_iter().chain(others) {
        let options = Options::mode("voyage").with_difficulty(difficulty).with_players(players);
        let reports = play(&Setup::new(options)?, skill, |_, _| {});
        println!(
            "{difficulty:6} {players} {skill:6} {:2} wins {:4.1} min {:4.1} of 20 waves {:4.1} deaths {:7.0} points",
            reports.iter().filter(|report| report.outcome == Some(Outcome::Won)).count(),
            median(reports.iter().map(minutes)),
            median(reports.iter().map(|report| stat(report, "waves_cleared"))),
            median(reports.iter().map(|report| stat(report, "deaths"))),
            median(reports.iter().map(|report| report.score as f64)),
        );
    }
    println!("each wave, with unlimited ships: mean seconds/deaths");
    let mut setup = Setup::<Asteroids>::new(Options::mode("voyage"))?;
    setup.tuning.lives.ships = None;
    for skill in [Skill::Normal, Skill::Hard, Skill::Expert] {
        let mut waves = [(0, 0); 20];
        play(&setup, skill, |game, events| {
            let (ticks, deaths) = &mut waves[game.wave().number as usize - 1];
            *ticks += 1;
            *deaths += events.iter().filter(|it| matches!(it, Event::ShipLost { .. })).count();
        });
        let waves = waves.map(|(ticks, deaths)| {
            format!("{}/{:.1}", ticks / seconds(20.0), deaths as f32 / 20.0)
        });
        println!(
            "{skill:6} {}",
            Vec::from_iter(waves.chunks(4).map(|it| it.join(" "))).join(" | ")
        );
    }
    Ok(())
}

/// Each upgrade is the only one on offer, and ships are unlimited, so that every run is whole.
pub fn print_upgrades() -> Printed {
    println!(
        "\nupgrades, for the normal bot: means, and the seeds in which each lost fewest ships"
    );
    let mut rows = Vec::new();
    for upgrade in [None].into_iter().chain(Upgrade::ALL.iter().copied().map(Some)) {
        let mut setup = Setup::<Asteroids>::new(Options::mode("voyage"))?;
        let voyage = setup.tuning.voyage.as_mut().ok_or("a voyage has a route")?;
        voyage.upgrades.deck = upgrade.into_iter().fold(UpgradeSet::default(), UpgradeSet::with);
        setup.tuning.lives.ships = None;
        rows.push((upgrade, play(&setup, Skill::Normal, |_, _| {})));
    }
    let fewest = |seed: usize| rows.iter().map(|(_, all)| stat(&all[seed], "deaths") as u32).min();
    for (upgrade, reports) in &rows {
        let mean = |figure: &dyn Fn(&Report) -> f64| reports.iter().map(figure).sum::<f64>() / 20.0;
        let is_best = |&seed: &usize| Some(stat(&reports[seed], "deaths") as u32) == fewest(seed);
        println!(
            "{:9} {:5.1} deaths {:5.1} min {:7.0} points, best in {}",
            upgrade.map_or("None".into(), |upgrade| format!("{upgrade:?}")),
            mean(&|report| stat(report, "deaths")),
            mean(&minutes),
            mean(&|report| report.score as f64),
            (0..20).filter(is_best).count(),
        );
    }
    Ok(())
}

pub fn print_blitzes() -> Printed {
    println!("\nblitz: medians");
    for skill in Skill::ALL {
        let reports = play(&Setup::new(Options::mode("blitz"))?, skill, |_, _| {});
        let [multiplier, misses, deaths] = ["best_multiplier", "near_misses", "deaths"]
            .map(|name| median(reports.iter().map(|report| stat(report, name))));
        let score = median(reports.iter().map(|report| report.score as f64));
        println!(
            "{skill:6} {score:7.0} points, up to x{multiplier}, {misses} near misses, {deaths} deaths"
        );
    }
    Ok(())
}

pub fn print_duels() -> Printed {
    println!("\nduel: each seat's wins of 100");
    let equals = [
        (2, Skill::Normal),
        (4, Skill::Normal),
        (8, Skill::Normal),
        (2, Skill::Expert),
        (8, Skill::Expert),
        (2, Skill::Easy),
    ];
    let equals = equals.map(|(ships, skill)| vec![skill; ships]);
    for skills in equals.into_iter().chain(Skill::ALL.windows(2).map(Vec::from)) {
        let (mut wins, mut reports) = (vec![0; skills.len()], Vec::new());
        for seed in 1..=100 {
            let options = Options::mode("duel").with_players(skills.len() as u8).with_seed(seed);
            let entrants = skills.iter().copied().map(Entrant::bot).collect();
            let report =
                Run::<Asteroids>::with_entrants(Setup::new(options)?, entrants).play_out(HOUR);
            if let Some(Outcome::WonBy(seat)) = report.outcome {
                wins[usize::from(seat)] += 1;
            }
            reports.push(report);
        }
        let total = |name| reports.iter().map(|report| stat(report, name)).sum::<f64>();
        println!(
            "{:6} to {:6} {wins:?}: {:.1} min (longest {:.1}), {:.0} s a round; of deaths {:.0}% by boulder, {:.0}% by no rival",
            skills[0],
            skills[skills.len() - 1],
            median(reports.iter().map(minutes)),
            reports.iter().map(minutes).fold(0.0, |most, it| if it > most { it } else { most }),
            reports.iter().map(minutes).sum::<f64>() * 60.0 / total("rounds"),
            100.0 * total("boulder_kills") / total("deaths"),
            100.0 - 100.0 * total("kills") / total("deaths"),
        );
    }
    Ok(())
}

/// The ten seconds of the expert's games that have most to draw, for `norimono bench`.
pub fn print_scenes() -> Printed {
    println!("\nthe busiest scenes");
    for (mode, players) in [("voyage", 1), ("voyage", 4), ("blitz", 1), ("blitz", 4), ("duel", 8)] {
        let (mut seed, mut things, mut busiest) = (0, 0, (0, 0, 0));
        play(&Setup::new(Options::mode(mode).with_players(players))?, Skill::Expert, |game, _| {
            if game.tick() == 1 {
                (seed, things) = (seed + 1, 0);
            }
            things += game.rocks().len() + game.shots().len() + 5 * game.blasts().len();
            if game.tick().is_multiple_of(600) {
                busiest = busiest.max((std::mem::take(&mut things), seed, game.tick() - 600));
            }
        });
        let (things, seed, tick) = busiest;
        println!("{mode:6} {players}: seed {seed}, tick {tick}, {} things", things / 600);
    }
    Ok(())
}
