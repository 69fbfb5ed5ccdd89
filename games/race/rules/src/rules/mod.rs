//! The rule book: a file for each line of [`Race::step`](norimono_sim::Game::step).

mod barriers;
mod chains;
mod contact;
mod course;
mod crash;
mod drive;
mod finish;
mod jumps;
mod laps;
mod put_back;
mod standings;
mod start;
mod traffic;

pub(crate) use crash::flight;
pub use standings::Gap;
pub use start::START_LIGHTS;
pub(crate) use traffic::TRAFFIC_LANE;
