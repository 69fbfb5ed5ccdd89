//! The aim aid, which works the aim stick for a player. It is no part of the rules: what it
//! presses is what a replay records.

use glam::Vec2;
use norimono_sim::{Controls, math};

use crate::{Tank, Tanks, bearing, direction};

/// How far to either side of the hull the full aid looks for a target, in radians.
const HULL_CONE: f32 = 0.8;
/// How far round it stays on a foe that the gun is on, so that a player can fire while driving
/// across the foe's line, which is how shells are dodged.
const HOLDING_CONE: f32 = 1.35;
/// How far to either side of the gun the range aid looks, in radians.
const GUN_CONE: f32 = 0.3;
/// With no target, the gun is laid on the ground this many metres off.
const REST_RANGE: f32 = 45.0;
/// Metres of range that weigh as much as a radian off the line, in choosing a target.
const METRES_PER_RADIAN: f32 = 110.0;
/// What having no clear arc to a foe weighs, in radians.
const BLOCKED: f32 = 0.6;

/// What being an objective or carrying a flag is worth, likewise.
const WANTED: f32 = 0.45;

/// How much of the aiming is done for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AimAid {
    /// Sets the range of the foe that the gun points at. The player turns the turret.
    Range,
    /// Also turns the turret: onto a foe ahead of the hull, or else straight ahead.
    Full,
}

impl AimAid {
    /// The seat of the foe that it is aiming at.
    pub fn target(self, game: &Tanks, seat: usize) -> Option<usize> {
        let tank = game.tanks.get(seat).filter(|tank| tank.is_alive())?;
        let turns_turret = self.turns_turret(game, tank);
        let line = if turns_turret { tank.heading } else { tank.turret };
        let candidates = game.foes(tank.team).filter_map(|(seat, foe)| {
            let offset = foe.place() - tank.place();
            let off = |line: f32| math::wrap_angle(bearing(offset) - line).abs();
            let cone = match turns_turret {
                true if off(tank.turret) < GUN_CONE => HOLDING_CONE,
                true => HULL_CONE,
                false => GUN_CONE,
            };
            // Counting the gun's own line keeps it from flitting between two foes.
            let cost = off(line) + 0.4 * off(tank.turret) + offset.length() / METRES_PER_RADIAN;
            let aim = game.aim_at(tank, foe.centre()).filter(|_| off(line) < cone)?;
            let cost = cost
                - if (foe.is_quarry && !foe.is_immune()) || game.is_carrier(seat) {
                    WANTED
                } else {
                    0.0
                };
            Some((seat, cost + if game.is_worth_firing(tank, aim) { 0.0 } else { BLOCKED }))
        });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
    }

    /// A player's controls with the aim stick worked for them. An axis that they are pushing
    /// themselves is left alone.
    pub fn apply(self, game: &Tanks, seat: usize, controls: Controls) -> Controls {
        let Some(tank) = game.tanks.get(seat).filter(|tank| tank.is_alive()) else {
            return controls;
        };
        let turns_turret = self.turns_turret(game, tank);
        let on_target = self.target(game, seat).map(|foe| &game.tanks[foe]).and_then(|foe| {
            game.intercept(tank, foe, 1.0, Vec2::ZERO).or_else(|| game.aim_at(tank, foe.centre()))
        });
        let at_rest = || {
            let line = if turns_turret { tank.heading } else { tank.turret };
            let ground = game.terrain.point(tank.place() + direction(line) * REST_RANGE);
            game.aim_at(tank, ground)
        };
        let Some(aim) = on_target.or_else(at_rest) else { return controls };
        let (own, aided) = (controls.aim(), game.aim_stick(tank, aim.bearing, aim.elevation));
        controls.with_aim(
            if own.x == 0.0 && turns_turret { aided.x } else { own.x },
            if own.y == 0.0 { aided.y } else { own.y },
        )
    }

    fn turns_turret(self, game: &Tanks, tank: &Tank) -> bool {
        self == Self::Full && game.tuning.class(tank.kind).turret_rate > 0.0
    }
}
