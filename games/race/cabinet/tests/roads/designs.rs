//! A design gives exactly its level, in every release, and tells nothing more.

use std::f64::consts::TAU;

use norimono_cabinet::Cabinet;
use norimono_cabinet::editing::{Source, Workshop};
use norimono_race::circuit::{BUILT_IN, Circuit, Sketch, built_in};
use norimono_race_cabinet::{RaceCabinet, RaceWorkshop};
use norimono_sim::content_key;

use crate::bench::{CODE_BYTES, OVAL, build, deflated};

/// Designs as they were first written, with their lengths in metres and their levels' keys. These
/// are never remade.
pub const SAMPLES: [(&str, f32, &str); 5] = [
    (include_str!("samples/sketch-1.toml"), 1973.0, "#6c985bb87a211fb8"),
    (include_str!("samples/sketch-stage-1.toml"), 814.0, "#10e6a6272370fed9"),
    (include_str!("samples/line-1.toml"), 3275.0, "#98393f0b4603f7fb"),
    (include_str!("samples/line-stage-1.toml"), 1706.0, "#a2428089472338aa"),
    (include_str!("samples/stations-1.toml"), 230.0, "#7a5994ca57774dfa"),
];

pub fn import(name: &str, bytes: &[u8]) -> Circuit {
    RaceCabinet::import(name, bytes).unwrap().unwrap().level
}

/// The places, in degrees, of a winding lap of 5 km in 170 points.
fn places(longitude: f64, latitude: f64) -> Vec<String> {
    let place = |step: u8| {
        let angle = f64::from(step) / 170.0 * TAU;
        let reach = 0.0055 * (1.0 + 0.3 * (3.0 * angle).cos() + 0.1 * (8.0 * angle).cos());
        format!(
            "[{:.6},{:.6}]",
            longitude + 1.4 * reach * angle.cos(),
            latitude + reach * angle.sin()
        )
    };
    (0..=170).map(place).collect()
}

fn geojson(places: &[String]) -> String {
    format!(r#"{{"type":"LineString","coordinates":[{}]}}"#, places.join(","))
}

pub fn drawn_line(longitude: f64, latitude: f64) -> String {
    geojson(&places(longitude, latitude))
}

/// The design of a file, which must give the file's own level.
fn design_of(name: &str, bytes: &[u8]) -> String {
    let circuit = import(name, bytes);
    let design = RaceWorkshop::design_of(&circuit, Source::File(name, bytes)).unwrap();
    assert_eq!(build(&design), circuit, "{name}");
    assert!(!design.lines().any(|line| line.starts_with('[')), "a design has no headings");
    design
}

#[test]
fn samples_give_the_levels_that_they_always_have() {
    let found = SAMPLES.map(|(design, ..)| build(design));
    assert_eq!(
        found.map(|circuit| (circuit.course_length().round(), content_key(&circuit))),
        SAMPLES.map(|(_, length, key)| (length, key.to_string()))
    );
}

#[test]
fn a_built_in_level_is_exact_whether_or_not_it_is_named() {
    for name in BUILT_IN {
        let circuit = built_in(name).unwrap();
        let [named, unnamed, misnamed] =
            [Source::BuiltIn(name), Source::Unknown, Source::BuiltIn("")]
                .map(|source| RaceWorkshop::design_of(&circuit, source).unwrap());
        assert!(deflated(&named) < CODE_BYTES / 2 && misnamed == unnamed, "{name}");
        assert_eq!([build(&named), build(&unnamed)], [(*circuit).clone(), (*circuit).clone()]);
    }
}

#[test]
fn an_imported_file_is_exact() {
    design_of("a.gpx", include_bytes!("../../../../../levels/highland.gpx"));
    design_of("b.csv", include_bytes!("../../../../../levels/clover.csv"));
    let plan = design_of("c.TOML", include_bytes!("../../../../../levels/bullring.toml"));
    assert!(plan.contains("straight") && !plan.contains('#'));
    design_of("d.toml", b"kind = 'stage'\n[[road]]\nstraight = 500\n");
}

#[test]
fn a_line_from_a_map_is_exact_and_fits_a_code() {
    for file in [drawn_line(136.5, 34.8), geojson(&places(-70.6, -33.4)[..90])] {
        assert!(deflated(&design_of("line.geojson", file.as_bytes())) < CODE_BYTES - 100);
    }
}

#[test]
fn a_design_tells_neither_where_a_line_is_nor_the_way_to_it() {
    let design = design_of("line.geojson", drawn_line(136.5, 34.8).as_bytes());
    let keys = design.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    assert!(keys.into_iter().all(|key| ["length", "whole", "noise", "line"].contains(&key)));
    // A lap that was reached from a home 600 m to the east has its origin at the home.
    let way = (0..30).map(|step| format!("[{:.6},34.8]", 136.517 - 0.0002 * f64::from(step)));
    let file = geojson(&Vec::from_iter(way.chain(places(136.5, 34.8))));
    let design = design_of("ride.geojson", file.as_bytes());
    assert!(design.contains("stations = ") && build(&design).stations()[0].x_mm == 0);
}

#[test]
fn a_sketch_as_people_type_it_gives_the_same_level() {
    for typed in [
        OVAL.replace('\n', "\r\n"),
        OVAL.to_uppercase(),
        OVAL.replace(", ", ",\u{a0}").replace(" = ", "\u{3000}= "),
        OVAL.replace(" = ", "=").replace("200", "2e2").replace("100", "100.0"),
        format!("# stations, road = line\n{}", OVAL.replace("},\n", "}, # a point\n\n\t")),
        Sketch::parse(OVAL).unwrap().to_string(),
    ] {
        assert_eq!(build(&typed), build(OVAL), "{typed}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let item = |item: &str| format!("{OVAL}items = [\n{item}]");
    for (design, cause) in [
        (OVAL.replace("x = 300", "x = nan"), "line 5: the distance from the origin is NaN"),
        (
            OVAL.replace("x = 300", "x = 300, width = 3"),
            "line 5: the width is 3, but must be from 6",
        ),
        (OVAL.replace("x = 300", "x = 300, z = 3"), "line 5: unknown field `z`"),
        (OVAL.replace("0.5", "7"), "line 1: the start is 7, but must be from 0 to 6"),
        (item("{ at = 1, ramp = 9 }"), "line 11: the ramp is 9"),
        (item("{ at = 1, tunnel = true }"), "line 11: this needs a `to`"),
        (item("{ at = 1, ramp = 1, gap = 9 }"), "line 11: an item is one of"),
        (item(&"{ at = 1, landmark = 'cat' },".repeat(33)), "line 11: over the limit"),
        (format!("points = [{}]", "{x=0,y=0},".repeat(4_001)), "line 1: the number of points"),
        (format!("points = []{}#", " ".repeat(1 << 20)), "the design is over the limit"),
        ("points = [{ x = 0, y = 0 }, { x = 9, y = 0 }]".into(), "too short"),
        ("stations = 'AAA'".into(), "the stations are damaged"),
        ("length = 900\nline = 'AAA'".into(), "the line is damaged"),
    ] {
        let error = RaceWorkshop::build(&design).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}
