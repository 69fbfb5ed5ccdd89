//! A limit on a rate, on a clock that is handed in.

use std::time::Duration;

/// It holds some tokens, and fills at a steady rate.
#[derive(Clone, Copy, Debug)]
pub struct TokenBucket {
    burst: f64,
    per_second: f64,
    /// The time at which it will be full again, in seconds.
    full_at: f64,
}

impl TokenBucket {
    /// A full one.
    pub const fn new(burst: f64, per_second: f64) -> Self {
        Self { burst, per_second, full_at: 0.0 }
    }

    /// Whether it holds this many.
    pub fn has(&self, tokens: f64, now: Duration) -> bool {
        tokens + (self.full_at - now.as_secs_f64()).max(0.0) * self.per_second <= self.burst + 1e-6
    }

    /// Whether it is as good as new.
    pub fn is_full(&self, now: Duration) -> bool {
        self.has(self.burst, now)
    }

    /// Takes some tokens, if it holds that many.
    pub fn take(&mut self, tokens: f64, now: Duration) -> bool {
        self.has(tokens, now).then(|| self.charge(tokens, now)).is_some()
    }

    /// Takes some tokens, even if that leaves it in debt.
    pub fn charge(&mut self, tokens: f64, now: Duration) {
        self.full_at = self.full_at.max(now.as_secs_f64()) + tokens / self.per_second;
    }
}

#[test]
fn a_bucket_allows_a_burst_and_then_its_rate() {
    let mut bucket = TokenBucket::new(5.0, 2.0);
    let mut taken =
        |second| (0..99).filter(|_| bucket.take(1.0, Duration::from_secs(second))).count();
    assert_eq!([taken(10), taken(11), taken(11), taken(99)], [5, 2, 0, 5]);
}
