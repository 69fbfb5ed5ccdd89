//! Shortest ways through a maze.

use crate::grid::Ways;
use crate::{Cell, Direction, Maze};

/// The distance to a cell that no road leads to.
pub(crate) const UNREACHABLE: u32 = u32::MAX / 2;

/// What a step in each direction adds to a cell's index.
fn strides(maze: &Maze) -> [isize; 4] {
    let width = maze.width() as isize;
    [-width, 1, width, -1]
}

/// Steps by road from `from` to every cell, never passing a `closed` one.
pub(crate) fn distances(maze: &Maze, from: Cell, closed: &[Cell]) -> Vec<u32> {
    distances_until(maze, from, closed, |_| false)
}

/// The same, but it stops once the table so far `is_enough`. Further cells stay unreachable.
pub(crate) fn distances_until(
    maze: &Maze,
    from: Cell,
    closed: &[Cell],
    mut is_enough: impl FnMut(&[u32]) -> bool,
) -> Vec<u32> {
    let (mut table, exits) = (vec![UNREACHABLE; maze.area()], maze.all_exits());
    // A closed cell passes for one already reached, until the search is over.
    closed.iter().for_each(|&cell| table[maze.index(cell)] = 0);
    let (start, strides) = (maze.index(from), strides(maze));
    let (mut queue, mut done) = (Vec::with_capacity(maze.area()), 0);
    queue.push(start);
    table[start] = 0;
    while let Some(&cell) = queue.get(done)
        && !is_enough(&table)
    {
        done += 1;
        let steps = table[cell] + 1;
        for way in exits[cell] {
            let next = cell.wrapping_add_signed(strides[way as usize]);
            if table[next] == UNREACHABLE {
                table[next] = steps;
                queue.push(next);
            }
        }
    }
    for &cell in closed.iter().filter(|&&cell| cell != from) {
        table[maze.index(cell)] = UNREACHABLE;
    }
    table
}

/// Marks on a maze's cells, which can all be wiped at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Visited {
    /// For each cell, the search that came by last. Bytes keep the largest maze in the cache.
    visits: Vec<u8>,
    search: u8,
}

impl Visited {
    pub fn wipe(&mut self, maze: &Maze) {
        if self.search == u8::MAX {
            self.visits.clear();
            self.search = 0;
        }
        self.visits.resize(maze.area(), 0);
        self.search += 1;
    }

    pub fn contains(&self, index: usize) -> bool {
        self.visits[index] == self.search
    }

    /// Marks a cell, and says whether it is new.
    pub fn insert(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.visits[index], self.search) != self.search
    }
}

/// An A* search that keeps its memory between uses, so that a tick allocates nothing.
///
/// On a grid, a step either closes on the goal and keeps the estimate of the whole way, or
/// lengthens it by two. So two stacks do the work of a priority queue.
#[derive(Debug, Default)]
pub(crate) struct Pathfinder {
    visited: Visited,
    /// Cells at the best estimate, each with the first step of the way to it.
    best: Vec<(Cell, Direction)>,
    detours: Vec<(Cell, Direction)>,
    /// How many cells the last search went through.
    pub searched: u64,
}

impl Pathfinder {
    /// Which of `ways` out of `from` starts the shortest way to `goal` past no `closed` cell.
    pub fn first_step(
        &mut self,
        maze: &Maze,
        from: Cell,
        ways: Ways,
        goal: Cell,
        closed: impl Iterator<Item = Cell>,
    ) -> Option<Direction> {
        self.visited.wipe(maze);
        for cell in closed.filter(|&cell| cell != goal).chain([from]) {
            self.visited.insert(maze.index(cell));
        }
        self.best.clear();
        self.detours.clear();
        self.searched = 0;
        for way in ways {
            self.offer(from, way, goal, way);
        }
        let strides = strides(maze);
        loop {
            if self.best.is_empty() {
                std::mem::swap(&mut self.best, &mut self.detours);
            }
            let (cell, first) = self.best.pop()?;
            if cell == goal {
                return Some(first);
            }
            let index = maze.index(cell);
            if self.visited.insert(index) {
                self.searched += 1;
                let exits = maze.all_exits()[index];
                // Over all four, so that the loop unrolls and each way's sums are constants.
                for way in Direction::ALL {
                    let next = index.wrapping_add_signed(strides[way as usize]);
                    if exits.contains(way) && !self.visited.contains(next) {
                        self.offer(cell, way, goal, first);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, way: Direction, goal: Cell, first: Direction) {
        let is_nearer = [goal.y < cell.y, goal.x > cell.x, goal.y > cell.y, goal.x < cell.x];
        let stack = if is_nearer[way as usize] { &mut self.best } else { &mut self.detours };
        stack.push((cell.toward(way), first));
    }
}

// It holds nothing between searches, so it is no part of the state that it sits in.
impl Clone for Pathfinder {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Pathfinder {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
