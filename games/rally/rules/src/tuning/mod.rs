//! Every number that the rules use, and the presets of `classic` and `arcade`.

pub(crate) mod contests;
pub(crate) mod limits;
pub(crate) mod streets;

use norimono_sim::{SetupError, Skill, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use self::contests::{Rush, Timed, Versus};
use self::limits::{FASTEST, MINUTE, MOST_POINTS};
use self::streets::Roadworks;
use crate::MAX_RED_CARS;
use crate::car::CELL;

/// The most blue cars in a game.
pub const MAX_PLAYERS: usize = 4;
/// The most rocks that a round places from the seed.
pub(crate) const MOST_ROCKS: u8 = 100;

/// The rules' numbers. Speeds are in cells a minute and lengths in 1/3600 of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    /// A blue car's speed.
    pub(crate) speed: i32,
    /// Whether a blue car turns by itself at a wall. If not, it stops.
    pub(crate) never_stops: bool,
    /// How far past a junction a turn may still be pressed.
    pub(crate) late_turn: i32,
    /// Two cars touch when their middles are nearer than this.
    pub(crate) reach: i32,
    /// Lives at the start.
    pub(crate) lives: u8,
    /// The scores that each earn one more.
    pub(crate) extra_lives: Option<[u32; 2]>,
    /// Points for a round's first flag, and how much more each next one pays.
    pub(crate) flag_points: u32,
    /// Whether one flag of each round is special and one lucky.
    pub(crate) bonus_flags: bool,
    /// The round whose clear wins the game. With none, it goes on until it is lost.
    pub(crate) last_round: Option<u32>,
    /// Ticks before the cars set off.
    pub(crate) ready_pause: Ticks,
    /// Ticks that all stands still after a miss or a clear.
    pub(crate) pause: Ticks,
    /// Cells of smoke for one press.
    pub(crate) puffs: u8,
    /// Ticks that a puff lasts.
    pub(crate) smoke_time: Ticks,
    /// Whether a blue car has no smoke at all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) smokeless: bool,
    pub(crate) reds: Reds,
    /// With none, red cars pick their ways at random.
    pub(crate) hunt: Option<Hunt>,
    /// With none, driving and smoke are free.
    pub(crate) fuel: Option<Fuel>,
    /// With none, even marked rocks are left out.
    pub(crate) rocks: Option<Rocks>,
    pub(crate) challenges: Option<Challenges>,
    /// With none, the game is played for lives. A rush and a match need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) timed: Option<Timed>,
    /// With none, every street is plain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) streets: Option<Roadworks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rush: Option<Rush>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) versus: Option<Versus>,
}

/// How many red cars there are and how they drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reds {
    /// Cars in the first round. Each later chase has one more, up to eight.
    pub first: u8,
    /// Ticks that the first waits at the start.
    pub wait: Ticks,
    /// Ticks between one setting off and the next.
    pub stagger: Ticks,
    /// Speed on a straight in the first round.
    pub speed: i32,
    /// Speed added in each later round.
    pub speed_gain: i32,
    /// The most that this adds up to.
    pub top_speed: i32,
    /// Speed for half a cell after a turn.
    pub corner_speed: i32,
    /// Ticks that a spin lasts.
    pub spin_time: Ticks,
    /// Whether they spin when they hit each other. If not, they pass.
    pub collide: bool,
    /// Ticks after a spin in which one passes through the others, so that a pile-up clears.
    pub recovery: Ticks,
}

/// How red cars hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hunt {
    /// Ticks that a wave presses for in the first round.
    pub press: Ticks,
    /// Ticks added to that in each later round.
    pub press_gain: Ticks,
    /// Ticks that they ease off for between waves.
    pub ease: Ticks,
    /// The most cells ahead of a player that a cutter aims.
    pub lead: u32,
    /// Within this many cells, a guard or a roamer goes for the player.
    pub sight: u32,
}

/// The tank and what draws on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fuel {
    /// Litres in a full tank.
    pub tank: u32,
    /// How far that goes, as a percentage of the route that always takes the nearest flag.
    pub range: u32,
    /// The fewest ticks that it lasts, however small the maze.
    pub least_time: Ticks,
    /// Litres for one press of smoke.
    pub smoke: u32,
    /// Litres left when the warning sounds.
    pub warning: u32,
    /// Speed with a dry tank.
    pub crawl_speed: i32,
    /// Points for each litre, at a clear and at the lucky flag.
    pub litre_points: u32,
}

/// How many rocks lie on the roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rocks {
    /// Rocks in the first round, unless the maze marks its own.
    pub first: u8,
    /// Rocks added in each later round.
    pub gain: u8,
    /// The most that are placed from the seed.
    pub most: u8,
}

/// Which rounds are challenge stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenges {
    /// The first such round.
    pub first: u32,
    /// Rounds from one to the next.
    pub every: u32,
}

impl Tuning {
    pub(crate) const CLASSIC: Self = Self {
        speed: 200,
        never_stops: false,
        late_turn: 0,
        reach: CELL * 7 / 10,
        lives: 3,
        extra_lives: None,
        flag_points: 100,
        bonus_flags: false,
        last_round: Some(1),
        ready_pause: 0,
        pause: seconds(3.0),
        puffs: 1,
        smoke_time: seconds(3.0),
        smokeless: false,
        reds: Reds {
            first: 3,
            wait: seconds(3.0),
            stagger: 0,
            speed: 200,
            speed_gain: 0,
            top_speed: 200,
            corner_speed: 200,
            spin_time: seconds(0.5),
            collide: false,
            recovery: 0,
        },
        hunt: None,
        fuel: None,
        rocks: None,
        challenges: None,
        timed: None,
        streets: None,
        rush: None,
        versus: None,
    };

    pub(crate) fn arcade(difficulty: Skill) -> Self {
        let red_speed = difficulty.pick([336, 348, 360, 372]);
        Self {
            speed: 330,
            never_stops: true,
            late_turn: CELL * 2 / 5,
            extra_lives: Some([20_000, 100_000]),
            bonus_flags: true,
            last_round: None,
            ready_pause: seconds(1.5),
            puffs: 3,
            reds: Reds {
                first: 2,
                wait: seconds(1.5),
                stagger: seconds(0.3),
                speed: red_speed,
                speed_gain: 2,
                top_speed: red_speed + 24,
                corner_speed: difficulty.pick([170, 210, 240, 270]),
                spin_time: seconds(1.0),
                collide: true,
                recovery: seconds(1.0),
            },
            hunt: Some(Hunt {
                press: seconds(difficulty.pick([7.0, 10.0, 13.0, 16.0])),
                press_gain: seconds(0.5),
                ease: seconds(difficulty.pick([5.0, 4.0, 3.0, 2.5])),
                lead: 40,
                sight: difficulty.pick([5, 7, 8, 10]),
            }),
            fuel: Some(Fuel {
                tank: 60,
                range: 240,
                least_time: seconds(30.0),
                smoke: 3,
                warning: 10,
                crawl_speed: 150,
                litre_points: 100,
            }),
            rocks: Some(Rocks { first: 2, gain: 1, most: 24 }),
            challenges: Some(Challenges { first: 3, every: 4 }),
            ..Self::CLASSIC
        }
    }

    pub(crate) fn check(&self, players: u8) -> Result<(), SetupError> {
        let reds = self.reds;
        within!(
            self.speed => 30..=FASTEST,
            self.late_turn => 0..=CELL / 2 - 1,
            self.reach => CELL / 2..=CELL,
            self.lives => 1..=99,
            self.flag_points => 0..=MOST_POINTS,
            self.ready_pause => 0..=MINUTE,
            self.pause => seconds(1.0)..=MINUTE,
            self.puffs => 1..=10,
            self.smoke_time => 1..=seconds(10.0),
            reds.first => 0..=MAX_RED_CARS as u8,
            reds.wait => 0..=MINUTE,
            reds.stagger => 0..=MINUTE,
            reds.speed => 30..=FASTEST,
            reds.speed_gain => 0..=FASTEST,
            reds.top_speed => reds.speed..=FASTEST,
            reds.corner_speed => 30..=FASTEST,
            reds.spin_time => 1..=MINUTE,
            reds.recovery => 0..=MINUTE,
        );
        if let Some(last_round) = self.last_round {
            within!(last_round => 1..=1000);
        }
        for extra_life in self.extra_lives.into_iter().flatten() {
            within!(extra_life => 1..=1000 * MOST_POINTS);
        }
        if let Some(hunt) = self.hunt {
            within!(
                hunt.press => 1..=10 * MINUTE,
                hunt.press_gain => 0..=MINUTE,
                hunt.ease => 0..=10 * MINUTE,
                hunt.lead => 0..=100,
                hunt.sight => 0..=1024,
            );
        }
        if let Some(fuel) = self.fuel {
            within!(
                fuel.tank => 1..=1000,
                fuel.range => 10..=10_000,
                fuel.least_time => 1..=10 * MINUTE,
                fuel.smoke => 0..=fuel.tank,
                fuel.warning => 0..=fuel.tank,
                fuel.crawl_speed => 30..=FASTEST,
                fuel.litre_points => 0..=MOST_POINTS,
            );
        }
        if let Some(rocks) = self.rocks {
            within!(rocks.most => 0..=MOST_ROCKS, rocks.first => 0..=100, rocks.gain => 0..=100);
        }
        if let Some(challenges) = self.challenges {
            within!(challenges.first => 1..=1000, challenges.every => 1..=1000);
        }
        self.check_contest(players)
    }

    fn check_contest(&self, players: u8) -> Result<(), SetupError> {
        let contests = u8::from(self.rush.is_some()) + u8::from(self.versus.is_some());
        if contests != u8::from(self.timed.is_some()) || contests < self.streets.is_some().into() {
            return Err(SetupError::new(
                "a clock and new streets go with either a rush or a match",
            ));
        }
        let has_rounds = self.fuel.is_some() || self.rocks.is_some() || self.challenges.is_some();
        if contests > 0 && (has_rounds || !self.never_stops) {
            return Err(SetupError::new(
                "against the clock there is no fuel, rock, challenge stage or stopping",
            ));
        }
        self.timed.as_ref().map_or(Ok(()), Timed::check)?;
        self.streets.as_ref().map_or(Ok(()), Roadworks::check)?;
        self.rush.as_ref().map_or(Ok(()), Rush::check)?;
        match self.versus {
            Some(versus) => versus.check(players),
            None => SetupError::within("players", players.into(), 1..=MAX_PLAYERS),
        }
    }

    pub(crate) fn is_challenge(&self, round: u32) -> bool {
        self.challenges.is_some_and(|stages| {
            round >= stages.first && (round - stages.first).is_multiple_of(stages.every)
        })
    }
}
