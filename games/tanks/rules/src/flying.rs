//! Shells in the air: what each meets along its path, and where it will land.

use glam::{Vec3, Vec3Swizzles};
use norimono_sim::{DT, Lifetime, Ticks, math, seconds};

use crate::arena::Contact;
use crate::ballistics::Flight;
use crate::{Event, Impact, Kind, LandingMark, Shell, Surface, Tanks, Upgrade, Weapon, work};

/// Ticks of flight that a shell spends in the barrel. They pass at once as it is fired.
pub(crate) const IN_BARREL: Ticks = 4;
/// No shell stays up longer than this.
const LONGEST_FLIGHT: Ticks = seconds(20.0);

/// What a shell meets besides the ground and cover.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    /// The one tank that it passes through.
    leaving: u8,
    /// Its team, if the screens of other teams stop it.
    screened: Option<u8>,
}

impl Tanks {
    pub(crate) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(mut shell) = self.shells.get(index).copied() {
            let ticks =
                if shell.age == 0 && shell.weapon == Weapon::Shell { IN_BARREL + 1 } else { 1 };
            if (0..ticks).all(|_| self.fly(&mut shell, events)) {
                self.shells[index] = shell;
                index += 1;
            } else {
                self.shells.remove(index);
            }
        }
    }

    /// Moves a shell on by a tick. True if it is still in the air.
    fn fly(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        self.work += work::FLIGHT + self.arena.work_near(shell.position().xz());
        shell.age += 1;
        if let Some(mark) = &mut shell.mark {
            mark.fall.tick();
        }
        if shell.weapon.is_placed() {
            self.burst(
                shell,
                Impact { at: shell.position(), normal: Vec3::Y, surface: Surface::Ground },
                events,
            );
            return false;
        }
        self.guide(shell);
        let pierces = self.loaded_with(shell, Upgrade::Piercing).is_some();
        let screened = (shell.weapon == Weapon::Shell && !pierces).then_some(shell.team);
        let next = shell.flight.after(DT, self.tuning.gravity);
        let Some(impact) = self.meet(
            shell.position(),
            next.position,
            Some(Passage { leaving: shell.leaving, screened }),
        ) else {
            shell.flight = next;
            return shell.age < LONGEST_FLIGHT;
        };
        // With v for the velocity (m/s) and n for the face's unit normal, the shell meets the face
        // at an angle a with sin a = −v·n / |v|. Below the glancing angle it ricochets:
        //
        //     v' = e·(v − 2·(v·n)·n)
        //
        // So e, `ricochet_speed`, is the coefficient of restitution along n, and friction takes the
        // same share along the face, which makes it leave at the angle at which it came. The hull
        // takes no impulse.
        debug_assert!(impact.normal.is_normalized(), "a reflection needs a unit normal");
        let armour = &self.tuning.armour;
        let (into, speed) = (-next.velocity.dot(impact.normal), next.velocity.length());
        if let Surface::Tank(seat, _) = impact.surface
            && into < speed * math::sin(armour.glance)
            && armour.glance > 0.0
            && screened.is_some()
        {
            let velocity = next.velocity.reflect(impact.normal) * armour.ricochet_speed;
            (shell.flight, shell.leaving) = (Flight { position: impact.at, velocity }, seat);
            shell.mark = shell.mark.and_then(|_| self.mark_for(shell.flight));
            events.push(Event::Ricochet { seat, by: shell.by, at: impact.at });
            return true;
        }
        self.burst(shell, impact, events);
        self.skip(shell, impact)
    }

    /// The first thing on a straight path. Tanks count only with a `passage`.
    fn meet(&self, from: Vec3, to: Vec3, passage: Option<Passage>) -> Option<Impact> {
        let motion = to - from;
        let mut first = self.sweep(from, motion);
        if let Some(Passage { leaving, screened }) = passage {
            let length = motion.length();
            for (seat, tank) in (0..).zip(&self.tanks) {
                let reach = tank.length + length;
                if tank.is_alive()
                    && seat != leaving
                    && tank.position.distance_squared(from) < reach * reach
                    && let Some((share, face, normal)) = tank.sweep(from, motion)
                {
                    Contact { share, normal, surface: Surface::Tank(seat, face) }.offer(&mut first);
                }
                if tank.kind == Kind::ShieldBearer
                    && tank.is_alive()
                    && screened.is_some_and(|team| team != tank.team)
                    && let Some((share, normal)) = self.sweep_screen(tank, from, motion)
                {
                    Contact { share, normal, surface: Surface::Screen(seat) }.offer(&mut first);
                }
            }
        }
        first.map(|Contact { share, normal, surface }| {
            // A path that starts inside a box crosses no face, and counts as square on.
            let normal = normal.normalize_or(-motion.normalize_or(Vec3::NEG_Y));
            Impact { at: from + motion * share, normal, surface }
        })
    }

    /// Follows a flight to its end, `stride` ticks at a time, and counts the ticks.
    pub(crate) fn follow(
        &self,
        mut flight: Flight,
        stride: Ticks,
        passage: Option<Passage>,
        mut visit: impl FnMut(Vec3),
    ) -> Option<(Impact, Ticks)> {
        (1..=LONGEST_FLIGHT / stride).find_map(|step| {
            visit(flight.position);
            let from = flight.position;
            flight = flight.after(stride as f32 * DT, self.tuning.gravity);
            self.meet(from, flight.position, passage).map(|impact| (impact, step * stride))
        })
    }

    /// What a shell fired now from a seat would meet, if no tank moved. `visit` is given the
    /// shell's place at each tick on the way, starting at the barrel's pivot.
    pub fn forecast(&self, seat: usize, visit: impl FnMut(Vec3)) -> Option<Impact> {
        let tank = self.tanks.get(seat).filter(|tank| tank.is_alive())?;
        let flight = self.shot(tank, tank.turret, tank.elevation);
        let screened = (!tank.kit.has(Upgrade::Piercing)).then_some(tank.team);
        self.follow(flight, 1, Some(Passage { leaving: seat as u8, screened }), visit)
            .map(|(impact, _)| impact)
    }

    pub(crate) fn mark_for(&mut self, flight: Flight) -> Option<LandingMark> {
        let mut cost = 0;
        let count = |place: Vec3| cost += work::FLIGHT + self.arena.work_near(place.xz());
        let end = self.follow(flight, 1, None, count);
        self.work += cost;
        let (impact, ticks) = end?;
        Some(LandingMark { at: impact.at, fall: Lifetime::new(ticks) })
    }

    /// Moves the marks of shells that were going to land on cover that has fallen.
    pub(crate) fn renew_marks(&mut self, fallen: &[u16]) {
        for index in 0..self.shells.len() {
            let Shell { mark, flight, .. } = self.shells[index];
            let mut pieces = fallen.iter().map(|&piece| &self.arena.cover()[usize::from(piece)]);
            if mark.is_some_and(|mark| pieces.any(|cover| cover.is_within(0.1, mark.at.xz()))) {
                self.shells[index].mark = self.mark_for(flight);
            }
        }
    }
}
