//! Waves: how rocks enter, the bonus for speed, and the price of lurking.

use glam::Vec2;
use norimono_sim::{Outcome, TICKS_PER_SECOND, Ticks, Work, math};

use crate::{Asteroids, Event, Phase, RockKind, Wave, work};

/// Random places to try before settling for the roomiest.
const PLACES_TRIED: u32 = 64;

impl Asteroids {
    /// What clearing the wave now would pay. It falls once a second.
    pub fn bonus(&self) -> u32 {
        self.tuning.scoring.map_or(0, |scoring| {
            let lost = scoring.bonus_decay.saturating_mul(self.time_to_clear() / TICKS_PER_SECOND);
            (scoring.bonus_per_rock * self.wave.size).saturating_sub(lost)
        })
    }

    /// Ticks for which it has been possible to clear the wave: since its last rock came.
    fn time_to_clear(&self) -> Ticks {
        self.wave.age.saturating_sub(self.stream().map_or(0, |stream| stream.duration))
    }

    pub(crate) fn advance_wave(&mut self, events: &mut Vec<Event>) {
        match self.wave.phase {
            Phase::Warp { since } => self.warp(since, events),
            _ if !self.is_on() => {}
            Phase::Playing | Phase::Overdue => self.play_wave(events),
            Phase::Cleared { since }
                if self.tuning.waves.lull.is_none_or(|lull| self.tick - since < lull) => {}
            Phase::Cleared { .. } if self.is_boss_wave() => self.offer_upgrades(),
            Phase::Cleared { .. } => self.begin_next_wave(events),
            Phase::Refit => self.await_upgrades(events),
            Phase::Countdown { until } => self.count_down(until, events),
        }
    }

    pub(crate) fn begin_next_wave(&mut self, events: &mut Vec<Event>) {
        self.wave = Wave::new(self.wave.number + 1, &self.tuning);
        self.fill_field(events);
        events.push(Event::WaveBegan);
    }

    fn play_wave(&mut self, events: &mut Vec<Event>) {
        self.wave.age += 1;
        self.feed_stream(events);
        if self.tuning.duel.is_some() {
            return self.judge_round(events);
        }
        if self.tuning.blitz.is_some() {
            return self.run_clock(events);
        }
        self.bury_boss(events);
        match self.rocks_left() as u32 {
            _ if self.is_streaming() => {}
            _ if self.boss.is_some() => self.watch_for_lurking(u32::MAX, events),
            0 => self.clear_wave(events),
            left => self.watch_for_lurking(left, events),
        }
    }

    fn clear_wave(&mut self, events: &mut Vec<Event>) {
        let bonus = self.bonus();
        events.push(Event::WaveCleared { bonus });
        self.add_points(bonus, events);
        self.wave.phase = Phase::Cleared { since: self.tick };
        self.wells.retain(|well| well.surface.is_some());
        self.tally.waves_cleared += 1;
        if self.tuning.waves.lull.is_none() {
            self.outcome = Some(Outcome::Won);
        }
        self.rest_voyagers(events);
    }

    fn watch_for_lurking(&mut self, rocks_left: u32, events: &mut Vec<Event>) {
        let time = self.time_to_clear();
        let (Some(saucers), wave) = (&self.tuning.saucers, &mut self.wave) else { return };
        wave.lurked += Ticks::from(rocks_left <= saucers.lurk_rocks);
        let too_long = time >= saucers.overdue_per_rock * wave.size;
        if wave.phase == Phase::Playing && (wave.lurked >= saucers.lurk_time || too_long) {
            wave.phase = Phase::Overdue;
            events.push(Event::WaveOverdue);
        }
    }

    /// Brings in the wave's rocks and wells. Steel stays from earlier waves, and is only topped up.
    pub(crate) fn fill_field(&mut self, events: &mut Vec<Event>) {
        if self.stream().is_some() {
            return self.open_stream(events);
        }
        let steel = self.tuning.waves.steel.map_or(0, |steel| steel.count(self.wave.number));
        for _ in self.rocks.len() as u32..steel {
            self.send_rock(RockKind::Steel);
        }
        for _ in 0..self.wave.size {
            self.send_rock(RockKind::Large);
        }
        self.open_wells();
    }

    fn send_rock(&mut self, kind: RockKind) {
        let rocks = self.tuning.rocks;
        let position = self.find_room(rocks.radii[kind as usize], Vec2::ONE);
        let pace = 1.0 + self.tuning.waves.speed_up * (self.wave.number - 1) as f32;
        let speed = self.rng.range(rocks.speed[0], rocks.speed[1]) * pace;
        let velocity = Vec2::from_angle(self.rng.angle()) * math::min(speed, rocks.speed_cap);
        self.add_rock(kind, position, velocity);
    }

    /// A random place for something to enter: away from the ships and, if it can be, from rocks.
    /// `spread` scales the places tried, so that `Vec2::Y` keeps them to the left edge.
    pub(crate) fn find_room(&mut self, radius: f32, spread: Vec2) -> Vec2 {
        let (field, clearance) = (self.field, self.tuning.waves.clearance);
        let mut best = ((f32::INFINITY, f32::INFINITY), Vec2::ZERO);
        for _ in 0..PLACES_TRIED {
            self.work += work::BODY + self.rocks.len() as Work * work::TEST;
            let place = field.random_place(&mut self.rng) * spread;
            let intrusion = |position, room: f32| room - field.distance(place, position);
            let on_ships = self.ships.iter().map(|ship| intrusion(ship.body.position, clearance));
            let on_rocks = self.rocks.iter().map(|r| intrusion(r.body.position, r.radius + radius));
            let on_planets =
                self.wells.iter().filter_map(|well| Some(2.0 * radius - well.gap(field, place)?));
            let crowding =
                (on_ships.chain(on_planets).fold(0.0, math::max), on_rocks.fold(0.0, math::max));
            if crowding == (0.0, 0.0) {
                return place;
            }
            if crowding < best.0 {
                best = (crowding, place);
            }
        }
        best.1
    }
}
