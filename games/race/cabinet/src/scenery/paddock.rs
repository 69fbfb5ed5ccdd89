//! The buildings of a race meeting: garages, the control tower and stands full of people.

use glam::{Mat4, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};
use norimono_sim::Rng;

use super::furniture::advert;
use super::landmarks;
use super::look::{CHALK, Look, SOOT};
use super::noise::{dice, one_of};
use super::piece::{Detail, PieceBuilder, rod};
use super::plots::{Building, LANDMARK_DEPTH, Plot};
use norimono_cabinet::horizontal;

const SHIRTS: [u32; 8] =
    [0xf4f1e8, 0xe5352f, 0xffc928, 0x2a6ad8, 0xf4f1e8, 0xff8a3c, 0x2cb6a0, 0xf48cb4];
const SKINS: [u32; 3] = [0xf2c8a0, 0xd9a276, 0x8a5a3c];

pub fn build(builder: &mut PieceBuilder, plot: &Plot) {
    let mut rng = dice(plot.centre.xz());
    match plot.building {
        Building::Garages => garages(builder, plot, &mut rng),
        Building::ControlTower => control_tower(builder, plot),
        Building::Grandstand => {
            seating(builder, plot, 7, &mut rng);
            canopy(builder, plot, &mut rng);
        }
        Building::Terrace => seating(builder, plot, 4, &mut rng),
        Building::Landmark(landmark) => landmarks::build(
            builder,
            landmark,
            plot.site * Mat4::from_translation(Vec3::Z * -LANDMARK_DEPTH),
        ),
    }
}

/// Windows are dark by day and lit by night.
fn glazed(mesh: &mut MeshBuilder, look: &Look, build: impl FnOnce(&mut MeshBuilder, Color)) {
    let (finish, glass) =
        if look.is_night() { (Finish::Lamp, 0xffdf9e) } else { (Finish::Lit, 0x3c6a9c) };
    mesh.finished(finish, |mesh| build(mesh, Color::hex(glass)));
}

fn garages(builder: &mut PieceBuilder, plot: &Plot, rng: &mut Rng) {
    const BAYS: usize = 4;
    const STOREY: f32 = 4.2;
    let (look, (size, lane)) = (builder.look, plot.building.measures());
    let (middle, upstairs) = (Vec3::Z * -size.y / 2.0, size - vec2(1.0, 3.0));
    builder.erect(plot.site, |mesh| {
        mesh.block(
            middle - Vec3::Y * plot.footing,
            size,
            size,
            STOREY + plot.footing,
            look.concrete,
        );
        mesh.cuboid(
            middle + vec3(0.0, STOREY + 2.8, 0.8),
            vec3(size.x, 0.4, size.y + 1.0),
            look.accents[0],
        );
    });
    builder.solid.with(plot.site, |mesh| {
        glazed(mesh, look, |mesh, glass| {
            mesh.block(middle + Vec3::Y * STOREY, upstairs, upstairs, 2.6, glass)
        });
        let apron = vec2(size.x, lane - 0.5);
        mesh.block(
            vec3(0.0, -plot.footing, apron.y / 2.0),
            apron,
            apron,
            plot.footing + 0.12,
            look.paving,
        );
        for bay in (0..BAYS).filter(|_| builder.detail < Detail::Far) {
            let x = ((bay as f32 + 0.5) / BAYS as f32 - 0.5) * size.x;
            let team = Color::hex(one_of(rng, &SHIRTS));
            let door = if rng.chance(0.6) { SOOT } else { look.steel.scaled(0.8) };
            mesh.panel(vec3(x, 1.5, 0.06), vec2(4.6, 3.0), door);
            mesh.panel(vec3(x, 3.5, 0.06), vec2(4.6, 0.6), team);
            rod(mesh, vec3(x + 2.8, STOREY, -0.4), vec3(x + 2.8, STOREY + 2.7, -0.4), 0.16, CHALK);
        }
        flag(mesh, vec3(0.0, STOREY + 3.0, -1.0), one_of(rng, &look.accents));
    });
}

fn control_tower(builder: &mut PieceBuilder, plot: &Plot) {
    const SHAFT: f32 = 12.0;
    let (look, middle) = (builder.look, Vec3::Z * -5.0);
    builder.erect(plot.site, |mesh| {
        mesh.block(
            middle - Vec3::Y * plot.footing,
            vec2(7.0, 7.0),
            vec2(6.0, 6.0),
            SHAFT + plot.footing,
            look.concrete,
        );
        mesh.cuboid(middle + Vec3::Y * SHAFT, vec3(9.0, 1.0, 9.0), look.accents[0]);
        mesh.cuboid(middle + Vec3::Y * (SHAFT + 3.7), vec3(11.5, 0.5, 11.5), CHALK);
    });
    builder.solid.with(plot.site, |mesh| {
        let floor = middle + Vec3::Y * (SHAFT + 0.5);
        glazed(mesh, look, |mesh, glass| {
            mesh.block(floor, vec2(8.2, 8.2), vec2(10.0, 10.0), 3.0, glass)
        });
        flag(mesh, floor + Vec3::Y * 3.4, look.accents[2]);
    });
}

/// Rows of seats that rise away from the road, and the crowd on them.
fn seating(builder: &mut PieceBuilder, plot: &Plot, rows: usize, rng: &mut Rng) {
    const FRONT: f32 = 1.6;
    const RISE: f32 = 0.8;
    const SEAT: f32 = 0.95;
    let (look, detail, (size, _)) = (builder.look, builder.detail, plot.building.measures());
    let top = FRONT + RISE * rows as f32;
    let end = |x: f32| {
        [(-plot.footing, 0.0), (FRONT, 0.0), (top, -size.y), (-plot.footing, -size.y)]
            .map(|(y, z)| vec3(x, y, z))
    };
    let seats = look.accents[1].mix(look.concrete, 0.25).scaled(0.8);
    let paint = |_, side| if side == 1 { seats } else { look.concrete };
    builder.erect(plot.site, |mesh| mesh.loft(&[end(-size.x / 2.0), end(size.x / 2.0)], paint));
    builder.solid.with(plot.site, |mesh| {
        let spacing = SEAT * detail.pick([1.15, 1.8, 3.6, 6.0]);
        let seats = (size.x / spacing) as usize;
        for (row, seat) in (0..rows).flat_map(|row| (0..seats).map(move |seat| (row, seat))) {
            let back = (row as f32 + 0.4) / rows as f32;
            let x = (seat as f32 + rng.range(0.3, 0.7)) * spacing - size.x / 2.0;
            if rng.chance(0.8) {
                spectator(mesh, vec3(x, FRONT + (top - FRONT) * back, -size.y * back), detail, rng);
            }
        }
        if rows < 5 {
            mesh.mirrored(|mesh| {
                flag(mesh, vec3(size.x / 2.0 - 0.3, top, 0.3 - size.y), look.accents[0])
            });
        }
    });
}

/// Someone in the crowd: a wedge for a body, and from near by another for a head.
fn spectator(mesh: &mut MeshBuilder, seat: Vec3, detail: Detail, rng: &mut Rng) {
    // A wedge has a fold toward the road, so that it shows from the side too.
    let mut wedge = |base: Vec3, half: f32, height: f32, color: u32| {
        let [left, front, right] = [vec2(-1.0, -1.0), vec2(0.0, 0.6), vec2(1.0, -1.0)]
            .map(|way| base + horizontal(way) * half);
        let tip = base + Vec3::Y * height;
        mesh.finished(Finish::Unlit, |mesh| {
            for (mut corners, shade) in [([left, front, tip], 0.92), ([front, right, tip], 0.8)] {
                if height < 0.0 {
                    corners.reverse();
                }
                mesh.face(&corners, Color::hex(color).scaled(shade));
            }
        });
    };
    let (shirt, skin, height) = (one_of(rng, &SHIRTS), one_of(rng, &SKINS), rng.range(1.2, 1.5));
    wedge(seat, detail.pick([0.5, 0.66, 1.0, 1.5]), height, shirt);
    if detail < Detail::Far {
        wedge(
            seat + vec3(0.0, height + 0.12, 0.1),
            detail.pick([0.24, 0.3, 0.0, 0.0]),
            -0.75,
            skin,
        );
    }
}

fn canopy(builder: &mut PieceBuilder, plot: &Plot, rng: &mut Rng) {
    const EAVES: f32 = 11.5;
    const STRIPES: usize = 6;
    let (look, (size, _)) = (builder.look, plot.building.measures());
    let edge = |x: f32| [vec3(x, EAVES, 0.5), vec3(x, EAVES - 1.6, -size.y)];
    let sheet = |from: f32, to: f32| [edge(from)[0], edge(to)[0], edge(to)[1], edge(from)[1]];
    builder.solid.with(plot.site, |mesh| {
        for stripe in 0..STRIPES {
            let [from, to] =
                [stripe, stripe + 1].map(|at| (at as f32 / STRIPES as f32 - 0.5) * size.x);
            mesh.two_sided(
                &sheet(from, to),
                if stripe.is_multiple_of(2) { CHALK } else { look.accents[0] },
            );
        }
        mesh.mirrored(|mesh| {
            let [front, back] = edge(size.x / 2.0 - 0.3);
            rod(mesh, back.with_y(0.0), back, 0.25, look.steel);
            rod(mesh, back - Vec3::Y * 3.0, front.lerp(back, 0.3), 0.18, look.steel);
        });
        flag(mesh, edge(0.0)[0], one_of(rng, &look.accents));
    });
    builder.cast(
        plot.site,
        &Mesh::new(|mesh| mesh.two_sided(&sheet(-size.x / 2.0, size.x / 2.0), CHALK)),
        Vec3::Y,
    );
    let (words, colors) = advert(look, rng);
    builder.sign(plot.site, vec3(0.0, EAVES - 0.7, 0.55), vec2(size.x, 1.5), words, colors);
}

/// A pennant on a pole.
fn flag(mesh: &mut MeshBuilder, foot: Vec3, color: Color) {
    let top = foot + Vec3::Y * 4.0;
    rod(mesh, foot, top, 0.07, CHALK);
    mesh.two_sided(&[top, top - Vec3::Y * 1.3, top + vec3(1.2, -0.8, -2.0)], color);
}
