//! Every seat's controls for every tick, with a checkpoint each second.

use std::sync::Arc;

use crate::{Controls, TICKS_PER_SECOND, Ticks};

/// Ticks in one block of the tape: a minute.
pub(crate) const BLOCK_TICKS: usize = 60 * TICKS_PER_SECOND as usize;

/// A recording. It grows a block at a time and shares blocks between clones, so that neither
/// recording nor saving ever copies a long run.
#[derive(Clone, PartialEq)]
pub(crate) struct Tape {
    pub seats: usize,
    /// Each holds a row of `seats` controls for each tick; all but the last are full.
    pub blocks: Vec<Arc<Vec<Controls>>>,
    /// The checksum after each whole second.
    pub checkpoints: Vec<u64>,
}

impl Tape {
    pub fn new(seats: usize) -> Self {
        Self { seats, blocks: Vec::new(), checkpoints: Vec::new() }
    }

    pub fn ticks(&self) -> Ticks {
        let rows =
            |last: &Arc<Vec<_>>| (self.blocks.len() - 1) * BLOCK_TICKS + last.len() / self.seats;
        self.blocks.last().map_or(0, rows) as Ticks
    }

    /// The controls that lead from the state at `tick` to the next.
    pub fn row(&self, tick: Ticks) -> &[Controls] {
        let (block, row) = (tick as usize / BLOCK_TICKS, tick as usize % BLOCK_TICKS);
        &self.blocks[block][row * self.seats..][..self.seats]
    }

    pub fn push(&mut self, row: &[Controls]) {
        let full = BLOCK_TICKS * self.seats;
        match self.blocks.last_mut() {
            Some(block) if block.len() < full => Arc::make_mut(block).extend_from_slice(row),
            _ => {
                let mut block = Vec::with_capacity(full);
                block.extend_from_slice(row);
                self.blocks.push(Arc::new(block));
            }
        }
    }

    /// Forgets all after the first `ticks`.
    pub fn truncate(&mut self, ticks: Ticks) {
        self.checkpoints.truncate((ticks / TICKS_PER_SECOND) as usize);
        let (whole_blocks, rows) = (ticks as usize / BLOCK_TICKS, ticks as usize % BLOCK_TICKS);
        self.blocks.truncate(whole_blocks + usize::from(rows > 0));
        if let Some(partial) = self.blocks.get_mut(whole_blocks) {
            Arc::make_mut(partial).truncate(rows * self.seats);
        }
    }
}
