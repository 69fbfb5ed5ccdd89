//! Draws a level from above, for menus and for checking a file.

mod canvas;
mod circuit;
mod landscape;
mod maze;

use canvas::Canvas;
use norimono_race::circuit::Circuit;
use norimono_rally::Maze;

/// A circuit in its scenery, north up: opaque RGBA bytes in rows from the top. It is empty if
/// either side is zero or over 16,384 pixels.
pub fn circuit_map(circuit: &Circuit, width: u32, height: u32) -> Vec<u8> {
    Canvas::picture(width, height, |canvas| circuit::draw(canvas, circuit))
}

/// A maze with its marks, in the same form as [`circuit_map`].
pub fn maze_map(maze: &Maze, width: u32, height: u32) -> Vec<u8> {
    Canvas::picture(width, height, |canvas| maze::draw(canvas, maze))
}
