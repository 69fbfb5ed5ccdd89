//! Bosses: how one comes, is hurt and is beaten. Its flight and its attacks have a file each.

mod attacks;
mod flight;

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

use crate::tuning::BossModel;
use crate::{Asteroids, Boss, BossKind, Cause, Event, Part, Upgrade};

const PHASES: u8 = 3;

impl Asteroids {
    fn boss_model(&self) -> Option<BossModel> {
        Some(self.tuning.sector(self.wave.number)?.boss)
    }

    /// The boss's parts, once it has arrived.
    pub(crate) fn solid_parts(&self) -> &[Part] {
        self.boss.as_ref().filter(|boss| boss.arrival.is_over()).map_or(&[], |boss| &boss.parts)
    }

    /// A whole boss's parts, all at one place.
    fn build_parts(&self, model: &BossModel, position: Vec2) -> Vec<Part> {
        let each = self.tuning.voyage.as_ref().map_or(0.0, |voyage| voyage.health_per_player);
        let crowd = 1.0 + each * f32::from(self.players - 1);
        let part = |slot| {
            let (radius, health) = match slot {
                0 => (model.radius, Some(model.health)),
                _ => (model.guard_radius, model.guard_health),
            };
            let health = health.map(|health| (health as f32 * crowd) as u32);
            Part { slot, body: Body::new(position, Vec2::ZERO, 1.0), radius, health, hurt: 0 }
        };
        (0..=model.guards).map(part).collect()
    }

    pub(crate) fn send_boss(&mut self, events: &mut Vec<Event>) {
        let (Some(model), Some(voyage)) = (self.boss_model(), &self.tuning.voyage) else { return };
        // In whichever half of the field is farther from the ships.
        let [left, right] = [0.2, 0.8].map(|across| self.field.size() * Vec2::new(across, 0.5));
        let room = |place| self.nearest_ship(place).map_or(0.0, |(way, _)| way.length());
        let position = if room(left) > room(right) { left } else { right };
        let mut boss = Boss {
            kind: model.kind,
            parts: self.build_parts(&model, position),
            facing: (self.field.centre() - position).to_angle(),
            arrival: Lifetime::new(voyage.boss_arrival),
            phase: 0,
            reload: Lifetime::new(model.reload),
            attacks: 0,
            full_health: 0,
        };
        boss.full_health = boss.health();
        self.boss = Some(boss);
        events.push(Event::BossCame(model.kind));
    }

    pub(crate) fn fly_boss(&mut self, events: &mut Vec<Event>) {
        let Some(model) = self.boss.as_ref().and_then(|_| self.boss_model()) else { return };
        let Some(mut boss) = self.boss.take() else { return };
        boss.arrival.tick();
        let phase = ((1.0 - boss.share_left()) * f32::from(PHASES)) as u8;
        if phase > boss.phase && phase < PHASES {
            boss.phase = phase;
            if boss.kind == BossKind::Glacier {
                let guards = self.build_parts(&model, boss.core().body.position).split_off(1);
                boss.parts.splice(1.., guards);
            }
            self.drop_pick_up(boss.core().body.position);
            events.push(Event::BossRaged);
        }
        self.move_boss(&mut boss, &model);
        if boss.arrival.is_over() && self.is_on() {
            self.press_attack(&mut boss, &model, events);
        }
        self.boss = Some(boss);
    }

    /// A blow on one part, which glances off unless that part is exposed.
    pub(crate) fn hurt_boss(
        &mut self,
        index: usize,
        damage: u32,
        by: Option<u8>,
        position: Vec2,
        events: &mut Vec<Event>,
    ) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_exposed(&boss.parts[index]))
        else {
            return events.push(Event::SteelRang { position });
        };
        let part = &mut boss.parts[index];
        (part.health, part.hurt) = (part.health.map(|left| left.saturating_sub(damage)), self.tick);
        events.push(Event::BossHurt { position, damage });
        if part.health == Some(0) && index > 0 {
            events.push(Event::PartBroke(boss.kind, boss.parts.remove(index)));
        }
        if let (Some(seat), Some(voyage)) = (by, &self.tuning.voyage) {
            self.pay_for_hit(seat, voyage.hit_points, position, events);
        }
    }

    /// A blow too heavy for armour to stop: the nearest part that is exposed takes it.
    pub(crate) fn batter_boss(&mut self, from: Vec2, damage: u32, by: u8, events: &mut Vec<Event>) {
        let Some(boss) = &self.boss else { return };
        let distance = |part: &Part| self.field.distance(from, part.body.position);
        let exposed = boss.parts.iter().enumerate().filter(|(_, part)| boss.is_exposed(part));
        if let Some((index, part)) =
            exposed.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)))
        {
            self.hurt_boss(index, damage, Some(by), part.body.position, events);
        }
    }

    /// A new ship passes through a boss, which could otherwise pin it.
    pub(crate) fn ram_boss(&mut self, seat: u8, events: &mut Vec<Event>) {
        for index in (0..self.solid_parts().len()).rev() {
            let ship = &self.ships[usize::from(seat)];
            let ram = self.fitted(ship, Upgrade::Ram).map(|it| it.ram_damage);
            let Some(&part) = self.solid_parts().get(index).filter(|_| ship.is_solid()) else {
                continue;
            };
            if self.run_into(seat, &part.body, part.radius, Cause::Boss, events)
                && let Some(damage) = ram
            {
                self.batter_boss(part.body.position, damage, seat, events);
            }
        }
    }

    /// A boss whose core is spent takes everything hostile with it.
    pub(crate) fn bury_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.take_if(|boss| boss.core().health == Some(0)) else { return };
        events.extend(boss.parts[1..].iter().map(|&part| Event::PartBroke(boss.kind, part)));
        events.extend(self.rocks.drain(..).map(Event::RockBroke));
        events.push(Event::BossDestroyed(boss.kind, *boss.core()));
        self.destroy_saucer(None, events);
        self.shots.retain(|shot| shot.seat.is_some());
        (self.blasts, self.lane) = Default::default();
        self.tally.bosses_destroyed += 1;
        self.add_points(self.boss_model().map_or(0, |model| model.points), events);
    }
}
