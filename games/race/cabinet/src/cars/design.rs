//! What tells one class of car from another.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use norimono_cabinet::livery::Canvas;
use norimono_render::{Color, Mesh, MeshBuilder};

use super::livery::Livery;
use super::parts::{self, Axle};

/// How a class of car is built.
pub struct Design {
    /// Its width and length as modelled.
    pub size: Vec2,
    pub axles: [Axle; 2],
    /// The corners of its right-hand half that stand out furthest, wheels apart.
    pub extremes: &'static [Vec3],
    /// The share of a wheel's radius that is rim, and the rim's colour.
    pub rim: (f32, Color),
    /// The middle of the right-hand brake light.
    pub tail_light: Vec3,
    /// Where the on-board camera is.
    pub driver_eye: Vec3,
    /// How far the body leans, in radians for each m/s².
    pub lean: f32,
    /// The shapes that show at any distance, and whether they will be seen from near by.
    pub body: fn(&mut MeshBuilder, &Livery, bool),
    pub details: fn(&mut MeshBuilder, &Livery),
    /// The few blocks that it is from afar, wheels and all.
    pub blocks: fn(&mut MeshBuilder, &Livery),
    /// The right-hand tail lights in a colour, standing some way proud of the body.
    pub lamps: fn(&mut MeshBuilder, Color, f32),
}

impl Design {
    /// Its body in a livery: in full and with no wheels, or plainer and with them.
    pub fn model(&self, livery: Livery, is_near: bool) -> Mesh {
        // From the side, a pattern's middle lies along the doors.
        let canvas = Canvas {
            centre: Vec3::Y * 0.55,
            half: [0.42 * self.size.x, 0.5 * self.size.y],
            thickness: 0.004,
        };
        livery.spray().model(canvas, &|mesh, body| {
            let mut coat = livery;
            coat.body = body;
            (self.body)(mesh, &coat, is_near);
            if is_near { (self.details)(mesh, &coat) } else { self.add_plain_wheels(mesh) }
        })
    }

    /// Points on its body and round its tyres. A picture that holds them holds the car.
    pub fn outline(&self) -> impl Iterator<Item = Vec3> + Clone {
        let tyre = |Axle { hub, width }: Axle| {
            (0..12_u8).map(move |hour| {
                let spoke = Vec2::from_angle(f32::from(hour) / 12.0 * TAU) * hub.y;
                hub + vec3(width / 2.0, spoke.y, spoke.x)
            })
        };
        let right = self.extremes.iter().copied().chain(self.axles.into_iter().flat_map(tyre));
        right.flat_map(|point| [point, point.with_x(-point.x)])
    }

    pub fn add_plain_wheels(&self, mesh: &mut MeshBuilder) {
        for Axle { hub, width } in self.axles {
            mesh.mirrored(|mesh| parts::plain_wheel(mesh, hub, width));
        }
    }
}
