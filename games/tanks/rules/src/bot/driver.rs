//! A bot's driver: follows a route, gives way to other tanks, backs out of trouble and dodges.

use glam::{Vec2, Vec3Swizzles};
use norimono_sim::{DT, Lifetime, Rng, Ticks, math, seconds};

use super::route;
use super::situation::Situation;
use crate::{Kind, Shell, Tank, Upgrade, bearing};

/// A waypoint is reached within this many metres.
const REACHED: f32 = 3.0;
/// A tank that has meant to move for this long, and has not gone [`HEADWAY`] metres, is stuck.
const PATIENCE: Ticks = seconds(2.0);
const HEADWAY: f32 = 1.2;
/// How long it holds the stick to get free.
const STRUGGLE: Ticks = seconds(1.0);
/// Other tanks within this many metres ahead are steered round.
const BERTH: f32 = 11.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Driver {
    /// The way to go, last first.
    waypoints: Vec<Vec2>,
    /// Where it last made headway, and the ticks of trying since.
    anchor: (Vec2, Ticks),
    /// The stick held to get free, and for how long.
    escape: (Vec2, Lifetime),
}

impl Driver {
    pub(super) fn set_out(&mut self, situation: Situation, goal: Vec2) {
        route::find(situation, goal, &mut self.waypoints);
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.waypoints.is_empty()
    }

    /// Whether there is a straight run of some metres ahead, on the way that it is going.
    pub(super) fn has_run_of(&self, situation: Situation, metres: f32) -> bool {
        let tank = situation.tank;
        self.waypoints.last().is_some_and(|&next| {
            next.distance(tank.place()) > metres && turn_toward(tank, next).abs() < 0.3
        }) && route::feared_mines(situation).all(|mine| mine.distance(tank.place()) > metres)
    }

    /// The move stick for this tick.
    pub(super) fn drive(
        &mut self,
        situation: Situation,
        foe: Option<&Tank>,
        rng: &mut Rng,
    ) -> Vec2 {
        let tank = situation.tank;
        if !self.escape.1.is_over() {
            if self.escape.1.tick()
                && let Some(&goal) = self.waypoints.first()
            {
                self.set_out(situation, goal);
            }
            return self.escape.0;
        }
        let reached = if tank.kind.is_boss() || tank.kind.flies() { tank.length } else { REACHED };
        self.waypoints.pop_if(|next| next.distance(tank.place()) < reached);
        while situation.glancing
            && let [.., after_next, _] = self.waypoints[..]
            && route::is_open(situation, after_next)
        {
            self.waypoints.pop();
        }
        let Some(next) = self.waypoints.last() else {
            // At rest it shows a foe its thickest armour.
            let turn = foe.map_or(0.0, |foe| turn_toward(tank, foe.place()));
            return Vec2::new(if turn.abs() > 0.2 { turn * 2.0 } else { 0.0 }, 0.0);
        };
        let turn = turn_toward(tank, *next);
        // Trucks and bosses go at their own pace, whatever the difficulty.
        let pace = if tank.kind == Kind::Truck || tank.kind.is_boss() {
            1.0
        } else {
            situation.talent.pace
        };
        let throttle = math::ramp(1.5, 0.4, turn.abs()) * pace;
        self.watch_headway(tank, rng);
        Vec2::new(turn * 3.0 + give_way(situation), throttle)
    }

    fn watch_headway(&mut self, tank: &Tank, rng: &mut Rng) {
        let is_pivoting = tank.speed == 0.0 && tank.turn_rate != 0.0;
        let patience = match tank.kind {
            kind if kind.is_boss() || kind.flies() => 6 * PATIENCE,
            _ if is_pivoting => 2 * PATIENCE,
            _ => PATIENCE,
        };
        self.anchor.1 += 1;
        if tank.place().distance(self.anchor.0) > HEADWAY {
            self.anchor = (tank.place(), 0);
        } else if self.anchor.1 > patience {
            // Mostly backward, but not always: what holds it may be behind.
            let throttle = if rng.chance(0.75) { -1.0 } else { 1.0 };
            self.escape = (Vec2::new(rng.range(-1.0, 1.0), throttle), Lifetime::new(STRUGGLE));
            self.anchor.1 = 0;
        }
    }
}

fn turn_toward(tank: &Tank, place: Vec2) -> f32 {
    math::wrap_angle(bearing(place - tank.place()) - tank.heading)
}

/// Steering away from tanks and mines close ahead.
fn give_way(situation: Situation) -> f32 {
    let tank = situation.tank;
    let is_in_the_way = |other: &Tank| match (tank.kind, other.kind) {
        (own, its) if !other.is_alive() || own.is_boss() || own.flies() || its.flies() => false,
        // Trucks keep in line.
        (Kind::Truck, Kind::Truck) => false,
        (own, _) => {
            other.team == tank.team || !(own == Kind::Rammer || tank.kit.has(Upgrade::Plough))
        }
    };
    let others = situation.game.tanks.iter().enumerate();
    let others = others
        .filter(|(seat, other)| *seat != situation.seat && is_in_the_way(other))
        .map(|(_, other)| other.place());
    let offsets = others
        .chain(route::feared_mines(situation))
        .map(|place| place - tank.place())
        .filter(|offset| offset.length_squared() < BERTH * BERTH);
    let swerve = |offset: Vec2| {
        let forward = situation.tank.forward();
        let ahead = math::ramp(0.5, 0.9, offset.normalize_or_zero().dot(forward));
        -2.5 * ahead * forward.perp_dot(offset).signum()
    };
    offsets.map(swerve).sum()
}

/// The move stick that takes the tank out of a shell's way, if it needs to and has noticed.
pub(super) fn dodge(situation: Situation) -> Option<Vec2> {
    let Situation { game, tank, talent, .. } = situation;
    let is_nimble = !(tank.kind.is_boss()
        || matches!(tank.kind, Kind::Truck | Kind::Rammer | Kind::ShieldBearer | Kind::Airship));
    let reaction = talent.reaction.filter(|_| is_nimble && !tank.gear.is_dug_in)?;
    let noticed = |shell: &&Shell| shell.team != tank.team && shell.age > reaction;
    game.shells.iter().filter(noticed).find_map(|shell| {
        let (spot, time, radius) = threat(situation, shell)?;
        let (forward, class) = (tank.forward(), game.tuning.class(tank.kind));
        let miss = |throttle: f32| {
            let end_speed =
                math::approach(tank.speed, throttle * class.speed, class.acceleration * time);
            (tank.place() + forward * ((tank.speed + end_speed) / 2.0 * time)).distance(spot)
        };
        if miss(tank.speed / class.speed) > radius {
            return None;
        }
        let throttle = if miss(1.0) >= miss(-game.tuning.handling.reverse) { 1.0 } else { -1.0 };
        // Driving along a shell's line is no escape, so turn across it.
        let line = shell.velocity().xz().normalize_or_zero();
        let across = -forward.perp_dot(line).signum() * forward.dot(line);
        route::has_room(situation, tank.place() + forward * (throttle * tank.length))
            .then_some(Vec2::new(across, throttle))
    })
}

/// Where and in how many seconds a shell will pass the tank, and how wide a berth it needs.
fn threat(situation: Situation, shell: &Shell) -> Option<(Vec2, f32, f32)> {
    let Situation { game, tank, .. } = situation;
    if let Some(mark) = shell.mark {
        let radius = shell.warhead.splash_radius + tank.length / 2.0;
        let time = mark.fall.left() as f32 * DT;
        return (time < 2.0).then_some((mark.at.xz(), time, radius));
    }
    let closing = shell.velocity().xz() - tank.velocity;
    let time =
        (tank.place() - shell.position().xz()).dot(closing) / (closing.length_squared() + 1.0);
    let passing = shell.flight.after(time, game.tuning.gravity).position;
    let is_low = (passing.y - tank.position.y).abs() < tank.length;
    (time > 0.0 && is_low).then_some((passing.xz(), time, tank.length))
}
