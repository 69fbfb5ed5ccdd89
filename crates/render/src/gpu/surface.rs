//! A window's surface, kept usable whatever happens to the window.

use std::sync::Arc;

use glam::UVec2;
use wgpu::CurrentSurfaceTexture as Next;

use crate::painter::Window;

pub(super) struct Surface {
    /// `None` between losing the surface and getting another.
    surface: Option<wgpu::Surface<'static>>,
    instance: wgpu::Instance,
    window: Arc<dyn Window>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Surface {
    /// `None` if the adapter can't draw on it.
    pub fn new(
        instance: wgpu::Instance,
        window: Arc<dyn Window>,
        surface: wgpu::Surface<'static>,
        adapter: &wgpu::Adapter,
    ) -> Option<Self> {
        let mut config = surface.get_default_config(adapter, 1, 1)?;
        // Colours are sRGB already, so the surface must not convert them.
        let formats = surface.get_capabilities(adapter).formats;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format =
            plain.into_iter().find(|format| formats.contains(format)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        Some(Self { surface: Some(surface), instance, window, config, is_configured: false })
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format
    }

    pub fn set_vsync(&mut self, vsync: bool) {
        let mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.is_configured &= std::mem::replace(&mut self.config.present_mode, mode) == mode;
    }

    /// The texture for the next frame, if the window can take one just now.
    pub fn acquire(&mut self, device: &wgpu::Device, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        // A surface that has gone stale is mended by the first try, and drawn on by the second.
        self.try_acquire(device, size).or_else(|| self.try_acquire(device, size))
    }

    fn try_acquire(&mut self, device: &wgpu::Device, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        if self.surface.is_none() {
            self.surface = self.instance.create_surface(self.window.clone()).ok();
            self.is_configured = false;
        }
        let surface = self.surface.as_ref()?;
        if !self.is_configured || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            surface.configure(device, &self.config);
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
