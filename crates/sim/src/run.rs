//! A game being played and recorded.

use crate::snapshots::Snapshots;
use crate::tape::Tape;
use crate::{
    Checksum, Controls, Entrant, Game, Look, MAX_TICKS, Marks, Replay, Report, Setup, Skill,
    TICKS_PER_SECOND, Ticks, World,
};

/// A [`World`] with a recorder running.
pub struct Run<G: Game> {
    setup: Setup<G>,
    /// One for each player's seat.
    entrants: Vec<Entrant>,
    world: World<G>,
    tape: Tape,
    marks: Marks,
    /// The [`Game::EDITION`] that it began in.
    edition: u32,
    /// Kept only in practice runs, which can be rewound.
    snapshots: Option<Snapshots<G>>,
    events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// A run at its start, with people in the players' seats.
    pub fn new(setup: Setup<G>) -> Self {
        Self::with_entrants(setup, Vec::new())
    }

    /// A run in which bots of `skill` take the players' seats too.
    pub fn with_bots(setup: Setup<G>, skill: Skill) -> Self {
        let bots = vec![Entrant::bot(skill); setup.options.players.into()];
        Self::with_entrants(setup, bots)
    }

    /// A run with any mix of people and bots in the players' seats. People take those left over.
    pub fn with_entrants(setup: Setup<G>, mut entrants: Vec<Entrant>) -> Self {
        entrants.resize(setup.options.players.into(), Entrant::PERSON);
        let world = World::new(&setup, &entrants);
        let bot = entrants.iter().any(|entrant| entrant.skill().is_some());
        let (tape, marks) = (Tape::new(world.game().seats()), Marks { bot, ..Marks::default() });
        let (edition, snapshots) = (G::EDITION, None);
        Self { setup, entrants, world, tape, marks, edition, snapshots, events: Vec::new() }
    }

    /// A practice run, in which people go on from the end of a tape.
    pub(crate) fn practice(
        replay: &Replay<G>,
        game: G,
        tape: Tape,
        snapshots: Snapshots<G>,
    ) -> Self {
        let setup = replay.setup.clone();
        let entrants = vec![Entrant::PERSON; setup.options.players.into()];
        let world = World::resume(&setup, &entrants, game, tape.ticks());
        let marks = Marks { practice: true, online: false, ..replay.marks };
        let (edition, snapshots) = (replay.edition, Some(snapshots));
        Self { setup, entrants, world, tape, marks, edition, snapshots, events: Vec::new() }
    }

    /// The run of a whole replay, to go on with from its last state. The bots think their way through
    /// it again, so that they go on as if it had never stopped, and a server's own bots agree with them.
    pub(crate) fn resumed(replay: Replay<G>) -> Self {
        let Replay { setup, entrants, marks, edition, tape, .. } = replay;
        let mut run = Self::with_entrants(setup, entrants);
        for tick in 0..tape.ticks() {
            run.world.follow(tape.row(tick), &mut run.events);
            run.events.clear();
        }
        Self { tape, marks, edition, ..run }
    }

    /// Plays and records one tick, as [`World::step`] does. At [`MAX_TICKS`] the run stands still.
    pub fn step(&mut self, people: &[Controls]) -> &[G::Event] {
        self.events.clear();
        if self.tick() < MAX_TICKS {
            self.world.step(people, &mut self.events);
            self.record();
        }
        &self.events
    }

    /// Plays and records one tick, as [`World::follow`] does, and hands its events over.
    pub fn follow(&mut self, row: &[Controls], events: &mut Vec<G::Event>) {
        self.world.follow(row, events);
        self.record();
    }

    fn record(&mut self) {
        let (game, tick) = (self.world.game(), self.world.tick());
        self.tape.push(self.world.pressed());
        if tick.is_multiple_of(TICKS_PER_SECOND) {
            self.tape.checkpoints.push(Checksum::of_game(game, tick));
        }
        if let Some(snapshots) = &mut self.snapshots {
            snapshots.offer(tick, game);
        }
        debug_assert_eq!(self.tape.ticks(), tick, "the tape holds every tick");
    }

    /// Has a bot stand in for the person in a seat, or gives the seat back.
    pub fn set_absent(&mut self, seat: usize, is_absent: bool) {
        self.world.set_absent(seat, is_absent);
    }

    /// Plays on, with people pressing nothing, until the game is settled or at tick `limit`.
    pub fn play_out(&mut self, limit: Ticks) -> Report {
        while self.tick() < limit.min(MAX_TICKS) && !self.game().is_settled() {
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
        let game = snapshots.state_at(tick, &self.tape);
        self.world = World::resume(&self.setup, &self.entrants, game, tick);
        self.events.clear();
    }

    /// Paints the vehicle of a player's seat. The game never hears of it.
    pub fn dress(&mut self, seat: usize, look: Look) {
        if let Some(entrant) = self.entrants.get_mut(seat) {
            *entrant = entrant.clone().wearing(look);
        }
    }

    /// Notes in the replay that a driving or aiming aid shaped the controls.
    pub fn mark_aided(&mut self) {
        self.marks.aided = true;
    }

    /// Notes in the replay that the controls given for a person's seat were a bot's.
    pub fn mark_bot(&mut self) {
        self.marks.bot = true;
    }

    /// Notes in the replay that it was played in an online room.
    pub fn mark_online(&mut self) {
        self.marks.online = true;
    }

    /// What sets this run apart from plain play.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Its setup.
    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// Who is in each player's seat.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The state now.
    pub fn game(&self) -> &G {
        self.world.game()
    }

    /// The state now, with its bots.
    pub fn world(&self) -> &World<G> {
        &self.world
    }

    /// The controls that led from the state at an earlier `tick` to the next.
    pub fn row(&self, tick: Ticks) -> &[Controls] {
        self.tape.row(tick)
    }

    /// The checksum after each whole second so far.
    pub fn checkpoints(&self) -> &[u64] {
        &self.tape.checkpoints
    }

    /// The checksum of the state now.
    pub fn checksum(&self) -> u64 {
        Checksum::of_game(self.game(), self.tick())
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// Ticks played.
    pub fn tick(&self) -> Ticks {
        self.world.tick()
    }

    /// Where it stands.
    pub fn report(&self) -> Report {
        Report::new(&self.setup, self.game(), self.tick())
    }

    /// Whether it has come by the same checkpoints to the end that a replay states.
    pub fn bears_out(&self, replay: &Replay<G>) -> bool {
        self.tape.checkpoints == replay.tape.checkpoints && self.report().bears_out(&replay.report)
    }

    /// The recording so far. This is cheap, and the run can go on.
    pub fn replay(&self) -> Replay<G> {
        Replay {
            setup: self.setup.clone(),
            entrants: self.entrants.clone(),
            report: self.report(),
            marks: self.marks,
            edition: self.edition,
            tape: self.tape.clone(),
        }
    }
}
