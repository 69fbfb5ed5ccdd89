//! What the GPU's painter and the CPU's have in common.

use std::fmt::Debug;

use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::{Overlay, Picture, Quality, Scene};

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
    /// The window is hidden, or can't take a frame just now.
    #[error("the window is out of sight")]
    OutOfSight,
}

impl RenderError {
    pub(crate) fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }
}

/// What a painter needs of a window.
pub(crate) trait Window: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync {}

impl<W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync> Window for W {}

/// All that goes into one picture.
#[derive(Clone, Copy)]
pub(crate) struct Composition<'a> {
    pub scene: &'a Scene,
    pub overlay: &'a Overlay,
    /// The share of the full width and height that the scene is drawn at.
    pub resolution: f32,
}

/// Something that turns frames into pixels.
pub(crate) trait Painter {
    fn name(&self) -> String;
    fn best_quality(&self) -> Quality;
    /// The triangles and the draw calls of the last scene.
    fn workload(&self) -> (usize, usize);
    /// Shows a frame in the window, or with none draws it off screen and waits.
    fn draw(&mut self, frame: Composition) -> Result<(), RenderError>;
    fn capture(&mut self, frame: Composition) -> Result<Picture, RenderError>;
    fn set_vsync(&mut self, _vsync: bool) {}
    fn is_lost(&self) -> bool {
        false
    }
}
