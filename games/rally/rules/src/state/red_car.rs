//! A red car, and its part in the hunt.

use norimono_sim::{Lifetime, TICKS_PER_SECOND};

use super::stick::Stick;
use crate::{Car, Cell, Event, Hazard, Tuning};

/// A spinning car turns 60° each 60 ms.
const SPIN_STEP_DEGREES: u32 = 60;
const SPIN_STEP_MS: u32 = 60;

/// A red car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RedCar {
    /// Its place on the road.
    pub car: Car,
    /// Its part in the hunt; none in a mode where red cars drive at random.
    pub role: Option<Role>,
    pub(crate) condition: Condition,
    /// The smoky cell that it has spun in and is now leaving.
    pub(crate) escaping: Option<Cell>,
    /// The last rocks that it hit, newest first. It plans its way round these and no others.
    pub(crate) known_rocks: [Option<Cell>; 4],
    /// The smoke or the ramp that its train is piling up in, which it makes for.
    pub(crate) lure: Option<Cell>,
    /// Who drives it, in a match. With none, the rules do.
    pub pilot: Option<Pilot>,
}

/// A seat at the wheel of a red car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pilot {
    /// Which seat.
    pub seat: u8,
    /// The dash under way.
    pub dash: Lifetime,
    /// The time until the next can be made.
    pub recharge: Lifetime,
    pub(crate) stick: Stick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Parked,
    Driving {
        recovery: Lifetime,
    },
    Spinning {
        spin: Lifetime,
        goes_back: bool,
    },
    /// Woken, and waiting harmlessly for its blue car to get clear.
    Waking,
    /// Off the road, for at least this long.
    Away(Lifetime),
}

impl Condition {
    pub const DRIVING: Self = Self::Driving { recovery: Lifetime::new(0) };
}

impl RedCar {
    pub(crate) fn new(car: Car, number: usize, tuning: &Tuning) -> Self {
        let role = tuning.hunt.map(|_| Role::of_car(number));
        Self {
            car,
            role,
            condition: Condition::Parked,
            escaping: None,
            known_rocks: [None; 4],
            lure: None,
            pilot: None,
        }
    }

    /// Whether it has yet to set off.
    pub fn is_parked(&self) -> bool {
        self.condition == Condition::Parked
    }

    /// Whether it is off the road, where it is neither seen nor touched.
    pub fn is_away(&self) -> bool {
        matches!(self.condition, Condition::Away(_))
    }

    /// Whether it is one of a rush's cars that sleep at the kerb until a blue car passes.
    pub fn is_asleep(&self) -> bool {
        self.is_parked() && self.is_follower()
    }

    /// Whether its part is to follow in a train.
    pub fn is_follower(&self) -> bool {
        self.role == Some(Role::Follower)
    }

    /// Whether it wrecks a blue car that it touches.
    pub fn is_deadly(&self) -> bool {
        !(self.is_away() || self.is_asleep() || self.condition == Condition::Waking)
    }

    /// How far it has turned, clockwise, if it is spinning.
    pub fn spin_degrees(&self) -> Option<u32> {
        let Condition::Spinning { spin, .. } = self.condition else { return None };
        Some(spin.age() * 1000 / TICKS_PER_SECOND / SPIN_STEP_MS * SPIN_STEP_DEGREES)
    }

    /// Whether other red cars can hit it.
    pub(crate) fn is_solid(&self) -> bool {
        match self.condition {
            _ if self.is_follower() => false,
            Condition::Parked | Condition::Waking | Condition::Away(_) => false,
            Condition::Driving { recovery } => recovery.is_over(),
            Condition::Spinning { .. } => true,
        }
    }

    /// Starts a spin, unless it is in one.
    pub(crate) fn spin(
        &mut self,
        cause: Hazard,
        goes_back: bool,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        if let Condition::Driving { .. } = self.condition {
            let spin = Lifetime::new(tuning.reds.spin_time);
            self.condition = Condition::Spinning { spin, goes_back };
            events.push(Event::RedSpun { at: self.car.position(), cause });
        }
    }
}

/// A red car's part in the hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It takes the shortest way to the player.
    Tail,
    /// It makes for the road ahead of the player.
    Cutter,
    /// It circles the flag nearest to the player, and charges at close range.
    Guard,
    /// It wanders, and charges at close range.
    Roamer,
    /// It sleeps until a blue car passes, and then keeps behind it in a train.
    Follower,
}

impl Role {
    pub(crate) fn of_car(number: usize) -> Self {
        [Self::Tail, Self::Cutter, Self::Guard, Self::Roamer][number % 4]
    }
}
