//! The tunables of the two short modes.

use norimono_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::hazards::Stream;

groups! {
    /// A few minutes of rocks, with a multiplier for nerve.
    pub struct Blitz {
        /// Its waves, which follow each other with no pause. It ends with the last.
        pub waves: [Stream; 6],
        /// A danger within this many px of the hull feeds the multiplier, and more the nearer it is.
        pub range: f32,
        /// Steps of the multiplier that a danger at the hull gives in a second.
        pub gain: f32,
        /// The speed at which a ship earns all of that, in px/s.
        pub full_speed: f32,
        /// The share that a ship at rest earns.
        pub resting_share: f32,
        /// The share of the multiplier that drains away in a second.
        pub drain: f32,
        /// A rock that passes within this many px of the hull is a near miss.
        pub near_miss: f32,
        /// The steps that a near miss gives at full speed.
        pub near_miss_gain: f32,
        /// What a near miss pays.
        pub near_miss_points: u32,
        /// The highest multiplier.
        pub max_multiplier: u32,
    }

    /// Rounds for the last ship flying.
    pub struct Duel {
        /// Ships besides the players'.
        pub bots: u8,
        /// What else is on the field in each round. After the last, the first comes again.
        pub rounds: [Stream; 6],
        /// The sun's radius, in px.
        pub sun: f32,
        /// The radius of the orbit that ships start in, in px.
        pub orbit: f32,
        /// About how many places that orbit has. Boulders take those that ships don't.
        pub places: u8,
        /// Ticks before the controls count.
        pub countdown: Ticks,
        /// Ticks of play after which the sun swells. It does so at once when only bots are left.
        pub calm: Ticks,
        /// How fast its radius then grows, in px/s: with a player flying, and with only bots.
pub swell: [f32; 2],
        /// Ticks of play after which a round has no winner.
        pub round_limit: Ticks,
        /// Ticks for which a pushed boulder kills.
        pub hot: Ticks,
        /// A boulder that has cooled slows to this many px/s.
        pub boulder_speed: f32,
        /// Points for destroying a rival.
        pub kill: u32,
        /// Points for doing so with a boulder.
        pub boulder_kill: u32,
        /// Points for being the last ship flying.
        pub survival: u32,
        /// Whoever leads alone with this many points after a round has won.
        pub target: u32,
        /// After this many rounds, the game ends whatever the points.
        pub most_rounds: u32,
    }
}

impl Blitz {
    /// How long it lasts.
    pub fn duration(&self) -> Ticks {
        self.waves.iter().map(|wave| wave.duration).sum()
    }
}
