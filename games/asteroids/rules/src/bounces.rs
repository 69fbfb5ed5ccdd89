//! Rocks bouncing off each other, and steel breaking what it hits.

use glam::Vec2;
use norimono_sim::{Body, Work, math};

use crate::{Asteroids, Event, Field, Rock, work};

/// Overlapping rocks are eased apart by at most this much a tick, in px, so that none jumps.
const EASING: f32 = 1.0;

impl Asteroids {
    /// Sweep and prune: with the rocks in order from left to right, each need only be tested
    /// against the next few, so the cost follows the number of rocks and not its square.
    pub(crate) fn bounce_rocks(&mut self, events: &mut Vec<Event>) {
        let Some(restitution) = self.tuning.rocks.restitution else { return };
        let mut cost = sort_left_to_right(&mut self.rocks);
        let (field, size) = (self.field, self.field.size());
        let mut any_touched = self.rocks.iter().any(|rock| rock.cracked);
        for index in 0..self.rocks.len() {
            let (before, rest) = self.rocks.split_at_mut(index);
            let Some((rock, after)) = rest.split_first_mut() else { break };
            let right = rock.body.position.x + rock.radius;
            // Past the right edge, the order goes on from the left one.
            for (others, right) in [(after, right), (before, right - size.x)] {
                for other in others.iter_mut().take_while(|other| left_edge(other) < right) {
                    cost += work::NEIGHBOUR;
                    // Most rocks that share a column are far above or below.
                    let rise = (other.body.position.y - rock.body.position.y).abs();
                    if math::min(rise, size.y - rise) < rock.radius + other.radius {
                        cost += work::CONTACT;
                        any_touched |= collide(rock, other, field, restitution, events);
                    }
                }
            }
        }
        self.work += cost;
        if any_touched {
            self.settle_after_bounces(events);
        }
    }

    fn settle_after_bounces(&mut self, events: &mut Vec<Event>) {
        // Backward, as breaking a rock moves those after it.
        for index in (0..self.rocks.len()).rev() {
            let rock = &mut self.rocks[index];
            rock.body.position = self.field.wrap(rock.body.position);
            if rock.cracked {
                let by = rock.pushed_by;
                self.strike_rock(index, Vec2::ZERO, by, events);
            }
        }
    }
}

fn left_edge(rock: &Rock) -> f32 {
    rock.body.position.x - rock.radius
}

/// An insertion sort, as the order hardly changes from one tick to the next. It returns its cost.
fn sort_left_to_right(rocks: &mut [Rock]) -> Work {
    let mut cost = 0;
    for next in 1..rocks.len() {
        let mut place = next;
        while place > 0 && left_edge(&rocks[place - 1]) > left_edge(&rocks[place]) {
            rocks.swap(place - 1, place);
            place -= 1;
            cost += work::NEIGHBOUR;
        }
    }
    cost
}

/// Bounces two rocks if they touch, and says whether they did.
#[inline]
fn collide(
    one: &mut Rock,
    other: &mut Rock,
    field: Field,
    restitution: f32,
    events: &mut Vec<Event>,
) -> bool {
    let offset = field.between(one.body.position, other.body.position);
    let reach = one.radius + other.radius;
    if offset.length_squared() >= reach * reach {
        return false;
    }
    if one.ploughs() || other.ploughs() {
        plough(one, other);
        plough(other, one);
        return true;
    }
    let (normal, distance) = offset.normalize_and_length();
    let overlap = math::min(reach - distance, EASING);
    if let Some(speed) = rebound(&mut one.body, &mut other.body, normal, overlap, restitution) {
        let position = field.wrap(one.body.position + normal * one.radius);
        events.push(Event::RocksBounced { position, speed });
        if one.is_steel() != other.is_steel() {
            let (steel, stone) = if one.is_steel() { (one, other) } else { (other, one) };
            (stone.cracked, stone.pushed_by) = (true, steel.pushed_by);
        }
    }
    true
}

/// A comet cracks the rock in its way and a swung rock crushes it, and neither is turned aside.
fn plough(hammer: &mut Rock, rock: &mut Rock) {
    if rock.ploughs() || rock.is_steel() || rock.cracked {
        return;
    }
    rock.cracked = true;
    if let Some(swing) = &mut hammer.swing {
        rock.crush(swing.seat);
        swing.blows = swing.blows.saturating_sub(1);
        hammer.cracked |= swing.blows == 0;
    }
}

/// Moves two bodies `overlap` apart along `normal`, which points from `one` to `other`, about their
/// centre of mass. If they were closing, it bounces them and returns the speed at which they met.
///
/// With masses m₁ and m₂ (tonnes), velocities v₁ and v₂ (px/s) and the unit normal n, they close at
/// c = (v₁ − v₂)·n. An impulse j n (tonne px/s) goes to the second and its opposite to the first,
/// which conserves momentum and leaves them closing at c − j (1/m₁ + 1/m₂). Restitution e asks for
/// that to be −e c, so
///
/// ```text
/// j   = (1 + e) c m₁ m₂ / (m₁ + m₂)
/// Δv₁ = −j n / m₁ = −(1 + e) c s n          where s = m₂ / (m₁ + m₂)
/// Δv₂ = +j n / m₂ = +(1 + e) c (1 − s) n
/// ```
///
/// The energy lost is ½ (1 − e²) c² m₁ m₂ / (m₁ + m₂), so with e ≤ 1 none is gained.
#[inline]
pub(crate) fn rebound(
    one: &mut Body<Vec2>,
    other: &mut Body<Vec2>,
    normal: Vec2,
    overlap: f32,
    restitution: f32,
) -> Option<f32> {
    debug_assert!(one.mass > 0.0 && other.mass > 0.0, "every body has mass");
    debug_assert!((0.0..=1.0).contains(&restitution), "no bounce gains energy");
    // Each gives way in proportion to the other's mass.
    let share = other.mass / (one.mass + other.mass);
    let (one_gives, other_gives) = (normal * share, normal * (1.0 - share));
    one.position -= one_gives * overlap;
    other.position += other_gives * overlap;
    let closing = (one.velocity - other.velocity).dot(normal);
    if closing <= 0.0 {
        return None;
    }
    let change = (1.0 + restitution) * closing;
    one.velocity -= one_gives * change;
    other.velocity += other_gives * change;
    Some(closing)
}
