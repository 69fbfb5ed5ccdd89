//! The upgrades that work from the hull: the dash, the spade, the mechanics and the machine gun.

use norimono_sim::{Controls, DT, Lifetime, Ticks, seconds};

use crate::damage::Blow;
use crate::tuning::Workshop;
use crate::{Event, Tanks, Upgrade, Weapon, work};

/// Two taps forward within this long are a dash.
const DOUBLE_TAP: Ticks = seconds(0.35);
/// The blast whose crater a spade digs, by its radius in metres.
const FOXHOLE: f32 = 5.0;

impl Tanks {
    pub(crate) fn work_gadgets(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.tanks.iter_mut().for_each(|tank| tank.gear.tick());
        let (tuning, players) = (self.tuning.clone(), self.players);
        let Some(workshop) = &tuning.workshop else { return };
        for (seat, controls) in (0..players).zip(seats) {
            let tank = &self.tanks[usize::from(seat)];
            let (kit, throttle) = (tank.kit, controls.movement().y);
            if !tank.is_alive() {
                continue;
            }
            self.work += work::GADGET;
            for upgrade in kit.iter() {
                match upgrade {
                    Upgrade::Dash => self.dash(seat, throttle, workshop, events),
                    Upgrade::Spade => self.entrench(seat, throttle, workshop, events),
                    Upgrade::Mechanics => self.mend(seat, workshop),
                    Upgrade::MachineGun => self.strafe(seat, workshop, events),
                    _ => {}
                }
            }
        }
    }

    fn dash(&mut self, seat: u8, throttle: f32, workshop: &Workshop, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[usize::from(seat)];
        let gear = &mut tank.gear;
        let is_tap = throttle > 0.5 && !gear.was_forward;
        gear.was_forward = throttle > 0.5;
        if gear.dash.tick() {
            tank.speed = tank.speed.clamp(0.0, self.tuning.class(tank.kind).speed);
        }
        if is_tap && !gear.second_tap.is_over() && gear.dash_rest.is_over() {
            (gear.dash, gear.dash_rest) =
                (Lifetime::new(workshop.dash_time), Lifetime::new(workshop.dash_rest));
            (tank.speed, tank.reload) = (workshop.dash_speed, Lifetime::new(1));
            events.push(Event::Dashed { seat });
        } else if is_tap {
            gear.second_tap = Lifetime::new(DOUBLE_TAP);
        }
    }

    fn entrench(&mut self, seat: u8, throttle: f32, workshop: &Workshop, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[usize::from(seat)];
        let (place, gear) = (tank.place(), &mut tank.gear);
        gear.standing = if throttle.abs() < 0.2 { gear.standing.saturating_add(1) } else { 0 };
        gear.is_dug_in = gear.standing >= workshop.spade_after;
        if gear.standing == workshop.spade_after {
            events.push(Event::DugIn { seat });
            // One hole is enough: deeper, its own rim would stop its shells.
            if self.terrain.height(place) > self.arena.terrain.height(place) - 0.5 {
                self.dig(place, FOXHOLE, events);
            }
        }
    }

    fn mend(&mut self, seat: u8, workshop: &Workshop) {
        let tank = &mut self.tanks[usize::from(seat)];
        if tank.gear.unhurt > workshop.mending_after {
            tank.repair(workshop.mending * DT, self.tuning.class(tank.kind));
        }
    }

    /// Fires a burst at the nearest foe that is in reach and in sight.
    fn strafe(&mut self, seat: u8, workshop: &Workshop, events: &mut Vec<Event>) {
        if !self.tick.is_multiple_of(workshop.bullet_every) {
            return;
        }
        let tank = &self.tanks[usize::from(seat)];
        let from = tank.position + tank.attitude.y_axis * tank.size().y;
        let open = self.foes(tank.team).filter(|(_, foe)| !foe.is_immune());
        let near = open
            .map(|(seat, foe)| (seat as u8, foe, foe.distance_to(from)))
            .filter(|it| it.2 < workshop.bullet_range);
        let nearest = near.min_by(|a, b| a.2.total_cmp(&b.2));
        let Some((target, ..)) = nearest.filter(|it| self.clear_share(from, it.1.pivot()) == 1.0)
        else {
            return;
        };
        self.work += work::BLAST;
        events.push(Event::Strafed { seat, target });
        self.harm(
            target,
            Blow { by: seat, from, weapon: Weapon::Bullet, face: None },
            workshop.bullet_damage,
            events,
        );
    }
}
