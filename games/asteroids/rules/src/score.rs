//! Points, the multiplier for chains of hits, and extra lives.

use glam::Vec2;
use norimono_sim::Lifetime;

use crate::{Asteroids, Event, Phase, Ship};

impl Asteroids {
    /// What this ship's next hit is multiplied by.
    pub fn multiplier(&self, ship: &Ship) -> u32 {
        if self.tuning.blitz.is_some() {
            return 1 + ship.nerve as u32;
        }
        self.tuning
            .scoring
            .map_or(1, |pay| (1 + ship.chain / pay.chain_step).min(pay.max_multiplier))
    }

    pub(crate) fn pay_for_hit(
        &mut self,
        seat: u8,
        points: u32,
        position: Vec2,
        events: &mut Vec<Event>,
    ) {
        let Some(scoring) = self.tuning.scoring.filter(|_| self.is_on()) else { return };
        // A boss never runs out of rocks to throw, so keeping it alive must not pay.
        if self.boss.is_some() && self.wave.phase == Phase::Overdue {
            return;
        }
        let before = self.multiplier(&self.ships[usize::from(seat)]);
        let points = points * before;
        let ship = &mut self.ships[usize::from(seat)];
        ship.points += i64::from(points);
        ship.chain += 1;
        ship.chain_window = Lifetime::new(scoring.chain_window);
        self.tally.best_chain = self.tally.best_chain.max(ship.chain);
        events.push(Event::Scored { seat, points, position });
        let multiplier = self.multiplier(&self.ships[usize::from(seat)]);
        if multiplier > before {
            events.push(Event::MultiplierRose { seat, multiplier });
        }
        self.add_points(points, events);
    }

    /// The players share one score. Each ship that it earns goes to all, which brings back a
    /// player who had run out.
    pub(crate) fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
        let Some(scoring) = self.tuning.scoring else { return };
        let lives_earned = |points: i64| points / i64::from(scoring.extra_life);
        let before = lives_earned(self.tally.points);
        self.tally.points += i64::from(points);
        let most = self.tuning.lives.most_ships;
        let earned = (lives_earned(self.tally.points) - before).min(most.into()) as u8;
        if earned > 0 {
            self.add_ships(earned, events);
        }
    }

    pub(crate) fn add_ships(&mut self, count: u8, events: &mut Vec<Event>) {
        for ship in &mut self.ships {
            ship.lives = ship.lives.map(|lives| (lives + count).min(self.tuning.lives.most_ships));
        }
        events.push(Event::ExtraLife);
    }
}
