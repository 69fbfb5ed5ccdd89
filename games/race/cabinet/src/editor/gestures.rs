//! What a press, a drag and a release do with each tool.

use glam::{Vec2, Vec3Swizzles};
use norimono_cabinet::editing::{Gesture, Lens};
use norimono_cabinet::horizontal;
use norimono_race::circuit::{Ends, Roadwork, Sketch};

use super::desk::{Desk, Grip, Target, Tool};

/// In the overlay's units: a press that moves less is no drag, and a shorter stroke is a slip.
const TREMOR: f32 = 3.0;
const SHORTEST_STROKE: f32 = 50.0;
/// A stroke must be this long to take the place of a whole road.
const SHORTEST_NEW_ROAD: f32 = 300.0;
const MOST_SAMPLES: usize = 20_000;
/// A shorter sweep is a tap, in metres.
const SHORTEST_SWEEP: f32 = 12.0;
/// The most metres that a point rises for each unit of a drag, however far off it is.
const COARSEST_RISE: f32 = 0.3;

impl Desk {
    /// Answers the pointer, and gives whether it has hold of anything.
    pub fn gesture(&mut self, gesture: Gesture, at: Vec2, lens: &Lens) -> bool {
        match gesture {
            Gesture::Hover => self.hovered = self.target_at(at, lens),
            Gesture::Press => {
                self.hovered = None;
                self.grip = self.take_hold(at, lens);
            }
            Gesture::Drag => self.drag(at, lens),
            Gesture::Release => {
                self.drag(at, lens);
                self.let_go(at, lens);
            }
            Gesture::Tap => self.selected = None,
            Gesture::Cancel => self.grip = None,
        }
        self.grip.is_some()
    }

    /// Removes what is selected, or else what is pointed at.
    pub fn erase(&mut self) {
        match self.selected.or(self.hovered) {
            Some(Target::Point(index)) => self.change(&mut |sketch| sketch.remove(index)),
            Some(Target::Item(index)) => self.change(&mut |sketch| _ = sketch.items.remove(index)),
            _ => {}
        }
    }

    /// Puts a circuit's line at a distance, or there ends a stage at its nearer end.
    pub fn put_start(&mut self, metres: f32) {
        let (anchor, length) = (self.curve().anchor(metres), self.curve().length());
        self.change(&mut |sketch| match sketch.ends {
            Ends::Joined => sketch.start = anchor,
            Ends::Open if metres < 0.5 * length => sketch.keep([metres, length]),
            Ends::Open => sketch.keep([0.0, metres]),
        });
        self.spot = None;
    }

    fn take_hold(&mut self, at: Vec2, lens: &Lens) -> Option<Grip> {
        if self.tool == Tool::Draw || !self.has_road() {
            let from = self.road_at(at, lens);
            let height = self.place(from.unwrap_or_else(|| self.road_nearest(at, lens))).y;
            return Some(Grip::Stroke {
                places: vec![lens.on_plane(at, height).xz()],
                height,
                from,
            });
        }
        let metres = match self.target_at(at, lens)? {
            Target::Point(index) => return Some(self.hold_point(index, at)),
            Target::Item(index) => return Some(self.hold_item(index, at, lens)),
            Target::Road(metres) => metres,
        };
        match (self.tool, self.brush()) {
            (Tool::Start, _) => Some(Grip::Start(metres)),
            (Tool::Shape | Tool::Height, _) => {
                let mut index = 0;
                self.change(&mut |sketch| index = sketch.insert(metres));
                Some(self.hold_point(index, at))
            }
            (_, Some(Roadwork::Landmark(landmark, _))) => {
                let side = self.side_of(metres, self.ground_at(at, lens, metres));
                let index = self.add_item(Roadwork::Landmark(landmark, side), [metres; 2])?;
                Some(Grip::Item { index, offset: Vec2::ZERO })
            }
            (Tool::Jumps, Some(jump)) => {
                let index = self.add_item(jump, self.usual_stretch(jump, metres))?;
                Some(Grip::Item { index, offset: Vec2::ZERO })
            }
            _ => Some(Grip::Sweep { from: metres, span: 0.0 }),
        }
    }

    fn hold_point(&mut self, index: usize, pressed: Vec2) -> Grip {
        self.select(Target::Point(index));
        Grip::Point { index, before: Box::new(self.sketch().clone()), pressed }
    }

    fn hold_item(&mut self, index: usize, at: Vec2, lens: &Lens) -> Grip {
        self.select(Target::Item(index));
        let foot = lens.project(self.foot_of(&self.sketch().items[index]));
        Grip::Item { index, offset: at - foot.unwrap_or(at) }
    }

    fn drag(&mut self, at: Vec2, lens: &Lens) {
        let Some(mut grip) = self.grip.take() else { return };
        match &mut grip {
            Grip::Stroke { places, height, .. } if places.len() < MOST_SAMPLES => {
                places.push(lens.on_plane(at, *height).xz());
            }
            Grip::Stroke { .. } => {}
            Grip::Point { index, before, pressed } => {
                let moved = self.moved(*index, before, [*pressed, at], lens);
                self.change(&mut |sketch| sketch.clone_from(&moved));
                self.select(Target::Point(*index));
            }
            Grip::Item { index, offset } => self.carry(*index, at - *offset, lens),
            Grip::Sweep { from, span } => {
                let (curve, to) = (self.curve(), self.road_nearest(at, lens));
                let most = if self.sketch().ends == Ends::Joined { 0.98 } else { 1.0 };
                let most = most * curve.length();
                *span = (*span + curve.gap(*from + *span, to)).clamp(-most, most);
            }
            Grip::Start(metres) => *metres = self.road_nearest(at, lens),
        }
        self.grip = Some(grip);
    }

    /// A sketch with a point dragged from one place on the overlay to another.
    fn moved(&self, index: usize, before: &Sketch, [from, to]: [Vec2; 2], lens: &Lens) -> Sketch {
        let (mut sketch, point) = (before.clone(), before.points[index]);
        if from.distance(to) < TREMOR {
            return sketch;
        }
        if self.tool == Tool::Height {
            let scale = lens.scale_at(horizontal(point.position).with_y(point.height));
            let height = point.height + (from.y - to.y) * scale.min(COARSEST_RISE);
            sketch.set_height(index, height.round().max(lowest_height(before)) + 0.0);
        } else {
            let [from, to] = [from, to].map(|at| lens.on_plane(at, point.height).xz());
            sketch.pull(index, to - from);
        }
        sketch
    }

    /// Moves an item to the road that is nearest to a place on the overlay.
    fn carry(&mut self, index: usize, foot: Vec2, lens: &Lens) {
        let item = self.sketch().items[index];
        if lens.project(self.foot_of(&item)).is_some_and(|now| now.distance(foot) < TREMOR) {
            return;
        }
        let metres = self.road_nearest(foot, lens);
        let [from, to] = self.curve().stretch(&item);
        let roadwork = match item.roadwork {
            Roadwork::Landmark(landmark, _) => Roadwork::Landmark(
                landmark,
                self.side_of(metres, self.ground_at(foot, lens, metres)),
            ),
            roadwork => roadwork,
        };
        self.set_item(index, roadwork, [-0.5, 0.5].map(|way| metres + way * (to - from)));
    }

    fn let_go(&mut self, at: Vec2, lens: &Lens) {
        match self.grip.take() {
            Some(Grip::Stroke { places, height, from }) => {
                let grain = lens.scale_at(horizontal(places[places.len() / 2]).with_y(height));
                self.finish_stroke(&places, grain, [from, self.road_at(at, lens)]);
            }
            Some(Grip::Sweep { from, span }) => self.finish_sweep(from, span),
            Some(Grip::Start(metres)) => self.put_start(metres),
            _ => {}
        }
    }

    /// `ends` are the distances of the road, if any, at which the stroke began and ended.
    fn finish_stroke(&mut self, stroke: &[Vec2], grain: f32, ends: [Option<f32>; 2]) {
        let units = stroke.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>() / grain;
        let (is_stage, is_first) = (self.sketch().ends == Ends::Open, !self.has_road());
        let is_apart = |from, to| self.curve().gap(from, to).abs() > 0.5 * SHORTEST_STROKE * grain;
        match ends {
            _ if units < SHORTEST_STROKE => return,
            [Some(from), Some(to)] if is_apart(from, to) => {
                self.change(&mut |sketch| sketch.redraw([from, to], stroke, grain));
            }
            [Some(from), None] if is_stage => {
                self.change(&mut |sketch| sketch.extend(from, stroke, grain));
            }
            _ if is_first || units > SHORTEST_NEW_ROAD => {
                self.change(&mut |sketch| sketch.draw(stroke, grain));
                (self.tool, self.spot, self.file_start) = (Tool::Shape, None, None);
                return;
            }
            _ => return,
        }
        self.spot = Some(self.place(self.nearest(stroke[0])));
    }

    fn finish_sweep(&mut self, from: f32, span: f32) {
        let stretch = [from + span.min(0.0), from + span.max(0.0)];
        let (is_tap, keeps, place) =
            (span.abs() < SHORTEST_SWEEP, self.keeps, self.place(stretch[0]));
        match self.brush() {
            Some(brush) if is_tap => _ = self.add_item(brush, self.usual_stretch(brush, from)),
            Some(brush) => _ = self.add_item(brush, stretch),
            None if is_tap => {}
            None => {
                self.change(&mut |it| if keeps { it.keep(stretch) } else { it.cut_out(stretch) });
                self.spot = Some(place);
            }
        }
    }
}

/// How low the editor puts a point, in metres: a shore's road stays out of the sea.
pub fn lowest_height(sketch: &Sketch) -> f32 {
    if sketch.theme.has_sea() { 0.0 } else { -200.0 }
}
