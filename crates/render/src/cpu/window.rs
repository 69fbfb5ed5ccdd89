//! Puts the CPU painter's pictures straight into a window's buffer.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::CpuPainter;
use crate::painter::{Composition, Painter, Window};
use crate::{Picture, Quality, RenderError};

pub(crate) struct WindowPainter {
    surface: softbuffer::Surface<Arc<dyn Window>, Arc<dyn Window>>,
    painter: CpuPainter,
}

impl WindowPainter {
    pub fn new(window: Arc<dyn Window>) -> Result<Self, RenderError> {
        let context = softbuffer::Context::new(window.clone()).map_err(RenderError::driver)?;
        let surface = softbuffer::Surface::new(&context, window).map_err(RenderError::driver)?;
        Ok(Self { surface, painter: CpuPainter::default() })
    }
}

impl Painter for WindowPainter {
    fn name(&self) -> String {
        self.painter.name()
    }

    fn best_quality(&self) -> Quality {
        self.painter.best_quality()
    }

    fn workload(&self) -> (usize, usize) {
        self.painter.workload()
    }

    fn draw(&mut self, frame: Composition) -> Result<(), RenderError> {
        // This comes first, as the display may still be copying the last frame out of the buffer.
        self.painter.layers.set_up(frame)?;
        let sides = frame.scene.size().to_array();
        let [width, height] = sides.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(RenderError::driver)?;
        let mut pixels = self.surface.buffer_mut().map_err(RenderError::driver)?;
        self.painter.layers.fill(frame, &mut pixels);
        pixels.present().map_err(RenderError::driver)
    }

    fn capture(&mut self, frame: Composition) -> Result<Picture, RenderError> {
        self.painter.capture(frame)
    }
}
