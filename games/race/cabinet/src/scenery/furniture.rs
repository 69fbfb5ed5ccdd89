//! What stands along the barriers: boards, banners, lamps, arches and the start gantry.

use std::ops::Range;

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_race::START_LIGHTS;
use norimono_race::circuit::{Barrier, Feature, Side};
use norimono_render::{Color, Finish, Layer, Mesh, View};
use norimono_sim::Rng;

use super::landmarks::{self, HEADROOM};
use super::look::{CHALK, Look, SOOT};
use super::noise::{dice, one_of};
use super::piece::{Detail, PieceBuilder, rod};
use super::plots::begins_tyre_wall;
use super::road::{LAMP_EVERY, lamp_side};
use super::survey::Survey;

/// Invented sponsors.
const SPONSORS: [&str; 8] =
    ["NORIMONO", "KAZE", "SORA OIL", "YAMA", "HOSHI", "NAMI FM", "KUMO", "TORA TEA"];
/// The stations between arches over the road, and from the line to the first.
const ARCH_EVERY: usize = 380;
const FIRST_ARCH: usize = 215;
/// The stations that the pits take up before the line, and after it.
const PITS: [usize; 2] = [58, 14];
/// The stations before a braking board in which a banner would hide it.
const BOARD_SIGHT: usize = 14;
/// The radius of a start light, and the distance from one to the next, in metres.
const LIGHT_RADIUS: f32 = 0.52;
const LIGHT_PITCH: f32 = 1.4;

/// A sponsor's name, with the colours of its board and its letters.
pub fn advert(look: &Look, rng: &mut Rng) -> (&'static str, [Color; 2]) {
    let [first, second, third] = look.accents;
    let night = Color::hex(0x120e2a);
    let schemes = match look.is_night() {
        true => [[night, first], [night, second], [night, third], [first, CHALK]],
        false => [[first, CHALK], [second, CHALK], [third, SOOT], [CHALK, first]],
    };
    (one_of(rng, &SPONSORS), one_of(rng, &schemes))
}

/// Furnishes a run of stations.
pub fn build(builder: &mut PieceBuilder, survey: &Survey, stations: Range<usize>) {
    for station in stations
        .filter(|&at| !survey.roadway(at).tunnel && survey.roadway(at).feature != Feature::Gap)
    {
        let station = station % survey.circuit.stations().len();
        let is_in_the_open = || !survey.is_near_bridge(station, 24.0);
        if builder.look.is_night()
            && builder.detail < Detail::Distant
            && station.is_multiple_of(LAMP_EVERY)
            && (survey.lift(station) > 1.0 || is_in_the_open())
        {
            street_lamp(builder, survey, station);
        }
        if station % ARCH_EVERY == FIRST_ARCH
            && station + FIRST_ARCH < survey.circuit.stations().len()
        {
            let mut choices = (station..station + 100).step_by(5);
            if let Some((site, half)) = choices.find_map(|station| span(survey, station, 17.0)) {
                landmarks::arch(builder, site, half);
            }
        }
        if builder.detail < Detail::Far && survey.lift(station) == 0.0 {
            Side::BOTH.into_iter().for_each(|side| signpost(builder, survey, station, side));
        }
    }
}

/// A site midway between the barriers and the distance to each, if that is at most `widest` metres
/// and there is room outside them for an arch's feet.
fn span(survey: &Survey, station: usize, widest: f32) -> Option<(Mat4, f32)> {
    let (site, half) = between_barriers(survey, station);
    let frame = survey.frame(station);
    let has_room = |side: Side| {
        survey.clearance(frame.point(side.sign() * (frame.edge(side).barrier + 4.0))) > 3.0
    };
    let is_plain = survey.lift(station) == 0.0
        && (station.saturating_sub(50)..station + 5).all(|at| {
            let roadway = survey.roadway(at);
            roadway.feature == Feature::Plain && !roadway.tunnel && roadway.bank_mm.abs() < 30
        })
        && frame.curvature.abs() < 1.0 / 90.0
        && !survey.is_near_bridge(station, 50.0);
    (half <= widest && is_plain && Side::BOTH.into_iter().all(has_room)).then_some((site, half))
}

pub fn between_barriers(survey: &Survey, station: usize) -> (Mat4, f32) {
    let [left, right] = survey.frame(station).edges.map(|edge| edge.barrier);
    (survey.across(station, (right - left) / 2.0), (left + right) / 2.0)
}

/// Whichever board belongs on one side of a station.
fn signpost(builder: &mut PieceBuilder, survey: &Survey, station: usize, side: Side) {
    let frame = survey.frame(station);
    let outside = |beyond: f32| side.sign() * (frame.edge(side).barrier + beyond);
    let has_room = |beyond: f32| survey.clearance(frame.point(outside(beyond))) > beyond - 0.7;
    let is_outside_of_bend = frame.curvature * side.sign() < -1.0 / 70.0;
    let metres_to_corner = braking_board(survey, station, side);

    if let Some(metres) = metres_to_corner.filter(|_| !is_outside_of_bend && has_room(2.6)) {
        let site = survey.across(station, outside(1.5));
        hoarding(builder, site, 1.2, vec2(2.4, 1.7), metres, [CHALK, SOOT]);
    } else if is_outside_of_bend && station.is_multiple_of(4) && has_room(1.6) {
        let site = survey.beside(station, side, 1.3);
        let colors = if builder.look.is_night() {
            [SOOT, builder.look.accents[2]]
        } else {
            [builder.look.accents[2], SOOT]
        };
        hoarding(
            builder,
            site,
            1.25,
            vec2(2.2, 1.3),
            if side == Side::Left { ">>" } else { "<<" },
            colors,
        );
    } else if station.is_multiple_of(5) && frame.curvature.abs() < 1.0 / 150.0 && has_room(1.6) {
        // Banners come in runs of one sponsor.
        let mut rng = dice(vec2((station / 20) as f32, side.sign()));
        let lap = survey.circuit.stations().len();
        let hides_pits = side == Side::Right && (station + PITS[0]) % lap < PITS[0] + PITS[1];
        let hides_board = |ahead| braking_board(survey, station + lap + ahead - 2, side).is_some();
        if rng.chance(0.28)
            && !hides_pits
            && !(0..BOARD_SIGHT).any(hides_board)
            && survey.station(station).margin(side).barrier != Barrier::Tyres
        {
            let (words, colors) = advert(builder.look, &mut rng);
            let pitch = Mat4::from_rotation_z(-side.sign() * frame.slope.atan());
            hoarding(
                builder,
                survey.beside(station, side, 0.8) * pitch,
                1.0,
                vec2(9.0, 1.5),
                words,
                colors,
            );
        }
    }
}

/// What the braking board at a station says, if it has one.
fn braking_board(survey: &Survey, station: usize, side: Side) -> Option<&'static str> {
    let mut boards = [(25, "50"), (50, "100"), (75, "150")].into_iter();
    boards.find(|&(ahead, _)| begins_tyre_wall(survey, station + ahead, side)).map(|board| board.1)
}

/// A sign on two legs, whose lower edge is `clear` metres above the ground.
pub fn hoarding(
    builder: &mut PieceBuilder,
    site: Mat4,
    clear: f32,
    size: glam::Vec2,
    words: &str,
    colors: [Color; 2],
) {
    let (middle, steel) = (Vec3::Y * (clear + size.y / 2.0), builder.look.steel);
    builder.sign(site, middle, size, words, colors);
    builder.solid.with(site * Mat4::from_rotation_y(std::f32::consts::PI), |mesh| {
        mesh.panel(middle + Vec3::Z * 0.03, size, steel.scaled(0.7))
    });
    if builder.detail == Detail::Near {
        builder.cast(site, &Mesh::new(|mesh| mesh.cuboid(middle, size.extend(0.0), SOOT)), Vec3::Y);
        let leg = vec3(size.x * 0.38, -1.5, -0.1);
        builder.solid.with(site, |mesh| {
            mesh.mirrored(|mesh| rod(mesh, leg, leg.with_y(clear), 0.08, steel.scaled(0.6)))
        });
    }
}

fn street_lamp(builder: &mut PieceBuilder, survey: &Survey, station: usize) {
    const GLOW: Color = Color::hex(0xffd9a0);
    let site = Mat4::from_translation(Vec3::Y * survey.lift(station))
        * survey.beside(station, lamp_side(station), 0.3);
    let (elbow, head) = (Vec3::Y * 7.6, vec3(0.0, 8.6, 3.4));
    let (steel, detail) = (builder.look.steel, builder.detail);
    builder.solid.with(site, |mesh| {
        if detail < Detail::Far {
            rod(mesh, Vec3::ZERO, elbow, 0.13, steel);
            rod(mesh, elbow, head, 0.1, steel);
        }
        mesh.finished(Finish::Lamp, |mesh| {
            mesh.cuboid(head, vec3(0.55, 0.25, 1.4), GLOW.scaled(1.2))
        });
    });
    builder.halo(site.transform_point3(head - Vec3::Y * 0.2), 1.9, GLOW.alpha(0.55));
}

/// Builds the gantry over the line, with its lights out.
pub fn gantry(builder: &mut PieceBuilder, survey: &Survey) {
    let (site, half) = between_barriers(survey, 0);
    landmarks::gateway(builder, site, half, "NORIMONO", builder.look.accents[1].scaled(0.8));
    builder.solid.with(survey.across(0, 0.0), |mesh| {
        let width = f32::from(START_LIGHTS) * LIGHT_PITCH + 0.3;
        mesh.cuboid(
            light(START_LIGHTS / 2) - Vec3::Z * 0.45,
            vec3(width, 1.4, 0.7),
            SOOT.scaled(0.6),
        );
        for index in 0..START_LIGHTS {
            mesh.disc(
                light(index) - Vec3::Z * 0.05,
                Vec3::Z,
                LIGHT_RADIUS,
                10,
                [Color::hex(0x50303a); 2],
            );
        }
    });
}

/// Lights the first `lit` of the gantry's lamps.
pub fn draw_lights(view: &mut View, survey: &Survey, lit: u8, color: Color) {
    let site = survey.across(0, 0.0);
    for index in 0..lit {
        let centre = site.transform_point3(light(index));
        view.sketch(Layer::Solid).finished(Finish::Lamp, |mesh| {
            mesh.disc(
                centre,
                site.z_axis.truncate(),
                LIGHT_RADIUS,
                10,
                [color.mix(CHALK, 0.5), color],
            );
        });
        view.glow(site.transform_point3(light(index) + Vec3::Z * 0.5), 1.4, color.alpha(0.6));
    }
}

fn light(index: u8) -> Vec3 {
    vec3((f32::from(index) - f32::from(START_LIGHTS / 2)) * LIGHT_PITCH, HEADROOM + 0.3, 0.8)
}
