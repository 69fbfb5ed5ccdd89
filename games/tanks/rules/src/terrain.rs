//! The ground: a grid of heights, each cell cut into two triangles.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::math;

use crate::compass::lift;

/// The shape of the ground. Beyond its grid it runs on at the height of the edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    /// Metres, in rows from north to south.
    heights: Vec<f32>,
    highest: f32,
    /// For each cell, a height that the ground stays under, there and in the eight cells round it.
    ceilings: Vec<f32>,
}

impl Terrain {
    /// Cells along each side. Each is cut from its north-east corner to its south-west one.
    pub const CELLS: usize = 72;
    /// A cell's side, in metres.
    pub const CELL: f32 = 4.0;
    /// Metres from the middle to each edge of the grid.
    pub const HALF: f32 = Self::CELLS as f32 * Self::CELL / 2.0;

    /// Posts, which are the corners of cells, along each side.
    pub const POSTS: usize = Self::CELLS + 1;

    pub(crate) fn new(centimetres: &[i16]) -> Self {
        let heights = Vec::from_iter(centimetres.iter().map(|&height| f32::from(height) / 100.0));
        let ceiling = |cell: usize| {
            let round = |index: usize| index.saturating_sub(1)..(index + 3).min(Self::POSTS);
            let rows = round(cell / Self::CELLS).map(|row| &heights[row * Self::POSTS..]);
            let posts = rows.flat_map(|row| &row[round(cell % Self::CELLS)]);
            // A centimetre more, against rounding.
            posts.copied().fold(f32::MIN, math::max) + 0.01
        };
        let ceilings = (0..Self::CELLS * Self::CELLS).map(ceiling).collect();
        Self { highest: heights.iter().copied().fold(f32::MIN, math::max), heights, ceilings }
    }

    /// The places of the grid's corners, in rows from north to south.
    pub fn posts() -> impl Iterator<Item = Vec2> {
        let along = |post: usize| post as f32 * Self::CELL - Self::HALF;
        (0..Self::POSTS * Self::POSTS)
            .map(move |post| Vec2::new(along(post % Self::POSTS), along(post / Self::POSTS)))
    }

    /// The posts within `radius` of a place, by their numbers and places, but for those on the edge.
    pub fn posts_round(place: Vec2, radius: f32) -> impl Iterator<Item = (usize, Vec2)> {
        let post = |place: Vec2| {
            in_cells(place).to_array().map(|axis| (axis as usize).clamp(1, Self::CELLS - 1))
        };
        let ([west, north], [east, south]) =
            (post(place - radius), post(place + radius + Self::CELL));
        let square =
            (north..=south).flat_map(move |row| (west..=east).map(move |column| (column, row)));
        square
            .map(|(column, row)| {
                (
                    row * Self::POSTS + column,
                    Vec2::new(column as f32, row as f32) * Self::CELL - Self::HALF,
                )
            })
            .filter(move |(_, at)| at.distance_squared(place) < radius * radius)
    }

    /// The height of a post.
    pub(crate) fn post(&self, post: usize) -> f32 {
        self.heights[post]
    }

    /// The height of the highest of the four posts next to one that is not on the edge.
    pub(crate) fn highest_beside(&self, post: usize) -> f32 {
        [post - 1, post + 1, post - Self::POSTS, post + Self::POSTS]
            .map(|it| self.heights[it])
            .into_iter()
            .fold(f32::MIN, math::max)
    }

    /// Lowers a post. The ground never rises, so its ceilings stay true.
    pub(crate) fn lower(&mut self, post: usize, height: f32) {
        self.heights[post] = math::min(self.heights[post], height);
    }

    /// The height of the ground at a place.
    #[inline]
    pub fn height(&self, place: Vec2) -> f32 {
        let cell_and_rest = |cells: f32| {
            let cells = cells.clamp(0.0, Self::CELLS as f32);
            let whole = (cells as i32).min(Self::CELLS as i32 - 1);
            (whole as usize, cells - whole as f32)
        };
        let Vec2 { x, y } = in_cells(place);
        let ((column, east), (row, south)) = (cell_and_rest(x), cell_and_rest(y));
        let posts = &self.heights[row * Self::POSTS + column..][..Self::POSTS + 2];
        let post = |offset: usize| posts[offset];
        let (north_east, south_west) = (post(1), post(Self::POSTS));
        if east + south <= 1.0 {
            post(0) + (north_east - post(0)) * east + (south_west - post(0)) * south
        } else {
            let corner = post(Self::POSTS + 1);
            corner + (south_west - corner) * (1.0 - east) + (north_east - corner) * (1.0 - south)
        }
    }

    /// The places of the posts whose height is another in `other`.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Vec2> + 'a {
        let pairs = self.heights.iter().zip(&other.heights);
        Self::posts().zip(pairs).filter(|(_, (own, its))| own != its).map(|(place, _)| place)
    }

    /// The point on the ground at a place.
    pub fn point(&self, place: Vec2) -> Vec3 {
        lift(place, self.height(place))
    }

    /// The unit vector that stands square on the ground, averaged over a metre or two.
    pub fn normal(&self, place: Vec2) -> Vec3 {
        let fall = |step: Vec2| self.height(place - step) - self.height(place + step);
        Vec3::new(fall(Vec2::X), 2.0, fall(Vec2::Y)).normalize()
    }

    /// A height that the ground stays under, all along a path over the map.
    fn ceiling(&self, from: Vec2, run: Vec2) -> f32 {
        if run.abs().max_element() > 1.9 * Self::CELL {
            return self.highest;
        }
        let [column, row] =
            in_cells(from + run / 2.0).to_array().map(|axis| (axis as usize).min(Self::CELLS - 1));
        self.ceilings[row * Self::CELLS + column]
    }

    /// The share of `motion` after which a point first meets the ground.
    ///
    /// Its height above the ground is linear between one triangle edge and the next, so looking
    /// at each edge that it crosses misses no crest, however sharp.
    pub fn sweep(&self, from: Vec3, motion: Vec3) -> Option<f32> {
        if math::min(from.y, from.y + motion.y) > self.ceiling(from.xz(), motion.xz()) {
            return None;
        }
        let clearance = |share: f32| {
            let point = from + motion * share;
            point.y - self.height(point.xz())
        };
        let (start, run) = (in_cells(from.xz()), motion.xz() / Self::CELL);
        let mut edges = [(start.x, run.x), (start.y, run.y), (start.x + start.y, run.x + run.y)]
            .map(|(start, run)| Crossings::new(start, run));
        let (mut share, mut above) = (0.0, clearance(0.0));
        if above <= 0.0 {
            return Some(0.0);
        }
        while share < 1.0 {
            let next = edges.iter().fold(1.0, |next, edge| math::min(next, edge.next));
            let next_above = clearance(next);
            if next_above <= 0.0 {
                return Some(math::lerp(share, next, above / (above - next_above)));
            }
            for edge in edges.iter_mut().filter(|edge| edge.next <= next) {
                edge.next += edge.every;
            }
            (share, above) = (next, next_above);
        }
        None
    }
}

/// A place counted in cells from the north-west corner.
fn in_cells(place: Vec2) -> Vec2 {
    (place + Terrain::HALF) / Terrain::CELL
}

/// The shares of a path at which it crosses one family of parallel grid lines.
struct Crossings {
    next: f32,
    every: f32,
}

impl Crossings {
    fn new(start: f32, run: f32) -> Self {
        if run.abs() < 1e-6 {
            return Self { next: f32::MAX, every: 0.0 };
        }
        let past_line = start - start.floor();
        let every = 1.0 / run.abs();
        Self { next: every * if run > 0.0 { 1.0 - past_line } else { past_line }, every }
    }
}
