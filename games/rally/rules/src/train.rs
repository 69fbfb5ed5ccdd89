//! A rush's trains: red cars that wake as a blue one passes, follow it nose to tail, and pile up in
//! its smoke or at a ramp.

use norimono_sim::{Lifetime, Work};

use crate::grid::Ways;
use crate::state::red_car::Condition;
use crate::{Car, Cell, Direction, Event, Feat, Feature, Hazard, Rally, RedCar, work};

/// The speed of a follower that is far too close, as a percentage of its leader's.
const CREEP: i32 = 25;
/// The cells of a blue car's trail that are kept: more than the longest train covers.
const TRAIL: usize = 48;

/// Steps between two cars, as along a street that may turn a corner.
fn gap(one: Car, other: Car) -> i32 {
    (one.steps() - other.steps()).abs().element_sum()
}

impl Rally {
    /// The blue car whose train a red car is in, and its place there from the front.
    pub(crate) fn place_in_train(&self, number: usize) -> Option<(usize, usize)> {
        let mut trains = self.rush.as_ref()?.trains.iter().enumerate();
        trains.find_map(|(leader, train)| {
            Some((leader, train.cars.iter().position(|&car| usize::from(car) == number)?))
        })
    }

    /// What the whole of a blue car's train would pay if it were led into smoke now.
    pub fn train_worth(&self, player: usize) -> u32 {
        let (Some(rush), Some(state)) = (&self.tuning.rush, &self.rush) else { return 0 };
        let train = &state.trains[player];
        (1..=train.cars.len() as u32).map(|car| (train.pile_up + car) * rush.pile_up_points).sum()
    }

    pub(crate) fn gather_trains(&mut self, events: &mut Vec<Event>) {
        let (Some(rush), Some(state)) = (&self.tuning.rush, &mut self.rush) else { return };
        self.work += (self.reds.len() * self.players.len()) as Work * work::PUFF;
        for (player, train) in self.players.iter().zip(&mut state.trains) {
            if train.trail.front() != Some(&player.car.from) {
                train.trail.push_front(player.car.from);
                train.trail.truncate(TRAIL);
            }
            if train.pile_up_time.tick() {
                train.pile_up = 0;
                train.cars.iter().for_each(|&car| self.reds[usize::from(car)].lure = None);
            }
            for (number, red) in (0..).zip(&mut self.reds) {
                // In the open there is no one lane to pass it in, so the next will do.
                let is_passed = || {
                    red.car.from.steps_to(player.car.from)
                        <= u32::from(self.course.maze().exits(red.car.from).len() == 4)
                };
                if red.is_asleep() && player.is_on_road() && is_passed() {
                    // It has the place nearest to the blue car, and those behind make room.
                    (red.car, red.condition, red.lure) = (player.car, Condition::Waking, None);
                    train.cars.insert(0, number);
                    events.push(Event::Woke {
                        seat: player.seat,
                        at: red.car.position(),
                        length: train.cars.len() as u8,
                    });
                }
                if red.condition == Condition::Waking
                    && train.cars.contains(&number)
                    && gap(red.car, player.car) >= rush.head_gap
                {
                    red.condition = Condition::DRIVING;
                }
            }
        }
    }

    /// The one of `ways` by which a follower's blue car left a cell, if it came through of late.
    /// Any shorter way would cut the corner, and meet that car from the side.
    pub(crate) fn way_of_trail(
        &self,
        number: usize,
        from: Cell,
        mut ways: Ways,
    ) -> Option<Direction> {
        let trail = &self.rush.as_ref()?.trains[self.place_in_train(number)?.0].trail;
        let next = trail[trail.iter().position(|&cell| cell == from)?.checked_sub(1)?];
        ways.find(|&way| from.toward(way) == next)
    }

    /// The cell that a follower makes for when it is off the trail, and its speed, which keeps its distance.
    pub(crate) fn follow(&self, number: usize) -> Option<(Cell, i32)> {
        let (rush, (leader, place)) = (self.tuning.rush.as_ref()?, self.place_in_train(number)?);
        let (player, train) = (&self.players[leader], &self.rush.as_ref()?.trains[leader]);
        let (car, speed) = (self.reds[number].car, self.tuning.speed + self.chain_speed());
        let (ahead, wanted) = match place.checked_sub(1) {
            Some(place) => (self.reds[usize::from(train.cars[place])].car, rush.gap),
            None => (player.car, rush.head_gap),
        };
        // At the right distance it matches the blue car, and at half that it all but stops.
        let percent = (gap(car, ahead) * 200 / wanted - 100).clamp(CREEP, rush.catch_up);
        let blue = player.leap.unwrap_or(player.car.next_centre());
        let is_level = place == 0 || ahead.next_centre() == car.next_centre();
        let goal =
            self.reds[number].lure.unwrap_or(if is_level { blue } else { ahead.next_centre() });
        Some((goal, speed * percent / 100))
    }

    /// Sends every car that is now in a blue car's train to a cell, for as long as a pile-up lasts.
    pub(crate) fn lure_train(&mut self, player: usize, cell: Cell) {
        let (Some(rush), Some(state)) = (&self.tuning.rush, &mut self.rush) else { return };
        let train = &mut state.trains[player];
        train.pile_up_time = Lifetime::new(rush.pile_up_time);
        train.cars.iter().for_each(|&car| self.reds[usize::from(car)].lure = Some(cell));
    }

    /// Whether a follower has come to the ramp that its blue car flew from. Were it to go round, it
    /// would meet that car head on, and a leap would be a trap.
    pub(crate) fn is_at_hedge(&self, red: &RedCar) -> bool {
        red.lure == Some(red.car.cell())
            && self.course.find(Feature::Ramp, red.car.cell()).is_some()
    }

    /// Knocks a red car off the road, and pays for it as the next in a blue car's pile-up.
    pub(crate) fn pile_up(&mut self, number: usize, cause: Hazard, events: &mut Vec<Event>) {
        let (car, leader) = (self.reds[number].car, self.place_in_train(number));
        self.knock_off(number, Some(cause), events);
        let nearest =
            (0..self.players.len()).min_by_key(|&player| gap(self.players[player].car, car));
        let (Some(rush), Some(state)) = (self.tuning.rush, &mut self.rush) else { return };
        // A stray hunter that the express hits is nobody's doing.
        let Some(player) =
            leader.map(|(leader, _)| leader).or(nearest.filter(|_| cause == Hazard::Smoke))
        else {
            return;
        };
        let train = &mut state.trains[player];
        train.pile_up = (train.pile_up + 1).min(self.reds.len() as u32);
        train.pile_up_time = Lifetime::new(rush.pile_up_time);
        let count = train.pile_up;
        (state.knocked, state.best_pile_up) = (state.knocked + 1, state.best_pile_up.max(count));
        if let Some(puff) =
            self.smoke.iter_mut().find(|puff| puff.cell == car.cell() && leader.is_some())
        {
            // Each wreck feeds the smoke, so that it lasts for the longest train.
            puff.life = Lifetime::new(self.tuning.smoke_time);
            self.lure_train(player, car.cell());
        }
        self.reward(
            player as u8,
            car.position(),
            Feat::PileUp(count),
            count * rush.pile_up_points,
            events,
        );
    }
}
