//! Opening a finished level changes nothing, and the first change keeps the rest of it.

use norimono_cabinet::editing::{Page, Source, Workshop};
use norimono_race::circuit::{BUILT_IN, Circuit, Sketch, Theme, built_in};
use norimono_race_cabinet::RaceWorkshop;

use crate::bench::{Bench, CODE_BYTES, build, deflated};
use crate::designs::{drawn_line, import};

fn assert_alike(name: &str, given: &Circuit, fitted: &Circuit) {
    assert!((fitted.course_length() / given.course_length() - 1.0).abs() < 0.005, "{name}");
    let (mut hint, mut unlike) = (0, 0);
    for (station, frame) in given.frames().iter().enumerate().take(given.course_stations()) {
        let found = fitted.locate(frame.centre, hint);
        hint = found.station;
        let width = |edges: [norimono_race::circuit::Edge; 2]| edges[0].road + edges[1].road;
        let misses = [
            found.lateral / 1.2,
            (found.frame.height - frame.height) / 1.5,
            (width(found.frame.edges) - width(frame.edges)) / 1.2,
            (found.frame.bank - frame.bank) / 0.08,
        ];
        assert!(misses.iter().all(|miss| miss.abs() < 1.0), "{name} at {station}: {misses:?}");
        let [old, new] = [
            given.roadway(station as u32),
            fitted.roadway(fitted.station_at(found.distance + 1.0)),
        ];
        let is_same =
            (old.paving, old.feature, old.tunnel) == (new.paving, new.feature, new.tunnel);
        unlike += usize::from(!is_same);
    }
    assert!(unlike <= 16, "{name}: {unlike} stations are built otherwise");
    let sights = |circuit: &Circuit| circuit.setting().sights.clone();
    assert_eq!(sights(given).len(), sights(fitted).len(), "{name}");
    for (old, new) in sights(given).into_iter().zip(sights(fitted)) {
        assert!((old.landmark, old.side) == (new.landmark, new.side), "{name}");
        assert!(old.station.abs_diff(new.station) < 4, "{name}");
    }
    assert_eq!((given.theme(), given.light()), (fitted.theme(), fitted.light()));
    assert!(given.theme() != Theme::Parkland || given.season() == fitted.season());
}

#[test]
fn a_sketch_of_a_built_in_level_is_nearly_that_level() {
    for name in BUILT_IN {
        let circuit = built_in(name).unwrap();
        let design = Sketch::of(&circuit).to_string();
        assert_alike(name, &circuit, &build(&design));
        assert!(deflated(&design) < CODE_BYTES, "{name}");
    }
}

#[test]
fn a_sketch_of_an_import_is_nearly_that_import() {
    let recording = include_bytes!("../../../../../levels/highland.gpx");
    let table = include_bytes!("../../../../../levels/clover.csv");
    let line = drawn_line(7.0, 44.0);
    for (name, bytes) in [("a.gpx", &recording[..]), ("b.csv", table), ("c.json", line.as_bytes())]
    {
        let circuit = import(name, bytes);
        assert_alike(name, &circuit, &build(&Sketch::of(&circuit).to_string()));
    }
}

#[test]
fn a_level_is_untouched_until_it_is_changed_and_again_after_undo() {
    let circuit = built_in("spiral").unwrap();
    for source in [Source::BuiltIn("spiral"), Source::Unknown] {
        let design = RaceWorkshop::design_of(&circuit, source).unwrap();
        let mut bench = Bench::open(&format!("\n\n\n{design}"));
        for tool in 0..bench.editor.tools().len() {
            bench.editor.choose_tool(tool);
            bench.frame();
        }
        assert_eq!(bench.editor.design(), design);
        bench.row(Page::Level, "Weather", 1);
        assert_ne!(bench.circuit(), *circuit);
        bench.editor.restore(&design);
        assert_eq!(bench.circuit(), *circuit);
    }
}

#[test]
fn an_import_gets_back_its_own_start_and_another_look_in_two_clicks() {
    let file = drawn_line(7.0, 44.0);
    let circuit = import("line.json", file.as_bytes());
    let design = RaceWorkshop::design_of(&circuit, Source::File("line.json", file.as_bytes()));
    let mut bench = Bench::open(&design.unwrap());
    bench.row(Page::Level, "Look", 1);
    bench.take("Start");
    bench.row(Page::Tool, "The file's own start", 1);
    let mended = bench.circuit();
    // The file begins at its easternmost point.
    let east = mended.frames().iter().map(|frame| frame.centre.x).fold(f32::MIN, f32::max);
    assert!(east - mended.frame(0.0).centre.x < 3.0 && east - circuit.frame(0.0).centre.x > 50.0);
    assert!(mended.theme() != circuit.theme() && deflated(&bench.editor.design()) < CODE_BYTES);
}
