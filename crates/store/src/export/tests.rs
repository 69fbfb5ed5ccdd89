//! From one store to another.

use std::fs;

use super::write::archive;
use super::*;
use crate::Storage;
use crate::records::label;
use crate::records::tests::{add, reopen, replay_of, run, top_scores};

fn export(storage: &Storage) -> Vec<u8> {
    reopen(storage).export(|export, _| export).wait().unwrap().unwrap()
}

fn merge(storage: &Storage, export: &[u8]) -> Result<Merged, ExportError> {
    reopen(storage).merge(export.into()).wait().unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    archive(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
}

fn level(storage: &Storage, name: &str) -> String {
    fs::read_to_string(storage.store().path(&format!("levels/{name}")).unwrap()).unwrap()
}

#[test]
fn a_merge_adds_what_is_new_replaces_nothing_and_can_be_done_twice() {
    let [(_from_home, from), (_to_home, to)] = [(); 2].map(|()| Storage::temporary());
    for (storage, points, text) in [(&from, 5, "theirs"), (&to, 7, "ours")] {
        add(&mut reopen(storage), run(points));
        storage.put("levels/yard.txt", text.as_bytes());
        storage.put("levels/筑波.txt", b"the same");
        storage.put("settings.toml", text.as_bytes());
    }
    let (export, settings) = (export(&from), || Some(b"theirs".into()));
    let expected = Merged { runs: 1, levels: 1, settings: settings(), ..Merged::default() };
    assert_eq!(merge(&to, &export).unwrap(), expected);
    assert_eq!(merge(&to, &export).unwrap(), Merged { settings: settings(), ..Merged::default() });
    assert_eq!(top_scores(&reopen(&to)), [7, 5]);
    assert_eq!([level(&to, "yard.txt"), level(&to, "yard (2).txt")], ["ours", "theirs"]);
    assert_eq!(to.told(), []);
}

#[test]
fn a_run_that_could_not_be_saved_is_still_exported() {
    let [(_from_home, from), (_to_home, to)] = [(); 2].map(|()| Storage::temporary());
    let mut records = reopen(&from);
    let (release, wait) = std::sync::mpsc::channel();
    from.later(async move |_: &Storage| wait.recv());
    // A folder in the file's place stops the write.
    let id = add(&mut records, run(5));
    fs::create_dir_all(from.store().path(id.name()).unwrap()).unwrap();
    release.send(()).unwrap();
    let export = records.export(|export, _| export).wait().unwrap().unwrap();
    assert_eq!(merge(&to, &export).unwrap().runs, 1);
}

#[test]
fn an_export_that_was_unpacked_and_packed_again_merges_and_no_name_leads_out_of_the_store() {
    let (home, storage) = Storage::temporary();
    let record = label::attach(run(3), &replay_of(3));
    let export = zipped(&[
        ("mine/norimono.json", br#"{"version":1}"#),
        ("mine\\runs\\3.nori", &record),
        ("mine/runs/cut.nori", &record[..100]),
        ("mine/levels/../../outside.txt", b"x"),
        ("mine/levels/.DS_Store", b"x"),
        ("mine/levels/C:yard.txt", b"yard"),
        ("__MACOSX/mine/._norimono.json", b"x"),
    ]);
    let expected = Merged { runs: 1, levels: 1, left_out: 1, ..Merged::default() };
    assert_eq!(merge(&storage, &export).unwrap(), expected);
    assert_eq!(level(&storage, "C_yard.txt"), "yard");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn a_file_that_is_not_a_whole_export_is_refused_by_name_and_changes_nothing() {
    let (home, storage) = Storage::temporary();
    let sound = zipped(&[("norimono.json", br#"{"version":1}"#), ("levels/a.txt", b"yard")]);
    let mut flipped = sound.clone();
    flipped[sound.windows(4).position(|it| it == b"yard").unwrap()] ^= 1;
    let mut vast = sound.clone();
    // The unpacked size is 24 bytes into a file's entry in the directory.
    vast[sound.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 27] = 0x7f;
    for (export, cause) in [
        (b"Dear Sir".to_vec(), "not an export"),
        (zipped(&[("holiday.jpg", b"")]), "not an export"),
        (zipped(&[("norimono.json", br#"{"version":2}"#)]), "newer version"),
        (sound[..sound.len() - 30].to_vec(), "cut short"),
        (flipped, "damaged"),
        (vast, "at most 1024 MiB"),
    ] {
        let refusal = merge(&storage, &export).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal:?} should say {cause:?}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
