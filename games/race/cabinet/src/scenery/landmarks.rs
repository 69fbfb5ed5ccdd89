//! The one thing that each theme is remembered by, and its way of spanning the road.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_race::circuit::Theme;
use norimono_render::{Color, Finish, MeshBuilder};

use super::look::{CHALK, Look, SOOT};
use super::piece::{PieceBuilder, rod};
use super::plots::FOUNDATION;

/// Nothing that spans the road comes lower than this, in metres, so cameras pass under it.
pub const HEADROOM: f32 = 6.2;

/// Builds the theme's landmark round the middle of a site.
pub fn build(builder: &mut PieceBuilder, site: Mat4) {
    let look = builder.look;
    match look.theme {
        Theme::Parkland => builder.solid.with(site, |mesh| big_wheel(mesh, look)),
        Theme::Coast => {
            builder.erect(site, |mesh| lighthouse(mesh, look));
            builder.halo(
                site.transform_point3(Vec3::Y * 27.5),
                7.0,
                Color::hex(0xffe8b0).alpha(0.8),
            );
        }
        Theme::Mountain => builder.erect(site, |mesh| pagoda(mesh, look)),
        Theme::City => builder.solid.with(site, |mesh| mesh.finished(Finish::Lamp, radio_tower)),
    }
}

/// Builds the theme's arch over a road that is `half` metres from the site to each barrier.
pub fn arch(builder: &mut PieceBuilder, site: Mat4, half: f32) {
    let look = builder.look;
    match look.theme {
        Theme::Parkland => {
            builder.erect(site, |mesh| tyre_bridge(mesh, half));
            let middle = vec3(0.0, TYRE_CROWN - 1.9, 1.5);
            builder.sign(site, middle, vec2(half * 0.9, 1.7), "NORIMONO", [SOOT, look.accents[2]]);
        }
        Theme::Mountain => builder.erect(site, |mesh| torii(mesh, look, half)),
        Theme::Coast | Theme::City => {
            let (words, board) = if look.is_night() {
                ("NIGHT RUN", Color::hex(0x0c6a5c))
            } else {
                ("SUNSET BAY", look.accents[0])
            };
            gateway(builder, site, half, words, board);
        }
    }
}

/// Two towers and a beam with words on both sides.
pub fn gateway(builder: &mut PieceBuilder, site: Mat4, half: f32, words: &str, board: Color) {
    const BEAM: f32 = 2.2;
    let (look, middle) = (builder.look, Vec3::Y * (HEADROOM + 1.0 + BEAM / 2.0));
    builder.erect(site, |mesh| {
        mesh.cuboid(middle, vec3(2.0 * half + 3.0, BEAM + 0.4, 1.0), look.concrete);
        let foot = vec3(half + 0.9, -FOUNDATION, 0.0);
        mesh.mirrored(|mesh| {
            mesh.block(foot, vec2(1.2, 2.2), vec2(0.9, 0.9), middle.y + FOUNDATION, look.concrete)
        });
    });
    for turn in [0.0, PI] {
        let size = vec2(2.0 * half + 2.4, BEAM);
        builder.sign(
            site * Mat4::from_rotation_y(turn),
            middle + Vec3::Z * 0.56,
            size,
            words,
            [board, CHALK],
        );
    }
}

/// The height of the top of the tyre bridge, in metres.
const TYRE_CROWN: f32 = 12.5;

/// A footbridge dressed as half of a huge tyre.
fn tyre_bridge(mesh: &mut MeshBuilder, half: f32) {
    const STEPS: usize = 14;
    let (inner, outer) = (vec2(half + 0.6, TYRE_CROWN - 3.4), vec2(half + 4.0, TYRE_CROWN));
    let section = |step: usize| {
        let way = Vec2::from_angle((step as f32 / STEPS as f32 * 1.12 - 0.06) * PI);
        let rim = inner.lerp(outer, 0.14);
        [(inner, -1.4), (inner, 1.4), (rim, 1.4), (outer, 1.2), (outer, -1.2), (rim, -1.4)]
            .map(|(radii, z)| (way * radii).extend(z))
    };
    let sections: [_; STEPS + 1] = std::array::from_fn(section);
    mesh.loft(&sections, |_, side| {
        if matches!(side, 1 | 5) { Color::hex(0xffc928) } else { SOOT.scaled(1.3) }
    });
}

fn torii(mesh: &mut MeshBuilder, look: &Look, half: f32) {
    let (red, top) = (look.accents[0], HEADROOM + 4.2);
    mesh.cuboid(Vec3::Y * (HEADROOM + 1.4), vec3(2.0 * half + 5.5, 0.8, 0.5), red);
    mesh.cuboid(Vec3::Y * (HEADROOM + 2.8), vec3(1.2, 2.2, 0.6), SOOT);
    mesh.mirrored(|mesh| {
        let foot = vec3(half + 1.0, -FOUNDATION, 0.0);
        mesh.cylinder(foot, vec3(half + 0.6, top, 0.0), 0.65, 7, red);
        mesh.cylinder(foot, foot.with_y(1.4), 0.85, 7, SOOT);
        // The lintel and its roof sweep up at the ends.
        for (lift, depth, reach, color) in [(0.0, 0.5, 3.2, red), (0.8, 0.8, 4.0, SOOT)] {
            let section = |share: f32| {
                let middle = vec3((half + reach) * share, top + lift + 0.9 * share.powi(3), 0.0);
                [(-0.4, -1.0), (-0.4, 1.0), (0.4, 1.0), (0.4, -1.0)]
                    .map(|(y, z)| middle + vec3(y * share * 0.6, y, z * depth))
            };
            mesh.loft(&[0.0, 0.5, 0.8, 1.0].map(section), |_, _| color);
        }
    });
}

fn big_wheel(mesh: &mut MeshBuilder, look: &Look) {
    const CABINS: usize = 14;
    const RADIUS: f32 = 19.0;
    let hub = Vec3::Y * (RADIUS + 5.0);
    let rim = |cabin: usize| {
        hub + (Vec2::from_angle(cabin as f32 / CABINS as f32 * TAU) * RADIUS).extend(0.0)
    };
    for cabin in 0..CABINS {
        rod(mesh, hub, rim(cabin), 0.22, CHALK);
        rod(mesh, rim(cabin), rim(cabin + 1), 0.4, CHALK);
        let body = [(0.0, 0.0), (0.25, 1.5), (1.0, 1.2)];
        mesh.lathe(rim(cabin), rim(cabin) - Vec3::Y * 3.0, &body, 4, |_, _| {
            look.accents[cabin % 3]
        });
    }
    mesh.cylinder(hub - Vec3::Z * 1.6, hub + Vec3::Z * 1.6, 1.8, 8, look.accents[0]);
    for z in [-1.0, 1.0] {
        mesh.mirrored(|mesh| {
            rod(mesh, vec3(9.0, -FOUNDATION, 5.0 * z), hub + Vec3::Z * z, 0.6, look.steel)
        });
    }
}

fn lighthouse(mesh: &mut MeshBuilder, look: &Look) {
    let shaft = [
        (-FOUNDATION, 4.2),
        (5.0, 3.6),
        (10.0, 3.2),
        (15.0, 2.85),
        (20.0, 2.5),
        (24.5, 2.2),
        (25.2, 3.4),
        (26.0, 3.4),
    ];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &shaft, 10, |band, _| {
        if band % 2 == 1 { look.accents[1] } else { CHALK }
    });
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.cylinder(Vec3::Y * 26.0, Vec3::Y * 29.0, 1.7, 8, Color::hex(0xfff2c0))
    });
    mesh.cone(Vec3::Y * 29.0, Vec3::Y * 31.8, 2.6, 8, look.accents[1]);
    let (cottage, size) = (vec3(6.0, -FOUNDATION, 0.0), vec2(7.0, 6.0));
    mesh.block(cottage, size, size, FOUNDATION + 3.2, CHALK);
    mesh.block(cottage.with_y(3.2), size + 0.8, vec2(size.x + 0.8, 0.0), 2.2, look.accents[0]);
}

fn pagoda(mesh: &mut MeshBuilder, look: &Look) {
    const STOREY: f32 = 4.4;
    mesh.block(
        Vec3::Y * -FOUNDATION,
        Vec2::splat(14.0),
        Vec2::splat(11.0),
        FOUNDATION + 1.5,
        look.rock,
    );
    for storey in (0..5u8).map(f32::from) {
        let (floor, radius) = (Vec3::Y * (1.5 + storey * STOREY), 5.0 - 0.55 * storey);
        let profile = [
            (0.0, radius),
            (0.45, radius),
            (0.62, radius),
            (0.66, radius + 4.4),
            (0.8, radius + 1.6),
            (1.05, radius - 1.2),
        ];
        let colors = [look.accents[0], CHALK, look.accents[0], look.accents[1], look.accents[1]];
        mesh.lathe(floor, floor + Vec3::Y * STOREY, &profile, 4, |band, _| colors[band]);
    }
    mesh.cone(Vec3::Y * 5.0 * STOREY, Vec3::Y * 7.2 * STOREY, 0.6, 4, look.accents[2]);
}

/// A floodlit lattice that tapers to a mast.
fn radio_tower(mesh: &mut MeshBuilder) {
    const LEVELS: [(f32, f32); 7] = [
        (-3.0, 9.0),
        (16.0, 5.8),
        (32.0, 3.9),
        (48.0, 2.7),
        (64.0, 1.8),
        (80.0, 1.1),
        (108.0, 0.1),
    ];
    for quarter in 0..4 {
        mesh.with(Mat4::from_rotation_y(quarter as f32 * PI / 2.0), |mesh| {
            for (level, pair) in LEVELS.windows(2).enumerate() {
                let color = Color::hex(if level % 3 == 2 { 0xffe8c8 } else { 0xff7a2c });
                let [low, high] = [pair[0], pair[1]].map(|(y, half)| vec3(half, y, half));
                rod(mesh, low, high, 0.45, color);
                rod(mesh, low, high.with_x(-high.x), 0.22, color.scaled(0.8));
                rod(mesh, low.with_x(-low.x), high, 0.22, color.scaled(0.8));
            }
        });
    }
    mesh.cuboid(Vec3::Y * 48.0, vec3(9.0, 3.5, 9.0), Color::hex(0xd8f4ff));
}
