//! Works the race's editor as the arcade does, and holds its designs to their promises.

mod bench;
mod designs;
mod fitting;
mod properties;
mod starters;
mod strokes;
mod tools;
