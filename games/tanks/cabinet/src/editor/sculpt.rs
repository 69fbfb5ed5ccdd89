//! Raising, lowering, smoothing and flattening the ground with a round brush.

use glam::Vec2;
use norimono_cabinet::editing::Mirror;
use norimono_sim::math;
use norimono_tanks::{Arena, Blueprint, Terrain};

/// The lowest and the highest that a brush takes the ground, in metres.
const LOWEST: f32 = -15.0;
const HIGHEST: f32 = 30.0;
/// The most that a brush puts a post above or below the next, in metres: a slope of 45°.
const TALUS: f32 = Terrain::CELL;
/// A brush that is held still works in doses of one a second. A press gives this much at once, and
/// a moving brush gives this much more for each radius that it goes.
pub(super) const PRESS_DOSE: f32 = 0.12;
const TRAVEL_DOSE: f32 = 0.5;
/// The dabs in each radius of a drag.
const DABS: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Raise,
    Lower,
    Smooth,
    /// Toward the height at which the stroke began.
    Flatten,
}

#[derive(Clone, Copy)]
pub(super) struct Brush {
    /// Its diameter, in metres.
    pub size: i32,
    /// From 1 to 5.
    pub strength: i32,
}

impl Brush {
    pub fn radius(self) -> f32 {
        self.size as f32 / 2.0
    }
}

/// One stroke of a brush.
pub(super) struct Sculpting {
    effect: Effect,
    brush: Brush,
    mirror: Mirror,
    /// The height that it flattens to.
    level: f32,
    last_dab: Vec2,
    /// Where the brush is.
    place: Vec2,
}

/// The ground as it has been sculpted, in metres. A blueprint's is rounded, which would lose a
/// gentle touch, and would creep if it were rounded again after each stroke.
pub(super) struct Clay(Vec<f32>);

impl Clay {
    pub fn of(blueprint: &Blueprint) -> Self {
        Self(blueprint.metres())
    }

    /// Gives a blueprint its shape, as the shortest design has it.
    pub fn cast(&self, blueprint: &mut Blueprint) {
        blueprint.settle(&self.0);
    }
}

impl Sculpting {
    /// A stroke that has yet to touch the ground, which is at a `level` under it.
    pub fn new(effect: Effect, brush: Brush, mirror: Mirror, place: Vec2, level: f32) -> Self {
        Self { effect, brush, mirror, level, last_dab: place, place }
    }

    /// Works where it is for a time.
    pub fn hold(&self, clay: &mut Clay, blueprint: &mut Blueprint, seconds: f32) {
        self.dab(clay, blueprint, self.place, seconds);
    }

    /// Works all along the way to a place, however fast it went.
    pub fn drag(&mut self, clay: &mut Clay, blueprint: &mut Blueprint, to: Vec2) {
        let spacing = self.brush.radius() / DABS;
        self.place = to;
        for _ in 0..(self.last_dab.distance(to) / spacing) as u32 {
            self.last_dab = self.last_dab.move_towards(to, spacing);
            self.dab(clay, blueprint, self.last_dab, TRAVEL_DOSE / DABS);
        }
    }

    /// The blueprint follows to the centimetre, so that no ground outside the brush is drawn anew.
    fn dab(&self, clay: &mut Clay, blueprint: &mut Blueprint, place: Vec2, dose: f32) {
        let (radius, dose) = (self.brush.radius(), dose * self.brush.strength as f32 / 3.0);
        let centres = || self.mirror.signs().iter().map(|&sign| place * sign);
        let posts = centres().flat_map(|centre| Terrain::posts_round(centre, radius));
        // Every post is worked out from the ground as it was, so mirror images come out the same.
        let changes =
            posts.filter(|(_, at)| at.abs().max_element() <= Arena::HALF).map(|(post, at)| {
                let nearest = centres().map(|centre| centre.distance(at)).fold(radius, f32::min);
                (post, self.worked(&clay.0, post, nearest / radius, dose))
            });
        for (post, height) in Vec::from_iter(changes) {
            clay.0[post] = height;
            blueprint.heights[post] = (height * 100.0).round() as i16;
        }
    }

    /// A post's height after a dose, at a share of the way `out` from the middle of the brush.
    fn worked(&self, heights: &[f32], post: usize, out: f32, dose: f32) -> f32 {
        let own = heights[post];
        let [west, east, north, south] =
            [post - 1, post + 1, post - Terrain::POSTS, post + Terrain::POSTS]
                .map(|it| heights[it]);
        let ceiling = (west.min(east).min(north).min(south) + TALUS).min(HIGHEST).max(own);
        let floor = (west.max(east).max(north).max(south) - TALUS).max(LOWEST).min(own);
        // A hill grows with its brush, so that large and small ones are as steep.
        let rise = math::smooth_ramp(1.0, 0.0, out) * dose * self.brush.radius() * 0.4;
        let pull = math::smooth_ramp(1.0, 0.55, out) * dose;
        match self.effect {
            Effect::Raise => (own + rise).min(ceiling),
            Effect::Lower => (own - rise).max(floor),
            Effect::Smooth => {
                math::lerp(own, ((west + east) + (north + south)) / 4.0, (pull * 20.0).min(0.7))
            }
            Effect::Flatten => {
                math::lerp(own, self.level, (pull * 9.0).min(1.0)).clamp(floor, ceiling)
            }
        }
    }
}

/// Copies the ground from the side that `kept` points to into a mirror, and blends the seam.
pub(super) fn fold(blueprint: &mut Blueprint, sign: Vec2, kept: Vec2) {
    /// Metres to each side of the seam over which the two halves are blended.
    const BLEND: f32 = 14.0;
    let heights = blueprint.metres();
    let height = |place: Vec2| {
        let post = ((place + Terrain::HALF) / Terrain::CELL).round().as_uvec2();
        heights[post.y as usize * Terrain::POSTS + post.x as usize]
    };
    let weighted = |place: Vec2| height(place) * math::smooth_ramp(-BLEND, BLEND, place.dot(kept));
    blueprint.settle(&Vec::from_iter(
        Terrain::posts().map(|place| weighted(place) + weighted(place * sign)),
    ));
}
