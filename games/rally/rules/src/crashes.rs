//! What happens when a car touches another, or a blue car a rock.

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
    }

    fn wreck_players(&mut self, events: &mut Vec<Event>) {
        for (seat, player) in (0..).zip(&mut self.players) {
            let cause = if player.wreck.is_some() {
                continue;
            } else if self.reds.iter().any(|red| red.car.touches(player.car, self.tuning.reach)) {
                Hazard::RedCar
            } else if self.course.has_rock(player.car.cell()) {
                Hazard::Rock
            } else {
                continue;
            };
            player.wreck = Some(cause);
            self.tally.deaths += 1;
            events.push(Event::Wrecked { seat, at: player.car.position(), cause });
        }
    }

    /// Both spin, and whichever drove into the other then goes back.
    fn bump_red_cars(&mut self, events: &mut Vec<Event>) {
        for count in 1..self.reds.len() {
            let (earlier, later) = self.reds.split_at_mut(count);
            let second = &mut later[0];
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
