//! A flat-shaded renderer that is quick without a GPU. It knows no game.
//!
//! Models are made in code with a [`MeshBuilder`]. Each frame, a [`Scene`] lists what stands in
//! front of which camera, an [`Overlay`] lists the text and shapes on top, and a [`Renderer`]
//! draws both to a window or an image. Space is right-handed with Y up.
//!
//! Start reading at `scene.rs`, then `draw_list.rs` and `renderer.rs`.

mod atmosphere;
mod camera;
mod color;
mod cpu;
mod draw_list;
mod gpu;
mod mesh;
mod overlay;
mod painter;
mod particles;
mod quality;
mod rect;
mod renderer;
mod scene;
mod sprites;
mod stroke_font;

pub use atmosphere::Atmosphere;
pub use camera::Camera;
pub use color::Color;
pub use mesh::{Coat, Finish, Mesh, MeshBuilder};
pub use overlay::{Overlay, Picture, TextStyle};
pub use painter::RenderError;
pub use particles::{Particle, Particles, Shape};
pub use quality::Quality;
pub use rect::{Anchor, Rect};
pub use renderer::Renderer;
pub use scene::{Instance, Layer, Scene, View};
