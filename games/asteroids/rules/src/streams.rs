//! Streams: waves whose rocks keep coming, to hold the field at a load.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::{Lifetime, Work, math};

use crate::tuning::Stream;
use crate::{Asteroids, Event, Rock, RockKind, Stuff, work};

/// No rock of a ring or a string appears within this many px of a ship.
const ELBOW_ROOM: f32 = 150.0;

impl Asteroids {
    /// Whether rocks are still coming in this wave.
    pub fn is_streaming(&self) -> bool {
        self.stream().is_some_and(|stream| self.wave.age < stream.duration)
    }

    pub(crate) fn load(&self) -> u32 {
        self.rocks.iter().map(Rock::load).sum()
    }

    fn wanted_load(&self, stream: &Stream) -> u32 {
        let progress = math::ramp(0.0, stream.duration.max(1) as f32, self.wave.age as f32);
        let each = self.tuning.hazards.map_or(0.0, |hazards| hazards.load_per_player);
        let crowd = 1.0 + each * f32::from(self.players - 1);
        (math::lerp(stream.load[0] as f32, stream.load[1] as f32, progress) * crowd) as u32
    }

    /// Lays out the start of a wave. Steel goes with the wave that brought it.
    pub(crate) fn open_stream(&mut self, events: &mut Vec<Event>) {
        let Some(&stream) = self.stream() else { return };
        for steel in self.rocks.extract_if(.., |rock| rock.is_steel()) {
            events.push(Event::RockFaded(steel));
        }
        self.wells.clear();
        self.lay_out_round(events);
        self.lay_out_sector(events);
        self.open_wells();
        self.top_up_steel(&stream, events);
        self.lay_ring(&stream, events);
        while self.load() < self.wanted_load(&stream) {
            self.send_from_mix(&stream, events);
        }
    }

    /// Brings in what is due: a comet, and a rock if the field is short of its load.
    pub(crate) fn feed_stream(&mut self, events: &mut Vec<Event>) {
        let Some(&stream) = self.stream() else { return };
        let comes = |interval| self.wave.age.is_multiple_of(interval);
        let (is_due, has_comet) = (comes(stream.gap), stream.comets.is_some_and(comes));
        if has_comet {
            self.sight_comet(events);
        }
        if is_due {
            self.top_up_steel(&stream, events);
        }
        if is_due && self.is_streaming() && self.load() < self.wanted_load(&stream) {
            self.send_from_mix(&stream, events);
            if self.rng.chance(0.25) {
                self.lay_ring(&stream, events);
            }
        }
    }

    fn top_up_steel(&mut self, stream: &Stream, events: &mut Vec<Event>) {
        let stuff = if self.tuning.duel.is_some() { Stuff::Boulder } else { Stuff::Stone };
        for _ in self.rocks.iter().filter(|rock| rock.is_steel()).count()..stream.steel.into() {
            let (position, velocity) = self.entrance(RockKind::Steel, stream);
            self.bring_in(stuff, RockKind::Steel, position, velocity, events);
        }
    }

    fn send_from_mix(&mut self, stream: &Stream, events: &mut Vec<Event>) {
        let stuff = self.rng.pick(&stream.mix).copied().unwrap_or(Stuff::Stone);
        let kind = match stuff {
            Stuff::Mine => RockKind::Small,
            Stuff::Magma | Stuff::Gold => RockKind::Medium,
            _ => RockKind::Large,
        };
        let (position, velocity) = self.entrance(kind, stream);
        self.bring_in(
            stuff,
            kind,
            position,
            if stuff == Stuff::Mine { Vec2::ZERO } else { velocity },
            events,
        );
        if let Some(hazards) = self.tuning.hazards.filter(|_| stuff == Stuff::Magma) {
            let step = Vec2::from_angle(self.rng.angle()) * hazards.string_gap;
            for bead in 1..hazards.string {
                let position = self.field.wrap(position + step * f32::from(bead));
                if self.has_elbow_room(position) {
                    self.bring_in(stuff, kind, position, velocity, events);
                }
            }
        }
    }

    fn entrance(&mut self, kind: RockKind, stream: &Stream) -> (Vec2, Vec2) {
        let rocks = self.tuning.rocks;
        let position = self.find_room(rocks.radii[kind as usize], Vec2::ONE);
        let speed = self.rng.range(rocks.speed[0], rocks.speed[1]) * stream.pace;
        (position, Vec2::from_angle(self.rng.angle()) * math::min(speed, rocks.speed_cap))
    }

    fn has_elbow_room(&self, place: Vec2) -> bool {
        self.ships.iter().all(|ship| self.field.distance(ship.body.position, place) > ELBOW_ROOM)
    }

    /// Fills the gaps in the ring round the planet, with rocks in a true circular orbit.
    fn lay_ring(&mut self, stream: &Stream, events: &mut Vec<Event>) {
        let (Some(hazards), Some(gravity)) = (self.tuning.hazards, self.tuning.wells) else {
            return;
        };
        self.work += Work::from(stream.ring) * self.rocks.len() as Work * work::TEST;
        for place in 0..stream.ring {
            let turn = f32::from(place) / f32::from(stream.ring);
            let offset = Vec2::from_angle(turn * TAU) * hazards.ring_radius;
            let position = self.field.centre() + offset;
            let kind = if place % 3 == 0 { RockKind::Medium } else { RockKind::Small };
            let radius = self.tuning.rocks.radii[kind as usize];
            let is_clear = |rock: &Rock| {
                self.field.distance(rock.body.position, position) > rock.radius + radius
            };
            if self.rocks.iter().all(is_clear) && self.has_elbow_room(position) {
                self.bring_in(Stuff::Stone, kind, position, gravity.orbit(offset), events);
            }
        }
    }

    pub(crate) fn bring_in(
        &mut self,
        stuff: Stuff,
        kind: RockKind,
        position: Vec2,
        velocity: Vec2,
        events: &mut Vec<Event>,
    ) {
        let Some(hazards) = self.tuning.hazards else { return };
        let rock = self.add_rock(kind, position, velocity);
        (rock.stuff, rock.grace) = (stuff, Lifetime::new(hazards.grace));
        rock.fuse = Lifetime::new(if stuff == Stuff::Gold { hazards.gold_life } else { 0 });
        events.push(Event::RockCame(*rock));
    }
}
