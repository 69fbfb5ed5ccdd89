//! A mission's objective in hand: the enemies that it sends, and what meets it.

use std::ops::Range;

use glam::Vec2;
use norimono_sim::Lifetime;

use crate::contest::ENEMY_TEAM;
use crate::progress::TRUCKS;
use crate::{Campaign, Contest, Event, Goal, Kind, Life, Objective, Spot, Tank, Tanks};

/// A truck has reached a point of its route within this many metres.
const WAYPOINT: f32 = 7.0;

/// Who is on a hill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hill {
    /// None of the players.
    Open,
    /// Only players, so the time counts.
    Held,
    /// Players and enemies.
    Contested,
}

impl Tanks {
    /// The place that the objective is about, if it has one: a hill, a truck or something to destroy.
    pub fn focus(&self) -> Option<Vec2> {
        let objective = self.objective()?;
        let wanted = |tank: &&Tank| tank.is_alive() && (tank.is_quarry || tank.kind == Kind::Truck);
        let first = self.tanks.iter().filter(wanted).min_by_key(|tank| tank.is_immune());
        let planned = match &objective.goal {
            Goal::Rout => return None,
            Goal::Hold(hill, _) => return Some(hill.place()),
            Goal::Destroy => objective.garrison.first()?.1,
            Goal::Escort(route) => route[usize::from(self.progress.task.staging_post)],
        };
        Some(first.map_or(planned.place(), Tank::place))
    }

    /// How much of the objective is done, and how much there is: in enemies, ticks or metres.
    pub fn headway(&self) -> Option<(u32, u32)> {
        let (Contest::Campaign(rules), objective) = (self.tuning.contest, self.objective()?) else {
            return None;
        };
        let (task, garrison) = (&self.progress.task, objective.garrison.len() as u32);
        let alive =
            |counts: fn(&Tank) -> bool| self.foes(0).filter(|(_, foe)| counts(foe)).count() as u32;
        Some(match &objective.goal {
            Goal::Rout => {
                let all = garrison + reserves(objective, &rules);
                ((u32::from(task.posted) + task.sent).saturating_sub(alive(|_| true)), all)
            }
            Goal::Destroy => {
                (u32::from(task.posted).saturating_sub(alive(|foe| foe.is_quarry)), garrison)
            }
            Goal::Hold(_, ticks) => (task.held, *ticks),
            Goal::Escort(route) => {
                let from = |leg: u8| {
                    route[leg.into()..]
                        .windows(2)
                        .map(|it| it[0].place().distance(it[1].place()))
                        .sum::<f32>()
                };
                let left = self.trucks().map(|(tank, leg)| {
                    from(leg) + tank.place().distance(route[usize::from(leg)].place())
                });
                let left = left.min_by(f32::total_cmp).unwrap_or(from(task.staging_post));
                ((from(0) - left) as u32, from(0) as u32)
            }
        })
    }

    pub(crate) fn open_objective(&mut self, events: &mut Vec<Event>) {
        self.tanks.iter_mut().for_each(|tank| tank.is_quarry = false);
        for mine in self.objective().map_or(Vec::new(), |objective| objective.mines.clone()) {
            self.lay_mine(mine.place());
        }
        events.push(Event::ObjectiveBegan);
    }

    /// Plays a tick of the objective. True if it is met.
    pub(crate) fn pursue_objective(&mut self, rules: &Campaign, events: &mut Vec<Event>) -> bool {
        let level = self.level.clone();
        let objective = &level.missions[usize::from(self.progress.mission)].objectives
            [usize::from(self.progress.task.index)];
        self.send_enemies(objective, rules, events);
        let is_posted = usize::from(self.progress.task.posted) == objective.garrison.len();
        match &objective.goal {
            Goal::Rout => {
                is_posted
                    && self.progress.task.sent == reserves(objective, rules)
                    && self.foes(0).count() == 0
            }
            Goal::Destroy => is_posted && !self.foes(0).any(|(_, foe)| foe.is_quarry),
            Goal::Hold(_, ticks) => {
                self.progress.task.held += u32::from(self.hill() == Some(Hill::Held));
                self.progress.task.held >= *ticks
            }
            Goal::Escort(route) => self.move_convoy(route, events),
        }
    }

    /// The garrison comes at once, and then the raiders one by one.
    fn send_enemies(&mut self, objective: &Objective, rules: &Campaign, events: &mut Vec<Event>) {
        self.progress.task.wait.tick();
        let is_empty = |seat: &u8| self.tanks[usize::from(*seat)].life == Life::Away;
        let Some(seat) = (self.truck_seats().end..self.tanks.len() as u8).find(is_empty) else {
            return;
        };
        let task = self.progress.task;
        let raiders = self.foes(0).filter(|(_, foe)| !foe.is_quarry).count();
        if let Some(&(kind, post)) = objective.garrison.get(usize::from(task.posted)) {
            if self.arrive_near(seat, kind, post.place(), self.tanks[0].place()) {
                self.tanks[usize::from(seat)].is_quarry = objective.goal == Goal::Destroy;
                self.progress.task.posted += 1;
                events.push(Event::Arrived { seat });
            }
        } else if task.wait.is_over()
            && task.sent < reserves(objective, rules)
            && raiders < usize::from(objective.at_once + rules.extra_at_once)
            && self.arrive(seat, objective.raiders[task.sent as usize % objective.raiders.len()])
        {
            let spacing = (objective.spacing as f32 / rules.odds) as u32;
            (self.progress.task.sent, self.progress.task.wait) =
                (task.sent + 1, Lifetime::new(spacing));
            events.push(Event::Arrived { seat });
        }
    }

    /// Who is on the hill, while one is to be held.
    pub fn hill(&self) -> Option<Hill> {
        let (Contest::Campaign(rules), Goal::Hold(hill, _)) =
            (self.tuning.contest, &self.objective()?.goal)
        else {
            return None;
        };
        let is_on = |(_, tank): (usize, &Tank)| {
            !tank.kind.flies() && tank.place().distance(hill.place()) < rules.hill_radius
        };
        Some(match (self.foes(ENEMY_TEAM).any(is_on), self.foes(0).any(is_on)) {
            (false, _) => Hill::Open,
            (true, false) => Hill::Held,
            (true, true) => Hill::Contested,
        })
    }

    pub(crate) fn truck_seats(&self) -> Range<u8> {
        self.players..self.players + TRUCKS as u8
    }

    /// The trucks on the field, each with the point of the route that it is making for.
    fn trucks(&self) -> impl Iterator<Item = (&Tank, u8)> {
        let trucks = self.tanks[self.players()..].iter().zip(self.progress.task.legs);
        trucks.filter(|(tank, _)| tank.is_alive())
    }

    /// Where a seat's truck is to drive.
    pub(crate) fn waypoint(&self, seat: usize) -> Option<Vec2> {
        let leg = self.progress.task.legs.get(seat.checked_sub(self.players())?)?;
        Some(self.objective()?.waypoints().get(usize::from(*leg))?.place())
    }

    /// Whether a player is near enough to the convoy for it to drive on.
    pub fn is_escorted(&self) -> bool {
        let Contest::Campaign(rules) = self.tuning.contest else { return false };
        let mut escorts = self.tanks[..self.players()].iter().filter(|tank| tank.is_alive());
        escorts.any(|escort| {
            self.trucks()
                .any(|(truck, _)| truck.place().distance(escort.place()) < rules.escort_range)
        })
    }

    /// Sends the trucks out one behind the other, and counts their way. True once one has arrived.
    fn move_convoy(&mut self, route: &[Spot], events: &mut Vec<Event>) -> bool {
        let post = self.progress.task.staging_post;
        let (start, next) =
            (route[usize::from(post)].place(), route[usize::from(post) + 1].place());
        let is_start_clear =
            self.trucks().all(|(truck, _)| truck.place().distance(start) > 1.8 * truck.length);
        let waiting =
            self.progress.task.legs.iter().position(|&leg| leg == 0).filter(|_| is_start_clear);
        if let Some(index) = waiting
            && self.arrive_near(self.players + index as u8, Kind::Truck, start, next)
        {
            self.progress.task.legs[index] = post + 1;
            events.push(Event::Arrived { seat: self.players + index as u8 });
        }
        let task = &mut self.progress.task;
        let is_under_way = !task.legs.contains(&0);
        for (truck, leg) in self.tanks[usize::from(self.players)..].iter().zip(&mut task.legs) {
            if truck.is_alive()
                && truck.place().distance(route[usize::from(*leg)].place()) < WAYPOINT
            {
                if usize::from(*leg) + 1 == route.len() {
                    return true;
                }
                task.staging_post = task.staging_post.max(if is_under_way { *leg } else { 0 });
                *leg += 1;
            }
        }
        if is_under_way && self.trucks().count() == 0 {
            self.lose_convoy(events);
        }
        false
    }

    /// Every player pays a life, and a new convoy sets out from the last point that was passed.
    fn lose_convoy(&mut self, events: &mut Vec<Event>) {
        self.progress.task.legs = [0; TRUCKS];
        events.push(Event::ConvoyLost);
        for seat in 0..self.players {
            self.spend_life(seat);
            match (self.lives(seat.into()), self.tanks[usize::from(seat)].is_alive()) {
                (Some(0), true) => self.scuttle(seat, events),
                (Some(0), false) => self.tanks[usize::from(seat)].life = Life::Away,
                _ => {}
            }
        }
    }
}

fn reserves(objective: &Objective, rules: &Campaign) -> u32 {
    (f32::from(objective.reserves) * rules.odds) as u32
}
