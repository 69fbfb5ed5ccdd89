//! How much aiming is done for a player. The aid steps back while they aim for themselves.

use glam::Vec2;
use norimono_sim::{Button, Controls, Lifetime, Ticks, seconds};
use norimono_tanks::{AimAid, Tanks};

/// Ticks of driving without aiming after which the aid takes over again. Standing doesn't count,
/// so a gun that was laid by hand stays laid.
const HANDS_OFF: Ticks = seconds(5.0);
/// The pushing, in ticks at full stick, that takes over the turret. Less is a nudged mouse.
const TAKES_TURRET: f32 = 1.5;
/// The share of past pushing that still counts a tick later.
const MEMORY: f32 = 0.95;
/// Ticks of mostly upward or downward aiming that take over the barrel. Less is a mouse's wobble.
const TAKES_BARREL: Ticks = 6;

#[derive(Clone)]
pub(super) struct Assist {
    /// The most that the player wants, which the special button changes.
    chosen: Option<AimAid>,
    special_was_down: bool,
    hands: Hands,
}

/// What the player has been doing with the aim stick.
#[derive(Clone, Default)]
struct Hands {
    on_turret: Lifetime,
    on_barrel: Lifetime,
    pushing: f32,
    raising_for: Ticks,
}

impl Hands {
    fn watch(&mut self, controls: Controls) {
        let aim = controls.aim();
        self.pushing = self.pushing * MEMORY + aim.length();
        self.raising_for = if aim.y.abs() > aim.x.abs() { self.raising_for + 1 } else { 0 };
        if aim != Vec2::ZERO {
            if self.pushing >= TAKES_TURRET || !self.on_turret.is_over() {
                self.on_turret = Lifetime::new(HANDS_OFF);
            }
            if self.raising_for >= TAKES_BARREL || !self.on_barrel.is_over() {
                self.on_barrel = Lifetime::new(HANDS_OFF);
            }
        } else if controls.movement() != Vec2::ZERO {
            self.on_turret.tick();
            self.on_barrel.tick();
        }
    }
}

impl Assist {
    pub fn new() -> Self {
        Self { chosen: Some(AimAid::Full), special_was_down: false, hands: Hands::default() }
    }

    /// Forgets how the player has been aiming, but not their choice of aid.
    pub fn reset(&mut self) {
        self.hands = Hands::default();
    }

    /// The most that the player wants.
    pub fn chosen(&self) -> Option<AimAid> {
        self.chosen
    }

    /// The aid at work now.
    pub fn aid(&self) -> Option<AimAid> {
        let chosen = self.chosen.filter(|_| self.hands.on_barrel.is_over())?;
        Some(if self.hands.on_turret.is_over() { chosen } else { AimAid::Range })
    }

    /// A player's controls for this tick, with the aid's share added.
    pub fn apply(&mut self, game: &Tanks, seat: usize, controls: Controls) -> Controls {
        // Where there is a mortar, the button is its trigger.
        let special = controls.holds(Button::Special) && !game.rules().has_lobs();
        if special && !self.special_was_down {
            self.chosen = match self.chosen {
                Some(AimAid::Full) => Some(AimAid::Range),
                Some(_) => None,
                None => Some(AimAid::Full),
            };
            self.hands = Hands::default();
        }
        self.special_was_down = special;
        self.hands.watch(controls);
        let is_raising = self.hands.raising_for > 0;
        let own = if is_raising { controls } else { controls.with_aim(controls.aim().x, 0.0) };
        self.aid().map_or(controls, |aid| aid.apply(game, seat, own))
    }
}

#[cfg(test)]
mod tests {
    use norimono_sim::{Game, Options, Setup};

    use super::*;

    fn after(presses: &[(Controls, Ticks)]) -> Option<AimAid> {
        let game = Tanks::new(&Setup::new(Options::default()).unwrap());
        let mut assist = Assist::new();
        for &(controls, ticks) in presses {
            for _ in 0..ticks {
                assist.apply(&game, 0, controls);
            }
        }
        assist.aid()
    }

    #[test]
    fn the_aid_gives_up_what_the_player_aims_and_takes_it_back_after_5_s_of_driving() {
        let [turn, raise] = [(1.0, 0.3), (0.0, 1.0)].map(|(x, y)| Controls::NONE.with_aim(x, y));
        let drive = Controls::NONE.with_movement(0.0, 1.0);
        assert_eq!(after(&[(turn, 30), (drive, 299), (Controls::NONE, 600)]), Some(AimAid::Range));
        assert_eq!(after(&[(raise, 6), (turn, 600)]), None);
        assert_eq!(after(&[(raise, 6), (drive, 300)]), Some(AimAid::Full));
    }

    #[test]
    fn a_nudged_mouse_takes_nothing_from_the_aid() {
        assert_eq!(after(&[(Controls::NONE.with_aim(0.3, 0.4), 2)]), Some(AimAid::Full));
    }

    #[test]
    fn the_special_button_steps_through_the_aids() {
        let tap = [(Controls::NONE.with(Button::Special, true), 5), (Controls::NONE, 5)];
        let aids = [1, 2, 3].map(|taps| after(&tap.repeat(taps)));
        assert_eq!(aids, [Some(AimAid::Range), None, Some(AimAid::Full)]);
    }
}
