//! Grows arenas from a recipe and a seed. The named arenas are recipes with a fixed seed.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use norimono_sim::{Rng, SetupError, math};

use crate::block::{Block, Spot, centimetres};
use crate::{Arena, CoverKind, Level, Terrain, Theme, direction};

pub(crate) const ARENAS: &[&str] = &["meadow", "dunes", "tundra", "random"];
pub(crate) const FLAT_ARENAS: &[&str] = &["plain"];

/// Metres left between any two things, so that the widest tank passes and nothing is a trap.
const LANE: f32 = 7.5;
const WALL_LENGTH: f32 = 4.0;
const TOWER_WIDTH: f32 = 3.0;
pub(crate) const RIM_HEIGHT: f32 = 9.0;

/// How much of each thing an arena has.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub theme: Theme,
    /// The height of the swell that runs under everything, in metres.
    pub swell: f32,
    pub hills: u32,
    /// A hill's length over its width: dunes are long.
    pub stretch: f32,
    pub ruins: u32,
    pub rocks: u32,
    pub trees: u32,
}

const MEADOW: Recipe = Recipe {
    theme: Theme::Meadow,
    swell: 1.3,
    hills: 6,
    stretch: 1.15,
    ruins: 6,
    rocks: 12,
    trees: 34,
};
const DUNES: Recipe =
    Recipe { theme: Theme::Desert, hills: 7, stretch: 1.9, rocks: 20, trees: 14, ..MEADOW };
const TUNDRA: Recipe =
    Recipe { theme: Theme::Snow, swell: 1.8, ruins: 4, rocks: 16, trees: 44, ..MEADOW };
const HEATH: Recipe = Recipe { theme: Theme::Autumn, hills: 5, ruins: 8, ..MEADOW };
const PLAIN: Recipe = Recipe { swell: 0.7, hills: 0, ruins: 0, rocks: 0, trees: 0, ..HEATH };

/// The countries that a seed chooses among.
pub(crate) const COUNTRIES: [Recipe; 4] = [MEADOW, HEATH, DUNES, TUNDRA];

/// Metres from the middle to each flag, and the radius that is kept clear round it.
pub(crate) const BASE_OUT: f32 = 58.0;
const BASE_RADIUS: f32 = 13.0;

/// The recipe of this name, and its seed. Only `random` depends on the run's.
fn recipe(name: &str, seed: u64) -> Result<(Recipe, u64), SetupError> {
    Ok(match name {
        "meadow" => (MEADOW, 11),
        "dunes" => (DUNES, 22),
        "tundra" => (TUNDRA, 33),
        "plain" => (PLAIN, 44),
        "random" => (COUNTRIES[(seed % 4) as usize], seed),
        _ => return Err(SetupError::unknown("level", name, [ARENAS, FLAT_ARENAS].concat())),
    })
}

/// The arena of this name.
pub(crate) fn arena(name: &str, seed: u64) -> Result<Level, SetupError> {
    recipe(name, seed).map(|(recipe, seed)| grow(&recipe, seed))
}

/// The campaign's arenas: the meadow, the dunes, a heath and the tundra.
pub(crate) fn theatres() -> [Level; 4] {
    [(MEADOW, 11), (DUNES, 22), (HEATH, 55), (TUNDRA, 33)].map(|(recipe, seed)| grow(&recipe, seed))
}

fn grow(recipe: &Recipe, seed: u64) -> Level {
    let mut site = Site::new(seed, false);
    let mut starts = site.ring(16, 86.0);
    starts.extend(site.ring(8, 46.0));
    let mut crate_spots = site.ring(4, 22.0);
    crate_spots.extend(site.ring(4, 66.0));
    let relief = Relief::new(recipe, &mut site.rng);
    let heights = Terrain::posts().map(|place| centimetres(relief.height(place))).collect();
    Level { heights, cover: site.furnish(recipe), starts, crate_spots, ..Level::bare(recipe.theme) }
}

/// The same country laid out for flags. Turned half round it is the same, so neither end is better.
pub(crate) fn pitch(name: &str, seed: u64) -> Result<Level, SetupError> {
    let (recipe, seed) = recipe(name, seed)?;

    // A team starts in the corners behind its flag, so that one which has been beaten there is slow to return.
    let corner = |index: u8| {
        Vec2::new(58.0 + 13.0 * f32::from(index / 2 % 3), 90.0 + 12.0 * f32::from(index / 6))
    };
    let side = |index: u8| Vec2::new(if index.is_multiple_of(2) { 1.0 } else { -1.0 }, 1.0);
    let starts = Vec::from_iter((0..12).map(|index| corner(index) * side(index)));
    Ok(twinned(recipe, seed, &starts, &[Vec2::X * 18.0, Vec2::X * 62.0], &|_| 0.0))
}

/// An arena with flags, in which all has a twin opposite it, these starts and crate spots too.
/// `landform` adds to the height of its southern half.
pub(crate) fn twinned(
    recipe: Recipe,
    seed: u64,
    starts: &[Vec2],
    crate_spots: &[Vec2],
    landform: &dyn Fn(Vec2) -> f32,
) -> Level {
    let (mut site, base) = (Site::new(seed, true), Vec2::Y * BASE_OUT);
    site.take(base, BASE_RADIUS);
    let starts = site.pairs(starts.iter().copied());
    let crate_spots = site.pairs(crate_spots.iter().copied());
    let relief = Relief::new(&recipe, &mut site.rng);
    let height = |place: Vec2| {
        let rolling = math::lerp(
            relief.height(place),
            relief.height(-place),
            math::smooth_ramp(24.0, -24.0, place.y),
        );
        math::lerp(
            rolling + landform(place),
            1.5,
            math::smooth_ramp(34.0, 12.0, place.distance(base)),
        )
    };
    let is_southern = |place: Vec2| (place.y, place.x) >= (0.0, 0.0);
    let heights =
        Terrain::posts().map(|it| centimetres(height(if is_southern(it) { it } else { -it })));
    let half = Recipe {
        ruins: recipe.ruins / 2 + 1,
        rocks: recipe.rocks / 2,
        trees: recipe.trees / 2,
        ..recipe
    };
    Level {
        heights: heights.collect(),
        cover: site.furnish(&half),
        starts,
        crate_spots,
        bases: Some([base, -base].map(Spot::nearest)),
        ..Level::bare(recipe.theme)
    }
}

/// How far up the rim round the field a place is, from 0 to 1.
pub(crate) fn rim(place: Vec2) -> f32 {
    math::smooth_ramp(Arena::HALF, Terrain::HALF, math::max(place.x.abs(), place.y.abs()))
}

/// The lie of the land: a swell, hills on it, and a rim round the field.
struct Relief {
    swell: f32,
    /// Each ripple's direction over its wavelength, and its phase.
    ripples: [(Vec2, f32); 4],
    hills: Vec<Hill>,
}

struct Hill {
    centre: Vec2,
    along: Vec2,
    /// Half of its length and of its width.
    half: Vec2,
    height: f32,
}

impl Relief {
    fn new(recipe: &Recipe, rng: &mut Rng) -> Self {
        let ripples = [130.0, 90.0, 61.0, 43.0]
            .map(|wavelength| (direction(rng.angle()) * TAU / wavelength, rng.angle()));
        let wind = rng.angle();
        let hill = |index: u32| {
            // Hills stand round the middle, near and far by turns, which leaves it open.
            let round = wind + (index as f32 + rng.range(-0.2, 0.2)) * TAU / recipe.hills as f32;
            let out = if index.is_multiple_of(2) { 48.0 } else { 78.0 } + rng.range(-8.0, 8.0);
            let radius = rng.range(19.0, 26.0);
            Hill {
                centre: direction(round) * out,
                along: direction(wind + rng.range(-0.4, 0.4)),
                half: Vec2::new(radius * recipe.stretch, radius),
                height: radius * rng.range(0.24, 0.32),
            }
        };
        Self { swell: recipe.swell, ripples, hills: (0..recipe.hills).map(hill).collect() }
    }

    fn height(&self, place: Vec2) -> f32 {
        let ripple = |&(wave, phase): &(Vec2, f32)| math::sin(wave.dot(place) + phase) / 2.0;
        let swell: f32 = self.ripples.iter().map(ripple).sum();
        let hills = self.hills.iter().map(|hill| {
            let offset = place - hill.centre;
            let across = Vec2::new(offset.dot(hill.along), offset.perp_dot(hill.along));
            hill.height * math::smooth_ramp(1.0, 0.0, (across / hill.half).length())
        });
        let rim = rim(place) * (RIM_HEIGHT + 4.0 * swell);
        swell * self.swell + hills.fold(0.0, math::max) + rim
    }
}

/// The field as it fills up.
struct Site {
    rng: Rng,
    /// The centre and radius of each plot in use.
    taken: Vec<(Vec2, f32)>,
    cover: Vec<Block>,
    /// Whether everything has a twin, opposite it through the middle.
    is_twinned: bool,
}

impl Site {
    fn new(seed: u64, is_twinned: bool) -> Self {
        Self { rng: Rng::new(seed, 1), taken: Vec::new(), cover: Vec::new(), is_twinned }
    }

    fn take(&mut self, place: Vec2, radius: f32) {
        self.taken.push((place, radius));
        self.taken.extend(self.is_twinned.then_some((-place, radius)));
    }

    /// Spots and their twins, which cover keeps away from.
    fn pairs(&mut self, places: impl Iterator<Item = Vec2>) -> Vec<Spot> {
        places
            .inspect(|&place| self.take(place, 0.0))
            .flat_map(|place| [place, -place].map(Spot::nearest))
            .collect()
    }

    fn furnish(mut self, recipe: &Recipe) -> Vec<Block> {
        (0..recipe.ruins).for_each(|_| self.add_ruin());
        (0..recipe.rocks).for_each(|_| self.add_rock());
        (0..recipe.trees).for_each(|_| self.add_tree());
        self.cover
    }

    /// Evenly spaced spots round the middle, which cover keeps away from.
    fn ring(&mut self, count: u32, radius: f32) -> Vec<Spot> {
        let first = self.rng.angle();
        let spot = |index: u32| {
            let place = direction(first + index as f32 * TAU / count as f32) * radius;
            self.taken.push((place, 0.0));
            Spot::nearest(place)
        };
        (0..count).map(spot).collect()
    }

    /// Takes a free plot, if one turns up in a fair number of tries.
    fn plot(&mut self, radius: f32) -> Option<Vec2> {
        let reach = Arena::HALF - radius - LANE;
        let is_free = |place: &Vec2| {
            let twin = self.is_twinned.then_some((-*place, radius));
            self.taken
                .iter()
                .chain(&twin)
                .all(|(other, its)| place.distance(*other) > radius + its + LANE)
        };
        let place = (0..80)
            .map(|_| Vec2::new(self.rng.range(-reach, reach), self.rng.range(-reach, reach)))
            .find(is_free)?;
        self.take(place, radius);
        Some(place)
    }

    fn add(&mut self, kind: CoverKind, place: Vec2, bearing: f32, size: [f32; 3]) {
        let block = Block::new(kind, place, bearing, size);
        self.cover.push(block);
        // A box is the same when it is turned half round.
        self.cover.extend(self.is_twinned.then_some(Block { at: Spot::nearest(-place), ..block }));
    }

    /// A tower with two walls running from it, in a line or round a corner.
    fn add_ruin(&mut self) {
        let Some(middle) = self.plot(9.5) else { return };
        let bearing = self.rng.angle();
        let (arms, tower, lengths) = if self.rng.chance(0.6) {
            let corner = middle - (direction(bearing) + direction(bearing + FRAC_PI_2)) * 5.0;
            ([bearing, bearing + FRAC_PI_2], corner, 3)
        } else {
            ([bearing, bearing + 2.0 * FRAC_PI_2], middle, 2)
        };
        let height = self.rng.range(6.0, 8.0);
        self.add(CoverKind::Tower, tower, bearing, [TOWER_WIDTH, height, TOWER_WIDTH]);
        for arm in arms {
            for index in 0..lengths {
                let out = TOWER_WIDTH / 2.0 + (index as f32 + 0.5) * WALL_LENGTH;
                let size = [1.1, 4.8 - 0.5 * index as f32, WALL_LENGTH];
                self.add(CoverKind::Wall, tower + direction(arm) * out, arm, size);
            }
        }
    }

    fn add_rock(&mut self) {
        let width = self.rng.range(3.5, 6.0);
        let size = [width, width * self.rng.range(0.7, 1.0), width * self.rng.range(1.0, 1.4)];
        let bearing = self.rng.angle();
        if let Some(place) = self.plot(Vec2::new(size[0], size[2]).length() / 2.0) {
            self.add(CoverKind::Rock, place, bearing, size);
        }
    }

    fn add_tree(&mut self) {
        let (height, bearing) = (self.rng.range(6.0, 9.0), self.rng.angle());
        // A tree stops no tank, so it needs less than a lane round it.
        if let Some(place) = self.plot(-1.0) {
            self.add(CoverKind::Tree, place, bearing, [0.9, height, 0.9]);
        }
    }
}
