//! Newton's second law for everything on the field, and the wrap at its edges.

use glam::Vec2;
use norimono_sim::{Body, DT, Work};

use crate::{Asteroids, Field, work};

impl Asteroids {
    /// After this, each body was at `position - velocity * DT` when the tick began. Collisions
    /// rely on that to test whole paths.
    pub(crate) fn move_bodies(&mut self) {
        let field = self.field;
        let bodies = (self.rocks.len() + self.shots.len()) as Work;
        self.work += bodies * (work::BODY + self.wells.len() as Work * work::PULL);
        for ship in &mut self.ships {
            advance(&mut ship.body, self.tuning.ship.speed_cap, field);
        }
        for rock in &mut self.rocks {
            advance(&mut rock.body, Some(self.tuning.rocks.speed_cap), field);
        }
        for shot in &mut self.shots {
            advance(&mut shot.body, None, field);
        }
        for pick_up in &mut self.pick_ups {
            advance(&mut pick_up.body, None, field);
        }
        if let Some(saucer) = &mut self.saucer {
            advance(&mut saucer.body, None, field);
        }
    }
}

#[inline]
fn advance(body: &mut Body<Vec2>, speed_cap: Option<f32>, field: Field) {
    let start = body.position;
    body.advance();
    if let Some(cap) = speed_cap.filter(|cap| body.velocity.length_squared() > cap * cap) {
        body.velocity = body.velocity.clamp_length_max(cap);
        body.position = start + body.velocity * DT;
    }
    debug_assert!(body.position.is_finite() && body.velocity.is_finite(), "{body:?}");
    body.position = field.wrap(body.position);
}

/// The direction in which to fire at `speed` so as to meet a target that is at `offset` and moves
/// at `velocity`, both relative to the gun; and the seconds until they meet.
///
/// With offset d (px), velocity v and speed s (px/s), they meet after t seconds if |d + v t| = s t.
/// Squared, with b = d·v (`receding`) and a = s² − |v|² (`surplus`), that is a t² − 2 b t − |d|² = 0:
///
/// ```text
/// t = (b + √(b² + a |d|²)) / a = |d|² / (√(b² + a |d|²) − b)
/// ```
///
/// The second form holds when a is zero too, for a target as fast as the shot.
pub(crate) fn intercept(offset: Vec2, velocity: Vec2, speed: f32) -> Option<(Vec2, f32)> {
    let receding = offset.dot(velocity);
    let surplus = speed * speed - velocity.length_squared();
    let discriminant = receding * receding + surplus * offset.length_squared();
    if discriminant < 0.0 {
        return None;
    }
    let time = offset.length_squared() / (discriminant.sqrt() - receding);
    let direction = (offset + velocity * time).try_normalize()?;
    (time > 0.0).then_some((direction, time))
}
