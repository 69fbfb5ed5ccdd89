//! The pedals, the automatic gearbox and the engine.

use norimono_sim::math::{approach, lerp, max, min, ramp};
use norimono_sim::{Controls, DT, Lifetime};

use crate::car::IDLE_REVS;
use crate::{Car, Gear, Handling};

/// Revs are shares of the red line.
const CHANGE_UP_REVS: f32 = 0.97;
/// The gearbox changes down when the lower gear would turn slower than this.
const CHANGE_DOWN_REVS: f32 = 0.85;
/// Where the slipping clutch holds the engine as the car pulls away.
const LAUNCH_REVS: f32 = 0.55;
/// How quickly the revs can change, per second.
const REV_RATE: f32 = 3.5;
/// The share of its power that the engine would give at no revs.
const LOW_END_POWER: f32 = 0.8;
/// Below this speed the other pedal changes direction, in m/s.
const STANDSTILL: f32 = 0.4;

impl Car {
    /// Lets the engine answer the throttle while the lights hold the car.
    pub(crate) fn rev_on_the_spot(&mut self, controls: Controls) {
        self.throttle = max(controls.movement().y, 0.0);
        self.rev_toward(lerp(IDLE_REVS, CHANGE_DOWN_REVS, self.throttle));
    }

    /// Sets a car going at a speed, in the gear for it.
    pub(crate) fn set_rolling(&mut self, speed: f32, handling: &Handling) {
        let outgrown = handling.gears.iter().filter(|&&top| top * CHANGE_UP_REVS < speed).count();
        self.gear = Gear::Forward((outgrown + 1).min(handling.gears.len()) as u8);
        self.body.velocity = self.forward * speed;
        self.follow_the_slope();
    }

    /// Takes every foot and hand off the controls.
    pub(crate) fn let_go(&mut self) {
        (self.throttle, self.brake, self.handbrake, self.steering) = (0.0, 0.0, false, 0.0);
        (self.slip, self.revs) = ([0.0; 2], IDLE_REVS);
        (self.swing, self.boost) = (None, Lifetime::default());
    }

    pub(super) fn work_pedals(&mut self, pedal: f32, speed: f32) {
        if pedal < 0.0 && speed < STANDSTILL {
            self.gear = Gear::Reverse;
        } else if self.gear == Gear::Reverse && pedal > 0.0 && speed > -STANDSTILL {
            self.gear = Gear::Forward(1);
        }
        let onward = if self.gear == Gear::Reverse { -pedal } else { pedal };
        (self.throttle, self.brake) = (max(onward, 0.0), max(-onward, 0.0));
    }

    pub(super) fn change_gear(&mut self, speed: f32, handling: &Handling) {
        self.shifting.tick();
        if let Gear::Forward(gear) = self.gear {
            let revs_in = |gear: u8| speed / handling.gears[usize::from(gear - 1)];
            if usize::from(gear) < handling.gears.len() && revs_in(gear) > CHANGE_UP_REVS {
                self.gear = Gear::Forward(gear + 1);
                self.shifting = Lifetime::new(handling.shift_ticks);
            } else if gear > 1 && revs_in(gear - 1) < CHANGE_DOWN_REVS {
                self.gear = Gear::Forward(gear - 1);
            }
        }
        let clutch = lerp(IDLE_REVS, LAUNCH_REVS, self.throttle);
        self.rev_toward(max(speed.abs() / self.red_line_speed(handling), clutch));
    }

    /// The engine's push on the rear wheels, in m/s²; negative in reverse.
    pub(super) fn thrust(&self, speed: f32, handling: &Handling) -> f32 {
        if !self.shifting.is_over() {
            return 0.0;
        }
        let direction = if self.gear == Gear::Reverse { -1.0 } else { 1.0 };
        let limiter = ramp(1.0, 0.98, direction * speed / self.red_line_speed(handling));
        let power = lerp(LOW_END_POWER, 1.0, self.revs) * limiter;
        direction * self.throttle * power * self.footing.thrust(handling, speed.abs())
    }

    fn red_line_speed(&self, handling: &Handling) -> f32 {
        match self.gear {
            Gear::Reverse => handling.reverse_speed,
            Gear::Forward(gear) => handling.gears[usize::from(gear - 1)],
        }
    }

    fn rev_toward(&mut self, revs: f32) {
        self.revs = approach(self.revs, min(revs, 1.0), REV_RATE * DT);
    }
}
