//! The files that commands write. None replaces an input or anything that the player has stored,
//! and a write that fails leaves the old file.

use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use image::{ColorType, ImageFormat};
use norimono_render::Picture;
use norimono_store::{Store, read_label, replace_file, replace_secret_file};

use crate::session::{Catalogue, files};

/// A place that it is safe to write to.
pub(super) struct Destination(pub PathBuf);

impl Destination {
    /// Checks a place, before the work is done for it.
    pub fn new<'a>(
        path: PathBuf,
        inputs: impl IntoIterator<Item = &'a Path>,
        catalogue: &Catalogue,
    ) -> Result<Self> {
        if path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
            let is_it = |input: &Path| {
                input.is_file() && same_file::is_same_file(input, &path).unwrap_or(false)
            };
            let refusal = if inputs.into_iter().any(is_it) {
                Some("one of this command's inputs")
            } else if is_record(&path) || Store::open().holds(&path) {
                Some("one of your records, levels or settings")
            } else {
                files::is_level(catalogue, &path).then_some("a level file")
            };
            if let Some(kind) = refusal {
                bail!("{}: it is {kind}, so it is not written over", path.display());
            }
        }
        Ok(Self(path))
    }

    /// The places for `count` pictures. Several are numbered from 1, as `name-1.png`.
    pub fn numbered(
        path: &Path,
        count: usize,
        inputs: &[&Path],
        catalogue: &Catalogue,
    ) -> Result<Vec<Self>> {
        let place = |number| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}.png"));
            let path = if count == 1 { path.to_owned() } else { path.with_file_name(name) };
            Self::new(path, inputs.iter().copied(), catalogue)
        };
        (1..=count).map(place).collect()
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_by(replace_file, bytes)
    }

    /// The same for a file that only its owner should read.
    pub fn write_secret(&self, bytes: &[u8]) -> Result<()> {
        self.write_by(replace_secret_file, bytes)
    }

    fn write_by(
        &self,
        replace: fn(&Path, &[u8]) -> std::io::Result<()>,
        bytes: &[u8],
    ) -> Result<()> {
        // A pipe or a device, such as /dev/stdout, can't be replaced.
        let is_special = self.0.metadata().is_ok_and(|about| !about.is_file());
        let written = if is_special { fs::write(&self.0, bytes) } else { replace(&self.0, bytes) };
        written.with_context(|| self.0.display().to_string())
    }

    pub fn write_picture(&self, picture: &Picture) -> Result<()> {
        let pixels = picture.rgba().as_chunks::<4>().0.iter();
        let rgb = Vec::from_iter(pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]));
        self.write(&png(&rgb, picture.size(), ColorType::Rgb8)?)
    }
}

/// Pixels as a PNG file.
pub(super) fn png(pixels: &[u8], size: glam::UVec2, layout: ColorType) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut png, pixels, size.x, size.y, layout, ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// Whether a file is a record, wherever it has been copied to.
fn is_record(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
    read.is_ok() && read_label(&head).is_some()
}
