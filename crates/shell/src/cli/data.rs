//! The commands for what the player has stored: `records`, `export` and `import`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use norimono_cabinet::Figure;
use norimono_store::settings::{self, SettingsFile};
use norimono_store::{Notice, Record, Records, Storage, Store, export, read_file};
use serde_json::json;

use super::destination::Destination;
use super::output::{AlreadyTold, complain, say, say_json};
use crate::screens::{in_words, merged_in_words};
use crate::session::Catalogue;

const QUEUED: &str = "a task that nobody has polled gives its value";

/// The player's records, read to the end.
pub(super) fn open_records() -> (Storage, Records) {
    let storage = Storage::new(Store::open());
    let mut records = Records::open(&storage);
    storage.flush();
    records.update();
    (storage, records)
}

/// Lists the runs table by table, best first.
pub(super) fn records(as_json: bool) -> Result<()> {
    let (storage, records) = open_records();
    let tables = records.tables();
    let ranked = tables.values().flat_map(|runs| runs.iter().map(|run| &run.id).zip(1_usize..));
    let ranks = BTreeMap::from_iter(ranked);
    let mut runs = Vec::from_iter(records.all().map(|run| (run, ranks.get(&run.id).copied())));
    runs.sort_by_key(|&(run, rank)| (&run.table, rank.is_none(), rank, run.ended_ms));
    let mut headed = None;
    for (run, rank) in &runs {
        if !as_json && headed.replace(&run.table) != Some(&run.table) {
            say(as_heading(run))?;
        }
        let file = storage.store().describe(run.id.name());
        if as_json {
            say_json(&as_object(run, *rank, &file))
        } else {
            say(as_line(run, *rank, &file))
        }?;
    }
    if runs.is_empty() && !as_json {
        say(format_args!(
            "no runs are stored in {}",
            storage.store().describe(norimono_store::RUNS_FOLDER)
        ))?;
    }
    tell_notices(&storage)
}

fn as_object(run: &Record, rank: Option<usize>, file: &str) -> serde_json::Value {
    let Record { table, report, .. } = run;
    // The lap that goes with the result is that of the player whose result it is.
    let first = run.seats.iter().min_by_key(|seat| seat.place);
    let winner = if run.marks.online { run.own_result() } else { first };
    let alone = run
        .best_lap()
        .filter(|_| table.players == 1 && !run.marks.online)
        .map(|(lap_ms, _)| lap_ms);
    json!({
        "file": file, "game": table.game, "mode": table.mode, "level": run.level_title, "event": table.event,
        "score": report.score, "result": run.result(), "rank": rank, "medal": run.medal(),
        "measure": run.measure, "initials": run.initials, "marks": run.marks, "table": table,
        "finished": report.finished, "ticks": report.ticks, "ended_ms": run.ended_ms,
        "best_lap_ms": winner.and_then(|seat| seat.best_lap_ms).map(i64::from).or(alone),
        "seats": run.seats,
    })
}

fn as_line(run: &Record, rank: Option<usize>, file: &str) -> String {
    let Record { initials, marks, .. } = run;
    let rank = rank.map_or("-".into(), |rank| rank.to_string());
    let result = run.result().map_or("-".into(), |it| Figure::score(run.measure, it).text(false));
    let marks = [
        (marks.aided, "aided "),
        (marks.practice, "practice "),
        (marks.bot, "bot "),
        (marks.online, "online "),
    ];
    let marks = String::from_iter(marks.into_iter().filter_map(|(is_so, it)| is_so.then_some(it)));
    format!("  {rank:>3} {initials} {result:>10}  {marks:<9} {file}")
}

/// All that sets a run's table apart.
fn as_heading(Record { table, level_title, .. }: &Record) -> String {
    if let Some(event) = &table.event {
        return format!("{} event {event}", table.game);
    }
    let mut words = vec![format!("{} {} on {level_title}", table.game, table.mode)];
    words.extend(table.difficulty.map(|skill| skill.to_string()));
    words.extend(table.extras.iter().map(|(name, value)| format!("{name} {value}")));
    words.extend((table.players > 1).then(|| format!("{} players", table.players)));
    words.extend(table.changed_tuning.then(|| "changed tuning".into()));
    words.join(", ")
}

pub(super) fn export(catalogue: &Catalogue, file: &Path) -> Result<()> {
    let destination = Destination::new(file.into(), [], catalogue)?;
    let records = Records::open(&Storage::new(Store::open()));
    destination.write_secret(&records.export(|export, _| export).wait().expect(QUEUED)?)
}

pub(super) fn import(catalogue: &Catalogue, file: &Path) -> Result<()> {
    let storage = Storage::new(Store::open());
    let merge = || {
        let export = read_file(file, export::MAX_MIB)?;
        anyhow::Ok(Records::open(&storage).merge(export).wait().expect(QUEUED)?)
    };
    let merged = merge().with_context(|| file.display().to_string())?;
    if let Some(other) = &merged.settings {
        let (mut file, mut own) = SettingsFile::open(&storage, catalogue.default_settings());
        match settings::merge(other, catalogue.default_settings(), &mut own) {
            Ok(()) => file.save(&own),
            Err(notice) => storage.tell(notice),
        }
    }
    say(merged_in_words(&merged))?;
    tell_notices(&storage)
}

/// Fails if anything could not be read or written. A damaged file among sound ones is only named.
pub(super) fn tell_notices(storage: &Storage) -> Result<()> {
    storage.flush();
    let notices = storage.take_notices();
    notices.iter().map(in_words).for_each(complain);
    let is_failure =
        |notice: &Notice| matches!(notice, Notice::NotSaved { .. } | Notice::NotRead { .. });
    ensure!(!notices.iter().any(is_failure), AlreadyTold);
    Ok(())
}
