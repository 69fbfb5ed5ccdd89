//! The sheet of orange plates at the heart of every explosion. It is only for show: no state
//! holds one.

use glam::{Vec2, Vec3};
use norimono_sim::{Rng, math};

/// How far apart plates land, as a multiple of how far apart they start.
const SPREAD: f32 = 2.4;
/// The pull on a plate, in tank lengths a second squared.
const GRAVITY: f32 = 4.0;
/// The share by which one plate may rise more or less than the burst does.
const UNEVENNESS: f32 = 0.15;

/// A grid of plates thrown up from the ground. Lengths are in tank lengths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    columns: u32,
    rows: u32,
    width: f32,
    spacing: f32,
    rise: f32,
}

/// One plate at one moment. Lengths are in tank lengths.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plate {
    /// Its middle, from the foot of the burst.
    pub offset: Vec3,
    /// How far it has tumbled about the X and Z axes, in radians.
    pub tumble: Vec2,
    /// The length of its side.
    pub width: f32,
}

impl Burst {
    /// A destroyed tank's.
    pub const TANK: Self = Self { columns: 5, rows: 5, width: 0.3, spacing: 0.2, rise: 1.2 };
    /// That of a shell on the ground.
    pub const SHELL: Self = Self { columns: 3, rows: 5, width: 0.15, spacing: 0.1, rise: 0.7 };

    /// Seconds until its plates land.
    pub fn duration(self) -> f32 {
        2.0 * (2.0 * self.rise / GRAVITY).sqrt()
    }

    /// Its plates after `age` seconds: none once they have landed. The seed varies their flight.
    pub fn plates(self, age: f32, seed: u64) -> impl Iterator<Item = Plate> {
        let share = age / self.duration();
        let count = if (0.0..1.0).contains(&share) { self.columns * self.rows } else { 0 };
        let middle = Vec2::new(self.columns as f32 - 1.0, self.rows as f32 - 1.0) / 2.0;
        let mut rng = Rng::new(seed, 0);
        (0..count).map(move |index| {
            let cell = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
            let out = (cell - middle) * self.spacing * math::lerp(1.0, SPREAD, share);
            let rise = self.rise * (1.0 + rng.range(-UNEVENNESS, UNEVENNESS));
            let spin = [(); 2].map(|()| rng.range(4.0, 11.0).copysign(rng.range(-1.0, 1.0)));
            Plate {
                offset: Vec3::new(out.x, rise * 4.0 * share * (1.0 - share), out.y),
                tumble: Vec2::from_array(spin) * age,
                width: self.width,
            }
        })
    }
}
