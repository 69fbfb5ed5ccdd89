//! How every car, blue or red, moves along the roads.

use glam::{IVec2, Vec2};

use crate::{Cell, Direction};

/// Steps from one cell's centre to the next. There are as many ticks in a minute, so a speed in
/// cells a minute is also one in steps a tick.
pub(crate) const CELL: i32 = 3600;

/// A car's place on the road: on its way from the centre of one cell to that of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    /// The cell whose centre it passed last.
    pub(crate) from: Cell,
    pub(crate) heading: Direction,
    /// Its heading as it came into `from`.
    pub(crate) came: Direction,
    /// Steps past that centre, below [`CELL`]. Only at 0 can the car face a wall.
    pub(crate) progress: i32,
}

impl Car {
    pub(crate) fn new(from: Cell, heading: Direction) -> Self {
        Self { from, heading, came: heading, progress: 0 }
    }

    /// Where its middle is, in cells: x runs right and y down.
    pub fn position(self) -> Vec2 {
        self.steps().as_vec2() / CELL as f32
    }

    /// The way that it is going.
    pub fn heading(self) -> Direction {
        self.heading
    }

    /// The cell that its middle is in.
    #[inline]
    pub fn cell(self) -> Cell {
        if self.progress < CELL / 2 { self.from } else { self.next_centre() }
    }

    /// The cell where it will next choose a way.
    pub(crate) fn next_centre(self) -> Cell {
        if self.progress == 0 { self.from } else { self.from.toward(self.heading) }
    }

    /// Where its middle is, in steps.
    pub(crate) fn steps(self) -> IVec2 {
        self.from.coordinates() * CELL + self.heading.step() * self.progress
    }

    /// Whether it has turned and is still in the cell where it did.
    pub(crate) fn is_cornering(self) -> bool {
        self.came != self.heading && self.progress < CELL / 2
    }

    /// Whether the middles of two cars are less than `reach` steps apart.
    ///
    /// Cars collide as circles: with middles p and q, in steps, they touch when |p − q|² < reach².
    /// One test a tick is enough, with no sweep. At v steps a tick each, two close by at most 2v,
    /// and the tuning keeps 2v ≤ 0.4 [`CELL`] below reach ≥ 0.5 [`CELL`], so none tunnels through.
    #[inline(always)]
    pub(crate) fn touches(self, other: Self, reach: i32) -> bool {
        // Every pair is asked in every tick, and nearly all are far apart.
        self.from.steps_to(other.from) <= 3 && self.distance_squared(other) < reach * reach
    }

    #[inline(never)]
    fn distance_squared(self, other: Self) -> i32 {
        (self.steps() - other.steps()).length_squared()
    }

    /// Turns round on the spot.
    pub(crate) fn reverse(&mut self) {
        if self.progress > 0 {
            self.from = self.next_centre();
            self.progress = CELL - self.progress;
        }
        self.heading = self.heading.back();
        self.came = self.heading;
    }

    /// Drives `distance` steps. As it leaves a centre, `choose` gives an open way, or none to stop.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        mut distance: i32,
        mut choose: impl FnMut(Self) -> Option<Direction>,
    ) {
        while distance > 0 {
            if self.progress == 0 {
                let Some(way) = choose(*self) else { return };
                self.heading = way;
            }
            let run = distance.min(CELL - self.progress);
            distance -= run;
            self.progress += run;
            if self.progress == CELL {
                *self = Self::new(self.next_centre(), self.heading);
            }
            debug_assert!((0..CELL).contains(&self.progress), "a car is between two centres");
        }
    }
}
