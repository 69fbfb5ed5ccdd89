//! Landmarks that have grown, or that look alive. Each stands on the origin and faces +Z, in metres.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use crate::scenery::look::{CHALK, Look, SOOT};
use crate::scenery::piece::rod;
use crate::scenery::plots::FOUNDATION;
use crate::scenery::species::clump;

/// The toadstools' feet, and their heights.
pub(super) const TOADSTOOLS: [(Vec3, f32); 3] =
    [(vec3(0.0, 0.0, -3.0), 22.0), (vec3(-13.0, 0.0, 8.0), 12.0), (vec3(12.0, 0.0, 10.0), 8.0)];

fn ball(mesh: &mut MeshBuilder, centre: Vec3, radii: Vec3, color: Color) {
    mesh.ball(true, |way| centre + way * radii, |_| color);
}

/// It raises one paw, and holds a gold coin in the other.
pub(super) fn cat(mesh: &mut MeshBuilder, look: &Look) {
    const HEAD: Vec3 = vec3(0.0, 24.0, 0.0);
    let (red, gold) = (Color::hex(0xf03040), look.accents[2]);
    ball(mesh, Vec3::Y * 8.0, vec3(10.0, 12.0, 8.5), CHALK);
    ball(mesh, HEAD, vec3(9.5, 7.5, 7.5), CHALK);
    mesh.cylinder(Vec3::Y * 17.0, Vec3::Y * 18.6, 7.2, 12, red);
    mesh.cylinder(vec3(9.0, 14.0, 2.0), vec3(12.0, 26.0, 4.0), 2.8, 8, CHALK);
    ball(mesh, vec3(12.0, 26.5, 5.0), Vec3::splat(3.2), CHALK);
    mesh.finished(Finish::Lamp, |mesh| {
        ball(mesh, vec3(-2.0, 8.5, 8.6), vec3(3.6, 5.6, 0.8), gold);
        ball(mesh, vec3(0.0, 16.4, 7.4), Vec3::splat(1.4), gold);
    });
    mesh.disc(HEAD + vec3(0.0, -0.8, 7.55), Vec3::Z, 0.8, 3, [red; 2]);
    mesh.mirrored(|mesh| {
        mesh.lathe(
            HEAD + vec3(5.0, 4.5, 0.0),
            HEAD + vec3(7.5, 11.0, 0.0),
            &[(0.0, 3.4), (1.0, 0.0)],
            3,
            |_, side| if side == 1 { CHALK } else { red.mix(CHALK, 0.4) },
        );
        ball(mesh, HEAD + vec3(3.7, 1.2, 6.6), vec3(1.3, 1.5, 0.6), SOOT);
        for droop in [-1.0, 0.0, 1.0] {
            rod(
                mesh,
                HEAD + vec3(3.0, -1.8, 7.2),
                HEAD + vec3(10.5, -1.8 + 1.4 * droop, 5.5),
                0.16,
                SOOT,
            );
        }
    });
}

pub(super) fn cedar(mesh: &mut MeshBuilder, look: &Look) {
    let trunk = [(-FOUNDATION, 11.0), (2.0, 7.0), (9.0, 5.2), (48.0, 2.4)];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &trunk, 9, |_, side| {
        look.paint(Color::hex(0x9c5c3c)).scaled(1.0 - 0.12 * (side % 2) as f32)
    });
    for tier in (0..4u8).map(f32::from) {
        clump(
            mesh,
            vec3(3.0 - 6.0 * (tier % 2.0), 30.0 + 9.0 * tier, 0.0),
            vec3(18.0, 7.0, 18.0) * (1.0 - 0.17 * tier),
            look.paint(Color::hex(0x2c7444)),
        );
    }
    // A rope with paper streamers marks it as sacred.
    mesh.cylinder(Vec3::Y * 8.0, Vec3::Y * 9.6, 6.0, 9, Color::hex(0xecd498));
    for streamer in 0..9 {
        mesh.with(Mat4::from_rotation_y(streamer as f32 * TAU / 9.0), |mesh| {
            mesh.panel(vec3(0.0, 6.4, 6.3), vec2(1.0, 3.2), CHALK)
        });
    }
}

pub(super) fn dinosaur(mesh: &mut MeshBuilder) {
    const BONE: Color = Color::hex(0xfff4dc);
    /// From the tail's tip to the skull: how far along, and how high.
    const SPINE: [Vec2; 9] = [
        vec2(-26.0, 3.0),
        vec2(-18.0, 8.0),
        vec2(-10.0, 15.0),
        vec2(-4.0, 17.5),
        vec2(3.0, 17.5),
        vec2(9.0, 16.5),
        vec2(13.0, 21.0),
        vec2(15.0, 28.0),
        vec2(17.0, 32.0),
    ];
    let spine = SPINE.map(|joint| joint.extend(0.0));
    for (bone, pair) in spine.windows(2).enumerate() {
        mesh.lathe(pair[0], pair[1], &[(0.0, 1.1), (0.5, 0.6), (1.0, 1.1)], 5, |_, _| BONE);
        for (share, side) in [0.2, 0.7]
            .into_iter()
            .flat_map(|share| [(share, -1.0), (share, 1.0)])
            .filter(|_| (2..5).contains(&bone))
        {
            let root = pair[0].lerp(pair[1], share);
            let bow = root + vec3(0.0, -3.5, 4.5 * side);
            rod(mesh, root, bow, 0.5, BONE);
            rod(mesh, bow, root + vec3(0.0, -9.0, 2.0 * side), 0.45, BONE);
        }
    }
    for (hip, side) in [spine[2], spine[5]].into_iter().flat_map(|hip| [(hip, -1.0), (hip, 1.0)]) {
        let knee = vec3(hip.x + 2.0 * side, 7.5, 3.5 * side);
        mesh.cylinder(hip, knee, 1.0, 5, BONE);
        mesh.cylinder(knee, vec3(hip.x + side, -FOUNDATION, 3.5 * side), 0.85, 5, BONE);
    }
    let skull = spine[8];
    mesh.lathe(
        skull - Vec3::X * 2.0,
        skull + vec3(8.0, -0.5, 0.0),
        &[(0.0, 1.6), (0.3, 2.8), (1.0, 1.3)],
        4,
        |_, _| BONE,
    );
    mesh.lathe(
        skull - Vec3::Y * 1.5,
        skull + vec3(6.5, -4.5, 0.0),
        &[(0.0, 1.3), (1.0, 0.7)],
        4,
        |_, _| BONE,
    );
    mesh.cylinder(skull + vec3(1.2, 0.5, -2.1), skull + vec3(1.2, 0.5, 2.1), 0.9, 6, SOOT);
}

pub(super) fn rock_arch(mesh: &mut MeshBuilder, look: &Look) {
    const STEPS: usize = 10;
    let section = |step: usize| {
        let way = Vec2::from_angle((step as f32 / STEPS as f32 * 1.12 - 0.06) * PI);
        let bulk = 3.2 + 4.0 * way.x * way.x + 0.7 * (step % 3) as f32;
        [(-1.0, -0.6), (-1.0, 0.6), (0.2, 1.0), (1.0, 0.3), (0.7, -0.9)]
            .map(|(out, z)| (way * (vec2(17.0, 32.0) + out * bulk)).extend(z * bulk))
    };
    let sections: [_; STEPS + 1] = std::array::from_fn(section);
    mesh.loft(&sections, |span, _| {
        look.rock.scaled(1.0 + 0.12 * (span.min(STEPS - 1 - span) % 2) as f32)
    });
}

pub(super) fn snowman(mesh: &mut MeshBuilder, look: &Look) {
    const HEAD: Vec3 = vec3(0.0, 27.5, 0.0);
    for (centre, radius) in [(Vec3::Y * 6.0, 10.0), (Vec3::Y * 18.0, 7.2), (HEAD, 5.2)] {
        ball(mesh, centre, Vec3::splat(radius), CHALK);
    }
    mesh.cylinder(Vec3::Y * 22.6, Vec3::Y * 24.4, 5.4, 10, look.accents[0]);
    mesh.cuboid(vec3(3.0, 19.5, 6.4), vec3(2.2, 7.5, 1.0), look.accents[0]);
    mesh.lathe(
        HEAD + Vec3::Y * 3.8,
        HEAD + vec3(1.0, 10.0, 0.0),
        &[(0.0, 5.4), (0.1, 5.4), (0.1, 3.3), (1.0, 3.5)],
        10,
        |_, _| SOOT,
    );
    mesh.cone(HEAD + Vec3::Z * 4.6, HEAD + vec3(0.0, -0.6, 10.5), 1.0, 6, Color::hex(0xff7c1c));
    mesh.mirrored(|mesh| {
        ball(mesh, HEAD + vec3(1.9, 1.5, 4.4), Vec3::splat(0.75), SOOT);
        rod(mesh, vec3(6.0, 19.0, 0.0), vec3(16.0, 26.0, 1.0), 0.55, Color::hex(0x6a4a3c));
    });
    for (height, out) in [(18.5, 7.0), (11.0, 8.6), (7.0, 9.8)] {
        ball(mesh, vec3(0.0, height, out), Vec3::splat(0.85), SOOT);
    }
}

pub(super) fn toadstools(mesh: &mut MeshBuilder) {
    for ((foot, height), cap) in TOADSTOOLS.into_iter().zip([0xf03c3c, 0x30c8e8, 0xc860f0]) {
        mesh.with(Mat4::from_translation(foot) * Mat4::from_scale(Vec3::splat(height)), |mesh| {
            mesh.lathe(Vec3::ZERO, Vec3::Y, &[(-0.4, 0.2), (0.1, 0.17), (0.7, 0.11)], 8, |_, _| {
                CHALK
            });
            mesh.finished(Finish::Unlit, |mesh| {
                let profile = [(0.68, 0.1), (0.6, 0.58), (0.8, 0.5), (0.95, 0.3), (1.0, 0.0)];
                mesh.lathe(Vec3::ZERO, Vec3::Y, &profile, 12, |band, side| {
                    if band == 0 {
                        Color::hex(0xffe8b8)
                    } else {
                        Color::hex(cap).scaled(0.8 + 0.08 * (band + side % 2) as f32)
                    }
                });
                for spot in 0..9 {
                    let (out, up) = [(0.53, 0.72), (0.41, 0.87)][spot % 2];
                    let way = Vec2::from_angle(spot as f32 * TAU / 9.0) * out;
                    mesh.ball(false, |at| vec3(way.x, up, way.y) + at * 0.06, |_| CHALK);
                }
            });
        });
    }
}

pub(super) fn waterfall(mesh: &mut MeshBuilder, look: &Look) {
    const LIP: f32 = 36.0;
    for (x, z, width, height) in
        [(0.0, -8.0, 11.0, LIP), (-12.0, -3.0, 9.0, LIP + 7.0), (12.0, -4.0, 9.5, LIP + 3.0)]
    {
        let crag = [
            (-2.0 * FOUNDATION, 1.4 * width),
            (0.4 * height, 1.05 * width),
            (0.85 * height, 0.9 * width),
            (height, 0.6 * width),
        ];
        mesh.at(vec3(x, 0.0, z), |mesh| {
            mesh.lathe(Vec3::ZERO, Vec3::Y, &crag, 6, |band, side| {
                if side == 6 { look.grass[2] } else { look.rock.scaled(0.9 + 0.08 * band as f32) }
            })
        });
    }
    mesh.finished(Finish::Unlit, |mesh| {
        for strand in (0..6u8).map(f32::from) {
            let section = |(y, z): (f32, f32)| {
                [(-3.6, 0.0), (-2.4, 0.0), (-3.0, -1.0)]
                    .map(|(x, back)| vec3((x + 1.2 * strand) * (1.5 - 0.5 * y / LIP), y, z + back))
            };
            let water = |span: usize, _| {
                look.paint(Color::hex([0xf4fcff, 0xa8dcf8, 0xd0f0ff][(span + strand as usize) % 3]))
            };
            mesh.loft(
                &[
                    (LIP + 0.4, -3.0),
                    (LIP - 2.0, 3.0),
                    (0.6 * LIP, 6.0),
                    (0.3 * LIP, 7.5),
                    (-FOUNDATION, 8.5),
                ]
                .map(section),
                water,
            );
        }
        for x in [-5.0, 0.0, 5.0] {
            clump(mesh, vec3(x, 0.5, 10.0), vec3(4.5, 3.5, 4.0), look.paint(CHALK));
        }
    });
}
