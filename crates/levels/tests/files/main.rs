//! Loads files as players make them, and checks the level or the message that comes of each.

mod damage;
mod examples;
mod exports;
mod geography;
mod loggers;
mod logs;
mod maps;
mod mazes;
mod recordings;
mod samples;
mod tables;
mod templates;
mod tiled;
mod traces;
