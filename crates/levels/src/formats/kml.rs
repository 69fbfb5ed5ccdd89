//! Reads the paths, polygons and recorded tracks of a KML file, as Google Earth saves them.

use glam::DVec2;

use super::number::plain;
use super::xml::{Tag, XmlReader};
use crate::LevelError;
use crate::notes::Notes;
use crate::trace::{Fix, Trace, Units};

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    let (mut xml, _) = XmlReader::open(text, "kml")?;
    let mut trace = Trace::new(Units::Degrees);
    let mut parents = Vec::<Tag<'_>>::new();
    while let Some(tag) = xml.next_tag()? {
        let here = |error: LevelError| error.at(text, tag.offset);
        parents.truncate(tag.depth.saturating_sub(1));
        let is_in = |name: &[u8]| parents.iter().any(|parent| parent.name() == name);
        match tag.name() {
            b"coordinates" if is_in(b"LineString") => add_line(text, &xml, &mut trace)?,
            // An inner boundary is a hole in its polygon.
            b"coordinates" if is_in(b"LinearRing") && !is_in(b"innerBoundaryIs") => {
                add_line(text, &xml, &mut trace)?;
                trace.close_line();
            }
            // The tracks in a `MultiTrack` are one recording with pauses.
            b"Track" | b"MultiTrack" if !is_in(b"MultiTrack") => {
                trace.start_line().map_err(here)?;
            }
            b"coord" if !xml.content().is_empty() => {
                let numbers = xml.content().split([' ', '\t', '\n', ',']);
                let numbers = numbers.filter(|number| !number.is_empty());
                fix(numbers).and_then(|fix| trace.push(fix)).map_err(here)?;
            }
            _ => {}
        }
        parents.push(tag);
    }
    trace.finish("KML", "path, polygon or track", notes)
}

/// Adds the tuples after a `coordinates` tag, which may have comments between them.
fn add_line(text: &str, xml: &XmlReader<'_>, trace: &mut Trace) -> Result<(), LevelError> {
    trace.start_line()?;
    for tuple in xml.contents().flat_map(tuples) {
        let added = fix(tuple.split(',').map(str::trim)).and_then(|fix| trace.push(fix));
        added.map_err(|error| error.at_slice(text, tuple))?;
    }
    Ok(())
}

/// Space parts the tuples, but not where it is beside a comma, as people type it.
fn tuples(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let all = Some(rest.trim_start()).filter(|all| !all.is_empty())?;
        rest = all;
        loop {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            rest = after.trim_start();
            if rest.is_empty() || !(word.ends_with(',') || rest.starts_with(',')) {
                return Some(&all[..all.len() - rest.len()]);
            }
        }
    })
}

fn fix<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Result<Fix, LevelError> {
    let longitude = plain("the longitude", numbers.next().unwrap_or(""))?;
    let latitude = plain("the latitude", numbers.next().unwrap_or(""))?;
    let height = numbers.next().filter(|written| !written.is_empty());
    let height = height.map(|written| plain("the height", written)).transpose()?;
    if numbers.next().is_some() {
        return Err(LevelError::new(
            "a point has over three numbers; write longitude,latitude,height with decimal points, \
             and spaces between the points",
        ));
    }
    Ok(Fix::at(DVec2::new(longitude, latitude)).with_height(height))
}
