//! Blasts. Each spreads over a few ticks, so a chain of them is seen to run along.

use glam::Vec2;
use norimono_sim::{Lifetime, Work};

use crate::{Asteroids, Blast, BlastKind, Cause, Event, Rock, Stuff, work};

impl Asteroids {
    pub(crate) fn explode(&mut self, rock: &Rock, by: Option<u8>, events: &mut Vec<Event>) {
        let kind = match rock.stuff {
            _ if rock.crushed => BlastKind::Friendly,
            Stuff::Mine => BlastKind::Mine,
            _ => BlastKind::Magma,
        };
        let reach = self.tuning.hazards.map_or(0.0, |hazards| hazards.blast_radius);
        self.set_off(kind, rock.body.position, reach, by, events);
    }

    pub(crate) fn set_off(
        &mut self,
        kind: BlastKind,
        position: Vec2,
        reach: f32,
        by: Option<u8>,
        events: &mut Vec<Event>,
    ) {
        let life = Lifetime::new(self.tuning.hazards.map_or(1, |hazards| hazards.blast_time));
        let blast = Blast { kind, position, reach, life, by, born: self.tick, has_hit_boss: false };
        self.blasts.push(blast);
        events.push(Event::Exploded(blast));
    }

    pub(crate) fn spread_blasts(&mut self, events: &mut Vec<Event>) {
        // Taken out of the state, as each may start more.
        for mut blast in std::mem::take(&mut self.blasts) {
            self.work += (self.rocks.len() + self.shots.len() + 20) as Work * work::TEST;
            blast.life.tick();
            self.blast_rocks(&blast, events);
            self.blast_ships(&blast, events);
            self.blast_enemies(&mut blast, events);
            self.blasts.extend((!blast.life.is_over()).then_some(blast));
        }
    }

    fn has_reached(&self, blast: &Blast, place: Vec2, radius: f32) -> bool {
        self.field.distance(blast.position, place) < blast.radius() + radius
    }

    fn blast_rocks(&mut self, blast: &Blast, events: &mut Vec<Event>) {
        for index in (0..self.rocks.len()).rev() {
            let rock = &self.rocks[index];
            let is_spared = rock.born >= blast.born || rock.is_steel() || rock.swing.is_some();
            if !is_spared && self.has_reached(blast, rock.body.position, rock.radius) {
                self.rocks[index].crushed = blast.kind == BlastKind::Friendly;
                self.strike_rock(index, Vec2::ZERO, blast.by, events);
            }
        }
    }

    /// A ship is caught only if its centre is, so that one outside the ring that shows is safe.
    fn blast_ships(&mut self, blast: &Blast, events: &mut Vec<Event>) {
        let cause = match blast.kind {
            BlastKind::Magma => Cause::Magma(blast.by),
            BlastKind::Mine => Cause::Mine(blast.by),
            BlastKind::Friendly => return,
        };
        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if ship.is_solid() && !ship.shielded && self.has_reached(blast, ship.body.position, 0.0)
            {
                self.wreck_ship(ship.seat, cause, events);
            }
        }
    }

    fn blast_enemies(&mut self, blast: &mut Blast, events: &mut Vec<Event>) {
        if self.saucer.is_some_and(|it| self.has_reached(blast, it.body.position, it.radius)) {
            self.destroy_saucer(blast.by, events);
        }
        if blast.kind == BlastKind::Friendly {
            let distance = |place| self.field.distance(blast.position, place);
            self.shots.retain(|shot| {
                shot.seat.is_some() || distance(shot.body.position) > blast.radius()
            });
        }
        let mut parts = self.solid_parts().iter();
        if let Some(seat) = blast.by.filter(|_| !blast.has_hit_boss)
            && parts.any(|part| self.has_reached(blast, part.body.position, part.radius))
        {
            blast.has_hit_boss = true;
            let damage = self.tuning.voyage.as_ref().map_or(0, |voyage| voyage.blast_damage);
            self.batter_boss(blast.position, damage, seat, events);
        }
    }
}
