//! What every cabinet owes the arcade.

use std::fs;
use std::path::Path;

use glam::uvec2;
use norimono::cabinet::{Cabinet, MAX_VIEWERS, Stand, ViewOptions, Viewer};
use norimono::render::{Overlay, Quality, Scene};
use norimono_sim::{Controls, Game, Run, Skill};

use crate::{for_every_cabinet, setups};

for_every_cabinet!(
    every_choice_on_the_menus_has_a_name_and_every_mode_a_line,
    showing_any_seats_in_any_mode_view_and_window_changes_nothing_in_the_run,
);

fn every_choice_on_the_menus_has_a_name_and_every_mode_a_line<C: Cabinet>() {
    for mode in C::Game::MODES {
        assert!(C::INFO.name(mode.name).is_some_and(|name| name.line.is_some()));
        let extras = mode.extras.iter().flat_map(|extra| extra.choices.iter().chain([&extra.name]));
        for key in mode.levels.iter().chain(extras).filter(|key| key.parse::<u32>().is_err()) {
            assert!(C::INFO.name(key).is_some(), "no name for {key}");
        }
    }
}

fn showing_any_seats_in_any_mode_view_and_window_changes_nothing_in_the_run<C: Cabinet>() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    for setup in setups::<C::Game>() {
        let [run, mut unseen] = [(); 2].map(|()| Run::with_bots(setup.clone(), Skill::Normal));
        // The last seats, which are opponents' where there are any.
        let mut options = ViewOptions::for_players(1);
        options.viewers = (0..run.game().seats()).rev().take(MAX_VIEWERS).map(Viewer::of).collect();
        let mut stand = Stand::<C>::viewed(run, options);
        for (turn, size) in
            [uvec2(1, 1), uvec2(360, 900), uvec2(3840, 2160)].into_iter().enumerate()
        {
            for viewer in &mut stand.view_options.viewers {
                viewer.view = turn % C::INFO.views.len().max(1);
            }
            (0..200).for_each(|_| stand.step(Controls::NONE));
            scene.begin(size, Quality::Low);
            overlay.begin(size);
            let (cabinet, frame) = stand.parts();
            cabinet.draw(&frame, &mut scene);
            cabinet.hud(&frame, &mut overlay);
            assert!(scene.is_finite(), "{}", setup.options.mode);
        }
        while unseen.tick() < stand.run().tick() {
            unseen.step(&[]);
        }
        assert_eq!(stand.run().report(), unseen.report());
        for seat in 0..unseen.game().seats() {
            assert!(!C::results(&stand.frame(), seat).headline.is_empty());
            assert!(!C::name(&stand.frame(), seat).is_empty());
        }
    }
}

/// The English and the Japanese of every phrase that is declared under a folder.
fn declared(folder: &Path) -> Vec<(String, String)> {
    let mut phrases = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            phrases.extend(declared(&path));
            continue;
        }
        let source = fs::read_to_string(path).unwrap_or_default();
        for block in source.split(concat!("::phrases", "! {\n")).skip(1) {
            for line in block.split("\";").take_while(|line| !line.trim().starts_with('}')) {
                let mut texts = line.rsplit('"').step_by(2).map(String::from);
                let japanese = texts.next().unwrap();
                phrases.push((texts.next().unwrap(), japanese));
            }
        }
    }
    phrases
}

#[test]
fn no_phrase_has_english_words_in_place_of_its_japanese() {
    let mut phrases = Vec::new();
    for folder in ["../../crates", "../../games"] {
        phrases.extend(declared(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)));
    }
    assert!(phrases.contains(&("Settings".into(), "設定".into())) && phrases.len() > 200);
    // Signs and units, such as "UFO" and "km/h", are the same in both.
    let has_a_word =
        |text: &str| text.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > 3);
    phrases.retain(|(_, japanese)| japanese.is_ascii() && has_a_word(japanese));
    assert_eq!(phrases, []);
}
