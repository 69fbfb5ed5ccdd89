//! The integers that a circuit is made of, and their limits.

use glam::{Vec2, Vec3};
use norimono_sim::{SetupError, within};
use serde::{Deserialize, Serialize};

use super::Roadway;

/// One side of the road, as a driver sees it. As a `usize` it indexes pairs: left, then right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Where lateral offsets are negative.
    Left,
    /// Where lateral offsets are positive.
    Right,
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side that a lateral offset is on, or that a curvature turns toward.
    #[inline]
    pub fn of(lateral: f32) -> Self {
        if lateral < 0.0 { Self::Left } else { Self::Right }
    }

    /// The other side.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }

    /// The sign of lateral offsets on this side.
    #[inline]
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// What a tyre rolls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    /// The road itself, whatever its [`Paving`](super::Paving).
    Road,
    /// A kerb, which counts as part of the course.
    Kerb,
    /// Paving beside the course.
    Paved,
    /// Grass, sand, deep snow or bare earth.
    Grass,
    /// A gravel trap.
    Gravel,
}

/// What a barrier is built of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Barrier {
    /// A steel guard rail.
    Rail,
    /// Stacked tyres, where cars arrive head on.
    Tyres,
    /// A concrete wall.
    Wall,
    /// Posts and rails of timber.
    Fence,
    /// Snow that a plough has heaped up.
    Snowbank,
}

/// One half of a cross-section: from the centre line outward come road, kerb, run-off, verge and
/// barrier. Lengths blend into the next station's; materials hold until it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "MarginRow", into = "MarginRow")]
#[non_exhaustive]
pub struct Margin {
    /// From the centre line to the road's edge.
    pub road_mm: u16,
    /// The width of the kerb, or zero.
    pub kerb_mm: u16,
    /// The width of the run-off, or zero.
    pub run_off_mm: u16,
    /// From the centre line to the barrier's face.
    pub barrier_mm: u16,
    /// The run-off's surface.
    pub run_off: Surface,
    /// The surface of whatever is left between the run-off and the barrier.
    pub verge: Surface,
    /// The kind of barrier.
    pub barrier: Barrier,
}

impl Margin {
    fn check(&self) -> Result<(), SetupError> {
        within!(self.road_mm => 2_000..=20_000, self.kerb_mm => 0..=3_000);
        let course_mm = self.road_mm + self.kerb_mm;
        within!(self.barrier_mm => course_mm..=60_000);
        within!(self.run_off_mm => 0..=self.barrier_mm - course_mm);
        Ok(())
    }
}

/// A cross-section of the circuit. The ground is straight across it, from barrier to barrier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StationRow", into = "StationRow")]
#[non_exhaustive]
pub struct Station {
    /// The centre line's place toward the east.
    pub x_mm: i32,
    /// The road's height.
    pub y_mm: i32,
    /// The centre line's place toward the south.
    pub z_mm: i32,
    /// How much of that height is a ramp or a bridge: the land lies this far below the road.
    pub lift_mm: u16,
    /// Whether the space under the road is open, for another stretch to pass through.
    pub bridge: bool,
    /// The left and right halves.
    pub margins: [Margin; 2],
    /// How the road is built.
    pub roadway: Roadway,
}

impl Station {
    pub(super) const HIGHEST_LIFT_MM: u16 = 60_000;

    /// The centre of the road, in metres.
    pub fn centre(&self) -> Vec3 {
        Vec3::new(self.x_mm as f32, self.y_mm as f32, self.z_mm as f32) / 1000.0
    }

    /// One of its halves.
    #[inline]
    pub fn margin(&self, side: Side) -> &Margin {
        &self.margins[side as usize]
    }

    /// The way to another station over the ground, in metres. Subtracting the integers keeps it
    /// exact however far from the origin they are.
    pub(super) fn step_to(&self, other: &Self) -> Vec2 {
        let between = |from: i32, to: i32| (i64::from(to) - i64::from(from)) as f32 / 1000.0;
        Vec2::new(between(self.x_mm, other.x_mm), between(self.z_mm, other.z_mm))
    }

    /// How much higher another station is, in metres.
    pub(super) fn rise_to(&self, other: &Self) -> f32 {
        (i64::from(other.y_mm) - i64::from(self.y_mm)) as f32 / 1000.0
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(
            self.x_mm => -30_000_000..=30_000_000,
            self.y_mm => -10_000_000..=10_000_000,
            self.z_mm => -30_000_000..=30_000_000,
            self.lift_mm => 0..=Self::HIGHEST_LIFT_MM,
        );
        self.roadway.check()?;
        self.margins.iter().try_for_each(Margin::check)
    }

    /// Refuses a jump, a cliff or a kink on the way to the next two stations.
    pub(super) fn check_join(&self, next: &Self, after: Option<&Self>) -> Result<(), SetupError> {
        let step = self.step_to(next);
        SetupError::within("the distance to the next, in m,", step.length(), 1.8..=2.2)?;
        SetupError::within("the rise to the next, in m,", self.rise_to(next), -0.8..=0.8)?;
        let bend = after.map_or(0.0, |after| step.angle_to(next.step_to(after)).to_degrees());
        SetupError::within("the bend at the next, in degrees,", bend, -30.0..=30.0)?;
        for (here, there) in self.margins.iter().zip(&next.margins) {
            let barrier_step_mm = here.barrier_mm.abs_diff(there.barrier_mm);
            within!(barrier_step_mm => 0..=2_000);
        }
        let bank_step_mm = self.roadway.bank_mm.abs_diff(next.roadway.bank_mm);
        within!(bank_step_mm => 0..=100);
        Ok(())
    }
}

// A replay stores up to 25,000 stations, so each is a row without its fields' names.
type MarginRow = (u16, u16, u16, u16, Surface, Surface, Barrier);

#[derive(Serialize, Deserialize)]
struct StationRow(
    i32,
    i32,
    i32,
    u16,
    bool,
    [Margin; 2],
    #[serde(default, skip_serializing_if = "Roadway::is_plain")] Roadway,
);

impl From<MarginRow> for Margin {
    fn from(row: MarginRow) -> Self {
        let (road_mm, kerb_mm, run_off_mm, barrier_mm, run_off, verge, barrier) = row;
        Self { road_mm, kerb_mm, run_off_mm, barrier_mm, run_off, verge, barrier }
    }
}

impl From<Margin> for MarginRow {
    fn from(margin: Margin) -> Self {
        let Margin { road_mm, kerb_mm, run_off_mm, barrier_mm, run_off, verge, barrier } = margin;
        (road_mm, kerb_mm, run_off_mm, barrier_mm, run_off, verge, barrier)
    }
}

impl From<StationRow> for Station {
    fn from(StationRow(x_mm, y_mm, z_mm, lift_mm, bridge, margins, roadway): StationRow) -> Self {
        Self { x_mm, y_mm, z_mm, lift_mm, bridge, margins, roadway }
    }
}

impl From<Station> for StationRow {
    fn from(Station { x_mm, y_mm, z_mm, lift_mm, bridge, margins, roadway }: Station) -> Self {
        Self(x_mm, y_mm, z_mm, lift_mm, bridge, margins, roadway)
    }
}
