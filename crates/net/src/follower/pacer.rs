//! Decides which moment of a game to show: for a player, one just far enough ahead of the server
//! for their controls to get there in time, and for a watcher one just behind what has come.

use std::time::Duration;

use norimono_sim::TICKS_PER_SECOND;

use crate::client::ServerClock;

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// Time to spare beyond the jitter and the wait for a frame, in milliseconds.
const MARGIN_MS: f64 = 6.0;
/// A slower frame is a hitch, and is not planned for.
const SLOWEST_FRAME_MS: f64 = 150.0;
/// A watcher stays this many ticks behind, as ticks come in pairs.
const WATCHER_LAG: f64 = 3.0;
/// An error of more ticks than this is mended at once. A smaller one is eased away, at this rate a second.
const LARGEST_EASED: f64 = 8.0;
const EASING: f64 = 2.0;

#[derive(Default)]
pub(super) struct Pacer {
    /// The moment to show, in ticks. It is negative before the start.
    pub at: Option<f64>,
    now: Duration,
    /// The longest recent frame. A tick's controls may wait this long to be sent.
    frame_ms: f64,
}

impl Pacer {
    pub fn update(
        &mut self,
        now: Duration,
        start_ms: Option<u64>,
        clock: &ServerClock,
        is_player: bool,
    ) {
        let seconds = now.saturating_sub(std::mem::replace(&mut self.now, now)).as_secs_f64();
        let frame_ms =
            Some(seconds * 1000.0).filter(|&ms| ms <= SLOWEST_FRAME_MS).unwrap_or(self.frame_ms);
        self.frame_ms = frame_ms.max(self.frame_ms * (-seconds / 2.0).exp());
        let shift_ms = match is_player {
            true => clock.up_ms().map(|up| up + self.frame_ms + MARGIN_MS),
            false => clock.down_ms().map(|down| -down - WATCHER_LAG * TICK_MS),
        };
        let Some((shift_ms, start_ms)) = shift_ms.zip(start_ms) else { return };
        let target = (now.as_secs_f64() * 1000.0 + shift_ms - start_ms as f64) / TICK_MS;
        let steady = self.at.map(|at| at + seconds * f64::from(TICKS_PER_SECOND));
        self.at = Some(match steady {
            Some(at) if at > 0.0 && (target - at).abs() < LARGEST_EASED => {
                at + (target - at) * (seconds * EASING).min(1.0)
            }
            _ => target,
        });
    }
}
