//! Feeds events in, and looks at the controls, commands and hints that come out.

use norimono_cabinet::Action;
use norimono_sim::{Button, Controls};
use winit::keyboard::KeyCode::*;

use super::*;
use crate::settings::{Ranged, Settings};

const NONE: Controls = Controls::NONE;
const ALONE: Scheme = Scheme { players: 1, pedals: false, mouse_aim: false };
const TWO: Scheme = Scheme { players: 2, ..ALONE };

fn configured() -> Input {
    let mut input = Input::default();
    Settings::new([]).configure(&mut input);
    input
}

/// Input in play, with pads numbered from 0.
fn playing(scheme: Scheme, pads: usize) -> Input {
    let mut input = configured();
    (0..pads).for_each(|id| input.feed(Event::PadPlugged(id, Lettering::Xbox)));
    input.set_scheme(scheme);
    input.set_context(Context::Play);
    input
}

impl Input {
    /// The first two players' controls.
    fn two(&mut self) -> [Controls; 2] {
        let [first, second, ..] = self.controls();
        [first, second]
    }

    fn hold(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.feed(Event::KeyDown(key, None)));
    }

    fn tap(&mut self, key: KeyCode) {
        self.hold(&[key]);
        self.feed(Event::KeyUp(key));
    }

    fn tap_pad(&mut self, id: PadId, button: PadInput) {
        [1.0, 0.0].into_iter().for_each(|value| self.feed(Event::PadButton(id, button, value)));
    }

    fn taken(&mut self) -> Vec<Command> {
        std::iter::from_fn(|| self.next_command()).collect()
    }

    /// Which players fire when a pad's south button is tapped.
    fn fired_by(&mut self, id: PadId) -> [bool; 2] {
        self.tap_pad(id, PadInput::South);
        self.two().map(|controls| controls.holds(Button::Fire))
    }
}

#[test]
fn one_player_has_both_the_arrows_and_wasd() {
    let mut input = playing(ALONE, 0);
    input.hold(&[KeyW, ArrowLeft, Space, KeyX, KeyL, KeyK]);
    let buttons = NONE.with(Button::Fire, true).with(Button::Special, true);
    assert_eq!(input.two(), [buttons.with_movement(-1.0, 1.0).with_aim(1.0, -1.0), NONE]);
}

#[test]
fn two_players_share_the_keyboard() {
    let mut input = playing(TWO, 0);
    input.hold(&[KeyD, KeyX, ArrowDown, Enter, Period, Comma]);
    let left = NONE.with_movement(1.0, 0.0).with(Button::Special, true);
    assert_eq!(input.two(), [left, NONE.with_movement(0.0, -1.0).with(Button::Fire, true)]);
    assert_eq!(input.taken(), [Command::View(1)]);
    assert_eq!([input.looks_back(0), input.looks_back(1), input.rewinds()], [false, true, false]);
}

#[test]
fn a_tap_shorter_than_a_tick_reaches_exactly_one_tick() {
    let mut input = playing(Scheme { mouse_aim: true, ..ALONE }, 1);
    input.tap(ArrowUp);
    input.tap_pad(0, PadInput::DPadLeft);
    input.feed(Event::LeftButton(true));
    input.feed(Event::LeftButton(false));
    assert_eq!(input.controls()[0], NONE.with_movement(-1.0, 1.0).with(Button::Fire, true));
    assert_eq!(input.controls()[0], NONE);
}

#[test]
fn the_later_of_two_opposite_keys_wins() {
    let mut input = playing(ALONE, 0);
    input.hold(&[ArrowLeft, ArrowRight]);
    assert_eq!([(); 2].map(|()| input.controls()[0].movement().x), [1.0; 2]);
    input.feed(Event::KeyUp(ArrowRight));
    assert_eq!(input.controls()[0].movement().x, -1.0);
}

#[test]
fn the_key_that_started_the_game_does_not_fire_but_a_held_accelerator_works() {
    let mut input = configured();
    input.hold(&[Space, ArrowUp]);
    input.set_context(Context::Play);
    assert_eq!(input.controls()[0], NONE.with_movement(0.0, 1.0));
    input.feed(Event::KeyUp(Space));
    input.hold(&[Space]);
    assert!(input.controls()[0].holds(Button::Fire));
}

#[test]
fn losing_the_focus_releases_everything_and_ignores_pads() {
    let mut input = playing(Scheme { mouse_aim: true, ..ALONE }, 1);
    input.hold(&[ArrowUp, KeyR]);
    input.feed(Event::LeftButton(true));
    input.feed(Event::PadAxis(0, Axis::LeftX, 1.0));
    assert!(input.rewinds());
    input.feed(Event::Focus(false));
    input.tap_pad(0, PadInput::Start);
    assert_eq!((input.two(), input.rewinds()), ([NONE; 2], false));
    assert_eq!(input.taken(), [Command::FocusLost]);
    input.feed(Event::Focus(true));
    assert_eq!(input.controls()[0], NONE.with_movement(1.0, 0.0));
}

#[test]
fn a_window_that_has_yet_to_get_the_focus_has_not_lost_it() {
    let mut input = playing(ALONE, 0);
    [false, true].into_iter().for_each(|has_focus| input.feed(Event::Focus(has_focus)));
    assert_eq!(input.taken(), []);
    input.feed(Event::Focus(false));
    assert_eq!(input.taken(), [Command::FocusLost]);
}

#[test]
fn a_stick_is_still_in_the_dead_zone_and_rises_evenly_from_its_edge() {
    let mut input = playing(ALONE, 1);
    Settings { dead_zone: Ranged(35), ..Settings::new([]) }.configure(&mut input);
    for (stick, steering) in [(0.35, 0.0), (0.5, 0.25), (-0.8, -0.75), (0.95, 1.0)] {
        input.feed(Event::PadAxis(0, Axis::LeftX, stick));
        assert_eq!(input.controls()[0], NONE.with_movement(steering, 0.0));
    }
}

#[test]
fn triggers_are_pedals_in_a_game_with_pedals_and_buttons_elsewhere() {
    let press = |scheme| {
        let mut input = playing(scheme, 1);
        input.feed(Event::PadAxis(0, Axis::LeftY, -1.0));
        input.feed(Event::PadButton(0, PadInput::RightTrigger, 0.725));
        input.controls()[0]
    };
    assert_eq!(press(Scheme { pedals: true, ..ALONE }), NONE.with_movement(0.0, 0.75));
    assert_eq!(press(ALONE), NONE.with_movement(0.0, -1.0).with(Button::Fire, true));
}

#[test]
fn a_lone_pad_is_the_second_player_s_and_one_player_has_every_pad() {
    assert_eq!(playing(TWO, 1).fired_by(0), [false, true]);
    assert_eq!(playing(ALONE, 2).fired_by(1), [true, false]);
}

#[test]
fn unplugging_pauses_and_the_next_pad_takes_the_empty_seat() {
    let mut input = playing(TWO, 2);
    input.feed(Event::PadAxis(0, Axis::LeftX, 1.0));
    input.feed(Event::PadUnplugged(0));
    assert_eq!((input.taken(), input.two()), (vec![Command::PadUnplugged], [NONE; 2]));
    input.feed(Event::PadPlugged(7, Lettering::Xbox));
    assert_eq!([input.fired_by(7), input.fired_by(1)], [[true, false], [false, true]]);
}

#[test]
fn only_the_pad_in_use_rumbles_and_as_hard_as_the_setting_says() {
    let mut input = playing(ALONE, 2);
    Settings { rumble: Ranged(50), ..Settings::new([]) }.configure(&mut input);
    input.rumble(0, 1.0, 0.1);
    input.tap_pad(1, PadInput::South);
    input.rumble(0, 0.5, 0.2);
    input.rumble(1, 1.0, 0.3);
    assert_eq!(input.rumbles, [Rumble { pad: 1, strength: 0.25, seconds: 0.2 }]);
}

#[test]
fn mouse_motion_is_paid_out_as_aim_only_when_asked() {
    let aims = |mouse_aim| {
        let mut input = playing(Scheme { mouse_aim, ..ALONE }, 0);
        input.feed(Event::MouseMotion(Vec2::new(15.0, -3.0)));
        [(); 3].map(|()| input.controls()[0])
    };
    assert_eq!(aims(true), [NONE.with_aim(1.0, 0.25), NONE.with_aim(0.25, 0.0), NONE]);
    assert_eq!(aims(false), [NONE; 3]);
}

#[test]
fn a_held_direction_repeats_in_menus_and_a_trembling_stick_presses_once() {
    let mut input = playing(ALONE, 1);
    input.set_context(Context::Menu);
    [-0.7, -0.5, -0.7].into_iter().for_each(|y| input.feed(Event::PadAxis(0, Axis::LeftY, y)));
    input.pass_time(0.3);
    assert_eq!(input.taken(), [Command::Down]);
    [0.06, 0.05, 0.05].into_iter().for_each(|seconds| input.pass_time(seconds));
    assert_eq!(input.taken(), [Command::Down; 2]);
    input.feed(Event::PadAxis(0, Axis::LeftY, 0.0));
    input.pass_time(1.0);
    assert_eq!(input.taken(), []);
}

#[test]
fn a_key_s_meaning_follows_the_context() {
    use Command::*;
    for (context, commands) in [
        (Context::Play, vec![Retry, FullScreen, Back]),
        (Context::Menu, vec![Left, Retry, FullScreen, Back]),
        (Context::Viewer, vec![SeekBack, Retry, FullScreen, Back]),
        (Context::Typing, vec![Type('q'), Command::Backspace, FullScreen, Back]),
        (
            Context::Listening,
            vec![
                Heard(Source::Key(KeyA)),
                Heard(Source::Key(KeyCode::Backspace)),
                FullScreen,
                Back,
            ],
        ),
    ] {
        let mut input = playing(ALONE, 0);
        input.set_context(context);
        input.feed(Event::KeyDown(KeyA, Some('q')));
        input.hold(&[KeyCode::Backspace, F11, Escape]);
        assert_eq!(input.taken(), commands);
    }
}

#[test]
fn rebinding_shows_conflicts_between_keys_that_are_in_use_together() {
    let mut settings = Settings::new([]);
    let bindings = &mut settings.bindings;
    for (layout, control, sources) in bindings.clone().iter_mut() {
        assert!(sources.iter().all(|&source| bindings.conflict(layout, control, source).is_none()));
    }
    assert!(!bindings.bind(Layout::Right, Control::Fire, 0, Source::Key(Escape)));
    assert!(!bindings.bind(Layout::Pad, Control::Fire, 0, Source::Key(KeyI)));
    let conflict = |key| bindings.conflict(Layout::Right, Control::Fire, Source::Key(key));
    assert_eq!([KeyW, KeyI].map(conflict), [Some((Layout::Left, Control::Up)), None]);
    assert!(bindings.bind(Layout::Right, Control::Fire, 0, Source::Key(KeyI)));
    let mut input = playing(TWO, 0);
    settings.configure(&mut input);
    let fires = [Enter, KeyI].map(|key| {
        input.tap(key);
        input.controls()[1].holds(Button::Fire)
    });
    assert_eq!(fires, [false, true]);
}

#[test]
fn hints_name_each_player_s_device_and_the_keyboard_s_own_letters() {
    let mut input = playing(TWO, 0);
    let hints = |input: &Input, action| [0, 1].map(|p| input.hint(p, action).unwrap_or_default());
    assert_eq!(hints(&input, Action::Move), ["WASD", "Arrows"]);
    assert_eq!(hints(&input, Action::Aim), ["", ""]);
    input.feed(Event::KeyDown(KeyW, Some('z')));
    input.feed(Event::KeyDown(KeyA, Some('q')));
    input.feed(Event::PadPlugged(0, Lettering::PlayStation));
    input.tap_pad(0, PadInput::South);
    assert_eq!(hints(&input, Action::Move), ["ZQSD", "L stick"]);
    assert_eq!(hints(&input, Action::Fire), ["Space", "Cross"]);
    assert_eq!(input.command_hint(Context::Menu, Command::Back).unwrap(), "Circle");
    input.feed(Event::PadUnplugged(0));
    assert_eq!(hints(&input, Action::Steer), ["Q D", "← →"]);
}

#[test]
fn four_play_on_the_keyboard_s_two_halves_and_two_pads() {
    let mut input = playing(Scheme { players: 4, ..ALONE }, 2);
    input.hold(&[KeyW, ArrowDown]);
    input.tap_pad(0, PadInput::DPadLeft);
    input.tap_pad(1, PadInput::DPadRight);
    let moves = [(0.0, 1.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)];
    assert_eq!(input.controls(), moves.map(|(x, y)| NONE.with_movement(x, y)));
    assert_eq!([playing(ALONE, 0).most_players(), input.most_players()], [2, 4]);
}

#[test]
fn alt_and_enter_is_full_screen_and_nothing_else_unless_alt_is_a_player_s_key() {
    let mut input = playing(TWO, 0);
    input.hold(&[AltLeft, Enter]);
    assert_eq!((input.taken(), input.two()), (vec![Command::FullScreen], [NONE; 2]));
    input.feed(Event::KeyUp(Enter));
    input.bindings.bind(Layout::Left, Control::Special, 0, Source::Key(AltLeft));
    input.hold(&[Enter]);
    assert!(input.taken().is_empty() && input.two()[1].holds(Button::Fire));
}
