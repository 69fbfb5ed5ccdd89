//! What a game supplies so that players can build levels for it, and share them.
//!
//! A level is kept as a *design*: some lines of TOML that only its game understands. The arcade
//! saves that text, undoes by going back to an earlier one, and packs it into a code. A
//! [`Workshop`] turns designs into levels, and an [`Editor`] changes one under the player's hand.

mod editor;
mod lens;
mod mirror;
mod panel;
mod par;
pub mod table;
mod workshop;

pub use editor::{Editor, Extent, Fault, Gesture, Page, Tool};
pub use lens::Lens;
pub use mirror::Mirror;
pub use panel::Panel;
pub use par::{Pars, graded};
pub use workshop::{GameOf, Source, Starter, Workshop};
