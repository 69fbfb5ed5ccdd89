//! The records' rules, and the runs that the tests are made of.

mod nothing_is_lost;

use norimono_sim::{Extra, Measure, SeatResult, Stats};
use serde_json::json;

use super::*;

const MODE: &Mode = &Mode::new("survival", Measure::Points, &[])
    .extras(&[Extra::new("class", "", &[]).setting_pace(), Extra::new("laps", "", &[])]);

/// A finished run of one table, for points.
pub(crate) fn run(points: i64) -> Record {
    let record = json!({
        "table": {
            "game": "sledge", "mode": "survival", "level": "oval", "extras": {"class": "touring"},
            "difficulty": "normal", "players": 1, "changed_tuning": false,
        },
        "report": {
            "game": "sledge", "mode": "survival", "ticks": 60, "finished": true, "outcome": "won",
            "score": points, "result": points, "checksum": "0", "stats": {},
        },
        "level_title": "oval", "measure": "points", "marks": {}, "initials": "AAA",
        "ended_ms": 0, "order": 0,
    });
    serde_json::from_value(record).unwrap()
}

/// Bytes that start as a replay's do, and tell which run they belong to.
pub(crate) fn replay_of(points: i64) -> Vec<u8> {
    [b"NORI\x01\0\0\0\x1f\x8b\x08\0\0\0\0\0\0\xff", &points.to_le_bytes().repeat(2000)[..]].concat()
}

/// Saves a run that is over.
pub(crate) fn add(records: &mut Records, record: Record) -> RunId {
    let points = record.report.score;
    let id = records.save(None, record, async move || replay_of(points));
    records.prune();
    id
}

/// The records as the next start of the program finds them.
pub(crate) fn reopen(storage: &Storage) -> Records {
    let mut records = Records::open(storage);
    storage.flush();
    records.update();
    assert!(records.is_current());
    records
}

fn scores(runs: Vec<&Record>) -> Vec<i64> {
    runs.iter().map(|run| run.report.score).collect()
}

pub(crate) fn top_scores(records: &Records) -> Vec<i64> {
    scores(records.ranked(&run(0).table)).into_iter().take(PLACES).collect()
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
    assert_eq!(records.best_lap(&longer, MODE).unwrap().best_lap(), Some((59_000, 0)));
    assert_eq!(records.medal(&longer, MODE), Some(3));
    longer.extras.insert("class".into(), "formula".into());
    assert_eq!((records.best_lap(&longer, MODE), records.medal(&longer, MODE)), (None, None));
    assert_eq!(storage.store().list("runs").unwrap().len(), 10 + 2 + 20);
}

#[test]
fn the_latest_and_the_longest_runs_that_can_be_continued_are_kept_however_poor_or_old() {
    let left = |order, ticks| {
        let mut run = Record { is_long: true, order, ..run(0) };
        (run.report.finished, run.report.ticks) = (false, ticks);
        run
    };
    let runs = [left(0, 9000), left(1, 700), left(2, 600)]
        .into_iter()
        .chain((3..40).map(|order| Record { order, ..run(500) }));
    let named = |run: Record| Record {
        run: run.order.to_string(),
        id: RunId(run.order.to_string()),
        ..run
    };
    let spare = ranking::spare(&Vec::from_iter(runs.map(named).map(Arc::new)));
    assert_eq!(
        ["0", "1", "2"].map(|name| spare.contains(&RunId(name.into()))),
        [false, true, false]
    );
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
    (runs[3].measure, runs[3].report.result) = (Measure::Time, None);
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
        label::json(&file).unwrap().to_string()
    };
    let extended = json().replace(r#""record":{"#, r#""record":{"weather":"rain","#);
    storage.put(&id.0, &label::join(extended.as_bytes(), &replay_of(5)));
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
    storage.later(async move |_: &Storage| disk_is_busy.recv());
    let mut records = Records::open(&storage);
    let id = add(&mut records, run(7));
    records.update();
    assert_eq!((records.is_current(), records.place(&id)), (false, Some(1)));
    release_disk.send(()).unwrap();
    storage.flush();
    records.update();
    assert_eq!((records.runs.len(), records.tables().len()), (1001, 101));
}

#[test]
fn a_run_that_is_saved_as_it_goes_is_one_record() {
    let (_home, storage) = Storage::temporary();
    let (mut records, mut id) = (reopen(&storage), None);
    for points in [10, 20, 30] {
        id = Some(records.save(id.as_ref(), run(points), async move || replay_of(points)));
        assert_eq!(top_scores(&reopen(&storage)), [points]);
    }
    assert_eq!(storage.store().list("runs").unwrap().len(), 1);
}

#[test]
fn points_count_however_a_run_ended_but_a_stopped_clock_does_not() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let cases =
        [(Measure::Points, 310), (Measure::Distance, 9), (Measure::Points, 0), (Measure::Time, 5)];
    let ids = cases.map(|(measure, score)| {
        let mut record = Record { measure, ..run(score) };
        (record.report.finished, record.report.result) = (false, None);
        record.table.level = format!("{measure:?} {score}");
        add(&mut records, record)
    });
    (1..=20).for_each(|points| drop(add(&mut records, run(points))));
    let records = reopen(&storage);
    let results = ids.map(|id| records.get(&id).map(|run| (run.result(), records.place(&id))));
    assert_eq!(results, [Some((Some(310), Some(1))), Some((Some(9), Some(1))), None, None]);
}

#[test]
fn aided_runs_push_out_no_unaided_result_lap_or_medal() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let lap = |ms| vec![SeatResult::new(1, None).with_best_lap(Some(ms))];
    let mut unaided = vec![
        add(&mut records, Record { seats: lap(60_000), ..run(1) }),
        add(&mut records, Record { medal: Some(1), ..run(2) }),
    ];
    unaided.extend((11..=20).map(|points| add(&mut records, run(points))));
    for points in 100..130 {
        let mut record = Record { seats: lap(50_000), medal: Some(4), ..run(points) };
        record.marks.aided = true;
        add(&mut records, record);
    }
    let records = reopen(&storage);
    assert!(unaided.iter().all(|id| records.get(id).is_some()));
}

#[test]
fn a_run_counts_once_however_many_copies_there_are_and_the_longest_copy_counts() {
    let (home, storage) = Storage::temporary();
    let copy = |name: &str| {
        storage.flush();
        let [from, to] =
            [name, &name.replace(".nori", " (copy).nori")].map(|it| home.path().join(it));
        std::fs::copy(from, to).unwrap();
    };
    // These have no `run` key, as the earliest records don't.
    for points in 101..=110 {
        let name = format!("runs/{points}.nori");
        storage.put(&name, &label::attach(run(points), &replay_of(points)));
        copy(&name);
    }
    let mut records = reopen(&storage);
    let id = records.save(None, run(1), async || replay_of(1));
    copy(id.name());
    let mut longer = run(2);
    longer.report.ticks += 1;
    records.save(Some(&id), longer, async || replay_of(2));
    assert_eq!(scores(reopen(&storage).recent())[..2], [2, 110]);
    (3..=25).for_each(|points| drop(add(&mut records, run(points))));
    assert_eq!(top_scores(&reopen(&storage)), Vec::from_iter((101..=110).rev()));
}

#[test]
fn the_best_lap_is_the_quickest_player_s_and_a_practice_run_has_no_medal_or_lap_time() {
    let seat = |ms| SeatResult::new(1, None).with_best_lap(ms);
    let mut record = Record { medal: Some(3), ..run(1) };
    record.report.stats = Stats::default().with("best_lap_ms", 70_000);
    record.seats = vec![seat(Some(70_000)), seat(Some(61_000)), seat(None)];
    assert_eq!((record.best_lap(), record.medal()), (Some((61_000, 1)), Some(3)));
    (record.marks.practice, record.report.result) = (true, Some(61_000));
    assert_eq!((record.medal(), record.result()), (None, None));
}

#[test]
fn saving_reads_no_run_again_unless_its_file_has_changed() {
    let (home, storage) = Storage::temporary();
    let path = home.path().join(add(&mut reopen(&storage), run(1)).name());
    let mut records = reopen(&storage);
    // Only a program that read the file again could tell that it has been spoilt.
    let about = std::fs::metadata(&path).unwrap();
    std::fs::write(&path, vec![0; about.len() as usize]).unwrap();
    let file = std::fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(about.modified().unwrap()).unwrap();
    add(&mut records, run(2));
    assert_eq!(storage.told(), []);
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    add(&mut records, run(3));
    assert!(matches!(storage.told()[..], [Notice::RecordDamaged { .. }]));
}

#[test]
fn an_event_s_best_run_is_ranked_by_its_own_figure_and_is_kept_apart_and_for_ever() {
    let (_home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    let of_event = |name, shares_medal, medal, ms| {
        let table = run(0).table.for_event(name, shares_medal);
        Record { table, medal: Some(medal), ..run(1) }.judged(Measure::Time, Some(ms), true)
    };
    let kept = add(&mut records, of_event("slalom", false, 4, 30_000));
    add(&mut records, of_event("as-ever", true, 2, 50_000));
    (1..=25).for_each(|ms| drop(add(&mut records, of_event("slalom", false, 1, 40_000 + ms))));

    let records = reopen(&storage);
    assert_eq!(
        (records.get(&kept).unwrap().result(), records.place(&kept)),
        (Some(30_000), Some(1))
    );
    assert_eq!((top_scores(&records), records.medal(&run(0).table, MODE)), (vec![], Some(2)));
}
