//! Crates, dropped in the open to draw tanks out of cover.

use glam::Vec3Swizzles;
use norimono_sim::Lifetime;

use crate::{Crate, Event, Kind, Supply, Tank, Tanks};

/// A tank takes a crate within this many tank lengths of its middle.
const REACH: f32 = 0.85;

impl Tanks {
    /// The crates on the field.
    pub fn crates(&self) -> impl Iterator<Item = &Crate> {
        self.depot.iter().flatten()
    }

    /// Drops the two supplies by turns, each only once the last of its kind has been taken.
    pub(crate) fn drop_crates(&mut self, events: &mut Vec<Event>) {
        let Some(supplies) = self.tuning.supplies else { return };
        let turn = (self.tick / supplies.every % 2) as usize;
        if !self.tick.is_multiple_of(supplies.every) || self.depot[turn].is_some() {
            return;
        }
        let other = self.depot[1 - turn].map(|other| other.position.xz());
        let spots = self.arena.level.crate_spots.iter().map(|spot| spot.place());
        let mut free = spots.filter(|place| Some(*place) != other);
        let lot = self.rng.below(free.clone().count() as u32);
        if let Some(place) = free.nth(lot as usize) {
            let supply = [Supply::Repair, Supply::RapidFire][turn];
            let position = self.terrain.point(place);
            let dropped = Crate { supply, position, dropped: self.tick };
            self.depot[turn] = Some(dropped);
            events.push(Event::CrateDropped(dropped));
        }
    }

    pub(crate) fn collect_crates(&mut self, events: &mut Vec<Event>) {
        let Some(supplies) = self.tuning.supplies else { return };
        for (seat, tank) in (0..).zip(&mut self.tanks).filter(|(_, tank)| tank.takes_crates()) {
            for slot in &mut self.depot {
                let (place, reach) = (tank.place(), tank.length * REACH);
                let is_under = |it: &mut Crate| it.position.xz().distance(place) < reach;
                let Some(taken) = slot.take_if(is_under) else { continue };
                match taken.supply {
                    Supply::Repair => tank.repair(supplies.repair, self.tuning.class(tank.kind)),
                    Supply::RapidFire => tank.rapid_fire = Lifetime::new(supplies.rapid_fire),
                }
                events.push(Event::CrateTaken { seat, taken });
            }
        }
    }
}

impl Tank {
    /// A wave's tanks leave the crates to the players.
    pub(crate) fn takes_crates(&self) -> bool {
        self.is_alive() && self.kind == Kind::Battle
    }
}
