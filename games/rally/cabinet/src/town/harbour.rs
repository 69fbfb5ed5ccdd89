//! Boats, cargo and the white houses of the seaside.

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use super::buildings::{Paint, door, window};
use super::prop::{Motion, Prop, blob, dot, patch};

const WHITEWASH: Color = Color::hex(0xfffdf6);
const DECK: Color = Color::hex(0xd9a866);

/// A hull `length` long with its bow toward -z, in a ring of foam.
fn hull(mesh: &mut MeshBuilder, length: f32, color: Color) {
    const OUTLINE: [(f32, f32); 7] = [
        (0.0, -0.5),
        (-0.15, -0.25),
        (-0.19, 0.1),
        (-0.14, 0.5),
        (0.14, 0.5),
        (0.19, 0.1),
        (0.15, -0.25),
    ];
    let level = |y: f32, spread: Vec2| {
        OUTLINE.map(|(x, z)| vec3(x * spread.x * length, y, z * spread.y * length))
    };
    let sections = [level(-0.04, vec2(0.8, 0.88)), level(0.15, Vec2::ONE)];
    mesh.loft(&sections, |_, side| if side == 7 { WHITEWASH } else { color });
    mesh.face(&level(0.158, vec2(0.74, 0.88)), DECK);
    mesh.face(&level(0.03, vec2(1.22, 1.07)), Color::hex(0xa8ecec));
}

pub(super) fn yacht(color: Color, sail: Color) -> Prop {
    Prop::default()
        .moving(Motion::Bob, Vec3::ZERO, |mesh| {
            let (foot, head) = (vec3(0.0, 0.22, -0.12), vec3(0.0, 0.98, -0.08));
            hull(mesh, 1.25, color);
            mesh.cylinder(foot.with_y(0.15), head, 0.022, 4, Color::hex(0x8a6440));
            mesh.finished(Finish::Unlit, |mesh| {
                let belly = vec3(0.22, 0.42, 0.08);
                mesh.two_sided(&[foot, belly, head], WHITEWASH);
                mesh.two_sided(&[head, belly, vec3(0.3, 0.24, 0.5)], Color::hex(0xdfe6f2));
                mesh.two_sided(&[foot, vec3(0.3, 0.24, 0.5), belly], sail.scaled(0.9));
                mesh.two_sided(&[vec3(0.0, 0.17, -0.6), vec3(0.24, 0.24, -0.2), head], sail);
            });
        })
        .turning()
}

pub(super) fn trawler(color: Color) -> Prop {
    Prop::default()
        .moving(Motion::Bob, Vec3::ZERO, |mesh| {
            const CABIN: Vec3 = vec3(0.0, 0.15, -0.08);
            hull(mesh, 1.35, color);
            mesh.block(CABIN, vec2(0.28, 0.36), vec2(0.27, 0.33), 0.12, WHITEWASH);
            mesh.block(
                CABIN + Vec3::Y * 0.12,
                vec2(0.27, 0.33),
                vec2(0.25, 0.3),
                0.1,
                Color::hex(0x35597a),
            );
            mesh.block(CABIN + Vec3::Y * 0.22, vec2(0.33, 0.4), vec2(0.28, 0.35), 0.04, color);
            mesh.block(
                vec3(0.03, 0.15, 0.36),
                Vec2::splat(0.17),
                Vec2::splat(0.17),
                0.1,
                Color::hex(0x8d6a45),
            );
        })
        .turning()
}

pub(super) fn buoy() -> Prop {
    let paint = |span, _| if span == 0 { Color::hex(0xff9d3c) } else { WHITEWASH };
    Prop::flat(|mesh| {
        dot(mesh, Vec3::Y * 0.008, 0.16, 7, Color::hex(0xa8ecec));
        mesh.lathe(Vec3::ZERO, Vec3::Y * 0.26, &[(0.0, 0.11), (0.5, 0.07), (1.0, 0.0)], 5, paint);
    })
}

pub(super) fn lighthouse() -> Prop {
    const LANTERN: Vec3 = vec3(0.0, 1.12, 0.0);
    const STRIPE: Color = Color::hex(0x27466b);
    let tower = [(0.0, 0.28), (0.3, 0.25), (0.5, 0.23), (0.75, 0.2), (0.95, 0.18), (1.0, 0.27)];
    Prop::solid(|mesh| {
        mesh.lathe(
            Vec3::ZERO,
            LANTERN,
            &tower,
            8,
            |span, _| if span % 2 == 0 { WHITEWASH } else { STRIPE },
        )
    })
    .detailed(|mesh| {
        dot(mesh, Vec3::Y * 0.008, 0.8, 9, Color::hex(0xa8ecec));
        blob(mesh, Vec3::ZERO, vec3(0.72, 0.26, 0.66), Color::hex(0xcdb48c));
        mesh.finished(Finish::Lamp, |mesh| {
            mesh.cylinder(LANTERN, LANTERN + Vec3::Y * 0.16, 0.13, 6, Color::hex(0xffe680))
        });
        mesh.cone(LANTERN + Vec3::Y * 0.16, LANTERN + Vec3::Y * 0.3, 0.15, 6, STRIPE);
    })
}

/// A flat-roofed house of two heights, with a dome or else a roof terrace.
pub(super) fn villa(accent: Color, has_dome: bool) -> Prop {
    const TOWER: Vec3 = vec3(-0.3, 0.0, -0.05);
    const ANNEX: Vec3 = vec3(0.4, 0.0, 0.08);
    let storeys = [(TOWER, vec2(0.8, 0.85), 0.68), (ANNEX, vec2(0.62, 0.72), 0.42)];
    let paint = Paint { glass: accent.scaled(0.8), ..Paint::by_day(0, 0) };
    Prop::solid(|mesh| {
        for (base, size, height) in storeys {
            mesh.block(base, size, size, height, WHITEWASH);
        }
    })
    .detailed(|mesh| {
        for ((base, size, height), floor) in storeys.into_iter().zip([0xe6dfd2, 0xe2a173]) {
            patch(mesh, base + Vec3::Y * (height + 0.006), size - 0.14, Color::hex(floor));
        }
        let (roof, front) = (TOWER + Vec3::Y * 0.68, TOWER + Vec3::Z * 0.425);
        if has_dome {
            mesh.lathe(
                roof,
                roof + Vec3::Y * 0.3,
                &[(0.0, 0.31), (0.5, 0.27), (0.85, 0.15), (1.0, 0.0)],
                8,
                |_, _| accent,
            );
        } else {
            mesh.at(roof, |mesh| canopy(mesh, accent, 0.3));
        }
        door(mesh, front + Vec3::X * 0.17, accent);
        for centre in [
            front + vec3(-0.18, 0.22, 0.0),
            front + vec3(-0.18, 0.5, 0.0),
            ANNEX + vec3(0.0, 0.22, 0.36),
        ] {
            window(mesh, centre, paint);
        }
        blob(mesh, ANNEX + vec3(0.14, 0.46, -0.18), vec3(0.2, 0.12, 0.2), Color::hex(0xe85fa8));
    })
}

fn canopy(mesh: &mut MeshBuilder, color: Color, height: f32) {
    let stripe = |_, side: usize| match side {
        8 => Color::CLEAR,
        _ if side.is_multiple_of(2) => color,
        _ => WHITEWASH,
    };
    mesh.lathe(Vec3::Y * (height - 0.11), Vec3::Y * height, &[(0.0, 0.28), (1.0, 0.0)], 8, stripe);
}

pub(super) fn parasol(color: Color) -> Prop {
    Prop::solid(|mesh| canopy(mesh, color, 0.44))
        .detailed(|mesh| {
            mesh.cylinder(Vec3::ZERO, Vec3::Y * 0.35, 0.02, 3, WHITEWASH);
            patch(mesh, vec3(0.12, 0.01, 0.18), vec2(0.17, 0.36), color.mix(WHITEWASH, 0.3));
        })
        .turning()
}

/// Two ribbed containers side by side, and a third on top.
pub(super) fn containers(colors: [u32; 3]) -> Prop {
    const SIZE: Vec2 = vec2(1.2, 0.48);
    const HEIGHT: f32 = 0.32;
    let bases = [vec3(-0.08, 0.0, -0.28), vec3(0.08, 0.0, 0.28), vec3(-0.16, HEIGHT, -0.26)];
    let stack = bases.into_iter().zip(colors.map(Color::hex));
    Prop::solid(|mesh| {
        stack.clone().for_each(|(base, color)| mesh.block(base, SIZE, SIZE, HEIGHT, color))
    })
    .detailed(|mesh| {
        for (base, color) in stack.skip(1) {
            for rib in [-0.48, -0.24, 0.0, 0.24, 0.48] {
                patch(
                    mesh,
                    base + vec3(rib, HEIGHT + 0.006, 0.0),
                    vec2(0.08, SIZE.y - 0.08),
                    color.scaled(0.84),
                );
            }
        }
    })
}

pub(super) fn crate_of(goods: Color) -> Prop {
    Prop::solid(|mesh| {
        mesh.block(Vec3::ZERO, Vec2::splat(0.27), Vec2::splat(0.27), 0.2, DECK.scaled(0.9))
    })
    .detailed(|mesh| patch(mesh, Vec3::Y * 0.206, Vec2::splat(0.19), goods))
    .turning()
}
