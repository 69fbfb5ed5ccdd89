//! The cameras that follow a tank: from behind, and through the gunner's sight.

use glam::{Vec3, Vec3Swizzles, vec3};
use norimono_cabinet::{Frame, Shake, Viewer, horizontal};
use norimono_render::Camera;
use norimono_sim::{DT, math};
use norimono_tanks::{CoverKind, Event, Life, Tank, Tanks, direction};

use crate::pose::posed;

/// Where the chase camera hangs, in metres from the tank: to its right, above and behind.
/// It is off to one side so that the shell's arc is seen as a curve.
const BOOM: Vec3 = vec3(2.4, 9.0, 18.0);
/// Behind the menu it hangs low on the left, which puts the tank on the right of the picture.
const SHOW_BOOM: Vec3 = vec3(-6.5, 6.5, 18.5);
/// Its field of view at a standstill, in degrees.
const LENS: f32 = 45.0;
/// The farthest below the middle of the picture that the tank may be, in radians.
const LOWEST: f32 = 0.2;
/// The radians by which it tips up for an airship. Its lens widens to keep the tank in view.
const UPLOOK: f32 = 0.12;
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
    pub fn of(frame: &Frame<Tanks>, viewer: &Viewer) -> Self {
        match viewer.view {
            _ if frame.view_options.is_showcase => Self::Showcase,
            1 if frame.game.tanks()[viewer.seat].is_alive() => Self::Gunner,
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
        Event::Lobbed { seat } | Event::Dashed { seat } | Event::Deflected { seat }
            if usize::from(seat) == own =>
        {
            0.3
        }
        Event::PhaseBegan { .. } => 0.7,
        Event::Damaged { seat, .. } if usize::from(seat) == own => 0.8,
        Event::Destroyed { wreck, .. } => math::ramp(60.0, 0.0, wreck.position.distance(here)),
        Event::ShellLanded { impact, .. } => 0.4 * math::ramp(20.0, 2.0, impact.at.distance(here)),
        _ => 0.0,
    });
    jolts.fold(0.0, f32::max)
}

/// The chase camera's place in one tick.
#[derive(Clone, Copy, Default)]
struct Framing {
    eye: Vec3,
    target: Vec3,
    degrees: f32,
}

/// The camera of one viewer.
pub(super) struct Follower {
    /// The viewer's own seat.
    seat: usize,
    /// The seat whose tank it follows: its own, or a comrade's while its own is off the field.
    subject: usize,
    bearing: f32,
    anchor: Vec3,
    /// How much higher the ground ahead is than the tank, with the lift of a raised barrel.
    rise: f32,
    /// The radians by which it is tipped up.
    uplook: f32,
    /// Metres that it has climbed to see over something.
    climb: f32,
    /// From 0 in play to 1, drawn back to show the wreck.
    pull_back: f32,
    shake: Shake,
    /// At the tick before, and now.
    framings: [Framing; 2],
}

impl Follower {
    pub fn new(game: &Tanks, seat: usize) -> Self {
        Self::behind(game, seat, seat)
    }

    fn behind(game: &Tanks, seat: usize, subject: usize) -> Self {
        let tank = &game.tanks()[subject];
        let (rise, uplook, climb, pull_back, shake, framings) = Default::default();
        let (bearing, anchor) = (tank.turret, tank.position);
        let mut follower = Self {
            seat,
            subject,
            bearing,
            anchor,
            rise,
            uplook,
            climb,
            pull_back,
            shake,
            framings,
        };
        follower.framings = [follower.settle(game, 1.0, Lead::Gun); 2];
        follower
    }

    pub fn tick(&mut self, game: &Tanks, events: &[Event], lead: Lead, jolt: f32) {
        let has_arrived = |seat: &usize| events.contains(&Event::Arrived { seat: *seat as u8 });
        if let Some(subject) = [self.seat, self.subject].into_iter().find(has_arrived) {
            *self = Self::behind(game, self.seat, subject);
        }
        // A seat with no tank on its way sees the wreck, and then rides with a comrade.
        let Tank { life, team, .. } = game.tanks()[self.subject];
        if life == Life::Away
            && self.pull_back > 0.999
            && let Some(comrade) =
                game.tanks().iter().position(|it| it.is_alive() && it.team == team)
        {
            *self = Self::behind(game, self.seat, comrade);
        }
        self.shake.settle();
        self.shake.hit(jolt);
        self.framings = [self.framings[1], self.settle(game, DT, lead)];
    }

    /// The seat whose tank it follows.
    pub fn subject(&self) -> usize {
        self.subject
    }

    /// The way that is to the viewer's right.
    pub fn right(&self) -> Vec3 {
        horizontal(direction(self.bearing).perp())
    }

    /// Lets the springs pull for `time` seconds.
    fn settle(&mut self, game: &Tanks, time: f32, lead: Lead) -> Framing {
        let pull = |rate: f32| 1.0 - (-rate * time).exp();
        let (tank, terrain) = (&game.tanks()[self.subject], game.terrain());
        // The farther round the aid turns the gun, the more it follows, to keep the foe in view.
        let traverse = math::wrap_angle(tank.turret - tank.heading).abs();
        let aided_share = 0.3 + 0.28 * math::ramp(0.5, 1.3, traverse);
        let (gun_share, rate) = match lead {
            Lead::Hull => (aided_share, 5.5),
            Lead::Gun => (1.0, 12.0),
            Lead::Show => (1.0, 1.8),
        };
        let line = math::lerp_angle(tank.heading, tank.turret, gun_share);
        self.pull_back = math::lerp(self.pull_back, f32::from(!tank.is_alive()), pull(2.2));
        self.bearing = if tank.is_alive() {
            math::lerp_angle(self.bearing, line, pull(rate))
        } else {
            self.bearing + 0.25 * time
        };
        self.anchor = self.anchor.lerp(tank.position, pull(9.0));

        let ahead = direction(self.bearing);
        let slope = terrain.height(tank.place() + ahead * LOOK_AHEAD) - tank.position.y;
        // It looks up at what flies, the more the nearer that is.
        let aloft = game
            .tanks()
            .iter()
            .filter(|it| it.is_alive() && it.kind.flies() && it.team != tank.team);
        let overhead = aloft
            .map(|it| math::ramp(110.0, 50.0, it.place().distance(tank.place())))
            .fold(0.0, f32::max);
        self.uplook = math::lerp(self.uplook, overhead * UPLOOK, pull(1.5));
        let rise =
            slope * 0.4 + (tank.elevation - 0.35).max(0.0) * 7.0 + self.uplook * 2.0 * LOOK_AHEAD;
        self.rise = math::lerp(self.rise, rise, pull(3.0));
        let (forward, right) = (horizontal(ahead), self.right());
        let hang = if lead == Lead::Show { SHOW_BOOM } else { BOOM } * (tank.length / 6.2).max(1.0);
        let boom =
            (right * hang.x + Vec3::Y * hang.y - forward * hang.z) * (1.0 + 0.35 * self.pull_back);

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
        let mut target = self.anchor + far_point.lerp(Vec3::Y * 4.5, self.pull_back);
        // However high the ground ahead, the tank stays in the picture.
        let to_tank = self.anchor + Vec3::Y * tank.length * 0.35 - eye;
        let steepest = to_tank.y.atan2(to_tank.xz().length())
            + if lead == Lead::Show { LOWEST * 0.4 } else { LOWEST + self.uplook };
        target.y = target.y.min(eye.y + steepest.tan() * target.xz().distance(eye.xz()));
        let degrees = math::lerp(
            self.framings[1].degrees,
            LENS + tank.speed.max(0.0) * 0.3 + self.uplook.to_degrees() * 1.3,
            pull(6.0),
        );
        Framing { eye, target, degrees }
    }

    /// The camera at a frame's moment, for a view `aspect` times as wide as it is high.
    pub fn camera(&self, frame: &Frame<Tanks>, viewpoint: Viewpoint, aspect: f32) -> Camera {
        let ([before, now], t, tank) = (self.framings, frame.blend, posed(frame, self.subject));
        let mut framing = Framing {
            eye: before.eye.lerp(now.eye, t),
            target: before.target.lerp(now.target, t),
            degrees: math::lerp(before.degrees, now.degrees, t),
        };
        if viewpoint == Viewpoint::Showcase {
            // The menu covers the left of the picture.
            framing.target -= (framing.target - framing.eye).cross(Vec3::Y) * 0.1;
        } else if viewpoint == Viewpoint::Gunner {
            // The sight sits left of the barrel, and tips up only a little with it, to keep the target in view.
            let ahead = direction(tank.turret);
            let eye = tank.pivot()
                + (horizontal(ahead) * -0.4 - horizontal(ahead.perp()) * 0.24 + Vec3::Y * 0.42)
                    * tank.length;
            let tip =
                (self.rise / LOOK_AHEAD * 0.5 + tank.elevation * 0.16 - 0.04).clamp(-0.35, 0.3);
            framing =
                Framing { eye, target: eye + vec3(ahead.x, tip, ahead.y) * 30.0, degrees: 34.0 };
        }
        // A narrow view opens up, so that it still shows what is to either side.
        let mut half_height = (framing.degrees.to_radians() / 2.0).tan() * (1.15 / aspect).max(1.0);
        let target = framing.target + self.shake.offset(frame) * 0.55;
        if viewpoint == Viewpoint::Chase && frame.is_split() {
            half_height = half_height.max(half_height_to_hold(&tank, framing.eye, target, aspect));
        }
        let degrees = (2.0 * half_height.atan()).to_degrees();
        Camera::perspective(framing.eye, target, degrees).with_range(0.6, 1100.0)
    }
}

/// The tangent of half the narrowest vertical field of view that shows the whole of a tank. The
/// springs lag behind it, so at times it would otherwise slip over the edge of the picture.
fn half_height_to_hold(tank: &Tank, eye: Vec3, target: Vec3, aspect: f32) -> f32 {
    const MARGIN: f32 = 1.01;
    let forward = (target - eye).normalize_or(Vec3::NEG_Z);
    let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
    let up = right.cross(forward);
    let tangents = tank.corners().map(|corner| {
        let offset = corner - eye;
        let aside = (offset.dot(right).abs() / aspect).max(offset.dot(up).abs());
        aside / offset.dot(forward).max(1.0)
    });
    MARGIN * tangents.into_iter().fold(0.0, f32::max).min(1.0)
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
