//! Reads a level's plan, a TOML list of straights and arcs, and lays it out as a centre line.

mod closing;
mod part;

use glam::DVec2;
use norimono_sim::SetupError;
use norimono_sim::math::lerp;
use serde::Deserialize;
use toml::Spanned;

use closing::{close_gap, close_turns};
use part::{Part, PartSpec, check_width, total_length, with_angles};

use super::{
    Blueprint, Circuit, CircuitError, Ends, Light, Paving, Roadwork, Setting, Theme, Waypoint,
    Weather,
};
use crate::Class;

/// The distance between the points that are laid out, in metres.
const STEP: f64 = 0.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    kind: Ends,
    #[serde(default)]
    theme: Theme,
    light: Option<Light>,
    #[serde(default)]
    weather: Weather,
    class: Option<Class>,
    #[serde(default)]
    surface: Paving,
    #[serde(default)]
    reverse: bool,
    heading: Option<Spanned<f64>>,
    width: Option<Spanned<f32>>,
    road: Vec<Spanned<PartSpec>>,
}

/// The plan of a circuit or a stage, ready to bake.
#[derive(Clone, Debug)]
pub struct Plan {
    blueprint: Blueprint,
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
        let error_at = |offset, cause: &dyn ToString| CircuitError::in_text(text, offset, cause);
        // Every word in a plan is one of ours, so its letter case means nothing.
        let file: File = super::text::parse(&text.to_ascii_lowercase())?;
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
        let mut gap = 0.0;
        if file.kind == Ends::Joined {
            close_turns(&mut parts)?;
            gap = close_gap(&mut parts, angle)? as f32;
        }
        let blueprint = Blueprint {
            ends: file.kind,
            theme: file.theme,
            setting: Setting {
                light: file.light,
                weather: file.weather,
                class: file.class,
                ..Setting::default()
            },
            roadworks: roadworks(&parts, file.surface),
        };
        let plan = Self { blueprint, line: lay_out(&parts, angle, file.kind), gap };
        Ok(if file.reverse { plan.reversed() } else { plan })
    }

    /// How far from its start the road ended as written, in metres, before its parts were
    /// stretched to meet.
    pub fn gap(&self) -> f32 {
        self.gap
    }

    /// The same road, driven the other way. A circuit keeps its start line.
    #[must_use]
    pub fn reversed(mut self) -> Self {
        let ends = self.blueprint.ends;
        self.line[usize::from(ends == Ends::Joined)..].reverse();
        self.blueprint.reverse(Waypoint::length(&self.line, ends == Ends::Joined) as f32);
        self
    }

    /// Builds the circuit.
    pub fn bake(&self) -> Result<Circuit, CircuitError> {
        Circuit::build(&self.line, &self.blueprint)
    }
}

/// The parts' roadworks, each with its stretch, over the surface of the whole road.
fn roadworks(parts: &[Part], surface: Paving) -> Vec<([f32; 2], Roadwork)> {
    let (mut roadworks, mut start) =
        (vec![([0.0, total_length(parts) as f32], Roadwork::Pave(surface))], 0.0);
    for part in parts {
        let stretch = [start as f32, (start + part.length) as f32];
        roadworks.extend(part.roadworks.iter().map(|&roadwork| (stretch, roadwork)));
        start += part.length;
    }
    roadworks
}

fn lay_out(parts: &[Part], angle: f64, ends: Ends) -> Vec<Waypoint> {
    let heights = Profile::new(parts, ends, |part| part.height);
    let widths = Profile::new(parts, ends, |part| Some(part.width));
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
    /// Distances and values, with one more beyond each end: on a circuit, from the next lap.
    marks: Vec<(f64, f32)>,
}

impl Profile {
    fn new(parts: &[Part], ends: Ends, value: impl Fn(&Part) -> Option<f32>) -> Self {
        let (mut marks, mut lap) = (Vec::new(), 0.0);
        for part in parts {
            marks.extend(value(part).map(|value| (lap + 0.5 * part.length, value)));
            lap += part.length;
        }
        let [first, last] = [marks.first(), marks.last()].map(|m| *m.unwrap_or(&(0.0, 0.0)));
        let [before, after] =
            if ends == Ends::Joined { [last.1, first.1] } else { [first.1, last.1] };
        marks.insert(0, (last.0 - lap, before));
        marks.push((first.0 + lap, after));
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
    fn words_may_be_capitalised_or_spelt_as_they_are_spoken() {
        let bake = |kind, theme, landmark| {
            let plan = format!(
                "kind = '{kind}'\ntheme = '{theme}'\nroad = [{{ straight = 300, landmark = '{landmark}' }}]"
            );
            Plan::parse(&plan).unwrap().bake().unwrap()
        };
        assert!(bake("Stage", "HARBOR", "Big wheel") == bake("stage", "harbour", "big-wheel"));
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
            "{ straight = 200, bank = 10 }",
            "{ straight = 200, ramp = 9 }",
            "{ straight = 200, gap = nan }",
            "{ straight = 200, ramp = 1, boost = true }",
            "{ straight = 10, gap = 40 }",
            "{ straight = 200, side = 'left' }",
            "{ straight = 200, surface = 'jam' }",
            "{ straight = 200, landmark = 'moon' }",
        ] {
            assert_eq!(oval(part).unwrap_err().line, Some(3), "{part}");
        }
    }
}
