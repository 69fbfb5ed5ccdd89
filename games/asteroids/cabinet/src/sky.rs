//! What lies behind the field: a nebula, three layers of stars and a planet.
//!
//! It is all laid out for a 1280 by 720 window centred on the origin, and scaled to cover any other.

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_asteroids::tuning::Sector;
use norimono_asteroids::{Asteroids, Phase, Tuning};
use norimono_cabinet::{Frame, noise};
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, Quality, View};
use norimono_sim::{DT, Rng, Ticks, math, seconds};

use super::palette;
use super::planets::Planets;
use super::stage::Stage;

const WINDOW: Vec2 = vec2(1280.0, 720.0);
/// Half of the sky's size: enough more than the window that drift and shake never show an edge.
const REACH: Vec2 = vec2(700.0, 420.0);
/// The depths of the nebula, the stars and the planet.
const DEPTHS: [f32; 3] = [-1500.0, -1400.0, -900.0];
/// The two gases and the hot core of each scene's nebula: the arcade's four, the voyage's five, home, the
/// blitz's and the duel's.
const GASES: [[u32; 3]; 12] = [
    [0x1b2a78, 0x6a1f78, 0xd0608a],
    [0x0c3f66, 0x12685f, 0x62c0a8],
    [0x3a1a6a, 0x7c2240, 0xd8804a],
    [0x142070, 0x1c5c9c, 0x80a8e8],
    [0x123a78, 0x2474a8, 0xb8e4f8],
    [0x340c1c, 0x641818, 0xb85028],
    [0x1c1c30, 0x3c3458, 0x8870b0],
    [0x06303c, 0x10543c, 0x70b070],
    [0x401860, 0x80581c, 0xe8c870],
    [0x1c4c9c, 0xb0687c, 0xffd8a0],
    [0x300c4c, 0x68145c, 0xc04888],
    [0x14307c, 0x40288c, 0x9068c8],
];
/// Each layer of stars: how many, their radius, and the px that it slides for a unit of drift.
const STAR_LAYERS: [(usize, f32, f32); 3] = [(420, 1.5, 8.0), (130, 2.2, 20.0), (22, 3.2, 38.0)];
/// The distance from one scene's planet to the next one's: enough to take either out of sight.
const PASSAGE: f32 = 1700.0;

pub(super) struct Sky {
    /// One for each of the scenes that this mode goes through.
    nebulae: Vec<Mesh>,
    stars: [Mesh; STAR_LAYERS.len()],
    planets: Planets,
}

impl Sky {
    pub fn new(rules: &Tuning, quality: Quality) -> Self {
        let scenes = match rules {
            Tuning { voyage: Some(_), .. } => 4..10,
            Tuning { blitz: Some(_), .. } => 10..11,
            Tuning { duel: Some(_), .. } => 11..12,
            _ => 0..4,
        };
        let detail = if quality == Quality::High { 3 } else { 1 };
        let mut rng = Rng::new(11, 0);
        Self {
            nebulae: scenes
                .clone()
                .map(|index| Mesh::new(|mesh| nebula(mesh, index, detail)))
                .collect(),
            stars: STAR_LAYERS.map(|(count, size, _)| {
                Mesh::new(|m| stars(m, count * detail.min(2), size, &mut rng))
            }),
            planets: Planets::new(scenes),
        }
    }

    /// `behind` keeps it behind a camera that has moved. `drift`, at most 1 long, slides the nearer
    /// layers further.
    pub fn draw(
        &self,
        view: &mut View,
        stage: &Stage,
        behind: Mat4,
        drift: Vec2,
        frame: &Frame<Asteroids>,
    ) {
        let cover = (stage.size / WINDOW).max_element();
        let (scene, travelled) = journey(frame);
        let place = |offset: Vec2, depth: f32| {
            let position = (stage.centre() + offset * cover).extend(depth);
            behind * Mat4::from_translation(position) * Mat4::from_scale(vec3(cover, cover, 1.0))
        };
        let nebula = |index: usize| &self.nebulae[index % self.nebulae.len()];
        // Two nebulae at once cost twice the pixels, so the fade is short.
        let faded = math::ramp(0.35, 0.6, travelled);
        let light = Color::WHITE.scaled(1.0 - 0.8 * darkness(frame.game));
        view.draw(nebula(scene + faded as usize), place(Vec2::ZERO, DEPTHS[0])).tint(light);
        if faded.fract() > 0.0 {
            let next = view.draw(nebula(scene + 1), place(Vec2::ZERO, DEPTHS[0] + 50.0));
            next.layer(Layer::Blend).tint(Color::WHITE.alpha(faded));
        }
        for (stars, (_, _, slide)) in self.stars.iter().zip(STAR_LAYERS) {
            view.draw(stars, place(drift * slide, DEPTHS[1])).layer(Layer::Add);
        }
        let gone = PASSAGE * math::smooth_ramp(0.0, 1.0, travelled);
        for (index, shift) in [(scene, -gone), (scene + 1, PASSAGE - gone)] {
            if shift.abs() < PASSAGE {
                self.planets.draw(
                    view,
                    index,
                    place(drift * 46.0 + Vec2::X * shift, DEPTHS[2]),
                    light,
                );
            }
        }
    }
}

/// How deep an eclipse is, from 0 to 1. It falls and lifts over two seconds.
pub(super) fn darkness(game: &Asteroids) -> f32 {
    let ticks = match game.wave().phase {
        _ if !game.stream().is_some_and(|stream| stream.is_dark) => 0,
        Phase::Cleared { since } => seconds(2.0).saturating_sub(game.tick() - since),
        _ => game.wave().age,
    };
    math::ramp(0.0, 2.0, ticks as f32 * DT)
}

/// Which scene shows, and the share of the way to the next, which is travelled between waves or,
/// on a voyage, between sectors.
fn journey(frame: &Frame<Asteroids>) -> (usize, f32) {
    let (rules, wave) = (frame.game.rules(), frame.game.wave());
    let share = |since: Ticks, ticks: Ticks| {
        math::ramp(
            0.0,
            ticks.max(1) as f32 * DT,
            (frame.game.tick() - since) as f32 * DT + frame.ahead(),
        )
    };
    match (wave.phase, &rules.voyage, rules.waves.lull) {
        (Phase::Warp { since }, Some(voyage), _) => {
            (Sector::of(wave.number), share(since, voyage.warp))
        }
        (_, Some(_), _) => (Sector::of(wave.number), 0.0),
        _ if rules.hazards.is_some() => (0, 0.0),
        (Phase::Cleared { since }, _, Some(lull)) => (wave.number as usize - 1, share(since, lull)),
        _ => (wave.number as usize - 1, 0.0),
    }
}

/// Smooth noise from about -1 to 1, with detail at four scales.
fn clouds(point: Vec2) -> f32 {
    let turn = Vec2::from_angle(0.9) * 2.0;
    let scales = std::iter::successors(Some((point, 0.6)), |&(at, weight)| {
        Some((at.rotate(turn), weight * 0.55))
    });
    scales.take(4).map(|(at, weight)| (noise::rolling(at, 1.0) * 2.0 - 1.0) * weight).sum()
}

/// A band of gas across the sky, torn by noise and crossed by dark lanes of dust.
fn nebula(mesh: &mut MeshBuilder, index: usize, detail: usize) {
    let (columns, rows) = (50 * detail + 1, 30 * detail + 1);
    let [outer, inner, core] = GASES[index].map(Color::hex);
    let across = Vec2::from_angle(2.0 - 0.85 * index as f32);
    let point = |column: usize, row: usize| {
        // Rows run downward, so that the sheet faces the camera.
        let share =
            vec2(column as f32 / (columns - 1) as f32, 1.0 - row as f32 / (rows - 1) as f32);
        let place = (share * 2.0 - 1.0) * REACH;
        let sample = place / 300.0 + 17.0 * index as f32;
        let (billow, dust) = (clouds(sample), clouds(sample * 1.4 + 40.0));
        let band = (-((place.dot(across) - 50.0) / 300.0 + billow * 0.9).powi(2)).exp();
        let gas = band * (0.72 + 0.55 * dust);
        let color = (palette::SPACE.mix(outer, math::ramp(-0.1, 0.6, gas) * 0.7))
            .mix(inner, math::smooth_ramp(0.3, 0.95, gas) * 0.65)
            .mix(core, math::smooth_ramp(0.7, 1.25, gas) * 0.45);
        (place.extend(0.0), color)
    };
    mesh.finished(Finish::Unlit, |mesh| mesh.grid(columns, rows, point));
}

fn stars(mesh: &mut MeshBuilder, count: usize, size: f32, rng: &mut Rng) {
    let tints = [0xffffff, 0xa8c4ff, 0xa8c4ff, 0xffd8b0].map(Color::hex);
    mesh.finished(Finish::Unlit, |mesh| {
        for star in 0..count {
            let place = (vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0)) * REACH).extend(0.0);
            let color = tints[star % tints.len()].alpha(rng.range(0.45, 1.0));
            let (size, clear) = (size * rng.range(0.8, 1.2), color.alpha(0.0));
            mesh.disc(place, Vec3::Z, size, 4, [color, clear]);
            if size > 3.0 {
                mesh.disc(place, Vec3::Z, size * 3.5, 6, [color.alpha(0.2), clear]);
                for ray in [Vec3::X, Vec3::Y] {
                    let (long, short) = (ray * size * 3.4, Vec3::Z.cross(ray));
                    let tips = [long, short, -long, -short, long].map(|tip| (place + tip, clear));
                    mesh.fan([(place, color)].into_iter().chain(tips));
                }
            }
        }
    });
}
