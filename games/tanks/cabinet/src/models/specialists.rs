//! What the campaign's small vehicles have in place of a turret, or besides one.

use glam::{Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use super::shapes::DECK;
use crate::livery::Livery;
use crate::palette::{EMBER, SOOT, STEEL};

const WINDOW: Color = Color::hex(0x9fe4ff);

/// A striped bomb as large as the hull, with spikes ahead of it.
pub(super) fn charge(mesh: &mut MeshBuilder, livery: Livery) {
    let (nose, tail) = (vec3(0.0, DECK + 0.14, -0.5), vec3(0.0, DECK + 0.14, 0.42));
    let profile = [
        (0.0, 0.0),
        (0.14, 0.17),
        (0.3, 0.24),
        (0.46, 0.25),
        (0.62, 0.24),
        (0.78, 0.2),
        (1.0, 0.09),
    ];
    mesh.lathe(
        nose,
        tail,
        &profile,
        8,
        |span, _| if span % 2 == 0 { livery.trim } else { livery.body },
    );
    mesh.mirrored(|side| {
        side.cone(vec3(0.2, 0.22, -0.44), vec3(0.26, 0.22, -0.74), 0.06, 4, STEEL.scaled(2.2))
    });
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.cone(Vec3::Y * (DECK + 0.37), Vec3::Y * (DECK + 0.52), 0.07, 5, EMBER)
    });
}

/// A cab, stacks of mines behind it, and the chute that they leave by.
pub(super) fn mine_rack(mesh: &mut MeshBuilder, livery: Livery) {
    mesh.block(vec3(0.0, DECK, -0.17), vec2(0.42, 0.28), vec2(0.34, 0.18), 0.2, livery.body);
    mesh.cuboid(vec3(0.0, DECK + 0.12, -0.28), vec3(0.28, 0.06, 0.03), WINDOW);
    mesh.mirrored(|side| {
        for (row, level) in [(0.1, 0), (0.1, 1), (0.1, 2), (0.31, 0), (0.31, 1), (0.31, 2)] {
            let base = vec3(0.115, DECK + 0.085 * level as f32, row);
            let profile = [(0.0, 0.1), (0.6, 0.1), (1.0, 0.05)];
            side.lathe(base, base + Vec3::Y * 0.08, &profile, 6, |span, _| {
                [SOOT, livery.trim][span]
            });
        }
    });
    let section = |y: f32, z: f32| {
        [(-0.14, 0.05), (0.14, 0.05), (0.12, 0.0), (-0.12, 0.0)].map(|(x, up)| vec3(x, y + up, z))
    };
    mesh.loft(&[section(DECK, 0.42), section(0.08, 0.68)], |_, _| livery.trim);
}

/// The two arms that hold a screen out ahead.
pub(super) fn screen_arms(mesh: &mut MeshBuilder, livery: Livery) {
    mesh.mirrored(|side| {
        let (shoulder, hand) = (vec3(0.26, DECK, -0.2), vec3(0.5, 0.48, -0.76));
        side.cylinder(shoulder, hand, 0.04, 4, STEEL);
        side.finished(Finish::Lamp, |mesh| {
            mesh.ball(false, |way| hand + way * 0.08, |_| livery.trim)
        });
    });
}

/// A six-wheeled lorry with a canvas roof.
pub(super) fn truck(mesh: &mut MeshBuilder, livery: Livery) {
    const FRAME: f32 = 0.16;
    mesh.cuboid(Vec3::Y * FRAME, vec3(0.36, 0.06, 0.96), SOOT);
    mesh.block(vec3(0.0, FRAME, -0.41), vec2(0.34, 0.18), vec2(0.3, 0.16), 0.15, livery.body);
    mesh.block(vec3(0.0, FRAME, -0.24), vec2(0.44, 0.2), vec2(0.38, 0.15), 0.3, livery.body);
    mesh.cuboid(vec3(0.0, FRAME + 0.22, -0.27), vec3(0.41, 0.08, 0.12), WINDOW);
    mesh.block(
        vec3(0.0, FRAME, 0.19),
        vec2(0.48, 0.62),
        vec2(0.48, 0.62),
        0.14,
        livery.body.scaled(0.8),
    );
    let hoop = |z: f32| {
        [(-0.24, 0.3), (-0.22, 0.48), (-0.11, 0.56), (0.11, 0.56), (0.22, 0.48), (0.24, 0.3)]
            .map(|(x, y)| vec3(x, y, z))
    };
    let canvas = |span: usize, _| if span == 1 { livery.body } else { livery.trim };
    mesh.loft(&[-0.11, 0.12, 0.26, 0.49].map(hoop), canvas);
    mesh.mirrored(|side| {
        for axle in [-0.34, 0.14, 0.35] {
            let tyre = |span, side| if side == 8 && span == 0 { STEEL } else { SOOT };
            side.lathe(
                vec3(0.17, 0.095, axle),
                vec3(0.26, 0.095, axle),
                &[(0.0, 0.095), (1.0, 0.095)],
                8,
                tyre,
            );
        }
        side.finished(Finish::Lamp, |mesh| {
            mesh.disc(
                vec3(0.11, FRAME + 0.08, -0.503),
                Vec3::NEG_Z,
                0.03,
                6,
                [Color::hex(0xfff0b8); 2],
            );
            mesh.disc(
                vec3(0.19, FRAME + 0.05, 0.503),
                Vec3::Z,
                0.025,
                4,
                [Color::hex(0xff5038); 2],
            );
        });
    });
}
