//! The screens: each is one thing that the player can be doing.

mod build;
mod ceremony;
mod controls;
mod cups;
mod editor;
mod event_actions;
mod event_words;
mod finger;
mod game;
mod garage;
mod herald;
mod import;
mod initials;
mod level_grid;
mod level_sheet;
mod loading;
mod notices;
mod online;
mod own_levels;
mod page;
mod paste;
mod portrait;
mod posters;
mod proof;
mod record_line;
mod records;
mod room_log;
mod room_rows;
mod run_words;
mod screen;
mod settings;
mod setup;
mod shell;
mod showcase;
mod table_heading;
mod test_drive;
mod title;
mod tour;
mod world;

pub(crate) use build::BuildScreen;
pub(crate) use editor::EditorScreen;
pub(crate) use game::GameScreen;
pub(crate) use loading::Loading;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use loading::is_export;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use notices::{in_words, merged_in_words};
pub(crate) use online::RoomScreen;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use run_words::SetupWords;
pub(crate) use screen::{Go, Load, Purpose, Screen};
pub(crate) use shell::Shell;
pub(crate) use title::Title;
pub(crate) use world::follow_link;
