//! Checks that a layer's data holds exactly its tiles, without unpacking more than that many.

use std::borrow::Cow;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;

use crate::LevelError;
use crate::formats::xml::{Tag, Xml};

/// How a layer's tiles are written.
pub(super) struct Packing {
    encoding: String,
    compression: String,
}

impl Packing {
    pub(super) fn of(data: &Tag<'_>) -> Self {
        let [encoding, compression] = data.get_each(["encoding", "compression"]).map(String::from);
        Self { encoding, compression }
    }

    /// The attributes of a `data` tag for what [`tiles`](Self::tiles) returns.
    pub(super) fn attributes(&self) -> String {
        match (self.encoding.as_str(), escape(&self.compression)) {
            ("base64", kind) if kind.is_empty() => r#" encoding="base64""#.into(),
            ("base64", kind) => format!(r#" encoding="base64" compression="{kind}""#),
            _ => r#" encoding="csv""#.into(),
        }
    }

    /// A copy of the data that follows the last tag, if it holds exactly so many tiles.
    pub(super) fn tiles(&self, xml: &Xml<'_>, cells: usize) -> Result<String, LevelError> {
        let data = xml.content();
        let (tiles, data): (_, Cow<'_, str>) = match self.encoding.as_str() {
            "csv" => (data.split(',').take(cells + 1).count(), data.into()),
            "base64" => (self.unpacked_bytes(data, 4 * (cells + 1))? / 4, data.into()),
            "" => listed(xml.clone(), cells + 1).map(|ids| (ids.len(), ids.join(",").into()))?,
            _ => return Err(unknown_packing()),
        };
        if tiles == cells {
            return Ok(escape(&data).into_owned());
        }
        let found = if tiles > cells { "more".into() } else { format!("only {tiles}") };
        Err(LevelError::new(format!("the layer should have {cells} tiles, but has {found}")))
    }

    fn unpacked_bytes(&self, data: &str, most: usize) -> Result<usize, LevelError> {
        // Packing never adds this much, and a long stream that holds nothing is slow to unpack.
        if data.len() > 3 * most / 2 + 200 {
            return Ok(most);
        }
        let packed = BASE64_STANDARD.decode(data).map_err(damaged)?;
        let unpacked: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            #[cfg(not(target_arch = "wasm32"))]
            "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..]).map_err(damaged)?),
            _ => return Err(unknown_packing()),
        };
        let bytes = std::io::copy(&mut unpacked.take(most as u64), &mut std::io::sink());
        Ok(bytes.map_err(damaged)? as usize)
    }
}

/// Up to so many tiles in the oldest format, an element each, which the `tiled` crate can't read.
fn listed(mut xml: Xml<'_>, most: usize) -> Result<Vec<&'static str>, LevelError> {
    let mut ids = Vec::new();
    while ids.len() < most
        && let Some(tile) = xml.next_tag()?.filter(|tag| tag.name() == b"tile")
    {
        ids.push(if matches!(&*tile.get("gid"), "" | "0") { "0" } else { "1" });
    }
    Ok(ids)
}

fn unknown_packing() -> LevelError {
    LevelError::new("this tile layer format can't be read; choose CSV in the map's properties")
}

fn damaged(cause: impl std::fmt::Display) -> LevelError {
    LevelError::new(format!("the layer's data is damaged: {cause}"))
}
