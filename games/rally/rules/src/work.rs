//! What each part of a tick adds to [`Game::work`](norimono_sim::Game::work). The figures are
//! fitted to the times of the slowest setups found.

use norimono_sim::Work;

/// Driving one red car, and testing it against the other cars.
pub(crate) const RED_CAR: Work = 60;
/// Testing one red car against one puff of smoke, or one blue car.
pub(crate) const PUFF: Work = 2;
/// One cell of a red car's search.
pub(crate) const SEARCHED_CELL: Work = 15;
/// Laying out a round, however small its maze.
pub(crate) const ROUND: Work = 100_000;
/// The same for a district, whose fixtures and flags each take some searches.
pub(crate) const DISTRICT: Work = 3_000_000;
/// What each cell of the maze adds to that.
pub(crate) const LAID_OUT_CELL: Work = 250;
