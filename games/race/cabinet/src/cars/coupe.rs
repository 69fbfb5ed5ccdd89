//! The coupe: a low wedge with a long bonnet, pop-up lamps, a fastback and a ducktail.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Color, MeshBuilder};

use super::design::Design;
use super::livery::Livery;
use super::parts::{ALLOY, Axle, CARBON, TAIL_LIGHT, WHEEL_RADIUS, roundel, wing};
use super::shell::Shell;
use crate::scenery::{CHALK, lit_panel};

pub const DESIGN: Design = Design {
    size: vec2(1.75, 4.3),
    axles: [
        Axle { hub: vec3(0.78, WHEEL_RADIUS, -1.25), width: 0.26 },
        Axle { hub: vec3(0.77, WHEEL_RADIUS, 1.27), width: 0.32 },
    ],
    extremes: &[
        vec3(0.8, 0.1, -2.2),   // Lip
        vec3(0.68, 0.8, -1.85), // Lamps
        vec3(0.52, 1.2, 0.1),   // Roof
        vec3(0.8, 1.0, 2.25),   // Ducktail
        vec3(0.82, 0.3, 2.3),   // Bumper
    ],
    rim: (0.76, Color::hex(0xd8a858)),
    tail_light: vec3(0.5, LAMP_HEIGHT, TAIL + 0.02),
    driver_eye: vec3(0.0, 1.16, -0.3),
    lean: 0.005,
    body,
    details,
    blocks,
    lamps: tail_lights,
};

const TAIL: f32 = 2.15;
const LAMP_HEIGHT: f32 = 0.7;

const SHELL: Shell = Shell {
    ribs: [
        [-2.15, 0.68, 0.2, 0.42],
        [-2.0, 0.8, 0.13, 0.54],
        [-1.68, 0.84, 0.13, 0.66],
        [-1.48, 0.875, 0.66, 0.74],
        [-1.02, 0.875, 0.66, 0.77],
        [-0.82, 0.82, 0.13, 0.77],
        [0.82, 0.82, 0.13, 0.81],
        [1.03, 0.875, 0.66, 0.83],
        [1.51, 0.875, 0.66, 0.84],
        [1.7, 0.85, 0.3, 0.84],
        [2.05, 0.82, 0.32, 0.84],
        [TAIL, 0.8, 0.36, 0.85],
    ],
    cabin: [
        [-0.62, 0.7, 0.66, 0.77],
        [0.05, 0.72, 0.52, 1.17],
        [0.42, 0.72, 0.52, 1.2],
        [0.78, 0.71, 0.51, 1.17],
        [1.98, 0.66, 0.56, 0.85],
    ],
};

fn body(mesh: &mut MeshBuilder, livery: &Livery, is_near: bool) {
    SHELL.build(mesh, livery, is_near);
    let ducktail = vec3(0.0, 0.86, 1.95);
    wing(mesh, ducktail, 1.56, 0.3, 0.13, livery.trim);
    mesh.panel(vec3(0.0, LAMP_HEIGHT, TAIL + 0.005), vec2(1.5, 0.19), CARBON);
    mesh.mirrored(|mesh| tail_lights(mesh, TAIL_LIGHT, 0.012));
}

/// The right-hand half of a bar of light across the tail.
fn tail_lights(mesh: &mut MeshBuilder, color: Color, proud: f32) {
    lit_panel(mesh, vec3(0.37, LAMP_HEIGHT, TAIL + proud), vec2(0.5, 0.11), color.scaled(1.3));
    lit_panel(mesh, vec3(0.68, LAMP_HEIGHT, TAIL + proud), vec2(0.1, 0.11), Color::hex(0xffa020));
}

fn details(mesh: &mut MeshBuilder, livery: &Livery) {
    mesh.mirrored(|mesh| {
        let (pop_up, mirror) = (vec3(0.52, 0.69, -1.76), vec3(0.84, 0.86, -0.3));
        mesh.cuboid(pop_up, vec3(0.32, 0.18, 0.26), livery.body);
        mesh.with(Mat4::from_rotation_y(2.0 * FRAC_PI_2), |mesh| {
            lit_panel(mesh, pop_up.with_z(1.895), vec2(0.26, 0.12), Color::hex(0xfff6d8));
        });
        mesh.cuboid(mirror, vec3(0.17, 0.09, 0.08), CARBON);
    });
    let (lip, bumper, exhaust) =
        (vec3(0.0, 0.12, -2.0), vec3(0.0, 0.42, TAIL), vec3(-0.52, 0.31, TAIL - 0.06));
    mesh.cuboid(lip, vec3(1.6, 0.04, 0.4), CARBON);
    mesh.cuboid(bumper, vec3(1.64, 0.16, 0.14), CARBON);
    mesh.panel(bumper + vec3(0.0, 0.12, 0.075), vec2(0.36, 0.14), CHALK);
    mesh.lathe(
        exhaust - Vec3::Z * 0.3,
        exhaust + vec3(0.0, 0.04, 0.15),
        &[(0.0, 0.05), (1.0, 0.06)],
        6,
        |_, side| if side == 6 { Color::BLACK } else { ALLOY },
    );
    for louvre in [0.0, 1.0, 2.0] {
        mesh.cuboid(
            vec3(0.0, 1.12 - 0.08 * louvre, 1.05 + 0.3 * louvre),
            vec3(1.0, 0.025, 0.12),
            CARBON,
        );
    }
    for side in [-1.0, 1.0] {
        let door = Mat4::from_translation(vec3(side * 0.827, 0.43, 0.0))
            * Mat4::from_rotation_y(side * FRAC_PI_2);
        roundel(mesh, door, 0.18, livery);
    }
}

fn blocks(mesh: &mut MeshBuilder, livery: &Livery) {
    SHELL.blocks(mesh, livery, &DESIGN);
}
