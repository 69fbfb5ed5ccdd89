//! What has come of one game, and is waiting for a follower to play it.

use std::collections::VecDeque;

use norimono_sim::Ticks;

use crate::limits::{CHUNK_TICKS, GAME_TICKS};
use crate::protocol::{Chunk, Ending};

/// An hour of the largest game, with every stick moving in every tick, is under half of this.
const MOST_BYTES: usize = 64 << 20;

/// One game, as its server has sent it so far.
pub struct Feed {
    /// From 1.
    pub number: u32,
    /// A replay of no ticks, which nothing has checked yet.
    pub setup: Vec<u8>,
    /// This member's, unless it watches.
    pub seat: Option<u8>,
    /// How often the server has begun this game again.
    pub(crate) attempt: u32,
    pub(crate) start_ms: Option<u64>,
    pub(crate) chunks: VecDeque<Chunk>,
    /// The ticks and bytes of all chunks so far.
    pub(crate) ticks: Ticks,
    bytes: usize,
    pub(crate) ending: Option<Ending>,
}

impl Feed {
    pub(super) fn new(
        number: u32,
        setup: Vec<u8>,
        seat: Option<u8>,
        before: Option<&Self>,
    ) -> Self {
        let attempt = before.filter(|it| it.number == number).map_or(0, |it| it.attempt + 1);
        Self {
            number,
            setup,
            seat,
            attempt,
            start_ms: None,
            chunks: VecDeque::new(),
            ticks: 0,
            bytes: 0,
            ending: None,
        }
    }

    /// Whether all of it has come.
    pub fn is_complete(&self) -> bool {
        self.ending.is_some()
    }

    /// Takes a chunk, unless no server would have sent it.
    pub(super) fn push(&mut self, chunk: Chunk) -> Option<()> {
        let (ticks, bytes) =
            (self.ticks.saturating_add(chunk.ticks), self.bytes + chunk.rows.len());
        let fits =
            (1..=CHUNK_TICKS).contains(&chunk.ticks) && ticks <= GAME_TICKS && bytes <= MOST_BYTES;
        (fits && !self.is_complete()).then(|| {
            (self.ticks, self.bytes) = (ticks, bytes);
            self.chunks.push_back(chunk);
        })
    }
}
