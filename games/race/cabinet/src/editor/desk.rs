//! The editor's state: the sketch, the tool in hand, and what that has hold of.

use glam::{Vec2, Vec3};
use norimono_cabinet::horizontal;
use norimono_race::circuit::{Curve, Item, Paving, Roadwork, Side, Sketch};

/// How far from the centre line a landmark's marker stands, in metres.
const LANDMARK_ASIDE: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Shape,
    Height,
    Surface,
    Jumps,
    Scenery,
    Start,
    Trim,
}

impl Tool {
    /// In the toolbar's order.
    pub const ALL: [Self; 8] = [
        Self::Draw,
        Self::Shape,
        Self::Height,
        Self::Surface,
        Self::Jumps,
        Self::Scenery,
        Self::Start,
        Self::Trim,
    ];

    /// The one that places, shows and moves a kind of item.
    pub fn of(roadwork: Roadwork) -> Self {
        match roadwork {
            Roadwork::Pave(_) | Roadwork::Bank(_) => Self::Surface,
            Roadwork::Tunnel | Roadwork::Landmark(..) => Self::Scenery,
            _ => Self::Jumps,
        }
    }

    pub fn moves_points(self) -> bool {
        matches!(self, Self::Shape | Self::Height)
    }
}

/// What can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Point(usize),
    Item(usize),
    /// The road at a distance.
    Road(f32),
}

/// What a drag is doing.
pub enum Grip {
    /// Drawing at a height, perhaps from a distance along the road.
    Stroke { places: Vec<Vec2>, height: f32, from: Option<f32> },
    /// Moving a point, from the sketch as it was and the place on the overlay that was pressed.
    Point { index: usize, before: Box<Sketch>, pressed: Vec2 },
    /// Moving an item, by a place on the overlay this far from the road under it.
    Item { index: usize, offset: Vec2 },
    /// Marking out some metres of road, which may go backward, from a distance.
    Sweep { from: f32, span: f32 },
    /// Carrying the start line, which is at a distance.
    Start(f32),
}

pub struct Desk {
    sketch: Sketch,
    curve: Curve,
    pub tool: Tool,
    pub selected: Option<Target>,
    pub hovered: Option<Target>,
    pub grip: Option<Grip>,
    /// The last place that was worked on.
    pub spot: Option<Vec3>,
    /// What each of the three tools that place things would place.
    pub brushes: [Roadwork; 3],
    /// Whether a trim keeps what it marks out, rather than the rest.
    pub keeps: bool,
    /// Where an imported file began, if its start line was moved from there.
    pub file_start: Option<Vec2>,
}

impl Desk {
    pub fn new(sketch: Sketch) -> Self {
        Self {
            curve: sketch.curve(),
            tool: if sketch.legs() < 2 { Tool::Draw } else { Tool::Shape },
            sketch,
            selected: None,
            hovered: None,
            grip: None,
            spot: None,
            brushes: [Roadwork::Pave(Paving::Gravel), Roadwork::Ramp(1.5), Roadwork::Tunnel],
            keeps: false,
            file_start: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    pub fn has_road(&self) -> bool {
        self.sketch.points.len() >= 2
    }

    /// Changes the sketch, and keeps its curve and the selection in step.
    pub fn change(&mut self, change: &mut dyn FnMut(&mut Sketch)) {
        let counts = |sketch: &Sketch| [sketch.points.len(), sketch.items.len()];
        let before = counts(&self.sketch);
        change(&mut self.sketch);
        self.curve = self.sketch.curve();
        if counts(&self.sketch) != before {
            (self.selected, self.hovered, self.grip) = (None, None, None);
        }
    }

    pub fn select(&mut self, target: Target) {
        self.selected = Some(target);
        self.spot = Some(self.place(self.metres_of(target)));
    }

    /// What the tool in hand would place, if it places anything.
    pub fn brush(&self) -> Option<Roadwork> {
        self.brushes.into_iter().find(|&brush| Tool::of(brush) == self.tool)
    }

    /// The middle of the road at a distance.
    pub fn place(&self, metres: f32) -> Vec3 {
        let point = self.curve.at(metres);
        horizontal(point.position).with_y(point.height)
    }

    pub fn metres_of(&self, target: Target) -> f32 {
        match target {
            Target::Point(index) => self.curve.metres(index as f32),
            Target::Item(index) => self.curve.middle(&self.sketch.items[index]),
            Target::Road(metres) => metres,
        }
    }

    /// Where an item's marker stands.
    pub fn foot_of(&self, item: &Item) -> Vec3 {
        let middle = self.curve.middle(item);
        let aside = match item.roadwork {
            Roadwork::Landmark(_, side) => side.sign() * LANDMARK_ASIDE,
            _ => 0.0,
        };
        self.place(middle) + horizontal(self.curve.direction(middle).perp() * aside)
    }

    /// The distance of the road that is nearest to a place on the ground.
    pub fn nearest(&self, place: Vec2) -> f32 {
        let away = self.curve.samples().map(|(at, it)| (at, it.position.distance_squared(place)));
        away.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(metres, _)| metres)
    }

    /// The side of the road at a distance that a place is on.
    pub fn side_of(&self, metres: f32, place: Vec2) -> Side {
        Side::of(self.curve.direction(metres).perp_dot(place - self.curve.at(metres).position))
    }
}
