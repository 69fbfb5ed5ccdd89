//! What sets some of the campaign's enemies apart: phases, flight, screens and a fort's shield.

use glam::Vec3;
use norimono_sim::collide::sweep_box;
use norimono_sim::{DT, Lifetime, math};

use crate::{Event, Kind, Phase, Tank, Tanks};

/// How quickly an airship rises and sinks, in m/s.
const CLIMB: f32 = 4.0;
/// Metres from a shield-bearer's nose to its screen, and the screen's thickness.
const SCREEN_GAP: f32 = 1.6;
const SCREEN_THICKNESS: f32 = 0.4;

/// A shield-bearer's screen: an upright box in the axes of its hull.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Screen {
    /// Its middle.
    pub centre: Vec3,
    /// Its width, height and thickness, in metres.
    pub size: Vec3,
}

impl Tanks {
    /// How a boss is fighting now.
    pub fn phase(&self, tank: &Tank) -> Option<&Phase> {
        Some(&self.tuning.arsenal.as_ref()?.boss(tank.kind)?.phases[usize::from(tank.phase)])
    }

    /// Moves a boss on to its next phase, if it has lost another third of its armour.
    pub(crate) fn review_phase(&mut self, seat: u8, events: &mut Vec<Event>) {
        let tank = &mut self.tanks[usize::from(seat)];
        let Some(arsenal) = self.tuning.arsenal.as_ref().filter(|_| tank.kind.is_boss()) else {
            return;
        };
        let lost = 1.0 - tank.armour / self.tuning.class(tank.kind).armour;
        if tank.phase < 2 && lost * 3.0 >= f32::from(tank.phase + 1) {
            (tank.phase, tank.shield) = (tank.phase + 1, Lifetime::new(arsenal.phase_change));
            events.push(Event::PhaseBegan { seat });
        }
    }

    pub(crate) fn tend_specialists(&mut self) {
        let Some(arsenal) = &self.tuning.arsenal else { return };
        let has_bunker = self.tanks.iter().any(|tank| tank.is_alive() && tank.kind == Kind::Bunker);
        for tank in self.tanks.iter_mut().filter(|tank| tank.is_alive()) {
            if tank.kind.flies() {
                let cruising = self.terrain.height(tank.place()) + arsenal.altitude;
                tank.position.y = math::approach(tank.position.y, cruising, CLIMB * DT);
            } else if tank.kind == Kind::Keep && has_bunker {
                tank.shield = Lifetime::new(arsenal.phase_change);
            }
        }
    }

    /// A tank's screen, if it has one and it is up. A shock takes it down.
    pub fn screen(&self, tank: &Tank) -> Option<Screen> {
        let is_up = tank.kind == Kind::ShieldBearer && tank.gear.stun.is_over();
        let [width, height] = self.tuning.arsenal.as_ref().filter(|_| is_up)?.screen;
        let centre = tank.position
            + tank.attitude * Vec3::new(0.0, height * 0.45, -tank.length / 2.0 - SCREEN_GAP);
        Some(Screen { centre, size: Vec3::new(width, height, SCREEN_THICKNESS) })
    }

    /// The share of `motion` after which a point meets a tank's screen, and the normal there.
    pub(crate) fn sweep_screen(
        &self,
        tank: &Tank,
        from: Vec3,
        motion: Vec3,
    ) -> Option<(f32, Vec3)> {
        let (screen, inward) = (self.screen(tank)?, tank.attitude.transpose());
        let entry = sweep_box(inward * (from - screen.centre), inward * motion, screen.size / 2.0)?;
        Some((entry.share, tank.attitude * entry.normal))
    }
}
