//! Praise for a clean jump or a long drift, and in `drift` the chain that is at stake.

use glam::{Vec2, vec2};
use norimono_audio::Cues;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, gauge, grouped};
use norimono_race::{Car, Event, Race};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{DT, Ticks, seconds};

use crate::{bank, words};

/// A jump and a drift are worth a word from these lengths. A drift may pause this long.
const JUMP: Ticks = seconds(0.55);
const DRIFT: Ticks = seconds(1.5);
const PAUSE: Ticks = seconds(0.6);
/// A landing that costs this share of the speed is told so.
const COSTLY: f32 = 0.04;
const SHOWN: Ticks = seconds(1.5);

/// One viewer's last feat, and the drift that may be the next.
#[derive(Default)]
pub struct Stunts {
    words: String,
    color: Color,
    /// Until they are gone.
    left: Ticks,
    /// How long the car has slid, and how long ago it last did.
    drift: (Ticks, Ticks),
}

impl Stunts {
    pub fn react(&mut self, race: &Race, car: &Car, events: &[Event], cues: &mut Cues) {
        self.left = self.left.saturating_sub(1);
        for event in events {
            match *event {
                Event::Touchdown { seat, air_ticks, cost, .. }
                    if seat == car.seat && air_ticks >= JUMP =>
                {
                    if cost < COSTLY {
                        self.praise(words::AIR.with(&[&in_seconds(air_ticks)]), cues);
                    } else {
                        self.show(words::ROUGH_LANDING.with(&[&(100.0 * cost).round()]), BAD);
                    }
                }
                Event::ChainGrew { seat, multiplier } if seat == car.seat => {
                    cues.play(&bank::LINK).pitch(1.0 + 0.125 * f32::from(multiplier - 2));
                }
                Event::ChainBanked { seat, points } if seat == car.seat => {
                    self.show(format!("+{}", grouped(points)), GOOD);
                    cues.play(&bank::BANKED);
                }
                Event::ChainLost { seat, points } if seat == car.seat => {
                    self.show(words::CHAIN_LOST.with(&[&grouped(points)]), BAD);
                    cues.play(&bank::WARNING);
                }
                Event::Scrape { seat, .. } | Event::Crash { seat, .. } if seat == car.seat => {
                    self.drift = (0, 0)
                }
                _ => {}
            }
        }
        if !race.rules().goal.is_drift() && car.timing.finish_ms.is_none() {
            self.time_drift(car, cues);
        }
    }

    fn time_drift(&mut self, car: &Car, cues: &mut Cues) {
        let (slid, paused) = self.drift;
        self.drift = match car.is_sliding() {
            _ if car.is_off_course() => (0, 0),
            true => (slid + 1, 0),
            false if paused < PAUSE => (slid, paused + 1),
            false => {
                if slid >= DRIFT {
                    self.praise(words::DRIFTED.with(&[&in_seconds(slid)]), cues);
                }
                (0, paused)
            }
        };
    }

    fn praise(&mut self, words: String, cues: &mut Cues) {
        self.show(words, GOLD);
        cues.play(&bank::FLOURISH);
    }

    fn show(&mut self, words: String, color: Color) {
        (self.words, self.color, self.left) = (words, color, SHOWN);
    }

    /// Draws them above the road, under where banners go. The chain stands aside for pace notes.
    pub fn draw(&self, overlay: &mut Overlay, pane: Rect, car: &Car, has_calls: bool) {
        let chain = &car.chain;
        if chain.multiplier > 0 {
            let top = pane.at(Anchor::TOP)
                + vec2(if has_calls { -190.0 } else { 0.0 }, (0.22 * pane.size().y).min(122.0));
            let points = overlay.text(
                top,
                TextStyle::display(36.0).anchor(Anchor::TOP),
                grouped(chain.at_risk()),
            );
            let badge = points.at(Anchor::RIGHT) + Vec2::X * 36.0;
            overlay.circle(badge, 23.0, INK);
            overlay.circle(badge, 20.0, GOLD.mix(BAD, f32::from(chain.multiplier - 1) / 5.0));
            overlay.text(
                badge,
                TextStyle::display(17.0).flat().color(INK).anchor(Anchor::CENTER),
                format_args!("×{}", chain.multiplier),
            );
            let bar = Rect::anchored(Anchor::TOP, top + Vec2::Y * 48.0, vec2(150.0, 6.0));
            gauge(overlay, bar, 1, 1.0 - chain.grace.progress(), GOLD);
        }
        if self.left > 0 {
            let age = (SHOWN - self.left) as f32 * DT;
            let at = pane.at(Anchor(vec2(0.5, 0.42))) - Vec2::Y * 26.0 * (1.0 - (-3.0 * age).exp());
            let color = self.color.alpha((self.left as f32 / 15.0).min(1.0));
            let style = TextStyle::display(22.0 * (1.0 + 0.5 * (-12.0 * age).exp()))
                .color(color)
                .anchor(Anchor::CENTER);
            overlay.text(at, style.fit(0.6 * pane.size().x), &self.words);
        }
    }
}

fn in_seconds(ticks: Ticks) -> String {
    format!("{:.1}", ticks as f32 * DT)
}
