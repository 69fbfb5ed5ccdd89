//! What lies beyond the field: its fence, mountains, a landmark, clouds and the sun.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};
use norimono_sim::{Rng, math};
use norimono_tanks::{Arena, Hour, Terrain, Theme};

use super::ground;
use super::placing::stood;
use crate::palette::{Palette, STEEL, TIMBER};

/// Where the buildings beyond the fence stand, in metres.
pub(super) const LANDMARKS: [Vec2; 2] = [vec2(24.0, -134.0), vec2(-60.0, 134.0)];
/// The far country is built in this many wedges, so that those behind the camera are culled.
pub(super) const WEDGES: usize = 8;
const SLICES: usize = 8;
/// Where a windmill's sails turn, from its foot.
pub(super) const HUB: Vec3 = vec3(0.0, 14.0, 4.6);
const WHITEWASH: Color = Color::hex(0xf4eee0);

/// The places of the concrete teeth that mark the edge of the field.
pub(super) fn fence() -> impl Iterator<Item = Vec2> {
    const EACH_SIDE: u32 = 36;
    (0..4 * EACH_SIDE).map(|index| {
        let along = (index % EACH_SIDE) as f32 / EACH_SIDE as f32 * 2.0 - 1.0;
        let side = Vec2::from_angle((index / EACH_SIDE) as f32 * FRAC_PI_2);
        side.rotate(vec2(along, 1.0)) * (Arena::HALF + 1.1)
    })
}

pub(super) fn tooth(mesh: &mut MeshBuilder) {
    let paint = |span, side| match (span, side) {
        (_, 4) => Color::CLEAR,
        (0, _) => Color::hex(0xc8c4bc),
        _ => Color::hex(0xe05038),
    };
    mesh.lathe(Vec3::Y * -0.4, Vec3::Y * 2.3, &[(0.0, 1.6), (0.62, 0.75), (1.0, 0.0)], 4, paint);
}

/// One wedge of the country from the edge of the rules' ground out to the mountains.
pub(super) fn far_country(
    mesh: &mut MeshBuilder,
    wedge: usize,
    terrain: &Terrain,
    palette: &Palette,
) {
    // Each ring's distance, and its height as a share of the mountains'.
    const RINGS: [(f32, f32); 6] =
        [(0.0, 0.0), (235.0, 0.1), (290.0, 0.28), (350.0, 0.36), (410.0, 0.7), (480.0, 1.0)];
    let (foot, peak, height) = palette.mountains;
    let point = |slice: usize, ring: usize| {
        let slice = slice % (WEDGES * SLICES);
        let mut rng = Rng::new(slice as u64, ring as u64);
        let stagger = if ring == 0 { 0.0 } else { rng.range(-0.3, 0.3) };
        let way = Vec2::from_angle((slice as f32 + stagger) * TAU / (WEDGES * SLICES) as f32);
        if ring == 0 {
            // Tucked under the edge of the square of ground.
            return terrain.point(way / way.abs().max_element() * (Terrain::HALF - 3.0))
                - Vec3::Y * 4.0;
        }
        let (place, share) = (way * RINGS[ring].0, RINGS[ring].1);
        let ruggedness = 0.8 + 0.42 * ground::mottle(place, 120.0) + rng.range(-0.16, 0.16);
        vec3(place.x, 6.0 + height * share * ruggedness, place.y)
    };
    for slice in wedge * SLICES..(wedge + 1) * SLICES {
        for ring in 0..RINGS.len() - 1 {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(s, r)| point(slice + s, ring + r));
            for facet in [[a, b, c], [a, c, d]] {
                let middle = facet.iter().sum::<Vec3>() / 3.0;
                let low = match ring {
                    0 => ground::color_at(middle.with_y(0.0), palette),
                    _ => foot.mix(palette.ground[0], 0.5 * ground::mottle(middle.xz(), 60.0) + 0.2),
                };
                let snowline = |at: Vec3| math::ramp(0.35, 0.65, (at.y - 6.0) / height);
                mesh.fan(facet.map(|at| (at, low.mix(peak, snowline(at)))));
            }
        }
    }
    if palette.theme == Theme::Desert {
        let mut rng = Rng::new(wedge as u64, 9);
        for slice in [1, 5] {
            let foot = point(wedge * SLICES + slice, 1 + rng.below(3) as usize);
            mesa(mesh, foot, palette, &mut rng);
        }
    }
}

fn mesa(mesh: &mut MeshBuilder, foot: Vec3, palette: &Palette, rng: &mut Rng) {
    let (radius, height) = (rng.range(10.0, 30.0), rng.range(38.0, 68.0));
    let profile = [(0.0, 2.0), (0.42, 1.12), (0.62, 1.04), (0.7, 1.03), (0.92, 0.98), (1.0, 0.8)];
    let strata = [palette.patch, palette.rock, palette.crust, palette.rock, palette.crust];
    let stretch = Mat4::from_scale(vec3(radius * rng.range(1.0, 1.6), height, radius));
    mesh.with(stood(foot - Vec3::Y * 10.0, rng.angle(), 1.0) * stretch, |mesh| {
        mesh.lathe(Vec3::ZERO, Vec3::Y, &profile, 7, |span, _| strata[span]);
    });
}

/// A building on the rim to take bearings from. It faces +Z.
pub(super) fn landmark(mesh: &mut MeshBuilder, palette: &Palette) {
    let (white, roof) = (WHITEWASH, Color::hex(0xc04c38));
    match palette.theme {
        Theme::Desert => {
            for step in 0..5 {
                let (base, plan) = (Vec3::Y * (step as f32 * 4.5 - 5.0), 26.0 - 5.0 * step as f32);
                mesh.block(base, Vec2::splat(plan), Vec2::splat(plan - 2.0), 4.5, palette.masonry);
            }
        }
        Theme::Snow => {
            let bands = [0.0, 0.4, 0.7, 1.0].map(|share| (share, 5.0 - share));
            mesh.lathe(Vec3::Y * -4.0, Vec3::Y * 11.0, &bands, 8, |span, _| {
                [roof, white, roof][span]
            });
            mesh.ball(true, |way| Vec3::Y * 15.0 + way * 6.0, |_| white);
            mesh.cone(vec3(9.0, -3.0, 0.0), vec3(9.0, 28.0, 0.0), 0.9, 4, STEEL);
        }
        _ => {
            let profile = [(0.0, 5.0), (0.78, 3.0), (0.78, 3.6), (1.0, 0.0)];
            mesh.lathe(Vec3::Y * -4.0, Vec3::Y * 19.0, &profile, 8, |span, _| {
                [white, roof, roof][span]
            });
        }
    }
}

/// The sails of the landmark, round their hub, if it is a windmill.
pub(super) fn sails(mesh: &mut MeshBuilder, palette: &Palette) {
    if matches!(palette.theme, Theme::Desert | Theme::Snow) {
        return;
    }
    for sail in 0..4 {
        mesh.with(Mat4::from_rotation_z(sail as f32 * FRAC_PI_2), |mesh| {
            mesh.cuboid(Vec3::Y * 5.5, vec3(0.5, 11.0, 0.4), TIMBER);
            mesh.cuboid(vec3(1.4, 6.8, 0.0), vec3(2.4, 8.0, 0.15), WHITEWASH);
        });
    }
}

/// The sun or the moon and stars, and flat-bottomed clouds, round the origin.
pub(super) fn sky(mesh: &mut MeshBuilder, palette: &Palette, rng: &mut Rng) {
    const FAR: f32 = 500.0;
    const CLOUDS: u32 = 13;
    mesh.finished(Finish::Unlit, |mesh| {
        let sun = palette.atmosphere.sun.normalize();
        for _ in 0..if palette.hour == Hour::Night { 320 } else { 0 } {
            let (out, height) = (Vec2::from_angle(rng.angle()), 0.1 + rng.unit().powi(2));
            let (way, shine) = (vec3(out.x, height, out.y).normalize(), rng.range(0.5, 1.0));
            mesh.disc(way * FAR, -way, 1.2 * shine, 4, [Color::hex(0xe8f0ff).scaled(shine); 2]);
        }
        mesh.disc(sun * FAR, -sun, 22.0, 16, [Color::hex(0xfffdf0); 2]);
        let underside = palette.cloud.mix(palette.atmosphere.haze, 0.75);
        for cloud in 0..CLOUDS {
            let turn = (cloud as f32 + rng.range(-0.3, 0.3)) * TAU / CLOUDS as f32;
            let (altitude, size) = (rng.range(62.0, 150.0), rng.range(11.0, 21.0));
            let frame = Mat4::from_rotation_y(turn) * stood(vec3(0.0, altitude, -FAR), 0.0, size);
            mesh.with(frame, |mesh| {
                for (middle, radius) in [(-1.7, 0.55), (1.5, 0.7), (-0.7, 1.0), (0.45, 1.25)] {
                    let radius = radius * rng.range(0.8, 1.15);
                    mesh.fan((0..=5).map(|corner| {
                        let way = Vec2::from_angle(corner as f32 * TAU / 10.0) * radius;
                        (
                            vec3(middle + way.x * 1.25, way.y * 0.8, 0.0),
                            underside.mix(palette.cloud, way.y * 1.6),
                        )
                    }));
                }
            });
        }
    });
}
