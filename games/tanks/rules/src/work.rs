//! What each part of a tick adds to [`Game::work`](norimono_sim::Game::work). The figures are
//! fitted to the times of the slowest setups found.

use norimono_sim::Work;

/// Driving one tank and laying its gun, in the open.
pub(crate) const TANK: Work = 200;
/// One tick of a shell's flight in the open, be it flown or foreseen.
pub(crate) const FLIGHT: Work = 70;
/// Weighing one start for a tank that arrives.
pub(crate) const START: Work = 50;
/// Testing a path, a hull or a start against one piece of cover.
pub(crate) const COVER: Work = 8;
/// One try at finding room for a hull, among the other tanks.
pub(crate) const PUSH: Work = 70;
/// Testing whether one tank is sheltered from a blast, with the most cover on the way.
pub(crate) const BLAST: Work = 1_000;
/// Weighing one post of the ground for a crater.
pub(crate) const POST: Work = 120;
/// Seeing to one tank's upgrades and mortar, or testing one mine or guiding one shell against all tanks.
pub(crate) const GADGET: Work = 60;
/// Making an arena ready for a mission.
pub(crate) const STAGING: Work = 4_000_000;
