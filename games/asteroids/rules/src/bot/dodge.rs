//! Getting out of the way: try a few burns in the mind, and pick the one with the most room.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::Vec2;
use norimono_sim::math;

use super::plan::Plan;
use super::sight::{Cockpit, Contact};

/// The turns to try before a burn, in radians. Thrusting astern covers the other half circle.
const TURNS: [f32; 5] = [0.0, FRAC_PI_4, -FRAC_PI_4, FRAC_PI_2, -FRAC_PI_2];
/// The length of an imagined burn, in seconds.
const BURN: f32 = 0.35;
/// How long after it the path is followed, in seconds.
const COAST: f32 = 0.8;
/// More room than this, in px, is no better.
const AMPLE: f32 = 45.0;
/// The room that each radian of turning must win to be worth it, in px.
const TURN_COST: f32 = 6.0;

/// A burn, simplified to a sudden change of velocity halfway through it.
struct Escape {
    plan: Plan,
    delay: f32,
    change: Vec2,
    cost: f32,
    /// The least gap, in px, to any danger considered so far.
    room: f32,
}

pub(super) fn best_escape(cockpit: &Cockpit) -> Plan {
    let flight = cockpit.game.tuning.ship;
    let mut escapes = TURNS.map(|turn| {
        let heading = cockpit.ship.heading + turn;
        let change_for_force = Vec2::from_angle(heading) * BURN / flight.mass;
        [(1.0, flight.thrust), (-1.0, -flight.reverse_thrust)].map(|(throttle, force)| Escape {
            plan: Plan::Burn { heading, throttle },
            delay: turn.abs() / flight.turn_rate + BURN / 2.0,
            change: change_for_force * force,
            cost: turn.abs() * TURN_COST,
            room: AMPLE,
        })
    });
    let escapes = escapes.as_flattened_mut();
    let within_reach = flight.thrust / flight.mass * BURN * COAST + AMPLE;
    let matters =
        |danger: &Contact| cockpit.time_to_hit(danger, within_reach, BURN + COAST).is_some();
    cockpit.dangers().filter(matters).for_each(|danger| {
        for escape in escapes.iter_mut() {
            let gap = escape.closest_approach(&danger) - danger.radius - flight.radius;
            escape.room = math::min(escape.room, gap);
        }
    });
    let merit = |escape: &Escape| escape.room - escape.cost;
    let best = escapes.iter().max_by(|one, other| merit(one).total_cmp(&merit(other)));
    best.map_or(Plan::Wait, |escape| escape.plan)
}

impl Escape {
    fn closest_approach(&self, danger: &Contact) -> f32 {
        let start = danger.offset + danger.velocity * self.delay;
        let path = (danger.velocity - self.change) * COAST;
        let share = (-start.dot(path) / (path.length_squared() + 1.0)).clamp(0.0, 1.0);
        (start + path * share).length()
    }
}
