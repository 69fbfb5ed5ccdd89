//! Moving pictures: a GIF, and the last seconds of a replay as one.

use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::Result;
use glam::UVec2;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, RgbaImage};
use norimono_render::{Overlay, Picture, Quality, Renderer, Scene};
use norimono_sim::{Controls, TICKS_PER_SECOND, Ticks, seconds};
use norimono_store::Task;

use super::Session;

/// How hastily each frame's 256 colours are chosen, from 1 to 30.
const HASTE: i32 = 10;
/// A clip's length, its size, and the ticks that each of its pictures is shown for.
const LENGTH: Ticks = seconds(10.0);
const SIZE: UVec2 = UVec2::new(480, 270);
const EVERY: Ticks = 3;
/// The cabinet sees this much before a clip, so that smoke and marks are there from its start.
const LEAD_IN: Ticks = seconds(4.0);

/// A GIF in the making.
pub(crate) struct Gif {
    encoder: GifEncoder<Sink>,
    written: Receiver<Vec<u8>>,
    delay: Delay,
}

/// The encoder never gives its writer back, so the bytes are sent out of it.
struct Sink(Sender<Vec<u8>>);

impl std::io::Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.send(bytes.into()).map(|()| bytes.len()).map_err(std::io::Error::other)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Gif {
    /// One that shows each picture for `ticks`, and loops.
    pub fn new(ticks: Ticks) -> Result<Self> {
        let (sender, written) = channel();
        let mut encoder = GifEncoder::new_with_speed(Sink(sender), HASTE);
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            written,
            delay: Delay::from_numer_denom_ms(ticks.saturating_mul(1000), TICKS_PER_SECOND),
        })
    }

    pub fn add(&mut self, picture: &Picture) -> Result<()> {
        let image =
            RgbaImage::from_raw(picture.size().x, picture.size().y, picture.rgba().to_vec())
                .expect("a picture has as many pixels as its size says");
        Ok(self.encoder.encode_frame(image::Frame::from_parts(image, 0, 0, self.delay))?)
    }

    pub fn finish(self) -> Vec<u8> {
        drop(self.encoder);
        self.written.try_iter().flatten().collect()
    }
}

/// The seconds that lead up to a moment of a replay, filmed a picture at a time so that the window
/// goes on meanwhile.
pub(crate) struct Clip {
    pub title: String,
    /// A copy of the replay, once it has been wound to the clip's start.
    winding: Task<Box<dyn Session>>,
    session: Option<Box<dyn Session>>,
    ticks: [Ticks; 2],
    has_hud: bool,
    renderer: Renderer,
    gif: Gif,
}

impl Clip {
    /// A clip of what a session shows, up to its tick. Near the start it is the first ten seconds.
    pub fn new(title: String, shown: &dyn Session, has_hud: bool) -> Result<Self> {
        let last = shown.tick().max(LENGTH).min(shown.length().unwrap_or(shown.tick()));
        let (first, mut copy) = (last.saturating_sub(LENGTH), shown.as_replay());
        let winding = Task::spawn(move || {
            copy.seek(first.saturating_sub(LEAD_IN));
            copy.fast_forward(first, Quality::Low, || Controls::NONE);
            copy
        });
        Ok(Self {
            title,
            winding,
            session: None,
            ticks: [first, last],
            has_hud,
            renderer: Renderer::on_cpu(),
            gif: Gif::new(EVERY)?,
        })
    }

    /// How much of it has been filmed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let [first, last] = self.ticks;
        self.session
            .as_ref()
            .map_or(0.0, |session| (session.tick() - first) as f32 / (last - first).max(1) as f32)
    }

    /// Films the next picture, if the replay is ready, and says whether that was the last.
    pub fn film(&mut self, scene: &mut Scene, overlay: &mut Overlay) -> Result<bool> {
        self.session = self.session.take().or_else(|| self.winding.poll());
        let Some(session) = &mut self.session else { return Ok(false) };
        scene.begin(SIZE, Quality::Low);
        overlay.begin(SIZE);
        session.draw(1.0, scene);
        if self.has_hud {
            session.hud(1.0, overlay);
        }
        self.gif.add(&self.renderer.capture(scene, overlay)?)?;
        let next = session.tick() + EVERY;
        session.fast_forward(next, Quality::Low, || Controls::NONE);
        Ok(next >= self.ticks[1])
    }

    pub fn finish(self) -> Vec<u8> {
        self.gif.finish()
    }
}
