//! One tank: its state and its shape.

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use norimono_sim::collide::{Rectangle, sweep_box};
use norimono_sim::{Lifetime, math};

use crate::compass::{lift, pointing};
use crate::{Class, Face, Gear, Kind, Kit, Terrain, direction};

/// The width, height and length of a hull's box, in tank lengths.
const BOX: Vec3 = Vec3::new(0.7, 0.7, 1.0);
/// The barrel's elevation on arrival, in radians.
const READY_ELEVATION: f32 = 0.15;

/// What flies stays at least this many metres over the ground.
const HEADROOM: f32 = 4.0;

/// Whether a seat's tank is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Life {
    /// Fighting.
    Alive,
    /// Destroyed, and back when this has run out.
    Returning(Lifetime),
    /// An empty seat, or a player with no lives left.
    Away,
}

/// What a seat has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Shells fired.
    pub shots: u32,
    /// Shells that did harm.
    pub hits: u32,
    /// Tanks destroyed.
    pub kills: u32,
    /// Tanks lost.
    pub deaths: u32,
    /// Points earned.
    pub points: u32,
    /// Flags carried home.
    pub captures: u32,
}

/// A seat's tank. One that is not alive keeps its last pose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tank {
    /// What it is.
    pub kind: Kind,
    /// Tanks of one team can't harm each other.
    pub team: u8,
    /// Whether it is on the field.
    pub life: Life,
    /// The hull's length.
    pub length: f32,
    /// The middle of its underside.
    pub position: Vec3,
    /// The hull's bearing.
    pub heading: f32,
    /// The hull's right, up and backward directions, as the ground tilts it.
    pub attitude: Mat3,
    /// The tracks' speed in m/s; negative in reverse.
    pub speed: f32,
    /// How it moved over the map in the last tick, in m/s.
    pub velocity: Vec2,
    /// How quickly the hull is turning right, in rad/s.
    pub turn_rate: f32,
    /// The gun's bearing. The gun is stabilised: the hull's turns and tilts don't move it.
    pub turret: f32,
    /// The gun's angle above the horizon.
    pub elevation: f32,
    /// How quickly the gun is turning right (x) and rising (y), in rad/s.
    pub gun_rate: Vec2,
    /// The damage that it can still take.
    pub armour: f32,
    /// The wait for the next shell.
    pub reload: Lifetime,
    /// The time for which it can't be harmed.
    pub shield: Lifetime,
    /// The time for which it reloads more quickly.
    pub rapid_fire: Lifetime,
    /// Its seat's upgrades.
    pub kit: Kit,
    /// The state of those, and of its mortar.
    pub gear: Gear,
    /// How many phases a boss has been through.
    pub phase: u8,
    /// Whether an objective is to destroy it.
    pub is_quarry: bool,
    /// What its seat has done.
    pub tally: Tally,
}

impl Tank {
    /// The height of the barrel's pivot above the tracks, in tank lengths.
    pub const PIVOT_HEIGHT: f32 = 0.5;
    /// From the pivot to the muzzle, in tank lengths.
    pub const BARREL: f32 = 0.8;

    /// A fresh tank that is not yet on the field.
    pub(crate) fn new(kind: Kind, class: &Class, team: u8) -> Self {
        Self {
            kind,
            team,
            life: Life::Away,
            length: class.length,
            position: Vec3::ZERO,
            heading: 0.0,
            attitude: Mat3::IDENTITY,
            speed: 0.0,
            velocity: Vec2::ZERO,
            turn_rate: 0.0,
            turret: 0.0,
            elevation: math::min(READY_ELEVATION, class.max_elevation),
            gun_rate: Vec2::ZERO,
            armour: class.armour,
            reload: Lifetime::default(),
            shield: Lifetime::default(),
            rapid_fire: Lifetime::default(),
            kit: Kit::NONE,
            gear: Gear::default(),
            phase: 0,
            is_quarry: false,
            tally: Tally::default(),
        }
    }

    /// Whether it is on the field.
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether nothing can harm it just now.
    pub fn is_immune(&self) -> bool {
        !self.shield.is_over() || !self.gear.dash.is_over()
    }

    /// Where it is on the map.
    pub fn place(&self) -> Vec2 {
        self.position.xz()
    }

    /// The width, height and length of its box, in metres.
    pub fn size(&self) -> Vec3 {
        BOX * self.kind.bulk().extend(1.0) * self.length
    }

    /// The middle of its box.
    pub fn centre(&self) -> Vec3 {
        self.position + self.attitude.y_axis * (self.size().y / 2.0)
    }

    /// The corners of its box.
    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|corner| {
            let side = [1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 });
            self.centre() + self.attitude * (Vec3::from_array(side) * self.size())
        })
    }

    /// The point that its barrel swings about.
    pub fn pivot(&self) -> Vec3 {
        self.position
            + self.attitude.y_axis * (self.length * Self::PIVOT_HEIGHT * self.kind.mount().x)
    }

    /// The unit vector along its barrel.
    pub fn aim(&self) -> Vec3 {
        pointing(self.turret, self.elevation)
    }

    /// The unit vector on the map along which it drives.
    pub fn forward(&self) -> Vec2 {
        -self.attitude.z_axis.xz().normalize_or(Vec2::Y)
    }

    /// Its box seen from above.
    pub(crate) fn outline(&self) -> Rectangle {
        self.outline_at(self.place(), self.forward())
    }

    pub(crate) fn outline_at(&self, centre: Vec2, forward: Vec2) -> Rectangle {
        Rectangle { centre, forward, half: self.size().zx() / 2.0 }
    }

    /// Stands it at a place, tilted as the ground under its tracks lies. Buildings and airships stay level.
    pub(crate) fn stand(&mut self, place: Vec2, heading: f32, terrain: &Terrain) {
        let forward = direction(heading);
        if self.kind.flies() || self.kind.is_fixed() {
            let ground = terrain.height(place);
            let height = if self.kind.flies() {
                math::max(self.position.y, ground + HEADROOM)
            } else {
                ground
            };
            (self.position, self.heading) = (lift(place, height), heading);
            self.attitude =
                Mat3::from_cols(lift(forward.perp(), 0.0), Vec3::Y, lift(-forward, 0.0));
            return;
        }
        let (ahead, aside) = (forward * self.length * 0.4, forward.perp() * self.length * 0.3);
        let [nose, tail, right, left] =
            [ahead, -ahead, aside, -aside].map(|offset| terrain.height(place + offset));
        let along = lift(ahead * 2.0, nose - tail).normalize();
        let up = lift(aside * 2.0, right - left).cross(along).normalize();
        // In a hollow it rests on its ends, and on a crest on its belly.
        let height = math::max((nose + tail + right + left) / 4.0, terrain.height(place));
        debug_assert!(up.is_finite() && up.y > 0.0, "no slope turns a hull over");
        (self.position, self.heading) = (lift(place, height), heading);
        self.attitude = Mat3::from_cols(along.cross(up), up, -along);
    }

    /// The share of `motion` after which a point enters its box, the face and that face's normal.
    pub(crate) fn sweep(&self, from: Vec3, motion: Vec3) -> Option<(f32, Face, Vec3)> {
        let (offset, inward) = (from - self.centre(), self.attitude.transpose());
        let entry = sweep_box(inward * offset, inward * motion, self.size() / 2.0)?;
        let face = match entry.normal {
            Vec3::NEG_Z => Face::Front,
            Vec3::Z => Face::Rear,
            Vec3::Y => Face::Top,
            _ => Face::Side,
        };
        Some((entry.share, face, self.attitude * entry.normal))
    }

    /// How far a point is from its box.
    pub(crate) fn distance_to(&self, point: Vec3) -> f32 {
        let local = self.attitude.transpose() * (point - self.centre());
        (local.abs() - self.size() / 2.0).max(Vec3::ZERO).length()
    }

    pub(crate) fn repair(&mut self, amount: f32, class: &Class) {
        self.armour = math::min(self.armour + amount, class.armour);
    }
}
