//! How red cars set off, drive, and spin at smoke and rocks.

use norimono_sim::{Lifetime, Ticks, Work};

use crate::car::CELL;
use crate::state::red_car::Condition;
use crate::{Event, Hazard, Rally, RedCar, work};

/// How far a red car gets toward a rock in the next cell before its nose meets it, in steps.
const BUMPER: i32 = CELL * 3 / 10;

impl Rally {
    pub(crate) fn chase(&mut self, events: &mut Vec<Event>) {
        self.work +=
            self.reds.len() as Work * (work::RED_CAR + self.smoke.len() as Work * work::PUFF);
        self.release_red_cars(events);
        for number in 0..self.reds.len() {
            let red = &mut self.reds[number];
            match &mut red.condition {
                Condition::Parked => {}
                Condition::Driving { recovery } => {
                    recovery.tick();
                    self.drive_red_car(number, events);
                }
                Condition::Spinning { spin, goes_back } => {
                    if spin.tick() {
                        if *goes_back {
                            red.car.reverse();
                        }
                        let recovery = Lifetime::new(self.tuning.reds.recovery);
                        red.condition = Condition::Driving { recovery };
                    }
                }
            }
        }
    }

    /// The red cars' speed on a straight in this round, in cells a minute.
    pub(crate) fn red_speed(&self) -> i32 {
        let reds = &self.tuning.reds;
        (reds.speed + reds.speed_gain * self.course.rounds_before() as i32).min(reds.top_speed)
    }

    /// Ticks until red car `number` sets off, in any round but a challenge stage.
    pub(crate) fn wait_left(&self, number: usize) -> Ticks {
        let reds = &self.tuning.reds;
        (reds.wait + number as Ticks * reds.stagger + 1).saturating_sub(self.clock)
    }

    fn release_red_cars(&mut self, events: &mut Vec<Event>) {
        // They leave in order, so with the last one gone there is nothing to do.
        if !self.reds.last().is_some_and(RedCar::is_parked) {
            return;
        }
        let is_challenge = self.is_challenge();
        if is_challenge {
            if !self.players.iter().any(|player| player.is_dry()) {
                return;
            }
            events.push(Event::RedsWoke);
        }
        for number in 0..self.reds.len() {
            if self.reds[number].is_parked() && (is_challenge || self.wait_left(number) == 0) {
                self.reds[number].condition = Condition::DRIVING;
            }
        }
    }

    fn drive_red_car(&mut self, number: usize, events: &mut Vec<Event>) {
        let mut car = self.reds[number].car;
        let corner_speed = self.tuning.reds.corner_speed;
        let speed = if car.is_cornering() { corner_speed } else { self.red_speed() };
        let ahead = car.next_centre();
        if (car.progress..car.progress + speed).contains(&BUMPER) && self.course.has_rock(ahead) {
            let red = &mut self.reds[number];
            if !red.known_rocks.contains(&Some(ahead)) {
                red.known_rocks.rotate_right(1);
                red.known_rocks[0] = Some(ahead);
            }
            return red.spin(Hazard::Rock, true, &self.tuning, events);
        }
        car.advance(speed, |car| Some(self.choose_way(number, car)));

        let (red, cell) = (&mut self.reds[number], car.cell());
        red.car = car;
        red.escaping.take_if(|escaping| *escaping != cell);
        if red.escaping.is_none() && self.smoke.iter().any(|puff| puff.cell == cell) {
            red.escaping = Some(cell);
            red.spin(Hazard::Smoke, true, &self.tuning, events);
        }
    }
}
