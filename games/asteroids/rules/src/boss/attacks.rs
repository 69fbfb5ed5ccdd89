//! What each boss does when it has reloaded. Each goes through a fixed cycle that can be learnt.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::{Body, Lifetime, Ticks};

use crate::tuning::BossModel;
use crate::{Asteroids, Boss, BossKind, Event, RockKind, Shot, Stuff};

/// The angle between the shots of a fan, in radians.
const FAN: f32 = 0.3;
/// How fast a launched rock leaves, in px/s.
const LAUNCH_SPEED: f32 = 85.0;

enum Attack {
    /// Shots all round.
    Ring,
    /// Shots side by side, at the nearest ship.
    Fan,
    /// A shot from each guard, at the ship nearest to it.
    Turrets,
    Launch(Stuff, RockKind),
}

impl Boss {
    fn next_attack(&self) -> Attack {
        use BossKind::{Forge, Glacier, Lodestone, Serpent, Warden};
        let has_guards = self.parts.len() > 1;
        match (self.kind, self.attacks % 6) {
            (Glacier, 2 | 5) => Attack::Launch(Stuff::Ice, RockKind::Large),
            (Glacier, _) => Attack::Ring,
            (Forge, 0 | 2 | 4) => Attack::Launch(Stuff::Magma, RockKind::Medium),
            (Lodestone, 0 | 3) => Attack::Launch(Stuff::Mine, RockKind::Small),
            (Lodestone, 1 | 4) => Attack::Launch(Stuff::Magnet, RockKind::Medium),
            (Serpent, 1 | 4) => Attack::Launch(Stuff::Stone, RockKind::Medium),
            (Forge | Lodestone | Serpent, _) => Attack::Fan,
            (Warden, 2) => Attack::Launch(Stuff::Magma, RockKind::Medium),
            (Warden, 5) => Attack::Launch(Stuff::Magnet, RockKind::Medium),
            (Warden, _) if has_guards => Attack::Turrets,
            (Warden, _) => Attack::Ring,
        }
    }
}

impl Asteroids {
    pub(super) fn press_attack(
        &mut self,
        boss: &mut Boss,
        model: &BossModel,
        events: &mut Vec<Event>,
    ) {
        let Some((rage, most_load)) = self.tuning.voyage.as_ref().map(|it| (it.rage, it.boss_load))
        else {
            return;
        };
        let core = boss.core().body.position;
        for ship in self.ships.iter_mut().filter(|ship| ship.is_solid() && boss.is_pulling()) {
            let way = self.field.between(ship.body.position, core).normalize_or_zero();
            ship.body.push(way * model.pull * ship.body.mass);
        }
        if !boss.reload.tick() {
            return;
        }
        let aim = |game: &Self, from| {
            game.nearest_ship(from).map_or(boss.facing, |(way, _)| way.to_angle())
        };
        let count = model.shots + boss.phase;
        match boss.next_attack() {
            Attack::Launch(stuff, kind) if self.load() < most_load => {
                let angle = match boss.kind {
                    BossKind::Forge => boss.facing,
                    BossKind::Serpent => boss.facing + TAU / 4.0,
                    _ => aim(self, core),
                };
                let way = Vec2::from_angle(angle);
                self.bring_in(stuff, kind, core + way * model.radius, way * LAUNCH_SPEED, events);
            }
            Attack::Ring => {
                let first = aim(self, core);
                for shot in 0..count {
                    self.fire_boss(
                        model,
                        core,
                        first + TAU * f32::from(shot) / f32::from(count),
                        shot,
                    );
                }
            }
            Attack::Fan | Attack::Launch(..) => {
                let first = aim(self, core) - FAN * f32::from(count / 2);
                (0..count).for_each(|shot| {
                    self.fire_boss(model, core, first + FAN * f32::from(shot), shot)
                });
            }
            Attack::Turrets => {
                for turret in &boss.parts[1..] {
                    let muzzle = turret.body.position;
                    self.fire_boss(model, muzzle, aim(self, muzzle), turret.slot);
                }
            }
        }
        events.push(Event::BossAttacked { position: core });
        boss.attacks += 1;
        boss.reload =
            Lifetime::new((model.reload as f32 * (1.0 - rage * f32::from(boss.phase))) as Ticks);
    }

    fn fire_boss(&mut self, model: &BossModel, muzzle: Vec2, angle: f32, place: u8) {
        let body =
            Body::new(muzzle, Vec2::from_angle(angle) * model.shot_speed, self.tuning.gun.mass);
        self.shots.push(Shot { volley: Some(place), ..Shot::new(body, None, model.shot_life) });
    }
}
