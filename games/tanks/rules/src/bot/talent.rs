//! The numbers that make one bot better than another.

use norimono_sim::{Skill, Ticks};

/// What a skill is made of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Talent {
    /// The most that a shot is aimed wide, in metres for each metre of range.
    pub(super) scatter: f32,
    /// The share of a target's velocity that it allows for.
    pub(super) lead: f32,
    /// Ticks for which it dithers with a loaded gun.
    pub(super) hesitation: Ticks,
    /// Ticks from a foe's shot to its swerve, if it dodges at all.
    pub(super) reaction: Option<Ticks>,
    /// How far it pushes the throttle.
    pub(super) pace: f32,
    /// Ticks for which it stands to shoot on reaching a firing place.
    pub(super) dwell: Ticks,
    /// Whether it steers round mines.
    pub(super) is_wary: bool,
    /// Ticks for which it forgets a loaded mortar.
    pub(super) mortar_lapse: Ticks,
}

impl Talent {
    pub(super) fn of(skill: Skill) -> Self {
        Self {
            scatter: skill.pick([0.2, 0.125, 0.07, 0.015]),
            lead: skill.pick([0.25, 0.6, 0.85, 1.0]),
            hesitation: skill.pick([80, 40, 15, 0]),
            reaction: skill.pick([None, None, Some(32), Some(14)]),
            pace: skill.pick([0.65, 0.8, 0.95, 1.0]),
            dwell: skill.pick([200, 140, 60, 0]),
            is_wary: skill > Skill::Easy,
            mortar_lapse: skill.pick([240, 120, 40, 0]),
        }
    }
}
