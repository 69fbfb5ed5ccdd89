//! An editor with a camera over it and a hand on its panel.

use std::fmt::Display;
use std::io::Write;

use glam::{Vec2, Vec3, uvec2, vec2, vec3};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Editor, Gesture, Lens, Page, Panel, Workshop};
use norimono_race::circuit::{Circuit, Feature, Sketch};
use norimono_race_cabinet::RaceWorkshop;
use norimono_render::{Camera, Overlay, Quality, Rect, Scene};

/// The deflated design that a code of 2,000 characters has room for.
pub const CODE_BYTES: usize = 1_400;

/// A clockwise oval of 1.4 km. Its straights run east along y = 100 and west along y = -100.
pub const OVAL: &str = "start = 0.5
points = [
    { x = -200, y = 100, straight = true },
    { x = 200, y = 100 },
    { x = 300, y = 0 },
    { x = 200, y = -100, straight = true },
    { x = -200, y = -100 },
    { x = -300, y = 0 },
]
";

pub struct Bench {
    pub editor: Box<dyn Editor>,
    pub lens: Lens,
}

impl Bench {
    pub fn open(design: &str) -> Self {
        let mut editor = RaceWorkshop::editor(design).unwrap();
        editor.update(0.0, Quality::Low);
        let extent = editor.extent();
        let eye = extent.centre + vec3(0.0, 1.5, 0.6) * extent.size.max_element();
        let camera = Camera::perspective(eye, extent.centre, 34.0).with_range(1.0, 1e5);
        Self { editor, lens: Lens { camera, area: Rect::new(Vec2::ZERO, vec2(1280.0, 720.0)) } }
    }

    pub fn take(&mut self, tool: &str) {
        let index = self.editor.tools().iter().position(|it| it.title.text() == tool).unwrap();
        self.editor.choose_tool(index);
    }

    /// Where a place appears, given as a design gives it: east and north.
    pub fn at(&self, [x, y]: [f32; 2]) -> Vec2 {
        self.lens.project(vec3(x, 0.0, -y)).unwrap()
    }

    /// Presses on the first of some points of the overlay, and lets go on the last.
    pub fn drag_over(&mut self, points: &[Vec2]) {
        if self.editor.gesture(Gesture::Press, points[0], &self.lens) {
            for &point in &points[1..] {
                self.editor.gesture(Gesture::Drag, point, &self.lens);
            }
            self.editor.gesture(Gesture::Release, points[points.len() - 1], &self.lens);
        } else if points.len() == 1 {
            self.editor.gesture(Gesture::Tap, points[0], &self.lens);
        }
    }

    /// The same for places on the ground.
    pub fn drag(&mut self, places: &[[f32; 2]]) {
        self.drag_over(&Vec::from_iter(places.iter().map(|&place| self.at(place))));
    }

    /// Steps a row some times, or presses it.
    pub fn row(&mut self, page: Page, label: &str, steps: i32) {
        for _ in 0..steps.abs() {
            let mut is_found = false;
            let mut answer = |row: Phrase| {
                let is_it = row.text() == label && !is_found;
                is_found |= is_it;
                i32::from(is_it) * steps.signum()
            };
            self.editor.inspect(page, &mut Rows(&mut answer));
            assert!(is_found, "there is no row {label}");
        }
    }

    /// Runs a frame, and gives the picture's scene.
    pub fn frame(&mut self) -> Scene {
        let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
        scene.begin(uvec2(1280, 720), Quality::Low);
        overlay.begin(uvec2(1280, 720));
        self.editor.update(1.0 / 60.0, Quality::Low);
        self.editor.draw(self.lens.camera, &mut scene);
        self.editor.draw_marks(&self.lens, &mut overlay);
        scene
    }

    pub fn sketch(&self) -> Sketch {
        Sketch::parse(&self.editor.design()).unwrap()
    }

    pub fn circuit(&self) -> Circuit {
        build(&self.editor.design())
    }
}

/// A panel whose rows are answered by a function of their labels.
pub struct Rows<'a>(pub &'a mut dyn FnMut(Phrase) -> i32);

impl Panel for Rows<'_> {
    fn heading(&mut self, _: &dyn Display) {}

    fn stepper(&mut self, label: Phrase, _: &dyn Display) -> i32 {
        (self.0)(label)
    }

    fn button(&mut self, label: Phrase) -> bool {
        (self.0)(label) != 0
    }
}

pub fn build(design: &str) -> Circuit {
    RaceWorkshop::build(design).unwrap_or_else(|cause| panic!("{cause}\n{design}")).level
}

pub fn deflated(design: &str) -> usize {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(design.as_bytes()).unwrap();
    encoder.finish().unwrap().len()
}

/// The middle of all the road that has a feature.
pub fn middle_of(circuit: &Circuit, feature: Feature) -> Vec3 {
    let own = || circuit.stations().iter().filter(|station| station.roadway.feature == feature);
    own().map(|station| station.centre()).sum::<Vec3>() / own().count() as f32
}

/// How far a place, east and north, is from the centre line.
pub fn away(circuit: &Circuit, [x, y]: [f32; 2]) -> f32 {
    let distances = circuit.frames().iter().map(|frame| frame.centre.distance(vec2(x, -y)));
    distances.fold(f32::MAX, f32::min)
}
