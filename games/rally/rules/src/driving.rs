//! How a player's stick steers a blue car.

use glam::Vec2;
use norimono_sim::Controls;

use crate::grid::Ways;
use crate::{Car, Maze, Player, Rally, Tuning};

/// How far a stick must lean to count as a direction: a diagonal counts as two.
const LEAN: f32 = 0.5;

impl Player {
    /// Only a new press is remembered. A key still down from before a turn would otherwise undo
    /// the turn, and one held against a dead end would pin the car there.
    fn read_stick(&mut self, controls: Controls) {
        let stick = controls.movement();
        if stick == Vec2::ZERO {
            self.held = Ways::NONE;
            return;
        }
        let leans = [stick.y, stick.x, -stick.y, -stick.x];
        let down = Ways::such_that(|way| leans[way as usize] > LEAN);
        let heading = self.car.heading;
        let mut by_preference =
            [heading.right(), heading.left(), heading.back(), heading].into_iter();
        let pressed = by_preference.find(|&way| down.contains(way) && !self.held.contains(way));
        self.wish = pressed.or(self.wish);
        self.held = down;
    }

    /// Takes the wishes that need not wait for the next centre: a reverse, and a late turn.
    fn turn_at_once(&mut self, maze: &Maze, late_turn: i32) {
        let (Some(wish), car) = (self.wish, &mut self.car) else { return };
        if car.progress == 0 {
            return;
        }
        if wish == car.heading.back() {
            car.reverse();
        } else if car.progress <= late_turn && maze.exits(car.from).contains(wish) {
            car.heading = wish;
        }
        self.wish.take_if(|wish| *wish == car.heading);
    }

    fn drive(&mut self, maze: &Maze, tuning: &Tuning) {
        let speed = self.speed(tuning);
        self.car.advance(speed, |car| {
            let (exits, ahead) = (maze.exits(car.from), car.heading);
            let turns = [ahead.right(), ahead.left()];
            let held_turn =
                || turns.into_iter().find(|&way| exits.contains(way) && self.held.contains(way));
            let unasked = || match tuning.never_stops {
                true => exits.onward(ahead),
                false => exits.contains(ahead).then_some(ahead),
            };
            self.wish.take_if(|wish| exits.contains(*wish)).or_else(held_turn).or_else(unasked)
        });
    }
}

impl Rally {
    /// Whether a player stands at a wall, waiting to be steered.
    pub fn is_stopped(&self, player: &Player) -> bool {
        let Car { from, heading, .. } = player.car;
        !self.tuning.never_stops && !self.maze().exits(from).contains(heading)
    }

    pub(crate) fn drive_players(&mut self, seats: &[Controls]) {
        let maze = self.course.maze();
        for (player, &controls) in self.players.iter_mut().zip(seats) {
            if player.wreck.is_none() {
                player.read_stick(controls);
                player.turn_at_once(maze, self.tuning.late_turn);
                player.drive(maze, &self.tuning);
                debug_assert!(maze.is_road(player.car.next_centre()), "no car drives into a wall");
            }
        }
    }
}
