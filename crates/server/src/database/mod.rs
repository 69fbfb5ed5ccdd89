//! The boards in SQLite. `migrations/` has the tables.
//!
//! Players' text is only ever bound as a parameter. Each change is one transaction, which is on the disk
//! before its call returns, so a kill or a full disk leaves all of it or none.

mod connection;
mod entries;
mod levels;
mod operator;
mod players;
mod ranks;
mod rows;
#[cfg(test)]
mod tests;

pub use connection::Database;
pub use levels::Exhibit;
