//! Raising, lowering, smoothing and flattening the ground with a round brush.

use glam::Vec2;
use norimono_cabinet::editing::Mirror;
use norimono_sim::math;
use norimono_tanks::{Blueprint, Terrain};

/// Metres from the middle within which the ground can be changed. The far country meets it beyond.
pub(super) const REACH: f32 = 124.0;
/// The lowest and the highest that a brush takes the ground, in metres.
const LOWEST: f32 = -15.0;
const HIGHEST: f32 = 30.0;
/// The most that a brush puts a post above or below the next, in metres: a slope of 45°.
const TALUS: f32 = Terrain::CELL;
/// A brush that is held still works in doses of one a second. A press gives this much at once, and
/// a moving brush gives this much more for each radius that it goes.
const PRESS_DOSE: f32 = 0.12;
const TRAVEL_DOSE: f32 = 0.4;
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
    /// The posts in metres. A blueprint's are rounded, which would lose a gentle touch.
    heights: Vec<f32>,
    /// The height that it flattens to.
    level: f32,
    last_dab: Vec2,
    /// Where the brush is.
    place: Vec2,
}

impl Sculpting {
    pub fn begin(
        blueprint: &mut Blueprint,
        effect: Effect,
        brush: Brush,
        mirror: Mirror,
        place: Vec2,
        level: f32,
    ) -> Self {
        let heights = metres(blueprint);
        let mut stroke = Self { effect, brush, mirror, heights, level, last_dab: place, place };
        stroke.hold(blueprint, PRESS_DOSE);
        stroke
    }

    /// Works where it is for a time.
    pub fn hold(&mut self, blueprint: &mut Blueprint, seconds: f32) {
        self.dab(self.place, seconds);
        store(&self.heights, blueprint);
    }

    /// Works all along the way to a place, however fast it went.
    pub fn drag(&mut self, blueprint: &mut Blueprint, to: Vec2) {
        let spacing = self.brush.radius() / DABS;
        self.place = to;
        let dabs = (self.last_dab.distance(to) / spacing) as u32;
        for _ in 0..dabs {
            self.last_dab = self.last_dab.move_towards(to, spacing);
            self.dab(self.last_dab, TRAVEL_DOSE / DABS);
        }
        if dabs > 0 {
            store(&self.heights, blueprint);
        }
    }

    fn dab(&mut self, place: Vec2, dose: f32) {
        let (radius, dose) = (self.brush.radius(), dose * self.brush.strength as f32 / 3.0);
        let centres = || self.mirror.signs().iter().map(|&sign| place * sign);
        let posts = centres().flat_map(|centre| Terrain::posts_round(centre, radius));
        // Every post is worked out from the ground as it was, so mirror images come out the same.
        let changes = posts.filter(|(_, at)| at.abs().max_element() <= REACH).map(|(post, at)| {
            let nearest = centres().map(|centre| centre.distance(at)).fold(radius, f32::min);
            (post, self.worked(post, nearest / radius, dose))
        });
        for (post, height) in Vec::from_iter(changes) {
            self.heights[post] = height;
        }
    }

    /// A post's height after a dose, at a share of the way `out` from the middle of the brush.
    fn worked(&self, post: usize, out: f32, dose: f32) -> f32 {
        let own = self.heights[post];
        let [west, east, north, south] =
            [post - 1, post + 1, post - Terrain::POSTS, post + Terrain::POSTS]
                .map(|it| self.heights[it]);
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
                math::lerp(own, self.level, (pull * 7.0).min(1.0)).clamp(floor, ceiling)
            }
        }
    }
}

fn metres(blueprint: &Blueprint) -> Vec<f32> {
    blueprint.heights.iter().map(|&height| f32::from(height) / 100.0).collect()
}

fn store(metres: &[f32], blueprint: &mut Blueprint) {
    blueprint.heights = metres.iter().map(|&height| Blueprint::grained(height)).collect();
}

/// Copies the ground from the side that `kept` points to into a mirror, and blends the seam.
pub(super) fn fold(blueprint: &mut Blueprint, sign: Vec2, kept: Vec2) {
    /// Metres to each side of the seam over which the two halves are blended.
    const BLEND: f32 = 14.0;
    let heights = metres(blueprint);
    let height = |place: Vec2| {
        let post = ((place + Terrain::HALF) / Terrain::CELL).round().as_uvec2();
        heights[post.y as usize * Terrain::POSTS + post.x as usize]
    };
    let weighted = |place: Vec2| height(place) * math::smooth_ramp(-BLEND, BLEND, place.dot(kept));
    store(
        &Vec::from_iter(Terrain::posts().map(|place| weighted(place) + weighted(place * sign))),
        blueprint,
    );
}
