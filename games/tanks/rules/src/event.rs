//! What just happened, for pictures and sound to answer.

use glam::{Vec2, Vec3};

use crate::{Crate, Face, Impact, Tank};

/// Something that happened in a tick. Tanks are named by seat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A tank came onto the field.
    Arrived {
        /// Which.
        seat: u8,
    },
    /// A tank ran hard into something.
    Bumped {
        /// Which.
        seat: u8,
        /// The speed that it lost, in m/s.
        speed: f32,
    },
    /// A gun fired.
    Fired {
        /// Whose.
        seat: u8,
        /// Where the shell left the barrel.
        muzzle: Vec3,
        /// The unit vector along the barrel.
        direction: Vec3,
    },
    /// A gun is ready again.
    Reloaded {
        /// Whose.
        seat: u8,
    },
    /// A shell glanced off a tank and flew on.
    Ricochet {
        /// The tank.
        seat: u8,
        /// Who fired.
        by: u8,
        /// Where it touched.
        at: Vec3,
    },
    /// A shell burst.
    ShellLanded {
        /// Who fired.
        by: u8,
        /// Where, and on what.
        impact: Impact,
        /// The blast's radius, in metres.
        radius: f32,
    },
    /// A tank took damage.
    Damaged {
        /// Which.
        seat: u8,
        /// Who fired.
        by: u8,
        /// Where the shell was fired from.
        from: Vec3,
        /// The armour lost.
        damage: f32,
        /// The face that was struck; none for a blast nearby.
        face: Option<Face>,
    },
    /// A tank was destroyed.
    Destroyed {
        /// Which.
        seat: u8,
        /// The tank as it last stood.
        wreck: Tank,
        /// Who fired.
        by: u8,
        /// The face that was struck; none for a blast nearby.
        face: Option<Face>,
        /// What it paid.
        points: u32,
        /// Whether the range doubled the points.
        long_shot: bool,
    },
    /// A wall or a tree was knocked down.
    CoverFell {
        /// Its place in [`Arena::cover`](crate::Arena::cover).
        index: u16,
        /// The unit vector on the map along which it was pushed.
        toward: Vec2,
    },
    /// A crate came onto the field.
    CrateDropped(Crate),
    /// A tank drove over a crate.
    CrateTaken {
        /// Which tank.
        seat: u8,
        /// Which crate.
        taken: Crate,
    },
    /// A wave began.
    WaveBegan {
        /// Its number, from 1.
        number: u32,
    },
    /// The last enemy of a wave was destroyed.
    WaveCleared {
        /// Its number.
        number: u32,
        /// What it paid.
        bonus: u32,
    },
}
