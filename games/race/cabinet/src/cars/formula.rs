//! The formula car: a slim tub between side pods, with open wheels and two wings.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, MeshBuilder};

use super::design::Design;
use super::livery::{Livery, Panel};
use super::parts::{
    Axle, CARBON, TAIL_LIGHT, WHEEL_RADIUS, axle_block, helmet, hull, plate, roundel, wing,
};
use crate::scenery::{lit_panel, rod};

pub const DESIGN: Design = Design {
    size: vec2(1.9, 4.9),
    axles: [
        Axle { hub: vec3(0.79, WHEEL_RADIUS, -1.4), width: 0.32 },
        Axle { hub: vec3(0.73, WHEEL_RADIUS, 1.6), width: 0.44 },
    ],
    extremes: &[
        vec3(0.89, 0.08, -2.45), // Front wing
        vec3(0.13, 1.02, 0.18),  // Air box
        vec3(0.58, 1.12, 2.45),  // Top of the rear wing
        vec3(0.58, 0.56, 2.4),   // Foot of the rear wing
        vec3(0.48, 0.28, 2.22),  // Diffuser
    ],
    rim: (0.56, Color::hex(0xf0c848)),
    tail_light: vec3(0.0, 0.4, TAIL + 0.02),
    driver_eye: vec3(0.0, 1.2, 0.42),
    lean: 0.0011,
    body,
    details,
    blocks,
    lamps: rain_light,
};

const TAIL: f32 = 2.2;
const PANELS: [Panel; 4] = [Panel::Side, Panel::Deck, Panel::Stripe, Panel::Spine];

/// Ribs of the tub and the side pods: how far aft, half the width, and the bottom's and top's heights.
const TUB: [[f32; 4]; 6] = [
    [-2.42, 0.07, 0.2, 0.27],
    [-1.75, 0.16, 0.22, 0.5],
    [-0.6, 0.28, 0.12, 0.66],
    [0.2, 0.33, 0.12, 0.6],
    [1.2, 0.27, 0.12, 0.58],
    [TAIL, 0.12, 0.28, 0.5],
];
const PODS: [[f32; 4]; 4] = [
    [-0.45, 0.62, 0.2, 0.48],
    [-0.1, 0.72, 0.12, 0.55],
    [0.7, 0.66, 0.12, 0.5],
    [1.5, 0.3, 0.12, 0.32],
];
/// The air box above the driver's head, which falls away as the engine's cover.
const COVER: [[f32; 4]; 4] = [
    [0.18, 0.13, 0.55, 1.02],
    [0.5, 0.24, 0.5, 1.02],
    [1.2, 0.2, 0.5, 0.76],
    [1.95, 0.06, 0.45, 0.55],
];

fn shell(mesh: &mut MeshBuilder, livery: &Livery, ribs: &[[f32; 4]]) {
    let outline = |&[aft, half, bottom, top]: &[f32; 4]| -> (f32, [Vec2; 4]) {
        let shoulder = bottom + (top - bottom) * 0.68;
        let stripe = (half * 0.55).min(0.4);
        (
            aft,
            [
                vec2(half * 0.85, bottom),
                vec2(half, shoulder),
                vec2(stripe, top),
                vec2(stripe * 0.3, top + 0.01),
            ],
        )
    };
    // Stripes would crowd together where the body tapers to the gearbox.
    let paint = |span: usize, strip: usize| match ribs[span][0] {
        aft @ ..0.6 => livery.paint(PANELS[strip], aft),
        aft => livery.paint(Panel::Deck, aft),
    };
    hull(mesh, &Vec::from_iter(ribs.iter().map(outline)), CARBON, paint);
}

fn body(mesh: &mut MeshBuilder, livery: &Livery, is_near: bool) {
    let plainer: [&[_]; 3] = [&[TUB[0], TUB[2], TUB[5]], &PODS[1..], &[COVER[0], COVER[3]]];
    for ribs in if is_near { [&TUB[..], &PODS, &COVER] } else { plainer } {
        shell(mesh, livery, ribs);
    }
    wing(mesh, vec3(0.0, 0.13, -2.45), 1.76, 0.5, 0.1, livery.trim);
    wing(mesh, vec3(0.0, 0.98, 1.92), 1.16, 0.3, 0.0, livery.trim);
    wing(mesh, vec3(0.0, 1.0, 2.2), 1.16, 0.24, 0.03, livery.body);
    mesh.mirrored(|mesh| {
        plate(mesh, 0.58, [(1.98, 0.5), (2.4, 0.56), (2.45, 1.12), (1.88, 1.02)], livery.body)
    });
    rain_light(mesh, TAIL_LIGHT, 0.012);
}

fn rain_light(mesh: &mut MeshBuilder, color: Color, proud: f32) {
    lit_panel(mesh, vec3(0.0, 0.4, TAIL + proud), vec2(0.17, 0.15), color.scaled(1.2));
}

fn details(mesh: &mut MeshBuilder, livery: &Livery) {
    helmet(mesh, vec3(0.0, 0.76, -0.04), livery);
    let (cockpit, floor) = (vec3(0.0, 0.63, -0.2), vec3(0.0, 0.1, 0.35));
    mesh.cuboid(cockpit, vec3(0.34, 0.08, 0.7), CARBON);
    mesh.cuboid(floor, vec3(1.5, 0.04, 1.8), CARBON);
    let (diffuser, beam) = (vec3(0.0, 0.1, 1.5), vec3(0.0, 0.54, 2.1));
    wing(mesh, diffuser, 0.95, 0.72, 0.18, CARBON);
    wing(mesh, beam, 1.16, 0.25, 0.05, CARBON);
    mesh.mirrored(|mesh| {
        plate(
            mesh,
            0.89,
            [(-2.45, 0.08), (-1.88, 0.08), (-1.88, 0.34), (-2.35, 0.24)],
            livery.body,
        );
        let mirror = vec3(0.42, 0.68, -0.55);
        mesh.cuboid(mirror, vec3(0.15, 0.07, 0.06), livery.trim);
        for Axle { hub, .. } in DESIGN.axles {
            for (height, aft) in [(0.46, -0.25), (0.44, 0.3), (0.25, 0.0)] {
                rod(mesh, vec3(0.14, height, hub.z + aft), hub - Vec3::X * 0.1, 0.028, CARBON);
            }
        }
    });
    for side in [-1.0, 1.0] {
        let end_plate = Mat4::from_translation(vec3(side * 0.6, 0.82, 2.18))
            * Mat4::from_rotation_y(side * FRAC_PI_2);
        roundel(mesh, end_plate, 0.18, livery);
    }
}

fn blocks(mesh: &mut MeshBuilder, livery: &Livery) {
    let (tub, pods, rear_wing) = (vec3(0.0, 0.15, -0.1), vec3(0.0, 0.12, 0.4), vec3(0.0, 0.5, 2.1));
    mesh.block(tub, vec2(0.6, 4.6), vec2(0.25, 0.8), 0.85, livery.body);
    mesh.block(pods, vec2(1.4, 1.7), vec2(1.2, 1.3), 0.4, livery.body);
    // The wing reaches down to the tyres, or its shadow would float behind the car's.
    mesh.block(rear_wing, vec2(0.8, 0.5), vec2(1.16, 0.5), 0.55, livery.trim);
    DESIGN.axles.into_iter().for_each(|axle| axle_block(mesh, axle, 0.6));
}
