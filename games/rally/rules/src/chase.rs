//! How red cars set off, drive, and spin at smoke and rocks.

use norimono_sim::{Lifetime, Ticks, Work};

use crate::car::CELL;
use crate::driving::Wheel;
use crate::state::red_car::Condition;
use crate::{Event, Feat, Hazard, Rally, RedCar, work};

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
                Condition::Parked | Condition::Waking => {}
                Condition::Away(time) => {
                    time.tick();
                    if time.is_over() && self.may_return(number) {
                        self.bring_back(number);
                    }
                }
                Condition::Driving { recovery } => {
                    recovery.tick();
                    self.drive_red_car(number, events);
                }
                Condition::Spinning { spin, goes_back } => {
                    if spin.tick() {
                        if *goes_back && !self.course.is_one_way(red.car) {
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
        let pace =
            self.tuning.rush.as_ref().map_or(0, |rush| self.chain_speed() * rush.hunter_pace / 100);
        (reds.speed + reds.speed_gain * self.course.rounds_before() as i32).min(reds.top_speed)
            + pace
    }

    /// The speed of a red car that is in no train.
    pub(crate) fn speed_of_red(&self, red: &RedCar) -> i32 {
        let speed =
            if red.car.is_cornering() { self.tuning.reds.corner_speed } else { self.red_speed() };
        let percent = self.tuning.versus.as_ref().zip(red.pilot).map_or(100, |(versus, pilot)| {
            let is_far = red.car.from.steps_to(self.players[0].car.from) > versus.far_range;
            match pilot.dash.is_over() {
                false => versus.dash_speed,
                true if is_far => versus.far_speed,
                true => 100,
            }
        });
        self.on_surface(speed * percent / 100, red.car, true)
    }

    /// Ticks until red car `number` sets off, in any round but a challenge stage.
    pub(crate) fn wait_left(&self, number: usize) -> Ticks {
        let reds = &self.tuning.reds;
        (reds.wait + number as Ticks * reds.stagger + 1).saturating_sub(self.clock)
    }

    fn release_red_cars(&mut self, events: &mut Vec<Event>) {
        // They leave in order, so with the last one gone there is nothing to do.
        if self.rush.is_some() || !self.reds.last().is_some_and(RedCar::is_parked) {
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
        let train = self.follow(number);
        let speed = match train {
            Some((_, speed)) => self.on_surface(speed, car, true),
            None => self.speed_of_red(&self.reds[number]),
        };
        let ahead = car.next_centre();
        if (car.progress..car.progress + speed).contains(&BUMPER) && self.course.has_rock(ahead) {
            let red = &mut self.reds[number];
            if !red.known_rocks.contains(&Some(ahead)) {
                red.known_rocks.rotate_right(1);
                red.known_rocks[0] = Some(ahead);
            }
            return red.spin(Hazard::Rock, true, &self.tuning, events);
        }
        if let Some(pilot) = &mut self.reds[number].pilot {
            let (course, tuning) = (&*self.course, &self.tuning);
            let mut wheel =
                Wheel { car: &mut car, stick: &mut pilot.stick, course, tuning, can_leap: false };
            let bar = wheel.turn_at_once();
            events
                .extend(wheel.drive(speed).or(bar).map(|bar| Event::TurnRefused(pilot.seat, bar)));
        } else {
            car.advance(speed, |car| Some(self.choose_way(number, car)));
        }

        self.reds[number].car = car;
        if self.is_at_hedge(&self.reds[number]) {
            return self.pile_up(number, Hazard::Hedge, events);
        }
        let (red, cell) = (&mut self.reds[number], car.cell());
        red.escaping.take_if(|escaping| *escaping != cell);
        if red.escaping.is_none() && self.smoke.iter().any(|puff| puff.cell == cell) {
            if self.rush.is_some() {
                return self.pile_up(number, Hazard::Smoke, events);
            }
            // One that is still finding its way out of a screen pays nothing more.
            let is_fresh = red.is_solid();
            red.escaping = Some(cell);
            red.spin(Hazard::Smoke, true, &self.tuning, events);
            if let Some(versus) = self.tuning.versus.filter(|_| is_fresh) {
                self.reward(
                    self.players[0].seat,
                    car.position(),
                    Feat::Spin,
                    versus.spin_points,
                    events,
                );
            }
        }
    }
}
