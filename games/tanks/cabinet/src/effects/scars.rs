//! What a battle leaves on the ground: craters and the prints of tracks.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_render::{Color, Layer, Mesh, View};
use norimono_sim::{Rng, math};
use norimono_tanks::{Tanks, Terrain, direction};

use crate::land::drape;
use crate::models::{Tracks, has_tracks};

const CRATERS: usize = 36;
const PRINTS: usize = 480;
/// Metres that a track runs for each print.
const STRIDE: f32 = 1.6;
/// Prints farther from the camera than this many metres are not drawn; craters show from twice as far.
const PRINT_RANGE: f32 = 56.0;
const SOOT: Color = Color::hex(0x281e20);

/// Each list runs from the newest to the oldest, which fade before they are dropped.
#[derive(Default)]
pub(super) struct Scars {
    craters: VecDeque<Mesh>,
    prints: VecDeque<[Vec3; 4]>,
    /// For each seat's two tracks, the edge at which the last print ended.
    treads: Vec<[[Vec3; 2]; 2]>,
}

impl Scars {
    /// A ragged ring of soot and thrown earth.
    pub fn scorch(
        &mut self,
        place: Vec2,
        radius: f32,
        earth: Color,
        terrain: &Terrain,
        rng: &mut Rng,
    ) {
        const RAYS: usize = 12;
        let turn = rng.angle();
        let reaches: [f32; RAYS] =
            std::array::from_fn(|ray| [0.84, 1.04][ray % 2] * rng.range(0.85, 1.15));
        let rings = [
            (0.0, SOOT.alpha(0.8)),
            (0.55, SOOT.mix(earth, 0.4).alpha(0.66)),
            (1.0, earth.scaled(0.75).alpha(0.36)),
        ];
        self.craters.truncate(CRATERS - 1);
        self.craters.push_front(Mesh::new(|mesh| {
            mesh.grid(rings.len(), RAYS + 1, |ring, ray| {
                let (share, color) = rings[ring];
                let reach = radius * share * math::lerp(1.0, reaches[ray % RAYS], share);
                let out = Vec2::from_angle(turn + ray as f32 * TAU / RAYS as f32);
                (drape(terrain, place + out * reach) + Vec3::Y * 0.03, color)
            });
        }));
    }

    pub fn erase_prints(&mut self, place: Vec2, radius: f32) {
        self.prints.retain(|print| print[0].xz().distance(place) > radius);
    }

    pub fn lay_prints(&mut self, game: &Tanks) {
        self.treads.resize(game.tanks().len(), Default::default());
        for (tank, treads) in game
            .tanks()
            .iter()
            .zip(&mut self.treads)
            .filter(|(it, _)| it.is_alive() && has_tracks(it.kind))
        {
            let across = direction(tank.heading).perp() * tank.length;
            for (side, tread) in [-1.0, 1.0].into_iter().zip(treads) {
                let edge = [-0.06, 0.06].map(|edge| {
                    drape(game.terrain(), tank.place() + across * (side * Tracks::OFFSET + edge))
                });
                let run = edge[0].distance(tread[0]);
                if (STRIDE..2.0 * STRIDE).contains(&run) {
                    self.prints.truncate(PRINTS - 1);
                    self.prints.push_front([tread[0], tread[1], edge[1], edge[0]]);
                }
                if run >= STRIDE {
                    *tread = edge;
                }
            }
        }
    }

    pub fn draw(&self, view: &mut View, earth: Color) {
        let fade = |age: usize, most: usize| math::ramp(1.0, 0.6, age as f32 / most as f32);
        let eye = view.camera().eye;
        for (age, crater) in self.craters.iter().enumerate() {
            let nearness = math::ramp(2.0, 1.5, crater.center().distance(eye) / PRINT_RANGE);
            if nearness > 0.0 {
                let tint = Color::WHITE.alpha(nearness * fade(age, CRATERS));
                view.draw(crater, glam::Mat4::IDENTITY).layer(Layer::Decal).tint(tint);
            }
        }

        for (age, print) in self.prints.iter().enumerate() {
            let nearness = math::ramp(PRINT_RANGE, PRINT_RANGE / 2.0, print[0].distance(eye));
            if nearness > 0.0 && view.sees(print[0], 2.0 * STRIDE) {
                let color = earth.scaled(0.7).alpha(0.36 * nearness * fade(age, PRINTS));
                // A tank in reverse lays its corners the other way round, which would light them from below.
                let is_upright = (print[1] - print[0]).cross(print[2] - print[0]).y > 0.0;
                let order = if is_upright { [0, 1, 2, 3] } else { [3, 2, 1, 0] };
                view.sketch(Layer::Decal).face(&order.map(|corner| print[corner]), color);
            }
        }
    }
}
