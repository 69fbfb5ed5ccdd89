//! A moving picture, for `screenshot --out FILE.gif`.

use std::fs::File;

use anyhow::{Context, Result};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use norimono_render::Picture;
use norimono_sim::TICKS_PER_SECOND;

use super::args::ScreenshotArgs;

/// How hastily each frame's 256 colours are chosen, from 1 to 30.
const HASTE: i32 = 10;

pub(super) struct Film<'a> {
    args: &'a ScreenshotArgs,
    encoder: GifEncoder<File>,
}

impl<'a> Film<'a> {
    /// `None` if the arguments ask for still pictures.
    pub fn start(args: &'a ScreenshotArgs) -> Result<Option<Self>> {
        if !args.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif")) {
            return Ok(None);
        }
        let file = File::create(&args.out).with_context(|| args.out.display().to_string())?;
        let mut encoder = GifEncoder::new_with_speed(file, HASTE);
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Some(Self { args, encoder }))
    }

    pub fn add(&mut self, picture: &Picture) -> Result<()> {
        let size = picture.size();
        let image = RgbaImage::from_raw(size.x, size.y, picture.rgba().to_vec())
            .expect("a picture has as many pixels as its size says");
        let delay =
            Delay::from_numer_denom_ms(self.args.every.saturating_mul(1000), TICKS_PER_SECOND);
        let encoded = self.encoder.encode_frame(Frame::from_parts(image, 0, 0, delay));
        encoded.with_context(|| self.args.out.display().to_string())
    }
}
