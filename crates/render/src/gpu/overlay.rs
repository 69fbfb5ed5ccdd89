//! The pass that draws the overlay.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::parts::{Gpu, Image, Recipe};
use crate::Overlay;
use crate::overlay::{Atlas, OverlayVertex, Paint};

pub(super) struct OverlayPainter {
    plain: wgpu::RenderPipeline,
    text: wgpu::RenderPipeline,
    picture: wgpu::RenderPipeline,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    atlas: Image,
    atlas_revision: u64,
    /// By the address of their pixels. An entry goes when its picture does.
    pictures: HashMap<usize, (Weak<[u8]>, Image)>,
}

impl OverlayPainter {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("overlay.wgsl"));
        let attributes =
            wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Unorm8x4, 3 => Unorm8x4];
        let [plain, text, picture] = ["plain", "text", "picture"].map(|fragment| {
            gpu.pipeline(Recipe {
                shader: &shader,
                bindings: &[Some(&gpu.image_layout)],
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<OverlayVertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &attributes,
                })],
                vertex: "corner",
                fragment: Some(fragment),
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                depth: None,
                front_only: false,
                samples: 1,
            })
        });
        let [vertices, indices] = [BufferUsages::VERTEX, BufferUsages::INDEX]
            .map(|usage| gpu.empty_buffer(usage, 1 << 16));
        let atlas = gpu.image(Atlas::SIZE, TextureFormat::R8Unorm, TextureUsages::COPY_DST);
        Self {
            plain,
            text,
            picture,
            vertices,
            indices,
            atlas,
            atlas_revision: 0,
            pictures: HashMap::new(),
        }
    }

    pub fn paint(&mut self, gpu: &Gpu, pass: &mut wgpu::RenderPass, overlay: &Overlay) {
        self.pictures.retain(|_, (pixels, _)| pixels.strong_count() > 0);
        if overlay.atlas.revision != self.atlas_revision && !overlay.atlas.texels.is_empty() {
            gpu.write_rows(&self.atlas, Atlas::SIZE.x, &overlay.atlas.texels);
            self.atlas_revision = overlay.atlas.revision;
        }
        gpu.refill(&mut self.vertices, &overlay.vertices);
        gpu.refill(&mut self.indices, &overlay.indices);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (paint, indices) in overlay.painted() {
            let (pipeline, image) = match paint {
                Paint::Plain => (&self.plain, &self.atlas),
                Paint::Text => (&self.text, &self.atlas),
                Paint::Picture(picture) => {
                    let (_, image) =
                        self.pictures.entry(picture.rgba.as_ptr().addr()).or_insert_with(|| {
                            let image = gpu.image(
                                picture.size,
                                TextureFormat::Rgba8Unorm,
                                TextureUsages::COPY_DST,
                            );
                            gpu.write_rows(&image, picture.size.x * 4, &picture.rgba);
                            (Arc::downgrade(&picture.rgba), image)
                        });
                    (&self.picture, &*image)
                }
            };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &image.binding, &[]);
            pass.draw_indexed(indices, 0, 0..1);
        }
    }
}
