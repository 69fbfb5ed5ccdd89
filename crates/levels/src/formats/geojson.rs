//! Reads the lines and polygons of a GeoJSON file, wherever in it they are.
//!
//! Each part stays a slice of the text until it is needed. That keeps a large file small in
//! memory, and gives every fault its line.

use std::borrow::Cow;
use std::fmt;

use glam::DVec2;
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::LevelError;
use crate::error::{count, line_of, quoted};
use crate::notes::Notes;
use crate::trace::{Fix, MAX_POINTS, Trace, Units};

/// How deeply collections and features may nest.
const DEEPEST: usize = 4;

/// A geometry, a feature or a collection of either.
#[derive(Deserialize)]
#[serde(expecting = "a GeoJSON object")]
struct GeoJsonObject<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    #[serde(borrow)]
    geometry: Option<Box<GeoJsonObject<'a>>>,
    #[serde(borrow, default, alias = "geometries")]
    features: Vec<&'a RawValue>,
}

/// A list of a longitude, a latitude and perhaps a height. Loggers add the time and more.
#[derive(Default)]
struct Position {
    place: DVec2,
    height: Option<f64>,
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Position {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("[longitude, latitude]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        let (Some(longitude), Some(latitude)) = (list.next_element()?, list.next_element()?) else {
            return Err(A::Error::custom("a position is [longitude, latitude], then any height"));
        };
        let height = list.next_element()?.flatten();
        while list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Self { place: DVec2::new(longitude, latitude), height })
    }
}

struct GeoJsonReader<'a> {
    text: &'a str,
    trace: Trace,
}

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    // A point has up to four numbers. Counting first bounds the memory that any list can take.
    if text.bytes().filter(|&byte| byte == b',').count() > 4 * MAX_POINTS {
        return Err(Trace::too_many_points());
    }
    let mut reader = GeoJsonReader { text, trace: Trace::new(Units::Degrees) };
    reader.object(text, 0)?;
    if reader.trace.points() == 0 {
        return Err(LevelError::new("there is no line or polygon in the file"));
    }
    notes.tell(format!("GeoJSON with {}", count(reader.trace.points(), "point")));
    Ok(reader.trace)
}

impl<'a> GeoJsonReader<'a> {
    fn object(&mut self, json: &'a str, depth: usize) -> Result<(), LevelError> {
        if depth > DEEPEST {
            return Err(self.blame(json, LevelError::new("collections nest too deeply")));
        }
        let object: GeoJsonObject<'a> = self.parse(json)?;
        // A feature stands for its geometry.
        let GeoJsonObject { kind, coordinates, features, .. } = match object.geometry {
            Some(geometry) if object.kind == "Feature" => *geometry,
            _ => object,
        };
        let coordinates = coordinates.map_or("[]", RawValue::get);
        match &*kind {
            "LineString" => self.line(coordinates),
            "Polygon" => self.polygon(coordinates),
            "MultiLineString" => self.each(coordinates, Self::line),
            "MultiPolygon" => self.each(coordinates, Self::polygon),
            "Point" | "MultiPoint" => Ok(()),
            "Feature" | "FeatureCollection" | "GeometryCollection" => {
                features.into_iter().try_for_each(|part| self.object(part.get(), depth + 1))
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
        if let Some(ring) = rings.first() {
            self.line(ring.get())?;
            self.trace.close_line();
        }
        Ok(())
    }

    fn line(&mut self, json: &'a str) -> Result<(), LevelError> {
        self.trace.start_line()?;
        let positions: Vec<Position> = self.parse(json)?;
        for (index, Position { place, height }) in positions.into_iter().enumerate() {
            if let Err(error) = self.trace.push(Fix::at(place)) {
                return Err(self.blame(self.parse::<Vec<&RawValue>>(json)?[index].get(), error));
            }
            height.into_iter().for_each(|height| self.trace.set_height(height));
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
            let (lines, column) =
                (error.line().saturating_sub(1), error.column().saturating_sub(1));
            // A whole file is often one line, so the place is quoted too.
            let line = json.split('\n').nth(lines).unwrap_or("");
            let before = &line[..line.floor_char_boundary(column)];
            let before = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '.');
            let place = quoted(&line[before.len()..]);
            let cause = cause.replace("f64", "a number");
            LevelError::new(format!("the GeoJSON is damaged at {place}: {cause}"))
                .on_line(Some(line_of(self.text, self.offset(json)) + lines))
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
