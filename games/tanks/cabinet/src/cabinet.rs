//! The cabinet: what it holds, and the order in which a tick is answered and a frame is drawn.

use glam::UVec2;
use glam::Vec3Swizzles;
use norimono_audio::Cues;
use norimono_cabinet::cards::Card;
use norimono_cabinet::hud::INK;
use norimono_cabinet::{Action, Cabinet, Feedback, Frame, Info, Moment, Phrase, Results, Split};
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Game, Setup, math};
use norimono_tanks::{AimAid, Event, Face, FlagNews, Hour, Kind, Level, Tanks};
use serde_json::{Map, Value};

use crate::assist::Assist;
use crate::camera::{self, Lead, Viewpoint};
use crate::effects::Effects;
use crate::fleet::Fleet;
use crate::hud::{self, Pane};
use crate::land::Land;
use crate::livery::{has_teams, team_color};
use crate::models::Props;
use crate::palette::Palette;
use crate::pose::posed;
use crate::viewer_state::ViewerState;
use crate::{map, names, results, signs, sounds, upgrades, weather, words};

/// What `norimono check` and `norimono levels` call its levels.
pub(crate) const KIND: &str = "arena";
pub(crate) const SPLIT: Split = Split::SideBySide;
/// How far down an orbit can look, at the least and the most, in radians.
const ORBIT_LIMITS: [f32; 2] = [0.05, 1.45];

/// The size of the HUD in a quarter of the window, as a share of its usual size.
const QUARTER_ZOOM: f32 = 0.625;

/// The game's pictures and sounds.
pub struct TanksCabinet {
    palette: Palette,
    quality: Quality,
    /// The mission that the land is built for.
    mission: Option<u8>,
    land: Land,
    props: Props,
    fleet: Fleet,
    effects: Effects,
    /// By seat, so that a player's choice of aid outlasts a change of viewers.
    pub(crate) assists: Vec<Assist>,
    /// In the order of [`Frame::viewers`].
    pub(crate) viewers: Vec<ViewerState>,
}

impl Cabinet for TanksCabinet {
    type Game = Tanks;

    const INFO: Info = words::INFO;

    fn new(setup: &Setup<Tanks>, quality: Quality) -> Self {
        let game = Tanks::new(setup);
        let palette = Palette::of_game(&game);
        Self {
            palette,
            quality,
            mission: game.progress().map(|it| it.mission),
            land: Land::new(game.arena(), game.terrain(), &palette, quality),
            props: Props::new(),
            fleet: Fleet::new(&game),
            effects: Effects::new(palette),
            assists: vec![Assist::new(); game.players()],
            viewers: Vec::new(),
        }
    }

    fn inherit(&mut self, old: Self) {
        self.assists.iter_mut().zip(old.assists).for_each(|(assist, old)| *assist = old);
    }

    fn reset(&mut self, frame: &Frame<Tanks>) {
        self.follow_mission(frame);
        self.land.reset();
        self.fleet.reset(frame);
        self.effects = Effects::new(self.palette);
        self.assists.iter_mut().for_each(Assist::reset);
        self.viewers =
            frame.viewers().iter().map(|it| ViewerState::new(frame.game, it.seat)).collect();
    }

    fn react(&mut self, frame: &Frame<Tanks>, events: &[Event], out: &mut Feedback) {
        self.follow_mission(frame);
        self.land.tick(events);
        self.fleet.tick(frame.game, events);
        self.effects.tick(frame, events, self.fleet.wrecks());
        for viewer in &mut self.viewers {
            let jolt = camera::jolt(frame.game, viewer.seat, events);
            let lead = match aid_at_work(&self.assists, frame, viewer.seat) {
                _ if frame.view_options.is_showcase => Lead::Show,
                Some(AimAid::Full) => Lead::Hull,
                _ => Lead::Gun,
            };
            viewer.follower.tick(frame.game, events, lead, jolt);
            viewer.hud.tick(frame, events);
            out.rumble(viewer.seat, jolt);
        }
        sounds::answer(frame, events, &self.viewers, &mut out.cues);
    }

    fn draw(&mut self, frame: &Frame<Tanks>, scene: &mut Scene) {
        self.follow_mission(frame);
        self.land.follow_ground(frame.game);
        let (game, ahead) = (frame.game, frame.ahead());
        let terrain = game.terrain();
        let living = game.tanks().iter().filter(|tank| tank.is_alive());
        // A wreck matters until its plates have come down.
        let wrecks = self.fleet.wrecks().iter();
        let sights = (living.map(|tank| (tank.centre(), 1.0)))
            .chain(wrecks.map(|wreck| (wreck.tank.centre(), math::ramp(2.4, 1.6, wreck.age))));
        if frame.is_split() {
            scene.set_background(INK);
        }
        for (index, (viewer, chosen)) in self.viewers.iter_mut().zip(frame.viewers()).enumerate() {
            let pane = frame.pane(index, SPLIT);
            let size = pane.size() * scene.size().as_vec2();
            let orbit = frame.view_options.orbit;
            let viewpoint =
                if orbit.is_some() { Viewpoint::Chase } else { Viewpoint::of(frame, chosen) };
            let subject = posed(frame, viewer.follower.subject());
            viewer.camera = viewer.follower.camera(frame, viewpoint, size.x / size.y);
            if let Some(orbit) = orbit {
                viewer.camera = orbit.swing(viewer.camera, subject.centre(), ORBIT_LIMITS);
                let eye = &mut viewer.camera.eye;
                eye.y = eye.y.max(terrain.height(eye.xz()) + 1.0);
            }
            let view = scene.view(pane, viewer.camera, &self.palette.atmosphere);
            for seat in (0..game.seats()).filter(|&seat| game.tanks()[seat].is_alive()) {
                let inside = seat == viewer.seat && viewpoint == Viewpoint::Gunner;
                self.fleet.draw_tank(view, seat, &posed(frame, seat), inside, frame, &self.props);
            }
            self.fleet.draw_wrecks(view, terrain, ahead);
            self.land.draw(view, frame, subject.position, &sights);
            weather::draw(view, &self.palette, frame.time());
            if self.palette.hour == Hour::Night {
                signs::draw_headlights(view, frame);
            }
            signs::draw_objectives(view, frame, &self.props);
            signs::draw_hazards(view, frame, &self.props, &self.palette);
            signs::draw_warnings(view, game, game.tanks()[viewer.seat].team);
            signs::draw_crates(view, game, &self.props, ahead);
            self.effects.draw(view, &self.props, ahead);
            if !frame.view_options.is_showcase && game.outcome().is_none() && !game.is_refitting() {
                signs::draw_aim(view, game, viewer.seat, &subject);
            }
        }
    }

    fn hud(&mut self, frame: &Frame<Tanks>, overlay: &mut Overlay) {
        let usual_zoom = hud::is_quartered(frame).then(|| overlay.zoom());
        if let Some(zoom) = usual_zoom {
            overlay.set_zoom(zoom * QUARTER_ZOOM);
        }
        for (index, (viewer, chosen)) in self.viewers.iter().zip(frame.viewers()).enumerate() {
            let pane = Pane {
                frame,
                seat: viewer.seat,
                area: overlay.bounds().part(frame.pane(index, SPLIT)),
                camera: &viewer.camera,
                viewpoint: Viewpoint::of(frame, chosen),
                aid: aid_at_work(&self.assists, frame, viewer.seat),
            };
            viewer.hud.draw(overlay, &pane);
        }
        if let Some(zoom) = usual_zoom {
            overlay.set_zoom(zoom);
        }
    }

    fn results(frame: &Frame<Tanks>, seat: usize) -> Results {
        results::of_seat(frame, seat)
    }

    fn targets(setup: &Setup<Tanks>) -> Option<[i64; 4]> {
        results::targets(setup)
    }

    fn name(frame: &Frame<Tanks>, seat: usize) -> String {
        names::call_sign(frame, seat).to_string()
    }

    fn color(frame: &Frame<Tanks>, seat: usize) -> Option<Color> {
        has_teams(frame.game)
            .then(|| team_color(frame.game.tanks()[seat].team))
            .or(frame.color(seat))
    }

    fn hum(&self, frame: &Frame<Tanks>, cues: &mut Cues) {
        sounds::hum(frame, self.fleet.wrecks(), &self.viewers, cues);
    }

    fn assist(&mut self, frame: &Frame<Tanks>, seat: usize, pressed: Controls) -> Controls {
        let assist = self.assists.get_mut(seat).filter(|_| is_aided(frame, seat));
        let Some(assist) = assist else { return pressed };
        let before = assist.chosen();
        let controls = assist.apply(frame.game, seat, pressed);
        if assist.chosen() != before {
            for viewer in self.viewers.iter_mut().filter(|viewer| viewer.seat == seat) {
                viewer.hud.explain(assist.chosen());
            }
        }
        controls
    }

    /// The mortar, while it is loaded and in line with something that calls for it.
    fn prompt(&self, frame: &Frame<Tanks>, viewer: usize) -> Option<(Action, Phrase)> {
        let (game, seat) = (frame.game, frame.viewers().get(viewer)?.seat);
        let foe = &game.tanks()
            [game.lob_target(seat).filter(|_| game.tanks()[seat].gear.mortar.is_over())?];
        let is_open_on_top = game.phase(foe).is_some_and(|phase| phase.weak == Face::Top);
        (!foe.is_immune()
            && (foe.kind.is_fixed() || foe.kind == Kind::ShieldBearer || is_open_on_top))
            .then_some(words::LOB)
    }

    fn inventory(frame: &Frame<Tanks>, seat: usize) -> Vec<Card> {
        frame.game.tanks()[seat].kit.iter().map(upgrades::card).collect()
    }

    fn moment(event: &Event, players: usize) -> Option<Moment> {
        match *event {
            Event::WaveCleared { .. }
            | Event::MissionWon { .. }
            | Event::Flag { news: FlagNews::Captured(_), .. } => Some(Moment::Milestone),
            Event::Destroyed { seat, .. } if usize::from(seat) < players => Some(Moment::Setback),
            Event::Destroyed { by, .. } if usize::from(by) < players => Some(Moment::Triumph),
            _ => None,
        }
    }

    fn describe(level: &Level) -> Map<String, Value> {
        Map::from_iter([
            ("kind".into(), KIND.into()),
            ("flags".into(), level.bases().is_some().into()),
        ])
    }

    fn map(level: &Level, size: UVec2) -> Option<Picture> {
        map::picture(level, size)
    }
}

impl TanksCabinet {
    /// Moves to a campaign's other ground, if the frame is of another mission.
    fn follow_mission(&mut self, frame: &Frame<Tanks>) {
        let mission = frame.game.progress().map(|it| it.mission);
        if std::mem::replace(&mut self.mission, mission) != mission {
            self.palette = Palette::of_game(frame.game);
            self.land =
                Land::new(frame.game.arena(), frame.game.terrain(), &self.palette, self.quality);
            self.effects = Effects::new(self.palette);
            self.fleet.reset(frame);
        }
    }
}

/// Whether the aim aid is on for a seat: a person's, which is on show here.
fn is_aided(frame: &Frame<Tanks>, seat: usize) -> bool {
    let is_person = frame.entrants.get(seat).is_some_and(|entrant| entrant.skill().is_none());
    frame.has(&words::AIM_AID) && is_person && frame.viewer_of(seat).is_some()
}

fn aid_at_work(assists: &[Assist], frame: &Frame<Tanks>, seat: usize) -> Option<AimAid> {
    assists.get(seat).filter(|_| is_aided(frame, seat))?.aid()
}
