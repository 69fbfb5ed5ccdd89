//! The rows of the maze editor's panel. Each page gives the drawing that its rows call for, if any.

use norimono_cabinet::Phrase;
use norimono_cabinet::editing::Panel;
use norimono_rally::{Access, Drawing, Inspection, Mark, Maze, Scenery, Tile};
use norimono_sim::{Checksum, Rng};

use super::canvas::{self, mapped};
use super::stroke::{Brush, Medium, Shape};

norimono_cabinet::phrases! {
    SHAPE = "Shape", "かき方";
    BRUSH = "Brush", "太さ";
    PLACED = "Placed: {}", "置いた数：{}";
    REMOVE_ALL = "Remove all", "すべて消す";
    LOOK = "Look", "景色";
    WIDTH = "Width", "横";
    HEIGHT = "Height", "縦";
    NEW_STREETS = "New streets", "道を作り直す";
    FILL_CUT_OFF = "Fill what is cut off", "行けない道を埋める";
    ALL_ROAD = "Clear the walls", "壁をすべて消す";
    ALL_WALL = "Fill with wall", "壁で埋める";
}

const SHAPES: [(Shape, Phrase); 4] = [
    (Shape::Free, Phrase::new("Freehand", "フリー")),
    (Shape::Line, Phrase::new("Line", "直線")),
    (Shape::Frame, Phrase::new("Frame", "枠")),
    (Shape::Block, Phrase::new("Block", "四角")),
];
const LOOKS: [(Scenery, Phrase); 4] = [
    (Scenery::Garden, Phrase::new("Garden", "春の庭")),
    (Scenery::Harbour, Phrase::new("Harbour", "夏の港")),
    (Scenery::Orchard, Phrase::new("Orchard", "秋の果樹園")),
    (Scenery::Snow, Phrase::new("Snow", "冬の村")),
];
const WIDEST_BRUSH: i32 = 5;
/// The shortest side that the panel offers, and the longest that it reaches a cell at a time.
const LEAST_SIDE: i32 = 7;
const FINE_SIDE: i32 = 64;
const COARSE_STEP: i32 = 16;

pub(super) fn tool(
    panel: &mut dyn Panel,
    drawing: &Drawing,
    medium: Medium,
    brush: &mut Brush,
) -> Option<Drawing> {
    let mut changed = None;
    match medium {
        Medium::Paint(_) => {
            brush.shape = panel.pick(SHAPE, brush.shape, &SHAPES).unwrap_or(brush.shape);
            brush.size =
                panel.number(BRUSH, brush.size, 1..=WIDEST_BRUSH, 1, "").unwrap_or(brush.size);
        }
        Medium::Mark(Mark::Start) => {}
        Medium::Mark(mark) => {
            panel.heading(&PLACED.with(&[&drawing.marked(mark).count()]));
            if panel.button(REMOVE_ALL) {
                changed = Some(mapped(drawing, |_, tile| {
                    if tile == Tile::Marked(mark) { Tile::Road } else { tile }
                }));
            }
        }
    }
    if brush.mirror.rows(panel) {
        changed = Some(canvas::symmetrical(drawing, brush.mirror));
    }
    changed
}

pub(super) fn level(panel: &mut dyn Panel, drawing: &Drawing) -> Option<Drawing> {
    let mut changed = None;
    if let Some(scenery) = panel.pick(LOOK, drawing.scenery, &LOOKS) {
        changed.insert(drawing.clone()).scenery = scenery;
    }
    for (axis, label) in [WIDTH, HEIGHT].into_iter().enumerate() {
        let mut size = canvas::size(drawing);
        let (side, steps) = (size[axis], panel.stepper(label, &size[axis]));
        let step = if side + steps > FINE_SIDE { COARSE_STEP } else { 1 };
        size[axis] = (side + steps * step).clamp(LEAST_SIDE.min(side), Maze::MAX_SIDE as i32);
        if size[axis] != side {
            changed = Some(canvas::resized(drawing, size));
        }
    }
    if panel.button(NEW_STREETS) {
        // The drawing is the seed, so each press gives another town.
        let mut seed = Checksum::default();
        seed.bytes(drawing.to_string().as_bytes());
        let size = [drawing.width(), drawing.height()];
        changed = Some(Drawing::streets(size, drawing.scenery, &mut Rng::new(seed.value(), 0)));
    }
    if panel.button(FILL_CUT_OFF) {
        let access = Inspection::of(drawing).access;
        let is_cut_off =
            |cell| drawing.index(cell).is_some_and(|index| access[index] == Access::CutOff);
        changed =
            Some(mapped(drawing, |cell, tile| if is_cut_off(cell) { Tile::Wall } else { tile }));
    }
    if panel.button(ALL_ROAD) {
        changed =
            Some(mapped(drawing, |_, tile| if tile == Tile::Wall { Tile::Road } else { tile }));
    }
    if panel.button(ALL_WALL) {
        changed =
            Some(mapped(drawing, |_, tile| if tile == Tile::START { tile } else { Tile::Wall }));
    }
    changed
}
