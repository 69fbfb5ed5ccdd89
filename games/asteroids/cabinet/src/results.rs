//! What the results screen says.

use norimono_asteroids::Asteroids;
use norimono_asteroids::tuning::Sector;
use norimono_cabinet::{Figure, Frame, Results, hud};
use norimono_sim::{Game, Outcome, Setup, Skill};

use super::words;

/// The points for a lone player's medals in a blitz, from bronze to platinum.
pub(super) const BLITZ_MEDALS: [i64; 4] = [20_000, 60_000, 110_000, 170_000];

/// The team's figures so far, which are the same for every seat, and each player's own points.
pub(super) fn of(game: &Asteroids) -> Results {
    let rules = game.rules();
    let mut results = Results::new(match game.outcome() {
        Some(Outcome::Won) if rules.voyage.is_some() => words::HOME,
        Some(Outcome::Won) => words::FIELD_CLEAR,
        Some(Outcome::Finished) => words::TIME_UP,
        _ => hud::GAME_OVER,
    });
    let tally = game.tally();
    let lines: &[_] = match rules.scoring {
        _ if rules.voyage.is_some() => &[
            (words::SECTOR_REACHED, Sector::of(game.wave().number) as u32 + 1),
            (words::BOSSES_DESTROYED, tally.bosses_destroyed),
            (words::ROCKS_DESTROYED, tally.rocks_destroyed),
            (hud::LIVES_LOST, tally.deaths),
        ],
        _ if rules.blitz.is_some() => &[
            (words::BEST_MULTIPLIER, tally.best_multiplier),
            (words::NEAR_MISSES, tally.near_misses),
            (words::ROCKS_DESTROYED, tally.rocks_destroyed),
            (hud::LIVES_LOST, tally.deaths),
        ],
        Some(_) => &[
            (hud::WAVES_CLEARED, tally.waves_cleared),
            (words::ROCKS_DESTROYED, tally.rocks_destroyed),
            (words::SAUCERS_DESTROYED, tally.saucers_destroyed),
            (words::BEST_CHAIN, tally.best_chain),
        ],
        None => &[
            (words::ROCKS_DESTROYED, tally.rocks_destroyed),
            (words::SHOTS, tally.shots),
            (hud::LIVES_LOST, tally.deaths),
        ],
    };
    for &(label, count) in lines {
        results = results.line(label, Figure::Count(count.into()));
    }
    if game.ships().len() > 1 { with_standings(game, results) } else { results }
}

fn with_standings(game: &Asteroids, results: Results) -> Results {
    let mut ships = Vec::from_iter(game.ships());
    ships.sort_by_key(|ship| -ship.points);
    ships
        .iter()
        .fold(results, |all, ship| all.standing(ship.seat.into(), Figure::Count(ship.points)))
}

/// Only a lone player's blitz has medals, and not on `easy`.
pub(super) fn targets(Setup { tuning, options, .. }: &Setup<Asteroids>) -> Option<[i64; 4]> {
    (tuning.blitz.is_some() && options.players == 1 && options.difficulty != Skill::Easy)
        .then_some(BLITZ_MEDALS)
}

/// Adds the medal, and how far off the next is.
pub(super) fn with_medal(frame: &Frame<Asteroids>, mut results: Results) -> Results {
    let game = frame.game;
    let is_own = frame.view_options.taken_over_at.is_none();
    let Some(targets) = targets(frame.setup).filter(|_| is_own) else { return results };
    let won = targets.iter().filter(|&&target| game.score() >= target).count();
    if let Some(next) = targets.get(won) {
        results = results.line(words::TO_NEXT_MEDAL, Figure::Count(next - game.score()));
    }
    if won > 0 { results.medal(won as u8) } else { results }
}

/// Who won, one seat's own counts, and everybody's points.
pub(super) fn of_duel(frame: &Frame<Asteroids>, seat: usize) -> Results {
    let (game, record) = (frame.game, frame.game.ships()[seat].record);
    let leader = (0..game.seats()).find(|&seat| game.seat_result(seat).place == 1).unwrap_or(0);
    let headline = match game.outcome() {
        None => words::UNFINISHED.to_string(),
        Some(Outcome::Finished) => words::DRAW.to_string(),
        Some(_) if frame.is_you(leader) => words::VICTORY.to_string(),
        Some(_) => words::WINS.with(&[&frame.name(leader)]),
    };
    let results = Results::new(headline)
        .line(words::ROUNDS_WON, Figure::Count(record.rounds_won.into()))
        .line(words::KILLS, Figure::Count(record.kills.into()))
        .line(words::BOULDER_KILLS, Figure::Count(record.boulder_kills.into()));
    with_standings(game, results)
}
