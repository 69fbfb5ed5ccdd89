//! What each part of a tick adds to [`Game::work`](norimono_sim::Game::work). The figures are
//! fitted to the times of the slowest setups found.

use norimono_sim::Work;

use crate::circuit::Circuit;

/// Driving and timing one car.
pub(crate) const CAR: Work = 180;
/// Testing a car against another's wake, body or way.
pub(crate) const PAIR: Work = 8;
/// Parting two cars that touch.
pub(crate) const CONTACT: Work = 200;
/// Testing a car's four corners against the barriers.
pub(crate) const CORNERS: Work = 250;
/// Each station passed in finding a point on the road.
const STATION: Work = 3;

/// The cost of [`Circuit::locate`]'s walk between two stations, which is long near the middle of
/// a tight bend.
#[inline]
pub(crate) fn walk(circuit: &Circuit, from: u32, to: u32) -> Work {
    let apart = from.abs_diff(to);
    Work::from(apart.min(circuit.stations().len() as u32 - apart)) * STATION
}
