//! The shape of each thing that is scattered over the land.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_render::{Color, MeshBuilder};

use super::look::{CHALK, Look};
use super::noise::dice;
use super::piece::{Detail, rod};

const BARK: Color = Color::hex(0x6a4a3c);

#[derive(Clone, Copy)]
pub enum Species {
    Cedar,
    LadenFir,
    Cactus,
    Hoodoo,
    Containers,
    Shed,
    Broadleaf,
    Conifer,
    Cypress,
    Palm,
    Shrub,
    Boulder,
    /// Its colour is its roof's.
    House,
}

impl Species {
    pub fn grow(self, mesh: &mut MeshBuilder, detail: Detail, look: &Look, color: Color) {
        let (color, bark) = (look.paint(color), look.paint(BARK));
        match self {
            Self::Cedar => cedar(mesh, detail, color, bark.scaled(1.25)),
            Self::LadenFir => laden_fir(mesh, detail, color, look.grass[0]),
            Self::Cactus if detail == Detail::Distant => {}
            Self::Cactus => cactus(mesh, detail, color),
            Self::Hoodoo => hoodoo(mesh, detail, color),
            Self::Containers => {
                containers(mesh, detail, [color, look.paint(look.accents[1]).mix(color, 0.2)])
            }
            Self::Shed => shed(mesh, look.concrete, color),
            Self::Broadleaf => broadleaf(mesh, detail, color),
            Self::Conifer => conifer(mesh, detail, color),
            Self::Cypress => spindle(
                mesh,
                [-0.5, 2.5, 10.0],
                1.4,
                if detail >= Detail::Far { 3 } else { 5 },
                color,
            ),
            Self::Palm if detail == Detail::Distant => {}
            Self::Palm => palm(mesh, detail, color),
            Self::House => {
                house(mesh, detail, [look.paint(Color::hex(0xfff0d8)), color], look.is_night())
            }
            Self::Shrub | Self::Boulder if detail >= Detail::Far => {}
            Self::Shrub => clump(mesh, Vec3::Y * 0.6, vec3(2.2, 1.5, 1.9), color),
            Self::Boulder => clump(mesh, Vec3::Y * 0.3, vec3(2.6, 1.9, 1.7), color),
        }
    }
}

/// A lumpy ball, paler on top.
pub fn clump(mesh: &mut MeshBuilder, centre: Vec3, radii: Vec3, color: Color) {
    let tilt = Quat::from_rotation_x(0.5 + centre.x);
    let reach =
        |way: Vec3| centre + tilt * way * radii * dice((way.xz() + way.y) * 40.0).range(0.9, 1.12);
    mesh.ball(false, reach, |middle| color.scaled(0.98 + 0.1 * (middle.y - centre.y) / radii.y));
}

/// Two pyramids base to base, by the heights of the foot, the waist and the tip.
fn spindle(mesh: &mut MeshBuilder, heights: [f32; 3], radius: f32, sides: usize, color: Color) {
    let profile = [(heights[0], 0.0), (heights[1], radius), (heights[2], 0.0)];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &profile, sides, |_, _| color);
}

/// Two rings, each a height and a radius, with the upper turned by half a side: the roundest
/// outline that so few triangles give. Only one that is off the ground has an underside.
fn drum(mesh: &mut MeshBuilder, [foot, top]: [(f32, f32); 2], sides: usize, color: Color) {
    let corner = |index: usize| {
        let (height, radius) = if index.is_multiple_of(2) { foot } else { top };
        let (sin, cos) = (index as f32 / sides as f32 * PI).sin_cos();
        vec3(sin * radius, height, cos * radius)
    };
    for first in (0..sides).map(|side| 2 * side) {
        mesh.face(&[first, first + 2, first + 1].map(corner), color);
        mesh.face(&[first + 1, first + 2, first + 3].map(corner), color.scaled(1.06));
    }
    mesh.face(&Vec::from_iter((0..sides).map(|side| corner(2 * side + 1))), color.scaled(1.06));
    if foot.0 > 0.0 {
        mesh.face(&Vec::from_iter((0..sides).rev().map(|side| corner(2 * side))), color);
    }
}

fn broadleaf(mesh: &mut MeshBuilder, detail: Detail, leaves: Color) {
    if detail == Detail::Distant {
        // No trunk shows from here, so the crown rests on the ground.
        return drum(mesh, [(0.0, 4.2), (7.6, 2.6)], 3, leaves);
    }
    if detail == Detail::Far {
        let bark = |_, side| if side < 3 { BARK } else { Color::CLEAR };
        mesh.lathe(Vec3::ZERO, Vec3::Y, &[(-0.5, 0.6), (7.0, 0.0)], 3, bark);
        return drum(mesh, [(3.2, 3.9), (8.0, 2.5)], 4, leaves);
    }
    rod(mesh, Vec3::NEG_Y, Vec3::Y * 3.6, 0.36, BARK);
    clump(mesh, Vec3::Y * 5.4, vec3(3.7, 3.0, 3.7), leaves);
    if detail == Detail::Near {
        clump(mesh, vec3(2.3, 4.0, 0.8), vec3(2.2, 1.7, 2.2), leaves.scaled(0.94));
    }
}

fn conifer(mesh: &mut MeshBuilder, detail: Detail, needles: Color) {
    // The height of each tier's skirt and tip, and its radius.
    let (sides, tiers): (usize, &[_]) = match detail {
        Detail::Near => (6, &[(1.6, 7.5, 3.0), (4.6, 10.0, 2.3), (7.6, 12.5, 1.5)]),
        Detail::Middle => (5, &[(1.2, 9.0, 3.0), (6.0, 12.5, 1.9)]),
        Detail::Far => (4, &[(0.0, 12.5, 3.2)]),
        Detail::Distant => (3, &[(0.0, 12.5, 3.6)]),
    };
    if detail == Detail::Near {
        rod(mesh, Vec3::NEG_Y, Vec3::Y * 2.4, 0.32, BARK);
    }
    for (tier, &(skirt, tip, radius)) in tiers.iter().enumerate() {
        let color = needles.scaled(0.95 + 0.08 * tier as f32);
        let under = if detail == Detail::Near { needles.scaled(0.7) } else { Color::CLEAR };
        let paint = |_, side| if side < sides { color } else { under };
        mesh.lathe(Vec3::ZERO, Vec3::Y, &[(skirt, radius), (tip, 0.0)], sides, paint);
    }
}

fn palm(mesh: &mut MeshBuilder, detail: Detail, leaves: Color) {
    let (bend, crown) = (vec3(0.25, 4.5, 0.0), vec3(1.3, 9.5, 0.0));
    let trunk: &[Vec3] =
        if detail >= Detail::Far { &[Vec3::NEG_Y, crown] } else { &[Vec3::NEG_Y, bend, crown] };
    for pair in trunk.windows(2) {
        rod(mesh, pair[0], pair[1], 0.26, Color::hex(0x9a7358));
    }
    let fronds = detail.pick([9, 6, 3, 3]);
    for frond in 0..fronds {
        let (sin, cos) = (frond as f32 / fronds as f32 * TAU).sin_cos();
        let (out, across) = (vec3(cos, 0.0, sin), vec3(-sin, -0.35, cos) * 0.62);
        let droop = [0.0, 0.9, 0.35][frond % 3];
        let arch = crown + out * 2.0 + Vec3::Y * (1.0 - droop);
        let tip = crown + out * (4.2 - droop * 0.6) - Vec3::Y * (0.7 + 1.6 * droop);
        let color = leaves.scaled(1.05 - 0.2 * droop);
        mesh.two_sided(&[arch + across, crown, arch - across, tip], color);
    }
}

fn house(mesh: &mut MeshBuilder, detail: Detail, [wall, roof]: [Color; 2], is_lit: bool) {
    const EAVES: f32 = 4.6;
    let (plan, cellar) = (vec2(9.0, 6.0), 2.5);
    mesh.block(Vec3::Y * -cellar, plan, plan, EAVES + cellar, wall);
    mesh.block(Vec3::Y * EAVES, plan + 1.4, vec2(plan.x * 0.6, 0.0), 2.4, roof);
    for quarter in (0..4).filter(|_| detail < Detail::Far) {
        let [width, depth] = [plan[quarter % 2], plan[1 - quarter % 2]];
        mesh.with(Mat4::from_rotation_y(quarter as f32 * PI / 2.0), |mesh| {
            for x in [-0.23 * width, 0.23 * width] {
                let window = vec3(x, 2.8, depth / 2.0 + 0.06);
                mesh.panel(
                    window,
                    vec2(1.3, 1.6),
                    Color::hex(if is_lit { 0xffe090 } else { 0x38507c }),
                );
            }
        });
    }
}

/// A tall, bare trunk under a narrow crown.
fn cedar(mesh: &mut MeshBuilder, detail: Detail, needles: Color, bark: Color) {
    if detail == Detail::Distant {
        return spindle(mesh, [0.0, 8.0, 25.0], 4.0, 3, needles);
    }
    mesh.lathe(
        Vec3::ZERO,
        Vec3::Y,
        &[(-1.0, 0.85), (12.0, 0.4)],
        detail.pick([5, 3, 3, 3]),
        |_, _| bark,
    );
    spindle(mesh, [7.0, 11.0, 25.0], 3.7, detail.pick([6, 5, 3, 3]), needles);
    if detail == Detail::Near {
        spindle(mesh, [13.0, 16.0, 26.0], 3.1, 5, needles.scaled(1.1));
    }
}

/// A conifer with snow on each tier.
fn laden_fir(mesh: &mut MeshBuilder, detail: Detail, needles: Color, snow: Color) {
    let tiers: &[_] = detail.pick([
        &[(0.8, 6.5, 3.0), (4.0, 9.0, 2.3), (7.0, 11.5, 1.5)][..],
        &[(0.5, 8.0, 3.0), (5.5, 11.5, 1.9)],
        &[(0.0, 11.5, 3.1)],
        &[(0.0, 11.5, 3.4)],
    ]);
    for &(skirt, tip, radius) in tiers {
        let sides = detail.pick([6, 5, 3, 3]);
        let profile = [(skirt, radius), (skirt + 0.3 * (tip - skirt), 0.7 * radius), (tip, 0.0)];
        mesh.lathe(Vec3::ZERO, Vec3::Y, &profile, sides, |band, side| match band {
            _ if side == sides => Color::CLEAR,
            0 => needles,
            _ => snow,
        });
    }
}

fn cactus(mesh: &mut MeshBuilder, detail: Detail, color: Color) {
    let sides = detail.pick([6, 4, 3, 3]);
    mesh.lathe(Vec3::ZERO, Vec3::Y, &[(-1.0, 0.5), (5.6, 0.55), (6.2, 0.2)], sides, |_, _| color);
    for (side, height) in [(1.0, 2.2), (-1.0, 3.0)].into_iter().filter(|_| detail < Detail::Far) {
        let elbow = vec3(1.5 * side, height + 0.3, 0.0);
        rod(mesh, Vec3::Y * height, elbow, 0.42, color);
        mesh.cylinder(elbow - Vec3::Y * 0.3, elbow + Vec3::Y * 2.0, 0.38, 4, color);
    }
}

/// A pillar of rock in layers, with a harder cap.
fn hoodoo(mesh: &mut MeshBuilder, detail: Detail, rock: Color) {
    let profile: &[_] = match detail {
        Detail::Near | Detail::Middle => {
            &[(-2.0, 4.2), (2.5, 2.6), (5.5, 2.3), (7.5, 1.6), (8.2, 2.5), (9.4, 2.1)]
        }
        _ => &[(-2.0, 3.8), (9.4, 1.8)],
    };
    mesh.lathe(Vec3::ZERO, Vec3::Y, profile, detail.pick([6, 5, 4, 3]), |band, _| {
        rock.scaled([1.0, 1.14][band % 2])
    });
}

/// A stack of shipping containers in two colours.
fn containers(mesh: &mut MeshBuilder, detail: Detail, [lower, upper]: [Color; 2]) {
    const BOX: Vec3 = vec3(12.0, 2.6, 2.5);
    let size = vec2(BOX.x, BOX.z);
    if detail >= Detail::Far {
        return mesh.block(
            Vec3::ZERO,
            size * vec2(1.0, 2.0),
            size * vec2(1.0, 2.0),
            2.0 * BOX.y,
            lower,
        );
    }
    for (row, tier, color) in [
        (-0.53, 0.0, lower),
        (0.53, 0.0, upper),
        (-0.53, 1.0, upper.scaled(0.85)),
        (0.53, 1.0, lower.scaled(1.1)),
        (-0.53, 2.0, lower),
    ] {
        let foot = vec3(0.4 * tier * row, tier * BOX.y, row * BOX.z);
        mesh.block(foot, size, size, BOX.y - 0.08, color);
        if detail == Detail::Near {
            mesh.cuboid(
                foot + vec3(3.5, 1.6, 0.0),
                vec3(3.0, 0.7, BOX.z + 0.06),
                color.mix(CHALK, 0.7),
            );
        }
    }
}

fn shed(mesh: &mut MeshBuilder, wall: Color, roof: Color) {
    let plan = vec2(15.0, 9.0);
    mesh.block(Vec3::ZERO, plan, plan, 6.0, wall);
    mesh.block(Vec3::Y * 6.0, plan + 0.6, vec2(plan.x + 0.6, 0.0), 2.4, roof);
    mesh.cuboid(Vec3::Y * 2.2, vec3(5.0, 4.4, plan.y + 0.1), roof.scaled(0.7));
}
