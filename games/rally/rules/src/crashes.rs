//! What happens when a car touches another, the express, or a rock.

use norimono_sim::Lifetime;

use crate::{Event, Hazard, Rally};

impl Rally {
    pub(crate) fn resolve_crashes(&mut self, events: &mut Vec<Event>) {
        // Taking the last flag ends the round before anything can hit the player.
        if self.standing != 0 {
            self.wreck_players(events);
        }
        if self.tuning.reds.collide {
            self.bump_red_cars(events);
        }
        if self.tuning.streets.is_some() {
            for number in 0..self.reds.len() {
                if self.reds[number].is_deadly() && self.is_under_express(self.reds[number].car) {
                    self.pile_up(number, Hazard::Express, events);
                }
            }
        }
    }

    fn wreck_players(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.players.len() {
            let player = &self.players[number];
            let (seat, car) = (player.seat, player.car);
            let cause = if !player.is_on_road() || !player.grace.is_over() {
                continue;
            } else if self
                .reds
                .iter()
                .any(|red| red.car.touches(car, self.tuning.reach) && red.is_deadly())
            {
                Hazard::RedCar
            } else if self.course.has_rock(car.cell()) {
                Hazard::Rock
            } else if self.is_under_express(car) {
                Hazard::Express
            } else {
                continue;
            };
            self.players[number].wreck = Some(cause);
            self.tally.deaths += 1;
            events.push(Event::Wrecked { seat, at: car.position(), cause });
            if let Some(timed) = self.tuning.timed {
                self.players[number].down = Lifetime::new(timed.down_time);
                self.break_chain(number, events);
                self.note(seat, |record| record.crashes += 1);
                if cause == Hazard::RedCar {
                    self.share_catch(car, events);
                }
            }
        }
    }

    /// Both spin, and whichever drove into the other then goes back.
    fn bump_red_cars(&mut self, events: &mut Vec<Event>) {
        for count in 1..self.reds.len() {
            let (earlier, later) = self.reds.split_at_mut(count);
            let second = &mut later[0];
            if !second.is_solid() {
                continue;
            }
            for first in earlier {
                let touch = first.car.touches(second.car, self.tuning.reach);
                if !(touch && first.is_solid() && second.is_solid()) {
                    continue;
                }
                let apart = second.car.steps() - first.car.steps();
                // Of two in the very same place, the second goes back, so that they part.
                let first_rams = first.car.heading.step().dot(apart) > 0;
                let second_rams = second.car.heading.step().dot(apart) <= 0;
                first.spin(Hazard::RedCar, first_rams, &self.tuning, events);
                second.spin(Hazard::RedCar, second_rams, &self.tuning, events);
            }
        }
    }
}
