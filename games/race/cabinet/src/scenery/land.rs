//! The shape of the land: one sheet of triangles, with a slot in it that the road fills exactly.
//!
//! Points are set along the foot of each barrier and scattered beyond, ever more thinly, and joined
//! by Delaunay triangulation. The triangles between the barriers are thrown away. No ground is left
//! to poke through the road, and no pixel is drawn twice.

use std::collections::{HashMap, HashSet};

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, vec2};
use norimono_race::circuit::Side;

use super::extent::{SIGHT, TILE};
use super::noise::dice;
use super::piece::Vantage;
use super::relief::Relief;
use super::survey::{Survey, square_of, squares_round};

/// How far apart scattered points are, in metres, up to each distance from the centre line.
const SPACINGS: [(f32, f32); 3] = [(45.0, 16.0), (130.0, 32.0), (360.0, 64.0)];
const WIDEST_SPACING: f32 = 128.0;
/// No scattered point is nearer a barrier than this, in metres.
const BERTH: f32 = 5.0;
/// How often a barrier's pieces are halved until each is the edge of a triangle.
const MOST_SPLITS: usize = 4;
/// How often heights are averaged with their neighbours', to ease from one stretch to another.
const SMOOTHINGS: usize = 10;
/// A road that is lifted further than this, in metres, keeps the land under it.
const RAISED: f32 = 2.5;

/// A corner of the land's triangles.
#[derive(Clone, Copy)]
pub struct Peg {
    pub position: Vec3,
    /// Metres from the nearest barrier.
    pub clearance: f32,
    /// The station whose barrier it is at the foot of, if any.
    station: Option<usize>,
}

pub struct Land {
    pegs: Vec<Peg>,
    /// Triangles, anticlockwise from above, by the tile that holds their middle.
    tiles: HashMap<IVec2, Vec<[usize; 3]>>,
}

impl Land {
    pub fn new(survey: &Survey, relief: &Relief, vantage: Vantage) -> Self {
        let (mut pegs, seams) = peg_barriers(survey);
        let stations = Vec::from_iter((0..survey.circuit.stations().len()).step_by(4));
        let centres = || stations.iter().map(|&station| survey.frame(station).centre);
        let (least, most) =
            (centres().fold(Vec2::MAX, Vec2::min), centres().fold(Vec2::MIN, Vec2::max));
        let squares = ((most - least).max_element() + 2.0 * SIGHT) / WIDEST_SPACING;
        let side = WIDEST_SPACING * squares.log2().ceil().exp2();
        // Under the editor, the woods must stay where they are while the road's middle moves.
        let middle = least.midpoint(most);
        let on_grid = (middle / WIDEST_SPACING).round() * WIDEST_SPACING;
        scatter(
            survey,
            &mut pegs,
            if vantage == Vantage::Road { middle } else { on_grid },
            side,
            &stations,
        );

        let triangles = triangulate(&mut pegs, seams);
        smooth(&mut pegs, &triangles);
        for peg in pegs.iter_mut().filter(|peg| peg.station.is_none()) {
            peg.position.y = relief.height(peg.position, peg.clearance);
        }

        let mut tiles = HashMap::<_, Vec<_>>::new();
        for triangle in triangles {
            let corners = triangle.map(|index| pegs[index]);
            let middle = corners.iter().map(|peg| peg.position.xz()).sum::<Vec2>() / 3.0;
            // The triangulation also spans the bays of a large circuit, far out of sight.
            let is_local = |peg: &Peg| peg.position.xz().distance(middle) < 2.0 * WIDEST_SPACING;
            if corners.iter().all(is_local) && !is_under_road(survey, &corners, middle) {
                tiles.entry(square_of(middle, TILE)).or_default().push(triangle);
            }
        }
        Self { pegs, tiles }
    }

    /// The tiles that have any land.
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> {
        self.tiles.keys().copied()
    }

    /// The triangles of a tile.
    pub fn facets(&self, tile: IVec2) -> impl Iterator<Item = [Peg; 3]> {
        let triangles = self.tiles.get(&tile).into_iter().flatten();
        triangles.map(|triangle| triangle.map(|index| self.pegs[index]))
    }

    /// The height of the land at a point, where there is any.
    pub fn height(&self, point: Vec2) -> Option<f32> {
        let tiles = squares_round(square_of(point, TILE), 1);
        tiles.flat_map(|tile| self.facets(tile)).find_map(|facet| {
            let [a, b, c] = facet.map(|peg| peg.position);
            let weight = |from: Vec3, to: Vec3| (to.xz() - point).perp_dot(from.xz() - point);
            let weights = Vec3::new(weight(b, c), weight(c, a), weight(a, b));
            let is_inside = weights.min_element() >= 0.0 && weights.element_sum() > 0.0;
            is_inside.then(|| weights.dot(Vec3::new(a.y, b.y, c.y)) / weights.element_sum())
        })
    }
}

/// Pegs along both barriers, and the pairs of them that must be joined. A bridge has none.
fn peg_barriers(survey: &Survey) -> (Vec<Peg>, Vec<[usize; 2]>) {
    let (mut pegs, mut seams) = (Vec::new(), Vec::new());
    let is_loop = survey.circuit.stage().is_none();
    let rows = &survey.rows[..survey.rows.len() - usize::from(is_loop)];
    for side in Side::BOTH {
        let mut peg = |&station: &usize| {
            let position = survey.rim(station, side);
            (!survey.station(station).bridge).then(|| {
                pegs.push(Peg { position, clearance: 0.0, station: Some(station) });
                pegs.len() - 1
            })
        };
        let placed = Vec::from_iter(rows.iter().map(&mut peg));
        let pairs =
            placed.iter().zip(placed.iter().skip(1).chain(placed.first().filter(|_| is_loop)));
        seams.extend(pairs.filter_map(|(&from, &to)| Some([from?, to?])));
    }
    (pegs, seams)
}

/// Quarters a square until it is small enough for its distance from the road, then pegs it at the
/// height of the nearest station. Each quarter is handed only the stations that could be nearest,
/// which keeps the work in proportion to the circuit's length.
fn scatter(survey: &Survey, pegs: &mut Vec<Peg>, middle: Vec2, side: f32, stations: &[usize]) {
    let away = |station: usize| survey.frame(station).centre.distance(middle);
    let Some(&nearest) = stations.iter().min_by(|&&a, &&b| away(a).total_cmp(&away(b))) else {
        return;
    };
    let distance = away(nearest);
    if distance - side > SIGHT {
        return;
    }
    let spacing = SPACINGS.iter().find(|(reach, _)| distance - side / 2.0 < *reach);
    if side > spacing.map_or(WIDEST_SPACING, |&(_, spacing)| spacing) {
        let could_be_nearest = |&station: &usize| away(station) <= distance + 1.5 * side;
        let stations = Vec::from_iter(stations.iter().copied().filter(could_be_nearest));
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            scatter(survey, pegs, middle + corner * side / 4.0, side / 2.0, &stations);
        }
        return;
    }
    let mut rng = dice(middle);
    let point = middle + vec2(rng.range(-0.33, 0.33), rng.range(-0.33, 0.33)) * side;
    let clearance = if distance < 90.0 { survey.clearance(point) } else { distance - 25.0 };
    if clearance > BERTH {
        let frame = survey.frame(nearest);
        let height = survey.rim(nearest, Side::of((point - frame.centre).dot(frame.right()))).y;
        pegs.push(Peg { position: Vec3::new(point.x, height, point.y), clearance, station: None });
    }
}

/// Joins the pegs so that no triangle crosses a seam, halving the seams that one would cross.
fn triangulate(pegs: &mut Vec<Peg>, mut seams: Vec<[usize; 2]>) -> Vec<[usize; 3]> {
    let mut triangles = Vec::new();
    for _ in 0..=MOST_SPLITS {
        let flat =
            |peg: &Peg| delaunator::Point { x: peg.position.x.into(), y: peg.position.z.into() };
        let joined = delaunator::triangulate(&Vec::from_iter(pegs.iter().map(flat)));
        triangles = joined.triangles.as_chunks().0.to_vec();
        let is_on_barrier = |edge: &[usize; 2]| edge.iter().all(|&end| pegs[end].station.is_some());
        let edges: HashSet<_> = triangles.iter().flat_map(edges_of).filter(is_on_barrier).collect();
        let (kept, crossed): (Vec<_>, Vec<_>) =
            seams.iter().partition(|&seam| edges.contains(seam));
        if crossed.is_empty() {
            break;
        }
        seams = kept;
        for [from, to] in crossed {
            let position = pegs[from].position.midpoint(pegs[to].position);
            seams.extend([[from, pegs.len()], [pegs.len(), to]]);
            pegs.push(Peg { position, ..pegs[from] });
        }
    }
    triangles
}

fn edges_of(&[a, b, c]: &[usize; 3]) -> [[usize; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

fn smooth(pegs: &mut [Peg], triangles: &[[usize; 3]]) {
    for _ in 0..SMOOTHINGS {
        let mut sums = vec![(0.0, 0.0); pegs.len()];
        for [from, to] in triangles.iter().flat_map(edges_of) {
            sums[from] = (sums[from].0 + pegs[to].position.y, sums[from].1 + 1.0);
        }
        for (peg, (sum, count)) in pegs.iter_mut().zip(sums) {
            if peg.station.is_none() {
                peg.position.y = (peg.position.y + sum) / (count + 1.0);
            }
        }
    }
}

fn is_under_road(survey: &Survey, corners: &[Peg; 3], middle: Vec2) -> bool {
    let is_between_barriers = |station: usize| {
        let found =
            survey.circuit.locate(middle, (station % survey.circuit.stations().len()) as u32);
        let barrier = found.frame.edge(Side::of(found.lateral)).barrier;
        found.lateral.abs() < barrier && survey.lift(found.station as usize) < RAISED
    };
    let stations = corners.map(|peg| peg.station);
    !stations.contains(&None) && stations.into_iter().flatten().any(is_between_barriers)
}

#[cfg(test)]
mod tests {
    use norimono_race::circuit::{BUILT_IN, built_in};

    use super::*;

    #[test]
    fn land_meets_every_barrier_and_never_rises_through_the_road() {
        for name in BUILT_IN {
            let survey = Survey::new(&built_in(name).unwrap());
            let land = Land::new(&survey, &Relief::new(&survey), Vantage::Road);
            // A stage's first and last rows lie on the very edge of the slot.
            let ends = usize::from(survey.circuit.stage().is_some());
            for station in survey.rows[ends..survey.rows.len() - ends].iter().copied().step_by(3) {
                let frame = survey.frame(station);
                for side in Side::BOTH {
                    let at =
                        |beyond| frame.point(side.sign() * (frame.edge(side).barrier + beyond));
                    let road = frame.height_at(side.sign() * frame.edge(side).barrier);
                    let is_below = |height: f32| height < road - 1.0;
                    assert!(land.height(at(-0.3)).is_none_or(is_below), "{name} {station}");
                    let is_met = survey.station(station).bridge || land.height(at(0.3)).is_some();
                    assert!(is_met, "a hole in {name} at {station}");
                }
            }
        }
    }
}
