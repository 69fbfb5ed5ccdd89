//! Every sound effect, in a bank for each game. Any cabinet may use any bank.
//!
//! A recipe starts with its loudness in decibels: about -12 for the biggest blast, -20 for news
//! and -28 for what goes on all the time. Frequencies are in hertz and times in seconds.

/// Declares a `static` for each sound, and `ALL`, so that none is left out of warming and tests.
macro_rules! bank {
    ($($(#[$doc:meta])+ $name:ident = $recipe:expr;)+) => {
        $($(#[$doc])+ pub static $name: Sound = $recipe.named(stringify!($name));)+
        /// Every sound of this bank.
        pub static ALL: &[&Sound] = &[$(&$name),+];
    };
}

pub mod asteroids;
pub mod jingles;
pub mod menu;
pub mod race;
pub mod rally;
pub mod tanks;
