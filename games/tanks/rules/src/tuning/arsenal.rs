//! The numbers of the campaign's enemies.

use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use super::artillery::Lob;
use super::class::{Class, MINUTE, Warhead};
use crate::{Face, Kind};

/// The numbers of the kinds that only the campaign has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arsenal {
    pub(crate) truck: Class,
    pub(crate) battery: Class,
    pub(crate) bunker: Class,
    pub(crate) keep: Class,
    pub(crate) rammer: Class,
    pub(crate) mine_layer: Class,
    pub(crate) shield_bearer: Class,
    pub(crate) hunter: Class,
    pub(crate) airship: Class,
    pub(crate) mammoth: Boss,
    pub(crate) tortoise: Boss,
    pub(crate) leviathan: Boss,
    /// The enemy's mortars.
    pub(crate) barrage: Lob,
    /// The bombs that a keep and an airship lob at once.
    pub(crate) keep_bombs: u8,
    pub(crate) airship_bombs: u8,
    /// Metres from the ground to the underside of what flies.
    pub(crate) altitude: f32,
    pub(crate) mines: Mines,
    /// The width and height of a shield-bearer's screen, in metres.
    pub(crate) screen: [f32; 2],
    /// Damage to a boss's weak point, and to the rest of it, as multiples of that to a tank's side.
    pub(crate) weak_point: f32,
    pub(crate) plating: f32,
    /// How far to either side a boss's gun turns, in radians. Behind that, only its bombs reach.
    pub(crate) traverse: f32,
    /// The damage that a boss does to a tank that it runs into.
    pub(crate) trample: f32,
    /// Ticks for which a boss can't be harmed as it changes phase.
    pub(crate) phase_change: Ticks,
}

/// A boss, which goes through its phases as it loses each third of its armour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boss {
    pub(crate) class: Class,
    pub(crate) phases: [Phase; 3],
}

/// How a boss fights for a while.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Phase {
    /// The one face that is not plated.
    pub weak: Face,
    /// Shells in each shot of its gun, which fan out.
    pub(crate) salvo: u8,
    /// Bombs in each lob.
    pub(crate) bombs: u8,
    /// Its speed, as a multiple of its class's.
    pub(crate) pace: f32,
}

/// How mines are laid, and what they do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mines {
    pub(crate) warhead: Warhead,
    /// Ticks from one of a layer's mines to the next.
    pub(crate) every: Ticks,
    /// Ticks before a new mine can go off.
    pub(crate) arming: Ticks,
    /// A hull within this many metres sets one off.
    pub(crate) reach: f32,
}

impl Arsenal {
    pub(super) fn class(&self, kind: Kind) -> Option<&Class> {
        Some(match kind {
            Kind::Truck => &self.truck,
            Kind::Battery => &self.battery,
            Kind::Bunker => &self.bunker,
            Kind::Keep => &self.keep,
            Kind::Rammer => &self.rammer,
            Kind::MineLayer => &self.mine_layer,
            Kind::ShieldBearer => &self.shield_bearer,
            Kind::Hunter => &self.hunter,
            Kind::Airship => &self.airship,
            _ => &self.boss(kind)?.class,
        })
    }

    pub(crate) fn boss(&self, kind: Kind) -> Option<&Boss> {
        match kind {
            Kind::Mammoth => Some(&self.mammoth),
            Kind::Tortoise => Some(&self.tortoise),
            Kind::Leviathan => Some(&self.leviathan),
            _ => None,
        }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let Self { mines, screen: [screen_width, screen_height], .. } = *self;
        within!(
                    self.keep_bombs => 0..=9,
                    self.airship_bombs => 0..=9,
                    self.altitude => 5.0..=30.0,
                    self.weak_point => 0.0..=10.0,
                    self.plating => 0.0..=10.0,
        self.traverse => 0.0..=3.2,
                    self.trample => 0.0..=1000.0,
                    self.phase_change => 0..=MINUTE,
                    screen_width => 1.0..=16.0,
                    screen_height => 1.0..=10.0,
                    mines.every => 20..=MINUTE,
                    mines.arming => 0..=MINUTE,
                    mines.reach => 0.0..=10.0,
                );
        for phase in
            [&self.mammoth, &self.tortoise, &self.leviathan].iter().flat_map(|it| it.phases)
        {
            within!(phase.salvo => 1..=5, phase.bombs => 0..=9, phase.pace => 0.1..=3.0);
        }
        mines.warhead.check()?;
        self.barrage.check()
    }
}
