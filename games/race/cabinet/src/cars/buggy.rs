//! The buggy: a narrow tub in a roll cage, high on long springs, with its engine out behind.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Color, MeshBuilder};

use super::design::Design;
use super::livery::{Livery, Panel};
use super::parts::{
    ALLOY, Axle, CARBON, TAIL_LIGHT, axle_block, helmet, hull, plate, roundel, wing,
};
use crate::scenery::{lit_panel, rod};

pub const DESIGN: Design = Design {
    size: vec2(2.0, 3.7),
    axles: [
        Axle { hub: vec3(0.84, 0.4, -1.3), width: 0.3 },
        Axle { hub: vec3(0.78, 0.46, 1.2), width: 0.46 },
    ],
    extremes: &[
        vec3(0.3, 0.45, -1.85),      // Nose
        vec3(0.5, 1.72, -0.3),       // Lamps on the roof
        vec3(0.66, 1.62, 1.75),      // Wing
        vec3(0.45, 0.5, TAIL + 0.1), // Engine
    ],
    rim: (0.52, Color::hex(0xf8f4ec)),
    tail_light: vec3(0.42, 1.08, TAIL - 0.3),
    driver_eye: vec3(0.0, 1.42, -0.3),
    lean: 0.0075,
    body,
    details,
    blocks,
    lamps: tail_light,
};

const TAIL: f32 = 1.75;
const ROOF: f32 = 1.56;
const PANELS: [Panel; 4] = [Panel::Side, Panel::Deck, Panel::Stripe, Panel::Spine];
/// The tub's ribs: how far aft, half the width, and the bottom's and top's heights.
const TUB: [[f32; 4]; 5] = [
    [-1.85, 0.26, 0.5, 0.62],
    [-1.3, 0.4, 0.4, 0.8],
    [-0.6, 0.58, 0.34, 0.96],
    [0.6, 0.62, 0.34, 0.96],
    [1.1, 0.44, 0.42, 0.9],
];
/// The right-hand hoop of the cage, from the scuttle over the roof to the tail.
const CAGE: [Vec3; 4] = [
    vec3(0.52, 0.92, -0.7),
    vec3(0.46, ROOF, -0.25),
    vec3(0.46, ROOF, 0.6),
    vec3(0.4, 0.8, TAIL - 0.15),
];

fn body(mesh: &mut MeshBuilder, livery: &Livery, _is_near: bool) {
    let outline = |[aft, half, bottom, top]: [f32; 4]| {
        (
            aft,
            [
                vec2(half * 0.75, bottom),
                vec2(half, top - 0.14),
                vec2(half * 0.5, top),
                vec2(half * 0.15, top + 0.01),
            ],
        )
    };
    hull(mesh, &TUB.map(outline), livery.body, |span, strip| {
        livery.paint(PANELS[strip], TUB[span][0])
    });
    mesh.cuboid(vec3(0.0, ROOF + 0.03, 0.18), vec3(1.0, 0.05, 0.98), livery.body);
    let engine = vec3(0.0, 0.72, 1.42);
    mesh.cuboid(engine, vec3(0.72, 0.44, 0.62), CARBON.scaled(1.6));
    wing(mesh, vec3(0.0, 1.46, 1.3), 1.3, 0.42, 0.1, livery.trim);
    mesh.mirrored(|mesh| {
        CAGE.windows(2).for_each(|tube| rod(mesh, tube[0], tube[1], 0.055, livery.trim));
        plate(mesh, 0.65, [(1.28, 1.36), (1.75, 1.4), (1.75, 1.62), (1.32, 1.54)], livery.body);
        tail_light(mesh, TAIL_LIGHT, 0.012);
    });
}

fn tail_light(mesh: &mut MeshBuilder, color: Color, proud: f32) {
    lit_panel(mesh, DESIGN.tail_light + Vec3::Z * proud, vec2(0.17, 0.17), color.scaled(1.3));
}

fn details(mesh: &mut MeshBuilder, livery: &Livery) {
    helmet(mesh, vec3(0.0, 1.22, 0.18), livery);
    let (seat, lamp_bar) = (vec3(0.0, 1.0, 0.42), vec3(0.0, ROOF + 0.13, -0.26));
    mesh.cuboid(seat, vec3(0.5, 0.5, 0.14), CARBON);
    mesh.cuboid(lamp_bar, vec3(0.96, 0.15, 0.1), CARBON);
    mesh.mirrored(|mesh| {
        rod(mesh, CAGE[2], vec3(-0.5, 0.95, 0.62), 0.04, livery.trim);
        rod(mesh, vec3(0.4, 1.0, 1.35), vec3(0.4, 1.46, 1.45), 0.035, CARBON);
        let exhaust = vec3(0.18, 0.86, TAIL - 0.05);
        mesh.lathe(
            exhaust - vec3(0.0, 0.16, 0.1),
            exhaust + vec3(0.0, 0.06, 0.14),
            &[(0.0, 0.05), (1.0, 0.075)],
            6,
            |_, side| if side == 6 { Color::BLACK } else { ALLOY },
        );
        for Axle { hub, .. } in DESIGN.axles {
            let upright = hub - Vec3::X * 0.18;
            for aft in [-0.3, 0.3] {
                rod(mesh, vec3(0.26, 0.5, hub.z + aft), upright, 0.04, CARBON);
            }
            let coil = vec3(0.3, hub.y + 0.58, hub.z);
            mesh.cylinder(upright.lerp(coil, 0.15), coil, 0.07, 5, Color::hex(0xffc020));
        }
        mesh.with(Mat4::from_rotation_y(PI), |mesh| {
            for x in [0.12, 0.35] {
                lit_panel(mesh, vec3(x, lamp_bar.y, 0.32), vec2(0.17, 0.11), Color::hex(0xfff6d8));
            }
        });
    });
    for side in [-1.0, 1.0] {
        let flank = Mat4::from_translation(vec3(side * 0.62, 0.68, 0.1))
            * Mat4::from_rotation_y(side * FRAC_PI_2);
        roundel(mesh, flank, 0.19, livery);
    }
}

fn blocks(mesh: &mut MeshBuilder, livery: &Livery) {
    mesh.block(Vec3::Y * 0.36, vec2(1.1, 3.5), vec2(1.1, 2.2), 0.6, livery.body);
    mesh.block(vec3(0.0, 0.96, 0.3), vec2(0.9, 1.7), vec2(0.9, 0.9), 0.55, CARBON);
    mesh.block(vec3(0.0, ROOF - 0.06, 0.5), vec2(1.1, 1.6), vec2(1.0, 1.5), 0.1, livery.body);
    DESIGN.axles.into_iter().for_each(|axle| axle_block(mesh, axle, 0.8));
}
