//! Rocks, ruins and trees. Each is built in metres, on the origin, to fill its box in the rules.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::horizontal;
use norimono_render::{Color, MeshBuilder};
use norimono_sim::Rng;
use norimono_tanks::Theme;

use super::placing::stood;
use crate::palette::{Palette, TIMBER};

/// How far everything goes on under the ground, so that no slope shows a gap.
const FOOTING: f32 = 2.0;
/// The height of a course of masonry.
const COURSE: f32 = 0.8;

pub(super) fn rock(mesh: &mut MeshBuilder, size: Vec3, palette: &Palette, rng: &mut Rng) {
    // An octagon that hugs the box's sides, in shares of half its width and length.
    const PLAN: [(f32, f32); 8] = [
        (1.0, 0.6),
        (0.6, 1.0),
        (-0.6, 1.0),
        (-1.0, 0.6),
        (-1.0, -0.6),
        (-0.6, -1.0),
        (0.6, -1.0),
        (1.0, -0.6),
    ];
    let levels = [(-FOOTING / size.y, 1.12), (0.3, 1.08), (0.62, 0.98), (0.88, 0.82), (1.04, 0.45)];
    let lean = vec2(rng.range(-0.09, 0.09), rng.range(-0.09, 0.09));
    let rings = levels.map(|(height, girth)| {
        PLAN.map(|(x, z)| {
            let plan = vec2(x, z) * girth * rng.range(0.86, 1.1);
            let height = height + plan.dot(lean) + rng.range(-0.05, 0.05);
            vec3(plan.x / 2.0, height, plan.y / 2.0) * size
        })
    });
    for (level, pair) in rings.windows(2).enumerate() {
        for side in 0..PLAN.len() {
            let next = (side + 1) % PLAN.len();
            let [a, b, c, d] = [pair[0][side], pair[1][side], pair[1][next], pair[0][next]];
            for facet in [[a, b, c], [a, c, d]] {
                let is_crust = level == 3 && rng.chance(0.8);
                let stratum = [0.86, 1.04, 0.94, 1.08][level] * rng.range(0.96, 1.04);
                mesh.face(
                    &facet,
                    if is_crust { palette.crust } else { palette.rock.scaled(stratum) },
                );
            }
        }
    }
    mesh.fan(rings[4].iter().rev().map(|&corner| (corner, palette.crust)));
    for _ in 0..2 {
        let out = Vec2::from_angle(rng.angle()) * size.xz() * 0.6;
        let (at, radius) = (horizontal(out), rng.range(0.5, 0.9));
        mesh.ball(false, |way| at + way * radius * vec3(1.2, 0.8, 1.0), |_| palette.rock);
    }
}

/// Courses of stone on one face, which is `width` wide and looks along +Z from `z`.
fn stonework(
    mesh: &mut MeshBuilder,
    width: f32,
    height: f32,
    z: f32,
    palette: &Palette,
    rng: &mut Rng,
) {
    for course in 0..(height / COURSE) as u32 {
        let (low, high) = (course as f32 * COURSE, (course + 1) as f32 * COURSE - 0.08);
        let length = rng.range(0.9, 1.5);
        let left = rng.range(-width / 2.0, width / 2.0 - length);
        let corners = [(left, low), (left + length, low), (left + length, high), (left, high)];
        let shade = if rng.chance(0.6) { rng.range(0.74, 0.86) } else { 1.1 };
        mesh.face(&corners.map(|(x, y)| vec3(x, y, z + 0.03)), palette.masonry.scaled(shade));
    }
}

/// A pier of masonry with a crust on top.
fn pier(mesh: &mut MeshBuilder, foot: Vec3, plan: Vec2, top: f32, color: Color, palette: &Palette) {
    mesh.block(foot, plan, plan, top - foot.y - 0.15, color);
    let cap =
        if palette.theme == Theme::Snow { palette.crust } else { color.mix(palette.crust, 0.45) };
    mesh.block(foot.with_y(top - 0.15), plan + 0.12, plan - 0.1, 0.22, cap);
}

pub(super) fn wall(mesh: &mut MeshBuilder, size: Vec3, palette: &Palette, rng: &mut Rng) {
    const PIERS: u32 = 3;
    let length = size.z / PIERS as f32;
    for index in 0..PIERS {
        let foot = vec3(0.0, -FOOTING, (index as f32 + 0.5) * length - size.z / 2.0);
        let (top, shade) = (size.y + rng.range(-0.5, 0.2), rng.range(0.96, 1.02));
        pier(mesh, foot, vec2(size.x, length), top, palette.masonry.scaled(shade), palette);
    }
    for turn in [FRAC_PI_2, -FRAC_PI_2] {
        mesh.with(Mat4::from_rotation_y(turn), |mesh| {
            stonework(mesh, size.z, size.y - 0.6, size.x / 2.0, palette, rng);
        });
    }
}

pub(super) fn plain_wall(mesh: &mut MeshBuilder, size: Vec3, palette: &Palette) {
    let color = palette.masonry.scaled(0.96);
    mesh.block(Vec3::Y * -FOOTING, size.xz(), size.xz(), FOOTING + size.y - 0.1, color);
}

pub(super) fn rubble(mesh: &mut MeshBuilder, size: Vec3, palette: &Palette, rng: &mut Rng) {
    for _ in 0..8 {
        let at = vec3(rng.range(-1.5, 1.5), 0.1, rng.range(-0.5, 0.5) * size.z);
        let tilt = Mat4::from_rotation_x(rng.range(-0.4, 0.4));
        let color = palette.masonry.scaled(rng.range(0.75, 1.0));
        mesh.with(stood(at, rng.angle(), rng.range(0.6, 1.1)) * tilt, |mesh| {
            mesh.cuboid(Vec3::ZERO, vec3(1.2, 0.6, 0.8), color);
        });
    }
}

pub(super) fn tower(mesh: &mut MeshBuilder, size: Vec3, palette: &Palette, rng: &mut Rng) {
    let (plan, parapet) = (size.xz(), size.y - 1.0);
    let plinth = palette.masonry.scaled(0.8);
    mesh.block(Vec3::Y * -FOOTING, plan + 0.7, plan + 0.2, FOOTING + 1.0, plinth);
    mesh.block(Vec3::Y, plan, plan, parapet - 1.6, palette.masonry);
    mesh.block(Vec3::Y * (parapet - 0.9), plan, plan + 0.5, 0.4, plinth);
    pier(mesh, Vec3::Y * (parapet - 0.5), plan + 0.5, parapet + 0.1, palette.masonry, palette);
    for side in 0..4 {
        let half = if side % 2 == 0 { plan / 2.0 } else { plan.yx() / 2.0 };
        mesh.with(Mat4::from_rotation_y(side as f32 * FRAC_PI_2), |mesh| {
            stonework(mesh, half.x * 2.0, parapet - 1.0, half.y, palette, rng);
            let arch = [(-0.35, 0.0), (0.35, 0.0), (0.35, 1.0), (0.0, 1.4), (-0.35, 1.0)];
            let window = arch.map(|(x, y)| vec3(x, parapet - 2.8 + y, half.y + 0.07));
            mesh.face(&window, Color::hex(0x302838));
            let (merlon, top) = (vec3(half.x - 0.25, parapet, half.y - 0.25), rng.range(0.6, 1.4));
            pier(mesh, merlon, Vec2::ONE, parapet + top, palette.masonry, palette);
        });
    }
}

/// The tree of an arena, one unit high. Far ones, seen only from the field's edge, are plainer.
pub(super) fn tree(mesh: &mut MeshBuilder, is_far: bool, palette: &Palette, rng: &mut Rng) {
    let leaves = palette.leaves[rng.below(3) as usize].scaled(rng.range(0.94, 1.08));
    match palette.theme {
        Theme::Desert if is_far || rng.chance(0.4) => cactus(mesh, leaves),
        Theme::Desert => palm(mesh, leaves, rng),
        Theme::Snow => fir(mesh, leaves, palette.crust, if is_far { 2 } else { 4 }),
        _ if rng.chance(0.25) => {
            let needles = Color::hex(0x2f7048);
            fir(mesh, needles, needles.scaled(1.25), if is_far { 2 } else { 4 });
        }
        _ => broadleaf(mesh, leaves, if is_far { 0 } else { 3 }, rng),
    }
}

fn trunk(mesh: &mut MeshBuilder, height: f32, sides: usize) {
    let paint = |_, side| if side == sides { Color::CLEAR } else { TIMBER };
    mesh.lathe(Vec3::Y * -0.1, Vec3::Y * height, &[(0.0, 0.075), (1.0, 0.035)], sides, paint);
}

fn broadleaf(mesh: &mut MeshBuilder, leaves: Color, boughs: u32, rng: &mut Rng) {
    trunk(mesh, 0.6, if boughs == 0 { 3 } else { 5 });
    let mut crown = |centre: Vec3, radius: f32| {
        let sunlit = |at: Vec3| leaves.scaled(0.85 + (at.y - 0.45) * 0.7);
        mesh.ball(false, |way| centre + way * radius * vec3(1.0, 0.92, 1.0), sunlit);
    };
    if boughs == 0 {
        return crown(Vec3::Y * 0.58, 0.42);
    }
    crown(Vec3::Y * 0.78, 0.27);
    for bough in 0..boughs {
        let out = Vec2::from_angle(bough as f32 * TAU / boughs as f32) * 0.18;
        crown(vec3(out.x, rng.range(0.52, 0.66), out.y), rng.range(0.17, 0.22));
    }
}

fn fir(mesh: &mut MeshBuilder, needles: Color, frosting: Color, tiers: u32) {
    trunk(mesh, 0.3, 4);
    for tier in 0..tiers {
        let share = tier as f32 / tiers as f32;
        let (hem, radius) = (0.2 + share * 0.74, 0.28 * (1.0 - share * 0.8));
        let profile = [(0.0, radius), (0.36, radius * 0.62), (1.0, 0.0)];
        // The undersides of a plain, far tree are never seen.
        let (sides, under) = if tiers > 2 { (6, needles.scaled(0.7)) } else { (4, Color::CLEAR) };
        let paint = |span, side| match (span, side) {
            _ if side == sides => under,
            (0, _) => needles,
            _ => frosting,
        };
        mesh.with(Mat4::from_rotation_y(tier as f32 * 0.5), |mesh| {
            mesh.lathe(
                Vec3::Y * hem,
                Vec3::Y * (hem + 0.16 + 0.66 / tiers as f32),
                &profile,
                sides,
                paint,
            );
        });
    }
}

fn palm(mesh: &mut MeshBuilder, leaves: Color, rng: &mut Rng) {
    let spine = |share: f32| vec3(0.09 * share * share, share * 1.05 - 0.1, 0.0);
    for joint in 0..5 {
        let (from, to) = (spine(joint as f32 / 5.0), spine((joint + 1) as f32 / 5.0));
        let girth = 0.05 - 0.004 * joint as f32;
        mesh.lathe(from, to, &[(0.0, girth * 0.75), (1.0, girth)], 4, |_, _| TIMBER.scaled(1.35));
    }
    for frond in 0..8 {
        let (rise, shade) = (rng.range(0.03, 0.15), rng.range(0.9, 1.15));
        mesh.with(stood(spine(1.0), frond as f32 * TAU / 8.0, 1.0), |mesh| {
            let (ridge, tip) = (vec3(0.0, rise, 0.2), vec3(0.0, rise * 1.6 - 0.24, 0.42));
            mesh.mirrored(|half| {
                let edge = ridge + vec3(0.075, -0.045, 0.0);
                half.two_sided(&[Vec3::ZERO, ridge, edge], leaves.scaled(shade));
                half.two_sided(&[ridge, tip, edge], leaves.scaled(shade));
            });
        });
    }
}

fn cactus(mesh: &mut MeshBuilder, skin: Color) {
    let mut limb = |from: Vec3, to: Vec3, radius: f32| {
        let ribs = |_, side: usize| skin.scaled(if side.is_multiple_of(2) { 1.0 } else { 0.88 });
        mesh.lathe(from, to, &[(0.0, radius), (0.92, radius), (1.0, radius * 0.5)], 5, ribs);
    };
    limb(Vec3::Y * -0.1, Vec3::Y * 0.95, 0.07);
    for elbow in [vec3(0.19, 0.38, 0.0), vec3(-0.18, 0.52, 0.0)] {
        limb(Vec3::Y * (elbow.y - 0.06), elbow * 1.04, 0.045);
        limb(elbow - Vec3::Y * 0.03, elbow + Vec3::Y * 0.28, 0.05);
    }
}

pub(super) fn stump(mesh: &mut MeshBuilder) {
    let paint = |span, _| if span == 0 { TIMBER } else { Color::hex(0xe0c090) };
    mesh.lathe(Vec3::Y * -0.4, Vec3::Y * 0.7, &[(0.0, 0.6), (0.75, 0.45), (1.0, 0.0)], 5, paint);
}
