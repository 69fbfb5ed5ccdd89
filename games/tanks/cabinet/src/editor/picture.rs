//! A blueprint in three dimensions: its land, contour lines, and a model on each start, flag and
//! crate spot.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::editing::table;
use norimono_cabinet::horizontal;
use norimono_cabinet::hud::{BAD, INK};
use norimono_render::{
    Camera, Color, Finish, Layer, Mesh, MeshBuilder, Quality, Rect, Scene, View,
};
use norimono_tanks::{Arena, Blueprint, ItemKind, Kind, Tank, Terrain, bearing};

use crate::land::{Land, stood};
use crate::livery::{Livery, team_color};
use crate::models::{Bodywork, Detail, Props, Tracks};
use crate::palette::{GOLD, Palette};
use crate::signs::{draw_banner, ground_ring};

/// From further than this many metres, models grow, so that they can still be told apart.
const LIFE_SIZE_RANGE: f32 = 150.0;
const LARGEST: f32 = 1.7;
/// Metres of height between two contour lines.
const CONTOUR_INTERVAL: f32 = 2.0;
const TANK_LENGTH: f32 = 5.0;

pub(super) struct Picture {
    pub quality: Quality,
    palette: Palette,
    land: Land,
    slab: Mesh,
    /// What the land was built for.
    arena: Arena,
    contours: Mesh,
    /// Crosses on the ground that no tank can get to.
    crosses: Mesh,
    tank: Mesh,
    props: Props,
}

impl Picture {
    pub fn new(arena: Arena, cut_off: &[Vec2], quality: Quality) -> Self {
        let palette = Palette { relief: 0.75, ..Palette::of(arena.theme()) };
        let livery = Livery { body: Color::hex(0x8a58e0), trim: Color::WHITE };
        let Bodywork { hull, turret, barrel } = Bodywork::new(Kind::Battle, livery, Detail::Bare);
        let tank = Mesh::new(|mesh| {
            mesh.append(&hull);
            mesh.at(Vec3::Y * Tank::PIVOT_HEIGHT, |mesh| {
                [turret, barrel].iter().for_each(|it| mesh.append(it))
            });
            let tracks = Tracks::new().plain;
            mesh.mirrored(|side| side.at(Vec3::X * Tracks::OFFSET, |mesh| mesh.append(&tracks)));
        });
        Self {
            quality,
            palette,
            land: Land::new(&arena, &arena.terrain().clone().into(), &palette, quality),
            slab: slab(arena.terrain(), &palette),
            contours: contours(arena.terrain()),
            crosses: crosses(arena.terrain(), cut_off),
            arena,
            tank,
            props: Props::new(),
        }
    }

    /// Shows another arena. `is_under_the_brush` leaves small plants for later.
    pub fn follow(&mut self, arena: Arena, cut_off: &[Vec2], is_under_the_brush: bool) {
        if arena.theme() != self.arena.theme() {
            *self = Self::new(arena, cut_off, self.quality);
            return;
        }
        self.land.follow_arena(&arena, self.arena.cover(), is_under_the_brush);
        if arena.terrain() != self.arena.terrain() {
            self.slab = slab(arena.terrain(), &self.palette);
            self.contours = contours(arena.terrain());
        }
        self.crosses = crosses(arena.terrain(), cut_off);
        self.arena = arena;
    }

    pub fn draw(
        &self,
        blueprint: &Blueprint,
        camera: Camera,
        scene: &mut Scene,
        time: f32,
        has_contours: bool,
    ) {
        let mut atmosphere = self.palette.atmosphere;
        (atmosphere.haze, atmosphere.haze_range, atmosphere.zenith) =
            (table::COLOR, [1e8, 2e8], None);
        let view = scene.view(Rect::WHOLE, camera, &atmosphere);
        view.draw(&self.slab, Mat4::IDENTITY);
        self.land.draw_whole(view, &self.arena, time);
        if has_contours {
            view.draw(&self.contours, Mat4::IDENTITY).layer(Layer::Decal);
        }
        view.draw(&self.crosses, Mat4::IDENTITY).layer(Layer::Decal);
        let size = magnification(&camera);
        for (team, (_, flag)) in (0..).zip(blueprint.all(ItemKind::Flag)) {
            let (foot, color) =
                (self.pad(view, flag.at.place(), 4.6 * size, team_color(team)), team_color(team));
            view.draw(&self.props.plinth, stood(foot, 0.0, 1.0))
                .tint(color.mix(Color::WHITE, 0.25));
            draw_banner(view, foot, [9.0; 2], color, team, time);
        }
        for (_, start) in blueprint.all(ItemKind::Start) {
            let place = start.at.place();
            let foot = self.pad(view, place, 3.4 * size, Color::WHITE);
            let normal = self.arena.terrain().normal(place);
            let tilt = Mat4::from_rotation_translation(
                glam::Quat::from_rotation_arc(Vec3::Y, normal),
                foot,
            );
            view.draw(&self.tank, tilt * stood(Vec3::ZERO, bearing(-place), TANK_LENGTH * size));
        }
        for (_, spot) in blueprint.all(ItemKind::Crate) {
            let foot = self.pad(view, spot.at.place(), 2.6 * size, GOLD);
            view.draw(&self.props.rapid_fire_crate, stood(foot, 0.5, 1.1 * size));
        }
    }

    /// Rings a place, and gives the ground there.
    fn pad(&self, view: &mut View, place: Vec2, radius: f32, color: Color) -> Vec3 {
        let terrain = self.arena.terrain();
        ground_ring(view, terrain, place, [(0.0, INK.alpha(0.4)), (radius * 1.2, INK.alpha(0.25))]);
        ground_ring(view, terrain, place, [(radius, color), (radius * 1.14, color)]);
        terrain.point(place)
    }
}

/// How many times larger than life a camera is shown starts, flags and crates.
pub(super) fn magnification(camera: &Camera) -> f32 {
    (camera.eye.distance(camera.target) / LIFE_SIZE_RANGE).clamp(1.0, LARGEST)
}

fn slab(terrain: &Terrain, palette: &Palette) -> Mesh {
    let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().flat_map(|side| {
        let along = (0..Terrain::CELLS).map(|post| post as f32 * Terrain::CELL - Terrain::HALF);
        along.map(move |along| terrain.point(side.rotate(Vec2::new(along, -Terrain::HALF))))
    });
    let rim = Vec::from_iter(sides);
    let lowest = rim.iter().map(|point| point.y).fold(0.0, f32::min);
    table::slab(&rim, lowest - 6.0, palette.ground[0])
}

/// A strip that lies on the ground between two points.
fn strip(mesh: &mut MeshBuilder, [from, to]: [Vec3; 2], width: f32, color: Color) {
    let aside = horizontal((to - from).xz().perp().normalize_or_zero()) * width / 2.0;
    mesh.face(
        &[from - aside, from + aside, to + aside, to - aside].map(|it| it + Vec3::Y * 0.25),
        color,
    );
}

/// Lines of equal height, by marching triangles: each crosses the two sides of a facet whose ends
/// are on either side of it. They keep off round heights, on which flat ground would lie.
fn contours(terrain: &Terrain) -> Mesh {
    let corners = Terrain::posts()
        .filter(|post| (*post + Terrain::CELL / 2.0).abs().max_element() < Arena::HALF);
    Mesh::new(|mesh| {
        for corner in corners {
            let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                .map(|it| terrain.point(corner + it * Terrain::CELL));
            for mut facet in [[a, c, b], [b, c, d]] {
                facet.sort_by(|a, b| a.y.total_cmp(&b.y));
                let [low, middle, high] = facet;
                let line = |point: Vec3| ((point.y - 0.955) / CONTOUR_INTERVAL).ceil() as i32;
                for height in
                    (line(low)..line(high)).map(|line| line as f32 * CONTOUR_INTERVAL + 0.955)
                {
                    let cut =
                        |from: Vec3, to: Vec3| from.lerp(to, (height - from.y) / (to.y - from.y));
                    let other =
                        if height < middle.y { cut(low, middle) } else { cut(middle, high) };
                    strip(mesh, [cut(low, high), other], 0.42, INK.alpha(0.3));
                }
            }
        }
    })
}

fn crosses(terrain: &Terrain, places: &[Vec2]) -> Mesh {
    Mesh::new(|mesh| {
        mesh.finished(Finish::Unlit, |mesh| {
            for &place in places {
                for arm in [Vec2::ONE, Vec2::ONE.perp()] {
                    strip(mesh, [place - arm, place + arm].map(|it| terrain.point(it)), 0.7, BAD);
                }
            }
        });
    })
}
