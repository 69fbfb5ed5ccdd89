//! A member's side of a room: it keeps the socket up, and knows the lobby, the chat and the clock.
//! It knows no game. A [`Follower`](crate::Follower) plays what it is fed.

mod clock;
mod feed;
mod socket;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use self::clock::ServerClock;
pub use self::feed::Feed;
pub use self::socket::{Dial, Received, Socket};
use crate::limits::{CHAT_HISTORY, MEMBERS};
use crate::protocol::{
    Hello, Objection, Refusal, Remark, Ticket, ToClient, ToServer, decode, encode,
};
use crate::{Change, CupTable, Lobby, Member, Name};

const PING_EVERY: Duration = Duration::from_millis(200);
/// The first pings come quickly, to learn the link before a game begins.
const FIRST_PINGS_EVERY: Duration = Duration::from_millis(40);
/// Silence from the server for this long is a stall, and then a dead socket.
const STALL: Duration = Duration::from_millis(600);
const DEAD: Duration = Duration::from_secs(6);
const REDIAL_EVERY: Duration = Duration::from_secs(1);
const GIVE_UP: Duration = Duration::from_secs(30);
/// A longer gap between updates is this machine's doing, and is not held against the link.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// How a client stands with its server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// It has yet to be let in.
    Opening,
    /// It is in the room.
    Open,
    /// It has lost its socket, and is trying for another.
    Reopening,
    /// For good.
    Closed(Farewell),
}

/// Why a client is no longer in its room, or never was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// The server said why.
    Refused(Refusal),
    /// No socket could be opened, for this reason.
    Unreachable(String),
    /// The server went silent, and didn't come back.
    Lost,
    /// The server sent something that makes no sense.
    Nonsense,
    /// It left.
    Left,
}

/// Something to tell the player of, once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum News {
    Said(Remark),
    Came(Name),
    Went(Name),
    BecameHost(Name),
    Declined(Objection),
}

/// A member of a room. Times are since any fixed moment.
pub struct Client {
    dial: Dial,
    socket: Option<Box<dyn Socket>>,
    hello: Hello,
    connection: Connection,
    ticket: Option<Ticket>,
    lobby: Lobby,
    /// The latest chat, and those of its lines that the last welcome may yet repeat.
    history: VecDeque<Remark>,
    repeats: VecDeque<Remark>,
    news: VecDeque<News>,
    pub(crate) feed: Option<Feed>,
    pub(crate) clock: ServerClock,
    pub(crate) now: Duration,
    /// Time since the server was heard, since the last dial, and since the last ping.
    silence: Duration,
    since_dial: Duration,
    since_ping: Duration,
}

impl Client {
    /// Dials, and says hello.
    pub fn new(dial: Dial, hello: Hello, now: Duration) -> Self {
        let mut client = Self {
            dial,
            socket: None,
            hello,
            connection: Connection::Opening,
            ticket: None,
            lobby: Lobby::default(),
            history: VecDeque::new(),
            repeats: VecDeque::new(),
            news: VecDeque::new(),
            feed: None,
            clock: ServerClock::default(),
            now,
            silence: Duration::ZERO,
            since_dial: Duration::ZERO,
            since_ping: PING_EVERY,
        };
        client.redial();
        client
    }

    /// Takes what has come, pings, and mends a lost socket. Call it each frame.
    pub fn update(&mut self, now: Duration) {
        let step = now.saturating_sub(self.now).min(LONGEST_STEP);
        for timer in [&mut self.silence, &mut self.since_dial, &mut self.since_ping] {
            *timer += step;
        }
        self.listen(now);
        let ping_every = if self.clock.is_rough() { FIRST_PINGS_EVERY } else { PING_EVERY };
        match self.connection {
            Connection::Opening if self.silence > 2 * DEAD => {
                self.lose_socket("it doesn't answer".into())
            }
            Connection::Open if self.silence > DEAD => self.lose_socket(String::new()),
            Connection::Open if self.since_ping >= ping_every => {
                self.since_ping = Duration::ZERO;
                let rtt_ms = self.clock.rtt_ms().unwrap_or(0);
                self.send(&ToServer::Ping { sent_ms: now.as_millis() as u64, rtt_ms });
            }
            Connection::Reopening if self.silence > GIVE_UP => self.close(Farewell::Lost),
            Connection::Reopening
                if self.since_dial > self.socket.as_ref().map_or(REDIAL_EVERY, |_| DEAD) =>
            {
                self.redial()
            }
            _ => {}
        }
    }

    /// Only takes what has come, for a window that nobody can see. The room then shows it as away.
    pub fn listen(&mut self, now: Duration) {
        self.now = now;
        while let Some(received) = self.socket.as_mut().and_then(|socket| socket.receive()) {
            match received {
                Received::Message(bytes) => {
                    self.silence = Duration::ZERO;
                    if decode(&bytes).and_then(|message| self.take(message)).is_none() {
                        self.close(Farewell::Nonsense);
                    }
                }
                Received::Closed(cause) => self.lose_socket(cause),
            }
        }
    }

    /// `None` for a message that no server would send.
    fn take(&mut self, message: ToClient) -> Option<()> {
        match message {
            // A server may not have noticed yet that its old socket is dead.
            ToClient::Refused(Refusal::Busy) if self.ticket.is_some() => {
                self.lose_socket(String::new())
            }
            ToClient::Refused(refusal) => self.close(Farewell::Refused(refusal)),
            ToClient::Welcome(ticket) => {
                (self.ticket, self.connection) = (Some(ticket), Connection::Open);
                self.repeats.clone_from(&self.history);
            }
            ToClient::Lobby(lobby) if is_too_large(&lobby) => return None,
            ToClient::Lobby(lobby) => self.take_lobby(lobby),
            ToClient::Said(remark) => self.take_remark(remark),
            ToClient::Declined(objection) => self.report(News::Declined(objection)),
            ToClient::Pong { sent_ms, server_ms, late_presses } => {
                self.clock.add(sent_ms, server_ms, self.now.as_millis() as u64);
                self.clock.mind_lateness(late_presses);
            }
            ToClient::Game { number, setup, seat } => {
                self.feed = Some(Feed::new(number, setup, seat, self.feed.as_ref()))
            }
            ToClient::Starts(start_ms) => self.feed.as_mut()?.start_ms = Some(start_ms),
            ToClient::Ticks(chunk) => self.feed.as_mut()?.push(chunk)?,
            ToClient::Ended(ending) => self.feed.as_mut()?.ending = Some(ending),
        }
        Some(())
    }

    fn take_lobby(&mut self, lobby: Lobby) {
        let before = std::mem::replace(&mut self.lobby, lobby);
        if before.members.is_empty() {
            return;
        }
        let only_in = |one: &Lobby, other: &Lobby| {
            let members = one.members.iter().filter(|member| other.member(member.id).is_none());
            Vec::from_iter(members.map(|member| member.name.clone()))
        };
        let (came, went) = (only_in(&self.lobby, &before), only_in(&before, &self.lobby));
        let host = self.lobby.member(self.lobby.host).filter(|host| host.id != before.host);
        let host = host.map(|host| News::BecameHost(host.name.clone()));
        for news in
            came.into_iter().map(News::Came).chain(went.into_iter().map(News::Went)).chain(host)
        {
            self.report(news);
        }
    }

    /// Each welcome is followed by the room's latest chat, some of which may have been heard before.
    fn take_remark(&mut self, remark: Remark) {
        if let Some(index) = self.repeats.iter().position(|heard| *heard == remark) {
            self.repeats.drain(..=index);
            return;
        }
        self.repeats.clear();
        self.history.push_back(remark.clone());
        self.history.drain(..self.history.len().saturating_sub(CHAT_HISTORY));
        self.report(News::Said(remark));
    }

    fn report(&mut self, news: News) {
        self.news.push_back(news);
        self.news.drain(..self.news.len().saturating_sub(2 * CHAT_HISTORY));
    }

    fn lose_socket(&mut self, cause: String) {
        self.socket = None;
        match self.connection {
            Connection::Opening => self.close(Farewell::Unreachable(cause)),
            Connection::Open => (self.connection, self.silence) = (Connection::Reopening, STALL),
            Connection::Reopening | Connection::Closed(_) => {}
        }
    }

    fn redial(&mut self) {
        if let Some(Ticket { code, member, key }) = self.ticket {
            (self.hello.code, self.hello.member, self.hello.key) =
                (Some(code), Some(member), Some(key));
        }
        if let Some(Member { name, is_watcher, .. }) = self.me().cloned() {
            (self.hello.name, self.hello.is_watcher) = (name, is_watcher);
        }
        let unfinished = self.feed.as_ref().filter(|feed| !feed.is_complete());
        self.hello.resume = unfinished.map(|feed| (feed.number, feed.ticks));
        self.since_dial = Duration::ZERO;
        self.socket.insert((self.dial)()).send(encode(&self.hello));
    }

    fn close(&mut self, farewell: Farewell) {
        (self.socket, self.connection) = (None, Connection::Closed(farewell));
    }

    /// Sends a message, if it is in the room. False if not.
    pub fn send(&mut self, message: &ToServer) -> bool {
        let socket = self.socket.as_mut().filter(|_| self.connection == Connection::Open);
        socket.map(|socket| socket.send(encode(message))).is_some()
    }

    /// Changes something about this member. The lobby shows it at once, until the server says otherwise.
    pub fn change(&mut self, change: Change) {
        let id = self.ticket.map(|ticket| ticket.member);
        if self.send(&ToServer::Change(change.clone()))
            && let Some(me) = self.lobby.members.iter_mut().find(|member| Some(member.id) == id)
        {
            me.apply(change);
        }
    }

    /// Says goodbye, and closes.
    pub fn leave(&mut self) {
        self.send(&ToServer::Leave);
        self.close(Farewell::Left);
    }

    /// How it stands with its server.
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    /// Whether the server has been silent for longer than a good link would leave it.
    pub fn is_stalled(&self) -> bool {
        self.silence >= STALL
    }

    /// Its place, once it has been let in.
    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    /// The room, which has no members until it has been let in.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// This member.
    pub fn me(&self) -> Option<&Member> {
        self.lobby.member(self.ticket?.member)
    }

    /// Whether this member commands the room.
    pub fn is_host(&self) -> bool {
        self.me().is_some_and(|me| me.id == self.lobby.host)
    }

    /// The median round trip.
    pub fn rtt_ms(&self) -> Option<u16> {
        self.clock.rtt_ms()
    }

    /// The latest game.
    pub fn feed(&self) -> Option<&Feed> {
        self.feed.as_ref()
    }

    /// The oldest news that has not been taken.
    pub fn next_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }
}

fn is_too_large(lobby: &Lobby) -> bool {
    let is_long = |cup: &CupTable| {
        cup.competitors.len() > CupTable::MOST || !cup.standings.fits(CupTable::MOST)
    };
    lobby.members.len() > MEMBERS || lobby.cup.as_ref().is_some_and(is_long)
}
