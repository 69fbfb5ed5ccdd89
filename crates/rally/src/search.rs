//! Shortest ways through a maze.

use crate::grid::Ways;
use crate::{Cell, Direction, Maze};

/// The distance to a cell that no road leads to.
pub(crate) const UNREACHABLE: u32 = u32::MAX / 2;

/// Steps by road from `from` to every cell, never passing a `closed` one.
pub(crate) fn distances(maze: &Maze, from: Cell, closed: &[Cell]) -> Vec<u32> {
    let (mut table, exits) = (vec![UNREACHABLE; maze.area()], maze.all_exits());
    // A closed cell passes for one already reached, until the search is over.
    closed.iter().for_each(|&cell| table[maze.index(cell)] = 0);
    let (start, width) = (maze.index(from), maze.width() as isize);
    let strides = [-width, 1, width, -1];
    let (mut queue, mut done) = (Vec::with_capacity(maze.area()), 0);
    queue.push(start);
    table[start] = 0;
    while let Some(&cell) = queue.get(done) {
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
    /// For each cell, the search that came by last.
    visits: Vec<u64>,
    search: u64,
}

impl Visited {
    pub fn wipe(&mut self, maze: &Maze) {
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
        for way in ways {
            self.offer(from, way, goal, way);
        }
        loop {
            if self.best.is_empty() {
                std::mem::swap(&mut self.best, &mut self.detours);
            }
            let (cell, first) = self.best.pop()?;
            if cell == goal {
                return Some(first);
            }
            if self.visited.insert(maze.index(cell)) {
                for way in maze.exits(cell) {
                    if !self.visited.contains(maze.index(cell.toward(way))) {
                        self.offer(cell, way, goal, first);
                    }
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, cell: Cell, way: Direction, goal: Cell, first: Direction) {
        let next = cell.toward(way);
        let is_nearer = next.steps_to(goal) < cell.steps_to(goal);
        if is_nearer { &mut self.best } else { &mut self.detours }.push((next, first));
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
