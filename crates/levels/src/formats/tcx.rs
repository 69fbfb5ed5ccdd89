//! Reads the activities and courses of a Garmin Training Center (TCX) file.

use glam::DVec2;

use super::number::plain;
use super::xml::XmlReader;
use crate::LevelError;
use crate::notes::Notes;
use crate::trace::{Fix, Trace, Units};

/// A `Trackpoint` as far as it has been read. One with only a heart rate has no place.
#[derive(Default)]
struct Trackpoint {
    depth: usize,
    offset: usize,
    latitude: Option<f64>,
    longitude: Option<f64>,
    height: Option<f64>,
}

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    let (mut xml, _) = XmlReader::open(text, "TrainingCenterDatabase")?;
    let mut trace = Trace::new(Units::Degrees);
    let mut open: Option<Trackpoint> = None;
    loop {
        let tag = xml.next_tag()?;
        let has_ended =
            |point: &mut Trackpoint| tag.as_ref().is_none_or(|t| t.depth <= point.depth);
        if let Some(point) = open.take_if(has_ended) {
            point.add_to(&mut trace).map_err(|error| error.at(text, point.offset))?;
        }
        let Some(tag) = tag else { return trace.finish("TCX", "track with positions", notes) };
        let here = |error: LevelError| error.at(text, tag.offset);
        let number = |what| match xml.content() {
            "" => Ok(None),
            written => plain(what, written).map(Some).map_err(here),
        };
        match (tag.name(), &mut open) {
            // Each lap has a track of its own, but they follow each other.
            (b"Activity" | b"Course", _) => trace.start_line().map_err(here)?,
            (b"Trackpoint", _) => {
                open =
                    Some(Trackpoint { depth: tag.depth, offset: tag.offset, ..Default::default() });
            }
            (b"LatitudeDegrees", Some(point)) => point.latitude = number("the latitude")?,
            (b"LongitudeDegrees", Some(point)) => point.longitude = number("the longitude")?,
            (b"AltitudeMeters", Some(point)) => point.height = number("the height")?,
            _ => {}
        }
    }
}

impl Trackpoint {
    fn add_to(&self, trace: &mut Trace) -> Result<(), LevelError> {
        let Some(place) = self.longitude.zip(self.latitude) else { return Ok(()) };
        trace.push(Fix::at(DVec2::from(place)).with_height(self.height))
    }
}
