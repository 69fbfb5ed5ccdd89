//! Roads, borders and the floors of plots.
//!
//! A tile is the square between the centres of four cells. Which of them are walls decides how a
//! border crosses it, and so every corner comes out round.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
use norimono_cabinet::noise::dice;
use norimono_render::{Color, MeshBuilder, Quality};
use norimono_sim::math::lerp;

use super::grid::points;
use super::plan::Plan;
use super::prop::patch;
use super::theme::{Plot, Theme};

/// A tile's corners, each a quarter turn on from the last. A tile is drawn turned so that the
/// first is a wall.
const CORNERS: [Vec2; 4] = [vec2(0.5, 0.5), vec2(-0.5, 0.5), vec2(-0.5, -0.5), vec2(0.5, -0.5)];
const QUARTER_TURNS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// Straight pieces in a round corner.
const CORNER_PIECES: usize = 3;
/// How far a rough border strays from its line, in cells.
const LUMP: f32 = 0.04;
const PAINT_HEIGHT: f32 = 0.006;

/// How a border crosses a tile.
#[derive(Clone, Copy, PartialEq)]
enum Crossing {
    /// Round the first corner.
    Convex,
    /// With the first two corners behind it.
    Straight,
    /// Round the third corner, which is the only road.
    Concave,
}

impl Crossing {
    /// The point a share `t` along the road's edge, and the way into the plot from there.
    fn edge(self, t: f32) -> (Vec2, Vec2) {
        let spoke = |t: f32| Vec2::from_angle(t * FRAC_PI_2);
        match self {
            Self::Convex => (CORNERS[0] - spoke(t) / 2.0, spoke(t)),
            Self::Straight => (vec2(t - 0.5, 0.0), Vec2::Y),
            Self::Concave => (CORNERS[2] + spoke(1.0 - t) / 2.0, spoke(1.0 - t)),
        }
    }
}

/// A point on the road's edge, from which a border's cross-section runs.
#[derive(Clone, Copy)]
struct Post {
    at: Vec2,
    inward: Vec2,
    /// How far the plot behind is filled to its brim, from 0 to 1.
    fill: f32,
}

pub(super) struct Paver<'a> {
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub quality: Quality,
    pub mesh: &'a mut MeshBuilder,
    pub shadows: &'a mut MeshBuilder,
}

/// A number from -1 to 1 that belongs to a point.
fn noise(point: Vec2) -> f32 {
    dice((point * 16.0).round().as_ivec2(), 0).range(-1.0, 1.0)
}

fn at_height(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, height, point.y)
}

/// The height and colour behind a border, where a plot has its floor or is filled above that.
fn filled(plot: &Plot, floor: Color, fill: f32) -> (f32, Color) {
    plot.brim().map_or((plot.level(), floor), |brim| {
        (lerp(plot.level(), brim.height, fill), floor.mix(brim.colors[1], fill))
    })
}

impl Paver<'_> {
    /// Builds the tile below and to the right of a cell's centre, and that cell's road paint.
    pub fn pave(&mut self, cell: IVec2) {
        let (centre, plots) = (cell.as_vec2() + 0.5, &self.theme.plots);
        let corners = CORNERS.map(|corner| self.plan.plot_at((centre + corner).round().as_ivec2()));
        self.paint_road(cell);
        match corners {
            [None, None, None, None] => return self.square(cell),
            [Some(plot), Some(_), Some(_), Some(_)] => {
                let (plot, size) = (&plots[plot], Vec2::ONE);
                return patch(
                    self.mesh,
                    at_height(centre, plot.level()),
                    size,
                    plot.ground.color(cell),
                );
            }
            _ => {}
        }
        let walls = corners.iter().flatten().count();
        for (turn, rotation) in QUARTER_TURNS.into_iter().enumerate() {
            let place = |point: Vec2| centre + rotation.rotate(point);
            let is_wall = |corner: usize| corners[(turn + corner) % 4].is_some();
            let Some(plot) = corners[turn] else {
                if !(is_wall(2) && (is_wall(1) || is_wall(3))) {
                    self.road([Vec2::ZERO, Vec2::Y / 2.0, CORNERS[0], Vec2::X / 2.0].map(place));
                }
                continue;
            };
            let crossing = match (is_wall(1), is_wall(3)) {
                (false, false) => Crossing::Convex,
                (true, false) if walls == 2 => Crossing::Straight,
                (true, true) => Crossing::Concave,
                _ => continue,
            };
            self.cross(cell, crossing, &plots[plot], rotation);
        }
    }

    fn road(&mut self, corners: impl IntoIterator<Item = Vec2>) {
        let worn = |at: Vec2| 1.0 + 0.018 * ((at.x * 0.9).sin() + (at.y * 0.7 + at.x * 0.3).sin());
        let road = self.theme.road;
        self.mesh.fan(corners.into_iter().map(|at| (at_height(at, 0.0), road.scaled(worn(at)))));
    }

    /// A tile of an open square. Its flagstones are the cells, which shows the lanes to drive in.
    fn square(&mut self, tile: IVec2) {
        for cell in points(tile, tile + 2) {
            let tone = if cell.element_sum() % 2 == 0 { 0.1 } else { 0.42 };
            let color = self.theme.road.mix(self.theme.paint, tone + 0.09 * noise(cell.as_vec2()));
            let centre = cell.as_vec2().midpoint(tile.as_vec2() + 0.5);
            patch(self.mesh, at_height(centre, 0.0), Vec2::splat(0.5), color);
        }
    }

    /// The road on one side of a border, the border itself, and the plot's floor behind it.
    fn cross(&mut self, tile: IVec2, crossing: Crossing, plot: &Plot, rotation: Vec2) {
        let place = |point: Vec2| tile.as_vec2() + 0.5 + rotation.rotate(point);
        let fills = CORNERS.map(|at| f32::from(self.plan.is_thin(place(at).round().as_ivec2())));
        let (pieces, [first, last]) = match crossing {
            Crossing::Convex => (CORNER_PIECES, [0, 0]),
            Crossing::Straight => (1, [1, 0]),
            Crossing::Concave => (CORNER_PIECES, [1, 3]),
        };
        let pieces = pieces + if self.quality == Quality::High { 2 } else { 0 };
        let posts = Vec::from_iter((0..=pieces).map(|piece| {
            let t = piece as f32 / pieces as f32;
            let ((at, inward), fill) = (crossing.edge(t), lerp(fills[first], fills[last], t));
            Post { at: place(at), inward: rotation.rotate(inward), fill }
        }));

        let apex = if crossing == Crossing::Convex { Vec2::ZERO } else { CORNERS[2] };
        let end = (crossing == Crossing::Straight).then(|| place(CORNERS[3]));
        self.road([place(apex)].into_iter().chain(posts.iter().map(|post| post.at)).chain(end));

        for pair in posts.array_windows() {
            self.border(*pair, plot);
        }

        let inset = plot.border.last().map_or(0.0, |strip| strip.inset);
        let corner = |corner: usize| (place(CORNERS[corner]), fills[corner]);
        let floor = [corner(0)]
            .into_iter()
            .chain((crossing == Crossing::Concave).then(|| corner(3)))
            .chain(posts.iter().rev().map(|post| (post.at + post.inward * inset, post.fill)))
            .chain((crossing != Crossing::Convex).then(|| corner(1)));
        self.mesh.fan(floor.map(|(point, fill)| {
            let (height, color) = filled(plot, plot.ground.color(tile), fill);
            (at_height(point, height), color)
        }));
    }

    /// One straight piece of a border, and its shadow on whichever side faces from the sun.
    fn border(&mut self, ends: [Post; 2], plot: &Plot) {
        let sun = self.theme.atmosphere.sun;
        let shades_road = (ends[0].inward + ends[1].inward).dot(sun.xz()) > 0.0;
        let floor = if shades_road { 0.0 } else { plot.level() };
        let landing = |top: Vec3| top - sun * ((top.y - floor).max(0.0) / sun.y);
        let mut from = ends.map(|post| at_height(post.at, 0.0));
        let mut crest = from;
        for (number, strip) in (1..).zip(&plot.border) {
            let mottle = 1.0 + 0.06 * strip.roughness * noise(from[0].midpoint(from[1]).xz());
            let [(a, near_a, far_a), (b, near_b, far_b)] = ends.map(|post| {
                let point = post.at + post.inward * strip.inset;
                if number == plot.border.len() {
                    let [(height, near), (_, far)] =
                        strip.colors.map(|c| filled(plot, c, post.fill));
                    return (at_height(point, height), near, far);
                }
                let lump = LUMP * strip.roughness * noise(point);
                let [near, far] = strip.colors.map(|color| color.scaled(mottle));
                (at_height(point - post.inward * lump * 0.8, strip.height + lump), near, far)
            });
            self.mesh.fan([(from[0], near_a), (a, far_a), (b, far_b), (from[1], near_b)]);
            from = [a, b];
            // Seen from the shaded side, the crest is the first of the highest edges.
            if strip.height > crest[0].y + if shades_road { LUMP } else { -LUMP } {
                crest = from;
            }
        }
        let foot = crest.map(|top| top.with_y(floor));
        let mut shadow = [foot[0], landing(crest[0]), landing(crest[1]), foot[1]];
        if shades_road {
            shadow.reverse();
        }
        self.shadows.face(&shadow, Color::WHITE);
    }

    /// A dash down the middle of a street, a crossing at some of its ends, or the starting line.
    fn paint_road(&mut self, cell: IVec2) {
        let is_road = |offset: IVec2| self.plan.plot_at(cell + offset).is_none();
        let is_street = |at: IVec2, along: IVec2| {
            is_road(at)
                && is_road(at + along)
                && is_road(at - along)
                && !is_road(at + along.perp())
                && !is_road(at - along.perp())
        };
        let Some(along) =
            [ivec2(1, 0), ivec2(0, 1)].into_iter().find(|&way| is_street(IVec2::ZERO, way))
        else {
            return;
        };
        let is_end = !is_street(along, along) || !is_street(-along, along);
        let (along, across) = (along.as_vec2(), along.perp().as_vec2().abs());
        let mut mark = |offset: Vec2, size: Vec2, color| {
            let centre = cell.as_vec2() + along * offset.x + across * offset.y;
            patch(
                self.mesh,
                at_height(centre, PAINT_HEIGHT),
                along * size.x + across * size.y,
                color,
            );
        };
        if self.plan.is_start(cell) {
            for square in points(IVec2::ZERO, ivec2(3, 6)) {
                let color =
                    if square.element_sum() % 2 == 0 { Color::WHITE } else { Color::hex(0x45404e) };
                mark((square.as_vec2() - vec2(1.0, 2.5)) / 6.0, Vec2::splat(1.0 / 6.0), color);
            }
        } else if is_end && dice(cell, 1).chance(0.2) {
            for stripe in [-0.33, -0.11, 0.11, 0.33] {
                mark(vec2(0.0, stripe), vec2(0.42, 0.12), self.theme.paint);
            }
        } else {
            mark(Vec2::ZERO, vec2(0.36, 0.055), self.theme.paint);
        }
    }
}
