//! A game being played and recorded.

use crate::snapshots::Snapshots;
use crate::tape::Tape;
use crate::{
    Bot, Checksum, Controls, Game, MAX_TICKS, Marks, Replay, Report, Setup, Skill,
    TICKS_PER_SECOND, Ticks,
};

/// A game with bots in its spare seats and a recorder running.
pub struct Run<G: Game> {
    setup: Setup<G>,
    game: G,
    /// For each seat, its bot; `None` where a person plays.
    bots: Vec<Option<G::Bot>>,
    tape: Tape,
    marks: Marks,
    /// Kept only in practice runs, which can be rewound.
    snapshots: Option<Snapshots<G>>,
    pressed: Vec<Controls>,
    events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// A run at its start, with the players' seats waiting for controls.
    pub fn new(setup: Setup<G>) -> Self {
        let game = G::new(&setup);
        let tape = Tape::new(game.seats());
        Self::resume(setup, game, tape, Marks::default(), None)
    }

    /// A run in which bots of `skill` take the players' seats too.
    pub fn with_bots(setup: Setup<G>, skill: Skill) -> Self {
        let mut run = Self::new(setup);
        for seat in 0..run.players() {
            run.bots[seat] = Some(run.bot_for(seat, skill));
        }
        run.marks.bot = true;
        run
    }

    pub(crate) fn resume(
        setup: Setup<G>,
        game: G,
        tape: Tape,
        marks: Marks,
        snapshots: Option<Snapshots<G>>,
    ) -> Self {
        let pressed = vec![Controls::NONE; game.seats()];
        let (bots, events) = (Vec::new(), Vec::new());
        let mut run = Self { setup, game, bots, tape, marks, snapshots, pressed, events };
        run.seat_opponents();
        run
    }

    fn players(&self) -> usize {
        usize::from(self.setup.options.players)
    }

    fn bot_for(&self, seat: usize, skill: Skill) -> G::Bot {
        G::Bot::new(&self.game, seat, skill, self.setup.options.seed)
    }

    fn seat_opponents(&mut self) {
        let difficulty = self.setup.options.difficulty;
        let opponent = |seat| (seat >= self.players()).then(|| self.bot_for(seat, difficulty));
        self.bots = (0..self.game.seats()).map(opponent).collect();
    }

    /// Plays and records one tick. A player with no entry in `players` presses nothing.
    /// At [`MAX_TICKS`] the run stands still.
    pub fn step(&mut self, players: &[Controls]) -> &[G::Event] {
        self.events.clear();
        let tick = self.tick() + 1;
        if tick > MAX_TICKS {
            return &self.events;
        }
        for (seat, (pressed, bot)) in self.pressed.iter_mut().zip(&mut self.bots).enumerate() {
            *pressed = match bot {
                Some(bot) => bot.controls(&self.game),
                None => players.get(seat).copied().unwrap_or_default(),
            };
        }
        self.game.step(&self.pressed, &mut self.events);
        self.tape.push(&self.pressed);
        if tick.is_multiple_of(TICKS_PER_SECOND) {
            self.tape.checkpoints.push(Checksum::of_game(&self.game, tick));
        }
        if let Some(snapshots) = &mut self.snapshots {
            snapshots.offer(tick, &self.game);
        }
        &self.events
    }

    /// Plays on, with people pressing nothing, until the game is settled or at tick `limit`.
    pub fn play_out(&mut self, limit: Ticks) -> Report {
        while self.tick() < limit.min(MAX_TICKS) && !self.game.is_settled() {
            self.step(&[]);
        }
        self.report()
    }

    /// Takes a practice run back to an earlier tick. Other runs stay where they are.
    pub fn rewind(&mut self, tick: Ticks) {
        let Some(snapshots) = &mut self.snapshots else { return };
        let tick = tick.min(self.tape.ticks());
        snapshots.truncate(tick);
        self.tape.truncate(tick);
        self.game = snapshots.state_at(tick, &self.tape);
        self.events.clear();
        self.seat_opponents();
    }

    /// Notes in the replay that a driving or aiming aid shaped the controls.
    pub fn mark_aided(&mut self) {
        self.marks.aided = true;
    }

    /// What sets this run apart from plain play.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Its setup.
    pub fn setup(&self) -> &Setup<G> {
        &self.setup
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
        self.tape.ticks()
    }

    /// Where it stands.
    pub fn report(&self) -> Report {
        Report::new(&self.setup, &self.game, self.tick())
    }

    /// The recording so far. This is cheap, and the run can go on.
    pub fn replay(&self) -> Replay<G> {
        let (setup, tape) = (self.setup.clone(), self.tape.clone());
        Replay { setup, report: self.report(), marks: self.marks, tape }
    }
}
