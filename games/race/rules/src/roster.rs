//! Who drives: the players, and nineteen rivals named after Japanese birds.

use norimono_sim::{Round, SetupError};
use serde::{Deserialize, Serialize};

/// The most players in a race.
pub const MAX_PLAYERS: u8 = 16;
/// How many liveries there are: one for each persona.
pub const LIVERIES: u8 = MAX_PLAYERS + RIVALS.len() as u8;

/// How a rival goes about a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Temperament {
    /// Keeps to the line and seldom errs.
    Steady,
    /// Follows closely, attacks early and errs more.
    Fiery,
    /// Covers the inside when it is followed.
    Stubborn,
    /// Leaves room and waits for a clear chance.
    Careful,
}

/// The name and colours on a car, and the character of a bot that drives it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Persona {
    /// At most eight letters.
    pub name: &'static str,
    /// Below [`LIVERIES`], and no one else's. A player's is the number of their seat.
    pub livery: u8,
    /// How it drives when a bot has the wheel.
    pub temperament: Temperament,
    /// From 0 for the slowest of a skill to 1 for the quickest.
    pub talent: f32,
}

const PLAYERS: [&str; MAX_PLAYERS as usize] = [
    "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9", "P10", "P11", "P12", "P13", "P14", "P15",
    "P16",
];

/// The quickest first.
const RIVALS: [(&str, Temperament); 19] = {
    use Temperament::{Careful, Fiery, Steady, Stubborn};
    [
        ("Hayabusa", Fiery),
        ("Tsubame", Steady),
        ("Taka", Stubborn),
        ("Kawasemi", Careful),
        ("Washi", Fiery),
        ("Misago", Steady),
        ("Karasu", Stubborn),
        ("Tsuru", Careful),
        ("Mozu", Fiery),
        ("Kamome", Steady),
        ("Kiji", Stubborn),
        ("Hibari", Careful),
        ("Tonbi", Fiery),
        ("Chidori", Steady),
        ("Fukuro", Stubborn),
        ("Mejiro", Careful),
        ("Suzume", Fiery),
        ("Uguisu", Steady),
        ("Kamo", Careful),
    ]
};

/// Who the rivals are and where each seat starts, where that is not left to chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineUp {
    /// Every rival by its rank from 0 for the quickest, in the order in which they take seats.
    rivals: [u8; RIVALS.len()],
    /// Every seat that there could be, from pole to the back.
    grid: [u8; RIVALS.len() + 1],
}

impl LineUp {
    /// That of a cup's round with some number of cars.
    pub(crate) fn of(round: &Round, cars: u8, players: u8) -> Result<Self, SetupError> {
        let names = || RIVALS.iter().map(|&(name, _)| name);
        let rank = |name: &String| {
            let rank = names().position(|known| known == name);
            rank.map(|rank| rank as u8).ok_or_else(|| SetupError::unknown("rival", name, names()))
        };
        if round.grid.len() != usize::from(cars)
            || round.rivals.len() != usize::from(cars - players)
        {
            return Err(SetupError::new("the round's rivals and grid don't fit its cars"));
        }
        let ranks: Vec<_> = round.rivals.iter().map(rank).collect::<Result<_, _>>()?;
        Ok(Self { rivals: filled_up(&ranks), grid: filled_up(&round.grid) })
    }

    pub(crate) fn check(&self, cars: u8) -> Result<(), SetupError> {
        let has_each_once = |all: &[u8]| (0..all.len() as u8).all(|one| all.contains(&one));
        let is_sound = has_each_once(&self.rivals) && has_each_once(&self.grid[..cars.into()]);
        is_sound.then_some(()).ok_or_else(|| SetupError::new("a line-up has each car once"))
    }

    pub(crate) fn rivals(&self) -> impl Iterator<Item = Persona> {
        self.rivals.into_iter().filter_map(|rank| Persona::rivals().nth(rank.into()))
    }

    /// A seat's place on the grid, from 0 for pole.
    pub(crate) fn slot(&self, seat: u8) -> Option<u8> {
        self.grid.iter().position(|&other| other == seat).map(|slot| slot as u8)
    }
}

/// Some numbers, followed by those from 0 up that they lack.
fn filled_up<const N: usize>(first: &[u8]) -> [u8; N] {
    let mut all = first.iter().copied().chain((0..=u8::MAX).filter(|one| !first.contains(one)));
    std::array::from_fn(|_| all.next().unwrap_or_default())
}

impl Persona {
    /// The rival of this name.
    pub fn rival(name: &str) -> Option<Self> {
        Self::rivals().find(|rival| rival.name == name)
    }

    pub(crate) fn players() -> impl Iterator<Item = Self> {
        let temperament = Temperament::Steady;
        (0..).zip(PLAYERS).map(move |(livery, name)| Self {
            name,
            livery,
            temperament,
            talent: 1.0,
        })
    }

    pub(crate) fn rivals() -> impl Iterator<Item = Self> {
        (0..).zip(RIVALS).map(|(rank, (name, temperament))| Self {
            name,
            livery: MAX_PLAYERS + rank,
            temperament,
            talent: 1.0 - f32::from(rank) / (RIVALS.len() - 1) as f32,
        })
    }
}
