//! Against the clock no car is out for good: how blue and red cars leave the road and come back.

use norimono_sim::Lifetime;

use crate::state::red_car::Condition;
use crate::state::stick::Stick;
use crate::{Car, Event, Hazard, Rally};

/// No red car comes back nearer than this to a blue one, in cells.
const LEAST_DISTANCE: u32 = 4;

impl Rally {
    /// Lets a tick pass for each blue car's timers, and puts a wreck back when its time is up.
    pub(crate) fn mend_players(&mut self, events: &mut Vec<Event>) {
        let Some(timed) = self.tuning.timed else { return };
        for number in 0..self.players.len() {
            let player = &mut self.players[number];
            player.exhaust.charge = (player.exhaust.charge + 1).min(timed.charges * timed.recharge);
            for timer in [&mut player.grace, &mut player.hidden, &mut player.shaved] {
                timer.tick();
            }
            if player.down.tick() {
                // In a match the red cars would wait round the wreck.
                let car = if self.versus.is_some() { self.safest_depot() } else { player.car };
                self.put_back(number, car, events);
            }
        }
    }

    /// Puts a blue car on the road, safe for a while.
    pub(crate) fn put_back(&mut self, number: usize, car: Car, events: &mut Vec<Event>) {
        let player = &mut self.players[number];
        (player.car, player.wreck, player.leap, player.stick) = (car, None, None, Stick::CENTRED);
        player.down = Lifetime::default();
        player.grace = Lifetime::new(self.tuning.timed.map_or(0, |timed| timed.grace));
        events.push(Event::Rescued(player.seat));
    }

    /// Of the depots that are well clear of the red cars, the nearest to a flag.
    fn safest_depot(&self) -> Car {
        let enough = self.tuning.timed.map_or(0, |timed| timed.return_distance);
        let flaws = |depot: &&Car| {
            let clearance = self.reds.iter().map(|red| red.car.from.steps_to(depot.from)).min();
            let to_flag = self.flags().map(|flag| flag.cell.steps_to(depot.from)).min();
            (enough.saturating_sub(clearance.unwrap_or(0)), to_flag)
        };
        *self.course.depots.iter().min_by_key(flaws).unwrap_or(&self.course.starts[0])
    }

    /// Takes a red car off the road, and out of any train.
    pub(crate) fn knock_off(
        &mut self,
        number: usize,
        cause: Option<Hazard>,
        events: &mut Vec<Event>,
    ) {
        let (time, red) =
            (self.tuning.timed.map_or(1, |timed| timed.red_down_time), &mut self.reds[number]);
        if !red.is_away() {
            red.condition = Condition::Away(Lifetime::new(time));
            events.push(Event::RedKnocked { number: number as u8, at: red.car.position(), cause });
        }
        for train in self.rush.iter_mut().flat_map(|rush| &mut rush.trains) {
            train.cars.retain(|&car| usize::from(car) != number);
        }
    }

    /// Brings a red car back at a depot out of sight, if there is one that is fair.
    pub(crate) fn bring_back(&mut self, number: usize) {
        let wanted = self.tuning.timed.map_or(0, |timed| timed.return_distance);
        let distance = |depot: &Car| {
            self.players
                .iter()
                .map(|player| player.car.from.steps_to(depot.from))
                .min()
                .unwrap_or(0)
        };
        let fair = self.course.depots.iter().filter(|depot| distance(depot) >= LEAST_DISTANCE);
        if let Some(&depot) = fair.min_by_key(|depot| distance(depot).abs_diff(wanted)) {
            let red = &mut self.reds[number];
            let recovery = Lifetime::new(self.tuning.reds.recovery);
            (red.car, red.condition, red.escaping) = (depot, Condition::Driving { recovery }, None);
        }
    }
}
