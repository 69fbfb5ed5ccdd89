//! The records' rules, and the runs that the tests are made of.

mod nothing_is_lost;

use norimono_sim::{Measure, Stats};
use serde_json::json;

use super::*;

/// A finished run of one table, for points.
fn run(points: i64) -> Record {
    let record = json!({
        "table": {
            "game": "race", "mode": "survival", "level": "oval", "extras": {"class": "touring"},
            "difficulty": "normal", "players": 1, "changed_tuning": false,
        },
        "report": {
            "game": "race", "mode": "survival", "ticks": 60, "finished": true, "outcome": "won",
            "score": points, "result": points, "checksum": "0", "stats": {},
        },
        "level_title": "oval", "measure": "points", "marks": {}, "initials": "AAA",
        "ended_ms": 0, "order": 0,
    });
    serde_json::from_value(record).unwrap()
}

/// Bytes that start as a replay's do, and tell which run they belong to.
fn replay_of(points: i64) -> Vec<u8> {
    [b"NORI\x01\0\0\0\x1f\x8b\x08\0\0\0\0\0\0\xff", &points.to_le_bytes().repeat(2000)[..]].concat()
}

fn add(records: &mut Records, record: Record) -> RunId {
    let points = record.report.score;
    records.add(record, move || replay_of(points))
}

/// The records as the next start of the program finds them.
fn reopen(storage: &Storage) -> Records {
    let mut records = Records::open(storage);
    storage.flush();
    assert!(records.update());
    records
}

fn scores(runs: Vec<&Record>) -> Vec<i64> {
    runs.iter().map(|run| run.report.score).collect()
}

fn top_scores(records: &Records) -> Vec<i64> {
    scores(records.top_ten(&run(0).table))
}

#[test]
fn the_top_ten_the_best_lap_the_best_medal_and_the_last_twenty_are_kept_and_no_more() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let laps = [(-1, 59_000, None), (-2, 61_000, Some(3)), (-3, 62_000, Some(1))];
    for (points, lap_ms, medal) in laps {
        let mut record = Record { medal, ..run(points) };
        record.report.stats = Stats::default().with("best_lap_ms", lap_ms);
        add(&mut records, record);
    }
    (1..=40).rev().for_each(|points| drop(add(&mut records, run(points))));
    let records = reopen(&storage);
    assert_eq!(top_scores(&records), Vec::from_iter((31..=40).rev()));
    assert_eq!(scores(records.recent()), Vec::from_iter(1..=20));
    let mut longer = run(0).table;
    longer.extras.insert("laps".into(), "5".into());
    assert_eq!(records.best_lap(&longer).unwrap().best_lap_ms(), Some(59_000));
    assert_eq!(records.medal(&longer), Some(3));
    longer.extras.insert("class".into(), "formula".into());
    assert_eq!((records.best_lap(&longer), records.medal(&longer)), (None, None));
    assert_eq!(storage.store().list("runs").unwrap().len(), 10 + 2 + 20);
}

#[test]
fn the_version_1_sample_is_a_record_and_a_replay() {
    let sample = include_bytes!("../../../tests/samples/record-1.nori");
    let (_home, storage) = Storage::temporary();
    storage.write("runs/sample.nori", sample);
    let records = reopen(&storage);
    let run = records.recent()[0];
    let Table { game, mode, level, players, .. } = &run.table;
    assert_eq!((&**game, &**mode, &**level, *players), ("asteroids", "arcade", "wide", 1));
    assert_eq!((run.initials.to_string(), records.place(&run.id)), ("KEI".into(), Some(1)));
    let bare = records.replay(&run.id).wait().unwrap().unwrap();
    for file in [&sample[..], &bare] {
        assert_eq!(norimono_sim::ReplayFile::open(file).unwrap().game(), "asteroids");
    }
}

#[test]
fn a_lower_time_is_better_and_a_tie_stays_behind() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let ids = [9, 7, 7].map(|ms| add(&mut records, Record { measure: Measure::Time, ..run(ms) }));
    assert_eq!(ids.map(|id| records.place(&id)), [Some(3), Some(1), Some(2)]);
}

#[test]
fn an_aided_run_is_ranked_but_practice_bots_and_changed_tuning_take_no_place_from_it() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let mut runs = [1, 2, 3, 4, 5].map(run);
    runs[0].marks.aided = true;
    runs[1].marks.practice = true;
    runs[2].marks.bot = true;
    runs[3].report.result = None;
    runs[4].table.changed_tuning = true;
    let ids = runs.map(|run| add(&mut records, run));
    let records = reopen(&storage);
    assert_eq!(ids.each_ref().map(|id| records.place(id)), [Some(1), None, None, None, Some(1)]);
    assert!(records.get(&ids[0]).unwrap().marks.aided);
    assert_eq!((records.tables().len(), records.recent().len()), (2, 5));
}

#[test]
fn initials_set_afterwards_change_neither_the_replay_nor_unknown_keys() {
    let (_home, storage) = Storage::temporary();
    let id = add(&mut reopen(&storage), run(5));
    let json = || {
        storage.flush();
        let file = storage.store().read(&id.0, u64::MAX).unwrap();
        String::from_utf8(label::json(&file).unwrap().into()).unwrap()
    };
    let extended = json().replace(r#""record":{"#, r#""record":{"weather":"rain","#);
    storage.write(&id.0, &label::join(extended.as_bytes(), &replay_of(5)));
    let initials = Initials::parse("KEI").unwrap();
    reopen(&storage).set_initials(&id, initials);
    let records = reopen(&storage);
    assert_eq!(records.get(&id).unwrap().initials, initials);
    assert_eq!(records.replay(&id).wait(), Some(Ok(replay_of(5))));
    assert!(json().contains(r#""weather":"rain""#));
}

#[test]
fn a_run_is_the_latest_even_when_the_clock_has_been_put_back() {
    let (_home, storage) = Storage::temporary();
    add(&mut reopen(&storage), Record { order: 5000, ..run(1) });
    add(&mut reopen(&storage), Record { order: 1000, ..run(2) });
    assert_eq!(scores(reopen(&storage).recent()), [2, 1]);
}

#[test]
fn opening_and_saving_wait_for_nothing_even_with_a_thousand_runs() {
    let (home, storage) = Storage::temporary();
    std::fs::create_dir(home.path().join("runs")).unwrap();
    for number in 0..1000 {
        let mut record = run(number);
        record.table.level = format!("level {}", number / 10);
        let file = label::attach(record, &replay_of(number));
        std::fs::write(home.path().join(format!("runs/{number}.nori")), file).unwrap();
    }
    let (release_disk, disk_is_busy) = std::sync::mpsc::channel();
    storage.later(move |_| disk_is_busy.recv());
    let mut records = Records::open(&storage);
    let id = add(&mut records, run(7));
    assert_eq!((records.update(), records.place(&id)), (false, Some(1)));
    release_disk.send(()).unwrap();
    storage.flush();
    assert!(records.update());
    assert_eq!((records.runs.len(), records.tables().len()), (1001, 101));
}
