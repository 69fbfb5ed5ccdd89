//! Tries at cups, put together from the records of their rounds. Nothing else is stored of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use norimono_sim::{Round, Standings};

use super::Record;

/// One try at a cup, as far as it has got.
#[derive(Clone, Debug, Default)]
pub struct Attempt<'a> {
    /// The cup's name.
    pub cup: &'a str,
    /// How many people are in it. They are the first of its competitors.
    pub players: u8,
    /// The seed that its rounds share.
    pub seed: u64,
    /// The rounds that have been finished, from the first on.
    pub runs: Vec<&'a Record>,
    /// The table after those.
    pub standings: Standings,
}

impl Attempt<'_> {
    /// Whether its last round has been finished.
    pub fn is_over(&self) -> bool {
        self.runs.len() >= Round::COUNT
    }

    /// The best place of any of its people in a round, which is counted from 0.
    pub fn place_in(&self, round: usize) -> Option<u8> {
        (0..self.players.into()).filter_map(|seat| self.standings.place_in(round, seat)).min()
    }

    /// The final place and the points of the best of its people.
    pub fn result(&self) -> Option<(u8, u32)> {
        self.standings.best_of(self.players.into()).filter(|_| self.is_over())
    }
}

/// Every try that has a finished round, the one that was played last at the end. A round that was
/// finished twice, as two copies of the program could do, counts as it went first.
pub(super) fn attempts<'a>(runs: impl Iterator<Item = &'a Record>) -> Vec<Attempt<'a>> {
    let counts = |run: &&Record| run.is_played_here() && run.report.finished;
    let mut rounds =
        Vec::from_iter(runs.filter(counts).filter_map(|run| Some((run, run.round.as_ref()?))));
    rounds.sort_by_key(|&(run, round)| (round.number, run.order, &run.id));
    let mut attempts = BTreeMap::<_, Attempt>::new();
    for (run, round) in rounds {
        let (cup, players, seed) = (round.cup.as_str(), run.table.players, round.seed);
        let attempt = attempts.entry((cup, players, seed)).or_insert(Attempt {
            cup,
            players,
            seed,
            ..Attempt::default()
        });
        if usize::from(round.number) == attempt.runs.len() + 1 && !attempt.is_over() {
            attempt.runs.push(run);
            attempt.standings.push(round.places.clone());
        }
    }
    let mut attempts = Vec::from_iter(attempts.into_values().filter(|it| !it.runs.is_empty()));
    attempts.sort_by_key(|attempt| attempt.runs.last().map(|run| run.order));
    attempts
}

/// The one that ended highest, and then with most points. Of equals, the earlier stays.
pub(super) fn best<'a>(attempts: impl Iterator<Item = Attempt<'a>>) -> Option<Attempt<'a>> {
    let over = attempts.filter(Attempt::is_over);
    over.min_by_key(|attempt| attempt.result().map(|(place, points)| (place, Reverse(points))))
}

/// The runs that are never pruned: for each cup and number of people, the latest try and the best.
pub(super) fn holders<'a>(runs: impl Iterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut contests = BTreeMap::<_, Vec<_>>::new();
    for attempt in attempts(runs) {
        contests.entry((attempt.cup, attempt.players)).or_default().push(attempt);
    }
    let kept = contests.into_values().flat_map(|all| [all.last().cloned(), best(all.into_iter())]);
    kept.flatten().flat_map(|attempt| attempt.runs).collect()
}
