//! The cameras that follow a tank: from behind, and through the gunner's sight.

use glam::{Vec3, Vec3Swizzles, vec3};
use norimono_render::Camera;
use norimono_sim::{DT, math};
use norimono_tanks::{CoverKind, Event, Tanks, direction};

use super::posed;
use crate::cabinet::{Frame, Shake};
use crate::cabinets::level;

/// Where the chase camera hangs, in metres from the tank: to its right, above and behind.
/// It is off to one side so that the shell's arc is seen as a curve.
const BOOM: Vec3 = vec3(2.4, 9.0, 18.0);
/// Behind the menu it hangs low on the left, which puts the tank on the right of the picture.
const SHOW_BOOM: Vec3 = vec3(-6.5, 6.5, 18.5);
/// Its field of view at a standstill, in degrees.
const LENS: f32 = 45.0;
/// The farthest below the middle of the picture that the tank may be, in radians.
const LOWEST: f32 = 0.2;
/// It looks at a point this far ahead of the tank.
const LOOK_AHEAD: f32 = 24.0;
/// Metres that it keeps from the ground and from cover.
const CLEARANCE: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewpoint {
    Chase,
    Gunner,
    /// Behind the menu.
    Showcase,
}

impl Viewpoint {
    pub fn of(frame: &Frame<Tanks>, seat: usize) -> Self {
        match frame.outlook.views[seat] {
            _ if frame.outlook.is_showcase => Self::Showcase,
            1 if frame.game.tanks()[seat].is_alive() => Self::Gunner,
            _ => Self::Chase,
        }
    }
}

/// What the chase camera lines up with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    /// Mostly the hull, by which an aided player steers.
    Hull,
    Gun,
    /// The gun, from where it looks best.
    Show,
}

/// How hard a tick's events shake a seat's tank, from 0 to 1.
pub(super) fn jolt(game: &Tanks, own: usize, events: &[Event]) -> f32 {
    let here = game.tanks()[own].position;
    let jolts = events.iter().map(|event| match *event {
        Event::Fired { seat, .. } if usize::from(seat) == own => 0.25,
        Event::Bumped { seat, .. } if usize::from(seat) == own => 0.4,
        Event::Damaged { seat, .. } if usize::from(seat) == own => 0.8,
        Event::Destroyed { wreck, .. } => math::ramp(60.0, 0.0, wreck.position.distance(here)),
        Event::ShellLanded { impact, .. } => 0.4 * math::ramp(20.0, 2.0, impact.at.distance(here)),
        _ => 0.0,
    });
    jolts.fold(0.0, f32::max)
}

/// The chase camera's place in one tick.
#[derive(Clone, Copy, Default)]
struct Shot {
    eye: Vec3,
    target: Vec3,
    degrees: f32,
}

/// The camera of one seat.
pub(super) struct Follower {
    seat: usize,
    bearing: f32,
    anchor: Vec3,
    /// How much higher the ground ahead is than the tank, with the lift of a raised barrel.
    rise: f32,
    /// Metres that it has climbed to see over something.
    climb: f32,
    /// From 0 in play to 1, drawn back to show the wreck.
    mourning: f32,
    shake: Shake,
    shots: [Shot; 2],
}

impl Follower {
    pub fn new(game: &Tanks, seat: usize) -> Self {
        let tank = &game.tanks()[seat];
        let (rise, climb, mourning, shake, shots) = Default::default();
        let (bearing, anchor) = (tank.turret, tank.position);
        let mut follower = Self { seat, bearing, anchor, rise, climb, mourning, shake, shots };
        follower.shots = [follower.settle(game, 1.0, Lead::Gun); 2];
        follower
    }

    pub fn tick(&mut self, game: &Tanks, events: &[Event], lead: Lead, jolt: f32) {
        if events.contains(&Event::Arrived { seat: self.seat as u8 }) {
            *self = Self::new(game, self.seat);
        }
        // A player who is out for good sees the wreck, and then rides with their comrade.
        if game.lives(self.seat) == Some(0) && self.mourning > 0.999 {
            let comrade = (0..game.players()).find(|&seat| game.tanks()[seat].is_alive());
            comrade.into_iter().for_each(|seat| *self = Self::new(game, seat));
        }
        self.shake.settle();
        self.shake.hit(jolt);
        self.shots = [self.shots[1], self.settle(game, DT, lead)];
    }

    /// The seat whose tank it follows.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The way that is to the viewer's right.
    pub fn right(&self) -> Vec3 {
        level(direction(self.bearing).perp())
    }

    /// Lets the springs pull for `time` seconds.
    fn settle(&mut self, game: &Tanks, time: f32, lead: Lead) -> Shot {
        let pull = |rate: f32| 1.0 - (-rate * time).exp();
        let (tank, terrain) = (&game.tanks()[self.seat], game.arena().terrain());
        // The farther round the aid turns the gun, the more it follows, to keep the foe in view.
        let traverse = math::wrap_angle(tank.turret - tank.heading).abs();
        let aided_share = 0.3 + 0.28 * math::ramp(0.5, 1.3, traverse);
        let (gun_share, rate) = match lead {
            Lead::Hull => (aided_share, 5.5),
            Lead::Gun => (1.0, 12.0),
            Lead::Show => (1.0, 1.8),
        };
        let line = math::lerp_angle(tank.heading, tank.turret, gun_share);
        self.mourning = math::lerp(self.mourning, f32::from(!tank.is_alive()), pull(2.2));
        self.bearing = if tank.is_alive() {
            math::lerp_angle(self.bearing, line, pull(rate))
        } else {
            self.bearing + 0.25 * time
        };
        self.anchor = self.anchor.lerp(tank.position, pull(9.0));

        let ahead = direction(self.bearing);
        let slope = terrain.height(tank.place() + ahead * LOOK_AHEAD) - tank.position.y;
        let rise = slope * 0.4 + (tank.elevation - 0.35).max(0.0) * 7.0;
        self.rise = math::lerp(self.rise, rise, pull(3.0));
        let (forward, right) = (level(ahead), self.right());
        let hang = if lead == Lead::Show { SHOW_BOOM } else { BOOM };
        let boom =
            (right * hang.x + Vec3::Y * hang.y - forward * hang.z) * (1.0 + 0.35 * self.mourning);

        // It climbs over what is behind the tank, and until it has, comes in front of it.
        let roof = tank.position + Vec3::Y * tank.length * 0.8;
        let sees_tank = |climb: &f32| {
            game.clear_share(roof, self.anchor + boom * 1.1 + Vec3::Y * (climb - CLEARANCE)) == 1.0
        };
        let climb = [0.0, 2.0, 4.0, 6.0].into_iter().find(sees_tank).unwrap_or(8.0);
        self.climb =
            math::lerp(self.climb, climb, pull(if climb > self.climb { 5.0 } else { 1.5 }));
        let mut eye = self.anchor + boom + Vec3::Y * self.climb;
        eye.y = eye.y.max(terrain.height(eye.xz()) + CLEARANCE).max(skyline(game, eye));

        let far_point = forward * LOOK_AHEAD
            + right * hang.x * 0.4
            + Vec3::Y * (0.4 + self.rise - self.climb * 1.3);
        let mut target = self.anchor + far_point.lerp(Vec3::Y * 4.5, self.mourning);
        // However high the ground ahead, the tank stays in the picture.
        let to_tank = self.anchor + Vec3::Y * tank.length * 0.35 - eye;
        let steepest = to_tank.y.atan2(to_tank.xz().length())
            + if lead == Lead::Show { LOWEST * 0.4 } else { LOWEST };
        target.y = target.y.min(eye.y + steepest.tan() * target.xz().distance(eye.xz()));
        let degrees =
            math::lerp(self.shots[1].degrees, LENS + tank.speed.max(0.0) * 0.3, pull(6.0));
        Shot { eye, target, degrees }
    }

    /// The camera at a frame's moment, for a view `aspect` times as wide as it is high.
    pub fn camera(&self, frame: &Frame<Tanks>, viewpoint: Viewpoint, aspect: f32) -> Camera {
        let ([before, now], t, tank) = (self.shots, frame.blend, posed(frame, self.seat));
        let mut shot = Shot {
            eye: before.eye.lerp(now.eye, t),
            target: before.target.lerp(now.target, t),
            degrees: math::lerp(before.degrees, now.degrees, t),
        };
        if viewpoint == Viewpoint::Showcase {
            // The menu covers the left of the picture.
            shot.target -= (shot.target - shot.eye).cross(Vec3::Y) * 0.1;
        } else if viewpoint == Viewpoint::Gunner {
            // The sight sits left of the barrel, and tips up only a little with it, to keep the target in view.
            let ahead = direction(tank.turret);
            let eye = tank.pivot()
                + (level(ahead) * -0.4 - level(ahead.perp()) * 0.24 + Vec3::Y * 0.42) * tank.length;
            let tip =
                (self.rise / LOOK_AHEAD * 0.5 + tank.elevation * 0.16 - 0.04).clamp(-0.35, 0.3);
            shot = Shot { eye, target: eye + vec3(ahead.x, tip, ahead.y) * 30.0, degrees: 34.0 };
        }
        // A narrow view opens up, so that it still shows what is to either side.
        let half_height = (shot.degrees.to_radians() / 2.0).tan() * (1.15 / aspect).max(1.0);
        let degrees = (2.0 * half_height.atan()).to_degrees();
        Camera::perspective(shot.eye, shot.target + self.shake.offset(frame) * 0.55, degrees)
            .with_range(0.6, 1100.0)
    }
}

/// The least height for a camera at this place: a ramp over each rock and ruin, so that it never enters one.
fn skyline(game: &Tanks, eye: Vec3) -> f32 {
    let standing = (0..).zip(game.arena().cover()).filter(|(index, _)| game.is_standing(*index));
    let solids = standing.map(|(_, it)| it).filter(|it| it.kind != CoverKind::Tree);
    let ramps = solids.map(|cover| {
        let gap = cover.base.xz().distance(eye.xz()) - cover.size.xz().length() / 2.0 - 1.0;
        cover.base.y + cover.size.y + CLEARANCE - gap.max(0.0)
    });
    ramps.fold(f32::MIN, f32::max)
}
