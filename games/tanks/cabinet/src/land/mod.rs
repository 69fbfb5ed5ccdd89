//! An arena's scenery, in square plots: most are culled, and a crater rebuilds only those that it touches.

mod builder;
mod cover;
mod ground;
mod horizon;
mod piece;
mod placing;
mod plot;

use std::sync::Arc;

use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2};
use norimono_cabinet::Frame;
use norimono_render::{Color, Layer, Mesh, Quality, View};
use norimono_sim::{DT, Rng, math};
use norimono_tanks::{Arena, Cover, CoverKind, Event, Tanks, Terrain, bearing};

use self::builder::Builder;
use self::ground::Ground;
pub(super) use self::ground::color_at;
use self::horizon::LANDMARKS;
use self::piece::Piece;
pub(super) use self::placing::{drape, stood};
use self::plot::{PLOT, PLOT_CELLS, Plot};
use crate::palette::Palette;

/// The opacity of a tree that has a tank behind it.
const THINNED: f32 = 0.3;

pub(super) struct Land {
    palette: Palette,
    /// The ground that the plots were built on.
    terrain: Arc<Terrain>,
    far_trees: [Mesh; 8],
    /// The factor on its small plants.
    lushness: u32,
    plots: Vec<Plot>,
    pieces: Vec<Piece>,
    far_country: Vec<Mesh>,
    landmark: Mesh,
    /// What turns on each landmark.
    sails: Mesh,
    sky: Mesh,
    /// Metres within which small plants are drawn. Shadows and roads show from farther.
    detail_range: f32,
}

impl Land {
    /// The scenery of an arena whose ground is now `terrain`.
    pub fn new(arena: &Arena, terrain: &Arc<Terrain>, palette: &Palette, quality: Quality) -> Self {
        let rng = &mut Rng::new(0, 0);
        let (lushness, detail_range) =
            if quality == Quality::High { (3, 120.0) } else { (1, 70.0) };
        let far_trees = [(); 8].map(|()| Mesh::new(|mesh| cover::tree(mesh, true, palette, rng)));
        let builder = Builder {
            ground: Ground { now: terrain, pristine: arena.terrain() },
            palette,
            far_trees: &far_trees,
        };
        let across = Terrain::CELLS / PLOT_CELLS;
        let corner =
            |plot| vec2((plot % across) as f32, (plot / across) as f32) * PLOT - Terrain::HALF;
        let wedge = |wedge| Mesh::new(|mesh| horizon::far_country(mesh, wedge, terrain, palette));
        Self {
            plots: (0..across * across).map(|plot| builder.plot(corner(plot), lushness)).collect(),
            pieces: arena.cover().iter().map(|cover| builder.piece(cover, rng)).collect(),
            far_country: (0..horizon::WEDGES).map(wedge).collect(),
            landmark: Mesh::new(|mesh| horizon::landmark(mesh, palette)),
            detail_range,
            sails: Mesh::new(|mesh| horizon::sails(mesh, palette)),
            sky: Mesh::new(|mesh| horizon::sky(mesh, palette, rng)),
            palette: *palette,
            terrain: terrain.clone(),
            lushness,
            far_trees,
        }
    }

    /// Builds anew the plots whose ground has changed, and the shadows that fall on them.
    pub fn follow_ground(&mut self, game: &Tanks) {
        if !Arc::ptr_eq(&self.terrain, game.terrain()) {
            self.reshape(game.arena(), game.terrain().clone(), self.lushness);
        }
    }

    /// Follows an arena that is being built, whose cover was `before`, but for the far country.
    /// With `is_hasty`, new ground is left bare of small plants until next time.
    pub fn follow_arena(&mut self, arena: &Arena, before: &[Cover], is_hasty: bool) {
        let builder = Builder {
            ground: Ground { now: arena.terrain(), pristine: arena.terrain() },
            palette: &self.palette,
            far_trees: &self.far_trees,
        };
        let mut old = Vec::from_iter(before.iter().zip(std::mem::take(&mut self.pieces)));
        for cover in arena.cover() {
            let is_alike = |it: &Cover| (it.kind, it.size) == (cover.kind, cover.size);
            let stays = |it: &Cover| (it.base.xz(), it.bearing) == (cover.base.xz(), cover.bearing);
            let piece = match old.iter().position(|(it, _)| is_alike(it) && stays(it)) {
                Some(index) => old.remove(index).1,
                // Its size is its seed, so that it keeps its looks as it is dragged about.
                None => builder.piece(
                    cover,
                    &mut Rng::new(cover.size.y.to_bits().into(), cover.size.z.to_bits().into()),
                ),
            };
            self.pieces.push(piece);
        }
        if !is_hasty {
            let bare = self.plots.iter_mut().filter(|plot| plot.undergrowth.triangles() == 0);
            bare.for_each(|plot| *plot = builder.plot(plot.middle - PLOT / 2.0, self.lushness));
        }
        let lushness = if is_hasty { 0 } else { self.lushness };
        self.reshape(arena, Arc::new(arena.terrain().clone()), lushness);
    }

    fn reshape(&mut self, arena: &Arena, terrain: Arc<Terrain>, lushness: u32) {
        /// Metres over a plot's edge that its roads and plants, and that shadows, may reach.
        const OVERHANG: f32 = 1.5 * Terrain::CELL;
        const SHADOW_REACH: f32 = 16.0;
        let changes = Vec::from_iter(self.terrain.differences(&terrain));
        self.terrain = terrain;
        let is_changed = |place: Vec2, reach: f32| {
            changes.iter().any(|post| (*post - place).abs().max_element() < reach)
        };
        let ground = Ground { now: &self.terrain, pristine: arena.terrain() };
        let builder = Builder { ground, palette: &self.palette, far_trees: &self.far_trees };
        for plot in
            self.plots.iter_mut().filter(|plot| is_changed(plot.middle, PLOT / 2.0 + OVERHANG))
        {
            *plot = builder.plot(plot.middle - PLOT / 2.0, lushness);
        }
        for (piece, cover) in self.pieces.iter_mut().zip(arena.cover()) {
            if is_changed(cover.base.xz(), SHADOW_REACH) {
                piece.shadow = builder.shadow(&piece.plain, cover);
            }
        }
    }

    pub fn reset(&mut self) {
        self.pieces.iter_mut().for_each(|piece| piece.fall.1 = f32::MAX);
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.pieces.iter_mut().for_each(|piece| piece.fall.1 += DT);
        for event in events {
            if let Event::CoverFell { index, toward } = *event
                && let Some(piece) = self.pieces.get_mut(usize::from(index))
            {
                piece.fall = (toward, 0.0);
            }
        }
    }

    /// The plots and landmarks. Small plants show within one range in metres, and shadows and roads within
    /// some times another.
    fn draw_ground(&self, view: &mut View, time: f32, plant_range: f32, detail_range: f32) {
        for place in LANDMARKS {
            let stand = stood(self.terrain.point(place), bearing(place), 1.0);
            let turn = Mat4::from_translation(horizon::HUB) * Mat4::from_rotation_z(time * 0.5);
            view.draw(&self.landmark, stand);
            view.draw(&self.sails, stand * turn);
        }

        for plot in &self.plots {
            let distance = plot.middle.distance(view.camera().eye.xz());
            let layers = [
                (&plot.ground, Layer::Solid, f32::MAX),
                (&plot.undergrowth, Layer::Solid, plant_range),
                (&plot.shadows, Layer::Shadow, detail_range * 1.3),
                (&plot.roads, Layer::Decal, detail_range * 2.4),
            ];
            for (mesh, layer, range) in layers {
                if distance < range && mesh.triangles() > 0 {
                    view.draw(mesh, Mat4::IDENTITY).layer(layer);
                }
            }
        }
    }

    /// Draws an arena that is being built, with all of its cover standing, every shadow and
    /// no horizon.
    pub fn draw_whole(&self, view: &mut View, arena: &Arena, time: f32) {
        let eye = view.camera().eye;
        self.draw_ground(view, time, self.detail_range * 2.0 - eye.y, f32::INFINITY);
        for (piece, cover) in self.pieces.iter().zip(arena.cover()) {
            let is_near = cover.base.distance(eye) < self.detail_range * 2.5;
            view.draw(
                if is_near { &piece.model } else { &piece.plain },
                stood(cover.base, cover.bearing, 1.0),
            );
            view.draw(&piece.shadow, Mat4::IDENTITY).layer(Layer::Shadow);
        }
    }

    /// `subject` is what the camera must see: what is in the way of it fades. Trees also thin in
    /// front of `sights`, each a place and how much it matters, from 0 to 1.
    pub fn draw(
        &self,
        view: &mut View,
        frame: &Frame<Tanks>,
        subject: Vec3,
        sights: &(impl Iterator<Item = (Vec3, f32)> + Clone),
    ) {
        let (game, eye) = (frame.game, view.camera().eye);
        // Several views share the time that one has.
        let detail_range = self.detail_range
            * match frame.viewers().len() {
                1 => 1.0,
                2 => 0.75,
                _ => 0.6,
            };
        view.draw(&self.sky, Mat4::IDENTITY).layer(Layer::Backdrop);
        for wedge in &self.far_country {
            view.draw(wedge, Mat4::IDENTITY);
        }
        self.draw_ground(view, frame.time(), detail_range, detail_range);
        for ((index, piece), cover) in (0..).zip(&self.pieces).zip(game.arena().cover()) {
            let stand = stood(cover.base, cover.bearing, 1.0);
            if game.is_standing(index) {
                let (mut opacity, distance) =
                    (opacity(cover, eye, subject), cover.base.distance(eye));
                if cover.kind == CoverKind::Tree && view.sees(cover.base, cover.size.y) {
                    let hidden = sights.clone().map(|(at, weight)| weight * hiding(cover, eye, at));
                    opacity = opacity.min(math::lerp(1.0, THINNED, hidden.fold(0.0, f32::max)));
                }
                if opacity > 0.0 {
                    let layer = if opacity < 1.0 { Layer::Blend } else { Layer::Solid };
                    let model =
                        if distance < detail_range * 1.5 { &piece.model } else { &piece.plain };
                    view.draw(model, stand).layer(layer).tint(Color::WHITE.alpha(opacity));
                }
                if distance < detail_range * 1.5 {
                    view.draw(&piece.shadow, Mat4::IDENTITY).layer(Layer::Shadow);
                }
            } else if cover.kind == CoverKind::Tree {
                piece.draw_toppled(view, cover, game.terrain().point(cover.base.xz()));
            } else {
                let slope =
                    Quat::from_rotation_arc(Vec3::Y, game.terrain().normal(cover.base.xz()));
                let turn = slope * Quat::from_rotation_y(-cover.bearing);
                view.draw(
                    &piece.rubble,
                    Mat4::from_rotation_translation(turn, game.terrain().point(cover.base.xz())),
                );
            }
        }
    }
}

/// Cover fades as it comes between the camera and its subject, and is gone at the camera itself,
/// where it would fill the picture.
fn opacity(cover: &Cover, eye: Vec3, subject: Vec3) -> f32 {
    let (line, offset) = (subject.xz() - eye.xz(), cover.base.xz() - eye.xz());
    // The gunner, who sits in the subject, sees everything as it is.
    if line.length() < 5.0 {
        return 1.0;
    }
    let share = offset.dot(line) / line.length_squared();
    let over_the_line = cover.base.y + cover.size.y - math::lerp(eye.y, subject.y, share);
    let (reach, tallness) = match cover.kind {
        CoverKind::Tree | CoverKind::Tower => (cover.size.y * 0.6, 1.0),
        _ => (cover.size.z * 0.6, math::ramp(0.0, 1.0, over_the_line)),
    };
    let aside = offset.distance(line * share.max(0.0)) - reach;
    let in_the_way = math::ramp(0.95, 0.85, share) * math::ramp(2.0, 0.0, aside) * tallness;
    math::lerp(1.0, 0.35 * math::ramp(0.3, 0.55, share), in_the_way)
}

/// How squarely a tree's crown stands between the camera and a place, from 0 to 1. Only its trunk
/// stops shells, so its leaves should not hide a tank that can be hit.
pub(super) fn hiding(tree: &Cover, eye: Vec3, place: Vec3) -> f32 {
    let (line, crown) = (place - eye, tree.base + Vec3::Y * tree.size.y * 0.65 - eye);
    let share = crown.dot(line) / line.length_squared().max(1.0);
    let aside = crown.distance(line * share.max(0.0)) - tree.size.y * 0.38;
    math::ramp(1.0, 0.95, share) * math::ramp(1.5, 0.0, aside)
}
