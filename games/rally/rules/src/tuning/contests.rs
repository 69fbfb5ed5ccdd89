//! The numbers of the modes that are played against the clock: `rush` and `versus`.

use norimono_sim::{SetupError, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use super::limits::{FASTEST, MINUTE, MOST_POINTS};
use crate::Feature;
use crate::car::CELL;

/// The most seats in a game.
pub const MAX_SEATS: usize = 8;

/// Play against the clock, where a crash costs time and no life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timed {
    /// Ticks of driving in a rush, or in one turn of a match.
    pub limit: Ticks,
    /// Ticks that a wrecked blue car is out for.
    pub down_time: Ticks,
    /// Ticks after that in which nothing wrecks it.
    pub grace: Ticks,
    /// Ticks that a red car is out for once it is knocked off the road.
    pub red_down_time: Ticks,
    /// Cells from the nearest blue car at which it likes to come back.
    pub return_distance: u32,
    /// Cells of road from one flag to the next.
    pub flag_spacing: u32,
    /// Presses of smoke that a blue car holds.
    pub charges: u32,
    /// Ticks in which it gains one.
    pub recharge: Ticks,
}

/// Two halves of a town that rebuild each other, a chain of flags and a train of red cars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rush {
    /// Speed that each link of the chain adds.
    pub link_speed: i32,
    /// Points that each link adds to a flag.
    pub link_points: u32,
    /// Links beyond this many add nothing.
    pub most_links: u32,
    /// Ticks after a flag for which the chain holds.
    pub chain_time: Ticks,
    /// Ticks in which it then loses each link.
    pub fray_time: Ticks,
    /// The percentage of the chain that outlasts a crash.
    pub chain_kept: u32,
    /// Points for clearing a half.
    pub clear_points: u32,
    /// Red cars asleep in a rebuilt half.
    pub sleepers: u8,
    /// The most that are asleep or in trains at once.
    pub followers: u8,
    /// How far a train keeps behind its blue car.
    pub head_gap: i32,
    /// How far each of its cars keeps behind the one ahead.
    pub gap: i32,
    /// The top speed of one that has fallen behind, as a percentage of the blue car's.
    pub catch_up: i32,
    /// Points for the first car of a pile-up, and how much more each next one pays.
    pub pile_up_points: u32,
    /// Ticks after one car in which the next adds to the pile-up.
    pub pile_up_time: Ticks,
    /// The most red cars that hunt.
    pub hunters: u8,
    /// Ticks before the first joins in, and from each to the next.
    pub hunter_times: [Ticks; 2],
    /// The percentage of the chain's speed that they gain too.
    pub hunter_pace: i32,
    /// Ticks before the first new thing is due in the streets, and from each to the next.
    pub debut_times: [Ticks; 2],
    /// Ticks for which the hunters stay away when one comes, so that it is safe to try.
    pub truce: Ticks,
    /// If set, every half has this thing in its streets from the start, and no other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Feature>,
}

/// Turns in the blue car, with the other seats in red ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Versus {
    /// The players' seats and the bots'.
    pub seats: u8,
    /// Turns in the blue car for each.
    pub turns_each: u8,
    /// With fewer red cars than this, the rules drive the rest.
    pub least_reds: u8,
    /// Points for catching the blue car.
    pub catch_points: u32,
    /// Points for being near when another does.
    pub assist_points: u32,
    /// How near, in cells.
    pub assist_range: u32,
    /// Points for the blue car when a red one spins in its smoke.
    pub spin_points: u32,
    /// Points for each second left when it takes the last flag.
    pub second_points: u32,
    /// A red car's speed in a dash, as a percentage.
    pub dash_speed: i32,
    /// Ticks that a dash lasts.
    pub dash_time: Ticks,
    /// Ticks from one dash until the next can be made.
    pub dash_recharge: Ticks,
    /// A seat's red car is left behind when it is more than this many cells from the blue one.
    pub far_range: u32,
    /// Its speed then, as a percentage, so that nobody is out of the chase for long.
    pub far_speed: i32,
}

impl Timed {
    pub fn check(&self) -> Result<(), SetupError> {
        let timed = self;
        within!(
            timed.limit => seconds(5.0)..=15 * MINUTE,
            timed.down_time => 1..=MINUTE,
            timed.grace => 0..=MINUTE,
            timed.red_down_time => 1..=MINUTE,
            timed.return_distance => 0..=100,
            timed.flag_spacing => 2..=40,
            timed.charges => 1..=12,
            timed.recharge => 1..=MINUTE,
        );
        Ok(())
    }
}

impl Rush {
    pub fn check(&self) -> Result<(), SetupError> {
        let rush = self;
        within!(
            rush.link_speed => 0..=FASTEST,
            rush.link_points => 0..=1000,
            rush.most_links => 1..=1000,
            rush.chain_time => 1..=MINUTE,
            rush.fray_time => 1..=MINUTE,
            rush.chain_kept => 0..=100,
            rush.clear_points => 0..=MOST_POINTS,
            rush.sleepers => 0..=16,
            rush.followers => 0..=24,
            rush.head_gap => CELL..=4 * CELL,
            rush.gap => CELL / 2..=4 * CELL,
            rush.catch_up => 100..=200,
            rush.pile_up_points => 0..=MOST_POINTS,
            rush.pile_up_time => 1..=MINUTE,
            rush.hunters => 0..=8,
            rush.hunter_pace => 0..=100,
            rush.truce => 0..=MINUTE,
        );
        for time in rush.hunter_times.into_iter().chain(rush.debut_times) {
            within!(time => 1..=15 * MINUTE);
        }
        Ok(())
    }
}

impl Versus {
    pub fn check(&self, players: u8) -> Result<(), SetupError> {
        let versus = self;
        within!(
            versus.seats => players.max(2)..=MAX_SEATS as u8,
            versus.turns_each => 1..=10,
            versus.least_reds => 0..=MAX_SEATS as u8 - 1,
            versus.catch_points => 0..=MOST_POINTS,
            versus.assist_points => 0..=MOST_POINTS,
            versus.assist_range => 0..=100,
            versus.spin_points => 0..=MOST_POINTS,
            versus.second_points => 0..=MOST_POINTS,
            versus.dash_speed => 100..=200,
            versus.dash_time => 1..=MINUTE,
            versus.dash_recharge => 1..=MINUTE,
            versus.far_range => 0..=1024,
            versus.far_speed => 100..=200,
        );
        Ok(())
    }
}
