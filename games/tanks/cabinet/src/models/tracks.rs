//! A track with its wheels, as a short loop of frames like a flip book's.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Mesh, MeshBuilder};

pub(super) const HEIGHT: f32 = 0.26;
const HALF_WIDTH: f32 = 0.07;
/// The belt's path seen from the side, as (z, y), in the way that it runs going forward.
const PATH: [Vec2; 8] = [
    vec2(0.42, HEIGHT),
    vec2(-0.42, HEIGHT),
    vec2(-0.49, 0.2),
    vec2(-0.47, 0.11),
    vec2(-0.33, 0.01),
    vec2(0.33, 0.01),
    vec2(0.47, 0.11),
    vec2(0.49, 0.2),
];
/// Each wheel's place, as (z, y), and radius.
const WHEELS: [(Vec2, f32); 6] = [
    (vec2(-0.405, 0.18), 0.058),
    (vec2(-0.264, 0.112), 0.084),
    (vec2(-0.088, 0.112), 0.084),
    (vec2(0.088, 0.112), 0.084),
    (vec2(0.264, 0.112), 0.084),
    (vec2(0.405, 0.18), 0.058),
];
const CLEATS: usize = 24;
const FRAMES: usize = 6;
/// Tank lengths driven in one loop of frames. That is about twice the cleats' pitch: at their
/// true speed they would strobe, and seem to run backward.
const LOOP: f32 = 0.19;

const BELT: Color = Color::hex(0x2a2b33);
const CLEAT: Color = Color::hex(0x70727c);
const WHEEL: Color = Color::hex(0x8c909c);

/// One track, centred on x = 0.
pub(crate) struct Tracks {
    frames: [Mesh; FRAMES],
    /// For tanks too far off for cleats to show.
    pub plain: Mesh,
}

impl Tracks {
    /// From a tank's middle to each track's, in tank lengths.
    pub const OFFSET: f32 = 0.28;

    pub fn new() -> Self {
        let frames = std::array::from_fn(|frame| {
            let phase = frame as f32 / FRAMES as f32;
            Mesh::new(|mesh| {
                belt_and_wheels(mesh, 8);
                (0..CLEATS).for_each(|index| cleat(mesh, (index as f32 + phase) / CLEATS as f32));
                mesh.mirrored(|side| WHEELS.iter().for_each(|wheel| hub(side, *wheel, phase)));
            })
        });
        Self { frames, plain: Mesh::new(|mesh| belt_and_wheels(mesh, 5)) }
    }

    /// The frame for a track that has run this many tank lengths.
    pub fn after(&self, run: f32) -> &Mesh {
        &self.frames[((run / LOOP).rem_euclid(1.0) * FRAMES as f32) as usize % FRAMES]
    }
}

fn beside(point: Vec2, x: f32) -> Vec3 {
    vec3(x, point.y, point.x)
}

fn belt_and_wheels(mesh: &mut MeshBuilder, sides: usize) {
    let edges = [-HALF_WIDTH, HALF_WIDTH].map(|x| PATH.map(|point| beside(point, x)));
    mesh.loft(&edges, |_, _| BELT);
    mesh.mirrored(|side| {
        for (place, radius) in WHEELS {
            let rim =
                (0..sides).map(|corner| Vec2::from_angle(corner as f32 * -TAU / sides as f32));
            side.fan(rim.map(|way| (beside(place + way * radius, HALF_WIDTH + 0.004), WHEEL)));
        }
    });
}

/// A three-pointed hub, which comes round to the same look in one loop.
fn hub(mesh: &mut MeshBuilder, (place, radius): (Vec2, f32), phase: f32) {
    let point =
        |corner: f32| place + Vec2::from_angle((corner + phase) * TAU / 3.0) * radius * 0.62;
    mesh.face(&[2.0, 1.0, 0.0].map(|corner| beside(point(corner), HALF_WIDTH + 0.008)), BELT);
}

/// A ridge across the belt, a share of the way round it.
fn cleat(mesh: &mut MeshBuilder, share: f32) {
    let legs = || (0..PATH.len()).map(|leg| (PATH[leg], PATH[(leg + 1) % PATH.len()]));
    let mut left = share * legs().map(|(from, to)| from.distance(to)).sum::<f32>();
    for (from, to) in legs() {
        if left <= from.distance(to) {
            let along = (to - from).normalize();
            let (at, out) = (from + along * left, along.perp());
            let ridge = [at - along * 0.022, at + out * 0.018, at + along * 0.022];
            let ends = [-1.08, 1.08].map(|x| ridge.map(|point| beside(point, x * HALF_WIDTH)));
            return mesh.loft(&ends, |_, side| if side == 2 { Color::CLEAR } else { CLEAT });
        }
        left -= from.distance(to);
    }
}
