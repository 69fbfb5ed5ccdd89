//! Turns a replay into a file.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::value::to_raw_value;

use super::{Header, MAGIC, Replay, VERSION};
use crate::{Controls, Game};

impl<G: Game> Replay<G> {
    /// The bytes of its `.nori` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write([*MAGIC, VERSION.to_le_bytes()].concat())
            .expect("a setup is plain data, and writing to memory can't fail")
    }

    fn write(&self, preamble: Vec<u8>) -> io::Result<Vec<u8>> {
        let header = serde_json::to_vec(&Header {
            report: self.report.clone(),
            options: self.setup.options.clone(),
            marks: self.marks,
            seats: self.tape.seats as u8,
            imported: self.setup.imported,
            tuning: to_raw_value(&self.setup.tuning)?,
            level: to_raw_value(&self.setup.level)?,
        })?;
        let mut packed = GzEncoder::new(preamble, Compression::default());
        packed.write_all(&(header.len() as u32).to_le_bytes())?;
        packed.write_all(&header)?;
        for checkpoint in &self.tape.checkpoints {
            packed.write_all(&checkpoint.to_le_bytes())?;
        }
        for block in &self.tape.blocks {
            packed.write_all(&columns(block, self.tape.seats))?;
        }
        packed.finish()
    }
}

/// A block's bytes, one axis of one seat after another. An axis changes little from tick to
/// tick, so this packs far better than rows do.
fn columns(block: &[Controls], seats: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(block.len() * Controls::BYTES);
    for seat in 0..seats {
        for field in 0..Controls::BYTES {
            bytes.extend(block.chunks(seats).map(|row| row[seat].to_bytes()[field]));
        }
    }
    bytes
}
