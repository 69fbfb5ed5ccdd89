//! Reads a circuit's plan, a TOML list of straights and arcs, and lays it out as a centre line.

use std::f64::consts::TAU;

use glam::{DMat2, DVec2};
use norimono_sim::SetupError;
use norimono_sim::math::lerp;
use serde::Deserialize;
use toml::Spanned;

use super::{Circuit, CircuitError, Theme, Waypoint};

/// How far the turns may be from adding up to whole circles, in degrees.
const TURN_SLACK: f64 = 10.0;
/// How far the road may end from its start, as a share of its length.
const GAP_SLACK: f64 = 0.05;
/// The distance between the points that are laid out, in metres.
const STEP: f64 = 0.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    reverse: bool,
    heading: Option<Spanned<f64>>,
    width: Option<Spanned<f32>>,
    road: Vec<Spanned<PartSpec>>,
}

/// A part of the road as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartSpec {
    straight: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
    radius: Option<f64>,
    length: Option<f64>,
    height: Option<f32>,
    width: Option<f32>,
}

/// A straight or an arc, in metres and radians. Height and width apply at its middle.
struct Part {
    length: f64,
    turn: f64,
    height: Option<f32>,
    width: f32,
}

impl Part {
    fn new(spec: &PartSpec, default_width: f32) -> Result<Self, SetupError> {
        let (length, degrees) = match (spec.straight, spec.left, spec.right) {
            (Some(length), None, None) if spec.radius.or(spec.length).is_none() => (length, 0.0),
            (None, Some(degrees), None) => (arc_length(spec, degrees)?, -degrees),
            (None, None, Some(degrees)) => (arc_length(spec, degrees)?, degrees),
            _ => {
                return Err(SetupError::new(
                    "a part is { straight = METRES }, or { left = DEGREES, radius = METRES }, or \
                     the same with right",
                ));
            }
        };
        let width = spec.width.unwrap_or(default_width);
        SetupError::within("the length", length, 1.0..=50_000.0)?;
        SetupError::within("the height", spec.height.unwrap_or(0.0), Waypoint::HEIGHTS)?;
        check_width(width)?;
        Ok(Self { length, turn: degrees.to_radians(), height: spec.height, width })
    }

    /// The way from its start to the point a `share` along it, when it sets off at `angle`.
    fn chord(&self, angle: f64, share: f64) -> DVec2 {
        let half_turn = 0.5 * self.turn * share;
        let shortening = if half_turn == 0.0 { 1.0 } else { libm::sin(half_turn) / half_turn };
        DVec2::from_angle(angle + half_turn) * (self.length * share * shortening)
    }
}

fn check_width(width: f32) -> Result<(), SetupError> {
    SetupError::within("the width", width, Waypoint::WIDTHS)
}

fn arc_length(spec: &PartSpec, degrees: f64) -> Result<f64, SetupError> {
    SetupError::within("the turn", degrees, 0.1..=360.0)?;
    let radius = match (spec.radius, spec.length) {
        (Some(radius), None) => radius,
        (None, Some(length)) => length / degrees.to_radians(),
        _ => return Err(SetupError::new("a turn needs either a radius or a length")),
    };
    SetupError::within("the radius", radius, Waypoint::TIGHTEST_RADIUS.into()..=100_000.0)?;
    Ok(radius * degrees.to_radians())
}

/// A circuit's plan, closed into a loop and ready to bake.
#[derive(Clone, Debug)]
pub struct Plan {
    theme: Theme,
    line: Vec<Waypoint>,
    gap: f32,
}

impl Plan {
    /// Reads a plan from TOML.
    ///
    /// ```
    /// # use norimono_race::circuit::Plan;
    /// let oval = "road = [
    ///     { straight = 100 }, { right = 180, radius = 50 },
    ///     { straight = 200 }, { right = 180, radius = 50 }, { straight = 100 },
    /// ]";
    /// assert_eq!(Plan::parse(oval)?.bake()?.length().round(), 714.0);
    /// # Ok::<(), norimono_race::circuit::CircuitError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, CircuitError> {
        let error_at = |offset: Option<usize>, cause: &dyn ToString| CircuitError {
            line: offset.map(|end| 1 + text.bytes().take(end).filter(|&b| b == b'\n').count()),
            cause: cause.to_string(),
        };
        let file: File = toml::from_str(text).map_err(|error| {
            let cause = error.message().replace("f64", "a number").replace("f32", "a number");
            error_at(error.span().map(|span| span.start), &cause)
        })?;

        let (mut heading, mut width) = (0.0, Waypoint::DEFAULT_WIDTH);
        if let Some(given) = &file.heading {
            heading = *given.get_ref();
            SetupError::within("the heading", heading, -360.0..=360.0)
                .map_err(|error| error_at(Some(given.span().start), &error))?;
        }
        if let Some(given) = &file.width {
            width = *given.get_ref();
            check_width(width).map_err(|error| error_at(Some(given.span().start), &error))?;
        }
        let part = |spec: &Spanned<PartSpec>| {
            Part::new(spec.get_ref(), width)
                .map_err(|error| error_at(Some(spec.span().start), &error))
        };
        let mut parts = file.road.iter().map(part).collect::<Result<Vec<_>, _>>()?;
        Circuit::check_length(total_length(&parts))?;

        // A compass heading starts at north, and an angle on the ground at east.
        let angle = (heading - 90.0_f64).to_radians();
        close_turns(&mut parts)?;
        let gap = close_gap(&mut parts, angle)? as f32;
        let plan = Self { theme: file.theme, line: lay_out(&parts, angle), gap };
        Ok(if file.reverse { plan.reversed() } else { plan })
    }

    /// How far from its start the road ended as written, in metres, before its parts were
    /// stretched to meet.
    pub fn gap(&self) -> f32 {
        self.gap
    }

    /// The same road and start line, driven the other way.
    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.line[1..].reverse();
        self
    }

    /// Builds the circuit.
    pub fn bake(&self) -> Result<Circuit, CircuitError> {
        Circuit::bake(&self.line, self.theme)
    }
}

fn total_length(parts: &[Part]) -> f64 {
    parts.iter().map(|part| part.length).sum()
}

/// Each part with the angle at which it sets off.
fn with_angles(parts: &[Part], start: f64) -> impl Iterator<Item = (&Part, f64)> {
    parts.iter().scan(start, |angle, part| {
        let before = *angle;
        *angle += part.turn;
        Some((part, before))
    })
}

/// Shares out what the turns lack of whole circles, so that the road ends as it set off.
fn close_turns(parts: &mut [Part]) -> Result<(), CircuitError> {
    let total: f64 = parts.iter().map(|part| part.turn).sum();
    let excess = total - TAU * (total / TAU).round();
    if excess.abs().to_degrees() > TURN_SLACK {
        return Err(CircuitError::new(format!(
            "not a loop: the right turns less the left ones make {:.0}°, but must make 360°, \
             -360° or, for a figure of eight, 0°",
            total.to_degrees()
        )));
    }
    let turning: f64 = parts.iter().map(|part| part.turn.abs()).sum();
    for part in parts.iter_mut().filter(|part| part.turn != 0.0) {
        part.turn -= excess * part.turn.abs() / turning;
    }
    Ok(())
}

/// Stretches the parts, as little as will do, until the road ends at its start. Straights stay
/// straight and arcs keep their angles. Returns the gap that it closed.
fn close_gap(parts: &mut [Part], angle: f64) -> Result<f64, CircuitError> {
    let chords = Vec::from_iter(with_angles(parts, angle).map(|(part, at)| part.chord(at, 1.0)));
    let gap: DVec2 = chords.iter().sum();

    // Least squares: each part grows in proportion to how well it lines up with one vector.
    let mut give = DMat2::IDENTITY * 1e-6;
    for (part, &chord) in parts.iter().zip(&chords) {
        give += DMat2::from_cols(chord * chord.x, chord * chord.y) / part.length;
    }
    let pull = give.inverse() * -gap;
    let growth = |part: &Part, chord: DVec2| pull.dot(chord) / part.length;

    let distorts = parts.iter().zip(&chords).any(|(part, &chord)| growth(part, chord).abs() > 0.5);
    if distorts || gap.length() > GAP_SLACK * total_length(parts) {
        return Err(CircuitError::new(format!(
            "not a loop: the road ends {:.0} m {} and {:.0} m {} of its start",
            gap.x.abs(),
            if gap.x < 0.0 { "west" } else { "east" },
            gap.y.abs(),
            if gap.y < 0.0 { "north" } else { "south" },
        )));
    }
    for (part, &chord) in parts.iter_mut().zip(&chords) {
        part.length *= 1.0 + growth(part, chord);
    }
    Ok(gap.length())
}

fn lay_out(parts: &[Part], angle: f64) -> Vec<Waypoint> {
    let heights = Profile::new(parts, |part| part.height);
    let widths = Profile::new(parts, |part| Some(part.width));
    let (mut line, mut start, mut distance) = (Vec::new(), DVec2::ZERO, 0.0);
    for (part, angle) in with_angles(parts, angle) {
        let steps = (part.length / STEP).ceil() as u32;
        for share in (0..steps).map(|step| f64::from(step) / f64::from(steps)) {
            let along = distance + share * part.length;
            line.push(Waypoint {
                position: (start + part.chord(angle, share)).as_vec2(),
                height: heights.at(along),
                road: [0.5 * widths.at(along); 2],
            });
        }
        start += part.chord(angle, 1.0);
        distance += part.length;
    }
    line
}

/// A value that some parts give at their middles, and that changes evenly between them.
struct Profile {
    /// Distances and values, with one more at each end from the neighbouring laps.
    marks: Vec<(f64, f32)>,
}

impl Profile {
    fn new(parts: &[Part], value: impl Fn(&Part) -> Option<f32>) -> Self {
        let (mut marks, mut lap) = (Vec::new(), 0.0);
        for part in parts {
            marks.extend(value(part).map(|value| (lap + 0.5 * part.length, value)));
            lap += part.length;
        }
        let [first, last] = [marks.first(), marks.last()].map(|m| *m.unwrap_or(&(0.0, 0.0)));
        marks.insert(0, (last.0 - lap, last.1));
        marks.push((first.0 + lap, first.1));
        Self { marks }
    }

    fn at(&self, distance: f64) -> f32 {
        let next = self.marks.partition_point(|mark| mark.0 <= distance);
        let next = next.clamp(1, self.marks.len() - 1);
        let ((from, before), (to, after)) = (self.marks[next - 1], self.marks[next]);
        lerp(before, after, ((distance - from) / (to - from)) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn oval(back_straight: &str) -> Result<Plan, CircuitError> {
        Plan::parse(&format!(
            "road = [\n{{ straight = 200 }}, {{ left = 180, radius = 50 }},\n\
             {back_straight},\n{{ left = 180, length = 157.08 }},\n]"
        ))
    }

    #[test]
    fn a_small_gap_is_closed_by_stretching_the_straights() {
        let plan = oval("{ straight = 220 }").unwrap();
        assert_eq!(plan.gap().round(), 20.0);
        let circuit = plan.bake().unwrap();
        assert!((circuit.length() - 733.2).abs() < 1.0);
        assert!((10..200).all(|metres| circuit.frame(metres as f32).curvature.abs() < 0.001));
    }

    #[test]
    fn a_wide_gap_is_refused_with_where_the_road_ends() {
        let cause = oval("{ straight = 300 }").unwrap_err().cause;
        assert!(cause.starts_with("not a loop") && cause.contains("100 m south"), "{cause}");
        assert!(oval("{ right = 40, radius = 90 }").unwrap_err().cause.contains("-320°"));
    }

    #[test]
    fn a_bad_part_is_refused_with_its_line() {
        for part in [
            "{ straight = nan }",
            "{ straight = 200, width = 2 }",
            "{ straigth = 200 }",
            "{ left = 90 }",
            "{ left = 90, right = 90, radius = 20 }",
            "{ right = 90, radius = 1 }",
        ] {
            assert_eq!(oval(part).unwrap_err().line, Some(3), "{part}");
        }
    }
}
