//! What the results screen says.

use norimono_asteroids::Asteroids;
use norimono_cabinet::{Figure, Results, hud};
use norimono_sim::{Game, Outcome};

use super::words;

/// The team's figures so far, which are the same for every seat, and each player's own points.
pub(super) fn of(game: &Asteroids) -> Results {
    let has_won = game.outcome() == Some(Outcome::Won);
    let mut results = Results::new(if has_won { words::FIELD_CLEAR } else { hud::GAME_OVER });
    let tally = game.tally();
    let lines: &[_] = match game.rules().scoring {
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
    if game.ships().len() > 1 {
        let mut ships = Vec::from_iter(game.ships());
        ships.sort_by_key(|ship| -ship.points);
        for ship in ships {
            results = results.standing(ship.seat.into(), Figure::Count(ship.points));
        }
    }
    results
}
