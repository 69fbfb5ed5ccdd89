//! The commands that run only the rules: `sim` and `verify`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use norimono_sim::{Controls, Report};

use super::args::SimArgs;
use super::output::{for_each_file, say, say_json};
use super::request::Request;
use crate::cabinet::Feedback;
use crate::{Arcade, files};

pub(super) fn simulate(request: &Request, args: &SimArgs) -> Result<()> {
    let (mut session, mut script) = request.unattended(&args.game, &args.setup, &args.driver)?;
    let mut unheard = Feedback::default();
    while session.tick() < args.ticks && !session.is_settled() {
        session.step([script.press(), Controls::NONE], &mut unheard);
    }
    if let Some(path) = &args.record {
        std::fs::write(path, session.packer()()).with_context(|| path.display().to_string())?;
    }
    let report = session.report();
    if args.json { say_json(&serde_json::to_value(report)?) } else { say(summary(&report)) }
}

pub(super) fn verify(arcade: &Arcade, replays: &[PathBuf], as_json: bool) -> Result<()> {
    for_each_file(replays, as_json, |_, path| {
        let report = files::open_replay(arcade, path)?.report();
        let line = format!("{}: verified: {}", path.display(), summary(&report));
        Ok((serde_json::to_value(report)?, vec![line]))
    })
}

fn summary(report: &Report) -> String {
    let Report { game, mode, ticks, score, checksum, .. } = report;
    let end = if report.finished { "finished" } else { "stopped" };
    let stats =
        report.stats.iter().filter_map(|(name, value)| Some(format!(", {name} {}", value?)));
    let stats = String::from_iter(stats);
    format!("{game} ({mode}) {end} after {ticks} ticks: score {score}{stats}; checksum {checksum}")
}
