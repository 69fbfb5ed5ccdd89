//! The pictures on events' cards. None is stored: each is a moment of the expert's run, painted when it is needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{UVec2, Vec2};
use norimono_render::{Overlay, Picture, Quality, Renderer, Scene};
use norimono_sim::{Controls, Skill, TICKS_PER_SECOND};
use norimono_store::Task;
use norimono_tour::Event;

use crate::session::{Catalogue, RunRequest};

/// The window that is painted, and the rows of it that are kept.
const WINDOW: UVec2 = UVec2::new(576, 324);
const ROWS: std::ops::Range<u32> = 38..278;
/// A poster's shape.
pub(super) const SHAPE: Vec2 = Vec2::new(WINDOW.x as f32, (ROWS.end - ROWS.start) as f32);

/// They are made one at a time in the background, and kept by their events' names.
#[derive(Default)]
pub(crate) struct Posters {
    made: BTreeMap<String, Option<Picture>>,
    making: Option<(String, Task<Option<Picture>>)>,
}

impl Posters {
    pub fn get(&self, event: &Event) -> Option<&Picture> {
        self.made.get(&event.name)?.as_ref()
    }

    /// Starts on the first of these that has none yet, once the last is done.
    pub fn want<'a>(
        &mut self,
        events: impl IntoIterator<Item = &'a Arc<Event>>,
        catalogue: &Catalogue,
    ) {
        if let Some((name, task)) = &mut self.making {
            let Some(picture) = task.poll() else { return };
            self.made.insert(std::mem::take(name), picture);
        }
        let missing = events.into_iter().find(|event| !self.made.contains_key(&event.name));
        self.making = missing.map(|event| {
            let (event, catalogue) = (event.clone(), catalogue.clone());
            (event.name.clone(), Task::spawn(move || paint(event, &catalogue)))
        });
    }
}

/// A picture of some size of the expert's run, at a second.
pub(super) fn photograph(
    mut request: RunRequest,
    second: u32,
    size: UVec2,
    catalogue: &Catalogue,
) -> Option<Picture> {
    request.bot = Some(Skill::Expert);
    let mut session = catalogue.start(&request).ok()?;
    session.fast_forward(second * TICKS_PER_SECOND, Quality::Low, || Controls::NONE);
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    scene.begin(size, Quality::Low);
    overlay.begin(size);
    session.draw(1.0, &mut scene);
    Renderer::on_cpu().capture(&scene, &overlay).ok()
}

fn paint(event: Arc<Event>, catalogue: &Catalogue) -> Option<Picture> {
    let whole = photograph(catalogue.enter(event.clone()).ok()?, event.picture, WINDOW, catalogue)?;
    let start_of = |row: u32| (4 * WINDOW.x * row) as usize;
    Picture::new(SHAPE.as_uvec2(), whole.rgba()[start_of(ROWS.start)..start_of(ROWS.end)].to_vec())
}
