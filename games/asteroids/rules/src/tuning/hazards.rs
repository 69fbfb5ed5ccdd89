//! The tunables of what rocks can be made of, and of how they arrive over time.

use norimono_sim::Ticks;
use serde::{Deserialize, Serialize};

use crate::Stuff;

groups! {
    /// Rocks that are not stone, and the wind.
    pub struct Hazards {
        /// Ticks for which a rock that has just entered passes through ships.
        pub grace: Ticks,
        /// The share of a stream's load that each player after the first adds.
        pub load_per_player: f32,
        /// How many shards ice shatters into.
        pub shards: u8,
        /// A shard's radius, in px.
        pub shard_radius: f32,
        /// How fast shards leave the ice, in px/s.
        pub shard_speed: f32,
        /// Ticks until a shard has melted.
        pub shard_life: Ticks,
        /// How far the blast of magma or a mine reaches, in px.
        pub blast_radius: f32,
        /// Ticks that a blast takes to get that far.
        pub blast_time: Ticks,
        /// Magma rocks in a string.
        pub string: u8,
        /// The distance between them, in px. Within a blast's reach, one sets off the next.
        pub string_gap: f32,
        /// A magnet is drawn to a ship within this many px.
        pub magnet_reach: f32,
        /// Its acceleration, in px/s².
        pub magnet_pull: f32,
        /// The speed at which it then closes in, in px/s.
        pub magnet_speed: f32,
        /// A ship within this many px lights a mine's fuse.
        pub mine_reach: f32,
        /// Ticks that the fuse burns.
        pub mine_fuse: Ticks,
/// Mines in a nest. They leave it as fast as shards do.
pub brood: u8,
/// Ticks for which gold stays.
pub gold_life: Ticks,
/// What it pays.
pub gold_points: u32,
        /// Ticks for which a comet's lane shows before it comes.
        pub comet_warning: Ticks,
        /// A comet's speed, in px/s.
        pub comet_speed: f32,
        /// What a comet pays.
        pub comet_points: u32,
        /// The radius of the ring round a planet, in px.
        pub ring_radius: f32,
        /// Ticks in which the wind blows one way and back.
        pub wind_period: Ticks,
    }

    /// One wave whose rocks are replaced as they are broken.
    pub struct Stream {
        /// Ticks for which rocks keep coming.
        pub duration: Ticks,
        /// The load to keep on the field at its start and at its end. A large rock weighs 4, a
        /// medium one 2 and a small one 1.
        pub load: [u32; 2],
        /// The fewest ticks between two arrivals.
        pub gap: Ticks,
        /// Each rock that enters is made of one of these, drawn at random.
pub mix: [Stuff; 6],
        /// What the speeds of entering rocks are multiplied by.
        pub pace: f32,
        /// Steel rocks; in a duel, the fewest boulders.
        pub steel: u8,
        /// Gravity wells.
        pub wells: u8,
        /// Rocks in the ring round the planet.
        pub ring: u8,
        /// Ticks between comets.
        pub comets: Option<Ticks>,
        /// The wind's acceleration at its strongest, in px/s².
        pub wind: f32,
        /// Whether saucers come before it is overdue.
        pub saucers: bool,
/// Whether rocks are lit only near a ship. No rule depends on it.
pub is_dark: bool,
    }
}
