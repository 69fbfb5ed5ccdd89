//! What is announced over the play, and where.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{BAD, Banner, GO, GOLD, GOOD, grouped};
use norimono_cabinet::{Frame, Phrase};
use norimono_rally::{Event, FLAGS, Feat, FlagKind, Half, Hazard, Phase, Rally, RedCar};
use norimono_render::{Color, Overlay, Rect};
use norimono_sim::Game;

use super::captions::player_name;
use super::cars::PAINTS;
use super::course::livery;
use super::teacher::name_of;
use super::words;

/// In a whole window, how far the news is moved down, and the headline as a share of the height.
const WHOLE_DROPS: (f32, f32) = (-36.0, -0.04);

#[derive(Default)]
pub(super) struct Announcer {
    /// Big words, for when the cars stand still.
    headline: Banner,
    /// Small words at the top, which hide no road that a driver is about to need.
    news: Banner,
    /// For each seat, words for its viewers alone.
    notices: Vec<Banner>,
    /// For each seat, praise. It comes at full speed, so it is small.
    cheers: Vec<Banner>,
    /// For each seat, whether its notices go above the middle, as its car is at the foot of the picture.
    are_raised: Vec<bool>,
}

impl Announcer {
    fn banners(&mut self) -> impl Iterator<Item = &mut Banner> {
        self.notices.iter_mut().chain(&mut self.cheers).chain([&mut self.headline, &mut self.news])
    }

    /// Takes everything down, and puts up what still holds in this state.
    pub fn reset(&mut self, frame: &Frame<Rally>) {
        let game = frame.game;
        self.notices.resize_with(game.seats(), Banner::default);
        self.cheers.resize_with(game.seats(), Banner::default);
        self.place_notices(game);
        self.banners().for_each(Banner::clear);
        // Mode `classic` has no pause before the start in which to give the goal.
        let is_classic_start = !game.has_rounds() && game.red_cars().iter().all(RedCar::is_parked);
        match game.phase() {
            Phase::Ready(_) if game.rush().is_some() => {
                self.headline.show(words::RUSH, words::RUSH_GOAL, GOLD, 3.0)
            }
            Phase::Ready(_) if game.versus().is_some() => self.introduce_turn(frame),
            Phase::Ready(_) => self.introduce_round(game),
            _ if game.time_left().is_some() => {}
            Phase::Driving if is_classic_start => self.news.show(GO, goal(game), GOOD, 2.5),
            Phase::Driving => {
                (0..game.players().len()).for_each(|seat| self.explain_rescue(game, seat))
            }
            _ => {}
        }
    }

    pub fn react(&mut self, frame: &Frame<Rally>, events: &[Event]) {
        self.banners().for_each(Banner::advance);
        if events.iter().any(|it| matches!(it, Event::Wrecked { .. })) {
            self.place_notices(frame.game);
        }
        for &event in events {
            match frame.game.time_left() {
                Some(_) => self.announce_contest(frame, event),
                None => self.announce(frame, event),
            }
        }
    }

    fn place_notices(&mut self, game: &Rally) {
        let is_low = |seat| usize::from(game.car_of(seat).cell().y) + 3 >= game.maze().height();
        self.are_raised =
            (0..game.seats()).map(|seat| game.time_left().is_some() && is_low(seat)).collect();
    }

    fn draw_notice(&self, overlay: &mut Overlay, seat: usize, column: Rect, drop: f32) {
        self.notices[seat]
            .draw(overlay, lowered(column, if self.are_raised[seat] { 0.08 } else { drop }));
    }

    /// Tells each seat which side it is on.
    fn introduce_turn(&mut self, frame: &Frame<Rally>) {
        let runner = usize::from(frame.game.players()[0].seat);
        for (seat, notice) in self.notices.iter_mut().enumerate() {
            if seat == runner {
                notice.show(
                    words::YOU_ARE_BLUE,
                    words::BLUE_GOAL,
                    PAINTS[0].mix(Color::WHITE, 0.3),
                    4.0,
                );
            } else {
                notice.show(
                    words::YOU_ARE_RED,
                    words::RED_GOAL.with(&[&player_name(frame, runner)]),
                    BAD,
                    4.0,
                );
            }
        }
    }

    /// The news of a rush or a match, where play never stops for it.
    fn announce_contest(&mut self, frame: &Frame<Rally>, event: Event) {
        let game = frame.game;
        match event {
            Event::LinedUp => self.reset(frame),
            Event::Go => {
                self.banners().for_each(Banner::clear);
                self.news.show(GO, "", GOOD, 0.8);
            }
            Event::Wrecked { seat, at, cause } => {
                let had_chain = frame.previous.rush().is_some_and(|rush| rush.chain > 1);
                let loss = if had_chain { words::CHAIN_HALVED.text() } else { "" };
                let is_near = |red: &&RedCar| red.car.position().distance(at) < 1.0;
                let is_own_train = cause == Hazard::RedCar
                    && frame
                        .previous
                        .red_cars()
                        .iter()
                        .filter(is_near)
                        .any(|red| red.is_follower() && red.is_deadly());
                self.notices[usize::from(seat)].show(
                    if is_own_train { words::HIT_TRAIN } else { blame(cause) },
                    loss,
                    BAD,
                    1.8,
                );
            }
            Event::RedKnocked { number, cause: Some(cause), .. } => {
                if let Some(pilot) = game.red_cars()[usize::from(number)].pilot {
                    self.notices[usize::from(pilot.seat)].show(blame(cause), "", BAD, 1.8);
                }
            }
            Event::Scored { seat, feat, points, .. } => {
                self.praise(frame, seat.into(), feat, points)
            }
            Event::Rebuilt(half, debut) => {
                let headline = if half == Half::North { words::GO_NORTH } else { words::GO_SOUTH };
                let detail = debut.map_or(words::REBUILT.to_string(), |it| {
                    words::NEW_THING.with(&[&name_of(it)])
                });
                self.news.show(headline, detail, GOLD, 2.6);
            }
            Event::Whistle => {
                self.banners().for_each(Banner::clear);
                if game.outcome().is_some() {
                    self.headline.show(
                        if game.time_left() == Some(0) { words::TIME_UP } else { words::ALL_FLAGS },
                        "",
                        GOLD,
                        2.5,
                    );
                }
            }
            _ => {}
        }
    }

    fn praise(&mut self, frame: &Frame<Rally>, seat: usize, feat: Feat, points: u32) {
        match feat {
            Feat::PileUp(count @ 2..) => {
                // Each car has paid one step more than the last.
                let total = points * (count + 1) / 2;
                self.cheers[seat].show(
                    words::PILE_UP.with(&[&count]),
                    format_args!("+{}", grouped(total)),
                    GOLD,
                    1.3,
                );
            }
            Feat::CloseShave => self.cheers[seat].show(words::CLOSE_SHAVE, "", GOLD, 1.0),
            Feat::Catch if frame.is_you(seat) => self.news.show(words::YOU_CAUGHT, "", GOOD, 1.6),
            Feat::Catch => {
                self.news.show(words::CAUGHT_BY.with(&[&player_name(frame, seat)]), "", BAD, 1.6)
            }
            Feat::Assist => self.cheers[seat].show(words::ASSIST, "", GOOD, 1.2),
            _ => {}
        }
    }

    fn introduce_round(&mut self, game: &Rally) {
        if game.is_challenge() {
            self.headline.show(words::CHALLENGE, words::CHALLENGE_RULE, GOLD, 2.0);
        } else {
            self.headline.show(words::ROUND_NUMBER.with(&[&game.round()]), goal(game), GOLD, 2.0);
        }
    }

    /// Tells a player who is wrecked, while a partner drives on, how to get back in.
    fn explain_rescue(&mut self, game: &Rally, seat: usize) {
        if let Some(cause) = game.players()[seat].wreck {
            let is_pair = game.players().len() == 2;
            let way_back = if is_pair { words::AWAIT_PARTNER } else { words::AWAIT_TEAM };
            self.notices[seat].show(blame(cause), way_back, BAD, f32::INFINITY);
        }
    }

    fn announce(&mut self, frame: &Frame<Rally>, event: Event) {
        let game = frame.game;
        let is_driving = game.phase() == Phase::Driving;
        match event {
            Event::LinedUp => self.reset(frame),
            Event::Go => {
                self.headline.clear();
                let rule = if game.is_challenge() { words::CHALLENGE_RULE.text() } else { "" };
                self.news.show(GO, rule, GOOD, if rule.is_empty() { 0.8 } else { 2.5 });
            }
            Event::FlagTaken { flag, fuel_bonus, .. } => {
                let (color, _) = livery(flag.kind);
                if flag.kind == FlagKind::Special {
                    self.news.show(words::SPECIAL, words::DOUBLED, color, 1.8);
                } else if flag.kind == FlagKind::Lucky {
                    self.news.show(words::LUCKY, bonus(fuel_bonus), color, 1.8);
                }
            }
            Event::Wrecked { seat, .. } if is_driving => self.explain_rescue(game, seat.into()),
            Event::Wrecked { cause, .. } => {
                self.reset(frame);
                self.headline.show(blame(cause), "", BAD, 2.6);
            }
            Event::Rescued(seat) => {
                self.notices[usize::from(seat)].show(words::RESCUED, "", GOOD, 1.0)
            }
            Event::FuelDry(seat) if !game.is_challenge() => {
                self.notices[usize::from(seat)].show(words::NO_FUEL, "", BAD, 1.3);
            }
            Event::RedsWoke => self.news.show(words::NO_FUEL, words::AWAKE, BAD, 2.0),
            Event::ExtraLife => self.news.show(words::EXTRA_LIFE, "", GOOD, 1.8),
            Event::Cleared { fuel_bonus } => {
                self.notices.iter_mut().for_each(Banner::clear);
                let is_last = game.outcome().is_some();
                let headline = if is_last { words::STAGE_CLEAR } else { words::ROUND_CLEAR };
                let detail = game.tank_litres().map(|_| bonus(fuel_bonus));
                self.headline.show(headline, detail.unwrap_or_default(), GOOD, 2.7);
            }
            _ => {}
        }
    }

    /// Draws all that a viewer of `seat` is told, in the whole or half of a window.
    pub fn draw(&self, overlay: &mut Overlay, seat: usize, pane: Rect, is_split: bool) {
        // A shared window has the radar at its top, and no room between the corners' figures.
        let (side, drops) = if is_split { (60.0, (120.0, -0.01)) } else { (0.0, WHOLE_DROPS) };
        let column = narrowed(pane, side);
        self.draw_shared(overlay, column, drops);
        self.draw_notice(overlay, seat, column, 0.45);
        self.draw_cheer(overlay, seat, column, if is_split { 0.4 } else { 0.17 });
    }

    /// Draws what everyone is told once for the window, as a quarter has no room for it, and each
    /// seat's notices in its own pane.
    pub fn draw_quartered(
        &self,
        overlay: &mut Overlay,
        panes: impl Iterator<Item = (usize, Rect)>,
    ) {
        for (seat, pane) in panes {
            self.draw_notice(overlay, seat, narrowed(pane, 100.0), 0.39);
            self.draw_cheer(overlay, seat, narrowed(pane, 100.0), 0.26);
        }
        self.draw_shared(overlay, overlay.bounds(), WHOLE_DROPS);
    }

    /// Draws a seat's praise, at a share of the way down its pane.
    fn draw_cheer(&self, overlay: &mut Overlay, seat: usize, pane: Rect, drop: f32) {
        let strip = Rect::new(pane.min, vec2(pane.size().x, 270.0));
        self.cheers[seat].draw(overlay, strip.shifted(Vec2::Y * (pane.size().y * drop - 73.0)));
    }

    fn draw_shared(&self, overlay: &mut Overlay, area: Rect, drops: (f32, f32)) {
        let (news_drop, headline_drop) = drops;
        let strip = Rect::new(area.min + Vec2::Y * news_drop, vec2(area.size().x, 290.0));
        self.news.draw(overlay, strip);
        self.headline.draw(overlay, lowered(area, headline_drop));
    }
}

fn narrowed(area: Rect, side: f32) -> Rect {
    Rect { min: area.min + Vec2::X * side, max: area.max - Vec2::X * side }
}

/// An area moved down by a share of its height.
fn lowered(area: Rect, share: f32) -> Rect {
    area.shifted(Vec2::Y * area.size().y * share)
}

fn goal(game: &Rally) -> String {
    match game.flags().count() {
        FLAGS => words::GOAL.to_string(),
        left => words::FLAGS_TO_GO.with(&[&left]),
    }
}

fn blame(cause: Hazard) -> Phrase {
    match cause {
        Hazard::Rock => words::HIT_ROCK,
        Hazard::Express => words::HIT_EXPRESS,
        _ => words::CAUGHT,
    }
}

fn bonus(points: u32) -> String {
    words::FUEL_BONUS.with(&[&grouped(points)])
}
