//! The steps of a frame, and the painter that takes them off screen.

use glam::UVec2;
use rayon::prelude::*;

use super::band::Band;
use super::overlay;
use super::triangle::{BAND_ROWS, Bins, LARGEST_SIDE};
use super::world::WorldPass;
use crate::painter::{Composition, Painter};
use crate::{Picture, Quality, RenderError};

#[derive(Default)]
pub(crate) struct CpuPainter {
    pub(super) layers: Layers,
    /// The last picture that was drawn off screen.
    canvas: Vec<u32>,
}

impl CpuPainter {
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
        self.draw_to_canvas(frame)
    }

    fn capture(&mut self, frame: Composition) -> Result<Picture, RenderError> {
        self.draw_to_canvas(frame)?;
        let rgba = self.canvas.iter().flat_map(|pixel| (pixel << 8 | 0xff).to_be_bytes());
        Ok(Picture { size: frame.scene.size(), rgba: rgba.collect() })
    }
}

/// A frame as triangles.
#[derive(Default)]
pub(super) struct Layers {
    world: WorldPass,
    overlay: Bins,
    /// The scene alone, when it is drawn small and stretched.
    stage: Vec<u32>,
}

impl Layers {
    pub fn set_up(&mut self, frame: Composition) -> Result<(), RenderError> {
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
    pub fn fill(&mut self, frame: Composition, pixels: &mut [u32]) {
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
