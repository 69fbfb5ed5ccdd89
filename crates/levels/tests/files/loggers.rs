//! Tables from loggers, with units in their cells, hemispheres, and names of their own.

use norimono_race::circuit::Circuit;

use crate::samples::*;

/// A lap at 60° south and 75° west, as its latitudes, longitudes and heights without their signs.
fn table(header: &str, row: impl Fn(f64, f64, f64) -> String) -> String {
    let fixes = globe(&bean_points(1.0, 60), 75.0);
    let rows = fixes.iter().map(|&[lon, lat, ele]| row(lat, lon, ele) + "\n");
    format!("{header}\n{}", String::from_iter(rows))
}

fn expected() -> Circuit {
    circuit("a.csv", table("lat,lon,height", |lat, lon, ele| format!("-{lat},-{lon},{ele}")))
}

/// Asserts the same road but for the rounding of its units: a mirror image would be far off.
#[track_caller]
fn assert_same_road(text: &str) {
    let (found, expected) = (circuit("a.csv", text), expected());
    assert_eq!(found.stations().len(), expected.stations().len(), "{}", &text[..100]);
    for (a, b) in found.stations().iter().zip(expected.stations()) {
        let off = [a.x_mm - b.x_mm, a.y_mm - b.y_mm, a.z_mm - b.z_mm].map(i32::abs);
        assert!(off.iter().all(|&millimetres| millimetres < 100), "{}", &text[..100]);
    }
}

#[test]
fn a_hemisphere_counts_wherever_it_is_written() {
    let plain = |lat, lon, ele| format!("{lat},{lon},{ele}");
    let beside = |lat, lon, ele| format!("{lat},S,{lon},W,{ele}");
    let texts = [
        table("LATITUDE,N/S,LONGITUDE,E/W,HEIGHT", beside),
        table("lat,lat_dir,lon,lon_dir,alt", beside),
        table("GPSLatitude,GPSLatitudeRef,GPSLongitude,GPSLongitudeRef,GPSAltitude", beside),
        table("lat,,lon,,alt", beside),
        table("NS,EW,id,lat,lon,alt", |lat, lon, ele| format!("South,west,1,{lat},{lon},{ele}")),
        table("lat,NS,lon,EW,alt", |lat, lon, ele| format!("-{lat},S,-{lon},W,{ele}")),
        table("LATITUDE N/S,LONGITUDE E/W,HEIGHT", |lat, lon, ele| format!("{lat}S,{lon}W,{ele}")),
        table("lat,lon,alt", |lat, lon, ele| format!("S {lat}°,w{lon},{ele}")),
        table("Latitude (°S),Longitude (°W),alt", plain),
        table("Latitude South,lon_w,alt", plain),
        table("lat,lon,alt\ndeg S,deg W,m", plain),
    ];
    for text in texts {
        assert_eq!(circuit("a.csv", &text), expected(), "{}", &text[..100]);
    }
}

#[test]
fn a_compass_heading_is_no_hemisphere() {
    let text = table("wind,id,lat,lon,alt", |lat, lon, ele| format!("W,1,-{lat},{lon},{ele}"));
    assert!(loaded("a.csv", text).understood.iter().any(|it| it.ends_with("longitude 75.00")));
}

#[test]
fn units_count_in_cells_names_and_a_row_of_their_own() {
    let sexagesimal = |degrees: f64| {
        let seconds = (3_600e5 * degrees).round() / 1e5;
        format!("{}°{}'{:.5}\"", seconds as u32 / 3_600, seconds as u32 / 60 % 60, seconds % 60.0)
    };
    let in_units =
        |unit: f64| move |lat: f64, lon: f64, ele| format!("-{},-{},{ele}", lat / unit, lon / unit);
    for text in [
        table("lat,lon,height", |lat, lon, ele| format!("-{lat}°,-{lon} deg,{ele} m")),
        table("lat;lon;height", |lat, lon, ele| format!("-{lat};-{lon};{ele}m").replace('.', ",")),
        table("lat,lon,height", |lat, lon, ele| format!("-{lat},-{lon},{} ft", ele / 0.3048)),
        table("lat,lon,alt\n°,°,ft", |lat, lon, ele| format!("-{lat},-{lon},{}", ele / 0.3048)),
        table("lat,lon,alt", |lat, lon, ele| {
            format!("{}S,{} W,{ele}", sexagesimal(lat), sexagesimal(lon))
        }),
        table("latitudeE7,longitudeE7,alt", in_units(1e-7)),
        table("lat (rad),lon (rad),alt", in_units(1.0_f64.to_degrees())),
        table(
            "position_lat[semicircles],position_long[semicircles],alt",
            in_units(180.0 / 2_147_483_648.0),
        ),
    ] {
        assert_same_road(&text);
    }
}

#[test]
fn a_name_may_carry_the_logger_s_own_words() {
    for header in [
        "vehicle.gnss.lat,vehicle.gnss.lon,vehicle.gnss.alt,lat_accel,long_accel",
        "OSD.latitude,OSD.longitude,OSD.height [m],HOME.latitude,HOME.longitude",
        "decimalLatitude,decimalLongitude,elevation,Lat G,Long G",
    ] {
        let text = table(header, |lat, lon, ele| format!("-{lat},-{lon},{ele},0.1,0.2"));
        assert_eq!(circuit("a.csv", text), expected(), "{header}");
    }
    let plain = csv(&bean_points(1.0, 60));
    let prefixed = plain.replace("x,y", "field.pose.x,field.pose.y");
    assert_eq!(circuit("a.csv", prefixed), circuit("a.csv", plain));
}

#[test]
fn a_cell_that_is_marked_as_something_else_is_refused() {
    for row in ["60E,75,1", "60,75 m,1", "60,75,1 W", "60,75,1 mph", "60°61',75,1"] {
        assert_refused("a.csv", format!("lat,lon,alt\n60,75,1\n{row}\n"), Some(3), "not a number");
    }
    assert_refused("a.csv", "a.lat,b.lat,c.lat,c.lon\n1,2,3,4\n", Some(1), "two columns hold");
}
