//! Every row of every menu, worked both ways: it does what it says, and is so after a restart.
//!
//! The rows are found on the screen, so a new one fails here until this file knows its effect.

// The keys, all of which are in scope, have one called `Fn`.
use std::ops::Fn;

use norimono_shell::headless::{Layout, Settings, Source};
use norimono_sim::{Options, Skill};

use crate::player::*;

const GAMES: [(&str, &str); 4] =
    [("Race", "race"), ("Rally", "rally"), ("Tanks", "tanks"), ("Asteroids", "asteroids")];
const AIDS: [(&str, &str); 4] = [
    ("Racing line", "racing-line"),
    ("Automatic braking", "auto-brake"),
    ("Steering aid", "steering"),
    ("Aim aid", "aim"),
];

/// The label of each row of the menu on the screen, from the focused one down and round.
fn rows(player: &mut Player) -> Vec<String> {
    let mut labels = Vec::new();
    loop {
        let row = player.focused_row();
        // A tall row draws its note first.
        let label = row[if row.len() == 3 && player.shows("Norimono") { 2 } else { 0 }].to_owned();
        if labels.contains(&label) {
            return labels;
        }
        labels.push(label);
        player.keys(&[ArrowDown]);
    }
}

/// Steps a row one way and back. `open` leads to its menu from the title, and `effect` finds what
/// the row has done, wherever that leaves the player. Each is done after a restart.
fn work_both_ways<T: PartialEq + std::fmt::Debug>(
    player: &mut Player,
    label: &str,
    open: impl Fn(&mut Player),
    effect: impl Fn(&mut Player) -> T,
) {
    let mut after = |key: Option<KeyCode>| {
        player.restart();
        open(player);
        player.go_to(label);
        player.keys(key.as_slice());
        player.restart();
        effect(player)
    };
    let before = after(None);
    let left = after(Some(ArrowLeft));
    assert_ne!(left, before, "{label}");
    assert_eq!(after(Some(ArrowRight)), before, "{label}");
}

fn start(player: &mut Player, title: &str) {
    player.choose(title);
    player.choose("Start");
    player.until_in(Context::Play);
}

/// The part of a started game that a row of its setup or pause menu stands for.
fn effect_in_play(player: &mut Player, title: &str, label: &str) -> String {
    start(player, title);
    let (Options { mode, level, difficulty, players, extras, .. }, view) =
        (player.game().unwrap().1, player.view_options().unwrap());
    match (label, AIDS.iter().find(|aid| aid.0 == label)) {
        (_, Some((_, aid))) => {
            let settings = player.settings();
            assert_eq!(view.aids.contains(aid), settings.aid(aid, *difficulty == Skill::Easy));
            format!("{:?}", settings.aids[*aid])
        }
        ("Mode", _) => mode.clone(),
        ("Level", _) => level.clone(),
        ("Difficulty", _) => difficulty.to_string(),
        ("Players", _) => format!("{players} in {} panes", view.viewers.len()),
        ("Camera", _) => view.viewers[0].view.to_string(),
        // Any other row is one of the mode's extras.
        _ => format!("{extras:?}"),
    }
}

#[test]
fn the_title() {
    let mut player = Player::at("");
    player.keys(&[ArrowUp]);
    for label in rows(&mut player) {
        player.choose(&label);
        if label == "Quit" {
            return assert!(player.has_quit());
        }
        // The trophy room is made ready in the background.
        player.until(|program| !program.words().is_empty());
        assert_eq!(player.words()[0], label);
        player.keys(&[Escape]);
    }
    panic!("there is no way to quit");
}

#[test]
fn each_mode_s_setup() {
    for (title, name) in GAMES {
        let (mut player, mut modes) = (Player::at(""), Vec::new());
        loop {
            player.choose(title);
            let labels = rows(&mut player);
            player.go_to("Mode");
            let mode = player.focused_row()[1].to_owned();
            if modes.contains(&mode) {
                break;
            }
            // A change of mode may drop other choices, so it comes last.
            for label in labels.iter().skip(2).chain([&labels[1]]) {
                let effect = |player: &mut Player| effect_in_play(player, title, label);
                work_both_ways(&mut player, label, |player| player.choose(title), effect);
            }
            assert_eq!((&*labels[0], player.game().unwrap().0), ("Start", name));
            modes.push(mode);
            player.restart();
            player.choose(title);
            player.choose("Mode");
            player.keys(&[Escape]);
        }
        assert!(modes.len() >= 2);
    }
}

#[test]
fn each_game_s_pause_menu() {
    for (title, _) in GAMES {
        let pause = |player: &mut Player| {
            start(player, title);
            player.wait(30);
            player.keys(&[Escape]);
        };
        let mut player = Player::at("");
        pause(&mut player);
        for label in rows(&mut player) {
            player.restart();
            pause(&mut player);
            player.go_to(&label);
            if player.focused_row().len() > 1 {
                work_both_ways(&mut player, &label, pause, |player| {
                    effect_in_play(player, title, &label)
                });
                continue;
            }
            player.keys(&[Enter]);
            let has_worked = match &*label {
                "Resume" => (player.context(), player.tick()) == (Context::Play, 30),
                "Retry" => (player.context(), player.tick()) == (Context::Play, 0),
                "End run" => player.shows("Run ended"),
                "Settings" => player.shows("Volume"),
                "Back to menu" => player.game().is_none() && player.shows("Start"),
                _ => false,
            };
            assert!(has_worked, "{title}: {label}");
        }
    }
}

#[test]
fn the_results() {
    let finish = || {
        let mut player = Player::at(crate::ASTEROIDS);
        player.score_some_points();
        player.end_run();
        player.keys(&[Enter]);
        player
    };
    for label in rows(&mut finish()) {
        let mut player = finish();
        player.choose(&label);
        match &*label {
            "Retry" => assert_eq!((player.context(), player.tick()), (Context::Play, 0)),
            "Watch replay" => player.until_in(Context::Viewer),
            "Beat this run" => {
                assert!(player.context() == Context::Play && player.shows("Beat AAA: "))
            }
            "Save replay" => assert_eq!(player.exports().len(), 1),
            "Initials" => assert_eq!(player.context(), Context::Typing),
            "Back to menu" => assert!(player.game().is_none()),
            _ => panic!("{label} is not tested"),
        }
    }
}

#[test]
fn the_settings() {
    let mut player = Player::at("");
    player.choose("Settings");
    for label in rows(&mut player) {
        let effect = |player: &mut Player| {
            let (it, volumes) = (player.settings().clone(), player.volumes());
            let Settings { full_screen, vsync, quality, language, .. } = it;
            match &*label {
                "Volume" => volumes[0].to_string(),
                "Music" => volumes[1].to_string(),
                "Effects" => volumes[2].to_string(),
                "Language" => format!("{language:?}"),
                "Full screen" => full_screen.to_string(),
                "Vsync" => vsync.to_string(),
                "Quality" => format!("{quality:?}"),
                "Dead zone" => format!("{:?}", it.dead_zone),
                "Rumble" => format!("{:?}", it.rumble),
                "Mouse speed" => format!("{:?}", it.mouse_speed),
                _ => {
                    start(player, "Race");
                    let view = player.view_options().unwrap();
                    let size = |(words, area): &(String, norimono::render::Rect)| {
                        (words == "Position").then_some(area.size().y)
                    };
                    match &*label {
                        "Speed unit" => player.shows("mph").to_string(),
                        "Less shake and flashing" => view.calm.to_string(),
                        "HUD size" => {
                            player.transcript().iter().find_map(size).unwrap().to_string()
                        }
                        _ => panic!("{label} is not tested"),
                    }
                }
            }
        };
        // These lead elsewhere, and `own_files.rs` and the test below follow them.
        if !["Keys and buttons", "Export my data", "Import data"].contains(&&*label) {
            work_both_ways(&mut player, &label, |player| player.choose("Settings"), effect);
        }
    }
}

#[test]
fn each_page_of_keys_and_buttons() {
    use norimono_shell::headless::Control::*;
    let keys = [
        Up, Down, Left, Right, Fire, Special, AimUp, AimDown, AimLeft, AimRight, View, LookBack,
        Rewind, Retry,
    ];
    let pad = [&keys[..4], &[Accelerate, Brake], &keys[4..]].concat();
    let mut player = Player::at("");
    let defaults = player.settings().bindings.clone();
    for (page, layout) in
        [Layout::Alone, Layout::Left, Layout::Right, Layout::Pad].into_iter().enumerate()
    {
        let open = |player: &mut Player| {
            player.restart();
            player.feed([Event::PadPlugged(0, Lettering::Xbox)]);
            player.choose("Settings");
            player.choose("Keys and buttons");
            player.keys(&[Tab].repeat(page));
        };
        let (controls, source) = match layout {
            Layout::Pad => (&pad[..], Source::Pad(PadInput::LeftStickPress)),
            _ => (&keys[..], Source::Key(Digit5)),
        };
        open(&mut player);
        let labels = rows(&mut player);
        assert_eq!(labels.len(), controls.len() + 1);
        for (label, &control) in labels.iter().zip(controls) {
            let is_bound = |player: &Player| {
                player.settings().bindings.sources(layout, control).contains(&source)
            };
            player.choose(label);
            match source {
                Source::Pad(button) => player.buttons(&[button]),
                Source::Key(key) => player.keys(&[key]),
            }
            open(&mut player);
            assert!(is_bound(&player), "{layout:?}: {label}");
            player.go_to(label);
            player.keys(&[Delete]);
            open(&mut player);
            assert!(!is_bound(&player), "{layout:?}: {label}");
        }
        player.choose("Reset to defaults");
        player.keys(&[Enter]);
        player.restart();
        assert_eq!(player.settings().bindings, defaults);
    }
}

#[test]
fn a_d_pad_alone_reaches_and_leaves_every_page_of_the_settings() {
    use PadInput::{DPadDown, DPadUp, East, South};
    let mut player = Player::at("");
    player.buttons(&[DPadUp, DPadUp, DPadUp, South, DPadUp]);
    assert_eq!(player.focused_row()[0], "Import data");
    player.buttons(&[DPadDown; 11]);
    player.buttons(&[South]);
    assert!(player.shows("Reset to defaults"));
    player.buttons(&[East, East]);
    assert!(player.shows("Norimono"));
}
