//! The passes that draw a scene.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Weak;

use glam::{UVec2, Vec2};
use wgpu::BufferUsages;

use super::parts::{Gpu, bilinear_sampler, bind_texture, texture_layout};
use super::pipelines::{DEPTH_FORMAT, SHADOW_FORMAT};
use super::uniforms::{SHADOW_MAP_SIDE, SunView, ViewUniforms};
use crate::camera::Frustum;
use crate::draw_list::{DrawList, Technique};
use crate::mesh::Bounded;
use crate::{Quality, Rect, Scene};

/// From one view's uniforms to the next: a multiple of every device's alignment.
const UNIFORM_STRIDE: usize = size_of::<ViewUniforms>().next_multiple_of(256);

struct Buffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

/// A part of the target, in shares, and the range of draw calls that fill it.
type Batch = (Rect, Range<usize>);

/// Draws scenes at one quality.
pub(super) struct WorldPainter {
    pub quality: Quality,
    pipelines: [Option<wgpu::RenderPipeline>; Technique::ALL.len()],
    uniforms: wgpu::Buffer,
    uniform_binding: wgpu::BindGroup,
    shadow_map: Option<(wgpu::TextureView, wgpu::BindGroup)>,
    /// By mesh id. An entry goes when its mesh does.
    uploaded: HashMap<usize, (Weak<Bounded>, Buffers)>,
    sketches: Buffers,
    placements: wgpu::Buffer,
    pub list: DrawList,
    views: Vec<Batch>,
    casters: Vec<Batch>,
    /// The depth, and in high quality the multisampled colour.
    attachments: Option<(wgpu::TextureView, Option<wgpu::TextureView>)>,
    has_rehearsed: bool,
}

impl WorldPainter {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("world.wgsl"));
        let uniforms =
            gpu.empty_buffer(BufferUsages::UNIFORM, (UNIFORM_STRIDE * Scene::MAX_VIEWS) as u64);
        let (uniform_layout, uniform_binding) = bind_uniforms(gpu, &uniforms);
        let comparison = wgpu::SamplerBindingType::Comparison;
        let shadow_layout = texture_layout(&gpu.device, wgpu::TextureSampleType::Depth, comparison);
        let shadow_map = (quality == Quality::High).then(|| {
            let usage =
                wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            let view = gpu.texture(UVec2::splat(SHADOW_MAP_SIDE), SHADOW_FORMAT, 1, usage);
            let sampler = bilinear_sampler(&gpu.device, Some(wgpu::CompareFunction::LessEqual));
            let binding = bind_texture(&gpu.device, &shadow_layout, &view, &sampler);
            (view, binding)
        });
        let pipelines = Technique::ALL.map(|technique| {
            (technique != Technique::Caster || shadow_map.is_some()).then(|| {
                technique.pipeline(gpu, &shader, [&uniform_layout, &shadow_layout], quality)
            })
        });
        let [vertices, indices, placements] =
            [BufferUsages::VERTEX, BufferUsages::INDEX, BufferUsages::VERTEX]
                .map(|usage| gpu.empty_buffer(usage, 1 << 16));
        Self {
            quality,
            pipelines,
            uniforms,
            uniform_binding,
            shadow_map,
            uploaded: HashMap::new(),
            sketches: Buffers { vertices, indices },
            placements,
            list: DrawList::default(),
            views: Vec::new(),
            casters: Vec::new(),
            attachments: None,
            has_rehearsed: false,
        }
    }

    pub fn paint(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        target: &wgpu::TextureView,
    ) {
        self.list_draws(gpu, scene);
        self.upload(gpu);
        if let Some((map, _)) = &self.shadow_map {
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                depth_stencil_attachment: Some(cleared_depth(map, wgpu::StoreOp::Store)),
                ..Default::default()
            });
            self.draw(&mut pass, &self.casters, Vec2::splat(SHADOW_MAP_SIDE as f32));
        }

        let size = UVec2::new(target.texture().width(), target.texture().height());
        let (depth, multisampled) = self.attachments_for(gpu, target, size);
        let [r, g, b, _] = scene.background().to_floats().map(f64::from);
        let is_direct = multisampled.is_none();
        let color = wgpu::RenderPassColorAttachment {
            view: multisampled.as_ref().unwrap_or(target),
            depth_slice: None,
            resolve_target: (!is_direct).then_some(target),
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: f64::from(is_direct) }),
                store: if is_direct { wgpu::StoreOp::Store } else { wgpu::StoreOp::Discard },
            },
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(color)],
            depth_stencil_attachment: Some(cleared_depth(&depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        });
        if let Some((_, binding)) = &self.shadow_map {
            pass.set_bind_group(1, binding, &[]);
        }
        self.draw(&mut pass, &self.views, size.as_vec2());
    }

    fn list_draws(&mut self, gpu: &Gpu, scene: &Scene) {
        self.list.clear();
        self.views.clear();
        self.casters.clear();
        let mut uniforms = [[0_u8; UNIFORM_STRIDE]; Scene::MAX_VIEWS];
        for (index, view) in scene.views().iter().enumerate() {
            let sun_view = self
                .shadow_map
                .as_ref()
                .and_then(|_| SunView::new(view, index, scene.views().len()));
            self.casters.push(match sun_view {
                Some(sun) => (sun.area, self.list.add_casters(view, &Frustum::new(sun.matrix))),
                None => (Rect::WHOLE, 0..0),
            });
            let first = self.list.add_view(view).start;
            if !std::mem::replace(&mut self.has_rehearsed, true) {
                self.list.add_rehearsal(view);
            }
            self.views.push((view.shares, first..self.list.draws.len()));
            uniforms[index][..size_of::<ViewUniforms>()]
                .copy_from_slice(bytemuck::bytes_of(&ViewUniforms::new(view, sun_view.as_ref())));
        }
        gpu.queue.write_buffer(&self.uniforms, 0, uniforms.as_flattened());
    }

    fn upload(&mut self, gpu: &Gpu) {
        self.uploaded.retain(|_, (mesh, _)| mesh.strong_count() > 0);
        for mesh in self.list.draws.iter().filter_map(|draw| draw.mesh.as_ref()) {
            self.uploaded.entry(mesh.id()).or_insert_with(|| {
                let geometry = mesh.geometry();
                let vertices =
                    gpu.buffer(BufferUsages::VERTEX, bytemuck::cast_slice(&geometry.vertices));
                let indices =
                    gpu.buffer(BufferUsages::INDEX, bytemuck::cast_slice(&geometry.indices));
                (mesh.downgrade(), Buffers { vertices, indices })
            });
        }
        gpu.refill(&mut self.sketches.vertices, &self.list.sketches.vertices);
        gpu.refill(&mut self.sketches.indices, &self.list.sketches.indices);
        gpu.refill(&mut self.placements, &self.list.placements);
    }

    fn attachments_for(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::TextureView,
        size: UVec2,
    ) -> (wgpu::TextureView, Option<wgpu::TextureView>) {
        self.attachments.take_if(|(depth, _)| depth.texture().size() != target.texture().size());
        let samples = self.quality.samples();
        let make =
            |format| gpu.texture(size, format, samples, wgpu::TextureUsages::RENDER_ATTACHMENT);
        let both = || (make(DEPTH_FORMAT), (samples > 1).then(|| make(gpu.format)));
        self.attachments.get_or_insert_with(both).clone()
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, batches: &[Batch], size: Vec2) {
        pass.set_vertex_buffer(1, self.placements.slice(..));
        for (index, (shares, draws)) in batches.iter().enumerate() {
            let [min, max] = [shares.min, shares.max]
                .map(|share| (share * size).round().clamp(Vec2::ZERO, size));
            let extent = max - min;
            if extent.min_element() < 1.0 {
                continue;
            }
            pass.set_viewport(min.x, min.y, extent.x, extent.y, 0.0, 1.0);
            pass.set_bind_group(0, &self.uniform_binding, &[(index * UNIFORM_STRIDE) as u32]);
            for draw in &self.list.draws[draws.clone()] {
                let Some(pipeline) = &self.pipelines[draw.technique as usize] else { continue };
                let buffers =
                    draw.mesh.as_ref().map_or(&self.sketches, |mesh| &self.uploaded[&mesh.id()].1);
                pass.set_pipeline(pipeline);
                pass.set_vertex_buffer(0, buffers.vertices.slice(..));
                pass.set_index_buffer(buffers.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(draw.indices.clone(), 0, draw.placements.clone());
            }
        }
    }
}

fn cleared_depth(
    view: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let has_stencil = view.texture().format().has_stencil_aspect();
    wgpu::RenderPassDepthStencilAttachment {
        view,
        depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
        stencil_ops: has_stencil
            .then_some(wgpu::Operations { load: wgpu::LoadOp::Clear(0), store }),
    }
}

fn bind_uniforms(gpu: &Gpu, buffer: &wgpu::Buffer) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let size = wgpu::BufferSize::new(size_of::<ViewUniforms>() as u64);
    let ty = wgpu::BufferBindingType::Uniform;
    let layout = gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: size },
            count: None,
        }],
    });
    let resource = wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size });
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource }];
    let binding = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &layout,
        entries,
    });
    (layout, binding)
}
