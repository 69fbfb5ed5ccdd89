//! Runs screens for tests, with no window: events go in as from real devices.

use glam::{UVec2, Vec2};
use norimono_render::{Color, Overlay};
use norimono_sim::{Controls, Options, Ticks};
use winit::keyboard::KeyCode;

use super::{Go, Screen};
use crate::Arcade;
use crate::app::Shell;
use crate::arcade::Order;
use crate::cabinet::Feedback;
use crate::input::{Command, Event, Lettering, PadInput};
use crate::platform::Storage;
use crate::session::Session;
use crate::ui::Ui;

/// At this size, a pixel is one of the overlay's units.
const WINDOW: UVec2 = UVec2::new(1280, 720);

pub(super) struct Rig {
    pub shell: Shell,
    pub screens: Vec<Box<dyn Screen>>,
    pub home: tempfile::TempDir,
    overlay: Overlay,
}

impl Rig {
    /// A new player's arcade, with a pad plugged in and no screen yet.
    pub fn new() -> Self {
        let (home, storage) = Storage::temporary();
        let (mut shell, _) = Shell::open(Arcade::new(), storage);
        shell.input.feed(Event::PadPlugged(0, Lettering::Xbox));
        Self { shell, screens: Vec::new(), home, overlay: Overlay::default() }
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.screens.push(Box::new(screen));
        self.wait(0.0);
    }

    /// A game of asteroids with `controls` held for some ticks, or to its end.
    pub fn played(&self, seed: u64, controls: Controls, ticks: Ticks) -> Box<dyn Session> {
        let game = self.shell.arcade.game("asteroids").unwrap();
        let mut session = Order::new(game, Options::default().with_seed(seed)).start().unwrap();
        while session.tick() < ticks && session.outcome().is_none() {
            session.step([controls; 2], &mut Feedback::default());
        }
        session
    }

    /// One frame, which takes this long.
    pub fn wait(&mut self, seconds: f32) {
        self.shell.records_revision += u32::from(self.shell.records.update());
        self.shell.input.configure(&self.shell.settings);
        while let Some(command) = self.shell.input.next_command() {
            self.pass(Some(command), 0.0);
        }
        self.pass(None, seconds);
    }

    pub fn feed(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.shell.input.feed(event);
            self.wait(0.0);
        }
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        self.feed(keys.iter().flat_map(|&key| [Event::KeyDown(key, None), Event::KeyUp(key)]));
    }

    pub fn buttons(&mut self, buttons: &[PadInput]) {
        self.feed(buttons.iter().flat_map(|&it| [1.0, 0.0].map(|to| Event::PadButton(0, it, to))));
    }

    pub fn click(&mut self, x: f32, y: f32) {
        self.feed([
            Event::Pointer(Vec2::new(x, y)),
            Event::LeftButton(true),
            Event::LeftButton(false),
        ]);
    }

    fn pass(&mut self, command: Option<Command>, seconds: f32) {
        let Some(mut top) = self.screens.pop() else { return };
        self.overlay.begin(WINDOW);
        let (overlay, pointer) = (&mut self.overlay, self.shell.input.pointer());
        let mut ui = Ui { overlay, command, seconds, pointer, accent: Color::WHITE, sound: None };
        match top.run(&mut ui, &mut self.shell) {
            Go::Stay => self.screens.push(top),
            Go::Into(next) => self.screens.extend([top, next]),
            Go::Instead(next) | Go::Afresh(next) => self.screens.push(next),
            Go::Back | Go::Quit => top.leave(&mut self.shell),
        }
        if let Some(top) = self.screens.last() {
            self.shell.input.set_context(top.context());
        }
    }
}

impl Drop for Rig {
    /// Work still in the queue would make the folder anew after it is removed.
    fn drop(&mut self) {
        self.shell.storage.flush();
    }
}
