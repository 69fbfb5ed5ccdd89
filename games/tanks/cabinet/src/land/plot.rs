//! A square of scenery, which is drawn or culled as one.

use glam::Vec2;
use norimono_render::Mesh;
use norimono_tanks::Terrain;

/// Cells of ground along each side of a plot.
pub(super) const PLOT_CELLS: usize = 9;
pub(super) const PLOT: f32 = PLOT_CELLS as f32 * Terrain::CELL;

pub(super) struct Plot {
    pub middle: Vec2,
    /// The ground, with the fence and the woods beyond it.
    pub ground: Mesh,
    pub roads: Mesh,
    pub undergrowth: Mesh,
    pub shadows: Mesh,
}
