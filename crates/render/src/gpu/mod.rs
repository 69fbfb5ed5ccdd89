//! The painter that draws through wgpu. It stays within WebGL2's limits.

mod adapter;
mod overlay;
mod parts;
mod pipelines;
mod stage;
mod surface;
mod uniforms;
mod world;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;

pub(crate) use self::adapter::Adapter;
use self::overlay::OverlayPainter;
use self::parts::{Gpu, extent, flat_pass};
use self::stage::Stage;
use self::surface::Surface;
use self::world::WorldPainter;
use crate::painter::{Composition, Painter};
use crate::{Picture, Quality, RenderError};

impl Quality {
    fn samples(self) -> u32 {
        if self == Self::High { 4 } else { 1 }
    }
}

pub(crate) struct GpuPainter {
    gpu: Gpu,
    adapter: wgpu::AdapterInfo,
    surface: Option<Surface>,
    is_device_lost: Arc<AtomicBool>,
    world: Option<WorldPainter>,
    overlay: OverlayPainter,
    stage: Option<Stage>,
    canvas: Option<wgpu::TextureView>,
}

impl GpuPainter {
    pub async fn new(Adapter { adapter, surface }: Adapter) -> Result<Self, RenderError> {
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
        let is_device_lost = Arc::new(AtomicBool::new(false));
        let flag = is_device_lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        let format = surface.as_ref().map_or(wgpu::TextureFormat::Rgba8Unorm, Surface::format);
        let gpu = Gpu::new(device, queue, format);
        let (overlay, adapter) = (OverlayPainter::new(&gpu), adapter.get_info());
        Ok(Self {
            gpu,
            adapter,
            surface,
            is_device_lost,
            world: None,
            overlay,
            stage: None,
            canvas: None,
        })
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

    fn draw_to_canvas(&mut self, frame: Composition) -> Result<wgpu::TextureView, RenderError> {
        let scene = frame.scene;
        if scene.size().max_element() > self.largest_side() {
            return Err(RenderError::TooLarge(self.largest_side()));
        }
        self.canvas.take_if(|canvas| canvas.texture().size() != extent(scene.size()));
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let make = || self.gpu.texture(scene.size(), self.gpu.format, 1, usage);
        let canvas = self.canvas.get_or_insert_with(make).clone();
        self.paint(&canvas, frame);
        Ok(canvas)
    }

    fn paint(&mut self, target: &wgpu::TextureView, frame: Composition) {
        let (gpu, Composition { scene, overlay, resolution }) = (&self.gpu, frame);
        let quality =
            if scene.quality() == Quality::High { self.best_quality() } else { Quality::Low };
        self.world.take_if(|world| world.quality != quality);
        let world = self.world.get_or_insert_with(|| WorldPainter::new(gpu, quality));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = if quality == Quality::Low && resolution == 1.0 {
            world.paint(gpu, &mut encoder, scene, target);
            flat_pass(&mut encoder, target, true)
        } else {
            let full = UVec2::new(target.texture().width(), target.texture().height());
            let size = (full.as_vec2() * resolution).round().as_uvec2().max(UVec2::ONE);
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

impl Painter for GpuPainter {
    fn name(&self) -> String {
        format!("{} on {}", self.adapter.name, self.adapter.backend)
    }

    fn best_quality(&self) -> Quality {
        // The shadow map needs a larger texture than WebGL2 promises.
        if self.largest_side() >= uniforms::SHADOW_MAP_SIDE { Quality::High } else { Quality::Low }
    }

    fn workload(&self) -> (usize, usize) {
        self.world.as_ref().map(|world| world.list.workload()).unwrap_or_default()
    }

    fn draw(&mut self, frame: Composition) -> Result<(), RenderError> {
        let size = frame.scene.size().min(UVec2::splat(self.largest_side()));
        let Some(surface) = &mut self.surface else {
            self.draw_to_canvas(frame)?;
            return self.wait();
        };
        let target = surface.acquire(&self.gpu.device, size).ok_or(RenderError::OutOfSight)?;
        self.paint(&target.texture.create_view(&Default::default()), frame);
        self.gpu.queue.present(target);
        Ok(())
    }

    fn capture(&mut self, frame: Composition) -> Result<Picture, RenderError> {
        let (canvas, size) = (self.draw_to_canvas(frame)?, frame.scene.size());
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
        let mut rgba = Vec::from_iter(rows).concat();
        if self.gpu.format == wgpu::TextureFormat::Bgra8Unorm {
            rgba.chunks_mut(4).for_each(|pixel| pixel.swap(0, 2));
        }
        Ok(Picture { size, rgba: rgba.into() })
    }

    fn set_vsync(&mut self, vsync: bool) {
        self.surface.iter_mut().for_each(|surface| surface.set_vsync(vsync));
    }

    fn is_lost(&self) -> bool {
        self.is_device_lost.load(Ordering::Relaxed)
    }
}
