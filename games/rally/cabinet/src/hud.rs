//! The HUD's layout, and its figures: the score, lives, fuel and flags.

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::hud::{
    BAD, Floaters, GOLD, INK, MARGIN, MUTED, SCORE, figure, gauge, grouped, tally,
};
use norimono_cabinet::{Frame, Split, horizontal};
use norimono_rally::{Event, FLAGS, Feat, FlagKind, Phase, Player, Rally};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::{lerp, ramp};
use norimono_sim::{DT, Game};

use super::announcer::Announcer;
use super::camera::{Viewport, is_quartered};
use super::cars::paint;
use super::course::livery;
use super::teacher::Teacher;
use super::traffic::Traffic;
use super::{captions, contest_hud, markers, radar, words};

/// Seconds that the picture takes to fade out before the cars are lined up, and in again after.
const FADE: f32 = 0.22;
/// The size of the HUD over quarters of the window, as a share of its usual size.
const QUARTER_ZOOM: f32 = 0.8;

#[derive(Default)]
pub(super) struct Hud {
    announcer: Announcer,
    floaters: Floaters,
    teacher: Teacher,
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
    pub fn reset(&mut self, frame: &Frame<Rally>) {
        let game = frame.game;
        self.announcer.reset(frame);
        self.floaters.clear();
        self.teacher.clear();
        (self.score, self.fade_in) = (game.score(), 0.0);
    }

    pub fn react(&mut self, frame: &Frame<Rally>, events: &[Event]) {
        let game = frame.game;
        self.announcer.react(frame, events);
        self.teacher.react(frame);
        self.floaters.advance();
        self.fade_in = (self.fade_in - DT).max(0.0);
        // It counts in tens, a sixth of the way at a time.
        self.score = (self.score + 10 + (game.score() - self.score) / 60 * 10).min(game.score());
        for &event in events {
            match event {
                Event::LinedUp => self.fade_in = FADE,
                Event::FlagTaken { flag, points, .. } => {
                    let place = horizontal(flag.cell.centre()) + Vec3::Y * 0.6;
                    let doubling = if game.is_doubled() { 2 } else { 1 };
                    self.floaters.add(place, points / doubling, doubling, Color::WHITE);
                }
                Event::Scored { at, feat, points: points @ 1.., .. } => {
                    // A pile-up's figures fan out, or each would hide the last.
                    let spread = match feat {
                        Feat::PileUp(count) => [0.0, 1.4, -1.4][count as usize % 3],
                        _ => 0.0,
                    };
                    let lift = if feat == Feat::Clear { 2.2 } else { 0.6 };
                    self.floaters.add(
                        horizontal(at) + Vec3::new(spread, lift, 0.0),
                        points,
                        1,
                        GOLD,
                    );
                }
                _ => {}
            }
        }
    }

    pub fn draw(
        &self,
        frame: &Frame<Rally>,
        viewports: &[Viewport],
        traffic: &Traffic,
        overlay: &mut Overlay,
    ) {
        let (game, zoom) = (frame.game, overlay.zoom());
        if is_quartered(frame) {
            overlay.set_zoom(zoom * QUARTER_ZOOM);
        }
        let window = overlay.bounds();
        for viewport in viewports {
            captions::draw(overlay, window.part(viewport.pane), viewport, frame, traffic);
            self.floaters.draw(overlay, &viewport.camera, window.part(viewport.pane), 24.0);
        }
        self.draw_team_figures(frame, viewports, traffic, overlay);
        for viewport in viewports {
            let pane = window.part(viewport.pane);
            let is_on_right = viewport.pane.min.x > 0.0;
            let anchor = if is_on_right { Anchor::BOTTOM_RIGHT } else { Anchor::BOTTOM_LEFT };
            let fuel = pane.inset(MARGIN).place(anchor, vec2(220.0, 58.0));
            thin(overlay, fuel, game, viewports);
            let bar = fuel.place(anchor, vec2(220.0, 20.0));
            match game.time_left() {
                Some(_) => contest_hud::draw_gauge(overlay, bar, frame, viewport.seat),
                None => draw_fuel(overlay, bar, &game.players()[viewport.seat], frame),
            }
            if is_quartered(frame) {
                draw_owner(overlay, fuel, anchor, frame, viewport.seat);
            }
            overlay.set_opacity(1.0);
            markers::draw(overlay, pane, viewport, frame, traffic);
            if !is_quartered(frame) {
                self.announcer.draw(overlay, viewport.seat, pane, frame.is_split());
            }
        }
        if is_quartered(frame) {
            let panes =
                viewports.iter().map(|viewport| (viewport.seat, window.part(viewport.pane)));
            self.announcer.draw_quartered(overlay, panes);
        }

        self.teacher.draw(overlay, frame, viewports);
        contest_hud::draw_handover(overlay, frame);
        let fade_out = match game.phase() {
            Phase::Missed(pause) | Phase::Cleared(pause) | Phase::Handover(pause) => {
                FADE - pause.left() as f32 * DT
            }
            _ => 0.0,
        };
        let darkness = fade_out.max(self.fade_in) / FADE;
        if darkness > 0.0 {
            overlay.rect(window, INK.alpha(darkness));
        }
        overlay.set_zoom(zoom);
    }

    /// What the players share, drawn once for the window: score, lives, flags and the radar.
    fn draw_team_figures(
        &self,
        frame: &Frame<Rally>,
        viewports: &[Viewport],
        traffic: &Traffic,
        overlay: &mut Overlay,
    ) {
        let (game, window, first) = (frame.game, overlay.bounds(), &viewports[0]);
        let (area, radar_anchor) = match viewports.len() {
            1 => (window, Anchor::BOTTOM_RIGHT),
            2 if first.pane.size().y < 1.0 => (window, Anchor::RIGHT),
            2 => (window, Anchor::TOP),
            // Three viewers leave the last quarter free.
            3 => (window.part(Split::Stacked.pane(3, 4)), Anchor::CENTER),
            _ => (window, Anchor::CENTER),
        };
        let corners = area.inset(MARGIN);
        let height =
            game.versus().map_or(if game.rush().is_some() { 150.0 } else { 100.0 }, |_| {
                contest_hud::table_height(game)
            });
        thin(overlay, corners.place(Anchor::TOP_LEFT, vec2(200.0, height)), game, viewports);
        if game.versus().is_some() {
            contest_hud::draw_table(overlay, corners.min, frame);
        } else {
            let score =
                figure(overlay, corners.min, Anchor::TOP_LEFT, 36.0, SCORE, grouped(self.score));
            let below = vec2(corners.min.x, score.max.y);
            if game.rush().is_some() {
                contest_hud::draw_chain(overlay, below + Vec2::Y * 20.0, frame);
            } else {
                let life =
                    |overlay: &mut Overlay, at| draw_racer(overlay, at, paint(frame, first.seat));
                tally(overlay, below + vec2(18.0, 28.0), 46.0, game.lives(), life);
            }
        }

        let height = if game.has_rounds() { 126.0 } else { 52.0 };
        thin(overlay, corners.place(Anchor::TOP_RIGHT, vec2(198.0, height)), game, viewports);
        draw_progress(overlay, corners.at(Anchor::TOP_RIGHT), frame);
        overlay.set_opacity(1.0);
        radar::draw(overlay, corners.at(radar_anchor), radar_anchor, frame, viewports, traffic);
    }
}

/// The roads run on under the figures, so each thins while its area covers a car or a rock.
fn thin(overlay: &mut Overlay, area: Rect, game: &Rally, viewports: &[Viewport]) {
    let clearance = radar::clearance(area, overlay.bounds(), game, viewports);
    overlay.set_opacity(lerp(0.4, 1.0, ramp(0.2, 0.8, clearance)));
}

/// A player's car from the side.
fn draw_racer(overlay: &mut Overlay, at: Vec2, paint: Color) {
    const BODY: [(f32, f32); 8] = [
        (-13.0, 5.0),
        (-17.0, 5.0),
        (-18.0, -10.0),
        (-11.0, -10.0),
        (-11.0, -4.0),
        (4.0, -4.0),
        (19.0, 2.0),
        (19.0, 5.0),
    ];
    let (body, helmet) = (BODY.map(|corner| at + Vec2::from(corner)), at + vec2(-2.0, -6.5));
    overlay.circle(helmet, 6.5, INK);
    overlay.outline(body, 4.5, INK);
    overlay.circle(helmet, 4.3, GOLD);
    overlay.polygon(body, paint.scaled(1.35));
    for hub in [-10.0, 10.0].map(|axle| at + vec2(axle, 5.0)) {
        overlay.circle(hub, 6.5, INK);
        overlay.circle(hub, 2.8, Color::WHITE);
    }
}

/// The round or the clock, a mark for each of its flags, and what the next one pays.
fn draw_progress(overlay: &mut Overlay, mut corner: Vec2, frame: &Frame<Rally>) {
    const PITCH: f32 = 18.0;
    let game = frame.game;
    if game.time_left().is_some() {
        corner.y = contest_hud::draw_clock(overlay, corner, frame) + 16.0;
    } else if game.has_rounds() {
        corner.y =
            figure(overlay, corner, Anchor::TOP_RIGHT, 36.0, words::ROUND, game.round()).max.y
                + 16.0;
    }
    let strip = Rect::anchored(Anchor::TOP_RIGHT, corner, vec2(PITCH * FLAGS as f32 + 18.0, 28.0));
    overlay.slab(strip, INK.alpha(0.9));
    let taken = FLAGS - game.flags().count();
    for flag in 0..FLAGS {
        let at = strip.at(Anchor::LEFT) + Vec2::X * (18.0 + PITCH * flag as f32);
        let (size, color) = if flag < taken { (17.0, GOLD) } else { (12.0, MUTED.alpha(0.55)) };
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

/// Says whose quarter it is, beside the `fuel` gauge that hangs in its corner by `anchor`.
fn draw_owner(
    overlay: &mut Overlay,
    fuel: Rect,
    anchor: Anchor,
    frame: &Frame<Rally>,
    seat: usize,
) {
    let inward = Vec2::X * (1.0 - 2.0 * anchor.0.x);
    let at = fuel.at(anchor) + inward * (fuel.size().x + 18.0);
    let style = TextStyle::display(22.0).color(paint(frame, seat).mix(Color::WHITE, 0.4));
    let style = style.anchor(anchor).fit(captions::NAME_WIDTH);
    overlay.text(at, style, captions::player_name(frame, seat));
}

fn draw_fuel(overlay: &mut Overlay, bar: Rect, player: &Player, frame: &Frame<Rally>) {
    let (Some(litres), Some(tank)) = (player.litres(), frame.game.tank_litres()) else { return };
    let litres = litres * (1.0 - fuel_counted(frame.game));
    let (word, color) = match player.is_low() {
        true if player.is_dry() => (words::NO_FUEL, BAD),
        true => (words::LOW_FUEL, BAD.mix(Color::WHITE, 2.0 * frame.flicker(15.0) - 1.0)),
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
