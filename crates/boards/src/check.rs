//! Proving a run. Of its file, only the options, the player's controls and the marks are used.

use std::sync::Arc;

use norimono_net::Testimony;
use norimono_sim::{Controls, Entrant, Game, Replay, ReplayFile, Run, Setup, TICKS_PER_SECOND};
use norimono_store::Table;
use norimono_tour::{Date, Event, Judge, Tour, parse_daily_name};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::limits::RUN_TICKS;
use crate::{Board, Fingerprint, Reason, Refusal};

type Check = fn(&Tour, ReplayFile, &Evidence) -> Result<Proof, Refusal>;

/// The games and events that runs can be proved for.
#[derive(Clone, Default)]
pub struct Checker {
    /// Each game's name and edition.
    games: Vec<(&'static str, u32, Check)>,
}

/// What a server knows besides the file.
pub struct Evidence<'a> {
    /// The latest day whose challenges are open.
    pub today: Date,
    /// The level whose board has this name, if it is published.
    pub published: &'a dyn Fn(&str) -> Result<Option<Published>, Refusal>,
    /// The games that the sender has played in this server's rooms, each with their seat.
    pub witnessed: &'a [(Arc<Testimony>, usize)],
}

/// What a published level is known by.
pub struct Published {
    /// Its title.
    pub title: String,
    /// The [`level_digest`] of what the server built from its design.
    pub digest: [u8; 32],
}

/// A run that has been proved.
pub struct Proof {
    /// Where it belongs.
    pub board: Board,
    /// What its controls gave.
    pub result: i64,
    /// Whether it says that an aid was on.
    pub aided: bool,
    /// Whether a room saw it.
    pub witnessed: bool,
    /// Its player's seat.
    pub seat: u8,
    /// What a copy of it would be known by.
    pub fingerprint: Fingerprint,
    /// The server's own recording of it, which has no name, label or other words of the sender's.
    pub replay: Vec<u8>,
}

/// A hash that no other level can be made to share, as one could its content key.
pub fn level_digest(level: &impl Serialize) -> [u8; 32] {
    Sha256::digest(serde_json::to_vec(level).expect("a level is plain data")).into()
}

impl Checker {
    /// This checker with one more game.
    #[must_use]
    pub fn with<G: Game>(mut self) -> Self {
        self.games.push((G::NAME, G::EDITION, check::<G>));
        self
    }

    /// Refuses what a file's header alone rules out. A client asks this before it sends anything.
    pub fn admit(&self, file: &[u8]) -> Result<(), Refusal> {
        self.open(file).map(drop)
    }

    /// Plays a replay, and gives what it has earned.
    pub fn check(&self, file: &[u8], tour: &Tour, evidence: &Evidence) -> Result<Proof, Refusal> {
        let (file, check) = self.open(file)?;
        check(tour, file, evidence)
    }

    fn open<'a>(&self, file: &'a [u8]) -> Result<(ReplayFile<'a>, Check), Refusal> {
        let file = ReplayFile::open(file)?;
        let game = self.games.iter().find(|(name, ..)| *name == file.game());
        let &(name, edition, check) = game.ok_or_else(|| {
            Reason::NoBoard.because(format!("there is no game {:?} here", file.game()))
        })?;
        if file.edition() != edition {
            return Err(Reason::OtherVersion.because(format!(
                "the run is from another version of Norimono: it has edition {} of {name}, and only {edition} can be checked",
                file.edition()
            )));
        } else if file.ticks() > RUN_TICKS {
            return Err(Reason::TooLarge.because("the run lasts over an hour"));
        }
        Ok((file, check))
    }
}

fn check<G: Game>(tour: &Tour, file: ReplayFile, evidence: &Evidence) -> Result<Proof, Refusal> {
    let replay = file.read::<G>()?;
    let marks = replay.marks();
    if marks.practice {
        return Err(Reason::Practice.because("a practice run is not ranked"));
    } else if marks.bot || replay.entrants().iter().any(|entrant| entrant.skill().is_some()) {
        return Err(Reason::Bot.because("a bot's run is not ranked"));
    }
    let witness = marks.online.then(|| witness_of(&replay, evidence)).transpose()?;
    let event = if marks.online { None } else { event_of(&replay, tour, evidence.today)? };
    let (board, setup) = match &event {
        // An event is found by its own setup's being equal to the file's.
        Some(event) => (board_of_event(event, replay.setup()), replay.setup().clone()),
        None => own_setup(&replay, evidence)?,
    };

    let seat = witness.map_or(0, |(_, seat)| *seat);
    let mut judge = event.map(Judge::new);
    let (run, pressed) = play_again(&replay, setup, seat, judge.as_mut())?;
    let own = run.game().seat_result(seat);
    let result = match (witness, judge) {
        (Some((seen, _)), _) if seen.seats[seat].result != own => return Err(not_witnessed()),
        (Some(_), _) => own.score,
        (None, Some(judge)) => judge.standing(&run.report()).result,
        (None, None) => run.report().earned(board.measure, &[own]),
    };
    let result = result.filter(|&result| result > 0);
    let result = result.ok_or_else(|| Reason::NoResult.because("the run has no result to rank"))?;
    Ok(Proof {
        board,
        result,
        aided: marks.aided,
        witnessed: marks.online,
        seat: seat as u8,
        fingerprint: Fingerprint::of(G::NAME, result, &pressed),
        replay: run.replay().to_bytes(),
    })
}

/// The room's account of the game that a replay is of, and the sender's seat in it.
fn witness_of<'a, G: Game>(
    replay: &Replay<G>,
    evidence: &Evidence<'a>,
) -> Result<&'a (Arc<Testimony>, usize), Refusal> {
    let is_this = |seen: &Testimony| {
        seen.options == replay.setup().options && seen.report == *replay.report()
    };
    let witness @ (seen, seat) =
        evidence.witnessed.iter().find(|(seen, _)| is_this(seen)).ok_or_else(not_witnessed)?;
    match seen.seats[*seat].was_away {
        true => Err(Reason::Bot.because("a bot played a part of it, while you were away")),
        false => Ok(witness),
    }
}

fn not_witnessed() -> Refusal {
    Reason::NotWitnessed.because(
        "an online game is ranked only where this server has just seen you play it to its end",
    )
}

fn event_of<G: Game>(
    replay: &Replay<G>,
    tour: &Tour,
    today: Date,
) -> Result<Option<Arc<Event>>, Refusal> {
    let event = tour.event_of(replay.setup());
    match event.as_ref().and_then(|event| parse_daily_name(&event.name)) {
        Some((day, _)) if day > today => {
            Err(Reason::TooEarly.because(format!("the challenge of {day} has not opened yet")))
        }
        _ => Ok(event),
    }
}

fn board_of_event<G: Game>(event: &Event, setup: &Setup<G>) -> Board {
    let table = Table::of(setup).for_event(&event.name, false);
    Board::of(&table, setup.mode(), event.goal.measure, &setup.options.level)
}

/// The setup that a replay's options call for, and its board, if that is the setup that it has.
fn own_setup<G: Game>(
    replay: &Replay<G>,
    evidence: &Evidence,
) -> Result<(Board, Setup<G>), Refusal> {
    let (stated, mode) = (replay.setup(), replay.setup().mode());
    let no_board = |cause| Reason::NoBoard.because(cause);
    if stated.options.round.is_some() {
        return Err(no_board("a cup's round has no board"));
    } else if stated.options.players > 1 && !replay.marks().online {
        return Err(no_board("a run by several players at one machine has no board"));
    }
    let options = stated.options.clone();
    let built = match stated.imported {
        true => Setup::<G>::on_level(options, stated.level.clone()),
        false => Setup::new(options),
    };
    let mut setup = built.map_err(|cause| Reason::Changed.because(cause))?;
    if setup.level != stated.level {
        return Err(Reason::Changed.because("its level is not the built-in one of that name"));
    } else if (&setup.tuning, &setup.options) != (&stated.tuning, &stated.options) {
        return Err(Reason::Changed.because("its tuning is not the one that its options call for"));
    }

    let mut board = Board::of(&Table::of(&setup), mode, mode.measure, &setup.options.level);
    if !board.is_on_offer(mode) {
        return Err(no_board("only the choices in the menus have boards"));
    }
    if setup.imported {
        let published = (evidence.published)(&board.name)?;
        let published = published
            .ok_or_else(|| no_board("its level is not published here, or is for another setup"))?;
        if published.digest != level_digest(&setup.level) {
            return Err(Reason::Changed.because("its level is not the published one"));
        }
        (setup.options.level, board.level_title) = (published.title.clone(), published.title);
    }
    Ok((board, setup))
}

/// Plays the controls of one seat against this program's own bots, which must press just what the
/// replay's opponents did. In a room the server played the other seats itself, so they are followed.
/// Gives the run, and what the player pressed in it.
fn play_again<G: Game>(
    replay: &Replay<G>,
    setup: Setup<G>,
    seat: usize,
    mut judge: Option<&mut Judge>,
) -> Result<(Run<G>, Vec<Controls>), Refusal> {
    let nameless = |entrant: &Entrant| Entrant::PERSON.wearing(entrant.look().unwrap_or_default());
    let mut run = Run::with_entrants(setup, replay.entrants().iter().map(nameless).collect());
    let (mut pressed, mut events) = (Vec::new(), Vec::new());
    for tick in 0..replay.report().ticks {
        let row = replay.row(tick);
        // What a stand-in presses is the same for everyone.
        let is_own = run.game().stand_in(seat).is_none();
        pressed.push(if is_own { row[seat] } else { Controls::NONE });
        if replay.marks().online {
            run.follow(row, &mut events);
            events.clear();
        } else {
            run.step(&row[..1]);
        }
        if run.row(tick) != row {
            let second = tick / TICKS_PER_SECOND;
            return Err(Reason::Forged
                .because(format!("{second} s in, its bots don't press what this server's do")));
        }
        judge.iter_mut().for_each(|judge| judge.watch(&run.report()));
    }
    if !run.bears_out(replay) {
        return Err(Reason::Forged.because("its controls don't give the outcome that it states"));
    }
    if replay.marks().aided {
        run.mark_aided();
    }
    if replay.marks().online {
        run.mark_online();
    }
    Ok((run, pressed))
}
