//! The HUD: score and wave above, each player's ship below, and news where it happens.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use norimono_asteroids::{Asteroids, Event, Phase, Power, Ship};
use norimono_cabinet::hud::{self, Banner, Floaters, MARGIN};
use norimono_cabinet::{Frame, Phrase};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{DT, Game, math};

use super::stage::Stage;
use super::{icons, palette, words};

/// The size of a shield's gauge.
const GAUGE: Vec2 = vec2(150.0, 12.0);
/// The third and fourth players' panels are this far above the first two.
const PANEL_PITCH: f32 = 172.0;
/// The most width that a player's name takes, and the height that it adds to a panel.
const NAME_WIDTH: f32 = 190.0;
const NAME_LINE: f32 = 27.0;
/// A corner of the HUD fades between these distances from what it would hide.
const FADE: [f32; 2] = [120.0, 190.0];
/// The seconds for which a note stays up.
const NOTE_LIFE: f32 = 1.8;

#[derive(Default)]
pub(super) struct Hud {
    banner: Banner,
    floaters: Floaters,
    /// Each seat's latest, if it is viewed.
    notes: Vec<Option<Note>>,
}

/// A few words on the field. A banner would hide the rocks that a player is still dodging.
#[derive(Clone, Copy)]
struct Note {
    words: Phrase,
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
        if frame.tick == 0 && frame.game.rules().waves.lull.is_some() {
            self.announce_wave(frame.game);
        }
    }

    pub fn advance(&mut self) {
        self.banner.advance();
        self.floaters.advance();
        for slot in &mut self.notes {
            slot.iter_mut().for_each(|note| note.age += DT);
            slot.take_if(|note| note.age >= NOTE_LIFE);
        }
    }

    pub fn answer(&mut self, frame: &Frame<Asteroids>, event: &Event) {
        let game = frame.game;
        match *event {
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
                // Pale, to show against the fireball.
                self.note(
                    frame,
                    seat,
                    words::cause(cause),
                    position,
                    hud::BAD.mix(Color::WHITE, 0.65),
                );
            }
            Event::PickedUp { seat, power, position } => {
                self.note(frame, seat, words::power(power), position, palette::power(power));
            }
            Event::ExtraLife => {
                for ship in game.ships() {
                    self.note(frame, ship.seat, words::EXTRA_SHIP, ship.body.position, hud::GOOD);
                }
            }
            Event::WaveBegan => self.announce_wave(game),
            Event::WaveOverdue => self.banner.show(words::HURRY, words::HURRY_LINE, hud::BAD, 2.2),
            Event::WaveCleared { bonus } if game.outcome().is_none() => {
                let detail =
                    (bonus > 0).then(|| format!("{} {}", words::BONUS, hud::grouped(bonus)));
                self.banner.show(words::WAVE_CLEAR, detail.unwrap_or_default(), hud::GOLD, 2.4);
            }
            _ => {}
        }
    }

    fn note(
        &mut self,
        frame: &Frame<Asteroids>,
        seat: u8,
        words: Phrase,
        place: Vec2,
        color: Color,
    ) {
        if frame.viewer_of(seat.into()).is_some() {
            self.notes[usize::from(seat)] = Some(Note { words, place, color, age: 0.0 });
        }
    }

    /// Names the wave, and explains whatever is new in it.
    fn announce_wave(&mut self, game: &Asteroids) {
        let (number, rules) = (game.wave().number, game.rules());
        let (news, seconds) = if rules.waves.steel.is_some_and(|steel| steel.from_wave == number) {
            (words::STEEL_NEWS.text(), 3.0)
        } else if rules.wells.is_some_and(|wells| wells.schedule.from_wave == number) {
            (words::WELL_NEWS.text(), 3.0)
        } else {
            ("", 1.3)
        };
        self.banner.show(hud::WAVE_NUMBER.with(&[&number]), news, palette::WAVE_BANNER, seconds);
    }

    pub fn draw(&self, frame: &Frame<Asteroids>, overlay: &mut Overlay) {
        let (game, window) = (frame.game, overlay.bounds());
        let stage = Stage::new(game.field(), window.size());
        let subject = game.ships()[frame.viewers()[0].seat].body.position;
        let orbited = frame.view_options.orbit.map(|orbit| stage.orbited(orbit, subject).0);
        let camera = orbited.unwrap_or(stage.camera(Vec2::ZERO));
        self.floaters.draw(overlay, &camera, window, 15.0);
        if frame.view_options.is_online {
            draw_tags(frame, &stage, overlay);
        }
        for note in self.notes.iter().flatten() {
            let Some(at) = camera.project(note.place.extend(0.0), window) else { continue };
            let color = note.color.alpha(((NOTE_LIFE - note.age) * 4.0).min(1.0));
            let style = TextStyle::display(17.0).color(color).anchor(Anchor::CENTER);
            let room = vec2(overlay.measure(style, note.words) / 2.0 + MARGIN, MARGIN);
            let at = (at + Vec2::Y * (44.0 + 10.0 * note.age)).min(window.max - room).max(room);
            overlay.text(at, style, note.words);
        }
        // The field runs on under the HUD, so a corner fades while a ship or a saucer flies there.
        let corners = window.inset(MARGIN);
        let corner = |overlay: &mut Overlay, anchor: Anchor, rise: f32| {
            let middle = window.inset(90.0).at(anchor) - Vec2::Y * rise;
            let ships = game.ships().iter().filter(|ship| ship.is_flying()).map(|ship| ship.body);
            let places = (ships.chain(game.saucer().map(|saucer| saucer.body)))
                .flat_map(|body| stage.copies(body.position, FADE[1]))
                .filter_map(|place| camera.project(place, window));
            let gap = places.map(|place| place.distance(middle)).fold(f32::MAX, f32::min);
            overlay.set_opacity(math::lerp(0.35, 1.0, math::ramp(FADE[0], FADE[1], gap)));
            corners.at(anchor) - Vec2::Y * rise
        };
        let (left, right) = (Anchor::TOP_LEFT, Anchor::TOP_RIGHT);
        let is_scored = game.rules().scoring.is_some();
        let at = corner(overlay, left, 0.0);
        if is_scored {
            hud::figure(overlay, at, left, 36.0, hud::SCORE, hud::grouped(game.score()));
        } else {
            hud::figure(overlay, at, left, 36.0, hud::TIME, hud::clock(game.score()));
        }
        let at = corner(overlay, right, 0.0);
        if is_scored {
            draw_wave(game, overlay, at);
        } else {
            hud::figure(overlay, at, right, 36.0, words::ROCKS, game.rocks_left());
        }
        for (seat, ship) in game.ships().iter().enumerate() {
            let anchor = [Anchor::BOTTOM_LEFT, Anchor::BOTTOM_RIGHT][seat % 2];
            let mut at = corner(overlay, anchor, PANEL_PITCH * (seat / 2) as f32);
            if shows_names(frame) {
                let style = TextStyle::display(15.0).anchor(anchor).fit(NAME_WIDTH);
                overlay.text(at, style.color(palette::player(frame, ship.seat)), frame.name(seat));
                at.y -= NAME_LINE;
            }
            draw_player(frame, ship, overlay, at, anchor);
        }
        overlay.set_opacity(1.0);
        self.banner.draw(overlay, window);
    }
}

/// Over each ship, its player's name, or the marker on this machine's own.
fn draw_tags(frame: &Frame<Asteroids>, stage: &Stage, overlay: &mut Overlay) {
    let (camera, window) = (stage.camera(Vec2::ZERO), overlay.bounds());
    for ship in frame.game.ships().iter().filter(|ship| ship.is_flying()) {
        let (seat, color) = (usize::from(ship.seat), palette::player(frame, ship.seat));
        let places = stage.copies(ship.body.position + ship.body.velocity * frame.ahead(), 30.0);
        for above in
            places.filter_map(|place| camera.project(place, window)).map(|at| at - Vec2::Y * 32.0)
        {
            if frame.is_marked(seat) {
                hud::own_marker(overlay, above, color, frame.time());
            } else {
                let style = TextStyle::display(11.0)
                    .anchor(Anchor::BOTTOM)
                    .color(color.mix(Color::WHITE, 0.4));
                overlay.text(above, style.fit(NAME_WIDTH), frame.name(seat));
            }
        }
    }
}

/// Whether the panels say whose they are. One or two nameless players at this machine know.
fn shows_names(frame: &Frame<Asteroids>) -> bool {
    let mut seats = 0..frame.game.ships().len();
    seats.len() > 2
        || seats.any(|seat| frame.given_name(seat).is_some() || frame.viewer_of(seat).is_none())
}

fn draw_wave(game: &Asteroids, overlay: &mut Overlay, at: Vec2) {
    let right = Anchor::TOP_RIGHT;
    let wave = hud::figure(overlay, at, right, 36.0, hud::WAVE, game.wave().number);
    let (below, style) = (vec2(at.x, wave.max.y + 14.0), TextStyle::display(15.0).anchor(right));
    if game.wave().phase == Phase::Overdue {
        overlay.text(below, style.color(hud::BAD), words::HURRY);
    } else if game.wave().phase == Phase::Playing && game.bonus() > 0 {
        let bonus = format_args!("{} {}", words::BONUS, hud::grouped(game.bonus()));
        overlay.text(below, style.color(hud::MUTED), bonus);
    }
}

/// A player's panel, which grows up and inward from `at`. One on the right is a mirror image.
fn draw_player(
    frame: &Frame<Asteroids>,
    ship: &Ship,
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
) {
    let game = frame.game;
    let inward = 1.0 - 2.0 * anchor.0.x;
    let place = |across: f32, up: f32| at + vec2(across * inward, -up);
    let (label, livery) =
        (TextStyle::display(13.0).anchor(anchor), palette::player(frame, ship.seat));
    if ship.lives == Some(0) {
        overlay.text(place(0.0, 0.0), label.color(hud::BAD), words::OUT);
        return;
    }
    if let Some(shield) = game.rules().shield {
        let share = ship.charge as f32 / shield.charge as f32;
        let (name, color) =
            if share > 0.0 { (words::SHIELD, hud::GOLD) } else { (words::HYPERSPACE, hud::BAD) };
        hud::gauge(overlay, Rect::anchored(anchor, place(3.0, 0.0), GAUGE), 6, share, livery);
        overlay.text(place(0.0, 23.0), label.color(color), name);
    }
    hud::tally(
        overlay,
        place(11.0, 59.0),
        26.0 * inward,
        ship.lives.unwrap_or(0),
        |overlay, at| {
            hud::pointer(overlay, at, Vec2::NEG_Y, 23.0, livery);
        },
    );
    let powers = Power::ALL.iter().filter(|&&power| !ship.power(power).is_over());
    for (slot, &power) in powers.enumerate() {
        let centre = place(18.0 + 44.0 * slot as f32, 104.0);
        dial(overlay, centre, 1.0 - ship.power(power).progress(), palette::power(power));
        for line in icons::strokes(power) {
            overlay.line(line.map(|point| centre + point * vec2(9.0, -9.0)), 2.6, Color::WHITE);
        }
    }
    if game.multiplier(ship) > 1 {
        let centre = place(GAUGE.x + 44.0, 16.0);
        dial(overlay, centre, 1.0 - ship.chain_window.progress(), hud::GOLD);
        let style =
            TextStyle::display(15.0).anchor(Anchor::CENTER).color(hud::GOLD).flat().fit(26.0);
        overlay.text(centre, style, format_args!("×{}", game.multiplier(ship)));
    }
}

/// A dark disc whose rim shows the `share` of some time that is left.
fn dial(overlay: &mut Overlay, centre: Vec2, share: f32, color: Color) {
    overlay.circle(centre, 20.0, hud::INK.alpha(0.85));
    overlay.arc(centre, 18.0, -FRAC_PI_2..TAU * share - FRAC_PI_2, 3.5, color);
}
