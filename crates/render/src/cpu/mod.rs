//! The painter for machines with no GPU. It makes the same picture as low quality through wgpu.
//!
//! A frame has two steps, and every core shares in both. First, batches of meshes are projected,
//! lit, and sorted as triangles into bands of rows. Then each band is filled by itself, four
//! pixels at a time, in a buffer small enough to stay in the core's cache.

mod band;
mod clip;
mod ink;
mod light;
mod overlay;
mod painter;
#[cfg(test)]
mod tests;
mod texture;
mod triangle;
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod world;

pub(crate) use painter::CpuPainter;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use window::WindowPainter;
