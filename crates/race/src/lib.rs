//! The rules, circuits and drivers of Norimono's circuit race.

pub mod circuit;
