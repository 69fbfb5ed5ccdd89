//! Loads files as players make them, and checks the level or the message that comes of each.

mod damage;
mod examples;
mod geography;
mod logs;
mod maps;
mod mazes;
mod samples;
mod tables;
mod tiled;
mod traces;
