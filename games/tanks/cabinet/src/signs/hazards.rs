//! Mines and smoke.

use glam::{Mat4, Quat, Vec2, Vec3};
use norimono_cabinet::{Frame, horizontal};
use norimono_render::{Color, View};
use norimono_sim::{DT, math};
use norimono_tanks::Tanks;

use crate::models::Props;
use crate::palette::{DANGER, Palette};

/// The puffs in a cloud. They ring it, low down, so that what is blinded inside can still be seen.
const PUFFS: u32 = 9;

pub(crate) fn draw_hazards(
    view: &mut View,
    frame: &Frame<Tanks>,
    props: &Props,
    palette: &Palette,
) {
    let (game, terrain) = (frame.game, frame.game.terrain());
    for mine in game.mines() {
        let (foot, age) =
            (terrain.point(mine.place), game.tick().saturating_sub(mine.laid) as f32 * DT);
        if view.sees(foot, 3.0) {
            let slope = Quat::from_rotation_arc(Vec3::Y, terrain.normal(mine.place));
            let size = Vec3::splat(math::ramp(-0.1, 0.3, age));
            view.draw(&props.mine, Mat4::from_scale_rotation_translation(size, slope, foot));
            view.glow(foot + Vec3::Y * 0.9, 0.9 + 0.9 * frame.flicker(8.0), DANGER);
        }
    }
    for cloud in game.clouds() {
        let [age, left] = [cloud.life.age(), cloud.life.left()].map(|ticks| ticks as f32 * DT);
        let (spread, opacity) = (1.0 - (-age * 5.0).exp(), 0.42 * math::ramp(0.0, 1.0, left));
        for puff in (0..PUFFS).map(|puff| puff as f32) {
            let turn = puff * 2.4 + frame.time() * 0.25;
            let out =
                Vec2::from_angle(turn) * cloud.radius * spread * (0.35 + 0.5 * puff / PUFFS as f32);
            let at = terrain.point(cloud.place)
                + horizontal(out)
                + Vec3::Y * (1.2 + 0.8 * (puff * 1.7).sin().abs());
            let clearance = math::ramp(14.0, 26.0, at.distance(view.camera().eye));
            if clearance > 0.0 {
                view.puff(
                    at,
                    2.8 * spread,
                    turn,
                    palette.dust.mix(Color::WHITE, 0.5).alpha(opacity * clearance),
                );
            }
        }
    }
}
