//! What the pointer holds on the editor's picture: something of the level's, or the ground.

use glam::Vec2;
use norimono_cabinet::editing::{Gesture, Lens};

use super::project::Project;
use super::rig::Rig;
use crate::input::Command;
use crate::ui::Ui;

/// A press that strays less than this, in the overlay's units, is a tap.
const TAP_REACH: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Hand {
    #[default]
    Free,
    /// The tool has hold of something.
    Working,
    /// The ground was pressed here, and has not been dragged yet.
    Pressing(Vec2),
    /// The ground has been dragged to here.
    Panning(Vec2),
}

impl Hand {
    /// Takes the command in hand, if it is the pointer's. `is_clear` says that no button is under it.
    pub fn obey(&mut self, ui: &mut Ui, is_clear: bool, project: &mut Project, rig: &mut Rig) {
        let (at, area) = (ui.pointer, ui.overlay.bounds());
        let lens = Lens { camera: rig.camera(), area };
        let mut gesture = |gesture| project.editor.gesture(gesture, at, &lens);
        match (ui.command, *self) {
            (Some(Command::Click), Self::Free) if is_clear => {
                *self = if gesture(Gesture::Press) { Self::Working } else { Self::Pressing(at) };
            }
            (Some(Command::Point), Self::Free) if is_clear => _ = gesture(Gesture::Hover),
            (Some(Command::Point), Self::Working) => _ = gesture(Gesture::Drag),
            (Some(Command::Point), Self::Pressing(from)) if from.distance(at) < TAP_REACH => {}
            (Some(Command::Point), Self::Pressing(from) | Self::Panning(from)) => {
                rig.slide([from, at], area, &*project.editor);
                *self = Self::Panning(at);
            }
            (Some(Command::Release), Self::Pressing(_)) => {
                gesture(Gesture::Tap);
                *self = Self::Free;
            }
            (Some(Command::Release | Command::FocusLost), Self::Working) => {
                gesture(Gesture::Release);
                *self = Self::Free;
            }
            (Some(Command::Cancel | Command::Back), Self::Working) => {
                gesture(Gesture::Cancel);
                project.revert();
                *self = Self::Free;
            }
            (Some(Command::Release | Command::Cancel | Command::FocusLost), _) => {
                *self = Self::Free
            }
            // In the middle of a stroke, nothing else is heeded.
            (_, Self::Free) => return,
            _ => {}
        }
        ui.command = None;
    }
}
