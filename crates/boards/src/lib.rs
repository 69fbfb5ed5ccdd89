//! World records, with no database, socket or clock: which runs share a board, what a client and a
//! server say to each other, and how a run is proved.
//!
//! A server believes nothing that a replay says. It makes the setup itself, plays the player's controls
//! against its own bots, and ranks what comes of that.
//!
//! Start reading at `board.rs`, then `check.rs` and `fingerprint.rs`. `docs/boards.md` is the manual.

pub mod api;
mod board;
mod check;
mod fingerprint;
pub mod limits;
mod refusal;

pub use board::{Board, Kind};
pub use check::{Checker, Evidence, Proof, Published, level_digest};
pub use fingerprint::Fingerprint;
pub use refusal::{Reason, Refusal};
