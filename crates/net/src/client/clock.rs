//! What the server's clock will read when a message gets there, and what it read when one left.
//!
//! A ping gives `server - sent`, which is the clocks' offset plus the way up, and `now - server`,
//! which is the way down less that offset. Neither part is ever needed alone, so the two ways may
//! differ as they like.

use std::collections::VecDeque;

/// The pings that are remembered: about six seconds of them.
const SAMPLES: usize = 32;
/// The most jitter that is allowed for, in milliseconds. More is a stall, which no lead would cover.
const MOST_JITTER: f64 = 80.0;
/// TCP holds messages up in short bursts, which few pings meet. So each late press adds to the
/// allowance, and each ping takes from it, in milliseconds. The two balance at 0.5% late.
const PER_LATE_PRESS: f64 = 2.5;
const PER_PING: f64 = 0.15;
/// More late presses than this between two pings are a stall too.
const LONGEST_BURST: u32 = 10;

#[derive(Default)]
pub(crate) struct ServerClock {
    /// The ways up and down, each with the offset, in milliseconds.
    samples: VecDeque<[f64; 2]>,
    /// The server's last count of late presses, and the allowance for them.
    late_presses: u32,
    allowance_ms: f64,
}

impl ServerClock {
    pub fn add(&mut self, sent_ms: u64, server_ms: u64, now_ms: u64) {
        let [sent, server, now] = [sent_ms, server_ms, now_ms].map(|ms| ms as f64);
        self.samples.truncate(SAMPLES - 1);
        self.samples.push_front([server - sent, now - server]);
    }

    /// Takes the server's count of late presses, which starts again with each game.
    pub fn mind_lateness(&mut self, late_presses: u32) {
        let new =
            late_presses.saturating_sub(std::mem::replace(&mut self.late_presses, late_presses));
        let change = PER_LATE_PRESS * f64::from(new.min(LONGEST_BURST)) - PER_PING;
        self.allowance_ms = (self.allowance_ms + change).clamp(0.0, MOST_JITTER);
    }

    /// Whether it has too few samples to know the jitter.
    pub fn is_rough(&self) -> bool {
        self.samples.len() < SAMPLES / 2
    }

    /// The median round trip.
    pub fn rtt_ms(&self) -> Option<u16> {
        let sorted = self.sorted(|[up, down]| up + down);
        Some((*sorted.get(sorted.len() / 2)? as u16).max(1))
    }

    /// What to add to this machine's clock for the server's when a slow message gets there.
    pub fn up_ms(&self) -> Option<f64> {
        Some(slow(&self.sorted(|[up, _]| up))? + self.allowance_ms)
    }

    /// What to take from this machine's clock for the server's when a slow message left it.
    pub fn down_ms(&self) -> Option<f64> {
        slow(&self.sorted(|[_, down]| down))
    }

    fn sorted(&self, part: impl Fn([f64; 2]) -> f64) -> Vec<f64> {
        let mut parts = Vec::from_iter(self.samples.iter().copied().map(part));
        parts.sort_by(f64::total_cmp);
        parts
    }
}

/// The slowest sample that is no stall.
fn slow(sorted: &[f64]) -> Option<f64> {
    let usual = sorted.get(sorted.len() / 4)?;
    sorted.iter().copied().rfind(|sample| *sample <= usual + MOST_JITTER)
}

#[test]
fn jitter_is_allowed_for_and_a_stall_is_not() {
    let (mut clock, offset) = (ServerClock::default(), 5000);
    assert_eq!(clock.up_ms(), None);
    for (sent, up) in (0..).step_by(200).zip([30, 45, 30, 2000, 1800, 1600, 35, 30]) {
        clock.add(sent, sent + up + offset, sent + up + 70);
    }
    assert_eq!((clock.up_ms(), clock.down_ms()), (Some(5045.0), Some(70.0 - 5000.0)));
    assert_eq!(clock.rtt_ms(), Some(115));
}

#[test]
fn late_presses_buy_more_time_until_they_stop() {
    let mut clock = ServerClock::default();
    clock.add(0, 30, 60);
    [4, 4, 500].into_iter().for_each(|count| clock.mind_lateness(count));
    assert_eq!(clock.up_ms().map(f64::round), Some(30.0 + 10.0 + 25.0));
    (0..300).for_each(|_| clock.mind_lateness(0));
    assert_eq!(clock.up_ms(), Some(30.0));
}
