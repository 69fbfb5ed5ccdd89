//! What a bursting shell does to tanks and cover, and what a blow does to a tank.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::{Lifetime, math};

use crate::ballistics::Flight;
use crate::{
    Event, Face, Impact, Kind, Shell, Surface, Tank, Tanks, Upgrade, Warhead, Weapon, work,
};

/// A blast is measured from this far off the surface, in metres, so that it starts in the open.
const STAND_OFF: f32 = 0.05;
/// Where shells dig, a blast passes over ground that is up to this many metres higher than its heart.
const BLAST_RISE: f32 = 0.8;

/// Who harms a tank, and how.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub(crate) by: u8,
    pub(crate) from: Vec3,
    pub(crate) weapon: Weapon,
    /// The face that is struck, in a direct hit.
    pub(crate) face: Option<Face>,
}

impl Tanks {
    pub(crate) fn burst(&mut self, shell: &Shell, impact: Impact, events: &mut Vec<Event>) {
        let Shell { by, weapon, warhead, .. } = *shell;
        events.push(Event::ShellLanded { by, impact, radius: warhead.splash_radius, weapon });
        if matches!(impact.surface, Surface::Screen(_)) {
            return;
        }
        let heart = impact.at + impact.normal * STAND_OFF;
        let mut did_harm = false;
        for seat in 0..self.tanks.len() as u8 {
            let tank = &self.tanks[usize::from(seat)];
            if !tank.is_alive() || tank.team == shell.team || tank.is_immune() {
                continue;
            }
            self.work += work::BLAST;
            let (damage, face) = match impact.surface {
                Surface::Tank(struck, face) if struck == seat => {
                    (warhead.damage, Some(if weapon == Weapon::Lob { Face::Top } else { face }))
                }
                _ => (
                    warhead.splash_damage * self.exposure(tank, heart, warhead.splash_radius),
                    None,
                ),
            };
            did_harm |=
                self.harm(seat, Blow { by, from: shell.fired_from, weapon, face }, damage, events);
        }
        // What comes of a shot later doesn't count toward accuracy again.
        let is_shot = matches!(weapon, Weapon::Shell | Weapon::Lob) && shell.bounces == 0;
        self.count(by, |tally| tally.hits += u32::from(did_harm && is_shot));
        self.sweep_mines(by, heart, warhead.splash_radius);
        self.scatter(shell, impact);
        match impact.surface {
            // A wall shields what is behind it from the shell that brings it down.
            Surface::Cover(index)
                if self.arena.cover()[usize::from(index)].kind.falls_to_shells() =>
            {
                self.knock_down(&[index], shell.velocity().xz().normalize_or(Vec2::X), events);
            }
            Surface::Ground if weapon != Weapon::Bomblet => {
                self.dig(impact.at.xz(), warhead.splash_radius, events)
            }
            _ => {}
        }
    }

    /// Has something burst on the ground in this tick, in a seat's name.
    pub(crate) fn detonate(&mut self, by: u8, place: Vec2, weapon: Weapon, warhead: Warhead) {
        let flight = Flight { position: self.terrain.point(place), velocity: Vec3::ZERO };
        self.release(Shell::new(by, &self.tanks[usize::from(by)], weapon, warhead, flight));
    }

    /// The share of a blast that a tank feels: all of it at its box, none at `radius` from it
    /// or behind cover. In between it is 1 − d / radius, for a distance d to the box's nearest point.
    /// Where shells dig, the ground is cover too.
    fn exposure(&self, tank: &Tank, heart: Vec3, radius: f32) -> f32 {
        let distance = tank.distance_to(heart);
        let (raised, to_tank) = (heart + Vec3::Y * BLAST_RISE, tank.centre() - heart);
        let is_covered = || {
            self.arena.sweep_cover(heart, to_tank, &self.fallen).is_some()
                || (self.tuning.has_craters()
                    && self.terrain.sweep(raised, tank.centre() - raised).is_some())
        };
        if distance >= radius || is_covered() { 0.0 } else { 1.0 - distance / radius }
    }

    /// What a tank's armour makes of a blow, as a multiple of the damage to a side.
    fn weakness(&self, tank: &Tank, blow: Blow) -> f32 {
        let piercing = self.fitted(self.tanks[usize::from(blow.by)].kit, Upgrade::Piercing);
        let piercing = piercing.filter(|_| blow.weapon == Weapon::Shell && blow.face.is_some());
        if let (Some(phase), Some(arsenal)) = (self.phase(tank), &self.tuning.arsenal) {
            let plating = arsenal.plating * piercing.map_or(1.0, |it| it.piercing_plating);
            return if blow.face == Some(phase.weak) { arsenal.weak_point } else { plating };
        }
        let usual = blow.face.map_or(1.0, |face| self.tuning.armour.weakness(face));
        let plough =
            self.fitted(tank.kit, Upgrade::Plough).filter(|_| blow.face == Some(Face::Front));
        let spade = self.fitted(tank.kit, Upgrade::Spade).filter(|_| tank.gear.is_dug_in);
        piercing.map_or(usual, |it| math::max(usual, it.piercing_floor))
            * plough.map_or(1.0, |it| it.plough_guard)
            * spade.map_or(1.0, |it| it.spade_share)
    }

    /// Deals a blow that would do `damage` to a tank's side. True if it did any harm.
    pub(crate) fn harm(
        &mut self,
        seat: u8,
        blow: Blow,
        damage: f32,
        events: &mut Vec<Event>,
    ) -> bool {
        let (tank, Blow { by, from, weapon, face }) = (&self.tanks[usize::from(seat)], blow);
        debug_assert!(tank.armour > 0.0, "only a living tank is harmed");
        let damage = damage * self.weakness(tank, blow) * self.damage_factor(by, tank.kind);
        if damage <= 0.0 || tank.is_immune() {
            return false;
        }
        let reactive = self.fitted(tank.kit, Upgrade::Reactive).map(|it| it.reactive_rest);

        let tank = &mut self.tanks[usize::from(seat)];
        if let Some(rest) = reactive.filter(|_| tank.gear.reactive.is_over()) {
            tank.gear.reactive = Lifetime::new(rest);
            events.push(Event::Deflected { seat });
            return false;
        }
        (tank.armour, tank.gear.unhurt) = (tank.armour - damage, 0);
        events.push(Event::Damaged { seat, by, from, damage, face, weapon });
        match tank.armour > 0.0 {
            true => self.review_phase(seat, events),
            false => self.destroy_with(seat, blow, events),
        }
        true
    }

    fn destroy_with(
        &mut self,
        seat: u8,
        Blow { by, from, weapon, face }: Blow,
        events: &mut Vec<Event>,
    ) {
        self.tanks[usize::from(seat)].armour = 0.0;
        let wreck = self.tanks[usize::from(seat)];
        let long_shot =
            wreck.place().distance(from.xz()) >= self.tuning.long_shot && !wreck.is_quarry;
        let points = self.tuning.class(wreck.kind).points * if long_shot { 2 } else { 1 };
        self.count(seat, |tally| tally.deaths += 1);
        self.count(by, |tally| {
            tally.kills += 1;
            tally.points = tally.points.saturating_add(points);
        });
        self.remove_tank(seat);
        // The tallies are frozen once the battle is decided.
        let points = if self.outcome.is_none() { points } else { 0 };
        events.push(Event::Destroyed { seat, wreck, by, face, weapon, points, long_shot });

        let kit = self.tanks[usize::from(by)].kit;
        let charge = (wreck.kind == Kind::Rammer).then(|| self.tuning.class(wreck.kind).warhead());
        if let Some(warhead) = self.fitted(kit, Upgrade::Chain).map(|it| it.chain).or(charge) {
            self.detonate(by, wreck.place(), Weapon::Charge, warhead);
        }
        if let Some(salvage) = self.fitted(kit, Upgrade::Salvage).map(|it| it.salvage) {
            let victor = &mut self.tanks[usize::from(by)];
            victor.repair(
                if victor.is_alive() { salvage } else { 0.0 },
                self.tuning.class(victor.kind),
            );
        }
    }

    /// Has a tank blow itself up, which pays nobody. A rammer's charge goes off.
    pub(crate) fn scuttle(&mut self, seat: u8, events: &mut Vec<Event>) {
        let (wreck, weapon) = (self.tanks[usize::from(seat)], Weapon::Charge);
        self.remove_tank(seat);
        events.push(Event::Destroyed {
            seat,
            wreck,
            by: seat,
            face: None,
            weapon,
            points: 0,
            long_shot: false,
        });
        if wreck.kind == Kind::Rammer {
            self.detonate(seat, wreck.place(), weapon, self.tuning.class(wreck.kind).warhead());
        }
    }

    /// Marks are renewed once for all the `pieces`, or one tick in a thicket could follow every
    /// shell dozens of times.
    pub(crate) fn knock_down(&mut self, pieces: &[u16], toward: Vec2, events: &mut Vec<Event>) {
        for &index in pieces {
            self.fallen.insert(index);
            events.push(Event::CoverFell { index, toward });
        }
        self.renew_marks(pieces);
    }
}
