//! The numbers of the campaign's upgrades.

use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use super::class::{MINUTE, Warhead};

/// What each [`Upgrade`](crate::Upgrade) does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Workshop {
    /// The bomblets of a cluster shell, and what each does.
    pub(crate) bomblets: u8,
    pub(crate) bomblet: Warhead,
    /// How often a bouncing shell goes on after a burst, the share of its damage that it keeps each
    /// time, and from how many metres it makes for a foe.
    pub(crate) bounces: u8,
    pub(crate) bounce_power: f32,
    pub(crate) bounce_reach: f32,
    /// A cloud's radius in metres, its life, and the most that it throws a shot off, in radians.
    pub(crate) smoke_radius: f32,
    pub(crate) smoke_life: Ticks,
    pub(crate) smoke_error: f32,
    /// The bombs that the heavy mortar lobs at once.
    pub(crate) mortar_bombs: u8,
    /// The damage of a ram with the plough, and the share of the damage to the front that is left.
    pub(crate) plough_damage: f32,
    pub(crate) plough_guard: f32,
    /// A dash's speed in m/s, its length, and the wait from one to the next.
    pub(crate) dash_speed: f32,
    pub(crate) dash_time: Ticks,
    pub(crate) dash_rest: Ticks,
    /// The share of a shell's damage that each of twin barrels does.
    pub(crate) twin_power: f32,
    /// The least that a piercing shell does to any face, as a multiple of the damage to a side,
    /// and the factor on what it does to a boss's plating.
    pub(crate) piercing_floor: f32,
    pub(crate) piercing_plating: f32,
    /// How quickly a guided shell turns in rad/s, and from how many metres it sees a foe.
    pub(crate) guided_rate: f32,
    pub(crate) guided_sight: f32,
    /// Armour that mechanics mend in a second, and the ticks without a hit before they start.
    pub(crate) mending: f32,
    pub(crate) mending_after: Ticks,
    /// Ticks that reactive armour takes to be ready for another hit.
    pub(crate) reactive_rest: Ticks,
    /// A machine gun's damage, its reach in metres, and the ticks between its bursts.
    pub(crate) bullet_damage: f32,
    pub(crate) bullet_range: f32,
    pub(crate) bullet_every: Ticks,
    /// Ticks of standing that dig a tank in, and the share of its reload and of the damage that it
    /// takes which are then left.
    pub(crate) spade_after: Ticks,
    pub(crate) spade_share: f32,
    /// The blast of a wreck in a chain reaction.
    pub(crate) chain: Warhead,
    /// Armour that each kill gives back.
    pub(crate) salvage: f32,
    /// Ticks for which a shock stops a tank, and its reach from the burst in metres.
    pub(crate) stun: Ticks,
    pub(crate) shock_radius: f32,
}

impl Workshop {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(
                    self.bomblets => 0..=6,
                    self.bounces => 0..=3,
        self.bounce_power => 0.0..=1.0,
        self.bounce_reach => 0.0..=60.0,
        self.shock_radius => 0.0..=30.0,
                    self.smoke_radius => 0.0..=30.0,
                    self.smoke_life => 1..=MINUTE,
                    self.smoke_error => 0.0..=1.0,
                    self.mortar_bombs => 1..=9,
                    self.plough_damage => 0.0..=1000.0,
                    self.plough_guard => 0.0..=1.0,
                    self.dash_speed => 1.0..=40.0,
                    self.dash_time => 1..=MINUTE,
                    self.dash_rest => 20..=MINUTE,
                    self.twin_power => 0.0..=1.0,
                    self.piercing_floor => 0.0..=10.0,
                    self.piercing_plating => 0.0..=10.0,
                    self.guided_rate => 0.0..=5.0,
                    self.guided_sight => 0.0..=100.0,
                    self.mending => 0.0..=1000.0,
                    self.mending_after => 0..=MINUTE,
                    self.reactive_rest => 1..=MINUTE,
                    self.bullet_damage => 0.0..=1000.0,
                    self.bullet_range => 0.0..=100.0,
                    self.bullet_every => 5..=MINUTE,
                    self.spade_after => 20..=MINUTE,
                    self.spade_share => 0.3..=1.0,
                    self.salvage => 0.0..=1000.0,
                    self.stun => 0..=MINUTE,
                );
        self.bomblet.check()?;
        self.chain.check()
    }
}
