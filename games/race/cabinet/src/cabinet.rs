//! The race's cabinet: what it builds, and what it does for each tick, picture and viewer.

use glam::UVec2;
use norimono_audio::Cues;
use norimono_cabinet::{
    Action, Aid, Cabinet, Feedback, Frame, Imported, Info, Moment, Opponent, Phrase, Results,
};
use norimono_levels::{Level, circuit_map};
use norimono_race::circuit::Circuit;
use norimono_race::{Event, Goal, Guide, Medal, Medals, Race};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Game, Replay, Setup, content_key};
use serde_json::{Map, Value};

use crate::best_laps::{BestLaps, Challenged};
use crate::cars::Garage;
use crate::effects::Effects;
use crate::ghost::Ghost;
use crate::hud::{Hud, SPLIT};
use crate::scenery::Scenery;
use crate::viewer::ViewerState;
use crate::{camera, racing_line, results, sounds, weather, words};

const RACING_LINE: Aid = Aid::new("racing-line", words::RACING_LINE, true).drawn();
pub(crate) const AUTO_BRAKE: Aid = Aid::new("auto-brake", words::AUTO_BRAKE, false).for_easy();
pub(crate) const STEERING_AID: Aid = Aid::new("steering", words::STEERING_AID, false).for_easy();

/// The metres into a run over which the handbrake is pointed out.
const DRIFT_LESSON: std::ops::Range<f64> = 160.0..420.0;

/// The game's pictures and sounds.
pub struct RaceCabinet {
    scenery: Scenery,
    pub(crate) garage: Garage,
    guide: Guide,
    effects: Effects,
    pub(crate) laps: BestLaps,
    hud: Hud,
    /// In the order of the frame's viewers.
    pub(crate) viewers: Vec<ViewerState>,
}

impl Cabinet for RaceCabinet {
    type Game = Race;

    const INFO: Info = Info::new(words::TITLE, words::TAGLINE, Color::hex(0xff4a3c))
        .names(words::NAMES)
        .hints(words::HINTS)
        .views(camera::VIEWS)
        .spectator_views(1)
        .aids(&[RACING_LINE, AUTO_BRAKE, STEERING_AID])
        .audio(&crate::tune::RACE, crate::bank::ALL)
        .split(|_| SPLIT)
        .pedals()
        .level_files(norimono_levels::CIRCUIT_EXTENSIONS)
        .foreign_files(norimono_levels::FOREIGN_EXTENSIONS)
        .busy_scene("race", 1, 120);

    fn new(setup: &Setup<Race>, quality: Quality) -> Self {
        let race = Race::new(setup);
        let guide = Guide::new(&race);
        let scenery = Scenery::new(&race, &guide, quality);
        Self {
            garage: Garage::new(race.rules(), quality, scenery.look.is_night()),
            effects: Effects::new(&scenery.look),
            laps: BestLaps::default(),
            hud: Hud::new(&race),
            viewers: Vec::new(),
            scenery,
            guide,
        }
    }

    fn inherit(&mut self, old: Self) {
        self.laps.inherit(old.laps);
    }

    fn reset(&mut self, frame: &Frame<Race>) {
        self.viewers.clear();
        self.viewers.extend(frame.viewers().iter().map(|it| ViewerState::new(frame.game, it.seat)));
        self.effects.clear();
        self.hud.reset(frame);
        self.laps.reset(frame);
    }

    fn react(&mut self, frame: &Frame<Race>, events: &[Event], out: &mut Feedback) {
        self.effects.advance(frame, &self.garage);
        for event in events {
            self.effects.answer(event, frame);
            sounds::answer(event, frame, &mut out.cues);
        }
        for viewer in &mut self.viewers {
            viewer.react(frame.game, events, out);
        }
        // The HUD compares a lap with the best before it becomes the best.
        self.hud.react(frame, events, &self.laps, &mut out.cues);
        self.laps.watch(frame, events, Self::wants_ghost(frame.setup));
    }

    fn draw(&mut self, frame: &Frame<Race>, scene: &mut Scene) {
        let race = frame.game;
        for (index, (viewer, state)) in frame.viewers().iter().zip(&mut self.viewers).enumerate() {
            let (seat, pane) = (viewer.seat, frame.pane(index, SPLIT));
            let size = pane.size() * scene.size().as_vec2();
            let (mut camera, zoom) =
                state.cameras.camera(frame, viewer, &self.garage, size.x / size.y);
            if frame.view_options.orbit.is_some() {
                camera.eye = self.scenery.lifted_clear(camera.eye, camera.target);
            }
            state.last_camera = camera;
            let view = scene.view(pane, camera, &self.scenery.look.atmosphere);
            self.scenery.draw(view, race, zoom, frame.time());
            self.garage.draw(view, frame, seat, zoom);
            let crowd = self.laps.ghosts(frame, seat).count();
            for shown in self.laps.ghosts(frame, seat) {
                if let Some(pose) = shown.pose(frame, seat) {
                    self.garage.draw_ghost(view, &pose, shown.color, crowd);
                }
            }
            if frame.has(&RACING_LINE) && race.cars()[seat].is_driving() {
                racing_line::draw(view, race.circuit(), &self.guide, &race.cars()[seat]);
            }
            self.effects.draw(view, frame.ahead());
            weather::draw(view, race, &race.cars()[seat], frame.time());
        }
    }

    fn hud(&mut self, frame: &Frame<Race>, overlay: &mut Overlay) {
        let cameras = self.viewers.iter().map(|viewer| viewer.last_camera);
        self.hud.draw(frame, cameras, &self.laps, overlay);
    }

    fn results(frame: &Frame<Race>, seat: usize) -> Results {
        results::of(frame, seat)
    }

    fn name(frame: &Frame<Race>, seat: usize) -> String {
        words::driver(frame, seat).into()
    }

    fn hum(&self, frame: &Frame<Race>, cues: &mut Cues) {
        let is_scraping = |viewer: usize| self.viewers[viewer].is_scraping;
        sounds::hum(frame, is_scraping, self.scenery.grandstands(), cues);
    }

    fn assist(&mut self, frame: &Frame<Race>, seat: usize, pressed: Controls) -> Controls {
        let car = &frame.game.cars()[seat];
        if frame.game.stand_in(seat).is_some() {
            return pressed;
        }
        let steered =
            if frame.has(&STEERING_AID) { self.guide.steer_for(car, pressed) } else { pressed };
        if frame.has(&AUTO_BRAKE) { self.guide.brake_for(car, steered) } else { steered }
    }

    fn prompt(&self, frame: &Frame<Race>, viewer: usize) -> Option<(Action, Phrase)> {
        let (race, car) = (frame.game, &frame.game.cars()[frame.viewers()[viewer].seat]);
        // Someone who has got this far in a car that drifts, and never has, may not know how.
        let has_yet_to_drift = race.rules().handling.drift.is_some()
            && car.stunts.drift == 0
            && DRIFT_LESSON.contains(&car.timing.progress);
        self.viewers[viewer].way_out(race).or(has_yet_to_drift.then_some(words::HOW_TO_DRIFT))
    }

    fn targets(setup: &Setup<Race>) -> Option<[i64; 4]> {
        let medals = Medals::on_offer(&setup.level, &setup.tuning)?;
        Some(Medal::ALL.map(|medal| medals.target(medal).into()))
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
        matches!(setup.tuning.goal, Goal::BestLap { .. }) && setup.tuning.session.is_none()
    }

    fn set_ghost(&mut self, replay: &Replay<Race>, rival: Option<&str>) {
        let ghost = Ghost::of(replay);
        match rival {
            Some(name) => self.laps.set_rivals(vec![Challenged { name: name.into(), ghost }]),
            None => self.laps.set_record(ghost),
        }
    }

    fn set_ghosts(&mut self, opponents: &[Opponent<Race>]) {
        let challenged = |it: &Opponent<Race>| Challenged {
            name: it.name.clone(),
            ghost: Ghost::of_seat(&it.replay, it.seat),
        };
        self.laps.set_rivals(opponents.iter().map(challenged).collect());
    }

    fn import(name: &str, bytes: &[u8]) -> Result<Option<Imported<Circuit>>, String> {
        let loaded =
            norimono_levels::load_beside(name, bytes).map_err(|cause| cause.to_string())?;
        let Level::Circuit(circuit) = loaded.level else { return Ok(None) };
        let (kind, length, content) =
            (kind_of(&circuit), length_of(&circuit), content_key(&circuit));
        let direction = norimono_levels::direction(&circuit);
        let imported = Imported::new(circuit, kind).notes(loaded.understood, loaded.warnings);
        Ok(Some(
            imported
                .figure("length_m", length)
                .figure("direction", direction)
                .figure("content", content),
        ))
    }

    fn describe(circuit: &Circuit) -> Map<String, Value> {
        let figures = [
            ("kind", kind_of(circuit).into()),
            ("class", circuit.setting().class.unwrap_or_default().name().into()),
            ("length_m", length_of(circuit).into()),
            ("theme", serde_json::json!(circuit.theme())),
        ];
        figures.into_iter().map(|(key, value)| (key.into(), value)).collect()
    }

    fn map(circuit: &Circuit, size: UVec2) -> Option<Picture> {
        Picture::new(size, circuit_map(circuit, size.x, size.y))
    }
}

fn kind_of(circuit: &Circuit) -> &'static str {
    if circuit.stage().is_some() { "stage" } else { "circuit" }
}

/// From start to finish, to a tenth of a metre.
fn length_of(circuit: &Circuit) -> f64 {
    (f64::from(circuit.course_length()) * 10.0).round() / 10.0
}
