//! What the results screen says.

use norimono_cabinet::editing::{Pars, graded};
use norimono_cabinet::hud::{CRASHES, GAME_OVER, LIVES_LOST};
use norimono_cabinet::{Figure, Frame, Results};
use norimono_rally::{Level, MatchState, Rally, trial};
use norimono_sim::{Game, Outcome, Setup};

use super::contest_hud::ranking;
use super::words;

/// The scores that win a rush's medals, from bronze to platinum.
const RUSH_TARGETS: [i64; 4] = [10_000, 50_000, 100_000, 150_000];

static PARS: Pars<Level> = Pars::new(trial::par);

/// A rush has medals in the built-in towns, and the arcade has them in a player's own maze.
pub(super) fn targets(setup: &Setup<Rally>) -> Option<[i64; 4]> {
    match setup.imported {
        true => PARS.targets(setup, &trial::options()),
        false => (setup.options.mode == "rush").then_some(RUSH_TARGETS),
    }
}

fn count(count: u32) -> Figure {
    Figure::Count(count.into())
}

/// Outside a match the players are a team, so every seat is told the same.
pub(super) fn of_seat(frame: &Frame<Rally>, seat: usize) -> Results {
    let (game, tally) = (frame.game, frame.game.tally());
    if let Some(versus) = game.versus() {
        return of_match(frame, versus, seat);
    }
    if let Some(rush) = game.rush() {
        let results =
            Results::new(if game.outcome().is_some() { words::TIME_UP } else { words::UNFINISHED })
                .line(words::HALVES, count(tally.rounds_cleared))
                .line(words::BEST_CHAIN, count(rush.best_chain))
                .line(words::BEST_PILE_UP, count(rush.best_pile_up))
                .line(CRASHES, count(tally.deaths));
        return graded(results, frame, targets);
    }
    let has_won = game.outcome() == Some(Outcome::Won);
    let mut results = Results::new(if has_won { words::STAGE_CLEAR } else { GAME_OVER });
    if game.has_rounds() {
        results = results.line(words::ROUNDS_CLEARED, count(tally.rounds_cleared));
    }
    // A crash costs a team no life while a partner drives on.
    let crashes = if game.players().len() == 1 { LIVES_LOST } else { CRASHES };
    results = results.line(words::FLAGS, count(tally.flags)).line(crashes, count(tally.deaths));
    graded(results, frame, targets)
}

fn of_match(frame: &Frame<Rally>, versus: &MatchState, seat: usize) -> Results {
    let (game, ranking, record) = (frame.game, ranking(frame.game), versus.records[seat]);
    let leads = |seat: usize| game.seat_result(seat).place == 1;
    let headline = match game.outcome() {
        None => words::UNFINISHED.to_string(),
        Some(_) if leads(ranking[1]) && (leads(seat) || frame.is_split()) => {
            words::DRAW.to_string()
        }
        Some(_) if leads(ranking[1]) => words::DEFEAT.to_string(),
        // "Victory" would not tell people who share a window whose it is.
        Some(_) if leads(seat) && !frame.is_split() => words::VICTORY.to_string(),
        Some(_) if frame.is_you(ranking[0]) => words::DEFEAT.to_string(),
        Some(_) => words::WINS.with(&[&frame.name(ranking[0])]),
    };
    let results = Results::new(headline)
        .line(words::FLAGS, count(record.flags))
        .line(words::CATCHES, count(record.catches))
        .line(CRASHES, count(record.crashes));
    ranking
        .into_iter()
        .fold(results, |results, seat| results.standing(seat, Figure::Count(game.points_of(seat))))
}
