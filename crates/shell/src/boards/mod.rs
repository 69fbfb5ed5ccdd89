//! World records, apart from their screens: asking a server, holding a name there, and sending bests.

mod api;
mod member;
mod naming;
mod outbox;
mod parcel;
mod words;

pub(crate) use api::{Answer, Api};
pub(crate) use member::Member;
pub(crate) use naming::claim;
pub(crate) use outbox::Delivery;
pub(crate) use words::explained;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {naming::held, parcel::room_key};
