//! The commands that run only the rules: `sim` and `verify`.

use std::path::PathBuf;

use anyhow::Result;
use norimono_cabinet::{Feedback, Figure};
use norimono_sim::Report;

use super::args::SimArgs;
use super::destination::Destination;
use super::invocation::Invocation;
use super::output::{for_each_file, say, say_json};
use super::tour::medal_word;
use crate::session::{Catalogue, Session, files};

pub(super) fn simulate(invocation: &Invocation, args: &SimArgs) -> Result<()> {
    let (mut session, mut script) = invocation.unattended(
        args.game.as_deref().unwrap_or_default(),
        &args.setup,
        &args.driver,
    )?;
    let inputs = [args.setup.level.as_deref(), args.driver.inputs.as_deref()].into_iter().flatten();
    let record =
        args.record.clone().map(|path| Destination::new(path, inputs, &invocation.catalogue));
    let (record, mut unheard) = (record.transpose()?, Feedback::default());
    while session.tick() < args.ticks && !session.is_settled() {
        session.step(&[script.press()], &mut unheard);
    }
    if let Some(record) = record {
        record.write(&session.packer(None).finish())?;
    }
    if args.json { say_json(&session.summary()) } else { say(in_words(&*session)) }
}

pub(super) fn verify(catalogue: &Catalogue, replays: &[PathBuf], as_json: bool) -> Result<()> {
    for_each_file(replays, as_json, |_, path| {
        let (session, _) = files::open_replay(catalogue, path)?;
        Ok((
            session.summary(),
            vec![format!("{}: verified: {}", path.display(), in_words(&*session))],
        ))
    })
}

pub(super) fn in_words(session: &dyn Session) -> String {
    let Report { game, mode, ticks, finished, score, checksum, stats, .. } = session.report();
    let marks = session.marks();
    let notes = [
        (session.table().changed_tuning, ", with changed tuning"),
        (marks.aided, ", aided"),
        (marks.practice, ", practice"),
        (marks.online, ", online"),
    ];
    let notes =
        String::from_iter(notes.into_iter().filter_map(|(is_so, note)| is_so.then_some(note)));
    let end = if finished || session.outcome().is_some() { "finished" } else { "stopped" };
    let stats = stats.iter().filter_map(|(name, value)| Some(format!(", {name} {}", value?)));
    let stats = String::from_iter(stats);
    let event = session.event().map(|(event, standing)| {
        let result = standing
            .result
            .map_or("no result".into(), |it| Figure::score(event.goal.measure, it).text(false));
        format!("; event {}: {result}, {}", event.name, medal_word(session.event_medal()))
    });
    let event = event.unwrap_or_default();
    format!(
        "{game} ({mode}{notes}) {end} after {ticks} ticks: score {score}{stats}{event}; checksum {checksum}"
    )
}
