//! The numbers that say who fights whom, and what ends it.

use norimono_sim::{MAX_TICKS, SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use super::class::MINUTE;
use crate::Kit;

/// Who fights whom, and what ends it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Contest {
    /// The players stand together against ever larger waves, until they have no lives left.
    Waves(Waves),
    /// Every tank for itself, or two teams, to a number of kills.
    Match(Match),
    /// The players fight through the level's missions together.
    Campaign(Campaign),
    /// Two teams try to carry off each other's flag.
    Flags(Flags),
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

/// How the campaign goes. Its missions are in the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Campaign {
    /// The mission that it starts at, from 0. An upgrade is dealt for each one that is skipped.
    pub first_mission: u8,
    /// The upgrades that every player starts with.
    pub kit: Kit,
    /// Ticks that a player has to choose an upgrade in. At zero none is offered.
    pub choosing: Ticks,
    /// Tanks that each player may lose at first. A mission won gives one more, up to the most.
    pub(crate) lives: u8,
    pub(crate) most_lives: u8,
    /// The factor on the damage of the enemy's weapons in the first mission, and what each later adds.
    pub(crate) harm: f32,
    pub(crate) harm_growth: f32,
    /// The factor on the number of raiders, and on what it takes to destroy a building or a boss.
    pub(crate) odds: f32,
    /// More raiders on the field at once than the missions ask for.
    pub(crate) extra_at_once: u8,
    /// Ticks of calm before each objective, and after the last.
    pub(crate) lull: Ticks,
    /// Armour that meeting an objective gives back to each player.
    pub(crate) repair: f32,
    /// The radius of a hill that is to be held, in metres.
    pub hill_radius: f32,
    /// A truck waits unless a player is within this many metres.
    pub escort_range: f32,
    /// Points for a mission, for each second by which it beats `par`, and for each truck that arrives.
    pub(crate) mission_bonus: u32,
    pub(crate) time_bonus: u32,
    pub(crate) par: Ticks,
    pub(crate) truck_bonus: u32,
    /// Points for each life that is left at the end.
    pub(crate) life_bonus: u32,
}

/// How a game of flags is won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flags {
    /// Tanks besides the players'.
    pub bots: u8,
    /// A bit for each seat of the second team.
    pub second_team: u16,
    /// Captures that win.
    pub captures: u32,
    /// The tick from which any lead wins, and the tick at which a tie is a draw.
    pub time_limit: Ticks,
    pub(crate) overtime_limit: Ticks,
    /// A tank touches a flag or a base within this many metres.
    pub reach: f32,
    /// The share of its speed that a carrier keeps.
    pub(crate) carrier_pace: f32,
    /// Armour that a tank gets back for taking a flag from its base.
    pub(crate) repair: f32,
    /// Ticks for which it then can't be harmed.
    pub(crate) getaway: Ticks,
    /// The share of the time played that is added to a tank's wait to return, so that a deadlock breaks.
    pub(crate) fatigue: f32,
    /// Ticks after which a dropped flag goes home by itself.
    pub(crate) return_after: Ticks,
    /// Points for a capture, for bringing the own flag home, and for the win.
    pub(crate) capture_points: u32,
    pub(crate) return_points: u32,
    pub(crate) win_bonus: u32,
}

impl Contest {
    /// Whether it is between two teams.
    pub fn has_teams(&self) -> bool {
        matches!(self, Self::Flags(_) | Self::Match(Match { second_team: Some(_), .. }))
    }

    pub(super) fn check(&self, players: u8) -> Result<(), SetupError> {
        match self {
            Self::Waves(waves) => waves.check(),
            Self::Match(rules) => rules.check(players),
            Self::Campaign(campaign) => campaign.check(players),
            Self::Flags(flags) => flags.check(players),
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

impl Campaign {
    pub(crate) const MOST_PLAYERS: usize = 4;

    fn check(&self, players: u8) -> Result<(), SetupError> {
        within!(
            players => 1..=Self::MOST_PLAYERS as u8,
            self.choosing => 0..=10 * MINUTE,
            self.lives => 1..=9,
            self.most_lives => self.lives..=9,
            self.harm => 0.0..=10.0,
            self.harm_growth => 0.0..=1.0,
            self.odds => 0.1..=10.0,
            self.extra_at_once => 0..=8,
            self.lull => 1..=MINUTE,
            self.repair => 0.0..=1000.0,
            self.hill_radius => 5.0..=50.0,
            self.escort_range => 10.0..=400.0,
            self.mission_bonus => 0..=10_000,
            self.time_bonus => 0..=100,
            self.par => 0..=10 * MINUTE,
            self.truck_bonus => 0..=10_000,
            self.life_bonus => 0..=10_000,
        );
        Ok(())
    }
}

impl Flags {
    /// The most tanks in a team.
    pub(crate) const LARGEST_TEAM: u8 = 8;

    /// A seat's team.
    pub fn team_of(&self, seat: u8) -> u8 {
        (self.second_team >> seat & 1) as u8
    }

    fn check(&self, players: u8) -> Result<(), SetupError> {
        within!(
                            self.bots => 0..=(2 * Self::LARGEST_TEAM).saturating_sub(players),
                            self.captures => 1..=99,
                            self.time_limit => 1..=MAX_TICKS,
                            self.overtime_limit => self.time_limit..=MAX_TICKS,
                            self.reach => 1.0..=20.0,
                            self.carrier_pace => 0.1..=1.0,
        self.getaway => 0..=MINUTE,
        self.fatigue => 0.0..=1.0,
                self.repair => 0.0..=1000.0,
                            self.return_after => 1..=10 * MINUTE,
                            self.capture_points => 0..=10_000,
                            self.return_points => 0..=10_000,
                            self.win_bonus => 0..=10_000,
                        );
        for team in 0..2 {
            let size = (0..players + self.bots).filter(|&seat| self.team_of(seat) == team).count();
            SetupError::within("the size of a team", size, 1..=Self::LARGEST_TEAM.into())?;
        }
        Ok(())
    }
}
