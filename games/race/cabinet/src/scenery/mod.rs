//! Everything that stands still, generated from the circuit's centre line.
//!
//! Only the land's shape and the buildings' plots are worked out in advance. Meshes are built lot
//! by lot as they come into sight and dropped once they are left behind, so a frame costs the same
//! on a circuit of any length.

mod aerial;
mod assembly;
mod barriers;
mod board;
mod city;
mod extent;
mod flora;
mod furniture;
mod ground;
mod horizon;
mod jumps;
mod land;
mod landmarks;
mod lines;
mod look;
mod lots;
mod noise;
mod paddock;
mod palettes;
mod piece;
mod plots;
mod relief;
mod road;
mod sea;
mod site;
mod species;
mod survey;
mod tunnels;

use std::collections::HashMap;

use glam::{Mat4, Vec3, Vec3Swizzles};
use norimono_race::circuit::{Light, Theme, Weather};
use norimono_race::{Guide, Race, START_LIGHTS};
use norimono_render::{Color, Layer, Mesh, Quality, View};

pub use aerial::{Aerial, aerial_atmosphere};
pub use board::Board;
use extent::OVERHANG;
pub use extent::SIGHT;
pub use look::{CHALK, Look, SOOT};
use lots::{Lot, Lots, Viewpoint};
use piece::{Detail, Piece, PieceBuilder, Vantage};
pub use piece::{lit_panel, rod};
use plots::Building;
use site::Site;

/// Once there are more pieces than this, those that the last few views did not draw are dropped.
const MOST_PIECES: usize = 700;
const RECENT_VIEWS: u64 = 120;
/// How long the gantry shows green after the start, in milliseconds.
const GREEN_MS: u32 = 2500;

pub struct Scenery {
    pub look: Look,
    site: Site,
    lots: Lots,
    horizon: Mesh,
    /// What has been built, and the number of the view that last drew it.
    pieces: HashMap<(Lot, Detail), (Piece, u64)>,
    views_drawn: u64,
    /// The gaps up to which a lot is shown in each detail but the last, in metres.
    detail_ranges: [f32; 3],
    sight: f32,
}

impl Scenery {
    pub fn new(race: &Race, guide: &Guide, quality: Quality) -> Self {
        let look = Look::of(race.circuit());
        let site = Site::new(race.circuit(), guide.clone(), &look, quality, Vantage::Road);
        let detail_ranges = match quality {
            Quality::High => [150.0, 360.0, 650.0],
            _ => [32.0, 95.0, 230.0],
        };
        // Over level land or between buildings, little of the distance shows.
        let sight = match (quality, look.theme) {
            (Quality::High, _) | (_, Theme::Coast) => SIGHT,
            (_, Theme::Mountain | Theme::Desert | Theme::Snow) => 720.0,
            (_, Theme::Parkland | Theme::Harbour) => 600.0,
            (_, Theme::City) => 500.0,
            (_, Theme::Forest) => 380.0,
        }
        .min(look.atmosphere.haze_range[1]);
        let (lots, horizon) = (Lots::new(&site), horizon::build(&look));
        Self {
            look,
            site,
            lots,
            horizon,
            pieces: HashMap::new(),
            views_drawn: 0,
            detail_ranges,
            sight,
        }
    }

    /// An eye that has been lifted until no land is between it and its target.
    pub fn lifted_clear(&self, mut eye: Vec3, target: Vec3) -> Vec3 {
        const HEADROOM: f32 = 0.6;
        for share in (2..=8).map(|step| step as f32 / 8.0) {
            let point = target.lerp(eye, share);
            let land = self.site.land.height(point.xz()).unwrap_or(f32::MIN);
            eye.y += (land + HEADROOM - point.y).max(0.0) / share;
        }
        eye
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

    /// Draws what a view sees. `zoom` is how much nearer than they are things look in it.
    pub fn draw(&mut self, view: &mut View, race: &Race, zoom: f32, time: f32) {
        self.views_drawn += 1;
        let now = self.views_drawn;
        view.draw(&self.horizon, Mat4::IDENTITY).layer(Layer::Backdrop);
        let ranges = self.detail_ranges.map(|range| range * zoom.min(1.6));
        self.lots.visit(
            Viewpoint { eye: view.camera().eye, ranges, sight: self.sight },
            &mut |lot, detail, centre, radius| {
                if view.sees(centre, radius + OVERHANG) {
                    let build =
                        || (self.site.build(lot, PieceBuilder::new(&self.look, detail)), now);
                    let (piece, last_drawn) =
                        self.pieces.entry((lot, detail)).or_insert_with(build);
                    piece.draw(view);
                    *last_drawn = now;
                }
            },
        );
        if self.pieces.len() > MOST_PIECES {
            self.pieces.retain(|_, (_, last_drawn)| now - *last_drawn < RECENT_VIEWS);
        }
        if self.look.theme.has_sea()
            && (self.look.light, self.look.weather) == (Light::Dusk, Weather::Clear)
        {
            sea::draw_glitter(view, &self.look, time);
        }
        let (lit, color) = match race.lights() {
            Some(lit) => (lit, 0xff2a20),
            None if race.clock_ms() < GREEN_MS => (START_LIGHTS, 0x30f070),
            None => return,
        };
        furniture::draw_lights(view, &self.site.survey, lit, Color::hex(color));
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;
    use std::sync::Arc;

    use glam::{Vec2, uvec2};
    use norimono_race::circuit::{Circuit, Waypoint};
    use norimono_render::{Camera, Rect, Scene};
    use norimono_sim::{Game, Options, Setup};

    use super::*;

    /// The triangles built to show the view from the line of a round circuit.
    fn triangles_built(length: f32) -> usize {
        let waypoint = |step: u16| {
            let position = Vec2::from_angle(f32::from(step) / 2000.0 * TAU) * length / TAU;
            Waypoint { position, height: 0.0, road: [6.0; 2] }
        };
        let circuit = Circuit::bake(&Vec::from_iter((0..2000).map(waypoint)), Theme::Parkland);
        let setup = Setup::on_level(Options::mode("race"), Arc::new(circuit.unwrap())).unwrap();
        let race = Race::new(&setup);
        let mut scenery = Scenery::new(&race, &Guide::new(&race), Quality::Low);
        let [eye, ahead] = [0.0, 20.0].map(|at| race.circuit().frame(at).world(0.0) + Vec3::Y);
        let mut scene = Scene::default();
        scene.begin(uvec2(1280, 720), Quality::Low);
        let view = scene.view(
            Rect::WHOLE,
            Camera::perspective(eye, ahead, 55.0),
            &scenery.look.atmosphere,
        );
        scenery.draw(view, &race, 1.0, 0.0);
        scenery.pieces.values().map(|(piece, _)| piece.triangles()).sum()
    }

    #[test]
    fn a_view_of_a_lap_four_times_as_long_takes_no_more_building() {
        let [short, long] = [4_000.0, 16_000.0].map(triangles_built);
        assert!(short > 5_000 && long < short * 5 / 4, "{short} triangles, then {long}");
    }
}
