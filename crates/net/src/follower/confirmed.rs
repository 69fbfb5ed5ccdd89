//! The game as the server has sealed it: played, recorded and checked against the server's checksums.

use std::collections::VecDeque;

use norimono_sim::{Controls, Game, Replay, Run, TICKS_PER_SECOND, Ticks};

use crate::{Feed, rows};

pub(super) struct Confirmed<G: Game> {
    pub run: Run<G>,
    /// Rows that have been unpacked but not played, the last of them, and the tick after it.
    rows: VecDeque<Controls>,
    last_row: Vec<Controls>,
    unpacked: Ticks,
    /// The server's checksums that are still to be reached, each with its tick.
    checkpoints: VecDeque<(Ticks, u64)>,
    /// A checksum differed or a chunk was damaged, so nothing more can be played.
    pub is_astray: bool,
}

impl<G: Game> Confirmed<G> {
    pub fn new(start: &Replay<G>) -> Self {
        let mut run = Run::with_entrants(start.setup().clone(), start.entrants().to_vec());
        run.mark_online();
        let last_row = vec![Controls::NONE; run.game().seats()];
        Self {
            run,
            rows: VecDeque::new(),
            last_row,
            unpacked: 0,
            checkpoints: VecDeque::new(),
            is_astray: false,
        }
    }

    /// Unpacks what has come, until it has the rows up to `tick`.
    pub fn unpack(&mut self, feed: &mut Feed, tick: Ticks) {
        while self.unpacked < tick
            && !self.is_astray
            && let Some(chunk) = feed.chunks.pop_front()
        {
            self.is_astray =
                rows::unpack(&chunk.rows, chunk.ticks, &mut self.last_row, &mut self.rows).is_err();
            self.unpacked += chunk.ticks;
            let second = self.unpacked - self.unpacked % TICKS_PER_SECOND;
            self.checkpoints.extend(chunk.checkpoint.map(|checksum| (second, checksum)));
        }
    }

    /// Plays the next sealed tick, if it is here.
    pub fn step(&mut self, events: &mut Vec<G::Event>) -> bool {
        if self.is_astray || self.run.tick() == self.unpacked {
            return false;
        }
        let row = Vec::from_iter(self.rows.drain(..self.last_row.len()));
        self.run.follow(&row, events);
        let tick = self.run.tick();
        while let Some((at, checksum)) = self.checkpoints.pop_front_if(|(at, _)| *at <= tick) {
            self.is_astray |= at != tick || checksum != self.run.checksum();
        }
        true
    }
}
