//! Each theme's way of spanning the road.

use std::f32::consts::PI;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_race::circuit::Theme;
use norimono_render::{Color, MeshBuilder};

use crate::scenery::look::{CHALK, Look, SOOT};
use crate::scenery::piece::PieceBuilder;
use crate::scenery::plots::FOUNDATION;

/// Nothing that spans the road comes lower than this, in metres, so cameras pass under it.
pub const HEADROOM: f32 = 6.2;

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
        Theme::Coast => gateway(builder, site, half, "SUNSET BAY", look.accents[0]),
        Theme::City => gateway(builder, site, half, "NIGHT RUN", Color::hex(0x0c6a5c)),
        Theme::Desert => gateway(builder, site, half, "LAST FUEL", look.accents[1]),
        Theme::Snow => gateway(builder, site, half, "WINTER CUP", look.accents[0]),
        Theme::Forest => gateway(builder, site, half, "WILDWOOD", look.accents[1]),
        Theme::Harbour => gateway(builder, site, half, "PIER 25", look.accents[0]),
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

pub(super) fn torii(mesh: &mut MeshBuilder, look: &Look, half: f32) {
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
