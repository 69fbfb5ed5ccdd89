//! Events with medals: the tour's, and the daily challenges. It knows no game, and has no picture,
//! file or clock, so a server can judge a replay with it.
//!
//! An [`Event`] is a data file that makes a whole [`Setup`](norimono_sim::Setup). Its [`Goal`] says
//! when a run is over and what that has won. A replay makes no claim to be of an event: it is one
//! if its setup is the event's, which [`Tour::event_of`] finds out.
//!
//! Start reading at `event.rs`, then `goal.rs` and `tour.rs`. `docs/tour.md` describes the files.

mod attempt;
mod cup;
mod daily;
mod event;
mod goal;
mod held;
mod judge;
mod progress;
mod tour;

pub use attempt::{Attempt, Player};
pub use chrono::NaiveDate as Date;
pub use cup::Cup;
pub use daily::{Generator, daily_name, parse_daily_name, parse_date};
pub use event::{Event, Words};
pub use goal::{Goal, Medal, Standing};
pub use judge::Judge;
pub use progress::{Progress, streak};
pub use tour::Tour;
