//! A stage: a road from a start to a finish, kept as a ring of stations that is cut open.
//!
//! ```text
//! station   0 ........ finish ...... last | last + 1 ...... (0)
//!           the course    the run-out    cut    the lead-in
//! ```
//!
//! The start line is at station 0 and the grid comes before it, just as on a circuit. So laps,
//! gaps and the order on the road need no case of their own, and only a step over the cut is barred.

use norimono_sim::SetupError;
use serde::{Deserialize, Serialize};

/// The road before the start line, which holds a full grid, and after the finish; in stations.
pub(super) const LEAD_IN: usize = 82;
pub(super) const RUN_OUT: usize = 80;

/// Where a stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The station on the finish line.
    pub finish: u32,
    /// The last station of the run-out. The next is the first of the lead-in.
    pub last: u32,
}

impl Stage {
    pub(super) fn check(self, stations: usize) -> Result<(), SetupError> {
        let [finish, last] = [self.finish, self.last].map(|station| station as usize);
        SetupError::within("the run-out's end", last, 0..=stations.saturating_sub(LEAD_IN + 1))?;
        SetupError::within("the finish", finish, RUN_OUT..=last.saturating_sub(RUN_OUT))
    }
}

/// The station `by` places on from another, of `count`. It stops at either end of a stage.
pub(super) fn neighbour(stage: Option<Stage>, count: usize, station: usize, by: isize) -> usize {
    let Some(Stage { last, .. }) = stage else {
        return (station as isize + by).rem_euclid(count as isize) as usize;
    };
    let first = last as usize + 1;
    let from_first = (station + count - first) % count;
    (first + from_first.saturating_add_signed(by).min(count - 1)) % count
}
