//! The sea: its shallows and depths, the boats on it, and the sun's path across it.

use glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_render::{Color, Finish, Layer, View};
use norimono_sim::math::ramp;

use super::extent::SIGHT;
use super::look::{CHALK, Look};
use super::noise::{dice, one_of};
use super::piece::PieceBuilder;
use super::relief::SEA_LEVEL;
use norimono_cabinet::horizontal;

/// The sea's colour at each depth, in metres.
const WATERS: [(f32, Color); 4] = [
    (0.0, Color::hex(0xffe6d2)),
    (0.5, Color::hex(0x58c0b8)),
    (2.5, Color::hex(0x2f8aa8)),
    (8.0, Color::hex(0x3a5a9e)),
];
/// The least depth that a boat sails in, in metres.
const DRAUGHT: f32 = 3.0;

/// Cuts a triangle along the shore, into land and level water.
pub fn flood(builder: &mut PieceBuilder, corners: [Vec3; 3], land: Color) {
    let (mut dry, mut wet) = (Vec::new(), Vec::new());
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % 3];
        if from.y < SEA_LEVEL { &mut wet } else { &mut dry }.push(from);
        if (from.y < SEA_LEVEL) != (to.y < SEA_LEVEL) {
            let shore = from.lerp(to, (SEA_LEVEL - from.y) / (to.y - from.y));
            dry.push(shore);
            wet.push(shore);
        }
    }
    builder.solid.face(&dry, land);
    let middle = corners.iter().sum::<Vec3>() / 3.0;
    let mut rng = dice(middle.xz());
    let (swell, look) = (rng.range(0.96, 1.04), builder.look);
    let water = |bed: Vec3| {
        let deeper = |color: Color, pair: &[(f32, Color)]| {
            color.mix(pair[1].1, ramp(pair[0].0, pair[1].0, SEA_LEVEL - bed.y))
        };
        (
            bed.with_y(SEA_LEVEL),
            look.paint(WATERS.windows(2).fold(WATERS[0].1, deeper).scaled(swell)),
        )
    };
    builder.solid.finished(Finish::Unlit, |sea| sea.fan(wet.into_iter().map(water)));
    if middle.y < SEA_LEVEL - DRAUGHT && rng.chance(0.07) {
        let heading = Quat::from_rotation_y(rng.range(-0.7, 0.7));
        let site = Mat4::from_rotation_translation(heading, middle.with_y(SEA_LEVEL));
        yacht(builder, site, one_of(&mut rng, &builder.look.accents));
    }
}

fn yacht(builder: &mut PieceBuilder, site: Mat4, jib: Color) {
    let (masthead, boom) = (vec3(0.8, 13.0, -0.5), Vec3::Y * 1.8);
    builder.solid.with(site, |mesh| {
        mesh.block(Vec3::ZERO, vec2(1.6, 7.0), vec2(2.8, 10.0), 1.2, CHALK);
        mesh.finished(Finish::Unlit, |mesh| {
            mesh.two_sided(&[masthead, boom, boom + Vec3::Z * 5.0], Color::hex(0xffeede));
            mesh.two_sided(&[masthead, boom - Vec3::Z * 5.0, boom - Vec3::Z * 0.9], jib);
        });
    });
}

/// Draws the glints between the camera and the sun. Land hides those that are not on water.
pub fn draw_glitter(view: &mut View, look: &Look, time: f32) {
    const GLINTS: u8 = 90;
    const NEAREST: f32 = 30.0;
    let (eye, sunward) = (view.camera().eye, look.atmosphere.sun.xz().normalize());
    let (along, across) = (horizontal(sunward), horizontal(sunward.perp()));
    for glint in (0..GLINTS).map(f32::from) {
        let mut rng = dice(Vec2::X * glint);
        let away = NEAREST * (SIGHT / NEAREST).powf(glint / f32::from(GLINTS));
        let twinkle = (time * rng.range(1.5, 4.0) + rng.angle()).sin() * 0.5 + 0.5;
        let aside = rng.range(-1.0, 1.0) * rng.unit() * 0.13;
        let centre = eye.with_y(SEA_LEVEL) + (along + across * aside) * away;
        let [wide, deep] = [across * away * (0.012 + 0.035 * twinkle), along * away * 0.022];
        if view.sees(centre, away * 0.05) {
            let corners = [centre - wide, centre - deep, centre + wide, centre + deep];
            view.sketch(Layer::Add)
                .face(&corners, Color::hex(0xffd8a0).alpha(0.35 + 0.6 * twinkle));
        }
    }
}
