//! How each boss moves, and how its guards keep station.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_sim::{Body, DT, Work, math};

use crate::tuning::BossModel;
use crate::{Asteroids, Boss, BossKind, Field, work};

/// A boss keeps within this share of the field's size from its centre.
const BEAT: Vec2 = vec2(0.3, 0.29);
/// A guard that is out of place closes at no more than this, in px/s.
const GUARD_SPEED: f32 = 260.0;
/// The places in the Forge's ring of armour that are left empty, as its mouth.
const MOUTH: u8 = 2;
/// The share of its first speed that each phase adds.
const HASTE: f32 = 0.2;
/// How far the Serpent weaves from its course, in radians, and how quickly, in rad/s.
const WEAVE: f32 = 0.7;
const WEAVE_RATE: f32 = 1.6;

impl Asteroids {
    pub(super) fn move_boss(&mut self, boss: &mut Boss, model: &BossModel) {
        self.work += boss.parts.len() as Work * work::BODY * (1 + self.ships.len() as Work);
        let (field, core) = (self.field, boss.core().body.position);
        let haste = 1.0 + HASTE * f32::from(boss.phase);
        let most = model.turn_rate * haste * DT;
        let to_ship =
            self.nearest_ship(core).map(|(way, _)| math::wrap_angle(way.to_angle() - boss.facing));
        let turn = match boss.kind {
            // It shows its flank as it weaves, and only its head as it lunges.
            BossKind::Serpent if !boss.is_lunging() => {
                let weave = WEAVE * math::sin(self.tick as f32 * DT * WEAVE_RATE);
                math::wrap_angle(self.patrol(core).to_angle() + weave - boss.facing)
                    .clamp(-most, most)
            }
            BossKind::Forge | BossKind::Serpent => to_ship.unwrap_or(0.0).clamp(-most, most),
            _ => most,
        };
        boss.facing = math::wrap_angle(boss.facing + turn);
        let way = match boss.kind {
            BossKind::Serpent => Vec2::from_angle(boss.facing),
            _ => self.patrol(core),
        };
        glide(&mut boss.parts[0].body, way * model.speed * haste, field);
        for index in 1..boss.parts.len() {
            let guard = boss.parts[index];
            let station = match boss.kind {
                // Each link is dragged along by the one ahead, so the body follows the head's path.
                BossKind::Serpent => {
                    let ahead = boss.parts[index - 1].body.position;
                    ahead
                        + field
                            .between(ahead, guard.body.position)
                            .clamp_length_max(model.guard_gap)
                }
                _ => {
                    let gap = if boss.kind == BossKind::Forge { MOUTH } else { 0 };
                    let place = f32::from(guard.slot) + (f32::from(gap) - 1.0) / 2.0;
                    let angle = boss.facing + TAU * place / f32::from(model.guards + gap);
                    boss.core().body.position + Vec2::from_angle(angle) * model.guard_gap
                }
            };
            let velocity = field.between(guard.body.position, field.wrap(station)) / DT;
            glide(&mut boss.parts[index].body, velocity.clamp_length_max(GUARD_SPEED), field);
        }
    }

    /// The way along an ellipse round the centre. Seen in the ellipse's own units it is the unit
    /// circle, so the way is the tangent there, and a lean back toward radius 1.
    fn patrol(&self, position: Vec2) -> Vec2 {
        let axes = BEAT * self.field.size();
        let place = (position - self.field.centre()) / axes;
        ((place.perp() + place * (1.0 - place.length()) * 2.0) * axes).normalize_or(Vec2::X)
    }
}

fn glide(body: &mut Body<Vec2>, velocity: Vec2, field: Field) {
    (body.position, body.velocity) = (field.wrap(body.position + velocity * DT), velocity);
}
