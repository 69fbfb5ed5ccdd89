//! The podium's models: three steps under an arch, stands full of people, and the trophy.

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Anchor, Color, Finish, Mesh, MeshBuilder};
use norimono_sim::Rng;

use crate::ui;

/// The middle of each step's top, the winner's first, and their radius.
pub(super) const STEPS: [Vec3; 3] =
    [vec3(0.0, 2.5, 0.0), vec3(-6.4, 1.75, 0.6), vec3(6.4, 1.3, 0.6)];
pub(super) const STEP_RADIUS: f32 = 3.05;
/// How far behind the steps the wall is.
const WALL: f32 = -5.5;
const NAVY: Color = Color::hex(0x1c2450);
const CHALK: Color = Color::hex(0xf4f6fc);

pub(super) struct Stage {
    pub ground: Mesh,
    /// Three lots of people, who jump by turns.
    pub crowd: [Mesh; 3],
    /// For each step, a unit high.
    pub trophies: [Mesh; 3],
}

impl Stage {
    pub fn new(color: Color) -> Self {
        let ground = Mesh::new(|mesh| {
            mesh.disc(Vec3::ZERO, Vec3::Y, 400.0, 16, [Color::hex(0x343a58); 2]);
            mesh.block(
                vec3(0.0, 0.0, 0.5),
                vec2(23.0, 10.6),
                vec2(22.4, 10.0),
                0.12,
                color.mix(NAVY, 0.55),
            );
            (0..3).for_each(|place| step(mesh, place));
            wall(mesh, color);
            mesh.mirrored(|mesh| mesh.with(stand_frame(), |mesh| stand(mesh, color)));
        });
        let crowd = [0, 1, 2].map(|lot| {
            let mut rng = Rng::new(lot, 0);
            Mesh::new(|mesh| {
                mesh.mirrored(|mesh| mesh.with(stand_frame(), |mesh| people(mesh, lot, &mut rng)))
            })
        });
        Self {
            ground,
            crowd,
            trophies: [3, 2, 1].map(|grade| Mesh::new(|mesh| trophy(mesh, ui::metal(grade)))),
        }
    }
}

fn step(mesh: &mut MeshBuilder, place: usize) {
    let (top, metal) = (STEPS[place], ui::metal(3 - place as u8));
    let lip = 1.0 - 0.2 / top.y;
    let profile = [
        (0.0, STEP_RADIUS - 0.1),
        (lip, STEP_RADIUS - 0.1),
        (lip, STEP_RADIUS),
        (1.0, STEP_RADIUS),
        (1.0, STEP_RADIUS - 0.2),
        (1.0, 0.0),
    ];
    mesh.lathe(top.with_y(0.0), top, &profile, 28, |span, _| match span {
        0 => CHALK,
        4 => NAVY.mix(CHALK, 0.3),
        _ => metal,
    });
    let size = (top.y - 0.5).min(1.5);
    let face = vec3(top.x, top.y / 2.0 - 0.04, top.z + STEP_RADIUS);
    mesh.with(Mat4::from_translation(face) * Mat4::from_scale(Vec3::splat(size)), |mesh| {
        mesh.cylinder(Vec3::NEG_Z * 0.2, Vec3::ZERO, 0.52, 20, NAVY);
        let figure = Mat4::from_translation(Vec3::Z * 0.02) * Mat4::from_scale(Vec3::splat(0.58));
        mesh.with(figure, |mesh| {
            mesh.finished(Finish::Unlit, |mesh| {
                mesh.text(&(place + 1).to_string(), Anchor::CENTER, metal)
            })
        });
    });
}

/// A fan of rays in the cup's colour, over a chequered band and under a row of bulbs.
fn wall(mesh: &mut MeshBuilder, color: Color) {
    const RAYS: u8 = 17;
    const SQUARE: f32 = 0.75;
    let rim = |ray: u8, reach: f32| {
        let way = glam::Vec2::from_angle(std::f32::consts::PI * f32::from(ray) / f32::from(RAYS));
        vec3(11.0 * way.x * reach, 1.5 + 7.2 * way.y * reach, WALL)
    };
    for ray in 0..RAYS {
        let outer = color.mix(NAVY, if ray % 2 == 0 { 0.45 } else { 0.75 });
        mesh.finished(Finish::Unlit, |mesh| {
            mesh.fan([
                (rim(0, 0.0), color.mix(CHALK, 0.3)),
                (rim(ray, 1.0), outer),
                (rim(ray + 1, 1.0), outer),
            ]);
        });
        let frame = [rim(ray, 1.0), rim(ray, 1.08), rim(ray + 1, 1.08), rim(ray + 1, 1.0)];
        mesh.face(&frame, NAVY);
        let bulb = rim(ray, 1.04).lerp(rim(ray + 1, 1.04), 0.5) + Vec3::Z * 0.05;
        mesh.finished(Finish::Lamp, |mesh| {
            mesh.disc(bulb, Vec3::Z, 0.17, 8, [CHALK, Color::hex(0xffd890)])
        });
    }
    for (column, row) in (-16..16).flat_map(|column| (0..2).map(move |row| (column, row))) {
        let middle = vec3((column as f32 + 0.5) * SQUARE, (row as f32 + 0.5) * SQUARE, WALL);
        mesh.panel(
            middle,
            glam::Vec2::splat(SQUARE),
            if (column + row) % 2 == 0 { CHALK } else { NAVY },
        );
    }
}

/// The right-hand stand's rows, the seats in each, and the size of a seat.
const TIERS: u8 = 7;
const SEATS: u8 = 27;
const SEAT: Vec3 = vec3(0.8, 0.75, 1.0);

fn stand_frame() -> Mat4 {
    Mat4::from_translation(vec3(10.0, 0.0, -11.0)) * Mat4::from_rotation_y(-0.5)
}

fn stand(mesh: &mut MeshBuilder, color: Color) {
    let length = f32::from(SEATS) * SEAT.x;
    for tier in (0..TIERS).map(f32::from) {
        let size = vec2(length, SEAT.z);
        mesh.block(
            vec3(length / 2.0, 0.0, -tier * SEAT.z),
            size,
            size,
            1.0 + tier * SEAT.y,
            NAVY.mix(CHALK, 0.12),
        );
    }
    mesh.panel(vec3(length / 2.0, 0.6, 0.6), vec2(length, 0.9), color.mix(NAVY, 0.25));
    for pole in 0..6_u8 {
        let foot = vec3(1.0 + f32::from(pole) * 3.8, 5.0, -7.0);
        let tip = foot + Vec3::Y * 4.5;
        mesh.cylinder(foot, tip, 0.06, 4, CHALK);
        mesh.two_sided(
            &[tip, tip - Vec3::Y * 1.2, tip + vec3(2.0, -0.8, 0.3)],
            if pole % 2 == 0 { color } else { CHALK },
        );
    }
}

fn people(mesh: &mut MeshBuilder, lot: u64, rng: &mut Rng) {
    const SHIRTS: [u32; 6] = [0xe85048, 0x4880e8, 0xf0c840, 0xe8ecf4, 0x50b870, 0xc070d0];
    const SKINS: [u32; 3] = [0xf0c8a0, 0xc89468, 0x8c5c3c];
    let seats = (0..TIERS).flat_map(|tier| (0..SEATS).map(move |seat| (tier, seat)));
    for (tier, seat) in seats.filter(|&(tier, seat)| u64::from(tier + seat) % 3 == lot) {
        let place = vec3(f32::from(seat) + rng.range(0.3, 0.7), f32::from(tier), -f32::from(tier))
            * SEAT
            + Vec3::Y * 0.8;
        let mut any = |colors: &[u32]| {
            Color::hex(colors[rng.below(colors.len() as u32) as usize]).mix(NAVY, 0.2)
        };
        mesh.block(place, vec2(0.5, 0.3), vec2(0.44, 0.26), 0.85, any(&SHIRTS));
        mesh.block(place + Vec3::Y * 0.87, vec2(0.3, 0.28), vec2(0.26, 0.24), 0.3, any(&SKINS));
    }
}

/// A bowl with two handles, on a stem and a dark foot.
fn trophy(mesh: &mut MeshBuilder, metal: Color) {
    const BOWL: [(f32, f32); 10] = [
        (0.12, 0.17),
        (0.17, 0.08),
        (0.26, 0.04),
        (0.33, 0.08),
        (0.38, 0.045),
        (0.48, 0.17),
        (0.66, 0.26),
        (0.93, 0.29),
        (1.0, 0.33),
        (0.8, 0.22),
    ];
    const HANDLE: [(f32, f32); 6] =
        [(0.27, 0.88), (0.42, 0.94), (0.5, 0.84), (0.45, 0.67), (0.33, 0.57), (0.19, 0.53)];
    mesh.block(Vec3::ZERO, vec2(0.42, 0.42), vec2(0.38, 0.38), 0.12, NAVY);
    // Its shine is painted on, as the underside of a bowl catches no light.
    let polish = |span: usize, side: usize| {
        let facet =
            [metal.mix(Color::WHITE, 0.6), metal, metal.scaled(0.78), metal.scaled(0.92)][side % 4];
        facet.scaled(if matches!(span, 1 | 3 | 4 | 8) { 0.8 } else { 1.0 })
    };
    mesh.finished(Finish::Unlit, |mesh| mesh.lathe(Vec3::ZERO, Vec3::Y, &BOWL, 16, polish));
    mesh.mirrored(|mesh| {
        for [from, to] in HANDLE.map(|(x, y)| vec3(x, y, 0.0)).array_windows() {
            mesh.cylinder(from.lerp(*to, -0.1), from.lerp(*to, 1.1), 0.028, 5, metal);
        }
    });
}
