//! All that stands round a game: input, the window, menus, the replay viewer and the command
//! line. It names no game, and is given a [`Catalogue`] of them.
//!
//! Each module uses only those before it: `input`, `settings`, `session`, `online`, `boards`,
//! `ui`, `screens`, `app`, `cli`. Start reading at `app/frame.rs`, which is one frame of the program, then
//! `session/game_session.rs`, where a game's rules meet its cabinet.

mod app;
mod boards;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod input;
mod link;
mod online;
mod platform;
mod screens;
mod session;
mod settings;
mod ui;

pub use session::Catalogue;
pub use ui::sounds;
pub use ui::tune::MENU;

/// Does what the program's arguments ask, or in a browser what the page's link does.
pub fn run(catalogue: Catalogue) -> std::process::ExitCode {
    cfg_select! {
        target_arch = "wasm32" => link::run_page(catalogue),
        _ => cli::run(catalogue),
    }
}
