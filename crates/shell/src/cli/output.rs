//! What commands write: lines that are safe for a terminal, JSON and failures.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use norimono_sim::printable;

/// The arguments make no sense, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadUsage(pub String);

pub(super) fn bad_usage(cause: impl Display) -> anyhow::Error {
    BadUsage(cause.to_string()).into()
}

/// A failure whose causes are on standard error already.
#[derive(Debug, thiserror::Error)]
#[error("some files failed")]
pub(super) struct AlreadyTold;

pub(super) fn say(line: impl Display) -> Result<()> {
    writeln!(std::io::stdout(), "{}", printable(line)).context("standard output")
}

pub(super) fn say_json(object: &Value) -> Result<()> {
    // JSON escapes only the first 32 control characters, and a terminal heeds more.
    let escaped = |character: char| match character {
        plain if printable(plain).chars().eq([plain]) => plain.to_string(),
        control => format!("\\u{:04x}", u32::from(control)),
    };
    say(String::from_iter(object.to_string().chars().map(escaped)))
}

pub(super) fn complain(cause: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "norimono: {}", printable(cause));
}

/// Looks at every file, whatever becomes of the others. `look` gives a JSON object and the same
/// in lines of words.
pub(super) fn for_each_file(
    paths: &[PathBuf],
    as_json: bool,
    mut look: impl FnMut(usize, &Path) -> Result<(Value, Vec<String>)>,
) -> Result<()> {
    let mut all_pass = true;
    for (index, path) in paths.iter().enumerate() {
        let outcome = look(index, path);
        let passes = outcome.is_ok();
        let (mut object, lines) = outcome.unwrap_or_else(|error| {
            complain(format_args!("{error:#}"));
            (json!({ "error": format!("{error:#}") }), Vec::new())
        });
        object["file"] = path.to_string_lossy().into();
        object["ok"] = passes.into();
        if as_json { say_json(&object) } else { lines.iter().try_for_each(say) }?;
        all_pass &= passes;
    }
    if all_pass { Ok(()) } else { Err(AlreadyTold.into()) }
}
