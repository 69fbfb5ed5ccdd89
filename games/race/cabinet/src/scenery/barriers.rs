//! Guard rails, fences, snowbanks, tyre walls and concrete, and the ramps and decks of bridges.

use glam::{Mat4, Vec2, Vec3, vec2};
use norimono_race::circuit::{Barrier, Side};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};

use super::look::{CHALK, SOOT};
use super::piece::{Detail, PieceBuilder, rod};
use super::road::Stretch;

/// In metres.
const WALL: Vec2 = vec2(0.45, 1.0);
const TYRE_STACK: Vec2 = vec2(1.0, 1.05);
const DECK_DEPTH: f32 = 1.1;
const HIGHEST_BOW: f32 = 14.0;
/// How far a barrier reaches into the ground, so that it never floats where the land falls away.
const FOOTING: f32 = -0.8;

/// Builds the barrier along a stretch, and whatever holds the road up there.
pub fn build(builder: &mut PieceBuilder, stretch: Stretch) {
    match stretch.margin().barrier {
        Barrier::Rail | Barrier::Fence if builder.detail == Detail::Distant => {}
        Barrier::Fence => fence(builder, stretch),
        Barrier::Snowbank => snowbank(builder, stretch),
        Barrier::Rail => rail(builder, stretch),
        Barrier::Tyres => tyres(builder, stretch),
        Barrier::Wall => wall(builder, stretch),
    }
    if stretch.is_lifted() {
        support(builder, stretch);
    }
}

/// Sweeps a cross-section along a stretch. It runs up the side that faces the road and down the back.
fn sweep(
    mesh: &mut MeshBuilder,
    stretch: Stretch,
    section: &[Vec2],
    color: impl Fn(usize) -> [Color; 2],
) {
    for (face, pair) in section.windows(2).enumerate() {
        stretch.strip(mesh, stretch.behind(pair[0]), stretch.behind(pair[1]), color(face));
    }
}

/// The plainest barrier, for the distance: a fin.
fn fin(mesh: &mut MeshBuilder, stretch: Stretch, heights: [f32; 2], color: Color) {
    let [foot, top] = heights.map(|height| Vec2::Y * height);
    sweep(mesh, stretch, &[foot, top, foot], |_| [color; 2]);
}

fn rail(builder: &mut PieceBuilder, stretch: Stretch) {
    let steel = builder.look.steel;
    if builder.detail > Detail::Near {
        return fin(&mut builder.solid, stretch, [0.25, 0.82], steel);
    }
    let beam = [vec2(0.1, 0.3), vec2(0.0, 0.46), vec2(0.0, 0.66), vec2(0.1, 0.82), vec2(0.1, 0.3)];
    sweep(&mut builder.solid, stretch, &beam, |_| [steel; 2]);
    posts(builder, stretch, 2, vec2(0.1, 0.86), steel.scaled(0.6));
}

/// A post of some radius and height at one station in `every`.
fn posts(builder: &mut PieceBuilder, stretch: Stretch, every: usize, size: Vec2, color: Color) {
    let ([first, last], [from, to]) = (stretch.stations, stretch.behind(Vec2::X * 0.2));
    for station in (first..last).filter(|station| station.is_multiple_of(every)) {
        let foot = from.lerp(to, (station - first) as f32 / (last - first) as f32);
        rod(&mut builder.solid, foot + Vec3::Y * FOOTING, foot + Vec3::Y * size.y, size.x, color);
    }
}

fn fence(builder: &mut PieceBuilder, stretch: Stretch) {
    let timber = builder.look.paint(Color::hex(0xb88c5c)).mix(CHALK, 0.15);
    if builder.detail > Detail::Middle {
        return fin(&mut builder.solid, stretch, [0.65, 1.0], timber);
    }
    for rail in [[0.35, 0.55], [0.8, 1.0]] {
        fin(&mut builder.solid, stretch, rail, timber);
    }
    if builder.detail == Detail::Near {
        posts(builder, stretch, 2, vec2(0.14, 1.2), timber.scaled(0.7));
    }
}

/// A heap of snow, with poles that show where it is in all the white.
fn snowbank(builder: &mut PieceBuilder, stretch: Stretch) {
    let look = builder.look;
    let heap = [vec2(-0.1, 0.0), vec2(0.7, 1.0), vec2(1.5, 1.1), vec2(3.0, FOOTING)];
    let colors = [look.patch.scaled(0.9), look.grass[0], look.grass[2]];
    sweep(&mut builder.solid, stretch, &heap, |face| stretch.lit(look, colors[face]));
    if builder.detail < Detail::Far {
        posts(builder, stretch, 5, vec2(0.09, 2.3), look.accents[2 * stretch.side as usize]);
    }
}

fn tyres(builder: &mut PieceBuilder, stretch: Stretch) {
    let paint =
        if (stretch.stations[0] / 2).is_multiple_of(2) { builder.look.accents[0] } else { CHALK };
    // They mark the corners, so they stay bright on the side away from the sun.
    let paint = paint.scaled(if builder.look.is_night() { 0.6 } else { 0.92 });
    let (mesh, up) = (&mut builder.solid, Vec3::Y * TYRE_STACK.y);
    if builder.detail > Detail::Near {
        return mesh.finished(Finish::Unlit, |mesh| fin(mesh, stretch, [0.0, up.y], paint));
    }
    // Only the front is scalloped, with a ridge for each stack.
    let (ridges, grooves) = (stretch.behind(Vec2::ZERO), stretch.behind(Vec2::X * 0.3));
    let stacks = (ridges[0].distance(ridges[1]) / TYRE_STACK.x).round().max(1.0);
    let foot = |step: usize| {
        let [from, to] = if step.is_multiple_of(2) { grooves } else { ridges };
        from.lerp(to, step as f32 / (2.0 * stacks))
    };
    for step in 0..2 * stacks as usize {
        let line = [foot(step), foot(step + 1)];
        let shades = [step, step + 1].map(|at| paint.scaled([0.55, 1.0][at % 2]));
        mesh.finished(Finish::Unlit, |mesh| {
            stretch.strip(mesh, line, line.map(|foot| foot + up), shades)
        });
    }
    let back = [TYRE_STACK.with_x(0.0), TYRE_STACK, TYRE_STACK.with_y(FOOTING)];
    sweep(mesh, stretch, &back, |_| [SOOT.scaled(1.4); 2]);
}

fn wall(builder: &mut PieceBuilder, stretch: Stretch) {
    let look = builder.look;
    // On a ramp or a bridge, what holds the road up carries the wall's back on down.
    let footing = if stretch.is_lifted() { 0.0 } else { FOOTING };
    let is_painted = (stretch.stations[0] / 4).is_multiple_of(2);
    let band = if is_painted && !look.is_night() { look.accents[1] } else { look.concrete };
    if builder.detail > Detail::Near {
        fin(&mut builder.solid, stretch, [0.0, WALL.y], band);
    } else {
        let section = [Vec2::ZERO, vec2(0.1, 0.3), vec2(0.1, WALL.y), WALL, vec2(WALL.x, footing)];
        let colors = [look.concrete.scaled(0.8), band, look.concrete, look.concrete];
        sweep(&mut builder.solid, stretch, &section, |face| stretch.lit(look, colors[face]));
    }
    if look.is_night() {
        // A strip of light, of one colour on the left and another on the right, shows the way.
        let neon = look.accents[stretch.side as usize];
        let tube = [vec2(-0.02, WALL.y - 0.2), vec2(-0.02, WALL.y - 0.06)];
        builder.solid.finished(Finish::Lamp, |mesh| sweep(mesh, stretch, &tube, |_| [neon; 2]));
    }
}

/// A retaining wall down to the land, or a bridge's deck with the abutments at its ends.
fn support(builder: &mut PieceBuilder, stretch: Stretch) {
    let Stretch { survey, stations, side } = stretch;
    let (mesh, concrete) = (&mut builder.solid, builder.look.concrete.scaled(0.85));
    let top = stretch.behind(Vec2::X * WALL.x);
    let sunk = |line: [Vec3; 2]| {
        [0, 1].map(|end| line[end] + Vec3::Y * (FOOTING - survey.lift(stations[end])))
    };
    let is_open = stations.map(|station| survey.station(station).bridge);
    if is_open == [true; 2] {
        let [edge, keel] =
            [top, stretch.line(|_| 0.0)].map(|line| line.map(|point| point - Vec3::Y * DECK_DEPTH));
        stretch.strip(mesh, top, edge, [concrete; 2]);
        stretch.strip(mesh, edge, keel, [concrete.scaled(0.7); 2]);
        let land = Vec3::Y * (top[0].y - survey.lift(stations[0]));
        let [inner, outer] = [keel, edge].map(|line| line.map(|point| point - land));
        let deck = Mesh::new(|mesh| stretch.strip(mesh, inner, outer, [concrete; 2]));
        builder.cast(Mat4::from_translation(land), &deck, Vec3::Y);
        return bow(builder, stretch);
    }
    stretch.strip(mesh, top, sunk(top), [concrete; 2]);
    if let Some(end) = is_open.iter().position(|&is_open| is_open).filter(|_| side == Side::Left) {
        let other = Stretch { side: Side::Right, ..stretch }.behind(Vec2::X * WALL.x);
        let under = Vec3::Y * 0.1;
        let corners = [top[end] - under, other[end] - under, sunk(other)[end], sunk(top)[end]];
        mesh.two_sided(&corners, concrete.scaled(0.8));
    }
}

/// A length of the steel arch along one side of a bridge, and the rod that hangs the deck from it.
fn bow(builder: &mut PieceBuilder, stretch: Stretch) {
    let Stretch { survey, stations, side } = stretch;
    let lap = survey.circuit.stations().len();
    let is_open = |station: usize| survey.station(station).bridge;
    let behind = (1..lap).take_while(|&back| is_open(stations[0] + lap - back)).count();
    let ahead = (1..lap).take_while(|&on| is_open(stations[0] + on)).count();
    let span = (behind + ahead) as f32;
    let rise = (span * survey.circuit.spacing() * 0.22).min(HIGHEST_BOW);
    let feet = stretch.behind(vec2(WALL.x, 0.0));
    let [from, to] = [0, 1].map(|end| {
        let share = (behind + stations[end] - stations[0]) as f32 / span;
        feet[end] + Vec3::Y * rise * 4.0 * share * (1.0 - share)
    });
    let (finish, color) = match builder.look.is_night() {
        true => (Finish::Lamp, builder.look.accents[side as usize]),
        false => (Finish::Lit, builder.look.accents[0]),
    };
    builder.solid.finished(finish, |mesh| {
        rod(mesh, from, to, 0.42, color);
        rod(mesh, feet[0], from, 0.09, color.mix(CHALK, 0.6));
    });
}
