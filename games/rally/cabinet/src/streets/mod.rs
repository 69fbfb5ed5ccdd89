//! What stands in the streets of a rush or a match. It is all drawn from the state.

pub(crate) mod models;
pub(crate) mod railway;

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};
use norimono_cabinet::hud::INK;
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Direction, Feature, Fixture, Rally};
use norimono_render::{Color, Finish, Layer, Mesh, View};
use norimono_sim::math::{lerp, smooth_ramp};

use self::models::{RAMP, SIGN_BLUE, chevron};
use self::railway::Railway;
use super::course::phase;
use super::quarters::avenue;
use super::town::patch;

/// Cells a second at which a one-way road's arrows creep along it.
const ARROW_SPEED: f32 = 1.6;
/// How much of a tunnel's roof is left over a car that is to be seen.
const THIN_ROOF: f32 = 0.16;

pub(super) struct StreetModels {
    ice: Mesh,
    ice_sign: Mesh,
    no_entry: Mesh,
    ramp: Mesh,
    vault: Mesh,
    portal: Mesh,
    road_block: Mesh,
    railway: Railway,
}

/// The frame in which a model that faces -z stands at a place and faces this way.
fn facing(way: Direction, place: Vec2) -> Mat4 {
    Mat4::from_rotation_translation(
        Quat::from_rotation_y(-f32::from(way as u8) * FRAC_PI_2),
        horizontal(place),
    )
}

fn stand(mesh: &Mesh, transform: Mat4, view: &mut View) {
    view.draw(mesh, transform);
    view.shadow(mesh, transform, Vec3::ZERO, Vec3::Y);
}

impl StreetModels {
    pub fn new() -> Self {
        Self {
            ice: models::ice_sheet(),
            ice_sign: models::ice_sign(),
            no_entry: models::no_entry_sign(),
            ramp: models::ramp(),
            vault: models::vault(),
            portal: models::portal(),
            road_block: models::road_block(),
            railway: Railway::new(),
        }
    }

    /// Draws them for a viewer of `seat`, who sees `reach` cells to either side.
    pub fn draw(&self, frame: &Frame<Rally>, seat: usize, view: &mut View, reach: Vec2) {
        for fixture in frame.game.fixtures() {
            let (first, exit) = (fixture.cells[0].centre(), fixture.exit.centre());
            match fixture.feature {
                Feature::Crossing => self.railway.draw(fixture, frame, view, reach.x),
                _ if !view.sees(horizontal(first), first.distance(exit) + 2.0) => {}
                Feature::Ice => self.draw_ice(fixture, frame, view),
                Feature::OneWay => self.draw_one_way(fixture, frame, view),
                Feature::Tunnel => self.draw_tunnel(fixture, frame, seat, view),
                Feature::Ramp => self.draw_ramp(fixture, frame, view),
            }
        }
        if let Some(row) = avenue(frame) {
            for x in [-0.7, frame.game.maze().width() as f32 - 0.3] {
                stand(&self.road_block, facing(Direction::Right, vec2(x, row as f32)), view);
            }
        }
    }

    fn draw_ice(&self, ice: &Fixture, frame: &Frame<Rally>, view: &mut View) {
        for &cell in &ice.cells {
            let place = horizontal(cell.centre());
            view.draw(&self.ice, Mat4::from_translation(place));
            let turn = phase(cell) + frame.time() * 2.5;
            let glint = place + horizontal(Vec2::from_angle(phase(cell) * 3.0) * 0.3).with_y(0.1);
            view.glow(glint, 0.2, Color::WHITE.alpha(turn.sin().max(0.0).powi(4)));
        }
        let corner = ice.cells[0].centre() + vec2(0.78, -0.72);
        stand(&self.ice_sign, Mat4::from_translation(horizontal(corner)), view);
    }

    fn draw_one_way(&self, road: &Fixture, frame: &Frame<Rally>, view: &mut View) {
        let (length, crept) = (road.cells.len() as f32, (frame.time() * ARROW_SPEED).fract());
        let along = facing(road.way, road.cells[0].centre());
        view.sketch(Layer::Decal).with(along, |paint| {
            paint.finished(Finish::Unlit, |paint| {
                let middle = vec3(0.0, 0.012, (1.0 - length) / 2.0);
                patch(paint, middle, vec2(0.86, length), Color::WHITE);
                patch(
                    paint,
                    middle,
                    vec2(0.76, length - 0.1),
                    SIGN_BLUE.mix(INK, 0.35).mix(Color::WHITE, 0.22),
                );
                for arrow in 0..road.cells.len() {
                    let gone = arrow as f32 + crept;
                    let strength =
                        smooth_ramp(0.4, 0.7, gone) * smooth_ramp(length, length - 0.3, gone);
                    chevron(
                        paint,
                        |x, back| vec3(x, 0.012, 0.5 - gone + back),
                        [0.56, 0.2],
                        Color::WHITE.alpha(strength),
                    );
                }
                // The end that may not be entered has a red bar across it.
                patch(paint, vec3(0.0, 0.012, 0.58 - length), vec2(0.86, 0.18), models::SIGN_RED);
            });
        });
        for side in [-0.68, 0.68] {
            let kerb = along.transform_point3(vec3(side, 0.0, 0.8 - length));
            stand(&self.no_entry, Mat4::from_translation(kerb), view);
        }
    }

    /// The roof thins over the viewer's own car. For a blue car it thins over the red ones too, which
    /// would otherwise wreck it unseen.
    fn draw_tunnel(&self, tunnel: &Fixture, frame: &Frame<Rally>, seat: usize, view: &mut View) {
        let (game, length) = (frame.game, tunnel.cells.len() as f32);
        let along = facing(tunnel.way, tunnel.cells[0].centre());
        let gloom = Color::hex(0x241c40).alpha(0.55);
        view.sketch(Layer::Decal).with(along, |floor| {
            patch(floor, vec3(0.0, 0.012, (1.0 - length) / 2.0), vec2(0.96, length - 0.3), gloom)
        });
        let others = game.cars().filter(|_| game.blue_car(seat).is_some());
        let inside = others
            .chain([game.car_of(seat)])
            .map(|car| along.inverse().transform_point3(horizontal(car.position())));
        let inside = Vec::from_iter(
            inside.filter(|at| at.x.abs() < 0.6 && (-length - 0.5..1.5).contains(&at.z)),
        );
        for number in 0..tunnel.cells.len() {
            let z = -(number as f32);
            let gap = inside.iter().map(|at| (at.z - z).abs()).fold(f32::MAX, f32::min);
            let opacity = lerp(THIN_ROOF, 1.0, smooth_ramp(1.2, 3.2, gap));
            let transform = along * Mat4::from_translation(Vec3::Z * z);
            let layer = if opacity < 1.0 { Layer::Blend } else { Layer::Solid };
            view.draw(&self.vault, transform).layer(layer).tint(Color::WHITE.alpha(opacity));
        }
        for z in [0.4, 0.6 - length] {
            stand(&self.portal, along * Mat4::from_translation(Vec3::Z * z), view);
        }
    }

    /// The ramp, and a target where it lands.
    fn draw_ramp(&self, ramp: &Fixture, frame: &Frame<Rally>, view: &mut View) {
        stand(&self.ramp, facing(ramp.way, ramp.cells[0].centre()), view);
        let beat = 0.03 * frame.flicker(6.0);
        view.sketch(Layer::Decal).with(facing(ramp.way, ramp.exit.centre()), |paint| {
            for (inner, outer, color) in [(0.38, 0.47, RAMP), (0.2, 0.29, RAMP)] {
                paint.ring(
                    Vec3::Y * 0.012,
                    Vec3::Y,
                    [(inner + beat, color), (outer + beat, color)],
                    14,
                );
            }
        });
    }
}
