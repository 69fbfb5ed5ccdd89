//! The duel: rounds in orbit round a sun, boulders as weapons, and who has won.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::{Body, DT, Lifetime, Outcome, Ticks, Work};

use crate::bounces::rebound;
use crate::crashes::SHIELD_RESTITUTION;
use crate::tuning::Duel;
use crate::{Asteroids, Cause, Condition, Event, Field, Phase, Rock, RockKind, Stuff, Well, work};

impl Asteroids {
    pub(crate) fn best_players_points(&self) -> i64 {
        self.ships[..self.players.into()].iter().map(|ship| ship.points).max().unwrap_or(0)
    }

    /// Spaces the ships evenly round one orbit, with boulders between them. Who is next to whom is
    /// drawn afresh each round, so that no seat is better than another.
    pub(crate) fn lay_out_round(&mut self, events: &mut Vec<Event>) {
        let Some(duel) = self.tuning.duel else { return };
        (self.rocks, self.shots, self.blasts, self.pick_ups, self.lane) = Default::default();
        self.wells.push(Well { position: self.field.centre(), surface: Some(duel.sun) });
        self.wave.phase = Phase::Countdown { until: self.tick + duel.countdown };
        let mut order = Vec::from_iter(0..self.ships.len());
        self.rng.shuffle(&mut order);
        let stride = (usize::from(duel.places) / order.len()).max(2);
        let (places, first, charge) = (stride * order.len(), self.rng.angle(), self.full_charge());
        for place in 0..places {
            let offset = Vec2::from_angle(first + TAU * place as f32 / places as f32) * duel.orbit;
            let position = self.field.wrap(self.field.centre() + offset);
            let velocity = self.tuning.wells.map_or(Vec2::ZERO, |gravity| gravity.orbit(offset));
            if place % stride != 0 {
                self.bring_in(Stuff::Boulder, RockKind::Steel, position, velocity, events);
                continue;
            }
            let ship = &mut self.ships[order[place / stride]];
            ship.vanish(Condition::Flying, position);
            (ship.body.velocity, ship.heading) = (velocity, offset.perp().to_angle());
            (ship.charge, ship.powers) = (charge, Default::default());
            // A jump that would end in the sun ends in the corner, the last place that it reaches.
            (ship.protection, ship.spawn_point) = (Lifetime::new(duel.countdown), Vec2::ZERO);
            events.push(Event::ShipAppeared { seat: ship.seat, position });
        }
    }

    pub(crate) fn count_down(&mut self, until: Ticks, events: &mut Vec<Event>) {
        for ship in &mut self.ships {
            ship.heading = ship.body.velocity.to_angle();
        }
        if self.tick >= until {
            self.wave.phase = Phase::Playing;
            events.push(Event::RoundBegan);
        }
    }

    /// Makes a boulder that a player has just pushed deadly to the others.
    pub(crate) fn heat_boulder(&mut self, index: usize, by: Option<u8>, events: &mut Vec<Event>) {
        let (Some(duel), Some(seat)) = (&self.tuning.duel, by) else { return };
        let rock = &mut self.rocks[index];
        (rock.pushed_by, rock.fuse) = (by, Lifetime::new(duel.hot));
        events.push(Event::Pushed { seat, position: rock.body.position });
    }

    /// A rival's hot boulder goes through any shield. Every other is knocked away, and a shield's
    /// knock is a push.
    pub(crate) fn meet_boulders(&mut self, seat: u8, events: &mut Vec<Event>) {
        let ship = &self.ships[usize::from(seat)];
        if self.tuning.duel.is_none() || !ship.is_solid() {
            return;
        }
        self.work += self.rocks.len() as Work * work::TEST;
        let (radius, is_shielded) = (self.ship_radius(ship), ship.shielded);
        let is_boulder = |rock: &Rock| rock.stuff == Stuff::Boulder && rock.is_solid();
        let Some(index) = self.rock_touching(&ship.body, radius, is_boulder) else { return };
        let rock = &mut self.rocks[index];
        if let Some(pusher) = rock.pusher().filter(|&pusher| pusher != seat) {
            return self.wreck_ship(seat, Cause::Boulder(pusher), events);
        }
        let ship = &mut self.ships[usize::from(seat)].body;
        let bump = self.field.bump(ship, &mut rock.body, radius + rock.radius);
        events.extend(bump);
        if bump.is_some() && is_shielded {
            self.heat_boulder(index, Some(seat), events);
        }
    }

    pub(crate) fn bump_rivals(&mut self, events: &mut Vec<Event>) {
        let count = if self.tuning.duel.is_some() { self.ships.len() } else { 0 };
        self.work += (count * count) as Work * work::TEST;
        for next in 1..count {
            for earlier in 0..next {
                let reach =
                    self.ship_radius(&self.ships[earlier]) + self.ship_radius(&self.ships[next]);
                if let Ok([one, other]) = self.ships.get_disjoint_mut([earlier, next])
                    && one.is_solid()
                    && other.is_solid()
                {
                    events.extend(self.field.bump(&mut one.body, &mut other.body, reach));
                }
            }
        }
    }

    /// A shot still pays after the ship that fired it is gone, so two can destroy each other.
    pub(crate) fn pay_for_kill(&mut self, victim: u8, cause: Cause) {
        let Some((seat, points)) = self.bounty(victim, cause) else { return };
        let ship = &mut self.ships[usize::from(seat)];
        ship.points += i64::from(points);
        ship.record.kills += 1;
        ship.record.boulder_kills += u32::from(matches!(cause, Cause::Boulder(_)));
    }

    /// Who is paid for the loss of a ship in a duel, and how much.
    pub fn bounty(&self, victim: u8, cause: Cause) -> Option<(u8, u32)> {
        let (duel, killer) =
            (self.tuning.duel.as_ref()?, cause.culprit().filter(|&seat| seat != victim)?);
        Some((
            killer,
            if matches!(cause, Cause::Boulder(_)) { duel.boulder_kill } else { duel.kill },
        ))
    }

    pub(crate) fn judge_round(&mut self, events: &mut Vec<Event>) {
        let Some(duel) = self.tuning.duel else { return };
        let mut left = self.ships.iter().filter(|ship| !ship.is_wrecked()).map(|ship| ship.seat);
        match (left.next(), left.next()) {
            (survivor, None) => self.end_round(&duel, survivor, events),
            _ if self.wave.age >= duel.round_limit => self.end_round(&duel, None, events),
            // Nobody wants to watch bots for long.
            (Some(first), _) if self.wave.age >= duel.calm || first >= self.players => {
                if std::mem::replace(&mut self.wave.phase, Phase::Overdue) == Phase::Playing {
                    events.push(Event::WaveOverdue);
                }
                for sun in self.wells.iter_mut().filter_map(|well| well.surface.as_mut()) {
                    *sun += duel.swell[usize::from(first >= self.players)] * DT;
                }
            }
            _ => {}
        }
    }

    fn end_round(&mut self, duel: &Duel, survivor: Option<u8>, events: &mut Vec<Event>) {
        self.wave.phase = Phase::Cleared { since: self.tick };
        if let Some(ship) = survivor.map(|seat| &mut self.ships[usize::from(seat)]) {
            ship.points += i64::from(duel.survival);
            ship.record.rounds_won += 1;
        }
        for ship in &mut self.ships {
            ship.protection = Lifetime::new(self.tuning.waves.lull.unwrap_or(0) + 1);
        }
        events.push(Event::RoundEnded { survivor });
        let most = self.ships.iter().map(|ship| ship.points).max().unwrap_or(0);
        let mut leaders =
            self.ships.iter().filter(|ship| ship.points == most).map(|ship| ship.seat);
        let (Some(leader), is_alone) = (leaders.next(), leaders.next().is_none()) else { return };
        let is_last = self.wave.number >= duel.most_rounds || self.tuning.waves.lull.is_none();
        if is_last || (is_alone && most >= duel.target.into()) {
            self.outcome = Some(match leader {
                _ if leader >= self.players => Outcome::Lost,
                _ if !is_alone => Outcome::Finished,
                _ if self.players == 1 => Outcome::Won,
                _ => Outcome::WonBy(leader),
            });
        }
    }
}

impl Field {
    /// Bounces two bodies that are within `reach` of each other, and reports it if they were closing.
    fn bump(self, one: &mut Body<Vec2>, other: &mut Body<Vec2>, reach: f32) -> Option<Event> {
        let offset = self.between(one.position, other.position);
        let overlap = Some(reach - offset.length()).filter(|&overlap| overlap > 0.0)?;
        let speed = rebound(one, other, offset.normalize_or(Vec2::X), overlap, SHIELD_RESTITUTION);
        (one.position, other.position) = (self.wrap(one.position), self.wrap(other.position));
        Some(Event::RocksBounced {
            position: self.wrap(one.position + offset / 2.0),
            speed: speed?,
        })
    }
}
