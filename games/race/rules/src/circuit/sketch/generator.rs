//! Makes a whole level from a seed.
//!
//! A circuit's corners are scattered places in the order of a short tour, which winds in and out
//! and never crosses itself. Each corner is rounded, and the road is laid over rolling land. Most
//! tries are thrown away, as too dull, too tight, or more than the expert can get round.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Vec2, vec2};
use norimono_sim::Rng;
use norimono_sim::math::{min, sin, tan};

use super::curve::angle_between;
use super::point::rounded;
use super::{Curve, Item, Point, Sketch};
use crate::Class;
use crate::circuit::{
    Ends, Landmark, Light, Paving, Roadwork, Season, Side, Theme, Waypoint, Weather,
};

/// How long a road may be, in metres.
const LENGTHS: std::ops::Range<f32> = 1_100.0..2_450.0;
/// The shortest main straight, and how much of the road before the line is straight; in metres.
const MAIN_STRAIGHT: f32 = 215.0;
const GRID: f32 = 150.0;
/// The radii of slow, medium and fast corners, in metres.
const RADII: [[f32; 2]; 3] = [[20.0, 32.0], [38.0, 70.0], [85.0, 170.0]];
/// The least ground between two stretches that don't cross, in metres.
const BERTH: f32 = 34.0;
/// The shortest straight that takes a jump or a tunnel, in metres.
const ROOMY: f32 = 115.0;

/// A theme, how high its hills are in metres, the loose surface that it may have, and its sights.
struct Country(Theme, f32, Option<Paving>, &'static [Landmark]);

const COUNTRIES: [Country; 9] = {
    use Landmark::*;
    [
        Country(Theme::Parkland, 7.0, None, &[Windmill, Balloon, BigWheel, Turbine]),
        Country(Theme::Parkland, 11.0, None, &[Castle, Pagoda, Torii, Cat]),
        Country(Theme::Coast, 8.0, None, &[Lighthouse, Turbine, Torii, RockArch]),
        Country(Theme::Mountain, 17.0, None, &[Pagoda, Waterfall, Dish, Castle]),
        Country(Theme::City, 1.5, None, &[RadioTower, BigWheel, Cat]),
        Country(Theme::Desert, 9.0, Some(Paving::Gravel), &[Pyramid, Dinosaur, Rocket, Derrick]),
        Country(Theme::Snow, 11.0, Some(Paving::Snow), &[Snowman, Igloo, SkiJump]),
        Country(Theme::Forest, 10.0, Some(Paving::Gravel), &[Cedar, Toadstool, Torii, Waterfall]),
        Country(Theme::Harbour, 0.0, None, &[Crane, Ship, Lighthouse]),
    ]
};

impl Sketch {
    /// A level that can be built, and that the expert bot has got round.
    pub fn generate(seed: u64, ends: Ends) -> Self {
        let rng = &mut Rng::new(seed, ends as u64);
        let country = &COUNTRIES[rng.below(COUNTRIES.len() as u32) as usize];
        let blank = Self::dressed(ends, country, rng);
        let has_crossing = ends == Ends::Joined && rng.chance(0.25);
        loop {
            let corners = match ends {
                Ends::Joined => tour(rng, has_crossing),
                Ends::Open => ramble(rng),
            };
            let mut sketch = blank.clone();
            if sketch.round_off(&corners, rng).is_none() {
                continue;
            }
            let curve = sketch.curve();
            if !LENGTHS.contains(&curve.length()) || sketch.place_start(&curve).is_none() {
                continue;
            }
            if !keeps_apart(&curve, has_crossing) {
                continue;
            }
            sketch.raise_land(country, rng);
            sketch.furnish(&curve, country, rng);
            if sketch.bake().is_ok_and(|circuit| crate::prove(&Arc::new(circuit)).is_ok()) {
                return sketch;
            }
        }
    }

    /// A look, a surface and a class that suit each other.
    fn dressed(ends: Ends, &Country(theme, _, loose, _): &Country, rng: &mut Rng) -> Self {
        let mut sketch = Self { theme, width: 12.0 + rng.below(4) as f32, ..Self::blank(ends) };
        sketch.surface = loose.filter(|_| rng.chance(0.65)).unwrap_or_default();
        let setting = &mut sketch.setting;
        let seasons = [Season::Spring, Season::Summer, Season::Autumn];
        setting.season = rng.pick(&seasons).copied().filter(|_| theme == Theme::Parkland);
        let lights = [Light::Day, Light::Dusk, Light::Dusk, Light::Night];
        setting.light = rng.pick(&lights).copied().filter(|_| rng.chance(0.3));
        setting.weather = match theme {
            Theme::Snow if rng.chance(0.4) => Weather::Snow,
            Theme::Snow | Theme::Desert => Weather::Clear,
            _ if rng.chance(0.1) => Weather::Rain,
            _ => Weather::Clear,
        };
        let classes = [Class::Touring, Class::Touring, Class::Formula, Class::Coupe];
        let is_loose = sketch.surface != Paving::Asphalt;
        setting.class = if is_loose { Some(Class::Buggy) } else { rng.pick(&classes).copied() };
        sketch
    }

    /// Lays an arc in each corner of a polygon, unless one has no room or the road is dull.
    fn round_off(&mut self, corners: &[Vec2], rng: &mut Rng) -> Option<()> {
        let (mut turns, width) = (Vec::new(), self.width);
        let mut add = |position: Vec2, is_straight| {
            // A straight of a few metres is only a flat spot between two bends.
            self.points.pop_if(|last| last.is_straight && last.position.distance(position) < 22.0);
            let line = Waypoint { position, height: 0.0, road: [0.5 * width; 2] };
            self.points.push(Point::on(line, 1.0, is_straight));
        };
        for (index, &here) in corners.iter().enumerate() {
            let [back, on] =
                [-1, 1].map(|by| corners[self.ends.offset(index, by, corners.len())] - here);
            if back == Vec2::ZERO || on == Vec2::ZERO {
                add(here, on != Vec2::ZERO);
                continue;
            }
            let turn = angle_between(-back, on);
            let spread = tan(0.5 * turn.abs());
            // The less a corner turns, the faster it is.
            let pace = (3.2 - 1.1 * turn.abs() + rng.range(-0.9, 0.6)) as usize;
            let [least, most] = RADII[pace.min(2)];
            let reach =
                min(rng.range(least, most) * spread, 0.46 * min(back.length(), on.length()));
            if reach < 17.0 * spread || turn.abs() < 0.3 {
                return None;
            }
            let [entry, exit] = [back, on].map(|way| here + way.normalize() * reach);
            add(entry, false);
            if turn.abs() > 0.6 * PI {
                let middle = entry.midpoint(exit);
                let sagitta = 0.5 * entry.distance(exit) * tan(0.25 * turn.abs());
                add(middle + (here - middle).normalize() * sagitta, false);
            }
            add(exit, true);
            turns.push(turn);
        }
        let rights = turns.iter().filter(|&&turn| turn > 0.0).count();
        let is_varied = rights.min(turns.len() - rights) >= 2;
        let seam = self.points.first()?.position.distance(self.points.last()?.position);
        (is_varied && seam > 22.0 && turns.iter().any(|turn| turn.abs() > 2.0)).then_some(())
    }

    /// Each straight's distances.
    fn straights(&self, curve: &Curve) -> Vec<[f32; 2]> {
        let legs = (0..self.legs()).filter(|&leg| self.points[leg].is_straight);
        legs.map(|leg| [leg, leg + 1].map(|point| curve.metres(point as f32))).collect()
    }

    fn place_start(&mut self, curve: &Curve) -> Option<()> {
        if self.ends == Ends::Open {
            return Some(());
        }
        let is_free = |&[from, _]: &[f32; 2]| {
            (0..=10).all(|step| other_road_near(curve, from + 20.0 * step as f32).is_none())
        };
        let is_long = |[from, to]: &[f32; 2]| to - from > MAIN_STRAIGHT;
        let straights = self.straights(curve).into_iter().filter(is_long).filter(is_free);
        let [from, _] = straights.max_by_key(|[from, to]| (to - from) as u32)?;
        self.start = curve.anchor(from + GRID);
        Some(())
    }

    /// Gives each point the height of two waves that cross the land.
    fn raise_land(&mut self, &Country(theme, hills, ..): &Country, rng: &mut Rng) {
        let waves = [(650.0, 0.6), (310.0, 0.22)].map(|(length, share)| {
            (Vec2::from_angle(rng.angle()) * TAU / length, rng.angle(), share * hills)
        });
        let land = |place: Vec2| -> f32 {
            waves.iter().map(|&(way, phase, height)| height * sin(way.dot(place) + phase)).sum()
        };
        let lowest = self.points.iter().map(|point| land(point.position)).fold(f32::MAX, min);
        let shore = if theme.has_sea() { Self::SHORE } else { 0.0 };
        for point in &mut self.points {
            point.height = rounded(land(point.position) - lowest + shore, 1.0);
        }
    }

    /// Adds jumps and tunnels on some straights, banking in a long bend, and landmarks.
    fn furnish(&mut self, curve: &Curve, country: &Country, rng: &mut Rng) {
        let start = curve.metres(self.start);
        let mut straights = self.straights(curve);
        let is_free = |metres: f32| other_road_near(curve, metres).is_none();
        straights.retain(|&[from, to]| {
            let is_clear = (0..=8).all(|step| is_free(from + (to - from) * step as f32 / 8.0));
            to - from > ROOMY && !(from..to).contains(&start) && is_clear
        });
        rng.shuffle(&mut straights);
        let mut items = Vec::new();
        let mut build = |[from, to]: [f32; 2], roadwork| {
            items.push(Item { at: curve.anchor(from), to: curve.anchor(to), roadwork });
        };
        let can_jump = self.setting.class != Some(Class::Formula);
        for &[from, to] in straights.iter().take(rng.below(4) as usize) {
            match rng.below(6) {
                0 | 1 if can_jump && to - from > 190.0 => {
                    build([from + 30.0; 2], Roadwork::Boost);
                    build([from + 85.0; 2], Roadwork::Gap(12.0 + 2.0 * rng.below(5) as f32));
                }
                0 | 2 if can_jump => build([from + 45.0; 2], Roadwork::Ramp(1.0)),
                1 | 3 if can_jump => build([from + 20.0, from + 80.0], Roadwork::Crest(2.0)),
                0..=4 => build([from + 15.0, min(to - 25.0, from + 150.0)], Roadwork::Tunnel),
                _ => build([from + 25.0; 2], Roadwork::Boost),
            }
        }
        let legs = (0..self.legs()).filter(|&leg| !self.points[leg].is_straight);
        let mut bends =
            Vec::from_iter(legs.map(|leg| [leg, leg + 1].map(|point| curve.metres(point as f32))));
        bends.sort_by_key(|[from, to]| (from - to) as i32);
        if rng.chance(0.35) && bends[0][1] - bends[0][0] > 90.0 {
            build(bends[0], Roadwork::Bank(8.0 + 2.0 * rng.below(5) as f32));
        }
        let mut sights = country.3.to_vec();
        rng.shuffle(&mut sights);
        // The first stands at the first corner, where it is seen from the grid.
        bends.sort_by_key(|&[from, _]| curve.wrap(from - start) as u32);
        for (&landmark, bend) in sights.iter().zip([bends[0], bends[bends.len() / 2]]) {
            let outside = Side::of(-curve.turn(bend));
            build([bend[0].midpoint(bend[1]); 2], Roadwork::Landmark(landmark, outside));
        }
        self.items = items;
    }
}

/// Scattered places in the order of a short round trip, or of one that crosses itself once.
fn tour(rng: &mut Rng, has_crossing: bool) -> Vec<Vec2> {
    let count = 9 + rng.below(6) as usize;
    let size = vec2(rng.range(52.0, 66.0), rng.range(30.0, 40.0)) * count as f32 * 0.85;
    let mut places = Vec::<Vec2>::new();
    while places.len() < count {
        let place = (vec2(rng.unit(), rng.unit()) - 0.5) * size;
        places.extend(places.iter().all(|other| other.distance(place) > 70.0).then_some(place));
    }
    // 2-opt: wherever two legs would be shorter with their ends swapped, they are.
    for (first, last) in (0..3 * count * count).map(|step| (step / count % count, step % count)) {
        let leg = |from: usize, to: usize| places[from % count].distance(places[to % count]);
        let [before, after] = [first + count - 1, last + 1];
        let gain = leg(before, first) + leg(last, after) - leg(before, last) - leg(first, after);
        if first < last && last - first < count - 1 && gain > 0.0 {
            places[first..=last].reverse();
        }
    }
    if has_crossing {
        places[..count / 2].reverse();
    }
    // A corner that hardly turns is left out, which makes a long straight.
    let turns = |&at: &usize| {
        let [before, here, after] = [count - 1, 0, 1].map(|by| places[(at + by) % count]);
        angle_between(here - before, after - here).abs() > 0.45
    };
    (0..count).filter(turns).map(|at| places[at]).collect()
}

/// Places that swing from side to side along a way that curls round.
fn ramble(rng: &mut Rng) -> Vec<Vec2> {
    let (mut way, curl, mut side) = (rng.angle(), rng.range(-0.3, 0.3), 1.0);
    let mut places = vec![Vec2::ZERO, Vec2::from_angle(way) * 150.0];
    for _ in 0..10 + rng.below(6) {
        (way, side) = (way + curl, if rng.chance(0.8) { -side } else { side });
        let step = Vec2::from_angle(way + side * rng.range(0.1, 1.5)) * rng.range(80.0, 260.0);
        places.push(places[places.len() - 1] + step);
    }
    places
}

/// The distance of another stretch of road that is close to the one at a distance.
fn other_road_near(curve: &Curve, metres: f32) -> Option<f32> {
    let here = curve.at(metres).position;
    let is_near = |&(other, there): &(f32, &Waypoint)| {
        here.distance(there.position) < BERTH && curve.gap(metres, other).abs() > 3.0 * BERTH
    };
    curve.samples().step_by(8).find(is_near).map(|(other, _)| other)
}

/// Whether stretches come close only to cross, squarely and far from each other along the road.
fn keeps_apart(curve: &Curve, may_cross: bool) -> bool {
    curve.samples().step_by(12).all(|(metres, _)| {
        other_road_near(curve, metres).is_none_or(|other| {
            let is_square = curve.direction(metres).dot(curve.direction(other)).abs() < 0.75;
            may_cross && is_square && curve.gap(metres, other).abs() > 350.0
        })
    })
}
