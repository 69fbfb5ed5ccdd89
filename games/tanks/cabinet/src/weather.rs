//! What drifts through an arena's air: snow, leaves or blown sand.

use glam::{Vec3, vec3};
use norimono_render::{Color, Layer, View};
use norimono_sim::{Rng, math};
use norimono_tanks::Theme;

use crate::palette::Palette;

/// The box of air in front of the camera that motes fill, in metres. One that leaves it comes back
/// on the other side, so they need no state.
const AIR: Vec3 = vec3(44.0, 26.0, 44.0);

pub(super) fn draw(view: &mut View, palette: &Palette, time: f32) {
    let (count, wind, size) = match palette.theme {
        Theme::Snow => (130, vec3(1.6, -2.2, 0.7), 0.08),
        Theme::Autumn => (36, vec3(2.6, -1.1, 1.0), 0.16),
        Theme::Desert => (30, vec3(15.0, -0.3, 6.0), 0.05),
        _ => return,
    };
    let (eye, rng) = (view.camera().eye, &mut Rng::new(0, 0));
    let corner = eye + view.camera().forward() * AIR.x * 0.45 - AIR / 2.0;
    for mote in 0..count {
        let (start, phase) = (vec3(rng.unit(), rng.unit(), rng.unit()) * AIR, rng.angle());
        let sway = vec3((time * 1.3 + phase).sin(), 0.0, (time * 0.9 + phase).cos());
        let share = ((start + wind * time + sway - corner) / AIR).fract_gl();
        let at = corner + share * AIR;
        let inside = math::ramp(0.5, 0.4, (share - 0.5).abs().max_element());
        let opacity = inside * math::ramp(4.0, 8.0, at.distance(eye));
        let (along, width, color) = match palette.theme {
            Theme::Snow => (Vec3::Y * size, size, Color::WHITE),
            Theme::Desert => (wind * 0.06, size, palette.dust.alpha(0.6)),
            _ => {
                let (sin, cos) = (time * 4.0 + phase).sin_cos();
                (vec3(cos, sin, 0.4) * size, size, palette.leaves[mote % 3])
            }
        };
        for tip in [at + along, at - along] {
            view.streak(Layer::Blend, [at, tip], [width * 1.6, 0.0], [color.alpha(opacity); 2]);
        }
    }
}
