//! No output replaces an input or anything stored, and a failed one leaves the old file.

use std::fs;

use tempfile::tempdir;

use crate::{complaint, norimono};

const RECORD: &[u8] = include_bytes!("../samples/record-1.nori");

#[test]
fn no_output_replaces_an_input_a_level_a_record_or_the_settings() {
    let folder = tempdir().unwrap();
    let home = folder.path();
    let yard = format!("{}\n", ".".repeat(20)).repeat(20);
    fs::create_dir(home.join("runs")).unwrap();
    let files = [
        ("yard.txt", yard.as_bytes()),
        ("other.txt", yard.as_bytes()),
        ("keys", b"60 up"),
        ("a-2.png", b"60 up"),
        ("copied.nori", RECORD),
        ("runs/damaged.nori", &RECORD[..40]),
        ("settings.toml", b"# mine"),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(home.join(name), bytes).unwrap());
    norimono(home, "sim rally --ticks 9 --record run.nori").assert().success();
    for arguments in [
        "check yard.txt --map yard.txt",
        "check yard.txt --map ./runs/../yard.txt",
        "check --map other.txt yard.txt",
        "check yard.txt --map copied.nori",
        "sim rally --ticks 9 --level yard.txt --record yard.txt",
        "sim rally --ticks 9 --inputs keys --record keys",
        "sim rally --ticks 9 --record copied.nori",
        "sim rally --ticks 9 --record runs/damaged.nori",
        "screenshot run.nori --tick 1 --out run.nori",
        "screenshot rally --tick 1 --inputs a-2.png --frames 2 --out a.png",
        "screenshot rally --tick 1 --out settings.toml",
        "export copied.nori",
    ] {
        assert!(complaint(home, arguments, 1).contains("is not written over"), "{arguments}");
    }
    assert!(files.iter().all(|(name, bytes)| fs::read(home.join(name)).unwrap() == *bytes));
    // An earlier output is there to be replaced.
    norimono(home, "sim rally --ticks 99 --record run.nori").assert().success();
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_exits_1() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("yard.txt"), format!("{}\n", ".".repeat(20)).repeat(20)).unwrap();
    for (arguments, name) in [
        ("sim race --ticks 60 --record", "old.nori"),
        ("screenshot asteroids --tick 1 --size 320x180 --out", "old.png"),
        ("screenshot asteroids --tick 1 --size 320x180 --out", "old.gif"),
        ("check yard.txt --map", "map.png"),
    ] {
        fs::write(folder.path().join(name), "old").unwrap();
        // A limit on the size of files makes a write fail part of the way through, as a full disk does.
        let script = format!(r#"trap '' XFSZ; ulimit -f 1; exec "$0" {arguments} {name}"#);
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_norimono")]).current_dir(folder.path());
        shell.env("NORIMONO_HOME", folder.path()).assert().code(1);
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"old", "{arguments}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
}
