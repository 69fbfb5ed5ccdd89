//! Places, moves and stretches the things that are built along the road.

use norimono_race::circuit::{Ends, Item, Roadwork};

use super::desk::{Desk, Target};

/// The length of a stretch that is put down on a straight with no drag, and of a crest; in metres.
const USUAL_STRETCH: f32 = 100.0;
const USUAL_CREST: f32 = 60.0;
/// A bend is followed in steps of these metres while it turns this far in each, in radians.
const PACE: f32 = 8.0;
const BENDING: f32 = 0.025;

impl Desk {
    /// Builds something between two distances, and selects it. Gives its index, if there was room.
    pub fn add_item(&mut self, roadwork: Roadwork, stretch: [f32; 2]) -> Option<usize> {
        let (item, index) = (self.item_on(roadwork, stretch), self.sketch().items.len());
        self.sketch().has_room_for(roadwork).then(|| {
            self.change(&mut |sketch| sketch.items.push(item));
            self.select(Target::Item(index));
            index
        })
    }

    /// Builds an item anew, as another roadwork or between other distances.
    pub fn set_item(&mut self, index: usize, roadwork: Roadwork, stretch: [f32; 2]) {
        let item = self.item_on(roadwork, stretch);
        self.change(&mut |sketch| sketch.items[index] = item);
        self.select(Target::Item(index));
    }

    /// The stretch for something that is put down at a distance with no drag.
    pub fn usual_stretch(&self, roadwork: Roadwork, metres: f32) -> [f32; 2] {
        let around = |length: f32| [metres - 0.5 * length, metres + 0.5 * length];
        match roadwork {
            Roadwork::Crest(_) => around(USUAL_CREST),
            Roadwork::Pave(_) | Roadwork::Bank(_) | Roadwork::Tunnel => {
                self.bend_at(metres).unwrap_or(around(USUAL_STRETCH))
            }
            _ => around(roadwork.length()),
        }
    }

    /// The whole of the bend that the road is in at a distance, or that begins or ends there.
    fn bend_at(&self, metres: f32) -> Option<[f32; 2]> {
        let curve = self.curve();
        let sign = curve.turn([metres - PACE, metres + PACE]).signum();
        let [back, on] = [-1.0, 1.0].map(|way| {
            let middles = (0..(0.25 * curve.length() / PACE) as u32).map(|pace| pace as f32 + 0.5);
            let bends = |middle: &f32| {
                let middle = metres + way * middle * PACE;
                sign * curve.turn([middle - 0.5 * PACE, middle + 0.5 * PACE]) > BENDING
            };
            middles.take_while(bends).count() as f32 * PACE
        });
        (back + on > 2.0 * PACE).then_some([metres - back, metres + on])
    }

    /// The item that banks the road at a distance, if one does.
    pub fn bank_at(&self, metres: f32) -> Option<usize> {
        self.sketch().items.iter().rposition(|item| {
            let [from, to] = self.curve().stretch(item);
            matches!(item.roadwork, Roadwork::Bank(_))
                && self.curve().gap(from.midpoint(to), metres).abs() < 0.5 * (to - from) + PACE
        })
    }

    fn item_on(&self, roadwork: Roadwork, [from, to]: [f32; 2]) -> Item {
        let (curve, lap) = (self.curve(), self.curve().length());
        // A stretch keeps its length at a stage's end, and a circuit's ends never pass each other.
        let (from, to) = match self.sketch().ends {
            Ends::Open => {
                let shift = (-from).max(0.0) - (to - lap).max(0.0);
                (from + shift, to + shift)
            }
            Ends::Joined => (from, to.min(from + 0.99 * lap)),
        };
        let [at, to, middle] = [from, to, from.midpoint(to)].map(|metres| curve.anchor(metres));
        let item = Item { at, to, roadwork };
        if item.has_stretch() { item } else { Item { at: middle, to: middle, roadwork } }
    }
}
