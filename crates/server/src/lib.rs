//! The server: HTTP and WebSockets round a [`Hub`](norimono_net::Hub), and world records in SQLite. It has
//! no window, GPU or sound. One thread carries every socket and seals every room's ticks, so all slow work
//! is done on others.
//!
//! Start reading at `listen.rs`, then `routes.rs` and `socket.rs` for rooms, or `boards/api.rs` and
//! `database/entries.rs` for records. `docs/server.md` says how to run one.

mod boards;
mod database;
mod gate;
mod listen;
mod metrics;
mod pages;
mod refused;
mod routes;
mod socket;
mod state;

pub use boards::{Arcade, Billing, Boards, Heading};
pub use database::{Database, Exhibit};
pub use listen::{Config, Server};
pub use refused::Refused;
