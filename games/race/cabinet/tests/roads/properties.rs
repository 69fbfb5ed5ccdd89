//! Random edits and damaged designs. `NORIMONO_MUTATIONS` makes the search longer.

use glam::{Vec2, vec2, vec3};
use norimono_cabinet::editing::{Gesture, Page, Source, Workshop};
use norimono_race::circuit::{Sketch, built_in};
use norimono_race_cabinet::RaceWorkshop;
use norimono_sim::Rng;

use crate::bench::{Bench, OVAL, Rows, build};
use crate::designs::SAMPLES;

fn rounds(usual: u64) -> u64 {
    std::env::var("NORIMONO_MUTATIONS").ok().and_then(|it| it.parse().ok()).unwrap_or(usual)
}

/// A point of the overlay: on a handle, on the road, or anywhere.
fn somewhere(bench: &Bench, rng: &mut Rng) -> Vec2 {
    let anywhere = vec2(rng.range(-50.0, 1330.0), rng.range(-50.0, 770.0));
    let Ok(sketch) = Sketch::parse(&bench.editor.design()) else { return anywhere };
    let (curve, anchor) = (sketch.curve(), rng.unit() * sketch.legs() as f32);
    let point = curve.at(curve.metres(if rng.chance(0.4) { anchor.round() } else { anchor }));
    let place = bench.lens.project(vec3(point.position.x, point.height, point.position.y));
    place.filter(|_| rng.chance(0.8)).unwrap_or(anywhere)
}

fn do_anything(bench: &mut Bench, rng: &mut Rng) {
    match rng.below(10) {
        0..=4 => {
            if rng.chance(0.7) {
                bench.editor.choose_tool(rng.below(8) as usize);
            }
            let points = Vec::from_iter((0..=rng.below(4)).map(|_| somewhere(bench, rng)));
            bench.drag_over(&points);
        }
        5 => bench.editor.erase(),
        // Gestures in no sensible order, which may leave something held for the next step.
        6 => {
            use Gesture::{Cancel, Drag, Hover, Press, Release, Tap};
            let gesture = *rng.pick(&[Hover, Press, Press, Drag, Release, Tap, Cancel]).unwrap();
            bench.editor.gesture(gesture, somewhere(bench, rng), &bench.lens);
        }
        page => {
            let page = if page == 7 { Page::Level } else { Page::Tool };
            let mut answer = |_| i32::from(rng.chance(0.25)) * (2 * rng.below(2) as i32 - 1);
            bench.editor.inspect(page, &mut Rows(&mut answer));
        }
    }
}

#[test]
fn random_edits_are_saved_and_undone_exactly_and_build_unless_at_fault() {
    let built_in = RaceWorkshop::design_of(&built_in("rallycross").unwrap(), Source::Unknown);
    let designs = ["points = []", OVAL, SAMPLES[0].0, SAMPLES[1].0, &built_in.unwrap()];
    for seed in 0..rounds(10) {
        let mut bench = Bench::open(designs[seed as usize % designs.len()]);
        let (mut rng, mut history) = (Rng::new(seed, 0), vec![bench.editor.design()]);
        for step in 0..40 {
            do_anything(&mut bench, &mut rng);
            let design = bench.editor.design();
            if design != history[0] {
                let read = Sketch::parse(&design);
                assert_eq!(read.map(|it| it.to_string()).as_ref(), Ok(&design), "seed {seed}");
            }
            if step % 5 == 4 {
                bench.editor.gesture(Gesture::Cancel, Vec2::ZERO, &bench.lens);
                assert!(bench.frame().is_finite());
                let built = RaceWorkshop::build(&design);
                assert_eq!(
                    bench.editor.faults().is_empty(),
                    built.is_ok(),
                    "seed {seed}\n{design}"
                );
            }
            history.push(design);
        }
        history.dedup();
        assert!(history.len() > 1, "seed {seed} changed nothing");
        for design in history.iter().rev() {
            bench.editor.restore(design);
            assert_eq!(bench.editor.design(), *design, "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_design_is_refused_or_gives_a_sound_level() {
    const SCRAPS: [&str; 12] =
        ["", "-", "0", "9", "99", "e9", "e-30", "nan", ".", "A", "_____", "\u{e9}"];
    let mut sound = 0;
    for seed in 0..10 * rounds(25) {
        let mut rng = Rng::new(seed, 1);
        let mut design = SAMPLES[seed as usize % SAMPLES.len()].0.to_string();
        for _ in 0..=rng.below(2) {
            // Most damage is to numbers and to packed digits, which the parser can't catch.
            let is_packed = design.contains("'''");
            let places =
                design.match_indices(|it: char| it.is_ascii_digit() || is_packed && it < 'z');
            let places = Vec::from_iter(places.map(|(at, _)| at));
            let at = *rng.pick(&places).unwrap();
            design.replace_range(at..at + rng.below(2) as usize, rng.pick(&SCRAPS).unwrap());
        }
        if let Ok(imported) = RaceWorkshop::build(&design) {
            assert_eq!(imported.level.check(), Ok(()), "seed {seed}");
            let exact = RaceWorkshop::design_of(&imported.level, Source::Unknown).unwrap();
            assert_eq!(build(&exact), imported.level, "seed {seed}");
            let fitted = Sketch::of(&imported.level);
            assert_eq!(Sketch::parse(&fitted.to_string()), Ok(fitted), "seed {seed}");
            sound += 1;
        }
    }
    assert!(sound > 20);
}
