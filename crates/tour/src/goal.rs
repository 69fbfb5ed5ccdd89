//! When an event is over, the figure that it is judged by, and the medal that this wins.

use std::collections::BTreeMap;

use norimono_sim::{Measure, Outcome, Report, SetupError, TICKS_PER_SECOND, Ticks};
use serde::Deserialize;

/// No event lasts longer, in seconds.
const LONGEST: u32 = 180;

/// From 1 for bronze to 4 for platinum.
pub type Medal = u8;

/// What a run is for. It is over when its game is, at its time limit, or when its counts are reached.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What kind of figure it is judged by.
    pub measure: Measure,
    /// The stat that is that figure, in place of the score.
    pub stat: Option<String>,
    /// The stats to reach. With any, the figure is the time that this takes.
    #[serde(default)]
    pub until: BTreeMap<String, i64>,
    /// The seconds that it lasts, if its game doesn't end it.
    pub limit: Option<u32>,
    /// The figures that win each medal, from bronze to platinum.
    pub targets: [i64; 4],
}

/// How a run stands at a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// That tick.
    pub tick: Ticks,
    /// The figure so far.
    pub figure: i64,
    /// What counts if the run ends here. A clock that is still running doesn't.
    pub result: Option<i64>,
    /// How it has ended, if it has. The first standing with an outcome is the run's last word.
    pub outcome: Option<Outcome>,
}

impl Goal {
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        SetupError::within("limit", self.limit.unwrap_or(LONGEST), 1..=LONGEST)?;
        if !self
            .targets
            .is_sorted_by(|&lower, &higher| self.measure.rank(higher) < self.measure.rank(lower))
        {
            return Err(SetupError::new("each target must be harder than the last"));
        }
        if !self.until.is_empty() && (self.measure != Measure::Time || self.stat.is_some()) {
            return Err(SetupError::new("with `until`, the measure is the time"));
        }
        Ok(())
    }

    /// The tick at which it ends, whatever has happened.
    pub fn last_tick(&self) -> Ticks {
        self.limit.unwrap_or(LONGEST) * TICKS_PER_SECOND
    }

    /// How the run stands that a report is of.
    pub fn judge(&self, report: &Report) -> Standing {
        let stat = |name: &str| report.stats.get(name).unwrap_or(0);
        let is_timed = !self.until.is_empty();
        let is_reached = is_timed && self.until.iter().all(|(name, &count)| stat(name) >= count);
        let figure = match &self.stat {
            _ if is_timed => i64::from(report.ticks) * 1000 / i64::from(TICKS_PER_SECOND),
            Some(name) => stat(name),
            None => report.score,
        };
        let result = match self.measure {
            _ if is_timed => is_reached.then_some(figure),
            Measure::Time => report.result,
            _ => Some(figure).filter(|&figure| figure > 0),
        };
        let is_over = report.finished || report.ticks >= self.last_tick();
        let outcome = match result {
            _ if is_reached => Some(Outcome::Won),
            _ if !is_over => None,
            Some(_) => report.outcome.or(Some(Outcome::Finished)),
            None => Some(Outcome::Lost),
        };
        Standing { tick: report.ticks, figure, result, outcome }
    }

    /// The best medal that a result wins.
    pub fn medal(&self, result: i64) -> Option<Medal> {
        let is_met = |target: &&i64| self.measure.rank(result) <= self.measure.rank(**target);
        Some(self.targets.iter().filter(is_met).count() as Medal).filter(|&medal| medal > 0)
    }

    /// A target that is easy to read, and no harder than `figure`: a time to a tenth of a second,
    /// and anything else to three digits.
    pub fn round(&self, figure: i64) -> i64 {
        if self.measure == Measure::Time {
            return (figure + 99) / 100 * 100;
        }
        let step = 10_i64.pow(figure.max(1).ilog10().saturating_sub(2));
        figure / step * step
    }

    /// The medal after one, and its target.
    pub fn next(&self, held: Option<Medal>) -> Option<(Medal, i64)> {
        let held = held.unwrap_or(0);
        Some((held + 1, *self.targets.get(usize::from(held))?))
    }
}
