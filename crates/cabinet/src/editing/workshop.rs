//! The contract between a game's levels and the arcade's editor and share codes.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::{Options, Setup, SetupError};

use super::{Editor, Fault};
use crate::{Cabinet, Imported, LevelOf, Phrase};

/// The game that a workshop builds for.
pub type GameOf<W> = <<W as Workshop>::Cabinet as Cabinet>::Game;

/// How one game's levels are written down, read back, edited and tried.
///
/// A design is a stored format: it gives the same level on every machine and in every later
/// release. It stands under `[design]` in a TOML file, so it has keys and inline tables, but no
/// headings. Designs come from strangers, so any text must be read quickly and without a panic.
pub trait Workshop: 'static {
    /// The game's pictures and sounds.
    type Cabinet: Cabinet;

    /// The ways to begin a level, the plainest first.
    const STARTERS: &'static [Starter];

    /// The level that a design gives. An error is the cause in plain words, after `line 3: ` if one
    /// line is at fault.
    fn build(design: &str) -> Result<Imported<LevelOf<Self::Cabinet>>, String>;

    /// A design that gives exactly this level, so that its records go with it. What it was made
    /// from may allow a shorter one, or one that is better to edit.
    fn design_of(level: &LevelOf<Self::Cabinet>, source: Source) -> Result<String, String>;

    /// An editor on a design, which need not give a level yet.
    fn editor(design: &str) -> Result<Box<dyn Editor>, String>;

    /// How a level is played when it arrives as a code. Its medals and its maker's result are for this.
    fn trial(level: &LevelOf<Self::Cabinet>) -> Options;

    /// Has the bot play a level, to show that it can be finished.
    fn prove(level: &Arc<LevelOf<Self::Cabinet>>) -> Result<(), Fault>;

    /// A run that begins at once, at or near a spot of the level. It is never recorded.
    fn test_drive(
        level: Arc<LevelOf<Self::Cabinet>>,
        spot: Option<Vec3>,
    ) -> Result<Setup<GameOf<Self>>, SetupError>;
}

/// What a level was made from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// It is the built-in level of this name.
    BuiltIn(&'a str),
    /// It was imported from a file with this name and these bytes.
    File(&'a str, &'a [u8]),
    /// It came ready made, as in a replay.
    Unknown,
}

/// A way to begin a level.
#[derive(Clone, Copy)]
pub struct Starter {
    /// The words on its card, such as "Draw a circuit".
    pub title: Phrase,
    /// A line that explains it.
    pub line: Phrase,
    /// What a level that begins so is called, until its maker names it.
    pub name: Phrase,
    /// Whether it makes a whole level from the seed, rather than an empty one.
    pub is_generated: bool,
    /// The first design, from a seed.
    pub design: fn(u64) -> String,
}
