//! The cups, which are the files in `cups/`, and the vehicles that stand on their podiums and in the garage.

use std::sync::LazyLock;

use norimono_cabinet::livery::Vehicle;
use norimono_tour::Cup;

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../cups/", $name, ".toml")))),*] };
}

/// The five cups, the easiest first.
pub fn cups() -> &'static [Cup] {
    static CUPS: LazyLock<Vec<Cup>> = LazyLock::new(|| {
        let read = |(name, text)| Cup::parse(name, text).expect("built-in cups are valid");
        files!["sunday" "dust" "north" "grand-prix" "summit"].map(read).into()
    });
    &CUPS
}

/// Every vehicle that a player of the four games can be in.
pub fn vehicles() -> Vec<Vehicle> {
    [
        norimono_race_cabinet::VEHICLES,
        norimono_rally_cabinet::VEHICLES,
        norimono_tanks_cabinet::VEHICLES,
        norimono_asteroids_cabinet::VEHICLES,
    ]
    .concat()
}
