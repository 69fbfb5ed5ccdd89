//! The contract between a game's pictures and sounds and the arcade.

use glam::UVec2;
use norimono_audio::Cues;
use norimono_render::{Color, Overlay, Picture, Quality, Scene};
use norimono_sim::{Controls, Game, Replay, Setup};

use serde_json::{Map, Value};

use crate::cards::Card;
use crate::{Action, Feedback, Frame, Imported, Info, Moment, Phrase, Results, hud};

/// The events of a cabinet's game.
pub type EventOf<C> = <<C as Cabinet>::Game as Game>::Event;
/// The level of a cabinet's game.
pub type LevelOf<C> = <<C as Cabinet>::Game as Game>::Level;

/// Someone's run, to be played against.
pub struct Opponent<G: Game> {
    /// Who they are.
    pub name: String,
    /// The run.
    pub replay: Replay<G>,
    /// Their seat in it.
    pub seat: usize,
}

/// The pictures and sounds of one game: its models, cameras, effects and HUD.
pub trait Cabinet: Send + Sized + 'static {
    /// The rules that it shows.
    type Game: Game;

    /// What the menus say about it.
    const INFO: Info;

    /// Builds the models for a setup. [`reset`](Self::reset) follows before anything is drawn.
    fn new(setup: &Setup<Self::Game>, quality: Quality) -> Self;

    /// Takes what the players chose or earned from the cabinet that this one replaces, after a
    /// change of quality or a retry on a level that is made from the seed.
    fn inherit(&mut self, _old: Self) {}

    /// Forgets the past, after a start, retry, seek, rewind or change of viewers: effects end and
    /// cameras jump to their places. The state may be any of a run with the same level and tuning,
    /// whatever its seed. A rewind calls this each frame, so it must be quick.
    fn reset(&mut self, frame: &Frame<Self::Game>);

    /// Answers one tick: starts effects and sounds for its events, and moves cameras and
    /// particles on by [`DT`](norimono_sim::DT). Nothing else changes with time, so a pause, a
    /// replay at any speed and a screenshot all come out right.
    fn react(&mut self, frame: &Frame<Self::Game>, events: &[EventOf<Self>], out: &mut Feedback);

    /// Adds a view for each viewer, showing the moment between the frame's two states.
    fn draw(&mut self, frame: &Frame<Self::Game>, scene: &mut Scene);

    /// Draws the HUD over the views just drawn. Control hints go over the lower middle.
    fn hud(&mut self, frame: &Frame<Self::Game>, overlay: &mut Overlay);

    /// What the results screen says of a seat besides the score. It is asked again as the game
    /// plays on, and also about a run that was given up.
    fn results(_frame: &Frame<Self::Game>, _seat: usize) -> Results {
        Results::new(hud::GAME_OVER)
    }

    /// What a seat is called in tables and captions.
    fn name(frame: &Frame<Self::Game>, seat: usize) -> String {
        frame.name(seat).to_string()
    }

    /// The colour that goes with that name in a table, where people have chosen colours or teams.
    fn color(frame: &Frame<Self::Game>, seat: usize) -> Option<Color> {
        frame.color(seat)
    }

    /// Asks for the sounds that go on: engines, sirens.
    fn hum(&self, _frame: &Frame<Self::Game>, _cues: &mut Cues) {}

    /// A viewer's controls after the aids that are on. It runs before the recorder, so a replay
    /// needs no aid; a run whose controls it changes is marked as aided.
    fn assist(&mut self, _frame: &Frame<Self::Game>, _seat: usize, pressed: Controls) -> Controls {
        pressed
    }

    /// A control that a viewer seems to need now, with what it would do. The arcade names its key.
    fn prompt(&self, _frame: &Frame<Self::Game>, _viewer: usize) -> Option<(Action, Phrase)> {
        None
    }

    /// What a seat has gathered, such as its upgrades, for the pause menu to explain.
    fn inventory(_frame: &Frame<Self::Game>, _seat: usize) -> Vec<Card> {
        Vec::new()
    }

    /// The results that win a setup's medals, from bronze to platinum, if it has any.
    fn targets(_setup: &Setup<Self::Game>) -> Option<[i64; 4]> {
        None
    }

    /// Whether an event deserves a mark on a replay's timeline. The first seats are the `players`.
    fn moment(_event: &EventOf<Self>, _players: usize) -> Option<Moment> {
        None
    }

    /// Whether this setup is played against the ghost of the player's best lap.
    fn wants_ghost(_setup: &Setup<Self::Game>) -> bool {
        false
    }

    /// Takes a run on the same level to show as a ghost. It outlasts a reset. It is the player's
    /// own record, unless `rival` names whose it is.
    fn set_ghost(&mut self, _replay: &Replay<Self::Game>, _rival: Option<&str>) {}

    /// The same for several people's runs at once. The first is the one to beat.
    fn set_ghosts(&mut self, opponents: &[Opponent<Self::Game>]) {
        if let Some(first) = opponents.first() {
            self.set_ghost(&first.replay, Some(&first.name));
        }
    }

    /// Reads a player's level file, whose name has one of the game's
    /// [extensions](Info::level_files). `None` says that it is sound, but another game's.
    /// An error gives the cause in plain words, to follow the file's name.
    fn import(_name: &str, _bytes: &[u8]) -> Result<Option<Imported<LevelOf<Self>>>, String> {
        Ok(None)
    }

    /// The keys that `norimono levels` adds for a level. A `kind` that has a [name](Info::names) is
    /// shown on the level's card.
    fn describe(_level: &LevelOf<Self>) -> Map<String, Value> {
        Map::new()
    }

    /// A map of a level, for the menu.
    fn map(_level: &LevelOf<Self>, _size: UVec2) -> Option<Picture> {
        None
    }
}
