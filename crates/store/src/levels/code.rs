//! A level as one word that can be pasted anywhere, or carried after the `#` of a link.
//!
//! It is `NORI1-`, and then the level's file as a zlib stream, in URL-safe Base64 without padding.
//! The stream ends by itself and has a checksum, so whatever follows a code does no harm.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::file::MAX_BYTES;
use super::{LevelFile, LevelFileError};

const MARK: &str = "NORI";
/// The format version that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The longest code, in characters. Browsers take links of twice as many.
pub const MAX_LENGTH: usize = 1_000_000;

/// A level's code.
pub fn encode(file: &LevelFile) -> Result<String, LevelFileError> {
    let text = LevelFile { is_received: false, ..file.clone() }.text();
    let code = format!("{MARK}{VERSION}-{}", URL_SAFE_NO_PAD.encode(deflate(&text)));
    let fits = text.len() <= MAX_BYTES && code.len() <= MAX_LENGTH;
    if fits { Ok(code) } else { Err(LevelFileError::TooLarge) }
}

/// Whether some text has a code in it, sound or not: alone, in a link or among other words.
pub fn is_in(text: &str) -> bool {
    find(text).is_some()
}

/// The level of the first code in some text, if there is a code. It may be broken across lines.
pub fn decode(text: &str) -> Option<Result<LevelFile, LevelFileError>> {
    let (version, rest) = find(text)?;
    Some(if version > VERSION { Err(LevelFileError::Newer) } else { unpack(rest) })
}

/// The first code's version, and all that follows its dash.
fn find(text: &str) -> Option<(u32, &str)> {
    text.match_indices(MARK).find_map(|(start, _)| {
        let after = &text[start + MARK.len()..];
        let rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
        Some((after[..after.len() - rest.len()].parse().ok()?, rest.strip_prefix('-')?))
    })
}

fn unpack(rest: &str) -> Result<LevelFile, LevelFileError> {
    // Mail wraps and quotes long lines, and chat programs escape underscores.
    let is_filler = |it: &char| it.is_whitespace() || ">\\\u{200b}\u{ad}".contains(*it);
    let is_digit = |it: &char| it.is_ascii_alphanumeric() || "-_".contains(*it);
    let digits = rest.chars().filter(|it| !is_filler(it)).take_while(is_digit);
    let mut digits = String::from_iter(digits.take(MAX_LENGTH + 1));
    if digits.len() > MAX_LENGTH {
        return Err(LevelFileError::TooLarge);
    }
    // Filled up to whole bytes, any run of digits can be decoded.
    digits.push_str(&"AAA"[..digits.len().next_multiple_of(4) - digits.len()]);
    let packed = URL_SAFE_NO_PAD.decode(digits).ok();
    let text = packed.and_then(|packed| inflate(&packed)).ok_or(LevelFileError::DamagedCode)?;
    Ok(LevelFile { is_received: true, ..LevelFile::parse(&text)? })
}

/// Text as a zlib stream.
pub fn deflate(text: &str) -> Vec<u8> {
    // Hard work on a large text would hold up a frame, and gains little.
    let effort = if text.len() > 64 << 10 { Compression::new(4) } else { Compression::best() };
    let mut encoder = ZlibEncoder::new(Vec::new(), effort);
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("it writes to memory")
}

/// What a sound zlib stream holds, up to one byte past the limit of a level's text.
pub fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    ZlibDecoder::new(packed).take(MAX_BYTES as u64 + 1).read_to_end(&mut text).ok().map(|_| text)
}
