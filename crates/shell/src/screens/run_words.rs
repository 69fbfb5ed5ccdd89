//! A run's setup and marks, in the player's language.

use norimono_cabinet::{Phrase, hud};
use norimono_sim::{Marks, Skill, TICKS_PER_SECOND, Ticks, printable};
use norimono_store::{Record, Table};

use super::Shell;
use super::event_words::{TOUR, event_title};
use crate::session::Catalogue;
use crate::ui::{BOT, PRACTICE};

norimono_cabinet::phrases! {
    EASY = "Easy", "かんたん";
    NORMAL = "Normal", "ふつう";
    HARD = "Hard", "むずかしい";
    EXPERT = "Expert", "エキスパート";
    PLAYERS = "{} players", "{}人プレイ";
    PLAYERS_IN_BRIEF = "{}P", "{}人";
    CHANGED_TUNING = "Changed tuning", "調整変更あり";
    pub(super) AIDED = "Aids", "補助";
    TUNED = "Tuned", "調整";
    pub(super) ONLINE = "Online", "オンライン";
}

pub(super) fn skill_name(skill: Skill) -> Phrase {
    skill.pick([EASY, NORMAL, HARD, EXPERT])
}

/// The words for what sets a run apart from plain play.
pub(super) fn mark_names(marks: Marks, is_tuned: bool) -> impl Iterator<Item = Phrase> {
    [
        (marks.aided, AIDED),
        (is_tuned, TUNED),
        (marks.practice, PRACTICE),
        (marks.bot, BOT),
        (marks.online, ONLINE),
    ]
    .into_iter()
    .filter_map(|(is_marked, mark)| is_marked.then_some(mark))
}

/// An unusual difficulty or number of players in brackets, to follow a figure that stands alone.
pub(super) fn unusual(table: &Table) -> String {
    let skill = table.difficulty.filter(|&skill| skill != Skill::default());
    let players = (table.players > 1).then(|| PLAYERS_IN_BRIEF.with(&[&table.players]));
    let words =
        Vec::from_iter(skill.map(|it| skill_name(it).to_string()).into_iter().chain(players));
    if words.is_empty() { String::new() } else { format!(" ({})", words.join(", ")) }
}

/// A table's setup in the player's language.
pub(crate) struct SetupWords {
    pub game: String,
    pub level: String,
    pub mode_and_level: String,
    /// The extras, the difficulty and the rest.
    pub details: String,
}

impl SetupWords {
    /// `level_title` is for a level that the game has no word for.
    pub fn new(table: &Table, level_title: &str, catalogue: &Catalogue) -> Self {
        let info = catalogue.game(&table.game).ok().map(|game| game.info);
        let word = |key: &str| printable(info.map_or(key, |info| info.word(key)));
        let game = info.map_or_else(|| printable(&table.game), |info| info.title.to_string());
        if let Some(name) = &table.event {
            // Its name says all of its setup.
            let title = event_title(name, catalogue);
            let details = if norimono_tour::parse_daily_name(name).is_some() {
                String::new()
            } else {
                TOUR.to_string()
            };
            return Self { game, level: title.clone(), mode_and_level: title, details };
        }
        let level = if table.is_imported() { printable(level_title) } else { word(&table.level) };
        let extras =
            table.extras.iter().map(|(name, value)| format!("{}: {}", word(name), word(value)));
        let details = (table.difficulty.map(|skill| skill_name(skill).to_string()).into_iter())
            .chain(extras)
            .chain((table.players > 1).then(|| PLAYERS.with(&[&table.players])))
            .chain(table.changed_tuning.then(|| CHANGED_TUNING.to_string()));
        Self {
            game,
            mode_and_level: format!("{} · {level}", word(&table.mode)),
            level,
            details: Vec::from_iter(details).join(" · "),
        }
    }
}

/// How long a run has been played for, as `12:05 played`.
pub(super) fn played(ticks: Ticks) -> String {
    const PLAYED: Phrase = Phrase::new("{} played", "プレイ時間 {}");
    PLAYED.with(&[&hud::minutes(ticks / TICKS_PER_SECOND)])
}

/// How far a run that was left had come, and what it was set up as.
pub(super) fn about_run(run: &Record, shell: &Shell) -> String {
    let info = shell.catalogue.game(&run.table.game).ok().map(|game| game.info);
    let named =
        |(key, value): (&str, Option<i64>)| Some(format!("{}: {}", info?.name(key)?.title, value?));
    let setup = SetupWords::new(&run.table, &run.level_title, &shell.catalogue).details;
    Vec::from_iter(run.report.stats.iter().filter_map(named).chain([setup])).join(" · ")
}
