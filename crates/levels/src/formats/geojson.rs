//! Reads the lines and polygons of a GeoJSON file, wherever in it they are.
//!
//! Each part stays a slice of the text until it is needed. That keeps a large file small in
//! memory, and gives every fault its line.

use std::borrow::Cow;

use glam::DVec2;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::{count, line_of, quoted};
use crate::trace::{Fix, MAX_POINTS, Trace, Units};
use crate::{LevelError, Notes};

/// How deeply collections and features may nest.
const DEEPEST: usize = 4;

/// A geometry, a feature or a collection of either.
#[derive(Deserialize)]
#[serde(expecting = "a GeoJSON object")]
struct Object<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    #[serde(borrow)]
    geometry: Option<&'a RawValue>,
    #[serde(borrow, default, alias = "geometries")]
    features: Vec<&'a RawValue>,
}

struct Reader<'a> {
    text: &'a str,
    trace: Trace,
}

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    // A point has up to four numbers. Counting first bounds the memory that any list can take.
    if text.bytes().filter(|&byte| byte == b',').count() > 4 * MAX_POINTS {
        return Err(Trace::too_many_points());
    }
    let mut reader = Reader { text, trace: Trace::new(Units::Degrees) };
    reader.object(text, 0)?;
    if reader.trace.points() == 0 {
        return Err(LevelError::new("there is no line or polygon in the file"));
    }
    notes.tell(format!("GeoJSON with {}", count(reader.trace.points(), "point")));
    Ok(reader.trace)
}

impl<'a> Reader<'a> {
    fn object(&mut self, json: &'a str, depth: usize) -> Result<(), LevelError> {
        if depth > DEEPEST {
            return Err(self.blame(json, LevelError::new("collections nest too deeply")));
        }
        let Object { kind, coordinates, geometry, features } = self.parse(json)?;
        let coordinates = coordinates.map_or("[]", RawValue::get);
        match &*kind {
            "LineString" => self.line(coordinates),
            "Polygon" => self.polygon(coordinates),
            "MultiLineString" => self.each(coordinates, Self::line),
            "MultiPolygon" => self.each(coordinates, Self::polygon),
            "Point" | "MultiPoint" => Ok(()),
            "Feature" | "FeatureCollection" | "GeometryCollection" => {
                let mut parts = features.into_iter().chain(geometry);
                parts.try_for_each(|part| self.object(part.get(), depth + 1))
            }
            other => {
                let cause = format!("{} is not a type of GeoJSON", quoted(other));
                Err(self.blame(json, LevelError::new(cause)))
            }
        }
    }

    /// Takes the outer ring. Any others are holes in it.
    fn polygon(&mut self, json: &'a str) -> Result<(), LevelError> {
        let rings: Vec<&RawValue> = self.parse(json)?;
        rings.first().map_or(Ok(()), |ring| self.line(ring.get()))
    }

    fn line(&mut self, json: &'a str) -> Result<(), LevelError> {
        self.trace.start_line()?;
        self.each(json, Self::position)
    }

    fn position(&mut self, json: &'a str) -> Result<(), LevelError> {
        let numbers: Vec<Option<f64>> = self.parse(json)?;
        let [Some(longitude), Some(latitude), ..] = numbers[..] else {
            let cause = "a position is [longitude, latitude] or [longitude, latitude, height]";
            return Err(self.blame(json, LevelError::new(cause)));
        };
        let fix = Fix::at(DVec2::new(longitude, latitude));
        self.trace.push(fix).map_err(|error| self.blame(json, error))?;
        if let Some(&Some(height)) = numbers.get(2) {
            self.trace.set_height(height);
        }
        Ok(())
    }

    fn each(
        &mut self,
        list: &'a str,
        read: fn(&mut Self, &'a str) -> Result<(), LevelError>,
    ) -> Result<(), LevelError> {
        let items: Vec<&RawValue> = self.parse(list)?;
        items.into_iter().try_for_each(|item| read(self, item.get()))
    }

    fn parse<T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, LevelError> {
        serde_json::from_str(json).map_err(|error| {
            // The parser counts lines from the start of this part, and puts them in its message.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let line = line_of(self.text, self.offset(json)) + error.line().saturating_sub(1);
            LevelError::new(format!("the GeoJSON is damaged: {cause}")).on_line(Some(line))
        })
    }

    fn blame(&self, json: &str, error: LevelError) -> LevelError {
        error.at(self.text, self.offset(json))
    }

    /// Where a slice of the text starts in it.
    fn offset(&self, json: &str) -> usize {
        json.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }
}
