//! `records`, `export` and `import`, on what the first release stored.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{complaint, json_lines, norimono};

fn home_of_the_first_release() -> TempDir {
    let (home, samples) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    fs::create_dir(home.path().join("runs")).unwrap();
    for (sample, name) in [
        ("record-1.nori", "runs/1.nori"),
        ("record-1.nori", "runs/1 (copy).nori"),
        ("settings-1.toml", "settings.toml"),
    ] {
        fs::copy(samples.join(sample), home.path().join(name)).unwrap();
    }
    home
}

#[test]
fn the_version_1_sample_is_listed_once_and_is_a_replay_too() {
    let home = home_of_the_first_release();
    let [run] = &json_lines(home.path(), "records --json")[..] else { panic!("not one run") };
    let verified = &json_lines(home.path(), "verify runs/1.nori --json")[0];
    let keys = ["game", "mode", "level", "initials", "rank", "medal"].map(|key| &run[key]);
    assert_eq!(json!(keys), json!(["asteroids", "arcade", "wide", "KEI", 1, null]));
    assert_eq!([&run["score"], &run["result"]], [&verified["score"], &verified["result"]]);
    assert_eq!(Path::new(run["file"].as_str().unwrap()), home.path().join("runs").join("1.nori"));
}

#[test]
fn listing_an_empty_home_prints_no_object_and_makes_no_file() {
    let home = tempdir().unwrap();
    assert!(json_lines(home.path(), "records --json").is_empty());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn an_export_brings_the_records_and_the_settings_to_another_home() {
    let (from, to) = (home_of_the_first_release(), tempdir().unwrap());
    norimono(from.path(), "export all.noridata").assert().success();
    fs::rename(from.path().join("all.noridata"), to.path().join("all.noridata")).unwrap();
    for _ in 0..2 {
        norimono(to.path(), "import all.noridata").assert().success();
    }
    let [run] = &json_lines(to.path(), "records --json")[..] else { panic!("not one run") };
    assert_eq!(run["initials"], "KEI");
    assert!(fs::read_to_string(to.path().join("settings.toml")).unwrap().contains("master = 55"));
    assert!(complaint(to.path(), "import settings.toml", 1).contains("not an export"));
}

#[test]
fn the_version_1_export_merges_whole() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("1.noridata"), include_bytes!("../samples/export-1.noridata"))
        .unwrap();
    norimono(home.path(), "import 1.noridata").assert().success();
    assert_eq!(json_lines(home.path(), "records --json")[0]["initials"], "KEI");
    assert_eq!(json_lines(home.path(), "check levels/courtyard.txt --json")[0]["kind"], "maze");
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("master = 55"));
}
