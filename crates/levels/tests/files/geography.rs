//! Files in degrees: GeoJSON, GPX, and tables of latitudes and longitudes.

use norimono_levels::direction;
use norimono_race::circuit::Theme;

use crate::samples::*;

fn fixes() -> Vec<[f64; 3]> {
    globe(&bean_points(1.0, 100), 10.0)
}

fn line(fixes: &[[f64; 3]]) -> String {
    format!(r#"{{"type": "LineString", "coordinates": {fixes:?}}}"#)
}

fn collection(geometries: &[&str]) -> String {
    let feature =
        |shape| format!(r#"{{"type": "Feature", "properties": {{}}, "geometry": {shape}}}"#);
    let features = Vec::from_iter(geometries.iter().map(feature)).join(",\n");
    format!(r#"{{"features": [{features}], "type": "FeatureCollection"}}"#)
}

fn track(fixes: &[[f64; 3]]) -> String {
    let point = |[lon, lat, ele]: &[f64; 3]| {
        format!("<trkpt lat='{lat}' lon='{lon}'><ele>{ele}</ele><speed>9</speed></trkpt>\n")
    };
    let points = String::from_iter(fixes.iter().map(point));
    format!(
        "<gpx><wpt lat='1' lon='2'><ele>3</ele></wpt>\n<trk><trkseg>{points}</trkseg></trk></gpx>"
    )
}

#[test]
fn degrees_become_true_metres_even_across_the_date_line() {
    for longitude in [10.0, -115.0, 180.0] {
        let text = line(&globe(&circle(3_000.0), longitude));
        assert_length(&circuit("a.geojson", text), 3_000.0, 0.001);
    }
}

#[test]
fn a_lap_round_the_pole_is_round() {
    // There a degree of latitude is 111,694 m.
    let fix = |step: u8| [2.0 * f64::from(step) - 180.0, 300.0 / 111_694.0 - 90.0, 0.0];
    let circuit = circuit("a.geojson", line(&Vec::from_iter((0..180).map(fix))));
    assert!(circuit.frames().iter().all(|frame| (1.0 / frame.curvature - 300.0).abs() < 15.0));
}

#[test]
fn a_circuit_on_another_continent_is_left_out_and_distorts_nothing() {
    let far = line(&globe(&bean_points(1.0, 50), -120.0));
    let text = collection(&[&far, &line(&fixes())]);
    assert_eq!(circuit("a.geojson", &text), circuit("a.geojson", line(&fixes())));
    assert_warned("a.geojson", text, "1 line over 500 km away");
}

#[test]
fn a_polygon_is_closed_even_if_its_ring_is_not() {
    let corners = globe(&polygon(&[[0, 0], [400, 0], [0, 300]]), 10.0);
    let text = format!(r#"{{"type": "Polygon", "coordinates": [{corners:?}]}}"#);
    assert_length(&circuit("a.geojson", text), 1_200.0, 0.015);
}

#[test]
fn tracks_that_follow_each_other_after_a_pause_make_one_lap() {
    let fixes = fixes();
    let parts = [&fixes[..30], &fixes[32..60], &fixes[62..]].map(track).concat();
    assert_length(&circuit("a.gpx", parts.replace("</gpx><gpx>", "")), BEAN_LENGTH, 0.005);
}

#[test]
fn heights_that_drift_drop_to_zero_or_flutter_make_no_cliffs() {
    let heights: [fn(f64) -> f64; 3] = [
        |point| 500.0 + 0.3 * point,
        |point| if point < 9.0 { 0.0 } else { 500.0 },
        |point| 500.0 + 4.0 * (0.5 * point).sin(),
    ];
    for (index, height) in heights.into_iter().enumerate() {
        let mut fixes = fixes();
        (0..).zip(&mut fixes).for_each(|(point, fix)| fix[2] = height(point.into()));
        let circuit = circuit("a.gpx", track(&fixes));
        assert!(circuit.frames().iter().all(|frame| frame.slope.abs() < 0.02), "heights {index}");
    }
}

#[test]
fn every_format_and_wrapping_gives_the_same_circuit() {
    let fixes = fixes();
    let ring = [&fixes[..], &fixes[..1]].concat();
    let rows = fixes.iter().map(|[lon, lat, ele]| format!("0.1,{lat},{lon},{ele},0.2\n"));
    let point = r#"{"type": "Point", "coordinates": [10, 60]}"#;
    let files = [
        ("a.json", format!(r#"{{"type": "Polygon", "coordinates": [{ring:?}]}}"#)),
        ("a.geojson", format!(r#"{{"type": "MultiPolygon", "coordinates": [[{ring:?}]]}}"#)),
        ("a.geojson", collection(&[point, "null", &line(&ring)])),
        ("a.gpx", track(&fixes)),
        ("a.gpx", track(&fixes).replace("</trkpt>", "</trkpt></trkseg><trkseg>")),
        (
            "a.GPX",
            track(&fixes).replace("<trkseg>", "").replace("</trkseg>", "").replace("trk", "rte"),
        ),
        ("a.csv", format!("x,Latitude,Longitude,GPS Altitude (m),y\n{}", String::from_iter(rows))),
    ];
    let expected = circuit("a.geojson", line(&fixes));
    for (index, (name, text)) in files.into_iter().enumerate() {
        assert_eq!(circuit(name, text), expected, "file {index}");
    }
}

#[test]
fn heights_are_kept_from_the_lowest_point_and_make_mountains() {
    let circuit = circuit("a.gpx", track(&fixes()));
    let heights = || circuit.frames().iter().map(|frame| frame.height);
    assert!((0.0..3.0).contains(&heights().fold(f32::MAX, f32::min)));
    assert!((97.0..104.0).contains(&heights().fold(0.0, f32::max)));
    assert_eq!(circuit.theme(), Theme::Mountain);
}

#[test]
fn a_circuit_in_pieces_is_joined_and_its_pit_lane_left_out() {
    let fixes = fixes();
    let backward = Vec::from_iter(fixes[40..=70].iter().rev().copied());
    let last = [&fixes[70..], &fixes[..1]].concat();
    let pits = [fixes[40], [10.0, 60.0, 500.0], [10.001, 60.0, 500.0]];
    let pieces = [line(&last), line(&pits), line(&fixes[..=40]), line(&backward)];
    let text = collection(&pieces.each_ref().map(String::as_str));
    assert_length(&circuit("a.geojson", &text), BEAN_LENGTH, 0.005);
    assert_warned("a.geojson", text, "left out 1 line");
}

#[test]
fn points_from_before_the_receiver_found_its_satellites_are_dropped() {
    let log = [vec![[0.0; 3]; 5], fixes()].concat();
    assert_length(&circuit("a.gpx", track(&log)), BEAN_LENGTH, 0.005);
}

#[test]
fn faults_are_refused_with_their_lines() {
    let track = track(&fixes());
    assert_refused("a.gpx", track.replacen("lat='60", "lat='95", 1), Some(2), "the latitude is 95");
    assert_refused("a.gpx", track.replacen(" lon='10", " x='", 1), Some(2), "longitude is missing");
    assert_refused("a.gpx", track.replace("</trk></gpx>", ""), Some(102), "cut short");
    assert_refused("a.gpx", "<gpx><wpt lat='1' lon='2'/></gpx>", None, "no track or route");
    assert_refused("a.gpx", "<kml/>", None, "<gpx>");

    for (position, words) in [
        ("[1]", "a position is"),
        ("[1e999, 2]", "at \"1e999, 2]"),
        ("[NaN, 2]", "at \"NaN, 2]"),
        ("[4e5, 2]", "WGS 84"),
        ("[36, 140]", "swapped"),
    ] {
        let shape = format!("{{\"type\": \"LineString\", \"coordinates\": [[1, 2],\n{position}]}}");
        assert_refused("a.geojson", collection(&["null", &shape]), Some(3), words);
    }
    assert_refused("a.geojson", collection(&["null"]), None, "no line or polygon");
}

fn way(fixes: &[[f64; 3]], properties: &str) -> String {
    format!(r#"{{"type": "Feature", "properties": {properties}, "geometry": {}}}"#, line(fixes))
}

#[test]
fn a_one_way_road_is_driven_as_its_tag_says() {
    let ring = [fixes(), fixes()[..1].to_vec()].concat();
    for (properties, expected) in [
        (r#"{"oneway": "-1"}"#, "clockwise"),
        (r#"{"oneway": -1}"#, "clockwise"),
        (r#"{"tags": {"oneway": "reverse"}}"#, "clockwise"),
        (r#"{"other_tags": "\"oneway\"=>\"-1\",\"lanes\"=>\"2\""}"#, "clockwise"),
        (r#"{"oneway": "yes"}"#, "anticlockwise"),
        (r#"{"oneway": "no", "tags": 3}"#, "anticlockwise"),
        ("null", "anticlockwise"),
    ] {
        let circuit = circuit("a.geojson", way(&ring, properties));
        assert_eq!(direction(&circuit), Some(expected), "{properties}");
    }
}

#[test]
fn a_short_one_way_piece_turns_the_whole_circuit() {
    let fixes = fixes();
    let short = way(&[&fixes[80..], &fixes[..1]].concat(), r#"{"oneway": "-1"}"#);
    let long = way(&fixes[..=80], "{}");
    let text = format!(r#"{{"type": "FeatureCollection", "features": [{long}, {short}]}}"#);
    assert_eq!(direction(&circuit("a.geojson", text)), Some("clockwise"));
}

#[test]
fn a_small_ring_gives_way_to_a_far_longer_line() {
    let ring = globe(&[circle(260.0), circle(260.0)[..1].to_vec()].concat(), 10.0);
    let long = globe(&circle(4_000.0)[..=150], 10.0);
    let text = collection(&[&line(&ring), &line(&long)]);
    assert_stage(&circuit("a.geojson", text), 3_000.0, 0.01);
}
