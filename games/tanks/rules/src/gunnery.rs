//! Guns: laying them, firing them, and working out where to point them.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::{Button, Controls, DT, Lifetime, Ticks, math};

use crate::ballistics::{Flight, Solution, Trajectory, solve};
use crate::compass::pointing;
use crate::driving::spool;
use crate::flying::IN_BARREL;
use crate::{Arena, Event, Shell, Surface, Tank, Tanks, Upgrade, Weapon};

/// The height at which gunners aim, in tank lengths: a little above the middle of the box.
const AIM_HEIGHT: f32 = 0.38;
/// Ticks of flight taken at a time in checking that an arc is clear.
const STRIDE: Ticks = 6;
/// A shell that would land within this many metres of its target is worth firing.
const NEAR_ENOUGH: f32 = 4.0;

/// Radians between the shells of a boss's salvo, and between those of twin barrels.
const SALVO_FAN: f32 = 0.13;
const TWIN_FAN: f32 = 0.03;

impl Tanks {
    pub(crate) fn fire_guns(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for (seat, controls) in (0..self.tanks.len() as u8).zip(seats) {
            let tank = &mut self.tanks[usize::from(seat)];
            if !tank.is_alive() || !tank.kind.has_gun() || !tank.gear.stun.is_over() {
                continue;
            }
            tank.rapid_fire.tick();
            if tank.reload.tick() {
                events.push(Event::Reloaded { seat });
            }
            if tank.reload.is_over() && controls.holds(Button::Fire) {
                self.fire(seat, events);
            }
        }
    }

    fn fire(&mut self, seat: u8, events: &mut Vec<Event>) {
        let tank = self.tanks[usize::from(seat)];
        let (class, direction) = (*self.tuning.class(tank.kind), tank.aim());
        let rapid = self.tuning.supplies.filter(|_| !tank.rapid_fire.is_over());
        let spade = self.fitted(tank.kit, Upgrade::Spade).filter(|_| tank.gear.is_dug_in);
        let reload = (class.reload / rapid.map_or(1, |it| it.rapid_rate)) as f32
            * spade.map_or(1.0, |it| it.spade_share);
        self.tanks[usize::from(seat)].reload = Lifetime::new(reload as Ticks);
        // Recoil is an impulse against the barrel. Tracks don't slide sideways, so only its part
        // along the hull counts: Δv = recoil·(barrel·backward), in m/s.
        self.tanks[usize::from(seat)].speed += class.recoil * direction.dot(tank.attitude.z_axis);
        let muzzle = tank.pivot() + direction * tank.length * Tank::BARREL * tank.kind.mount().y;
        events.push(Event::Fired { seat, muzzle, direction });

        let (shells, fan, power) = match self.fitted(tank.kit, Upgrade::Twin) {
            Some(workshop) => (2, TWIN_FAN, workshop.twin_power),
            None => (self.phase(&tank).map_or(1, |phase| phase.salvo), SALVO_FAN, 1.0),
        };
        let error = self.smoke_error(&tank);
        for index in 0..shells {
            let aside = (f32::from(index) - f32::from(shells - 1) / 2.0) * fan + error;
            // The flight starts at the pivot, inside the hull, so that a barrel poked through a wall
            // puts its shell into that wall.
            let flight = self.shot(&tank, tank.turret + aside, tank.elevation);
            let mark = if class.lobs { self.mark_for(flight) } else { None };
            let shell =
                Shell::new(seat, &tank, Weapon::Shell, class.warhead().scaled(power), flight);
            self.release(Shell { mark, ..shell });
        }
        self.count(seat, |tally| tally.shots += u32::from(shells));
    }

    pub(crate) fn lay_guns(&mut self, seats: &[Controls]) {
        let handling = &self.tuning.handling;
        for (tank, controls) in self.tanks.iter_mut().zip(seats).filter(|(it, _)| it.is_alive()) {
            let (class, stick) = (self.tuning.class(tank.kind), controls.aim());
            tank.gun_rate = Vec2::new(
                spool(tank.gun_rate.x, stick.x, class.turret_rate, handling.spool_time),
                spool(tank.gun_rate.y, stick.y, class.barrel_rate, handling.spool_time),
            );
            let turned = math::wrap_angle(tank.turret + tank.gun_rate.x * DT);
            tank.turret = match &self.tuning.arsenal {
                _ if class.turret_rate == 0.0 => tank.heading,
                Some(arsenal) if tank.kind.is_boss() => {
                    let traverse = math::wrap_angle(turned - tank.heading)
                        .clamp(-arsenal.traverse, arsenal.traverse);
                    math::wrap_angle(tank.heading + traverse)
                }
                _ => turned,
            };
            let raised = tank.elevation + tank.gun_rate.y * DT;
            tank.elevation = raised.clamp(handling.min_elevation, class.max_elevation);
        }
    }

    /// The flight of a shell fired by a tank with its gun laid so.
    pub(crate) fn shot(&self, tank: &Tank, bearing: f32, elevation: f32) -> Flight {
        let speed = self.tuning.class(tank.kind).shell_speed;
        Flight { position: tank.pivot(), velocity: pointing(bearing, elevation) * speed }
    }

    /// The aim that lands a tank's shell on a point, if its gun can. One that lobs takes only the
    /// high arc, which gives its target time to dodge and leaves it helpless at close quarters.
    pub(crate) fn aim_at(&self, tank: &Tank, point: Vec3) -> Option<Solution> {
        let class = self.tuning.class(tank.kind);
        let reach = self.tuning.handling.min_elevation..=class.max_elevation;
        let arc = if class.lobs { Trajectory::High } else { Trajectory::Low };
        solve(point - tank.pivot(), class.shell_speed, self.tuning.gravity, arc)
            .filter(|solution| reach.contains(&solution.elevation))
    }

    /// Whether a shell fired so would get near its target, or at least knock down what is in
    /// the way.
    pub(crate) fn is_worth_firing(&self, tank: &Tank, aim: Solution) -> bool {
        let flight = self.shot(tank, aim.bearing, aim.elevation);
        let range = flight.velocity.xz().length() * aim.time;
        self.follow(flight, STRIDE, None, |_| ()).is_some_and(|(impact, _)| {
            let reached = impact.at.xz().distance(tank.place());
            match impact.surface {
                Surface::Cover(index) => {
                    reached > range || self.arena.cover()[usize::from(index)].kind.falls_to_shells()
                }
                _ => reached > range - NEAR_ENOUGH,
            }
        })
    }

    /// The aim that meets a target which keeps up `lead` of its velocity, moved aside by `error`.
    pub(crate) fn intercept(
        &self,
        tank: &Tank,
        target: &Tank,
        lead: f32,
        error: Vec2,
    ) -> Option<Solution> {
        let aim_after = |time: f32| {
            let time = time - IN_BARREL as f32 * DT;
            let place = target.place() + target.velocity * (lead * time) + error;
            let place = place.clamp(Vec2::splat(-Arena::HALF), Vec2::splat(Arena::HALF));
            let ground = self.terrain.point(place);
            let base = if target.kind.flies() { ground.with_y(target.position.y) } else { ground };
            self.aim_at(tank, base + Vec3::Y * (target.length * AIM_HEIGHT * target.kind.bulk().y))
        };
        // The time in the air depends on the aim, and the aim on it, so a rough aim comes first.
        let speed = self.tuning.class(tank.kind).shell_speed;
        let rough = aim_after(tank.place().distance(target.place()) / speed)?;
        aim_after(rough.time)
    }

    /// The aim stick that brings a tank's gun onto a bearing and elevation soonest.
    pub(crate) fn aim_stick(&self, tank: &Tank, bearing: f32, elevation: f32) -> Vec2 {
        let class = self.tuning.class(tank.kind);
        let turn = math::wrap_angle(bearing - tank.turret);
        let push = |angle: f32, rate: f32| if rate > 0.0 { angle / (rate * DT) } else { 0.0 };
        Vec2::new(
            push(turn, class.turret_rate),
            push(elevation - tank.elevation, class.barrel_rate),
        )
    }
}
