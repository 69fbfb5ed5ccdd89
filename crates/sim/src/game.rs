//! The contract between a game's rules and everything else.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{
    Checksum, Controls, Mode, Options, Outcome, Pick, Placement, SeatResult, SetupError, Skill,
    Stats, Suggestion,
};

/// An amount of computing. One is about a nanosecond of a desktop processor.
pub type Work = u64;

/// A game's whole state, and the rules that move it on.
///
/// The same setup and controls must give the same states on every machine, so the rules have no
/// clock or file, keep their [`Rng`](crate::Rng) in the state and use [`math`](crate::math).
pub trait Game: Clone + PartialEq + Send + Sync + 'static {
    /// The game's name on the command line and in replays.
    const NAME: &'static str;
    /// Its modes, the default first.
    const MODES: &'static [Mode];
    /// It goes up whenever its bots, presets or built-in levels change. Old replays still play, but a
    /// server can check only a run of its own edition.
    const EDITION: u32 = 1;
    /// The furthest that a vehicle glides when a prediction of it is corrected. Further, it jumps.
    const LONGEST_GLIDE: f32 = 0.0;

    /// The ground that it is played on, baked to integers. Replays store it.
    type Level: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// Every number that the rules use. Replays store it, so new behaviour arrives as a new
    /// field whose `#[serde(default)]` means the old behaviour.
    type Tuning: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// Something that just happened, for pictures and sound to answer.
    type Event: Debug + Send + 'static;
    /// The computer player.
    type Bot: Bot<Self>;

    /// The built-in level that the options name.
    fn level(options: &Options) -> Result<Arc<Self::Level>, SetupError>;

    /// The preset for the options' mode, difficulty and extras.
    fn tuning(options: &Options) -> Result<Self::Tuning, SetupError>;

    /// Refuses a level or tuning out of range. Replays come from strangers: whatever passes
    /// must run without a panic, a NaN, a hang or unbounded memory.
    fn check(setup: &Setup<Self>) -> Result<(), SetupError>;

    /// The values of extras that a level is meant for.
    fn suggestions(_level: &Self::Level) -> Vec<Suggestion> {
        Vec::new()
    }

    /// Whether a setup's tuning is the one that its options call for. A game whose presets have
    /// changed also accepts the earlier ones whose results still compare.
    fn is_preset(setup: &Setup<Self>) -> bool {
        Self::tuning(&setup.options).is_ok_and(|preset| preset == setup.tuning)
    }

    /// Whether a player's file could have given this level. A preset on such a level is not held
    /// to [`work_limit`](crate::work_limit).
    fn can_import(_level: &Self::Level) -> bool {
        false
    }

    /// The state before the first tick.
    fn new(setup: &Setup<Self>) -> Self;

    /// How many seats it has, which never changes. The first [`Options::players`] are the players';
    /// the rest are their opponents'.
    fn seats(&self) -> usize {
        1
    }

    /// Plays one tick with one `Controls` for each seat, and adds what happened to `events`.
    /// It may be called after the game is over, which must change neither outcome nor score.
    fn step(&mut self, seats: &[Controls], events: &mut Vec<Self::Event>);

    /// The skill of a bot that is to drive a person's seat for now, as before a rolling start or
    /// after the finish. Its controls are recorded like any others, so no rule may rely on it.
    fn stand_in(&self, _seat: usize) -> Option<Skill> {
        None
    }

    /// The choice that a seat has before it, if any. The arcade names its keys and lets a mouse make it.
    fn pick(&self, _seat: usize) -> Option<Pick> {
        None
    }

    /// How it ended for the players, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether nothing is left to play out. A contest may be over for its winner before it is settled.
    fn is_settled(&self) -> bool {
        self.outcome().is_some()
    }

    /// The players' figure so far, in the mode's [`Measure`](crate::Measure).
    fn score(&self) -> i64;

    /// The figure for the table of records, if the run has earned one by now.
    fn result(&self) -> Option<i64> {
        self.outcome().map(|_| self.score())
    }

    /// How a seat stands. Unless a game says otherwise, all share the result and first place.
    fn seat_result(&self, _seat: usize) -> SeatResult {
        SeatResult::new(1, self.result())
    }

    /// What the rules call an opponent, if they give it a name.
    fn opponent_name(&self, _seat: usize) -> Option<&'static str> {
        None
    }

    /// Named counts for reports.
    fn stats(&self) -> Stats {
        Stats::default()
    }

    /// An estimate of all the work so far, `new`'s included. A game in which some setup makes
    /// ticks slow counts the turns of its loops here, and a replay that passes
    /// [`work_limit`](crate::work_limit) is refused. No rule may depend on it.
    fn work(&self) -> Work {
        0
    }

    /// Feeds the seats' positions to a checkpoint. What it covers is part of the replay format
    /// and never changes, so that a new field in the state invalidates no replay.
    fn summarise(&self, checksum: &mut Checksum);

    /// Gives this state other random numbers. A bot that looks ahead in a copy of the state does this
    /// first, so that chance surprises it as it would a person.
    fn reroll(&mut self) {}

    // Online, a player sees a prediction that is often corrected. The rest only makes that look
    // better: no rule depends on it, and a game plays online without it.

    /// What tells an event from others of its kind at about the same time, such as its seat. One
    /// that a correction only moves by a few ticks is then not answered again.
    fn subject(_event: &Self::Event) -> u32 {
        0
    }

    /// Whether an event is news that can't be taken back, and so waits until it is confirmed.
    fn is_decisive(_event: &Self::Event) -> bool {
        false
    }

    /// Hides from this predicted state the decisive changes that are not `confirmed` yet.
    /// `shown` is what the player saw a tick ago.
    fn withhold(&mut self, _confirmed: &Self, _shown: &Self) {}

    /// Where a seat's vehicle is, while it is on the field.
    fn placement(&self, _seat: usize) -> Option<Placement> {
        None
    }

    /// Moves a seat's vehicle, in a state that is only to be drawn.
    fn displace(&mut self, _seat: usize, _by: Placement) {}
}

/// The options, level and tuning of a run. Cloning it is cheap.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Setup<G: Game> {
    /// What the player chose, with every default filled in.
    pub options: Options,
    /// The ground.
    pub level: Arc<G::Level>,
    /// Whether the level came from a player's file.
    pub imported: bool,
    /// The rules' numbers.
    pub tuning: G::Tuning,
}

/// A computer player. It lives outside the state and presses the same controls as a person, so
/// it can't cheat, and improving it breaks no replay.
pub trait Bot<G>: Clone + Send + 'static {
    /// A bot that takes `seat`, in any state of the game.
    fn new(game: &G, seat: usize, skill: Skill, seed: u64) -> Self;

    /// What it presses in the next tick.
    fn controls(&mut self, game: &G) -> Controls;
}
