//! Divides a maze's walls into plots and lots, and furnishes a lot so that it never hides a car.

use std::collections::HashMap;
use std::ops::Range;

use glam::{IVec2, Mat4, Quat, Vec2, Vec3, ivec2, vec2, vec3};
use norimono_cabinet::noise::dice;
use norimono_rally::{Cell, Drawing, Maze, Tile};
use norimono_render::{Quality, Rect};

use super::grid::{CHUNK, chunk_of, points};
use super::prop::Prop;
use super::theme::{Plot, Theme};

/// The plot round the maze.
const COUNTRY: u8 = 0;
/// The side that a lot aims for, in cells.
const LOT: f32 = 2.1;
/// The longest side of a rectangle of cells that is divided into lots.
const LONGEST_PARCEL: i32 = 12;
/// From a parcel's lots to the nearest that a car comes, in cells.
const SETBACK: f32 = 0.7;

/// How the blocks of walls get their plots.
#[derive(Clone, Copy)]
pub(super) enum Zoning<'a> {
    /// Each takes the next, which mixes them evenly.
    InTurn,
    /// Each goes by where it begins, so that a wall which its maker adds changes no other block.
    ByPlace,
    /// The same, but a block keeps what it had in this plan, and so doesn't flicker as it grows.
    Like(&'a Plan),
}

pub(super) struct Plan {
    drawing: Drawing,
    size: IVec2,
    /// Rows that are kept clear from one horizon to the other, for a railway or an avenue.
    clearings: Vec<i32>,
    /// For each cell its place among the theme's plots, or none for a road.
    plots: Vec<Option<u8>>,
    /// The lots inside the maze, by chunk.
    lots: HashMap<IVec2, Vec<Lot>>,
}

/// Ground for one house, or one clump of trees.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lot {
    pub plot: usize,
    area: Rect,
    /// Nothing on it may cover, in the picture, any ground outside this.
    limits: Rect,
}

impl Plan {
    pub fn new(drawing: Drawing, clearings: &[i32], theme: &Theme, zoning: Zoning) -> Self {
        let size = ivec2(drawing.width() as i32, drawing.height() as i32);
        let mut plan = Self {
            drawing,
            size,
            clearings: clearings.into(),
            plots: vec![None; size.element_product() as usize],
            lots: HashMap::new(),
        };
        let is_rim = |cell: &IVec2| cell.min_element() == 0 || (size - *cell).min_element() == 1;
        for cell in points(IVec2::ZERO, size).filter(is_rim) {
            plan.flood(cell, COUNTRY);
        }
        let kinds = theme.plots.len() as u8 - 1;
        let mut turn = 0;
        for cell in points(IVec2::ZERO, size) {
            let block = plan.flood(cell, COUNTRY);
            if block.is_empty() {
                continue;
            }
            let by_place = || 1 + dice(cell, 3).below(kinds.into()) as u8;
            let plot = match zoning {
                Zoning::InTurn => 1 + turn,
                Zoning::ByPlace => by_place(),
                Zoning::Like(earlier) => {
                    let mut had = block.iter().filter_map(|&cell| earlier.plot_at(cell));
                    had.find(|&plot| plot != usize::from(COUNTRY))
                        .map_or_else(by_place, |plot| plot as u8)
                }
            };
            turn = (turn + 1) % kinds;
            block
                .iter()
                .for_each(|cell| plan.plots[(cell.y * size.x + cell.x) as usize] = Some(plot));
        }
        for cell in clearings.iter().flat_map(|&row| points(ivec2(0, row), ivec2(size.x, row + 1)))
        {
            plan.plots[(cell.y * size.x + cell.x) as usize] = None;
        }
        plan.parcel_out();
        plan
    }

    /// Whether it has these walls in some rows.
    pub fn agrees(&self, maze: &Maze, rows: &Range<i32>) -> bool {
        let (first, last) =
            (ivec2(0, rows.start.max(0)), self.size.with_y(rows.end.min(self.size.y)));
        let mut cells = points(first, last).map(|at| Cell::new(at.x as u16, at.y as u16));
        (self.drawing.width(), self.drawing.height()) == (maze.width(), maze.height())
            && cells.all(|cell| (self.drawing.get(cell) != Tile::Wall) == maze.is_road(cell))
    }

    /// Whether a chunk looks the same in another plan of the same size.
    pub fn matches(&self, other: &Self, chunk: IVec2) -> bool {
        // A tile's look depends on the cells up to two from it.
        let mut cells = points(chunk * CHUNK - 2, (chunk + 1) * CHUNK + 2);
        let look = |plan: &Self, cell| (plan.plot_at(cell), plan.is_start(cell));
        self.lots.get(&chunk) == other.lots.get(&chunk)
            && cells.all(|cell| look(self, cell) == look(other, cell))
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn is_start(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| self.drawing.tiles()[index] == Tile::START)
    }

    pub fn plot_at(&self, cell: IVec2) -> Option<usize> {
        let outside = (!self.clearings.contains(&cell.y)).then_some(COUNTRY);
        self.index(cell).map_or(outside, |index| self.plots[index]).map(usize::from)
    }

    /// Whether a wall is only one cell thick here.
    pub fn is_thin(&self, cell: IVec2) -> bool {
        let is_solid = |corner| points(corner, corner + 2).all(|at| self.plot_at(at).is_some());
        !points(cell - 1, cell + 1).any(is_solid)
    }

    /// The lots whose middles are in a chunk. Those outside the maze are made up on the spot.
    pub fn lots_in(&self, chunk: IVec2) -> impl Iterator<Item = Lot> {
        let inside = self.lots.get(&chunk).into_iter().flatten().copied();
        let (corner, side) = ((chunk * CHUNK).as_vec2(), CHUNK as f32 / 2.0);
        let maze = Rect::new(Vec2::ZERO, (self.size - 1).as_vec2()).inset(-1.0);
        let outside = points(IVec2::ZERO, IVec2::splat(2)).filter_map(move |quarter| {
            let whole = Rect::new(corner + quarter.as_vec2() * side, Vec2::splat(side));
            let mut area = part_outside(whole, maze)?;
            let mut is_by_clearing = false;
            for &row in &self.clearings {
                let clearing = Rect {
                    min: vec2(f32::MIN, row as f32 - 1.0),
                    max: vec2(f32::MAX, row as f32 + 1.0),
                };
                area = part_outside(area, clearing)?;
                is_by_clearing |= (area.center().y - row as f32).abs() < side + 1.0;
            }
            let is_by_road = is_by_clearing || part_outside(area, maze.inset(-1.0)) != Some(area);
            let limits = area.inset(-SETBACK - if is_by_road { 0.0 } else { 1.0 });
            Some(Lot { plot: COUNTRY.into(), area, limits })
        });
        inside.chain(outside)
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.min_element() >= 0 && cell.cmplt(self.size).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// Makes the block at a cell this plot, and gives its cells: none, if it is a road or has a plot.
    fn flood(&mut self, from: IVec2, plot: u8) -> Vec<IVec2> {
        let mut claim = |cell: &IVec2| {
            let is_wall = |index: usize| self.drawing.tiles()[index] == Tile::Wall;
            let free =
                self.index(*cell).filter(|&index| is_wall(index) && self.plots[index].is_none());
            free.map(|index| self.plots[index] = Some(plot)).is_some()
        };
        let mut block = Vec::from_iter(Some(from).filter(&mut claim));
        let mut done = 0;
        while let Some(&cell) = block.get(done) {
            done += 1;
            let beside = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way);
            block.extend(beside.into_iter().filter(&mut claim));
        }
        block
    }

    /// Covers the walls with rectangles, each the largest that fits, and cuts those into lots.
    fn parcel_out(&mut self) {
        let mut free = self.plots.clone();
        for first in points(IVec2::ZERO, self.size) {
            let plot_left = |cell| self.index(cell).and_then(|index| free[index]);
            let Some(plot) = plot_left(first) else { continue };
            let (mut width, mut best) = (LONGEST_PARCEL, IVec2::ONE);
            for row in 0..LONGEST_PARCEL {
                width = (0..width)
                    .take_while(|&x| plot_left(first + ivec2(x, row)).is_some())
                    .count() as i32;
                if (width - 1) * row >= (best - 1).element_product() && width > 0 {
                    best = ivec2(width, row + 1);
                }
            }
            for index in points(first, first + best).filter_map(|cell| self.index(cell)) {
                free[index] = None;
            }
            let parcel = Rect::new(first.as_vec2(), (best - 1).as_vec2());
            for area in divide(parcel, LOT).filter(|_| best.min_element() > 1) {
                let lot = Lot { plot: plot.into(), area, limits: parcel.inset(-SETBACK) };
                self.lots.entry(chunk_of(area.center())).or_default().push(lot);
            }
        }
    }
}

/// A rectangle cut into equal pieces whose sides are as near to `side` as they can be.
fn divide(area: Rect, side: f32) -> impl Iterator<Item = Rect> {
    let counts = (area.size() / side).round().max(Vec2::ONE);
    let size = area.size() / counts;
    points(IVec2::ZERO, counts.as_ivec2())
        .map(move |at| Rect::new(area.min + at.as_vec2() * size, size))
}

/// The largest rectangle of `area` that is outside `hole`, unless that is a sliver.
fn part_outside(area: Rect, hole: Rect) -> Option<Rect> {
    let parts = [
        Rect { max: area.max.with_x(area.max.x.min(hole.min.x)), ..area },
        Rect { max: area.max.with_y(area.max.y.min(hole.min.y)), ..area },
        Rect { min: area.min.with_x(area.min.x.max(hole.max.x)), ..area },
        Rect { min: area.min.with_y(area.min.y.max(hole.max.y)), ..area },
    ];
    let breadth = |part: &Rect| part.size().min_element();
    parts
        .into_iter()
        .filter(|part| breadth(part) >= 0.5)
        .max_by(|a, b| breadth(a).total_cmp(&breadth(b)))
}

impl Lot {
    /// The row of tiles that its middle is in.
    pub fn row(&self) -> i32 {
        self.area.center().y.floor() as i32
    }

    /// The part of it that is inside some bounds, unless that is a sliver.
    pub fn within(self, bounds: Rect) -> Option<Self> {
        let area = Rect { min: self.area.min.max(bounds.min), max: self.area.max.min(bounds.max) };
        (area.size().min_element() >= 0.5).then_some(Self { area, ..self })
    }

    /// What stands on it, and where.
    pub fn furnish<'a>(&self, plot: &'a Plot, quality: Quality) -> Vec<(&'a Prop, Mat4)> {
        let mut rng = dice((self.area.center() * 4.0).as_ivec2(), 2);
        let Some(layout) = rng.pick(&plot.layouts) else { return Vec::new() };
        let mut furniture = Vec::new();
        let mut put = |prop: &'a Prop, at: Vec2, scale: f32, angle: f32| {
            let room = (at - self.limits.min).min(self.limits.max - at).min_element();
            let scale = scale.min(room / prop.reach());
            let turn = Quat::from_rotation_y(if prop.turns { angle } else { 0.0 });
            let place = vec3(at.x, plot.level(), at.y);
            furniture.push((
                prop,
                Mat4::from_scale_rotation_translation(Vec3::splat(scale), turn, place),
            ));
            Rect::new(at - prop.half * scale, prop.half * scale * 2.0)
        };

        let feature = rng.pick(&layout.features).filter(|_| self.area.size().min_element() > 1.4);
        let taken = feature.map(|prop| {
            let fit = (self.area.size() / 2.0 / prop.half).min_element().min(1.15);
            put(prop, self.area.center(), fit, rng.angle())
        });
        let is_wild = layout.density < 1.0;
        let density = layout.density * if quality == Quality::High { 1.3 } else { 1.0 };
        for spot in divide(self.area, layout.spacing) {
            let stray =
                Vec2::from_angle(rng.angle()) * spot.size() * if is_wild { 0.22 } else { 0.0 };
            let (at, is_wanted) = (spot.center() + stray, rng.chance(density));
            let Some(prop) = rng.pick(&layout.fill) else { break };
            let (scale, angle) = (rng.range(if is_wild { 0.8 } else { 0.95 }, 1.1), rng.angle());
            if is_wanted && taken.is_none_or(|taken| !taken.inset(-prop.half.x * 0.6).contains(at))
            {
                put(prop, at, scale, angle);
            }
        }
        furniture
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3Swizzles;
    use norimono_rally::Rally;
    use norimono_sim::{Options, Setup};

    use super::*;

    #[test]
    fn no_house_or_tree_reaches_over_a_car() {
        const HALF_A_CAR: f32 = 0.3;
        let setup = Setup::<Rally>::new(Options::default()).unwrap();
        for maze in &setup.level.mazes()[..8] {
            let theme = super::super::themes::of(maze.scenery());
            let plan = Plan::new(maze.into(), &[], &theme, Zoning::InTurn);
            let lots = points(IVec2::splat(-1), ivec2(8, 13)).flat_map(|chunk| plan.lots_in(chunk));
            let furniture = Vec::from_iter(
                lots.flat_map(|lot| lot.furnish(&theme.plots[lot.plot], Quality::High)),
            );
            assert!(furniture.len() > 500);
            for (prop, transform) in furniture {
                let (scale, _, place) = transform.to_scale_rotation_translation();
                let near = place.xz().as_ivec2();
                for road in points(near - 3, near + 4).filter(|&cell| plan.plot_at(cell).is_none())
                {
                    let gap = (road.as_vec2() - place.xz()).abs().max_element() - HALF_A_CAR;
                    assert!(
                        prop.reach() * scale.x <= gap + 0.001,
                        "at {place} in {:?}",
                        maze.scenery()
                    );
                }
            }
        }
    }
}
