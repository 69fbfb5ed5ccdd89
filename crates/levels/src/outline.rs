//! The few points that a drawn line's road is made from, and their text.
//!
//! Storing these makes a stored format of the shaping in `trace/road.rs`, but not of the search for
//! the lap. They hold no place on Earth, no height, and nothing that was left out of the road.

use std::fmt;

use glam::Vec2;
use norimono_race::circuit::{Circuit, Ends, Waypoint, text};
use norimono_sim::SetupError;
use serde::Deserialize;

use crate::LevelError;

/// The most points in an outline. For more, the baked stations are about as short.
const MOST_POINTS: usize = 1_000;
/// The bits of two neighbours' coordinates differ in about twenty places: three digits and some.
const WHOLE_DIGITS: u32 = 3;

/// A level line of the usual width, cleaned and ready to be shaped into a road.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub(crate) ends: Ends,
    pub(crate) line: Vec<Waypoint>,
    /// A lap's length in the file, in metres.
    pub(crate) length: f64,
    /// Whether nothing notable was cut out of it.
    pub(crate) is_whole: bool,
    /// How far its points scatter, in metres.
    pub(crate) noise: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    kind: Ends,
    length: f64,
    #[serde(default)]
    whole: bool,
    #[serde(default)]
    noise: f32,
    line: String,
}

impl Outline {
    /// Whether it is short, and its origin is in the middle of a run of its own points. The origin
    /// is the middle of a file's first points, so elsewhere it would tell where a recording began.
    pub(crate) fn can_be_shared(&self) -> bool {
        const RUN: usize = 25;
        let run = RUN.min(self.line.len());
        let holds_origin = |first: usize| {
            let places = || self.line.iter().cycle().skip(first).take(run).map(|it| it.position);
            let beyond = |way: Vec2| places().filter(|place| place.dot(way) > 1.0).count();
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .into_iter()
                .all(|way| beyond(way) <= 2 * run / 3)
        };
        self.line.len() <= MOST_POINTS && (0..self.line.len()).any(holds_origin)
    }

    pub(crate) fn parse(design: &str) -> Result<Self, LevelError> {
        let file: File = text::parse(design).map_err(LevelError::of_circuit)?;
        let numbers = text::unpack(&file.line, WHOLE_DIGITS).filter(|it| it.len() % 2 == 0);
        let numbers = numbers.ok_or_else(|| LevelError::new("the line is damaged"))?;
        let mut bits = [0_u32; 2];
        let waypoint = |steps: &[i64; 2]| {
            bits = [0, 1].map(|axis| bits[axis].wrapping_add(steps[axis] as u32));
            let road = [0.5 * Waypoint::DEFAULT_WIDTH; 2];
            Waypoint { position: bits.map(f32::from_bits).into(), height: 0.0, road }
        };
        let check =
            |name, value, range| SetupError::within(name, value, range).map_err(LevelError::new);
        check("the number of points", (numbers.len() / 2) as f64, 2.0..=MOST_POINTS as f64)?;
        check("the length", file.length, 100.0..=100_000.0)?;
        check("the noise", file.noise.into(), 0.0..=5.0)?;
        let line = Vec::from_iter(numbers.as_chunks().0.iter().map(waypoint));
        for point in &line {
            check("a point's distance from the origin", point.position.length().into(), 0.0..=1e5)?;
        }
        Circuit::check_length(file.kind.length(&line)).map_err(LevelError::of_circuit)?;
        Ok(Self {
            ends: file.kind,
            line,
            length: file.length,
            is_whole: file.whole,
            noise: file.noise,
        })
    }
}

/// Each coordinate is the difference between its bits and the last one's, so that it is exact.
impl fmt::Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut numbers, mut last) = (Vec::new(), [0_u32; 2]);
        for point in &self.line {
            let bits = point.position.to_array().map(f32::to_bits);
            numbers
                .extend([0, 1].map(|axis| i64::from(bits[axis].wrapping_sub(last[axis]) as i32)));
            last = bits;
        }
        if self.ends == Ends::Open {
            writeln!(out, "kind = \"stage\"")?;
        }
        writeln!(out, "length = {}", self.length)?;
        if self.is_whole {
            writeln!(out, "whole = true")?;
        }
        if self.noise != 0.0 {
            writeln!(out, "noise = {}", self.noise)?;
        }
        writeln!(out, "line = {}", text::pack(&numbers, WHOLE_DIGITS))
    }
}
