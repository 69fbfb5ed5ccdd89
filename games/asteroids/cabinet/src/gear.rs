//! Drawing what a ship carries: its tow line, drone, armour and ram, and the ring of its nerve.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use norimono_asteroids::{Ship, Upgrade};
use norimono_cabinet::hud::GOLD;
use norimono_render::Color;

use super::actors::{FRONT, Painter, pose};
use super::hazards::LAMP;
use super::palette;
use super::sky::darkness;

impl Painter<'_> {
    pub fn gear(&mut self, ship: &Ship, place: Vec3) {
        let (game, livery) = (self.frame.game, palette::player(self.frame, ship.seat));
        let reach = |to: Vec2, velocity: Vec2| {
            let moved = (velocity - ship.body.velocity) * self.frame.ahead();
            place + (game.field().between(ship.body.position, to) + moved).extend(0.0)
        };
        let towed = game.towed(ship).map(|rock| reach(rock.body.position, rock.body.velocity));
        let hookable =
            game.hookable(ship).map(|it| (reach(it.body.position, it.body.velocity), it.radius));
        if let Some(end) = towed {
            self.beam([place, end], [9.0; 2], [livery.alpha(0.45); 2]);
            self.beam([place, end], [2.5; 2], [Color::WHITE; 2]);
        } else if let Some((end, radius)) = hookable {
            // Brackets on what the line would catch.
            for corner in 0..4 {
                let middle = (corner as f32 + 0.5) * TAU / 4.0;
                self.arc(end, radius + 12.0, [middle - 0.3, middle + 0.3], 2, livery);
            }
            self.beam([place, end], [1.5; 2], [livery.alpha(0.0), livery.alpha(0.5)]);
        }
        if let Some(offset) = game.drone_offset(ship) {
            let (drone, turn) =
                (place + offset.extend(0.0), Quat::from_rotation_z(offset.to_angle()));
            let model = &self.cast.models.ships[usize::from(ship.seat)];
            self.view.draw(model, pose((self.layer)(drone, FRONT), turn, 0.42));
            self.halo(drone, 20.0, livery.alpha(0.5));
        }
        if ship.is_armoured {
            for plate in [-2.1, 0.0, 2.1].map(|bearing| ship.heading + bearing) {
                self.arc(place, 29.0, [plate - 0.6, plate + 0.6], 3, palette::STEEL);
            }
        }
        if ship.shielded && ship.upgrades.contains(Upgrade::Ram) {
            for spike in 0..10 {
                let way = Vec2::from_angle(spike as f32 * TAU / 10.0 + self.frame.time() * 6.0)
                    .extend(0.0);
                self.beam(
                    [place + way * 30.0, place + way * 46.0],
                    [10.0, 0.0],
                    [palette::FLAME; 2],
                );
            }
        }
        if darkness(game) > 0.0 {
            self.halo(place, LAMP[0], palette::WHITE_HOT.alpha(0.28 * darkness(game)));
        }
        if let Some(blitz) = &game.rules().blitz {
            // What is inside this ring feeds the multiplier.
            let radius = game.rules().ship.radius + blitz.range;
            self.dashes(
                place,
                radius,
                livery.mix(GOLD, 3.0 * ship.closeness).alpha(0.25 + ship.closeness * 0.75),
            );
            self.halo(place, radius, GOLD.alpha(0.6 * ship.closeness));
        }
    }
}
