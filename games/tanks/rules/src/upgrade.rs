//! The campaign's upgrades, and the set that a tank has.

use serde::{Deserialize, Serialize};

/// Something fitted to a player's tank for the rest of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Upgrade {
    /// A shell scatters bomblets as it bursts.
    Cluster,
    /// A shell skips on toward the next foe, bursting each time.
    Bounce,
    /// A shell leaves a cloud, from which foes fire wide.
    Smoke,
    /// A lob is several bombs.
    Mortar,
    /// Rams foes, flattens walls, sweeps mines and guards the front.
    Plough,
    /// Two taps forward give a burst of speed, in which the tank can't be harmed and the gun reloads.
    Dash,
    /// Two lighter shells a shot.
    Twin,
    /// Shells go through screens and front armour, and never glance off.
    Piercing,
    /// Shells bend toward a foe.
    Guided,
    /// Armour mends while the tank is left alone.
    Mechanics,
    /// Every so often a hit does nothing.
    Reactive,
    /// Fires by itself at whatever is close.
    MachineGun,
    /// A tank that stands digs in, where it reloads sooner and takes less harm.
    Spade,
    /// What the tank destroys blows up among its comrades.
    Chain,
    /// Each kill gives armour back.
    Salvage,
    /// A shell's burst stops the tracks and guns of the tanks round it.
    Shock,
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: [Self; 16] = {
        use Upgrade::*;
        [
            Cluster, Bounce, Smoke, Mortar, Plough, Dash, Twin, Piercing, Guided, Mechanics,
            Reactive, MachineGun, Spade, Chain, Salvage, Shock,
        ]
    };
}

/// A set of upgrades: a bit for each, in the order of [`Upgrade::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit(u16);

impl Kit {
    /// No upgrades.
    pub const NONE: Self = Self(0);

    /// Whether it has an upgrade.
    pub fn has(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u16 & 1 == 1
    }

    /// This kit with an upgrade.
    #[must_use]
    pub fn with(self, upgrade: Upgrade) -> Self {
        Self(self.0 | 1 << upgrade as u16)
    }

    /// The upgrades in it.
    pub fn iter(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(move |&upgrade| self.has(upgrade))
    }
}
