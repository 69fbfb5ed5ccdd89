//! Nothing shown is false.

use norimono::cabinet::hud::clock;
use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_sim::{Game, Options, Replay, Run, Skill, seconds};

use crate::player::*;
use crate::{ASTEROIDS, played};

/// A gold lap and a little more, and the lap's time in words.
fn time_trial() -> (Run<Race>, String) {
    let run = played::<Race>(Options::mode("time-trial"), Skill::Expert, seconds(75.0));
    let lap = clock(run.game().result().unwrap()).to_string();
    (run, lap)
}

#[test]
fn a_run_ended_before_it_has_a_time_shows_none_and_offers_nothing_to_beat() {
    for link in ["game=race", "game=race&mode=time-trial", "game=asteroids&mode=classic"] {
        let mut player = Player::at(link);
        player.hold(&[ArrowUp], seconds(12.0));
        player.end_run();
        assert!(player.shows("Run ended") && player.shows("No time"), "{link}");
        let is_time = |words: &&str| words.starts_with('+') || words.starts_with("0:");
        assert_eq!(player.words().into_iter().find(is_time), None, "{link}");
        // Nor in the viewer, nor in the records.
        assert!(!player.shows("Beat this run"));
        player.keys(&[KeyB, KeyR]);
        player.until_in(Context::Viewer);
        player.keys(&[KeyB]);
        assert!(player.context() == Context::Viewer && !player.shows("Beat this run"));
        player.restart();
        player.choose("Records");
        player.click_on("Latest");
        assert!(player.shows("Unfinished") && !player.shows("Beat this run"));
    }
}

#[test]
fn a_challenge_names_whose_run_it_is_and_gives_the_player_none_of_it() {
    let (run, lap) = time_trial();
    for (replay, name) in [(run.replay().signed("KEI"), "KEI"), (run.replay(), "friend")] {
        let mut player = Player::at("");
        player.watch("friend.nori", replay.to_bytes());
        player.keys(&[KeyB]);
        player.wait(seconds(6.0));
        assert!(
            player.shows(&format!("Beat {name}: {lap}")) && !player.shows("Best"),
            "{:?}",
            player.words()
        );
        player.end_run();
        assert!(player.shows(&format!("{name}'s {lap}: not this time")) && player.shows("No time"));
        let run = player.the_stored_run();
        assert_eq!((run.result(), run.best_lap(), run.medal()), (None, None, None));
    }
}

#[test]
fn a_take_over_gives_the_player_no_lap_or_medal_from_before_it() {
    let (run, lap) = time_trial();
    let mut player = Player::at("");
    player.watch("friend.nori", run.replay().to_bytes());
    player.keys(&[ArrowRight; 14]);
    player.keys(&[KeyT]);
    player.wait(COUNT + 60);
    assert!(!player.shows(&lap), "{:?}", player.words());
    player.end_run();
    assert!(
        player.shows("No time") && !player.shows(&lap) && !player.shows("Medal"),
        "{:?}",
        player.words()
    );
    assert_eq!(player.the_stored_run().medal(), None);
}

#[test]
fn back_to_menu_from_a_take_over_or_a_challenge_is_the_menu() {
    for key in [KeyT, KeyB] {
        let mut player = Player::at(ASTEROIDS);
        player.score_some_points();
        player.end_run();
        player.keys(&[Enter, KeyR]);
        player.until_in(Context::Viewer);
        player.keys(&[key, Escape]);
        player.choose("Back to menu");
        assert!(player.game().is_none() && player.shows("Norimono"));
    }
}

#[test]
fn a_replay_that_is_saved_for_a_friend_carries_the_player_s_initials() {
    let mut player = Player::at(ASTEROIDS);
    player.score_some_points();
    player.end_run();
    player.type_in("kei");
    player.keys(&[Enter, KeyE]);
    let replay =
        Replay::<Asteroids>::from_bytes(&std::fs::read(&player.exports()[0]).unwrap()).unwrap();
    assert_eq!(replay.entrants()[0].name(), Some("KEI"));
    assert_eq!(replay.verify().unwrap(), player.the_stored_run().report);
}

#[test]
fn the_title_says_what_sets_a_best_apart_and_prefers_one_set_alone() {
    let mut player = Player::at("game=asteroids&seed=3&players=2&difficulty=hard");
    player.hold(&[KeyA, Space], 600);
    player.restart();
    player.settle();
    assert!(player.shows("(Hard, 2P)"), "{:?}", player.words());
    for link in ["game=asteroids&seed=3", "game=asteroids&seed=3&players=2"] {
        let mut copy = player.second_copy(link);
        copy.feed([KeyA, Space].map(|key| Event::KeyDown(key, None)));
        copy.wait(600);
        copy.restart();
    }
    player.restart();
    assert!(player.shows("Arcade · Wide field") && !player.shows("2P"));
}
