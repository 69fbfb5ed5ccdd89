//! A player's ship.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use norimono_sim::{Body, Controls, Lifetime, Pick, Ticks};

use crate::{Field, Power, Tuning, Upgrade, UpgradeSet};

/// The most players who fly as a team.
pub const MAX_PLAYERS: usize = 4;
/// The most ships in a duel.
pub const MAX_SHIPS: usize = 8;
/// The distance between two players' starting places, in px.
const SPAWN_SPACING: f32 = 90.0;

/// A player's ship, and what that player has earned.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ship {
    /// The seat that flies it.
    pub seat: u8,
    /// Where it is and how it moves. While it is away, this is where it will appear.
    pub body: Body<Vec2>,
    /// The way that it points, in radians.
    pub heading: f32,
    /// How fast it is turning, in rad/s.
    pub spin: f32,
    /// Its engine, from -1 (full reverse) to 1 (full ahead).
    pub throttle: f32,
    /// Whether it is on the field.
    pub condition: Condition,
    /// While this lasts, nothing touches it.
    pub protection: Lifetime,
    /// Whether its shield is up.
    pub shielded: bool,
    /// Ticks for which the shield can still be held up.
    pub charge: Ticks,
    /// Ships left, this one included. `None` is no limit.
    pub lives: Option<u8>,
    /// This player's part of the score.
    pub points: i64,
    /// Hits in the present chain.
    pub chain: u32,
    /// The time left to continue the chain.
    pub chain_window: Lifetime,
    /// What it has been fitted with on a voyage.
    pub upgrades: UpgradeSet,
    /// Whether its armour can still take a blow.
    pub is_armoured: bool,
    /// The upgrades that it is choosing among.
    pub offer: Option<Offer>,
    /// Rocks that it has thrown from its tow line.
    pub throws: u32,
    /// The time until its tow line can hook again.
    pub rewind: Lifetime,
    /// In a blitz, the steps by which its multiplier is above 1.
    pub nerve: f32,
    /// How close to danger it is flying, from 0 to 1, in a blitz.
    pub closeness: f32,
    /// What it has done in a duel.
    pub record: DuelRecord,
    /// Whether the stick was back a tick ago. Only a fresh pull works the tow line.
    pub(crate) held_reverse: bool,
    pub(crate) powers: [Lifetime; Power::ALL.len()],
    pub(crate) reload: Lifetime,
    /// Whether the shield's button was down a tick ago. Only a fresh press jumps.
    pub(crate) held_special: bool,
    /// Where it starts, and where each new ship comes.
    pub(crate) spawn_point: Vec2,
}

/// A choice of upgrades.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The cards, from left to right.
    pub cards: Vec<Upgrade>,
    /// The cursor.
    pub pick: Pick,
}

/// One ship's counts in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DuelRecord {
    /// Rivals that it destroyed.
    pub kills: u32,
    /// Those of them that it destroyed with a boulder.
    pub boulder_kills: u32,
    /// Rounds in which it was the last ship flying.
    pub rounds_won: u32,
}

/// Whether a ship is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// It is.
    Flying,
    /// It is in hyperspace.
    Jumping {
        /// The tick on which it comes out.
        until: Ticks,
    },
    /// It was destroyed, and comes back if the player has another.
    Wrecked {
        /// The tick on which that happened.
        since: Ticks,
    },
}

impl Ship {
    pub(crate) fn new(seat: u8, players: u8, field: Field, tuning: &Tuning) -> Self {
        let spawn_point = spawn_point(seat, players, field);
        Self {
            seat,
            body: Body::new(spawn_point, Vec2::ZERO, tuning.ship.mass),
            heading: FRAC_PI_2,
            spin: 0.0,
            throttle: 0.0,
            condition: Condition::Flying,
            // A blitz is crowded from its first tick.
            protection: Lifetime::new(tuning.blitz.map_or(0, |_| tuning.lives.protection)),
            shielded: false,
            charge: tuning.shield.map_or(0, |shield| shield.charge),
            lives: tuning.lives.ships,
            points: 0,
            chain: 0,
            chain_window: Lifetime::default(),
            upgrades: UpgradeSet::default(),
            is_armoured: false,
            offer: None,
            throws: 0,
            rewind: Lifetime::default(),
            nerve: 0.0,
            closeness: 0.0,
            record: DuelRecord::default(),
            held_reverse: false,
            powers: Default::default(),
            reload: Lifetime::default(),
            held_special: false,
            spawn_point,
        }
    }

    /// Whether it is on the field.
    pub fn is_flying(&self) -> bool {
        self.condition == Condition::Flying
    }

    /// Whether it is destroyed, for now or for good.
    pub fn is_wrecked(&self) -> bool {
        matches!(self.condition, Condition::Wrecked { .. })
    }

    /// The unit vector along its nose.
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// The time that a power has left.
    pub fn power(&self, power: Power) -> Lifetime {
        self.powers[power as usize]
    }

    pub(crate) fn has(&self, power: Power) -> bool {
        !self.power(power).is_over()
    }

    /// Whether rocks, saucers and shots can touch it.
    pub(crate) fn is_solid(&self) -> bool {
        self.is_flying() && self.protection.is_over()
    }

    /// Takes it off the field, to appear at rest at `destination`.
    pub(crate) fn vanish(&mut self, condition: Condition, destination: Vec2) {
        self.body = Body::new(destination, Vec2::ZERO, self.body.mass);
        (self.condition, self.shielded, self.spin, self.throttle) = (condition, false, 0.0, 0.0);
    }

    pub(crate) fn advance_clocks(&mut self) {
        self.protection.tick();
        self.reload.tick();
        self.rewind.tick();
        for power in &mut self.powers {
            power.tick();
        }
        if self.chain_window.tick() {
            self.chain = 0;
        }
    }

    /// What its seat presses; nothing if the caller gave too few controls.
    pub(crate) fn controls(&self, seats: &[Controls]) -> Controls {
        seats.get(usize::from(self.seat)).copied().unwrap_or_default()
    }
}

/// Ships start round the centre in rows of two, which keeps them all away from the wells.
pub(crate) fn spawn_point(seat: u8, players: u8, field: Field) -> Vec2 {
    let from_middle = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
    let (column, row) = (seat % 2, seat / 2);
    let across = from_middle(column, (players - 2 * row).min(2));
    let down = from_middle(row, players.div_ceil(2));
    field.centre() + Vec2::new(across, -down) * SPAWN_SPACING
}
