//! The synthesiser, and every sound and tune of the arcade. Any cabinet may use any of them.

#[cfg(test)]
mod tests;

pub use norimono_audio::*;

/// A bank of sound effects for each game, and two that all of them share.
pub mod sounds {
    pub use norimono_asteroids_cabinet::bank as asteroids;
    pub use norimono_cabinet::jingles;
    pub use norimono_race_cabinet::bank as race;
    pub use norimono_rally_cabinet::bank as rally;
    pub use norimono_shell::sounds as menu;
    pub use norimono_tanks_cabinet::bank as tanks;
}

/// A tune for the menu and for each game.
pub mod tunes {
    pub use norimono_asteroids_cabinet::tune::ASTEROIDS;
    pub use norimono_race_cabinet::tune::RACE;
    pub use norimono_rally_cabinet::tune::RALLY;
    pub use norimono_shell::MENU;
    pub use norimono_tanks_cabinet::tune::TANKS;
}
