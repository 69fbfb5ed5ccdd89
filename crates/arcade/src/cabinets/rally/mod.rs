//! How the maze chase looks and sounds: a toy town seen from above. A cell is one unit.

mod announcer;
mod camera;
mod captions;
mod cars;
mod course;
mod effects;
mod hud;
mod markers;
mod radar;
mod smoke;
mod sounds;
#[cfg(test)]
mod tests;
mod town;
mod traffic;
mod words;

use glam::{UVec2, Vec2, Vec3};
use norimono_rally::{Car, Event, FlagKind, Level, Rally, Scenery};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Game, Outcome, Setup};

use self::camera::Rig;
use self::course::Course;
use self::effects::Effects;
use self::hud::Hud;
use self::smoke::Smoke;
use self::town::Town;
use self::traffic::Traffic;
use crate::audio::{self, Cues};
use crate::cabinet::hud::{CRASHES, GAME_OVER, INK, LIVES_LOST};
use crate::cabinet::{Cabinet, Feedback, Frame, Info, Moment, Results, Split};
use crate::cabinets::level;

pub(crate) struct RallyCabinet {
    quality: Quality,
    town: Town,
    course: Course,
    smoke: Smoke,
    traffic: Traffic,
    effects: Effects,
    hud: Hud,
    /// Each player's camera.
    rigs: [Rig; 2],
}

/// The point of the road under a place in the maze.
fn on_road(place: Vec2) -> Vec3 {
    level(place)
}

/// Two players halve the window's longer side.
fn split(window: Vec2) -> Split {
    if window.x >= window.y { Split::SideBySide } else { Split::Stacked }
}

fn all_cars(game: &Rally) -> impl Iterator<Item = Car> {
    let players = game.players().iter().map(|player| player.car);
    players.chain(game.red_cars().iter().map(|red| red.car))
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
        self.traffic.reset(game);
        self.effects.clear();
        for (rig, player) in self.rigs.iter_mut().zip(game.players()) {
            *rig = Rig::over(player.car.position());
        }
    }
}

impl Cabinet for RallyCabinet {
    type Game = Rally;

    const INFO: Info = Info::new(words::TITLE, words::TAGLINE, Color::hex(0x4aa8ff))
        .names(words::NAMES)
        .hints(words::HINTS)
        .views(words::VIEWS)
        .own_levels()
        .audio(&audio::tunes::RALLY, audio::sounds::rally::ALL)
        .split(split)
        .busy_scene("arcade", 38, 24_720);

    fn new(setup: &Setup<Rally>, quality: Quality) -> Self {
        let maze = &setup.level.mazes()[0];
        Self {
            quality,
            town: Town::new(maze, maze.scenery(), quality),
            course: Course::new(),
            smoke: Smoke::new(),
            traffic: Traffic::new(),
            effects: Effects::new(),
            hud: Hud::default(),
            rigs: Default::default(),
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
        self.traffic.follow(frame.game);
        self.effects.react(frame, events, &self.traffic);
        self.hud.react(frame.game, events);
        for (seat, rig) in self.rigs.iter_mut().enumerate().take(frame.players()) {
            rig.follow(frame, seat, events);
        }
        sounds::react(frame, events, out);
    }

    fn draw(&mut self, frame: &Frame<Rally>, scene: &mut Scene) {
        let size = scene.size().as_vec2();
        if frame.players() > 1 {
            scene.set_background(INK);
        }
        for (seat, rig) in self.rigs.iter_mut().enumerate().take(frame.players()) {
            rig.aim(frame, seat, frame.pane(seat, split(size)), size);
            let view = scene.view(rig.pane, rig.camera, self.town.atmosphere());
            self.town.draw(view, rig.reach, frame.time());
            self.course.draw(frame, view);
            self.smoke.draw(frame, view);
            self.traffic.draw(frame, seat, view);
            self.effects.draw(view, frame.ahead());
        }
    }

    fn hud(&mut self, frame: &Frame<Rally>, overlay: &mut Overlay) {
        self.hud.draw(frame, &self.rigs[..frame.players()], &self.traffic, overlay);
    }

    fn hum(&self, frame: &Frame<Rally>, cues: &mut Cues) {
        sounds::hum(frame, &self.traffic, cues);
    }

    fn results(frame: &Frame<Rally>) -> Results {
        let (game, stats) = (frame.game, frame.game.stats());
        let count = |name| stats.get(name).unwrap_or(0);
        let has_won = game.outcome() == Some(Outcome::Won);
        let mut results = Results::new(if has_won { words::STAGE_CLEAR } else { GAME_OVER });
        if game.has_rounds() {
            results = results.line(words::ROUNDS_CLEARED, count("rounds_cleared"));
        }
        let crashes = if frame.players() == 1 { LIVES_LOST } else { CRASHES };
        results.line(words::FLAGS, count("flags")).line(crashes, count("deaths"))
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

    fn import(level: &norimono_levels::Level) -> Option<Level> {
        match level {
            norimono_levels::Level::Maze(maze) => Some(maze.clone().into()),
            norimono_levels::Level::Circuit(_) => None,
        }
    }

    fn map(level: &Level, size: UVec2) -> Option<Picture> {
        Picture::new(size, norimono_levels::maze_map(level.mazes().first()?, size.x, size.y))
    }
}
