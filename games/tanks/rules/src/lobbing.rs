//! Mortars, which find the range by themselves and drop their bombs from above.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::{Button, Controls, Lifetime, math};

use crate::ballistics::Flight;
use crate::tuning::Lob;
use crate::{Arena, Event, Kind, Shell, Tank, Tanks, Upgrade, Weapon, bearing, direction, work};

/// The range of a lob with no foe in line, as a share of the longest.
const IDLE_RANGE: f32 = 0.45;
/// Metres of range that weigh as much as a radian off the line, in choosing a foe.
const METRES_PER_RADIAN: f32 = 400.0;

impl Tanks {
    /// A tank's mortar and the bombs in each lob, if it has one.
    pub(crate) fn mortar(&self, tank: &Tank) -> Option<(&Lob, u8)> {
        if tank.kind == Kind::Battle {
            let bombs = self.fitted(tank.kit, Upgrade::Mortar).map_or(1, |it| it.mortar_bombs);
            return Some((self.tuning.lob.as_ref()?, bombs));
        }
        let arsenal = self.tuning.arsenal.as_ref()?;
        let bombs = match tank.kind {
            Kind::Keep => arsenal.keep_bombs,
            Kind::Airship => arsenal.airship_bombs,
            _ => self.phase(tank)?.bombs,
        };
        (bombs > 0).then_some((&arsenal.barrage, bombs))
    }

    /// The foe that a seat's mortar would drop a bomb on: the one most nearly in line with the gun.
    pub fn lob_target(&self, seat: usize) -> Option<usize> {
        let tank = self.tanks.get(seat).filter(|tank| tank.is_alive())?;
        let (lob, _) = self.mortar(tank)?;
        let in_line = self.foes(tank.team).filter_map(|(seat, foe)| {
            let offset = foe.place() - tank.place();
            let off = math::wrap_angle(bearing(offset) - tank.turret).abs();
            (off < lob.cone && offset.length() < lob.range)
                .then(|| (seat, off + offset.length() / METRES_PER_RADIAN))
        });
        in_line.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
    }

    pub(crate) fn fire_mortars(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for (seat, controls) in (0..self.tanks.len() as u8).zip(seats) {
            let tank = &self.tanks[usize::from(seat)];
            let is_ready =
                tank.is_alive() && tank.gear.mortar.is_over() && tank.gear.stun.is_over();
            if controls.holds(Button::Special)
                && is_ready
                && let Some((&lob, bombs)) = self.mortar(tank)
            {
                self.lob(seat, &lob, bombs);
                events.push(Event::Lobbed { seat });
            }
        }
    }

    fn lob(&mut self, seat: u8, lob: &Lob, bombs: u8) {
        let tank = self.tanks[usize::from(seat)];
        let (mark, velocity) = match self.lob_target(seat.into()).map(|foe| &self.tanks[foe]) {
            Some(foe) => (foe.centre(), foe.velocity),
            None => (
                self.terrain.point(tank.place() + direction(tank.turret) * lob.range * IDLE_RANGE),
                Vec2::ZERO,
            ),
        };
        let range = mark.xz().distance(tank.place());
        let time = lob.hang_time + range / lob.carry;
        let astray = direction(tank.turret).perp() * range * self.smoke_error(&tank);
        let lead = velocity * time + astray;
        let turn = self.rng.angle();
        for bomb in 0..bombs {
            // The first goes where the foe is heading, and the rest round that.
            let out = if bomb == 0 { 0.0 } else { lob.spread };
            let place = mark.xz()
                + lead
                + direction(turn + f32::from(bomb) * TAU / f32::from(bombs.max(2) - 1)) * out;
            let place = place.clamp(Vec2::splat(-Arena::HALF), Vec2::splat(Arena::HALF));
            let rise = self.terrain.height(place) - self.terrain.height(mark.xz());
            let target = Vec3::new(place.x, mark.y + rise, place.y);
            let flight = Flight::timed(
                tank.pivot(),
                target,
                time + 0.1 * f32::from(bomb),
                self.tuning.gravity,
            );
            let mark = self.mark_for(flight);
            self.release(Shell {
                mark,
                ..Shell::new(seat, &tank, Weapon::Lob, lob.warhead, flight)
            });
        }
        self.work += work::GADGET;
        self.tanks[usize::from(seat)].gear.mortar = Lifetime::new(lob.reload);
        self.count(seat, |tally| tally.shots += u32::from(bombs));
    }
}
