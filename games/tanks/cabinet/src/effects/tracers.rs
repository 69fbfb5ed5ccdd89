//! Shells in flight, and the arcs that they leave hanging in the air.

use glam::Vec3;
use norimono_cabinet::Frame;
use norimono_render::{Color, Layer, View};
use norimono_sim::{DT, math};
use norimono_tanks::{Tanks, Weapon};

/// Seconds for which a trail glows, and for which it lasts as smoke.
const GLOWS: f32 = 0.16;
const LINGERS: f32 = 0.7;
/// The glow of the shells of a viewer's team, and of all others.
const FRIENDLY: Color = Color::hex(0xffe070);
const HOSTILE: Color = Color::hex(0xff5030);

/// The way that a shell went in one tick.
struct Stretch {
    ends: [Vec3; 2],
    glow: Color,
    /// Its width, as a share of a shell's.
    calibre: f32,
    age: f32,
}

#[derive(Default)]
pub(super) struct Tracers(Vec<Stretch>);

impl Tracers {
    pub fn tick(&mut self, frame: &Frame<Tanks>) {
        let game = frame.game;
        let is_viewed = |team| frame.viewers().iter().any(|it| game.tanks()[it.seat].team == team);
        self.0.retain_mut(|stretch| {
            stretch.age += DT;
            stretch.age < LINGERS
        });
        self.0.extend(game.shells().iter().map(|shell| Stretch {
            calibre: if shell.weapon == Weapon::Bomblet { 0.4 } else { 1.0 },
            ends: [shell.position(), shell.position() - shell.velocity() * DT],
            glow: if is_viewed(shell.team) { FRIENDLY } else { HOSTILE },
            age: 0.0,
        }));
    }

    pub fn draw(&self, view: &mut View, ahead: f32) {
        for &Stretch { ends: [mut head, tail], glow, calibre, age } in &self.0 {
            let distance = head.distance(view.camera().eye);
            // Far shells are drawn larger than life, so that they can be followed and dodged.
            let girth = (0.16 + distance * 0.005) * calibre * math::ramp(3.0, 16.0, distance);
            if age == 0.0 {
                head = head.lerp(tail, -ahead / DT);
                view.glow(head, girth * 3.4, glow);
                view.puff(head, girth * 0.85, 0.0, Color::hex(0xfffbe8));
            }
            let ages = [age + ahead, age + ahead + DT].map(|age| age.max(0.0));
            let colors = ages.map(|age| {
                let smoke = Color::WHITE.alpha(0.5 * math::ramp(LINGERS, 0.0, age));
                glow.mix(smoke, math::ramp(GLOWS / 2.0, GLOWS * 1.5, age))
            });
            let widths = ages.map(|age| girth * math::lerp(1.3, 0.6, math::ramp(0.0, GLOWS, age)));
            view.streak(Layer::Blend, [head, tail], widths, colors);
        }
    }
}
