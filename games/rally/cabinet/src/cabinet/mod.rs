//! The cabinet: its parts, and the order in which they answer a tick and draw a frame.

#[cfg(test)]
mod tests;

use glam::{UVec2, Vec2};
use norimono_audio::Cues;
use norimono_cabinet::hud::INK;
use norimono_cabinet::{
    Action, Cabinet, Feedback, Frame, Imported, Info, Moment, Phrase, Results, Split,
};
use norimono_rally::{Event, Feat, FlagKind, Level, Maze, Phase, Rally};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Setup, content_key};

use super::camera::Viewport;

use super::course::CourseModels;
use super::effects::Effects;
use super::hud::Hud;
use super::quarters::Quarters;
use super::smoke::Smoke;
use super::streets::StreetModels;
use super::traffic::Traffic;
use super::{results, sounds, words};

/// The game's pictures and sounds.
pub struct RallyCabinet {
    quarters: Quarters,
    streets: StreetModels,
    course: CourseModels,
    smoke: Smoke,
    traffic: Traffic,
    effects: Effects,
    hud: Hud,
    /// One for each viewer.
    viewports: Vec<Viewport>,
}

/// Two viewers halve the window's longer side.
fn split(window: Vec2) -> Split {
    if window.x >= window.y { Split::SideBySide } else { Split::Stacked }
}

/// A player's maze as a level, with its figures.
pub(super) fn imported(maze: Maze) -> Imported<Level> {
    Imported::new(maze.clone().into(), "maze")
        .figure("width", maze.width())
        .figure("height", maze.height())
        .figure("road_cells", maze.road_cells())
        .figure("content", content_key(&maze))
}

impl RallyCabinet {
    /// Jumps to a scene that doesn't follow on from the last tick's.
    fn cut_to(&mut self, frame: &Frame<Rally>) {
        let game = frame.game;
        self.quarters.reset(frame);
        self.traffic.reset(frame);
        self.effects.clear();
        self.viewports.clear();
        self.viewports.extend(frame.viewers().iter().map(|viewer| Viewport::on(viewer.seat, game)));
    }
}

impl Cabinet for RallyCabinet {
    type Game = Rally;

    const INFO: Info = Info::new(words::TITLE, words::TAGLINE, Color::hex(0x4aa8ff))
        .names(words::NAMES)
        .hints(words::HINTS)
        .views(words::VIEWS)
        .level_files(norimono_levels::MAZE_EXTENSIONS)
        .audio(&crate::tune::RALLY, crate::bank::ALL)
        .split(split)
        .busy_scene("arcade", 38, 24_720);

    fn new(_: &Setup<Rally>, quality: Quality) -> Self {
        Self {
            quarters: Quarters::new(quality),
            streets: StreetModels::new(),
            course: CourseModels::new(),
            smoke: Smoke::new(),
            traffic: Traffic::new(),
            effects: Effects::new(),
            hud: Hud::default(),
            viewports: Vec::new(),
        }
    }

    fn reset(&mut self, frame: &Frame<Rally>) {
        self.cut_to(frame);
        self.hud.reset(frame);
    }

    fn react(&mut self, frame: &Frame<Rally>, events: &[Event], out: &mut Feedback) {
        // Online, a correction can bring a new turn a tick before or after its event.
        let is_new_turn =
            frame.game.versus().is_some() && frame.game.round() != frame.previous.round();
        if is_new_turn || events.contains(&Event::LinedUp) {
            self.cut_to(frame);
        }
        self.quarters.follow(frame);
        self.traffic.follow(frame);
        self.effects.react(frame, events, &self.traffic);
        self.hud.react(frame, events);
        for viewport in &mut self.viewports {
            viewport.follow(frame, events);
        }
        sounds::react(frame, events, out);
    }

    fn draw(&mut self, frame: &Frame<Rally>, scene: &mut Scene) {
        let size = scene.size().as_vec2();
        if frame.is_split() {
            scene.set_background(INK);
        }

        for (viewer, viewport) in self.viewports.iter_mut().enumerate() {
            viewport.aim(frame, viewer, frame.pane(viewer, split(size)), size);
            let light = self.quarters.atmosphere(frame, viewport.camera.target.z);
            let view = scene.view(viewport.pane, viewport.camera, &light);
            self.quarters.draw(frame, view, viewport.reach);
            self.streets.draw(frame, viewport.seat, view, viewport.reach);
            self.course.draw(frame, view);
            self.smoke.draw(frame, view);
            self.traffic.draw(frame, viewport.seat, view);
            self.effects.draw(view, frame.ahead());
        }
    }

    fn hud(&mut self, frame: &Frame<Rally>, overlay: &mut Overlay) {
        self.hud.draw(frame, &self.viewports, &self.traffic, overlay);
    }

    fn hum(&self, frame: &Frame<Rally>, cues: &mut Cues) {
        sounds::hum(frame, &self.traffic, cues);
    }

    fn results(frame: &Frame<Rally>, seat: usize) -> Results {
        results::of_seat(frame, seat)
    }

    fn targets(setup: &Setup<Rally>) -> Option<[i64; 4]> {
        results::targets(setup)
    }

    /// It names the key for a first pile-up, and for a dash that would reach the blue car.
    fn prompt(&self, frame: &Frame<Rally>, viewer: usize) -> Option<(Action, Phrase)> {
        let (game, seat) = (frame.game, frame.viewers()[viewer].seat);
        if game.phase() != Phase::Driving {
            return None;
        }
        if let Some(rush) = game.rush() {
            let is_due = rush.best_pile_up < 2 && rush.trains[seat].cars.len() >= 4;
            return is_due.then_some((Action::Fire, words::SMOKE_TRAIN));
        }
        let red = game.red_cars()[game.red_car_of(seat)?];
        let is_near = red.car.cell().steps_to(game.players()[0].car.cell()) <= 6;
        let is_new = game.versus()?.records[seat].catches == 0;
        (is_new && is_near && red.pilot?.recharge.is_over()).then_some((Action::Fire, words::DASH))
    }

    fn moment(event: &Event, _: usize) -> Option<Moment> {
        match event {
            Event::Cleared { .. } | Event::Rebuilt(..) | Event::Whistle => Some(Moment::Milestone),
            Event::Scored { feat: Feat::PileUp(5), .. } => Some(Moment::Triumph),
            Event::Wrecked { .. } => Some(Moment::Setback),
            Event::ExtraLife => Some(Moment::Triumph),
            Event::FlagTaken { flag, .. } if flag.kind != FlagKind::Plain => Some(Moment::Triumph),
            _ => None,
        }
    }

    fn import(name: &str, bytes: &[u8]) -> Result<Option<Imported<Level>>, String> {
        let loaded =
            norimono_levels::load_beside(name, bytes).map_err(|cause| cause.to_string())?;
        let norimono_levels::Level::Maze(maze) = loaded.level else { return Ok(None) };
        Ok(Some(imported(maze).notes(loaded.understood, loaded.warnings)))
    }

    fn map(level: &Level, size: UVec2) -> Option<Picture> {
        Picture::new(size, norimono_levels::maze_map(level.mazes().first()?, size.x, size.y))
    }
}
