//! Real runs, from their results screen into the records and out again.

use glam::vec2;
use norimono_asteroids::Asteroids;
use norimono_sim::{Replay, seconds};

use crate::ASTEROIDS;
use crate::player::PadInput::{DPadDown, DPadUp, South};
use crate::player::*;

/// The results of a run that made the top ten.
fn signing() -> Player {
    let mut player = Player::at(ASTEROIDS);
    player.score_some_points();
    player.end_run();
    assert_eq!(player.context(), Context::Typing);
    player
}

/// The records of three runs, the longest first.
fn browsing() -> Player {
    let mut player = Player::at(ASTEROIDS);
    for length in [20.0, 12.0, 6.0] {
        player.hold(&[ArrowLeft, Space], seconds(length));
        player.keys(&[Backspace]);
    }
    player.restart();
    player.choose("Records");
    player
}

fn state(player: &mut Player) -> (Context, Vec<String>) {
    (player.context(), player.stored().iter().map(|run| run.initials.to_string()).collect())
}

#[test]
fn a_player_who_steers_and_fires_through_the_game_s_end_changes_and_chooses_nothing() {
    let mut player = Player::at("game=asteroids&seed=1&difficulty=expert");
    let mash = |player: &mut Player| {
        for (key, letter) in [(KeyW, Some('w')), (KeyD, Some('d')), (Space, None), (ArrowUp, None)]
        {
            player.feed([Event::KeyDown(key, letter)]);
            player.wait(12);
            player.feed([Event::KeyUp(key)]);
        }
    };
    while player.context() == Context::Play {
        mash(&mut player);
    }
    player.settle();
    (0..10).for_each(|_| mash(&mut player));
    // A key that is simply kept down doesn't count either.
    player.hold(&[ArrowDown], 180);
    assert_eq!(state(&mut player), (Context::Typing, vec!["AAA".into()]));
    player.wait(61);
    player.type_in("was");
    assert_eq!(state(&mut player), (Context::Typing, vec!["WAS".into()]));
}

#[test]
fn typed_initials_are_stored_and_offered_next_time_and_typing_again_mends_them() {
    let mut player = signing();
    player.type_in("xyzk/\x1bé7");
    player.keys(&[Enter]);
    assert_eq!(state(&mut player), (Context::Menu, vec!["K7 ".into()]));
    assert_eq!(player.settings().initials.to_string(), "K7 ");
}

#[test]
fn a_pad_and_the_mouse_turn_the_reels() {
    let mut player = signing();
    player.buttons(&[DPadDown, South, DPadUp, DPadUp, South, South]);
    assert_eq!(state(&mut player), (Context::Menu, vec!["B-A".into()]));
    player.keys(&[KeyI]);
    player.click(vec2(350.0, 390.0));
    player.feed([Event::Wheel(-1.0)]);
    player.click_on("Done");
    assert_eq!(state(&mut player), (Context::Menu, vec!["B-C".into()]));
}

#[test]
fn backspace_retries_until_a_letter_is_typed_and_then_erases() {
    let mut player = signing();
    player.keys(&[Backspace]);
    assert_eq!(state(&mut player), (Context::Play, vec!["AAA".into()]));
    let mut player = signing();
    player.type_in("kxy");
    player.keys(&[Backspace]);
    player.click_on("Erase");
    player.type_in("e");
    assert_eq!(state(&mut player), (Context::Typing, vec!["KE ".into()]));
}

#[test]
fn one_press_retries_from_the_middle_of_the_initials_and_keeps_them() {
    let ways: [fn(&mut Player); 2] = [
        |player| player.buttons(&[PadInput::Select]),
        |player| player.feed([Event::KeyDown(KeyT, Some('t'))]),
    ];
    for retry in ways {
        let mut player = Player::at("");
        player.file("settings.toml", "[player]\nlanguage = 'en'\n[keys]\nretry = ['KeyT']");
        *player = player.second_copy(ASTEROIDS);
        player.feed([Event::PadPlugged(0, Lettering::Xbox)]);
        player.score_some_points();
        player.end_run();
        player.type_in("ab");
        retry(&mut player);
        assert_eq!(state(&mut player), (Context::Play, vec!["AB ".into()]));
    }
}

#[test]
fn one_key_watches_a_record_and_another_sets_out_to_beat_it() {
    for (key, purpose) in [(Enter, Context::Viewer), (KeyR, Context::Viewer), (KeyB, Context::Play)]
    {
        let mut player = browsing();
        player.keys(&[key]);
        player.until(|program| program.game().is_some());
        assert_eq!(player.context(), purpose);
    }
}

#[test]
fn the_chosen_record_is_the_one_signed_and_exported() {
    let mut player = browsing();
    player.keys(&[ArrowDown, KeyI]);
    player.type_in("kei");
    player.keys(&[Enter, KeyE]);
    assert_eq!(state(&mut player).1, ["AAA", "KEI", "AAA"]);
    let replay =
        Replay::<Asteroids>::from_bytes(&std::fs::read(&player.exports()[0]).unwrap()).unwrap();
    assert_eq!(
        (replay.report(), replay.entrants()[0].name()),
        (&player.stored()[1].report, Some("KEI"))
    );
}

#[test]
fn the_arrows_go_through_every_page_and_any_words_from_a_file_are_only_text() {
    let mut player = browsing();
    let mut odd = player.stored().remove(0);
    let replay = player.records().replay(&odd.id).wait().unwrap().unwrap();
    (odd.table.game, odd.level_title) = ("../\x1b[2J".into(), "/etc/\u{202e}".into());
    (odd.ended_ms, odd.report.score) = (u64::MAX, i64::MIN);
    let storage = norimono_store::Storage::new(norimono_store::Store::at(player.home.path()));
    let mut records = norimono_store::Records::open(&storage);
    storage.flush();
    records.save(None, odd, async || replay);
    storage.flush();
    player.feed([Event::Focus(true)]);
    player.settle();
    player.keys(&[ArrowRight]);
    assert_eq!(player.focused_row()[0], r"../\u{1b}[2J");
    player.keys(&[KeyE]);
    let name = player.exports()[0].file_name().unwrap().to_string_lossy().into_owned();
    assert!(name.starts_with("2j-arcade-etc-"), "{name}");
    player.keys(&[ArrowRight; 4]);
    assert!(player.shows("Arcade · "));
}
