//! Finds the smoothest path through a corridor, in a time proportional to its length.
//!
//! Each point in turn slides across the road until its curvature is the mean of its neighbours',
//! or it meets the corridor's edge. Between the places where it touches, the path's curvature then
//! changes evenly, as a driver winds the wheel on and off. A change travels only one point in a
//! pass, so the work starts with points far apart and halves their spacing again and again. The
//! idea is Rémi Coulom's, from his robot driver K1999.

use glam::DVec2;

use crate::circuit::Circuit;

/// For each round, the stations between its points and its passes. The last rounds cost the most,
/// and have only ripples left to smooth.
const ROUNDS: [(usize, usize); 5] = [(16, 60), (8, 40), (4, 30), (2, 16), (1, 10)];
/// A round with fewer points than this would not have the circuit's shape.
const FEWEST_POINTS: usize = 12;
/// A path bulges between points that are far apart, so they keep away from the edges by the bulge
/// of an arc with this radius, in metres.
const TYPICAL_RADIUS: f64 = 50.0;

/// The line across the road at a station, on which the path's point slides.
struct Slider {
    centre: DVec2,
    right: DVec2,
    limits: [f64; 2],
    lateral: f64,
    point: DVec2,
}

/// The room that a path has, all along the road, and the station at which a stage begins.
pub(super) struct Corridor(Vec<Slider>, Option<usize>);

impl Corridor {
    /// `limits` are the least and the greatest lateral offset at each station.
    pub(super) fn new(circuit: &Circuit, limits: impl Iterator<Item = [f32; 2]>) -> Self {
        let sliders = circuit.frames().iter().zip(limits).map(|(frame, limits)| {
            let (centre, right) = (frame.centre.as_dvec2(), frame.right().as_dvec2());
            let limits = limits.map(f64::from);
            let lateral = f64::midpoint(limits[0], limits[1]);
            Slider { centre, right, limits, lateral, point: centre + right * lateral }
        });
        Self(sliders.collect(), circuit.stage().and(circuit.in_order().next()))
    }

    /// The path's lateral offset at each station.
    pub(super) fn smoothest_path(mut self) -> Vec<f32> {
        let count = self.0.len();
        for (stride, passes) in ROUNDS {
            let points = count / stride;
            if points < FEWEST_POINTS {
                continue;
            }
            let ring = match self.1 {
                // Two more at each end, so that every point has its neighbours beside it.
                None => Vec::from_iter(
                    (points - 2..2 * points + 2).map(|point| point % points * count / points),
                ),
                // The first two and last two points of a stage stay where they are.
                Some(first) => Vec::from_iter(
                    (0..=points).map(|point| (first + point * (count - 1) / points) % count),
                ),
            };
            for _ in 0..passes {
                ring.array_windows().for_each(|&around| self.even_out(around));
            }
            ring.array_windows().skip(1).for_each(|&around| self.fill_in(around));
        }
        self.0.iter().map(|slider| slider.lateral as f32).collect()
    }

    #[inline]
    fn even_out(&mut self, around: [usize; 5]) {
        let [first, before, here, after, last] = around.map(|station| self.0[station].point);
        let (back, on) = (here.distance(before), here.distance(after));
        let bends = [curvature(first, before, here), curvature(here, after, last)];
        let bend = (bends[0] * on + bends[1] * back) / (back + on + 1e-9);
        self.0[around[2]].bend_between(before, after, bend, back * on / (8.0 * TYPICAL_RADIUS));
    }

    /// Places the stations between the middle two of four points.
    fn fill_in(&mut self, around: [usize; 4]) {
        let count = self.0.len();
        let [first, from, to, last] = around.map(|station| self.0[station].point);
        let bends = [curvature(first, from, to), curvature(from, to, last)];
        let steps = (around[2] + count - around[1]) % count;
        for step in 1..steps {
            let bend = bends[0] + (bends[1] - bends[0]) * step as f64 / steps as f64;
            self.0[(around[1] + step) % count].bend_between(from, to, bend, 0.0);
        }
    }
}

impl Slider {
    /// Slides to where the path between two points has a curvature, but `margin` from the edges.
    #[inline]
    fn bend_between(&mut self, before: DVec2, after: DVec2, bend: f64, margin: f64) {
        let chord = after - before;
        let crossing = chord.perp_dot(self.right);
        if crossing < 0.1 {
            return;
        }
        // An arc stands off its chord by half of its curvature times the distances to the ends.
        let ends = self.point.distance_squared(before) * self.point.distance_squared(after);
        let bulge = bend / 2.0 * (ends * chord.length_squared()).sqrt();
        let lateral = (chord.perp_dot(before - self.centre) - bulge) / crossing;
        let [left, right] = self.limits;
        let middle = f64::midpoint(left, right);
        let reach = (right - left) / 2.0 - margin;
        self.lateral =
            middle + if reach > 0.0 { (lateral - middle).clamp(-reach, reach) } else { 0.0 };
        self.point = self.centre + self.right * self.lateral;
    }
}

/// One over the radius of the circle through three points; zero if two of them are the same.
#[inline]
pub(super) fn curvature(before: DVec2, here: DVec2, after: DVec2) -> f64 {
    let (arriving, leaving) = (here - before, after - here);
    let sides =
        arriving.length_squared() * leaving.length_squared() * before.distance_squared(after);
    2.0 * arriving.perp_dot(leaving) / (sides.sqrt() + 1e-9)
}
