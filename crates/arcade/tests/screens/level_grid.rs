//! The grid of level cards.

use crate::player::*;

fn at_the_grid(mode_steps: usize) -> Player {
    let mut player = Player::at("");
    player.choose("Race");
    player.go_to("Mode");
    player.keys(&vec![ArrowRight; mode_steps]);
    player.choose("Level");
    player
}

fn start(player: &mut Player) -> (String, String) {
    player.choose("Start");
    player.until_in(Context::Play);
    let options = player.game().unwrap().1;
    (options.level.clone(), options.extras["class"].clone())
}

#[test]
fn a_card_shows_its_targets_and_picking_it_brings_its_car() {
    let mut player = at_the_grid(1);
    player.until_it_shows("1:13.900");
    assert!(player.shows("1:00.000"), "{:?}", player.words());
    player.click_on("Dunes");
    assert_eq!(start(&mut player), ("dunes".into(), "buggy".into()));
}

#[test]
fn keys_go_round_the_pages_and_backing_out_changes_nothing() {
    let mut player = at_the_grid(0);
    player.keys(&[ArrowLeft]);
    assert!(player.shows("2 of 2") && !player.shows("Dunes"));
    player.keys(&[Escape]);
    assert_eq!(start(&mut player), ("tsukuba".into(), "touring".into()));
}

#[test]
fn a_level_comes_back_with_its_car_after_modes_that_lack_it() {
    let mut player = at_the_grid(0);
    player.click_on("1 of 2");
    player.click_on("Ski jump");
    player.go_to("Mode");
    player.keys(&[ArrowRight; 6]);
    assert_eq!(start(&mut player), ("ski-jump".into(), "buggy".into()));
}
