//! The command line's contract: its keys, its exit codes and its messages.

use std::fs;

use tempfile::tempdir;

use crate::{complaint, json_lines, norimono};

#[test]
fn sim_prints_the_promised_keys_and_verify_repeats_them() {
    let race = "laps best_lap_ms crashes distance_m position cars cars_finished";
    let promised = [
        ("race", race),
        ("rally", "flags rounds_cleared deaths"),
        ("tanks", "shots kills deaths"),
        ("asteroids", "rocks_destroyed waves_cleared deaths"),
    ];
    let folder = tempdir().unwrap();
    for (game, stats) in promised {
        let command = format!("sim {game} --seed 5 --ticks 400 --record run.nori --json");
        let [played] = &json_lines(folder.path(), &command)[..] else { panic!("not one line") };
        let verified = &json_lines(folder.path(), "verify run.nori --json")[0];
        assert_eq!((&played["game"], &played["ticks"]), (&game.into(), &400.into()));
        for key in [
            "game",
            "mode",
            "ticks",
            "finished",
            "score",
            "checksum",
            "stats",
            "options",
            "marks",
            "changed_tuning",
            "seats",
        ] {
            assert!(!played[key].is_null() && played[key] == verified[key], "{game}: {key}");
        }
        for key in stats.split(' ') {
            assert!(played["stats"].get(key).is_some(), "{game}: {key}");
        }
    }
}

#[test]
fn inputs_drive_the_players_seat() {
    let folder = tempdir().unwrap();
    let metres = |script: &str| {
        fs::write(folder.path().join("keys.txt"), script).unwrap();
        let command = "sim race --mode classic --cars 1 --inputs keys.txt --ticks 360 --json";
        json_lines(folder.path(), command)[0]["stats"]["distance_m"].as_i64().unwrap()
    };
    assert_eq!(metres("360"), 0);
    assert!(metres("360 up") > 20);
}

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    let folder = tempdir().unwrap();
    for (arguments, cause) in [
        ("sim pinball", "choose from: race, rally, tanks, asteroids"),
        ("sim race --mode stunt", "no mode \"stunt\""),
        ("sim race --mode drift --class formula", "choose from: coupe, buggy"),
        ("sim race --mode classic --class buggy", "choose from: touring, formula"),
        ("sim race --mode survival --level cedars", "no level \"cedars\""),
        ("levels pinball", "choose from: race, rally, tanks, asteroids"),
        ("sim race --level moon", "no level \"moon\""),
        ("sim race --laps 0", "laps"),
        ("sim race --class kart", "kart"),
        ("sim rally --laps 3", "no option \"laps\""),
        ("sim tanks --players 5", "players is 5"),
        ("play race --players 5", "at most 4 can play at one machine"),
        ("screenshot tanks --mode classic --seat 3 --tick 1 --out a.png", "seats 1 to 2"),
        ("sim tanks --bot godlike", "godlike"),
        ("screenshot race --tick 1 --out a.png --size big", "1280x720"),
        ("plya", "no command or file"),
    ] {
        let said = complaint(folder.path(), arguments, 2);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
}

#[test]
fn levels_lists_what_is_built_in_and_the_player_s_own_and_names_a_broken_file() {
    let folder = tempdir().unwrap();
    let own = folder.path().join("levels");
    fs::create_dir(&own).unwrap();
    fs::write(
        own.join("sprint.toml"),
        "kind = 'stage'\nclass = 'buggy'\nroad = [{ straight = 600 }]",
    )
    .unwrap();
    fs::write(own.join("broken.toml"), "road = [{ straight = 600, ramp = 9 }]").unwrap();
    let levels = json_lines(folder.path(), "levels race --json");
    assert_eq!(levels.len(), 25 + 4 + 1);
    let about = |name: &str| {
        let level = levels.iter().find(|level| level["name"] == name).unwrap();
        format!("{} {} {}", level["kind"], level["class"], level["built_in"])
    };
    assert_eq!(
        ["tsukuba", "sprint"].map(about),
        [r#""circuit" "touring" true"#, r#""stage" "buggy" false"#]
    );
    assert_eq!(levels[0]["targets"], serde_json::json!([73_900, 66_800, 62_700, 60_000]));
    assert!(complaint(folder.path(), "levels", 0).contains("the ramp is 9"));
}

#[test]
fn verify_reports_every_file_and_fails_if_one_does() {
    let folder = tempdir().unwrap();
    json_lines(folder.path(), "sim rally --ticks 100 --record good.nori --json");
    let good = fs::read(folder.path().join("good.nori")).unwrap();
    fs::write(folder.path().join("cut.nori"), &good[..good.len() / 2]).unwrap();

    let arguments = "verify cut.nori missing.nori good.nori --json";
    let output = norimono(folder.path(), arguments).assert().code(1).get_output().clone();
    let objects = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let passes = objects.map(|object: Result<serde_json::Value, _>| object.unwrap()["ok"] == true);
    assert_eq!(Vec::from_iter(passes), [false, false, true]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("cut.nori: the replay is cut short") && said.contains("missing.nori: "));
}

#[test]
fn a_level_file_is_checked_played_and_carried_by_its_replay() {
    let folder = tempdir().unwrap();
    let point = |step: i32| {
        let (sin, cos) = (f64::from(step) * 5.0).to_radians().sin_cos();
        format!("{:.2},{:.2}\n", 200.0 * cos, 200.0 * sin)
    };
    fs::write(folder.path().join("ring.csv"), String::from_iter((0..72).map(point))).unwrap();
    let checked = &json_lines(folder.path(), "check ring.csv --json")[0];
    assert_eq!(checked["kind"], "circuit");
    assert!((checked["length_m"].as_f64().unwrap() - 1256.6).abs() < 12.0);
    assert!(complaint(folder.path(), "sim rally --level ring.csv", 1).contains("not a level for"));

    json_lines(folder.path(), "sim race --level ring.csv --laps 1 --record lap.nori --json");
    fs::remove_file(folder.path().join("ring.csv")).unwrap();
    assert_eq!(json_lines(folder.path(), "verify lap.nori --json")[0]["finished"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_adapter_it_says_what_works_without() {
    let folder = tempdir().unwrap();
    let said = complaint(folder.path(), "play race", 1);
    assert!(said.contains("no display") && said.contains("`sim`"), "{said}");

    // Linux has no Metal.
    let mut command = norimono(folder.path(), "screenshot rally --tick 1 --out a.png");
    let output = command.env("WGPU_BACKEND", "metal").assert().code(1).get_output().clone();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("no graphics adapter") && said.contains("`sim`"), "{said}");
}

#[test]
fn every_seat_has_a_name_a_place_and_a_score_of_its_own() {
    let folder = tempdir().unwrap();
    let report = &json_lines(folder.path(), "sim race --players 6 --cars 8 --laps 1 --json")[0];
    let mut seats = report["seats"].as_array().unwrap().clone();
    assert_eq!((&seats[5]["name"], &seats[6]["name"] != "P7"), (&"P6".into(), true));
    seats.sort_by_key(|seat| seat["score"].as_i64().unwrap());
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| &seat["place"])), [1, 2, 3, 4, 5, 6, 7, 8]);
}
