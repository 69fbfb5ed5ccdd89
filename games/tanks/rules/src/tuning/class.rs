//! The numbers of one kind of tank, and of what it fires.

use norimono_sim::{SetupError, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use crate::Kind;

pub(super) const MINUTE: Ticks = seconds(60.0);

/// The numbers of one kind of tank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Class {
    /// The hull's length in metres. Its box is 0.7 of this wide and high.
    pub length: f32,
    /// The damage that destroys it.
    pub armour: f32,
    /// Top speed on the level, in m/s.
    pub speed: f32,
    /// How quickly it gathers speed, in m/s².
    pub(crate) acceleration: f32,
    /// How quickly the hull turns, in rad/s.
    pub turn_rate: f32,
    /// How quickly the turret turns, in rad/s. At zero it is fixed to the hull.
    pub turret_rate: f32,
    /// How quickly the barrel rises and falls, in rad/s.
    pub(crate) barrel_rate: f32,
    /// The barrel's highest angle above the horizon, in radians.
    pub(crate) max_elevation: f32,
    /// A shell's speed as it leaves, in m/s.
    pub(crate) shell_speed: f32,
    /// Ticks from one shot to the next.
    pub(crate) reload: Ticks,
    /// The damage of a direct hit on a side.
    pub(crate) damage: f32,
    /// The damage at the heart of a blast, which falls evenly to none at its edge.
    pub(crate) splash_damage: f32,
    /// A blast's radius, in metres.
    pub splash_radius: f32,
    /// The speed at which a level shot throws the hull back, in m/s.
    pub(crate) recoil: f32,
    /// Whether it fires on the high arc, with the landing place marked for all to see.
    pub(crate) lobs: bool,
    /// Points for destroying it.
    pub(crate) points: u32,
}

/// What something does when it bursts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Warhead {
    /// The damage of a direct hit on a side.
    pub(crate) damage: f32,
    /// The damage at the heart of the blast, which falls evenly to none at its edge.
    pub(crate) splash_damage: f32,
    /// The blast's radius, in metres.
    pub splash_radius: f32,
}

impl Warhead {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(
            self.damage => 0.0..=1000.0,
            self.splash_damage => 0.0..=1000.0,
            self.splash_radius => 0.0..=30.0,
        );
        Ok(())
    }

    /// The same blast with a share of the damage.
    pub(crate) fn scaled(self, share: f32) -> Self {
        Self { damage: self.damage * share, splash_damage: self.splash_damage * share, ..self }
    }
}

impl Class {
    pub(crate) fn warhead(&self) -> Warhead {
        let Self { damage, splash_damage, splash_radius, .. } = *self;
        Warhead { damage, splash_damage, splash_radius }
    }

    pub(super) fn check(&self, kind: Kind) -> Result<(), SetupError> {
        // A hull that cover stops must be short enough for the index of cover to find all it touches.
        let is_large = kind.is_fixed() || kind.is_boss() || kind.flies();
        let (longest, thickest) = if is_large { (30.0, 10_000.0) } else { (7.0, 1000.0) };
        within!(
            self.length => 2.0..=longest,
            self.armour => 1.0..=thickest,
            self.speed => 1.0..=30.0,
            self.acceleration => 1.0..=100.0,
            self.turn_rate => 0.1..=5.0,
            self.turret_rate => 0.0..=5.0,
            self.barrel_rate => 0.1..=5.0,
            self.max_elevation => 0.1..=1.5,
            self.shell_speed => 20.0..=90.0,
            self.reload => 20..=MINUTE,
            self.recoil => 0.0..=10.0,
            self.points => 0..=10_000,
        );
        self.warhead().check()
    }
}
