//! Rebinding by keys, pad and mouse.

use glam::vec2;
use norimono_shell::headless::{Axis, Bindings, Control, Layout, Source};

use crate::player::PadInput::{DPadDown, East, RightStickLeft, South};
use crate::player::*;

/// The controls, opened by a key or by the pad.
fn opened(open: fn(&mut Player)) -> Player {
    let mut player = Player::at("");
    player.choose("Settings");
    player.go_to("Keys and buttons");
    open(&mut player);
    player
}

fn by_key(player: &mut Player) {
    player.keys(&[Enter]);
}

fn bound(player: &Player, layout: Layout, control: Control) -> &[Source] {
    player.settings().bindings.sources(layout, control)
}

#[test]
fn even_a_key_of_the_menus_can_be_bound_and_then_works_in_play() {
    let mut player = opened(by_key);
    player.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowRight, Enter, Tab]);
    assert_eq!(bound(&player, Layout::Alone, Control::Fire), [Space, Tab].map(Source::Key));
    player.settle();
    *player = player.second_copy(crate::ASTEROIDS);
    player.hold(&[Tab], 400);
    player.restart();
    assert!(player.the_stored_run().report.stats.get("shots") > Some(0));
}

#[test]
fn a_pad_opens_on_its_own_page_and_binds_a_stick() {
    let mut player = opened(|player| player.buttons(&[South]));
    player.buttons(&[DPadDown, DPadDown, South]);
    player.feed([Event::PadAxis(0, Axis::RightX, -1.0)]);
    assert_eq!(bound(&player, Layout::Pad, Control::Left)[0], Source::Pad(RightStickLeft));
    assert!(player.shows("is both “Left” and “Aim left” (Pad)"));
}

#[test]
fn escape_a_click_or_the_wrong_device_gives_up_and_changes_nothing() {
    let mut player = opened(by_key);
    let ways: [fn(&mut Player); 3] = [
        |player| player.keys(&[Escape]),
        |player| player.click(vec2(100.0, 300.0)),
        |player| player.buttons(&[East]),
    ];
    for give_up in ways {
        player.keys(&[Enter]);
        assert_eq!(player.context(), Context::Listening);
        give_up(&mut player);
        assert_eq!(player.context(), Context::Menu);
    }
    assert_eq!(player.settings().bindings, Bindings::default());
}

#[test]
fn a_reset_takes_two_presses_and_touches_only_its_own_page() {
    let mut player = opened(by_key);
    player.click(vec2(400.0, 190.0));
    player.keys(&[KeyZ, Tab, Delete, ArrowUp, Enter]);
    assert_eq!(bound(&player, Layout::Left, Control::Up), []);
    player.keys(&[Enter]);
    assert_eq!(bound(&player, Layout::Left, Control::Up), [Source::Key(KeyW)]);
    assert_eq!(bound(&player, Layout::Alone, Control::Up), [ArrowUp, KeyZ].map(Source::Key));
}

#[test]
fn a_third_player_without_a_pad_is_told_to_plug_one_in() {
    let mut player = Player::at("game=asteroids&players=3");
    player.wait(40);
    assert!(!player.shows("Plug one in"));
    player.feed([Event::PadUnplugged(0)]);
    assert!(player.shows("Plug one in"));
}
