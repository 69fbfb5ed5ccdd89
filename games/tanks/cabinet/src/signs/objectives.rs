//! What is fought over, as it stands on the field: a hill, a convoy's road, and flags.

use glam::{Vec2, Vec3, vec3};
use norimono_cabinet::{Frame, horizontal};
use norimono_render::{Color, Finish, Layer, View};
use norimono_sim::math;
use norimono_tanks::{Contest, Custody, Flag, Goal, Hill, Spot, Stage, Tanks};

use super::paint::{beacon, ground_arc, ground_ring};
use crate::land::{drape, stood};
use crate::livery::team_color;
use crate::models::Props;
use crate::palette::{DANGER, GOLD, REPAIR, STEEL};
use crate::pose::posed;

/// Metres between the arrows along a convoy's road.
const ARROW_PITCH: f32 = 9.0;

pub(crate) fn draw_objectives(view: &mut View, frame: &Frame<Tanks>, props: &Props) {
    let game = frame.game;
    for (team, flag) in (0..).zip(game.flags().into_iter().flatten()) {
        draw_flag(view, frame, flag, team, props);
    }
    let (Contest::Campaign(rules), Some(progress), Some(objective)) =
        (game.rules().contest, game.progress(), game.objective())
    else {
        return;
    };
    match &objective.goal {
        _ if !matches!(progress.stage, Stage::Lull(_) | Stage::Fighting) => {}
        &Goal::Hold(hill, ticks) => draw_hill(
            view,
            frame,
            hill.place(),
            rules.hill_radius,
            progress.task.held as f32 / ticks as f32,
        ),
        Goal::Escort(route) => draw_road(view, frame, route),
        _ => {}
    }
}

/// A ring that fills as the hill is held, round a banner that climbs its pole meanwhile.
fn draw_hill(view: &mut View, frame: &Frame<Tanks>, place: Vec2, radius: f32, held: f32) {
    let terrain = frame.game.terrain();
    let color = match frame.game.hill() {
        Some(Hill::Held) => REPAIR,
        Some(Hill::Contested) => DANGER,
        _ => GOLD,
    };
    ground_ring(
        view,
        terrain,
        place,
        [(radius - 3.0, color.alpha(0.0)), (radius, color.alpha(0.5))],
    );
    ground_ring(
        view,
        terrain,
        place,
        [(radius, Color::WHITE.alpha(0.5)), (radius + 0.7, Color::WHITE.alpha(0.5))],
    );
    ground_arc(view, terrain, place, [(radius, color), (radius + 0.9, color)], held);
    beacon(view, terrain.point(place) + Vec3::Y * 9.0, 50.0, color);
    draw_banner(
        view,
        terrain.point(place),
        [9.0, 3.5 + 5.5 * held],
        team_color(0),
        0,
        frame.time(),
    );
}

fn draw_road(view: &mut View, frame: &Frame<Tanks>, route: &[Spot]) {
    let terrain = frame.game.terrain();
    for leg in route.windows(2) {
        let (from, to) = (leg[0].place(), leg[1].place());
        let way = (to - from).normalize_or(Vec2::X);
        for arrow in 0..(from.distance(to) / ARROW_PITCH) as u32 {
            let place = from + way * (arrow as f32 + 0.5) * ARROW_PITCH;
            if !view.sees(terrain.point(place), 3.0) {
                continue;
            }
            let shine = 0.45 + 0.25 * (arrow as f32 - frame.time() * 3.0).sin();
            let corners = [(1.5, 0.0), (-0.7, 1.6), (0.2, 0.0), (-0.7, -1.6)]
                .map(|it| place + way.rotate(it.into()));
            view.sketch(Layer::Blend)
                .face(&corners.map(|it| drape(terrain, it) + Vec3::Y * 0.2), GOLD.alpha(shine));
        }
    }
    if let Some(end) = route.last().map(|it| it.place()) {
        ground_ring(view, terrain, end, [(5.0, REPAIR.alpha(0.0)), (7.0, REPAIR)]);
        beacon(view, terrain.point(end), 50.0, REPAIR);
    }
}

fn draw_flag(view: &mut View, frame: &Frame<Tanks>, flag: &Flag, team: u8, props: &Props) {
    let (terrain, color) = (frame.game.terrain(), team_color(team));
    view.draw(&props.plinth, stood(terrain.point(flag.base), 0.0, 1.0))
        .tint(color.mix(Color::WHITE, 0.25));
    ground_ring(view, terrain, flag.base, [(5.0, color.alpha(0.7)), (8.0, color.alpha(0.0))]);
    let (foot, height) = match flag.custody {
        Custody::Carried(seat) => {
            let carrier = posed(frame, seat.into());
            (carrier.centre() + carrier.attitude * vec3(-1.2, 0.0, 2.0), 5.0)
        }
        Custody::Dropped(wait) => {
            ground_arc(
                view,
                terrain,
                flag.place,
                [(3.4, color), (4.4, color)],
                1.0 - wait.progress(),
            );
            (terrain.point(flag.place), 6.5)
        }
        Custody::Home => (terrain.point(flag.place), 9.0),
    };
    beacon(view, foot + Vec3::Y * height, 50.0, color);
    draw_banner(view, foot, [height; 2], color, team, frame.time());
}

/// A pole with a cloth that waves. The first team's is square, and the second's a pennant.
pub(crate) fn draw_banner(
    view: &mut View,
    foot: Vec3,
    [pole, hoist]: [f32; 2],
    color: Color,
    team: u8,
    time: f32,
) {
    const FOLDS: u32 = 6;
    // The cloth shrinks as the camera comes to it, so that it hides no foe.
    let near = math::ramp(4.0, 24.0, (foot + Vec3::Y * hoist).distance(view.camera().eye));
    let (size, wind) = (pole * 0.28 * near, Vec2::new(0.8, 0.6));
    let mesh = view.sketch(Layer::Solid);
    mesh.cylinder(foot, foot + Vec3::Y * pole, 0.13, 4, STEEL.scaled(2.4));
    let edge = |fold: u32| {
        let share = fold as f32 / FOLDS as f32;
        let ripple = (share * 6.0 - time * 7.0).sin() * share * 0.22;
        let middle = foot
            + Vec3::Y * (hoist - size * 0.5 + ripple)
            + horizontal(wind * share * 1.6 + wind.perp() * ripple) * size;
        let half = Vec3::Y * size * 0.5 * if team == 0 { 1.0 } else { 1.0 - share };
        [middle - half, middle + half]
    };
    mesh.finished(Finish::Unlit, |mesh| {
        for fold in 0..FOLDS {
            let ([a, b], [c, d]) = (edge(fold), edge(fold + 1));
            let shade = 0.9 + 0.1 * (fold as f32 - time * 7.0).cos();
            mesh.two_sided(
                &[a, c, d, b],
                if fold == 1 { Color::WHITE } else { color }.scaled(shade),
            );
        }
    });
}
