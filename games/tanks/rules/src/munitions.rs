//! The upgrades that change a shell: what it does in the air, and what it leaves as it bursts.

use std::f32::consts::TAU;

use glam::{Vec3, Vec3Swizzles};
use norimono_sim::{DT, Lifetime, math};

use crate::ballistics::Flight;
use crate::compass::lift;
use crate::tuning::Workshop;
use crate::{Cloud, Impact, Kit, Shell, Surface, Tank, Tanks, Upgrade, Weapon, direction, work};

/// The most clouds on the field. Past that, the oldest clears.
const MOST_CLOUDS: usize = 10;
/// How a bomblet leaves a burst, in m/s: outward and upward.
const BOMBLET_THROW: (f32, f32) = (5.5, 8.0);
/// With no foe to make for, the share of its speed along the ground that a bouncing shell keeps,
/// and its hop in m/s.
const SKIP: (f32, f32) = (0.45, 6.5);
/// Seconds that a hop toward a foe takes.
const HOP: f32 = 0.8;
/// A guided shell sees what is within this cosine of straight ahead.
const SEEKER_CONE: f32 = 0.8;

impl Tanks {
    /// The upgrades' numbers, if a kit has this one.
    pub(crate) fn fitted(&self, kit: Kit, upgrade: Upgrade) -> Option<&Workshop> {
        self.tuning.workshop.as_ref().filter(|_| kit.has(upgrade))
    }

    /// The same for a shell. Only those of the gun are upgraded.
    pub(crate) fn loaded_with(&self, shell: &Shell, upgrade: Upgrade) -> Option<&Workshop> {
        self.fitted(shell.kit, upgrade).filter(|_| shell.weapon == Weapon::Shell)
    }

    /// Turns a guided shell toward the nearest foe ahead of it. Its speed stays the same.
    pub(crate) fn guide(&mut self, shell: &mut Shell) {
        let Some(workshop) = self.loaded_with(shell, Upgrade::Guided) else { return };
        let (speed, way) = (shell.velocity().length(), shell.velocity().normalize_or_zero());
        let offsets = self.foes(shell.team).map(|(_, foe)| foe.centre() - shell.position());
        let seen = offsets.filter(|it| {
            it.length() < workshop.guided_sight && it.dot(way) > SEEKER_CONE * it.length()
        });
        if let Some(offset) = seen.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        {
            let turn =
                (offset.normalize_or_zero() - way).clamp_length_max(workshop.guided_rate * DT);
            shell.flight.velocity = (way + turn).normalize_or_zero() * speed;
        }
        self.work += work::GADGET;
    }

    /// Leaves what a shell's first burst leaves: bomblets, a shock and smoke.
    pub(crate) fn scatter(&mut self, shell: &Shell, impact: Impact) {
        if shell.bounces > 0 {
            return;
        }
        if let Some(&Workshop { bomblets, bomblet, .. }) = self.loaded_with(shell, Upgrade::Cluster)
        {
            let turn = self.rng.angle();
            for index in 0..bomblets {
                let out = direction(turn + f32::from(index) * TAU / f32::from(bomblets));
                let velocity = lift(out * BOMBLET_THROW.0, BOMBLET_THROW.1);
                let flight = Flight { position: impact.at + impact.normal * 0.5, velocity };
                let (weapon, leaving) = (Weapon::Bomblet, struck(impact).unwrap_or(shell.leaving));
                self.release(Shell { weapon, warhead: bomblet, flight, leaving, age: 1, ..*shell });
            }
        }
        if let Some(&Workshop { stun, shock_radius, .. }) = self.loaded_with(shell, Upgrade::Shock)
        {
            let foes = self
                .tanks
                .iter_mut()
                .filter(|it| it.is_alive() && it.team != shell.team && !it.kind.is_boss());
            for foe in foes.filter(|foe| foe.distance_to(impact.at) < shock_radius) {
                foe.gear.stun = Lifetime::new(stun);
            }
        }
        if let Some(&Workshop { smoke_radius: radius, smoke_life, .. }) =
            self.loaded_with(shell, Upgrade::Smoke)
        {
            let (place, team) = (impact.at.xz(), shell.team);
            // A shell that lands in a cloud renews it.
            self.clouds
                .retain(|cloud| cloud.team != team || cloud.place.distance(place) > radius / 2.0);
            if self.clouds.len() == MOST_CLOUDS {
                self.clouds.remove(0);
            }
            self.clouds.push(Cloud { place, radius, team, life: Lifetime::new(smoke_life) });
        }
    }

    /// Sends a bouncing shell on from its burst, toward the nearest foe that it has not just hit.
    /// False if it is spent, or has met a wall.
    pub(crate) fn skip(&self, shell: &mut Shell, impact: Impact) -> bool {
        let workshop =
            self.loaded_with(shell, Upgrade::Bounce).filter(|it| shell.bounces < it.bounces);
        let (Some(workshop), Surface::Ground | Surface::Tank(..)) = (workshop, impact.surface)
        else {
            return false;
        };
        let from = impact.at + Vec3::Y * 0.3;
        let others = self.foes(shell.team).filter(|&(seat, _)| struck(impact) != Some(seat as u8));
        let marks = others.map(|(_, foe)| foe.centre() + lift(foe.velocity * HOP, 0.0));
        let near = marks.filter(|mark| mark.distance(from) < workshop.bounce_reach);
        shell.flight = match near.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))) {
            Some(mark) => Flight::timed(from, mark, HOP, self.tuning.gravity),
            None => {
                Flight { position: from, velocity: lift(shell.velocity().xz() * SKIP.0, SKIP.1) }
            }
        };
        shell.warhead = shell.warhead.scaled(workshop.bounce_power);
        (shell.bounces, shell.leaving) =
            (shell.bounces + 1, struck(impact).unwrap_or(shell.leaving));
        true
    }

    pub(crate) fn clear_smoke(&mut self) {
        self.clouds.retain_mut(|cloud| !cloud.life.tick());
    }

    /// Whether a tank is in a foe's smoke.
    pub fn is_blinded(&self, tank: &Tank) -> bool {
        let blinds = |cloud: &Cloud| {
            cloud.team != tank.team && cloud.place.distance(tank.place()) < cloud.radius
        };
        self.clouds.iter().any(blinds)
    }

    /// The radians by which smoke throws a tank's next shot to one side.
    pub(crate) fn smoke_error(&mut self, tank: &Tank) -> f32 {
        match self.tuning.workshop {
            Some(Workshop { smoke_error: most, .. }) if self.is_blinded(tank) => {
                let lot = self.rng.range(-1.0, 1.0);
                math::lerp(most / 2.0, most, lot.abs()).copysign(lot)
            }
            _ => 0.0,
        }
    }
}

fn struck(impact: Impact) -> Option<u8> {
    match impact.surface {
        Surface::Tank(seat, _) => Some(seat),
        _ => None,
    }
}
