//! Reads a replay file, trusting nothing in it.

use std::io::Read;
use std::sync::Arc;

use flate2::bufread::GzDecoder;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Header, MAGIC, Replay, ReplayError, VERSION};
use crate::tape::{BLOCK_TICKS, Tape};
use crate::{Controls, Entrant, Game, MAX_TICKS, Setup, TICKS_PER_SECOND, Ticks};

const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// Room for the longest circuit several times over, yet small enough to parse in any shape.
const MAX_HEADER_BYTES: usize = 8 << 20;
const MAX_TUNING_BYTES: usize = 64 << 10;

impl<G: Game> Replay<G> {
    /// Reads a replay file of this game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        ReplayFile::open(bytes)?.read()
    }
}

/// A replay file whose header has been read, which tells the game to read the rest as.
pub struct ReplayFile<'a> {
    header: Header,
    rest: GzDecoder<&'a [u8]>,
}

impl<'a> ReplayFile<'a> {
    /// Reads the header. Every size is checked here, before anything large is unpacked.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let mut rest = GzDecoder::new(Self::split(bytes)?.1);
        let header_bytes = u32::from_le_bytes(read_array(&mut rest)?) as usize;
        if header_bytes > MAX_HEADER_BYTES {
            return Err(ReplayError::TooLarge("has a setup of over 8 MiB"));
        }
        let header: Header =
            serde_json::from_slice(&read_vec(&mut rest, header_bytes)?).map_err(damaged)?;
        if header.report.ticks > MAX_TICKS {
            return Err(ReplayError::TooLarge("lasts over 12 hours"));
        }
        let row_bytes = u64::from(header.seats) * Controls::BYTES as u64;
        if header_bytes as u64 + u64::from(header.report.ticks) * row_bytes > MAX_UNPACKED_BYTES {
            return Err(ReplayError::TooLarge("unpacks to over 256 MiB"));
        }
        Ok(Self { header, rest })
    }

    /// Checks a file's name and version, and gives those bytes and the gzip stream after them.
    pub fn split(bytes: &[u8]) -> Result<(&[u8], &[u8]), ReplayError> {
        let mut stream = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
        match u32::from_le_bytes(read_array(&mut stream)?) {
            VERSION => Ok(bytes.split_at(bytes.len() - stream.len())),
            0 => Err(damaged("format version 0")),
            newer => Err(ReplayError::Newer(format!("format version {newer}"))),
        }
    }

    /// The name of its game.
    pub fn game(&self) -> &str {
        &self.header.report.game
    }

    /// How long it says that it is.
    pub fn ticks(&self) -> Ticks {
        self.header.report.ticks
    }

    /// The [`Game::EDITION`] that it says it was played in.
    pub fn edition(&self) -> u32 {
        self.header.edition
    }

    /// Reads and checks the setup, then the controls.
    pub fn read<G: Game>(mut self) -> Result<Replay<G>, ReplayError> {
        if self.game() != G::NAME {
            return Err(ReplayError::OtherGame(self.game().into()));
        }
        let setup = self.setup::<G>()?;
        if G::new(&setup).seats() != usize::from(self.header.seats) {
            return Err(damaged("its seats don't fit its setup"));
        }
        let tape = self.tape()?;
        // Reading past the end also makes gzip check its CRC.
        if self.rest.read(&mut [0]).map_err(damaged)? > 0 || !self.rest.get_ref().is_empty() {
            return Err(damaged("there is more after its end"));
        }
        let Header { report, marks, edition, mut entrants, .. } = self.header;
        entrants.resize(setup.options.players.into(), Entrant::PERSON);
        Ok(Replay { setup, entrants, report, marks, edition, tape })
    }

    fn setup<G: Game>(&self) -> Result<Setup<G>, ReplayError> {
        let Header { options, imported, tuning, level, .. } = &self.header;
        if !G::MODES.iter().any(|mode| mode.name == options.mode) {
            return Err(ReplayError::Newer(format!("mode {:?}", options.mode)));
        }
        if tuning.get().len() > MAX_TUNING_BYTES {
            return Err(ReplayError::TooLarge("has a tuning of over 64 KiB"));
        }
        let tuning = parse("tuning", tuning)?;
        let level = Arc::new(parse("level", level)?);
        Ok(Setup { options: options.clone(), level, imported: *imported, tuning }.checked()?)
    }

    fn tape(&mut self) -> Result<Tape, ReplayError> {
        let (ticks, seats) = (self.header.report.ticks, usize::from(self.header.seats));
        let mut tape = Tape::new(seats);
        for _ in 0..ticks / TICKS_PER_SECOND {
            tape.checkpoints.push(u64::from_le_bytes(read_array(&mut self.rest)?));
        }
        for start in (0..ticks as usize).step_by(BLOCK_TICKS) {
            let rows = BLOCK_TICKS.min(ticks as usize - start);
            let columns = read_vec(&mut self.rest, rows * seats * Controls::BYTES)?;
            let controls = |index: usize| {
                let (row, first_column) = (index / seats, index % seats * Controls::BYTES);
                let field = |field| columns[(first_column + field) * rows + row];
                Controls::from_bytes(std::array::from_fn(field))
            };
            tape.blocks.push(Arc::new((0..rows * seats).map(controls).collect()));
        }
        Ok(tape)
    }
}

/// A field that this version doesn't know comes from a newer one. To skip it would play the run
/// by other rules.
pub(crate) fn parse<T: DeserializeOwned>(part: &str, json: &RawValue) -> Result<T, ReplayError> {
    let mut unknown = None;
    let mut reader = serde_json::Deserializer::from_str(json.get());
    let parsed = serde_ignored::deserialize(&mut reader, |field| {
        unknown.get_or_insert_with(|| field.to_string());
    });
    match unknown {
        Some(field) => Err(ReplayError::Newer(format!("{part} field {field:?}"))),
        None => parsed.map_err(|cause| ReplayError::Unreadable(format!("{part}: {cause}"))),
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(cause.to_string())
}

fn read_array<const N: usize>(from: &mut impl Read) -> Result<[u8; N], ReplayError> {
    let mut bytes = [0; N];
    from.read_exact(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

fn read_vec(from: &mut impl Read, length: usize) -> Result<Vec<u8>, ReplayError> {
    let mut bytes = vec![0; length];
    from.read_exact(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}
