//! Builds the meshes of each plot and each piece of cover.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2};
use norimono_render::{Mesh, MeshBuilder};
use norimono_sim::Rng;
use norimono_tanks::{Arena, Cover, CoverKind, Theme};

use super::ground::Ground;
use super::horizon::{self, LANDMARKS};
use super::piece::Piece;
use super::placing::{LIFT, drape, stood};
use super::plot::{PLOT, Plot};
use super::{cover, ground};
use crate::palette::Palette;

/// What every plot and piece is built from.
pub(super) struct Builder<'a> {
    pub ground: Ground<'a>,
    pub palette: &'a Palette,
    pub far_trees: &'a [Mesh; 8],
}

impl Builder<'_> {
    fn cast(&self, shadows: &mut MeshBuilder, caster: &Mesh, stand: Mat4) {
        let (sun, ground) =
            (self.palette.atmosphere.sun, |at: Vec3| drape(self.ground.now, at.xz()).y + LIFT);
        shadows.with(stand, |mesh| mesh.shadow_of(caster, sun, ground));
    }

    /// `lushness` multiplies its small plants.
    pub(super) fn plot(&self, corner: Vec2, lushness: u32) -> Plot {
        let rng = &mut Rng::new(corner.x.to_bits().into(), corner.y.to_bits().into());
        let (terrain, palette) = (self.ground.now, self.palette);
        let (mut solid, mut shadows) = (MeshBuilder::new(), MeshBuilder::new());
        let mut plant = |model: &Mesh, stand: Mat4| {
            solid.with(stand, |mesh| mesh.append(model));
            self.cast(&mut shadows, model, stand);
        };
        let is_inside = |place: &Vec2| ((*place - corner) / PLOT).floor() == Vec2::ZERO;
        let tooth = Mesh::new(horizon::tooth);
        for place in horizon::fence().filter(is_inside) {
            plant(&tooth, stood(terrain.point(place), rng.range(-0.15, 0.15), 1.0));
        }
        for _ in 0..if palette.theme == Theme::Desert { 2 } else { 12 } {
            let place = corner + vec2(rng.unit(), rng.unit()) * PLOT;
            let is_wooded = place.abs().max_element() > Arena::HALF + 7.0
                && ground::mottle(place, 34.0) > -0.3
                && LANDMARKS.iter().all(|landmark| landmark.distance(place) > 18.0);
            if is_wooded && !ground::is_on_road(place) {
                let tree = &self.far_trees[rng.below(8) as usize];
                plant(tree, stood(terrain.point(place), rng.angle(), rng.range(8.0, 13.0)));
            }
        }
        ground::facets(&mut solid, corner, self.ground, palette, rng);
        Plot {
            middle: corner + PLOT / 2.0,
            ground: solid.build(),
            roads: Mesh::new(|mesh| ground::roads(mesh, corner, self.ground, palette)),
            undergrowth: Mesh::new(|mesh| {
                (0..lushness)
                    .for_each(|_| ground::undergrowth(mesh, corner, self.ground, palette, rng))
            }),
            shadows: shadows.build(),
        }
    }

    pub(super) fn shadow(&self, model: &Mesh, cover: &Cover) -> Mesh {
        Mesh::new(|mesh| self.cast(mesh, model, stood(cover.base, cover.bearing, 1.0)))
    }

    pub(super) fn piece(&self, cover: &Cover, rng: &mut Rng) -> Piece {
        let (palette, size) = (self.palette, cover.size);
        let model = Mesh::new(|mesh| match cover.kind {
            CoverKind::Tower => cover::tower(mesh, size, palette, rng),
            CoverKind::Wall => cover::wall(mesh, size, palette, rng),
            CoverKind::Tree => mesh.with(Mat4::from_scale(Vec3::splat(size.y)), |mesh| {
                cover::tree(mesh, false, palette, rng);
            }),
            _ => cover::rock(mesh, size, palette, rng),
        });
        let rubble = Mesh::new(|mesh| match cover.kind {
            CoverKind::Tree => cover::stump(mesh),
            _ => cover::rubble(mesh, size, palette, rng),
        });
        let plain = match cover.kind {
            CoverKind::Wall => Mesh::new(|mesh| cover::plain_wall(mesh, size, palette)),
            _ => model.clone(),
        };
        let shadow = self.shadow(&plain, cover);
        Piece { model, plain, shadow, rubble, fall: (Vec2::X, f32::MAX) }
    }
}
