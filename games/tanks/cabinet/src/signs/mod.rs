//! What guides a player on the field itself: the arc and its landing mark, the warnings under
//! lobbed shells, crates with their beacons, objectives and hazards.

mod hazards;
mod lamps;
mod objectives;
mod paint;

use glam::{Mat4, Vec3, Vec3Swizzles};
use norimono_cabinet::hud::INK;
use norimono_render::{Color, View};
use norimono_sim::{DT, math};
use norimono_tanks::{Supply, Surface, Tank, Tanks};

pub(super) use self::hazards::draw_hazards;
pub(super) use self::lamps::draw_headlights;
pub(super) use self::objectives::{draw_banner, draw_objectives};
use self::paint::beacon;
pub(super) use self::paint::ground_ring;

use crate::land::{drape, stood};
use crate::models::Props;
use crate::palette::{DANGER, GOLD, supply_color};

/// Seconds that a crate takes to float down, and the height that it starts from.
const DESCENT: (f32, f32) = (2.2, 22.0);

/// The dotted arc of the shell that a seat would fire now, and a mark where it would land.
/// `posed` is its tank as drawn, between two ticks. Both have a dark edge, to show on snow.
pub(super) fn draw_aim(view: &mut View, game: &Tanks, seat: usize, posed: &Tank) {
    /// Ticks of flight from one dot to the next.
    const DOT: u32 = 4;
    let lag = posed.pivot() - game.tanks()[seat].pivot();
    let strength = if posed.reload.is_over() { 1.0 } else { 0.6 };
    let (edge, mut tick) = (INK.alpha(0.3 * strength), 0);
    let impact = game.forecast(seat, |point| {
        if tick > DOT && tick % DOT == 0 {
            let radius = 0.03 + (point + lag).distance(view.camera().eye) * 0.002;
            view.puff(point + lag, radius * 1.6, 0.0, edge);
            view.puff(point + lag, radius, 0.0, Color::WHITE.alpha(0.9 * strength));
        }
        tick += 1;
    });
    let Some(impact) = impact.filter(|impact| impact.surface == Surface::Ground) else { return };
    let (at, terrain) = (impact.at + lag, game.terrain());
    let (color, size) =
        (Color::WHITE.alpha(0.9 * strength), 1.4 + at.distance(posed.position) * 0.025);
    ground_ring(view, terrain, at.xz(), [(size * 0.66, edge), (size * 1.12, edge)]);
    ground_ring(view, terrain, at.xz(), [(size * 0.78, color), (size, color)]);
}

/// Under each lobbed shell: the reach of its blast, which fills as the time runs out. A bomb of the
/// viewer's own `team` has only a small mark.
pub(super) fn draw_warnings(view: &mut View, game: &Tanks, team: u8) {
    let terrain = game.terrain();
    for (shell, mark) in game.shells().iter().filter_map(|shell| Some((shell, shell.mark?))) {
        let radius = shell.warhead.splash_radius;
        if shell.team == team {
            let size = 1.0 + 2.5 * (1.0 - mark.fall.progress());
            ground_ring(
                view,
                terrain,
                mark.at.xz(),
                [(size, GOLD.alpha(0.8)), (size + 0.4, GOLD.alpha(0.8))],
            );
        } else if view.sees(mark.at, radius) {
            let (place, front) = (mark.at.xz(), radius * mark.fall.progress());
            ground_ring(view, terrain, place, [(radius - 0.5, DANGER), (radius, DANGER)]);
            let wake = ((front - 2.5).max(0.0), DANGER.alpha(0.0));
            ground_ring(view, terrain, place, [wake, (front, DANGER.alpha(0.6))]);
            ground_ring(view, terrain, place, [(0.45, DANGER), (0.9, DANGER)]);
        }
    }
}

pub(super) fn draw_crates(view: &mut View, game: &Tanks, props: &Props, ahead: f32) {
    for it in game.crates() {
        let age = (game.tick() - it.dropped) as f32 * DT + ahead;
        let (aloft, color) = (math::ramp(DESCENT.0, 0.0, age), supply_color(it.supply));
        let hover = 0.55 + 0.25 * (age * 2.6).sin() + aloft * aloft * DESCENT.1;
        let stand = stood(it.position + Vec3::Y * hover, age * 0.9, 1.0);
        let mesh =
            if it.supply == Supply::Repair { &props.repair_crate } else { &props.rapid_fire_crate };
        view.draw(mesh, stand);
        if aloft > 0.0 {
            let folding = Mat4::from_scale(Vec3::splat(math::ramp(0.0, 0.12, aloft).max(0.01)));
            view.draw(&props.parachute, stand * folding);
        }
        let terrain = game.terrain();
        let place = it.position.xz();
        view.shadow(mesh, stand, drape(terrain, place), terrain.normal(place));
        ground_ring(view, terrain, place, [(2.4, color.alpha(0.0)), (3.4, color.alpha(0.8))]);
        beacon(view, it.position + Vec3::Y * 2.5, 23.5, color);
    }
}
