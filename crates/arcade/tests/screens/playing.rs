//! Starting, pausing and retrying.

use norimono_shell::sounds;
use norimono_sim::Skill;

use crate::ASTEROIDS;
use crate::player::*;

#[test]
fn two_presses_start_a_game_and_closing_the_window_keeps_the_run() {
    let mut player = Player::at("");
    player.keys(&[Enter, Enter]);
    player.until_in(Context::Play);
    player.wait(400);
    player.restart();
    assert_eq!(player.the_stored_run().report.ticks, 400);
}

#[test]
fn losing_the_focus_pauses_with_a_sound_and_play_resumes_after_a_count() {
    let mut player = Player::at(ASTEROIDS);
    player.wait(400);
    assert!(!player.has_played(&sounds::PAUSE));
    player.feed([Event::Focus(false)]);
    player.wait(900);
    assert!(player.is_at_rest() && player.shows("Paused") && player.has_played(&sounds::PAUSE));
    player.feed([Event::Focus(true)]);
    player.keys(&[Escape]);
    player.wait(COUNT + 100);
    assert!(player.tick().abs_diff(500) <= 1, "{}", player.tick());
}

#[test]
fn what_a_pad_pressed_while_the_window_was_hidden_is_not_played_back() {
    let mut player = Player::at(ASTEROIDS);
    player.feed_without_frame(Event::Hidden(true));
    player.queue_pad_events([1.0, 0.0].map(|to| Event::PadButton(0, PadInput::Start, to)));
    player.feed([Event::Hidden(false)]);
    assert!(player.shows("Paused"));
    player.buttons(&[PadInput::Start]);
    assert_eq!(player.context(), Context::Play);
}

#[test]
fn one_key_retries_at_once_and_a_false_start_is_not_kept() {
    let mut player = Player::at(ASTEROIDS);
    for ticks in [400, 30, 500] {
        player.wait(ticks);
        player.keys(&[Backspace]);
    }
    assert_eq!(Vec::from_iter(player.stored().iter().map(|run| run.report.ticks)), [400, 500]);
}

#[test]
fn points_are_kept_however_short_the_run() {
    let mut player = Player::at(ASTEROIDS);
    player.hold(&[ArrowLeft, Space], 280);
    player.keys(&[Backspace]);
    assert!(player.the_stored_run().result() > Some(0));
}

#[test]
fn a_retry_keeps_a_seed_that_was_named_and_no_other() {
    let seeds = |link| {
        let mut player = Player::at(link);
        [(); 4].map(|()| {
            player.keys(&[Backspace]);
            player.game().unwrap().1.seed
        })
    };
    assert_eq!(seeds("game=asteroids&seed=7"), [7; 4]);
    let [first, rest @ ..] = seeds("game=asteroids");
    assert_ne!(rest, [first; 3]);
}

#[test]
fn a_link_gives_its_setup_whatever_a_site_has_added_and_a_wrong_parameter_is_named() {
    let player = Player::at("game=asteroids&mode=classic&seed=7&difficulty=hard&ref=feed");
    let options = player.game().unwrap().1;
    assert_eq!((&*options.mode, options.seed, options.difficulty), ("classic", 7, Skill::Hard));
    for (link, cause) in [
        ("game=asteroids&seed=-1", "seed can't be \"-1\""),
        ("game=asteroids&players=9", "players is 9"),
        ("game=race&players=5", "at most 4"),
        ("game=chess", "there is no game \"chess\""),
    ] {
        assert!(Player::at(link).words().join(" ").contains(cause), "{link}");
    }
}

#[test]
fn in_split_screen_the_start_hints_keep_to_the_top_edge_of_each_pane() {
    for (game, hint) in [("race", "Steer"), ("tanks", "Drive"), ("rally", "Smoke")] {
        let mut player = Player::at(&format!("game={game}&players=2"));
        player.wait(30);
        let hints = player.transcript().iter().filter(|(words, _)| words.starts_with(hint));
        let depths = Vec::from_iter(hints.map(|(_, area)| area.max.y % 360.0));
        assert!(
            depths.len() == 2 && depths.iter().all(|&depth| depth < 24.0),
            "{game}: {depths:?}"
        );
    }
}

#[test]
fn keys_that_all_come_within_one_slow_frame_are_each_heeded() {
    let mut player = Player::at("");
    // The last row of the race's setup is the steering aid.
    for key in [ArrowDown, ArrowDown, Enter, ArrowUp, ArrowRight] {
        player.feed_without_frame(Event::KeyDown(key, None));
        player.feed_without_frame(Event::KeyUp(key));
    }
    player.wait(1);
    assert!(player.settings().aid("steering", false));
}

#[test]
fn a_newcomer_has_the_driving_aids_on_easy_alone_and_can_refuse_them() {
    let aids = |player: &Player| player.view_options().unwrap().aids.clone();
    assert_eq!(aids(&Player::at("game=race")), ["racing-line"]);
    let mut player = Player::at("game=race&difficulty=easy");
    assert_eq!(aids(&player), ["racing-line", "auto-brake", "steering"]);
    player.keys(&[Escape]);
    player.go_to("Steering aid");
    player.keys(&[ArrowLeft]);
    player.reload("game=race&difficulty=easy");
    assert_eq!(aids(&player), ["racing-line", "auto-brake"]);
}

#[test]
fn a_car_that_is_driven_into_a_wall_is_told_which_key_frees_it() {
    let mut player = Player::at("game=race&mode=time-trial&level=city");
    player.feed([Event::KeyDown(ArrowUp, None)]);
    for _ in 0..60 {
        if !player.shows("Back on the road") {
            player.wait(60);
        }
    }
    assert!(
        player.shows("Back on the road") && player.words().contains(&"X"),
        "{:?}",
        player.words()
    );
    player.keys(&[KeyX]);
    player.wait(30);
    assert!(!player.words().contains(&"X"), "{:?}", player.words());
}
