//! How the circuit race looks and sounds.

mod camera;
mod cars;
mod effects;
mod ghost;
mod hud;
mod racing_line;
mod results;
mod sounds;
#[cfg(test)]
mod tests;
mod words;
mod world;

use glam::UVec2;
use norimono_levels::{Level, circuit_map};
use norimono_race::circuit::{Circuit, Surface};
use norimono_race::{Event, Goal, Guide, Race};
use norimono_render::{Anchor, Camera, Color, Overlay, Picture, Quality, Scene};
use norimono_sim::math::ramp;
use norimono_sim::{Controls, Game, Replay, Setup};

use crate::audio::{self, Cues};
use crate::cabinet::hud::INK;
use crate::cabinet::{Aid, Cabinet, Feedback, Frame, Info, Moment, Results, Split};
use camera::Rig;
use cars::Garage;
use effects::Effects;
use ghost::Ghost;
use hud::Hud;
use world::World;

const SPLIT: Split = Split::Stacked;
const RACING_LINE: Aid = Aid::new("racing-line", words::RACING_LINE, true).drawn();
const AUTO_BRAKE: Aid = Aid::new("auto-brake", words::AUTO_BRAKE, false);

pub(crate) struct RaceCabinet {
    world: World,
    garage: Garage,
    guide: Guide,
    effects: Effects,
    ghost: Ghost,
    hud: Hud,
    /// For each player.
    rigs: Vec<Rig>,
    /// What each player last saw through.
    cameras: [Camera; 2],
    is_scraping: [bool; 2],
}

impl Cabinet for RaceCabinet {
    type Game = Race;

    const INFO: Info = Info::new(words::TITLE, words::TAGLINE, Color::hex(0xff4a3c))
        .names(words::NAMES)
        .hints(words::HINTS)
        .views(camera::VIEWS)
        .aids(&[RACING_LINE, AUTO_BRAKE])
        .audio(&audio::tunes::RACE, audio::sounds::race::ALL)
        .split(|_| SPLIT)
        .pedals()
        .own_levels()
        .busy_scene("race", 1, 120);

    fn new(setup: &Setup<Race>, quality: Quality) -> Self {
        let race = Race::new(setup);
        let guide = Guide::new(&race);
        let world = World::new(&race, &guide, quality);
        Self {
            garage: Garage::new(race.rules(), quality, world.look.is_night()),
            effects: Effects::new(&world.look),
            ghost: Ghost::default(),
            hud: Hud::new(&race),
            rigs: Vec::new(),
            cameras: Default::default(),
            is_scraping: [false; 2],
            world,
            guide,
        }
    }

    fn reset(&mut self, frame: &Frame<Race>) {
        self.rigs.clear();
        self.rigs.extend((0..frame.players()).map(|seat| Rig::new(frame.game, seat)));
        self.effects.clear();
        self.hud.clear();
        self.ghost.forget_current_lap();
    }

    fn react(&mut self, frame: &Frame<Race>, events: &[Event], out: &mut Feedback) {
        let race = frame.game;
        self.is_scraping = [false; 2];
        self.effects.advance(race, &self.garage);
        for event in events {
            self.effects.answer(event, race);
            sounds::answer(event, race, &mut out.cues);
            self.feel(event, race, out);
        }
        for (seat, rig) in self.rigs.iter_mut().enumerate() {
            let car = &race.cars()[seat];
            rig.follow(race);
            if car.is_driving() && car.surfaces.iter().any(|&surface| surface != Surface::Road) {
                let pace = ramp(0.0, 40.0, car.speed());
                rig.shake.hit(0.03 * pace);
                out.rumble(seat, 0.25 * pace);
            }
        }
        // The HUD compares a lap with the ghost's before the ghost takes it over.
        self.hud.react(frame, events, &self.ghost, &mut out.cues);
        if Self::wants_ghost(frame.setup) {
            self.ghost.watch(race, events);
        }
    }

    fn draw(&mut self, frame: &Frame<Race>, scene: &mut Scene) {
        let race = frame.game;
        for (seat, rig) in self.rigs.iter().enumerate() {
            let pane = frame.pane(seat, SPLIT);
            let size = pane.size() * scene.size().as_vec2();
            let (camera, zoom) = rig.camera(frame, &self.garage, size.x / size.y);
            let view = scene.view(pane, camera, &self.world.look.atmosphere);
            self.cameras[seat] = camera;
            self.world.draw(view, race, zoom, frame.time());
            self.garage.draw(view, frame, seat, zoom);
            if let Some(pose) = self.ghost.pose(race, frame.ahead()) {
                self.garage.draw_ghost(view, &pose);
            }
            if frame.outlook.has(&RACING_LINE) && race.cars()[seat].is_driving() {
                racing_line::draw(view, race.circuit(), &self.guide, &race.cars()[seat]);
            }
            self.effects.draw(view, frame.ahead());
        }
    }

    fn hud(&mut self, frame: &Frame<Race>, overlay: &mut Overlay) {
        if frame.players() > 1 {
            let bounds = overlay.bounds();
            overlay.rect(bounds.place(Anchor::CENTER, bounds.size().with_y(4.0)), INK);
        }
        self.hud.draw(frame, &self.cameras, &self.ghost, overlay);
    }

    fn results(frame: &Frame<Race>) -> Results {
        results::of(frame.game, frame.outlook.miles)
    }

    fn hum(&self, frame: &Frame<Race>, cues: &mut Cues) {
        sounds::hum(frame, self.is_scraping, self.world.grandstands(), cues);
    }

    fn assist(&mut self, frame: &Frame<Race>, seat: usize, pressed: Controls) -> Controls {
        match frame.outlook.has(&AUTO_BRAKE) {
            true => self.guide.brake_for(&frame.game.cars()[seat], pressed),
            false => pressed,
        }
    }

    fn moment(event: &Event, players: usize) -> Option<Moment> {
        let (seat, moment) = match *event {
            Event::LapDone { seat, best: true, .. } | Event::Finished { seat, position: 1 } => {
                (seat, Moment::Triumph)
            }
            Event::LapDone { seat, .. } => (seat, Moment::Milestone),
            Event::Crash { seat, .. } => (seat, Moment::Setback),
            _ => return None,
        };
        (usize::from(seat) < players).then_some(moment)
    }

    fn wants_ghost(setup: &Setup<Race>) -> bool {
        matches!(setup.tuning.goal, Goal::BestLap { .. })
    }

    fn set_ghost(&mut self, replay: &Replay<Race>) {
        self.ghost = Ghost::of(replay);
    }

    fn import(level: &Level) -> Option<Circuit> {
        let Level::Circuit(circuit) = level else { return None };
        Some(circuit.clone())
    }

    fn map(circuit: &Circuit, size: UVec2) -> Option<Picture> {
        Picture::new(size, circuit_map(circuit, size.x, size.y))
    }
}

impl RaceCabinet {
    /// Passes what happens to a player's car on to their camera and their pad.
    fn feel(&mut self, event: &Event, race: &Race, out: &mut Feedback) {
        let (seats, blow) = match *event {
            Event::Bump { seats, speed, .. } => (seats, 0.5 * ramp(0.0, 10.0, speed)),
            Event::Scrape { seat, speed, .. } => ([seat; 2], 0.04 + 0.6 * ramp(0.0, 15.0, speed)),
            Event::Crash { seat, .. } => ([seat; 2], 1.0),
            Event::Landed { seat, .. } => ([seat; 2], 0.6),
            Event::PutBack { seat, .. } => ([seat; 2], 0.0),
            _ => return,
        };
        for (seat, rig) in
            self.rigs.iter_mut().enumerate().filter(|&(seat, _)| seats.contains(&(seat as u8)))
        {
            match event {
                Event::PutBack { .. } => *rig = Rig::new(race, seat),
                Event::Scrape { .. } => self.is_scraping[seat] = true,
                _ => {}
            }
            rig.shake.hit(blow);
            out.rumble(seat, blow);
        }
    }
}
