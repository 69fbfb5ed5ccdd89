//! The scenery as the editor sees it: all of it at once, from high above.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Mat4, Vec2};
use norimono_race::Guide;
use norimono_race::circuit::Circuit;
use norimono_render::{Atmosphere, Camera, Layer, Mesh, Quality, View};

use super::extent::OVERHANG;
use super::horizon;
use super::look::Look;
use super::lots::{Lot, Lots, Viewpoint};
use super::piece::{Detail, Piece, PieceBuilder, Vantage};
use super::site::Site;

/// The gaps up to which the land is shown in each detail but the last, in metres.
const RANGES: [f32; 3] = [70.0, 330.0, 800.0];
/// The gaps from which the road is coarse, and from which nothing shows but land and road.
const COARSE_ROAD: f32 = 1_900.0;
const SKY: f32 = 4_200.0;
/// Once there are more pieces than this, those that a view has no use for are dropped.
const MOST_PIECES: usize = 3_000;

type Key = (Lot, Detail, Vantage);

pub struct Aerial {
    pub look: Look,
    site: Site,
    lots: Lots,
    horizon: Mesh,
    pieces: HashMap<Key, Piece>,
}

impl Aerial {
    pub fn new(circuit: &Arc<Circuit>, guide: Guide, quality: Quality) -> Self {
        let look = Look::of(circuit).for_the_air();
        let site = Site::new(circuit, guide, &look, quality, Vantage::Air);
        let (lots, horizon) = (Lots::new(&site), horizon::build(&look));
        Self { look, site, lots, horizon, pieces: HashMap::new() }
    }

    /// The height of the land at a point, where there is any.
    pub fn height(&self, point: Vec2) -> Option<f32> {
        self.site.land.height(point)
    }

    /// Builds about so many of the triangles that a view lacks. Gives whether it now has them all.
    pub fn prepare(&mut self, view: &View, triangles: usize) -> bool {
        let mut built = 0;
        self.in_sight(view).into_iter().all(|key| {
            if !self.pieces.contains_key(&key) {
                built += self.piece(key).triangles();
            }
            built < triangles
        })
    }

    pub fn draw(&mut self, view: &mut View) {
        view.draw(&self.horizon, Mat4::IDENTITY).layer(Layer::Backdrop);
        let keys = self.in_sight(view);
        keys.iter().for_each(|&key| self.piece(key).draw(view));
        if self.pieces.len() > MOST_PIECES + keys.len() {
            self.pieces = keys.iter().filter_map(|key| self.pieces.remove_entry(key)).collect();
        }
    }

    fn piece(&mut self, key @ (lot, detail, vantage): Key) -> &Piece {
        let builder = || PieceBuilder::new(&self.look, detail).seen_from(vantage);
        self.pieces.entry(key).or_insert_with(|| self.site.build(lot, builder()))
    }

    fn in_sight(&self, view: &View) -> Vec<Key> {
        let (eye, mut keys) = (view.camera().eye, Vec::new());
        let sight = aerial_atmosphere(&self.look, view.camera()).haze_range[1];
        let from = Viewpoint { eye, ranges: RANGES, sight };
        self.lots.visit_all(from, &mut |lot, detail, centre, radius| {
            let gap = centre.distance(eye) - radius;
            // The road is what is being looked at, so it keeps its kerbs and lines.
            let (detail, vantage) = match lot {
                _ if gap > SKY => (Detail::Distant, Vantage::Sky),
                Lot::Land { .. } => (detail, Vantage::Air),
                _ if gap > COARSE_ROAD => (Detail::Far, Vantage::Air),
                _ => (detail.min(Detail::Middle), Vantage::Air),
            };
            keys.extend(view.sees(centre, radius + OVERHANG).then_some((lot, detail, vantage)));
        });
        keys
    }
}

/// A look's air, with its haze drawn back behind what a camera looks at.
pub fn aerial_atmosphere(look: &Look, camera: &Camera) -> Atmosphere {
    let (mut air, distance) = (look.atmosphere, camera.eye.distance(camera.target));
    let [begins, ends] = air.haze_range;
    air.haze_range = [begins + 0.9 * distance, ends + 5.0 * distance];
    // True shadows reach only a driver's way ahead.
    air.shadow_range = 0.0;
    // At night the lamps light only what a driver sees.
    if look.is_night() {
        air.shade = air.shade.scaled(1.45);
    }
    air
}
