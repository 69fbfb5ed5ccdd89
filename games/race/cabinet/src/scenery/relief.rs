//! The hills, crags and shore that a theme raises on the land round its road.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use norimono_race::circuit::{Side, Theme};
use norimono_sim::math::smooth_ramp;

use super::noise::rolling;
use super::survey::Survey;

/// The height of the sea, in metres.
pub const SEA_LEVEL: f32 = -0.6;
/// The shore is worked out in bands this deep from north to south, in metres.
const SHORE_BAND: f32 = 30.0;
/// How far the shore may swing east for each metre north or south.
const SHORE_SWING: f32 = 1.3;

pub struct Relief {
    theme: Theme,
    /// The height of the road's highest point.
    pub summit: f32,
    /// The northern end of the circuit, and from there in bands, how far west it reaches.
    north: f32,
    west: Vec<f32>,
}

impl Relief {
    pub fn new(survey: &Survey) -> Self {
        let rims =
            || survey.rows.iter().flat_map(|&row| Side::BOTH.map(|side| survey.rim(row, side)));
        let (least, most) = (rims().fold(Vec3::MAX, Vec3::min), rims().fold(Vec3::MIN, Vec3::max));
        let band_of = |z: f32| ((z - least.z) / SHORE_BAND).round() as usize;
        let mut west = vec![most.x; band_of(most.z) + 1];
        for rim in rims() {
            west[band_of(rim.z)] = west[band_of(rim.z)].min(rim.x);
        }
        for _ in 0..2 {
            for band in 1..west.len() {
                west[band] = west[band].min(west[band - 1] + SHORE_SWING * SHORE_BAND);
            }
            west.reverse();
        }
        Self { theme: survey.circuit.theme(), summit: most.y, north: least.z, west }
    }

    /// The height of land that would be level with the road at `plain`, `clearance` metres from it.
    pub fn height(&self, plain: Vec3, clearance: f32) -> f32 {
        let point = plain.xz();
        let swell = |from: f32, to: f32, size: f32, sink: f32| {
            smooth_ramp(from, to, clearance) * (rolling(point, size) - sink)
        };
        match self.theme {
            Theme::Parkland | Theme::Forest => {
                plain.y
                    + 5.0 * swell(8.0, 60.0, 55.0, 0.25)
                    + 34.0 * swell(70.0, 420.0, 230.0, 0.15)
            }
            Theme::Mountain => {
                let crags =
                    24.0 * swell(2.0, 26.0, 46.0, 0.42) + 40.0 * swell(40.0, 200.0, 95.0, 0.5);
                plain.y + crags + 230.0 * swell(20.0, 430.0, 330.0, 0.3)
            }
            Theme::Coast => {
                let hills =
                    6.0 * swell(6.0, 50.0, 48.0, 0.1) + 80.0 * swell(40.0, 380.0, 220.0, 0.1);
                let offshore = self.offshore(point).min(2.0 * clearance - 10.0);
                (plain.y + hills).lerp(SEA_LEVEL - 2.0, smooth_ramp(-6.0, 34.0, offshore))
                    - 6.0 * smooth_ramp(35.0, 130.0, offshore)
            }
            Theme::Desert => {
                plain.y + 9.0 * swell(4.0, 40.0, 50.0, 0.3) + 40.0 * swell(60.0, 300.0, 150.0, 0.35)
            }
            Theme::Snow => {
                plain.y
                    + 7.0 * swell(6.0, 50.0, 50.0, 0.25)
                    + 130.0 * swell(60.0, 450.0, 280.0, 0.25)
            }
            // A quay is level up to its edge.
            Theme::Harbour => plain.y.lerp(
                SEA_LEVEL - 7.0,
                smooth_ramp(-4.0, 10.0, self.offshore(point).min(2.0 * clearance - 14.0)),
            ),
            Theme::City => plain.y,
        }
    }

    /// How far west of the whole circuit a point is, in metres, give or take some coves.
    pub fn offshore(&self, point: Vec2) -> f32 {
        let band = (point.y - self.north) / SHORE_BAND;
        let within = band.clamp(0.0, (self.west.len() - 1) as f32);
        let [before, after] = [within.floor(), within.ceil()].map(|band| self.west[band as usize]);
        let beyond_ends = (band - within).abs() * SHORE_BAND * SHORE_SWING;
        before.lerp(after, within.fract()) + beyond_ends - point.x - 16.0 * rolling(point, 70.0)
    }
}
