//! Follows one game from a client's feed, and predicts what the server has yet to say.
//!
//! ```text
//!   confirmed                           shown
//! ──────●─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─●
//!   sealed rows     own presses, and for everyone else their last ones again
//! ```
//!
//! Whenever more is confirmed, the prediction is thrown away and played again from there. The tick
//! on show only ever goes up by one, so whatever draws it is never rolled back.

mod confirmed;
mod glide;
mod ledger;
mod pacer;
mod progress;

use std::collections::VecDeque;

use norimono_sim::{
    Bot, Controls, DT, Game, Replay, ReplayError, ReplayFile, Run, SetupError, Ticks, World,
    seconds,
};

use self::confirmed::Confirmed;
use self::glide::Glide;
use self::ledger::Ledger;
use self::pacer::Pacer;
pub use self::progress::{Due, Fault, Hands, Progress, Stage};
use crate::limits::{LEAD, RESYNCS};
use crate::protocol::{Ending, ToServer};
use crate::{Client, Connection, Presence};

/// A follower that is further behind than this skips ahead unseen, by up to a minute in a frame.
const LONGEST_CATCH_UP: Ticks = seconds(0.5);
const LONGEST_SKIP: Ticks = seconds(60.0);
/// A game that has been decided plays on behind its results for this long.
const LINGER: Ticks = seconds(10.0);

/// One game on one client. Each frame: [`begin_frame`](Self::begin_frame), a [`step`](Self::step)
/// for each tick that is due, and [`end_frame`](Self::end_frame).
pub struct Follower<G: Game> {
    number: u32,
    seat: Option<usize>,
    start: Replay<G>,
    confirmed: Confirmed<G>,
    /// At the tick on show. It is stale once more has been confirmed.
    predicted: World<G>,
    is_stale: bool,
    /// This seat's presses for the latest ticks on show, and how many of them are unsent.
    presses: VecDeque<Option<Controls>>,
    unsent: usize,
    bot: Option<G::Bot>,
    shown: G,
    /// The last step's events, and those that wait for the next.
    events: Vec<G::Event>,
    pending: Vec<G::Event>,
    ledger: Ledger<G>,
    glide: Glide,
    pacer: Pacer,
    /// The feed's attempt that is being played, once a frame has begun.
    attempt: Option<u32>,
    has_asked_again: bool,
    end: Option<Result<Ending, Fault>>,
    resyncs: u32,
    stalled: f64,
}

impl<G: Game> Follower<G> {
    /// Checks a feed's setup as it would a stranger's replay, and stands at its start.
    pub fn new(number: u32, setup: ReplayFile, seat: Option<u8>) -> Result<Self, ReplayError> {
        let refuse = |cause| Err(SetupError::new(cause).into());
        if setup.ticks() > 0 {
            return refuse("it is not at its start");
        }
        let start = setup.read::<G>()?;
        if !start.setup().can_be_chosen() {
            return refuse("its level or tuning has been changed");
        } else if seat >= Some(start.setup().options.players) {
            return refuse("it has no such seat");
        }
        let confirmed = Confirmed::new(&start);
        let (predicted, shown) = (confirmed.run.world().clone(), confirmed.run.game().clone());
        Ok(Self {
            number,
            seat: seat.map(usize::from),
            start,
            confirmed,
            predicted,
            is_stale: false,
            presses: VecDeque::new(),
            unsent: 0,
            bot: None,
            glide: Glide::new(shown.seats()),
            shown,
            events: Vec::new(),
            pending: Vec::new(),
            ledger: Ledger::new(),
            pacer: Pacer::default(),
            attempt: None,
            has_asked_again: false,
            end: None,
            resyncs: 0,
            stalled: 0.0,
        })
    }

    /// Takes in what the client has been sent, and says how far to go.
    pub fn begin_frame(&mut self, client: &mut Client) -> Due {
        let still = Due { blend: 1.0, ..Due::default() };
        let resyncs = self.resyncs;
        self.mind_attempts(client);
        let has_restarted = self.resyncs > resyncs;
        self.mind_absences(client);
        let Some(feed) = client.feed.as_mut().filter(|feed| feed.number == self.number) else {
            self.end.get_or_insert(Err(Fault::Overtaken));
            return still;
        };
        let before = self.pacer.at;
        self.pacer.update(client.now, feed.start_ms, &client.clock, self.seat.is_some());
        // Once the end is known, no clock may keep it from being reached.
        let at = self.pacer.at.unwrap_or(0.0).max(0.0);
        let wanted = if feed.ending.is_some() {
            (at as Ticks).max(feed.ticks.saturating_sub(LEAD))
        } else {
            at as Ticks
        };

        let (sealed, played) = (wanted.min(feed.ticks), self.confirmed.run.tick());
        let is_far_behind = sealed > self.tick() + LONGEST_CATCH_UP && !self.confirmed.is_astray;
        self.confirmed.unpack(feed, played + LONGEST_SKIP + 2 * LEAD);
        if is_far_behind {
            self.skip(sealed.min(played + LONGEST_SKIP));
        }
        let has_skipped = is_far_behind || has_restarted;
        self.confirm(self.tick());
        if let Some(ending) =
            feed.ending.filter(|_| self.end.is_none() && self.confirmed.run.tick() == feed.ticks)
        {
            self.confirmed.is_astray |= ending.checksum != self.confirmed.run.checksum();
            self.end = (!self.confirmed.is_astray).then_some(Ok(ending));
        }

        let furthest = match self.end {
            Some(Ok(_)) if self.confirmed.run.game().outcome().is_some() => feed.ticks + LINGER,
            Some(_) => 0,
            None if self.confirmed.is_astray || sealed > self.tick() + LONGEST_CATCH_UP => 0,
            None if feed.ending.is_some() || wanted > feed.ticks + LEAD => feed.ticks,
            None => wanted,
        };
        let ticks = wanted.min(furthest).saturating_sub(self.tick()).min(LONGEST_CATCH_UP + LEAD);
        if self.tick() + ticks == at as Ticks {
            return Due { has_skipped, ticks, blend: at.fract() as f32 };
        }
        if self.end.is_none() && !feed.is_complete() && furthest < wanted {
            self.stalled += (at - before.unwrap_or(at)).max(0.0);
        }
        Due { has_skipped, ticks, ..still }
    }

    /// Says that it has loaded, asks for the game again if it has gone astray, and starts again when that comes.
    fn mind_attempts(&mut self, client: &mut Client) {
        let Some(attempt) =
            client.feed().filter(|it| it.number == self.number).map(|it| it.attempt)
        else {
            return;
        };
        match self.attempt.replace(attempt) {
            None => _ = client.send(&ToServer::Loaded(self.number)),
            Some(before) if before != attempt => {
                (self.confirmed, self.has_asked_again, self.end) =
                    (Confirmed::new(&self.start), false, None);
                self.resyncs += 1;
                self.skip(0);
            }
            _ if !self.confirmed.is_astray => {}
            _ if self.resyncs >= RESYNCS => self.end = Some(Err(Fault::Astray)),
            // A request may be lost with its socket, so it is made again on the next.
            _ if self.has_asked_again => {
                self.has_asked_again = *client.connection() == Connection::Open
            }
            _ => self.has_asked_again = client.send(&ToServer::Resync),
        }
    }

    /// A seat that the server's bot has is best predicted by a bot.
    fn mind_absences(&mut self, client: &Client) {
        let is_pressing = matches!(self.presses.back(), Some(Some(_)));
        for seat in (0..self.start.entrants().len()).filter(|_| client.lobby().games == self.number)
        {
            let member =
                client.lobby().members.iter().find(|member| member.seat == Some(seat as u8));
            let is_here = member.is_some_and(|member| member.presence == Presence::Here);
            self.confirmed
                .run
                .set_absent(seat, !(is_here || (self.seat == Some(seat) && is_pressing)));
        }
    }

    /// Plays the sealed ticks up to `tick` unseen, and shows that.
    fn skip(&mut self, tick: Ticks) {
        while self.confirmed.run.tick() < tick && self.confirmed.step(&mut self.pending) {
            self.pending.clear();
        }
        self.predicted.clone_from(self.confirmed.run.world());
        self.shown.clone_from(self.predicted.game());
        (self.ledger, self.glide, self.is_stale) =
            (Ledger::new(), Glide::new(self.shown.seats()), false);
        self.pending.clear();
        self.presses.clear();
        self.unsent = 0;
    }

    /// Plays the sealed ticks up to `tick`, and keeps those of their events that are news.
    fn confirm(&mut self, tick: Ticks) {
        let mut events = Vec::new();
        while self.confirmed.run.tick() < tick && self.confirmed.step(&mut events) {
            let tick = self.confirmed.run.tick();
            self.pending
                .extend(events.drain(..).filter(|it| self.ledger.is_news_when_confirmed(it, tick)));
            self.is_stale = true;
        }
    }

    /// Moves the game on show on by one tick.
    pub fn step(&mut self, hands: Hands) {
        self.glide.corrections.clear();
        if self.is_stale {
            self.roll_back();
        }
        let pressed = self.seat.filter(|_| self.end.is_none()).and_then(|seat| match hands {
            Hands::Off => None,
            Hands::Pressing(controls) => Some(controls),
            Hands::Bot(skill) => {
                let (game, seed) = (self.predicted.game(), self.start.setup().options.seed);
                Some(
                    self.bot
                        .get_or_insert_with(|| G::Bot::new(game, seat, skill, seed))
                        .controls(game),
                )
            }
        });
        self.presses.push_back(pressed);
        self.unsent += 1;

        self.confirm(self.tick() + 1);
        if std::mem::take(&mut self.is_stale) {
            self.predicted.clone_from(self.confirmed.run.world());
            self.ledger.roll_back(self.tick());
        } else {
            self.predict(pressed);
        }

        let mut shown = self.predicted.game().clone();
        if self.end.is_none() {
            shown.withhold(self.confirmed.run.game(), &self.shown);
        }
        self.glide.apply(&mut shown);
        self.shown = shown;
        self.events = std::mem::take(&mut self.pending);
    }

    /// Predicts the tick on show again, from the last confirmed one.
    fn roll_back(&mut self) {
        let old = std::mem::replace(&mut self.predicted, self.confirmed.run.world().clone());
        let unconfirmed = (old.tick() - self.tick()) as usize;
        self.ledger.roll_back(self.tick());
        for index in self.presses.len() - unconfirmed..self.presses.len() {
            self.predict(self.presses[index]);
        }
        self.glide.correct(old.game(), self.predicted.game());
        self.is_stale = false;
    }

    fn predict(&mut self, pressed: Option<Controls>) {
        let (mut people, mut events) = (self.predicted.pressed().to_vec(), Vec::new());
        if let Some((seat, pressed)) = self.seat.zip(pressed) {
            self.predicted.set_absent(seat, false);
            people[seat] = pressed;
        }
        self.predicted.step(&people, &mut events);
        let (tick, is_over) = (self.predicted.tick(), self.end.is_some());
        events.retain(|event| {
            self.ledger.is_news_when_predicted(event, tick) || (is_over && G::is_decisive(event))
        });
        self.pending.append(&mut events);
    }

    /// Sends the frame's presses.
    pub fn end_frame(&mut self, client: &mut Client) {
        let unsent = self.presses.range(self.presses.len() - std::mem::take(&mut self.unsent)..);
        let mut controls = Vec::from_iter(unsent.rev().map_while(|it| it.map(Controls::to_bytes)));
        controls.reverse();
        if !controls.is_empty() {
            let first = self.tick() - controls.len() as Ticks;
            client.send(&ToServer::Press { game: self.number, first, controls });
        }
        let unconfirmed = (self.tick() - self.confirmed.run.tick()) as usize;
        self.presses.drain(..self.presses.len().saturating_sub(unconfirmed.max(1)));
    }

    /// The tick on show.
    pub fn tick(&self) -> Ticks {
        self.predicted.tick()
    }

    /// The state to draw, which is no state to play on from.
    pub fn shown(&self) -> &G {
        &self.shown
    }

    /// What to announce for the last step. Nothing is announced twice.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The game as far as it is confirmed, with its recording.
    pub fn run(&self) -> &Run<G> {
        &self.confirmed.run
    }

    /// This machine's seat, unless it watches.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// How far the last step's correction moved each seat, in the game's units. Most steps have none.
    pub fn corrections(&self) -> &[(usize, f32)] {
        &self.glide.corrections
    }

    /// How the game stands on this client.
    pub fn progress(&self) -> Progress {
        let behind = self.pacer.at.map(|at| at - f64::from(self.tick()));
        let stage = match (self.end, self.pacer.at) {
            (Some(Ok(ending)), _) => Stage::Ended(ending),
            (Some(Err(fault)), _) => Stage::Failed(fault),
            (None, None) => Stage::Waiting,
            (None, Some(at)) if at < 0.0 => Stage::Countdown(-at as f32 * DT),
            _ if behind > Some(f64::from(2 * LEAD)) => Stage::CatchingUp,
            _ => Stage::Playing,
        };
        Progress { stage, resyncs: self.resyncs, stalled_ticks: self.stalled as Ticks }
    }
}
