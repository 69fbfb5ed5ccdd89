//! Petals, leaves and snow in the air. Each flake's place follows from the time alone.

use glam::{IVec2, Vec2, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::noise::dice;
use norimono_render::{Color, Layer, View};

use super::grid::points;

const WIND: Vec2 = vec2(0.7, 0.25);
/// The height at which flakes appear, in cells.
const CEILING: f32 = 4.0;

pub(super) struct Weather {
    pub colors: [Color; 2],
    /// A flake's radius, in cells.
    pub size: f32,
    /// One flake falls on each square of this side.
    pub spacing: f32,
    /// How much flakes turn over as they fall, from 0 to 1.
    pub flutter: f32,
}

impl Weather {
    pub fn draw(&self, view: &mut View, reach: Vec2, time: f32) {
        let (centre, drift) = (view.camera().target.xz(), WIND * time);
        let square = |at: Vec2| -> IVec2 { ((at - drift) / self.spacing).floor().as_ivec2() };
        let mesh = view.sketch(Layer::Blend);
        for square in points(square(centre - reach), square(centre + reach) + 1) {
            let mut rng = dice(square, 3);
            let fallen = (rng.unit() + time * 0.16).fract();
            let spin = rng.angle() + time * rng.range(1.0, 3.0);
            let at = (square.as_vec2() + vec2(rng.unit(), rng.unit())) * self.spacing + drift;
            let at = vec3(at.x + 0.2 * spin.sin(), CEILING * (1.0 - fallen), at.y);
            // It grows in and dwindles away, so that none is seen to pop.
            let size = self.size * (6.0 * fallen.min(1.0 - fallen)).min(1.0);
            let long = vec3(spin.cos(), 0.0, spin.sin()) * size;
            let wide = vec3(long.z, 0.0, -long.x)
                * (1.0 - self.flutter * (0.7 + 0.3 * (spin * 2.0).sin()));
            let color = self.colors[0].mix(self.colors[1], rng.unit());
            mesh.face(&[at + long, at + wide, at - long, at - wide], color);
        }
    }
}
