//! What a ship can be fitted with between the sectors of a voyage.

use serde::{Deserialize, Serialize};

/// A fitting that lasts to the end, whatever ships are lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Upgrade {
    /// Reverse hooks a rock and swings it round the ship; reverse again throws it.
    TowLine,
    /// Two shots side by side.
    TwinGuns,
    /// Shots go on through the rocks that they break.
    Lance,
    /// Shots bend toward a target.
    Seekers,
    /// Two more shots go astern.
    TailGun,
    /// The shield crushes rocks, and gains charge from them.
    Ram,
    /// The shield recharges.
    Dynamo,
    /// A gun that circles the ship and aims for itself.
    Drone,
    /// Raising the shield sets off a blast that spares ships.
    Nova,
    /// The first blow in each sector does no harm.
    Armour,
}

impl Upgrade {
    /// Every upgrade.
    pub const ALL: &[Self] = &[
        Self::TowLine,
        Self::TwinGuns,
        Self::Lance,
        Self::Seekers,
        Self::TailGun,
        Self::Ram,
        Self::Dynamo,
        Self::Drone,
        Self::Nova,
        Self::Armour,
    ];
}

/// Some upgrades, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UpgradeSet(u16);

impl UpgradeSet {
    pub(crate) const ALL: Self = Self((1 << Upgrade::ALL.len()) - 1);

    /// These and one more.
    #[must_use]
    pub fn with(self, upgrade: Upgrade) -> Self {
        Self(self.0 | 1 << upgrade as u16)
    }

    /// Whether an upgrade is among them.
    pub fn contains(self, upgrade: Upgrade) -> bool {
        self.with(upgrade) == self
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.iter().copied().filter(move |&upgrade| self.contains(upgrade))
    }
}
