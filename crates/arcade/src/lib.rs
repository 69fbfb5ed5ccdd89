//! An arcade of four vehicle games in which every run is a replay.
//!
//! This crate is the list of games, and the one dependency that a game of your own needs: it
//! re-exports the engine. Start reading at [`Arcade`], then `examples/conker.rs`.

pub mod audio;
mod cups;
mod events;

use std::process::ExitCode;

use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::Workshop;
pub use norimono_cabinet::{language, phrases};
use norimono_shell::Catalogue;
pub use {glam, norimono_cabinet as cabinet, norimono_render as render, norimono_sim as sim};

/// What control hints are about.
pub mod input {
    pub use norimono_cabinet::Action;
}

/// Some games, with the window, menus, replays and command line round them.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     norimono::Arcade::new().run()
/// }
/// ```
#[derive(Clone)]
pub struct Arcade(Catalogue);

impl Arcade {
    /// The arcade with its four games.
    pub fn new() -> Self {
        Self(
            Catalogue::default()
                .with_tour(events::tour())
                .with_cups(cups::cups())
                .with_vehicles(cups::vehicles()),
        )
        .with::<norimono_race_cabinet::RaceCabinet>()
        .with::<norimono_rally_cabinet::RallyCabinet>()
        .with::<norimono_tanks_cabinet::TanksCabinet>()
        .with::<norimono_asteroids_cabinet::AsteroidsCabinet>()
        .with_workshop::<norimono_race_cabinet::RaceWorkshop>()
        .with_workshop::<norimono_rally_cabinet::RallyWorkshop>()
        .with_workshop::<norimono_tanks_cabinet::TanksWorkshop>()
    }

    /// This arcade with one more game.
    #[must_use]
    pub fn with<C: Cabinet>(self) -> Self {
        Self(self.0.with::<C>())
    }

    /// This arcade with an editor and share codes for one of its games.
    #[must_use]
    pub fn with_workshop<W: Workshop>(self) -> Self {
        Self(self.0.with_workshop::<W>())
    }

    /// Does what the program's arguments ask, or in a browser what the page's link does.
    pub fn run(self) -> ExitCode {
        norimono_shell::run(self.0)
    }

    /// Its games, for tests that work the menus with no window.
    pub fn catalogue(self) -> Catalogue {
        self.0
    }
}

impl Default for Arcade {
    fn default() -> Self {
        Self::new()
    }
}
