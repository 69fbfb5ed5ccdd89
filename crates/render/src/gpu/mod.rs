//! The renderer: all that touches wgpu. It stays within WebGL2's limits.

mod draw_list;
mod overlay;
mod parts;
mod pipelines;
mod screen;
mod stage;
mod uniforms;
mod world;

use std::sync::Arc;

use glam::UVec2;

use self::overlay::OverlayPainter;
use self::parts::{Gpu, extent, flat_pass};
pub use self::screen::Screen;
use self::stage::Stage;
use self::world::WorldPainter;
use crate::{Overlay, Picture, Scene};

/// How much work goes into a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// One pass, lit per vertex, with flat shadows: quick without a GPU.
    #[default]
    Low,
    /// Adds anti-aliasing, true sun shadows and bloom.
    High,
}

impl Quality {
    fn samples(self) -> u32 {
        if self == Self::High { 4 } else { 1 }
    }
}

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// No Vulkan, OpenGL, Metal or DirectX driver answered.
    #[error("no graphics adapter was found")]
    NoAdapter,
    /// The driver refused something.
    #[error("the graphics driver failed: {0}")]
    Driver(String),
    /// The picture is larger than the adapter can make.
    #[error("this graphics adapter makes pictures of at most {0} pixels a side")]
    TooLarge(u32),
}

impl RenderError {
    fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }
}

/// Draws a [`Scene`] and an [`Overlay`]. A [`Screen`] holds one that draws to a window.
pub struct Renderer {
    gpu: Gpu,
    adapter: wgpu::AdapterInfo,
    world: Option<WorldPainter>,
    overlay: OverlayPainter,
    stage: Option<Stage>,
    resolution: f32,
    canvas: Option<wgpu::TextureView>,
}

/// The sets of drivers to try. OpenGL is loaded only if it is needed, which halves start-up
/// where both are software. `WGPU_BACKEND` overrides this.
fn backends() -> Vec<wgpu::Backends> {
    let in_order = vec![wgpu::Backends::PRIMARY, wgpu::Backends::GL];
    wgpu::Backends::from_env().map_or(in_order, |chosen| vec![chosen])
}

fn instance(backends: wgpu::Backends, descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor })
}

impl Renderer {
    /// A renderer that needs no display.
    pub async fn offscreen() -> Result<Self, RenderError> {
        for backends in backends() {
            let instance =
                instance(backends, wgpu::InstanceDescriptor::new_without_display_handle_from_env());
            if let Ok(adapter) = instance.request_adapter(&Default::default()).await {
                return Self::new(&adapter, wgpu::TextureFormat::Rgba8Unorm).await;
            }
        }
        Err(RenderError::NoAdapter)
    }

    async fn new(
        adapter: &wgpu::Adapter,
        format: wgpu::TextureFormat,
    ) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(RenderError::driver)?;
        // wgpu would panic; a spoilt frame is better than a lost game.
        device.on_uncaptured_error(Arc::new(|error| log::error!("graphics: {error}")));
        let gpu = Gpu::new(device, queue, format);
        let (overlay, adapter) = (OverlayPainter::new(&gpu), adapter.get_info());
        Ok(Self { gpu, adapter, world: None, overlay, stage: None, resolution: 1.0, canvas: None })
    }

    /// The adapter's name and its kind of driver.
    pub fn adapter(&self) -> String {
        format!("{} on {}", self.adapter.name, self.adapter.backend)
    }

    /// Whether the pictures are made by the CPU, for want of a GPU.
    pub fn is_software(&self) -> bool {
        self.adapter.device_type == wgpu::DeviceType::Cpu
    }

    /// Draws scenes at this share of the full width and height; the overlay stays sharp.
    pub fn set_resolution(&mut self, share: f32) {
        self.resolution = share.clamp(0.1, 1.0);
    }

    /// The triangles and the draw calls of the last scene.
    pub fn workload(&self) -> (usize, usize) {
        self.world.as_ref().map(WorldPainter::workload).unwrap_or_default()
    }

    /// Draws a frame off screen, and waits until it is done.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay) -> Result<(), RenderError> {
        self.draw_to_canvas(scene, overlay)?;
        self.wait()
    }

    /// Draws a frame off screen, and gives its pixels.
    pub fn capture(&mut self, scene: &Scene, overlay: &Overlay) -> Result<Picture, RenderError> {
        let (canvas, size) = (self.draw_to_canvas(scene, overlay)?, scene.size());
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self
            .gpu
            .empty_buffer(wgpu::BufferUsages::MAP_READ, u64::from(stride) * u64::from(size.y));
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let into = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(canvas.texture().as_image_copy(), into, extent(size));
        self.gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(RenderError::driver)?;
        let rows = bytes.chunks(stride as usize).map(|row| &row[..size.x as usize * 4]);
        Ok(Picture { size, rgba: Vec::from_iter(rows).concat().into() })
    }

    fn largest_side(&self) -> u32 {
        self.gpu.device.limits().max_texture_dimension_2d
    }

    fn wait(&self) -> Result<(), RenderError> {
        self.gpu
            .device
            .poll(wgpu::PollType::wait_indefinitely())
            .map(drop)
            .map_err(RenderError::driver)
    }

    fn draw_to_canvas(
        &mut self,
        scene: &Scene,
        overlay: &Overlay,
    ) -> Result<wgpu::TextureView, RenderError> {
        if scene.size().max_element() > self.largest_side() {
            return Err(RenderError::TooLarge(self.largest_side()));
        }
        self.canvas.take_if(|canvas| canvas.texture().size() != extent(scene.size()));
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let make = || self.gpu.texture(scene.size(), self.gpu.format, 1, usage);
        let canvas = self.canvas.get_or_insert_with(make).clone();
        self.paint(&canvas, scene, overlay);
        Ok(canvas)
    }

    fn paint(&mut self, target: &wgpu::TextureView, scene: &Scene, overlay: &Overlay) {
        let gpu = &self.gpu;
        // The shadow map needs a larger texture than WebGL2 promises.
        let has_room = self.largest_side() >= uniforms::SHADOW_MAP_SIDE;
        let quality = if has_room { scene.quality() } else { Quality::Low };
        self.world.take_if(|world| world.quality != quality);
        let world = self.world.get_or_insert_with(|| WorldPainter::new(gpu, quality));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = if quality == Quality::Low && self.resolution == 1.0 {
            world.paint(gpu, &mut encoder, scene, target);
            flat_pass(&mut encoder, target, true)
        } else {
            let full = UVec2::new(target.texture().width(), target.texture().height());
            let size = (full.as_vec2() * self.resolution).as_uvec2().max(UVec2::ONE);
            let stage = self.stage.get_or_insert_with(|| Stage::new(gpu));
            world.paint(
                gpu,
                &mut encoder,
                scene,
                stage.canvas(gpu, size, quality == Quality::High),
            );
            stage.bloom(&mut encoder);
            let mut pass = flat_pass(&mut encoder, target, false);
            stage.show(&mut pass);
            pass
        };
        self.overlay.paint(gpu, &mut pass, overlay);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}
