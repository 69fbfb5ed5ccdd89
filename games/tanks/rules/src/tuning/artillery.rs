//! The numbers of craters and lobs.

use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use super::class::{MINUTE, Warhead};

/// How shells dig.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Craters {
    /// A crater's radius, as a multiple of its blast's.
    pub(crate) width: f32,
    /// How much one blast lowers the ground at its heart, as a multiple of its radius.
    pub(crate) depth: f32,
    /// Metres from the plain down to bedrock, at most. Hills have none, and can be shot away.
    pub(crate) soil: f32,
    /// The steepest side that digging leaves, as rise over run. Any tank can climb out.
    pub(crate) steepest: f32,
}

/// The mortar on a battle tank's turret, which Special fires. It finds the range by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lob {
    pub(crate) warhead: Warhead,
    /// Ticks from one lob to the next.
    pub(crate) reload: Ticks,
    /// Its reach, in metres.
    pub(crate) range: f32,
    /// How far to either side of the gun it looks for a foe, in radians.
    pub(crate) cone: f32,
    /// Seconds in the air at no range. More makes the arc higher.
    pub(crate) hang_time: f32,
    /// Metres of range that add a second to that.
    pub(crate) carry: f32,
    /// Metres from the first bomb of several to each of the others.
    pub(crate) spread: f32,
}

impl Craters {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(
            self.width => 0.5..=1.5,
            self.depth => 0.0..=0.5,
            self.soil => 0.0..=10.0,
            self.steepest => 0.1..=1.0,
        );
        Ok(())
    }
}

impl Lob {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(
            self.reload => 60..=MINUTE,
            self.range => 10.0..=200.0,
            self.cone => 0.0..=3.2,
            self.hang_time => 1.0..=5.0,
            self.carry => 30.0..=1000.0,
            self.spread => 0.0..=30.0,
        );
        self.warhead.check()
    }
}
