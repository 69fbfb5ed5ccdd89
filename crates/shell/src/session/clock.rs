//! Turns the uneven time between frames into even ticks.

use norimono_sim::DT;

/// After a stall the game catches up this much at most, in seconds, and lets the rest go.
const LONGEST_CATCH_UP: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// The share of a tick that has passed since the last one.
    spare: f32,
}

impl Clock {
    /// The number of ticks to play after `seconds` at a `speed`, where 1 is life.
    pub fn ticks_due(&mut self, seconds: f32, speed: f32) -> u32 {
        self.spare += seconds.min(LONGEST_CATCH_UP) * speed / DT;
        let due = self.spare.floor();
        self.spare -= due;
        due as u32
    }

    /// How far to draw between the last two states.
    pub fn blend(self) -> f32 {
        self.spare
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_runs_at_the_same_speed_at_any_refresh_rate() {
        for rate in [24, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..rate * 10).map(|_| clock.ticks_due(1.0 / rate as f32, 1.0)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {rate} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        assert!(Clock::default().ticks_due(5.0, 1.0) <= 6);
    }
}
