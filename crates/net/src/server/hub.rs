//! A server's rooms, and the limits on what any socket or address may ask of them.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::room::Room;
use super::{Job, Prepared, Rulebook, SocketId, Sockets, Testimony, version};
use crate::protocol::{Hello, Refusal, Version, decode, version_of};
use crate::{Code, TokenBucket};

/// A socket must say hello within this time.
const GREETING: Duration = Duration::from_secs(10);
/// Ten wrong codes a minute from one address, and a hundred a second from all together. With 64
/// rooms among 2⁴⁰ codes, that is one lucky guess in five years.
const GUESSES: TokenBucket = TokenBucket::new(10.0, 10.0 / 60.0);
const ALL_GUESSES: TokenBucket = TokenBucket::new(100.0, 100.0);
/// A player sends 65 messages a second, and those of a stall all at once.
const MESSAGES: TokenBucket = TokenBucket::new(1000.0, 150.0);
const BYTES: TokenBucket = TokenBucket::new(2_097_152.0, 65_536.0);

/// How much a server takes on.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Capacity {
    pub rooms: usize,
    pub rooms_per_address: usize,
    pub sockets: usize,
    pub sockets_per_address: usize,
}

impl Default for Capacity {
    /// It stays within the 1,024 open files that a program usually gets. An address may be a classroom.
    fn default() -> Self {
        Self { rooms: 64, rooms_per_address: 4, sockets: 768, sockets_per_address: 48 }
    }
}

/// How much a server has on hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Census {
    pub rooms: usize,
    pub games: usize,
    pub members: usize,
    pub sockets: usize,
    /// Sockets that were turned away for a limit, a wrong code or a wrong version, ever.
    pub refusals: u64,
}

struct Peer {
    address: IpAddr,
    stage: Stage,
    messages: TokenBucket,
    bytes: TokenBucket,
}

#[derive(Clone, Copy)]
enum Stage {
    Greeting { until: Duration },
    In(Code),
    Refused,
}

/// All of a server but its sockets and its clock. Times are since any fixed moment.
pub struct Hub {
    rulebooks: Arc<[Rulebook]>,
    version: Version,
    capacity: Capacity,
    random: Box<dyn FnMut() -> u64 + Send>,
    /// Each with the address that opened it.
    rooms: BTreeMap<Code, (Room, IpAddr)>,
    peers: BTreeMap<SocketId, Peer>,
    guesses: BTreeMap<IpAddr, TokenBucket>,
    all_guesses: TokenBucket,
    refusals: u64,
}

impl Hub {
    /// A hub with no rooms. Codes and keys come from `random`, so it must be a secure source.
    pub fn new(
        rulebooks: &[Rulebook],
        capacity: Capacity,
        random: impl FnMut() -> u64 + Send + 'static,
    ) -> Self {
        Self {
            rulebooks: rulebooks.into(),
            version: version(rulebooks),
            capacity,
            random: Box::new(random),
            rooms: BTreeMap::new(),
            peers: BTreeMap::new(),
            guesses: BTreeMap::new(),
            all_guesses: ALL_GUESSES,
            refusals: 0,
        }
    }

    /// Takes a new socket.
    pub fn connect(
        &mut self,
        socket: SocketId,
        address: IpAddr,
        now: Duration,
        out: &mut dyn Sockets,
    ) {
        let neighbours = self.peers.values().filter(|peer| peer.address == address).count();
        if self.peers.len() >= self.capacity.sockets
            || neighbours >= self.capacity.sockets_per_address
        {
            return self.refuse(socket, Refusal::Busy, now, out);
        }
        let stage = Stage::Greeting { until: now + GREETING };
        self.peers.insert(socket, Peer { address, stage, messages: MESSAGES, bytes: BYTES });
    }

    /// Forgets a socket that has closed, whichever side closed it.
    pub fn disconnect(&mut self, socket: SocketId, now: Duration) {
        self.unplug(socket, now);
        self.peers.remove(&socket);
    }

    /// Takes a message, which may be anything.
    pub fn receive(
        &mut self,
        socket: SocketId,
        bytes: &[u8],
        now: Duration,
        out: &mut dyn Sockets,
    ) {
        if let Err(refusal) = self.answer(socket, bytes, now, out) {
            self.refuse(socket, refusal, now, out);
        }
    }

    /// Counts something that carries no message, such as a WebSocket's ping, against the socket's rate.
    pub fn note_control_frame(&mut self, socket: SocketId, now: Duration, out: &mut dyn Sockets) {
        if self.peers.get_mut(&socket).is_some_and(|peer| !peer.messages.take(1.0, now)) {
            self.refuse(socket, Refusal::Misbehaved, now, out);
        }
    }

    fn answer(
        &mut self,
        socket: SocketId,
        bytes: &[u8],
        now: Duration,
        out: &mut dyn Sockets,
    ) -> Result<(), Refusal> {
        let Some(peer) = self.peers.get_mut(&socket) else { return Ok(()) };
        let is_in_bounds = peer.messages.take(1.0, now) && peer.bytes.take(bytes.len() as f64, now);
        match (peer.stage, peer.address) {
            (Stage::Refused, _) => {}
            _ if !is_in_bounds => return Err(Refusal::Misbehaved),
            (Stage::In(code), _) => {
                let message = decode(bytes).ok_or(Refusal::Misbehaved)?;
                let (room, _) = self.rooms.get_mut(&code).ok_or(Refusal::NoSuchRoom)?;
                room.receive(socket, message, now, out);
            }
            _ if version_of(bytes) != Some(self.version) => return Err(Refusal::OtherVersion),
            (Stage::Greeting { .. }, address) => {
                let hello: Hello = decode(bytes).ok_or(Refusal::Misbehaved)?;
                let code = match hello.code {
                    Some(code) => self.find_room(code, &hello, address, now)?,
                    None => self.open_room(address)?,
                };
                let (room, _) = self.rooms.get_mut(&code).ok_or(Refusal::NoSuchRoom)?;
                room.admit(socket, &hello, (self.random)(), now, out)?;
                self.peers.entry(socket).and_modify(|peer| peer.stage = Stage::In(code));
            }
        }
        Ok(())
    }

    /// Past the limit a right code is refused too, or the answer would tell it from a wrong one.
    fn find_room(
        &mut self,
        code: Code,
        hello: &Hello,
        address: IpAddr,
        now: Duration,
    ) -> Result<Code, Refusal> {
        let room = self.rooms.get(&code);
        if room.is_some_and(|(room, _)| room.roster.knows(hello.key)) {
            Ok(code)
        } else if self.guesses.get(&address).is_some_and(|bucket| !bucket.has(1.0, now)) {
            Err(Refusal::TooManyGuesses)
        } else if !self.all_guesses.has(1.0, now) {
            Err(Refusal::Busy)
        } else if room.is_some() {
            Ok(code)
        } else {
            self.guesses.entry(address).or_insert(GUESSES).take(1.0, now);
            self.all_guesses.take(1.0, now);
            Err(Refusal::NoSuchRoom)
        }
    }

    fn open_room(&mut self, address: IpAddr) -> Result<Code, Refusal> {
        let own = self.rooms.values().filter(|(_, opener)| *opener == address).count();
        let code = Code::from((self.random)());
        if self.rooms.len() >= self.capacity.rooms
            || own >= self.capacity.rooms_per_address
            || self.rooms.contains_key(&code)
        {
            return Err(Refusal::Busy);
        }
        self.rooms
            .insert(code, (Room::new(code, self.rulebooks.clone(), (self.random)()), address));
        Ok(code)
    }

    fn refuse(&mut self, socket: SocketId, refusal: Refusal, now: Duration, out: &mut dyn Sockets) {
        self.refusals += 1;
        self.unplug(socket, now);
        out.refuse(socket, refusal);
    }

    fn unplug(&mut self, socket: SocketId, now: Duration) {
        let stage = self
            .peers
            .get_mut(&socket)
            .map(|peer| std::mem::replace(&mut peer.stage, Stage::Refused));
        if let Some(Stage::In(code)) = stage
            && let Some((room, _)) = self.rooms.get_mut(&code)
        {
            room.unplug(socket, now);
        }
    }

    /// Seals the ticks that are due, and sends what is new. Call it several times a tick.
    /// `sealed` hears how long each tick had been due.
    pub fn update(
        &mut self,
        now: Duration,
        out: &mut dyn Sockets,
        sealed: &mut dyn FnMut(Duration),
    ) {
        self.rooms.retain(|_, (room, _)| {
            room.update(now, out, sealed);
            !room.roster.places.is_empty()
        });
        self.guesses.retain(|_, bucket| !bucket.is_full(now));
        let is_mute = |peer: &Peer| matches!(peer.stage, Stage::Greeting { until } if now > until);
        while let Some((&socket, _)) = self.peers.iter().find(|(_, peer)| is_mute(peer)) {
            self.refuse(socket, Refusal::Misbehaved, now, out);
        }
    }

    /// A game to set up. Hand what it gives to [`take_prepared`](Self::take_prepared).
    pub fn next_job(&mut self) -> Option<Job> {
        self.rooms.values_mut().find_map(|(room, _)| room.job.take())
    }

    /// What a room saw of a game that has ended since this was last asked.
    pub fn next_testimony(&mut self) -> Option<Testimony> {
        self.rooms.values_mut().find_map(|(room, _)| room.testimony.take())
    }

    /// Begins a game that has been set up.
    pub fn take_prepared(&mut self, prepared: Prepared, now: Duration, out: &mut dyn Sockets) {
        if let Some((room, _)) = self.rooms.get_mut(&prepared.room) {
            room.begin(prepared.fixture, now, out);
        }
    }

    /// Tells everyone that the server is stopping, and takes nobody else.
    pub fn stop(&mut self, out: &mut dyn Sockets) {
        self.rooms.clear();
        self.capacity.sockets = 0;
        std::mem::take(&mut self.peers)
            .into_keys()
            .for_each(|socket| out.refuse(socket, Refusal::Stopping));
    }

    /// How much it has on hand.
    pub fn census(&self) -> Census {
        let lobbies = || self.rooms.values().map(|(room, _)| &room.roster.lobby);
        Census {
            rooms: self.rooms.len(),
            games: lobbies().filter(|lobby| lobby.is_playing).count(),
            members: lobbies().map(|lobby| lobby.members.len()).sum(),
            sockets: self.peers.len(),
            refusals: self.refusals,
        }
    }
}
