//! One straight or arc of a plan, and what is built along it.

use glam::DVec2;
use norimono_sim::SetupError;
use serde::Deserialize;

use crate::circuit::{Landmark, Paving, Roadwork, Side, Waypoint};

/// A part of the road as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PartSpec {
    straight: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
    radius: Option<f64>,
    length: Option<f64>,
    height: Option<f32>,
    width: Option<f32>,
    surface: Option<Paving>,
    bank: Option<f32>,
    #[serde(default)]
    tunnel: bool,
    #[serde(default)]
    boost: bool,
    crest: Option<f32>,
    ramp: Option<f32>,
    gap: Option<f32>,
    landmark: Option<Landmark>,
    side: Option<Side>,
}

impl PartSpec {
    /// What it asks to have built, on a part of `length` metres that turns by `degrees`.
    fn roadworks(&self, length: f32, degrees: f32) -> Result<Vec<Roadwork>, SetupError> {
        let figures = [
            self.bank.map(Roadwork::Bank),
            self.crest.map(Roadwork::Crest),
            self.ramp.map(Roadwork::Ramp),
            self.gap.map(Roadwork::Gap),
        ];
        figures.into_iter().flatten().try_for_each(Roadwork::check)?;
        if self.bank.is_some() && degrees == 0.0 {
            return Err(SetupError::new("only a turn can have a bank"));
        }
        if self.side.is_some() && self.landmark.is_none() {
            return Err(SetupError::new("only a landmark has a side"));
        }

        let on_the_road = [
            ("a boost", self.boost.then_some(Roadwork::Boost)),
            ("a crest", self.crest.map(Roadwork::Crest)),
            ("a ramp", self.ramp.map(Roadwork::Ramp)),
            ("a gap", self.gap.map(Roadwork::Gap)),
        ];
        let mut on_the_road = on_the_road.into_iter().filter_map(|(name, it)| Some((name, it?)));
        let feature = match (on_the_road.next(), on_the_road.next()) {
            (Some((one, _)), Some((other, _))) => {
                return Err(SetupError::new(format!("{one} and {other} need a part each")));
            }
            (Some((name, feature)), None) if feature.length() > length => {
                let least = feature.length();
                return Err(SetupError::new(format!(
                    "{name} of this size needs a part of {least} m or more"
                )));
            }
            (feature, _) => feature.map(|(_, feature)| feature),
        };

        // A landmark on the outside of a turn is in view all the way to it.
        let side = self.side.unwrap_or(Side::of(-degrees));
        let roadworks = [
            self.surface.map(Roadwork::Pave),
            self.bank.map(|bank| Roadwork::Bank(bank.copysign(degrees))),
            self.tunnel.then_some(Roadwork::Tunnel),
            self.landmark.map(|landmark| Roadwork::Landmark(landmark, side)),
            feature,
        ];
        Ok(roadworks.into_iter().flatten().collect())
    }
}

/// A straight or an arc, in metres and radians. Height and width apply at its middle.
pub(super) struct Part {
    pub length: f64,
    pub turn: f64,
    pub height: Option<f32>,
    pub width: f32,
    pub roadworks: Vec<Roadwork>,
}

impl Part {
    pub(super) fn new(spec: &PartSpec, default_width: f32) -> Result<Self, SetupError> {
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
        let roadworks = spec.roadworks(length as f32, degrees as f32)?;
        Ok(Self { length, turn: degrees.to_radians(), height: spec.height, width, roadworks })
    }

    /// The way from its start to the point a `share` along it, when it sets off at `angle`.
    pub(super) fn chord(&self, angle: f64, share: f64) -> DVec2 {
        let half_turn = 0.5 * self.turn * share;
        let shortening = if half_turn == 0.0 { 1.0 } else { libm::sin(half_turn) / half_turn };
        DVec2::from_angle(angle + half_turn) * (self.length * share * shortening)
    }
}

pub(super) fn check_width(width: f32) -> Result<(), SetupError> {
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

pub(super) fn total_length(parts: &[Part]) -> f64 {
    parts.iter().map(|part| part.length).sum()
}

/// Each part with the angle at which it sets off.
pub(super) fn with_angles(parts: &[Part], start: f64) -> impl Iterator<Item = (&Part, f64)> {
    parts.iter().scan(start, |angle, part| {
        let before = *angle;
        *angle += part.turn;
        Some((part, before))
    })
}
