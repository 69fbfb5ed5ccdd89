//! The score, lives, fuel and flags, and what is announced over the play.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use norimono_rally::{Event, FLAGS, FlagKind, Hazard, Phase, Player, Rally};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;
use norimono_sim::{DT, Game, Outcome};

use super::camera::Rig;
use super::cars::{BLUES, RED};
use super::course::livery;
use super::traffic::Traffic;
use super::{on_road, radar, words};
use crate::cabinet::Frame;
use crate::cabinet::hud::{
    BAD, Banner, Floaters, GOLD, GOOD, INK, MARGIN, MUTED, SCORE, figure, gauge, grouped,
};

/// Seconds that the picture takes to fade out before the cars are lined up, and in again after.
const FADE: f32 = 0.22;
/// Seconds that the burst of a crash stays.
const BURST: f32 = 1.1;
/// The most lives shown one by one.
const LIFE_ICONS: u8 = 6;

#[derive(Default)]
pub(super) struct Hud {
    /// News for everyone.
    banner: Banner,
    /// News for each player.
    notices: [Banner; 2],
    floaters: Floaters,
    /// The score as shown, which counts up to the true one.
    score: i64,
    /// Seconds of fading in still to go.
    fade_in: f32,
}

/// The share of a cleared round's fuel that has been counted into the score.
pub(super) fn fuel_counted(game: &Rally) -> f32 {
    match game.phase() {
        Phase::Cleared(pause) => ramp(0.25, 0.75, pause.progress()),
        _ => 0.0,
    }
}

impl Hud {
    pub fn reset(&mut self, game: &Rally) {
        self.clear();
        (self.score, self.fade_in) = (game.score(), 0.0);
        if matches!(game.phase(), Phase::Ready(_)) {
            self.announce_round(game);
        }
    }

    fn clear(&mut self) {
        self.banner.clear();
        self.notices.iter_mut().for_each(Banner::clear);
        self.floaters.clear();
    }

    fn announce_round(&mut self, game: &Rally) {
        let round = words::ROUND_NUMBER.with(&[&game.round()]);
        match game.flags().count() {
            _ if !game.has_rounds() => {}
            _ if game.is_challenge() => {
                self.banner.show(words::CHALLENGE, words::CHALLENGE_RULE, GOLD, 2.0)
            }
            FLAGS => self.banner.show(round, words::GOAL, GOLD, 2.0),
            left => self.banner.show(round, words::FLAGS_TO_GO.with(&[&left]), GOLD, 2.0),
        }
    }

    pub fn react(&mut self, frame: &Frame<Rally>, events: &[Event]) {
        self.banner.advance();
        self.notices.iter_mut().for_each(Banner::advance);
        self.floaters.advance();
        self.fade_in = (self.fade_in - DT).max(0.0);
        self.score += (frame.game.score() - self.score + 5) / 6;
        for &event in events {
            self.announce(frame.game, event);
        }
    }

    fn announce(&mut self, game: &Rally, event: Event) {
        match event {
            Event::LinedUp => {
                self.clear();
                self.fade_in = FADE;
                self.announce_round(game);
            }
            Event::Go => self.banner.show(words::GO, "", GOOD, 0.55),
            Event::FlagTaken { flag, points, fuel_bonus, .. } => {
                let (place, (color, _)) =
                    (on_road(flag.cell.centre()) + Vec3::Y * 0.6, livery(flag.kind));
                let doubling = if game.is_doubled() { 2 } else { 1 };
                self.floaters.add(place, points / doubling, doubling, Color::WHITE);
                match flag.kind {
                    FlagKind::Special => {
                        self.banner.show(words::SPECIAL, words::DOUBLED, color, 1.2)
                    }
                    FlagKind::Lucky => self.banner.show(
                        words::LUCKY,
                        words::FUEL_BONUS.with(&[&grouped(fuel_bonus)]),
                        color,
                        1.2,
                    ),
                    _ => {}
                }
            }
            Event::Wrecked { seat, cause, .. } => {
                let cause = if cause == Hazard::Rock { words::HIT_ROCK } else { words::CAUGHT };
                let notice = &mut self.notices[usize::from(seat)];
                match game.phase() {
                    Phase::Driving => notice.show(cause, words::AWAIT_RESCUE, BAD, f32::INFINITY),
                    _ => {
                        self.clear();
                        self.banner.show(cause, "", BAD, 2.6);
                    }
                }
            }
            Event::Rescued(seat) => {
                self.notices[usize::from(seat)].show(words::RESCUED, "", GOOD, 1.0)
            }
            Event::FuelDry(seat) if !game.is_challenge() => {
                self.notices[usize::from(seat)].show(words::NO_FUEL, "", BAD, 1.3)
            }
            Event::RedsWoke => self.banner.show(words::NO_FUEL, words::AWAKE, BAD, 1.6),
            Event::ExtraLife if game.phase() == Phase::Driving => {
                self.banner.show(words::EXTRA_LIFE, "", GOOD, 1.3)
            }
            Event::Cleared { fuel_bonus } => {
                self.notices.iter_mut().for_each(Banner::clear);
                let headline = if game.outcome() == Some(Outcome::Won) {
                    words::STAGE_CLEAR
                } else {
                    words::ROUND_CLEAR
                };
                let bonus =
                    game.tank_litres().map(|_| words::FUEL_BONUS.with(&[&grouped(fuel_bonus)]));
                self.banner.show(headline, bonus.unwrap_or_default(), GOOD, 2.7);
            }
            _ => {}
        }
    }

    pub fn draw(
        &self,
        frame: &Frame<Rally>,
        rigs: &[Rig],
        traffic: &Traffic,
        overlay: &mut Overlay,
    ) {
        let (game, window) = (frame.game, overlay.bounds());
        let corners = window.inset(MARGIN);
        for rig in rigs {
            draw_over_cars(overlay, window.part(rig.pane), rig, frame, traffic);
            self.floaters.draw(overlay, &rig.camera, window.part(rig.pane), 22.0);
        }

        let score =
            figure(overlay, corners.min, Anchor::TOP_LEFT, 36.0, SCORE, grouped(self.score));
        draw_lives(overlay, vec2(corners.min.x + 11.0, score.max.y + 32.0), game.lives());
        draw_progress(overlay, corners.at(Anchor::TOP_RIGHT), game);
        let is_stacked = rigs[0].pane.size().y < 1.0;
        let radar_anchor = match rigs.len() {
            1 => Anchor::BOTTOM_RIGHT,
            _ if is_stacked => Anchor::RIGHT,
            _ => Anchor::CENTER,
        };
        radar::draw(overlay, corners.at(radar_anchor), radar_anchor, frame, rigs, traffic);

        for (seat, (rig, player)) in rigs.iter().zip(game.players()).enumerate() {
            let pane = window.part(rig.pane);
            let anchor =
                if seat == 1 && !is_stacked { Anchor::BOTTOM_RIGHT } else { Anchor::BOTTOM_LEFT };
            draw_fuel(overlay, pane.inset(MARGIN).place(anchor, vec2(220.0, 20.0)), player, frame);
            radar::draw_markers(overlay, pane, rig, frame, traffic);
            self.notices[seat].draw(overlay, pane.shifted(Vec2::Y * pane.size().y * 0.42));
        }
        self.banner.draw(overlay, window.shifted(Vec2::NEG_Y * window.size().y * 0.07));

        let fade_out = match game.phase() {
            Phase::Missed(pause) | Phase::Cleared(pause) => FADE - pause.left() as f32 * DT,
            _ => 0.0,
        };
        let darkness = fade_out.max(self.fade_in) / FADE;
        if darkness > 0.0 {
            overlay.rect(window, INK.alpha(darkness));
        }
    }
}

/// The burst of a crash, the snores of parked cars, and which of two players is which.
fn draw_over_cars(
    overlay: &mut Overlay,
    pane: Rect,
    rig: &Rig,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) {
    let cell = pane.size().x / (2.0 * rig.reach.x);
    let spot = |place| rig.camera.project(on_road(place), pane).filter(|at| pane.contains(*at));
    for (seat, pose) in traffic.players.iter().enumerate() {
        let Some(at) = spot(pose.place_at(frame.blend)) else { continue };
        if let Some(age) = pose.wrecked_for.filter(|&age| age < BURST) {
            draw_burst(overlay, at + Vec2::Y * cell * 0.2, cell * 1.9, age, frame.outlook.calm);
        } else if frame.players() > 1 {
            let style = TextStyle::display(13.0).color(BLUES[seat].mix(Color::WHITE, 0.6));
            overlay.text(
                at - Vec2::Y * cell * 0.85,
                style.anchor(Anchor::BOTTOM),
                format_args!("{}P", seat + 1),
            );
        }
    }
    let sleepers =
        frame.game.red_cars().iter().filter(|red| red.is_parked() && frame.game.is_challenge());
    for at in sleepers.filter_map(|red| spot(red.car.position())) {
        for age in [0.0, 0.5].map(|head_start| (frame.time() * 0.6 + head_start).fract()) {
            let style = TextStyle::display(8.0 + 8.0 * age)
                .color(Color::WHITE.alpha(2.5 * (1.0 - age).min(0.4)));
            overlay.text(
                at + vec2(0.2 + 0.4 * age, -0.5 - 0.7 * age) * cell,
                style.anchor(Anchor::CENTER),
                "Z",
            );
        }
    }
}

/// A comic's star of three layers, which springs open and snaps shut.
fn draw_burst(overlay: &mut Overlay, at: Vec2, radius: f32, age: f32, is_calm: bool) {
    const POINTS: u8 = 22;
    let spring = 1.0 - (-age * 16.0).exp() * (age * 24.0).cos();
    let radius = radius * spring * ramp(BURST, BURST - 0.15, age);
    let jiggle = if is_calm { 0.0 } else { (age * 12.0).floor() };
    for (share, color) in [(1.08, INK), (1.0, RED), (0.78, GOLD)] {
        let corners = (0..=POINTS).map(|point| {
            let point = point % POINTS;
            let spike = 1.0 + 0.14 * (f32::from(point) * 2.3 + jiggle).sin();
            let reach = radius * share * if point % 2 == 0 { spike } else { 0.62 };
            at + Vec2::from_angle(f32::from(point) / f32::from(POINTS) * TAU)
                * reach
                * vec2(1.0, 0.78)
        });
        overlay.polygon([at].into_iter().chain(corners), color);
    }
    if radius > 1.0 {
        overlay.text(
            at,
            TextStyle::display(radius * 0.3).anchor(Anchor::CENTER).fit(radius * 1.3),
            words::BANG,
        );
    }
}

fn draw_lives(overlay: &mut Overlay, first: Vec2, lives: u8) {
    const PITCH: f32 = 29.0;
    const BODY: [(f32, f32); 6] =
        [(-3.0, -14.0), (3.0, -14.0), (7.0, 0.0), (6.0, 13.0), (-6.0, 13.0), (-7.0, 0.0)];
    let icons = if lives > LIFE_ICONS { 1 } else { lives };
    for at in (0..icons).map(|life| first + Vec2::X * PITCH * f32::from(life)) {
        for axle in [-7.0, 8.0] {
            overlay.panel(
                Rect::anchored(Anchor::CENTER, at + Vec2::Y * axle, vec2(23.0, 9.0)),
                2.5,
                INK,
            );
        }
        let body = BODY.map(|corner| at + Vec2::from(corner));
        overlay.outline(body, 4.0, INK);
        overlay.polygon(body, BLUES[0].mix(Color::WHITE, 0.2));
        overlay.circle(at + Vec2::Y * 2.0, 3.5, Color::WHITE);
    }
    if lives > icons {
        overlay.text(
            first + Vec2::X * 20.0,
            TextStyle::display(20.0).anchor(Anchor::LEFT),
            format_args!("×{lives}"),
        );
    }
}

/// The round, a mark for each of its flags, and what the next one pays.
fn draw_progress(overlay: &mut Overlay, mut corner: Vec2, game: &Rally) {
    const PITCH: f32 = 18.0;
    if game.has_rounds() {
        corner.y =
            figure(overlay, corner, Anchor::TOP_RIGHT, 36.0, words::ROUND, game.round()).max.y
                + 16.0;
    }
    let strip = Rect::anchored(Anchor::TOP_RIGHT, corner, vec2(PITCH * FLAGS as f32 + 18.0, 28.0));
    overlay.slab(strip, INK.alpha(0.8));
    let taken = FLAGS - game.flags().count();
    for flag in 0..FLAGS {
        let at = strip.at(Anchor::LEFT) + Vec2::X * (18.0 + PITCH * flag as f32);
        let (size, color) = if flag < taken { (17.0, GOLD) } else { (12.0, MUTED.alpha(0.4)) };
        radar::flag_icon(overlay, at, size, color);
    }
    if taken < FLAGS {
        let color = if game.is_doubled() {
            livery(FlagKind::Special).0.mix(Color::WHITE, 0.5)
        } else {
            Color::WHITE
        };
        let style = TextStyle::display(14.0).color(color).anchor(Anchor::TOP_RIGHT);
        let at = strip.max + vec2(-4.0, 10.0);
        overlay.text(
            at,
            style,
            format_args!("{} {}", words::NEXT_FLAG, grouped(game.next_flag_points())),
        );
    }
}

fn draw_fuel(overlay: &mut Overlay, bar: Rect, player: &Player, frame: &Frame<Rally>) {
    let (Some(litres), Some(tank)) = (player.litres(), frame.game.tank_litres()) else { return };
    let litres = litres * (1.0 - fuel_counted(frame.game));
    let blinks = !frame.outlook.calm && (frame.time() * 2.5).fract() < 0.5;
    let (word, color) = match player.is_low() {
        true if player.is_dry() => (words::NO_FUEL, BAD),
        true => (words::LOW_FUEL, if blinks { Color::WHITE } else { BAD }),
        false => (words::FUEL, GOLD),
    };
    gauge(overlay, bar, 12, litres / tank as f32, color);
    let above = Vec2::NEG_Y * 12.0;
    overlay.text(
        bar.min + above,
        TextStyle::display(13.0).color(color).anchor(Anchor::BOTTOM_LEFT),
        word,
    );
    let style = TextStyle::display(26.0).anchor(Anchor::BOTTOM_RIGHT);
    overlay.text(bar.at(Anchor::TOP_RIGHT) + above, style, format_args!("{} L", litres.ceil()));
}
