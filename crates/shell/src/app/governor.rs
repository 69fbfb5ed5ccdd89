//! Quality `auto`: gives up picture, a step at a time, while frames run long.

use norimono_render::Quality;

use super::frame_times::FrameTimes;

/// A verdict is the median of this many frames, so that a hitch changes nothing.
const FRAMES: usize = 45;
/// Frames are long when they take this many times the display's period.
const TOLERANCE: f32 = 1.3;
/// The scene is never drawn with fewer pixels than this: stretching it would cost what it saves.
const FEWEST_PIXELS: f32 = 900.0 * 500.0;

#[derive(Debug)]
pub(super) struct Governor {
    pub quality: Quality,
    /// The share of the window's width and height that the scene is drawn at.
    pub resolution: f32,
    times: FrameTimes,
    pixels: u32,
}

impl Governor {
    pub fn new(quality: Quality) -> Self {
        Self { quality, resolution: 1.0, times: FrameTimes::default(), pixels: 0 }
    }

    /// Notes a frame's time, in a window of `pixels` on a display with this `period`, in seconds.
    pub fn observe(&mut self, seconds: f32, period: f32, pixels: u32) {
        if pixels != self.pixels {
            *self = Self { pixels, ..Self::new(self.quality) };
        }
        self.times.push(seconds);
        if self.times.len() < FRAMES {
            return;
        }
        if std::mem::take(&mut self.times).percentile(0.5) > period.max(1.0 / 60.0) * TOLERANCE {
            // A half, a third and so on: whole multiples stretch evenly.
            let lower = 1.0 / (self.resolution.recip().round() + 1.0);
            if pixels as f32 * lower * lower >= FEWEST_PIXELS {
                self.resolution = lower;
            } else if self.quality != Quality::Low {
                *self = Self { pixels, ..Self::new(Quality::Low) };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where it settles if a frame costs `seconds` at full resolution.
    fn settled(quality: Quality, pixels: u32, seconds: f32) -> (Quality, f32) {
        let mut governor = Governor::new(quality);
        for _ in 0..1000 {
            governor.observe(seconds * governor.resolution.powi(2), 1.0 / 60.0, pixels);
        }
        (governor.quality, governor.resolution)
    }

    #[test]
    fn long_frames_lower_the_resolution_until_they_are_short() {
        assert_eq!(settled(Quality::Low, 3840 * 2160, 0.12), (Quality::Low, 1.0 / 3.0));
        assert_eq!(settled(Quality::High, 3840 * 2160, 0.016), (Quality::High, 1.0));
    }

    #[test]
    fn a_small_window_gives_up_high_quality_and_stays_sharp() {
        assert_eq!(settled(Quality::High, 1280 * 720, 0.05), (Quality::Low, 1.0));
    }
}
