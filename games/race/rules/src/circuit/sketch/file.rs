//! Writes a sketch as TOML that a person can edit, and reads it back exactly.

use std::fmt;

use glam::Vec2;
use norimono_sim::SetupError;
use serde::Deserialize;
use toml::Spanned;

use super::{Item, Point, Sketch};
use crate::Class;
use crate::circuit::text::{self, word};
use crate::circuit::{
    CircuitError, Ends, Landmark, Light, MOST_LANDMARKS, Paving, Roadwork, Season, Setting, Side,
    Theme, Waypoint, Weather,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    kind: Ends,
    #[serde(default)]
    theme: Theme,
    season: Option<Season>,
    light: Option<Light>,
    #[serde(default)]
    weather: Weather,
    class: Option<Class>,
    #[serde(default)]
    surface: Paving,
    width: Option<Spanned<f32>>,
    start: Option<Spanned<f32>>,
    points: Vec<Spanned<PointSpec>>,
    #[serde(default)]
    items: Vec<Spanned<ItemSpec>>,
}

/// A point as it is written, with `y` to the north as on a map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point such as { x = 0, y = 0 }")]
struct PointSpec {
    x: f32,
    y: f32,
    #[serde(default)]
    height: f32,
    width: Option<f32>,
    #[serde(default)]
    straight: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an item such as { at = 1.5, ramp = 2 }")]
struct ItemSpec {
    at: f32,
    to: Option<f32>,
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

impl Sketch {
    /// Reads a sketch, which need not be one that can be built.
    ///
    /// ```
    /// # use norimono_race::circuit::Sketch;
    /// let ring = "points = [
    ///     { x = 100, y = 0 }, { x = 0, y = 100 }, { x = -100, y = 0 }, { x = 0, y = -100 },
    /// ]";
    /// assert_eq!(Sketch::parse(ring)?.bake()?.length().round(), 628.0);
    /// # Ok::<(), norimono_race::circuit::CircuitError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, CircuitError> {
        // Every word in a sketch is one of ours, so its letter case means nothing.
        let file: File = text::parse(&text.to_ascii_lowercase())?;
        let File { theme, season, light, weather, class, surface, .. } = file;
        let setting = Setting { season, light, weather, class, sights: Vec::new() };
        let mut sketch = Self { theme, setting, surface, ..Self::blank(file.kind) };
        let blame = |offset| move |error| CircuitError::in_text(text, Some(offset), &error);
        if let Some(width) = &file.width {
            sketch.width = *width.get_ref();
            check_width(sketch.width).map_err(blame(width.span().start))?;
        }
        for spec in &file.points {
            sketch.add_point(spec.get_ref()).map_err(blame(spec.span().start))?;
        }
        if let Some(start) = &file.start {
            let anchor = *start.get_ref();
            sketch.check_anchor("the start", anchor).map_err(blame(start.span().start))?;
            if sketch.ends == Ends::Open && anchor != 0.0 {
                let error = SetupError::new("a stage starts at its first point");
                return Err(blame(start.span().start)(error));
            }
            sketch.start = anchor;
        }
        for spec in &file.items {
            sketch.add_item(spec.get_ref()).map_err(blame(spec.span().start))?;
        }
        Ok(sketch)
    }

    /// Whether one more item of a kind is within the limits.
    pub fn has_room_for(&self, roadwork: Roadwork) -> bool {
        let is_landmark = |roadwork| matches!(roadwork, Roadwork::Landmark(..));
        let landmarks = self.items.iter().filter(|item| is_landmark(item.roadwork)).count();
        self.items.len() < Self::MOST_ITEMS
            && (!is_landmark(roadwork) || landmarks < MOST_LANDMARKS)
    }

    fn add_point(&mut self, spec: &PointSpec) -> Result<(), SetupError> {
        let position = Vec2::new(spec.x, 0.0 - spec.y);
        let width = spec.width.unwrap_or(self.width);
        SetupError::within("the number of points", self.points.len() + 1, 0..=Self::MOST_POINTS)?;
        let from_origin = position.length();
        SetupError::within("the distance from the origin", from_origin, 0.0..=Point::FURTHEST)?;
        SetupError::within("the height", spec.height, Waypoint::HEIGHTS)?;
        check_width(width)?;
        self.points.push(Point {
            position,
            height: spec.height,
            width,
            is_straight: spec.straight,
        });
        Ok(())
    }

    fn add_item(&mut self, spec: &ItemSpec) -> Result<(), SetupError> {
        let side = spec.side.unwrap_or(Side::Left);
        let roadworks = [
            spec.surface.map(Roadwork::Pave),
            spec.bank.map(Roadwork::Bank),
            spec.tunnel.then_some(Roadwork::Tunnel),
            spec.boost.then_some(Roadwork::Boost),
            spec.crest.map(Roadwork::Crest),
            spec.ramp.map(Roadwork::Ramp),
            spec.gap.map(Roadwork::Gap),
            spec.landmark.map(|landmark| Roadwork::Landmark(landmark, side)),
        ];
        let [roadwork] = Vec::from_iter(roadworks.into_iter().flatten())[..] else {
            return Err(SetupError::new(
                "an item is one of surface, bank, tunnel, boost, crest, ramp, gap and landmark",
            ));
        };
        roadwork.check()?;
        let item = Item { at: spec.at, to: spec.to.unwrap_or(spec.at), roadwork };
        self.check_anchor("at", item.at)?;
        self.check_anchor("to", item.to)?;
        let cause = match spec.to {
            None if item.has_stretch() && !item.is_jump() => "this needs a `to`, where it ends",
            Some(_) if !item.has_stretch() => "this has a length of its own, and takes no `to`",
            _ if item.to < item.at && self.ends == Ends::Open => {
                "on a stage, `to` comes after `at`"
            }
            _ if spec.side.is_some() && spec.landmark.is_none() => "only a landmark has a side",
            _ if !self.has_room_for(roadwork) => "over the limit of 500 items or 32 landmarks",
            _ => {
                self.items.push(item);
                return Ok(());
            }
        };
        Err(SetupError::new(cause))
    }

    fn check_anchor(&self, name: &str, anchor: f32) -> Result<(), SetupError> {
        SetupError::within(name, anchor, 0.0..=self.legs() as f32)
    }
}

fn check_width(width: f32) -> Result<(), SetupError> {
    SetupError::within("the width", width, Waypoint::WIDTHS)
}

impl fmt::Display for Sketch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ends == Ends::Open {
            writeln!(out, "kind = \"stage\"")?;
        }
        out.write_str(&text::setting_lines(self.theme, &self.setting))?;
        if self.surface != Paving::Asphalt {
            writeln!(out, "surface = {}", word(&self.surface))?;
        }
        writeln!(out, "width = {}", self.width)?;
        if self.start != 0.0 {
            writeln!(out, "start = {}", self.start)?;
        }
        writeln!(out, "points = [")?;
        for point in &self.points {
            write!(out, "    {{ x = {}, y = {}", point.position.x, 0.0 - point.position.y)?;
            if point.height != 0.0 {
                write!(out, ", height = {}", point.height)?;
            }
            if point.width != self.width {
                write!(out, ", width = {}", point.width)?;
            }
            writeln!(out, "{} }},", if point.is_straight { ", straight = true" } else { "" })?;
        }
        if !self.items.is_empty() {
            writeln!(out, "]\nitems = [")?;
        }
        self.items.iter().try_for_each(|item| write_item(out, item))?;
        writeln!(out, "]")
    }
}

fn write_item(out: &mut fmt::Formatter<'_>, item: &Item) -> fmt::Result {
    write!(out, "    {{ at = {}, ", item.at)?;
    if item.has_stretch() {
        write!(out, "to = {}, ", item.to)?;
    }
    match item.roadwork {
        Roadwork::Pave(paving) => write!(out, "surface = {}", word(&paving)),
        Roadwork::Bank(degrees) => write!(out, "bank = {degrees}"),
        Roadwork::Tunnel => write!(out, "tunnel = true"),
        Roadwork::Boost => write!(out, "boost = true"),
        Roadwork::Crest(height) => write!(out, "crest = {height}"),
        Roadwork::Ramp(height) => write!(out, "ramp = {height}"),
        Roadwork::Gap(length) => write!(out, "gap = {length}"),
        Roadwork::Landmark(landmark, side) => {
            write!(out, "landmark = {}, side = {}", word(&landmark), word(&side))
        }
    }?;
    writeln!(out, " }},")
}
