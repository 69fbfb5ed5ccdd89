//! One room: what its members ask for, and its round from game to game.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use norimono_sim::{Entrant, Options, Rng};

use super::contest::{Contest, Cursor};
use super::roster::Roster;
use super::rulebook::{Fixture, look_up};
use super::series::Series;
use super::{Job, Rulebook, SocketId, Sockets, Testimony};
use crate::limits::CHAT_HISTORY;
use crate::protocol::{
    Hello, Key, Objection, Order, Refusal, Remark, Ticket, ToClient, ToServer, encode,
};
use crate::{Code, Lobby, MemberId, Presence, Programme, Text, TokenBucket};

/// Nothing that can wait is added to a socket that has this many bytes queued.
const CONGESTED: usize = 64 << 10;
/// How often the lobby is looked at for changes, and how often its round trips are refreshed.
const LOBBY_EVERY: Duration = Duration::from_millis(50);
const PINGS_EVERY: Duration = Duration::from_secs(3);

pub(super) struct Room {
    code: Code,
    rulebooks: Arc<[Rulebook]>,
    pub roster: Roster,
    level: Option<Arc<[u8]>>,
    series: Option<Series>,
    /// The players of the game that is being set up.
    line_up: Option<Vec<MemberId>>,
    pub job: Option<Job>,
    /// Of the game that has just ended, until it is taken.
    pub testimony: Option<Testimony>,
    /// The latest game, which is kept after its end for those who are still being sent it.
    contest: Option<Contest>,
    chat: VecDeque<Remark>,
    /// The lobby as it was sent last.
    published: Lobby,
    lobby_due: Duration,
    pings_due: Duration,
    starts: TokenBucket,
    seeds: Rng,
}

impl Room {
    pub fn new(code: Code, rulebooks: Arc<[Rulebook]>, seed: u64) -> Self {
        let mut roster = Roster::default();
        if let Some(first) = rulebooks.first() {
            let options = Options::default().completed(first.modes).unwrap_or_default();
            roster.lobby.programme = Programme::new(first.name, &options);
        }
        Self {
            code,
            rulebooks,
            roster,
            level: None,
            series: None,
            line_up: None,
            job: None,
            testimony: None,
            contest: None,
            chat: VecDeque::new(),
            published: Lobby::default(),
            lobby_due: Duration::ZERO,
            pings_due: Duration::ZERO,
            starts: TokenBucket::new(5.0, 0.2),
            seeds: Rng::new(seed, 0),
        }
    }

    pub fn admit(
        &mut self,
        socket: SocketId,
        hello: &Hello,
        new_key: Key,
        now: Duration,
        out: &mut dyn Sockets,
    ) -> Result<(), Refusal> {
        let member = self.roster.admit(hello, new_key, now)?;
        if let Some(series) = &mut self.series {
            series.welcome_back(member, hello.key, &mut self.roster);
        }
        let place = self.roster.place(member);
        if let Some(old) = place.socket.replace(socket) {
            out.refuse(old, Refusal::Replaced);
        }
        place.cursor = self.contest.as_ref().map(|it| it.cursor(hello.resume)).unwrap_or_default();
        out.tell(socket, &ToClient::Welcome(Ticket { code: self.code, member, key: place.key }));
        self.roster.member(member).presence = Presence::Here;
        out.tell(socket, &ToClient::Lobby(self.roster.lobby.clone()));
        self.chat.iter().for_each(|remark| out.tell(socket, &ToClient::Said(remark.clone())));
        Ok(())
    }

    pub fn unplug(&mut self, socket: SocketId, now: Duration) {
        if let Some(id) = self.roster.on(socket) {
            self.roster.unplug(id, false, now);
        }
    }

    pub fn receive(
        &mut self,
        socket: SocketId,
        message: ToServer,
        now: Duration,
        out: &mut dyn Sockets,
    ) {
        let Some(id) = self.roster.on(socket) else { return };
        self.roster.place(id).heard = now;
        if let Err(objection) = self.answer((id, socket), message, now, out) {
            out.tell(socket, &ToClient::Declined(objection));
        }
    }

    fn answer(
        &mut self,
        (id, socket): (MemberId, SocketId),
        message: ToServer,
        now: Duration,
        out: &mut dyn Sockets,
    ) -> Result<(), Objection> {
        match message {
            ToServer::Ping { sent_ms, rtt_ms } => {
                self.roster.place(id).rtt_ms = rtt_ms;
                let seated = self.seat_in(self.roster.lobby.games, id);
                let late_presses = seated
                    .map_or(0, |(contest, seat)| contest.seats[usize::from(seat)].late_presses);
                out.tell(
                    socket,
                    &ToClient::Pong { sent_ms, server_ms: now.as_millis() as u64, late_presses },
                );
            }
            ToServer::Press { game, first, controls } => {
                if let Some((contest, seat)) = self.seat_in(game, id) {
                    contest.press(seat, first, &controls);
                }
            }
            ToServer::Loaded(game) => {
                if let Some((contest, seat)) = self.seat_in(game, id) {
                    contest.stop_waiting_for(seat);
                }
            }
            ToServer::Resync => {
                let place = self.roster.place(id);
                allow(&mut place.resyncs, now)?;
                place.cursor = Cursor::default();
            }
            ToServer::Change(change) => {
                // The member has assumed that it would be allowed, so it must hear how things are.
                self.published.host = 0;
                self.roster.change(id, change)?;
            }
            ToServer::Say(words) if words.is_empty() => {}
            ToServer::Say(words) => {
                allow(&mut self.roster.place(id).chat, now)?;
                let member = self.roster.member(id);
                let remark = Remark { name: member.name.clone(), color: member.color, words };
                self.tell_all(&ToClient::Said(remark.clone()), out);
                self.chat.push_back(remark);
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_HISTORY));
            }
            ToServer::Order(_) if id != self.roster.lobby.host => return Err(Objection::NotHost),
            ToServer::Order(order) => self.obey(order, now, out)?,
            ToServer::Leave => {
                self.roster.unplug(id, true, now);
                out.close(socket);
            }
        }
        Ok(())
    }

    /// The game with this number, if it is the latest, and a member's seat in it.
    fn seat_in(&mut self, game: u32, id: MemberId) -> Option<(&mut Contest, u8)> {
        self.contest
            .as_mut()
            .filter(|contest| contest.number == game)
            .zip(self.roster.member(id).seat)
    }

    fn obey(
        &mut self,
        order: Order,
        now: Duration,
        out: &mut dyn Sockets,
    ) -> Result<(), Objection> {
        match order {
            Order::Choose(mut programme, level) => {
                let (_, mode) =
                    look_up(&self.rulebooks, &programme, level.as_deref()).map_err(unplayable)?;
                // Made afresh, it holds no more than the mode's own extras.
                let fresh = Programme::new(&programme.game, &programme.options());
                let (seed, has_teams) = (programme.seed, programme.has_teams && mode.has_teams);
                programme = fresh;
                (programme.seed, programme.has_teams, programme.is_on_own_level) =
                    (seed, has_teams, level.is_some());
                (self.roster.lobby.programme, self.level) = (programme, level.map(Arc::from));
                (self.series, self.roster.lobby.cup) = (None, None);
            }
            Order::Cup(name) => {
                let cup =
                    self.rulebooks.iter().flat_map(Rulebook::cups).find(|cup| cup.name == *name);
                let cup = cup.ok_or_else(|| unplayable(format!("there is no cup {name}")))?;
                (self.series, self.level) = (Some(Series::begin(cup, &mut self.roster)), None);
            }
            Order::Teams(has_teams) => {
                let programme = &mut self.roster.lobby.programme;
                programme.has_teams = has_teams
                    && look_up(&self.rulebooks, programme, None).map_err(unplayable)?.1.has_teams;
            }
            Order::Start if self.roster.lobby.is_playing => {}
            Order::Start => self.set_up(now)?,
            Order::Stop => self.contest.iter_mut().for_each(Contest::stop),
            Order::Remove(id) if id == self.roster.lobby.host => {}
            Order::Remove(id) => {
                self.roster.ban(id).into_iter().for_each(|it| out.refuse(it, Refusal::Removed))
            }
            Order::Lock(is_locked) => self.roster.lobby.is_locked = is_locked,
        }
        Ok(())
    }

    fn set_up(&mut self, now: Duration) -> Result<(), Objection> {
        let programme = self.roster.lobby.programme.clone();
        let (rulebook, mode) = look_up(&self.rulebooks, &programme, None).map_err(unplayable)?;
        if self.roster.lobby.players().next().is_none() {
            return Err(Objection::NobodyPlays);
        }
        allow(&mut self.starts, now)?;
        let seed = programme.seed.unwrap_or_else(|| self.seeds.below(1_000_000).into());
        let most = mode.max_players.into();
        let (players, mut options) = match &mut self.series {
            Some(series) => series.set_up(&mut self.roster, most, seed),
            None => {
                let players = Vec::from_iter(self.roster.line_up(most).into_iter().cloned());
                let options = programme.options().with_seed(seed).with_players(players.len() as u8);
                (players, options)
            }
        };
        if programme.has_teams {
            options.teams = players.iter().map(|member| member.is_in_second_team.into()).collect();
        }
        let entrants =
            players.iter().map(|it| Entrant::PERSON.named(&it.name).wearing(it.look())).collect();
        self.job =
            Some(Job { room: self.code, rulebook, options, level: self.level.clone(), entrants });
        self.line_up = Some(players.iter().map(|member| member.id).collect());
        self.roster.lobby.is_playing = true;
        Ok(())
    }

    /// Begins the game that was being set up, or tells everyone why it can't be played.
    pub fn begin(
        &mut self,
        fixture: Result<Fixture, String>,
        now: Duration,
        out: &mut dyn Sockets,
    ) {
        let Some(line_up) = self.line_up.take() else { return };
        match fixture {
            Ok(fixture) => {
                self.roster.seat(&line_up);
                let Lobby { members, games, .. } = &self.roster.lobby;
                let awaited = members
                    .iter()
                    .filter(|it| it.presence == Presence::Here)
                    .filter_map(|it| it.seat);
                self.contest =
                    Some(Contest::new(*games, fixture, line_up.len(), awaited.collect(), now));
                self.lobby_due = now;
            }
            Err(cause) => {
                self.roster.lobby.is_playing = false;
                self.tell_all(&ToClient::Declined(unplayable(cause)), out);
            }
        }
    }

    pub fn update(
        &mut self,
        now: Duration,
        out: &mut dyn Sockets,
        sealed: &mut dyn FnMut(Duration),
    ) {
        if let Some(contest) = &mut self.contest {
            contest.update(now, sealed);
            let lobby = &mut self.roster.lobby;
            if contest.is_over() && lobby.is_playing && self.line_up.is_none() {
                for member in &mut lobby.members {
                    member.gained = member.seat.map_or(0, |seat| contest.points(seat));
                    member.points += member.gained;
                }
                (lobby.is_playing, self.lobby_due) = (false, now);
                self.testimony = Some(contest.testimony(|seat| self.roster.key_of(seat)));
                if let Some(series) = &mut self.series {
                    series.finish(contest.places(), &mut self.roster);
                }
            }
        }
        if now >= self.lobby_due {
            self.lobby_due = now + LOBBY_EVERY;
            self.publish(now, out);
        }
        let Some(contest) = &self.contest else { return };
        for member in &self.roster.lobby.members {
            let place = self.roster.places.get_mut(&member.id).expect("a member has a place");
            if let Some(socket) = place.socket.filter(|&socket| out.backlog(socket) < CONGESTED)
                && let Some(message) = contest.next_message(&mut place.cursor, member.seat)
            {
                out.tell(socket, &message);
            }
        }
    }

    fn publish(&mut self, now: Duration, out: &mut dyn Sockets) {
        let playing = self.contest.as_ref().filter(|contest| !contest.is_over());
        self.roster
            .update(now, |seat| playing.is_some_and(|it| it.seats[usize::from(seat)].is_absent()));
        let Roster { lobby, places, .. } = &mut self.roster;
        let is_refresh = now >= self.pings_due;
        if is_refresh {
            self.pings_due = now + PINGS_EVERY * if lobby.is_playing { 5 } else { 1 };
        }
        for member in lobby.members.iter_mut().filter(|member| is_refresh || member.rtt_ms == 0) {
            member.rtt_ms = places[&member.id].rtt_ms;
        }
        if *lobby != self.published {
            self.published.clone_from(lobby);
            self.tell_all(&ToClient::Lobby(self.published.clone()), out);
        }
    }

    fn tell_all(&self, message: &ToClient, out: &mut dyn Sockets) {
        let bytes = encode(message);
        self.roster
            .places
            .values()
            .filter_map(|place| place.socket)
            .for_each(|it| out.send(it, bytes.clone()));
    }
}

fn allow(bucket: &mut TokenBucket, now: Duration) -> Result<(), Objection> {
    bucket.take(1.0, now).then_some(()).ok_or(Objection::TooOften)
}

fn unplayable(cause: String) -> Objection {
    Objection::Setup(Text::new(&cause))
}
