//! The land before there is any road: a clearing in the woods, ruled in squares, to draw on.

use glam::{Mat4, Quat, Vec2, Vec3, ivec2, vec2};
use norimono_cabinet::horizontal;
use norimono_render::{Quality, View};
use norimono_sim::math::smooth_ramp;

use super::flora::Flora;
use super::ground::{CALM, grass, veil};
use super::look::{CHALK, Look};
use super::noise::{dice, rolling};
use super::piece::{Detail, Piece, PieceBuilder, Vantage};
use super::survey::squares_round;

/// The side of a facet and of a ruled square, and the width of a rule, in metres.
const FACET: f32 = 48.0;
const SQUARE: f32 = 50.0;
const RULE: f32 = 1.0;
/// The land melts into mist between these distances from its middle, in metres.
const MIST: [f32; 2] = [800.0, 1_150.0];

pub struct Board {
    pub look: Look,
    piece: Piece,
}

impl Board {
    /// The clearing's size, in metres.
    pub const SIZE: Vec2 = vec2(700.0, 500.0);

    pub fn new(look: Look) -> Self {
        let look = look.for_the_air();
        let mut builder = PieceBuilder::new(&look, Detail::Far).seen_from(Vantage::Air);
        let flora = Flora::new(&look, Quality::Low);
        for square in squares_round(ivec2(0, 0), (MIST[1] / FACET) as i32 + 1) {
            let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, z)| {
                let corner = (square + ivec2(x, z)).as_vec2() * FACET;
                horizontal(corner + Vec2::from_angle(dice(corner).angle()) * 0.3 * FACET)
            });
            for corners in [[a, b, c], [a, c, d]] {
                lay(&mut builder, &flora, corners);
            }
        }
        for (way, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            let rules = (0.5 * Self::SIZE.dot(across) / SQUARE) as i32;
            for rule in -rules..=rules {
                let middle = across * rule as f32 * SQUARE;
                let [long, wide] = [way * Self::SIZE, way.perp() * RULE].map(|side| 0.5 * side);
                let corners = [wide - long, wide + long, long - wide, -long - wide];
                builder.paint.face(&corners.map(|at| horizontal(middle + at)), CHALK.alpha(0.28));
            }
        }
        Self { look, piece: builder.finish() }
    }

    pub fn draw(&self, view: &mut View) {
        self.piece.draw(view);
    }
}

fn lay(builder: &mut PieceBuilder, flora: &Flora, corners: [Vec3; 3]) {
    let mist = corners.map(|corner| smooth_ramp(MIST[0], MIST[1], corner.length()));
    if mist == [1.0; 3] {
        return;
    }
    let middle = corners.iter().sum::<Vec3>() / 3.0;
    let place = vec2(middle.x, middle.z);
    let outside = (place.abs() - 0.5 * Board::SIZE).max_element();
    let mut rng = dice(place);
    let color = grass(builder.look, place, outside.max(0.0)).mix(builder.look.grass[1], CALM);
    let color = color.scaled(rng.range(0.98, 1.02));
    builder.solid.face(&corners, color);
    if mist != [0.0; 3] {
        return veil(builder, corners, mist);
    }
    let woods = smooth_ramp(15.0, 50.0, outside) * smooth_ramp(0.3, 0.7, rolling(place, 110.0));
    for _ in 0..(0.25 * FACET * FACET * flora.density * woods + rng.unit()) as usize {
        let foot = corners[0].lerp(corners[1].lerp(corners[2], rng.unit()), rng.unit().sqrt());
        let (size, turn) = (Vec3::splat(rng.range(1.0, 1.6)), Quat::from_rotation_y(rng.angle()));
        let site = Mat4::from_scale_rotation_translation(size, turn, foot);
        let model = flora.plant(0.45 * rng.unit() + 0.55 * rolling(place, 45.0)).model(Detail::Far);
        builder.solid.with(site, |solid| solid.append(model));
        builder.cast(site, model, Vec3::Y);
    }
}
