//! How a stick steers a car, and how the streets change a blue car's speed.

use norimono_sim::{Controls, Lifetime};

use crate::course::Course;
use crate::state::stick::Stick;
use crate::tuning::limits::FASTEST;
use crate::{Car, Cell, Event, Feat, Feature, Player, Rally, Tuning};

/// A car with a seat at its wheel, for one tick.
pub(crate) struct Wheel<'a> {
    pub car: &'a mut Car,
    pub stick: &'a mut Stick,
    pub course: &'a Course,
    pub tuning: &'a Tuning,
    /// Whether it takes ramps.
    pub can_leap: bool,
}

impl Wheel<'_> {
    /// Takes the wishes that need not wait for the next centre: a reverse, and a late turn.
    /// Gives what barred one, if anything did.
    pub fn turn_at_once(&mut self) -> Option<Feature> {
        let (wish, car, course) = (self.stick.wish?, &mut *self.car, self.course);
        if car.progress == 0 {
            return None;
        }
        if wish == car.heading.back() {
            let bar = course.find(Feature::Ice, car.cell()).map(|_| Feature::Ice);
            if let Some(bar) = bar.or(course.is_one_way(*car).then_some(Feature::OneWay)) {
                self.stick.wish = None;
                return Some(bar);
            }
            car.reverse();
        } else if car.progress <= self.tuning.late_turn
            && course.ways(car.from, car.came, self.can_leap).contains(wish)
        {
            car.heading = wish;
        }
        self.stick.wish.take_if(|wish| *wish == car.heading);
        None
    }

    /// Drives for a tick. A wish for a road that is there but barred is dropped, or it would be
    /// taken at some later junction; this gives what barred it.
    pub fn drive(&mut self, speed: i32) -> Option<Feature> {
        let (course, stick, mut bar) = (self.course, &mut *self.stick, None);
        self.car.advance(speed, |car| {
            let (ways, ahead) = (course.ways(car.from, car.heading, self.can_leap), car.heading);
            let is_barred = |wish: &mut _| {
                !ways.contains(*wish) && course.maze().exits(car.from).contains(*wish)
            };
            if stick.wish.take_if(is_barred).is_some() {
                bar = Some(
                    course.find(Feature::Ice, car.from).map_or(Feature::OneWay, |ice| ice.feature),
                );
            }
            let turns = [ahead.right(), ahead.left()];
            let held_turn =
                || turns.into_iter().find(|&way| ways.contains(way) && stick.held.contains(way));
            let unasked = || match ways.contains(ahead) {
                true => Some(ahead),
                false => {
                    course.roads().exits(car.from).onward(ahead).filter(|_| self.tuning.never_stops)
                }
            };
            stick.wish.take_if(|wish| ways.contains(*wish)).or_else(held_turn).or_else(unasked)
        });
        bar
    }
}

impl Rally {
    /// Whether a player stands at a wall, waiting to be steered.
    pub fn is_stopped(&self, player: &Player) -> bool {
        let Car { from, heading, .. } = player.car;
        !self.tuning.never_stops && !self.maze().exits(from).contains(heading)
    }

    /// How far a blue car in the air is through its leap, from 0 to 1, and that leap's length in cells.
    pub fn flight(&self, player: &Player) -> Option<(f32, f32)> {
        let ramp = player.leap?;
        let length = ramp.steps_to(self.landing(player)?) as f32;
        Some((player.car.position().distance(ramp.centre()) / length, length))
    }

    /// Where a blue car in the air will come down.
    pub(crate) fn landing(&self, player: &Player) -> Option<Cell> {
        Some(self.course.find(Feature::Ramp, player.leap?)?.exit)
    }

    /// A blue car's speed, in cells a minute.
    pub(crate) fn speed_of(&self, player: &Player) -> i32 {
        let crawl = self.tuning.fuel.filter(|_| player.is_dry()).map(|fuel| fuel.crawl_speed);
        self.on_surface(crawl.unwrap_or(self.tuning.speed + self.chain_speed()), player.car, false)
    }

    /// A speed, as what a car is driving on changes it.
    pub(crate) fn on_surface(&self, speed: i32, car: Car, is_red: bool) -> i32 {
        let Some(streets) = &self.tuning.streets else { return speed.min(FASTEST) };
        let percent = match self.fixture_at(car.cell()).map(|fixture| fixture.feature) {
            Some(Feature::Ice) => streets.ice_speed,
            Some(Feature::OneWay) => streets.one_way_speed,
            Some(Feature::Tunnel) if is_red => streets.tunnel_speed,
            _ => 100,
        };
        (speed * percent / 100).clamp(1, FASTEST)
    }

    pub(crate) fn drive_players(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for number in 0..self.players.len() {
            let speed = self.speed_of(&self.players[number]);
            let Player { seat, car, stick, wreck: None, leap, .. } = &mut self.players[number]
            else {
                continue;
            };
            let before = *car;
            stick.read(seats[usize::from(*seat)], car.heading);
            let mut wheel =
                Wheel { car, stick, course: &self.course, tuning: &self.tuning, can_leap: true };
            let bar = if leap.is_none() { wheel.turn_at_once() } else { None };
            events.extend(wheel.drive(speed).or(bar).map(|bar| Event::TurnRefused(*seat, bar)));
            if self.tuning.streets.is_some() {
                self.take_ramps(number, events);
                self.take_tunnels(number);
                self.shave_express(number, before, events);
            }
            let player = &self.players[number];
            debug_assert!(
                player.leap.is_some() || self.maze().is_road(player.car.next_centre()),
                "no car drives into a wall"
            );
        }
    }

    fn take_ramps(&mut self, number: usize, events: &mut Vec<Event>) {
        let (Some(streets), player) = (self.tuning.streets, self.players[number]) else { return };
        let car = player.car;
        if self.landing(&player) == Some(car.from) {
            let player = &mut self.players[number];
            player.leap = None;
            player.grace = Lifetime::new(streets.landing_grace.max(player.grace.left()));
            let seat = player.seat;
            self.reward(seat, car.position(), Feat::Landing, streets.leap_points, events);
        } else if player.leap.is_none() && !self.maze().is_road(car.next_centre()) {
            self.players[number].leap = Some(car.from);
            self.lure_train(number, car.from);
            events.push(Event::Leapt(player.seat));
        }
    }

    fn take_tunnels(&mut self, number: usize) {
        let player = &mut self.players[number];
        if let Some((streets, _)) =
            self.tuning.streets.zip(self.course.find(Feature::Tunnel, player.car.cell()))
        {
            player.hidden = Lifetime::new(streets.hidden_time);
        }
    }
}
