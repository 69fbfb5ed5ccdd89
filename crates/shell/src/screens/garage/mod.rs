//! The garage: choosing liveries and colours.

mod racks;
mod screen;
mod studio;

pub(super) use screen::GarageScreen;
