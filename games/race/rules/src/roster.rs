//! Who drives: the players, and nineteen rivals named after Japanese birds.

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

impl Persona {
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
