//! Divides the world into lots that are built and drawn as one: small near by, so that little is
//! drawn out of view or too finely, and large far off, so that there are few draw calls.

use std::collections::HashMap;

use glam::{IVec2, Vec3, Vec3Swizzles, ivec2};

use super::extent::{SIGHT, TILE};
use super::piece::Detail;
use super::site::Site;
use super::survey::{square_of, squares_round};
use norimono_cabinet::horizontal;

/// The rows of road in the smallest lot.
const ROWS: usize = 6;
/// How many of the smallest lots the largest spans, each way.
const WIDEST_SPAN: u8 = 4;
const DISTRICT: f32 = TILE * WIDEST_SPAN as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lot {
    /// A square of tiles.
    Land {
        first: IVec2,
        span: u8,
    },
    /// The road between two rows.
    Road {
        first: usize,
        last: usize,
    },
    Plot(usize),
    Start,
    Finish,
}

/// A lot, the sphere that holds most of it, and the smaller lots that replace it from near by.
struct LotNode {
    lot: Lot,
    centre: Vec3,
    radius: f32,
    /// The finest detail in which it is shown whole.
    finest: Detail,
    parts: Vec<LotNode>,
}

/// The largest lots, by the district that holds their middle.
pub struct Lots(HashMap<IVec2, Vec<LotNode>>);

/// Where a view looks from, and the gaps up to which it shows each detail but the last, in metres.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub eye: Vec3,
    pub ranges: [f32; 3],
    /// The gap from which it shows nothing.
    pub sight: f32,
}

impl Lots {
    pub fn new(site: &Site) -> Self {
        let span = i32::from(WIDEST_SPAN);
        let mut corners = Vec::from_iter(
            site.land.tiles().map(|tile| tile.div_euclid(IVec2::splat(span)) * span),
        );
        corners.sort_unstable_by_key(IVec2::to_array);
        corners.dedup();
        let lands = corners.into_iter().filter_map(|first| LotNode::land(site, first, WIDEST_SPAN));
        let firsts = (0..site.survey.rows.len()).step_by(ROWS * usize::from(WIDEST_SPAN));
        let roads = firsts.filter_map(|first| LotNode::road(site, first, WIDEST_SPAN));
        let single = |lot, centre, radius| LotNode {
            lot,
            centre,
            radius,
            finest: Detail::Near,
            parts: Vec::new(),
        };
        let plots = site
            .plots
            .0
            .iter()
            .enumerate()
            .map(|(index, plot)| single(Lot::Plot(index), plot.centre, plot.radius.max(15.0)));
        let start = single(Lot::Start, site.survey.frame(0).world(0.0), 130.0);

        let finish = site.survey.circuit.stage().map(|stage| {
            single(Lot::Finish, site.survey.frame(stage.finish as usize).world(0.0), 130.0)
        });
        let mut districts = HashMap::<_, Vec<_>>::new();
        for node in lands.chain(roads).chain(plots).chain([start]).chain(finish) {
            districts.entry(square_of(node.centre.xz(), DISTRICT)).or_default().push(node);
        }
        Self(districts)
    }

    /// Calls `show` with each lot in range, its detail and its sphere's centre and radius.
    pub fn visit(&self, from: Viewpoint, show: &mut impl FnMut(Lot, Detail, Vec3, f32)) {
        let districts =
            squares_round(square_of(from.eye.xz(), DISTRICT), (SIGHT / DISTRICT).ceil() as i32);
        for node in districts.filter_map(|district| self.0.get(&district)).flatten() {
            node.visit(from, show);
        }
    }

    /// The same for a view that may reach further than a driver's.
    pub fn visit_all(&self, from: Viewpoint, show: &mut impl FnMut(Lot, Detail, Vec3, f32)) {
        self.0.values().flatten().for_each(|node| node.visit(from, show));
    }
}

impl LotNode {
    fn land(site: &Site, first: IVec2, span: u8) -> Option<Self> {
        let (parts, heights): (Vec<_>, Vec<_>) = if span == 1 {
            (Vec::new(), site.land.facets(first).flatten().map(|peg| peg.position.y).collect())
        } else {
            let quarters =
                tiles_of(IVec2::ZERO, 2).map(|quarter| first + quarter * i32::from(span / 2));
            let parts = quarters.filter_map(|first| Self::land(site, first, span / 2));
            let parts = Vec::from_iter(parts);
            let heights = parts.iter().map(|part| part.centre.y).collect();
            (parts, heights)
        };
        let side = TILE * f32::from(span);
        let height = heights.iter().sum::<f32>() / heights.len() as f32;
        let centre = horizontal(first.as_vec2() * TILE + side / 2.0).with_y(height);
        let lot = Lot::Land { first, span };
        (!heights.is_empty()).then(|| Self {
            lot,
            centre,
            radius: side * 0.55,
            finest: finest(span),
            parts,
        })
    }

    fn road(site: &Site, first: usize, span: u8) -> Option<Self> {
        let (survey, rows) = (&site.survey, ROWS * usize::from(span));
        let last = (first + rows).min(survey.rows.len() - 1);
        if first >= last {
            return None;
        }
        let points = || survey.rows[first..=last].iter().map(|&row| survey.frame(row).world(0.0));
        let centre = points().sum::<Vec3>() / points().count() as f32;
        let radius = points().map(|point| point.distance(centre)).fold(0.0, f32::max);
        let halves = [first, first + rows / 2].into_iter().filter(|_| span > 1);
        let parts = halves.filter_map(|first| Self::road(site, first, span / 2)).collect();
        Some(Self { lot: Lot::Road { first, last }, centre, radius, finest: finest(span), parts })
    }

    fn visit(&self, from: Viewpoint, show: &mut impl FnMut(Lot, Detail, Vec3, f32)) {
        let gap = self.centre.distance(from.eye) - self.radius;
        let detail = Detail::ALL[from.ranges.partition_point(|&range| range < gap)];
        if detail < self.finest {
            self.parts.iter().for_each(|part| part.visit(from, show));
        } else if gap < from.sight {
            show(self.lot, detail, self.centre, self.radius);
        }
    }
}

fn finest(span: u8) -> Detail {
    match span {
        1 => Detail::Near,
        2 => Detail::Far,
        _ => Detail::Distant,
    }
}

/// The tiles of a square.
pub fn tiles_of(first: IVec2, span: u8) -> impl Iterator<Item = IVec2> {
    let span = i32::from(span);
    (0..span * span).map(move |index| first + ivec2(index % span, index / span))
}
