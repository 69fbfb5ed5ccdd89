//! Placing, moving and turning an arena's things, each with its twins in the mirror.

use glam::Vec2;
use norimono_cabinet::editing::Mirror;
use norimono_cabinet::noise::dice;
use norimono_tanks::{Arena, Blueprint, CoverKind, Item, ItemKind, Spot, bearing};

/// Things are put at multiples of this many metres, which keeps codes short.
const SNAP: f32 = 0.5;
/// A thing that is put this near to its own mirror image goes on the axis, and is one thing.
const MERGE: f32 = 4.0;
/// The metres between the trees that a drag plants.
const TREE_SPACING: f32 = 7.0;
/// A row of wall runs at a multiple of this many degrees, and a handle turns cover by this many.
const ROW_SNAP: f32 = 15.0;
const TURN_SNAP: f32 = 5.0;

/// A thing in a blueprint's list, and the mirror that makes it of the first in its group.
pub(super) type Twin = (usize, Vec2);

/// A thing in a mirror. A box that is turned half round is the same, so only a reflection turns it.
pub(super) fn image(item: Item, sign: Vec2) -> Item {
    let bearing = if sign.x == sign.y { item.bearing } else { -item.bearing };
    Item { at: Spot::nearest(item.at.place() * sign), bearing, ..item }
}

/// There are two flags, so with two mirrors the second is in both at once.
pub(super) fn mirror_for(kind: ItemKind, mirror: Mirror) -> Mirror {
    if kind == ItemKind::Flag && mirror == Mirror::Both { Mirror::HalfTurn } else { mirror }
}

/// A thing, and those of its kind that stand where its mirror images would.
pub(super) fn twins(items: &[Item], index: usize, mirror: Mirror) -> Vec<Twin> {
    let (own, mut twins) = (items[index], vec![(index, Vec2::ONE)]);
    for &sign in &mirror.signs()[1..] {
        let is_twin = |&other: &usize| {
            items[other].kind == own.kind
                && items[other].at.place().distance(own.at.place() * sign) < SNAP
                && twins.iter().all(|twin| twin.0 != other)
        };
        let found = (0..items.len()).find(is_twin);
        twins.extend(found.map(|other| (other, sign)));
    }
    twins
}

/// Puts a thing in the place of a group's first, and its images in the places of the rest.
pub(super) fn set(items: &mut [Item], group: &[Twin], item: Item) {
    group.iter().for_each(|&(index, sign)| items[index] = image(item, sign));
}

/// The nearest spot at which a kind of thing may stand.
fn spot(kind: ItemKind, place: Vec2, snap: f32) -> Spot {
    let reach = Vec2::splat((Arena::HALF - kind.room()).floor());
    Spot::nearest((place.clamp(-reach, reach) / snap).round() * snap)
}

/// Adds a thing and its images, as far as there is room for them. Gives the thing's place in the list.
pub(super) fn add(blueprint: &mut Blueprint, item: Item, mirror: Mirror) -> Option<usize> {
    let mut images: Vec<Item> = Vec::new();
    for image in mirror_for(item.kind, mirror).signs().iter().map(|&sign| image(item, sign)) {
        if images.iter().all(|it| it.at != image.at) {
            images.push(image);
        }
    }
    images.into_iter().map(|image| blueprint.add(image)).collect::<Vec<_>>()[0]
}

/// Keeps what is on the side that `kept` points to, and copies it into a mirror.
pub(super) fn fold(blueprint: &mut Blueprint, mirror: Mirror, kept: Vec2) {
    let sign = mirror.signs()[1];
    let is_kept = |item: &Item| {
        let place = item.at.place();
        let side = |place: Vec2| (place.dot(kept), place.perp_dot(kept));
        item.kind == ItemKind::Flag || side(place) >= side(place * sign)
    };
    for item in std::mem::take(&mut blueprint.items).into_iter().filter(is_kept) {
        add(blueprint, item, if item.kind == ItemKind::Flag { Mirror::Off } else { mirror });
    }
}

/// What a drag does to things.
pub(super) enum Task {
    /// Carries a new one.
    Place(Item),
    /// Lays walls like this one end to end, from the press to the pointer. A press on a piece of
    /// cover joins them to it, or with no drag selects it.
    Row(Item, Option<usize>),
    /// Plants trees along the way. It holds where the last one stands.
    Plant(Option<Vec2>),
    /// Carries a group, by a point that is at this offset from its first.
    Move(Vec<Twin>, Vec2),
    /// Points a group's first at the pointer.
    Turn(Vec<Twin>),
}

/// One drag.
pub(super) struct Arranging {
    task: Task,
    mirror: Mirror,
    from: Vec2,
    /// The things at the press, from which each moment of the drag is worked out afresh.
    before: Vec<Item>,
}

impl Arranging {
    pub fn begin(blueprint: &Blueprint, task: Task, mirror: Mirror, from: Vec2) -> Self {
        Self { task, mirror, from, before: blueprint.items.clone() }
    }

    pub fn has_changed(&self, blueprint: &Blueprint) -> bool {
        blueprint.items != self.before
    }

    /// Follows the pointer to a place, and gives the thing that is in hand.
    pub fn drag(&mut self, blueprint: &mut Blueprint, to: Vec2) -> Option<usize> {
        if !matches!(self.task, Task::Plant(_)) {
            blueprint.items.clone_from(&self.before);
        }
        match &mut self.task {
            &mut Task::Place(item) => {
                let mut signs = mirror_for(item.kind, self.mirror).signs().iter().rev();
                let near = signs.find(|&&sign| to.distance(to * sign) < MERGE);
                let place = near.map_or(to, |&sign| to.midpoint(to * sign));
                add(blueprint, Item { at: spot(item.kind, place, SNAP), ..item }, self.mirror)
            }
            &mut Task::Row(wall, joined) => {
                let start = joined.map_or(self.from, |index| self.before[index].at.place());
                let walls = row(wall, start, to - self.from, joined.is_some());
                // A whole row isn't selected, so that the next can begin at its end.
                match Vec::from_iter(walls.map(|wall| add(blueprint, wall, self.mirror)))[..] {
                    [] => joined,
                    [only] => only,
                    _ => None,
                }
            }
            Task::Plant(last) => {
                while last.is_none_or(|last| last.distance(to) >= TREE_SPACING) {
                    let place =
                        *last.insert(last.map_or(to, |last| last.move_towards(to, TREE_SPACING)));
                    let tree = varied(Item::new(ItemKind::Cover(CoverKind::Tree), place), place);
                    add(blueprint, Item { at: spot(tree.kind, place, SNAP), ..tree }, self.mirror);
                }
                None
            }
            Task::Move(group, grip) => {
                let item = self.before[group[0].0];
                // A press that only selects a thing leaves it where it is, to the centimetre.
                if to.distance(self.from) > SNAP {
                    set(
                        &mut blueprint.items,
                        group,
                        Item { at: spot(item.kind, to - *grip, SNAP), ..item },
                    );
                }
                Some(group[0].0)
            }
            Task::Turn(group) => {
                let item = self.before[group[0].0];
                if to != self.from {
                    set(
                        &mut blueprint.items,
                        group,
                        Item { bearing: degrees(to - item.at.place(), TURN_SNAP), ..item },
                    );
                }
                Some(group[0].0)
            }
        }
    }
}

fn degrees(offset: Vec2, snap: f32) -> i16 {
    ((bearing(offset).to_degrees() / snap).round() * snap) as i16
}

/// Walls end to end along a `run`. The first has its end at the start if it `is_joined` to something
/// there, and otherwise its middle.
fn row(wall: Item, start: Vec2, run: Vec2, is_joined: bool) -> impl Iterator<Item = Item> {
    let length = f32::from(wall.size[2]) / 100.0;
    let strides = (run.length() / length).round() as u32;
    let bearing = if strides > 0 { degrees(run, ROW_SNAP) } else { wall.bearing };
    let stride = norimono_tanks::direction(f32::from(bearing).to_radians()) * length;
    let (first, count) = match is_joined {
        true => (start + stride / 2.0, strides),
        false => (spot(wall.kind, start, SNAP).place(), strides + 1),
    };
    let places = (0..count).map(move |index| first + stride * index as f32);
    let inside = places.filter(|place| place.abs().max_element() <= Arena::HALF);
    inside.map(move |place| Item { at: spot(wall.kind, place, 0.1), bearing, ..wall })
}

/// A rock or a tree with a size and a bearing that belong to a place, so that no two look alike.
pub(super) fn varied(item: Item, place: Vec2) -> Item {
    let mut rng = dice(place.as_ivec2(), 0);
    let bearing = rng.below(24) as i16 * 15 - 180;
    let mut vary = |side: i16| side + (rng.below(5) as i16 - 2) * 50;
    match (item.kind, item.size) {
        (ItemKind::Cover(CoverKind::Rock), size) => Item { bearing, size: size.map(vary), ..item },
        (ItemKind::Cover(CoverKind::Tree), [width, height, length]) => {
            Item { bearing, size: [width, vary(height), length], ..item }
        }
        _ => item,
    }
}
