//! The numbers that a replay stores, and their limits. Constants in `rules/` and `physics/` are
//! not stored, so one must become a field here before it changes.

use norimono_sim::{MAX_TICKS, SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use crate::roster::LineUp;
use crate::{Class, Handling, Scoring};

/// The most cars in a race, the players' included.
pub const MAX_CARS: u8 = 20;

const MAX_LAPS: u32 = 999;

/// The rules of one race. A mode is a preset of these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    /// What the cars look and sound like.
    pub class: Class,
    /// How they drive.
    pub handling: Handling,
    /// How many seats there are, the players' included.
    pub cars: u8,
    /// Where the cars begin.
    pub start: Start,
    /// If set, the rivals are these and not drawn by lot, and a grid is in this order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line_up: Option<LineUp>,
    /// How long the start lights hold them.
    pub lights: Ticks,
    /// What ends the game, and what is scored.
    pub goal: Goal,
    /// If set, the cars pass through each other and are ranked by their best laps, and no lap
    /// begins after this long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<Ticks>,
    /// How traffic grows, if it does.
    pub thickening: Option<Thickening>,
    /// What contact does.
    pub crashes: Crashes,
    /// Whether a key puts a player's car back on the road. A stuck rival always may be.
    pub put_back: bool,
    /// The metres that a car may gain in one trip off the course before it is put back.
    pub cut_allowance: f32,
    /// The share of its speed that a car loses in a second for cutting a corner, or leaning on its
    /// outer barrier, in 1/s.
    pub cut_drag: f32,
    /// How long that goes on afterward.
    pub cut_drag_ticks: Ticks,
}

/// Where the cars begin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// On the grid, among rivals who race.
    Grid {
        /// The share of the rivals who start ahead of the players.
        rivals_ahead: f32,
    },
    /// At rest some way before the line, where the first lap's clock starts.
    Flying {
        /// That way, in metres.
        run_up: f32,
    },
    /// The same, but already moving at a speed that the road allows. On a stage, at rest at the line.
    Rolling {
        /// How far before the line, in metres.
        run_up: f32,
    },
    /// At the line, with the rivals spread over the road ahead as traffic that keeps to its lanes.
    InTraffic {
        /// How far they are spread, in metres.
        spread: f32,
    },
}

/// What ends the game, and what is scored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// The time for some laps.
    Race {
        /// How many.
        laps: u32,
    },
    /// The best lap that is not void.
    BestLap {
        /// How many tries there are, or `None` for no end.
        laps: Option<u32>,
    },
    /// The points for drifting over some laps.
    Drift {
        /// How many.
        laps: u32,
        /// What a drift is worth.
        scoring: Scoring,
    },
    /// The distance covered in a time.
    Distance {
        /// That time.
        limit: Ticks,
    },
    /// The distance covered before the last life is lost.
    Survive {
        /// A crash costs one.
        lives: u8,
    },
}

impl Goal {
    /// Whether drifts are what is scored.
    pub fn is_drift(self) -> bool {
        matches!(self, Self::Drift { .. })
    }

    /// The laps after which a car has finished, if there is such a number.
    pub fn laps(self) -> Option<u32> {
        match self {
            Self::Race { laps } | Self::Drift { laps, .. } => Some(laps),
            Self::BestLap { laps } => laps,
            Self::Distance { .. } | Self::Survive { .. } => None,
        }
    }
}

/// Traffic that grows, and that comes round again once it has been passed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Thickening {
    /// How many rivals are on the road at the start.
    pub at_first: u8,
    /// One more joins each time this has passed.
    pub every: Ticks,
    /// A rival joins between once and twice this far ahead of the player, in metres.
    pub ahead: f32,
    /// A rival that is left this far behind joins again, in metres.
    pub behind: f32,
}

/// What contact does, and what a crash is like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Crashes {
    /// Closing speed from which a touch between cars is a crash, in m/s. At zero, every touch is.
    pub car_speed: f32,
    /// Closing speed from which a rival sends another that is ahead of it sliding, in m/s.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tangle_speed: Option<f32>,
    /// Speed into a barrier from which a scrape is a crash, in m/s.
    pub barrier_speed: f32,
    /// Whether a player crashes by leaving the road. If not, it makes the lap void.
    pub off_road: bool,
    /// The share of the closing speed with which a bump rebounds.
    pub bounce: f32,
    /// The speed that a barrier scrapes off, for each m/s that it stops.
    pub scrape: f32,
    /// From a throw until the car stands on the road again.
    pub throw_ticks: Ticks,
    /// How high a car is thrown, in metres.
    pub throw_height: f32,
    /// How fast it is thrown back, in m/s.
    pub throw_speed: f32,
    /// How far from the road's edge a car's centre is put back, in metres.
    pub edge_room: f32,
    /// How long a spin lasts: one of these, at random.
    pub spin_ticks: [Ticks; 4],
    /// How far a spinning car turns in a tick, in degrees.
    pub spin_degrees: f32,
    /// How high it lifts, in metres.
    pub spin_lift: f32,
    /// A car is a ghost until no other would reach it in this many seconds.
    pub clear_time: f32,
}

impl Tuning {
    /// Whether the rivals are traffic, which keeps to its lanes, and not racers.
    pub fn has_traffic(&self) -> bool {
        matches!(self.start, Start::InTraffic { .. })
    }

    pub(crate) fn check(&self, players: u8) -> Result<(), SetupError> {
        within!(
            self.cars => players..=MAX_CARS,
            self.lights => 0..=600,
            self.cut_allowance => 0.0..=100.0,
            self.cut_drag => 0.0..=10.0,
            self.cut_drag_ticks => 0..=600,
        );
        self.line_up.map_or(Ok(()), |line_up| line_up.check(self.cars))?;
        match self.start {
            Start::Grid { rivals_ahead } => {
                within!(rivals_ahead => 0.0..=1.0);
            }
            Start::Flying { run_up } | Start::Rolling { run_up } => {
                within!(run_up => 10.0..=1000.0);
            }
            Start::InTraffic { spread } => {
                within!(spread => 100.0..=50_000.0);
            }
        }
        if let Some(laps) = self.goal.laps() {
            within!(laps => 1..=MAX_LAPS);
        }
        if let Goal::Drift { scoring, .. } = self.goal {
            scoring.check()?;
        }
        if let Goal::Distance { limit } = self.goal {
            within!(limit => 1..=MAX_TICKS);
        }
        if let Some(session) = self.session {
            within!(session => 1..=MAX_TICKS);
            if !matches!(self.goal, Goal::BestLap { .. }) {
                return Err(SetupError::new("only a time trial has a session"));
            }
        }
        if let Goal::Survive { lives } = self.goal {
            within!(lives => 1..=99);
        }
        if let Some(Thickening { at_first, every, ahead, behind }) = self.thickening {
            within!(at_first => 0..=MAX_CARS, every => 1..=MAX_TICKS);
            within!(ahead => 50.0..=1000.0, behind => 20.0..=1000.0);
        }
        self.crashes.check()?;
        self.handling.check()
    }
}

impl Crashes {
    fn check(&self) -> Result<(), SetupError> {
        within!(
            self.car_speed => 0.0..=500.0,
            self.barrier_speed => 1.0..=500.0,
            self.bounce => 0.0..=1.0,
            self.scrape => 0.0..=2.0,
            self.throw_ticks => 10..=600,
            self.throw_height => 0.0..=20.0,
            self.throw_speed => 0.0..=30.0,
            self.edge_room => 0.0..=20.0,
            self.spin_degrees => 0.0..=90.0,
            self.spin_lift => 0.0..=2.0,
            self.clear_time => 0.0..=10.0,
        );
        if let Some(tangle_speed) = self.tangle_speed {
            within!(tangle_speed => 0.5..=500.0);
        }
        for spin_ticks in self.spin_ticks {
            within!(spin_ticks => 1..=600);
        }
        Ok(())
    }
}
