//! The HUD: news where it happens, lessons and tags, over the panels in the corners.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_asteroids::{Asteroids, Event};
use norimono_audio::Cues;
use norimono_cabinet::hud::{self, Banner, Floaters, MARGIN};
use norimono_cabinet::{Frame, Lessons};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};
use norimono_sim::DT;

use super::meetings::{self, Sighting, Thing};
use super::stage::Stage;
use super::{bank, cards, nerve, news, palette, panels, scoreboard, words};

/// The seconds for which a note stays up.
const NOTE_LIFE: f32 = 1.8;
/// The most width that a lesson takes.
const LESSON_WIDTH: f32 = 620.0;

#[derive(Default)]
pub(super) struct Hud {
    banner: Banner,
    floaters: Floaters,
    lessons: Lessons<Thing>,
    /// Each seat's latest, if it is viewed.
    notes: Vec<Option<Note>>,
}

/// A few words on the field. A banner would hide the rocks that a player is still dodging.
#[derive(Clone)]
struct Note {
    words: String,
    place: Vec2,
    color: Color,
    age: f32,
}

impl Hud {
    pub fn reset(&mut self, frame: &Frame<Asteroids>) {
        self.banner.clear();
        self.floaters.clear();
        self.notes.clear();
        self.notes.resize(frame.game.ships().len(), None);
        self.lessons.clear();
        if frame.tick == 0 {
            news::announce_wave(frame, &mut self.banner);
        }
    }

    pub fn advance(&mut self, frame: &Frame<Asteroids>, cues: &mut Cues) {
        self.lessons.advance();
        for Sighting { thing, .. } in meetings::in_sight(frame.game) {
            if thing.is_new(frame.game) && self.lessons.meet(thing, thing.lesson()) {
                cues.play(&bank::NOVELTY);
            }
        }
        self.banner.advance();
        self.floaters.advance();
        for slot in &mut self.notes {
            slot.iter_mut().for_each(|note| note.age += DT);
            slot.take_if(|note| note.age >= NOTE_LIFE);
        }
    }

    pub fn answer(&mut self, frame: &Frame<Asteroids>, event: &Event) {
        let game = frame.game;
        news::answer(frame, event, &mut self.banner);
        match *event {
            // The boss has a gauge, and a number for every hit would hide its shots.
            Event::Scored { position, .. }
                if game.boss().is_some_and(|boss| {
                    boss.parts.iter().any(|part| {
                        part.hurt == game.tick()
                            && game.field().distance(part.body.position, position)
                                < 2.0 * part.radius
                    })
                }) => {}
            Event::Scored { seat, points, position } => {
                let is_chained = game.multiplier(&game.ships()[usize::from(seat)]) > 1;
                let plain = if game.ships().len() > 1 {
                    palette::player(frame, seat)
                } else {
                    Color::WHITE
                };
                let color = if is_chained && game.ships().len() == 1 { hud::GOLD } else { plain };
                self.floaters.add(position.extend(0.0), points, 1, color);
            }
            Event::ShipLost { seat, position, cause, .. } => {
                if let Some((killer, points)) = game.bounty(seat, cause) {
                    self.floaters.add(
                        position.extend(0.0),
                        points,
                        1,
                        palette::player(frame, killer),
                    );
                }
                // Pale, to show against the fireball.
                self.note(
                    frame,
                    seat,
                    words::cause(frame, seat, cause),
                    position,
                    hud::BAD.mix(Color::WHITE, 0.65),
                );
            }
            Event::PickedUp { seat, power, position } => {
                self.note(frame, seat, words::power(power), position, palette::power(power));
            }
            Event::ArmourBroke { seat, position } => {
                self.note(frame, seat, words::ARMOUR_LOST, position, palette::STEEL)
            }
            Event::NearMiss { seat, position } => {
                self.note(frame, seat, words::NEAR_MISS, position, hud::GOLD)
            }
            Event::ExtraLife if !game.is_boss_wave() => {
                for ship in game.ships() {
                    self.note(frame, ship.seat, words::EXTRA_SHIP, ship.body.position, hud::GOOD);
                }
            }
            _ => {}
        }
    }

    fn note(
        &mut self,
        frame: &Frame<Asteroids>,
        seat: u8,
        words: impl Display,
        place: Vec2,
        color: Color,
    ) {
        if frame.viewer_of(seat.into()).is_some() {
            self.notes[usize::from(seat)] =
                Some(Note { words: words.to_string(), place, color, age: 0.0 });
        }
    }

    pub fn draw(&self, frame: &Frame<Asteroids>, overlay: &mut Overlay) {
        let (game, window) = (frame.game, overlay.bounds());
        let stage = Stage::new(game.field(), window.size());
        let subject = game.ships()[frame.viewers()[0].seat].body.position;
        let orbited = frame.view_options.orbit.map(|orbit| stage.orbited(orbit, subject).0);
        let camera = orbited.unwrap_or(stage.camera(Vec2::ZERO));
        self.floaters.draw(overlay, &camera, window, 15.0);
        draw_tags(frame, &stage, &camera, overlay);
        for note in self.notes.iter().flatten() {
            let Some(at) = camera.project(note.place.extend(0.0), window) else { continue };
            let color = note.color.alpha(((NOTE_LIFE - note.age) * 4.0).min(1.0));
            let style = TextStyle::display(17.0).color(color).anchor(Anchor::CENTER);
            let room = vec2(overlay.measure(style, &note.words) / 2.0 + MARGIN, MARGIN);
            let at = (at + Vec2::Y * (44.0 + 10.0 * note.age)).min(window.max - room).max(room);
            overlay.text(at, style, &note.words);
        }
        panels::draw(frame, &stage, &camera, overlay);
        // A practice run has its tag at the top.
        let drop = if frame.view_options.taken_over_at.is_some() { 80.0 } else { 0.0 };
        let top = window.inset(MARGIN).at(Anchor::TOP) + Vec2::Y * drop;
        self.draw_lesson(game, &camera, overlay, top);
        self.banner.draw(overlay, window.shifted(Vec2::Y * drop / 2.0));
        cards::draw(frame, overlay);
    }

    fn draw_lesson(&self, game: &Asteroids, camera: &Camera, overlay: &mut Overlay, top: Vec2) {
        let Some(thing) = self.lessons.current() else { return };
        let window = overlay.bounds();
        let oldest =
            meetings::in_sight(game).filter(|it| it.thing == thing).min_by_key(|it| it.number);
        if let Some((place, radius)) = oldest.and_then(|it| it.spot)
            && let [Some(at), Some(rim)] = [place, place + Vec2::X * radius]
                .map(|point| camera.project(point.extend(0.0), window))
        {
            self.lessons.ring(overlay, at, at.distance(rim) + 16.0);
        }
        // It moves to the foot of the window rather than hide a ship or the boss.
        let plate =
            Rect::anchored(Anchor::TOP, top - Vec2::Y * 60.0, vec2(LESSON_WIDTH + 40.0, 170.0));
        let ships = game.ships().iter().filter(|ship| ship.is_flying()).map(|ship| ship.body);
        let bodies = ships.chain(game.boss().map(|boss| boss.core().body));
        let is_in_the_way = bodies
            .filter_map(|body| camera.project(body.position.extend(0.0), window))
            .any(|at| plate.contains(at));
        let (foot, is_duel) =
            (window.inset(MARGIN).at(Anchor::BOTTOM), game.rules().duel.is_some());
        match (is_duel, is_in_the_way) {
            // A duel's orbit takes the whole height, but leaves the sides.
            (true, _) => self.lessons.draw(
                overlay,
                window.inset(MARGIN).at(Anchor::TOP_RIGHT),
                Anchor::TOP_RIGHT,
                LESSON_WIDTH * 0.72,
            ),
            (_, true) => self.lessons.draw(overlay, foot, Anchor::BOTTOM, LESSON_WIDTH),
            _ => self.lessons.draw(overlay, top, Anchor::TOP, LESSON_WIDTH),
        }
    }
}

/// What goes with each ship: online or in a duel its player's name, or the marker on this
/// machine's own; and a viewed ship's multiplier in a blitz, or its charge in a duel.
fn draw_tags(frame: &Frame<Asteroids>, stage: &Stage, camera: &Camera, overlay: &mut Overlay) {
    let (game, window) = (frame.game, overlay.bounds());
    let is_duel = game.rules().duel.is_some();
    for ship in game.ships().iter().filter(|ship| ship.is_flying()) {
        let (seat, color) = (usize::from(ship.seat), palette::player(frame, ship.seat));
        let places = stage.copies(ship.body.position + ship.body.velocity * frame.ahead(), 30.0);
        for at in places.filter_map(|place| camera.project(place, window)) {
            let above = at - Vec2::Y * if ship.protection.is_over() { 32.0 } else { 42.0 };
            if frame.is_marked(seat) || (is_duel && frame.is_you(seat)) {
                // Each round puts the ship somewhere new.
                let seconds =
                    if is_duel { 4.0 + game.wave().age as f32 * DT } else { frame.time() };
                hud::own_marker(overlay, above, color, seconds);
            } else if frame.view_options.is_online || is_duel {
                let style = TextStyle::display(11.0)
                    .anchor(Anchor::BOTTOM)
                    .color(color.mix(Color::WHITE, 0.4));
                overlay.text(above, style.fit(panels::NAME_WIDTH), frame.name(seat));
            }
            match frame.viewer_of(seat) {
                Some(_) if is_duel => scoreboard::draw_charge(frame, ship, overlay, at),
                Some(_) if game.rules().blitz.is_some() => {
                    nerve::draw_badge(game, ship, overlay, at)
                }
                _ => {}
            }
        }
    }
}
