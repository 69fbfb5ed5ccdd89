//! A flying saucer.

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

/// A saucer, which crosses the field once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Saucer {
    /// Which of the two it is.
    pub kind: SaucerKind,
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// Its radius, in px.
    pub radius: f32,
    /// The time that its crossing takes.
    pub visit: Lifetime,
}

/// The two saucers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaucerKind {
    /// It fires at random.
    Large,
    /// It aims.
    Small,
}
