//! Harm by touch: a plough, a boss's tracks, a rammer's charge and mines.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::collide::Rectangle;
use norimono_sim::{Lifetime, Ticks, Work, seconds};

use crate::contest::ENEMY_TEAM;
use crate::damage::Blow;
use crate::mission::MOST_MINES;
use crate::{Event, Kind, Mine, Tank, Tanks, Upgrade, Weapon, work};

/// A ram counts from this many metres off, while the hull has yet to be stopped by what it hits.
const NOSE: f32 = 0.9;
/// A plough needs this speed, in m/s, and this long to recover.
const RAMMING_SPEED: f32 = 5.0;
const RECOVERY: Ticks = seconds(0.8);

impl Tanks {
    pub(crate) fn ram(&mut self, events: &mut Vec<Event>) {
        let Some(trample) = self.tuning.arsenal.as_ref().map(|it| it.trample) else { return };
        for seat in 0..self.tanks.len() as u8 {
            let tank = &self.tanks[usize::from(seat)];
            let plough = self.fitted(tank.kit, Upgrade::Plough).map(|it| it.plough_damage);
            match (tank.kind, plough) {
                _ if !tank.is_alive() || !tank.gear.ram.is_over() || tank.kind.flies() => {}
                (Kind::Rammer, _) if self.touched_by(tank).is_some() => self.scuttle(seat, events),
                (kind, _) if kind.is_boss() && tank.speed > 1.0 => {
                    self.strike(seat, trample, events)
                }
                (_, Some(damage)) if tank.speed > RAMMING_SPEED => {
                    self.flatten(&nose(tank), |cover| cover.falls_to_shells(), events);
                    self.strike(seat, damage, events);
                }
                _ => {}
            }
        }
    }

    fn touched_by(&self, tank: &Tank) -> Option<u8> {
        let is_close = |foe: &Tank| {
            !foe.kind.flies() && foe.place().distance(tank.place()) < foe.length + tank.length
        };
        let mut foes = self.foes(tank.team).filter(|(_, foe)| is_close(foe));
        foes.find(|(_, foe)| nose(tank).overlap(&foe.outline()).is_some())
            .map(|(seat, _)| seat as u8)
    }

    fn strike(&mut self, seat: u8, damage: f32, events: &mut Vec<Event>) {
        let tank = &self.tanks[usize::from(seat)];
        self.work += work::GADGET;
        let Some(foe) = self.touched_by(tank) else { return };
        let blow = Blow { by: seat, from: tank.centre(), weapon: Weapon::Ram, face: None };
        self.tanks[usize::from(seat)].gear.ram = Lifetime::new(RECOVERY);
        self.harm(foe, blow, damage, events);
    }

    /// The mines of mine-layers that are on the move.
    pub(crate) fn lay_mines(&mut self, events: &mut Vec<Event>) {
        let Some(every) = self.tuning.arsenal.as_ref().map(|it| it.mines.every) else { return };
        for seat in 0..self.tanks.len() as u8 {
            let tank = &mut self.tanks[usize::from(seat)];
            if tank.is_alive()
                && tank.kind == Kind::MineLayer
                && tank.speed > 1.0
                && tank.gear.mortar.is_over()
            {
                tank.gear.mortar = Lifetime::new(every);
                let behind = tank.place() - tank.forward() * tank.length * 0.6;
                self.lay_mine(behind);
                events.push(Event::MineLaid { seat });
            }
        }
    }

    pub(crate) fn lay_mine(&mut self, place: Vec2) {
        if self.mines.len() == MOST_MINES {
            self.mines.remove(0);
        }
        self.mines.push(Mine { place, laid: self.tick });
    }

    /// Sets off the mines that a hull has come to. A plough sweeps them away unharmed.
    pub(crate) fn trip_mines(&mut self) {
        let Some(rules) = self.tuning.arsenal.as_ref().map(|it| it.mines) else { return };
        // Mines belong to no one tank, so they go by the last seat, which is an enemy's.
        let owner = self.tanks.len() as u8 - 1;
        self.work += work::GADGET * self.mines.len() as Work / 4;
        for index in (0..self.mines.len()).rev() {
            let Mine { place, laid } = self.mines[index];
            let is_over_it = |(_, tank): &(usize, &Tank)| {
                tank.place().distance(place) < tank.length + rules.reach
                    && tank.distance_to(self.terrain.point(place)) < rules.reach
            };
            let Some((seat, tank)) = self.foes(ENEMY_TEAM).find(is_over_it) else { continue };
            if self.tick - laid >= rules.arming {
                let by = if tank.kit.has(Upgrade::Plough) { seat as u8 } else { owner };
                self.mines.remove(index);
                self.detonate(by, place, Weapon::Mine, rules.warhead);
            }
        }
    }

    /// A blast of the players' sets off the mines in it, and they are then the players' own.
    pub(crate) fn sweep_mines(&mut self, by: u8, heart: Vec3, radius: f32) {
        let Some(warhead) = self.tuning.arsenal.as_ref().map(|it| it.mines.warhead) else { return };
        let is_caught = |mine: &mut Mine| mine.place.distance(heart.xz()) < radius;
        if self.tanks[usize::from(by)].team != ENEMY_TEAM {
            for mine in Vec::from_iter(self.mines.extract_if(.., is_caught)) {
                self.detonate(by, mine.place, Weapon::Mine, warhead);
            }
        }
    }
}

fn nose(tank: &Tank) -> Rectangle {
    tank.outline_at(tank.place() + tank.forward() * NOSE, tank.forward())
}
