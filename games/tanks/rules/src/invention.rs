//! The blueprints that an arena begins as: a flat one, or a whole one that is made from a seed.

use std::f32::consts::PI;

use glam::Vec2;
use norimono_sim::{Rng, math};

use crate::landscape::{self, BASE_OUT, COUNTRIES, RIM_HEIGHT, Recipe};
use crate::{Blueprint, CoverKind, Inspection, Item, ItemKind, Spot, Terrain, Theme, direction};

/// How many arenas are made of a seed, for one with no flaw, before a flat one stands in.
const TRIES: u64 = 30;

impl Blueprint {
    /// Level ground inside a rim, with starts, flags and crate spots.
    pub fn flat() -> Self {
        let lists = [
            (ItemKind::Flag, vec![Vec2::Y * BASE_OUT]),
            (ItemKind::Start, half_ring(6, 84.0).collect()),
            (ItemKind::Crate, half_ring(2, 34.0).collect()),
        ];
        let mut items = Vec::new();
        for (kind, places) in lists {
            items.extend(
                places.into_iter().flat_map(|it| [it, -it]).map(|place| Item::new(kind, place)),
            );
        }
        let mut flat = Self { theme: Theme::Meadow, heights: Vec::new(), items };
        flat.settle(&Vec::from_iter(
            Terrain::posts().map(|post| landscape::rim(post) * RIM_HEIGHT),
        ));
        flat
    }

    /// A whole arena with no flaw, whose country, landform and cover come from the seed. Turned
    /// half round it is the same, so it is fair to two teams.
    pub fn generated(seed: u64) -> Self {
        let mut tries = (0..TRIES).map(|attempt| invent(&mut Rng::new(seed, attempt)));
        tries.find(|it| Inspection::of(it, &it.arena()).flaws.is_empty()).unwrap_or_else(Self::flat)
    }
}

/// Places in whole metres, evenly spaced round the eastern half of a circle.
fn half_ring(count: u8, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        (direction((f32::from(index) + 0.5) * PI / f32::from(count)) * radius).round()
    })
}

/// The one large shape that gives an arena its character.
#[derive(Clone, Copy)]
enum Landform {
    Downs,
    /// A table in the middle.
    Mesa,
    /// A ring of high ground round a hollow.
    Crater,
    /// A ridge between the two ends, with a pass through it.
    Ridge,
    /// A winding, dry river bed.
    Ravine,
}

impl Landform {
    const ALL: [Self; 5] = [Self::Downs, Self::Mesa, Self::Crater, Self::Ridge, Self::Ravine];

    /// Its height in metres, at a place that is measured along it and across it.
    fn height(self, place: Vec2) -> f32 {
        let bump = |distance: f32, reach: f32| math::smooth_ramp(reach, 0.0, distance.abs());
        let out = place.length();
        match self {
            Self::Downs => 0.0,
            Self::Mesa => 7.0 * math::smooth_ramp(40.0, 16.0, out),
            Self::Crater => 5.0 * bump(out - 32.0, 17.0) - 4.0 * bump(out, 28.0),
            Self::Ridge => 8.0 * bump(place.y, 26.0) * (1.0 - bump(place.x, 30.0)),
            Self::Ravine => -6.0 * bump(place.y - 14.0 * math::sin(place.x / 24.0), 22.0),
        }
    }
}

fn invent(rng: &mut Rng) -> Blueprint {
    let country = COUNTRIES[rng.below(4) as usize];
    let landform = Landform::ALL[rng.below(5) as usize];
    let recipe = Recipe {
        swell: rng.range(0.5, 1.6),
        hills: if matches!(landform, Landform::Downs) { 6 + rng.below(3) } else { rng.below(5) },
        ruins: 2 + rng.below(9),
        rocks: 8 + rng.below(18),
        trees: country.trees / 2 + rng.below(country.trees),
        ..country
    };
    let along = Vec2::from_angle(rng.range(-0.5, 0.5));
    let starts = Vec::from_iter(
        half_ring(8, rng.range(82.0, 96.0)).chain(half_ring(2, rng.range(48.0, 58.0))),
    );
    let crate_spots =
        [(Vec2::X * rng.range(8.0, 20.0)).round(), (Vec2::X * rng.range(56.0, 70.0)).round()];
    let seed = rng.below(u32::MAX).into();
    let shape = |place| landform.height(along.rotate(place));
    let mut blueprint =
        Blueprint::from(&landscape::twinned(recipe, seed, &starts, &crate_spots, &shape));
    blueprint.settle(&blueprint.metres());
    blueprint.items.iter_mut().for_each(round_off);
    blueprint
}

/// Drops the centimetres and degrees that nobody would see, which would make a code far longer.
fn round_off(item: &mut Item) {
    let round = |value: i16, step: i16| (f32::from(value) / f32::from(step)).round() as i16 * step;
    let Item { at: Spot(east, south), bearing, size, .. } = *item;
    let spot = |step| Spot(round(east, step), round(south, step));
    (item.at, item.bearing, item.size) = match item.kind {
        ItemKind::Cover(CoverKind::Tree) => (spot(100), 0, [size[0], round(size[1], 100), size[2]]),
        ItemKind::Cover(CoverKind::Rock) => {
            (spot(100), round(bearing, 10), size.map(|it| round(it, 100)))
        }
        // The parts of a ruin must still meet.
        _ => (spot(10), bearing, size.map(|it| round(it, 10))),
    };
}
