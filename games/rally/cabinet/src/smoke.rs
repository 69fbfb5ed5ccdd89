//! The smoke screen: knots of soft billows, drawn from the state alone.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Puff, Rally};
use norimono_render::{Color, Finish, Layer, Mesh, View};
use norimono_sim::DT;
use norimono_sim::math::{ramp, smooth_ramp};

use super::camera::TILT;
use super::course::phase;

/// Billows that roll out from the one in the middle of a puff.
const ROLLERS: u8 = 6;
/// How many times a second each does so.
const ROLL_RATE: f32 = 0.55;
const SHADE: Color = Color::hex(0xa9a4c8);

pub(super) struct Smoke {
    /// Half a ball, painted with its own light, to be turned toward the camera.
    billow: Mesh,
}

impl Smoke {
    pub fn new() -> Self {
        const SIDES: usize = 12;
        /// From the top to the rim, in quarter turns.
        const RINGS: [f32; 3] = [0.0, 0.55, 1.0];
        const LIGHT: Vec3 = vec3(-0.35, 0.8, -0.48);
        let point = |ring: usize, side: usize| {
            let (reach, height) = (RINGS[ring] * FRAC_PI_2).sin_cos();
            let around = Vec2::from_angle(side as f32 / SIDES as f32 * TAU) * reach;
            let way = horizontal(around).with_y(height);
            (way, SHADE.mix(Color::WHITE, ramp(-0.5, 0.7, way.dot(LIGHT))))
        };
        let billow = Mesh::new(|mesh| {
            mesh.finished(Finish::Unlit, |mesh| mesh.grid(RINGS.len(), SIDES + 1, point));
        });
        Self { billow }
    }

    pub fn draw(&self, frame: &Frame<Rally>, view: &mut View) {
        for puff in frame.game.smoke() {
            if view.sees(horizontal(puff.cell.centre()), 1.2) {
                self.draw_puff(puff, frame, view);
            }
        }
    }

    fn draw_puff(&self, puff: &Puff, frame: &Frame<Rally>, view: &mut View) {
        let centre = puff.cell.centre();
        let age = (puff.life.age() + 1) as f32 * DT + frame.ahead();
        let left = puff.life.left() as f32 * DT - frame.ahead();
        // It bursts a little past its size, and has not quite gone when its time is up.
        let burst = 1.0 - (-age * 11.0).exp() * (age * 13.0).cos();
        let swell = burst * smooth_ramp(-0.25, 0.45, left);
        let rollers = (0..ROLLERS).map(f32::from).map(|number| {
            let rolled = (age * ROLL_RATE + number * 0.382).fract();
            let bearing = phase(puff.cell) + number / f32::from(ROLLERS) * TAU + age * 0.6;
            let offset = Vec2::from_angle(bearing) * (0.18 + 0.32 * rolled) * swell;
            (offset, 0.16 + 0.22 * rolled, 0.3 * (rolled * PI).sin().sqrt())
        });
        for (offset, height, radius) in rollers.chain([(Vec2::ZERO, 0.24, 0.36)]) {
            // Smoke parts round every car: a red one hidden in it would still kill.
            let gaps = frame.game.cars().map(|car| car.position().distance(centre + offset));
            let parting = smooth_ramp(0.25, 0.8, gaps.fold(f32::MAX, f32::min));
            let size = radius * swell * (0.35 + 0.65 * parting);
            let transform = Mat4::from_scale_rotation_translation(
                Vec3::splat(size.max(0.01)),
                Quat::from_rotation_x(TILT.to_radians()),
                horizontal(centre + offset).with_y(height),
            );
            view.draw(&self.billow, transform).tint(Color::WHITE.mix(SHADE, age * 0.1));
        }
        let shade = horizontal(centre) + vec3(0.1, 0.0, 0.02);
        view.sketch(Layer::Shadow).disc(shade, Vec3::Y, 0.44 * swell, 10, [Color::WHITE; 2]);
    }
}
