//! Building and sharing the race's levels.
//!
//! `road_editor` answers the arcade. It keeps a `desk`, which is the sketch and the tool in hand,
//! and a `preview`, which is the scenery. `gestures`, `panel` and `marks` work on the desk.

mod desk;
mod gestures;
mod icons;
mod items;
mod marks;
mod panel;
mod picking;
mod preview;
mod ribbon;
mod road_editor;
mod words;

use std::sync::Arc;

use glam::Vec3;
use norimono_cabinet::editing::{Editor, Fault, Source, Starter, Workshop};
use norimono_cabinet::{Cabinet, Imported};
use norimono_levels::{Design, Level};
use norimono_race::circuit::{Circuit, Ends, Sketch, built_in_plan};
use norimono_race::{Race, Start};
use norimono_sim::{Options, Setup, SetupError, content_key};

use crate::RaceCabinet;
use road_editor::RoadEditor;

/// How the race's circuits and stages are written down, edited and tried.
pub struct RaceWorkshop;

impl Workshop for RaceWorkshop {
    type Cabinet = RaceCabinet;

    const STARTERS: &'static [Starter] = &[
        Starter {
            title: words::DRAW_A_CIRCUIT,
            line: words::DRAW_A_CIRCUIT_LINE,
            name: words::MY_CIRCUIT,
            is_generated: false,
            design: |_| Sketch::blank(Ends::Joined).to_string(),
        },
        Starter {
            title: words::DRAW_A_STAGE,
            line: words::DRAW_A_STAGE_LINE,
            name: words::MY_STAGE,
            is_generated: false,
            design: |_| Sketch::blank(Ends::Open).to_string(),
        },
        Starter {
            title: words::RANDOM_CIRCUIT,
            line: words::RANDOM_CIRCUIT_LINE,
            name: words::MY_CIRCUIT,
            is_generated: true,
            design: |seed| Sketch::generate(seed, Ends::Joined).to_string(),
        },
        Starter {
            title: words::RANDOM_STAGE,
            line: words::RANDOM_STAGE_LINE,
            name: words::MY_STAGE,
            is_generated: true,
            design: |seed| Sketch::generate(seed, Ends::Open).to_string(),
        },
    ];

    fn build(design: &str) -> Result<Imported<Circuit>, String> {
        let loaded = Design::load(design).map_err(|cause| cause.to_string())?;
        let Level::Circuit(circuit) = loaded.level else { return Err("it is no road".into()) };
        let kind = if circuit.stage().is_some() { "stage" } else { "circuit" };
        let figures = [
            ("length_m", RaceCabinet::describe(&circuit).remove("length_m").into()),
            ("direction", norimono_levels::direction(&circuit).into()),
            ("content", serde_json::Value::from(content_key(&circuit))),
        ];
        let imported = Imported::new(circuit, kind).notes(loaded.understood, loaded.warnings);
        Ok(figures.into_iter().fold(imported, |imported, (key, value)| imported.figure(key, value)))
    }

    fn design_of(circuit: &Circuit, source: Source) -> Result<String, String> {
        circuit.check().map_err(|cause| cause.to_string())?;
        Ok(match source {
            Source::BuiltIn(name) => {
                let plan = built_in_plan(name).unwrap_or_default();
                Design::text_of(circuit, Some(("plan.toml", plan.as_bytes())))
            }
            Source::File(name, bytes) => Design::text_of(circuit, Some((name, bytes))),
            Source::Unknown => Design::text_of(circuit, None),
        })
    }

    fn editor(design: &str) -> Result<Box<dyn Editor>, String> {
        Ok(Box::new(RoadEditor::open(design)?))
    }

    fn trial(circuit: &Circuit) -> Options {
        let class = circuit.setting().class.unwrap_or_default();
        Options::mode("time-trial").with_extra("class", class.name())
    }

    fn prove(circuit: &Arc<Circuit>) -> Result<(), Fault> {
        let fault = |place| Fault { place: Some(place), reason: words::BOT_IS_STUCK.to_string() };
        norimono_race::prove(circuit).map_err(fault)
    }

    fn test_drive(circuit: Arc<Circuit>, spot: Option<Vec3>) -> Result<Setup<Race>, SetupError> {
        let nearest = |spot: Vec3| {
            let away = |at: &usize| circuit.stations()[*at].centre().distance_squared(spot);
            circuit.in_order().min_by(|a, b| away(a).total_cmp(&away(b)))
        };
        let excerpt = Arc::new(circuit.excerpt(spot.and_then(nearest)));
        let mut setup = Setup::<Race>::on_level(Self::trial(&circuit), excerpt)?;
        // A rolling start would hand the car over in the middle of any corner.
        setup.tuning.start = Start::Flying { run_up: 10.0 };
        Ok(setup)
    }
}
