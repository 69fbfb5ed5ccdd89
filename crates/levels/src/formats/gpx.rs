//! Reads the tracks and routes of a GPX file.
//!
//! Real files often break GPX's schema, with no version or with elements of their own, so this
//! looks for points and heights and passes over everything else.

use glam::DVec2;

use super::number::plain;
use super::xml::{Tag, XmlReader};
use crate::LevelError;

use crate::notes::Notes;
use crate::trace::{Fix, Trace, Units};

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    let (mut xml, _) = XmlReader::open(text, "gpx")?;
    let mut trace = Trace::new(Units::Degrees);
    let mut in_point_at = None;
    while let Some(tag) = xml.next_tag()? {
        let here = |error: LevelError| error.at(text, tag.offset);
        in_point_at = in_point_at.filter(|&depth| tag.depth > depth);
        match tag.name() {
            // A track's segments are only pauses in the recording, so they make one line.
            b"trk" | b"rte" => trace.start_line().map_err(here)?,
            b"trkpt" | b"rtept" => {
                place(&tag).and_then(|place| trace.push(Fix::at(place))).map_err(here)?;
                in_point_at = Some(tag.depth);
            }
            b"ele" if in_point_at.is_some() && !xml.content().is_empty() => {
                trace.set_height(plain("the height", xml.content()).map_err(here)?);
            }
            _ => {}
        }
    }
    trace.finish("GPX", "track or route", notes)
}

fn place(tag: &Tag<'_>) -> Result<DVec2, LevelError> {
    let [east, north] = tag.get_each(["lon", "lat"]);
    Ok(DVec2::new(plain("the longitude", east.trim())?, plain("the latitude", north.trim())?))
}
