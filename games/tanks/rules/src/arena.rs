//! A level made ready for play: ground and cover in metres, and quick ways to find what is near.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::collide::{Rectangle, sweep_box};
use norimono_sim::{SetupError, Work, math};

use crate::block::{Block, FIELD_HALF};
use crate::compass::lift;
use crate::level::{Level, MAX_COVER};
use crate::{CoverKind, Surface, Terrain, Theme, direction, work};

/// The side of a square of the index of cover, in metres.
const BUCKET: f32 = 8.0;
const BUCKETS: usize = (2.0 * Terrain::HALF / BUCKET) as usize;
/// A square lists all cover within this many metres of it: more than any hull reaches.
const NEAR: f32 = 5.0;
const MOST_IN_BUCKET: usize = 32;
/// How far cover goes on below the ground at its middle, so that no slope leaves a gap under it.
const FOOTING: f32 = 4.0;

/// The ground and what stands on it.
#[derive(Debug)]
pub struct Arena {
    pub(crate) level: Arc<Level>,
    pub(crate) terrain: Arc<Terrain>,
    cover: Vec<Cover>,
    buckets: Vec<Vec<u16>>,
}

/// A solid box that stands on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cover {
    /// What it is.
    pub kind: CoverKind,
    /// The ground under its middle.
    pub base: Vec3,
    /// The bearing of its length.
    pub bearing: f32,
    /// Its width, height and length.
    pub size: Vec3,
    pub(crate) outline: Rectangle,
}

/// The cover that has been knocked down, a bit for each piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fallen([u64; MAX_COVER / 64]);

impl Fallen {
    pub(crate) fn contains(&self, index: u16) -> bool {
        self.0.get(usize::from(index / 64)).is_some_and(|bits| bits >> (index % 64) & 1 == 1)
    }

    pub(crate) fn insert(&mut self, index: u16) {
        self.0[usize::from(index / 64)] |= 1 << (index % 64);
    }
}

/// Where a path first meets something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The share of the path travelled.
    pub(crate) share: f32,
    pub(crate) normal: Vec3,
    pub(crate) surface: Surface,
}

impl Contact {
    /// Keeps this in `first` if it comes sooner than what is there.
    pub(crate) fn offer(self, first: &mut Option<Self>) {
        if first.is_none_or(|first| self.share < first.share) {
            *first = Some(self);
        }
    }
}

impl Cover {
    fn new(block: &Block, terrain: &Terrain) -> Self {
        let size = Vec3::from_array(block.size.map(f32::from)) / 100.0;
        let (centre, bearing) = (block.at.place(), f32::from(block.bearing).to_radians());
        let outline = Rectangle { centre, forward: direction(bearing), half: size.zx() / 2.0 };
        Self { kind: block.kind, base: terrain.point(centre), bearing, size, outline }
    }

    /// The share of `motion` after which a point enters it, and the normal of the face crossed.
    fn sweep(&self, from: Vec3, motion: Vec3) -> Option<(f32, Vec3)> {
        let reach = motion.xz().abs() + self.outline.half.element_sum();
        let is_aside = (from.xz() - self.outline.centre).abs().cmpgt(reach).any();
        if is_aside || math::min(from.y, from.y + motion.y) > self.base.y + self.size.y {
            return None;
        }
        let (ahead, aside) = (self.outline.forward, self.outline.forward.perp());
        let local = |v: Vec3| Vec3::new(v.xz().dot(aside), v.y, v.xz().dot(ahead));
        let centre = self.base + Vec3::Y * (self.size.y - FOOTING) / 2.0;
        let half = (self.size + Vec3::Y * FOOTING) / 2.0;
        let entry = sweep_box(local(from - centre), local(motion), half)?;
        Some((entry.share, lift(aside * entry.normal.x + ahead * entry.normal.z, entry.normal.y)))
    }

    /// Whether any of its outline is within `radius` of a place.
    pub fn is_within(&self, radius: f32, place: Vec2) -> bool {
        let Rectangle { centre, forward, half } = self.outline;
        let local = Vec2::new((place - centre).dot(forward), (place - centre).perp_dot(forward));
        (local.abs() - half).max(Vec2::ZERO).length_squared() < radius * radius
    }
}

impl Arena {
    /// Metres from the middle to each side of the field that tanks can drive on.
    pub const HALF: f32 = FIELD_HALF;

    pub(crate) fn new(level: Arc<Level>) -> Self {
        let terrain = Terrain::new(&level.heights);
        let cover = Vec::from_iter(level.cover.iter().map(|block| Cover::new(block, &terrain)));
        let mut buckets = vec![Vec::new(); BUCKETS * BUCKETS];
        for (index, Cover { outline, .. }) in (0..).zip(&cover) {
            let reach = Vec2::new(outline.reach(Vec2::X), outline.reach(Vec2::Y)) + NEAR;
            let ([west, north], [east, south]) =
                (bucket(outline.centre - reach), bucket(outline.centre + reach));
            for row in north..=south {
                (west..=east).for_each(|column| buckets[row * BUCKETS + column].push(index));
            }
        }
        Self { level, terrain: Arc::new(terrain), cover, buckets }
    }

    /// Refuses cover so crowded that each shell's path would take long to test.
    pub(crate) fn check_crowding(&self) -> Result<(), SetupError> {
        let most = self.buckets.iter().map(Vec::len).max().unwrap_or(0);
        SetupError::within("the amount of cover in one place", most, 0..=MOST_IN_BUCKET)
    }

    /// The middle of the most crowded place, if it is too crowded.
    pub(crate) fn overcrowded(&self) -> Option<Vec2> {
        let (index, listed) =
            self.buckets.iter().enumerate().max_by_key(|(_, listed)| listed.len())?;
        let square = Vec2::new((index % BUCKETS) as f32, (index / BUCKETS) as f32);
        (listed.len() > MOST_IN_BUCKET).then(|| (square + 0.5) * BUCKET - Terrain::HALF)
    }

    /// Its look.
    pub fn theme(&self) -> Theme {
        self.level.theme
    }

    /// Its ground before any shell has dug. [`Tanks::terrain`](crate::Tanks::terrain) is the ground now.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// All of its cover, standing or not. Events name a piece by its place in this list.
    pub fn cover(&self) -> &[Cover] {
        &self.cover
    }

    /// The standing cover within [`NEAR`] of a place, and perhaps some more.
    pub(crate) fn near(&self, place: Vec2, fallen: &Fallen) -> impl Iterator<Item = (u16, &Cover)> {
        let [column, row] = bucket(place);
        let listed = self.buckets[row * BUCKETS + column].iter().copied();
        listed.filter(|&index| !fallen.contains(index)).map(|i| (i, &self.cover[usize::from(i)]))
    }

    /// The cost of testing all that [`Arena::near`] lists for a place.
    pub(crate) fn work_near(&self, place: Vec2) -> Work {
        let [column, row] = bucket(place);
        self.buckets[row * BUCKETS + column].len() as Work * work::COVER
    }

    /// Whether a circle is on the field and clear of all that stops a tank.
    pub(crate) fn has_room(&self, place: Vec2, radius: f32, fallen: &Fallen) -> bool {
        let blocks = |cover: &Cover| cover.kind.stops_tanks() && cover.is_within(radius, place);
        place.abs().max_element() <= Self::HALF - radius
            && !self.near(place, fallen).any(|(_, cover)| blocks(cover))
    }

    /// Where a straight path first meets standing cover.
    pub(crate) fn sweep_cover(&self, from: Vec3, motion: Vec3, fallen: &Fallen) -> Option<Contact> {
        // Each stretch is short enough for the list at its middle to hold all that it can meet.
        let stretches = (motion.xz().length() / (2.0 * NEAR)) as u32 + 1;
        let mut first = None;
        for stretch in 0..stretches {
            let middle = from + motion * ((stretch as f32 + 0.5) / stretches as f32);
            for (index, cover) in self.near(middle.xz(), fallen) {
                if let Some((share, normal)) = cover.sweep(from, motion) {
                    Contact { share, normal, surface: Surface::Cover(index) }.offer(&mut first);
                }
            }
        }
        first
    }
}

impl PartialEq for Arena {
    fn eq(&self, other: &Self) -> bool {
        // All else is worked out from the level.
        self.level == other.level
    }
}

fn bucket(place: Vec2) -> [usize; 2] {
    place.to_array().map(|axis| (((axis + Terrain::HALF) / BUCKET) as usize).min(BUCKETS - 1))
}
