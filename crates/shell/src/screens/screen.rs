//! What a screen is, and where it can send the player.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use norimono_audio::Tune;
use norimono_render::{Color, Quality, Scene};
use norimono_sim::Packer;
use norimono_store::levels::LevelFile;
use norimono_store::{Initials, RunId, Storage, Task};
use norimono_tour::Event;

use super::Shell;
use crate::input::Context;
use crate::session::{Catalogue, RunRequest, Session};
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
    /// To a game that takes the place of this screen and of any game under it.
    Alone(Box<dyn Screen>),
    /// To a game that comes back here, once it is ready.
    Load(Load),
    /// To a game that takes this screen's place, once it is ready.
    LoadInstead(Load),
    /// Nowhere, but any game under this one is closed, so that this one comes back to a menu.
    Supersede,
    Quit,
}

/// Something that takes a moment to get ready.
pub(crate) enum Load {
    /// A new run, and the file that its level comes from, if it is the player's own.
    Run(Box<RunRequest>, Option<PathBuf>),
    /// The replay of the run in hand, and whose it is.
    Replay(Box<Packer>, Initials),
    /// A replay in the records.
    Record(RunId, Purpose),
    /// A replay, a level or an export in any file. A game takes the place of whatever was going on.
    File(PathBuf),
    /// The run that a level is shared for.
    Trial(Box<LevelFile>),
    /// The editor, on one of the player's own designs or else on a copy of any level file or code.
    Edit(PathBuf),
    /// The editor, on a copy of the level that a request is for.
    EditCopy(Box<RunRequest>),
    /// A run of the event or the daily challenge of this name.
    Event(String),
    /// The expert's run of an event.
    Demonstration(Arc<Event>),
    /// Any screen.
    Screen(MakeScreen),
    /// What another load makes, in the place of whatever was going on.
    Afresh(Box<Load>),
    /// The same in the place of any game that it was asked for from.
    Alone(Box<Load>),
    /// Another load, for which a server must answer first.
    Asked(Task<anyhow::Result<Load>>),
}

type MakeScreen = Box<dyn FnOnce(&Catalogue, &Storage, Quality) -> Made + Send>;
type Made = anyhow::Result<Box<dyn Screen>>;

impl Load {
    /// A screen that is made in the background.
    pub fn screen(
        make: impl FnOnce(&Catalogue, &Storage, Quality) -> Made + Send + 'static,
    ) -> Self {
        Self::Screen(Box::new(make))
    }

    /// The same, coming back to the title.
    pub fn afresh(self) -> Self {
        Self::Afresh(Box::new(self))
    }
}

/// What to do with a stored replay once it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Watch,
    Beat,
    Continue,
}

/// Only the top screen runs. Where it has no game, colour or tune, those below supply them.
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

    /// The game that it shows, in place of the one that plays itself behind the menus.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    /// Whether it has a picture of its own to draw.
    fn has_scene(&self) -> bool {
        self.session().is_some()
    }

    /// Whether its overlay fills the window, so that while it is on top no picture is needed.
    fn is_opaque(&self) -> bool {
        false
    }

    fn draw_scene(&mut self, _scene: &mut Scene) {}

    fn accent(&self) -> Option<Color> {
        Some(self.session()?.game().info.accent)
    }

    /// Its music, where `Some(None)` is silence.
    fn tune(&self) -> Option<Option<&'static Tune>> {
        None
    }

    /// Whether it is an online room, which each new game brings to the front.
    fn is_room(&self) -> bool {
        false
    }

    /// Called each frame while other screens cover an online room, whose game goes on.
    fn keep_up(&mut self, _shell: &mut Shell) {}

    /// What to do with a file that is dropped on it, if not to play it.
    fn open(&self, _path: &Path, _catalogue: &Catalogue) -> Option<Load> {
        None
    }

    /// Called when a screen that was over it has closed.
    fn uncover(&mut self) {}

    /// Its last chance to save something, however it is being closed.
    fn leave(&mut self, _shell: &mut Shell) {}
}
