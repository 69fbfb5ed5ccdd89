//! Tells what a table's columns hold, from their names or else from their order.

use crate::LevelError;
use crate::trace::Units;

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
    /// What a name such as `w_tr_right_m` or `GPS Altitude (ft)` means, and its unit in metres.
    fn named(name: &str) -> Option<(Self, f64)> {
        let (mut core, mut unit) = (String::new(), 1.0);
        for word in words(name) {
            match word.as_str() {
                "ft" | "feet" => unit = 0.3048,
                "km" => unit = 1000.0,
                "cm" => unit = 0.01,
                "mm" => unit = 0.001,
                "m" | "meter" | "meters" | "metre" | "metres" | "deg" | "degree" | "degrees" => {}
                "w" | "tr" | "track" | "road" | "gps" | "pos" | "position" | "location" => {}
                "coord" | "coordinate" | "wgs" | "msl" | "ref" | "in" => {}
                _ => core.push_str(&word),
            }
        }
        let quantity = match core.as_str() {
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
        };
        Some((quantity, unit))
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

/// The words of a name in lower case, whether marks or capitals part them.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        previous = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// A column that is read.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) index: usize,
    pub(super) quantity: Quantity,
    /// What its numbers are multiplied by.
    pub(super) unit: f64,
}

/// The columns of a table.
pub(super) struct Columns {
    pub(super) units: Units,
    /// Toward the east, and toward the north.
    pub(super) place: [Column; 2],
    /// Heights and widths.
    pub(super) extras: Vec<Column>,
    /// How many there are, read or not.
    pub(super) count: usize,
}

impl Columns {
    /// The columns that a row names, if it is a header.
    pub(super) fn named(names: &[&str]) -> Result<Option<Self>, LevelError> {
        let column = |(index, name): (usize, &&str)| {
            Quantity::named(name).map(|(quantity, unit)| Column { index, quantity, unit })
        };
        let known = Vec::from_iter(names.iter().enumerate().filter_map(column));
        let all = |quantity| known.iter().copied().filter(move |c: &Column| c.quantity == quantity);
        let find = |quantity| all(quantity).next();
        let pair = |east, north| find(east).zip(find(north)).map(<[Column; 2]>::from);

        // Beside a latitude and a longitude, x, y and z are a logger's accelerometer.
        let (units, place, z) = if let Some(place) = pair(Quantity::Longitude, Quantity::Latitude) {
            (Units::Degrees, place, None)
        } else if let Some(place) = pair(Quantity::X, Quantity::Y) {
            (Units::Metres, place, find(Quantity::Z))
        } else {
            return Ok(None);
        };
        if let Some(twice) = place.iter().find(|column| all(column.quantity).count() > 1) {
            let name = twice.quantity.name();
            return Err(LevelError::new(format!("two columns hold {name}; rename one of them")));
        }
        let widths = [Quantity::Width, Quantity::Right, Quantity::Left].map(find);
        let extras = [find(Quantity::Height).or(z)].into_iter().chain(widths).flatten().collect();
        Ok(Some(Self { units, place, extras, count: names.len() }))
    }

    /// The columns of a table without a header: x and y, then perhaps the right and left widths.
    pub(super) fn in_order(count: usize) -> Result<Self, LevelError> {
        let column = |index, quantity| Column { index, quantity, unit: 1.0 };
        let extras = match count {
            2 => Vec::new(),
            4 => vec![column(2, Quantity::Right), column(3, Quantity::Left)],
            _ => {
                return Err(LevelError::new(format!(
                    "can't tell what these {count} columns hold; name them in a header, such as \
                     x, y, height or latitude, longitude, width"
                )));
            }
        };
        let place = [column(0, Quantity::X), column(1, Quantity::Y)];
        Ok(Self { units: Units::Metres, place, extras, count })
    }

    /// The side that has a width, if the other has none.
    pub(super) fn lone_side(&self) -> Option<Quantity> {
        let has = |quantity| self.extras.iter().any(|column| column.quantity == quantity);
        match [Quantity::Width, Quantity::Left, Quantity::Right].map(has) {
            [false, true, false] => Some(Quantity::Left),
            [false, false, true] => Some(Quantity::Right),
            _ => None,
        }
    }

    pub(super) fn describe(&self) -> String {
        let name = |column: &Column| column.quantity.name().trim_start_matches("the ");
        Vec::from_iter(self.place.iter().chain(&self.extras).map(name)).join(", ")
    }
}
