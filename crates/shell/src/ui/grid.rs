//! The focus in a grid of cards, for keys, pad and mouse.

use norimono_render::Rect;

use super::sounds::{CHOOSE, MOVE};
use super::{Ui, cycled};
use crate::input::Command;

impl Ui<'_> {
    /// Moves the focus among `count` cards by the arrows, round whole rows. The last card stands in
    /// for those that aren't there.
    pub fn steer(&mut self, focus: &mut usize, count: usize, columns: usize) {
        let row = columns as isize;
        for (command, step) in
            [(Command::Left, -1), (Command::Right, 1), (Command::Up, -row), (Command::Down, row)]
        {
            if count > 0 && self.takes(command) {
                *focus = cycled(*focus, step, count.next_multiple_of(step.unsigned_abs()))
                    .min(count - 1);
                self.sound = Some(&MOVE);
            }
        }
    }

    /// Lets the pointer bring the focus to a card, and says whether the card was chosen.
    pub fn grid_card(&mut self, focus: &mut usize, index: usize, area: Rect) -> bool {
        let is_clicked = self.is_clicked(area);
        let is_pointed_at =
            is_clicked || (area.contains(self.pointer) && self.takes(Command::Point));
        if is_pointed_at && std::mem::replace(focus, index) != index {
            self.sound = Some(&MOVE);
        }
        if *focus != index {
            return false;
        }
        self.focused_row = Some(area);
        let is_chosen = is_clicked || self.takes(Command::Confirm);
        if is_chosen {
            self.sound = Some(&CHOOSE);
        }
        is_chosen
    }
}
