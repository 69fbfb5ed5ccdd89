//! Tells a player what has just happened, in words and with a chime.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_race::{Event, Lap, Medals, Race, Reason, SECTORS, START_LIGHTS};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{Ticks, seconds};

use crate::audio::sounds::{jingles, race as bank};
use crate::audio::{Cues, Sound};
use crate::cabinet::Frame;
use crate::cabinet::hud::{BAD, Banner, GO, GOLD, GOOD, INK, clock, pointer};
use crate::cabinets::race::{results, words};

const SPLIT_SHOWN: Ticks = seconds(3.0);

/// A sector's time, and how much later it is than on the lap to beat.
#[derive(Clone, Copy)]
struct Split {
    sector: u8,
    time_ms: u32,
    behind_ms: Option<i32>,
    until: Ticks,
}

#[derive(Default)]
pub struct News {
    banner: Banner,
    split: Option<Split>,
}

/// What a lap is measured against in a time trial.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    pub ghost: Option<Lap>,
    pub medals: Option<Medals>,
}

/// A difference of time as `+0.25`, and its colour.
pub fn delta(behind_ms: i32) -> (impl Display, Color) {
    let text = fmt::from_fn(move |out| write!(out, "{:+.2}", f64::from(behind_ms) / 1000.0));
    (text, if behind_ms > 0 { BAD } else { GOOD })
}

impl News {
    /// Answers a tick for the player in `player`.
    pub fn react(
        &mut self,
        frame: &Frame<Race>,
        player: u8,
        events: &[Event],
        targets: Targets,
        cues: &mut Cues,
    ) {
        self.banner.advance();
        let race = frame.game;
        let [before, car] = [frame.previous, race].map(|race| &race.cars()[usize::from(player)]);
        if before.timing.finish_ms.is_some() {
            return;
        }
        let has_gained = car.position < before.position && !race.rules().has_traffic();
        let mut chime = has_gained.then_some(&bank::OVERTAKE);
        if car.is_wrong_way() && !before.is_wrong_way() {
            chime = Some(&bank::WARNING);
        }
        for event in events {
            match *event {
                Event::Go => self.banner.show(GO, "", GOOD, 0.9),
                Event::TimeUp => self.banner.show(words::TIME_UP, "", GOLD, 3.0),
                Event::Finished { seat, .. } if seat == player => {
                    self.banner.show(results::placing(race, car), "", GOLD, 3.0)
                }
                Event::Crash { seat, cause, .. } if seat == player => {
                    let cause =
                        words::cause(cause, |seat| race.cars()[usize::from(seat)].entrant.name);
                    self.banner.show(words::CRASH, cause, BAD, 1.6);
                }
                Event::PutBack { seat, reason: Reason::Cut } if seat == player => {
                    self.banner.show(words::PUT_BACK, words::reason(Reason::Cut), BAD, 2.0)
                }
                Event::LapVoid { seat, reason } if seat == player => {
                    self.banner.show(words::LAP_VOID, words::reason(reason), BAD, 1.8);
                    chime = Some(&bank::WARNING);
                }
                Event::SectorDone { seat, sector, split_ms, behind_best_ms } if seat == player => {
                    let behind_ghost = targets.ghost.map(|lap| {
                        split_ms.cast_signed() - lap.splits_ms[usize::from(sector)].cast_signed()
                    });
                    let (behind_ms, until) =
                        (behind_ghost.or(behind_best_ms), frame.tick + SPLIT_SHOWN);
                    self.split = Some(Split { sector, time_ms: split_ms, behind_ms, until });
                    chime = Some(&bank::SECTOR);
                }
                Event::LapDone { seat, lap, best } if seat == player => {
                    let best_before = [before.timing.best_lap, targets.ghost]
                        .into_iter()
                        .flatten()
                        .map(|lap| lap.time_ms)
                        .min();
                    let is_record = best && best_before.is_none_or(|before| lap.time_ms < before);
                    chime = Some(self.announce_lap(
                        race,
                        lap,
                        is_record.then_some(best_before),
                        targets,
                    ));
                }
                _ => {}
            }
        }
        if let Some(chime) = chime {
            cues.play(chime);
        }
    }

    /// For a best lap, `beaten` holds the best time before it, if there was one.
    fn announce_lap(
        &mut self,
        race: &Race,
        lap: Lap,
        beaten: Option<Option<u32>>,
        targets: Targets,
    ) -> &'static Sound {
        let medal_for = |time_ms: u32| targets.medals?.won_by(time_ms);
        let new_medal = beaten.and_then(|before| {
            medal_for(lap.time_ms).filter(|&medal| Some(medal) > before.and_then(medal_for))
        });
        if let Some(medal) = new_medal {
            self.banner.show(
                words::medal(medal),
                clock(lap.time_ms),
                super::times::medal_color(medal),
                3.0,
            );
            &jingles::MEDAL
        } else if race.rules().goal.laps() == Some(lap.number + 1) {
            self.banner.show(words::FINAL_LAP, "", GOLD, 1.8);
            &bank::FINAL_LAP
        } else if beaten.flatten().is_some() {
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
    pub fn draw_split(&self, overlay: &mut Overlay, corner: Vec2, tick: Ticks) {
        let Some(Split { sector, time_ms, behind_ms, .. }) =
            self.split.filter(|split| tick < split.until)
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
