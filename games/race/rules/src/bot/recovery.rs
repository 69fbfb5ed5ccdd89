//! Gets a stuck car going: first by backing out, then by asking to be put back.

use norimono_sim::{Button, Controls, Ticks, seconds};

use super::{DriverView, REFLEX_TICKS};

/// A car that gains this many metres is not stuck.
const HEADWAY: f64 = 4.0;
/// How long it may gain none before each remedy.
const BACK_OUT_AFTER: Ticks = seconds(1.8);
const DRIVE_ON_AFTER: Ticks = seconds(3.2);
const GIVE_UP_AFTER: Ticks = seconds(5.5);

/// Watches a car's progress.
#[derive(Clone, Copy, Default)]
pub(super) struct Recovery {
    /// Where the car last made headway.
    mark: Option<f64>,
    ticks_since: Ticks,
}

impl Recovery {
    /// The controls that get the car out of trouble, while it is in some.
    pub fn controls(&mut self, view: &DriverView) -> Option<Controls> {
        let car = view.car;
        if self.mark.is_none_or(|mark| car.timing.progress > mark + HEADWAY) {
            *self = Self { mark: Some(car.timing.progress), ticks_since: 0 };
        }
        self.ticks_since += REFLEX_TICKS;
        match self.ticks_since {
            BACK_OUT_AFTER..DRIVE_ON_AFTER => {
                // In reverse the nose swings against the steering.
                let frame = &car.location.frame;
                let way = frame.direction - frame.right() * (car.location.lateral / 10.0);
                Some(Controls::NONE.with_movement(-3.0 * car.forward.angle_to(way), -1.0))
            }
            GIVE_UP_AFTER.. => {
                *self = Self::default();
                Some(Controls::NONE.with(Button::Special, true))
            }
            _ => None,
        }
    }
}
