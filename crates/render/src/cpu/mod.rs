//! The painter for machines with no GPU. It makes the same picture as low quality through wgpu.
//!
//! A frame has two steps, and every core shares in both. First, batches of meshes are projected,
//! lit, and sorted as triangles into bands of rows. Then each band is filled by itself, four
//! pixels at a time, in a buffer small enough to stay in the core's cache.

mod band;
mod clip;
mod ink;
mod light;
mod overlay;
#[cfg(test)]
mod tests;
mod texture;
mod triangle;
mod world;

use std::num::NonZeroU32;
use std::sync::Arc;

use glam::UVec2;
use rayon::prelude::*;

use self::band::Band;
use self::triangle::{BAND_ROWS, Bins, LARGEST_SIDE};
use self::world::WorldPass;
use crate::painter::{Composition, Painter, Window};
use crate::{Picture, Quality, RenderError};

type Surface = softbuffer::Surface<Arc<dyn Window>, Arc<dyn Window>>;

pub(crate) struct CpuPainter {
    surface: Option<Surface>,
    layers: Layers,
    /// The last picture that was drawn off screen.
    canvas: Vec<u32>,
}

impl CpuPainter {
    pub fn new(window: Option<Arc<dyn Window>>) -> Result<Self, RenderError> {
        let open = |window: Arc<dyn Window>| {
            Surface::new(&softbuffer::Context::new(window.clone())?, window)
        };
        let surface = window.map(open).transpose().map_err(RenderError::driver)?;
        Ok(Self { surface, layers: Layers::default(), canvas: Vec::new() })
    }

    fn draw_to_canvas(&mut self, frame: Composition) -> Result<(), RenderError> {
        self.layers.set_up(frame)?;
        self.canvas.resize(frame.scene.size().element_product() as usize, 0);
        self.layers.fill(frame, &mut self.canvas);
        Ok(())
    }
}

impl Painter for CpuPainter {
    fn name(&self) -> String {
        format!("the CPU painter on {} threads", rayon::current_num_threads())
    }

    fn best_quality(&self) -> Quality {
        Quality::Low
    }

    fn workload(&self) -> (usize, usize) {
        self.layers.world.list.workload()
    }

    fn draw(&mut self, frame: Composition) -> Result<(), RenderError> {
        let Some(surface) = &mut self.surface else { return self.draw_to_canvas(frame) };
        // This comes first, as the display may still be copying the last frame out of the buffer.
        self.layers.set_up(frame)?;
        let sides = frame.scene.size().to_array();
        let [width, height] = sides.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        surface.resize(width, height).map_err(RenderError::driver)?;
        let mut pixels = surface.buffer_mut().map_err(RenderError::driver)?;
        self.layers.fill(frame, &mut pixels);
        pixels.present().map_err(RenderError::driver)
    }

    fn capture(&mut self, frame: Composition) -> Result<Picture, RenderError> {
        self.draw_to_canvas(frame)?;
        let rgba = self.canvas.iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes());
        Ok(Picture { size: frame.scene.size(), rgba: rgba.collect() })
    }
}

/// A frame as triangles.
#[derive(Default)]
struct Layers {
    world: WorldPass,
    overlay: Bins,
    /// The scene alone, when it is drawn small and stretched.
    stage: Vec<u32>,
}

impl Layers {
    fn set_up(&mut self, frame: Composition) -> Result<(), RenderError> {
        if frame.scene.size().max_element() > LARGEST_SIDE {
            return Err(RenderError::TooLarge(LARGEST_SIDE));
        }
        rayon::join(
            || self.world.set_up(frame.scene, scene_size(frame)),
            || overlay::set_up(frame.overlay, frame.scene.size(), &mut self.overlay),
        );
        Ok(())
    }

    /// Writes the picture as rows of `0x00RRGGBB`.
    fn fill(&mut self, frame: Composition, pixels: &mut [u32]) {
        let (full, small) = (frame.scene.size(), scene_size(frame));
        let fill_scene = |band: &mut Band| {
            band.clear(frame.scene.background());
            self.world.bins().for_each(|bins| band.fill(bins, frame.overlay));
        };
        if small != full {
            self.stage.resize(small.element_product() as usize, 0);
            in_bands(&mut self.stage, small, fill_scene);
        }
        in_bands(pixels, full, |band| {
            if small == full {
                fill_scene(band)
            } else {
                band.stretch(&self.stage, small, full)
            }
            band.fill(&self.overlay, frame.overlay);
        });
    }
}

fn scene_size(frame: Composition) -> UVec2 {
    (frame.scene.size().as_vec2() * frame.resolution).round().as_uvec2().max(UVec2::ONE)
}

fn in_bands(pixels: &mut [u32], size: UVec2, fill: impl Fn(&mut Band) + Sync) {
    let width = size.x as usize;
    // Bands differ widely in cost, so each is a task of its own.
    let bands = pixels.par_chunks_mut(width * BAND_ROWS).enumerate().with_max_len(1);
    bands.for_each(|(index, rows)| Band::paint(index, width, rows, &fill));
}
