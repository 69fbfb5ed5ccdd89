//! The tank battle's pictures and sounds.

mod assist;
mod camera;
mod effects;
mod fleet;
mod hud;
mod land;
mod map;
mod models;
mod palette;
mod signs;
mod sounds;
#[cfg(test)]
mod tests;
mod weather;
mod words;

use glam::UVec2;
use norimono_render::{Camera, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Game, Setup, math};
use norimono_tanks::{Aid, Event, Level, Tank, Tanks};

use self::assist::Assist;
use self::camera::{Follower, Lead, Viewpoint};
use self::effects::Effects;
use self::fleet::Fleet;
use self::hud::{Hud, Pane};
use self::land::Land;
use self::models::Props;
use self::palette::Palette;
use crate::audio::Cues;
use crate::cabinet::{Cabinet, Feedback, Frame, Info, Moment, Results, Split};

const SPLIT: Split = Split::SideBySide;

/// What each player has to themselves.
struct Station {
    follower: Follower,
    /// The camera of the last frame, by which the HUD finds things.
    camera: Camera,
    assist: Assist,
    hud: Hud,
}

impl Station {
    fn aid(&self, frame: &Frame<Tanks>) -> Option<Aid> {
        self.assist.aid().filter(|_| frame.outlook.has(&words::AIM_AID))
    }
}

pub(crate) struct TanksCabinet {
    palette: Palette,
    land: Land,
    props: Props,
    fleet: Fleet,
    effects: Effects,
    stations: Vec<Station>,
}

impl Cabinet for TanksCabinet {
    type Game = Tanks;

    const INFO: Info = words::INFO;

    fn new(setup: &Setup<Tanks>, quality: Quality) -> Self {
        let game = Tanks::new(setup);
        let palette = Palette::of(game.arena().theme());
        Self {
            palette,
            land: Land::new(game.arena(), &palette, quality),
            props: Props::new(),
            fleet: Fleet::new(&game),
            effects: Effects::new(palette),
            stations: Vec::new(),
        }
    }

    fn reset(&mut self, frame: &Frame<Tanks>) {
        self.land.reset();
        self.fleet.reset();
        self.effects = Effects::new(self.palette);
        let station = |seat| Station {
            follower: Follower::new(frame.game, seat),
            camera: Camera::default(),
            // A player's choice of aid outlasts a retry.
            assist: self.stations.get(seat).map_or_else(Assist::new, |it| it.assist.afresh()),
            hud: Hud::new(seat),
        };
        self.stations = (0..frame.players()).map(station).collect();
    }

    fn react(&mut self, frame: &Frame<Tanks>, events: &[Event], out: &mut Feedback) {
        self.land.tick(events);
        self.fleet.tick(frame.game, events);
        self.effects.tick(frame, events, self.fleet.wrecks());
        for (seat, station) in self.stations.iter_mut().enumerate() {
            let jolt = camera::jolt(frame.game, seat, events);
            let lead = match station.aid(frame) {
                _ if frame.outlook.is_showcase => Lead::Show,
                Some(Aid::Full) => Lead::Hull,
                _ => Lead::Gun,
            };
            station.follower.tick(frame.game, events, lead, jolt);
            station.hud.tick(frame.game, events);
            out.rumble(seat, jolt);
        }
        sounds::answer(frame, events, &self.stations, &mut out.cues);
    }

    fn draw(&mut self, frame: &Frame<Tanks>, scene: &mut Scene) {
        let (game, ahead) = (frame.game, frame.ahead());
        let terrain = game.arena().terrain();
        let living = game.tanks().iter().filter(|tank| tank.is_alive());
        // A wreck matters until its plates have come down.
        let wrecks = self.fleet.wrecks().iter();
        let sights = (living.map(|tank| (tank.centre(), 1.0)))
            .chain(wrecks.map(|wreck| (wreck.tank.centre(), math::ramp(2.4, 1.6, wreck.age))));
        if frame.players() > 1 {
            scene.set_background(crate::cabinet::hud::INK);
        }
        for (seat, station) in self.stations.iter_mut().enumerate() {
            let (pane, own) = (frame.pane(seat, SPLIT), posed(frame, station.follower.seat()));
            let (size, viewpoint) =
                (pane.size() * scene.size().as_vec2(), Viewpoint::of(frame, seat));
            station.camera = station.follower.camera(frame, viewpoint, size.x / size.y);
            let view = scene.view(pane, station.camera, &self.palette.atmosphere);
            for other in (0..game.seats()).filter(|&other| game.tanks()[other].is_alive()) {
                let inside = other == seat && viewpoint == Viewpoint::Gunner;
                self.fleet.draw_tank(
                    view,
                    other,
                    &posed(frame, other),
                    inside,
                    terrain,
                    &self.props,
                );
            }
            self.fleet.draw_wrecks(view, terrain, ahead);
            self.land.draw(view, frame, own.position, &sights);
            weather::draw(view, &self.palette, frame.time());
            signs::draw_warnings(view, game);
            signs::draw_crates(view, game, &self.props, ahead);
            self.effects.draw(view, &self.props, ahead);
            if !frame.outlook.is_showcase && game.outcome().is_none() {
                signs::draw_aim(view, game, seat, &own);
            }
        }
    }

    fn hud(&mut self, frame: &Frame<Tanks>, overlay: &mut Overlay) {
        for (seat, station) in self.stations.iter().enumerate() {
            let area = overlay.bounds().part(frame.pane(seat, SPLIT));
            let (camera, aid) = (&station.camera, station.aid(frame));
            station.hud.draw(overlay, &Pane { frame, seat, area, camera, aid });
        }
    }

    fn results(frame: &Frame<Tanks>) -> Results {
        words::results(frame.game)
    }

    fn hum(&self, frame: &Frame<Tanks>, cues: &mut Cues) {
        sounds::hum(frame.game, self.fleet.wrecks(), &self.stations, cues);
    }

    fn assist(&mut self, frame: &Frame<Tanks>, seat: usize, pressed: Controls) -> Controls {
        let station = self.stations.get_mut(seat).filter(|_| frame.outlook.has(&words::AIM_AID));
        let Some(Station { assist, hud, .. }) = station else { return pressed };
        let (before, controls) = (assist.chosen(), assist.apply(frame.game, seat, pressed));
        if assist.chosen() != before {
            hud.explain(assist.chosen());
        }
        controls
    }

    fn moment(event: &Event, players: usize) -> Option<Moment> {
        match *event {
            Event::WaveCleared { .. } => Some(Moment::Milestone),
            Event::Destroyed { seat, .. } if usize::from(seat) < players => Some(Moment::Setback),
            Event::Destroyed { by, .. } if usize::from(by) < players => Some(Moment::Triumph),
            _ => None,
        }
    }

    fn map(level: &Level, size: UVec2) -> Option<Picture> {
        map::picture(level, size)
    }
}

/// A seat's tank at the frame's moment.
fn posed(frame: &Frame<Tanks>, seat: usize) -> Tank {
    fleet::between(&frame.previous.tanks()[seat], &frame.game.tanks()[seat], frame.blend)
}
