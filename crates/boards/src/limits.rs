//! The limits that a client needs to know. `docs/server.md` lists them all.

use norimono_sim::{TICKS_PER_SECOND, Ticks};

/// Bytes in a replay or a level's code.
pub const UPLOAD_BYTES: usize = 4 << 20;
/// The longest run.
pub const RUN_TICKS: Ticks = 3600 * TICKS_PER_SECOND;
/// Lines on a page, unless fewer are asked for.
pub const PAGE: u32 = 50;
/// The most that can be asked for.
pub const LONGEST_PAGE: u32 = 200;
/// The hexadecimal digits of a secret.
pub const SECRET_DIGITS: usize = 64;
