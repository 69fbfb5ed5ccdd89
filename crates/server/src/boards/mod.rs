//! World records over HTTP: the API, its limits, and the threads that do its work.

mod allowance;
mod api;
mod arcade;
mod extract;
mod service;
mod witness;
mod workers;

pub(crate) use api::routes;
pub use arcade::{Arcade, Billing, Heading};
pub(crate) use extract::{Id, Query, Service};
pub use service::Boards;
