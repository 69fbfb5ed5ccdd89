//! Makes every daily challenge of the coming days, and has the expert play each.

use std::collections::BTreeSet;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use norimono::Arcade;
use norimono::sim::{Game, Skill, TICKS_PER_SECOND};
use norimono_tour::{Date, Player, Tour};

pub fn check(days: usize) -> Result<(), Box<dyn std::error::Error>> {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / (24 * 3600);
    let dates = Vec::from_iter(Date::default().iter_days().skip(since_1970 as usize).take(days));
    let catalogue = Arcade::new().catalogue();
    println!("{days} days from {}\n", dates[0]);
    println!(
        "| Game | The expert wins gold | Different | On the first seed | Seconds of the expert's run | Making, ms: median, most |"
    );
    let rows = [
        row::<norimono_race::Race>,
        row::<norimono_rally::Rally>,
        row::<norimono_tanks::Tanks>,
        row::<norimono_asteroids::Asteroids>,
    ];
    rows.into_iter().try_for_each(|row| row(catalogue.tour(), &dates))
}

fn row<G: Game>(tour: &Tour, dates: &[Date]) -> Result<(), Box<dyn std::error::Error>> {
    let (mut golds, mut firsts) = (0, 0);
    let (mut fingerprints, mut seconds, mut waits) = (BTreeSet::new(), Vec::new(), Vec::new());
    for &date in dates {
        let began = Instant::now();
        let event = tour.daily(date, G::NAME)?;
        waits.push(began.elapsed().as_millis());
        let standing =
            event.goal.attempt(&event.setup::<G>()?, Player::Bot(Skill::Expert)).standing;
        golds +=
            usize::from(standing.result.and_then(|result| event.goal.medal(result)) >= Some(3));
        firsts += usize::from(event.options().seed.is_multiple_of(100));
        fingerprints.insert(event.fingerprint.clone());
        seconds.push(standing.tick / TICKS_PER_SECOND);
    }
    seconds.sort();
    waits.sort();
    let last = dates.len() - 1;
    println!(
        "| {} | {golds} | {} | {firsts} | {} to {} | {}, {} |",
        G::NAME,
        fingerprints.len(),
        seconds[0],
        seconds[last],
        waits[last / 2],
        waits[last]
    );
    Ok(())
}
