//! The cabinet: its parts, and the order in which they answer a tick and draw a frame.

#[cfg(test)]
mod tests;

use glam::{UVec2, Vec2};
use norimono_audio::Cues;
use norimono_cabinet::hud::{CRASHES, GAME_OVER, INK, LIVES_LOST};
use norimono_cabinet::{Cabinet, Feedback, Figure, Frame, Imported, Info, Moment, Results, Split};
use norimono_rally::{Event, FlagKind, Level, Rally, Scenery};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Game, Outcome, Setup, content_key};

use super::camera::Viewport;
use super::course::CourseModels;
use super::effects::Effects;
use super::hud::Hud;
use super::smoke::Smoke;
use super::town::Town;
use super::traffic::Traffic;
use super::{sounds, words};

/// The game's pictures and sounds.
pub struct RallyCabinet {
    quality: Quality,
    town: Town,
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

/// A player's own maze is the same in every round, so it goes through the seasons.
fn scenery(frame: &Frame<Rally>) -> Scenery {
    const SEASONS: [Scenery; 4] =
        [Scenery::Garden, Scenery::Harbour, Scenery::Orchard, Scenery::Snow];
    match frame.setup.imported {
        true => SEASONS[(frame.game.round() - 1) as usize % SEASONS.len()],
        false => frame.game.maze().scenery(),
    }
}

impl RallyCabinet {
    /// Jumps to a scene that doesn't follow on from the last tick's.
    fn cut_to(&mut self, frame: &Frame<Rally>) {
        let (game, scenery) = (frame.game, scenery(frame));
        if !self.town.shows(game.maze(), scenery) {
            self.town = Town::new(game.maze(), scenery, self.quality);
        }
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

    fn new(setup: &Setup<Rally>, quality: Quality) -> Self {
        let maze = &setup.level.mazes()[0];
        Self {
            quality,
            town: Town::new(maze, maze.scenery(), quality),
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
        self.hud.reset(frame.game);
    }

    fn react(&mut self, frame: &Frame<Rally>, events: &[Event], out: &mut Feedback) {
        if events.contains(&Event::LinedUp) {
            self.cut_to(frame);
        }
        self.traffic.follow(frame);
        self.effects.react(frame, events, &self.traffic);
        self.hud.react(frame.game, events);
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
        if frame.view_options.orbit.is_some() {
            self.town.build_all_sides();
        }
        for (viewer, viewport) in self.viewports.iter_mut().enumerate() {
            viewport.aim(frame, viewer, frame.pane(viewer, split(size)), size);
            let view = scene.view(viewport.pane, viewport.camera, self.town.atmosphere());
            self.town.draw(view, viewport.reach, frame.time());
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

    /// The players are a team, so every seat is told the same.
    fn results(frame: &Frame<Rally>, _seat: usize) -> Results {
        let (game, tally) = (frame.game, frame.game.tally());
        let has_won = game.outcome() == Some(Outcome::Won);
        let mut results = Results::new(if has_won { words::STAGE_CLEAR } else { GAME_OVER });
        if game.has_rounds() {
            results =
                results.line(words::ROUNDS_CLEARED, Figure::Count(tally.rounds_cleared.into()));
        }
        // A crash costs a team no life while a partner drives on.
        let crashes = if game.players().len() == 1 { LIVES_LOST } else { CRASHES };
        results
            .line(words::FLAGS, Figure::Count(tally.flags.into()))
            .line(crashes, Figure::Count(tally.deaths.into()))
    }

    fn moment(event: &Event, _: usize) -> Option<Moment> {
        match event {
            Event::Cleared { .. } => Some(Moment::Milestone),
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
        let imported = Imported::new(maze.clone().into(), "maze")
            .notes(loaded.understood, loaded.warnings)
            .figure("width", maze.width())
            .figure("height", maze.height())
            .figure("road_cells", maze.road_cells())
            .figure("content", content_key(&maze));
        Ok(Some(imported))
    }

    fn map(level: &Level, size: UVec2) -> Option<Picture> {
        Picture::new(size, norimono_levels::maze_map(level.mazes().first()?, size.x, size.y))
    }
}
