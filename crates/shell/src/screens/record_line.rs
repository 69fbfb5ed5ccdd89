//! One stored run in words, as a line of a table.

use std::ops::Range;

use chrono::{DateTime, Local};
use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, GOLD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::Measure;
use norimono_store::Record;

use crate::screens::Shell;
use crate::screens::ceremony::round_title;
use crate::screens::run_words::{SetupWords, mark_names};
use crate::ui::Ui;

/// The height of a line of a top ten.
pub(super) const RANKED_ROW: f32 = 36.0;

norimono_cabinet::phrases! {
    TODAY = "Today {}", "今日 {}";
    UNFINISHED = "Unfinished", "未完走";
    WATCHED = "Watched", "観戦";
    BEST_LAP = "Best lap", "ベストラップ";
    BEST_UNAIDED = "No aids", "補助なし";
    LAP_OF = "P{}", "{}P";
}

/// Why a run is in a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Billing {
    /// Its place in a top ten, from 1.
    Place(usize),
    /// The best result without aids, where it is outside the top ten.
    BestUnaided,
    BestLap,
    Recent,
}

pub(super) struct Line {
    pub run: Record,
    pub billing: Billing,
    pub setup: SetupWords,
    pub figure: String,
    /// Which of several players drove the lap that is on show, and the run's marks.
    chips: Vec<String>,
    date: String,
}

impl Line {
    pub fn new(run: &Record, billing: Billing, shell: &Shell) -> Self {
        let score = run.result().or((run.measure != Measure::Time).then_some(run.report.score));
        let lap = run.best_lap().filter(|_| billing == Billing::BestLap);
        let figure = match (lap, score) {
            _ if run.marks.online && run.own_seat.is_none() => WATCHED.to_string(),
            (Some((lap_ms, _)), _) => hud::clock(lap_ms).to_string(),
            (_, Some(score)) => shell.score(run.measure, score),
            _ => UNFINISHED.to_string(),
        };
        let driver =
            lap.filter(|_| run.table.players > 1).map(|(_, seat)| LAP_OF.with(&[&(seat + 1)]));
        let marks = mark_names(run.marks, run.table.changed_tuning).map(|mark| mark.to_string());
        let mut setup = SetupWords::new(&run.table, &run.level_title, &shell.catalogue);
        if let Some(round) = &run.round {
            setup.details = round_title(&round.cup, round.number, &shell.catalogue);
        }
        Self {
            run: run.clone(),
            billing,
            setup,
            figure,
            chips: driver.into_iter().chain(marks).collect(),
            date: date(run.ended_ms).unwrap_or_default(),
        }
    }

    /// Draws the place, the initials and the figure, from the left of `area`.
    pub fn draw_rank(&self, ui: &mut Ui, area: Rect, ink: Color) {
        let at = |x: f32| area.at(Anchor::LEFT) + Vec2::X * x;
        let style = TextStyle::display(18.0).color(ink).flat();
        let tinted = |color| style.color(if ink == INK { INK } else { color });
        match self.billing {
            Billing::Place(place) => {
                let metal = if place == 1 { GOLD } else { MUTED };
                ui.overlay.text(at(48.0), tinted(metal).anchor(Anchor::RIGHT), place);
            }
            Billing::BestLap | Billing::BestUnaided => {
                let title = if self.billing == Billing::BestLap { BEST_LAP } else { BEST_UNAIDED };
                ui.overlay.text(at(16.0), tinted(GOLD).anchor(Anchor::LEFT).fit(82.0), title);
            }
            Billing::Recent => {
                let small = |height, color| {
                    let color = if ink == INK { INK } else { color };
                    TextStyle::display(height).color(color).flat().anchor(Anchor::LEFT).elide(200.0)
                };
                ui.overlay.text(at(18.0) - Vec2::Y * 9.0, small(14.0, ink), &self.setup.game);
                let setup = &self.setup.mode_and_level;
                ui.overlay.text(at(15.0) + Vec2::Y * 10.0, small(11.0, MUTED), setup);
            }
        }
        if self.billing != Billing::Recent {
            // Each letter has a cell, so that a column of initials lines up.
            for (letter, x) in self.run.initials.letters().into_iter().zip([122.0, 144.0, 166.0]) {
                ui.overlay.text(at(x), tinted(ui.accent).anchor(Anchor::CENTER), letter);
            }
        }
        ui.overlay.text(at(360.0), style.anchor(Anchor::RIGHT).fit(128.0), &self.figure);
    }

    /// Draws the medal, the marks and the date, to the right of [`Line::draw_rank`].
    pub fn draw_notes(&self, ui: &mut Ui, area: Rect, ink: Color) {
        const MARKS_WIDTH: f32 = 128.0;
        let mut pen = area.at(Anchor::LEFT) + Vec2::X * 386.0;
        if let Some(medal) = self.run.medal() {
            ui.medal(pen, 13.0, medal);
        }
        pen.x += 22.0;
        let quiet = if ink == INK { INK } else { MUTED };
        let width = (MARKS_WIDTH / self.chips.len() as f32).min(66.0);
        for mark in &self.chips {
            let chip = Rect::anchored(Anchor::LEFT, pen, vec2(width - 4.0, 20.0));
            ui.overlay.frame(chip, 10.0, 1.5, quiet.alpha(0.7));
            let style = TextStyle::body(10.5).color(quiet).flat().anchor(Anchor::CENTER);
            ui.overlay.text(chip.center(), style.fit(width - 14.0), mark);
            pen.x += width;
        }
        let style = TextStyle::body(12.0).color(quiet).flat().anchor(Anchor::RIGHT).fit(100.0);
        ui.overlay.text(area.at(Anchor::RIGHT) - Vec2::X * 16.0, style, &self.date);
    }
}

/// A stripe down `area` for each of some `places`, with dashes in those after the `taken` ones.
pub(super) fn draw_places(ui: &mut Ui, area: Rect, places: Range<usize>, taken: usize) {
    let mut stripe = Rect::new(area.min, vec2(area.size().x, RANKED_ROW));
    for place in places {
        ui.overlay.slab(stripe.inset(1.5), Color::WHITE.alpha(0.06));
        if place > taken {
            let style = TextStyle::display(18.0).color(MUTED.alpha(0.3)).flat();
            let at = |x: f32| stripe.at(Anchor::LEFT) + Vec2::X * x;
            ui.overlay.text(at(48.0), style.anchor(Anchor::RIGHT), place);
            ui.overlay.text(at(144.0), style.anchor(Anchor::CENTER), "- - -");
        }
        stripe = stripe.shifted(Vec2::Y * RANKED_ROW);
    }
}

/// The day in the player's time zone, or the time if that is today.
pub(super) fn date(ms_since_1970: u64) -> Option<String> {
    // The number comes from a file, and near the end of the calendar a time zone overflows it.
    let seconds = u32::try_from(ms_since_1970 / 1000).ok()?;
    let then = DateTime::from_timestamp(seconds.into(), 0)?.with_timezone(&Local);
    Some(if then.date_naive() == Local::now().date_naive() {
        TODAY.with(&[&then.format("%H:%M")])
    } else {
        then.date_naive().to_string()
    })
}
