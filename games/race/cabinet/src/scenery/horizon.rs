//! What lies beyond the haze: ranges of hills, a peak, clouds, the sun, the moon and stars.
//!
//! It is painted on a drum round the camera, in degrees: bearings clockwise from north, and heights
//! above the horizon. Later shapes cover earlier ones.

use std::ops::Range;

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_race::circuit::{Light, Season, Theme, Weather};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};
use norimono_sim::Rng;

use super::look::Look;
use super::noise::rolling;

/// The drum's radius, in metres.
const RADIUS: f32 = 400.0;
const ALL_ROUND: Range<f32> = 0.0..360.0;

pub fn build(look: &Look) -> Mesh {
    let (haze, sun) = (look.atmosphere.haze, look.atmosphere.sun);
    Mesh::new(|mesh| {
        mesh.finished(Finish::Unlit, |mesh| {
            // Distant land sinks into the haze at dusk, in the dark and in bad weather.
            let veil = match (look.light, look.theme) {
                _ if look.weather != Weather::Clear => (haze.scaled(0.86), 0.85),
                (Light::Night, Theme::City) | (Light::Dusk, Theme::Coast) | (Light::Day, _) => {
                    (haze, 0.0)
                }
                (Light::Dusk, _) => (Color::hex(0xb8789c), 0.7),
                (Light::Night, _) => (haze.scaled(0.6), 0.86),
            };
            let mut sky = Sky { mesh, haze, veil, rng: Rng::new(3, look.theme as u64) };
            match (look.light, look.weather) {
                (Light::Day, Weather::Clear) => sky.fair_weather(look.theme),
                (Light::Dusk, Weather::Clear) => sky.sunset(sun.x.atan2(-sun.z).to_degrees()),
                (Light::Night, Weather::Clear) => sky.stars(),
                _ => sky.clouds(26, 8.0..30.0, 0.4, [haze.scaled(0.7), haze.scaled(0.86)]),
            }
            match look.theme {
                Theme::Parkland if look.season == Season::Spring => sky.over_parkland(),
                Theme::Parkland | Theme::Forest => sky.over_hills(),
                Theme::Coast | Theme::Harbour => sky.over_coast(look.light),
                Theme::Mountain => sky.over_mountains(0.45),
                Theme::Snow => sky.over_mountains(0.9),
                Theme::Desert => sky.over_desert(),
                Theme::City => sky.over_city(look.is_night()),
            }
        });
    })
}

fn on_drum(place: Vec2) -> Vec3 {
    let (sin, cos) = place.x.to_radians().sin_cos();
    vec3(sin, place.y.to_radians().tan(), -cos) * RADIUS
}

struct Sky<'a> {
    mesh: &'a mut MeshBuilder,
    haze: Color,
    /// What distant land is mixed with, and by how much.
    veil: (Color, f32),
    rng: Rng,
}

impl Sky<'_> {
    fn fair_weather(&mut self, theme: Theme) {
        let (count, heights, puffiness) = match theme {
            Theme::Mountain | Theme::Snow => (10, 15.0..28.0, 0.55),
            Theme::Desert => (6, 10.0..24.0, 0.2),
            _ => (16, 8.0..23.0, 1.0),
        };
        self.clouds(count, heights, puffiness, [Color::WHITE, Color::hex(0xd2e4f8)]);
    }

    /// Flat-topped mesas before a low range.
    fn over_desert(&mut self) {
        self.range(ALL_ROUND, 3.4, 22.0, Color::hex(0xdcb4a4));
        for mesa in 0..16 {
            let left = (mesa as f32 + self.rng.range(0.0, 0.7)) * 22.5;
            let (width, height) = (self.rng.range(2.0, 11.0), self.rng.range(3.5, 7.5));
            let outline = [
                (-5.0, 0.0),
                (-0.6, 0.5),
                (0.0, 1.0),
                (0.6 * width, 1.0),
                (width, 0.97),
                (width + 0.6, 0.5),
                (width + 5.0, 0.0),
            ];
            for (face, pair) in
                outline.map(|(x, y)| vec2(left + x, y * height)).windows(2).enumerate()
            {
                self.skirt(
                    [pair[0], pair[1]],
                    Color::hex(if face < 3 { 0xd8906c } else { 0xb87868 }),
                );
            }
        }
    }

    fn over_parkland(&mut self) {
        self.range(ALL_ROUND, 4.2, 17.0, Color::hex(0xa2c4e4));
        // Mount Tsukuba has two summits, of nearly one height.
        let faces = [Color::hex(0x8cb0dc), Color::hex(0x7296cc)];
        self.peak(vec2(27.5, 10.4), 27.0, faces, None);
        self.peak(vec2(20.5, 9.9), 24.0, faces, None);
        self.peak(vec2(232.0, 7.5), 15.0, [Color::hex(0xa6c2e8), Color::hex(0x92b0de)], Some(0.35));
        self.range(ALL_ROUND, 2.4, 9.0, Color::hex(0x93bfcc));
    }

    fn over_hills(&mut self) {
        self.range(ALL_ROUND, 8.5, 30.0, Color::hex(0x9cb8dc));
        self.range(ALL_ROUND, 5.0, 19.0, Color::hex(0x84aac4));
        self.range(ALL_ROUND, 2.6, 11.0, Color::hex(0x80acac));
    }

    fn sunset(&mut self, bearing: f32) {
        let sun = vec2(bearing, 5.2);
        self.orb(sun, 17.0, [Color::hex(0xffe0a0).alpha(0.8), Color::hex(0xffc070).alpha(0.0)]);
        self.orb(sun, 3.8, [Color::hex(0xfffdea), Color::hex(0xfff2c0)]);
        self.clouds(13, 13.0..27.0, 0.3, [Color::hex(0xa468b0), Color::hex(0xff9a90)]);
        self.clouds(16, 5.0..13.0, 0.22, [Color::hex(0xe880a0), Color::hex(0xffcc98)]);
    }

    fn over_coast(&mut self, light: Light) {
        let [far, near, islands] = match light {
            Light::Dusk => [0xc088a8, 0xb47c9c, 0xc47e94],
            _ => [0x9cb8dc, 0x84aac4, 0x90b4d0],
        }
        .map(Color::hex);
        self.range(-12.0..195.0, 8.0, 19.0, far);
        self.range(5.0..185.0, 4.5, 11.0, near);
        for (island, height) in [(248.0..272.0, 2.6), (318.0..338.0, 2.2), (215.0..228.0, 1.4)] {
            self.range(island, height, 6.0, islands);
        }
    }

    /// Snow reaches down a share of the further peaks.
    fn over_mountains(&mut self, snow: f32) {
        for (row, count) in [(0.0, 11), (1.0, 14)] {
            let faces = [Color::hex(0xa4b4d4), Color::hex(0x8296c2)]
                .map(|face| face.scaled(1.0 - 0.07 * row));
            for index in 0..count {
                let bearing = (index as f32 + self.rng.range(0.0, 0.6)) * 360.0 / count as f32;
                let height = self.rng.range(11.0, 19.0) * (1.0 - 0.42 * row);
                self.peak(vec2(bearing, height), height * 1.7, faces, Some(snow - 0.2 * row));
            }
        }
        self.range(ALL_ROUND, 4.0, 10.0, Color::hex(0x9cb0c8));
    }

    fn stars(&mut self) {
        for _ in 0..110 {
            let place = vec2(self.rng.range(0.0, 360.0), self.rng.range(9.0, 50.0));
            let (size, color) =
                (self.rng.range(0.06, 0.13), Color::hex(0xe4e8ff).alpha(place.y / 50.0));
            self.shape(
                [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| (place + way * size, color)),
            );
        }
        let moon = vec2(84.0, 19.0);
        self.orb(moon, 8.0, [Color::hex(0x8890e8).alpha(0.45), Color::hex(0x8890e8).alpha(0.0)]);
        self.orb(moon, 2.3, [Color::hex(0xfffbe8), Color::hex(0xf0ecdc)]);
    }

    fn over_city(&mut self, is_night: bool) {
        let colors = if is_night { [0x34246a, 0x281c56] } else { [0xa8c0dc, 0x94acc8] };
        for (tallest, color) in [8.0, 5.0].into_iter().zip(colors.map(Color::hex)) {
            let mut bearing = 0.0;
            while bearing < 360.0 {
                let size = vec2(self.rng.range(1.2, 3.0), tallest * self.rng.range(0.3, 1.0));
                self.skirt([vec2(bearing, size.y), vec2(bearing + size.x, size.y)], color);
                bearing += size.x + self.rng.range(0.0, 0.8);
            }
        }
    }

    fn shape(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        self.mesh.fan(corners.into_iter().map(|(place, color)| (on_drum(place), color)));
    }

    /// Fills from a line down to the horizon, fading into the haze.
    fn skirt(&mut self, [from, to]: [Vec2; 2], color: Color) {
        let color = color.mix(self.veil.0, self.veil.1);
        self.shape([
            (from, color),
            (to, color),
            (to.with_y(0.0), self.haze),
            (from.with_y(0.0), self.haze),
        ]);
    }

    fn orb(&mut self, place: Vec2, radius: f32, colors: [Color; 2]) {
        let centre = on_drum(place);
        let radius = RADIUS * radius.to_radians();
        self.mesh.finished(Finish::Lamp, |mesh| mesh.disc(centre, -centre, radius, 28, colors));
    }

    /// Hills up to `height` whose tops are about `spacing` apart, sinking away at both ends.
    fn range(&mut self, bearings: Range<f32>, height: f32, spacing: f32, color: Color) {
        let steps = ((bearings.end - bearings.start) / spacing * 3.0) as usize;
        let crest = |step: usize| {
            let bearing =
                bearings.start + (bearings.end - bearings.start) * step as f32 / steps as f32;
            let ends = (step.min(steps - step) as f32 / 4.0).min(1.0);
            let hills = |size: f32| rolling(vec2(bearing, height * 100.0), size);
            vec2(
                bearing,
                height * ends * (0.25 + 0.6 * hills(spacing) + 0.2 * hills(spacing / 3.0)),
            )
        };
        for step in 0..steps {
            self.skirt([crest(step), crest(step + 1)], color);
        }
    }

    /// A mountain with a sunny and a shady face, and perhaps snow down a share of its height.
    fn peak(&mut self, summit: Vec2, spread: f32, faces: [Color; 2], snow: Option<f32>) {
        const RIBS: usize = 7;
        /// How far out the slopes have spread at each share of the way down: they flatten.
        const TIERS: [(f32, f32); 4] = [(0.0, 0.025), (0.3, 0.22), (0.62, 0.52), (1.0, 1.0)];
        let mut rib = |rib: usize| {
            let across = rib as f32 / (RIBS - 1) as f32 * 2.0 - 1.0;
            TIERS.map(|(down, out)| {
                let crooked = vec2(self.rng.range(-0.14, 0.14), self.rng.range(-0.3, 0.3));
                let down = down + crooked.y * down * (1.0 - down);
                vec2(summit.x + (across + crooked.x) * out * spread, summit.y * (1.0 - down))
            })
        };
        let ribs: [_; RIBS] = std::array::from_fn(&mut rib);
        for (index, pair) in ribs.windows(2).enumerate() {
            let shade = [0.0, 0.35, 0.1, 0.9, 0.65, 1.0][index];
            for tier in 0..TIERS.len() - 1 {
                let is_snowy = snow
                    .is_some_and(|depth| TIERS[tier].0 + 0.2 * (index % 2) as f32 <= depth - 0.02);
                let [sunny, shady] =
                    if is_snowy { [Color::hex(0xfdfcf8), Color::hex(0xc2d2ee)] } else { faces };
                let (face, haze) =
                    (sunny.mix(shady, shade).mix(self.veil.0, self.veil.1), self.haze);
                let corners = [pair[0][tier], pair[1][tier], pair[1][tier + 1], pair[0][tier + 1]];
                self.shape(corners.map(|at| (at, face.mix(haze, (1.0 - at.y / summit.y).powi(3)))));
            }
        }
    }

    /// Flat-bottomed heaps of cloud, coloured from top to bottom. Little `puffiness` makes streaks.
    fn clouds(
        &mut self,
        count: usize,
        heights: Range<f32>,
        puffiness: f32,
        [top, bottom]: [Color; 2],
    ) {
        for index in 0..count {
            let bearing = (index as f32 + self.rng.unit()) * 360.0 / count as f32;
            let base = vec2(bearing, self.rng.range(heights.start, heights.end));
            let size = self.rng.range(0.75, 1.25) * (1.2 + base.y * 0.1);
            let radii = vec2(size / puffiness.sqrt(), size * 0.8 * puffiness);
            for (along, bulk) in [(-1.5, 0.5), (1.6, 0.45), (0.75, 0.8), (-0.45, 1.1)] {
                let bulk = bulk * self.rng.range(0.85, 1.15);
                let outline = (0..=6).map(|corner| {
                    let way = Vec2::from_angle((corner as f32 * 30.0).to_radians()) * bulk;
                    (base + (Vec2::X * along + way) * radii, bottom.mix(top, way.y * 1.5))
                });
                self.shape(outline);
            }
        }
    }
}
