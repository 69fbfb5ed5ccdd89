//! Whatever looks like a button is one, and a double click is one click.

use glam::vec2;

use crate::ASTEROIDS;
use crate::player::*;

#[test]
fn a_double_click_does_not_act_on_what_its_first_half_brings_up() {
    for game in ["Race", "Rally", "Tanks", "Asteroids"] {
        let mut player = Player::at("");
        let row = player.transcript().iter().find(|(words, _)| words == game).unwrap();
        let (place, before) = (row.1.center(), player.settings().clone());
        player.click(place);
        player.wait(12);
        player.click(place + 2.0);
        player.settle();
        assert!(player.shows("Start") && player.game().is_none(), "{game}");
        assert_eq!(*player.settings(), before);
    }
    let mut player = Player::at(ASTEROIDS);
    player.keys(&[Escape]);
    let place = player.place_of("End run");
    player.click(place);
    player.settle();
    let results = player.words().join("|");
    player.click(place);
    assert_eq!(player.words().join("|"), results);
}

#[test]
fn quick_clicks_on_an_arrow_each_step_its_value() {
    let mut player = Player::at("");
    player.choose("Race");
    let arrow = player.place_of("Laps").with_x(430.0);
    (0..2).for_each(|_| player.click(arrow));
    assert_eq!(player.focused_row(), ["Laps", "10"]);
}

#[test]
fn the_hints_along_the_foot_are_buttons() {
    for screen in ["Race", "Records", "Settings"] {
        let mut player = Player::at("");
        player.choose(screen);
        player.click_on("Esc");
        assert!(player.shows("Norimono"), "{screen}");
        player.click_on("Full screen");
        assert!(player.settings().full_screen);
    }
    let mut player = Player::at(ASTEROIDS);
    player.wait(60);
    player.keys(&[Escape]);
    player.click_on("Backspace");
    assert_eq!((player.context(), player.tick()), (Context::Play, 0));
}

#[test]
fn a_dragged_slider_keeps_hold_of_the_pointer_and_stops_at_its_ends() {
    let mut player = Player::at("");
    player.choose("Settings");
    let volumes =
        |player: &Player| [player.settings().master_volume.0, player.settings().music_volume.0];
    player.feed([Event::Pointer(vec2(240.0, 232.0)), Event::LeftButton(true)]);
    assert_eq!(volumes(&player), [50, 70]);
    player.feed([Event::Pointer(vec2(450.0, 320.0))]);
    assert_eq!(volumes(&player), [100, 70]);
    player.feed([Event::LeftButton(false), Event::Pointer(vec2(60.0, 320.0))]);
    assert_eq!(volumes(&player), [100, 70]);
    player.click_on("mph");
    assert_eq!(player.settings().speed_unit, norimono_shell::headless::SpeedUnit::MilesPerHour);
}
