//! Every number that the rules use, and the range that each may take.

mod arsenal;
mod artillery;
mod class;
mod contest;
mod workshop;

use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

pub use self::arsenal::Phase;
pub(crate) use self::arsenal::{Arsenal, Boss, Mines};
pub(crate) use self::artillery::{Craters, Lob};
use self::class::MINUTE;
pub use self::class::{Class, Warhead};
pub use self::contest::{Campaign, Contest, Flags, Match, Waves};
pub(crate) use self::workshop::Workshop;
use crate::{Face, Kind};

/// The numbers of one mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    /// Who fights whom, and what ends it.
    pub contest: Contest,
    /// The pull on a shell, in m/s². More makes arcs higher and ranges shorter.
    pub gravity: f32,
    pub(crate) classes: Classes,
    pub(crate) handling: Handling,
    pub(crate) armour: Armour,
    /// Ticks from a tank's destruction to its return.
    pub(crate) return_after: Ticks,
    /// Ticks for which a tank that returns can't be harmed.
    pub(crate) shield: Ticks,
    /// How far from its nearest foe a tank would best arrive, in metres.
    pub(crate) arrival_range: f32,
    /// A kill from at least this many metres pays double.
    pub(crate) long_shot: f32,
    /// The crates, if any are dropped.
    pub(crate) supplies: Option<Supplies>,
    /// If set, opponents drive for this many ticks, then stand for as many to turn, aim and fire.
    pub(crate) drill: Option<Ticks>,
    /// If set, shells dig.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) craters: Option<Craters>,
    /// If set, battle tanks can lob.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lob: Option<Lob>,
    /// The campaign's enemies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) arsenal: Option<Arsenal>,
    /// The campaign's upgrades.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) workshop: Option<Workshop>,
}

/// The numbers of each kind of tank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Classes {
    pub(crate) battle: Class,
    pub(crate) scout: Class,
    pub(crate) line: Class,
    pub(crate) heavy: Class,
    pub(crate) howitzer: Class,
}

/// How all tanks answer their controls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Handling {
    /// The share of top speed reached in reverse.
    pub(crate) reverse: f32,
    /// Braking, as a multiple of acceleration.
    pub(crate) braking: f32,
    /// The share of top speed lost for each unit of the sine of the slope; gained downhill.
    pub(crate) climb_cost: f32,
    /// Seconds for hull, turret or barrel to reach its full rate, so that a tap is a fine touch.
    pub(crate) spool_time: f32,
    /// The barrel's lowest angle, in radians; below the horizon is negative.
    pub(crate) min_elevation: f32,
}

/// What a direct hit does to each face.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Armour {
    /// Damage to the front, as a multiple of that to a side.
    pub(crate) front: f32,
    /// Damage to the rear, likewise.
    pub(crate) rear: f32,
    /// Damage to the top, likewise.
    pub(crate) top: f32,
    /// A shell that meets a face at less than this angle ricochets, in radians.
    pub(crate) glance: f32,
    /// The share of its speed that a ricochet keeps.
    pub(crate) ricochet_speed: f32,
}

/// How crates come, and what they give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Supplies {
    /// Ticks between drops.
    pub(crate) every: Ticks,
    /// Armour that a repair crate gives back.
    pub(crate) repair: f32,
    /// Ticks that rapid fire lasts.
    pub(crate) rapid_fire: Ticks,
    /// How many times as quickly a gun reloads meanwhile.
    pub(crate) rapid_rate: u32,
}

impl Tuning {
    /// The numbers of a kind of tank.
    pub fn class(&self, kind: Kind) -> &Class {
        match kind {
            Kind::Battle => &self.classes.battle,
            Kind::Scout => &self.classes.scout,
            Kind::Line => &self.classes.line,
            Kind::Heavy => &self.classes.heavy,
            Kind::Howitzer => &self.classes.howitzer,
            // With no arsenal, none of these is ever on the field.
            _ => self.arsenal.as_ref().and_then(|it| it.class(kind)).unwrap_or(&self.classes.line),
        }
    }

    /// Whether Special lobs a bomb.
    pub fn has_lobs(&self) -> bool {
        self.lob.is_some()
    }

    /// Whether shells dig.
    pub fn has_craters(&self) -> bool {
        self.craters.is_some()
    }

    /// How far a kind of tank can throw a shell over level ground, in metres.
    pub fn range(&self, kind: Kind) -> f32 {
        let speed = self.class(kind).shell_speed;
        speed * speed / self.gravity
    }

    pub(crate) fn check(&self, players: u8) -> Result<(), SetupError> {
        let Self { handling, armour, .. } = self;
        within!(
            self.gravity => 10.0..=50.0,
            self.return_after => 1..=MINUTE,
            self.shield => 0..=MINUTE,
            self.arrival_range => 10.0..=200.0,
            self.long_shot => 0.0..=1000.0,
            handling.reverse => 0.1..=1.0,
            handling.braking => 0.5..=10.0,
            handling.climb_cost => 0.0..=1.0,
            handling.spool_time => 0.01..=2.0,
            handling.min_elevation => -0.8..=0.0,
            armour.front => 0.0..=10.0,
            armour.rear => 0.0..=10.0,
            armour.top => 0.0..=10.0,
            armour.glance => 0.0..=0.8,
            armour.ricochet_speed => 0.1..=1.0,
        );
        if let Some(drill) = self.drill {
            within!(drill => 1..=MINUTE);
        }
        if let Some(supplies) = self.supplies {
            within!(
                supplies.every => 1..=10 * MINUTE,
                supplies.repair => 0.0..=1000.0,
                supplies.rapid_fire => 0..=MINUTE,
                supplies.rapid_rate => 1..=4,
            );
        }
        self.craters.iter().try_for_each(Craters::check)?;
        self.lob.iter().try_for_each(Lob::check)?;
        self.arsenal.iter().try_for_each(Arsenal::check)?;
        self.workshop.iter().try_for_each(Workshop::check)?;
        if matches!(self.contest, Contest::Campaign(_))
            && (self.arsenal.is_none() || self.workshop.is_none())
        {
            return Err(SetupError::new("a campaign needs an arsenal and a workshop"));
        }
        Kind::ALL.into_iter().try_for_each(|kind| self.class(kind).check(kind))?;
        self.contest.check(players)
    }
}

impl Armour {
    /// Damage to a face, as a multiple of that to a side.
    pub(crate) fn weakness(&self, face: Face) -> f32 {
        match face {
            Face::Front => self.front,
            Face::Side => 1.0,
            Face::Rear => self.rear,
            Face::Top => self.top,
        }
    }
}
