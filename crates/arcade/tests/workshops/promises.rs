//! What every workshop promises, proved for mazes and arenas alike.

use glam::{UVec2, vec2};
use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::{GameOf, Gesture, Page, Source, Workshop};
use norimono_rally_cabinet::RallyWorkshop;
use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Game, Options, Rng, Run, Setup, Skill, content_key};
use norimono_tanks_cabinet::TanksWorkshop;

use crate::bench::{Bench, Rows, WINDOW, level, trial};

/// Declares a test for each workshop, from a function that is generic over them.
macro_rules! for_both {
    ($($name:ident,)*) => {
        mod mazes { $(#[test] fn $name() { super::$name::<super::RallyWorkshop>() })* }
        mod arenas { $(#[test] fn $name() { super::$name::<super::TanksWorkshop>() })* }
    };
}

for_both! {
    random_edits_can_each_be_restored_and_build_unless_they_have_faults,
    a_mutated_design_is_refused_or_plays,
    a_built_in_level_opens_unchanged_and_without_faults,
    every_generated_level_is_new_and_the_bot_finishes_it,
    a_design_reads_the_same_as_editors_save_it,
    medals_rise_and_are_only_for_one_player_on_an_own_level,
}

/// One thing that a player might do, in any order and anywhere in or beside the window.
fn fumble(bench: &mut Bench, rng: &mut Rng) {
    let editor = &mut bench.editor;
    let mut at = WINDOW * vec2(rng.range(0.3, 0.7), rng.range(0.15, 0.85));
    match rng.below(12) {
        0..=2 => editor.choose_tool(rng.below(editor.tools().len() as u32) as usize),
        3 => editor.erase(),
        4..=6 => {
            let (page, odds) =
                if rng.chance(0.75) { (Page::Tool, 0.3) } else { (Page::Level, 0.12) };
            let mut answer = |_| if rng.chance(odds) { [-1, 1][rng.below(2) as usize] } else { 0 };
            editor.inspect(page, &mut Rows(&mut answer));
        }
        7 => {
            let gesture =
                [Gesture::Hover, Gesture::Drag, Gesture::Release, Gesture::Tap, Gesture::Cancel];
            editor.gesture(*rng.pick(&gesture).unwrap(), at * rng.range(-3.0, 3.0), &bench.lens);
        }
        _ => {
            editor.gesture(Gesture::Press, at, &bench.lens);
            for _ in 0..rng.below(4) {
                at += vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0))
                    * [8.0, 80.0, 900.0][rng.below(3) as usize];
                editor.gesture(Gesture::Drag, at, &bench.lens);
                if rng.chance(0.3) {
                    editor.update(rng.unit(), Quality::Low);
                }
            }
            editor.gesture(Gesture::Release, at, &bench.lens);
        }
    }
}

fn random_edits_can_each_be_restored_and_build_unless_they_have_faults<W: Workshop>() {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    let (mut sound, mut faulty) = (0, 0);
    for seed in 0..6 {
        let (mut bench, rng) =
            (Bench::starting::<W>(seed as usize % 2, seed), &mut Rng::new(seed, 0));
        let mut history = vec![bench.editor.design()];
        for step in 0..120 {
            fumble(&mut bench, rng);
            let design = bench.wait(0.016).editor.design();
            assert_eq!(W::editor(&design).unwrap().design(), design, "seed {seed}, step {step}");
            if bench.editor.faults().is_empty() {
                let built = level::<W>(&design);
                assert!(built == level::<W>(&W::design_of(&built, Source::Unknown).unwrap()));
                W::test_drive(built, bench.editor.spot().filter(|_| step % 10 == 0)).unwrap();
                sound += 1;
            } else {
                faulty += 1;
            }
            scene.begin(UVec2::new(1280, 720), Quality::Low);
            overlay.begin(scene.size());
            bench.editor.draw(bench.lens.camera, &mut scene);
            bench.editor.draw_marks(&bench.lens, &mut overlay);
            assert!(scene.is_finite());
            history.push(design);
        }
        history.dedup();
        assert!(history.len() > 12, "seed {seed} made only {} changes", history.len());
        for design in history.iter().rev() {
            bench.editor.restore(design);
            assert_eq!(&bench.editor.design(), design);
        }
    }
    assert!(sound > 50 && faulty > 10, "{sound} sound designs and {faulty} faulty ones were tried");
}

fn a_mutated_design_is_refused_or_plays<W: Workshop>() {
    const SPLICES: [&str; 16] = [
        "", "#", ".", "S", "F", "O", "\n", "\"", "-", "9999", "nan", "1e99", "(", "(-32768)", "é",
        "[[",
    ];
    let rng = &mut Rng::new(1, 0);
    let designs = [0, 1].map(|starter| (W::STARTERS[starter].design)(1));
    let mut played = 0;
    for round in 0..1500 {
        let mut text = Vec::from_iter(designs[round % 2].chars());
        for _ in 0..=rng.below(3) {
            // The keys and lists are near the top.
            let at = (rng.unit().powi(3) * text.len() as f32) as usize;
            let end = (at + rng.below(3) as usize).min(text.len());
            text.splice(at..end, rng.pick(&SPLICES).unwrap().chars());
        }
        let text = String::from_iter(text);
        match W::build(&text) {
            Ok(_) => {
                Run::with_bots(trial::<W>(&text), Skill::Normal).play_out(200);
                assert!(level::<W>(&W::editor(&text).unwrap().design()) == level::<W>(&text));
                played += 1;
            }
            Err(cause) => assert!(cause.len() > 10 && !cause.contains('\n'), "{cause:?}"),
        }
    }
    assert!((20..1000).contains(&played), "{played} were played");
}

fn a_built_in_level_opens_unchanged_and_without_faults<W: Workshop>() {
    for mode in GameOf::<W>::MODES {
        for name in mode.levels {
            let built_in =
                Setup::<GameOf<W>>::new(Options::mode(mode.name).with_level(name)).unwrap().level;
            let design = W::design_of(&built_in, Source::BuiltIn(name)).unwrap();
            // A tour or a campaign gives only its first part, and that only as a built-in.
            let is_whole = GameOf::<W>::can_import(&built_in);
            assert_eq!(
                content_key(&level::<W>(&design)) == content_key(&built_in),
                is_whole,
                "{name}"
            );
            assert_eq!(W::design_of(&built_in, Source::Unknown).is_ok(), is_whole);
            let mut bench = Bench::new::<W>(&design);
            bench.gesture(Gesture::Hover, vec2(5.0, 5.0));
            for page in [Page::Tool, Page::Level] {
                bench.editor.inspect(page, &mut Rows(&mut |_| 0));
            }
            assert_eq!(bench.wait(1.0).editor.design(), design);
            assert_eq!(bench.faults(), [], "{name} in {}", mode.name);
        }
    }
}

fn every_generated_level_is_new_and_the_bot_finishes_it<W: Workshop>() {
    let mut designs = vec![(W::STARTERS[0].design)(0)];
    for seed in (0..40).chain([u64::MAX]) {
        let design = (W::STARTERS[1].design)(seed);
        assert!(!designs.contains(&design), "seed {seed}");
        designs.push(design);
    }
    for (number, design) in designs.iter().enumerate() {
        assert_eq!(W::build(design).unwrap().warnings, [""; 0], "number {number}");
        assert_eq!(W::prove(&level::<W>(design)), Ok(()), "number {number}");
    }
}

fn a_design_reads_the_same_as_editors_save_it<W: Workshop>() {
    let design = (W::STARTERS[1].design)(3);
    for end in ["\r\n", " \t\n", "\n    ", "\n\n"] {
        assert!(level::<W>(&design.replace('\n', end)) == level::<W>(&design), "{end:?}");
    }
}

fn medals_rise_and_are_only_for_one_player_on_an_own_level<W: Workshop>() {
    let setup = trial::<W>(&(W::STARTERS[1].design)(2));
    let targets = W::Cabinet::targets(&setup).unwrap();
    assert!(targets[0] > 0 && targets.is_sorted_by(|a, b| a < b), "{targets:?}");
    let on_own = |options| Setup::<GameOf<W>>::on_level(options, setup.level.clone()).unwrap();
    assert_eq!(W::Cabinet::targets(&on_own(setup.options.clone().with_seed(9))), Some(targets));
    assert_eq!(W::Cabinet::targets(&on_own(setup.options.clone().with_players(2))), None);
    assert_eq!(W::Cabinet::targets(&on_own(Options::mode("versus"))), None);
    assert_eq!(W::Cabinet::targets(&Setup::new(Options::mode(&setup.options.mode)).unwrap()), None);

    let mut run = Run::with_bots(setup.clone(), Skill::Expert);
    let medal = |run: &Run<GameOf<W>>| {
        let view_options = &norimono_cabinet::ViewOptions::for_players(1);
        let (game, entrants, tick) = (run.game(), run.entrants(), run.tick());
        let frame = norimono_cabinet::Frame {
            setup: &setup,
            entrants,
            game,
            previous: game,
            blend: 1.0,
            tick,
            view_options,
        };
        W::Cabinet::results(&frame, 0).medal
    };
    assert_eq!(medal(&run), None);
    while run.game().score() < targets[1] && run.game().outcome().is_none() {
        run.step(&[]);
    }
    assert_eq!(medal(&run), Some(2));
}
