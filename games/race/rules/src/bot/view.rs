//! What a driver sees of the race, and how often it looks.

use norimono_sim::DT;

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
}

impl DriverView<'_> {
    #[inline]
    pub fn ahead(&self, metres: f32) -> Spot {
        self.lanes.spot(self.car.location.distance + metres)
    }
}
