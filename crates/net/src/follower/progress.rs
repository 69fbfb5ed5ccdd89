//! What a follower is told each tick, and what it says of itself.

use norimono_sim::{Controls, Skill, Ticks};

use crate::protocol::Ending;

/// Who works this machine's seat in a tick.
#[derive(Clone, Copy)]
pub enum Hands {
    /// Nobody, so the server's bot soon will.
    Off,
    /// A person.
    Pressing(Controls),
    /// A bot at this machine, which sees what a person would.
    Bot(Skill),
}

/// What a frame must do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Due {
    /// The game has skipped ahead, so what shows it must start afresh.
    pub has_skipped: bool,
    /// How often to call [`Follower::step`](super::Follower::step).
    pub ticks: Ticks,
    /// How far to draw between the last two states after that, from 0 to 1.
    pub blend: f32,
}

/// Why a follower has stopped before the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its game keeps differing from the server's.
    Astray,
    /// The room has gone on to another game.
    Overtaken,
}

/// How a game stands on one client.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// What part of it this is.
    pub stage: Stage,
    /// How often it went astray and was rebuilt from the tape.
    pub resyncs: u32,
    /// The ticks for which the picture stood still, waiting for the server.
    pub stalled_ticks: Ticks,
}

/// A part of a game on one client.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Some players' machines are still loading.
    Waiting,
    /// It starts in this many seconds.
    Countdown(f32),
    /// It is far behind the server, as after joining late.
    CatchingUp,
    /// It is under way.
    Playing,
    /// It has reached the server's last tick, with the server's checksum.
    Ended(Ending),
    /// It won't.
    Failed(Fault),
}
