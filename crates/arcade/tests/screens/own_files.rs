//! Levels, exports and other files that a player brings.

use std::fs;

use crate::ASTEROIDS;
use crate::player::*;

fn yard(width: usize) -> String {
    format!("{}\n", ".".repeat(width)).repeat(20)
}

#[test]
fn saving_a_level_starts_a_new_run_but_a_faulty_save_changes_nothing() {
    let mut player = Player::at("");
    let path = player.file("yard.txt", yard(20));
    player.drop_file(&path);
    player.until_in(Context::Play);
    player.wait(310);
    player.file("yard.txt", "#");
    player.until_it_shows("yard.txt");
    assert_eq!((player.context(), player.tick()), (Context::Play, 310));
    player.file("yard.txt", yard(30));
    player.until(|program| program.game().unwrap().2 == 0);
    player.wait(310);
    player.restart();
    let [old, new] = &player.stored()[..] else { panic!("not two runs") };
    assert_ne!(old.table.level, new.table.level);
}

#[test]
fn a_dropped_file_that_will_not_open_says_why_and_leaves_the_game_paused() {
    let mut player = Player::at(ASTEROIDS);
    let path = player.file("holiday.png", b"\x89PNG");
    player.drop_file(&path);
    player.until_it_shows("not a Norimono replay");
    assert!(player.shows("holiday.png") && player.shows("Paused"));
}

#[test]
fn the_levels_folder_is_there_and_a_long_name_in_it_stays_readable() {
    let mut player = Player::at("");
    let name = "Saturday morning round the old harbour, with the long way home 2";
    fs::write(player.home.path().join(format!("levels/{name}.txt")), yard(20)).unwrap();
    player.choose("Rally");
    player.go_to("Level");
    while !player.focused_row()[1].starts_with("Satu") {
        player.keys(&[ArrowLeft]);
    }
    let (shown, area) =
        player.transcript().iter().find(|(words, _)| words.starts_with("Satu")).unwrap();
    assert!(shown.ends_with("e 2") && area.size().y >= 12.0, "{shown} in {area:?}");
}

#[test]
fn one_row_exports_everything_and_one_merges_it_in() {
    let mut from = Player::at(ASTEROIDS);
    from.score_some_points();
    from.file("levels/yard.txt", yard(20));
    from.restart();
    from.choose("Settings");
    from.keys(&[ArrowLeft]);
    from.choose("Export my data");

    let mut to = Player::at("");
    fs::create_dir(to.home.path().join("exports")).unwrap();
    to.file("exports/mine.noridata", fs::read(&from.exports()[0]).unwrap());
    to.choose("Settings");
    to.choose("Import data");
    to.choose("mine");
    to.until_it_shows("New runs: 1. New levels: 1.");
    to.restart();
    assert_eq!(to.the_stored_run().report, from.the_stored_run().report);
    assert_eq!(to.settings().master_volume.0, 75);
}

#[test]
fn a_level_of_the_player_s_own_is_still_chosen_after_a_restart() {
    let mut player = Player::at("");
    player.file("levels/my yard.txt", include_str!("../../../../levels/courtyard.txt"));
    player.choose("Rally");
    player.go_to("Level");
    while !player.shows("my yard") {
        player.keys(&[ArrowLeft]);
    }
    player.restart();
    player.choose("Rally");
    player.until_it_shows("my yard");
    player.choose("Start");
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().1.level, "my yard");
}

#[test]
fn a_dropped_file_in_a_foreign_format_is_named_with_the_way_to_convert_it() {
    let mut player = Player::at("");
    let path = player.file("laps.xlsx", b"PK");
    player.drop_file(&path);
    player.until_it_shows("it is a spreadsheet");
    assert!(player.shows("CSV"));
}

#[test]
fn a_dropped_line_from_google_earth_is_played_as_a_stage() {
    let mut player = Player::at("");
    let line = "<LineString><coordinates>7,45 7.005,45 7.008,45.003</coordinates></LineString>";
    let path = player.file("pass.kml", format!("<kml>{line}</kml>"));
    player.drop_file(&path);
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().1.level, "pass");
}

#[test]
fn a_dropped_json_map_goes_to_the_rally_with_the_template_beside_it() {
    let mut player = Player::at("");
    player.file("start.tj", r#"{"object": {"width": 8, "height": 24}}"#);
    // Without its template's size, the start would be in the corner that is walled off.
    let mut tiles = [0; 36];
    (tiles[1], tiles[6]) = (1, 1);
    let map = format!(
        r#"{{"orientation": "orthogonal", "width": 6, "height": 6, "tilewidth": 8, "tileheight": 8,
        "layers": [{{"type": "tilelayer", "data": {tiles:?}}},
        {{"type": "objectgroup", "objects": [{{"template": "start.tj", "x": 0, "y": 8}}]}}]}}"#
    );
    let path = player.file("yard.json", map);
    player.drop_file(&path);
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().1.level, "yard");
}
