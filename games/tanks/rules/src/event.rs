//! What just happened, for pictures and sound to answer.

use glam::{Vec2, Vec3};

use crate::{Crate, Face, FlagNews, Impact, Tank, Upgrade, Weapon};

/// Something that happened in a tick. Tanks are named by seat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a box for the wreck would allocate in play")]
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
        /// What it was.
        weapon: Weapon,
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
        /// With what.
        weapon: Weapon,
    },
    /// A tank was destroyed.
    Destroyed {
        /// Which.
        seat: u8,
        /// The tank as it last stood.
        wreck: Tank,
        /// Who fired. It is the seat itself if it blew itself up.
        by: u8,
        /// The face that was struck; none for a blast nearby.
        face: Option<Face>,
        /// With what.
        weapon: Weapon,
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
    /// A mortar fired.
    Lobbed {
        /// Whose.
        seat: u8,
    },
    /// A machine gun fired a burst.
    Strafed {
        /// Whose.
        seat: u8,
        /// The seat that it hit.
        target: u8,
    },
    /// Reactive armour took a hit.
    Deflected {
        /// Whose.
        seat: u8,
    },
    /// A tank began a dash.
    Dashed {
        /// Which.
        seat: u8,
    },
    /// A tank dug in.
    DugIn {
        /// Which.
        seat: u8,
    },
    /// A mine-layer laid a mine.
    MineLaid {
        /// Which.
        seat: u8,
    },
    /// A boss went into its next phase.
    PhaseBegan {
        /// Which.
        seat: u8,
    },
    /// A mission began, on new ground.
    MissionBegan,
    /// The fight for an objective began.
    ObjectiveBegan,
    /// An objective other than the mission's last was met.
    ObjectiveMet,
    /// The last truck was destroyed, which costs every player a life.
    ConvoyLost,
    /// A mission was won.
    MissionWon {
        /// What it paid.
        bonus: u32,
    },
    /// A player moved to another card.
    CardChanged {
        /// Who.
        seat: u8,
    },
    /// A player took a card.
    Upgraded {
        /// Who.
        seat: u8,
        /// What was on it.
        upgrade: Upgrade,
    },
    /// Something happened to a flag.
    Flag {
        /// The team that it belongs to.
        team: u8,
        /// What happened.
        news: FlagNews,
    },
}
