//! The server: HTTP and WebSockets round a [`Hub`](norimono_net::Hub). It has no window, GPU or sound,
//! and all of it but the setting up of games runs on one thread.
//!
//! Start reading at `listen.rs`, then `routes.rs` and `socket.rs`. `docs/online.md` says how to run one.

mod gate;
mod listen;
mod metrics;
mod routes;
mod socket;
mod state;

pub use listen::{Config, Server};
