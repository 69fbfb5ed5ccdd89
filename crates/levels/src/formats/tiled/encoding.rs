//! Decodes the tiles of a layer or a chunk, without unpacking many more than it should hold.

use std::borrow::Cow;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::element::Element;
use crate::LevelError;
use crate::error::quoted;
use crate::formats::xml::Tag;

/// The top three bits of a global tile ID (gid), which flip the tile.
const FLIP_FLAGS: u32 = 0xe000_0000;
const GID_BYTES: usize = size_of::<u32>();

/// A gid without its flags.
pub(super) fn unflipped(gid: u32) -> u32 {
    gid & !FLIP_FLAGS
}

/// Whether a gid stands for a tile, and not for an empty cell.
pub(super) fn is_tile(gid: u32) -> bool {
    unflipped(gid) != 0
}

/// What a `data` or `chunk` element holds.
pub(super) struct TileData<'a> {
    text: Cow<'a, str>,
    /// Whether each `tile` element has a tile. The oldest format has one for every cell.
    elements: Vec<bool>,
}

impl<'a> TileData<'a> {
    pub(super) fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), elements: Vec::new() }
    }

    pub(super) fn push_element(&mut self, tile: &Tag<'_>) {
        self.elements.push(!matches!(&*tile.get("gid"), "" | "0"));
    }
}

/// How a layer's tiles are written.
pub(super) enum Encoding {
    Xml,
    Csv,
    Base64 { compression: String },
    Unknown,
}

impl Encoding {
    pub(super) fn of(data: &Element<'_>) -> Self {
        match &*data.get("encoding") {
            "" if matches!(data, Element::Xml(_)) => Self::Xml,
            "" | "csv" => Self::Csv,
            "base64" => Self::Base64 { compression: data.get("compression").into_owned() },
            _ => Self::Unknown,
        }
    }

    /// Whether each cell has a tile, if the data holds exactly so many cells.
    pub(super) fn decode(
        &self,
        data: &TileData<'_>,
        cells: usize,
    ) -> Result<Vec<bool>, LevelError> {
        match self {
            Self::Xml => check_count(data.elements.len(), cells).map(|()| data.elements.clone()),
            Self::Csv => from_csv(&data.text, cells),
            Self::Base64 { compression } => from_base64(&data.text, compression, cells),
            Self::Unknown => Err(unknown_format()),
        }
    }
}

fn from_csv(text: &str, cells: usize) -> Result<Vec<bool>, LevelError> {
    check_count(text.split(',').take(cells + 1).count(), cells)?;
    let cell = |gid: &str| {
        gid.parse().map(is_tile).map_err(|_| damaged(format!("{} is not a tile", quoted(gid))))
    };
    text.split(',').map(str::trim).map(cell).collect()
}

fn from_base64(text: &str, compression: &str, cells: usize) -> Result<Vec<bool>, LevelError> {
    let most = GID_BYTES * (cells + 1);
    // Packing never adds this much, and a long stream that holds nothing is slow to unpack.
    if text.len() > 3 * most / 2 + 200 {
        return Err(wrong_count("more", cells));
    }
    let packed = BASE64_STANDARD.decode(text).map_err(damaged)?;
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        #[cfg(not(target_arch = "wasm32"))]
        "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..]).map_err(damaged)?),
        _ => return Err(unknown_format()),
    };
    let mut bytes = Vec::new();
    unpacked.take(most as u64).read_to_end(&mut bytes).map_err(damaged)?;
    let (gids, _) = bytes.as_chunks::<GID_BYTES>();
    check_count(gids.len(), cells)?;
    Ok(gids.iter().map(|&gid| is_tile(u32::from_le_bytes(gid))).collect())
}

fn check_count(found: usize, cells: usize) -> Result<(), LevelError> {
    match found {
        _ if found == cells => Ok(()),
        _ if found > cells => Err(wrong_count("more", cells)),
        _ => Err(wrong_count(&format!("only {found}"), cells)),
    }
}

fn wrong_count(found: &str, cells: usize) -> LevelError {
    LevelError::new(format!("the layer should have {cells} tiles, but has {found}"))
}

fn unknown_format() -> LevelError {
    LevelError::new("this tile layer format can't be read; choose CSV in the map's properties")
}

fn damaged(cause: impl std::fmt::Display) -> LevelError {
    LevelError::new(format!("the layer's data is damaged: {cause}"))
}
