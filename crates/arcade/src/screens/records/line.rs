//! One stored run in words, as a line of a table.

use std::ops::Range;

use chrono::{DateTime, Local};
use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::{Marks, Measure};

use crate::app::Shell;
use crate::cabinet::hud::{self, GOLD, INK, MUTED};
use crate::language::Phrase;
use crate::printable::printable;
use crate::records::{Record, Table};
use crate::screens::setup::skill_name;
use crate::ui::{self, Ui};

/// The height of a line of a top ten.
pub(in crate::screens) const RANKED_ROW: f32 = 36.0;

crate::phrases! {
    TODAY = "Today {}", "今日 {}";
    UNFINISHED = "Unfinished", "未完走";
    BEST_LAP = "Best lap", "ベストラップ";
    PLAYERS = "{} players", "{}人プレイ";
    CHANGED_TUNING = "Changed tuning", "調整変更あり";
    AIDED = "Aids", "補助";
    TUNED = "Tuned", "調整";
    PRACTICE = "Practice", "練習";
    BOT = "Bot", "ボット";
}

/// Why a run is in a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::screens) enum Billing {
    /// Its place in a top ten, from 1.
    Place(usize),
    BestLap,
    Recent,
}

pub(in crate::screens) struct Line {
    pub run: Record,
    pub billing: Billing,
    pub setup: SetupWords,
    pub figure: String,
    date: String,
}

/// A table's setup in the player's language.
pub(in crate::screens) struct SetupWords {
    pub game: String,
    pub mode_and_level: String,
    /// The extras, the difficulty and the rest.
    pub details: String,
}

impl SetupWords {
    /// `level_title` is for a level that the game has no word for.
    pub fn new(table: &Table, level_title: &str, shell: &Shell) -> Self {
        let info = shell.arcade.game(&table.game).ok().map(|game| game.info);
        let word = |key: &str| printable(info.map_or(key, |info| info.word(key)));
        let level = if table.is_imported() { printable(level_title) } else { word(&table.level) };
        let extras =
            table.extras.iter().map(|(name, value)| format!("{}: {}", word(name), word(value)));
        let details = (table.difficulty.map(|skill| skill_name(skill).to_string()).into_iter())
            .chain(extras)
            .chain((table.players > 1).then(|| PLAYERS.with(&[&table.players])))
            .chain(table.changed_tuning.then(|| CHANGED_TUNING.to_string()));
        Self {
            game: info.map_or_else(|| printable(&table.game), |info| info.title.to_string()),
            mode_and_level: format!("{} · {level}", word(&table.mode)),
            details: Vec::from_iter(details).join(" · "),
        }
    }
}

impl Line {
    pub fn new(run: &Record, billing: Billing, shell: &Shell) -> Self {
        // The clock of a run that was given up is no result, though its points so far are a score.
        let score =
            run.report.result.or((run.measure != Measure::Time).then_some(run.report.score));
        let figure = match (run.best_lap_ms(), score) {
            (Some(lap), _) if billing == Billing::BestLap => hud::clock(lap).to_string(),
            (_, Some(score)) => ui::score(run.measure, score, shell.shows_miles()).to_string(),
            _ => UNFINISHED.to_string(),
        };
        let setup = SetupWords::new(&run.table, &run.level_title, shell);
        Self {
            run: run.clone(),
            billing,
            setup,
            figure,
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
            Billing::BestLap => {
                ui.overlay.text(at(16.0), tinted(GOLD).anchor(Anchor::LEFT).fit(82.0), BEST_LAP);
            }
            Billing::Recent => {
                let small = |height, color| {
                    let color = if ink == INK { INK } else { color };
                    TextStyle::display(height).color(color).flat().anchor(Anchor::LEFT).fit(214.0)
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
        if let Some(medal) = self.run.medal {
            ui.medal(pen, 13.0, medal);
        }
        pen.x += 22.0;
        let quiet = if ink == INK { INK } else { MUTED };
        let width = (MARKS_WIDTH / self.marks().count() as f32).min(66.0);
        for mark in self.marks() {
            let chip = Rect::anchored(Anchor::LEFT, pen, vec2(width - 4.0, 20.0));
            ui.overlay.frame(chip, 10.0, 1.5, quiet.alpha(0.7));
            let style = TextStyle::body(10.5).color(quiet).flat().anchor(Anchor::CENTER);
            ui.overlay.text(chip.center(), style.fit(width - 14.0), mark);
            pen.x += width;
        }
        let style = TextStyle::body(12.0).color(quiet).flat().anchor(Anchor::RIGHT).fit(100.0);
        ui.overlay.text(area.at(Anchor::RIGHT) - Vec2::X * 16.0, style, &self.date);
    }

    fn marks(&self) -> impl Iterator<Item = Phrase> {
        mark_names(self.run.marks, self.run.table.changed_tuning)
    }
}

/// The words for what sets a run apart from plain play.
pub(in crate::screens) fn mark_names(marks: Marks, is_tuned: bool) -> impl Iterator<Item = Phrase> {
    [(marks.aided, AIDED), (is_tuned, TUNED), (marks.practice, PRACTICE), (marks.bot, BOT)]
        .into_iter()
        .filter_map(|(is_marked, mark)| is_marked.then_some(mark))
}

/// A stripe down `area` for each of some `places`, with dashes in those after the `taken` ones.
pub(in crate::screens) fn draw_places(ui: &mut Ui, area: Rect, places: Range<usize>, taken: usize) {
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
fn date(ms_since_1970: u64) -> Option<String> {
    // The number comes from a file, and near the end of the calendar a time zone overflows it.
    let seconds = u32::try_from(ms_since_1970 / 1000).ok()?;
    let then = DateTime::from_timestamp(seconds.into(), 0)?.with_timezone(&Local);
    Some(if then.date_naive() == Local::now().date_naive() {
        TODAY.with(&[&then.format("%H:%M")])
    } else {
        then.date_naive().to_string()
    })
}
