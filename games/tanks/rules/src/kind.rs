//! The kinds of tank, and of all else that takes a seat.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A kind of tank. Those after the howitzer are the campaign's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// What the players drive, and everyone in a match.
    Battle,
    /// Quick and frail; it goes for the flanks.
    Scout,
    /// The backbone of a wave.
    Line,
    /// Slow, thick-skinned and hard-hitting.
    Heavy,
    /// Lobs shells from behind hills.
    Howitzer,
    /// One of a convoy, on the players' side.
    Truck,
    /// A howitzer that is dug in.
    Battery,
    /// A gun in a concrete dome.
    Bunker,
    /// The heart of a fort, which can't be harmed while a bunker stands.
    Keep,
    /// A charge on tracks, which bursts against its target.
    Rammer,
    /// Has no gun, but leaves mines behind it.
    MineLayer,
    /// Carries a screen that stops shells from ahead.
    ShieldBearer,
    /// Fires flat and fast from far away.
    Hunter,
    /// Flies over everything, and lobs bombs.
    Airship,
    /// The first boss, which charges.
    Mammoth,
    /// The second boss, armoured all round.
    Tortoise,
    /// The last boss, a flying fortress.
    Leviathan,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 17] = {
        use Kind::*;
        [
            Battle,
            Scout,
            Line,
            Heavy,
            Howitzer,
            Truck,
            Battery,
            Bunker,
            Keep,
            Rammer,
            MineLayer,
            ShieldBearer,
            Hunter,
            Airship,
            Mammoth,
            Tortoise,
            Leviathan,
        ]
    };

    /// Whether it is a building.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Battery | Self::Bunker | Self::Keep)
    }

    /// Whether it has phases and a weak point. No cover stops one.
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Mammoth | Self::Tortoise | Self::Leviathan)
    }

    /// Whether it is in the air, where only shells touch it.
    pub fn flies(self) -> bool {
        matches!(self, Self::Airship | Self::Leviathan)
    }

    /// Whether Fire does anything.
    pub fn has_gun(self) -> bool {
        !matches!(self, Self::Truck | Self::Keep | Self::Rammer | Self::MineLayer | Self::Airship)
    }

    /// The height of its gun's pivot, and the length of its barrel, as multiples of a tank's.
    pub fn mount(self) -> Vec2 {
        match self {
            Self::Airship | Self::Leviathan => Vec2::new(0.02, 0.3),
            Self::Hunter => Vec2::new(1.0, 1.35),
            _ => Vec2::new(self.bulk().y, 1.0),
        }
    }

    /// Its width and height for its length, as multiples of a tank's.
    pub fn bulk(self) -> Vec2 {
        match self {
            Self::Truck => Vec2::new(0.7, 0.8),
            Self::Battery => Vec2::new(1.3, 0.8),
            Self::Bunker => Vec2::new(1.4, 0.9),
            Self::Keep => Vec2::new(1.4, 1.7),
            Self::Airship | Self::Leviathan => Vec2::new(0.55, 0.55),
            Self::Mammoth => Vec2::new(1.0, 0.75),
            Self::Tortoise => Vec2::new(1.2, 0.7),
            _ => Vec2::ONE,
        }
    }
}
