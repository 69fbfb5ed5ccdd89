//! The words that say what a number is measured in, and on which side of the Earth it lies.

/// How many metres a unit of length is.
pub(super) fn metres_in(word: &str) -> Option<f64> {
    Some(match word {
        "m" | "meter" | "meters" | "metre" | "metres" => 1.0,
        "ft" | "feet" => 0.3048,
        "km" => 1000.0,
        "cm" => 0.01,
        "mm" => 0.001,
        _ => return None,
    })
}

/// How many degrees a unit of angle is.
pub(super) fn degrees_in(word: &str) -> Option<f64> {
    Some(match word {
        "deg" | "degree" | "degrees" => 1.0,
        "rad" | "radian" | "radians" => 1.0_f64.to_degrees(),
        "semicircles" => 180.0 / f64::from(1_u32 << 31),
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hemisphere {
    North,
    South,
    East,
    West,
}

impl Hemisphere {
    pub(super) fn named(word: &str) -> Option<Self> {
        let names = [
            (Self::North, ["n", "north", "北緯"]),
            (Self::South, ["s", "south", "南緯"]),
            (Self::East, ["e", "east", "東経"]),
            (Self::West, ["w", "west", "西経"]),
        ];
        let is_it = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        names.into_iter().find(|(_, names)| is_it(names)).map(|(hemisphere, _)| hemisphere)
    }

    pub(super) fn is_of_latitude(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// Degrees in this hemisphere. Some loggers write the minus sign as well as the letter.
    pub(super) fn sign(self, degrees: f64) -> f64 {
        if matches!(self, Self::South | Self::West) { -degrees.abs() } else { degrees }
    }
}
