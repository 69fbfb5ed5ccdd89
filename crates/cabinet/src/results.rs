//! What a cabinet says about a run, for the results screen and a replay's timeline.

use std::fmt::Display;

use norimono_sim::{Measure, Options};

use crate::{Phrase, hud};

/// The kind of a mark on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A lap, round or wave ended.
    Milestone,
    /// Something went well.
    Triumph,
    /// A crash or a lost life.
    Setback,
}

/// A figure that knows what it measures, and is put into the player's units only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figure {
    /// Points, or a number of things.
    Count(i64),
    /// Hundredths.
    Percent(u32),
    /// Milliseconds on a clock.
    Time(i64),
    /// Milliseconds behind the winner.
    Gap(i64),
    /// Metres.
    Distance(f32),
    /// Words where there is no figure, such as "DNF".
    Words(Phrase),
    /// Words with a hole for a number, such as "Lap 2".
    Numbered(Phrase, i64),
}

impl Figure {
    /// A score in a mode's measure.
    pub fn score(measure: Measure, score: i64) -> Self {
        match measure {
            Measure::Time => Self::Time(score),
            Measure::Distance => Self::Distance(score as f32),
            _ => Self::Count(score),
        }
    }

    /// As `12,345`, `1:02.345` or `1.23 km`, or in miles.
    pub fn text(self, miles: bool) -> String {
        match self {
            Self::Count(count) => hud::grouped(count).to_string(),
            Self::Percent(hundredths) => format!("{hundredths}%"),
            Self::Time(ms) => hud::clock(ms).to_string(),
            Self::Gap(ms) => format!("{:+.3}", ms as f64 / 1000.0),
            Self::Distance(metres) => hud::distance(metres, miles).to_string(),
            Self::Words(words) => words.to_string(),
            Self::Numbered(words, number) => words.with(&[&number]),
        }
    }
}

/// How a run went for one seat.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// A few big words.
    pub headline: String,
    /// Named figures.
    pub lines: Vec<(Phrase, Figure)>,
    /// Seats and their figures, the winner first.
    pub standings: Vec<(usize, Figure)>,
    /// From 1 for bronze to 4 for platinum.
    pub medal: Option<u8>,
    /// A run to offer next, ahead of a retry, and the words on its button.
    pub sequel: Option<(String, Options)>,
}

impl Results {
    /// Results under a few big words, such as "Game over".
    pub fn new(headline: impl Display) -> Self {
        Self { headline: headline.to_string(), ..Self::default() }
    }

    /// With one more named figure. Five fit.
    #[must_use]
    pub fn line(mut self, label: Phrase, figure: Figure) -> Self {
        self.lines.push((label, figure));
        self
    }

    /// With a medal for the records to keep, from 1 for bronze to 4 for platinum.
    #[must_use]
    pub fn medal(self, grade: u8) -> Self {
        Self { medal: Some(grade), ..self }
    }

    /// With a run to offer next, such as one that starts at the mission which was lost.
    #[must_use]
    pub fn sequel(self, label: impl Display, options: Options) -> Self {
        Self { sequel: Some((label.to_string(), options)), ..self }
    }

    /// With the next seat in a table of standings. Twenty fit.
    #[must_use]
    pub fn standing(mut self, seat: usize, figure: Figure) -> Self {
        self.standings.push((seat, figure));
        self
    }
}
