//! What each upgrade is worth.

use norimono_sim::seconds;

use crate::Warhead;
use crate::tuning::Workshop;

pub(super) const WORKSHOP: Workshop = Workshop {
    bomblets: 4,
    bomblet: Warhead { damage: 12.0, splash_damage: 12.0, splash_radius: 4.5 },
    bounces: 2,
    bounce_power: 0.6,
    bounce_reach: 32.0,
    smoke_radius: 10.0,
    smoke_life: seconds(5.0),
    smoke_error: 0.3,
    mortar_bombs: 3,
    plough_damage: 90.0,
    plough_guard: 0.25,
    dash_speed: 28.0,
    dash_time: seconds(0.6),
    dash_rest: seconds(2.5),
    twin_power: 0.7,
    piercing_floor: 1.1,
    piercing_plating: 2.5,
    guided_rate: 1.0,
    guided_sight: 30.0,
    mending: 4.0,
    mending_after: seconds(4.0),
    reactive_rest: seconds(12.0),
    bullet_damage: 3.5,
    bullet_range: 36.0,
    bullet_every: seconds(0.25),
    spade_after: seconds(0.5),
    spade_share: 0.5,
    chain: Warhead { damage: 0.0, splash_damage: 90.0, splash_radius: 24.0 },
    salvage: 7.0,
    stun: seconds(1.3),
    shock_radius: 8.0,
};
