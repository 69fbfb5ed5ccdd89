//! The blocks of the city, with their lit windows, shop fronts and neon.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::Color;
use norimono_sim::Rng;
use norimono_sim::math::ramp;

use super::extent::TILE;
use super::furniture::advert;
use super::noise::{dice, one_of, rolling};
use super::piece::{Detail, PieceBuilder, lit_panel};
use super::plots::FOUNDATION;
use super::site::Site;
use super::survey::squares_round;

/// A tile has this many lots each way.
const LOTS: i32 = 2;
/// The city ends this far from the road, in metres; the skyline takes over from there.
const OUTSKIRTS: f32 = 120.0;
const STOREY: f32 = 3.8;
const WALLS: [u32; 5] = [0x2c2e58, 0x38305e, 0x24365a, 0x40385c, 0x22244a];
const WINDOWS: [u32; 5] = [0xffd890, 0xffc070, 0xfff0cc, 0x9ce0ff, 0xffd890];

pub fn build(builder: &mut PieceBuilder, site: &Site, tile: IVec2) {
    let pegs = || squares_round(tile, 1).flat_map(|tile| site.land.facets(tile)).flatten();
    let lot = TILE / LOTS as f32;
    for index in 0..LOTS * LOTS {
        let middle = ((tile * LOTS + IVec2::new(index % LOTS, index / LOTS)).as_vec2() + 0.5) * lot;
        let away = |position: Vec3| vec2(position.x, position.z).distance(middle);
        let Some(peg) = pegs().min_by(|a, b| away(a.position).total_cmp(&away(b.position))) else {
            return;
        };
        let mut rng = dice(middle);
        // A block shrinks to keep its corners clear of the road, and is left out if it can't.
        let room = site.survey.clearance(middle).min(site.plots.room_at(middle) - 3.0) - 1.5;
        let size = (vec2(rng.range(0.62, 0.88), rng.range(0.62, 0.88)) * lot)
            .clamp_length_max(2.0 * room.max(0.0));
        let is_wanted =
            rng.unit() > 0.75 * ramp(25.0, 70.0, peg.clearance) && peg.clearance < OUTSKIRTS;
        if size.min_element() > 8.0 && is_wanted {
            let downtown = rolling(middle, 160.0) * (0.35 + ramp(10.0, 80.0, peg.clearance));
            let storeys =
                3 + (rng.range(0.3, 1.0) * 26.0 * downtown) as usize + rng.below(4) as usize;
            let foot = Mat4::from_translation(vec3(middle.x, peg.position.y, middle.y));
            block(builder, foot, size, storeys, room < 30.0, &mut rng);
        }
    }
}

fn block(
    builder: &mut PieceBuilder,
    foot: Mat4,
    size: Vec2,
    storeys: usize,
    is_on_street: bool,
    rng: &mut Rng,
) {
    let (height, wall) = ((storeys as f32 + 0.5) * STOREY, Color::hex(one_of(rng, &WALLS)));
    let (light, neon) = (Color::hex(one_of(rng, &WINDOWS)), one_of(rng, &builder.look.accents));
    let (wall, light) = if builder.look.is_night() {
        (wall, light)
    } else {
        (wall.mix(builder.look.concrete, 0.7), Color::hex(0x5c8cb8))
    };
    let (has_crown, has_sign) = (rng.chance(0.4), is_on_street && rng.chance(0.7));
    let (words, colors) = advert(builder.look, rng);
    builder.solid.with(foot, |mesh| {
        mesh.block(Vec3::Y * -FOUNDATION, size, size, height + FOUNDATION, wall);
        if storeys > 10 {
            mesh.block(Vec3::Y * height, size * 0.55, size * 0.5, 2.0 * STOREY, wall);
        }
    });
    for quarter in 0..4 {
        let [width, depth] = if quarter % 2 == 0 { [size.x, size.y] } else { [size.y, size.x] };
        let front = foot
            * Mat4::from_rotation_y(quarter as f32 * FRAC_PI_2)
            * Mat4::from_translation(Vec3::Z * (depth / 2.0 + 0.15));
        let mut rng = dice(vec2(front.w_axis.x, front.w_axis.z));
        windows(builder, front, width, storeys, light, &mut rng);
        builder.solid.with(front, |mesh| {
            if has_crown {
                lit_panel(mesh, Vec3::Y * (height - 0.4), vec2(width + 0.3, 0.6), neon);
            }
            if is_on_street && builder.detail < Detail::Far {
                let shops = builder.detail.pick([5u8, 2, 0, 0]);
                let frontage = width * 0.88 / f32::from(shops);
                for shop in (0..shops).map(f32::from) {
                    let glow = light.mix(neon, rng.range(0.0, 0.5)).scaled(rng.range(0.55, 1.0));
                    lit_panel(
                        mesh,
                        vec3((shop + 0.5) * frontage - width * 0.44, 1.7, 0.0),
                        vec2(frontage - 0.5, 2.2),
                        glow,
                    );
                }
                lit_panel(mesh, Vec3::Y * 3.3, vec2(width * 0.9, 0.4), neon);
            }
        });
        if has_sign && builder.detail < Detail::Distant && quarter % 2 == storeys % 2 {
            builder.sign(
                front,
                vec3(0.0, 2.5 * STOREY, 0.2),
                vec2(width * 0.8, 3.6),
                words,
                colors,
            );
        }
    }
}

/// On each storey a run of rooms is lit: as separate panes from near by, and as one band from afar.
fn windows(
    builder: &mut PieceBuilder,
    front: Mat4,
    width: f32,
    storeys: usize,
    light: Color,
    rng: &mut Rng,
) {
    let rooms = (width / 3.4) as u32;
    let pitch = (width - 1.5) / rooms as f32;
    let detail = builder.detail;
    builder.solid.with(front, |mesh| {
        for storey in 1..storeys {
            let first = rng.below(rooms);
            let (count, color) = (1 + rng.below(rooms - first), light.scaled(rng.range(0.55, 1.0)));
            let first = if rng.chance(0.5) { first } else { rooms - first - count };
            if rng.unit() > detail.pick([0.75, 0.7, 0.35, 0.15]) {
                continue;
            }
            let mut pane = |first: u32, count: u32| {
                let x = (first as f32 + (count as f32 - rooms as f32) / 2.0) * pitch;
                lit_panel(
                    mesh,
                    vec3(x, (storey as f32 + 0.5) * STOREY, 0.0),
                    vec2(count as f32 * pitch - 0.8, 1.6),
                    color,
                );
            };
            match detail {
                Detail::Near if storey < 9 => (first..first + count).for_each(|room| pane(room, 1)),
                _ => pane(first, count),
            }
        }
    });
}
