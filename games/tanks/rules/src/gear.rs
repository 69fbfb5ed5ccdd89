//! The timers of what a tank carries besides its gun.

use norimono_sim::{Lifetime, Ticks};

/// The state of a tank's mortar and upgrades, and of what has been done to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gear {
    /// The wait for the next lob.
    pub mortar: Lifetime,
    /// The dash under way.
    pub dash: Lifetime,
    /// The wait for the next dash.
    pub dash_rest: Lifetime,
    /// The wait until reactive armour is ready.
    pub reactive: Lifetime,
    /// The time for which a shock has stopped it.
    pub stun: Lifetime,
    /// Whether it has dug in.
    pub is_dug_in: bool,
    /// Ticks since it was harmed.
    pub unhurt: Ticks,
    /// Ticks for which it has stood.
    pub(crate) standing: Ticks,
    /// The time in which a second tap forward is a dash, and whether the stick is forward now.
    pub(crate) second_tap: Lifetime,
    pub(crate) was_forward: bool,
    /// The wait before it can ram again.
    pub(crate) ram: Lifetime,
}

impl Gear {
    /// Lets a tick pass.
    pub(crate) fn tick(&mut self) {
        let Self { mortar, dash_rest, reactive, stun, second_tap, ram, .. } = self;
        for timer in [mortar, dash_rest, reactive, stun, second_tap, ram] {
            timer.tick();
        }
        self.unhurt = self.unhurt.saturating_add(1);
    }
}
