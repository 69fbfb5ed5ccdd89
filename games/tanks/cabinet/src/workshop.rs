//! How players' own arenas are begun, written down and tried.

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use norimono_cabinet::editing::{Editor, Fault, Source, Starter, Workshop};
use norimono_cabinet::{Imported, Phrase};
use norimono_sim::{Options, Setup, SetupError, content_key};
use norimono_tanks::{Blueprint, CoverKind, Inspection, ItemKind, Level, Tanks, trial};

use crate::cabinet::{KIND, TanksCabinet};
use crate::editor::{ArenaEditor, faults};

norimono_cabinet::phrases! {
    STALEMATE = "The bot couldn't clear two waves. Open the ground up round here",
        "ボットは2ウェーブを突破できませんでした。このあたりを開けてみよう";
}

/// The arena editor, and arenas as designs.
pub struct TanksWorkshop;

impl Workshop for TanksWorkshop {
    type Cabinet = TanksCabinet;

    const STARTERS: &'static [Starter] = &[
        Starter {
            title: Phrase::new("Sculpt an arena", "戦場をつくる"),
            line: Phrase::new(
                "Flat ground, with its starts and flags in place",
                "出撃地点と旗のある平地から始める",
            ),
            name: Phrase::new("My arena", "わたしの戦場"),
            is_generated: false,
            design: |_| Blueprint::flat().to_string(),
        },
        Starter {
            title: Phrase::new("Generate an arena", "戦場を自動で作る"),
            line: Phrase::new(
                "Hills, ruins and woods, ready to change",
                "丘や廃墟のある戦場を作りかえる",
            ),
            name: Phrase::new("New front", "新しい戦場"),
            is_generated: true,
            design: |seed| Blueprint::generated(seed).to_string(),
        },
    ];

    fn build(design: &str) -> Result<Imported<Level>, String> {
        let blueprint = Blueprint::parse(design)?;
        let level = blueprint.level().map_err(|error| error.to_string())?;
        let [cover, starts, flags] =
            [ItemKind::Cover(CoverKind::Rock), ItemKind::Start, ItemKind::Flag]
                .map(|kind| blueprint.all(kind).count());
        let understood = vec![
            "an arena from the editor".into(),
            format!("{starts} starts"),
            if flags == 0 { "no flags" } else { "two flags" }.into(),
        ];
        let warnings =
            faults_of(&blueprint).into_iter().map(|Fault { place, reason }| match place {
                Some(place) => format!("at [{}, {}]: {reason}", place.x, place.z),
                None => reason,
            });
        let content = content_key(&level);
        Ok(Imported::new(level, KIND)
            .notes(understood, warnings.collect())
            .figure("cover", cover)
            .figure("starts", starts)
            .figure("flags", flags > 0)
            .figure("content", content))
    }

    fn design_of(level: &Level, source: Source) -> Result<String, String> {
        match level.is_one_arena() || matches!(source, Source::BuiltIn(_)) {
            true => Ok(Blueprint::from(level).to_string()),
            false => Err("this level is a campaign, and a design holds one arena".into()),
        }
    }

    fn editor(design: &str) -> Result<Box<dyn Editor>, String> {
        Ok(Box::new(ArenaEditor::new(Blueprint::parse(design)?)))
    }

    fn trial(_: &Level) -> Options {
        trial::options()
    }

    fn prove(level: &Arc<Level>) -> Result<(), Fault> {
        let blueprint = Blueprint::from(&**level);
        faults_of(&blueprint).into_iter().next().map_or(Ok(()), Err)?;
        trial::prove(level).map_err(|survivor| Fault {
            place: survivor.map(|place| blueprint.arena().terrain().point(place)),
            reason: STALEMATE.to_string(),
        })
    }

    fn test_drive(level: Arc<Level>, spot: Option<Vec3>) -> Result<Setup<Tanks>, SetupError> {
        trial::test_drive(level, spot.map(|spot| spot.xz()))
    }
}

fn faults_of(blueprint: &Blueprint) -> Vec<Fault> {
    let arena = blueprint.arena();
    faults::of(&Inspection::of(blueprint, &arena), arena.terrain())
}
