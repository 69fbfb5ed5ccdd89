//! How players' own mazes are begun, written down and tried.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::editing::{Editor, Fault, Source, Starter, Workshop};
use norimono_cabinet::{Imported, Phrase, horizontal};
use norimono_rally::trial::{self, Failure};
use norimono_rally::{Cell, Drawing, Level, Rally, Tile};
use norimono_sim::{Options, Setup, SetupError};

use crate::cabinet::{RallyCabinet, imported};
use crate::editor::MazeEditor;

norimono_cabinet::phrases! {
    CAUGHT = "The red cars caught the bot in every game. Add a way round, or move them",
        "ボットは毎回赤い車につかまりました。回り道を作るか、赤い車を動かそう";
    TOO_FAR = "The bot gave up on the long way to this flag. Add some short cuts",
        "この旗が遠すぎてボットはあきらめました。近道を作ろう";
}

/// The maze editor, and mazes as designs.
pub struct RallyWorkshop;

impl Workshop for RallyWorkshop {
    type Cabinet = RallyCabinet;

    const STARTERS: &'static [Starter] = &[
        Starter {
            title: Phrase::new("Paint a maze", "迷路をかく"),
            line: Phrase::new(
                "An empty square with a hedge round it",
                "生け垣に囲まれた広場から始める",
            ),
            name: Phrase::new("My maze", "わたしの迷路"),
            is_generated: false,
            design: |_| Drawing::empty().to_string(),
        },
        Starter {
            title: Phrase::new("Generate a town", "町を自動で作る"),
            line: Phrase::new(
                "Streets full of loops, ready to change",
                "できあがった町を好きに作りかえる",
            ),
            name: Phrase::new("New town", "新しい町"),
            is_generated: true,
            design: |seed| Drawing::generated(seed).to_string(),
        },
    ];

    fn build(design: &str) -> Result<Imported<Level>, String> {
        let (drawing, maze) = Drawing::build(design)?;
        let roads = drawing.tiles().iter().filter(|&&tile| tile != Tile::Wall).count();
        let warning = match roads - maze.road_cells() {
            0 => None,
            1 => Some("1 road cell can't be reached, and became wall".into()),
            cells => Some(format!("{cells} road cells can't be reached, and became wall")),
        };
        Ok(imported(maze).notes(vec!["a maze from the editor".into()], Vec::from_iter(warning)))
    }

    fn design_of(level: &Level, source: Source) -> Result<String, String> {
        match (level.mazes(), source) {
            ([maze], _) | ([maze, ..], Source::BuiltIn(_)) => Ok(Drawing::from(maze).to_string()),
            (mazes, _) => {
                Err(format!("this level has {} mazes, and a design holds one", mazes.len()))
            }
        }
    }

    fn editor(design: &str) -> Result<Box<dyn Editor>, String> {
        Ok(Box::new(MazeEditor::new(Drawing::parse(design)?)))
    }

    fn trial(_: &Level) -> Options {
        trial::options()
    }

    fn prove(level: &Arc<Level>) -> Result<(), Fault> {
        trial::prove(level).map_err(|failure| {
            let (flag, reason) = match failure {
                Failure::Caught(flag) => (flag, CAUGHT),
                Failure::TooFar(flag) => (flag, TOO_FAR),
            };
            Fault { place: Some(horizontal(flag.centre())), reason: reason.to_string() }
        })
    }

    fn test_drive(level: Arc<Level>, spot: Option<Vec3>) -> Result<Setup<Rally>, SetupError> {
        let place = spot.map(|spot| spot.xz().round().max(Vec2::ZERO));
        trial::test_drive(level, place.map(|place| Cell::new(place.x as u16, place.y as u16)))
    }
}
