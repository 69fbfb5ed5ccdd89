//! The course from barrier to barrier: paving, lines, kerbs, run-off and verges.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use norimono_race::Guide;
use norimono_race::circuit::{
    Edge, Feature, Margin, Paving, RoadFrame, Side, Surface, Theme, Weather,
};
use norimono_render::{Color, MeshBuilder};
use norimono_sim::math::ramp;

use super::look::{CHALK, Look};
use super::noise::{dice, rolling};
use super::piece::{Detail, PieceBuilder};
use super::survey::Survey;

/// The width of the lines along the road's edges, in metres.
const LINE: f32 = 0.28;
/// How far to each side of the racing line the road is dark with rubber, in metres.
const RUBBER: f32 = 2.6;
/// The stations in a stripe of mown grass.
const MOWN: usize = 4;
/// How far a distant road brings its own ground beyond the barriers, in metres.
pub const APRON: f32 = 18.0;
/// The stations before the line that the grid takes up.
const GRID: usize = 75;
/// The braking that leaves rubber on the road, in m/s².
const HARD_BRAKING: f32 = 6.0;
/// At night a street lamp stands at one station in this many, on each side in turn.
pub const LAMP_EVERY: usize = 16;
pub const TUNNEL_LAMP_EVERY: usize = 8;
const LAMPLIGHT: Color = Color::hex(0xffc890);

/// One side of the road between two rows.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub survey: &'a Survey,
    pub stations: [usize; 2],
    pub side: Side,
}

impl Stretch<'_> {
    pub fn margin(&self) -> &Margin {
        self.survey.station(self.stations[0]).margin(self.side)
    }

    /// Whether it is off the land, on a ramp or a bridge.
    pub fn is_lifted(&self) -> bool {
        self.stations.iter().any(|&station| self.survey.lift(station) > 0.0)
    }

    /// At each end, the point on the road's level that is `reach` from the centre line.
    pub fn line(&self, reach: impl Fn(&Edge) -> f32) -> [Vec3; 2] {
        let point =
            |frame: &RoadFrame| frame.world(self.side.sign() * reach(frame.edge(self.side)));
        self.stations.map(|station| point(self.survey.frame(station)))
    }

    /// At each end, the point that is `offset` behind (x) and above (y) the barrier's foot.
    pub fn behind(&self, offset: Vec2) -> [Vec3; 2] {
        self.line(|edge| edge.barrier + offset.x).map(|point| point + Vec3::Y * offset.y)
    }

    /// A face between two lines, with a colour at each end. It looks up if `to` is further out
    /// than `from`, and toward the road if it is higher.
    pub fn strip(
        &self,
        mesh: &mut MeshBuilder,
        from: [Vec3; 2],
        to: [Vec3; 2],
        colors: [Color; 2],
    ) {
        let [left, right] = if self.side == Side::Right { [from, to] } else { [to, from] };
        let [near, far] = colors;
        mesh.fan([(left[0], near), (right[0], near), (right[1], far), (left[1], far)]);
    }

    /// A colour at each end, as the street lamps leave it.
    pub fn lit(&self, look: &Look, color: Color) -> [Color; 2] {
        self.stations.map(|station| lamplit(look, self.survey, color, station, self.side.sign()))
    }
}

/// The side on which the street lamp nearest to a station stands.
pub fn lamp_side(station: usize) -> Side {
    Side::BOTH[(station + LAMP_EVERY / 2) / LAMP_EVERY % 2]
}

/// A colour in the pools of light under street lamps or a tunnel's; `across` runs from -1 to 1.
fn lamplit(look: &Look, survey: &Survey, color: Color, station: usize, across: f32) -> Color {
    if survey.roadway(station).tunnel {
        let pool = f32::from(station % TUNNEL_LAMP_EVERY < TUNNEL_LAMP_EVERY / 2);
        return color
            .scaled(if look.is_night() { 1.1 } else { 0.55 })
            .mix(LAMPLIGHT, 0.08 + 0.1 * pool);
    }
    if !look.is_night() {
        return color;
    }
    let between = ((station % LAMP_EVERY) as f32 / LAMP_EVERY as f32 - 0.5).abs() * 2.0;
    let pool = between * between * (0.62 + 0.38 * across * lamp_side(station).sign());
    color.scaled(1.0 + 0.5 * pool).mix(LAMPLIGHT, 0.3 * pool)
}

/// Lays the road between two rows.
pub fn pave(builder: &mut PieceBuilder, survey: &Survey, guide: &Guide, stations: [usize; 2]) {
    let roadway = survey.roadway(stations[0]);
    if roadway.paving == Paving::Asphalt {
        lay_asphalt(builder, survey, guide, stations);
    } else {
        lay_loose(builder, survey, guide, stations);
    }
    if builder.detail < Detail::Far {
        if roadway.paving == Paving::Asphalt {
            paint_middle(builder, survey, guide, stations);
        }
        if roadway.paving == Paving::Ice
            || (builder.look.weather == Weather::Rain && !roadway.tunnel)
        {
            paint_sheen(builder, survey, stations);
        }
    }
    for side in Side::BOTH {
        lay_margin(builder, Stretch { survey, stations, side });
    }
}

fn lay_asphalt(builder: &mut PieceBuilder, survey: &Survey, guide: &Guide, stations: [usize; 2]) {
    let look = builder.look;
    // Slabs of slightly different ages flicker past, which is much of the feeling of speed.
    let slab = stations[0] / MOWN;
    let age = dice(vec2(slab as f32, 0.0)).range(0.965, 1.0) + 0.035 * (slab % 2) as f32;
    let line_width = if builder.detail < Detail::Distant { LINE } else { 0.0 };
    let columns = builder.detail.pick::<&[usize]>([&[0, 1, 2, 3, 4], &[0, 2, 4], &[0, 4], &[0, 4]]);
    builder.solid.grid(columns.len(), 2, |column, row| {
        let station = stations[1 - row];
        let frame = survey.frame(station);
        let [left, right] =
            Side::BOTH.map(|side| side.sign() * (frame.edge(side).road - line_width));
        let line = guide.at(station as f32 * survey.circuit.spacing()).lateral;
        let lateral =
            [left, line - RUBBER, line, line + RUBBER, right][columns[column]].clamp(left, right);
        let rubber =
            if columns[column] == 2 { builder.detail.pick([0.8, 0.87, 1.0, 1.0]) } else { 1.0 };
        let color = look.asphalt.scaled(age * rubber);
        (frame.world(lateral), lamplit(look, survey, color, station, lateral / right.max(-left)))
    });
}

/// Gravel, snow or ice: worn into two ruts along the racing line, and heaped at the edges.
fn lay_loose(builder: &mut PieceBuilder, survey: &Survey, guide: &Guide, stations: [usize; 2]) {
    /// Each column's metres from the racing line, and its shade. The first and last are the edges.
    const RUTS: [(f32, f32); 7] = [
        (-99.0, 1.1),
        (-2.6, 1.02),
        (-1.0, 0.86),
        (0.0, 1.0),
        (1.0, 0.86),
        (2.6, 1.02),
        (99.0, 1.1),
    ];
    let (look, paving) = (builder.look, survey.roadway(stations[0]).paving);
    let columns = builder.detail.pick::<&[usize]>([
        &[0, 1, 2, 3, 4, 5, 6],
        &[0, 1, 2, 3, 4, 5, 6],
        &[0, 3, 6],
        &[0, 6],
    ]);
    let slab = 0.97 + 0.045 * (stations[0] / MOWN % 2) as f32;
    builder.solid.grid(columns.len(), 2, |column, row| {
        let (station, (aside, shade)) = (stations[1 - row], RUTS[columns[column]]);
        let (frame, line) =
            (survey.frame(station), guide.at(station as f32 * survey.circuit.spacing()).lateral);
        let [left, right] = Side::BOTH.map(|side| side.sign() * frame.edge(side).road);
        let lateral = (0.8 * line + aside).clamp(left, right);
        let grain = dice(vec2(station as f32, aside * 3.0)).range(0.96, 1.04);
        let color = look.road(paving).scaled(shade * slab * grain);
        (frame.world(lateral), lamplit(look, survey, color, station, lateral / right.max(-left)))
    });
}

/// Puddles, or bare streaks of ice, in which the sky shows.
fn paint_sheen(builder: &mut PieceBuilder, survey: &Survey, [first, last]: [usize; 2]) {
    let sky = builder.look.atmosphere.haze.mix(CHALK, 0.3);
    for station in first..last {
        let mut rng = dice(vec2(station as f32, 7.0));
        let (along, road) = (
            station as f32 * survey.circuit.spacing(),
            survey.frame(station).edge(Side::Left).road,
        );
        let size = vec2(rng.range(0.5, 1.6), rng.range(2.0, 5.0));
        let across = rng.range(-1.0, 1.0) * (road - size.x);
        let at =
            |way: Vec2| survey.circuit.frame(along + way.y * size.y).world(across + way.x * size.x);
        let rim =
            (0..=6).map(|corner| (at(Vec2::from_angle(corner as f32 * TAU / 6.0)), sky.alpha(0.1)));
        if (0..5).all(|by| survey.roadway(station + by).feature == Feature::Plain)
            && survey.lift(station) == 0.0
        {
            builder.paint.fan(std::iter::once((at(Vec2::ZERO), sky.alpha(0.45))).chain(rim));
        }
    }
}

/// A public road has dashes down its middle. Any road has rubber where cars brake.
fn paint_middle(
    builder: &mut PieceBuilder,
    survey: &Survey,
    guide: &Guide,
    [first, last]: [usize; 2],
) {
    let dash = match builder.look.theme {
        Theme::Parkland => None,
        Theme::Coast | Theme::City | Theme::Forest => Some(CHALK),
        _ => Some(builder.look.accents[2]),
    };
    let mut stripe = |ends: [(usize, f32); 2], width: f32, colors: [Color; 2]| {
        let corners = [(0, -0.5), (0, 0.5), (1, 0.5), (1, -0.5)];
        let corner = |(end, aside): (usize, f32)| {
            (survey.frame(ends[end].0).world(ends[end].1 + aside * width), colors[end])
        };
        builder.paint.fan(corners.map(corner));
    };
    let is_on_grid = (first + GRID) % survey.circuit.stations().len() < GRID + 2;
    for station in (first..last).filter(|station| station % 6 < 2 && !is_on_grid) {
        if let Some(color) = dash {
            stripe([(station, 0.0), (station + 1, 0.0)], 0.22, [color.alpha(0.8); 2]);
        }
    }
    let along = [first, last].map(|station| station as f32 * survey.circuit.spacing());
    let (wear, [from, to]) = (along.map(|at| wear(guide, at)), along.map(|at| guide.at(at)));
    for car in (0..2).filter(|_| wear != [0.0; 2]) {
        let aside = 0.5 * car as f32 - 0.25;
        // Each car's marks come and go by themselves.
        let colors = [0, 1].map(|end| {
            let patchiness = rolling(vec2(along[end], 100.0 * car as f32), 14.0);
            Color::BLACK.alpha(0.3 * wear[end] * patchiness)
        });
        for wheel in [aside - 0.75, aside + 0.75] {
            stripe([(first, from.lateral + wheel), (last, to.lateral + wheel)], 0.26, colors);
        }
    }
}

/// How much rubber braking has left some metres into the lap, from 0 to 1.
fn wear(guide: &Guide, distance: f32) -> f32 {
    /// Braking is averaged this far each way, in metres, so that the marks fade in and out.
    const REACH: f32 = 8.0;
    let [before, after] = [-REACH, REACH].map(|by| guide.at(distance + by).speed);
    let slowing = (before * before - after * after) / (4.0 * REACH);
    ramp(0.5 * HARD_BRAKING, 1.5 * HARD_BRAKING, slowing) * ramp(50.0, 40.0, after)
}

fn lay_margin(builder: &mut PieceBuilder, stretch: Stretch) {
    let (look, [first, last]) = (builder.look, stretch.stations);
    let mesh = &mut builder.solid;
    let road = stretch.line(|edge| edge.road);

    let run_off = stretch.line(|edge| edge.run_off);
    let is_lined = stretch.survey.roadway(first).paving == Paving::Asphalt;
    let kerb = if builder.detail == Detail::Distant || !is_lined {
        road
    } else {
        stretch.strip(mesh, stretch.line(|edge| edge.road - LINE), road, [CHALK.scaled(0.95); 2]);
        stretch.line(|edge| edge.kerb)
    };

    let stripes = if builder.detail >= Detail::Far { 1 } else { last - first };
    for stripe in (0..stripes).filter(|_| kerb != road) {
        let shares = [stripe, stripe + 1].map(|end| end as f32 / stripes as f32);
        let part = |[from, to]: [Vec3; 2]| shares.map(|share| from.lerp(to, share));
        let color = if (first + stripe).is_multiple_of(2) { look.kerb } else { CHALK };
        stretch.strip(mesh, part(road), part(kerb), [color; 2]);
    }

    let is_pale = (first / MOWN).is_multiple_of(2);
    let color_of = |surface| match surface {
        Surface::Grass => look.grass[0].scaled(if is_pale { 1.04 } else { 0.95 }),
        Surface::Gravel => look.gravel.scaled(dice(vec2(first as f32, 1.0)).range(0.96, 1.02)),
        _ => look.paving.scaled(if is_pale { 1.03 } else { 0.97 }),
    };
    if run_off != kerb {
        let color = match stretch.margin().run_off {
            Surface::Paved if is_pale => look.paving.mix(look.accents[1], 0.25),
            surface => color_of(surface),
        };
        stretch.strip(mesh, kerb, run_off, stretch.lit(look, color));
    }
    // From afar rows are skipped, so the verge overlaps the land to hide the corners that it cuts.
    let overlap = builder.detail.pick([0.0, 0.0, 0.8, 1.6]);
    let verge = stretch.lit(look, color_of(stretch.margin().verge));
    let rim = stretch.behind(Vec2::X * overlap);
    stretch.strip(mesh, run_off, rim, verge);
    if builder.detail == Detail::Distant && !stretch.is_lifted() {
        let wild = look.grass[1].mix(look.grass[2], 0.5);
        stretch.strip(mesh, rim, stretch.behind(vec2(APRON, -1.5)), [wild; 2]);
    }
}
