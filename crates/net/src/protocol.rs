//! Every message. Each is one binary WebSocket message, in postcard's encoding.
//!
//! A client sends a [`Hello`] and then [`ToServer`]s. A hello starts with its [`Version`], and
//! [`Refusal::OtherVersion`] is two zero bytes. Neither may ever change, so that any two versions
//! can tell that they differ.

use norimono_sim::{Controls, Ticks};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Change, ChatLine, Code, Lobby, MemberId, Name, Programme, Text, limits};

/// It rises whenever a message changes.
pub const PROTOCOL: u32 = 2;

/// What two programs must share to play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// Their [`PROTOCOL`].
    pub protocol: u32,
    /// A fingerprint of their games.
    pub rules: u64,
}

/// A secret that gets a member's place back. It is good for one room.
pub type Key = u64;

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's.
    pub version: Version,
    /// The room to join, or none to open one.
    pub code: Option<Code>,
    /// It may be empty.
    pub name: Name,
    /// Whether only to watch.
    pub is_watcher: bool,
    /// From an earlier visit to this room. It takes up a place that has been dropped.
    pub key: Option<Key>,
    /// With a key, the place of a client that has lost its socket, which the server may not know yet.
    pub member: Option<MemberId>,
    /// The number of a game that it was following, and how many ticks of it it has.
    pub resume: Option<(u32, Ticks)>,
}

impl Hello {
    /// From a newcomer who wants to play.
    pub fn new(version: Version, code: Option<Code>, name: &str) -> Self {
        Self {
            version,
            code,
            name: Name::new(name),
            is_watcher: false,
            key: None,
            member: None,
            resume: None,
        }
    }
}

/// From a member. None names a seat or a sender: the socket says who it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    /// Asks for the server's clock.
    Ping {
        /// The client's clock.
        sent_ms: u64,
        /// Its round trip, for the others to see.
        rtt_ms: u16,
    },
    /// Its controls for some ticks in a row.
    Press {
        /// The game's number.
        game: u32,
        /// The tick that the first leads from.
        first: Ticks,
        /// One for each tick.
        controls: Vec<[u8; Controls::BYTES]>,
    },
    /// It is ready to show the game with this number.
    Loaded(u32),
    /// It has gone astray, and wants the game again from its start.
    Resync,
    /// About itself.
    Change(Change),
    /// To everyone.
    Say(ChatLine),
    /// Only the host's are obeyed.
    Order(Order),
    /// It is going, and its place need not be kept.
    Leave,
}

/// What the host can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Sets the next game. A level of the host's own comes as a replay of no ticks.
    Choose(Programme, Option<Vec<u8>>),
    /// Has its players form two teams, or not.
    Teams(bool),
    /// Begins it.
    Start,
    /// Ends the game that is being played.
    Stop,
    /// Puts someone out.
    Remove(MemberId),
    /// Turns newcomers away, or lets them in again.
    Lock(bool),
    /// Makes the cup of this name the programme, from its first round. Any other choice ends a cup.
    Cup(Text<32>),
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// The last message on a socket.
    Refused(Refusal),
    /// The answer to a hello.
    Welcome(Ticket),
    /// The room, whenever it has changed.
    Lobby(Lobby),
    /// Someone spoke.
    Said(Remark),
    /// Something that this member asked for was not done.
    Declined(Objection),
    /// The answer to a ping.
    Pong {
        /// The ping's.
        sent_ms: u64,
        /// The server's clock when it came.
        server_ms: u64,
        /// How many of this member's presses in the latest game have come after their ticks.
        late_presses: u32,
    },
    /// A game from its start.
    Game {
        /// From 1.
        number: u32,
        /// A replay of no ticks.
        setup: Vec<u8>,
        /// This member's, unless it watches.
        seat: Option<u8>,
    },
    /// The server's clock at the game's tick 0, in milliseconds.
    Starts(u64),
    /// The game's next sealed ticks.
    Ticks(Chunk),
    /// They have all been sent.
    Ended(Ending),
}

/// A member's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the types say it")]
pub struct Ticket {
    pub code: Code,
    pub member: MemberId,
    pub key: Key,
}

/// A line of chat, under the name and colour that its speaker had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Remark {
    pub name: Name,
    pub color: u8,
    pub words: ChatLine,
}

/// Some sealed ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chunk {
    /// How many.
    pub ticks: Ticks,
    /// Every seat's controls, [packed](crate::rows).
    pub rows: Vec<u8>,
    /// If they reach a whole second, the checksum at the last such.
    pub checkpoint: Option<u64>,
}

/// How a game ended on the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// Of its last state.
    pub checksum: u64,
    /// The ticks that were sealed without this member's controls.
    pub late_ticks: Ticks,
}

/// Why a server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The two programs differ.
    OtherVersion,
    /// No room has that code.
    NoSuchRoom,
    /// Too many wrong codes have come from this address.
    TooManyGuesses,
    /// The room has all the members that it can.
    Full,
    /// The host has locked the room.
    Locked,
    /// The host has put this member out.
    Removed,
    /// The same member has come in on another socket.
    Replaced,
    /// The server has all the rooms or sockets that it takes, in all or from this address.
    Busy,
    /// The client sent too much, or something that makes no sense.
    Misbehaved,
    /// The server is stopping.
    Stopping,
}

/// Why something was not done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    /// Only the host may.
    NotHost,
    /// It has been asked too often.
    TooOften,
    /// The room has all the players that it can.
    NoPlaceToPlay,
    /// Everyone is only watching.
    NobodyPlays,
    /// The programme can't be played, for this reason.
    Setup(Text<200>),
}

/// A message's bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data")
}

/// The message that some bytes are, if they are one and nothing more.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let within_limit = Some(bytes).filter(|bytes| bytes.len() <= limits::MESSAGE_BYTES)?;
    let (message, rest) = postcard::take_from_bytes(within_limit).ok()?;
    rest.is_empty().then_some(message)
}

/// The version at the start of a hello, whatever follows it.
pub(crate) fn version_of(hello: &[u8]) -> Option<Version> {
    postcard::from_bytes(hello).ok()
}

#[test]
fn what_every_version_must_understand_is_fixed() {
    assert_eq!(encode(&ToClient::Refused(Refusal::OtherVersion)), [0, 0]);
    let version = Version { protocol: 9, rules: 7 };
    assert_eq!(encode(&Hello::new(version, None, ""))[..2], [9, 7]);
    assert_eq!(version_of(&[9, 7, 255, 255]), Some(version));
}
