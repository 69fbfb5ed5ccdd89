//! Houses, farms and ornaments.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};

use super::nature::BARK;
use super::prop::{Motion, Prop, blob, dot, patch};

const TRIM: Color = Color::hex(0xfffaf0);
const STONE: Color = Color::hex(0xd8d0c0);
/// How far a roof juts past its walls.
const EAVES: f32 = 0.08;

/// A house's colours.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub wall: Color,
    pub roof: Color,
    pub glass: Color,
    pub window: Finish,
}

impl Paint {
    pub const fn by_day(wall: u32, roof: u32) -> Self {
        Self {
            wall: Color::hex(wall),
            roof: Color::hex(roof),
            glass: Color::hex(0x4d7fa8),
            window: Finish::Lit,
        }
    }

    pub const fn lamplit(wall: u32, roof: u32) -> Self {
        Self { glass: Color::hex(0xffd76a), window: Finish::Lamp, ..Self::by_day(wall, roof) }
    }
}

/// Walls under a pitched roof whose ridge runs along z.
#[derive(Clone, Copy)]
struct Hall {
    width: f32,
    length: f32,
    walls: f32,
    ridge: f32,
}

impl Hall {
    fn shell(self, mesh: &mut MeshBuilder, color: Color) {
        let half = self.width / 2.0;
        let gable =
            [(-half, 0.0), (half, 0.0), (half, self.walls), (0.0, self.ridge), (-half, self.walls)];
        let ends = [-0.5, 0.5].map(|end| gable.map(|(x, y)| vec3(x, y, end * self.length)));
        mesh.loft(&ends, |_, side| if side == 0 { Color::CLEAR } else { color });
    }

    /// Courses of tiles, each a shade darker than the one above, and a board along each gable.
    fn roof(self, mesh: &mut MeshBuilder, color: Color) {
        const COURSES: [f32; 5] = [0.0, 0.1, 0.4, 0.7, 1.0];
        let (reach, end) = (self.width / 2.0 + EAVES, self.length / 2.0 + EAVES);
        let drop = (self.ridge - self.walls) * reach / (self.width / 2.0);
        let point = |down: f32, z: f32| vec3(down * reach, self.ridge + 0.04 - down * drop, z);
        mesh.mirrored(|slope| {
            for (&[top, foot], shade) in COURSES.array_windows().zip([1.14, 1.0, 0.94, 1.0]) {
                let [upper, lower] = [1.03, 0.96].map(|tint| color.scaled(shade * tint));
                slope.fan([
                    (point(top, -end), upper),
                    (point(top, end), upper),
                    (point(foot, end), lower),
                    (point(foot, -end), lower),
                ]);
            }
            let [peak, eave] = [point(0.0, end), point(1.0, end)];
            slope.face(&[peak, peak - Vec3::Y * 0.07, eave - Vec3::Y * 0.07, eave], TRIM);
        });
    }
}

pub(super) fn window(mesh: &mut MeshBuilder, centre: Vec3, paint: Paint) {
    mesh.panel(centre + Vec3::Z * 0.006, vec2(0.21, 0.23), TRIM);
    mesh.finished(paint.window, |mesh| {
        mesh.panel(centre + Vec3::Z * 0.012, vec2(0.15, 0.16), paint.glass)
    });
}

/// A door at `sill`, with a path to it.
pub(super) fn door(mesh: &mut MeshBuilder, sill: Vec3, color: Color) {
    mesh.panel(sill + vec3(0.0, 0.16, 0.008), vec2(0.19, 0.32), color);
    patch(mesh, sill + vec3(0.0, 0.012, 0.14), vec2(0.26, 0.28), STONE);
}

fn with_chimney(house: Prop, top: Vec3) -> Prop {
    house
        .detailed(|mesh| {
            mesh.block(
                top - Vec3::Y * 0.35,
                Vec2::splat(0.15),
                Vec2::splat(0.15),
                0.35,
                Color::hex(0xb9a99a),
            );
            patch(mesh, top + Vec3::Y * 0.005, Vec2::splat(0.09), Color::hex(0x40363c));
        })
        .moving(Motion::Waft, top, |mesh| blob(mesh, Vec3::ZERO, Vec3::splat(0.085), Color::WHITE))
}

/// A house with its gable to the street.
pub(super) fn gabled_house(paint: Paint) -> Prop {
    let hall = Hall { width: 1.1, length: 0.95, walls: 0.52, ridge: 0.98 };
    let front = hall.length / 2.0;
    let house = Prop::solid(|mesh| hall.shell(mesh, paint.wall)).detailed(|mesh| {
        hall.roof(mesh, paint.roof);
        door(mesh, Vec3::Z * front, BARK);
        for (x, y) in [(-0.33, 0.27), (0.33, 0.27), (0.0, 0.6)] {
            window(mesh, vec3(x, y, front), paint);
        }
    });
    with_chimney(house, vec3(0.28, 1.0, -0.15))
}

/// A long house with a gabled wing.
pub(super) fn winged_house(paint: Paint) -> Prop {
    let main = Hall { width: 0.8, length: 1.4, walls: 0.55, ridge: 0.92 };
    let wing = Hall { width: 0.58, length: 0.7, walls: 0.48, ridge: 0.76 };
    let (main_at, wing_at) = (vec3(0.0, 0.0, -0.14), vec3(-0.35, 0.0, 0.2));
    let main_frame = Mat4::from_translation(main_at) * Mat4::from_rotation_y(FRAC_PI_2);
    let house = Prop::solid(|mesh| {
        mesh.with(main_frame, |mesh| main.shell(mesh, paint.wall));
        mesh.at(wing_at, |mesh| wing.shell(mesh, paint.wall));
    })
    .detailed(|mesh| {
        mesh.with(main_frame, |mesh| main.roof(mesh, paint.roof));
        mesh.at(wing_at, |mesh| wing.roof(mesh, paint.roof));
        let front = main_at.z + main.width / 2.0;
        door(mesh, vec3(0.17, 0.0, front), BARK);
        window(mesh, vec3(0.5, 0.24, front), paint);
        window(mesh, wing_at + vec3(0.0, 0.3, wing.length / 2.0), paint);
    });
    with_chimney(house, vec3(0.42, 1.06, -0.2))
}

/// A barn with a silo beside it.
pub(super) fn barn(paint: Paint) -> Prop {
    const BARN: Vec3 = vec3(-0.25, 0.0, 0.0);
    const SILO: Vec3 = vec3(0.62, 0.0, 0.05);
    let hall = Hall { width: 1.05, length: 1.15, walls: 0.55, ridge: 0.95 };
    Prop::solid(|mesh| {
        mesh.at(BARN, |mesh| hall.shell(mesh, paint.wall));
        let profile = [(0.0, 0.25), (0.78, 0.25), (0.93, 0.17), (1.0, 0.0)];
        let metal = |span, _| Color::hex(if span == 0 { 0xe6ded0 } else { 0x9fb0b8 });
        mesh.lathe(SILO, SILO + Vec3::Y * 1.05, &profile, 8, metal);
    })
    .detailed(|mesh| {
        mesh.at(BARN, |mesh| {
            let front = Vec3::Z * (hall.length / 2.0 + 0.006);
            hall.roof(mesh, paint.roof);
            mesh.panel(front + Vec3::Y * 0.23, vec2(0.58, 0.46), TRIM);
            mesh.mirrored(|leaf| {
                leaf.panel(
                    front + vec3(0.135, 0.21, 0.006),
                    vec2(0.22, 0.38),
                    paint.wall.scaled(0.75),
                )
            });
            window(mesh, front + Vec3::Y * 0.64, paint);
        });
    })
}

pub(super) fn windmill(cap: Color) -> Prop {
    const HUB: Vec3 = vec3(0.0, 0.72, 0.4);
    let profile = [(0.0, 0.42), (0.68, 0.29), (0.68, 0.35), (1.0, 0.0)];
    Prop::solid(|mesh| {
        mesh.lathe(
            Vec3::ZERO,
            Vec3::Y * 1.1,
            &profile,
            8,
            |span, _| if span == 0 { TRIM } else { cap },
        )
    })
    .detailed(|mesh| door(mesh, Vec3::Z * 0.4, BARK))
    .moving(Motion::Mill, HUB, |mesh| {
        let sail = Mesh::new(|sail| {
            sail.panel(vec3(0.0, 0.31, 0.01), vec2(0.045, 0.66), BARK);
            sail.panel(vec3(0.11, 0.39, 0.0), vec2(0.19, 0.46), Color::hex(0xfff1cf));
        });
        for quarter in 0..4_u8 {
            mesh.with(Mat4::from_rotation_z(f32::from(quarter) * FRAC_PI_2), |mesh| {
                mesh.append(&sail)
            });
        }
    })
}

pub(super) fn fountain(water: Color) -> Prop {
    const SPOUT: Vec3 = vec3(0.0, 0.42, 0.0);
    let basin = [(0.0, 0.55), (1.0, 0.55), (1.0, 0.44)];
    Prop::solid(|mesh| {
        mesh.lathe(
            Vec3::ZERO,
            Vec3::Y * 0.14,
            &basin,
            10,
            |_, side| if side == 10 { water } else { TRIM },
        )
    })
    .detailed(|mesh| {
        dot(mesh, Vec3::Y * 0.01, 0.8, 12, STONE);
        let bowl = [(0.0, 0.07), (0.7, 0.06), (1.0, 0.21)];
        mesh.lathe(
            Vec3::ZERO,
            SPOUT,
            &bowl,
            6,
            |_, side| if side == 6 { water.scaled(1.2) } else { TRIM },
        );
    })
    .moving(Motion::Waft, SPOUT, |mesh| {
        blob(mesh, Vec3::ZERO, Vec3::splat(0.06), Color::hex(0xe2f7ff))
    })
}

/// A street lamp, in the pool of its light on the snow.
pub(super) fn lamp(snow: Color) -> Prop {
    const GLOW: Color = Color::hex(0xffe9a8);
    Prop::solid(|mesh| {
        mesh.block(Vec3::ZERO, Vec2::splat(0.05), Vec2::splat(0.04), 0.42, Color::hex(0x39405a))
    })
    .detailed(|mesh| {
        mesh.disc(Vec3::Y * 0.008, Vec3::Y, 0.3, 8, [GLOW, snow]);
        mesh.finished(Finish::Lamp, |mesh| blob(mesh, Vec3::Y * 0.47, Vec3::splat(0.08), GLOW));
    })
}
