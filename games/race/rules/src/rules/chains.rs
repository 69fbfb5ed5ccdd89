//! Scores drifts: for angle, speed and chains, and only on road that the car has not covered before.

use norimono_sim::Lifetime;
use norimono_sim::math::min;

use crate::{Car, Event, Goal, Race, Scoring};

impl Race {
    /// This tick's events, from `first_event` on, tell who has touched something.
    pub(crate) fn score_drifts(&mut self, events: &mut Vec<Event>, first_event: usize) {
        let Goal::Drift { scoring, .. } = self.tuning.goal else { return };
        if self.verdict.is_some() {
            return;
        }
        for car in self.cars.iter_mut().filter(|car| !car.timing.flagged) {
            let seat = car.seat;
            let new_road =
                car.timing.covered - std::mem::replace(&mut car.chain.covered, car.timing.covered);
            if car.is_off_course()
                || events[first_event..].iter().any(|event| breaks_chain(event, seat))
            {
                let points = car.chain.end();
                events.extend((points > 0).then_some(Event::ChainLost { seat, points }));
            } else if car.timing.finish_ms.is_some() {
                car.bank_chain(events);
            } else if car.is_sliding() && new_road > 0.0 {
                car.extend_chain(new_road as f32, &scoring, events);
            } else if !car.is_airborne() && car.chain.grace.tick() {
                car.bank_chain(events);
            }
        }
    }
}

fn breaks_chain(event: &Event, own: u8) -> bool {
    match *event {
        Event::Bump { seats, .. } => seats.contains(&own),
        Event::Scrape { seat, .. }
        | Event::Crash { seat, .. }
        | Event::Spin { seat, .. }
        | Event::PutBack { seat, .. } => seat == own,
        _ => false,
    }
}

impl Car {
    fn extend_chain(&mut self, metres: f32, scoring: &Scoring, events: &mut Vec<Event>) {
        let (angle, speed, chain) = (self.slip_angle(), self.speed(), &mut self.chain);
        let has_turned_over = std::mem::replace(&mut chain.side, angle.signum()) * angle < 0.0;
        let needed = if has_turned_over { scoring.metres_to_link } else { scoring.metres_to_grow };
        if chain.multiplier == 0 {
            chain.multiplier = 1;
        } else if chain.slid >= needed && chain.multiplier < scoring.highest_multiplier {
            (chain.multiplier, chain.slid) = (chain.multiplier + 1, 0.0);
            events.push(Event::ChainGrew { seat: self.seat, multiplier: chain.multiplier });
        }
        let worth = scoring.rate * min(angle.abs(), scoring.best_angle) * speed;
        chain.points += metres * worth * f32::from(chain.multiplier);
        (chain.slid, chain.grace) = (chain.slid + metres, Lifetime::new(scoring.grace));
    }

    fn bank_chain(&mut self, events: &mut Vec<Event>) {
        let (points, chain) = (self.chain.end(), &mut self.chain);
        (chain.banked, chain.best) = (chain.banked.saturating_add(points), chain.best.max(points));
        events.extend((points > 0).then_some(Event::ChainBanked { seat: self.seat, points }));
    }
}
