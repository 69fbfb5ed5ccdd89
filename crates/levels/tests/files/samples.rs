//! Shapes to write files of, and short ways to load them.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_levels::{Level, LevelError, Loaded, load};
use norimono_race::circuit::Circuit;
use norimono_rally::Maze;
use norimono_sim::Rng;

/// The length of the [`bean`], in metres.
pub const BEAN_LENGTH: f32 = 1_693.0;

/// The point, east and north, a number of laps along an anticlockwise circuit with two waists.
pub fn bean(laps: f32) -> Vec2 {
    let angle = TAU * (laps + 0.17);
    Vec2::new(340.0 * angle.cos(), 150.0 * angle.sin() + 35.0 * (3.0 * angle).sin())
}

/// Points along some laps of the [`bean`].
pub fn bean_points(laps: f32, each_lap: u16) -> Vec<Vec2> {
    let count = (laps * f32::from(each_lap)) as u16;
    (0..count).map(|point| bean(f32::from(point) / f32::from(each_lap))).collect()
}

pub fn circle(length: f32) -> Vec<Vec2> {
    (0..200).map(|point| Vec2::from_angle(point as f32 * TAU / 200.0) * length / TAU).collect()
}

pub fn closed_length(points: &[Vec2]) -> f32 {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| from.distance(*to)).sum()
}

pub fn csv(points: &[Vec2]) -> String {
    let rows = points.iter().map(|point| format!("{:.2},{:.2}\n", point.x, point.y));
    format!("x,y\n{}", String::from_iter(rows))
}

pub fn road(points: &[Vec2]) -> Circuit {
    circuit("trace.csv", csv(points))
}

pub fn polygon(corners: &[[i16; 2]]) -> Vec<Vec2> {
    corners.iter().map(|&[x, y]| Vec2::new(x.into(), y.into())).collect()
}

pub fn tightest_radius(circuit: &Circuit) -> f32 {
    1.0 / circuit.frames().iter().map(|frame| frame.curvature.abs()).fold(0.0, f32::max)
}

pub fn jittered(mut points: Vec<Vec2>, metres: f32) -> Vec<Vec2> {
    let mut rng = Rng::new(1, 0);
    for point in &mut points {
        *point += Vec2::new(rng.range(-metres, metres), rng.range(-metres, metres));
    }
    points
}

/// Points about every so many metres along a line of corners.
pub fn paced(corners: &[[i16; 2]], metres: f32) -> Vec<Vec2> {
    let leg = |ends: &[Vec2]| {
        let count = (ends[0].distance(ends[1]) / metres).ceil();
        Vec::from_iter((0..count as u16).map(|i| ends[0].lerp(ends[1], f32::from(i) / count)))
    };
    polygon(corners).windows(2).flat_map(leg).collect()
}

/// The longitude, latitude and height of points round a place at 60° north, where the published
/// length of a degree is 55,800 m eastward and 111,412 m northward. The land rises to the east.
pub fn globe(points: &[Vec2], longitude: f64) -> Vec<[f64; 3]> {
    let fix = |point: &Vec2| {
        let (east, north) = (f64::from(point.x), f64::from(point.y));
        let longitude = (longitude + east / 55_800.0 + 180.0).rem_euclid(360.0) - 180.0;
        [longitude, 60.0 + north / 111_412.0, 500.0 + 0.15 * east]
    };
    points.iter().map(fix).collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
pub fn loaded(name: &str, content: impl AsRef<[u8]>) -> Loaded {
    load(name, content.as_ref()).unwrap()
}

#[track_caller]
pub fn circuit(name: &str, content: impl AsRef<[u8]>) -> Circuit {
    let Level::Circuit(circuit) = loaded(name, content).level else { panic!("not a circuit") };
    circuit
}

#[track_caller]
pub fn maze(name: &str, content: impl AsRef<[u8]>) -> Maze {
    let Level::Maze(maze) = loaded(name, content).level else { panic!("not a maze") };
    maze
}

#[track_caller]
pub fn assert_refused(name: &str, content: impl AsRef<[u8]>, line: Option<usize>, words: &str) {
    let error: LevelError = load(name, content.as_ref()).unwrap_err();
    assert!(error.line == line && error.cause.contains(words), "{error}");
}

#[track_caller]
pub fn assert_warned(name: &str, content: impl AsRef<[u8]>, words: &str) {
    let warnings = loaded(name, content).warnings;
    assert!(warnings.iter().any(|warning| warning.contains(words)), "{warnings:?}");
}

#[track_caller]
pub fn assert_length(circuit: &Circuit, metres: f32, share: f32) {
    assert!((circuit.length() / metres - 1.0).abs() < share, "{} m", circuit.length());
}

/// Asserts a stage, and its length from start to finish.
#[track_caller]
pub fn assert_stage(circuit: &Circuit, metres: f32, share: f32) {
    assert!(circuit.stage().is_some(), "a lap of {} m", circuit.length());
    let length = circuit.course_length();
    assert!((length / metres - 1.0).abs() < share, "{length} m");
}

#[track_caller]
pub fn assert_lap(circuit: &Circuit, metres: f32, share: f32) {
    assert!(circuit.stage().is_none(), "a stage of {} m", circuit.course_length());
    assert_length(circuit, metres, share);
}

pub fn has_bridge(circuit: &Circuit) -> bool {
    circuit.stations().iter().any(|station| station.bridge)
}
