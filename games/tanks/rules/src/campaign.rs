//! The course of a campaign: from one objective to the next, and from a mission won to the next.

use std::sync::Arc;

use glam::Vec2;
use norimono_sim::{Controls, Lifetime, Outcome, TICKS_PER_SECOND, Ticks, seconds};

use crate::contest::ENEMY_TEAM;
use crate::{
    Arena, Campaign, Contest, Event, Kind, Life, Mission, Objective, Progress, Stage, Tanks, Task,
    work,
};

/// Ticks from the last choice of an upgrade to the next mission. Online it is confirmed meanwhile.
const LEAVING: Ticks = seconds(1.0);

impl Tanks {
    /// How far the campaign has come, in a game that is one.
    pub fn progress(&self) -> Option<&Progress> {
        matches!(self.tuning.contest, Contest::Campaign(_)).then_some(&self.progress)
    }

    /// The mission in hand.
    pub fn mission(&self) -> Option<&Mission> {
        self.level.missions.get(usize::from(self.progress()?.mission))
    }

    /// The missions before the one in hand.
    pub fn earlier_missions(&self) -> &[Mission] {
        &self.level.missions[..self.progress.mission.into()]
    }

    /// How many missions there are.
    pub fn missions(&self) -> usize {
        self.level.missions.len()
    }

    /// The objective in hand, or about to be.
    pub fn objective(&self) -> Option<&Objective> {
        self.mission()?.objectives.get(usize::from(self.progress.task.index))
    }

    /// Whether the field stands still, while the players choose.
    pub fn is_refitting(&self) -> bool {
        matches!(self.progress.stage, Stage::Refit | Stage::Leaving(_))
    }

    pub(crate) fn open_campaign(&mut self) {
        let Contest::Campaign(rules) = self.tuning.contest else { return };
        self.progress.lives = [rules.lives; Campaign::MOST_PLAYERS];
        self.deal_starting_kits(&rules);
        self.begin_mission(rules.first_mission, &rules, &mut Vec::new());
    }

    fn begin_mission(&mut self, index: u8, rules: &Campaign, events: &mut Vec<Event>) {
        let level = self.level.clone();
        let mission = &level.missions[usize::from(index)];
        self.work += work::STAGING;
        self.arena = Arc::new(Arena::new(Arc::new(level.staged(mission))));
        (self.terrain, self.fallen, self.depot) =
            (self.arena.terrain.clone(), Default::default(), Default::default());
        self.clear_field();
        self.tanks.iter_mut().for_each(|tank| tank.life = Life::Away);
        let (stage, Progress { won, lives, .. }) =
            (Stage::Lull(Lifetime::new(rules.lull)), self.progress);
        self.progress = Progress { mission: index, won, lives, stage, ..Progress::default() };
        events.push(Event::MissionBegan);
        let toward = self.focus().unwrap_or(Vec2::ZERO);
        for seat in 0..self.players {
            match self.arrive_near(seat, Kind::Battle, mission.start.place(), toward) {
                true => events.push(Event::Arrived { seat }),
                false => self.tanks[usize::from(seat)].life = Life::Returning(Lifetime::default()),
            }
        }
    }

    pub(crate) fn run_campaign(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        let (Contest::Campaign(rules), None) = (self.tuning.contest, self.outcome) else { return };
        self.progress.clock = self.progress.clock.saturating_add(1);
        match &mut self.progress.stage {
            Stage::Lull(wait) => {
                if wait.tick() {
                    self.progress.stage = Stage::Fighting;
                    self.open_objective(events);
                }
            }
            Stage::Fighting => {
                if self.pursue_objective(&rules, events) {
                    self.close_objective(&rules, events);
                }
            }
            Stage::Victory(wait) => {
                if wait.tick() {
                    self.leave_field(&rules);
                }
            }
            Stage::Refit => {
                if self.choose_upgrades(seats, events) {
                    self.progress.stage = Stage::Leaving(Lifetime::new(LEAVING));
                }
            }
            Stage::Leaving(wait) => {
                if wait.tick() {
                    self.begin_mission(self.progress.mission + 1, &rules, events);
                }
            }
        }
    }

    fn close_objective(&mut self, rules: &Campaign, events: &mut Vec<Event>) {
        let trucks = self.truck_seats().filter(|&seat| self.tanks[usize::from(seat)].is_alive());
        let mut bonus = rules.truck_bonus * trucks.count() as u32;
        let (next, lull) = (self.progress.task.index + 1, Lifetime::new(rules.lull));
        for seat in self.truck_seats() {
            self.tanks[usize::from(seat)].life = Life::Away;
        }
        for tank in self.tanks[..usize::from(self.players)].iter_mut().filter(|it| it.is_alive()) {
            tank.repair(rules.repair, self.tuning.class(tank.kind));
        }
        if self.mission().is_some_and(|mission| usize::from(next) < mission.objectives.len()) {
            (self.progress.task, self.progress.stage) =
                (Task { index: next, ..Task::default() }, Stage::Lull(lull));
            events.push(Event::ObjectiveMet);
        } else {
            bonus += rules.mission_bonus
                + rules.time_bonus
                    * (rules.par.saturating_sub(self.progress.clock) / TICKS_PER_SECOND);
            self.rout_enemy(events);
            (self.progress.won, self.progress.stage) =
                (self.progress.won + 1, Stage::Victory(lull));
            for lives in &mut self.progress.lives {
                *lives = (*lives + 1).min(rules.most_lives);
            }
            events.push(Event::MissionWon { bonus });
        }
        self.bonus = self.bonus.saturating_add(bonus);
    }

    /// With the mission lost, the enemy's crews blow their tanks up.
    fn rout_enemy(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.tanks.len() as u8 {
            let tank = &self.tanks[usize::from(seat)];
            if tank.is_alive() && tank.team == ENEMY_TEAM {
                self.scuttle(seat, events);
            }
        }
        self.clear_field();
    }

    fn clear_field(&mut self) {
        self.shells.clear();
        self.mines.clear();
        self.clouds.clear();
    }

    /// Goes on to the choice of upgrades or, after the last mission, to the end.
    fn leave_field(&mut self, rules: &Campaign) {
        if usize::from(self.progress.mission) + 1 < self.level.missions.len() {
            self.clear_field();
            for tank in &mut self.tanks {
                (tank.speed, tank.velocity, tank.turn_rate, tank.gun_rate) = Default::default();
            }
            self.offer_upgrades(rules);
            self.progress.stage = Stage::Refit;
        } else {
            let lives: u8 = self.progress.lives[..self.players()].iter().sum();
            self.bonus = self.bonus.saturating_add(rules.life_bonus * u32::from(lives));
            self.outcome = Some(Outcome::Won);
        }
    }

    /// Takes a life from a player in a campaign.
    pub(crate) fn spend_life(&mut self, seat: u8) {
        if seat < self.players && self.progress().is_some() && self.outcome.is_none() {
            let lives = &mut self.progress.lives[usize::from(seat)];
            *lives = lives.saturating_sub(1);
        }
    }
}
