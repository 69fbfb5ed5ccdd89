//! What shines or spins on a vehicle: weak points, screens, sights, propellers, rockets and shocks.

use glam::{Mat4, Vec2, Vec3, vec3};
use norimono_cabinet::Frame;
use norimono_render::{Color, Layer, View};
use norimono_sim::{Rng, math};
use norimono_tanks::{Kind, Screen, Tank, Tanks};

use crate::models::{PROPELLER, Props, ROCKET, weak_point};
use crate::palette::{DANGER, EMBER, SHIELD};

const SCREEN: Color = Color::hex(0xff58b8);
/// A hunter's sight shows for this share of its reload, before it can fire.
const SIGHTING: f32 = 0.35;

/// `hull` takes the model's space to the world's.
pub(super) fn draw(view: &mut View, tank: &Tank, hull: Mat4, frame: &Frame<Tanks>, props: &Props) {
    let (game, time) = (frame.game, frame.time());
    if let Some(phase) = game.phase(tank) {
        let ((at, radius), pulse) = (weak_point(tank.kind, phase.weak), frame.flicker(7.0));
        let size = Mat4::from_translation(at)
            * Mat4::from_rotation_y(time)
            * Mat4::from_scale(Vec3::splat(radius));
        view.draw(&props.core, hull * size).tint(EMBER.mix(Color::hex(0xfff0a0), pulse * 0.7));
        view.glow(
            hull.transform_point3(at),
            radius * tank.length * 2.6,
            EMBER.alpha(0.5 + 0.3 * pulse),
        );
    }
    if let Some(screen) = game.screen(tank) {
        draw_screen(view, tank, screen, time);
    }
    if tank.kind == Kind::Hunter && tank.reload.progress() > 1.0 - SIGHTING {
        let strength = math::ramp(1.0 - SIGHTING, 1.0, tank.reload.progress());
        let end = tank.pivot() + tank.aim().with_y(tank.aim().y - 0.1) * 110.0;
        let end = tank.pivot().lerp(end, game.clear_share(tank.pivot(), end));
        view.streak(
            Layer::Blend,
            [tank.pivot(), end],
            [0.35, 0.12],
            [DANGER.alpha(0.85 * strength), DANGER.alpha(0.5 * strength)],
        );
        view.glow(tank.pivot() + Vec3::Y * 0.8, 3.0 * strength, DANGER);
    }
    if tank.kind == Kind::Rammer {
        view.glow(hull.transform_point3(Vec3::Y * 0.85), 2.4, EMBER.alpha(frame.flicker(18.0)));
    }
    for side in [Vec3::ONE, vec3(-1.0, 1.0, 1.0)] {
        if tank.kind.flies() {
            let spin =
                Mat4::from_rotation_z(time * 23.0 * side.x) * Mat4::from_scale(Vec3::splat(0.08));
            view.draw(&props.propeller, hull * Mat4::from_translation(PROPELLER * side) * spin);
        }
        if !tank.gear.dash.is_over() {
            let flame = Mat4::from_rotation_y(std::f32::consts::PI)
                * Mat4::from_scale(Vec3::splat(0.5 + 0.2 * frame.flicker(70.0)));
            view.draw(&props.flame, hull * Mat4::from_translation(ROCKET * side) * flame);
        }
    }
    if !tank.gear.stun.is_over() {
        draw_shock(view, tank, &mut Rng::new((frame.tick / 4).into(), 0));
    }
}

/// A pane of light, in bands that run upward, inside a bright frame.
fn draw_screen(view: &mut View, tank: &Tank, screen: Screen, time: f32) {
    const BANDS: usize = 6;
    let point =
        |share: Vec2| screen.centre + tank.attitude * ((share - 0.5).extend(0.0) * screen.size);
    view.sketch(Layer::Blend).grid(2, BANDS + 1, |column, row| {
        let share = Vec2::new(column as f32, row as f32 / BANDS as f32);
        (point(share), SCREEN.alpha(0.3 + 0.14 * (share.y * 9.0 - time * 5.0).sin()))
    });
    let corners = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(point);
    for edge in corners.windows(2) {
        view.streak(Layer::Blend, [edge[0], edge[1]], [0.3; 2], [SCREEN.mix(Color::WHITE, 0.4); 2]);
    }
}

/// Sparks that crawl over a stunned tank.
fn draw_shock(view: &mut View, tank: &Tank, rng: &mut Rng) {
    let mut somewhere =
        || tank.centre() + Vec3::from_array([(); 3].map(|()| rng.range(-0.6, 0.6))) * tank.size();
    let mut from = somewhere();
    for _ in 0..7 {
        let to = from.lerp(somewhere(), 0.7);
        view.streak(Layer::Blend, [from, to], [0.22; 2], [SHIELD, Color::WHITE]);
        from = to;
    }
}
