//! Fire and thick smoke, as solid balls that swell, cool and shrink away. Being opaque,
//! they cost a software renderer far less than layers of see-through smoke.

use glam::{Mat4, Quat, Vec3};
use norimono_render::{Color, View};
use norimono_sim::{DT, math};

use crate::models::Props;

const CAPACITY: usize = 220;
/// The share of its speed that a billow loses each second.
const DRAG: f32 = 3.2;
/// The drift that smoke settles into, in m/s.
const UPDRAUGHT: Vec3 = Vec3::new(0.9, 3.6, 0.4);
/// One whose radius is under this share of its distance is too small to look round.
const FLAT_BELOW: f32 = 0.016;
/// What smoke pales toward as it thins.
const THIN_SMOKE: Color = Color::hex(0xb8b4b8);
/// From hottest to coolest.
const EMBERS: [Color; 4] =
    [Color::hex(0xfff6c0), Color::hex(0xffc82c), Color::hex(0xff7818), Color::hex(0xd03418)];

#[derive(Clone, Copy)]
pub(super) struct Billow {
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    /// Seconds for which it glows, and for which it lasts.
    pub burns: f32,
    pub life: f32,
    /// Its colour once cool.
    pub smoke: Color,
}

#[derive(Default)]
pub(super) struct Billows(Vec<(Billow, f32)>);

impl Billows {
    pub fn emit(&mut self, billow: Billow) {
        if self.0.len() == CAPACITY {
            self.0.remove(0);
        }
        self.0.push((billow, 0.0));
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|(billow, age)| {
            billow.velocity = billow.velocity.lerp(UPDRAUGHT, DRAG * DT);
            billow.position += billow.velocity * DT;
            *age += DT;
            *age < billow.life
        });
    }

    pub fn draw(&self, view: &mut View, props: &Props, ahead: f32) {
        for (billow, age) in &self.0 {
            let (age, at) = (age + ahead, billow.position + billow.velocity * ahead);
            let progress = (age / billow.life).max(0.0);
            let distance = at.distance(view.camera().eye);
            // It shrinks as it nears the camera, where it would hide the fight.
            let room = math::ramp(2.0, 5.0, distance / billow.radius);
            let swell = math::ramp(-0.01, 0.16, progress).sqrt() * (1.0 - progress.powi(3));
            let radius = billow.radius * swell * room;
            if radius < 0.02 || !view.sees(at, radius) {
                continue;
            }
            let cooled = age.max(0.0) / billow.burns.max(1e-3) * (EMBERS.len() - 1) as f32;
            let stage = (cooled as usize).min(EMBERS.len() - 2);
            let ember = EMBERS[stage].mix(EMBERS[stage + 1], cooled - stage as f32);
            let glow = if billow.burns > 0.0 { math::ramp(3.4, 2.2, cooled) } else { 0.0 };
            let smoke = billow.smoke.mix(THIN_SMOKE, progress * 0.6);
            let spin = Quat::from_rotation_y(billow.life * 30.0 + age);
            let mesh = if radius > distance * 0.04 { &props.billow } else { &props.small_billow };
            // Half of its colour is its own glow, or the light that is scattered inside it.
            let color = smoke.mix(ember, glow);
            if radius < distance * FLAT_BELOW {
                view.puff(at, radius, age, color);
                continue;
            }
            view.draw(mesh, Mat4::from_scale_rotation_translation(Vec3::splat(radius), spin, at))
                .tint(color.mix(EMBERS[3], glow * 0.45))
                .flash(color.alpha(0.45 + 0.2 * glow));
        }
    }
}
