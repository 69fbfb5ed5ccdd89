//! Draws what lies over the scenery: the road as it is being changed, handles, badges and flags.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::editing::Lens;
use norimono_cabinet::hud::{self, BAD, GOLD, GOOD, INK};
use norimono_cabinet::{Phrase, horizontal};
use norimono_race::circuit::{Ends, Light, Paving, Roadwork, Sketch};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use super::desk::{Desk, Grip, Target, Tool};
use super::icons::Pen;
use super::picking::PIN;
use super::ribbon::Paint;
use super::words;

const TARMAC: Color = Color::hex(0x4a4f63);
const NEW_ROAD: Paint = [TARMAC, Color::WHITE];
const UNDERGROUND: Paint = [TARMAC.alpha(0.35), TARMAC.alpha(0.8)];
/// Radii, in the overlay's units.
const HANDLE: f32 = 6.0;
const BADGE: f32 = 14.0;
/// From these metres in a unit of the overlay, the scenery's road needs an outline to be followed,
/// and then is too thin to be seen.
const FAR: [f32; 2] = [1.3, 3.5];
/// The seconds in which the example of a stroke is drawn once.
const EXAMPLE: f32 = 3.6;

impl Desk {
    /// `shown` is the sketch whose road the scenery has, and `clock` is in seconds.
    pub fn draw_marks(
        &self,
        shown: Option<&Sketch>,
        clock: f32,
        lens: &Lens,
        overlay: &mut Overlay,
    ) {
        if self.has_road() {
            self.draw_road(shown, lens, overlay);
            self.draw_stretches(lens, overlay);
            self.draw_ends(lens, overlay);
            self.draw_handles(lens, overlay);
        } else if self.grip.is_none() {
            self.draw_example(clock, lens, overlay);
        }
        if let Some(Grip::Stroke { places, height, .. }) = &self.grip {
            let line = places.iter().filter_map(|&at| lens.project(horizontal(at).with_y(*height)));
            draw_stroke(&Vec::from_iter(line), 1.0, overlay);
        }
    }

    /// The road wherever the scenery lacks it, or shows it poorly.
    fn draw_road(&self, shown: Option<&Sketch>, lens: &Lens, overlay: &mut Overlay) {
        let (sketch, scale) = (self.sketch(), lens.scale_at(lens.camera.target));
        let is_far = scale > FAR[1];
        let outline = match (sketch.light(), sketch.surface) {
            (Light::Night, _) => Color::WHITE.alpha(0.7),
            (_, Paving::Asphalt) => Color::WHITE.alpha(0.85 * ramp(FAR[0], 1.5 * FAR[0], scale)),
            // Gravel on sand, or snow on snow.
            _ => TARMAC.alpha(0.6),
        };
        if outline.to_bytes()[3] > 0 && !is_far {
            self.ribbon([0.0, self.curve().length()], [Color::CLEAR, outline], lens, overlay);
        }
        for stretch in self.changes(shown.filter(|_| !is_far)) {
            self.ribbon(stretch, NEW_ROAD, lens, overlay);
        }
        // From above, a tunnel would look like a break in the road.
        for tunnel in sketch.items.iter().filter(|item| item.roadwork == Roadwork::Tunnel) {
            self.ribbon(self.curve().stretch(tunnel), UNDERGROUND, lens, overlay);
        }
    }

    /// The road that is being marked out, or that the selected item takes.
    fn draw_stretches(&self, lens: &Lens, overlay: &mut Overlay) {
        let (stretch, color) = match (&self.grip, self.selected, self.hovered, self.brush()) {
            (&Some(Grip::Sweep { from, span }), .., brush) => {
                let color = if brush.is_some() {
                    GOLD
                } else if self.keeps {
                    GOOD
                } else {
                    BAD
                };
                let stretch = [from + span.min(0.0), from + span.max(0.0)];
                let place = lens.project(self.place(from + span));
                self.ribbon(stretch, [color.alpha(0.6), color], lens, overlay);
                return label(overlay, place, &words::METRES.with(&[&span.abs().round()]));
            }
            (_, _, Some(Target::Road(metres)), Some(brush)) => {
                (self.usual_stretch(brush, metres), Color::WHITE)
            }
            (_, Some(Target::Item(index)), ..) => {
                (self.curve().stretch(&self.sketch().items[index]), GOLD)
            }
            _ => return,
        };
        self.ribbon(stretch, [color.alpha(0.2), color], lens, overlay);
    }

    /// A flag on the start line with an arrow the way that cars go, and one on a stage's finish.
    fn draw_ends(&self, lens: &Lens, overlay: &mut Overlay) {
        let (sketch, length) = (self.sketch(), self.curve().length());
        let mut lines = [self.curve().metres(sketch.start), length];
        if let Some(Grip::Start(metres)) = self.grip {
            lines[usize::from(sketch.ends == Ends::Open && metres > 0.5 * length)] = metres;
        }
        if sketch.ends == Ends::Open {
            for gone in [[0.0, lines[0]], [lines[1], length]].into_iter().filter(|it| it[0] < it[1])
            {
                self.ribbon(gone, [BAD.alpha(0.6), BAD], lens, overlay);
            }
            self.draw_flag(lines[1], Some(words::FINISH), lens, overlay);
        }
        let place = self.place(lines[0]);
        let way = horizontal(self.curve().direction(lines[0])) * lens.scale_at(place);
        if let Some((at, ahead)) = lens.project(place).zip(lens.project(place + way * 22.0)) {
            hud::pointer(overlay, ahead, ahead - at, 17.0, Color::WHITE);
        }
        self.draw_flag(
            lines[0],
            (sketch.ends == Ends::Open).then_some(words::START),
            lens,
            overlay,
        );
    }

    fn draw_flag(&self, metres: f32, name: Option<Phrase>, lens: &Lens, overlay: &mut Overlay) {
        let Some(foot) = lens.project(self.place(metres)) else { return };
        badge(overlay, foot, if self.tool == Tool::Start { GOLD } else { Color::WHITE }).flag();
        if let Some(name) = name {
            label(overlay, Some(foot + PIN), name.text());
        }
    }

    fn draw_handles(&self, lens: &Lens, overlay: &mut Overlay) {
        let sketch = self.sketch();
        let floor = sketch.points.iter().map(|point| point.height).fold(f32::MAX, f32::min);
        for (target, at) in self.handles(lens) {
            let is_selected = Some(target) == self.selected;
            let color = if is_selected { GOLD } else { Color::WHITE };
            let is_lit = is_selected || Some(target) == self.hovered;
            match target {
                Target::Item(index) => {
                    let roadwork = sketch.items[index].roadwork;
                    badge(overlay, at - PIN, color).roadwork(roadwork);
                    label(overlay, is_lit.then_some(at), words::roadwork(roadwork).text());
                }
                Target::Point(index) if self.tool == Tool::Height => {
                    let point = sketch.points[index];
                    let foot = lens.project(horizontal(point.position).with_y(floor));
                    overlay.line([at, foot.unwrap_or(at)], 2.0, color.alpha(0.7));
                    let size = if is_lit { 1.9 * HANDLE } else { 1.4 * HANDLE };
                    handle(overlay, at, size, color);
                    for way in [-size, size] {
                        let tip = [vec2(0.0, 0.8), vec2(-0.5, 0.15), vec2(0.5, 0.15)];
                        overlay.polygon(tip.map(|corner| at + corner * way), INK);
                    }
                    label(overlay, is_lit.then_some(at), &words::METRES.with(&[&point.height]));
                }
                _ => handle(overlay, at, if is_lit { 1.5 * HANDLE } else { HANDLE }, color),
            }
        }

        if let Some(Target::Road(metres)) = self.hovered
            && let Some(at) = lens.project(self.place(metres))
        {
            handle(overlay, at, 1.3 * HANDLE, GOOD);
            for arm in [Vec2::X, Vec2::Y].into_iter().filter(|_| self.tool.moves_points()) {
                overlay.line([at - 4.5 * arm, at + 4.5 * arm], 2.0, INK);
            }
        }
    }

    /// Shows a newcomer what to do: a faint stroke draws itself, again and again.
    fn draw_example(&self, clock: f32, lens: &Lens, overlay: &mut Overlay) {
        const STEPS: usize = 90;
        let time = clock % EXAMPLE / EXAMPLE;
        let place = |step: usize| {
            let share = step as f32 / STEPS as f32;
            let angle = 0.96 * TAU * share + 2.2;
            let swell = 1.0 + 0.2 * (2.0 * angle + 0.6).sin() + 0.17 * (3.0 * angle).sin();
            horizontal(match self.sketch().ends {
                Ends::Joined => Vec2::from_angle(angle) * swell * vec2(215.0, 135.0),
                Ends::Open => {
                    vec2(540.0 * share - 270.0, 120.0 * (2.6 * TAU * share * share).cos())
                }
            })
        };
        let drawn = (1.35 * time * STEPS as f32) as usize;
        let line = (0..=drawn.min(STEPS)).map(place).filter_map(|at: Vec3| lens.project(at));
        draw_stroke(&Vec::from_iter(line), 0.45 * (8.0 - 8.0 * time).min(1.0), overlay);
    }
}

fn draw_stroke(line: &[Vec2], opacity: f32, overlay: &mut Overlay) {
    // Points that are nearer than the line is wide would make its edges bristle.
    let mut line = line.to_vec();
    line.dedup_by(|next, last| next.distance(*last) < 6.0);
    overlay.line(line.iter().copied(), 13.0, Color::WHITE.alpha(opacity));
    overlay.line(line.iter().copied(), 9.0, TARMAC.alpha(opacity));
    if let Some(&tip) = line.last() {
        handle(overlay, tip, 1.5 * HANDLE, GOLD.alpha((2.2 * opacity).min(1.0)));
    }
}

fn handle(overlay: &mut Overlay, at: Vec2, radius: f32, color: Color) {
    overlay.circle(at, radius + 2.0, INK.alpha(f32::from(color.to_bytes()[3]) / 255.0));
    overlay.circle(at, radius, color);
}

/// Stands a blank badge on a pin, and gives the pen for its picture.
fn badge(overlay: &mut Overlay, foot: Vec2, color: Color) -> Pen<'_> {
    let centre = foot + PIN;
    let tail = [foot, centre + vec2(-7.0, 10.0), centre + vec2(7.0, 10.0)];
    overlay.outline(tail, 3.0, INK);
    handle(overlay, centre, BADGE, color);
    overlay.polygon(tail, color);
    Pen::new(overlay, Rect::anchored(Anchor::CENTER, centre, Vec2::splat(1.25 * BADGE)), INK)
}

/// Words above a handle, clear of a finger that holds it.
fn label(overlay: &mut Overlay, at: Option<Vec2>, words: &str) {
    if let Some(at) = at {
        overlay.text(at - Vec2::Y * 25.0, TextStyle::display(13.0).anchor(Anchor::BOTTOM), words);
    }
}
