//! One game on the server: sealing its ticks on time, and sending each member the tape.

use std::time::Duration;

use norimono_sim::{Controls, TICKS_PER_SECOND, Ticks, seconds};

use super::rulebook::{Fixture, Referee};
use super::seat::Seat;
use super::testimony::{Testimony, Witnessed};
use crate::limits::{CHUNK_TICKS, GAME_TICKS};
use crate::protocol::{Chunk, Ending, Key, ToClient};
use crate::rows;

/// The longest wait for a player's machine to build its models.
const LOADING: Duration = Duration::from_secs(10);
const COUNTDOWN: Duration = Duration::from_secs(2);
/// Play goes on for this long after it is decided, for the last explosion to be seen.
const AFTERMATH: Ticks = seconds(2.0);
/// A bot may play this much of a game for a person, as through a stall, and the result is still theirs.
const MOMENT: Ticks = seconds(2.0);
/// Ticks are sent in pairs: a packet's headers are larger than a tick.
const TICKS_PER_MESSAGE: Ticks = 2;

pub(super) struct Contest {
    pub number: u32,
    referee: Box<dyn Referee>,
    setup: Vec<u8>,
    pub seats: Vec<Seat>,
    /// The seats whose machines are being waited for, and until when.
    loading: (Vec<u8>, Duration),
    /// The time of tick 0.
    start: Option<Duration>,
    last_tick: Ticks,
}

/// How much of a contest one socket has been sent. A slow reader's cursor simply falls behind.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    game: u32,
    knows_start: bool,
    ticks: Ticks,
    knows_end: bool,
}

impl Contest {
    pub fn new(
        number: u32,
        fixture: Fixture,
        players: usize,
        awaited: Vec<u8>,
        now: Duration,
    ) -> Self {
        let Fixture { referee, setup } = fixture;
        let seats = (0..players).map(|_| Seat::default()).collect();
        Self {
            number,
            referee,
            setup,
            seats,
            loading: (awaited, now + LOADING),
            start: None,
            last_tick: GAME_TICKS,
        }
    }

    pub fn is_over(&self) -> bool {
        self.referee.tick() == self.last_tick
    }

    pub fn stop(&mut self) {
        self.last_tick = self.referee.tick();
    }

    pub fn stop_waiting_for(&mut self, seat: u8) {
        self.loading.0.retain(|&other| other != seat);
    }

    pub fn press(&mut self, seat: u8, first: Ticks, pressed: &[[u8; Controls::BYTES]]) {
        for (tick, &bytes) in (first..Ticks::MAX).zip(pressed) {
            self.seats[usize::from(seat)].press(
                tick,
                Controls::from_bytes(bytes),
                self.referee.tick(),
            );
        }
    }

    /// Seals every tick that is due, and tells `sealed` how long each had been.
    pub fn update(&mut self, now: Duration, sealed: &mut dyn FnMut(Duration)) {
        if self.start.is_none() && (self.loading.0.is_empty() || now >= self.loading.1) {
            self.start = Some(Duration::from_millis((now + COUNTDOWN).as_millis() as u64));
        }
        let Some(start) = self.start else { return };
        let due = |tick: Ticks| start + Duration::from_secs((tick + 1).into()) / TICKS_PER_SECOND;
        while let Some(delay) =
            now.checked_sub(due(self.referee.tick())).filter(|_| !self.is_over())
        {
            self.seal();
            sealed(delay);
        }
    }

    fn seal(&mut self) {
        let tick = self.referee.tick();
        let people = Vec::from_iter(self.seats.iter_mut().map(|seat| seat.seal(tick)));
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let matters = !self.referee.is_decided() && !self.referee.has_stand_in(index);
            seat.absent_ticks += Ticks::from(seat.is_absent() && matters);
            self.referee.set_absent(index, seat.is_absent());
        }
        self.referee.step(&people);
        if self.referee.is_decided() {
            self.last_tick = self.last_tick.min(tick + 1 + AFTERMATH);
        }
    }

    /// A seat's points: one for playing, and one for each person that it beat. A game that was
    /// stopped at once gives none.
    pub fn points(&self, seat: u8) -> u32 {
        let place = |seat| self.referee.seat_result(seat).place;
        let beaten =
            (0..self.seats.len()).filter(|&other| place(other) > place(seat.into())).count();
        let counts = self.referee.is_decided() || self.referee.tick() >= seconds(30.0);
        if counts { 1 + beaten as u32 } else { 0 }
    }

    /// Every seat's place, if it was played to its end.
    pub fn places(&self) -> Option<Vec<u8>> {
        let places = (0..self.referee.seats()).map(|seat| self.referee.seat_result(seat).place);
        self.referee.is_decided().then(|| places.collect())
    }

    /// How it has gone, given the key of whoever has each seat.
    pub fn testimony(&self, key_of: impl Fn(u8) -> Option<Key>) -> Testimony {
        let witnessed = |(seat, index): (&Seat, u8)| Witnessed {
            key: key_of(index),
            result: self.referee.seat_result(index.into()),
            was_away: seat.absent_ticks > MOMENT,
        };
        let seats = self.seats.iter().zip(0..).map(witnessed).collect();
        Testimony { options: self.referee.options().clone(), report: self.referee.report(), seats }
    }

    /// Where a new socket starts. It is sent no game that ended before it came.
    pub fn cursor(&self, resume: Option<(u32, Ticks)>) -> Cursor {
        match resume {
            Some((game, ticks)) if game == self.number && ticks <= self.referee.tick() => {
                Cursor { game, ticks, ..Cursor::default() }
            }
            _ if self.is_over() => {
                Cursor { game: self.number, knows_end: true, ..Cursor::default() }
            }
            _ => Cursor::default(),
        }
    }

    /// The next message for a socket, if it lacks one.
    pub fn next_message(&self, cursor: &mut Cursor, seat: Option<u8>) -> Option<ToClient> {
        if cursor.game != self.number {
            *cursor = Cursor { game: self.number, ..Cursor::default() };
            return Some(ToClient::Game { number: self.number, setup: self.setup.clone(), seat });
        }
        let unsent = self.referee.tick() - cursor.ticks;
        if cursor.knows_end {
            None
        } else if let (Some(start), false) = (self.start, cursor.knows_start) {
            cursor.knows_start = true;
            Some(ToClient::Starts(start.as_millis() as u64))
        } else if unsent >= TICKS_PER_MESSAGE || (unsent > 0 && self.is_over()) {
            let first = cursor.ticks;
            cursor.ticks += unsent.min(CHUNK_TICKS);
            Some(ToClient::Ticks(self.chunk(first, cursor.ticks)))
        } else if self.is_over() {
            cursor.knows_end = true;
            let late_ticks = seat.map_or(0, |seat| self.seats[usize::from(seat)].late_ticks);
            Some(ToClient::Ended(Ending { checksum: self.referee.checksum(), late_ticks }))
        } else {
            None
        }
    }

    fn chunk(&self, first: Ticks, end: Ticks) -> Chunk {
        let idle = vec![Controls::NONE; self.referee.seats()];
        let before = first.checked_sub(1).map_or(&idle[..], |tick| self.referee.row(tick));
        let [from, to] = [first, end].map(|tick| (tick / TICKS_PER_SECOND) as usize);
        Chunk {
            ticks: end - first,
            rows: rows::pack(before, (first..end).map(|tick| self.referee.row(tick))),
            checkpoint: self.referee.checkpoints()[from..to].last().copied(),
        }
    }
}
