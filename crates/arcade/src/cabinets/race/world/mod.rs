//! Everything that stands still, generated from the circuit's centre line.
//!
//! Only the land's shape and the buildings' plots are worked out in advance. Meshes are built lot
//! by lot as they come into sight and dropped once they are left behind, so a frame costs the same
//! on a circuit of any length.

mod barriers;
mod city;
mod flora;
mod furniture;
mod ground;
mod horizon;
mod land;
mod landmarks;
mod look;
mod noise;
mod paddock;
mod plots;
mod relief;
mod road;
mod sea;
mod survey;
mod works;

use std::collections::HashMap;

use glam::{IVec2, Mat4, Vec3, Vec3Swizzles};
use norimono_race::circuit::{Side, Theme};
use norimono_race::{Guide, Race, START_LIGHTS};
use norimono_render::{Color, Layer, Mesh, Quality, View};

use flora::Flora;
use land::Land;
pub use look::{CHALK, Look, SOOT};
use plots::{Building, Plots};
use relief::Relief;
use road::Stretch;
pub use survey::level;
use survey::{Survey, square_of, squares_round};
use works::{Detail, Piece, Works};
pub use works::{lit_panel, panel, rod};

/// How far anything is drawn, in metres. The haze has all but hidden it by then.
pub const SIGHT: f32 = 850.0;
/// The side of a tile of land, in metres.
const TILE: f32 = 128.0;
/// The rows of road in one lot.
const ROWS: usize = 12;
/// Pieces that were not drawn lately are dropped once there are more than this many.
const MOST_PIECES: usize = 900;
/// How long the gantry shows green after the start, in milliseconds.
const GREEN_MS: u32 = 2500;

/// A part of the world that is built and drawn as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lot {
    Land(IVec2),
    /// By its first row.
    Road(usize),
    Plot(usize),
    Start,
}

/// A lot, and the sphere that holds most of it.
struct Listing {
    lot: Lot,
    centre: Vec3,
    radius: f32,
}

/// All that the builders need to know.
struct Site {
    survey: Survey,
    relief: Relief,
    land: Land,
    plots: Plots,
    flora: Flora,
    guide: Guide,
}

pub struct World {
    pub look: Look,
    site: Site,
    horizon: Mesh,
    /// The lots whose middle is in each tile.
    listings: HashMap<IVec2, Vec<Listing>>,
    /// What has been built, and the number of the view that last drew it.
    pieces: HashMap<(Lot, Detail), (Piece, u64)>,
    views_drawn: u64,
    /// The gaps up to which a lot is shown in near and in middling detail, in metres.
    detail_ranges: [f32; 2],
}

impl World {
    pub fn new(race: &Race, guide: &Guide, quality: Quality) -> Self {
        let look = Look::of(race.circuit().theme());
        let survey = Survey::new(race.circuit());
        let relief = Relief::new(&survey);
        let land = Land::new(&survey, &relief);
        let (plots, flora) = (Plots::new(&survey, &land), Flora::new(&look, quality));
        let site = Site { survey, relief, land, plots, flora, guide: guide.clone() };
        let mut listings = HashMap::<_, Vec<_>>::new();
        for listing in site.listings() {
            listings.entry(square_of(listing.centre.xz(), TILE)).or_default().push(listing);
        }
        let detail_ranges = if quality == Quality::High { [170.0, 450.0] } else { [45.0, 170.0] };
        let horizon = horizon::build(&look);
        Self {
            look,
            site,
            horizon,
            listings,
            pieces: HashMap::new(),
            views_drawn: 0,
            detail_ranges,
        }
    }

    /// Where the crowd is loudest.
    pub fn grandstands(&self) -> impl Iterator<Item = Vec3> {
        let stands = self
            .site
            .plots
            .0
            .iter()
            .filter(|plot| matches!(plot.building, Building::Grandstand | Building::Terrace));
        stands.map(|plot| plot.centre)
    }

    pub fn draw(&mut self, view: &mut View, race: &Race, time: f32) {
        self.views_drawn += 1;
        let (eye, now) = (view.camera().eye, self.views_drawn);
        view.draw(&self.horizon, Mat4::IDENTITY).layer(Layer::Backdrop);
        let tiles = squares_round(square_of(eye.xz(), TILE), (SIGHT / TILE).ceil() as i32);
        for &Listing { lot, centre, radius } in
            tiles.filter_map(|tile| self.listings.get(&tile)).flatten()
        {
            let gap = centre.distance(eye) - radius;
            // Towers, arches and shadows reach beyond their lot's sphere.
            if gap > SIGHT || !view.sees(centre, radius + 110.0) {
                continue;
            }
            let ranges = [Detail::Near, Detail::Middle].into_iter().zip(self.detail_ranges);
            let detail =
                ranges.into_iter().find(|&(_, range)| gap < range).map_or(Detail::Far, |it| it.0);
            let build = || (self.site.build(lot, Works::new(&self.look, detail)), now);
            let (piece, last_drawn) = self.pieces.entry((lot, detail)).or_insert_with(build);
            piece.draw(view);
            *last_drawn = now;
        }
        if self.pieces.len() > MOST_PIECES {
            self.pieces.retain(|_, (_, last_drawn)| now - *last_drawn < 120);
        }
        if self.look.theme == Theme::Coast {
            sea::draw_glitter(view, &self.look, time);
        }
        let survey = &self.site.survey;
        match race.lights() {
            Some(lit) => furniture::draw_lights(view, survey, lit, Color::hex(0xff2a20)),
            None if race.clock_ms() < GREEN_MS => {
                furniture::draw_lights(view, survey, START_LIGHTS, Color::hex(0x30f070))
            }
            None => {}
        }
    }
}

impl Site {
    fn rows(&self, first: usize) -> &[usize] {
        let rows = &self.survey.rows;
        &rows[first..rows.len().min(first + ROWS + 1)]
    }

    fn listings(&self) -> impl Iterator<Item = Listing> {
        let tiles = self.land.tiles().map(|tile| {
            let heights = || self.land.facets(tile).flatten().map(|peg| peg.position.y);
            let height = heights().sum::<f32>() / heights().count() as f32;
            let centre = level((tile.as_vec2() + 0.5) * TILE).with_y(height);
            Listing { lot: Lot::Land(tile), centre, radius: TILE * 0.6 }
        });
        let roads = (0..self.survey.rows.len() - 1).step_by(ROWS).map(|first| {
            let rows = self.rows(first);
            let [from, to] =
                [rows[0], rows[rows.len() - 1]].map(|row| self.survey.frame(row).world(0.0));
            Listing {
                lot: Lot::Road(first),
                centre: from.midpoint(to),
                radius: from.distance(to) / 2.0 + 10.0,
            }
        });
        let plots = self.plots.0.iter().enumerate().map(|(index, plot)| Listing {
            lot: Lot::Plot(index),
            centre: plot.centre,
            radius: 15.0,
        });
        let start =
            Listing { lot: Lot::Start, centre: self.survey.frame(0).world(0.0), radius: 130.0 };
        tiles.chain(roads).chain(plots).chain([start])
    }

    fn build(&self, lot: Lot, mut works: Works) -> Piece {
        match lot {
            Lot::Land(tile) => {
                ground::build(&mut works, self, tile);
                if works.look.theme == Theme::City {
                    city::build(&mut works, self, tile);
                }
            }
            Lot::Road(first) => self.build_road(&mut works, self.rows(first)),
            Lot::Plot(index) => paddock::build(&mut works, &self.plots.0[index]),
            Lot::Start => {
                road::paint_start(&mut works, &self.survey);
                furniture::gantry(&mut works, &self.survey);
            }
        }
        works.finish()
    }

    fn build_road(&self, works: &mut Works, rows: &[usize]) {
        let (survey, last) = (&self.survey, rows.len() - 1);
        let is_raised = rows.iter().any(|&row| survey.lift(row) > 0.0);
        let stride = if works.detail == Detail::Far && !is_raised { 2 } else { 1 };
        for index in (0..last).step_by(stride) {
            let stations = [rows[index], rows[last.min(index + stride)]];
            road::pave(works, survey, &self.guide, stations);
            for side in Side::BOTH {
                barriers::build(works, Stretch { survey, stations, side });
            }
        }
        furniture::build(works, survey, rows[0]..rows[last]);
    }
}
