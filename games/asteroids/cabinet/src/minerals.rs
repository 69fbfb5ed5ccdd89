//! The models of rocks that are not stone, each of radius 1. No two share an outline.

use std::f32::consts::TAU;

use glam::{Mat4, Vec3, vec3};
use norimono_asteroids::{Rock, Stuff};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};
use norimono_sim::Rng;

use super::models::{HULL, MACHINERY, any_way};
use super::palette::{self, COMET, DANGER, ICE, IRON, MAGMA};

pub(super) struct Minerals {
    ice: [Mesh; 3],
    shard: Mesh,
    magma: Mesh,
    magnet: Mesh,
    mine: Mesh,
    nest: Mesh,
    gold: Mesh,
    comet: Mesh,
    boulder: Mesh,
}

impl Minerals {
    pub fn new() -> Self {
        let mut rng = Rng::new(5, 0);
        Self {
            ice: [(); 3].map(|()| Mesh::new(|mesh| ice(mesh, &mut rng))),
            shard: Mesh::new(|mesh| crystal(mesh, Vec3::X * -1.3, Vec3::X * 1.5, 0.62)),
            magma: Mesh::new(magma),
            magnet: Mesh::new(magnet),
            mine: Mesh::new(mine),
            nest: Mesh::new(nest),
            gold: Mesh::new(gold),
            comet: Mesh::new(|mesh| {
                let color = |middle: Vec3| COMET.mix(Color::WHITE, 0.6 + 0.5 * middle.x);
                mesh.finished(Finish::Lamp, |mesh| mesh.ball(false, |way| way, color));
            }),
            boulder: Mesh::new(boulder),
        }
    }

    /// A rock's model, unless it is stone or steel.
    pub fn of(&self, rock: &Rock) -> Option<&Mesh> {
        Some(match rock.stuff {
            Stuff::Ice if rock.is_shard() => &self.shard,
            Stuff::Ice => &self.ice[rock.id as usize % self.ice.len()],
            Stuff::Magma => &self.magma,
            Stuff::Magnet => &self.magnet,
            Stuff::Mine => &self.mine,
            Stuff::Nest => &self.nest,
            Stuff::Gold => &self.gold,
            Stuff::Comet => &self.comet,
            Stuff::Boulder => &self.boulder,
            _ => return None,
        })
    }
}

/// Builds a part `count` times, evenly round the z axis.
pub(super) fn round(mesh: &mut MeshBuilder, count: usize, part: impl Fn(&mut MeshBuilder)) {
    for index in 0..count {
        mesh.with(Mat4::from_rotation_z(index as f32 * TAU / count as f32), &part);
    }
}

/// A pointed prism of ice. Its facets are painted, so that it glitters on its night side too.
pub(super) fn crystal(mesh: &mut MeshBuilder, from: Vec3, to: Vec3, radius: f32) {
    const FACETS: [u32; 5] = [0xeafaff, 0x8cd4f8, 0x4a94dc, 0x6cb8f0, 0xbceeff];
    let profile = [(0.0, 0.0), (0.25, radius * 0.85), (0.68, radius), (1.0, 0.0)];
    mesh.finished(Finish::Unlit, |mesh| {
        mesh.lathe(from, to, &profile, FACETS.len(), |span, side| {
            Color::hex(FACETS[side % FACETS.len()])
                .mix(Color::WHITE, if span == 2 { 0.35 } else { 0.0 })
        });
    });
}

/// A cluster of crystals.
fn ice(mesh: &mut MeshBuilder, rng: &mut Rng) {
    mesh.ball(false, |way| way * 0.78, |middle| ICE.scaled(1.0 + 0.2 * middle.y));
    let corners =
        [vec3(1.0, 1.0, 1.0), vec3(1.0, -1.0, 1.0), vec3(-1.0, 1.0, 1.0), vec3(-1.0, -1.0, 1.0)];
    for axis in Vec3::AXES.into_iter().chain(corners) {
        let way = (axis.normalize() + any_way(rng) * 0.2).normalize();
        for end in [way, -way] {
            crystal(mesh, Vec3::ZERO, end * rng.range(1.0, 1.22), rng.range(0.24, 0.34));
        }
    }
}

/// Plates of black crust, afloat on a molten ball.
fn magma(mesh: &mut MeshBuilder) {
    const GRAIN: Vec3 = vec3(7.0, 11.0, 5.0);
    let lumpy = |way: Vec3| way * (1.04 + 0.07 * way.dot(GRAIN).sin());
    let is_crust = |middle: Vec3| (middle.dot(GRAIN) * 2.3).sin() > -0.35;
    mesh.ball(true, lumpy, |at| if is_crust(at) { Color::hex(0x64383c) } else { Color::CLEAR });
    mesh.finished(Finish::Lamp, |mesh| {
        let molten = |at: Vec3| MAGMA.mix(Color::hex(0xffe060), 0.4 + 0.5 * at.dot(GRAIN).cos());
        mesh.ball(true, lumpy, |at| if is_crust(at) { Color::CLEAR } else { molten(at) });
    });
}

/// A lump of iron in a horseshoe, whose poles point along +x.
fn magnet(mesh: &mut MeshBuilder) {
    const STEPS: usize = 8;
    let shade = |middle: Vec3| IRON.scaled(1.1 + 0.2 * middle.dot(vec3(5.0, 9.0, 3.0)).sin());
    mesh.ball(false, |way| way * 0.8, shade);
    let section = |at: Vec3, out: Vec3| {
        [at + out * 0.22, at + Vec3::Z * 0.6, at - out * 0.22, at - Vec3::Z * 0.3]
    };
    let bend = (0..=STEPS).map(|step| {
        let (sin, cos) = (step as f32 / STEPS as f32 * TAU / 2.0).sin_cos();
        section(vec3(-sin, cos, 0.0) * 0.8, vec3(-sin, cos, 0.0))
    });
    let leg = |side: f32, reach: f32| section(vec3(reach, side * 0.8, 0.0), Vec3::Y * side);
    let sections = [leg(1.0, 0.92), leg(1.0, 0.5)].into_iter().chain(bend);
    let sections = Vec::from_iter(sections.chain([leg(-1.0, 0.5), leg(-1.0, 0.92)]));
    mesh.finished(Finish::Unlit, |mesh| {
        mesh.loft(&sections, |span, side| {
            let paint = if span == 0 || span == STEPS + 3 { HULL } else { Color::hex(0xf04048) };
            paint.scaled(if side == 0 { 1.0 } else { 0.68 })
        });
    });
}

/// A drum with spikes and one red eye, facing +z.
fn mine(mesh: &mut MeshBuilder) {
    let drum = [(0.0, 1.0), (0.5, 0.95), (0.8, 0.55)];
    mesh.lathe(Vec3::ZERO, Vec3::Z, &drum, 8, |span, side| match (span, side % 2) {
        (1, 0) => Color::hex(0xffd040),
        _ => MACHINERY,
    });
    round(mesh, 8, |spike| spike.cone(Vec3::X * 0.8, Vec3::X * 1.55, 0.2, 4, HULL));
    mesh.finished(Finish::Lamp, |eye| eye.cone(Vec3::Z * 0.8, Vec3::Z * 1.1, 0.45, 8, DANGER));
}

/// A dark rock with its three mines in plain sight, facing +z.
fn nest(mesh: &mut MeshBuilder) {
    const GRAIN: Vec3 = vec3(9.0, 4.0, 7.0);
    let color = |at: Vec3| Color::hex(0x8c7898).scaled(1.0 + 0.15 * at.dot(GRAIN).cos());
    mesh.ball(true, |way| way * vec3(1.0, 1.0, 0.5) * (1.0 + 0.09 * way.dot(GRAIN).sin()), color);
    let berth = Mat4::from_translation(vec3(0.5, 0.0, 0.48)) * Mat4::from_scale(Vec3::splat(0.27));
    round(mesh, 3, |mesh| mesh.with(berth, mine));
}

/// A cut gem, with painted facets.
fn gold(mesh: &mut MeshBuilder) {
    const FACETS: [u32; 3] = [0xfff0a0, 0xffc828, 0xd88818];
    let profile = [(0.0, 0.0), (0.55, 1.05), (0.68, 1.05), (0.9, 0.6)];
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.lathe(Vec3::Y * -1.1, Vec3::Y * 1.1, &profile, 6, |span, side| {
            Color::hex(FACETS[(span + side) % 3])
        })
    });
}

/// Worn round and pale, as it is the one rock that is safe to touch.
fn boulder(mesh: &mut MeshBuilder) {
    const GRAIN: Vec3 = vec3(3.0, 5.0, 4.0);
    let color = |at: Vec3| {
        palette::STEEL.mix(palette::STONE, 0.35).scaled(0.9 + 0.14 * (at.dot(GRAIN) * 2.0).sin())
    };
    mesh.ball(true, |way| way * (1.0 + 0.06 * way.dot(GRAIN).sin()), color);
}
