//! The smoke screen that a blue car leaves behind it.

use norimono_sim::{Button, Controls, Lifetime};

use crate::car::CELL;
use crate::{Car, Cell, Event, Maze, Player, Puff, Rally};

/// The cell that a car left to enter the one that it is in. With a wall there, its own.
fn cell_behind(car: Car, maze: &Maze) -> Cell {
    let back = car.came.back();
    let is_leaving_centre = car.progress < CELL / 2 && maze.exits(car.from).contains(back);
    if is_leaving_centre { car.from.toward(back) } else { car.from }
}

impl Rally {
    /// The presses of smoke that a blue car has stored and the most that it can, against the clock.
    pub fn charges(&self, player: &Player) -> Option<(f32, u32)> {
        self.tuning
            .timed
            .map(|timed| (player.exhaust.charge as f32 / timed.recharge as f32, timed.charges))
    }

    pub(crate) fn fade_smoke(&mut self) {
        self.smoke.retain_mut(|puff| !puff.life.tick());
    }

    pub(crate) fn lay_smoke(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for player in self.players.iter_mut().filter(|player| player.leap.is_none()) {
            let seat = player.seat;
            let is_held = seats[usize::from(seat)].holds(Button::Fire) && player.wreck.is_none();
            let was_held = std::mem::replace(&mut player.exhaust.was_held, is_held);
            let price = self.tuning.timed.map_or(0, |timed| timed.recharge);
            let is_empty =
                self.tuning.smokeless || player.is_dry() || player.exhaust.charge < price;
            if is_held && !was_held && is_empty {
                events.push(Event::SmokeRefused(seat));
            }
            let is_asked = is_held && !is_empty;
            if player.wreck.is_some() || (!is_asked && player.exhaust.owed == 0) {
                (player.exhaust.owed, player.exhaust.last) = (0, None);
                continue;
            }
            let cell = cell_behind(player.car, self.course.maze());
            if player.exhaust.last == Some(cell) {
                continue;
            }
            if player.exhaust.owed == 0 {
                player.exhaust.owed = self.tuning.puffs;
                player.exhaust.charge -= price;
                if let (Some(tank), Some(fuel)) = (&mut player.tank, self.tuning.fuel) {
                    tank.draw_litres(fuel.smoke);
                }
            }
            player.exhaust.owed -= 1;
            player.exhaust.last = Some(cell);
            self.smoke.retain(|puff| puff.cell != cell);
            self.smoke.push(Puff { cell, life: Lifetime::new(self.tuning.smoke_time) });
            events.push(Event::Smoked { seat, cell });
        }
    }
}
