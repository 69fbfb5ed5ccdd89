//! The planet behind each wave, mostly in night so that the game stays the brightest thing in sight.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};
use norimono_sim::math;

/// The radius that the giant is modelled at, in px.
pub(super) const GIANT: f32 = 84.0;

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

/// One for each scene but the duel's. They keep to the top and bottom of the field, clear of where
/// gravity wells open.
const PLANETS: [Planet; 11] = [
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
    Planet {
        place: vec2(430.0, -330.0),
        radius: 240.0,
        lean: -0.25,
        bands: [0x5888b8, 0xa0c8e0],
        rings: 1.2,
    },
    Planet {
        place: vec2(330.0, -700.0),
        radius: 520.0,
        lean: 0.7,
        bands: [0x982810, 0xd86020],
        rings: 0.0,
    },
    Planet {
        place: vec2(-400.0, 250.0),
        radius: 130.0,
        lean: 1.1,
        bands: [0x484c68, 0x74789c],
        rings: 0.0,
    },
    Planet {
        place: vec2(-330.0, -390.0),
        radius: 250.0,
        lean: -0.5,
        bands: [0x1c6850, 0x58a868],
        rings: 0.9,
    },
    Planet {
        place: vec2(520.0, -480.0),
        radius: 260.0,
        lean: 0.3,
        bands: [0x6c4478, 0x986890],
        rings: 0.0,
    },
    Planet {
        place: vec2(470.0, -170.0),
        radius: 330.0,
        lean: 0.5,
        bands: [0x2c88e8, 0x98f0c0],
        rings: 0.0,
    },
    Planet {
        place: vec2(-420.0, -420.0),
        radius: 280.0,
        lean: 0.5,
        bands: [0x782858, 0xb04878],
        rings: 0.8,
    },
];

/// Each planet's globe, and what is see-through round it.
pub(super) struct Planets(Vec<[Mesh; 2]>);

impl Planets {
    pub fn new(scenes: Range<usize>) -> Self {
        Self(PLANETS.iter().take(scenes.end).skip(scenes.start).map(Planet::build).collect())
    }

    /// The one that ships can hit, at the origin and of radius [`GIANT`].
    pub fn giant() -> Self {
        let bands = [0xe08c40, 0xffe8b0];
        Self(vec![
            Planet { place: Vec2::ZERO, radius: GIANT, lean: 0.35, bands, rings: 0.0 }
                .lit_by(vec3(-0.55, 0.5, 0.75)),
        ])
    }

    pub fn draw(&self, view: &mut View, scene: usize, sky: Mat4, light: Color) {
        let Some([globe, air_and_rings]) = self.0.get(scene % self.0.len().max(1)) else { return };
        view.draw(globe, sky).tint(light);
        view.draw(air_and_rings, sky).layer(Layer::Blend);
    }
}

impl Planet {
    fn build(&self) -> [Mesh; 2] {
        self.lit_by(vec3(-0.7, 0.62, -0.02))
    }

    fn lit_by(&self, sun: Vec3) -> [Mesh; 2] {
        let mesh = |part: &dyn Fn(&mut MeshBuilder)| {
            Mesh::new(|mesh| {
                mesh.at(self.place.extend(0.0), |mesh| mesh.finished(Finish::Unlit, part))
            })
        };
        [mesh(&|mesh| self.globe(mesh, sun.normalize())), mesh(&|mesh| self.air_and_rings(mesh))]
    }

    fn tilt(&self) -> Mat4 {
        Mat4::from_rotation_z(self.lean) * Mat4::from_rotation_x(0.3)
    }

    fn globe(&self, mesh: &mut MeshBuilder, sun: Vec3) {
        const BANDS: usize = 22;
        const SIDES: usize = 44;
        let tilt = self.tilt();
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
