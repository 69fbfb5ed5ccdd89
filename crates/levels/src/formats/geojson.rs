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

use super::json;
use crate::LevelError;
use crate::error::quoted;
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
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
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
    /// Whether the feature being read is [one way](one_way).
    one_way: Option<bool>,
}

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    // A point has up to four numbers. Counting first bounds the memory that any list can take.
    if text.bytes().filter(|&byte| byte == b',').count() > 4 * MAX_POINTS {
        return Err(Trace::too_many_points());
    }
    let mut reader = GeoJsonReader { text, trace: Trace::new(Units::Degrees), one_way: None };
    reader.object(text, 0)?;
    reader.trace.finish("GeoJSON", "line or polygon", notes)
}

impl<'a> GeoJsonReader<'a> {
    fn object(&mut self, json: &'a str, depth: usize) -> Result<(), LevelError> {
        if depth > DEEPEST {
            return Err(self.blame(json, LevelError::new("collections nest too deeply")));
        }
        let object: GeoJsonObject<'a> = self.parse(json)?;
        if object.kind == "Feature" {
            self.one_way = object.properties.and_then(one_way);
        }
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
            if let Err(error) = self.trace.push(Fix::at(place).with_height(height)) {
                return Err(self.blame(self.parse::<Vec<&RawValue>>(json)?[index].get(), error));
            }
        }
        if let Some(is_backward) = self.one_way {
            self.trace.make_one_way(is_backward);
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
        json::parse("GeoJSON", self.text, json)
    }

    fn blame(&self, json: &str, error: LevelError) -> LevelError {
        error.at_slice(self.text, json)
    }
}

/// Whether a feature's properties make it a one-way road, and if so whether it runs backward.
/// OpenStreetMap's exporters write its tags among the properties, under `tags` or in `other_tags`.
fn one_way(properties: &RawValue) -> Option<bool> {
    #[derive(Deserialize)]
    struct Tags<'a> {
        #[serde(borrow)]
        oneway: Option<&'a RawValue>,
        tags: Option<Box<Tags<'a>>>,
        other_tags: Option<String>,
    }
    let own: Tags<'_> = serde_json::from_str(properties.get()).ok()?;
    let tag = own.oneway.or(own.tags.and_then(|tags| tags.oneway)).map(RawValue::get);
    let listed = || own.other_tags.as_deref()?.split_once("\"oneway\"=>")?.1.split(',').next();
    match tag.or_else(listed)?.trim_matches('"') {
        "yes" | "true" | "1" => Some(false),
        "-1" | "reverse" => Some(true),
        _ => None,
    }
}
