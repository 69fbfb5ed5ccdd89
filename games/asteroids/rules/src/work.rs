//! What each part of a tick adds to [`Game::work`](norimono_sim::Game::work). The figures are
//! fitted to the times of the slowest setups found.

use norimono_sim::Work;

/// Moving a rock or a shot, and testing it against the ships and the saucer.
pub(crate) const BODY: Work = 40;
/// One well's pull on one of them.
pub(crate) const PULL: Work = 8;
/// Testing one rock against a shot, or against a place to enter at.
pub(crate) const TEST: Work = 8;
/// Passing one rock in the sort or the sweep.
pub(crate) const NEIGHBOUR: Work = 6;
/// Bouncing two rocks that may touch.
pub(crate) const CONTACT: Work = 40;
