//! The glowing chunks that a rock bursts into. They are small and hot, so none passes for a rock.

use glam::{Mat4, Quat, Vec3};
use norimono_render::{Color, Mesh, View};
use norimono_sim::DT;

use super::palette;

/// The share of its speed that a chunk loses each second.
const DRAG: f32 = 1.8;

#[derive(Clone, Copy)]
pub(super) struct Chunk {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Its axis, as long as the radians that it turns in a second.
    pub spin: Vec3,
    pub radius: f32,
    /// The seconds that it takes to burn away.
    pub life: f32,
}

/// Every chunk, with its age in seconds.
#[derive(Default)]
pub(super) struct Rubble(Vec<(Chunk, f32)>);

impl Rubble {
    pub fn add(&mut self, chunk: Chunk) {
        self.0.push((chunk, 0.0));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn advance(&mut self) {
        self.0.retain_mut(|(chunk, age)| {
            chunk.velocity /= 1.0 + DRAG * DT;
            chunk.position += chunk.velocity * DT;
            *age += DT;
            *age < chunk.life
        });
    }

    pub fn draw(&self, view: &mut View, model: &Mesh, ahead: f32) {
        let layered = super::stage::layered(view.camera());
        for &(chunk, age) in &self.0 {
            let (age, place) = ((age + ahead).max(0.0), chunk.position + chunk.velocity * ahead);
            let burnt = age / chunk.life;
            let size = Vec3::new(1.25, 0.95, 0.7) * chunk.radius * (1.0 - burnt * burnt);
            let turn = Quat::from_scaled_axis(chunk.spin * (age + 1.0));
            let ember = palette::WHITE_HOT.mix(palette::FLAME, burnt * 5.0);
            let ember = ember.mix(Color::hex(0xb02820), burnt * 1.6 - 0.4);
            view.draw(model, Mat4::from_scale_rotation_translation(size, turn, layered(place)))
                .flash(ember.alpha(0.6));
        }
    }
}
