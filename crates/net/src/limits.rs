//! The stated limits. `docs/online.md` lists them.

use std::time::Duration;

use norimono_sim::{Entrant, TICKS_PER_SECOND, Ticks};

/// People in a room who play, each in a colour of their own.
pub const PLAYERS: usize = Entrant::COLORS as usize;
/// People in a room, those who only watch included.
pub const MEMBERS: usize = 24;
/// Characters in a name.
pub const NAME: usize = 16;
/// Characters in a line of chat.
pub const CHAT: usize = 120;
/// Lines of chat that are kept.
pub const CHAT_HISTORY: usize = 30;
/// Bytes in a packed setup, its level included.
pub const SETUP_BYTES: usize = 500 << 10;
/// Bytes in a message, either way.
pub const MESSAGE_BYTES: usize = 512 << 10;
/// Bytes waiting for one slow reader, past which it is dropped.
pub const BACKLOG_BYTES: usize = 1 << 20;
/// The longest game.
pub const GAME_TICKS: Ticks = 3600 * TICKS_PER_SECOND;
/// Ticks in one message.
pub const CHUNK_TICKS: Ticks = 30 * TICKS_PER_SECOND;
/// How far past the last sealed tick a client guesses.
pub const LEAD: Ticks = TICKS_PER_SECOND;
/// How often a client may rebuild one game before it gives up.
pub const RESYNCS: u32 = 3;
/// How long a host who has dropped out stays the host.
pub const HOST_KEPT: Duration = Duration::from_secs(10);
/// How long anyone who has dropped out keeps their place. A seat is kept for the whole game.
pub const PLACE_KEPT: Duration = Duration::from_secs(60);
