//! Drawing a boss: its parts, what holds them together, and the warning before each attack.

use std::f32::consts::FRAC_PI_4;

use glam::{Quat, Vec2, Vec3};
use norimono_asteroids::{Boss, BossKind, Part};
use norimono_render::Color;
use norimono_sim::{DT, math};

use super::actors::{FRONT, Painter, pose};
use super::palette::{self, DANGER};

/// Over the rocks, and under the ships.
const DEPTH: f32 = 50.0;
/// The seconds before an attack for which a boss glows.
const WIND_UP: f32 = 0.7;

impl Painter<'_> {
    pub fn boss(&mut self, boss: &Boss) {
        let (game, color) = (self.frame.game, palette::boss(boss.kind));
        let arrived = math::smooth_ramp(0.0, 0.6, boss.arrival.progress());
        let wound_up = math::ramp(WIND_UP, 0.0, boss.reload.left() as f32 * DT);
        for (index, part) in boss.parts.iter().enumerate() {
            let is_core = index == 0;
            let to_core = game.field().between(part.body.position, boss.core().body.position);
            let turn = Quat::from_rotation_z(self.bearing(boss, index));
            let sting = math::ramp(0.12, 0.0, (game.tick() - part.hurt) as f32 * DT);
            let flash = match boss.arrival.is_over() {
                true => {
                    Color::WHITE.alpha(sting * if self.frame.view_options.calm { 0.2 } else { 0.6 })
                }
                false => color.alpha(1.0 - boss.arrival.progress().powi(3)),
            };
            for place in self.places(&part.body, part.radius * 4.0) {
                let pose = pose(
                    (self.layer)(place, DEPTH - index as f32),
                    turn,
                    part.radius * arrived.max(0.01),
                );
                self.view.draw(self.cast.bosses.of(boss.kind, part), pose).flash(flash);
                if is_core {
                    self.halo(
                        place,
                        part.radius * 3.2,
                        color.mix(DANGER, 0.4 * f32::from(boss.phase)).alpha(0.5),
                    );
                    self.omens(boss, part, place, wound_up);
                } else if boss.kind == BossKind::Warden {
                    self.beam(
                        [place, place + to_core.extend(0.0)],
                        [7.0; 2],
                        [color.alpha(0.8); 2],
                    );
                }
            }
        }
    }

    /// The way that a part faces, in radians.
    fn bearing(&self, boss: &Boss, index: usize) -> f32 {
        let (game, place) = (self.frame.game, boss.parts[index].body.position);
        let to = |other: Vec2| game.field().between(place, other);
        let ships = game.ships().iter().filter(|ship| ship.is_flying());
        let prey = ships
            .map(|ship| to(ship.body.position))
            .min_by(|a, b| a.length().total_cmp(&b.length()));
        match (boss.kind, index) {
            (BossKind::Warden, 0) => boss.facing + FRAC_PI_4,
            (_, 0) => boss.facing,
            (BossKind::Serpent, _) => to(boss.parts[index - 1].body.position).to_angle(),
            (BossKind::Warden, _) => prey.map_or(boss.facing, Vec2::to_angle),
            _ => (-to(boss.core().body.position)).to_angle(),
        }
    }

    /// Signs round the core: that it is arriving, sealed, pulling, lunging or about to fire.
    fn omens(&mut self, boss: &Boss, core: &Part, place: Vec3, wound_up: f32) {
        let color = palette::boss(boss.kind);
        if !boss.arrival.is_over() {
            let left = 1.0 - boss.arrival.progress();
            return self.circle(place, core.radius * (2.4 + 5.0 * left * left), 14.0, color);
        }
        if !boss.is_exposed(core) {
            self.bubble(place, core.radius * 1.3, palette::SHIELD.alpha(0.6));
        }
        if wound_up > 0.0 {
            self.view.glow((self.layer)(place, FRONT), core.radius * 1.5 * wound_up, DANGER);
            self.circle(place, core.radius * (2.2 - 1.7 * wound_up), 5.0, DANGER.alpha(wound_up));
        }
        if boss.is_lunging() {
            let ahead = Vec2::from_angle(boss.facing).extend(0.0) * 240.0;
            self.beam(
                [place, place + ahead],
                [core.radius, core.radius * 2.5],
                [DANGER.alpha(0.6), DANGER.alpha(0.0)],
            );
        }
        for ripple in (0..4).filter(|_| boss.is_pulling()) {
            let drawn = (self.frame.time() * 0.9 + ripple as f32 / 4.0).fract();
            let radius = math::lerp(380.0, core.radius, drawn);
            self.circle(place, radius, 16.0, color.alpha(drawn * 0.7));
        }
    }
}
