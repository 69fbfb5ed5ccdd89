//! Reads and writes a road's design: the text that a level file or a share code holds.
//!
//! | Form | Its key | Is |
//! |---|---|---|
//! | A sketch | `points` | What the editor makes |
//! | A plan | `road` | A built-in level, or a plan of the player's |
//! | An outline | `line` | A line that was drawn on a map |
//! | Stations | `stations` | Any road at all |

use norimono_race::circuit::{Circuit, Sketch};

use crate::formats::{MAX_PLAN_BYTES, describe_circuit, read_plan};
use crate::notes::Notes;
use crate::outline::Outline;
use crate::{Level, LevelError, Loaded, formats, trace};

/// A design that has been read.
#[derive(Clone, Debug)]
pub enum Design {
    /// A sketch, which need not be one that can be built.
    Sketch(Sketch),
    /// A finished road.
    Road {
        /// The road.
        circuit: Box<Circuit>,
        /// If its start line was moved, the share of the lap at which its file began.
        file_start: Option<f32>,
    },
}

impl Design {
    /// Reads a design in any form.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::read(text, &mut Notes::default())
    }

    /// Reads a design and builds its road.
    pub fn load(text: &str) -> Result<Loaded, LevelError> {
        let mut notes = Notes::default();
        let circuit = match Self::read(text, &mut notes)? {
            Self::Sketch(sketch) => sketch.bake().map_err(LevelError::of_circuit)?,
            Self::Road { circuit, .. } => *circuit,
        };
        describe_circuit(&circuit, &mut notes);
        let Notes { understood, warnings, .. } = notes;
        Ok(Loaded { level: Level::Circuit(circuit), understood, warnings })
    }

    /// A design that gives exactly a road. The name and the bytes of the file that it came from
    /// may allow a shorter one, which is used only if it does give the same road.
    pub fn text_of(circuit: &Circuit, file: Option<(&str, &[u8])>) -> String {
        let is_exact = |text: &String| match Self::parse(text) {
            Ok(Self::Road { circuit: built, .. }) => *built == *circuit,
            _ => false,
        };
        let short = file.and_then(|(name, bytes)| short_form(name, bytes)).filter(is_exact);
        short.unwrap_or_else(|| circuit.pack())
    }

    fn read(text: &str, notes: &mut Notes) -> Result<Self, LevelError> {
        let circuit = if has_key(text, "stations") {
            Circuit::unpack(text).map_err(LevelError::of_circuit)?
        } else if text.trim_start().len() > MAX_PLAN_BYTES {
            return Err(LevelError::new("the design is over the limit of 1 MiB"));
        } else if has_key(text, "road") {
            read_plan(text, notes)?
        } else if has_key(text, "line") {
            trace::bake_outline(Outline::parse(text)?, notes)?
        } else {
            return Sketch::parse(text).map(Self::Sketch).map_err(LevelError::of_circuit);
        };
        Ok(Self::Road { circuit: Box::new(circuit), file_start: notes.file_start })
    }
}

fn has_key(text: &str, key: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split_once('='));
    keys.any(|(name, _)| name.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case(key))
}

fn short_form(name: &str, bytes: &[u8]) -> Option<String> {
    if name.to_ascii_lowercase().ends_with(".toml") {
        // A design has no headings, and a plan's comments are its maker's own business.
        let plan = formats::decode(bytes);
        let lines = plan.lines().map(|line| line.split('#').next().unwrap_or(line).trim_end());
        let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
        let has_heading = lines.iter().any(|line| line.trim_start().starts_with('['));
        return (!has_heading).then(|| lines.join("\n") + "\n");
    }
    let mut notes = Notes::default();
    formats::read(name, bytes, &|_| None, &mut notes).ok()?;
    notes.outline.filter(Outline::can_be_shared).map(|outline| outline.to_string())
}
