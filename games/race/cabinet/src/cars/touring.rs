//! The touring car: a wide-arched saloon with a big wing.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use super::design::Design;
use super::livery::Livery;
use super::parts::{ALLOY, Axle, CARBON, TAIL_LIGHT, WHEEL_RADIUS, plate, roundel, wing};
use super::shell::Shell;
use crate::scenery::{CHALK, lit_panel};

pub const DESIGN: Design = Design {
    size: vec2(1.85, 4.4),
    axles: [
        Axle { hub: vec3(0.8, WHEEL_RADIUS, -1.3), width: 0.28 },
        Axle { hub: vec3(0.77, WHEEL_RADIUS, 1.42), width: 0.38 },
    ],
    extremes: &[
        vec3(0.86, 0.11, -2.25), // Splitter
        vec3(0.85, 0.64, -2.04), // Bonnet
        vec3(0.56, 1.28, -0.25), // Roof
        vec3(0.87, 1.37, 2.26),  // Rear wing
        vec3(0.83, 0.53, TAIL),  // Tail
        vec3(0.52, 0.36, 2.18),  // Floor
    ],
    rim: (0.7, ALLOY),
    tail_light: vec3(0.54, LAMP_HEIGHT, TAIL + 0.02),
    driver_eye: vec3(0.0, 1.24, -0.5),
    lean: 0.0042,
    body,
    details,
    blocks,
    lamps: tail_lights,
};

const TAIL: f32 = 2.2;
const LAMP_HEIGHT: f32 = 0.8;
const RIBS: [[f32; 4]; 12] = [
    [-2.2, 0.64, 0.2, 0.5],
    [-2.04, 0.85, 0.14, 0.64],
    [-1.73, 0.91, 0.14, 0.75],
    [-1.53, 0.925, 0.68, 0.8],
    [-1.07, 0.925, 0.68, 0.84],
    [-0.86, 0.88, 0.15, 0.85],
    [0.97, 0.88, 0.15, 0.89],
    [1.18, 0.925, 0.68, 0.92],
    [1.66, 0.925, 0.68, 0.94],
    [1.84, 0.91, 0.46, 0.93],
    [2.1, 0.87, 0.5, 0.94],
    [TAIL, 0.83, 0.53, 0.97],
];
const CABIN: [[f32; 4]; 5] = [
    [-0.98, 0.74, 0.7, 0.84],
    [-0.25, 0.77, 0.56, 1.28],
    [0.25, 0.77, 0.56, 1.31],
    [0.72, 0.76, 0.54, 1.28],
    [1.62, 0.68, 0.58, 0.94],
];

const SHELL: Shell = Shell { ribs: RIBS, cabin: CABIN };

fn body(mesh: &mut MeshBuilder, livery: &Livery, is_near: bool) {
    SHELL.build(mesh, livery, is_near);
    wing(mesh, vec3(0.0, 1.24, 1.82), 1.72, 0.4, 0.02, livery.trim);
    mesh.mirrored(|mesh| tail_lights(mesh, TAIL_LIGHT, 0.012));
    mesh.panel(vec3(0.0, LAMP_HEIGHT, TAIL + 0.005), vec2(1.5, 0.22), CARBON);
}

/// The right-hand pair of round lamps, standing `proud` of the tail.
fn tail_lights(mesh: &mut MeshBuilder, color: Color, proud: f32) {
    mesh.finished(Finish::Lamp, |mesh| {
        for (x, radius) in [(0.63, 0.1), (0.41, 0.09)] {
            mesh.disc(
                vec3(x, LAMP_HEIGHT, TAIL + proud),
                Vec3::Z,
                radius,
                8,
                [color.scaled(1.5), color],
            );
        }
    });
}

fn details(mesh: &mut MeshBuilder, livery: &Livery) {
    mesh.mirrored(|mesh| {
        let (end_plate, pylon) = (
            [(1.78, 1.13), (2.22, 1.13), (2.26, 1.37), (1.95, 1.3)],
            [(1.8, 0.92), (2.0, 0.92), (2.1, 1.2), (1.96, 1.2)],
        );
        plate(mesh, 0.87, end_plate, livery.body);
        plate(mesh, 0.42, pylon, CARBON);
        let (mirror, exhaust) = (vec3(0.9, 0.95, -0.58), vec3(0.36, 0.45, TAIL));
        mesh.cuboid(mirror, vec3(0.2, 0.1, 0.09), livery.trim);
        mesh.lathe(
            exhaust - Vec3::Z * 0.1,
            exhaust + Vec3::Z * 0.06,
            &[(0.0, 0.06), (1.0, 0.06)],
            6,
            |_, side| if side == 6 { Color::BLACK } else { ALLOY },
        );
        let headlight = [
            vec3(0.4, 0.545, -2.17),
            vec3(0.44, 0.665, -2.02),
            vec3(0.76, 0.65, -2.0),
            vec3(0.62, 0.53, -2.17),
        ];
        mesh.finished(Finish::Lamp, |mesh| mesh.face(&headlight, Color::hex(0xfff6d8)));
    });
    let (splitter, grille) = (vec3(0.0, 0.13, -2.0), vec3(0.0, 0.33, -2.2));
    mesh.cuboid(splitter, vec3(1.72, 0.04, 0.5), CARBON);
    mesh.cuboid(grille, vec3(0.95, 0.18, 0.03), CARBON);
    mesh.panel(vec3(0.0, 0.61, TAIL + 0.005), vec2(0.4, 0.1), CHALK);
    lit_panel(mesh, vec3(0.0, 0.44, TAIL), vec2(0.12, 0.07), TAIL_LIGHT);
    for side in [-1.0, 1.0] {
        let door = Mat4::from_translation(vec3(side * 0.887, 0.49, -0.05))
            * Mat4::from_rotation_y(side * FRAC_PI_2);
        roundel(mesh, door, 0.21, livery);
    }
}

fn blocks(mesh: &mut MeshBuilder, livery: &Livery) {
    SHELL.blocks(mesh, livery, &DESIGN);
}
