//! Names the formats that are known but not read, and says how to convert each.

use crate::LevelError;

struct Format {
    extensions: &'static [&'static str],
    /// What gives it away near the top of a file that has another extension.
    signs: &'static [&'static str],
    name: &'static str,
    remedy: &'static str,
}

const FROM_A_LOGGER: &str = "export it from the logger's program as GPX, KML, or CSV in degrees";
const FROM_A_GIS: &str = "open it in QGIS, and export the line as GeoJSON in WGS 84";
const FROM_OVERPASS: &str = "run its query at overpass-turbo.eu, and export the result as GeoJSON";
const OPEN_THE_MAP: &str = "open the map that uses it, a .tmx or .tmj file";

const FORMATS: &[Format] = &[
    Format {
        extensions: &["nmea", "nma"],
        signs: &["$GPRMC,", "$GPGGA,", "$GNRMC,", "$GNGGA,"],
        name: "an NMEA log",
        remedy: "convert it with GPSBabel: gpsbabel -i nmea -f FILE -o gpx -F lap.gpx",
    },
    Format {
        extensions: &["igc"],
        signs: &["\nHFDTE"],
        name: "an IGC flight log",
        remedy: "convert it with GPSBabel: gpsbabel -i igc -f FILE -o gpx -F lap.gpx",
    },
    Format {
        extensions: &["vbo"],
        signs: &["[column names]"],
        name: "a Racelogic VBOX log",
        remedy: FROM_A_LOGGER,
    },
    Format {
        extensions: &["xrk", "drk", "ld", "rcz"],
        signs: &[],
        name: "a racing data logger's own file",
        remedy: FROM_A_LOGGER,
    },
    Format {
        extensions: &["osm", "pbf"],
        signs: &["<osm "],
        name: "OpenStreetMap's raw data",
        remedy: FROM_A_GIS,
    },
    Format {
        extensions: &[],
        signs: &["\"elements\":"],
        name: "the Overpass API's raw JSON",
        remedy: FROM_OVERPASS,
    },
    Format {
        extensions: &["shp", "gpkg", "gml"],
        signs: &["\"esriGeometry"],
        name: "a GIS layer",
        remedy: FROM_A_GIS,
    },
    Format {
        extensions: &["topojson"],
        signs: &["\"Topology\""],
        name: "TopoJSON",
        remedy: FROM_A_GIS,
    },
    Format {
        extensions: &["xlsx", "xls", "ods", "numbers"],
        signs: &[],
        name: "a spreadsheet",
        remedy: "save the sheet as CSV",
    },
    Format {
        extensions: &["svg", "dxf"],
        signs: &[],
        name: "a vector drawing",
        remedy: "export the line's points as CSV, with columns x and y in metres",
    },
    Format {
        extensions: &["gz", "bz2", "xz", "7z"],
        signs: &[],
        name: "a compressed file",
        remedy: "unpack it, and open the file inside",
    },
    Format {
        extensions: &["tsx", "tsj"],
        signs: &[],
        name: "a Tiled tile set",
        remedy: OPEN_THE_MAP,
    },
    Format {
        extensions: &["tx", "tj"],
        signs: &[],
        name: "a Tiled template",
        remedy: OPEN_THE_MAP,
    },
    Format {
        extensions: &["ldtk"],
        signs: &["LDtk Project"],
        name: "an LDtk project",
        remedy: "turn on its export to Tiled in the project's settings, and open the .tmx file",
    },
];

/// The extensions of formats that are refused by name, with the way to convert them.
pub const FOREIGN_EXTENSIONS: &[&str] = &[
    "nmea", "nma", "igc", "vbo", "xrk", "drk", "ld", "rcz", "osm", "pbf", "shp", "gpkg", "gml",
    "topojson", "xlsx", "xls", "ods", "numbers", "svg", "dxf", "gz", "bz2", "xz", "7z", "tsx",
    "tsj", "tx", "tj", "ldtk",
];

pub(super) fn by_extension(extension: &str) -> Option<LevelError> {
    FORMATS.iter().find(|format| format.extensions.contains(&extension)).map(Format::refusal)
}

/// The format that a text seems to be in, once it has failed to be what its name says.
pub(super) fn by_content(text: &str) -> Option<LevelError> {
    const TOP: usize = 4_096;
    let top = &text[..text.floor_char_boundary(TOP)];
    let is_it = |format: &&Format| format.signs.iter().any(|sign| top.contains(sign));
    FORMATS.iter().find(is_it).map(Format::refusal)
}

impl Format {
    fn refusal(&self) -> LevelError {
        LevelError::new(format!("it is {}, which can't be read here; {}", self.name, self.remedy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_list_has_every_format_s_extensions() {
        let extensions = FORMATS.iter().flat_map(|format| format.extensions).copied();
        assert_eq!(Vec::from_iter(extensions), FOREIGN_EXTENSIONS);
    }
}
