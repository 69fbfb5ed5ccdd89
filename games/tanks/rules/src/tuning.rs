//! Every number that the rules use, and the range that each may take.

use norimono_sim::{MAX_TICKS, SetupError, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use crate::{Face, Kind};

const MINUTE: Ticks = seconds(60.0);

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
}

/// Who fights whom, and what ends it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Contest {
    /// The players stand together against ever larger waves, until they have no lives left.
    Waves(Waves),
    /// Every tank for itself, or two teams, to a number of kills.
    Match(Match),
}

/// How waves rise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Waves {
    /// Tanks that each player may lose.
    pub lives: u8,
    /// Enemies in the first wave.
    pub(crate) first: u32,
    /// Enemies that each later wave adds.
    pub(crate) growth: u32,
    /// Enemies on the field at once in the first wave. Every second wave adds one.
    pub(crate) at_once: u32,
    /// The first waves that have a line tank, a howitzer and a heavy. Scouts are in all.
    pub(crate) debuts: [u32; 3],
    /// The share by which each wave's shells do more harm than the first's.
    pub(crate) harm_growth: f32,
    /// Ticks before the first wave.
    pub(crate) lead_in: Ticks,
    /// Ticks between waves.
    pub(crate) rest: Ticks,
    /// Ticks from one enemy's arrival to the next, at least.
    pub(crate) spacing: Ticks,
    /// Points for clearing a wave, times its number.
    pub(crate) bonus: u32,
    /// Armour that clearing a wave gives back to each player.
    pub(crate) repair: f32,
}

/// How a match is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    /// Tanks besides the players'.
    pub bots: u8,
    /// Kills that win.
    pub kills: u32,
    /// If set, the tick at which the most kills win.
    pub time_limit: Option<Ticks>,
    /// Points for the win, for each kill by which the winner leads.
    pub(crate) margin_bonus: u32,
    /// If set, there are two teams, and this has a bit for each seat of the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_team: Option<u16>,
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
        }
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
        Kind::ALL.into_iter().try_for_each(|kind| self.class(kind).check())?;
        match &self.contest {
            Contest::Waves(waves) => waves.check(),
            Contest::Match(rules) => rules.check(players),
        }
    }
}

impl Waves {
    fn check(&self) -> Result<(), SetupError> {
        within!(
            self.lives => 1..=9,
            self.first => 1..=100,
            self.growth => 0..=100,
            self.at_once => 1..=8,
            self.harm_growth => 0.0..=1.0,
            self.lead_in => 1..=MINUTE,
            self.rest => 1..=MINUTE,
            self.spacing => 1..=MINUTE,
            self.bonus => 0..=10_000,
            self.repair => 0.0..=1000.0,
        );
        self.debuts.into_iter().try_for_each(|wave| SetupError::within("a debut", wave, 1..=100))
    }
}

impl Match {
    pub(crate) const MOST_BOTS: u8 = 7;
    const MOST_TANKS: u8 = 9;

    /// A seat's team. Without teams, each seat is one.
    pub fn team_of(&self, seat: u8) -> u8 {
        self.second_team.map_or(seat, |second| (second >> seat & 1) as u8)
    }

    /// The most bots that can join so many players.
    pub(crate) fn room_for_bots(players: u8) -> u8 {
        Self::MOST_TANKS.saturating_sub(players).min(Self::MOST_BOTS)
    }

    fn check(&self, players: u8) -> Result<(), SetupError> {
        let fewest_bots = u8::from(players == 1);
        within!(
            self.bots => fewest_bots..=Self::room_for_bots(players),
            self.kills => 1..=99,
            self.margin_bonus => 0..=10_000,
        );
        if let Some(time_limit) = self.time_limit {
            within!(time_limit => 1..=MAX_TICKS);
        }
        let teams = (0..players + self.bots).map(|seat| self.team_of(seat));
        if teams.clone().min() == teams.max() {
            return Err(SetupError::new("everyone is in one team"));
        }
        Ok(())
    }
}

impl Class {
    fn check(&self) -> Result<(), SetupError> {
        within!(
            self.length => 2.0..=7.0,
            self.armour => 1.0..=1000.0,
            self.speed => 1.0..=30.0,
            self.acceleration => 1.0..=100.0,
            self.turn_rate => 0.1..=5.0,
            self.turret_rate => 0.0..=5.0,
            self.barrel_rate => 0.1..=5.0,
            self.max_elevation => 0.1..=1.5,
            self.shell_speed => 20.0..=90.0,
            self.reload => 20..=MINUTE,
            self.damage => 0.0..=1000.0,
            self.splash_damage => 0.0..=1000.0,
            self.splash_radius => 0.0..=30.0,
            self.recoil => 0.0..=10.0,
            self.points => 0..=10_000,
        );
        Ok(())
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
