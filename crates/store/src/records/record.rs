//! What is known of a stored run without reading its replay.

use norimono_sim::{Game, Marks, Measure, Report, Round, Run, SeatResult, printable};
use serde::{Deserialize, Serialize};

use super::{Initials, Table};
use crate::now_ms;

/// Characters of a level's title that are kept.
const TITLE_LENGTH: usize = 60;

/// Names a stored run. It is the name of its file, and never comes from inside one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(pub(crate) String);

impl RunId {
    /// The file's name in the store.
    pub fn name(&self) -> &str {
        &self.0
    }
}

/// What a cup needs to know of one of its rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupRound {
    /// The cup's name.
    pub cup: String,
    /// The seed that the rounds of one try share.
    pub seed: u64,
    /// From 1.
    pub number: u8,
    /// Every seat's place where the replay ends.
    pub places: Vec<u8>,
}

/// A run in the records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Where it is stored.
    #[serde(skip)]
    pub id: RunId,
    /// The same in every copy of a run's file, however far the run had got when it was copied.
    #[serde(default)]
    pub(crate) run: String,
    /// What it is compared with.
    pub table: Table,
    /// The level's name as the player saw it.
    pub level_title: String,
    /// What its score counts.
    pub measure: Measure,
    /// Where it stood when it was last saved.
    pub report: Report,
    /// Each player's own result. The earliest records have none.
    #[serde(default)]
    pub seats: Vec<SeatResult>,
    /// In an online game, the seat of the player whose record this is, unless they only watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_seat: Option<usize>,
    /// What sets it apart from plain play.
    pub marks: Marks,
    /// Whether its mode is one that can be left and continued.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_long: bool,
    /// The medal that its cabinet gave it at the time, from 1 for bronze to 4 for platinum.
    pub(crate) medal: Option<u8>,
    /// In an event, the figure that it earned by the event's own goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) event_result: Option<i64>,
    /// Its place in a cup, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<CupRound>,
    /// Whose it is.
    pub initials: Initials,
    /// When it was last saved, in milliseconds since 1970.
    pub ended_ms: u64,
    /// Greater for a later run, even if the clock was put back between them.
    pub(crate) order: u64,
}

impl Record {
    /// The record of a run so far, for [`Records::save`](crate::Records::save). `table` is its setup's.
    pub fn of<G: Game>(run: &Run<G>, table: Table, medal: Option<u8>, initials: Initials) -> Self {
        let (setup, ended_ms) = (run.setup(), now_ms());
        Self {
            id: RunId::default(),
            run: String::new(),
            table,
            level_title: shortened(&printable(&setup.options.level)),
            measure: setup.mode().measure,
            report: run.report(),
            seats: (0..run.entrants().len()).map(|seat| run.game().seat_result(seat)).collect(),
            own_seat: None,
            marks: run.marks(),
            is_long: setup.mode().is_long,
            medal,
            event_result: None,
            round: setup.options.round.as_ref().map(|round| CupRound {
                cup: round.cup.clone(),
                seed: setup.options.seed,
                number: round.number,
                places: Round::places(run.game()),
            }),
            initials,
            ended_ms,
            order: ended_ms,
        }
    }

    /// This record as an event's goal judges the run. An event is short, so it is never continued.
    #[must_use]
    pub fn judged(mut self, measure: Measure, result: Option<i64>, is_over: bool) -> Self {
        self.report.finished = is_over;
        Self { measure, event_result: result, is_long: false, ..self }
    }

    /// What tells this run, as far as it has got, from any other. It is the same in every copy.
    pub fn state(&self) -> String {
        format!("{}@{}", self.run, self.report.ticks)
    }

    /// Whether people at this machine played it from the start.
    pub fn is_played_here(&self) -> bool {
        !self.marks.practice && !self.marks.bot && !self.marks.online
    }

    /// Whether it counts in its table. A cup's round doesn't, as its grid is not the usual one.
    pub fn is_ranked(&self) -> bool {
        self.is_played_here() && self.round.is_none()
    }

    /// Whether it was left before its end, in a mode that can be continued.
    pub fn can_be_continued(&self) -> bool {
        self.is_long && self.is_ranked() && !self.report.finished
    }

    /// The figure that it is ranked by, if it earned one. A lap in a practice run may be that of
    /// whoever played first, so it is none. Of an online game, it is the player's own figure.
    pub fn result(&self) -> Option<i64> {
        if self.marks.online {
            return self.own_result()?.score;
        }
        if self.table.event.is_some() {
            return self.event_result;
        }
        let practice_lap = self.best_lap().filter(|_| self.marks.practice).map(|(ms, _)| ms);
        self.report.earned(self.measure, &self.seats).filter(|&it| Some(it) != practice_lap)
    }

    /// In an online game, how the player whose record this is did.
    pub fn own_result(&self) -> Option<&SeatResult> {
        self.seats.get(self.own_seat?)
    }

    /// Its medal. A practice run has none, as someone else may have earned it.
    pub fn medal(&self) -> Option<u8> {
        self.medal.filter(|_| self.is_ranked())
    }

    /// The quickest lap of any of its players in milliseconds, and that player's seat.
    pub fn best_lap(&self) -> Option<(i64, usize)> {
        let laps = self.seats.iter().map(|seat| seat.best_lap_ms.map(i64::from));
        // A record with no seats knows only the first player's lap, from the report.
        let stated = self.seats.is_empty().then(|| self.report.stats.get("best_lap_ms"));
        laps.chain(stated).zip(0..).filter_map(|(lap, seat)| Some((lap?, seat))).min()
    }
}

/// A long title loses its middle, as its end often tells one version from another.
fn shortened(title: &str) -> String {
    let mut letters = Vec::from_iter(title.chars());
    if letters.len() > TITLE_LENGTH {
        letters.splice(TITLE_LENGTH / 2 - 1..letters.len() - TITLE_LENGTH / 2, ['…']);
    }
    String::from_iter(letters)
}

#[test]
fn a_long_title_keeps_both_of_its_ends() {
    let short = shortened(&format!("start{}v2", "山".repeat(99)));
    assert!(short.starts_with("start") && short.ends_with("v2") && short.contains('…'));
    assert_eq!(short.chars().count(), TITLE_LENGTH);
}
