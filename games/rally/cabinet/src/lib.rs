//! How the maze chase looks and sounds: a toy town seen from above. A cell is one unit.
//!
//! Start reading at `cabinet/mod.rs`, which calls on each of the other files, then `camera.rs` for
//! what a viewer sees and `hud.rs` for what is drawn over it. `workshop.rs` and `editor/` let players
//! build mazes.

mod announcer;
pub mod bank;
mod cabinet;
mod camera;
mod captions;
mod cars;
mod contest_hud;
mod course;
mod editor;
mod effects;
mod hud;
mod markers;
mod quarters;
mod radar;
mod results;
mod smoke;
mod sounds;
mod streets;
mod teacher;
mod town;
mod traffic;
pub mod tune;
mod words;
mod workshop;

pub use cabinet::RallyCabinet;
pub use cars::VEHICLES;
pub use workshop::RallyWorkshop;
