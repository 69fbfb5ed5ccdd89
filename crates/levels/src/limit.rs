//! Holds a file to its size, whether it is given whole, opened or unpacked.

use std::io::{self, Read};

use crate::LevelError;

/// The size of the largest level file. Reading one byte more is enough to have it refused.
pub const MAX_FILE_BYTES: usize = 32 << 20;

pub(crate) fn check_size(what: &str, bytes: &[u8]) -> Result<(), LevelError> {
    if bytes.len() > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(LevelError::new(format!("{what} is over the limit of {limit} MiB")));
    }
    Ok(())
}

/// Reads to the end, or else to one byte past a limit.
pub(crate) fn read_within(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
