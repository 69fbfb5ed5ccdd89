//! Where and when tanks come onto the field.

use glam::Vec2;
use norimono_sim::{Lifetime, Ticks, math};

use crate::contest::{ENEMY_SEATS, ENEMY_TEAM};
use crate::progress::TRUCKS;
use crate::{Contest, Event, Kind, Life, Tank, Tanks, Wave, bearing, direction, work};

/// How far from a comrade a tank would best start, in metres.
const BESIDE: f32 = 20.0;
/// Metres of error in the range that being straight ahead of a player makes up for.
const IN_VIEW: f32 = 22.0;
/// Metres of error in the range that luck makes up for.
const LUCK: f32 = 18.0;
/// No tank arrives within this many metres of another.
const ELBOW_ROOM: f32 = 10.0;

/// The seats that a campaign's enemies take by turns.
const CAMPAIGN_ENEMIES: usize = 10;
/// How far from their objective a player in a campaign would best return, in metres.
const STAGING_RANGE: f32 = 45.0;
/// An airship comes down from this many metres up.
const CEILING: f32 = 22.0;

impl Tanks {
    /// Fills the seats, and puts on the field the tanks that are there from the start.
    pub(crate) fn take_seats(&mut self) {
        let tank = |team| Tank::new(Kind::Battle, self.tuning.class(Kind::Battle), team);
        let starters = match self.tuning.contest {
            Contest::Waves(waves) => {
                self.tanks.extend((0..self.players).map(|_| tank(0)));
                self.tanks.extend((0..ENEMY_SEATS).map(|_| tank(ENEMY_TEAM)));
                self.wave = Wave::before_first(&waves);
                self.players
            }
            Contest::Match(rules) => {
                self.tanks
                    .extend((0..self.players + rules.bots).map(|seat| tank(rules.team_of(seat))));
                self.players + rules.bots
            }
            Contest::Flags(rules) => {
                self.tanks
                    .extend((0..self.players + rules.bots).map(|seat| tank(rules.team_of(seat))));
                self.players + rules.bots
            }
            Contest::Campaign(_) => {
                self.tanks.extend((0..self.players).map(|_| tank(0)));
                self.tanks
                    .extend([Tank::new(Kind::Truck, self.tuning.class(Kind::Truck), 0); TRUCKS]);
                self.tanks.extend([tank(ENEMY_TEAM); CAMPAIGN_ENEMIES]);
                // Each mission puts the players on the field.
                0
            }
        };
        for seat in 0..starters {
            if !self.arrive(seat, Kind::Battle) {
                self.tanks[usize::from(seat)].life = Life::Returning(Lifetime::default());
            }
        }
    }

    /// Takes a destroyed tank off the field, for a while or for good.
    pub(crate) fn remove_tank(&mut self, seat: u8) {
        self.spend_life(seat);
        let returns = self.lives(usize::from(seat)) != Some(0);
        let fatigue = match self.tuning.contest {
            Contest::Flags(rules) => (rules.fatigue * self.tick as f32) as Ticks,
            _ => 0,
        };
        let tank = &mut self.tanks[usize::from(seat)];
        let wait = Lifetime::new(self.tuning.return_after + fatigue);
        tank.life = if returns { Life::Returning(wait) } else { Life::Away };
        (tank.speed, tank.velocity) = (0.0, Vec2::ZERO);
    }

    pub(crate) fn bring_back_tanks(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.tanks.len() as u8 {
            let tank = &mut self.tanks[usize::from(seat)];
            tank.shield.tick();
            let Life::Returning(wait) = &mut tank.life else { continue };
            wait.tick();
            if wait.is_over() && self.outcome.is_none() && self.arrive(seat, Kind::Battle) {
                self.tanks[usize::from(seat)].shield = Lifetime::new(self.tuning.shield);
                events.push(Event::Arrived { seat });
            }
        }
    }

    /// Puts a fresh tank on the best free start, facing its nearest foe. False if none is free.
    pub(crate) fn arrive(&mut self, seat: u8, kind: Kind) -> bool {
        let (team, length) = (self.tanks[usize::from(seat)].team, self.tuning.class(kind).length);
        let mut best: Option<(f32, Vec2)> = None;
        for index in 0..self.arena.level.starts.len() {
            let place = self.arena.level.starts[index].place();
            self.work += work::START + self.arena.work_near(place);
            let cost = self.rng.range(0.0, LUCK) + self.drawback(place, team);
            if best.is_none_or(|(least, _)| cost < least) && self.is_free(place, length) {
                best = Some((cost, place));
            }
        }
        let Some((_, place)) = best else { return false };
        let toward = self.nearest_foe(place, team).map_or(Vec2::ZERO, Tank::place);
        self.enter(seat, kind, place, self.objective_for(team).unwrap_or(toward));
        true
    }

    /// Puts a fresh tank at a place, or as near to it as there is room, facing another. False if there is none.
    pub(crate) fn arrive_near(&mut self, seat: u8, kind: Kind, place: Vec2, toward: Vec2) -> bool {
        let length = self.tuning.class(kind).length;
        let round = (0..12).map(|step| {
            place + direction(1.5 + step as f32 * 2.4) * (ELBOW_ROOM + 1.0 + step as f32)
        });
        self.work += 13 * (work::START + self.arena.work_near(place));
        let free = [place].into_iter().chain(round).find(|&place| self.is_free(place, length));
        free.inspect(|&place| self.enter(seat, kind, place, toward)).is_some()
    }

    fn enter(&mut self, seat: u8, kind: Kind, place: Vec2, toward: Vec2) {
        let Tank { team, tally, kit, life, .. } = self.tanks[usize::from(seat)];
        debug_assert_ne!(life, Life::Alive, "a seat has one tank at a time");
        let (class, heading) = (self.tuning.class(kind), bearing(toward - place));
        let mut tank =
            Tank { life: Life::Alive, turret: heading, tally, kit, ..Tank::new(kind, class, team) };
        tank.position.y = self.terrain.height(place) + CEILING;
        tank.stand(place, heading, &self.terrain);
        if seat >= self.players && self.flags().is_none() {
            // Whoever it arrives in front of gets the first shot.
            (tank.reload, tank.gear.mortar) =
                (Lifetime::new(class.reload), Lifetime::new(class.reload));
        }
        self.tanks[usize::from(seat)] = tank;
    }

    fn is_free(&self, place: Vec2, length: f32) -> bool {
        let room = |tank: &Tank| math::max(ELBOW_ROOM, (tank.length + length) * 0.7);
        let crowds = |tank: &Tank| {
            tank.is_alive() && !tank.kind.flies() && tank.place().distance(place) < room(tank)
        };
        self.arena.has_room(place, length * 0.65, &self.fallen) && !self.tanks.iter().any(crowds)
    }

    /// The place that a team's tanks should arrive facing, in a contest that has one.
    fn objective_for(&self, team: u8) -> Option<Vec2> {
        match self.flags() {
            Some(flags) => Some(flags[1 - usize::from(team)].base),
            None => self.focus().filter(|_| team != ENEMY_TEAM),
        }
    }

    /// How poor a start is, in metres. A good one is a fair way from the nearest foe, and in
    /// front of it; where there is a flag or an objective, it is near that and clear of foes.
    fn drawback(&self, place: Vec2, team: u8) -> f32 {
        let danger = || {
            self.nearest_foe(place, team)
                .map_or(0.0, |foe| math::max(STAGING_RANGE - foe.place().distance(place), 0.0))
        };
        if let Some(flags) = self.flags() {
            // Any start at the team's own end will do.
            let [own, theirs] =
                [team, 1 - team].map(|team| flags[usize::from(team)].base.distance(place));
            return if own < theirs { danger() } else { own };
        } else if let Some(objective) = self.objective_for(team) {
            return (objective.distance(place) - STAGING_RANGE).abs() + 2.0 * danger();
        }
        if let Some(foe) = self.nearest_foe(place, team) {
            let offset = place - foe.place();
            let error = offset.length() - self.tuning.arrival_range;
            let ahead = offset.normalize_or_zero().dot(direction(foe.heading));
            return math::max(error, -2.0 * error) - ahead * IN_VIEW;
        }
        let comrade = self.tanks.iter().find(|tank| tank.is_alive());
        comrade.map_or(0.0, |comrade| (comrade.place().distance(place) - BESIDE).abs())
    }

    fn nearest_foe(&self, place: Vec2, team: u8) -> Option<&Tank> {
        let distance = |tank: &Tank| tank.place().distance_squared(place);
        self.foes(team).map(|(_, foe)| foe).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
