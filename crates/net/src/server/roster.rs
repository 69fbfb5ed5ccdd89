//! Who is in a room: letting people in and out, keeping their places, and choosing who plays.

use std::collections::BTreeMap;
use std::time::Duration;

use super::SocketId;
use super::contest::Cursor;
use crate::limits::{HOST_KEPT, MEMBERS, NAME, PLACE_KEPT, PLAYERS, RESYNCS};
use crate::protocol::{Hello, Key, Objection, Refusal};
use crate::{Change, Lobby, Member, MemberId, Name, Presence, TokenBucket};

/// A member who has sent nothing for this long is away, as in a hidden tab.
const ATTENTION: Duration = Duration::from_secs(2);
/// The keys of those who were put out are remembered, up to this many.
const MOST_BANNED: usize = 256;

/// What only the server knows of a member.
pub(super) struct Place {
    pub key: Key,
    pub socket: Option<SocketId>,
    pub cursor: Cursor,
    pub heard: Duration,
    pub rtt_ms: u16,
    pub chat: TokenBucket,
    pub resyncs: TokenBucket,
    /// When it lost its socket, and whether it meant to.
    dropped: Duration,
    has_left: bool,
    /// The number of the last game in which it had a seat.
    played: u32,
}

#[derive(Default)]
pub(super) struct Roster {
    pub lobby: Lobby,
    /// One for each of the lobby's members.
    pub places: BTreeMap<MemberId, Place>,
    banned: Vec<Key>,
    arrivals: MemberId,
}

impl Roster {
    pub fn on(&self, socket: SocketId) -> Option<MemberId> {
        self.places.iter().find(|(_, place)| place.socket == Some(socket)).map(|(&id, _)| id)
    }

    pub fn place(&mut self, id: MemberId) -> &mut Place {
        self.places.get_mut(&id).expect("a member has a place")
    }

    pub fn member(&mut self, id: MemberId) -> &mut Member {
        self.lobby.members.iter_mut().find(|member| member.id == id).expect("a place has a member")
    }

    /// The key of whoever has a seat.
    pub fn key_of(&self, seat: u8) -> Option<Key> {
        let member = self.lobby.members.iter().find(|member| member.seat == Some(seat))?;
        Some(self.places.get(&member.id)?.key)
    }

    pub fn knows(&self, key: Option<Key>) -> bool {
        self.places.values().any(|place| Some(place.key) == key)
    }

    /// The place that a hello is for: the one that its key gets back, or else a new one.
    pub fn admit(
        &mut self,
        hello: &Hello,
        new_key: Key,
        now: Duration,
    ) -> Result<MemberId, Refusal> {
        let own = || self.places.iter().filter(|(_, place)| Some(place.key) == hello.key);
        let named = own().find(|&(&id, _)| Some(id) == hello.member);
        if let Some((&id, _)) = named.or_else(|| own().find(|(_, place)| place.socket.is_none())) {
            (self.place(id).has_left, self.place(id).heard) = (false, now);
            return Ok(id);
        }
        if hello.key.is_some_and(|key| self.banned.contains(&key)) {
            return Err(Refusal::Removed);
        } else if self.lobby.is_locked {
            return Err(Refusal::Locked);
        } else if self.places.len() == MEMBERS {
            return Err(Refusal::Full);
        }
        self.arrivals += 1;
        let id = self.arrivals;
        // Two windows on one machine share their stored key, so that either can come back.
        let key = hello.key.filter(|_| self.knows(hello.key)).unwrap_or(new_key);
        let place = Place {
            key,
            socket: None,
            cursor: Cursor::default(),
            heard: now,
            rtt_ms: 0,
            chat: TokenBucket::new(5.0, 1.0),
            resyncs: TokenBucket::new(f64::from(RESYNCS), 0.05),
            dropped: now,
            has_left: false,
            played: 0,
        };
        self.places.insert(id, place);
        self.lobby.members.push(Member { id, is_watcher: true, ..Member::default() });
        // In a room that has all its players, a newcomer watches.
        _ = self.change(id, Change::Name(hello.name.clone()));
        _ = self.change(id, Change::Watcher(hello.is_watcher));
        self.find_host(now);
        Ok(id)
    }

    pub fn change(&mut self, id: MemberId, change: Change) -> Result<(), Objection> {
        let change = match change {
            Change::Name(name) => Change::Name(self.free_name(&name, id)),
            Change::Color(color) => Change::Color(self.lobby.free_color(color, id)),
            Change::Watcher(false) if self.member(id).is_watcher => {
                let players = || self.lobby.members.iter().filter(|member| !member.is_watcher);
                if players().count() == PLAYERS {
                    return Err(Objection::NoPlaceToPlay);
                }
                let second_is_smaller =
                    2 * players().filter(|it| it.is_in_second_team).count() < players().count();
                let wish = self.member(id).color;
                self.member(id).color = self.lobby.free_color(wish, id);
                self.member(id).is_in_second_team = second_is_smaller;
                change
            }
            _ => change,
        };
        self.member(id).apply(change);
        Ok(())
    }

    /// The name, with a number if it is blank or someone else has it.
    fn free_name(&self, wish: &str, id: MemberId) -> Name {
        let is_free = |name: &Name| {
            self.lobby.members.iter().all(|it| it.id == id || !it.name.eq_ignore_ascii_case(name))
        };
        let stem = String::from_iter(wish.chars().take(NAME - 3));
        let numbered = (1..).map(|number| match number {
            _ if wish.is_empty() => Name::new(&format!("Player {number}")),
            1 => Name::new(wish),
            _ => Name::new(&format!("{stem} {number}")),
        });
        numbered.into_iter().find(is_free).expect("there are more numbers than members")
    }

    /// Notes that a member has no socket any more, and gives the one that it had.
    pub fn unplug(&mut self, id: MemberId, has_left: bool, now: Duration) -> Option<SocketId> {
        let place = self.place(id);
        (place.dropped, place.has_left) = (now, has_left);
        place.socket.take()
    }

    /// Puts a member out for good, and gives its socket.
    pub fn ban(&mut self, id: MemberId) -> Option<SocketId> {
        let place = self.places.remove(&id)?;
        self.lobby.members.retain(|member| member.id != id);
        self.banned.insert(0, place.key);
        self.banned.truncate(MOST_BANNED);
        place.socket
    }

    /// Brings presences up to date, gives up the places that have waited long enough, and finds a host.
    /// `is_absent` says whether a bot has a seat.
    pub fn update(&mut self, now: Duration, is_absent: impl Fn(u8) -> bool) {
        let is_anyone_here = self.places.values().any(|place| place.socket.is_some());
        let keeps_seats = self.lobby.is_playing && is_anyone_here;
        self.lobby.members.retain_mut(|member| {
            let place = &self.places[&member.id];
            member.presence = match place.socket {
                None => Presence::Gone,
                _ if now > place.heard + ATTENTION || member.seat.is_some_and(&is_absent) => {
                    Presence::Away
                }
                _ => Presence::Here,
            };
            let is_awaited = !place.has_left && now < place.dropped + PLACE_KEPT;
            place.socket.is_some() || is_awaited || (keeps_seats && member.seat.is_some())
        });
        self.places.retain(|&id, _| self.lobby.member(id).is_some());
        self.find_host(now);
    }

    /// Whoever has been in the room longest takes over from a host who has gone.
    fn find_host(&mut self, now: Duration) {
        let stays = |place: &Place| {
            place.socket.is_some() || (!place.has_left && now < place.dropped + HOST_KEPT)
        };
        if !self.places.get(&self.lobby.host).is_some_and(stays)
            && let Some((&id, _)) = self.places.iter().find(|(_, place)| stays(place))
        {
            self.lobby.host = id;
        }
    }

    /// The players of the next game, in the order of their seats. Where it has too few, those who
    /// are in the cup play, and then those who have waited longest.
    pub fn line_up(&self, seats: usize) -> Vec<&Member> {
        let mut players = Vec::from_iter(self.lobby.players());
        let is_in_cup =
            |id| self.lobby.cup.as_ref().is_some_and(|cup| cup.competitor(id).is_some());
        players.sort_by_key(|member| (!is_in_cup(member.id), self.places[&member.id].played));
        players.truncate(seats);
        // The room's leader starts last.
        players.sort_by_key(|member| (member.points, member.id));
        players
    }

    /// Begins a game with these members in its seats.
    pub fn seat(&mut self, line_up: &[MemberId]) {
        self.lobby.games += 1;
        for member in &mut self.lobby.members {
            member.seat = line_up.iter().position(|&id| id == member.id).map(|seat| seat as u8);
            (member.is_ready, member.gained) = (false, 0);
            if let (Some(place), Some(_)) = (self.places.get_mut(&member.id), member.seat) {
                place.played = self.lobby.games;
            }
        }
    }
}
