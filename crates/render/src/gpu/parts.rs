//! Short ways to ask wgpu for the things that every pass needs.

use glam::UVec2;
use wgpu::util::DeviceExt;

/// A device, and the format of the pictures that it makes.
pub(super) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub format: wgpu::TextureFormat,
    /// The layout of one texture and its sampler.
    pub image_layout: wgpu::BindGroupLayout,
    bilinear: wgpu::Sampler,
}

/// What differs between this renderer's pipelines.
pub(super) struct Recipe<'a> {
    pub shader: &'a wgpu::ShaderModule,
    pub bindings: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub vertex: &'a str,
    pub fragment: Option<&'a str>,
    pub blend: Option<wgpu::BlendState>,
    pub depth: Option<wgpu::DepthStencilState>,
    pub front_only: bool,
    pub samples: u32,
}

impl Gpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let sample_type = wgpu::TextureSampleType::Float { filterable: true };
        let image_layout =
            texture_layout(&device, sample_type, wgpu::SamplerBindingType::Filtering);
        let bilinear = bilinear_sampler(&device, None);
        Self { device, queue, format, image_layout, bilinear }
    }

    pub fn pipeline(&self, recipe: Recipe) -> wgpu::RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: recipe.bindings,
            ..Default::default()
        });
        let targets = [Some(wgpu::ColorTargetState { blend: recipe.blend, ..self.format.into() })];
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: recipe.fragment,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: recipe.shader,
                entry_point: Some(recipe.vertex),
                compilation_options: Default::default(),
                buffers: recipe.buffers,
            },
            fragment: recipe.fragment.map(|entry_point| wgpu::FragmentState {
                module: recipe.shader,
                entry_point: Some(entry_point),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: recipe.front_only.then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: recipe.depth,
            multisample: wgpu::MultisampleState { count: recipe.samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }

    pub fn texture(
        &self,
        size: UVec2,
        format: wgpu::TextureFormat,
        samples: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// A texture that shaders can read, which may have further uses.
    pub fn image(
        &self,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Image {
        let view = self.texture(size, format, 1, usage | wgpu::TextureUsages::TEXTURE_BINDING);
        let binding = bind_texture(&self.device, &self.image_layout, &view, &self.bilinear);
        Image { view, binding }
    }

    /// Fills an image's top rows.
    pub fn write_rows(&self, image: &Image, bytes_per_row: u32, bytes: &[u8]) {
        let texture = image.view.texture();
        let size = UVec2::new(texture.width(), bytes.len() as u32 / bytes_per_row);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes_per_row),
            ..Default::default()
        };
        self.queue.write_texture(texture.as_image_copy(), bytes, layout, extent(size));
    }

    pub fn buffer(&self, usage: wgpu::BufferUsages, contents: &[u8]) -> wgpu::Buffer {
        self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents,
            usage,
        })
    }

    pub fn empty_buffer(&self, usage: wgpu::BufferUsages, size: u64) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        let descriptor =
            wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    /// Replaces a buffer's contents, and the buffer too if it is too small.
    pub fn refill<T: bytemuck::Pod>(&self, buffer: &mut wgpu::Buffer, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > buffer.size() {
            *buffer = self.empty_buffer(buffer.usage(), bytes.len().next_power_of_two() as u64);
        }
        if !bytes.is_empty() {
            self.queue.write_buffer(buffer, 0, bytes);
        }
    }
}

/// A texture and the binding that reads it.
pub(super) struct Image {
    pub view: wgpu::TextureView,
    pub binding: wgpu::BindGroup,
}

pub(super) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(super) fn bilinear_sampler(
    device: &wgpu::Device,
    compare: Option<wgpu::CompareFunction>,
) -> wgpu::Sampler {
    let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter,
        min_filter,
        compare,
        ..Default::default()
    })
}

pub(super) fn texture_layout(
    device: &wgpu::Device,
    sample_type: wgpu::TextureSampleType,
    sampler: wgpu::SamplerBindingType,
) -> wgpu::BindGroupLayout {
    let view_dimension = wgpu::TextureViewDimension::D2;
    let texture = wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
    let entries = [(0, texture), (1, wgpu::BindingType::Sampler(sampler))].map(|(binding, ty)| {
        wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        }
    });
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

pub(super) fn bind_texture(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::TextureView,
    sampler: &wgpu::Sampler,
) -> wgpu::BindGroup {
    let entries = [
        wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(view) },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(sampler) },
    ];
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// Starts a pass that draws flat things on a picture, first cleared unless `keep`.
pub(super) fn flat_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    keep: bool,
) -> wgpu::RenderPass<'a> {
    let load = if keep { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let target =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target)],
        ..Default::default()
    })
}

/// Blending that adds the new colour and the old, each times a factor; then the same for alpha.
pub(super) fn blend(
    color: [wgpu::BlendFactor; 2],
    alpha: [wgpu::BlendFactor; 2],
) -> Option<wgpu::BlendState> {
    let [color, alpha] = [color, alpha].map(|[src_factor, dst_factor]| wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    });
    Some(wgpu::BlendState { color, alpha })
}
