//! Shells in the air: what each meets along its path, and where it will land.

use glam::{Vec3, Vec3Swizzles};
use norimono_sim::{DT, Lifetime, Ticks, math, seconds};

use crate::arena::Contact;
use crate::ballistics::Flight;
use crate::{Event, Face, Kind, Tank, Tanks};

/// Ticks of flight that a shell spends in the barrel. They pass at once as it is fired.
pub(crate) const IN_BARREL: Ticks = 4;
/// No shell stays up longer than this.
const LONGEST_FLIGHT: Ticks = seconds(20.0);

/// A shell in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shell {
    /// A number of its own, for following it from one state to the next.
    pub id: u32,
    /// The seat that fired it.
    pub by: u8,
    /// The team that it can't harm.
    pub team: u8,
    /// The kind of tank that fired it.
    pub kind: Kind,
    /// Where a lobbed shell will land.
    pub mark: Option<Mark>,
    /// Ticks flown.
    pub age: Ticks,
    pub(crate) flight: Flight,
    pub(crate) fired_from: Vec3,
    /// The seat whose box it is leaving: the one that fired it, or that it last glanced off.
    pub(crate) leaving: u8,
}

/// The warning on the ground under a lobbed shell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// Where it will land.
    pub at: Vec3,
    /// The time until it does.
    pub fall: Lifetime,
}

/// What a shell can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// The ground.
    Ground,
    /// This piece of [`Arena::cover`](crate::Arena::cover).
    Cover(u16),
    /// This face of this seat's tank.
    Tank(u8, Face),
}

/// The end of a shell's flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Where.
    pub at: Vec3,
    /// The unit vector out of the surface there.
    pub normal: Vec3,
    /// On what.
    pub surface: Surface,
}

impl Shell {
    pub(crate) fn new(id: u32, by: u8, tank: &Tank, flight: Flight) -> Self {
        let Tank { team, kind, .. } = *tank;
        let fired_from = flight.position;
        Self { id, by, team, kind, mark: None, age: 0, flight, fired_from, leaving: by }
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.flight.position
    }

    /// How it is moving, in m/s.
    pub fn velocity(&self) -> Vec3 {
        self.flight.velocity
    }
}

impl Tanks {
    pub(crate) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(mut shell) = self.shells.get(index).copied() {
            let ticks = if shell.age == 0 { IN_BARREL + 1 } else { 1 };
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
        shell.age += 1;
        if let Some(mark) = &mut shell.mark {
            mark.fall.tick();
        }
        let next = shell.flight.after(DT, self.tuning.gravity);
        let Some(impact) = self.meet(shell.position(), next.position, Some(shell.leaving)) else {
            shell.flight = next;
            return shell.age < LONGEST_FLIGHT;
        };
        let armour = &self.tuning.armour;
        let (into, speed) = (-next.velocity.dot(impact.normal), next.velocity.length());
        if let Surface::Tank(seat, _) = impact.surface
            && into < speed * math::sin(armour.glance)
            && armour.glance > 0.0
        {
            let velocity = next.velocity.reflect(impact.normal) * armour.ricochet_speed;
            (shell.flight, shell.leaving) = (Flight { position: impact.at, velocity }, seat);
            shell.mark = shell.mark.and_then(|_| self.mark_for(shell.flight));
            events.push(Event::Ricochet { seat, by: shell.by, at: impact.at });
            return true;
        }
        self.burst(shell, impact, events);
        false
    }

    /// The first thing on a straight path. Tanks count only if `leaving` names one to pass through.
    fn meet(&self, from: Vec3, to: Vec3, leaving: Option<u8>) -> Option<Impact> {
        let motion = to - from;
        let mut first = self.arena.sweep(from, motion, &self.fallen);
        if let Some(leaving) = leaving {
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
        leaving: Option<u8>,
        mut visit: impl FnMut(Vec3),
    ) -> Option<(Impact, Ticks)> {
        (1..=LONGEST_FLIGHT / stride).find_map(|step| {
            visit(flight.position);
            let from = flight.position;
            flight = flight.after(stride as f32 * DT, self.tuning.gravity);
            self.meet(from, flight.position, leaving).map(|impact| (impact, step * stride))
        })
    }

    /// What a shell fired now from a seat would meet, if no tank moved. `visit` is given the
    /// shell's place at each tick on the way, starting at the barrel's pivot.
    pub fn forecast(&self, seat: usize, visit: impl FnMut(Vec3)) -> Option<Impact> {
        let tank = self.tanks.get(seat).filter(|tank| tank.is_alive())?;
        let flight = self.shot(tank, tank.turret, tank.elevation);
        self.follow(flight, 1, Some(seat as u8), visit).map(|(impact, _)| impact)
    }

    pub(crate) fn mark_for(&self, flight: Flight) -> Option<Mark> {
        let (impact, ticks) = self.follow(flight, 1, None, |_| ())?;
        Some(Mark { at: impact.at, fall: Lifetime::new(ticks) })
    }

    /// Moves the marks of shells that were going to land on a piece of cover that has fallen.
    pub(crate) fn renew_marks(&mut self, fallen: u16) {
        let cover = self.arena.cover()[usize::from(fallen)];
        for index in 0..self.shells.len() {
            let Shell { mark, flight, .. } = self.shells[index];
            if mark.is_some_and(|mark| cover.is_within(0.1, mark.at.xz())) {
                self.shells[index].mark = self.mark_for(flight);
            }
        }
    }
}
