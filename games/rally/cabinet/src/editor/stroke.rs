//! What the pointer does to a drawing from a press to its release.

use glam::IVec2;
use norimono_cabinet::editing::Mirror;
use norimono_rally::{Drawing, Mark, Tile};

use super::canvas::{self, Paint, Patch, cell};

/// What a drag draws.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// The way that the pointer goes.
    Free,
    /// A row or a column.
    Line,
    /// The edge of a rectangle.
    Frame,
    /// A whole rectangle.
    Block,
}

/// How paint is laid on.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub shape: Shape,
    /// Its side, in cells.
    pub size: i32,
    pub mirror: Mirror,
}

impl Brush {
    /// The cells that it covers on a straight way between two.
    pub fn patch(self, from: IVec2, to: IVec2) -> Patch {
        [from.min(to) - (self.size - 1) / 2, from.max(to) + self.size / 2]
    }

    /// What it covers in a drag from one cell to another.
    fn patches(self, from: IVec2, to: IVec2) -> Vec<Patch> {
        let [across, down] = [from.with_x(to.x), from.with_y(to.y)];
        let spans = match self.shape {
            Shape::Free => path(from, to).map(|at| [at, at]).collect(),
            Shape::Line if (to - from).abs().max_position() == 0 => vec![[from, across]],
            Shape::Line => vec![[from, down]],
            Shape::Frame => vec![[from, across], [from, down], [across, to], [down, to]],
            Shape::Block => vec![[from, to]],
        };
        spans.into_iter().map(|[from, to]| self.patch(from, to)).collect()
    }
}

/// The cells along a line, each sharing a side with the last, as a road needs.
fn path(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let way = (to - from).signum();
    std::iter::successors(Some(from), move |&at| {
        let steps = [at + way.with_y(0), at + way.with_x(0)].into_iter().filter(|&next| next != at);
        steps.min_by_key(|&next| (next - from).perp_dot(to - from).abs()).filter(|_| at != to)
    })
}

/// What a tool puts down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    Paint(Paint),
    Mark(Mark),
}

pub(super) struct Stroke {
    medium: Medium,
    brush: Brush,
    /// The drawing at the press, without the mark that was picked up.
    base: Drawing,
    first: IVec2,
    last: IVec2,
    /// Whether letting go now removes the mark: it was pressed with its own tool, and not moved.
    removes: bool,
}

impl Stroke {
    /// A tool for marks picks up whichever mark it is pressed on.
    pub fn begin(drawing: &mut Drawing, mut medium: Medium, brush: Brush, at: IVec2) -> Self {
        let mut removes = false;
        if let (Medium::Mark(own), Tile::Marked(mark)) = (medium, drawing.get(cell(at))) {
            (medium, removes) = (Medium::Mark(mark), mark == own && mark != Mark::Start);
        }
        let mut stroke =
            Self { medium, brush, base: drawing.clone(), first: at, last: at, removes };
        match medium {
            Medium::Mark(mark) if drawing.get(cell(at)) == Tile::Marked(mark) => {
                canvas::lift(&mut stroke.base, mark, at, brush.mirror);
            }
            _ => stroke.apply(drawing, at),
        }
        stroke
    }

    /// The drawing that it began on.
    pub fn base(&self) -> &Drawing {
        &self.base
    }

    /// Goes on to a cell, and gives whether that is another.
    pub fn drag(&mut self, drawing: &mut Drawing, to: IVec2) -> bool {
        let has_moved = to != self.last;
        if has_moved {
            self.apply(drawing, to);
            (self.last, self.removes) = (to, false);
        }
        has_moved
    }

    pub fn end(self, drawing: &mut Drawing) {
        if self.removes {
            *drawing = self.base;
        }
    }

    fn apply(&self, drawing: &mut Drawing, to: IVec2) {
        match self.medium {
            Medium::Paint(paint) => {
                let is_free = self.brush.shape == Shape::Free;
                if !is_free {
                    drawing.clone_from(&self.base);
                }
                for patch in self.brush.patches(if is_free { self.last } else { self.first }, to) {
                    canvas::paint(drawing, patch, paint, self.brush.mirror);
                }
            }
            // It waits beside another mark, rather than take its place.
            Medium::Mark(_) if matches!(self.base.get(cell(to)), Tile::Marked(_)) => {}
            Medium::Mark(mark) => {
                drawing.clone_from(&self.base);
                canvas::put(drawing, mark, to, self.brush.mirror);
            }
        }
    }
}
