//! Turns a replay into a file.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::value::to_raw_value;

use super::{Header, MAGIC, Replay, VERSION};
use crate::{Controls, Game};

const IN_MEMORY: &str = "a setup is plain data, and writing to memory can't fail";
/// Twice as quick as the default for 1% more bytes. Packing is the most that a server spends on a run.
const EFFORT: Compression = Compression::new(4);

/// A replay file in the making. It is packed a piece at a time, so that a program with one thread
/// can draw frames in between.
pub struct Packer {
    pieces: Box<dyn Iterator<Item = Vec<u8>> + Send>,
    packed: GzEncoder<Vec<u8>>,
}

impl Packer {
    /// Packs the next piece, which is at most a minute of one seat. False once none is left.
    pub fn step(&mut self) -> bool {
        self.pieces.next().map(|piece| self.packed.write_all(&piece).expect(IN_MEMORY)).is_some()
    }

    /// Packs whatever is left, and gives the file.
    pub fn finish(mut self) -> Vec<u8> {
        while self.step() {}
        self.packed.finish().expect(IN_MEMORY)
    }
}

impl<G: Game> Replay<G> {
    /// The bytes of its `.nori` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.clone().packer().finish()
    }

    /// This replay with a name for the person who played it alone, unless it has one.
    #[must_use]
    pub fn signed(mut self, name: &str) -> Self {
        if let ([entrant], false) = (&mut self.entrants[..], self.marks.bot)
            && entrant.name().is_none()
        {
            *entrant = entrant.clone().named(name);
        }
        self
    }

    /// Its file, with all of the work still to do.
    pub fn packer(self) -> Packer {
        let (blocks, seats) = (self.tape.blocks.clone(), self.tape.seats);
        let controls = blocks
            .into_iter()
            .flat_map(move |block| (0..seats).map(move |seat| columns(&block, seat, seats)));
        Packer {
            pieces: Box::new(std::iter::once_with(move || self.head()).chain(controls)),
            packed: GzEncoder::new([*MAGIC, VERSION.to_le_bytes()].concat(), EFFORT),
        }
    }

    /// All that comes before the controls.
    fn head(self) -> Vec<u8> {
        let header = Header {
            report: self.report,
            options: self.setup.options,
            marks: self.marks,
            edition: self.edition,
            entrants: self.entrants,
            seats: self.tape.seats as u8,
            imported: self.setup.imported,
            tuning: to_raw_value(&self.setup.tuning).expect(IN_MEMORY),
            level: to_raw_value(&self.setup.level).expect(IN_MEMORY),
        };
        let header = serde_json::to_vec(&header).expect(IN_MEMORY);
        let mut head = Vec::from((header.len() as u32).to_le_bytes());
        head.extend(header);
        head.extend(self.tape.checkpoints.iter().flat_map(|checkpoint| checkpoint.to_le_bytes()));
        head
    }
}

/// One seat's bytes in a block, one axis after another. An axis changes little from tick to tick,
/// so this packs far better than rows do.
fn columns(block: &[Controls], seat: usize, seats: usize) -> Vec<u8> {
    let column = |field: usize| block.chunks(seats).map(move |row| row[seat].to_bytes()[field]);
    (0..Controls::BYTES).flat_map(column).collect()
}
