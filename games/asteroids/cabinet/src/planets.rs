//! The planet behind each wave, mostly in night so that the game stays the brightest thing in sight.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};
use norimono_sim::math;

struct Planet {
    /// From the middle of the sky, in px.
    place: Vec2,
    radius: f32,
    /// How far its axis leans to the left, in radians.
    lean: f32,
    /// Its darker and lighter bands by day.
    bands: [u32; 2],
    /// The opacity of its rings.
    rings: f32,
}

/// They keep to the top and bottom of the field, clear of where gravity wells open.
const PLANETS: [Planet; 4] = [
    Planet {
        place: vec2(440.0, -300.0),
        radius: 215.0,
        lean: 0.38,
        bands: [0x3f66b4, 0x6a9cc8],
        rings: 1.0,
    },
    Planet {
        place: vec2(-150.0, 235.0),
        radius: 85.0,
        lean: -0.3,
        bands: [0x2f8a86, 0x86c8a8],
        rings: 1.3,
    },
    Planet {
        place: vec2(90.0, -640.0),
        radius: 430.0,
        lean: -0.9,
        bands: [0x582878, 0x843c84],
        rings: 0.0,
    },
    Planet {
        place: vec2(120.0, -265.0),
        radius: 120.0,
        lean: 0.2,
        bands: [0x6a5cc0, 0xa8a0e0],
        rings: 1.2,
    },
];

/// Each planet's globe, and what is see-through round it.
pub(super) struct Planets([[Mesh; 2]; PLANETS.len()]);

impl Planets {
    pub fn new() -> Self {
        Self(PLANETS.map(|planet| {
            [Planet::globe, Planet::air_and_rings].map(|part| {
                Mesh::new(|mesh| {
                    mesh.at(planet.place.extend(0.0), |mesh| {
                        mesh.finished(Finish::Unlit, |mesh| part(&planet, mesh));
                    });
                })
            })
        }))
    }

    pub fn draw(&self, view: &mut View, scene: usize, sky: Mat4) {
        let [globe, air_and_rings] = &self.0[scene % PLANETS.len()];
        view.draw(globe, sky);
        view.draw(air_and_rings, sky).layer(Layer::Blend);
    }
}

impl Planet {
    fn tilt(&self) -> Mat4 {
        Mat4::from_rotation_z(self.lean) * Mat4::from_rotation_x(0.3)
    }

    fn globe(&self, mesh: &mut MeshBuilder) {
        const BANDS: usize = 22;
        const SIDES: usize = 44;
        let (sun, tilt) = (vec3(-0.7, 0.62, -0.02).normalize(), self.tilt());
        let [dark, light] = self.bands.map(Color::hex);
        let way = |band: usize, side: usize| {
            let (sin, cos) = (side as f32 / SIDES as f32 * TAU).sin_cos();
            let (reach, height) = (band as f32 / BANDS as f32 * PI).sin_cos();
            tilt.transform_vector3(vec3(sin * reach, height, cos * reach))
        };
        for (band, side) in (0..BANDS).flat_map(|band| (0..SIDES).map(move |side| (band, side))) {
            let day = dark.mix(light, 0.5 + 0.5 * (band as f32 * 2.1).sin());
            let lit = |way: Vec3| math::ramp(-0.15, 1.15, way.dot(sun)).powf(1.4);
            let corners =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(down, on)| way(band + down, side + on));
            if corners.iter().any(|corner| corner.z > 0.0) {
                let night = Color::hex(0x0a0c24);
                mesh.fan(corners.map(|way| (way * self.radius, night.mix(day, lit(way)))));
            }
        }
    }

    /// Both dim away from the sun.
    fn air_and_rings(&self, mesh: &mut MeshBuilder) {
        const SIDES: usize = 64;
        let way = |side: usize| Vec2::from_angle(side as f32 / SIDES as f32 * TAU);
        let color = Color::hex(self.bands[1]).scaled(1.2);
        mesh.grid(SIDES + 1, 2, |side, edge| {
            let sunward = math::ramp(-0.4, 1.0, way(side).dot(vec2(-0.75, 0.66)));
            let (radius, strength) = [(self.radius - 2.0, 0.4), (self.radius + 20.0, 0.0)][edge];
            (way(side).extend(0.0) * radius, color.alpha(strength * sunward))
        });
        let rings = [(1.3, 1.42, 0.12), (1.44, 1.72, 0.26), (1.78, 1.92, 0.16)];
        for (inner, outer, strength) in rings.into_iter().filter(|_| self.rings > 0.0) {
            mesh.grid(SIDES + 1, 2, |side, edge| {
                let flat = vec3(way(side).x, 0.0, -way(side).y) * [inner, outer][edge];
                let strength = strength * self.rings * math::ramp(1.6, -1.0, way(side).x);
                (self.tilt().transform_point3(flat * self.radius), color.alpha(strength))
            });
        }
    }
}
