//! Trees, crops, flowers and animals.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_cabinet::horizontal;
use norimono_render::{Color, MeshBuilder};

use super::prop::{Motion, Prop, blob, dot, patch};

pub(super) const BARK: Color = Color::hex(0x7a5238);
pub(super) const SNOW: Color = Color::hex(0xf6faff);
const LEAF: Color = Color::hex(0x3f9447);
const SOOT: Color = Color::hex(0x3a3440);
const CARROT: Color = Color::hex(0xf08a24);

/// `count` level points round the origin.
fn round(count: u8, radius: f32) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |point| {
        let way = Vec2::from_angle(f32::from(point) / f32::from(count) * TAU) * radius;
        horizontal(way)
    })
}

fn trunk(mesh: &mut MeshBuilder, height: f32) {
    mesh.block(Vec3::ZERO, Vec2::splat(0.12), Vec2::splat(0.07), height, BARK);
}

pub(super) fn broadleaf(crown: Color) -> Prop {
    Prop::solid(|mesh| blob(mesh, Vec3::Y * 0.6, vec3(0.38, 0.34, 0.38), crown.scaled(1.06)))
        .detailed(|mesh| {
            trunk(mesh, 0.35);
            blob(mesh, vec3(0.24, 0.48, 0.12), Vec3::splat(0.27), crown);
            blob(mesh, vec3(-0.2, 0.46, 0.2), Vec3::splat(0.25), crown.scaled(0.93));
        })
        .turning()
}

pub(super) fn fruit_tree(crown: Color, fruit: Color) -> Prop {
    Prop::solid(|mesh| blob(mesh, Vec3::Y * 0.48, vec3(0.38, 0.33, 0.38), crown))
        .detailed(|mesh| {
            trunk(mesh, 0.25);
            for place in round(5, 0.25).map(|at| at.with_y(0.71)).chain([vec3(0.06, 0.81, 0.0)]) {
                dot(mesh, place, 0.05, 5, fruit);
            }
        })
        .turning()
}

/// A conifer of three tiers, each shading from `needles` at its skirt to `tips`.
pub(super) fn fir(needles: Color, tips: Color) -> Prop {
    let tiers = [(0.1, 0.42), (0.38, 0.32), (0.64, 0.2)];
    let mut prop = Prop::flat(|mesh| {
        for (height, radius) in tiers {
            let (base, tip) = (Vec3::Y * height, Vec3::Y * (height + 0.42));
            let paint = |span, side| match (span, side) {
                (_, 6) => Color::CLEAR,
                (0, _) => needles,
                _ => tips,
            };
            mesh.lathe(base, tip, &[(0.0, radius), (0.38, radius * 0.62), (1.0, 0.0)], 6, paint);
        }
    });
    prop.caster = norimono_render::Mesh::new(|mesh| {
        mesh.cone(Vec3::Y * 0.1, Vec3::Y * 1.06, 0.4, 6, needles)
    });
    prop.turning()
}

pub(super) fn palm() -> Prop {
    const TOP: Vec3 = vec3(0.06, 0.72, 0.0);
    Prop::solid(|mesh| {
        mesh.cylinder(Vec3::ZERO, TOP, 0.05, 4, Color::hex(0xa57c4e));
        for way in round(6, 1.0) {
            let (arch, side) = (TOP + way * 0.22 + Vec3::Y * 0.08, way.cross(Vec3::Y) * 0.1);
            let tip = TOP + way * 0.48 - Vec3::Y * 0.1;
            mesh.face(&[TOP, arch + side, arch - side], Color::hex(0x3f9f4e));
            mesh.face(&[arch - side, arch + side, tip], Color::hex(0x5cb851));
        }
    })
    .turning()
}

pub(super) fn bush(color: Color) -> Prop {
    Prop::solid(|mesh| blob(mesh, Vec3::Y * 0.1, vec3(0.2, 0.18, 0.2), color)).turning()
}

pub(super) fn flowers(petals: Color) -> Prop {
    Prop::flat(|mesh| {
        dot(mesh, Vec3::Y * 0.015, 0.17, 6, LEAF);
        for place in round(3, 0.095) {
            dot(mesh, place.with_y(0.06), 0.065, 5, petals);
        }
    })
    .turning()
}

/// Two short furrows of a crop; set in rows, they join into a field.
pub(super) fn crop(soil: Color, leaves: Color) -> Prop {
    Prop::flat(|mesh| {
        for row in [-0.24, 0.24] {
            patch(mesh, vec3(0.0, 0.01, row), vec2(0.9, 0.34), soil);
            for (x, shade) in [(-0.3, 1.0), (0.0, 1.1), (0.3, 0.94)] {
                let (foot, color) = (vec3(x, 0.0, row), leaves.scaled(shade));
                let paint = |_, side| if side == 5 { Color::CLEAR } else { color };
                mesh.lathe(foot, foot.with_y(0.22), &[(0.0, 0.17), (1.0, 0.0)], 5, paint);
            }
        }
    })
}

pub(super) fn pumpkin() -> Prop {
    Prop::flat(|mesh| {
        dot(mesh, vec3(0.07, 0.012, 0.03), 0.19, 5, Color::hex(0x6c8a35));
        blob(mesh, Vec3::Y * 0.09, vec3(0.15, 0.11, 0.15), CARROT);
        dot(mesh, Vec3::Y * 0.205, 0.035, 4, Color::hex(0x4d6a2a));
    })
    .turning()
}

pub(super) fn hay_bale() -> Prop {
    let paint = |_, side| Color::hex(if side == 8 { 0xd9a63c } else { 0xf4cf62 });
    let [from, to] = [-0.17, 0.17].map(|x| vec3(x, 0.16, 0.0));
    Prop::solid(|mesh| mesh.lathe(from, to, &[(0.0, 0.18), (1.0, 0.18)], 8, paint)).turning()
}

pub(super) fn sheep() -> Prop {
    Prop::solid(|mesh| blob(mesh, Vec3::Y * 0.17, vec3(0.16, 0.14, 0.22), Color::hex(0xfdf8ea)))
        .detailed(|mesh| {
            mesh.block(vec3(0.0, 0.12, 0.22), Vec2::splat(0.12), Vec2::splat(0.09), 0.13, SOOT)
        })
        .turning()
}

pub(super) fn snowman() -> Prop {
    Prop::solid(|mesh| {
        blob(mesh, Vec3::Y * 0.15, Vec3::splat(0.2), SNOW);
        blob(mesh, Vec3::Y * 0.4, Vec3::splat(0.14), SNOW);
    })
    .detailed(|mesh| {
        dot(mesh, Vec3::Y * 0.31, 0.17, 6, Color::hex(0x2f9e6e));
        mesh.cone(vec3(0.0, 0.41, 0.1), vec3(0.05, 0.41, 0.28), 0.04, 3, CARROT);
        mesh.cylinder(vec3(0.0, 0.5, -0.03), vec3(0.0, 0.63, -0.05), 0.085, 6, SOOT);
    })
}

pub(super) fn lily(bloom: Option<Color>) -> Prop {
    Prop::flat(|mesh| {
        dot(mesh, Vec3::Y * 0.01, 0.16, 7, Color::hex(0x5fbf5a));
        dot(mesh, vec3(0.2, 0.012, 0.1), 0.1, 6, Color::hex(0x7fd068));
        if let Some(bloom) = bloom {
            mesh.cone(Vec3::Y * 0.02, Vec3::Y * 0.1, 0.08, 5, bloom);
        }
    })
    .turning()
}

fn glints(mesh: &mut MeshBuilder, color: Color) {
    for (x, z, half) in [(-0.04, -0.05, 0.2), (0.1, 0.06, 0.11)] {
        let corners = [(-half, 0.0), (0.0, 0.028), (half, 0.0), (0.0, -0.028)];
        mesh.face(&corners.map(|(dx, dz)| vec3(x + dx, 0.006, z + dz)), color);
    }
}

pub(super) fn ripple(color: Color) -> Prop {
    Prop::default().moving(Motion::Shimmer, Vec3::ZERO, |mesh| glints(mesh, color))
}

/// The marks of skates on ice.
pub(super) fn scratches(color: Color) -> Prop {
    Prop::flat(|mesh| glints(mesh, color)).turning()
}

/// A duck and her ducklings, swimming in a ring.
pub(super) fn ducks() -> Prop {
    Prop::default().moving(Motion::Circle(0.45), Vec3::ZERO, |mesh| {
        for (behind, size, color) in
            [(0.0, 1.0, 0xffffff), (0.65, 0.55, 0xffe36b), (1.1, 0.55, 0xffe36b)]
        {
            let ring =
                glam::Mat4::from_rotation_y(-behind) * glam::Mat4::from_translation(Vec3::Z * 0.5);
            mesh.with(ring * glam::Mat4::from_scale(Vec3::splat(size)), |duck| {
                blob(duck, Vec3::Y * 0.04, vec3(0.18, 0.1, 0.12), Color::hex(color));
                blob(duck, vec3(0.12, 0.17, 0.0), Vec3::splat(0.075), Color::hex(color));
                duck.cone(vec3(0.17, 0.17, 0.0), vec3(0.28, 0.16, 0.0), 0.045, 3, CARROT);
            });
        }
    })
}

/// Someone skating in a ring, over the trace of the laps before.
pub(super) fn skater(coat: Color) -> Prop {
    const RING: f32 = 0.55;
    let trace = [RING - 0.02, RING + 0.02].map(|radius| (radius, Color::hex(0xe4f6ff)));
    Prop::flat(|mesh| mesh.ring(Vec3::Y * 0.008, Vec3::Y, trace, 14)).moving(
        Motion::Circle(1.3),
        Vec3::ZERO,
        |mesh| {
            let head = vec3(0.04, 0.34, RING - 0.08);
            mesh.cone(Vec3::Z * RING, head, 0.12, 5, coat);
            mesh.cuboid(head - Vec3::Y * 0.11, vec3(0.05, 0.04, 0.38), coat);
            blob(mesh, head, Vec3::splat(0.075), Color::hex(0xffd9b0));
        },
    )
}
