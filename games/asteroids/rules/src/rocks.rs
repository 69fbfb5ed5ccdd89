//! How rocks are struck and split.

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

use crate::{Asteroids, Event, Rock, RockKind, Stuff};

/// A split's line strays up to this far from square to the rock's path, in radians.
const SPLIT_SCATTER: f32 = 0.7;

impl Asteroids {
    /// How many rocks must still be broken to clear the wave, not counting their halves.
    pub fn rocks_left(&self) -> usize {
        self.rocks.iter().filter(|rock| rock.load() > 0).count()
    }

    /// The share of this wave's hits, stream or boss that is left, from 1 down to 0.
    pub fn share_left(&self) -> f32 {
        if let Some(stream) = self.stream() {
            let time_left = 1.0 - self.wave.age as f32 / stream.duration.max(1) as f32;
            let share = self.boss.as_ref().map_or(time_left, |boss| boss.share_left());
            return share.clamp(0.0, 1.0);
        }
        let splits = self.tuning.rocks.split_speed.is_some();
        let hits = |kind| match kind {
            RockKind::Steel => 0,
            RockKind::Large if splits => 7,
            RockKind::Medium if splits => 3,
            _ => 1,
        };
        let left: u32 = self.rocks.iter().map(|rock| hits(rock.kind)).sum();
        left as f32 / (self.wave.size * hits(RockKind::Large)) as f32
    }

    /// A rock that `counts`, and that a body of this radius touched in this tick.
    pub(crate) fn rock_touching(
        &self,
        body: &Body<Vec2>,
        radius: f32,
        counts: impl Fn(&Rock) -> bool,
    ) -> Option<usize> {
        let touches = |rock: &Rock| self.field.meeting(body, &rock.body, radius + rock.radius);
        self.rocks.iter().position(|rock| counts(rock) && touches(rock).is_some())
    }

    pub(crate) fn add_rock(&mut self, kind: RockKind, position: Vec2, velocity: Vec2) -> &mut Rock {
        let rocks = &self.tuning.rocks;
        let masses = [rocks.mass, rocks.mass / 2.0, rocks.mass / 4.0, rocks.steel_mass];
        let id = self.next_rock_id;
        self.next_rock_id = id.wrapping_add(1);
        self.rocks.push_mut(Rock {
            id,
            kind,
            stuff: Stuff::Stone,
            body: Body::new(self.field.wrap(position), velocity, masses[kind as usize]),
            radius: rocks.radii[kind as usize],
            born: self.tick,
            pushed_by: None,
            cracked: false,
            grace: Lifetime::default(),
            fuse: Lifetime::default(),
            swing: None,
            crushed: false,
            missed: 0,
        })
    }

    /// Gives a rock a blow, which pushes steel and breaks anything else. `by` is the player to pay.
    pub(crate) fn strike_rock(
        &mut self,
        index: usize,
        impulse: Vec2,
        by: Option<u8>,
        events: &mut Vec<Event>,
    ) {
        let rock = &mut self.rocks[index];
        rock.body.kick(impulse);
        if rock.is_steel() {
            rock.pushed_by = by.or(rock.pushed_by);
            return self.heat_boulder(index, by, events);
        }
        let rock = self.rocks.remove(index);
        events.push(Event::RockBroke(rock));
        match rock.stuff {
            Stuff::Magma | Stuff::Mine => self.explode(&rock, by, events),
            Stuff::Gold if by.is_some() => self.drop_pick_up(rock.body.position),
            _ if rock.crushed || rock.ploughs() || rock.stuff == Stuff::Gold => {}
            Stuff::Ice | Stuff::Nest => self.shatter(&rock),
            _ => self.split(&rock),
        }
        self.tally.rocks_destroyed += u32::from(self.is_on());
        if let Some(seat) = by {
            let points = match (rock.stuff, self.tuning.hazards) {
                (Stuff::Comet, Some(hazards)) => hazards.comet_points,
                (Stuff::Gold, Some(hazards)) => hazards.gold_points,
                _ => self.tuning.scoring.map_or(0, |scoring| scoring.rocks[rock.kind as usize]),
            };
            self.pay_for_hit(seat, points, rock.body.position, events);
            if self.tuning.pick_ups.is_some_and(|pick_ups| self.rng.chance(pick_ups.chance)) {
                self.drop_pick_up(rock.body.position);
            }
        }
    }

    /// The halves weigh the same and are thrown apart equally, so their momentum is the rock's:
    /// ½m (v + u) + ½m (v − u) = m v, where v already holds the blow's impulse j, as j / m.
    fn split(&mut self, rock: &Rock) {
        let (Some(half), Some(speed)) = (rock.kind.half(), self.tuning.rocks.split_speed) else {
            return;
        };
        let scatter = Vec2::from_angle(self.rng.range(-SPLIT_SCATTER, SPLIT_SCATTER));
        let apart = scatter.rotate(rock.body.velocity.normalize_or(Vec2::X).perp());
        let radius = self.tuning.rocks.radii[half as usize];
        for way in [apart, -apart] {
            let (position, velocity) = (rock.body.position, rock.body.velocity);
            self.add_rock(half, position + way * radius, velocity + way * speed).stuff = rock.stuff;
        }
    }
}
