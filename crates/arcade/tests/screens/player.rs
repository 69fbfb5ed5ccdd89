//! A player at the program's menus, with no window.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use glam::Vec2;
use norimono::Arcade;
use norimono_shell::Catalogue;
pub use norimono_shell::headless::KeyCode::*;
pub use norimono_shell::headless::{Context, Event, Headless, KeyCode, Lettering, PadInput};
use norimono_sim::{Ticks, seconds};
use norimono_store::{Record, Records, Storage, Store};
use tempfile::TempDir;

/// The count before play resumes.
pub const COUNT: Ticks = 73;

pub struct Player {
    program: Headless,
    pub home: TempDir,
}

impl Deref for Player {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.program
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.program
    }
}

impl Player {
    /// A newcomer, with a pad plugged in, who follows a link; an empty one leads to the title.
    pub fn at(link: &str) -> Self {
        Self::of(Arcade::new().catalogue(), link)
    }

    pub fn of(catalogue: Catalogue, link: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        // The tests read English, whatever the system speaks, and stay on this machine.
        let settings = "[player]\nlanguage = 'en'\n[online]\nhome-network = false\n";
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut program = Headless::start(catalogue, home.path(), link);
        program.feed([Event::PadPlugged(0, Lettering::Xbox)]);
        Self { program, home }
    }

    /// A second copy of the program, on the same data.
    pub fn second_copy(&self, link: &str) -> Headless {
        Headless::start(Arcade::new().catalogue(), self.home.path(), link)
    }

    /// The same player after quitting and starting again, at the title.
    pub fn restarted(mut self) -> Self {
        self.settle();
        Self { program: self.second_copy(""), home: self.home }
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// Drops a replay on the window, and waits for the viewer.
    pub fn watch(&mut self, name: &str, replay: impl AsRef<[u8]>) {
        let path = self.file(name, replay);
        self.drop_file(&path);
        self.until_in(Context::Viewer);
    }

    pub fn until_in(&mut self, context: Context) {
        self.until(|program| program.context() == context);
    }

    pub fn until_it_shows(&mut self, words: &str) {
        self.until(|program| program.words().join(" ").contains(words));
    }

    /// Whether some line on the screen has these words in it.
    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|line| line.contains(words))
    }

    pub fn place_of(&self, words: &str) -> Vec2 {
        let found = self.transcript().iter().rfind(|(line, _)| line == words);
        found.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.words())).1.center()
    }

    pub fn click_on(&mut self, words: &str) {
        let place = self.place_of(words);
        self.click(place);
    }

    /// Moves the focus down to the row with this label.
    pub fn go_to(&mut self, label: &str) {
        for _ in 0..40 {
            if self.focused_row().contains(&label) {
                return;
            }
            self.keys(&[ArrowDown]);
        }
        panic!("no row {label:?} in {:?}", self.words());
    }

    pub fn choose(&mut self, label: &str) {
        self.go_to(label);
        self.keys(&[Enter]);
    }

    pub fn hold(&mut self, keys: &[KeyCode], ticks: Ticks) {
        self.feed(keys.iter().map(|&key| Event::KeyDown(key, None)));
        self.wait(ticks);
        self.feed(keys.iter().map(|&key| Event::KeyUp(key)));
    }

    pub fn type_in(&mut self, text: &str) {
        self.feed(text.chars().flat_map(|it| [Event::KeyDown(KeyQ, Some(it)), Event::KeyUp(KeyQ)]));
    }

    /// Plays asteroids for ten seconds, which is enough to score.
    pub fn score_some_points(&mut self) {
        self.hold(&[ArrowLeft, Space], seconds(10.0));
    }

    /// From play to the results, by way of the pause menu.
    pub fn end_run(&mut self) {
        self.keys(&[Escape]);
        self.choose("End run");
        self.settle();
    }

    pub fn tick(&self) -> Ticks {
        self.game().expect("a game on the screen").2
    }

    /// The runs that a new start would find if the program were killed now, oldest first.
    pub fn stored(&mut self) -> Vec<Record> {
        self.settle();
        let storage = Storage::new(Store::at(self.home.path()));
        let mut records = Records::open(&storage);
        storage.flush();
        records.update();
        records.recent().into_iter().rev().cloned().collect()
    }

    pub fn the_stored_run(&mut self) -> Record {
        let mut runs = self.stored();
        assert_eq!(runs.len(), 1, "{runs:?}");
        runs.remove(0)
    }

    pub fn exports(&mut self) -> Vec<PathBuf> {
        self.settle();
        let files = self.home.path().join("exports").read_dir().unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }
}
