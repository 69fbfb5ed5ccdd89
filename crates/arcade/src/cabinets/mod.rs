//! The arcade's own games.

use crate::Arcade;

/// An arcade of the built-in games, in the menu's order.
pub(crate) fn built_in() -> Arcade {
    Arcade::empty()
}
