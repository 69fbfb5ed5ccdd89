//! A design under the player's hand: its tools, its picture and what is wrong with it.

use glam::{Vec2, Vec3};
use norimono_render::{Camera, Color, Overlay, Quality, Rect, Scene};

use super::{Lens, Panel};
use crate::Phrase;

/// Changes one design. The arcade supplies the camera, the toolbar, the panel, undo and saving, and
/// turns a mouse, a finger, keys and a pad alike into [`Gesture`]s.
pub trait Editor: Send {
    /// The design as it stands. It holds all that undo is to restore, and nothing else.
    fn design(&self) -> String;

    /// Goes to a design that [`design`](Self::design) gave, and keeps the tool in hand.
    fn restore(&mut self, design: &str);

    /// Its tools, of which eight fit.
    fn tools(&self) -> &'static [Tool];

    /// Which of those is in hand. An editor may change it, as after a first stroke.
    fn tool(&self) -> usize;

    /// Takes another in hand.
    fn choose_tool(&mut self, tool: usize);

    /// Answers the pointer, which is `at` a point of the overlay. A [`Gesture::Press`] gives whether
    /// it took hold of anything; if not, the drag moves the camera. A frame may hold many gestures,
    /// so slow work waits for [`update`](Self::update).
    fn gesture(&mut self, gesture: Gesture, at: Vec2, lens: &Lens) -> bool;

    /// Removes what is selected, or else what was last pointed at.
    fn erase(&mut self);

    /// Lays out a page of the panel, and obeys its rows.
    fn inspect(&mut self, page: Page, panel: &mut dyn Panel);

    /// Brings the models and the faults up to date, once a frame.
    fn update(&mut self, seconds: f32, quality: Quality);

    /// What can't be built, as of the last update. With none, the design gives a level.
    fn faults(&self) -> &[Fault];

    /// A line on what to do with the tool in hand.
    fn hint(&self) -> Phrase;

    /// The level's figures in a few words, such as its length.
    fn summary(&self, miles: bool) -> String;

    /// The spot that is being edited, from which a test drive starts.
    fn spot(&self) -> Option<Vec3>;

    /// What the camera shows at first, and stays near.
    fn extent(&self) -> Extent;

    /// The height of the ground at a world X and Z, for the camera to look at and stay above.
    fn ground(&self, _at: Vec2) -> f32 {
        0.0
    }

    /// Adds a view of the level that fills the window.
    fn draw(&mut self, camera: Camera, scene: &mut Scene);

    /// Draws handles and brushes over that view. The arcade marks the faults.
    fn draw_marks(&self, lens: &Lens, overlay: &mut Overlay);
}

/// What the pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It moves with nothing held. A finger never does.
    Hover,
    /// It goes down.
    Press,
    /// It moves while holding what it pressed on, perhaps a long way at once.
    Drag,
    /// It lets go. From the press to here is one step of undo.
    Release,
    /// It went down and up on a place where the press took hold of nothing.
    Tap,
    /// What it held is dropped, as when a second finger comes. The arcade restores the design.
    Cancel,
}

/// A page of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The tool in hand, and what is selected.
    Tool,
    /// The whole level: its look, its size, its direction.
    Level,
}

/// A button of the toolbar.
#[derive(Clone, Copy)]
pub struct Tool {
    /// A short word.
    pub title: Phrase,
    /// Draws its picture in a square, in an ink that can be read on the button.
    pub icon: fn(&mut Overlay, Rect, Color),
}

/// Something that can't be built or played.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Where it is, unless it is the whole level's.
    pub place: Option<Vec3>,
    /// Why, in the player's language.
    pub reason: String,
}

/// The room that a level takes, and how it is best seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    /// Its middle.
    pub centre: Vec3,
    /// Its size along world X and Z.
    pub size: Vec2,
    /// The least distance from which it is worth looking at.
    pub nearest: f32,
    /// The angle at which the camera first looks down on it, in radians.
    pub pitch: f32,
}
