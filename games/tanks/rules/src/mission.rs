//! A mission as a level stores it: changes to an arena, and objectives to meet there in turn.

use norimono_sim::{SetupError, Ticks, seconds, within};
use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::block::{Block, Spot};

/// The most mines on the field. Past that, the oldest goes.
pub(crate) const MOST_MINES: usize = 40;

/// One battle of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mission {
    /// The key of its title.
    pub name: String,
    /// Its light, which changes no rule.
    pub hour: Hour,
    /// What is to be done, in order.
    pub objectives: Vec<Objective>,
    /// 0 for the level's own arena; the others count from 1.
    pub(crate) arena: u8,
    /// Where the players start.
    pub(crate) start: Spot,
    pub(crate) mounds: Vec<Mound>,
    /// Cover that is built for it.
    pub(crate) works: Vec<Block>,
}

/// The time of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hour {
    /// As in every other mode.
    #[default]
    Day,
    /// Under a setting sun.
    Dusk,
    /// Under the moon.
    Night,
}

/// An oval of ground that is brought to a height: a hill, a ridge or a level site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mound {
    pub(crate) at: Spot,
    /// The bearing of its length, in degrees.
    pub(crate) bearing: i16,
    /// Half of its length and of its width, and the height of its top, in metres.
    pub(crate) half: [u8; 2],
    pub(crate) height: u8,
    /// How far out its top is level, in hundredths of the way to its foot.
    pub(crate) plateau: u8,
}

/// One thing to do, and who is there to stop it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Objective {
    /// What meets it.
    pub goal: Goal,
    /// Enemies that start at places of their own.
    #[serde(default)]
    pub garrison: Vec<(Kind, Spot)>,
    /// The kinds of enemy that come from round about, by turns.
    pub(crate) raiders: Vec<Kind>,
    /// How many of those there are, and how many enemies may be on the field when another comes.
    pub(crate) reserves: u8,
    pub(crate) at_once: u8,
    /// Ticks from one to the next, at least.
    pub(crate) spacing: Ticks,
    #[serde(default)]
    pub(crate) mines: Vec<Spot>,
}

/// What meets an objective.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Destroying every enemy.
    Rout,
    /// Destroying the garrison.
    Destroy,
    /// Being round a place, with no enemy there, for so many ticks in all.
    Hold(Spot, Ticks),
    /// Bringing a truck to the last of these places.
    Escort(Vec<Spot>),
}

impl Mission {
    pub(crate) fn check(&self, other_arenas: usize) -> Result<(), SetupError> {
        SetupError::within("the length of a mission's name", self.name.len(), 0..=40)?;
        SetupError::within("a mission's arena", self.arena.into(), 0..=other_arenas)?;
        SetupError::within("the number of mounds", self.mounds.len(), 0..=12)?;
        SetupError::within("the number of works", self.works.len(), 0..=128)?;
        SetupError::within("the number of objectives", self.objectives.len(), 1..=8)?;
        for mound in &self.mounds {
            let [length, width] = mound.half;
            within!(length => 4..=200, width => 4..=200, mound.height => 0..=30, mound.plateau => 0..=90);
            mound.at.check()?;
        }
        self.works.iter().try_for_each(Block::check)?;
        self.objectives.iter().try_for_each(Objective::check)?;
        self.start.check()
    }
}

impl Objective {
    /// Whether it brings a kind onto the field.
    pub fn has(&self, kind: Kind) -> bool {
        let is_convoy = kind == Kind::Truck && matches!(self.goal, Goal::Escort(_));
        is_convoy || self.raiders.contains(&kind) || self.garrison.iter().any(|it| it.0 == kind)
    }

    /// The places that its goal names.
    pub fn waypoints(&self) -> &[Spot] {
        match &self.goal {
            Goal::Hold(hill, _) => std::slice::from_ref(hill),
            Goal::Escort(route) => route,
            Goal::Rout | Goal::Destroy => &[],
        }
    }

    fn check(&self) -> Result<(), SetupError> {
        SetupError::within("the size of a garrison", self.garrison.len(), 0..=8)?;
        SetupError::within(
            "the kinds of raider",
            self.raiders.len(),
            usize::from(self.reserves > 0)..=16,
        )?;
        SetupError::within("the number of mines", self.mines.len(), 0..=MOST_MINES)?;
        within!(self.at_once => 1..=10, self.spacing => 20..=seconds(60.0));
        match &self.goal {
            Goal::Escort(route) => {
                SetupError::within("the points of a route", route.len(), 2..=16)?
            }
            &Goal::Hold(_, ticks) => SetupError::within("a hold", ticks, 1..=seconds(600.0))?,
            Goal::Rout | Goal::Destroy => {}
        }
        let kinds = self.raiders.iter().chain(self.garrison.iter().map(|(kind, _)| kind));
        if kinds.copied().any(|kind| matches!(kind, Kind::Battle | Kind::Truck)) {
            return Err(SetupError::new("an enemy is of one of the players' kinds"));
        }
        let posts = self.garrison.iter().map(|(_, post)| post);
        posts.chain(self.waypoints()).chain(&self.mines).copied().try_for_each(Spot::check)
    }
}
