//! Kills, second copies, full disks and damaged files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use norimono_sim::Rng;
use proptest::prelude::*;

use super::*;
use crate::Store;

/// Set in a second process that runs one test, to the folder that it is to work in.
const CHILD_HOME: &str = "NORIMONO_TEST_CHILD_HOME";

fn child_storage() -> Option<Storage> {
    std::env::var_os(CHILD_HOME).map(|home| Storage::new(Store::at(Path::new(&home))))
}

/// Makes `command`, which starts this test program, run the current test as the child.
fn as_child<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    let test = std::thread::current().name().unwrap().to_owned();
    command.args(["--exact", &test, "--nocapture"]).env(CHILD_HOME, home).stdout(Stdio::piped())
}

fn assert_every_replay_is_whole(records: &Records) {
    for run in records.runs.values() {
        assert!(records.replay(&run.id).wait() == Some(Ok(replay_of(run.report.score))));
    }
}

#[test]
fn two_hundred_kills_while_saving_leave_every_earlier_record_whole() {
    if let Some(storage) = child_storage() {
        let mut records = reopen(&storage);
        // Every run beats the last, so each is saved, given initials, and makes one spare.
        for points in top_scores(&records).first().unwrap_or(&0) + 1..i64::MAX {
            let id = add(&mut records, run(points));
            records.set_initials(&id, Initials::parse("KEI").unwrap());
            assert_eq!(storage.told(), []);
            println!("saved {points}");
        }
    }
    let (home, storage) = Storage::temporary();
    let mut rng = Rng::new(1, 0);
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child = as_child(&mut command, home.path()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<i64>().ok());
        let first = saved.next();
        std::thread::sleep(Duration::from_micros(rng.below(8000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = saved.last().or(first).unwrap();
        let records = reopen(&storage);
        let best = top_scores(&records)[0];
        assert!(best >= last);
        assert_eq!(scores(records.recent()), Vec::from_iter((1..=best).rev().take(20)));
        assert!(records.replay(&records.recent()[0].id).wait() == Some(Ok(replay_of(best))));
        assert_eq!(storage.told(), []);
    }
    assert_every_replay_is_whole(&reopen(&storage));
}

#[test]
fn two_copies_saving_at_once_both_keep_their_records() {
    let (home, storage) = Storage::temporary();
    let other_storage = Storage::new(Store::at(home.path()));
    let mut copies = [reopen(&storage), reopen(&other_storage)];
    for points in (1..=80).rev() {
        add(&mut copies[points as usize % 2], run(points));
    }
    assert_eq!([storage.told(), other_storage.told()], [[], []]);
    let records = reopen(&storage);
    assert_eq!(top_scores(&records), Vec::from_iter((71..=80).rev()));
    assert_eq!(records.recent().len(), 20);
    assert_every_replay_is_whole(&records);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_a_notice_and_unsaved_runs_displace_no_stored_one() {
    if let Some(storage) = child_storage() {
        let mut records = reopen(&storage);
        let ids = Vec::from_iter((101..=125).map(|points| add(&mut records, run(points))));
        let told = storage.told();
        assert!(matches!(told[..], [Notice::NotSaved { .. }]), "{told:?}");
        records.update();
        assert_eq!(records.place(&ids[24]), Some(1));
        return assert_every_replay_is_whole(&records);
    }
    let (home, storage) = Storage::temporary();
    let mut records = reopen(&storage);
    (1..=10).for_each(|points| drop(add(&mut records, run(points))));
    storage.flush();
    // A limit on the size of files makes a write fail part of the way through, as a full disk does.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 4; exec "$0" "$@""#]);
    shell.arg(std::env::current_exe().unwrap());
    let child = as_child(&mut shell, home.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&child.stdout).contains("1 passed"), "{child:?}");
    assert_eq!(top_scores(&reopen(&storage)), Vec::from_iter((1..=10).rev()));
    assert_eq!(fs::read_dir(home.path().join("runs")).unwrap().count(), 10);
}

#[test]
fn a_run_that_could_not_be_written_is_saved_with_the_next() {
    let (home, storage) = Storage::temporary();
    // Permissions don't stop an administrator, but a file in the folder's place stops anyone.
    fs::write(home.path().join("runs"), "").unwrap();
    let mut records = reopen(&storage);
    let id = add(&mut records, run(1));
    records.set_initials(&id, Initials::parse("KEI").unwrap());
    assert!(storage.told().iter().any(|notice| matches!(notice, Notice::NotSaved { .. })));
    fs::remove_file(home.path().join("runs")).unwrap();
    add(&mut records, run(2));
    let records = reopen(&storage);
    assert_eq!(top_scores(&records), [2, 1]);
    assert_eq!(records.get(&id).unwrap().initials.to_string(), "KEI");
}

#[test]
fn a_run_that_could_not_be_written_is_tried_again_at_the_end() {
    let (home, storage) = Storage::temporary();
    fs::write(home.path().join("runs"), "").unwrap();
    let mut records = reopen(&storage);
    add(&mut records, run(1));
    storage.flush();
    fs::remove_file(home.path().join("runs")).unwrap();
    records.retry_unsaved();
    assert_eq!(top_scores(&reopen(&storage)), [1]);
}

#[test]
fn damaged_and_newer_files_are_named_once_and_left_as_they_are() {
    let sound = label::attach(run(0), &replay_of(0));
    let flipped = |at: usize| {
        let mut file = sound.clone();
        file[at] ^= 2;
        file
    };
    let files = [
        ("a", Vec::new(), false),
        ("b", sound[..sound.len() - 1].to_vec(), false),
        ("c", flipped(100), false),
        ("d", flipped(4), true),
        ("e", label::join(br#"{"version":2}"#, &replay_of(0)), true),
        // Damage in the replay itself is found when the run has become spare.
        ("f", flipped(sound.len() - 1), false),
    ];
    let (_home, storage) = Storage::temporary();
    let path = |name| format!("runs/{name}.nori");
    for (name, file, _) in &files {
        storage.put(&path(name), file);
    }
    let mut records = reopen(&storage);
    (1..=25).for_each(|points| drop(add(&mut records, run(points))));
    let notices = files.each_ref().map(|(name, _, is_newer)| {
        let place = storage.store().describe(&path(name));
        if *is_newer { Notice::RecordNewer { place } } else { Notice::RecordDamaged { place } }
    });
    assert_eq!(storage.told(), notices);
    add(&mut records, run(26));
    assert_eq!(storage.told(), []);
    for (name, file, _) in &files {
        assert!(storage.store().read(&path(name), u64::MAX).unwrap() == *file);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_cut_or_changed_byte_is_found(at in 0..700_usize, change in 1..=255_u8) {
        let mut file = label::attach(run(0), &replay_of(0));
        prop_assert!(label::read(&file[..at], at as u64).is_err());
        file[at] ^= change;
        prop_assert!(label::detach(&file).is_err());
    }
}
