//! Tells what a column holds from its name, such as `w_tr_right_m` or `GPS Altitude (ft)`.

use super::unit::{Hemisphere, degrees_in, metres_in};

/// Words that add nothing to a name.
const FILLER: [&str; 14] = [
    "w",
    "tr",
    "track",
    "road",
    "gps",
    "pos",
    "position",
    "location",
    "coord",
    "coordinate",
    "wgs",
    "msl",
    "ref",
    "in",
];
/// The beginnings of words that make a name another thing's: `lat_accel` is no latitude.
const OTHER_THINGS: [&str; 27] = [
    "acc", "vel", "speed", "gyr", "mag", "force", "grav", "rot", "ang", "orient", "quat", "err",
    "std", "sigma", "var", "cov", "delta", "offset", "slip", "home", "start", "target", "origin",
    "dir", "hemi", "ind", "sign",
];

/// What a column may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quantity {
    X,
    Y,
    Z,
    Longitude,
    Latitude,
    Height,
    Left,
    Right,
    Width,
}

impl Quantity {
    fn called(core: &str) -> Option<Self> {
        Some(match core {
            "x" | "xm" | "east" | "easting" => Self::X,
            "y" | "ym" | "north" | "northing" => Self::Y,
            "z" | "zm" => Self::Z,
            "longitude" | "lon" | "long" | "lng" | "経度" => Self::Longitude,
            "latitude" | "lat" | "緯度" => Self::Latitude,
            "height" | "elevation" | "ele" | "elev" | "altitude" | "alt" | "標高" => Self::Height,
            "left" | "leftwidth" | "widthleft" | "wtrleftm" => Self::Left,
            "right" | "rightwidth" | "widthright" | "wtrrightm" => Self::Right,
            "width" => Self::Width,
            _ => return None,
        })
    }

    pub(super) fn is_angle(self) -> bool {
        matches!(self, Self::Longitude | Self::Latitude)
    }

    /// Whether it can lie in a hemisphere.
    pub(super) fn lies_in(self, hemisphere: Hemisphere) -> bool {
        self.is_angle() && hemisphere.is_of_latitude() == (self == Self::Latitude)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Longitude => "the longitude",
            Self::Latitude => "the latitude",
            Self::Z | Self::Height => "the height",
            Self::Left => "the left width",
            Self::Right => "the right width",
            Self::Width => "the width",
        }
    }
}

/// How well a name fits its quantity, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    /// Beside a latitude, cameras write its hemisphere under `GPSLatitudeRef`.
    Reference,
    /// It has words of the logger's own too, as in `vehicle.gnss.lat`.
    Loose,
}

/// What a column's name says that it holds.
pub(super) fn quantity(name: &str) -> Option<(Quantity, Fit)> {
    let is_unit = |word: &str| metres_in(word).or(degrees_in(word)).is_some();
    let mut words = words(name);
    let is_reference = words.iter().any(|word| word == "ref");
    words.retain(|word| !FILLER.contains(&word.as_str()) && !is_unit(word));
    if let Some(quantity) = Quantity::called(&words.concat()) {
        let fit = if is_reference && quantity.is_angle() { Fit::Reference } else { Fit::Exact };
        return Some((quantity, fit));
    }
    let is_other = |word: &String| {
        matches!(word.as_str(), "g" | "a" | "v" | "ns" | "ew")
            || OTHER_THINGS.iter().any(|start| word.starts_with(start))
    };
    if is_reference || words.iter().any(is_other) {
        return None;
    }
    let called = |word: &String| Quantity::called(word.strip_prefix("gps").unwrap_or(word));
    let angle = words.iter().filter_map(called).find(|quantity| quantity.is_angle());
    // In a name of several words, a lone `east` or `left` is more likely about something else.
    let last = words.last().filter(|word| Hemisphere::named(word).is_none()).and_then(called);
    let last = last.filter(|quantity| !matches!(quantity, Quantity::Left | Quantity::Right));
    Some((angle.or(last)?, Fit::Loose))
}

/// What a quantity's numbers are multiplied by, if a name or a row of units says.
pub(super) fn unit(quantity: Quantity, name: &str) -> Option<f64> {
    let words = words(name);
    if !quantity.is_angle() {
        let mut units = words.iter().filter_map(|word| metres_in(word));
        return units.clone().rfind(|&unit| unit != 1.0).or(units.next());
    }
    // Flight controllers and phones count in whole ten-millionths of a degree.
    let is_whole = name.to_lowercase().trim_end_matches([')', ']']).ends_with("e7");
    is_whole.then_some(1e-7).or(words.iter().rev().find_map(|word| degrees_in(word)))
}

/// The hemisphere that a name puts a whole column in. `Latitude N/S` leaves that to each cell.
pub(super) fn hemisphere(quantity: Quantity, name: &str) -> Option<Hemisphere> {
    let words = words(name);
    let named = words.iter().filter_map(|word| Hemisphere::named(word));
    let mut named = named.filter(|&hemisphere| quantity.lies_in(hemisphere));
    named.next().filter(|&first| named.all(|other| other == first))
}

/// Whether a name suits a column of hemispheres, such as `N/S` or `lon_dir`.
pub(super) fn is_of_hemispheres(name: &str) -> bool {
    let letters = words(name).concat();
    ["ns", "ew", "sn", "we", "northsouth", "eastwest"].contains(&letters.as_str())
        || ["hem", "lat", "lon", "lng", "indicator"].iter().any(|part| letters.contains(part))
}

/// The words of a name in lower case, whether marks or capitals part them.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() && letter != 'º' { letter } else { ' ' });
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
