//! Mazes made from a seed, rich in loops and with no dead end.
//!
//! It starts from a lattice of streets and closes some, each time joining the blocks on either
//! side. A street between two different blocks lies on a loop, so closing it cuts nothing off.

use norimono_sim::Rng;

use crate::{Cell, Drawing, Marks, Maze, Scenery, Tile};

const WIDTH: u16 = 32;
const HEIGHT: u16 = 56;
/// The start's row, counted from the foot. It leaves room for the red cars below it.
const START_ROW: u16 = 5;
/// The sizes of a drawing that is made from a seed alone. Odd sides have a middle to mirror in.
const SIZES: [[u16; 2]; 6] = [[33, 25], [41, 29], [37, 37], [31, 45], [49, 31], [33, 55]];
/// The shortest side that has room for streets round two blocks.
const LEAST_SIDE: u16 = 7;
/// The least and the greatest distance between two parallel streets, in cells.
const GAPS: [u16; 2] = [3, 5];
/// The most squares of the lattice that may join into one block.
const LARGEST_BLOCK: usize = 3;

/// A street between two neighbouring crossings, given by their column and row in the lattice.
type Street = [[usize; 2]; 2];

pub(crate) fn maze(rng: &mut Rng, scenery: Scenery) -> Maze {
    let (walls, avenue) = town([WIDTH, HEIGHT], rng);
    let marks = Marks { start: Some(Cell::new(avenue, HEIGHT - START_ROW)), ..Marks::default() };
    let mut maze = Maze::new(WIDTH.into(), HEIGHT.into(), &walls, marks)
        .expect("the start is on a street, and the streets are joined");
    maze.scenery = scenery;
    maze
}

impl Drawing {
    /// An empty square with a wall round it, and a start.
    pub fn empty() -> Self {
        const SIZE: [u16; 2] = [27, 21];
        let [right, foot] = SIZE.map(|side| side - 1);
        Self::from_fn(SIZE.map(usize::from), Scenery::Garden, |cell| match cell {
            Cell { x, y } if x % right == 0 || y % foot == 0 => Tile::Wall,
            _ if cell == Cell::new(right / 2, SIZE[1] - START_ROW) => Tile::START,
            _ => Tile::Road,
        })
    }

    /// A whole town, whose size, look and symmetry all come from the seed.
    pub fn generated(seed: u64) -> Self {
        const SCENERIES: [Scenery; 4] =
            [Scenery::Garden, Scenery::Harbour, Scenery::Orchard, Scenery::Snow];
        let mut rng = Rng::new(seed, 0);
        let size = SIZES[rng.below(SIZES.len() as u32) as usize];
        let scenery = SCENERIES[rng.below(4) as usize];
        Self::streets(size.map(usize::from), scenery, &mut rng)
    }

    /// A town of a size, or of 7 by 7 at least, with a start. A long, odd side may be mirrored.
    pub fn streets(size: [usize; 2], scenery: Scenery, rng: &mut Rng) -> Self {
        let [width, height] = size.map(|side| (side.min(Maze::MAX_SIDE) as u16).max(LEAST_SIDE));
        let mut part_of = |side: u16, chance| {
            if side % 2 == 1 && side > 3 * LEAST_SIDE && rng.chance(chance) {
                side / 2 + 1
            } else {
                side
            }
        };
        let part = [part_of(width, 0.6), part_of(height, 0.3)];
        let (walls, avenue) = town(part, rng);
        // A part has a street along each edge, which it shares with its mirror image.
        let fold =
            |at: u16, side: u16, part: u16| usize::from(if at < part { at } else { side - 1 - at });
        let mut drawing = Self::from_fn([width, height].map(usize::from), scenery, |cell| {
            let row = usize::from(part[1] - 1) - fold(height - 1 - cell.y, height, part[1]);
            let is_wall = walls[row * usize::from(part[0]) + fold(cell.x, width, part[0])];
            if is_wall { Tile::Wall } else { Tile::Road }
        });
        let column = if part[0] < width { width / 2 } else { avenue };
        drawing.set(Cell::new(column, height - START_ROW), Tile::START);
        drawing
    }
}

/// The walls of a town of some size, row by row, and the column of the avenue that it starts in.
fn town([width, height]: [u16; 2], rng: &mut Rng) -> (Vec<bool>, u16) {
    let (columns, rows) = (street_lines(width, rng), street_lines(height, rng));
    let avenue = columns.len() / 2;
    let mut walls = vec![true; usize::from(width) * usize::from(height)];
    for [[left, top], [right, bottom]] in thin_out(columns.len(), rows.len(), avenue, rng) {
        for y in rows[top]..=rows[bottom] {
            for x in columns[left]..=columns[right] {
                walls[usize::from(y) * usize::from(width) + usize::from(x)] = false;
            }
        }
    }
    (walls, columns[avenue])
}

/// Where streets run across a side of `length` cells: along both edges, and unevenly between.
fn street_lines(length: u16, rng: &mut Rng) -> Vec<u16> {
    let [least, most] = GAPS;
    let (mut lines, mut at) = (vec![0], 0);
    while length - 1 - at > most {
        let widest = most.min(length - 1 - at - least);
        at += least + rng.below(u32::from(widest - least) + 1) as u16;
        lines.push(at);
    }
    lines.push(length - 1);
    lines
}

/// The streets left open. The ring road stays, as does the foot of the avenue, for the start.
fn thin_out(columns: usize, rows: usize, avenue: usize, rng: &mut Rng) -> Vec<Street> {
    let mut streets = Vec::new();
    for y in 0..rows {
        for x in 0..columns {
            streets.extend((x + 1 < columns).then_some([[x, y], [x + 1, y]]));
            streets.extend((y + 1 < rows).then_some([[x, y], [x, y + 1]]));
        }
    }
    rng.shuffle(&mut streets);

    // A square of the lattice goes by the crossing at its top left.
    let index = |[x, y]: [usize; 2]| y * columns + x;
    let mut block_of: Vec<_> = (0..columns * rows).collect();
    let mut squares_of = Vec::from_iter(block_of.iter().map(|&square| vec![square]));
    let mut streets_at = vec![0; columns * rows];
    for &end in streets.iter().flatten() {
        streets_at[index(end)] += 1;
    }
    streets.retain(|&[from @ [x, y], to]| {
        let runs_down = to[0] == x;
        let is_ring = if runs_down { x % (columns - 1) == 0 } else { y % (rows - 1) == 0 };
        let is_start = runs_down && x == avenue && y + 4 >= rows;
        if is_ring || is_start || streets_at[index(from)].min(streets_at[index(to)]) < 3 {
            return true;
        }
        let across = if runs_down { [x - 1, y] } else { [x, y - 1] };
        let sides = [block_of[index(from)], block_of[index(across)]];
        let size = squares_of[sides[0]].len() + squares_of[sides[1]].len();
        if sides[0] == sides[1] || size > LARGEST_BLOCK {
            return true;
        }
        for square in std::mem::take(&mut squares_of[sides[1]]) {
            block_of[square] = sides[0];
            squares_of[sides[0]].push(square);
        }
        streets_at[index(from)] -= 1;
        streets_at[index(to)] -= 1;
        false
    });
    streets
}
