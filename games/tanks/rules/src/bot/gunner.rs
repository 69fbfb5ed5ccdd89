//! A bot's gunner: solves the arc, leads the target, errs by its skill and fires.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use norimono_sim::{DT, Rng, Ticks, math};

use super::situation::Situation;
use crate::ballistics::Solution;
use crate::{Kind, Tank, bearing, direction};

/// The gun is on target within this many radians.
const TOLERANCE: f32 = 0.012;

#[derive(Clone, Debug, Default)]
pub(super) struct Gunner {
    /// How the next shot errs, for each metre of range. Drawn afresh for each shell.
    error: Option<Vec2>,
    /// Ticks for which the gun has been loaded.
    loaded_for: Ticks,
    /// The same for the mortar.
    mortar_loaded_for: Ticks,
    arc_is_clear: bool,
    on_target: bool,
}

impl Gunner {
    /// Where the gun should point in this tick.
    pub(super) fn lay(
        &mut self,
        situation: Situation,
        foe: Option<&Tank>,
        rng: &mut Rng,
    ) -> Option<Solution> {
        let Situation { game, tank, talent, .. } = situation;
        self.loaded_for = if tank.reload.is_over() { self.loaded_for + 1 } else { 0 };
        if !tank.reload.is_over() && tank.reload.age() == 0 {
            self.error = None;
        }
        self.on_target = false;
        self.mortar_loaded_for =
            if tank.gear.mortar.is_over() { self.mortar_loaded_for + 1 } else { 0 };
        let Some(foe) = foe else {
            self.arc_is_clear = false;
            return None;
        };
        let offset = foe.place() - tank.place();
        let error = self.error.get_or_insert_with(|| direction(rng.angle()) * rng.unit());
        // Nobody holds a course for as long as a lob is in the air.
        let trust = if game.tuning.class(tank.kind).lobs { 0.5 } else { 1.0 };
        let error = *error * talent.scatter * offset.length() * trust;
        let Some(aim) = game.intercept(tank, foe, talent.lead * trust, error) else {
            self.arc_is_clear = false;
            return Some(Solution {
                bearing: bearing(offset),
                elevation: FRAC_PI_4 / 2.0,
                time: 0.0,
            });
        };
        if situation.glancing {
            self.arc_is_clear = game.is_worth_firing(tank, aim);
        }
        // A target that is close by sweeps past quickly, but is that much wider.
        let tolerance = TOLERANCE + 0.6 / math::max(offset.length(), 1.0);
        self.on_target = math::wrap_angle(aim.bearing - tank.turret).abs() < tolerance
            && (aim.elevation - tank.elevation).abs() < tolerance;
        self.arc_is_clear &= foe.shield.left() as f32 * DT <= aim.time;
        Some(aim)
    }

    /// Whether to lob. A bomb is slow, so a battle tank keeps it for a foe who is.
    pub(super) fn lobs(&self, situation: Situation) -> bool {
        const SLOW: f32 = 7.0;
        let Situation { game, tank, talent, seat, .. } = situation;
        let is_worth_it = |foe: &Tank| {
            !foe.is_immune()
                && (tank.kind != Kind::Battle || foe.kind.is_boss() || foe.speed.abs() < SLOW)
        };
        situation.glancing
            && self.mortar_loaded_for > talent.mortar_lapse
            && game.lob_target(seat).is_some_and(|foe| is_worth_it(&game.tanks[foe]))
    }

    pub(super) fn has_shot(&self) -> bool {
        self.arc_is_clear
    }

    pub(super) fn is_on_target(&self) -> bool {
        self.on_target
    }

    pub(super) fn wants_to_fire(&self, situation: Situation) -> bool {
        self.arc_is_clear && self.loaded_for > situation.talent.hesitation
    }

    pub(super) fn fires(&self, situation: Situation) -> bool {
        self.on_target && self.wants_to_fire(situation)
    }
}
