//! The race's editor, as the arcade sees it.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::editing::{self, Editor, Extent, Fault, Gesture, Lens, Page, Panel};
use norimono_cabinet::{Phrase, horizontal, hud};
use norimono_levels::Design;
use norimono_race::circuit::{Circuit, Ends, Roadwork, Sketch};
use norimono_render::{Camera, Overlay, Quality, Scene};

use super::desk::{Desk, Tool};
use super::preview::Preview;
use super::{icons, words};
use crate::scenery::Board;

/// The ground that is shown round the road, in metres.
const MARGIN: f32 = 70.0;

pub struct RoadEditor {
    desk: Desk,
    preview: Preview,
    opened: Opened,
    /// In seconds.
    clock: f32,
}

/// The design as it was given. It stands, to the letter, for as long as its sketch is unchanged.
struct Opened {
    text: String,
    sketch: Sketch,
    /// The finished road that the sketch was fitted to, if it was.
    circuit: Option<Arc<Circuit>>,
    file_start: Option<Vec2>,
}

impl Opened {
    fn new(text: &str) -> Result<Self, String> {
        let (sketch, circuit, file_start) = match Design::parse(text)
            .map_err(|it| it.to_string())?
        {
            Design::Sketch(sketch) => (sketch, None, None),
            Design::Road { circuit, file_start } => {
                let place = file_start.map(|share| circuit.frame(share * circuit.length()).centre);
                (Sketch::of(&circuit), Some(Arc::from(circuit)), place)
            }
        };
        Ok(Self { text: text.trim_start_matches(['\r', '\n']).into(), sketch, circuit, file_start })
    }
}

impl RoadEditor {
    pub fn open(design: &str) -> Result<Self, String> {
        let opened = Opened::new(design)?;
        let mut desk = Desk::new(opened.sketch.clone());
        desk.file_start = opened.file_start;
        Ok(Self { desk, preview: Preview::default(), opened, clock: 0.0 })
    }

    fn is_unchanged(&self) -> bool {
        *self.desk.sketch() == self.opened.sketch
    }
}

impl Editor for RoadEditor {
    fn design(&self) -> String {
        if self.is_unchanged() { self.opened.text.clone() } else { self.desk.sketch().to_string() }
    }

    fn restore(&mut self, design: &str) {
        let is_opened = design == self.opened.text;
        let sketch = if is_opened { Ok(self.opened.sketch.clone()) } else { Sketch::parse(design) };
        let Ok(sketch) = sketch else { return };
        self.desk.change(&mut |old| old.clone_from(&sketch));
        self.desk.grip = None;
        if !self.desk.has_road() {
            (self.desk.tool, self.desk.spot) = (Tool::Draw, None);
        }
    }

    fn tools(&self) -> &'static [editing::Tool] {
        icons::TOOLS
    }

    fn tool(&self) -> usize {
        self.desk.tool as usize
    }

    fn choose_tool(&mut self, tool: usize) {
        let desk = &mut self.desk;
        let tool = Tool::ALL.get(tool).copied().unwrap_or(desk.tool);
        if tool != desk.tool && !(tool.moves_points() && desk.tool.moves_points()) {
            desk.selected = None;
        }
        (desk.tool, desk.hovered, desk.grip) = (tool, None, None);
    }

    fn gesture(&mut self, gesture: Gesture, at: Vec2, lens: &Lens) -> bool {
        self.desk.gesture(gesture, at, lens)
    }

    fn erase(&mut self) {
        self.desk.erase();
    }

    fn inspect(&mut self, page: Page, panel: &mut dyn Panel) {
        self.desk.inspect(page, panel);
    }

    fn update(&mut self, seconds: f32, quality: Quality) {
        self.clock += seconds;
        let given = self.opened.circuit.as_ref().filter(|_| self.is_unchanged());
        self.preview.update(&self.desk, given, seconds, quality);
    }

    fn faults(&self) -> &[Fault] {
        &self.preview.faults
    }

    fn hint(&self) -> Phrase {
        let is_stage = self.desk.sketch().ends == Ends::Open;
        match (self.desk.tool, self.desk.brush()) {
            _ if !self.desk.has_road() && is_stage => words::DRAW_A_LINE,
            _ if !self.desk.has_road() => words::DRAW_A_LOOP,
            (Tool::Draw, _) => words::REDRAW,
            (Tool::Shape, _) => words::DRAG_A_POINT,
            (Tool::Height, _) => words::DRAG_UP,
            (Tool::Jumps, _) => words::PUT_ON_ROAD,
            (_, Some(Roadwork::Landmark(..))) => words::PUT_BESIDE_ROAD,
            (Tool::Surface | Tool::Scenery, _) => words::SWEEP,
            (Tool::Start, _) if is_stage => words::PUT_THE_ENDS,
            (Tool::Start, _) => words::PUT_THE_LINE,
            (Tool::Trim, _) if self.desk.keeps => words::SWEEP_TO_KEEP,
            (Tool::Trim, _) => words::SWEEP_TO_CUT,
        }
    }

    fn summary(&self, miles: bool) -> String {
        let kind = words::name(words::KINDS, self.desk.sketch().ends);
        if !self.desk.has_road() {
            return kind.to_string();
        }
        words::SUMMARY.with(&[&kind, &hud::distance(self.desk.curve().length(), miles)])
    }

    fn spot(&self) -> Option<Vec3> {
        self.desk.spot
    }

    fn extent(&self) -> Extent {
        let mut extent =
            Extent { centre: Vec3::ZERO, size: Board::SIZE, nearest: 60.0, pitch: 1.08 };
        if self.desk.has_road() {
            let samples = self.desk.curve().samples().step_by(8);
            let places = samples.map(|(_, point)| horizontal(point.position).with_y(point.height));
            let [least, most] =
                places.fold([Vec3::MAX, Vec3::MIN], |[a, b], it| [a.min(it), b.max(it)]);
            (extent.centre, extent.size) =
                (least.midpoint(most), (most - least).xz() + 2.0 * MARGIN);
        }
        extent
    }

    fn ground(&self, at: Vec2) -> f32 {
        self.preview.height(at).unwrap_or_else(|| self.desk.place(self.desk.nearest(at)).y)
    }

    fn draw(&mut self, camera: Camera, scene: &mut Scene) {
        self.preview.draw(camera, scene);
    }

    fn draw_marks(&self, lens: &Lens, overlay: &mut Overlay) {
        self.desk.draw_marks(self.preview.shown.as_ref(), self.clock, lens, overlay);
    }
}
