//! A player in the level editor.

use std::f32::consts::TAU;
use std::fs;

use glam::{Vec2, vec2};
use norimono::cabinet::editing::{Starter, Workshop};
use norimono_race_cabinet::RaceWorkshop;
use norimono_rally_cabinet::RallyWorkshop;
use norimono_shell::headless::Contact;
use norimono_store::levels::LevelFile;
use norimono_tanks_cabinet::TanksWorkshop;

use crate::player::*;

/// The middle of the part of the picture that no button covers.
pub const MIDDLE: Vec2 = vec2(540.0, 330.0);

/// Each game's tab, and its ways to begin.
pub const WORKSHOPS: [(&str, &[Starter]); 3] = [
    ("Race", RaceWorkshop::STARTERS),
    ("Rally", RallyWorkshop::STARTERS),
    ("Tanks", TanksWorkshop::STARTERS),
];

/// A wobbly loop that stops short of its start.
pub fn rough_loop() -> Vec<Vec2> {
    let point = |step: u8| {
        let angle = TAU * f32::from(step) / 40.0;
        MIDDLE + Vec2::from_angle(angle) * vec2(300.0, 180.0) * (1.0 + 0.15 * (3.0 * angle).sin())
    };
    (0..38).map(point).collect()
}

/// The same, begun in the middle, which every level covers.
pub fn scribble() -> Vec<Vec2> {
    [MIDDLE].into_iter().chain(rough_loop()).collect()
}

impl Player {
    /// From the title to a game's cards.
    pub fn open_cards(&mut self, game: &str) {
        self.choose("Build");
        self.wait(30);
        self.click_on(game);
        self.wait(30);
    }

    /// A newcomer in the editor, on a game's first starter that is generated, or that is not.
    pub fn building(game: &str, is_generated: bool) -> Self {
        let starters = WORKSHOPS.iter().find(|it| it.0 == game).unwrap().1;
        let mut player = Self::at("");
        player.open_cards(game);
        player.click_on(
            starters.iter().find(|it| it.is_generated == is_generated).unwrap().title.text(),
        );
        player.until_in(Context::Edit);
        player.wait(30);
        player
    }

    pub fn drag(&mut self, path: &[Vec2]) {
        self.feed([Event::Pointer(path[0]), Event::LeftButton(true)]);
        self.feed(path.iter().map(|&at| Event::Pointer(at)));
        self.feed([Event::LeftButton(false)]);
    }

    pub fn swipe(&mut self, path: &[Vec2]) {
        self.feed([Event::Finger(7, Contact::Down, path[0])]);
        self.feed(path.iter().map(|&at| Event::Finger(7, Contact::Moved, at)));
        self.feed([Event::Finger(7, Contact::Up, path[path.len() - 1])]);
    }

    /// The designs that a new start would find if the program were killed now.
    pub fn levels(&mut self) -> Vec<LevelFile> {
        self.settle();
        let paths =
            self.home.path().join("levels").read_dir().unwrap().map(|file| file.unwrap().path());
        let designs = paths.filter(|path| path.extension().unwrap() == "norilevel");
        designs.map(|path| LevelFile::parse(&fs::read(path).unwrap()).unwrap()).collect()
    }

    pub fn the_level(&mut self) -> LevelFile {
        let mut levels = self.levels();
        assert_eq!(levels.len(), 1, "{levels:?}");
        levels.remove(0)
    }

    pub fn the_design(&mut self) -> String {
        self.the_level().design.trim().into()
    }

    /// Opens the sheet of one of the player's levels, from the title.
    pub fn open_sheet(&mut self, game: &str, name: &str) {
        self.open_cards(game);
        self.until_it_shows(name);
        self.click_on(name);
        self.until(|program| {
            program.words().contains(&"Remove") && !program.words().join(" ").contains("trying")
        });
    }

    pub fn write(&mut self, label: &str, text: &str) {
        self.choose(label);
        self.type_in(text);
        self.keys(&[Enter]);
    }
}
