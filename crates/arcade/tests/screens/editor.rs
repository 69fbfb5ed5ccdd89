//! Building levels with each device, undoing, and losing no work.

use std::fs;

use glam::{Vec2, vec2};
use norimono::cabinet::editing::Workshop;
use norimono_race_cabinet::RaceWorkshop;
use norimono_rally_cabinet::RallyWorkshop;
use norimono_shell::headless::{Axis, Contact};
use norimono_sim::Rng;
use norimono_tanks_cabinet::TanksWorkshop;

use crate::builder::{MIDDLE, rough_loop, scribble};
use crate::player::*;

/// The speed on the race's dial.
fn speed(player: &Player) -> u32 {
    let unit = player.place_of("km/h");
    let numbers = player
        .transcript()
        .iter()
        .filter_map(|(words, area)| Some((words.parse().ok()?, area.center())));
    numbers.filter(|(_, at)| at.distance(unit) < 60.0).map(|(number, _)| number).max().unwrap()
}

#[test]
fn four_actions_lead_from_the_title_to_driving_one_s_own_circuit_by_mouse_and_by_touch() {
    for gesture in [Player::drag, Player::swipe] {
        let mut player = Player::at("");
        let tap = |player: &mut Player, words| {
            player.wait(30);
            gesture(player, &[player.place_of(words)]);
        };
        tap(&mut player, "Build");
        tap(&mut player, RaceWorkshop::STARTERS[0].title.text());
        player.until_in(Context::Edit);
        player.wait(30);
        gesture(&mut player, &rough_loop());
        tap(&mut player, "Drive");
        player.until_in(Context::Play);

        player.feed([Event::Finger(1, Contact::Down, MIDDLE)]);
        player.wait(150);
        assert!(speed(&player) > 30, "{:?}", player.words());
        player.feed([Event::Finger(1, Contact::Up, MIDDLE)]);
        player.wait(300);
        tap(&mut player, "Back to the editor");
        assert_eq!(player.context(), Context::Edit);
        assert!(player.stored().is_empty(), "a test drive is no record");
    }
}

#[test]
fn keys_alone_and_a_pad_alone_draw_a_circuit_and_drive_it() {
    let mut player = Player::at("");
    player.choose("Build");
    player.keys(&[Enter]);
    player.until_in(Context::Edit);
    player.hold(&[ArrowUp], 28);
    player.feed([Event::KeyDown(Space, None)]);
    for (key, ticks) in [(ArrowRight, 40), (ArrowDown, 36), (ArrowLeft, 60), (ArrowUp, 36)] {
        player.hold(&[key], ticks);
    }
    player.feed([Event::KeyUp(Space)]);
    player.keys(&[Enter]);
    player.until_in(Context::Play);
    player.keys(&[Escape, Escape]);

    player.buttons(&[PadInput::South]);
    player.until_in(Context::Edit);
    player.wait(1);
    player.feed([Event::PadButton(0, PadInput::South, 1.0)]);
    for step in 0..170_u8 {
        let lean = Vec2::from_angle(f32::from(step) / 180.0 * std::f32::consts::TAU) * 0.7;
        player
            .feed([Event::PadAxis(0, Axis::LeftX, lean.y), Event::PadAxis(0, Axis::LeftY, lean.x)]);
        player.wait(1);
    }
    player.feed([Event::PadButton(0, PadInput::South, 0.0)]);
    player.buttons(&[PadInput::Start]);
    player.until_in(Context::Play);
    player.buttons(&[PadInput::Start]);
    assert_eq!((player.context(), player.levels().len()), (Context::Edit, 2));
}

#[test]
fn a_stroke_within_one_slow_frame_is_the_same_stroke() {
    let (mut quick, mut slow) =
        (Player::building("Rally", false), Player::building("Rally", false));
    quick.drag(&scribble());
    let path = scribble().into_iter().map(Event::Pointer);
    let press = [Event::Pointer(MIDDLE), Event::LeftButton(true)];
    press
        .into_iter()
        .chain(path)
        .chain([Event::LeftButton(false)])
        .for_each(|it| slow.feed_without_frame(it));
    assert_eq!(slow.the_design(), quick.the_design());
}

#[test]
fn a_second_finger_or_escape_drops_the_stroke_in_hand() {
    let mut player = Player::building("Rally", false);
    player.feed([Contact::Down, Contact::Moved].map(|it| Event::Finger(1, it, MIDDLE)));
    player.feed([
        Event::Finger(2, Contact::Down, MIDDLE + 90.0),
        Event::Finger(2, Contact::Moved, MIDDLE + 140.0),
    ]);
    player.feed([1, 2].map(|finger| Event::Finger(finger, Contact::Up, MIDDLE)));
    player.feed([Event::Pointer(MIDDLE), Event::LeftButton(true), Event::Pointer(MIDDLE + 50.0)]);
    player.keys(&[Escape]);
    player.feed([Event::LeftButton(false)]);
    assert_eq!((player.context(), player.levels()), (Context::Edit, vec![]));
}

/// Does one thing in the editor at random.
fn fiddle(player: &mut Player, rng: &mut Rng) {
    let mut somewhere = || vec2(120.0 + rng.below(840) as f32, 90.0 + rng.below(500) as f32);
    let path = [somewhere(), somewhere(), somewhere()];
    match rng.below(10) {
        0 | 1 => player
            .keys(&[[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8]
                [rng.below(8) as usize]]),
        2 | 3 => player.drag(&path),
        4 => player.swipe(&path[..1]),
        // Along the rough loop, where a road's handles are.
        5 | 6 => player
            .drag(&[rough_loop()[rng.below(38) as usize], path[0]][..1 + rng.below(2) as usize]),
        7 => player.keys(&[Delete]),
        _ => {
            player.keys(&[Tab]);
            player.keys(&[ArrowRight][..rng.below(2) as usize]);
            player.keys(&[ArrowDown; 9][..1 + rng.below(9) as usize]);
            player.keys(&[[Enter, ArrowLeft, ArrowRight][rng.below(3) as usize], Escape]);
        }
    }
}

fn random_edits_are_saved_and_undone_exactly<W: Workshop>(game: &str) {
    for seed in 0..2 {
        let (mut player, mut rng) = (Player::building(game, false), Rng::new(seed, 18));
        player.drag(&if game == "Race" { rough_loop() } else { scribble() });
        let mut steps = vec![player.the_design()];
        for _ in 0..70 {
            fiddle(&mut player, &mut rng);
            // A drag that took hold of nothing has moved the level aside.
            player.keys(&[Home]);
            player.wait(20);
            let saved = player.the_design();
            assert_eq!(W::editor(&saved).unwrap().design().trim(), saved, "it reads back the same");
            steps.extend((steps.last() != Some(&saved)).then_some(saved));
        }
        assert!(steps.len() > 5, "seed {seed} made only {} changes", steps.len());
        for earlier in steps.iter().rev().skip(1) {
            player.keys(&[KeyU]);
            assert_eq!(player.the_design(), *earlier);
        }
        for later in &steps[1..] {
            player.feed([Event::KeyDown(ControlLeft, None), Event::KeyDown(KeyY, Some('y'))]);
            player.feed([Event::KeyUp(KeyY), Event::KeyUp(ControlLeft)]);
            assert_eq!(player.the_design(), *later);
        }
    }
}

#[test]
fn random_edits_of_a_road_are_saved_and_undone_exactly() {
    random_edits_are_saved_and_undone_exactly::<RaceWorkshop>("Race");
}

#[test]
fn random_edits_of_a_maze_are_saved_and_undone_exactly() {
    random_edits_are_saved_and_undone_exactly::<RallyWorkshop>("Rally");
}

#[test]
fn random_edits_of_an_arena_are_saved_and_undone_exactly() {
    random_edits_are_saved_and_undone_exactly::<TanksWorkshop>("Tanks");
}

#[test]
fn work_survives_a_kill_and_goes_on_in_the_same_file() {
    let mut player = Player::building("Race", false);
    player.drag(&rough_loop());
    let drawn = player.the_level();
    let mut player = player.restarted();
    player.open_sheet("Race", &drawn.name);
    player.choose("Edit");
    player.until_in(Context::Edit);
    player.wait(60);
    player.until_it_shows("The bot can finish it");
    player.keys(&[Tab, ArrowRight, ArrowDown, ArrowRight]);
    let changed = player.the_level();
    assert!(changed.name == drawn.name && changed.design != drawn.design);
}

#[test]
fn an_imported_file_is_edited_as_a_copy_and_never_written_over() {
    let mut player = Player::at("");
    let maze = include_str!("../../../../levels/courtyard.txt");
    let path = player.file("levels/yard.txt", maze);
    player.open_cards("Rally");
    player.drop_file(&path);
    player.until_in(Context::Edit);
    player.wait(30);
    assert_eq!(player.levels(), [], "to look at it makes no copy");
    player.drag(&scribble());
    assert_eq!(player.the_level().name, "yard 2");
    assert_eq!(fs::read_to_string(path).unwrap(), maze);
}

#[test]
fn an_empty_level_is_neither_driven_nor_kept() {
    let mut player = Player::building("Race", false);
    player.keys(&[Enter, KeyC]);
    player.settle();
    assert_eq!(player.context(), Context::Edit);
    player.keys(&[Escape]);
    assert_eq!(player.levels(), []);
}

#[test]
fn every_game_s_generated_level_and_first_built_in_can_be_driven() {
    for game in ["Race", "Rally", "Tanks"] {
        let mut player = Player::building(game, true);
        for _ in 0..2 {
            player.keys(&[Enter]);
            player.until_in(Context::Play);
            player.wait(60);
            player.keys(&[Escape, Escape]);
            player.wait(30);
            player.click_on("Copy a built-in");
            player.keys(&[Enter]);
            player.until_in(Context::Edit);
        }
        assert_eq!(player.levels().len(), 2, "{game}");
    }
}
