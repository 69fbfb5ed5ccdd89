//! Changes to a drawing, each of which may be repeated in a mirror.

use glam::{IVec2, Vec2, ivec2};
use norimono_cabinet::editing::Mirror;
use norimono_rally::{Cell, Drawing, Mark, Tile};

use crate::town::points;

/// The cells from one corner to the opposite one, both included.
pub(super) type Patch = [IVec2; 2];

/// What a brush does to the cells under it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Paint {
    /// Walls cover all but the start.
    Wall,
    /// Roads replace walls, and leave marks.
    Road,
    /// Marks go, and leave their road.
    Unmark,
}

pub(super) fn size(drawing: &Drawing) -> IVec2 {
    ivec2(drawing.width() as i32, drawing.height() as i32)
}

/// A negative coordinate wraps round to one that is outside every maze.
pub(super) fn cell(at: IVec2) -> Cell {
    Cell::new(at.x as u16, at.y as u16)
}

/// A cell and its mirror images.
pub(super) fn images(at: IVec2, size: IVec2, mirror: Mirror) -> impl Iterator<Item = IVec2> {
    mirror.signs().iter().map(move |sign| IVec2::select(sign.cmplt(Vec2::ZERO), size - 1 - at, at))
}

/// A patch and its mirror images, each cut to the grid.
pub(super) fn patches(
    [from, to]: Patch,
    size: IVec2,
    mirror: Mirror,
) -> impl Iterator<Item = Patch> {
    let corners = images(from, size, mirror).zip(images(to, size, mirror));
    corners.map(move |(from, to)| [from.min(to).max(IVec2::ZERO), from.max(to).min(size - 1)])
}

pub(super) fn paint(drawing: &mut Drawing, patch: Patch, paint: Paint, mirror: Mirror) {
    for [min, max] in patches(patch, size(drawing), mirror) {
        for cell in points(min, max + 1).map(cell) {
            match (paint, drawing.get(cell)) {
                (Paint::Wall, tile) if tile != Tile::START => drawing.set(cell, Tile::Wall),
                (Paint::Road, Tile::Wall) | (Paint::Unmark, Tile::Marked(_)) => {
                    drawing.set(cell, Tile::Road)
                }
                _ => {}
            }
        }
    }
}

/// The cell for a mark that is put at a place: the nearest road within a few cells, as a street is
/// narrower than a finger, or else the wall that is there.
pub(super) fn kerb(drawing: &Drawing, place: Vec2) -> IVec2 {
    const REACH: i32 = 3;
    let own = place.round().as_ivec2();
    let roads =
        points(own - REACH, own + REACH + 1).filter(|&at| drawing.get(cell(at)) != Tile::Wall);
    let distance = |at: &IVec2| at.as_vec2().distance(place);
    roads.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(own)
}

/// There is only one start, so it has no mirror image.
pub(super) fn mirror_for(mark: Mark, mirror: Mirror) -> Mirror {
    if mark == Mark::Start { Mirror::Off } else { mirror }
}

/// Puts a mark in a cell and its images, but for those that have one.
pub(super) fn put(drawing: &mut Drawing, mark: Mark, at: IVec2, mirror: Mirror) {
    for cell in images(at, size(drawing), mirror_for(mark, mirror)).map(cell) {
        if !matches!(drawing.get(cell), Tile::Marked(_)) {
            drawing.set(cell, Tile::Marked(mark));
        }
    }
}

/// Takes a mark off a cell and its images.
pub(super) fn lift(drawing: &mut Drawing, mark: Mark, at: IVec2, mirror: Mirror) {
    for cell in images(at, size(drawing), mirror).map(cell) {
        if drawing.get(cell) == Tile::Marked(mark) {
            drawing.set(cell, Tile::Road);
        }
    }
}

/// The drawing with what `change` makes of each tile.
pub(super) fn mapped(drawing: &Drawing, change: impl Fn(Cell, Tile) -> Tile) -> Drawing {
    let size = [drawing.width(), drawing.height()];
    Drawing::from_fn(size, drawing.scenery, |cell| change(cell, drawing.get(cell)))
}

/// The drawing with its left or its top copied into the mirror. The start stays, on a road.
pub(super) fn symmetrical(drawing: &Drawing, mirror: Mirror) -> Drawing {
    mapped(drawing, |own, tile| {
        let twins = || images(own.centre().as_ivec2(), size(drawing), mirror).map(cell);
        match twins().min_by_key(|twin| (twin.y, twin.x)) {
            _ if tile == Tile::START => tile,
            _ if twins().any(|twin| drawing.get(twin) == Tile::START) => Tile::Road,
            first => first.map_or(tile, |first| drawing.get(first)),
        }
    })
}

/// The drawing at another size. It stretches just inside its last row and column, so that a border
/// or a ring road stays at the edge.
pub(super) fn resized(drawing: &Drawing, new: IVec2) -> Drawing {
    let old = size(drawing);
    let mut resized = Drawing::from_fn([new.x as usize, new.y as usize], drawing.scenery, |own| {
        let at = own.centre().as_ivec2();
        let is_last = at.cmpeq(new - 1);
        let source = IVec2::select(is_last, old - 1, at.min(old - 2).max(IVec2::ZERO));
        let is_copy = (at.cmpne(source) & !is_last).any();
        match drawing.get(cell(source)) {
            Tile::Marked(mark) if is_copy || mark == Mark::Start => Tile::Road,
            tile => tile,
        }
    });
    if let Some(start) = drawing.marked(Mark::Start).next().map(|it| it.centre().as_ivec2()) {
        resized.set(
            cell(IVec2::select(start.cmpeq(old - 1), new - 1, start.min(new - 2))),
            Tile::START,
        );
    }
    resized
}
