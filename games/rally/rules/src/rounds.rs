//! How a round starts, is missed or cleared, and gives way to the next.

use std::sync::Arc;

use norimono_sim::{Lifetime, Outcome};

use crate::course::Course;
use crate::state::flag::{ALL_STANDING, Ladder};
use crate::{Event, Phase, Player, Rally, RedCar, versus};

impl Rally {
    /// Puts every car on its mark with a full tank. Flags stay as they are.
    pub(crate) fn line_up(&mut self) {
        for ((seat, player), &start) in (0..).zip(&mut self.players).zip(&self.course.starts) {
            *player = Player::new(seat, start, &self.tuning);
        }
        self.reds.clear();
        let starts = self.course.red_starts.iter().enumerate();
        self.reds.extend(starts.map(|(number, &start)| RedCar::new(start, number, &self.tuning)));
        self.line_up_rush();
        self.line_up_match();
        self.clock = 0;
        self.ladder = Ladder::default();
        self.phase = match self.tuning.ready_pause {
            0 => Phase::Driving,
            ticks => Phase::Ready(Lifetime::new(ticks)),
        };
    }

    pub(crate) fn begin_round(&mut self, round: u32) {
        let level = self.course.level.clone();
        let lay_out = if self.versus.is_some() { versus::lay_out } else { Course::lay_out };
        self.course = Arc::new(lay_out(level, &self.tuning, round, self.seed));
        self.work += self.course.work();
        self.standing = ALL_STANDING;
        self.line_up();
    }

    pub(crate) fn wait_out_pause(&mut self, events: &mut Vec<Event>) {
        let (Phase::Ready(pause)
        | Phase::Missed(pause)
        | Phase::Cleared(pause)
        | Phase::Handover(pause)) = &mut self.phase
        else {
            return;
        };
        if !pause.tick() {
            return;
        }
        match self.phase {
            Phase::Missed(_) => self.line_up(),
            Phase::Cleared(_) | Phase::Handover(_) => self.begin_round(self.round() + 1),
            _ => {
                self.phase = Phase::Driving;
                return events.push(Event::Go);
            }
        }
        events.push(Event::LinedUp);
    }

    pub(crate) fn judge_round(&mut self, events: &mut Vec<Event>) {
        let pause = Lifetime::new(self.tuning.pause);
        if self.standing == 0 {
            let fuel_bonus = self.players.iter().map(|player| self.fuel_bonus(player)).sum();
            events.push(Event::Cleared { fuel_bonus });
            for seat in 0..self.players.len() {
                self.award(seat, self.fuel_bonus(&self.players[seat]), events);
            }
            self.tally.rounds_cleared += 1;
            let is_last = self.tuning.last_round == Some(self.round());
            self.phase = if is_last { Phase::Over(Outcome::Won) } else { Phase::Cleared(pause) };
        } else if self.players.iter().all(|player| player.wreck.is_some()) {
            debug_assert!(self.lives > 0, "the game ends with the last life");
            self.lives -= 1;
            let is_last = self.lives == 0;
            self.phase = if is_last { Phase::Over(Outcome::Lost) } else { Phase::Missed(pause) };
        } else {
            return;
        }
        self.smoke.clear();
    }
}
