//! Every number that the rules use. A mode leaves out a part of the game by setting it to `None`.

use norimono_sim::Ticks;
use serde::{Deserialize, Serialize};

/// Declares groups of tunables, which all store and grow alike.
macro_rules! groups {
    ($($group:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[non_exhaustive]
        $group
    )*};
}

mod contests;
mod hazards;
mod limits;
mod presets;
mod ranges;
mod route;
mod stream_limits;
mod stream_presets;
mod voyage;

pub use contests::{Blitz, Duel};
pub use hazards::{Hazards, Stream};
pub use voyage::{BossModel, Sector, TowLine, Upgrades, Voyage};

groups! {
    /// The whole table.
    pub struct Tuning {
        /// How ships fly.
        pub ship: Flight,
        /// How ships are lost and come back.
        pub lives: Lives,
        /// The ships' gun.
        pub gun: Gun,
        /// The rocks.
        pub rocks: Rocks,
        /// How rocks arrive.
        pub waves: Waves,
        /// The shield, and hyperspace when it is spent.
        pub shield: Option<Shield>,
        /// Flying saucers.
        pub saucers: Option<Saucers>,
        /// Gravity wells.
        pub wells: Option<Wells>,
        /// Pick-ups.
        pub pick_ups: Option<PickUps>,
        /// Points. Without them, the score is the time taken.
        pub scoring: Option<Scoring>,
        /// Rocks of other stuff than stone. Each of the next three needs them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub hazards: Option<Hazards>,
        /// A route through sectors, in place of endless waves.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub voyage: Option<Voyage>,
        /// Rocks that never stop coming, against the clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub blitz: Option<Blitz>,
        /// Rounds in which the ships fight each other.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub duel: Option<Duel>,
    }

    /// How a ship flies.
    pub struct Flight {
        /// The radius that collides, in px.
        pub radius: f32,
        /// Its mass, in tonnes.
        pub mass: f32,
        /// The forward force, in tonne px/s².
        pub thrust: f32,
        /// The backward force, in tonne px/s².
        pub reverse_thrust: f32,
        /// Its fastest turn, in rad/s.
        pub turn_rate: f32,
        /// Ticks for a turn to reach that rate, so that a tap of a key aims finely.
        pub turn_ramp: Ticks,
        /// The share of its speed that drag takes in a second. At zero it coasts for ever.
        pub drag: f32,
        /// Its top speed, in px/s.
        pub speed_cap: Option<f32>,
        /// How hard brakes slow it while it isn't thrusting, in px/s².
        pub braking: f32,
        /// Whether it has brakes without picking them up.
        pub always_brakes: bool,
    }

    /// How ships are lost and come back.
    pub struct Lives {
        /// Ships for each player, the first included. `None` is no limit.
        pub ships: Option<u8>,
        /// Extra lives stop at this many ships.
        pub most_ships: u8,
        /// Ticks for which a lost ship is gone.
        pub absence: Ticks,
        /// Further ticks that it will wait for the centre to clear.
        pub patience: Ticks,
        /// The centre is clear with no danger within this many px.
        pub clearing: f32,
        /// Ticks for which nothing can touch a new ship.
        pub protection: Ticks,
    }

    /// The ships' gun.
    pub struct Gun {
        /// Ticks between shots.
        pub reload: Ticks,
        /// A shot's speed, in px/s.
        pub speed: f32,
        /// Whether the ship's velocity is added to that.
        pub inherits_velocity: bool,
        /// A shot's radius, in px.
        pub radius: f32,
        /// A shot's mass, in tonnes, whose momentum goes into what it hits.
        pub mass: f32,
        /// Ticks that a shot lasts.
        pub life: Ticks,
        /// Whether it never fires.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_jammed: bool,
    }

    /// The rocks.
    pub struct Rocks {
        /// The radii of large, medium, small and steel rocks, in px.
        pub radii: [f32; 4],
        /// A large rock's mass, in tonnes. Each split halves it.
        pub mass: f32,
        /// A steel rock's mass, in tonnes.
        pub steel_mass: f32,
        /// The slowest and fastest that the first wave enters, in px/s.
        pub speed: [f32; 2],
        /// The speed that no rock passes, in px/s.
        pub speed_cap: f32,
        /// How fast each half leaves a split, in px/s. With `None`, a hit destroys a rock whole.
        pub split_speed: Option<f32>,
        /// The share of closing speed that a bounce returns. With `None`, rocks pass each other.
        pub restitution: Option<f32>,
        /// Whether a rock breaks when it destroys a ship.
        pub break_on_ships: bool,
    }

    /// How rocks arrive.
    pub struct Waves {
        /// Large rocks in the first wave.
        pub first: u32,
        /// How many more each wave brings.
        pub more: u32,
        /// The most in a wave.
        pub most: u32,
        /// The share of the first wave's speeds that each wave adds.
        pub speed_up: f32,
        /// The least distance from a ship to the centre of an entering rock, in px.
        pub clearance: f32,
        /// When steel rocks join in.
        pub steel: Option<Schedule>,
        /// Ticks between waves. With `None`, clearing the first wins the game.
        pub lull: Option<Ticks>,
    }

    /// How many of something each wave has.
    pub struct Schedule {
        /// The first wave with one.
        pub from_wave: u32,
        /// Waves until there is one more.
        pub every: u32,
        /// The most at once.
        pub most: u32,
    }

    /// The shield and hyperspace.
    pub struct Shield {
        /// Its radius, in px.
        pub radius: f32,
        /// Ticks that a full charge holds it up.
        pub charge: Ticks,
        /// Ticks that a jump through hyperspace takes.
        pub jump: Ticks,
        /// The chance that a jump destroys the ship.
        pub jump_risk: f32,
    }

    /// Flying saucers.
    pub struct Saucers {
        /// The one that fires at random.
        pub large: SaucerModel,
        /// The one that aims.
        pub small: SaucerModel,
        /// Ticks from one saucer's end to the next, at no score and at `veteran_score`.
        pub interval: [Ticks; 2],
        /// The chance that a saucer is small, at no score and at `veteran_score`.
        pub small_chance: [f32; 2],
        /// The score at which saucers are at their worst.
        pub veteran_score: u32,
        /// The most by which a small saucer's aim is off, in radians.
        pub aim_error: f32,
        /// Ticks between changes of course.
        pub veer: Ticks,
        /// A shot's speed, in px/s. Its size and mass are those of the ships' shots.
        pub shot_speed: f32,
        /// Ticks that a shot lasts.
        pub shot_life: Ticks,
        /// With this many rocks or fewer left, the players may be lurking.
        pub lurk_rocks: u32,
        /// Ticks of that after which the wave is overdue.
        pub lurk_time: Ticks,
        /// Ticks for each large rock after which a wave is overdue, however many are left.
        pub overdue_per_rock: Ticks,
        /// Ticks between saucers in an overdue wave.
        pub overdue_interval: Ticks,
    }

    /// One kind of saucer.
    pub struct SaucerModel {
        /// Its radius, in px.
        pub radius: f32,
        /// Its speed across the field, in px/s.
        pub speed: f32,
        /// Ticks between its shots.
        pub reload: Ticks,
    }

    /// Gravity wells.
    pub struct Wells {
        /// When they appear.
        pub schedule: Schedule,
        /// The pull times the square of the distance, in px³/s².
        pub strength: f32,
        /// The radius inside which the pull fades to nothing, in px.
        pub core: f32,
        /// The radius beyond which there is no pull, in px.
        pub reach: f32,
    }

    /// Pick-ups.
    pub struct PickUps {
        /// The chance that a rock a player breaks leaves one. A saucer that pays always does.
        pub chance: f32,
        /// Their radius, in px.
        pub radius: f32,
        /// How fast they drift, in px/s.
        pub speed: f32,
        /// Ticks that one waits to be taken.
        pub life: Ticks,
        /// Ticks that its power lasts.
        pub duration: Ticks,
        /// The angle between the shots of a spread, in radians.
        pub spread_angle: f32,
        /// Ticks between shots with rapid fire.
        pub rapid_reload: Ticks,
        /// Ticks that a long-range shot lasts.
        pub long_life: Ticks,
    }

    /// Points.
    pub struct Scoring {
        /// For a large, a medium and a small rock.
        pub rocks: [u32; 3],
        /// For a large and a small saucer.
        pub saucers: [u32; 2],
        /// Points for each further ship.
        pub extra_life: u32,
        /// Ticks within which a hit continues a chain.
        pub chain_window: Ticks,
        /// Hits in a chain for each step of the multiplier.
        pub chain_step: u32,
        /// The highest multiplier.
        pub max_multiplier: u32,
        /// The bonus that a wave starts with, for each large rock.
        pub bonus_per_rock: u32,
        /// Points that the bonus loses each second.
        pub bonus_decay: u32,
    }
}

impl Tuning {
    /// The sector that a wave of a voyage is in.
    pub fn sector(&self, wave: u32) -> Option<&Sector> {
        self.voyage.as_ref()?.sectors.get(Sector::of(wave))
    }

    /// What comes in a wave, in a mode whose rocks arrive over time. A duel's rounds go round.
    pub fn stream(&self, wave: u32) -> Option<&Stream> {
        let streams: &[Stream] = match (self.sector(wave), &self.blitz, &self.duel) {
            (Some(sector), ..) => &sector.waves,
            (_, Some(blitz), _) => &blitz.waves,
            (.., Some(duel)) => &duel.rounds,
            _ => return None,
        };
        streams.get((wave as usize - 1) % streams.len())
    }
}

impl Schedule {
    pub(crate) fn count(self, wave: u32) -> u32 {
        wave.checked_sub(self.from_wave).map_or(0, |since| (1 + since / self.every).min(self.most))
    }
}
