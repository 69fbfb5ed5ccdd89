//! Gravity wells, which bend the paths of ships, rocks and shots alike.

use glam::Vec2;
use norimono_sim::math;

use crate::tuning::Wells;
use crate::{Asteroids, Stuff, Well};

impl Wells {
    /// The acceleration of something that is `offset` short of a well. It is that of a ball of
    /// dust: the inverse square outside the core, and fading to nothing inside, so that no near
    /// miss can fling anything away at a wild speed.
    ///
    /// With offset r and core R (px) and strength μ (px³/s²), a = μ r / max(|r|, R)³ in px/s²:
    /// its size is μ / |r|² outside and μ |r| / R³ inside, which agree at the core's edge.
    #[inline]
    pub(crate) fn pull(&self, offset: Vec2) -> Vec2 {
        if offset.length_squared() > self.reach * self.reach {
            return Vec2::ZERO;
        }
        let distance = math::max(offset.length(), self.core);
        offset * (self.strength / (distance * distance * distance))
    }

    /// The velocity of a circular orbit, anticlockwise, at `offset` from a well: v² = a r.
    pub(crate) fn orbit(&self, offset: Vec2) -> Vec2 {
        offset.perp().normalize_or_zero() * (self.pull(offset).length() * offset.length()).sqrt()
    }
}

impl Asteroids {
    pub(crate) fn pull_toward_wells(&mut self) {
        let Some(gravity) = self.tuning.wells else { return };
        for well in &self.wells {
            let ships = self.ships.iter_mut().filter(|ship| ship.is_flying());
            // A comet keeps to the lane that was shown.
            let rocks = self.rocks.iter_mut().filter(|rock| rock.stuff != Stuff::Comet);
            let bodies = (ships.map(|ship| &mut ship.body))
                .chain(rocks.map(|rock| &mut rock.body))
                .chain(self.shots.iter_mut().map(|shot| &mut shot.body));
            bodies.for_each(|body| {
                let offset = self.field.between(body.position, well.position);
                body.push(gravity.pull(offset) * body.mass);
            });
        }
    }

    /// Opens this wave's wells on alternate sides, clear of the centre, where ships return.
    pub(crate) fn open_wells(&mut self) {
        let scheduled = self.tuning.wells.map_or(0, |wells| wells.schedule.count(self.wave.number));
        let count = self.stream().map_or(scheduled, |stream| stream.wells.into());
        let mut side = if self.rng.chance(0.5) { 1.0 } else { -1.0 };
        for _ in 0..count {
            let share = Vec2::new(side * self.rng.range(0.3, 0.34), self.rng.range(-0.25, 0.25));
            let position = self.field.centre() + share * self.field.size();
            self.wells.push(Well { position, surface: None });
            side = -side;
        }
    }
}
