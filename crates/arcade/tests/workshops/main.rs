//! The maze and arena editors and their designs, worked with no window.

mod arenas;
mod bench;
mod mazes;
mod promises;
