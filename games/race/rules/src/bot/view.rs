//! What a driver sees of the race, and how often it looks.

use norimono_sim::DT;
use norimono_sim::math::max;

use crate::circuit::Feature;
use crate::line::{Lanes, Spot};
use crate::{Car, Handling, Race};

/// Ticks between movements of the controls. Controls that are held make shorter replays.
pub(super) const REFLEX_TICKS: u32 = 3;
/// The same, in seconds.
pub(super) const REFLEX_TIME: f32 = REFLEX_TICKS as f32 * DT;

/// What a driver sees in one tick.
pub(super) struct DriverView<'a> {
    pub race: &'a Race,
    pub car: &'a Car,
    pub handling: &'a Handling,
    pub lanes: &'a Lanes,
    pub speed: f32,
    pub here: Spot,
    /// Traffic pays no heed to the players, whose seats come first.
    pub first_seat_seen: usize,
    pub has_gaps: bool,
}

impl DriverView<'_> {
    #[inline]
    pub fn ahead(&self, metres: f32) -> Spot {
        self.lanes.spot(self.car.location.distance + metres)
    }

    /// After a stage's finish, the speed from which the car stops in its place behind the winner.
    pub fn parking_speed(&self) -> Option<f32> {
        const PITCH: f32 = 6.5;
        let [_, end] =
            self.race.circuit.extent().filter(|_| self.car.timing.finish_ms.is_some())?;
        let room = end - PITCH * f32::from(self.car.position + 1) - self.car.location.distance;
        Some((max(room, 0.0) * 0.8 * self.car.footing.grip(self.handling, 0.0)).sqrt())
    }

    /// Whether a gap is so near that the car needs all of its speed.
    pub fn is_running_up(&self) -> bool {
        const RUN_UP: f32 = 90.0;
        self.has_gaps
            && self
                .race
                .circuit
                .next_feature(self.car.location.station, Feature::Gap, RUN_UP)
                .is_some()
    }
}
