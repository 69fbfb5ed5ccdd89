//! Showing frames in a window, whatever happens to it.

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;
use wgpu::CurrentSurfaceTexture as Next;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::{RenderError, Renderer, backends, instance};
use crate::{Overlay, Scene};

type MakeSurface = Box<dyn Fn() -> Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError>>;

/// A window's surface and the renderer that draws on it.
pub struct Screen {
    renderer: Renderer,
    /// `None` between losing the surface and getting another.
    surface: Option<wgpu::Surface<'static>>,
    make_surface: MakeSurface,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    is_device_lost: Arc<AtomicBool>,
}

impl Screen {
    /// Finds an adapter that can draw on a window.
    pub async fn new<W>(window: Arc<W>) -> Result<Self, RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static,
    {
        for backends in backends() {
            let display = Box::new(window.clone());
            let instance = instance(
                backends,
                wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
            );
            let Ok(surface) = instance.create_surface(window.clone()) else { continue };
            let options = wgpu::RequestAdapterOptions {
                compatible_surface: Some(&surface),
                ..Default::default()
            };
            let Ok(adapter) = instance.request_adapter(&options).await else { continue };
            let Some(mut config) = surface.get_default_config(&adapter, 1, 1) else { continue };
            // Colours are sRGB already, so the surface must not convert them.
            let formats = surface.get_capabilities(&adapter).formats;
            let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
            config.format =
                plain.into_iter().find(|format| formats.contains(format)).unwrap_or(config.format);
            config.present_mode = wgpu::PresentMode::AutoVsync;

            let renderer = Renderer::new(&adapter, config.format).await?;
            let is_device_lost = Arc::new(AtomicBool::new(false));
            let flag = is_device_lost.clone();
            renderer
                .gpu
                .device
                .set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
            let make_surface = Box::new(move || instance.create_surface(window.clone()));
            let surface = Some(surface);
            return Ok(Self {
                renderer,
                surface,
                make_surface,
                config,
                is_configured: false,
                is_device_lost,
            });
        }
        Err(RenderError::NoAdapter)
    }

    /// Its renderer.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    /// Whether the driver has given up, as after a reset. Only a new screen can draw again.
    pub fn is_lost(&self) -> bool {
        self.is_device_lost.load(Ordering::Relaxed)
    }

    /// Sets whether frames wait for the display's refresh.
    pub fn set_vsync(&mut self, vsync: bool) {
        let mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.is_configured &= std::mem::replace(&mut self.config.present_mode, mode) == mode;
    }

    /// Shows a frame of the scene's size. False if the window can't take one just now.
    pub fn present(&mut self, scene: &Scene, overlay: &Overlay) -> bool {
        let size = scene.size().min(UVec2::splat(self.renderer.largest_side()));
        // A surface that has gone stale is mended by the first try, and drawn on by the second.
        let Some(frame) = self.acquire(size).or_else(|| self.acquire(size)) else { return false };
        self.renderer.paint(&frame.texture.create_view(&Default::default()), scene, overlay);
        self.renderer.gpu.queue.present(frame);
        true
    }

    /// Waits until every frame so far is drawn.
    pub fn wait(&self) -> Result<(), RenderError> {
        self.renderer.wait()
    }

    fn acquire(&mut self, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        if self.surface.is_none() {
            (self.surface, self.is_configured) = ((self.make_surface)().ok(), false);
        }
        let surface = self.surface.as_ref()?;
        if !self.is_configured || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            surface.configure(&self.renderer.gpu.device, &self.config);
            self.is_configured = true;
        }
        match surface.get_current_texture() {
            Next::Success(frame) | Next::Suboptimal(frame) => return Some(frame),
            Next::Timeout | Next::Occluded => {}
            Next::Outdated | Next::Validation => self.is_configured = false,
            Next::Lost => self.surface = None,
        }
        None
    }
}
