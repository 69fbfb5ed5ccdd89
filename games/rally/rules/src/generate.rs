//! Mazes made from a seed, rich in loops and with no dead end.
//!
//! It starts from a lattice of streets and closes some, each time joining the blocks on either
//! side. A street between two different blocks lies on a loop, so closing it cuts nothing off.

use norimono_sim::Rng;

use crate::{Cell, Marks, Maze, Scenery};

const WIDTH: u16 = 32;
const HEIGHT: u16 = 56;
/// The row of the start, which leaves room for the red cars below it.
const START_ROW: u16 = HEIGHT - 5;
/// The least and the greatest distance between two parallel streets, in cells.
const GAPS: [u16; 2] = [3, 5];
/// The most squares of the lattice that may join into one block.
const LARGEST_BLOCK: usize = 3;

/// A street between two neighbouring crossings, given by their column and row in the lattice.
type Street = [[usize; 2]; 2];

pub(crate) fn maze(rng: &mut Rng, scenery: Scenery) -> Maze {
    let (columns, rows) = (street_lines(WIDTH, rng), street_lines(HEIGHT, rng));
    let avenue = columns.len() / 2;
    let streets = thin_out(columns.len(), rows.len(), avenue, rng);

    let mut walls = vec![true; usize::from(WIDTH * HEIGHT)];
    for [[left, top], [right, bottom]] in streets {
        for y in rows[top]..=rows[bottom] {
            for x in columns[left]..=columns[right] {
                walls[usize::from(y * WIDTH + x)] = false;
            }
        }
    }
    let marks = Marks { start: Some(Cell::new(columns[avenue], START_ROW)), ..Marks::default() };
    let mut maze = Maze::new(WIDTH.into(), HEIGHT.into(), &walls, marks)
        .expect("the start is on a street, and the streets are joined");
    maze.scenery = scenery;
    maze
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
        let size = block_of.iter().filter(|block| sides.contains(block)).count();
        if sides[0] == sides[1] || size > LARGEST_BLOCK {
            return true;
        }
        for block in block_of.iter_mut().filter(|block| **block == sides[1]) {
            *block = sides[0];
        }
        streets_at[index(from)] -= 1;
        streets_at[index(to)] -= 1;
        false
    });
    streets
}
