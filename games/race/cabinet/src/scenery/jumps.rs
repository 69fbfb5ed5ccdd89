//! The paint on ramps and boost strips, the faces of a gap, and the boards that warn of a jump.

use glam::{Vec3, vec2};
use norimono_race::circuit::{Feature, Side};
use norimono_render::{Color, Finish};

use super::furniture::hoarding;
use super::look::SOOT;
use super::piece::{Detail, PieceBuilder};
use super::survey::Survey;

const HAZARD: Color = Color::hex(0xffcc1c);
const BOOST: [Color; 2] = [Color::hex(0x0c2c6c), Color::hex(0x50f0ff)];
const WATER: Color = Color::hex(0x2f8aa8);
/// The stations from a warning board to its jump.
const WARNING: usize = 22;
/// How far a pit's water reaches beyond the barriers, and how deep it is; in metres.
const POOL_REACH: f32 = 14.0;
const POOL_DEPTH: f32 = 0.9;

/// Dresses the road from a station to the next.
pub fn build(builder: &mut PieceBuilder, survey: &Survey, station: usize) {
    let feature = |ahead: usize| survey.roadway(station + ahead).feature;
    match feature(0) {
        Feature::Boost => chevrons(builder, survey, station, BOOST, Finish::Lamp),
        Feature::Ramp => chevrons(builder, survey, station, [SOOT, HAZARD], Finish::Lit),
        Feature::Gap => pool(builder, survey, station),
        _ => {}
    }
    if (feature(0) == Feature::Gap) != (feature(1) == Feature::Gap) {
        cliff(builder, survey, station + 1);
    }
    let is_jump = |ahead| matches!(feature(ahead), Feature::Ramp | Feature::Crest);
    if builder.detail < Detail::Far
        && is_jump(WARNING)
        && !is_jump(WARNING - 1)
        && !survey.roadway(station).tunnel
    {
        for side in Side::BOTH {
            let site = survey
                .across(station, side.sign() * (survey.frame(station).edge(side).barrier + 2.2));
            hoarding(builder, site, 1.5, vec2(4.2, 1.9), "JUMP", [HAZARD, SOOT]);
        }
    }
}

/// A ground in the first colour, and on every other station a row of arrowheads in the second.
fn chevrons(
    builder: &mut PieceBuilder,
    survey: &Survey,
    station: usize,
    [ground, arrow]: [Color; 2],
    finish: Finish,
) {
    const ACROSS: usize = 3;
    let at = |across: f32, along: f32| {
        let frame = survey.circuit.frame((station as f32 + along) * survey.circuit.spacing());
        frame.world(across * frame.edge(Side::of(across)).road)
    };
    builder.paint.finished(finish, |paint| {
        paint.face(&[at(-1.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(-1.0, 1.0)], ground.alpha(0.85));
        for (column, side) in (0..ACROSS)
            .flat_map(|column| [(column, -1.0), (column, 1.0)])
            .filter(|_| station.is_multiple_of(2))
        {
            let middle = (2 * column + 1) as f32 / ACROSS as f32 - 1.0;
            let wing = middle + side * 0.9 / ACROSS as f32;
            let mut corners = [at(middle, 0.45), at(wing, 0.0), at(wing, 0.55), at(middle, 1.0)];
            if side < 0.0 {
                corners.reverse();
            }
            paint.face(&corners, arrow);
        }
    });
}

/// The face that a road ends in, striped at the top so that a driver sees where to land.
fn cliff(builder: &mut PieceBuilder, survey: &Survey, station: usize) {
    const STRIPES: usize = 10;
    const DEPTHS: [f32; 3] = [0.0, 0.9, 8.0];
    let frame = survey.frame(station);
    let [left, right] =
        Side::BOTH.map(|side| frame.world(side.sign() * (frame.edge(side).barrier + 0.45)));
    let face = |[from, to]: [f32; 2], [top, foot]: [f32; 2]| {
        [(from, top), (to, top), (to, foot), (from, foot)]
            .map(|(share, depth)| left.lerp(right, share) - Vec3::Y * depth)
    };
    builder
        .solid
        .two_sided(&face([0.0, 1.0], [DEPTHS[1], DEPTHS[2]]), builder.look.concrete.scaled(0.7));
    builder.solid.finished(Finish::Unlit, |mesh| {
        for stripe in 0..STRIPES {
            let shares = [stripe, stripe + 1].map(|edge| edge as f32 / STRIPES as f32);
            mesh.two_sided(&face(shares, [DEPTHS[0], DEPTHS[1]]), [HAZARD, SOOT][stripe % 2]);
        }
    });
}

/// Water on the floor of a gap. The land hides what lies beyond the pit.
fn pool(builder: &mut PieceBuilder, survey: &Survey, station: usize) {
    let floor = [station, station + 1].map(|at| survey.frame(at).height - survey.lift(at));
    let corners = [(0, -1.0), (0, 1.0), (1, 1.0), (1, -1.0)].map(|(end, side)| {
        let frame = survey.frame(station + end);
        frame
            .world(side * (frame.edge(Side::of(side)).barrier + POOL_REACH))
            .with_y(floor[0].min(floor[1]) + POOL_DEPTH)
    });
    let water = builder.look.paint(WATER).scaled(0.94 + 0.1 * (station % 2) as f32);
    builder.solid.finished(Finish::Unlit, |mesh| mesh.face(&corners, water));
}
