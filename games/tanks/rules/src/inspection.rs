//! Where a tank can get to in a blueprint, and all that would spoil a game there.

use glam::{IVec2, Vec2};

use crate::arena::Fallen;
use crate::{Arena, Blueprint, ItemKind};

/// Metres between the points of the lattice that is searched, and the room that a tank needs at
/// one. Both are as in the bots' routes, so a bot can drive wherever this finds a way.
const STEP: f32 = 4.0;
const TANK_ROOM: f32 = 3.0;
/// Points from the middle of the lattice to its edge, and along its side.
const REACH: i32 = (Arena::HALF / STEP) as i32;
const SIDE: i32 = 2 * REACH + 1;
/// The metres that two starts at least, and the two flags, must be apart.
const APART: f32 = 40.0;

/// What would spoil a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// There are fewer than [`Inspection::LEAST_STARTS`].
    TooFewStarts,
    /// Every start is near every other, so tanks would arrive under each other's guns.
    StartsHuddled,
    /// It is inside cover, or so near that a tank has no room.
    InCover(ItemKind),
    /// It is too near the fence.
    AtFence(ItemKind),
    /// It is on too steep a slope.
    TooSteep(ItemKind),
    /// No way that is wide enough for a tank leads to it.
    CutOff(ItemKind),
    /// There is one flag.
    LoneFlag,
    /// The flags are too near each other.
    FlagsHuddled,
    /// No start is nearer to this flag than to the other.
    NoStartForFlag,
    /// There is more cover here than the rules take in one place.
    Crowded,
}

/// What a blueprint comes to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Inspection {
    /// Each flaw, with its place if it has one. With none, the blueprint gives a level.
    pub flaws: Vec<(Flaw, Option<Vec2>)>,
    /// Places all over the ground that tanks can drive to from most of the starts.
    pub open: Vec<Vec2>,
    /// Places all over the ground that has room for a tank, but no way to it.
    pub cut_off: Vec<Vec2>,
}

impl ItemKind {
    /// The metres round it that must be clear of rocks and masonry.
    pub fn room(self) -> f32 {
        match self {
            // A heavy tank arrives only with 0.65 of its 6.2 m to spare.
            Self::Start => 4.1,
            Self::Flag => 4.6,
            Self::Crate => TANK_ROOM,
            Self::Cover(_) => 0.0,
        }
    }

    /// The cosine of the steepest slope that it may stand on: 37° for a start, 20° for a flag's plinth.
    fn least_uprightness(self) -> f32 {
        match self {
            Self::Start => 0.8,
            Self::Flag => 0.94,
            _ => 0.0,
        }
    }
}

impl Inspection {
    /// The fewest starts. Four players who wait on theirs must leave some for the enemy to come by.
    pub const LEAST_STARTS: usize = 6;

    /// Inspects a blueprint, given its [arena](Blueprint::arena).
    pub fn of(blueprint: &Blueprint, arena: &Arena) -> Self {
        let places = |kind| Vec::from_iter(blueprint.all(kind).map(|(_, item)| item.at.place()));
        let (starts, flags) = (places(ItemKind::Start), places(ItemKind::Flag));
        let regions = Regions::of(arena);
        let main = regions.main(&starts);

        let mut flaws = Vec::new();
        if starts.len() < Self::LEAST_STARTS {
            flaws.push((Flaw::TooFewStarts, None));
        } else if starts.iter().all(|one| starts.iter().all(|other| one.distance(*other) < APART)) {
            flaws.push((Flaw::StartsHuddled, Some(starts[0])));
        }
        for item in blueprint.items.iter().filter(|item| item.kind.room() > 0.0) {
            let (kind, place) = (item.kind, item.at.place());
            let flaw = if place.abs().max_element() > Arena::HALF - kind.room() {
                Flaw::AtFence(kind)
            } else if !arena.has_room(place, kind.room(), &Fallen::default()) {
                Flaw::InCover(kind)
            } else if arena.terrain().normal(place).y < kind.least_uprightness() {
                Flaw::TooSteep(kind)
            } else if !regions.round(place).any(|region| Some(region) == main) {
                Flaw::CutOff(kind)
            } else {
                continue;
            };
            flaws.push((flaw, Some(place)));
        }
        match flags[..] {
            [only] => flaws.push((Flaw::LoneFlag, Some(only))),
            [blue, red] if blue.distance(red) < APART => {
                flaws.push((Flaw::FlagsHuddled, Some(red)))
            }
            [blue, red] if starts.len() >= Self::LEAST_STARTS => {
                for (own, other) in [(blue, red), (red, blue)] {
                    if !starts.iter().any(|start| start.distance(own) < start.distance(other)) {
                        flaws.push((Flaw::NoStartForFlag, Some(own)));
                    }
                }
            }
            _ => {}
        }
        flaws.extend(arena.overcrowded().map(|place| (Flaw::Crowded, Some(place))));

        let roomy = (0..regions.0.len()).filter(|&node| regions.0[node].is_some());
        let (open, cut_off): (Vec<_>, Vec<_>) = roomy.partition(|&node| regions.0[node] == main);
        let [open, cut_off] = [open, cut_off].map(|nodes| nodes.into_iter().map(place).collect());
        Self { flaws, open, cut_off }
    }
}

fn point(node: usize) -> IVec2 {
    IVec2::new(node as i32 % SIDE, node as i32 / SIDE) - REACH
}

fn place(node: usize) -> Vec2 {
    point(node).as_vec2() * STEP
}

fn node(point: IVec2) -> Option<usize> {
    (point.abs().max_element() <= REACH)
        .then(|| ((point.y + REACH) * SIDE + point.x + REACH) as usize)
}

/// For each point of the lattice that has room for a tank, the first point of its region. A tank
/// climbs any slope, so only cover parts two regions.
struct Regions(Vec<Option<usize>>);

impl Regions {
    fn of(arena: &Arena) -> Self {
        let has_room = |node| arena.has_room(place(node), TANK_ROOM, &Fallen::default());
        let mut is_free = Vec::from_iter((0..(SIDE * SIDE) as usize).map(has_room));
        let mut regions = vec![None; is_free.len()];
        for first in 0..regions.len() {
            let mut edge = Vec::from_iter(std::mem::take(&mut is_free[first]).then_some(first));
            while let Some(here) = edge.pop() {
                regions[here] = Some(first);
                let round = (0..9)
                    .filter_map(|step| node(point(here) + IVec2::new(step % 3, step / 3) - 1));
                edge.extend(round.filter(|&next| std::mem::take(&mut is_free[next])));
            }
        }
        Self(regions)
    }

    /// The regions of the four points round a place.
    fn round(&self, place: Vec2) -> impl Iterator<Item = usize> {
        let corner = (place / STEP).floor().as_ivec2();
        let steps = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        steps.into_iter().filter_map(move |step| self.0[node(corner + step)?])
    }

    /// The region with the most starts, and of those the largest.
    fn main(&self, starts: &[Vec2]) -> Option<usize> {
        let mut merits = vec![(0, 0); self.0.len()];
        starts
            .iter()
            .filter_map(|&start| self.round(start).next())
            .for_each(|region| merits[region].0 += 1);
        self.0.iter().flatten().for_each(|&region| merits[region].1 += 1);
        self.0.iter().flatten().copied().max_by_key(|&region| merits[region])
    }
}
