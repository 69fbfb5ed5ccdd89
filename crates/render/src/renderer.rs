//! The renderer, and its choice between the two painters.

use std::fmt::Debug;
use std::sync::Arc;

use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::cpu::CpuPainter;
use crate::gpu::{Adapter, GpuPainter};
use crate::painter::{Composition, Painter, Window};
use crate::{Overlay, Picture, Quality, RenderError, Scene};

/// Draws a [`Scene`] and an [`Overlay`] to a window or an image.
///
/// It draws through wgpu, but for low quality with no GPU: there its own painter is several times
/// quicker than a software driver. Setting `WGPU_BACKEND` makes it use wgpu even then.
///
/// Wherever it takes a `wanted` quality, `None` means the one that suits the adapter.
pub struct Renderer {
    painter: Box<dyn Painter>,
    is_software: bool,
    made_for: Option<Quality>,
    resolution: f32,
}

impl Renderer {
    /// A renderer that needs no display.
    pub async fn offscreen(wanted: Option<Quality>) -> Result<Self, RenderError> {
        Self::new(None, wanted).await
    }

    /// A renderer of low quality that needs neither a display nor a GPU, and is ready at once.
    pub fn on_cpu() -> Self {
        Self {
            painter: Box::<CpuPainter>::default(),
            is_software: true,
            made_for: Some(Quality::Low),
            resolution: 1.0,
        }
    }

    /// A renderer that draws on a window.
    pub async fn for_window<W>(window: Arc<W>, wanted: Option<Quality>) -> Result<Self, RenderError>
    where
        W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static,
    {
        Self::new(Some(window), wanted).await
    }

    async fn new(
        window: Option<Arc<dyn Window>>,
        wanted: Option<Quality>,
    ) -> Result<Self, RenderError> {
        let adapter = Adapter::find(window.as_ref()).await;
        let is_software = adapter.as_ref().is_none_or(Adapter::is_software);
        let with = |painter: Box<dyn Painter>| Self {
            painter,
            is_software,
            made_for: wanted,
            resolution: 1.0,
        };
        #[cfg(not(target_arch = "wasm32"))]
        if is_software && wgpu::Backends::from_env().is_none() {
            // A window opens whatever its setting, or the setting could never be changed back.
            let makes_do = adapter.is_none() && window.is_some();
            if wanted != Some(Quality::High) || makes_do {
                if adapter.is_none() {
                    log::warn!("{}: all but high quality works without", RenderError::NoAdapter);
                }
                drop(adapter);
                return Ok(with(match window {
                    Some(window) => Box::new(crate::cpu::WindowPainter::new(window)?),
                    None => Box::<CpuPainter>::default(),
                }));
            }
        }
        Ok(with(Box::new(GpuPainter::new(adapter.ok_or(RenderError::NoAdapter)?).await?)))
    }

    /// What makes the pictures: the adapter's name and its kind of driver.
    pub fn adapter(&self) -> String {
        self.painter.name()
    }

    /// Whether the pictures are made by the CPU, for want of a GPU.
    pub fn is_software(&self) -> bool {
        self.is_software
    }

    /// The quality to give scenes.
    pub fn quality(&self, wanted: Option<Quality>) -> Quality {
        match wanted {
            Some(Quality::Low) => Quality::Low,
            None if self.is_software => Quality::Low,
            Some(Quality::High) | None => self.painter.best_quality(),
        }
    }

    /// Whether a new renderer must take its place: the driver has given up, as after a reset, or
    /// this quality calls for the other painter.
    pub fn is_stale(&self, wanted: Option<Quality>) -> bool {
        let has_choice = self.is_software && cfg!(not(target_arch = "wasm32"));
        let [was_high, is_high] = [self.made_for, wanted].map(|it| it == Some(Quality::High));
        self.painter.is_lost() || (has_choice && was_high != is_high)
    }

    /// Draws scenes at this share of the full width and height; the overlay stays sharp.
    pub fn set_resolution(&mut self, share: f32) {
        self.resolution = share.clamp(0.1, 1.0);
    }

    /// Sets whether frames wait for the display's refresh. Without a GPU they may not.
    pub fn set_vsync(&mut self, vsync: bool) {
        self.painter.set_vsync(vsync);
    }

    /// The triangles and the draw calls of the last scene.
    pub fn workload(&self) -> (usize, usize) {
        self.painter.workload()
    }

    /// Shows a frame of the scene's size in the window. With none, draws it off screen and waits.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay) -> Result<(), RenderError> {
        self.painter.draw(Composition { scene, overlay, resolution: self.resolution })
    }

    /// Draws a frame off screen, and gives its pixels.
    pub fn capture(&mut self, scene: &Scene, overlay: &Overlay) -> Result<Picture, RenderError> {
        self.painter.capture(Composition { scene, overlay, resolution: self.resolution })
    }
}
