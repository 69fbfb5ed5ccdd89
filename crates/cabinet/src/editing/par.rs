//! Medals for a player's own level in a game for points, from the par that the bot sets there.

use std::sync::{Arc, Mutex, PoisonError};

use norimono_sim::{Game, Options, Setup};

use crate::{Frame, Results};

/// The hundredths of a par that win each medal, from bronze to platinum.
const SHARES: [i64; 4] = [10, 30, 60, 100];
/// Medals are at multiples of this many points. The least par keeps all four apart.
const ROUNDING: i64 = 100;
const LEAST_PAR: i64 = 1000;
/// How many levels' pars are kept.
const KEPT: usize = 64;

/// The bot's scores on the levels that were last asked about. Each takes a game to work out, and
/// cards and results screens ask again and again.
pub struct Pars<L> {
    play: fn(&Arc<L>) -> Option<i64>,
    known: Mutex<Vec<(Arc<L>, Option<i64>)>>,
}

impl<L: Eq> Pars<L> {
    /// The pars that `play` sets, where a level deserves one. It must give the same on every machine.
    pub const fn new(play: fn(&Arc<L>) -> Option<i64>) -> Self {
        Self { play, known: Mutex::new(Vec::new()) }
    }

    /// A setup's medals, if it is one player on an own level, in the mode of its `trial`.
    pub fn targets<G: Game<Level = L>>(
        &self,
        setup: &Setup<G>,
        trial: &Options,
    ) -> Option<[i64; 4]> {
        let is_trial = (&setup.options.mode, setup.options.players) == (&trial.mode, trial.players);
        let is_judged = setup.imported && is_trial && setup.can_be_chosen();
        let par = is_judged.then(|| self.of(&setup.level))??.max(LEAST_PAR);
        Some(SHARES.map(|share| par * share / 100 / ROUNDING * ROUNDING))
    }

    fn of(&self, level: &Arc<L>) -> Option<i64> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, par)) = known().iter().find(|(its, _)| its == level) {
            return par;
        }
        let par = (self.play)(level);
        let mut known = known();
        known.truncate(KEPT - 1);
        known.insert(0, (level.clone(), par));
        par
    }
}

/// Results with the medal that their score has won among a setup's targets, unless it is practice.
pub fn graded<G: Game>(
    results: Results,
    frame: &Frame<G>,
    targets: fn(&Setup<G>) -> Option<[i64; 4]>,
) -> Results {
    let is_earned = frame.view_options.taken_over_at.is_none();
    let targets = is_earned.then(|| targets(frame.setup)).flatten();
    match targets.into_iter().flatten().filter(|&target| frame.game.score() >= target).count() {
        0 => results,
        grade => results.medal(grade as u8),
    }
}
