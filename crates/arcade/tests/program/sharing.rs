//! `share`, and codes in place of files. The samples are what players have stored, and are never remade.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::tempdir;

use crate::{complaint, json_lines};

fn beside_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn one(folder: &Path, arguments: &str) -> Value {
    json_lines(folder, &format!("{arguments} --json")).remove(0)
}

#[test]
fn the_code_of_each_example_file_is_the_same_level() {
    let home = tempdir().unwrap();
    for file in ["highland.gpx", "clover.csv", "bullring.toml", "courtyard.txt", "hedges.tmx"] {
        fs::copy(beside_tests("../../levels").join(file), home.path().join(file)).unwrap();
        let code = one(home.path(), &format!("share {file}"))["code"].as_str().unwrap().to_owned();
        let [of_file, of_code] =
            [file, &code].map(|level| one(home.path(), &format!("check {level}")));
        assert!(of_file["content"].is_string());
        assert_eq!(
            [&of_code["content"], &of_code["kind"]],
            [&of_file["content"], &of_file["kind"]],
            "{file}"
        );
        assert_eq!(of_code["name"], file.split('.').next().unwrap());
    }
    assert!(!home.path().join("levels").exists(), "only playing a code keeps it");
}

#[test]
fn a_built_in_level_s_link_plays_as_that_level_does() {
    let home = tempdir().unwrap();
    for (game, level) in [("race", "canyon"), ("rally", "orchard"), ("tanks", "meadow")] {
        let shared = one(home.path(), &format!("share {game}:{level} --server play.example"));
        let link = shared["link"].as_str().unwrap();
        assert_eq!(link, format!("https://play.example/#{}", shared["code"].as_str().unwrap()));
        let play = |level| {
            one(home.path(), &format!("sim {game} --level {level} --ticks 900"))["checksum"].clone()
        };
        assert_eq!(play(link), play(level), "{game}");
    }
}

/// Each sample's name ends in the content key of its level.
#[test]
fn stored_designs_and_codes_give_the_levels_that_they_always_did() {
    let folder = beside_tests("tests/samples/levels-1");
    let names = Vec::from_iter(
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()),
    );
    assert!(names.len() >= 6);
    for name in names {
        let content = name.rsplit(['-', '.']).nth(1).unwrap();
        assert_eq!(
            one(&folder, &format!("check {name}"))["content"],
            format!("#{content}"),
            "{name}"
        );
    }
}

#[test]
fn what_is_no_code_or_another_game_s_is_refused_with_the_cause() {
    let home = tempdir().unwrap();
    let code = one(home.path(), "share orchard")["code"].as_str().unwrap().to_owned();
    for (arguments, status, cause) in [
        (format!("check {}", &code[..code.len() - 9]), 1, "the code: it is cut short"),
        ("check NORI2-abcd".into(), 1, "the code: made by a newer version"),
        (format!("sim race --level {code}"), 1, "the code: not a level for race"),
        ("share meadow".into(), 2, "name one of: race:meadow, tanks:meadow"),
        ("share nowhere".into(), 2, "no level that can be shared"),
        ("edit nowhere.gpx".into(), 1, "nowhere.gpx"),
    ] {
        let said = complaint(home.path(), &arguments, status);
        assert!(said.contains(cause) && said.len() < 200, "{said}");
    }
}
