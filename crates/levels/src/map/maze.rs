//! Paints a maze as hedges standing on its roads, with its marks.

use glam::Vec2;
use norimono_rally::{Cell, Maze, Scenery};
use norimono_sim::Rng;

use super::canvas::{Canvas, Colour, INK, RED, SHADOW, WHITE, YELLOW};

/// The share of the picture's shorter side that is left round the maze.
const BORDER: f32 = 0.05;
/// How high a wall stands, in cells.
const WALL_HEIGHT: f32 = 0.2;
/// The least size of a mark, as a share of the picture's shorter side.
const SMALLEST_MARK: f32 = 0.02;
const BLUE: Colour = 0x2f7d_f6ff;
const STONE: Colour = 0x8d8f_9cff;

pub(super) fn draw(canvas: &mut Canvas, maze: &Maze) {
    let [road, top, face] = match maze.scenery() {
        Scenery::Garden => [0xecd3a0, 0x57a653, 0x2f7044],
        Scenery::Harbour => [0xf0e2c0, 0x3f9fc4, 0x286f99],
        Scenery::Orchard => [0xf0d9a8, 0xd0793a, 0x914a2c],
        Scenery::Snow => [0x8794ad, 0xf1f5fb, 0xb7c6e0],
    }
    .map(|rgb: u32| rgb << 8 | 0xff);
    let (size, cells) = (canvas.size(), Vec2::new(maze.width() as f32, maze.height() as f32));
    let fitting = ((size - 2.0 * BORDER * size.min_element()) / cells).min_element();
    // Whole pixels keep the walls crisp.
    let cell = if fitting >= 3.0 { fitting.floor() } else { fitting };
    let origin = (0.5 * (size - cells * cell)).round();

    let rise = (WALL_HEIGHT * cell).round();
    let rim = Vec2::splat((0.5 * BORDER * size.min_element()).round());
    let board = |drop: f32| [origin - rim + Vec2::Y * drop * rim.y, cells * cell + 2.0 * rim];
    canvas.clear(face);
    canvas.boxes([[Vec2::ZERO, size]], SHADOW);
    canvas.boxes([board(1.0)], SHADOW);
    canvas.boxes([board(0.5)], face);
    canvas.boxes([board(0.0)], top);
    draw_bushes(canvas, maze, origin, cell);

    // Each road is a trench: the wall above it shows its face, and shades the road below that.
    let trenches = trenches(maze);
    let inset = |by: f32| {
        trenches.iter().map(move |&(first, length)| {
            let corner = origin + first.centre() * cell + Vec2::Y * by;
            [corner, Vec2::new(cell, f32::from(length) * cell - by)]
        })
    };
    canvas.boxes(inset(-0.5 * rise), face);
    canvas.boxes(inset(0.5 * rise), road);
    canvas.boxes(inset(0.5 * rise).map(|[corner, _]| [corner, Vec2::new(cell, rise)]), SHADOW);

    let radius = 0.5 * cell.max(SMALLEST_MARK * size.min_element());
    let centre = |mark: &Cell| origin + (mark.centre() + 0.5) * cell;
    let marks = maze.marks();
    marks.rocks.iter().for_each(|rock| draw_rock(canvas, centre(rock), radius));
    marks.flags.iter().for_each(|flag| draw_flag(canvas, centre(flag), radius));
    for car in &marks.red_cars {
        canvas.disc(centre(car), 0.8 * radius, INK);
        canvas.disc(centre(car), 0.64 * radius, RED);
    }
    if let Some(start) = &marks.start {
        canvas.disc(centre(start), 1.15 * radius, WHITE);
        canvas.arrow(centre(start), Vec2::NEG_Y, 0.8 * radius, BLUE);
    }
}

/// Dapples the walls, if the cells are large enough to show it.
fn draw_bushes(canvas: &mut Canvas, maze: &Maze, origin: Vec2, cell: f32) {
    const SMALLEST_CELL: f32 = 6.0;
    const TINTS: [Colour; 2] = [0xffff_c024, 0x0a14_2818];
    if cell < SMALLEST_CELL {
        return;
    }
    let mut rng = Rng::new(maze.road_cells() as u64, 0);
    for y in 0..maze.height() as u16 {
        for wall in (0..maze.width() as u16).map(|x| Cell::new(x, y)).filter(|&c| !maze.is_road(c))
        {
            let place = wall.centre() + Vec2::new(rng.range(0.3, 0.7), rng.range(0.3, 0.7));
            let tint = TINTS[usize::from(rng.chance(0.5))];
            canvas.disc(origin + place * cell, rng.range(0.2, 0.45) * cell, tint);
        }
    }
}

/// Each unbroken run of road down a column: its top cell and its length.
fn trenches(maze: &Maze) -> Vec<(Cell, u16)> {
    let mut trenches = Vec::new();
    for x in 0..maze.width() as u16 {
        let column = Vec::from_iter((0..maze.height() as u16).map(|y| Cell::new(x, y)));
        let runs = column.chunk_by(|&a, &b| maze.is_road(a) == maze.is_road(b));
        trenches
            .extend(runs.filter(|run| maze.is_road(run[0])).map(|run| (run[0], run.len() as u16)));
    }
    trenches
}

fn draw_flag(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let [foot, top, tip, hem] = [(-0.45, 0.8), (-0.45, -0.85), (0.8, -0.35), (-0.45, 0.15)]
        .map(|corner| centre + Vec2::from(corner) * radius);
    canvas.line([foot, top, tip, hem], 0.26 * radius, INK);
    canvas.polygon([top, tip, hem], YELLOW);
}

fn draw_rock(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let outline =
        [(-0.7, 0.55), (-0.55, -0.2), (0.0, -0.6), (0.55, -0.3), (0.7, 0.55), (-0.7, 0.55)]
            .map(|corner| centre + Vec2::from(corner) * radius);
    canvas.line(outline, 0.22 * radius, INK);
    canvas.polygon(outline, STONE);
}
