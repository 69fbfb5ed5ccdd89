//! The pools that headlights throw at night.

use glam::Vec3;
use norimono_cabinet::Frame;
use norimono_render::{Color, Layer, View};
use norimono_sim::Game;
use norimono_tanks::Tanks;

use crate::land::drape;
use crate::pose::posed;

/// Along a beam: the metres from the nose, half its width there, and its brightness.
const BEAM: [(f32, f32, f32); 7] = [
    (0.0, 1.2, 0.0),
    (2.0, 2.4, 0.42),
    (5.5, 3.8, 0.4),
    (9.5, 5.2, 0.3),
    (14.0, 6.4, 0.19),
    (19.0, 7.2, 0.09),
    (25.0, 7.0, 0.0),
];
/// Across it: the share of that half width, and of that brightness.
const ACROSS: [(f32, f32); 5] = [(-1.0, 0.0), (-0.55, 0.9), (0.0, 1.0), (0.55, 0.9), (1.0, 0.0)];

pub(crate) fn draw_headlights(view: &mut View, frame: &Frame<Tanks>) {
    for tank in (0..frame.game.seats()).map(|seat| posed(frame, seat)) {
        if !tank.is_alive() || tank.kind.is_fixed() || !view.sees(tank.position, 28.0) {
            continue;
        }
        let (forward, color) =
            (tank.forward(), Color::hex(if tank.team == 0 { 0xffe0a0 } else { 0xff8860 }));
        let nose =
            tank.place() + forward * if tank.kind.flies() { -6.0 } else { tank.length / 2.0 };
        view.sketch(Layer::Add).grid(ACROSS.len(), BEAM.len(), |column, row| {
            let ((along, half_width, shine), (aside, share)) = (BEAM[row], ACROSS[column]);
            let place = nose + forward * along + forward.perp() * aside * half_width;
            (drape(frame.game.terrain(), place) + Vec3::Y * 0.22, color.alpha(shine * share))
        });
    }
}
