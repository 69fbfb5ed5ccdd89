//! Paints a circuit: its verges, run-off, road, kerbs and bridges, and where and which way it starts.

use glam::Vec2;
use norimono_race::circuit::{Circuit, Edge, Feature, Paving, RoadFrame, Roadway, Side};

use super::canvas::{Canvas, Colour, INK, RED, SHADOW, WHITE, YELLOW};
use super::landscape::{self, ThemePalette};

/// The share of the picture's shorter side that is left round the circuit.
const BORDER: f32 = 0.1;
/// A usual road's width in metres, and the least that it is drawn: as a share of the picture's
/// shorter side, and in pixels.
const ROAD: f32 = 12.0;
const THINNEST_SHARE: f32 = 0.014;
const THINNEST: f32 = 6.0;
/// The least and the greatest size of the start's marks, as shares of the shorter side.
const START_SHARES: [f32; 2] = [0.02, 0.04];

/// A circuit as it lies on the picture.
struct CircuitView<'a> {
    frames: &'a [RoadFrame],
    origin: Vec2,
    /// Pixels for each metre along the road, and across it, where a long circuit is exaggerated.
    scale: f32,
    across: f32,
}

pub(super) fn draw(canvas: &mut Canvas, circuit: &Circuit) {
    let (view, palette) =
        (CircuitView::new(circuit, canvas.size()), ThemePalette::of(circuit.theme()));
    let (count, stations) = (view.frames.len(), circuit.stations());
    let road = ROAD * view.across;
    let lap = Vec::from_iter(0..=circuit.course_stations());
    let runs = |holds: &dyn Fn(usize) -> bool| runs(&lap[..lap.len() - 1], holds);
    let route = Vec::from_iter(lap.iter().map(|&index| view.point(index, 0.0)));
    landscape::draw(canvas, circuit.theme(), &route, 2.4 * road);

    for side in Side::BOTH {
        view.band(canvas, &lap, side, |edge| edge.barrier, palette.verge);
    }
    for side in Side::BOTH {
        for run in runs(&|index| stations[index].margin(side).run_off_mm > 0) {
            view.band(canvas, &run, side, |edge| edge.run_off, palette.run_off);
        }
    }
    canvas.line(route.iter().map(|&point| point + 0.22 * road), 1.3 * road, SHADOW);
    for side in Side::BOTH {
        for run in runs(&|index| stations[index].margin(side).kerb_mm > 0) {
            view.band(canvas, &run, side, |edge| edge.road + 0.3 * ROAD, RED);
        }
    }
    view.road(canvas, &lap, palette.road);
    let colour_at = |index: usize| colour_of(stations[index % count].roadway);
    for run in lap.chunk_by(|&one, &next| colour_at(one) == colour_at(next)) {
        for (side, colour) in
            Side::BOTH.into_iter().filter_map(|side| Some((side, colour_at(run[0])?)))
        {
            view.band(canvas, run, side, |edge| edge.road, colour);
        }
    }
    for deck in runs(&|index| stations[index].bridge) {
        let ramp = (road / view.scale / circuit.spacing()) as usize % count;
        let span = Vec::from_iter(deck[0] + count - ramp..=deck[deck.len() - 1] + count + ramp);
        for side in Side::BOTH {
            view.band(canvas, &span, side, |edge| edge.road + 0.5 * ROAD, SHADOW | 0x80);
        }
        view.road(canvas, &span, colour_at(deck[0]).unwrap_or(palette.road));
    }
    let [least, most] = START_SHARES.map(|share| share * canvas.size().min_element());
    let size = road.min(most).max(least);
    draw_line(canvas, &view, lap[lap.len() - 1] % count, size);
    draw_arrow(canvas, &view, size);
}

/// The colour of a piece of road that is not plain asphalt.
fn colour_of(roadway: Roadway) -> Option<Colour> {
    Some(match (roadway.feature, roadway.paving) {
        (Feature::Ramp | Feature::Crest, _) => YELLOW,
        (Feature::Gap, _) => 0x2c8c_c8ff,
        (Feature::Boost, _) => 0x50f0_ffff,
        _ if roadway.tunnel => 0x0c0e_18ff,
        (_, Paving::Gravel) => 0x9c64_38ff,
        (_, Paving::Snow) => 0x94a4_c4ff,
        (_, Paving::Ice) => 0x4cac_e0ff,
        (_, Paving::Asphalt) => return None,
    })
}

/// Each unbroken run of stations of which something is true.
fn runs(lap: &[usize], holds: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let runs = lap.chunk_by(|&a, &b| holds(a) == holds(b));
    runs.filter(|run| holds(run[0])).map(<[usize]>::to_vec).collect()
}

/// A chequered line. `size` is about a road's width, in pixels.
fn draw_line(canvas: &mut Canvas, view: &CircuitView<'_>, station: usize, size: f32) {
    const SQUARES: [i32; 2] = [2, 6];
    let (line, direction) = (view.point(station, 0.0), view.frames[station].direction);
    let square = 0.42 * size;
    let rectangle = |from: Vec2, to: Vec2| {
        let corners = [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)];
        corners.map(|corner| line + direction.rotate(corner) * square)
    };
    let half = 0.5 * Vec2::new(SQUARES[0] as f32, SQUARES[1] as f32);
    canvas.polygon(rectangle(-half - 0.3, half + 0.3), INK);
    for along in 0..SQUARES[0] {
        for across in (along % 2..SQUARES[1]).step_by(2) {
            let corner = Vec2::new(along as f32, across as f32) - half;
            canvas.polygon(rectangle(corner, corner + 1.0), WHITE);
        }
    }
}

/// An arrow just after the start.
fn draw_arrow(canvas: &mut Canvas, view: &CircuitView<'_>, size: f32) {
    let line = view.point(0, 0.0);
    let mut ahead = (0..view.frames.len()).map(|index| (view.point(index, 0.0), index));
    if let Some((place, index)) = ahead.find(|(place, _)| place.distance(line) > 2.4 * size) {
        canvas.arrow(place, view.frames[index].direction, size, YELLOW);
    }
}

impl<'a> CircuitView<'a> {
    fn new(circuit: &'a Circuit, size: Vec2) -> Self {
        let frames = circuit.frames();
        let centres = || frames[..circuit.course_stations()].iter().map(|frame| frame.centre);
        let low = centres().fold(Vec2::MAX, Vec2::min) - ROAD;
        let high = centres().fold(Vec2::MIN, Vec2::max) + ROAD;
        let scale = ((size - 2.0 * BORDER * size.min_element()) / (high - low)).min_element();
        let thinnest = (THINNEST_SHARE * size.min_element()).max(THINNEST);
        let origin = 0.5 * (size - (low + high) * scale);
        Self { frames, origin, scale, across: scale.max(thinnest / ROAD) }
    }

    /// The pixel that is some metres right of a station. Stations count on past the line.
    fn point(&self, station: usize, lateral: f32) -> Vec2 {
        let frame = &self.frames[station % self.frames.len()];
        self.origin + frame.centre * self.scale + frame.right() * (lateral * self.across)
    }

    /// Fills from the centre line out to some edge of one side.
    fn band(
        &self,
        canvas: &mut Canvas,
        stations: &[usize],
        side: Side,
        reach: impl Fn(&Edge) -> f32,
        colour: Colour,
    ) {
        // Run-off is not exaggerated with the road, or it would swallow the infield.
        let edge = |&station: &usize| {
            let edge = self.frames[station % self.frames.len()].edge(side);
            let (reach, near) = (reach(edge), edge.road + 0.5 * ROAD);
            let beyond = (reach - near).max(0.0) * self.scale / self.across;
            self.point(station, side.sign() * (reach.min(near) + beyond))
        };
        let back = stations.iter().rev().map(|&station| self.point(station, -side.sign()));
        canvas.polygon(stations.iter().map(edge).chain(back), colour);
    }

    /// The road between its white lines.
    fn road(&self, canvas: &mut Canvas, stations: &[usize], paving: Colour) {
        for (line, colour) in [(0.11 * ROAD, WHITE), (0.0, paving)] {
            // The ends of the white stop short, so that none shows where a bridge's deck begins.
            let inset = usize::from(colour == WHITE && stations[0] != 0).min(stations.len() / 2);
            for side in Side::BOTH {
                let stations = &stations[inset..stations.len() - inset];
                self.band(canvas, stations, side, |edge| edge.road + line, colour);
            }
        }
    }
}
