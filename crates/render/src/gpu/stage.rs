//! A picture of the scene kept apart from the window, to be given bloom or stretched to fit.

use glam::UVec2;
use wgpu::BlendFactor::{One, OneMinusSrc, OneMinusSrcAlpha, SrcAlpha, Zero};

use super::parts::{Gpu, Image, Recipe, blend, flat_pass};

/// Bloom halves the picture until it is about this many pixels high.
const SMALLEST_HALO: u32 = 16;

pub(super) struct Stage {
    copy: wgpu::RenderPipeline,
    lights: wgpu::RenderPipeline,
    shrink: wgpu::RenderPipeline,
    spread: wgpu::RenderPipeline,
    shine: wgpu::RenderPipeline,
    /// The scene, then with bloom ever smaller copies of its lights.
    images: Vec<Image>,
    shape: (UVec2, bool),
}

impl Stage {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("screen.wgsl"));
        let pipeline = |fragment, blend| {
            gpu.pipeline(Recipe {
                shader: &shader,
                bindings: &[Some(&gpu.image_layout)],
                buffers: &[],
                vertex: "corner",
                fragment: Some(fragment),
                blend,
                depth: None,
                front_only: false,
                samples: 1,
            })
        };
        Self {
            copy: pipeline("copy", None),
            lights: pipeline("lights", None),
            shrink: pipeline("blur", None),
            spread: pipeline("blur", blend([SrcAlpha, OneMinusSrcAlpha], [Zero, One])),
            // A screen blend brightens without clipping to white.
            shine: pipeline("blur", blend([One, OneMinusSrc], [Zero, One])),
            images: Vec::new(),
            shape: (UVec2::ZERO, false),
        }
    }

    /// Where to draw the scene.
    pub fn canvas(&mut self, gpu: &Gpu, size: UVec2, blooms: bool) -> &wgpu::TextureView {
        if self.shape != (size, blooms) {
            self.shape = (size, blooms);
            let halve = |size: &UVec2| {
                (blooms && size.min_element() > 2 * SMALLEST_HALO).then(|| *size / 2)
            };
            let image = |size| gpu.image(size, gpu.format, wgpu::TextureUsages::RENDER_ATTACHMENT);
            self.images = std::iter::successors(Some(size), halve).map(image).collect();
        }
        &self.images[0].view
    }

    /// Blurs the scene's lights at each size, and gathers the halos into the largest.
    pub fn bloom(&self, encoder: &mut wgpu::CommandEncoder) {
        for (step, pair) in self.images.windows(2).enumerate() {
            let pipeline = if step == 0 { &self.lights } else { &self.shrink };
            cover(&mut flat_pass(encoder, &pair[1].view, false), pipeline, &pair[0]);
        }
        for pair in self.images[1..].windows(2).rev() {
            cover(&mut flat_pass(encoder, &pair[0].view, true), &self.spread, &pair[1]);
        }
    }

    /// Draws the scene and its halos over the whole of a pass's target.
    pub fn show(&self, pass: &mut wgpu::RenderPass) {
        for (pipeline, image) in [&self.copy, &self.shine].into_iter().zip(&self.images) {
            cover(pass, pipeline, image);
        }
    }
}

fn cover(pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, image: &Image) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, &image.binding, &[]);
    pass.draw(0..3, 0..1);
}
