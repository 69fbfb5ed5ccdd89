//! How a hull sways and its tracks run.

use glam::Vec2;
use norimono_sim::DT;
use norimono_tanks::Tank;

use crate::models::Tracks;

/// The movements of a tank that the rules know nothing of.
#[derive(Clone, Copy)]
pub(super) struct Animation {
    /// How far the left and right tracks have run, in tank lengths.
    pub run: [f32; 2],
    /// How far the top of the hull sways on its springs over the map, in radians, and how quickly.
    pub sway: Vec2,
    pub sway_rate: Vec2,
    pub velocity: Vec2,
    /// Seconds since it fired, was hit and arrived.
    pub fired: f32,
    pub hit: f32,
    pub arrived: f32,
}

impl Animation {
    const LONG_AGO: f32 = 60.0;
    pub const STILL: Self = Self {
        run: [0.0; 2],
        sway: Vec2::ZERO,
        sway_rate: Vec2::ZERO,
        velocity: Vec2::ZERO,
        fired: Self::LONG_AGO,
        hit: Self::LONG_AGO,
        arrived: Self::LONG_AGO,
    };

    pub fn tick(&mut self, tank: &Tank) {
        const STIFFNESS: f32 = 130.0;
        const DAMPING: f32 = 9.0;
        let (ahead, round) = (tank.speed / tank.length, tank.turn_rate * Tracks::OFFSET * 2.0);
        self.run = [self.run[0] + (ahead + round) * DT, self.run[1] + (ahead - round) * DT];
        let jolt = (tank.velocity - self.velocity).clamp_length_max(2.0);
        self.sway_rate -= jolt * 0.32 + (self.sway * STIFFNESS + self.sway_rate * DAMPING) * DT;
        self.sway += self.sway_rate * DT;
        self.velocity = tank.velocity;
        for since in [&mut self.fired, &mut self.hit, &mut self.arrived] {
            *since += DT;
        }
    }
}
