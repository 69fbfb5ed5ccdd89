//! Tells a viewer what has just happened, in words and with a chime.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_race::{Event, Lap, Medals, Race, Reason, SECTORS, START_LIGHTS};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{Ticks, seconds};

use crate::best_laps::counts;
use crate::{bank, results, words};
use norimono_audio::{Cues, Sound};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{BAD, Banner, GO, GOLD, GOOD, INK, clock, pointer};
use norimono_cabinet::jingles;

const SECTOR_SHOWN: Ticks = seconds(3.0);

/// A sector's time, and how much later it is than on the lap to beat.
#[derive(Clone, Copy)]
struct SectorTime {
    sector: u8,
    time_ms: u32,
    behind_ms: Option<i32>,
    until: Ticks,
}

#[derive(Default)]
pub struct Announcer {
    banner: Banner,
    last_sector: Option<SectorTime>,
}

/// What a lap is measured against.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    /// The ghost's lap, which may be a rival's.
    pub ghost: Option<Lap>,
    /// The seat's own best lap before this tick.
    pub own_best: Option<Lap>,
    /// The medals, where they can be won.
    pub medals: Option<Medals>,
}

/// A difference of time as `+0.25`, and its colour.
pub fn delta(behind_ms: i32) -> (impl Display, Color) {
    let text = fmt::from_fn(move |out| write!(out, "{:+.2}", f64::from(behind_ms) / 1000.0));
    (text, if behind_ms > 0 { BAD } else { GOOD })
}

impl Announcer {
    /// Answers a tick for a viewer of the seat `viewed`.
    pub fn react(
        &mut self,
        frame: &Frame<Race>,
        viewed: u8,
        events: &[Event],
        targets: Targets,
        cues: &mut Cues,
    ) {
        self.banner.advance();
        let race = frame.game;
        let [before, car] = [frame.previous, race].map(|race| &race.cars()[usize::from(viewed)]);
        if before.timing.finish_ms.is_some() {
            return;
        }
        let is_drift = race.rules().goal.is_drift();
        let has_gained = car.position < before.position && !race.rules().has_traffic();
        let mut chime = has_gained.then_some(&bank::OVERTAKE);
        if car.is_wrong_way() && !before.is_wrong_way() {
            chime = Some(&bank::WARNING);
        }
        if frame.previous.is_rolling_up(viewed.into()) && !race.is_rolling_up(viewed.into()) {
            self.banner.show(GO, "", GOOD, 0.9);
            chime = Some(&bank::START);
        }
        for event in events {
            match *event {
                Event::Go => self.banner.show(GO, "", GOOD, 0.9),
                Event::TimeUp if race.rules().session.is_some() => {
                    self.banner.show(words::TIME_UP, words::LAST_CHANCE, GOLD, 3.0)
                }
                Event::TimeUp => self.banner.show(words::TIME_UP, "", GOLD, 3.0),
                Event::Finished { seat, .. } if seat == viewed => {
                    self.banner.show(results::placing(race, car), "", GOLD, 3.0)
                }
                Event::Crash { seat, cause, .. } if seat == viewed => {
                    self.banner.show(words::CRASH, words::cause(cause, frame), BAD, 1.6);
                }
                Event::Spin { seat, .. } if seat == viewed => {
                    self.banner.show(words::CRASH, "", BAD, 1.6);
                }
                Event::PutBack { seat, reason: Reason::Cut } if seat == viewed => {
                    self.banner.show(words::PUT_BACK, words::reason(Reason::Cut), BAD, 2.0)
                }
                Event::LapVoid { seat, reason }
                    if seat == viewed && !is_drift && reason != Reason::Fell =>
                {
                    let void = if race.circuit().stage().is_some() {
                        words::TIME_VOID
                    } else {
                        words::LAP_VOID
                    };
                    self.banner.show(void, words::reason(reason), BAD, 1.8);
                    chime = Some(&bank::WARNING);
                }
                Event::SectorDone { seat, sector, split_ms, .. } if seat == viewed && !is_drift => {
                    let behind_ms = targets.ghost.or(targets.own_best).map(|lap| {
                        split_ms.cast_signed() - lap.splits_ms[usize::from(sector)].cast_signed()
                    });
                    let until = frame.tick + SECTOR_SHOWN;
                    self.last_sector =
                        Some(SectorTime { sector, time_ms: split_ms, behind_ms, until });
                    chime = Some(&bank::SECTOR);
                }
                Event::LapDone { seat, lap, .. } if seat == viewed => {
                    let is_best = !is_drift
                        && counts(frame, seat.into(), &lap)
                        && targets.own_best.is_none_or(|best| lap.time_ms < best.time_ms);
                    chime = Some(self.announce_lap(race, lap, is_best, targets));
                }
                _ => {}
            }
        }
        if let Some(chime) = chime {
            cues.play(chime);
        }
    }

    fn announce_lap(
        &mut self,
        race: &Race,
        lap: Lap,
        is_best: bool,
        targets: Targets,
    ) -> &'static Sound {
        let medal_for = |lap: Lap| targets.medals?.won_by(lap.time_ms);
        let held = targets.own_best.and_then(medal_for);
        let new_medal = medal_for(lap).filter(|&medal| is_best && Some(medal) > held);
        if let Some(medal) = new_medal {
            self.banner.show(
                words::medal(medal),
                clock(lap.time_ms),
                super::times::medal_color(medal),
                3.0,
            );
            &jingles::MEDAL
        } else if race.laps() == Some(lap.number + 1) {
            self.banner.show(words::FINAL_LAP, "", GOLD, 1.8);
            &bank::FINAL_LAP
        } else if is_best && targets.own_best.is_some() {
            self.banner.show(words::BEST_LAP, clock(lap.time_ms), GOOD, 2.0);
            &bank::BEST_LAP
        } else {
            &bank::LAP
        }
    }

    pub fn draw(&self, overlay: &mut Overlay, pane: Rect, frame: &Frame<Race>, seat: usize) {
        let middle = pane.at(Anchor(vec2(0.5, 0.2)));
        if let Some(lit) = frame.game.lights() {
            draw_lights(overlay, middle, lit);
        } else if frame.game.is_rolling_up(seat) {
            let style =
                |height| TextStyle::display(height).anchor(Anchor::TOP).fit(0.5 * pane.size().x);
            let words =
                overlay.text(middle + Vec2::Y * 30.0, style(28.0).color(GOLD), words::GET_READY);
            overlay.text(
                words.at(Anchor::BOTTOM) + Vec2::Y * 14.0,
                style(15.0),
                words::YOURS_AT_THE_LINE,
            );
        } else if frame.game.cars()[seat].is_wrong_way() {
            let throb = 0.7 + 0.3 * frame.flicker(9.0);
            let words = overlay.text(
                middle,
                TextStyle::display(40.0).anchor(Anchor::CENTER).color(BAD.alpha(throb)),
                words::WRONG_WAY,
            );
            pointer(overlay, words.at(Anchor::BOTTOM) + Vec2::Y * 40.0, Vec2::Y, 44.0, BAD);
        } else {
            self.banner.draw(overlay, pane);
        }
    }

    /// Draws the last sector's time below and to the left of `corner`, while it is fresh.
    pub fn draw_sector(&self, overlay: &mut Overlay, corner: Vec2, tick: Ticks) {
        let Some(SectorTime { sector, time_ms, behind_ms, .. }) =
            self.last_sector.filter(|shown| tick < shown.until)
        else {
            return;
        };
        let style = TextStyle::display(16.0).anchor(Anchor::TOP_RIGHT);
        let mut corner = corner;
        // The last sector's time is the lap's, which is up already.
        if usize::from(sector) + 1 < SECTORS {
            overlay.text(corner, style, format_args!("S{}  {}", sector + 1, clock(time_ms)));
            corner.y += 26.0;
        }
        if let Some((text, color)) = behind_ms.map(delta) {
            overlay.text(
                corner,
                TextStyle::display(22.0).anchor(Anchor::TOP_RIGHT).color(color),
                text,
            );
        }
    }
}

/// The gantry's lights again, for those at the back of the grid.
fn draw_lights(overlay: &mut Overlay, middle: Vec2, lit: u8) {
    const PITCH: f32 = 54.0;
    let board = Rect::anchored(
        Anchor::CENTER,
        middle,
        vec2(PITCH * f32::from(START_LIGHTS) + 12.0, PITCH + 10.0),
    );
    overlay.panel(board, 16.0, INK.alpha(0.88));
    for index in 0..START_LIGHTS {
        let centre = middle + Vec2::X * PITCH * (f32::from(index) - f32::from(START_LIGHTS / 2));
        if index < lit {
            overlay.circle(centre, 26.0, BAD.alpha(0.3));
            overlay.circle(centre, 21.0, Color::hex(0xff2a20));
            overlay.circle(centre - 6.0, 6.0, Color::WHITE.alpha(0.7));
        } else {
            overlay.circle(centre, 19.0, Color::WHITE.alpha(0.12));
        }
    }
}
