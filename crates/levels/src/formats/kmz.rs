//! Unpacks the KML document of a KMZ file, which is a zip archive.

use std::fmt::Display;
use std::io::Cursor;

use zip::ZipArchive;

use crate::LevelError;
use crate::limit::{MAX_FILE_BYTES, check_size, read_within};

pub(super) fn unpack(kmz: &[u8]) -> Result<Vec<u8>, LevelError> {
    let mut archive = ZipArchive::new(Cursor::new(kmz)).map_err(damaged)?;
    // The document is the first at the top. Archives from a Mac hold a hidden twin of each file.
    let depth_of_document = |name: &str| {
        let is_hidden = name.rsplit('/').next().is_some_and(|file| file.starts_with("._"));
        let is_kml = name.to_ascii_lowercase().ends_with(".kml");
        (is_kml && !is_hidden).then(|| name.matches('/').count())
    };
    let names = archive.file_names().enumerate();
    let documents =
        names.filter_map(|(index, name)| Some((depth_of_document(&name.ok()?)?, index)));
    let (_, index) =
        documents.min().ok_or_else(|| LevelError::new("there is no KML document in the KMZ"))?;
    let document = archive.by_index(index).map_err(damaged)?;
    let bytes = read_within(document, MAX_FILE_BYTES).map_err(damaged)?;
    check_size("the unpacked KML", &bytes)?;
    Ok(bytes)
}

fn damaged(cause: impl Display) -> LevelError {
    LevelError::new(format!("the KMZ is damaged: {cause}"))
}
