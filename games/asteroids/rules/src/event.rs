//! What the rules tell pictures and sound.

use glam::Vec2;

use crate::{Blast, BossKind, Part, Power, Rock, Saucer, Upgrade};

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
    /// A chain of quick hits, or flying close in a blitz, raised a player's multiplier.
    MultiplierRose {
        /// Whose it is.
        seat: u8,
        /// Its new value.
        multiplier: u32,
    },
    /// The score, or a boss's end, earned every player another ship.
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
    /// This rock entered during a wave.
    RockCame(Rock),
    /// This shard melted, or this comet, gold or steel left.
    RockFaded(Rock),
    /// This blast began.
    Exploded(Blast),
    /// A ship lit a mine's fuse.
    MineLit {
        /// Where the mine is.
        position: Vec2,
    },
    /// A comet's lane appeared.
    CometSighted,
    /// A rock or a shot fell into a planet or a sun.
    Swallowed {
        /// Where it fell.
        position: Vec2,
    },
    /// This boss appeared.
    BossCame(BossKind),
    /// A boss attacked.
    BossAttacked {
        /// Where from.
        position: Vec2,
    },
    /// A boss was hurt.
    BossHurt {
        /// Where the blow fell.
        position: Vec2,
        /// The health that it took.
        damage: u32,
    },
    /// This part of this boss was destroyed.
    PartBroke(BossKind, Part),
    /// The boss went into its next phase.
    BossRaged,
    /// This boss, whose core this was, is beaten.
    BossDestroyed(BossKind, Part),
    /// A player moved the cursor along the cards.
    CardChanged {
        /// Whose cards they are.
        seat: u8,
    },
    /// A player took an upgrade.
    Fitted {
        /// Who took it.
        seat: u8,
        /// What it is.
        upgrade: Upgrade,
    },
    /// The ships set off for the next sector.
    Warped,
    /// A tow line caught a rock.
    Hooked {
        /// Whose line it is.
        seat: u8,
        /// Where the rock is.
        position: Vec2,
    },
    /// A tow line let its rock go.
    Thrown {
        /// Whose line it is.
        seat: u8,
        /// Where the rock is.
        position: Vec2,
    },
    /// Armour took a blow that would have destroyed a ship.
    ArmourBroke {
        /// Whose it was.
        seat: u8,
        /// Where the ship is.
        position: Vec2,
    },
    /// A rock only just missed a ship.
    NearMiss {
        /// Whose ship it is.
        seat: u8,
        /// The gap between them.
        position: Vec2,
    },
    /// A boulder was pushed, and is now deadly.
    Pushed {
        /// Who pushed it.
        seat: u8,
        /// Where it is.
        position: Vec2,
    },
    /// A duel's round is over.
    RoundEnded {
        /// The last ship flying, if one is.
        survivor: Option<u8>,
    },
    /// A duel's countdown is over.
    RoundBegan,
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
    /// It hit ice, or a shard of it.
    Ice,
    /// It hit a magnet.
    Magnet,
    /// A comet hit it.
    Comet,
    /// Magma blew up, set off by this player if by any.
    Magma(Option<u8>),
    /// A mine blew up, set off by this player if by any.
    Mine(Option<u8>),
    /// It fell into a planet or a sun.
    Fell,
    /// It hit a boss.
    Boss,
    /// A boss shot it.
    BossShot,
    /// This rival shot it.
    Rival(u8),
    /// It was hit by a boulder that this rival had pushed.
    Boulder(u8),
}

impl Cause {
    /// The player whose doing it was, who may be the ship's own.
    pub fn culprit(self) -> Option<u8> {
        match self {
            Self::Magma(by) | Self::Mine(by) => by,
            Self::Rival(by) | Self::Boulder(by) => Some(by),
            _ => None,
        }
    }
}
