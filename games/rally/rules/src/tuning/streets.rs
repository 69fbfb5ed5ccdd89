//! The numbers of ice, one-way roads, level crossings, tunnels and ramps.

use norimono_sim::{SetupError, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use super::limits::{MINUTE, MOST_POINTS};
use crate::car::CELL;

/// What stands in the streets, and what it does to a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roadworks {
    /// How many of a kind are laid when it is new, and alone.
    pub alone: u8,
    /// How many of each are laid when kinds are mixed. There is never more than one railway.
    pub mixed: u8,
    /// Cells that ice reaches up each street from its junction.
    pub ice_reach: u8,
    /// Any car's speed on ice, as a percentage of its usual one.
    pub ice_speed: i32,
    /// The same along a one-way road.
    pub one_way_speed: i32,
    /// A red car's speed in a tunnel, as a percentage.
    pub tunnel_speed: i32,
    /// Ticks for which a blue car stays hidden after a tunnel.
    pub hidden_time: Ticks,
    /// The most cells from a ramp to its landing.
    pub longest_leap: u8,
    /// Ticks after a landing in which nothing wrecks the car.
    pub landing_grace: Ticks,
    /// Points for a landing.
    pub leap_points: u32,
    pub express: Express,
}

/// The railway's train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Express {
    pub speed: i32,
    /// From its nose to its tail.
    pub length: i32,
    /// Ticks from one to the next.
    pub period: Ticks,
    /// To cross with fewer ticks than this to spare is a close shave.
    pub shave_time: Ticks,
    /// Points for one.
    pub shave_points: u32,
}

impl Roadworks {
    pub const USUAL: Self = Self {
        alone: 5,
        mixed: 2,
        ice_reach: 2,
        ice_speed: 135,
        one_way_speed: 120,
        tunnel_speed: 55,
        hidden_time: seconds(3.0),
        longest_leap: 6,
        landing_grace: seconds(0.4),
        leap_points: 300,
        express: Express {
            speed: 780,
            length: 8 * CELL,
            period: seconds(6.0),
            shave_time: seconds(0.8),
            shave_points: 500,
        },
    };

    pub fn check(&self) -> Result<(), SetupError> {
        let (streets, express) = (self, self.express);
        within!(
            streets.alone => 0..=8,
            streets.mixed => 0..=4,
            streets.ice_reach => 0..=4,
            streets.ice_speed => 25..=200,
            streets.one_way_speed => 25..=200,
            streets.tunnel_speed => 25..=200,
            streets.hidden_time => 0..=MINUTE,
            streets.longest_leap => 2..=12,
            streets.landing_grace => 0..=MINUTE,
            streets.leap_points => 0..=MOST_POINTS,
            express.speed => 300..=CELL / 2,
            express.length => 2 * CELL..=12 * CELL,
            express.period => seconds(4.0)..=MINUTE,
            express.shave_time => 0..=MINUTE,
            express.shave_points => 0..=MOST_POINTS,
        );
        Ok(())
    }
}
