//! What a bursting shell does to tanks and cover.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{Event, Face, Impact, Shell, Surface, Tank, Tanks, work};

/// A blast is measured from this far off the surface, in metres, so that it starts in the open.
const STAND_OFF: f32 = 0.05;

impl Tanks {
    pub(crate) fn burst(&mut self, shell: &Shell, impact: Impact, events: &mut Vec<Event>) {
        let class = *self.tuning.class(shell.kind);
        events.push(Event::ShellLanded { by: shell.by, impact, radius: class.splash_radius });
        let heart = impact.at + impact.normal * STAND_OFF;
        let mut did_harm = false;
        for seat in 0..self.tanks.len() as u8 {
            let tank = &self.tanks[usize::from(seat)];
            if !tank.is_alive() || tank.team == shell.team || !tank.shield.is_over() {
                continue;
            }
            self.work += work::BLAST;
            let (damage, face) = match impact.surface {
                Surface::Tank(struck, face) if struck == seat => {
                    (class.damage * self.tuning.armour.weakness(face), Some(face))
                }
                _ => (class.splash_damage * self.exposure(tank, heart, class.splash_radius), None),
            };
            if damage > 0.0 {
                self.harm(seat, shell, damage * self.damage_factor(shell.by), face, events);
                did_harm = true;
            }
        }
        self.count(shell.by, |tally| tally.hits += u32::from(did_harm));
        // A wall shields what is behind it from the shell that brings it down.
        if let Surface::Cover(index) = impact.surface
            && self.arena.cover()[usize::from(index)].kind.falls_to_shells()
        {
            self.knock_down(&[index], shell.velocity().xz().normalize_or(Vec2::X), events);
        }
    }

    /// The share of a blast that a tank feels: all of it at its box, none at `radius` from it
    /// or behind cover. In between it is 1 − d / radius, for a distance d to the box's nearest point.
    fn exposure(&self, tank: &Tank, heart: Vec3, radius: f32) -> f32 {
        let distance = tank.distance_to(heart);
        let is_covered =
            || self.arena.sweep_cover(heart, tank.centre() - heart, &self.fallen).is_some();
        if distance >= radius || is_covered() { 0.0 } else { 1.0 - distance / radius }
    }

    fn harm(
        &mut self,
        seat: u8,
        shell: &Shell,
        damage: f32,
        face: Option<Face>,
        events: &mut Vec<Event>,
    ) {
        let (tank, by) = (&mut self.tanks[usize::from(seat)], shell.by);
        debug_assert!(
            tank.armour > 0.0 && damage > 0.0,
            "only a living tank is harmed, never healed"
        );
        tank.armour -= damage;
        events.push(Event::Damaged { seat, by, from: shell.fired_from, damage, face });
        if tank.armour > 0.0 {
            return;
        }
        tank.armour = 0.0;
        let wreck = *tank;
        let long_shot = wreck.place().distance(shell.fired_from.xz()) >= self.tuning.long_shot;
        let points = self.tuning.class(wreck.kind).points * if long_shot { 2 } else { 1 };
        self.count(seat, |tally| tally.deaths += 1);
        self.count(by, |tally| {
            tally.kills += 1;
            tally.points = tally.points.saturating_add(points);
        });
        self.remove_tank(seat);
        // The tallies are frozen once the battle is decided.
        let points = if self.outcome.is_none() { points } else { 0 };
        events.push(Event::Destroyed { seat, wreck, by, face, points, long_shot });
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
