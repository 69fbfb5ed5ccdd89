//! Tables of points, however they were saved.

use norimono_levels::MAX_FILE_BYTES;
use norimono_race::circuit::Side;

use crate::samples::*;

const HEADER: &str = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";

fn rows() -> String {
    csv(&bean_points(1.0, 60)).replace("x,y\n", "").replace('\n', ",4.5,7.25\n")
}

#[test]
fn the_third_column_is_the_right_width_and_y_points_north() {
    let loaded = loaded("bean.csv", HEADER.to_owned() + &rows());
    assert!(loaded.understood.iter().any(|phrase| phrase.ends_with("m, anticlockwise")));
    assert_eq!(loaded.warnings, [""; 0]);
    let frame = circuit("bean.csv", rows()).frame(0.0);
    assert_eq!(Side::BOTH.map(|side| frame.edge(side).road), [7.25, 4.5]);
}

#[test]
fn a_road_without_widths_is_twelve_metres_wide() {
    let circuit = circuit("bean.csv", csv(&bean_points(1.0, 60)));
    assert!(circuit.frames().iter().flat_map(|frame| frame.edges).all(|edge| edge.road == 6.0));
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_circuit() {
    let (rows, clean) = (rows(), HEADER.to_owned() + &rows());
    let each_line = |change: fn(Vec<&str>) -> String| {
        String::from_iter(clean.lines().map(|line| change(line.split(',').collect()) + "\n"))
    };
    let variants = [
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("byte-order mark", format!("\u{feff}{clean}")),
        ("decimal commas", clean.replace(',', ";").replace('.', ",")),
        ("bare decimal commas", rows.replace(',', ";").replace('.', ",")),
        ("tabs", clean.replace(',', "\t")),
        ("spaces round commas", clean.replace(',', " , ")),
        ("spaces alone", clean.replace(',', "   ")),
        ("quotes", each_line(|fields| format!("\"{}\"", fields.join("\",\"")))),
        ("title", format!("Bean, 2024\nLaps,3\n\n{clean}")),
        ("units row", format!("{HEADER}m,m,m,m\n{rows}")),
        ("blank rows", clean.replace('\n', "\n\n,,,\n")),
        ("another order", each_line(|f| [f[3], f[1], f[2], f[0]].join(","))),
        ("upper case", clean.to_uppercase()),
        ("other names", format!("X (m),Y (m),Right Width,leftWidth\n{rows}")),
        ("dates", format!("date,{HEADER}") + &String::from_iter(rows.lines().map(dated))),
        ("no header", rows.clone()),
        ("first point repeated", format!("{clean}{}", rows.lines().next().unwrap())),
        ("every point repeated", each_line(|fields| format!("{0}\n{0}", fields.join(",")))),
    ];
    let expected = circuit("bean.csv", &clean);
    for (name, text) in variants {
        assert_eq!(circuit("other.CSV", text), expected, "{name}");
    }
    assert_eq!(circuit("excel.txt", utf16(&clean.replace(',', "\t"))), expected);
    let shift_jis_title = b"\x92\x7d\x94\x67\x83\x54\x81\x5b\x83\x4c\x83\x62\x83\x67\n";
    assert_eq!(circuit("bean.csv", [shift_jis_title, clean.as_bytes()].concat()), expected);
}

fn dated(row: &str) -> String {
    format!("4 March 2026,{row}\n")
}

#[test]
fn thousands_may_be_grouped() {
    let plain = circuit("a.csv", "x;y\n0;0\n1200.5;0\n1200.5;900.5\n0;900.5\n0;0");
    for far in ["1.200,5", "1 200,5"] {
        assert_eq!(
            circuit("a.csv", format!("x;y\n0;0\n{far};0\n{far};900,5\n0;900,5\n0;0")),
            plain
        );
    }
}

#[test]
fn a_column_in_feet_is_converted() {
    let text = csv(&circle(5_280.0)).replace("x,y", "x_ft,y (feet)");
    assert_length(&circuit("mile.csv", text), 1_609.3, 0.002);
}

#[test]
fn a_bad_value_is_refused_with_its_line() {
    for (row, words) in [
        ("12,abc", "y is \"abc\", which is not a number"),
        ("NaN,3", "not a finite number"),
        ("1e999,3", "not a finite number"),
        ("#N/A,3", "not a number"),
        ("12", "y is missing"),
        ("12,5,3,5", "semicolons"),
        ("1e12,3", "off any map"),
    ] {
        assert_refused("a.csv", format!("x,y\r\n0,0\r\n\r\n{row}\r\n5,5\r\n"), Some(4), words);
    }
}

#[test]
fn a_row_without_end_is_refused_where_it_starts() {
    let text = format!("x,y\n0,0\n\"{}", "1,2\n".repeat(50_000));
    assert_refused("a.csv", text, Some(3), "is a quote left open?");
}

#[test]
fn what_is_ambiguous_is_refused_with_the_remedy() {
    assert_refused("a.csv", "0,0,6\n90,0,6\n90,90,6\n", Some(1), "name them in a header");
    assert_refused("a.csv", "x,y,X\n0,0,0\n", Some(1), "two columns hold x");
    assert_refused("a.csv", "36.15,139.92\n36.16,139.92\n36.16,139.93\n", None, "latitude");
    assert_warned("a.csv", csv(&circle(900.0)).replace("x,y", "a,b"), "taken for x, y");
}

#[test]
fn widths_that_cannot_be_built_are_mended_with_a_warning() {
    let text = rows().replace("4.5,7.25", "1,40");
    assert_warned("a.csv", &text, "3 to 15 m");
    assert_warned("a.csv", format!("x,y,right,other\n{}", rows()), "only the right width");
    assert_eq!(circuit("a.csv", text).frame(0.0).edge(Side::Right).road, 3.0);
    assert_refused("a.csv", rows().replace("4.5,7.25", "-4,6"), Some(1), "no width");
}

#[test]
fn files_that_are_no_level_are_refused() {
    assert_refused("a.csv", " \n", None, "empty");
    assert_refused("a.csv", "x,y\n", None, "no points");
    assert_refused("a.csv", b"PK\x03\x04\0\0", None, "no points: a table is plain text");
    assert_refused("a.png", "<kml/>", None, ".geojson");
    assert_refused("a.csv", vec![b'1'; MAX_FILE_BYTES + 1], None, "32 MiB");
}
