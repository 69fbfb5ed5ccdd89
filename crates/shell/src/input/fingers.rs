//! Fingers on a screen. One works as a mouse does, and in play as a stick; two move the editor's camera.

use glam::Vec2;
use norimono_sim::Controls;

use super::pointers::Finger;
use super::{Command, Contact, Context, Input};

/// How far a finger moves to push its stick all the way, as a share of the window's shorter side.
const STICK_REACH: f32 = 0.13;
/// How far back it is drawn before a vehicle with pedals brakes, as a share of that.
const BRAKES_AT: f32 = 0.6;

impl Input {
    pub(super) fn touch(&mut self, id: u64, contact: Contact, at: Vec2) {
        let place = self.fingers.down.iter().position(|finger| finger.id == id);
        match (contact, place) {
            (Contact::Down, None) => {
                self.fingers.down.push(Finger { id, from: at, at });
                self.fingers.are_several = self.fingers.down.len() > 1;
                if !self.fingers.are_several {
                    self.point(at);
                    self.left_button(true);
                } else if std::mem::take(&mut self.mouse.is_down) && self.context == Context::Edit {
                    self.commands.push_back(Command::Cancel);
                }
                self.fingers.are_in_use = true;
            }
            (Contact::Moved, Some(place)) => {
                let before = self.pinch();
                self.fingers.down[place].at = at;
                match before.zip(self.pinch()) {
                    Some((before, after)) => self.follow_pinch(before, after),
                    None if !self.fingers.are_several => self.point(at),
                    None => {}
                }
            }
            (Contact::Up, Some(place)) => {
                self.fingers.down.remove(place);
                if !self.fingers.are_several {
                    self.point(at);
                    self.left_button(false);
                }
            }
            _ => {}
        }
    }

    /// Whether the player is using a touch screen.
    pub(crate) fn is_on_touch(&self) -> bool {
        self.fingers.are_in_use
    }

    /// While a finger is a stick: its middle and its reach in pixels, and its lean, right and down.
    pub(crate) fn finger_stick(&self) -> Option<(Vec2, f32, Vec2)> {
        let finger = self.fingers.down.first().filter(|_| self.is_playing())?;
        let reach = STICK_REACH * self.window.min_element().max(1.0);
        Some((
            finger.from,
            reach,
            ((finger.at - finger.from) / reach).clamp(Vec2::NEG_ONE, Vec2::ONE),
        ))
    }

    /// With pedals, to touch is to accelerate.
    pub(super) fn with_finger(&self, controls: Controls) -> Controls {
        match self.finger_stick() {
            None => controls,
            Some((.., lean)) if !self.scheme.pedals => controls.with_movement(lean.x, -lean.y),
            Some((.., lean)) => {
                controls.with_movement(lean.x, if lean.y > BRAKES_AT { -1.0 } else { 1.0 })
            }
        }
    }

    fn pinch(&self) -> Option<[Vec2; 2]> {
        let [first, second, ..] = &self.fingers.down[..] else { return None };
        Some([first.at, second.at])
    }
}
