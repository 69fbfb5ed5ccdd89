//! The whole program with no window, pad or speaker, for tests.
//!
//! Events go in as from real devices, and the screen is read as the words that are on it. It runs
//! the same compiled code as the program does, so in a release build it tests what is shipped.

use std::path::{Path, PathBuf};
use std::time::Duration;

use glam::{UVec2, Vec2};
use norimono_audio::{Cues, Sound, Tune};
use norimono_cabinet::ViewOptions;
use norimono_render::{Overlay, Rect};
use norimono_sim::{DT, Options, Ticks};
use norimono_store::{Records, Storage, Store};
pub use winit::keyboard::KeyCode;

use crate::app::{App, Devices};
use crate::input::Input;
pub use crate::input::{
    Axis, Bindings, Contact, Context, Control, Event, Layout, Lettering, PadInput, Source,
};
use crate::session::Catalogue;
pub use crate::settings::{
    GameChoices, Language, QualitySetting, Ranged, Settings, SpeedUnit, Words,
};

#[derive(Default)]
struct PretendDevices {
    pad_events: Vec<Event>,
    heard: Vec<Cues>,
    volumes: [f32; 3],
}

impl Devices for PretendDevices {
    fn pump(&mut self, input: &mut Input) {
        self.pad_events.drain(..).for_each(|event| input.feed(event));
    }

    fn play(&mut self, _: Option<&'static Tune>, cues: &Cues) {
        self.heard.push(cues.clone());
    }

    fn set_volumes(&mut self, volumes: [f32; 3]) {
        self.volumes = volumes;
    }
}

/// The program, in a window of 1280 by 720 that nobody sees. To drop it is to kill it: only what it
/// had already set about saving is saved.
pub struct Headless {
    app: App<PretendDevices>,
    home: PathBuf,
}

impl Headless {
    /// Starts it with its data in the folder `home`, on a link such as `game=NAME&seed=7`, or with
    /// an empty one on the title.
    pub fn start(catalogue: Catalogue, home: &Path, link: &str) -> Self {
        let pairs = || link.split('&').filter_map(|pair| pair.split_once('='));
        let parameter = |name: &str| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned());
        let storage = Storage::new(Store::at(home));
        let mut app = crate::link::follow(catalogue, storage, PretendDevices::default(), parameter);
        app.overlay = Overlay::transcribing();
        let mut program = Self { app, home: home.into() };
        program.feed([Event::Focus(true)]);
        program.settle();
        program
    }

    /// Closes it as its window would be, and starts it again on the title.
    pub fn restart(&mut self) {
        self.reload("");
    }

    /// Closes it, and starts it again on a link.
    pub fn reload(&mut self, link: &str) {
        self.app.quit();
        *self = Self::start(self.app.shell.catalogue.clone(), &self.home, link);
    }

    /// Plays a frame for each of some ticks.
    pub fn wait(&mut self, ticks: Ticks) {
        // A frame is a hair longer than a tick, so that rounding loses none.
        (0..ticks).for_each(|_| self.frame(DT * 1.000_01));
    }

    /// Waits for work in the background, with the clock stopped.
    ///
    /// # Panics
    /// If it isn't done in a minute.
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            self.frame(0.0);
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened; the screen has {:?}", self.words());
    }

    /// Lets the disk catch up, with the clock stopped.
    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.app.shell.storage.flush();
            self.frame(0.0);
        }
    }

    /// Gives events, each with a frame in which no time passes.
    pub fn feed(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.app.feed(event);
            self.frame(0.0);
        }
    }

    /// Gives an event of the window's after which no frame comes, as when it is hidden.
    pub fn feed_without_frame(&mut self, event: Event) {
        self.app.feed(event);
    }

    /// Leaves a pad's events with its driver, to be fetched whenever the program next asks.
    pub fn queue_pad_events(&mut self, events: impl IntoIterator<Item = Event>) {
        self.app.devices.pad_events.extend(events);
    }

    /// Taps keys in turn.
    pub fn keys(&mut self, keys: &[KeyCode]) {
        self.feed(keys.iter().flat_map(|&key| [Event::KeyDown(key, None), Event::KeyUp(key)]));
    }

    /// Taps the buttons of pad 0 in turn.
    pub fn buttons(&mut self, buttons: &[PadInput]) {
        self.feed(buttons.iter().flat_map(|&it| [1.0, 0.0].map(|to| Event::PadButton(0, it, to))));
    }

    /// Clicks at a pixel.
    pub fn click(&mut self, at: Vec2) {
        self.feed([Event::Pointer(at), Event::LeftButton(true), Event::LeftButton(false)]);
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &Path) {
        self.app.open(path);
    }

    /// Every line of text on the screen with its box, in the order that it was drawn.
    pub fn transcript(&self) -> &[(String, Rect)] {
        self.app.overlay.transcript()
    }

    /// The same without the boxes.
    pub fn words(&self) -> Vec<&str> {
        self.transcript().iter().map(|(words, _)| words.as_str()).collect()
    }

    /// The words in the menu's focused row.
    pub fn focused_row(&self) -> Vec<&str> {
        let is_inside =
            |area: &Rect| self.app.focused_row.is_some_and(|row| row.contains(area.center()));
        let inside =
            self.transcript().iter().filter(|(words, area)| !words.is_empty() && is_inside(area));
        inside.map(|(words, _)| words.as_str()).collect()
    }

    /// Whether a sound has been played since this was last asked.
    pub fn has_played(&mut self, sound: &Sound) -> bool {
        std::mem::take(&mut self.app.devices.heard).iter().any(|cues| cues.contains(sound))
    }

    /// The master, music and effects volumes that the speaker has been given.
    pub fn volumes(&self) -> [f32; 3] {
        self.app.devices.volumes
    }

    /// What presses mean on the screen in hand.
    pub fn context(&self) -> Context {
        self.app.shell.input.context()
    }

    /// The game on the screen: its name, its options and its tick.
    pub fn game(&self) -> Option<(&str, &Options, Ticks)> {
        self.app.session().map(|session| (session.game().name, session.options(), session.tick()))
    }

    /// A seat's own figure in that game.
    pub fn score(&self, seat: usize) -> Option<i64> {
        self.app.session()?.seat_result(seat).score
    }

    /// How that game is shown.
    pub fn view_options(&self) -> Option<&ViewOptions> {
        Some(self.app.session()?.view_options())
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.app.shell.settings
    }

    /// The records.
    pub fn records(&self) -> &Records {
        &self.app.shell.records
    }

    /// Whether the picture has stopped changing.
    pub fn is_at_rest(&self) -> bool {
        self.app.is_at_rest()
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.app.has_quit()
    }

    fn frame(&mut self, seconds: f32) {
        self.app.update(seconds, UVec2::new(1280, 720));
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        self.app.shell.storage.flush();
    }
}
