//! A moving picture, for `screenshot --out FILE.gif`.

use anyhow::Result;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, RgbaImage};
use norimono_render::Picture;
use norimono_sim::{TICKS_PER_SECOND, Ticks};

/// How hastily each frame's 256 colours are chosen, from 1 to 30.
const HASTE: i32 = 10;

/// The GIF of some pictures, each shown for `ticks`.
pub(super) fn encode(
    pictures: impl Iterator<Item = Result<Picture>>,
    ticks: Ticks,
) -> Result<Vec<u8>> {
    let mut gif = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut gif, HASTE);
    encoder.set_repeat(Repeat::Infinite)?;
    let delay = Delay::from_numer_denom_ms(ticks.saturating_mul(1000), TICKS_PER_SECOND);
    for picture in pictures {
        let picture = picture?;
        let image =
            RgbaImage::from_raw(picture.size().x, picture.size().y, picture.rgba().to_vec())
                .expect("a picture has as many pixels as its size says");
        encoder.encode_frame(image::Frame::from_parts(image, 0, 0, delay))?;
    }
    drop(encoder);
    Ok(gif)
}
