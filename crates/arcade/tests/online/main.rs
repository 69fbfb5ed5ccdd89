//! Online play: over simulated links in simulated time, and then through real sockets on loopback.

mod bad_links;
mod cups;
mod party;
mod prediction;
mod rooms;
mod sockets;
mod strangers;
