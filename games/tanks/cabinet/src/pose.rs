//! Where a tank is between two ticks.

use norimono_cabinet::Frame;
use norimono_sim::math;
use norimono_tanks::{Tank, Tanks};

/// A seat's tank at the frame's moment.
pub(crate) fn posed(frame: &Frame<Tanks>, seat: usize) -> Tank {
    between(&frame.previous.tanks()[seat], &frame.game.tanks()[seat], frame.blend)
}

/// A tank a share `t` of the way from one tick to the next. One that has just arrived is not blended.
fn between(before: &Tank, now: &Tank, t: f32) -> Tank {
    let mut tank = *now;
    // A new mission moves a tank further than any drive.
    if before.is_alive() && before.position.distance(now.position) < now.length {
        tank.position = before.position.lerp(now.position, t);
        tank.attitude = before.attitude * (1.0 - t) + now.attitude * t;
        tank.heading = math::lerp_angle(before.heading, now.heading, t);
        tank.turret = math::lerp_angle(before.turret, now.turret, t);
        tank.elevation = math::lerp(before.elevation, now.elevation, t);
    }
    tank
}
