//! The ground's facets, and the cart tracks and small plants on them.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::horizontal;
use norimono_render::{Color, MeshBuilder};
use norimono_sim::{Rng, math};
use norimono_tanks::{Arena, Terrain, Theme};

use super::placing::drape;
use super::plot::PLOT_CELLS;
use crate::palette::Palette;

/// Half of a cart track's width, in metres.
const ROAD: f32 = 2.6;
const SOOT: Color = Color::hex(0x3c3034);

/// A smooth, uneven wave from -1 to 1, with bumps about `size` metres across.
pub(super) fn mottle(place: Vec2, size: f32) -> f32 {
    let Vec2 { x, y } = place * (TAU / 2.0 / size);
    ((x + 1.7 * (y * 0.63).sin()).sin() + (y * 1.13 + 1.9 * (x * 0.71 + 2.0).sin()).sin()) / 2.0
}

pub(crate) fn color_at(point: Vec3, palette: &Palette) -> Color {
    let [hollow, level, top] = palette.ground;
    let height = point.y.min(7.0) * 0.16 + mottle(point.xz(), 17.0) * 0.45;
    let color = if height < 0.0 { level.mix(hollow, -height) } else { level.mix(top, height) };
    color.mix(palette.patch, 0.8 * math::ramp(0.35, 0.75, mottle(point.xz() + 70.0, 29.0)))
}

/// The ground as it is, and as it was before any shell dug.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub now: &'a Terrain,
    pub pristine: &'a Terrain,
}

impl Ground<'_> {
    /// The metres that have been dug away at a place.
    fn dug(self, place: Vec2) -> f32 {
        self.pristine.height(place) - self.now.height(place)
    }

    /// The metres by which a place stands above the ground a `stride` to either side of it.
    fn crest(self, place: Vec2, stride: f32) -> f32 {
        let chord =
            |step: Vec2| self.now.height(place + step).midpoint(self.now.height(place - step));
        (self.now.height(place) - chord(Vec2::X * stride).min(chord(Vec2::Y * stride))).max(0.0)
    }

    /// Craters are bare earth, and sooty where they are deep.
    fn color(self, point: Vec3, palette: &Palette) -> Color {
        let dug = self.dug(point.xz());
        let earth = palette.earth.mix(SOOT, 0.45 * math::ramp(0.4, 2.4, dug));
        let color = color_at(point + Vec3::Y * dug, palette).mix(earth, math::ramp(0.05, 0.6, dug));
        let facing = self.now.normal(point.xz()).xz().dot(palette.atmosphere.sun.xz().normalize());
        color.scaled(1.0 + palette.relief * facing.clamp(-0.35, 0.12))
    }
}

/// The triangles that the rules' ground is made of, each in its own shade.
pub(super) fn facets(
    mesh: &mut MeshBuilder,
    corner: Vec2,
    ground: Ground,
    palette: &Palette,
    rng: &mut Rng,
) {
    let grain = if palette.theme == Theme::Snow { 0.012 } else { 0.022 };
    // Six facets meet at a post, and its colour is dear to work out.
    let posts: [[(Vec3, Color); PLOT_CELLS + 1]; PLOT_CELLS + 1] = std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let point = ground.now.point(corner + vec2(column as f32, row as f32) * Terrain::CELL);
            (point, ground.color(point, palette))
        })
    });
    for [north, south] in posts.array_windows() {
        for (&[north_west, north_east], &[south_west, south_east]) in
            north.array_windows().zip(south.array_windows())
        {
            for facet in
                [[north_west, south_west, north_east], [north_east, south_west, south_east]]
            {
                let churn = 1.0
                    + 3.0 * math::ramp(0.0, 0.6, ground.dug(facet[1].0.midpoint(facet[2].0).xz()));
                let shade = 1.0 + rng.range(-grain, grain) * churn;
                mesh.fan(facet.map(|(at, color)| (at, color.scaled(shade))));
            }
        }
    }
}

/// The middle of one of the two cart tracks that wind across the field.
fn road_point(road: usize, along: f32) -> Vec2 {
    let aside = 22.0 * (along / 41.0 + road as f32 * 2.0).sin() + 6.0 * (along / 17.0).sin();
    if road == 0 { vec2(along, aside + 12.0) } else { vec2(aside - 16.0, along) }
}

pub(super) fn is_on_road(place: Vec2) -> bool {
    (0..2).any(|road| road_point(road, place[road]).distance(place) < ROAD * 1.4)
}

/// The stretches of cart track in a plot: two ruts with soft edges and a worn strip between.
pub(super) fn roads(mesh: &mut MeshBuilder, corner: Vec2, ground: Ground, palette: &Palette) {
    const STRIDE: f32 = 3.0;
    // Across the track: the share of its half width, and how bare the earth is there.
    const WEAR: [(f32, f32); 7] = [
        (-1.0, 0.0),
        (-0.8, 0.85),
        (-0.3, 0.85),
        (0.0, 0.35),
        (0.3, 0.85),
        (0.8, 0.85),
        (1.0, 0.0),
    ];
    let side = PLOT_CELLS as f32 * Terrain::CELL;
    for road in 0..2 {
        for step in 0..(side / STRIDE) as usize {
            let start = corner[road] + step as f32 * STRIDE;
            let inside = road_point(road, start) - corner;
            if inside.min_element() < 0.0 || inside.max_element() >= side {
                continue;
            }
            mesh.grid(WEAR.len(), 2, |column, row| {
                let along = start + row as f32 * STRIDE;
                let middle = road_point(road, along);
                let across = -(road_point(road, along + 0.5) - middle).normalize().perp();
                let (share, wear) = WEAR[column];
                let width = ROAD * (1.0 + 0.12 * (along * 0.8 + share).sin());
                let fade = math::ramp(Terrain::HALF, Arena::HALF, along.abs());
                let place = middle + across * share * width;
                // A crest would poke through, so a track rides a little higher there, and fades on a sharp one.
                let crest = ground.crest(place, STRIDE);
                let fade = fade * math::ramp(0.7, 0.35, crest);
                (
                    drape(ground.now, place) + Vec3::Y * crest.min(0.5) * 0.4,
                    palette.earth.alpha(wear * fade * math::ramp(0.3, 0.0, ground.dug(place))),
                )
            });
        }
    }
}

/// Tufts, flowers and pebbles, in clumps. They are too small to stop anything.
pub(super) fn undergrowth(
    mesh: &mut MeshBuilder,
    corner: Vec2,
    ground: Ground,
    palette: &Palette,
    rng: &mut Rng,
) {
    let is_lush = matches!(palette.theme, Theme::Meadow | Theme::Autumn);
    let side = PLOT_CELLS as f32 * Terrain::CELL;
    for _ in 0..if is_lush { 13 } else { 8 } {
        let clump = corner + vec2(rng.unit(), rng.unit()) * side;
        let (lot, bloom) = (rng.unit(), palette.flowers[rng.below(2) as usize]);
        for _ in 0..2 + rng.below(3) {
            let place = clump + Vec2::from_angle(rng.angle()) * rng.range(0.4, 2.4);
            let foot = ground.now.point(place);
            // Each has dice of its own, so that one which is dug up changes no other.
            let rng = &mut Rng::new(rng.below(u32::MAX).into(), 0);
            if ground.dug(place) > 0.15 {
                continue;
            }
            if lot < if is_lush { 0.12 } else { 0.4 } || is_on_road(place) {
                let size = rng.range(0.2, 0.5);
                let (bottom, top) = (vec2(size * 1.6, size * 1.3), Vec2::splat(size * 0.7));
                mesh.with(super::stood(foot, rng.angle(), 1.0), |mesh| {
                    mesh.block(
                        Vec3::Y * -0.05,
                        bottom,
                        top,
                        size * 0.6,
                        palette.rock.mix(palette.crust, 0.25),
                    );
                });
            } else {
                tuft(mesh, foot, palette, (is_lush && lot > 0.62).then_some(bloom), rng);
            }
        }
    }
}

fn tuft(
    mesh: &mut MeshBuilder,
    foot: Vec3,
    palette: &Palette,
    bloom: Option<Color>,
    rng: &mut Rng,
) {
    let (turn, height) = (rng.angle(), rng.range(0.5, 0.85));
    for blade in 0..3 {
        let out = Vec2::from_angle(turn + blade as f32 * TAU / 3.0);
        let (out, across) = (horizontal(out), vec3(-out.y, 0.0, out.x) * 0.16);
        let tip = foot + (out * 0.45 + Vec3::Y * rng.range(0.75, 1.1)) * height;
        let root = foot + out * 0.08;
        mesh.two_sided(&[root - across, root + across, tip], palette.grass.scaled(1.25));
        if let Some(bloom) = bloom.filter(|_| blade < 2) {
            mesh.face(
                &[Vec3::X, Vec3::NEG_Z, Vec3::NEG_X, Vec3::Z].map(|way| tip + way * 0.17),
                bloom,
            );
        }
    }
}
