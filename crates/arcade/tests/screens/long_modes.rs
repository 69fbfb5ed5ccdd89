//! A long mode: leaving and continuing it, its cards, and going on from a lost mission.

use norimono_sim::{Game, Options, Replay, Run, Setup, Skill, seconds};
use norimono_store::{Initials, Record, Records, Storage, Store, Table};
use norimono_tanks::Tanks;

use crate::player::*;

const CAMPAIGN: &str = "game=tanks&mode=campaign";

/// Opens the setup screen of tanks, from the title of a new start.
fn to_campaign(player: &mut Player) {
    player.choose("Tanks");
    player.go_to("Mode");
    while !player.shows("First mission") {
        player.keys(&[ArrowRight]);
    }
}

fn resume(player: &mut Player) {
    player.choose("Continue");
    player.until_it_shows("Paused");
    player.choose("Resume");
}

/// A player whose stored run was left just as the first cards came up.
fn at_the_cards() -> Player {
    let setup = Setup::<Tanks>::new(Options::mode("campaign")).unwrap();
    let (mut bot, mut run) = (Run::with_bots(setup.clone(), Skill::Expert), Run::new(setup));
    while run.game().pick(0).is_none() {
        bot.step(&[]);
        run.follow(bot.world().pressed(), &mut Vec::new());
    }
    let mut player = Player::at("");
    let storage = Storage::new(Store::at(player.home.path()));
    let (record, bytes) =
        (Record::of(&run, Table::of(run.setup()), None, Initials::BLANK), run.replay().to_bytes());
    Records::open(&storage).save(None, record, async move || bytes);
    storage.flush();
    player.feed([Event::Focus(true)]);
    player.settle();
    to_campaign(&mut player);
    player.go_to("Continue");
    assert!(player.shows("Missions won: 1 · Normal"));
    resume(&mut player);
    player.wait(COUNT + seconds(1.0));
    player
}

fn stored_game(player: &mut Player) -> Tanks {
    player.keys(&[Escape]);
    let run = player.the_stored_run();
    let file = std::fs::read(player.home.path().join(run.id.name())).unwrap();
    let playback =
        norimono_sim::Playback::verified(Replay::<Tanks>::from_bytes(&file).unwrap(), |_| {});
    playback.unwrap().game().clone()
}

#[test]
fn a_campaign_that_is_left_goes_on_from_where_it_was_as_the_same_ranked_run() {
    let mut first = Player::at(CAMPAIGN);
    first.until_in(Context::Play);
    first.hold(&[ArrowUp, Space], seconds(8.0));
    first.keys(&[Escape]);
    first.choose("Save and leave");
    let left = first.the_stored_run();

    let mut player = first.restarted();
    to_campaign(&mut player);
    assert!(player.focused_row().contains(&"Mode") && player.shows("0:08 played"));
    resume(&mut player);
    assert_eq!(player.tick(), left.report.ticks);
    player.hold(&[Space], COUNT + seconds(3.0));
    assert!(stored_game(&mut player).tick() >= left.report.ticks + seconds(3.0));
    let run = player.the_stored_run();
    assert!(run.id == left.id && run.is_ranked() && run.can_be_continued());
}

#[test]
fn the_retry_key_only_pauses_a_long_run() {
    let mut player = Player::at(CAMPAIGN);
    player.until_in(Context::Play);
    player.wait(100);
    player.keys(&[Backspace, Backspace]);
    assert!(player.shows("Paused") && player.tick() >= 100);
}

#[test]
fn a_card_is_taken_by_the_keys_that_are_named_or_by_a_click() {
    let mut by_keys = at_the_cards();
    assert!(by_keys.shows("Choose an upgrade") && by_keys.shows("Take it"));
    by_keys.hold(&[ArrowLeft], 3);
    by_keys.hold(&[Enter], 3);
    let game = stored_game(&mut by_keys);
    assert_eq!(Vec::from_iter(game.tanks()[0].kit.iter()), [game.offer(0).unwrap().upgrades[0]]);

    let mut by_mouse = at_the_cards();
    let heading = by_mouse.place_of("Choose an upgrade");
    by_mouse.click(heading * glam::vec2(1.45, 2.0));
    by_mouse.wait(10);
    let game = stored_game(&mut by_mouse);
    assert_eq!(Vec::from_iter(game.tanks()[0].kit.iter()), [game.offer(0).unwrap().upgrades[2]]);
}

#[test]
fn a_lost_campaign_offers_the_mission_that_was_reached() {
    let mut player = at_the_cards();
    player.hold(&[Space], 3);
    for _ in 0..600 {
        if !player.shows("Game over") {
            player.wait(60);
        }
    }
    player.settle();
    player.wait(120);
    // Past the initials.
    player.keys(&[Escape]);
    player.until_it_shows("From mission 2");
    player.choose("From mission 2");
    player.wait(10);
    assert!(player.shows("2/12") && player.tick() < 20);
}

#[test]
fn the_pause_menu_explains_the_upgrades_that_were_dealt() {
    let mut player = Player::at("game=tanks&mode=campaign&mission=12&seed=1");
    player.until_in(Context::Play);
    player.keys(&[Escape]);
    let sentences = player.words().iter().filter(|line| line.ends_with('.')).count();
    assert_eq!(sentences, 11, "{:?}", player.words());
}

#[test]
fn a_new_game_does_not_hide_a_longer_one_that_was_left() {
    let mut player = at_the_cards();
    player.keys(&[Escape]);
    let long = player.tick();
    player.choose("New game");
    player.wait(seconds(6.0));
    player.keys(&[Escape]);
    player.choose("Save and leave");
    player.settle();
    assert!(player.shows("0:06 played"));
    player.keys(&[ArrowDown, Enter]);
    player.until_it_shows("Paused");
    assert_eq!(player.tick(), long);
}
