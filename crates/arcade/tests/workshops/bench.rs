//! An editor with a camera over it, worked as a player would: by places in the world and by the
//! labels of tools and rows.

use std::fmt::Display;
use std::sync::Arc;

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::editing::{Editor, GameOf, Gesture, Lens, Page, Panel, Workshop};
use norimono_cabinet::{LevelOf, Phrase, horizontal};
use norimono_render::{Camera, Quality, Rect};
use norimono_sim::Setup;
use norimono_store::levels::{LevelFile, MAKER_LENGTH, NAME_LENGTH, ToBeat, code};

pub const WINDOW: Vec2 = vec2(1280.0, 720.0);

pub struct Bench {
    pub editor: Box<dyn Editor>,
    pub lens: Lens,
}

/// A panel whose rows each give what a closure does for their label.
pub struct Rows<'a>(pub &'a mut dyn FnMut(Phrase) -> i32);

impl Panel for Rows<'_> {
    fn heading(&mut self, _: &dyn Display) {}

    fn stepper(&mut self, label: Phrase, _: &dyn Display) -> i32 {
        self.0(label)
    }

    fn button(&mut self, label: Phrase) -> bool {
        self.0(label) != 0
    }
}

impl Bench {
    pub fn new<W: Workshop>(design: &str) -> Self {
        let mut editor = W::editor(design).unwrap();
        editor.update(0.0, Quality::Low);
        let extent = editor.extent();
        let way = Vec3::new(0.0, extent.pitch.sin(), extent.pitch.cos());
        let distance = extent.size.max_element() * 2.0;
        let camera = Camera::perspective(extent.centre + way * distance, extent.centre, 34.0);
        let camera = camera.with_range(0.04 * distance, 6.0 * distance);
        Self { editor, lens: Lens { camera, area: Rect::new(Vec2::ZERO, WINDOW) } }
    }

    /// On the design of one of a workshop's starters.
    pub fn starting<W: Workshop>(starter: usize, seed: u64) -> Self {
        Self::new::<W>(&(W::STARTERS[starter].design)(seed))
    }

    pub fn tool(&mut self, title: &str) -> &mut Self {
        let tool = self.editor.tools().iter().position(|tool| tool.title.text() == title);
        self.editor.choose_tool(tool.unwrap());
        self
    }

    /// Steps the row with a label, on whichever page has it, or presses it.
    pub fn row(&mut self, label: &str, steps: i32) -> &mut Self {
        let mut found = 0;
        for page in (0..steps.abs()).flat_map(|_| [Page::Tool, Page::Level]) {
            let mut answer = |row: Phrase| {
                found += i32::from(row.text() == label);
                if row.text() == label { steps.signum() } else { 0 }
            };
            self.editor.inspect(page, &mut Rows(&mut answer));
        }
        assert_eq!(found, steps.abs(), "the panel has one row {label:?}");
        self.wait(0.0)
    }

    pub fn gesture(&mut self, gesture: Gesture, place: Vec2) -> bool {
        let point = horizontal(place).with_y(self.editor.ground(place));
        self.editor.gesture(gesture, self.lens.project(point).unwrap(), &self.lens)
    }

    /// Presses at the first place, jumps to each of the others and lets go, all in one frame.
    pub fn drag(&mut self, places: &[(f32, f32)]) -> &mut Self {
        assert!(self.gesture(Gesture::Press, places[0].into()));
        places[1..].iter().for_each(|&place| _ = self.gesture(Gesture::Drag, place.into()));
        self.gesture(Gesture::Release, places[places.len() - 1].into());
        self.wait(0.0)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.editor.update(seconds, Quality::Low);
        self
    }

    /// Each fault's place on the map, and its reason.
    pub fn faults(&self) -> Vec<(Option<(f32, f32)>, &str)> {
        let faults = self.editor.faults().iter();
        faults.map(|fault| (fault.place.map(|at| (at.x, at.z)), fault.reason.as_str())).collect()
    }
}

pub fn level<W: Workshop>(design: &str) -> Arc<LevelOf<W::Cabinet>> {
    Arc::new(W::build(design).unwrap().level)
}

pub fn trial<W: Workshop>(design: &str) -> Setup<GameOf<W>> {
    let level = level::<W>(design);
    Setup::on_level(W::trial(&level), level).unwrap()
}

/// The characters in a design's code, under the longest name and maker and with a result to beat.
pub fn code_length(design: &str) -> usize {
    let words = |length: usize| String::from_iter(('あ'..).step_by(3).take(length));
    let file = LevelFile {
        game: "tanks".into(),
        name: words(NAME_LENGTH),
        maker: words(MAKER_LENGTH),
        to_beat: Some(ToBeat { result: 1_234_567, content: "#0123456789abcdef".into() }),
        design: design.into(),
        ..LevelFile::default()
    };
    code::encode(&file).unwrap().len()
}
