//! Bakes the sketch, and shows its scenery.
//!
//! New scenery takes longer than a frame, and a browser has no other thread to make it on. So it is
//! made a step at a time behind the old, which stays on show until the new has all that is in view.

use std::sync::Arc;

use glam::Vec2;
use norimono_cabinet::editing::Fault;
use norimono_cabinet::horizontal;
use norimono_race::circuit::{Circuit, CircuitError, Sketch};
use norimono_race::{Guide, Race};
use norimono_render::{Camera, Quality, Rect, Scene};
use norimono_sim::{Game, Options, Setup};

use super::desk::Desk;
use super::words;
use crate::scenery::{Aerial, Board, Look, aerial_atmosphere};

/// The triangles that are built in a frame, which take a few milliseconds.
const TRIANGLES_A_FRAME: usize = 9_000;
/// How dark the old scenery gets under a road that can't be built, and how fast, in 1/s.
const DIMMING: f32 = 0.45;
const DIMMING_RATE: f32 = 4.0;

/// What has been made so far of the next scenery.
enum Step {
    Baked(Arc<Circuit>),
    Lined(Arc<Circuit>, Box<Guide>),
    Surveyed(Box<Aerial>),
}

enum Backdrop {
    Board(Box<Board>),
    Scenery(Box<Aerial>),
}

#[derive(Default)]
pub struct Preview {
    /// The sketch and the quality that the faults and the next scenery are for.
    latest: Option<(Sketch, Quality)>,
    pub faults: Vec<Fault>,
    /// Whether the latest road has no scenery, as it can't be built.
    is_unbuilt: bool,
    next: Option<Step>,
    backdrop: Option<Backdrop>,
    /// The sketch whose road the backdrop has.
    pub shown: Option<Sketch>,
    dimness: f32,
}

impl Preview {
    /// Takes the next step. `given` is the sketch's own road, if it was fitted to one.
    pub fn update(
        &mut self,
        desk: &Desk,
        given: Option<&Arc<Circuit>>,
        seconds: f32,
        quality: Quality,
    ) {
        let wanted = f32::from(self.is_unbuilt && self.shown.is_some());
        self.dimness = norimono_sim::math::approach(self.dimness, wanted, DIMMING_RATE * seconds);
        let is_latest =
            |(sketch, at): &(Sketch, Quality)| sketch == desk.sketch() && *at == quality;
        if desk.grip.is_some() {
            return;
        } else if self.latest.as_ref().is_some_and(is_latest) {
            return self.advance(quality);
        }
        self.latest = Some((desk.sketch().clone(), quality));
        self.bake(desk, given);
        // With nothing on show, there is nothing to wait behind.
        if self.backdrop.is_none() {
            (0..2).for_each(|_| self.advance(quality));
            self.show_next();
        }
    }

    fn bake(&mut self, desk: &Desk, given: Option<&Arc<Circuit>>) {
        let sketch = desk.sketch();
        let baked = given.cloned().map_or_else(|| sketch.bake().map(Arc::new), Ok);
        self.faults = Vec::from_iter(baked.as_ref().err().map(|error| fault(desk, error)));
        // A jump that is at fault need not take the whole road's scenery with it.
        let without_jumps = || {
            let mut plain = sketch.clone();
            plain.items.retain(|item| !item.is_jump());
            (plain != *sketch).then(|| plain.bake().ok().map(Arc::new))?
        };
        self.next = baked.ok().or_else(without_jumps).map(Step::Baked);
        self.is_unbuilt = self.next.is_none();
        if self.is_unbuilt && (self.shown.is_none() || !desk.has_road()) {
            let setting = &sketch.setting;

            let look = Look::new(
                sketch.theme,
                setting.season.unwrap_or_default(),
                sketch.light(),
                setting.weather,
            );
            (self.backdrop, self.shown) = (Some(Backdrop::Board(Box::new(Board::new(look)))), None);
        }
    }

    fn advance(&mut self, quality: Quality) {
        self.next = match self.next.take() {
            Some(Step::Baked(circuit)) => {
                let setup = Setup::on_level(Options::mode("time-trial"), Arc::clone(&circuit));
                setup
                    .ok()
                    .map(|setup| Step::Lined(circuit, Box::new(Guide::new(&Race::new(&setup)))))
            }
            Some(Step::Lined(circuit, guide)) => {
                Some(Step::Surveyed(Box::new(Aerial::new(&circuit, *guide, quality))))
            }
            next => next,
        };
    }

    fn show_next(&mut self) {
        if let Some(Step::Surveyed(scenery)) = self.next.take() {
            self.backdrop = Some(Backdrop::Scenery(scenery));
            self.shown = self.latest.as_ref().map(|(sketch, _)| sketch.clone());
        }
    }

    /// The height of the land on show at a point, where there is any.
    pub fn height(&self, point: Vec2) -> Option<f32> {
        match self.backdrop.as_ref()? {
            Backdrop::Board(_) => Some(0.0),
            Backdrop::Scenery(scenery) => scenery.height(point),
        }
    }

    pub fn draw(&mut self, camera: Camera, scene: &mut Scene) {
        let Some(backdrop) = &mut self.backdrop else { return };
        let look = match backdrop {
            Backdrop::Board(board) => &board.look,
            Backdrop::Scenery(scenery) => &scenery.look,
        };
        let mut air = aerial_atmosphere(look, &camera);
        for light in [&mut air.sunlight, &mut air.shade, &mut air.bounce] {
            *light = light.scaled(1.0 - DIMMING * self.dimness);
        }
        // The nearer the camera's sight begins, the more the paint flickers on the road.
        let distance = camera.eye.distance(camera.target);
        let camera = camera.with_range(0.08 * distance, air.haze_range[1]);
        let view = scene.view(Rect::WHOLE, camera, &air);
        match backdrop {
            Backdrop::Board(board) => board.draw(view),
            Backdrop::Scenery(scenery) => scenery.draw(view),
        }
        if let Some(Step::Surveyed(next)) = &mut self.next
            && next.prepare(view, TRIANGLES_A_FRAME)
        {
            self.show_next();
        }
    }
}

fn fault(desk: &Desk, error: &CircuitError) -> Fault {
    let reason = if desk.has_road() { words::flaw(error.flaw) } else { words::NOT_DRAWN };
    let place = error.place.map(|place| {
        horizontal(place.as_vec2()).with_y(desk.place(desk.nearest(place.as_vec2())).y)
    });
    Fault { place, reason: reason.to_string() }
}
