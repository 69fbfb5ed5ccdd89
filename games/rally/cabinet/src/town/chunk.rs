//! The meshes of one square of the town.

use glam::{IVec2, Mat4, Vec3};
use norimono_render::{Layer, Mesh, MeshBuilder, Quality, View};

use super::ground::Paver;
use super::plan::{Lot, Plan};
use super::prop::Mover;
use super::theme::Theme;
use crate::camera::sight_lines;

pub(super) struct Chunk {
    ground: Mesh,
    /// Apart from the ground, so that its overhang doesn't keep the ground from being culled.
    props: Mesh,
    shadows: Mesh,
    movers: Vec<(Mover, Mat4)>,
    /// The number of the last view that it was in.
    pub last_view: usize,
}

impl Chunk {
    /// Paves some tiles and furnishes some lots.
    pub fn new(
        tiles: impl Iterator<Item = IVec2>,
        lots: impl Iterator<Item = Lot>,
        plan: &Plan,
        theme: &Theme,
        quality: Quality,
        has_all_sides: bool,
    ) -> Self {
        let [mut ground, mut props, mut shadows] = [(); 3].map(|()| MeshBuilder::new());
        let mut paver = Paver { plan, theme, quality, mesh: &mut ground, shadows: &mut shadows };
        tiles.for_each(|tile| paver.pave(tile));
        let mut movers = Vec::new();
        for lot in lots {
            let plot = &theme.plots[lot.plot];
            for (prop, transform) in lot.furnish(plot, quality) {
                props.with(transform, |mesh| mesh.append(&prop.mesh));
                let sun = theme.atmosphere.sun;
                shadows.with(transform, |mesh| mesh.shadow_of(&prop.caster, sun, |_| plot.level()));
                movers.extend(prop.mover.clone().map(|mover| (mover, transform)));
            }
        }
        if !has_all_sides {
            ground.keep_facing(&sight_lines());
            props.keep_facing(&sight_lines());
        }
        Self {
            ground: ground.build(),
            props: props.build(),
            shadows: shadows.build(),
            movers,
            last_view: 0,
        }
    }

    /// Draws it, with its props risen to a share of their height.
    pub fn draw(&self, view: &mut View, growth: f32, time: f32) {
        let risen = Mat4::from_scale(Vec3::ONE.with_y(growth));
        view.draw(&self.props, risen);
        view.draw(&self.ground, Mat4::IDENTITY);
        view.draw(&self.shadows, Mat4::IDENTITY).layer(Layer::Shadow);
        for (mover, transform) in &self.movers {
            mover.draw(view, risen * *transform, time);
        }
    }
}
