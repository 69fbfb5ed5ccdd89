//! What a cup shows wherever it is run: its competitors, their table and the podium.

mod field;
mod in_room;
mod podium;
mod stage;
mod table;
mod words;

pub(super) use field::Field;
pub(super) use in_room::RoomPodium;
pub(super) use podium::Podium;
pub(super) use table::{SETTLED, draw_table};
pub(super) use words::*;
