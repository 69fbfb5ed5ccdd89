//! Playing a replay back: checking it, seeking in it and taking it over.

use std::cell::LazyCell;

use crate::snapshots::Snapshots;
use crate::work::work_limit;
use crate::{Checksum, Game, Replay, ReplayError, Report, Run, TICKS_PER_SECOND, Ticks};

/// A replay, and the state at one of its ticks.
pub struct Playback<G: Game> {
    replay: Replay<G>,
    game: G,
    tick: Ticks,
    snapshots: Snapshots<G>,
    events: Vec<G::Event>,
}

impl<G: Game> Playback<G> {
    /// A playback at the start, unchecked. Snapshots are made as it goes.
    pub fn new(replay: Replay<G>) -> Self {
        let game = G::new(&replay.setup);
        Self { replay, snapshots: Snapshots::new(game.clone()), game, tick: 0, events: Vec::new() }
    }

    /// Plays the whole replay, showing `observe` every tick, and checks each checkpoint and the
    /// stated outcome. The playback is left at the end, and seeks quickly to any tick.
    ///
    /// A setup that no player could choose is refused as soon as it passes [`work_limit`].
    pub fn verified(
        replay: Replay<G>,
        mut observe: impl FnMut(&Self),
    ) -> Result<Self, ReplayError> {
        // Asking may bake a level, and few replays get as far as the question.
        let setup = replay.setup.clone();
        let exempt = LazyCell::new(|| setup.can_be_chosen());
        let mut playback = Self::new(replay);
        while playback.step() {
            let tick = playback.tick;
            if playback.game.work() > work_limit(tick, playback.game.seats()) && !*exempt {
                return Err(ReplayError::TooMuchWork { second: tick / TICKS_PER_SECOND });
            }
            if tick.is_multiple_of(TICKS_PER_SECOND) {
                let second = tick / TICKS_PER_SECOND;
                let stated = playback.replay.tape.checkpoints[second as usize - 1];
                if stated != Checksum::of_game(&playback.game, tick) {
                    return Err(ReplayError::Diverged { second });
                }
            }
            observe(&playback);
        }
        if !playback.report().bears_out(&playback.replay.report) {
            return Err(ReplayError::WrongOutcome);
        }
        Ok(playback)
    }

    /// Plays one tick. False at the end, where nothing changes.
    pub fn step(&mut self) -> bool {
        self.events.clear();
        if self.tick == self.replay.report.ticks {
            return false;
        }
        self.game.step(self.replay.tape.row(self.tick), &mut self.events);
        self.tick += 1;
        self.snapshots.offer(self.tick, &self.game);
        true
    }

    /// Goes to any tick, either way.
    pub fn seek(&mut self, tick: Ticks) {
        self.tick = tick.min(self.replay.report.ticks);
        self.game = self.snapshots.state_at(self.tick, &self.replay.tape);
        self.events.clear();
    }

    /// A practice run that starts from this tick.
    pub fn take_over(&self) -> Run<G> {
        let (mut tape, mut snapshots) = (self.replay.tape.clone(), self.snapshots.clone());
        tape.truncate(self.tick);
        snapshots.truncate(self.tick);
        Run::practice(&self.replay, self.game.clone(), tape, snapshots)
    }

    /// The recorded run itself, going on from its end. Nothing is taken back, so it is no practice.
    pub fn resume(&self) -> Run<G> {
        Run::resumed(self.replay.clone())
    }

    /// The replay being played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// Ticks played.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Where the playback stands.
    pub fn report(&self) -> Report {
        Report::new(&self.replay.setup, &self.game, self.tick)
    }
}

impl<G: Game> Replay<G> {
    /// Proves that these controls give the stated outcome, and reports it.
    pub fn verify(&self) -> Result<Report, ReplayError> {
        Playback::verified(self.clone(), |_| {}).map(|end| end.report())
    }
}
