//! First meetings: what is new to a viewer, and where it is.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::Lessons;
use norimono_cabinet::hud::MARGIN;
use norimono_render::{Anchor, Overlay};
use norimono_sim::seconds;
use norimono_tanks::{Event, Goal, Kind, Stage, Surface, Tanks};

use super::pane::Pane;
use crate::briefing::Topic;

/// Metres within which something counts as met.
const IN_SIGHT: f32 = 115.0;
const MINE_IN_SIGHT: f32 = 50.0;

#[derive(Default)]
pub(super) struct Teacher {
    lessons: Lessons<Topic>,
    /// The viewer's first crater.
    crater: Option<Vec3>,
}

impl Teacher {
    pub fn tick(&mut self, game: &Tanks, seat: usize, events: &[Event]) {
        if !game.rules().has_craters() {
            return;
        }
        self.lessons.advance();
        let mut meet =
            |topic: Topic| topic.lesson().is_some_and(|lesson| self.lessons.meet(topic, lesson));
        let here = game.tanks()[seat].place();
        let is_near = |place: Vec2, reach: f32| place.distance(here) < reach;
        for tank in game.tanks().iter().filter(|it| it.is_alive() && is_near(it.place(), IN_SIGHT))
        {
            if is_due(game, Topic::Kind(tank.kind)) {
                meet(Topic::Kind(tank.kind));
            }
        }
        let is_holding =
            game.hill().is_some() && game.progress().is_some_and(|it| it.stage == Stage::Fighting);
        let has_mine = game.mines().iter().any(|mine| is_near(mine.place, MINE_IN_SIGHT));
        for (topic, is_there) in [
            (Topic::Flag, game.flags().is_some()),
            (Topic::Hill, is_holding),
            (Topic::Mine, has_mine),
        ] {
            if is_there && is_due(game, topic) {
                meet(topic);
            }
        }
        // Once the first seconds' other lessons have been read.
        for event in
            events.iter().filter(|_| game.tick() > seconds(12.0) && is_due(game, Topic::Crater))
        {
            if let Event::ShellLanded { by, impact, .. } = *event
                && usize::from(by) == seat
                && impact.surface == Surface::Ground
                && meet(Topic::Crater)
            {
                self.crater = Some(impact.at);
            }
        }
    }

    pub fn draw(&self, overlay: &mut Overlay, pane: &Pane) {
        let (game, Some(topic)) = (pane.frame.game, self.lessons.current()) else { return };
        let nearest = |places: &mut dyn Iterator<Item = Vec3>| {
            places.min_by_key(|at| {
                (pane.find(*at).is_none(), at.xz().distance(pane.own().place()) as u32)
            })
        };
        let subject = match topic {
            Topic::Kind(kind) => nearest(
                &mut game
                    .tanks()
                    .iter()
                    .filter(|it| it.is_alive() && it.kind == kind)
                    .map(|it| it.centre()),
            ),
            Topic::Mine => {
                nearest(&mut game.mines().iter().map(|mine| game.terrain().point(mine.place)))
            }
            Topic::Crater => self.crater,
            Topic::Hill | Topic::Flag => None,
        };
        if let Some(at) = subject.and_then(|at| pane.find(at)) {
            self.lessons.ring(overlay, at, 44.0);
        }
        let (area, is_wide) = (pane.area.inset(MARGIN), pane.area.size().x > 900.0);
        // A narrow pane has it over the viewer's own tank, where it hides no foe.
        let (anchor, drop) =
            if is_wide { (Anchor::TOP_RIGHT, 160.0) } else { (Anchor::TOP, area.size().y * 0.54) };
        let width = if is_wide { 440.0 } else { area.size().x };
        self.lessons.draw(overlay, area.at(anchor) + Vec2::Y * drop, anchor, width);
    }
}

/// Whether a topic is new in this mission, so that a campaign which is continued or started late doesn't explain
/// again what its earlier missions did.
fn is_due(game: &Tanks, topic: Topic) -> bool {
    let mut earlier = game.earlier_missions().iter().flat_map(|mission| &mission.objectives);
    !earlier.any(|objective| match topic {
        Topic::Kind(kind) => objective.has(kind),
        Topic::Hill => matches!(objective.goal, Goal::Hold(..)),
        Topic::Mine => objective.has(Kind::MineLayer),
        Topic::Crater | Topic::Flag => true,
    })
}
