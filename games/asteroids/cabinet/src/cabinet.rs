//! The cabinet: its parts, and the order in which they answer a tick and draw a frame.

use glam::Mat4;
use glam::{Vec2, Vec3};
use norimono_asteroids::{Asteroids, Event};
use norimono_audio::Cues;
use norimono_cabinet::cards::Card;
use norimono_cabinet::{Action, Cabinet, Feedback, Frame, Info, Moment, Phrase, Results, Spring};
use norimono_render::{Overlay, Quality, Rect, Scene};
use norimono_sim::Setup;

use super::actors::Cast;
use super::boss_models::BossModels;
use super::effects::Effects;
use super::hud::Hud;
use super::minerals::Minerals;
use super::models::Models;
use super::sky::Sky;
use super::sounds::Pulse;
use super::stage::Stage;
use super::wells::WellModels;
use super::{actors, cards, palette, results, sounds, words};

/// The most that a blow moves the camera, in px.
const SHAKE: f32 = 9.0;
/// The ship's speed, in px/s, at which the sky has slid as far as it goes.
const FULL_DRIFT: f32 = 500.0;

/// The game's pictures and sounds.
pub struct AsteroidsCabinet {
    cast: Cast,
    well_models: WellModels,
    sky: Sky,
    /// Leans the sky against the first viewer's motion, which gives the stars their depth.
    drift: Spring,
    effects: Effects,
    pulse: Pulse,
    hud: Hud,
}

impl Cabinet for AsteroidsCabinet {
    type Game = Asteroids;

    const INFO: Info = words::INFO;

    fn new(setup: &Setup<Asteroids>, quality: Quality) -> Self {
        Self {
            cast: Cast {
                models: Models::new(),
                minerals: Minerals::new(),
                bosses: BossModels::new(),
            },
            well_models: WellModels::new(),
            sky: Sky::new(&setup.tuning, quality),
            drift: Spring::default(),
            effects: Effects::new(),
            pulse: Pulse::default(),
            hud: Hud::default(),
        }
    }

    fn reset(&mut self, frame: &Frame<Asteroids>) {
        for ship in frame.game.ships() {
            self.cast.models.repaint(ship.seat.into(), palette::paint(frame, ship.seat));
        }
        self.drift = Spring::new(wanted_drift(frame));
        self.effects.clear();
        self.pulse = Pulse::default();
        self.hud.reset(frame);
    }

    fn react(&mut self, frame: &Frame<Asteroids>, events: &[Event], out: &mut Feedback) {
        self.drift.follow(wanted_drift(frame), 1.6);
        self.effects.advance(frame.game);
        self.hud.advance(frame, &mut out.cues);
        self.pulse.advance(frame.game, &mut out.cues);
        sounds::mark_changes(frame, &mut out.cues);
        for event in events {
            self.effects.answer(frame, event);
            self.hud.answer(frame, event);
            sounds::answer(frame, event, out);
        }
    }

    fn draw(&mut self, frame: &Frame<Asteroids>, scene: &mut Scene) {
        let stage = Stage::new(frame.game.field(), scene.size().as_vec2());
        let camera = stage.camera(self.effects.shake.offset(frame).truncate() * SHAKE);
        let subject = frame.game.ships()[frame.viewers()[0].seat].body.position;
        let orbited = frame.view_options.orbit.map(|orbit| stage.orbited(orbit, subject));
        let (camera, behind, in_sight) =
            orbited.as_ref().map_or((camera, Mat4::IDENTITY, &stage), |it| (it.0, it.1, &it.2));
        let view = scene.view(Rect::WHOLE, camera, &palette::light());
        self.sky.draw(view, &stage, behind, self.drift.at(frame.blend).truncate(), frame);
        self.well_models.draw(view, in_sight, frame);
        actors::draw(view, in_sight, &self.cast, frame);
        self.effects.draw(view, &self.cast.models, frame.ahead());
        if !frame.view_options.is_showcase && orbited.is_none() {
            stage.draw_surround(view);
        }
    }

    fn hud(&mut self, frame: &Frame<Asteroids>, overlay: &mut Overlay) {
        self.hud.draw(frame, overlay);
    }

    fn inventory(frame: &Frame<Asteroids>, seat: usize) -> Vec<Card> {
        frame.game.ships()[seat].upgrades.iter().map(cards::card).collect()
    }

    fn results(frame: &Frame<Asteroids>, seat: usize) -> Results {
        if frame.game.rules().duel.is_some() {
            results::of_duel(frame, seat)
        } else {
            results::with_medal(frame, results::of(frame.game))
        }
    }

    fn targets(setup: &Setup<Asteroids>) -> Option<[i64; 4]> {
        results::targets(setup)
    }

    /// The tow line's key is named until it has been thrown twice.
    fn prompt(&self, frame: &Frame<Asteroids>, viewer: usize) -> Option<(Action, Phrase)> {
        let (game, ship) = (frame.game, &frame.game.ships()[frame.viewers()[viewer].seat]);
        let words =
            game.towed(ship).map(|_| words::THROW).or(game.hookable(ship).map(|_| words::HOOK));
        words.filter(|_| ship.throws < 2).map(|words| (Action::Brake, words))
    }

    fn hum(&self, frame: &Frame<Asteroids>, cues: &mut Cues) {
        sounds::hum(frame, cues);
    }

    fn moment(event: &Event, players: usize) -> Option<Moment> {
        match event {
            Event::WaveCleared { .. } | Event::RoundEnded { .. } => Some(Moment::Milestone),
            Event::ExtraLife | Event::BossDestroyed(..) => Some(Moment::Triumph),
            Event::ShipLost { seat, .. } if usize::from(*seat) < players => Some(Moment::Setback),
            _ => None,
        }
    }
}

/// A slow wander, so that the sky is never still, and a lean against the first viewer's motion.
fn wanted_drift(frame: &Frame<Asteroids>) -> Vec3 {
    let wander = Vec2::from_angle(frame.time() * 0.07) * 0.4;
    let lean = -frame.game.ships()[frame.viewers()[0].seat].body.velocity / FULL_DRIFT;
    (wander + lean).clamp_length_max(1.0).extend(0.0)
}
