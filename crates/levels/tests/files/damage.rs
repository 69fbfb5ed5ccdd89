//! Whatever is done to a file, it gives a sound level or a clean message.

use glam::Vec2;
use norimono_levels::{EXTENSIONS, Level, load};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::examples::EXAMPLES;
use crate::exports::{MOVING_AI, fit, kml, kmz, tcx};
use crate::samples::{assert_refused, csv, utf16};

const GEOJSON: &str = r#"{"type": "Feature", "geometry": {"type": "Polygon", "coordinates":
    [[[7.42, 43.73, 5], [7.424, 43.73, 9], [7.424, 43.732], [7.42, 43.733], [7.42, 43.73]]]}}"#;

/// Pieces that mean something in one format or another.
const SPLINTERS: [&str; 18] = [
    "",
    "-",
    "9",
    "0",
    "99999",
    "e30",
    "NaN",
    ".",
    ",",
    ";",
    "\n",
    "\"",
    "<",
    "/>",
    "]",
    "#",
    "é",
    "\u{1b}[2J",
];

fn assert_sound(name: &str, bytes: &[u8]) {
    let messages = match load(name, bytes) {
        Ok(loaded) => {
            match loaded.level {
                Level::Circuit(circuit) => circuit.check().unwrap(),
                Level::Maze(maze) => assert!(maze.road_cells() > 10),
            }
            [loaded.understood, loaded.warnings].concat()
        }
        Err(error) => vec![error.cause],
    };
    for message in messages {
        assert!(!message.contains(char::is_control), "{message:?}");
        // Stations are the game's own business: a player can't mend one.
        assert!(!message.starts_with("station"), "{message}");
    }
}

#[test]
fn a_file_with_a_blanked_stretch_is_refused_at_that_line() {
    for (name, text) in EXAMPLES {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        let middle = lines.len() / 2;
        lines[middle] = "\0".repeat(lines[middle].len());
        let error = load(name, lines.join("\n").as_bytes()).unwrap_err();
        // TOML's parser takes the blanks for a value, and misses a comma on the next line.
        let line = middle + 1 + usize::from(name.ends_with(".toml"));
        assert_eq!(error.line, Some(line), "{name}: {error}");
    }
}

#[test]
fn a_blanked_top_is_not_taken_for_a_title() {
    let blanked = |text: &str| "\0".repeat(8) + &text[8..];
    assert_refused("a.txt", blanked(&"......\n".repeat(6)), Some(1), "'\\0' in column 1");
    assert_refused("a.csv", blanked("0,0\n9,0\n900,0\n900,900\n0,900\n0,0\n"), Some(1), "NUL");
}

#[test]
fn utf_16_without_its_byte_order_mark_is_refused() {
    for (name, text) in EXAMPLES {
        assert!(load(name, &utf16(text)[2..]).is_err(), "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_file_is_loaded_or_refused(
        (name, text) in select([&EXAMPLES[..], &[("a.geojson", GEOJSON)]].concat()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(&SPLINTERS[..])), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, length, splinter) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), splinter.bytes());
        }
        assert_sound(name, &bytes);
    }

    #[test]
    fn a_mutated_export_is_loaded_or_refused(
        (name, mut bytes) in select(vec![
            ("a.fit", fit()),
            ("a.kml", kml().into()),
            ("a.kmz", kmz(&[("doc.kml", kml().as_bytes())])),
            ("a.tcx", tcx().into()),
            ("a.map", MOVING_AI.into()),
        ]),
        edits in prop::collection::vec(any::<(Index, u8)>(), 1..4),
    ) {
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        assert_sound(name, &bytes);
    }

    #[test]
    fn binary_junk_is_refused_in_a_few_printable_words(
        extension in select(EXTENSIONS),
        bytes in prop::collection::vec(any::<u8>(), 0..4_000),
    ) {
        let cause = load(&format!("a.{extension}"), &bytes).unwrap_err().cause;
        prop_assert!(cause.chars().count() <= 300 && !cause.contains(char::is_control));
    }

    #[test]
    fn a_half_saved_file_of_xml_or_toml_is_refused(example in select(&[0, 2, 4][..]), cut: Index) {
        let (name, text) = EXAMPLES[example];
        prop_assert!(load(name, &text.as_bytes()[..cut.index(text.trim_end().len())]).is_err());
    }

    #[test]
    fn any_scribble_is_loaded_or_refused(
        corners in prop::collection::vec([-120..120_i8, -120..120_i8], 0..7),
        scale in select(&[0.1_f32, 1.0, 2.0][..]),
    ) {
        let corner = |&[x, y]: &[i8; 2]| Vec2::new(x.into(), y.into()) * scale;
        let points = Vec::from_iter(corners.iter().chain(corners.first()).map(corner));
        assert_sound("a.csv", csv(&points).as_bytes());
    }
}
