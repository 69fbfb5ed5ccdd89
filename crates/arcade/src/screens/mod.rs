//! The screens: each is one thing that the player can be doing.

mod controls;
mod game;
mod initials;
mod loading;
mod own_levels;
mod records;
#[cfg(test)]
mod rig;
mod settings;
mod setup;
mod showcase;
mod title;

use norimono_render::{Color, Scene};

pub(crate) use game::GameScreen;
pub(crate) use loading::Loading;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use loading::open_file;
pub(crate) use showcase::Showcase;
pub(crate) use title::Title;

use crate::app::Shell;
use crate::audio::Tune;
use crate::input::Context;
use crate::ui::Ui;

/// Where a screen sends the player.
pub(crate) enum Go {
    Stay,
    /// To the screen below.
    Back,
    /// To a screen that comes back here.
    Into(Box<dyn Screen>),
    /// To a screen that takes this one's place.
    Instead(Box<dyn Screen>),
    /// To a screen that comes back to the title.
    Afresh(Box<dyn Screen>),
    Quit,
}

/// Only the top screen runs. Where it has no scene, colour or tune, those below supply them.
pub(crate) trait Screen: Send {
    /// Answers the command or the time in `ui`, and draws the overlay.
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go;

    /// What presses mean here.
    fn context(&self) -> Context {
        Context::Menu
    }

    /// Whether it changes only at a command, so that over a paused game it needn't be redrawn.
    fn is_still(&self) -> bool {
        true
    }

    fn has_scene(&self) -> bool {
        false
    }

    fn draw_scene(&mut self, _scene: &mut Scene) {}

    fn accent(&self) -> Option<Color> {
        None
    }

    /// Its music, where `Some(None)` is silence.
    fn tune(&self) -> Option<Option<&'static Tune>> {
        None
    }

    /// Its last chance to save something, however it is being closed.
    fn leave(&mut self, _shell: &mut Shell) {}
}
