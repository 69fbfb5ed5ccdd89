//! The games that a server can run, with their types erased.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Entrant, Game, Mode, Options, ReplayFile, Report, Run, SeatResult, Setup,
    Ticks,
};
use norimono_tour::Cup;

use crate::limits::SETUP_BYTES;
use crate::protocol::{PROTOCOL, Version};
use crate::{Code, Programme};

/// One game's rules.
#[derive(Clone, Copy)]
pub struct Rulebook {
    pub(super) name: &'static str,
    pub(super) modes: &'static [Mode],
    /// Its own are among these.
    cups: &'static [Cup],
    tuning: fn(&Options) -> Vec<u8>,
    prepare: fn(&Job) -> Result<Fixture, String>,
}

impl Rulebook {
    /// The rules of `G`.
    pub fn of<G: Game>() -> Self {
        let tuning =
            |options: &Options| serde_json::to_vec(&G::tuning(options).ok()).unwrap_or_default();
        Self { name: G::NAME, modes: G::MODES, cups: &[], tuning, prepare: prepare::<G> }
    }

    /// These rules with those of some cups that are for its game.
    #[must_use]
    pub fn with_cups(self, cups: &'static [Cup]) -> Self {
        Self { cups, ..self }
    }

    pub(super) fn cups(&self) -> impl Iterator<Item = &'static Cup> {
        self.cups.iter().filter(|cup| cup.game == self.name)
    }
}

/// The version of a program with these games. A difference that this misses is found by the checksums.
pub fn version(rulebooks: &[Rulebook]) -> Version {
    let mut rules = Checksum::default();
    rules.bytes(env!("CARGO_PKG_VERSION").as_bytes());
    for rulebook in rulebooks {
        rules.bytes(format!("{}{:?}", rulebook.name, rulebook.modes).as_bytes());
        for cup in rulebook.cups() {
            rules.bytes(
                &serde_json::to_vec(&cup.round_after(&Default::default(), 0, 1))
                    .unwrap_or_default(),
            );
        }
        for mode in rulebook.modes {
            rules.bytes(&(rulebook.tuning)(
                &Options::mode(mode.name).with_players(mode.max_players),
            ));
        }
    }
    Version { protocol: PROTOCOL, rules: rules.value() }
}

/// Setting a game up. A long level takes many ticks' time, so this is done off the hub's thread.
pub struct Job {
    pub(super) room: Code,
    pub(super) rulebook: Rulebook,
    pub(super) options: Options,
    pub(super) level: Option<Arc<[u8]>>,
    pub(super) entrants: Vec<Entrant>,
}

/// What a job gives, for [`Hub::take_prepared`](crate::Hub::take_prepared).
pub struct Prepared {
    pub(super) room: Code,
    pub(super) fixture: Result<Fixture, String>,
}

impl Job {
    /// Does it.
    pub fn run(self) -> Prepared {
        Prepared { room: self.room, fixture: (self.rulebook.prepare)(&self) }
    }
}

/// A game at its start.
pub(super) struct Fixture {
    pub referee: Box<dyn Referee>,
    /// Its replay so far, which is all that a client needs.
    pub setup: Vec<u8>,
}

/// The server builds the setup itself. All that it takes from a host's file is the level.
fn prepare<G: Game>(job: &Job) -> Result<Fixture, String> {
    let setup = match &job.level {
        Some(file) => {
            let file = ReplayFile::open(file).map_err(|cause| cause.to_string())?;
            if file.ticks() > 0 {
                return Err("a level must come with no ticks".into());
            }
            let replay = file.read::<G>().map_err(|cause| cause.to_string())?;
            Setup::<G>::on_level(job.options.clone(), replay.setup().level.clone())
        }
        None => Setup::new(job.options.clone()),
    };
    let setup = setup.map_err(|cause| cause.to_string())?;
    if !setup.can_be_chosen() {
        return Err("no level file gives such a level".into());
    }
    let mut run = Run::with_entrants(setup, job.entrants.clone());
    run.mark_online();
    let setup = run.replay().to_bytes();
    if setup.len() > SETUP_BYTES {
        return Err(too_large());
    }
    Ok(Fixture { referee: Box::new(run), setup })
}

fn too_large() -> String {
    format!("the level packs to over {} KiB", SETUP_BYTES >> 10)
}

/// The rulebook and mode of a programme, or why it has none.
pub(super) fn look_up(
    rulebooks: &[Rulebook],
    programme: &Programme,
    level: Option<&[u8]>,
) -> Result<(Rulebook, &'static Mode), String> {
    let rulebook = rulebooks.iter().find(|it| it.name == &*programme.game);
    let rulebook = *rulebook.ok_or_else(|| format!("there is no game {}", programme.game))?;
    let options =
        programme.options().completed(rulebook.modes).map_err(|cause| cause.to_string())?;
    if level.is_some_and(|level| level.len() > SETUP_BYTES) {
        return Err(too_large());
    }
    let mode = rulebook.modes.iter().find(|mode| mode.name == options.mode);
    Ok((rulebook, mode.expect("completed options name one of the modes")))
}

/// A run of any game, whose result is the result.
pub(super) trait Referee: Send {
    fn step(&mut self, people: &[Controls]);
    fn set_absent(&mut self, seat: usize, is_absent: bool);
    fn seats(&self) -> usize;
    fn tick(&self) -> Ticks;
    fn row(&self, tick: Ticks) -> &[Controls];
    fn checkpoints(&self) -> &[u64];
    fn checksum(&self) -> u64;
    fn is_decided(&self) -> bool;
    /// Whether the game itself has a bot drive a seat for now.
    fn has_stand_in(&self, seat: usize) -> bool;
    fn seat_result(&self, seat: usize) -> SeatResult;
    fn options(&self) -> &Options;
    fn report(&self) -> Report;
}

impl<G: Game> Referee for Run<G> {
    fn step(&mut self, people: &[Controls]) {
        self.step(people);
    }

    fn set_absent(&mut self, seat: usize, is_absent: bool) {
        self.set_absent(seat, is_absent);
    }

    fn seats(&self) -> usize {
        self.game().seats()
    }

    fn tick(&self) -> Ticks {
        self.tick()
    }

    fn row(&self, tick: Ticks) -> &[Controls] {
        self.row(tick)
    }

    fn checkpoints(&self) -> &[u64] {
        self.checkpoints()
    }

    fn checksum(&self) -> u64 {
        self.checksum()
    }

    fn is_decided(&self) -> bool {
        self.game().outcome().is_some()
    }

    fn has_stand_in(&self, seat: usize) -> bool {
        self.game().stand_in(seat).is_some()
    }

    fn seat_result(&self, seat: usize) -> SeatResult {
        self.game().seat_result(seat)
    }

    fn options(&self) -> &Options {
        &self.setup().options
    }

    fn report(&self) -> Report {
        self.report()
    }
}
