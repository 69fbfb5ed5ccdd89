//! World records, through a real server on loopback.

mod commands;
mod durability;
mod editions;
mod forgeries;
mod gallery;
mod honest_runs;
mod limits;
mod owners;
mod pages;
#[path = "../common/parts.rs"]
mod parts;
#[path = "../common/server.rs"]
mod server;
