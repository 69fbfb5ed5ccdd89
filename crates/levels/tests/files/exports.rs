//! KML, KMZ, TCX, FIT and Moving AI's maps, and the formats that are only known by name.

use std::io::{Cursor, Write};

use norimono_levels::{
    CIRCUIT_EXTENSIONS, EXTENSIONS, FOREIGN_EXTENSIONS, MAX_FILE_BYTES, MAZE_EXTENSIONS,
};
use norimono_race::circuit::Circuit;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::samples::*;

pub const MOVING_AI: &str = "type octile\nheight 4\nwidth 5\nmap\n@....\n.GT..\n..OS.\n....W\n";

fn each_fix(write: impl Fn(f64, f64, f64) -> String) -> String {
    globe(&bean_points(1.0, 60), -10.0)
        .iter()
        .map(|&[lon, lat, ele]| write(lon, lat, ele))
        .collect()
}

fn expected() -> Circuit {
    let rows = each_fix(|lon, lat, ele| format!("{lon},{lat},{ele}\n"));
    circuit("a.csv", format!("lon,lat,height\n{rows}"))
}

fn placemark(shape: &str) -> String {
    let pin = "<Placemark><Point><coordinates>1,2,0</coordinates></Point></Placemark>";
    format!("<kml xmlns:gx='gx'><Document>{pin}\n<Placemark>{shape}</Placemark></Document></kml>")
}

fn path(tuples: &str) -> String {
    placemark(&format!("<LineString><coordinates>{tuples}</coordinates></LineString>"))
}

pub fn kml() -> String {
    path(&each_fix(|lon, lat, ele| format!("{lon},{lat},{ele}\n")))
}

pub fn kmz(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn tcx() -> String {
    let points = each_fix(|lon, lat, ele| {
        format!(
            "<Trackpoint><Position><LatitudeDegrees>{lat}</LatitudeDegrees><LongitudeDegrees>{lon}\
             </LongitudeDegrees></Position><AltitudeMeters>{ele}</AltitudeMeters></Trackpoint>\n\
             <Trackpoint><AltitudeMeters>3</AltitudeMeters></Trackpoint></Track><Track>"
        )
    });
    format!(
        "<TrainingCenterDatabase><Course><Track>{points}</Track></Course></TrainingCenterDatabase>"
    )
}

/// A FIT file of records with a latitude, a longitude and a height. The first has no position.
pub fn fit() -> Vec<u8> {
    const DEFINITION: [u8; 15] = [0x40, 0, 0, 20, 0, 3, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84];
    let semicircles = |degrees: f64| ((degrees / 180.0 * 2_147_483_648.0) as i32).to_le_bytes();
    let mut data = DEFINITION.to_vec();
    for [lon, lat, ele] in [vec![[180.0; 3]], globe(&bean_points(1.0, 60), -10.0)].concat() {
        let height = (5.0 * (ele + 500.0)) as u16;
        data.extend(
            [&[0][..], &semicircles(lat), &semicircles(lon), &height.to_le_bytes()].concat(),
        );
    }
    let size = (data.len() as u32).to_le_bytes();
    let file = [&[12, 0x10, 0, 0][..], &size, b".FIT", &data].concat();
    let shift = |crc: u16, _| (crc >> 1) ^ (0xa001 * (crc & 1));
    let crc = file.iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u16::from(byte), shift));
    [file, crc.to_le_bytes().into()].concat()
}

#[test]
fn every_shape_in_kml_gives_the_circuit_that_a_table_does() {
    let tuples = each_fix(|lon, lat, ele| format!("{lon},{lat},{ele} "));
    let ring = |side, tuples: &str| {
        format!("<{side}><LinearRing><coordinates>{tuples}</coordinates></LinearRing></{side}>")
    };
    let rings = ring("outerBoundaryIs", &tuples) + &ring("innerBoundaryIs", "-10,60 -9,60 -9,61");
    let coords =
        each_fix(|lon, lat, ele| format!("<gx:coord>{lon} {lat} {ele}</gx:coord><gx:coord/>"));
    let paused = coords.replace("<gx:coord/>", "</gx:Track><gx:Track>");
    let texts = [
        kml(),
        path(&tuples.replace(',', ", ")),
        path(&tuples.replacen(' ', " <!-- a note --> ", 9)),
        path(&format!("<![CDATA[{tuples}]]>")),
        placemark(&format!("<gx:Track>{coords}</gx:Track>")),
        placemark(&format!("<gx:MultiTrack><gx:Track>{paused}</gx:Track></gx:MultiTrack>")),
    ];
    for (index, text) in texts.into_iter().enumerate() {
        assert_eq!(circuit("a.KML", text), expected(), "file {index}");
    }
    let closed = path(&format!("{tuples}{}", tuples.split(' ').next().unwrap()));
    let polygon = placemark(&format!("<Polygon>{rings}</Polygon>"));
    assert_eq!(circuit("a.kml", polygon), circuit("a.kml", closed));
}

#[test]
fn faults_in_kml_are_refused_with_their_lines() {
    assert_refused("a.kml", path("1,2\n1,x\n"), Some(3), "the latitude is \"x\"");
    assert_refused("a.kml", path("1,5,2,5 1,6,2,6"), Some(2), "over three numbers");
    assert_refused("a.kml", placemark(""), None, "no path, polygon or track");
}

#[test]
fn a_kmz_is_its_first_document_at_the_top() {
    let kml = kml();
    let files = [("files/a.kml", &b""[..]), ("._Lap.kml", b""), ("Lap.KML", kml.as_bytes())];
    assert_eq!(circuit("a.kmz", kmz(&files)), expected());
    assert_refused("a.kmz", kmz(&[("a.png", b"")]), None, "no KML document");
    assert_refused("a.kmz", &kmz(&files)[..400], None, "the KMZ is damaged");
}

#[test]
fn a_kmz_is_not_unpacked_past_the_limit() {
    let bomb = kmz(&[("doc.kml", &vec![b' '; MAX_FILE_BYTES + 1])]);
    assert_refused("a.kmz", bomb, None, "the unpacked KML is over the limit of 32 MiB");
}

#[test]
fn tcx_gives_the_same_circuit_without_the_points_that_have_no_position() {
    assert_eq!(circuit("a.tcx", tcx()), expected());
    assert_refused("a.tcx", tcx().replacen(">60.", ">sixty", 1), Some(1), "not a number");
    assert_refused("a.tcx", tcx().replace("Degrees", ""), None, "no track with positions");
}

#[test]
fn fit_gives_that_lap_with_its_heights() {
    let (found, expected) = (circuit("a.fit", fit()), expected());
    assert_lap(&found, expected.length(), 0.001);
    for metres in [0.0, 400.0, 900.0] {
        let (found, expected) = (found.frame(metres), expected.frame(metres));
        assert!((found.height - expected.height).abs() < 0.5);
        assert!(found.direction.dot(expected.direction) > 0.999);
    }
}

#[test]
fn a_damaged_fit_file_is_refused() {
    let mut bytes = fit();
    assert_refused("a.fit", &bytes[..300], None, "cut short");
    bytes[50] ^= 1;
    assert_refused("a.fit", bytes, None, "checksum");
    assert_refused("a.fit", kml(), None, "not a FIT file");
}

#[test]
fn a_moving_ai_map_gives_the_maze_that_text_does() {
    for text in [MOVING_AI.into(), MOVING_AI.replace('\n', " \r\n\r\n"), MOVING_AI.to_uppercase()] {
        assert_eq!(maze("a.map", text), maze("a.txt", "#....\n..#..\n..#..\n....#\n"));
    }
    assert_refused("a.map", MOVING_AI.replace('G', "?"), Some(6), "'?' is not");
    assert_refused("a.map", MOVING_AI.replace('G', ""), Some(6), "5 cells, but has 4");
    assert_refused("a.map", MOVING_AI.replace("t 4", "t 5"), None, "5 rows, but has 4");
    assert_refused("a.map", MOVING_AI.replace("t 4", "t 3"), Some(8), "has more");
    assert_refused("a.map", MOVING_AI.replace("h 5", "h 1024"), None, "1024×4");
    assert_refused("a.map", "{\n\"classname\" \"worldspawn\"\n}", None, "not a Moving AI map");
}

#[test]
fn a_format_that_is_not_read_is_named_with_the_way_to_convert_it() {
    let nmea = "$GPRMC,101500.00,A,4807.038,N,01131.000,E,22.4,84.4,230394,,*00\n".repeat(4);
    for name in ["a.nmea", "a.txt", "a.csv"] {
        assert_refused(name, &nmea, None, "an NMEA log, which can't be read here; convert it");
    }
    assert_refused("a.VBO", "", None, "Racelogic VBOX");
    assert_refused("a.xlsx", "PK", None, "save the sheet as CSV");
    assert_refused("a.gpx.gz", "", None, "unpack it");
    assert_refused(
        "a.json",
        r#"{"version": 0.6, "elements": []}"#,
        None,
        "export the result as GeoJSON",
    );
    assert_refused("a.json", r#"{"type": "Topology"}"#, None, "TopoJSON");
}

#[test]
fn each_extension_is_a_game_s_or_else_foreign() {
    let is_a_game_s = |it| CIRCUIT_EXTENSIONS.contains(it) || MAZE_EXTENSIONS.contains(it);
    assert!(EXTENSIONS.iter().all(is_a_game_s) && !FOREIGN_EXTENSIONS.iter().any(is_a_game_s));
}
