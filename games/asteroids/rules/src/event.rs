//! What the rules tell pictures and sound.

use glam::Vec2;

use crate::{Power, Rock, Saucer};

/// Something that just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A gun went off.
    Fired {
        /// The player who fired; `None` for a saucer.
        seat: Option<u8>,
        /// The muzzle.
        position: Vec2,
    },
    /// This rock split in two or, being the smallest, turned to dust.
    RockBroke(Rock),
    /// A shot pushed a steel rock.
    SteelRang {
        /// Where it struck.
        position: Vec2,
    },
    /// Two rocks bounced off each other.
    RocksBounced {
        /// Where they touched.
        position: Vec2,
        /// How fast they were closing, in px/s.
        speed: f32,
    },
    /// A shield turned something away.
    ShieldStruck {
        /// Whose it was.
        seat: u8,
        /// Where it was struck.
        position: Vec2,
    },
    /// A ship left for hyperspace.
    Jumped {
        /// Whose it was.
        seat: u8,
        /// Where it had been.
        position: Vec2,
    },
    /// A ship came back, new or from hyperspace.
    ShipAppeared {
        /// Whose it is.
        seat: u8,
        /// Where it is.
        position: Vec2,
    },
    /// A ship was destroyed.
    ShipLost {
        /// Whose it was.
        seat: u8,
        /// Where it was.
        position: Vec2,
        /// How it was moving, in px/s.
        velocity: Vec2,
        /// What destroyed it.
        cause: Cause,
    },
    /// This saucer entered the field.
    SaucerCame(Saucer),
    /// This saucer was destroyed.
    SaucerDestroyed(Saucer),
    /// A player took a pick-up.
    PickedUp {
        /// Who took it.
        seat: u8,
        /// What it gave.
        power: Power,
        /// Where it was.
        position: Vec2,
    },
    /// A hit paid.
    Scored {
        /// Who made it.
        seat: u8,
        /// What it paid, with the multiplier applied.
        points: u32,
        /// Where it was made.
        position: Vec2,
    },
    /// A chain of quick hits raised a player's multiplier.
    MultiplierRose {
        /// Whose it is.
        seat: u8,
        /// Its new value.
        multiplier: u32,
    },
    /// The score earned every player another ship.
    ExtraLife,
    /// A new wave's rocks entered.
    WaveBegan,
    /// The wave has dragged on: from now, saucers hunt the players and pay nothing.
    WaveOverdue,
    /// The wave's last rock is gone.
    WaveCleared {
        /// The points paid for speed.
        bonus: u32,
    },
}

/// What destroyed a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It hit a rock.
    Rock,
    /// It hit a steel rock.
    Steel,
    /// It hit a saucer.
    Saucer,
    /// A saucer shot it.
    Shot,
    /// It broke up on leaving hyperspace.
    Hyperspace,
}
