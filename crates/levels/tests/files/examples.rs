//! The levels that come with the project load as their documentation says.

use norimono_race::circuit::built_in;

use crate::samples::*;

/// The name and content of each example level.
pub const EXAMPLES: [(&str, &str); 5] = [
    ("bullring.toml", include_str!("../../../../levels/bullring.toml")),
    ("clover.csv", include_str!("../../../../levels/clover.csv")),
    ("highland.gpx", include_str!("../../../../levels/highland.gpx")),
    ("courtyard.txt", include_str!("../../../../levels/courtyard.txt")),
    ("hedges.tmx", include_str!("../../../../levels/hedges.tmx")),
];

#[test]
fn the_examples_load_without_a_warning() {
    for (name, text) in EXAMPLES {
        assert_eq!(loaded(name, text).warnings, [""; 0], "{name}");
    }
}

#[test]
fn a_copy_of_a_built_in_plan_is_that_circuit() {
    let plan = include_str!("../../../../games/race/rules/circuits/city.toml");
    assert_eq!(
        circuit("mine.toml", utf16(&plan.replace('\n', "\r\n"))),
        *built_in("city").unwrap()
    );
    let reversed = format!("reverse = true\n{plan}");
    assert_eq!(circuit("mine.toml", reversed), *built_in("city-reverse").unwrap());
}

#[test]
fn a_fault_in_a_plan_keeps_its_line() {
    let plan = EXAMPLES[0].1.replace("radius = 30", "radius = 3");
    assert_refused("a.toml", plan, Some(10), "the radius is 3");
}
