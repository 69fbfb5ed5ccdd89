//! The circuits and stages that come with the game, baked from their plans on first use.

use std::sync::{Arc, OnceLock};

use super::{Circuit, Plan};

/// Declares the levels, in three groups. The first are driven both ways, and their reverses come last.
macro_rules! levels {
    (founding: $($founding:literal)*; with_traffic: $($traffic:literal)*; others: $($other:literal)*;) => {
        /// The levels of `classic`, the default first.
        pub const FOUNDING: &[&str] = &[$($founding,)* $(concat!($founding, "-reverse")),*];
        /// The levels that traffic can get round: those, and every other circuit with no gap.
        pub const WITH_TRAFFIC: &[&str] = &[$($founding,)* $($traffic,)* $(concat!($founding, "-reverse")),*];
        /// The names of all the built-in levels, the default first.
        pub const BUILT_IN: &[&str] = &[$($founding,)* $($traffic,)* $($other,)* $(concat!($founding, "-reverse")),*];

        /// The plan for each of those names.
        const PLANS: [&str; BUILT_IN.len()] = [$(plan!($founding),)* $(plan!($traffic),)* $(plan!($other),)* $(plan!($founding)),*];
    };
}

macro_rules! plan {
    ($name:literal) => {
        include_str!(concat!("../../circuits/", $name, ".toml"))
    };
}

// Within each group, the simplest come first.
levels! {
    founding: "tsukuba" "coast" "mountain" "city";
    with_traffic: "meadow" "speedbowl" "humpback" "docks" "dunes" "serpent" "rallycross" "lake"
        "afterburner" "downpour" "subway" "snowglobe" "spiral" "glade";
    others: "drawbridge" "canyon" "cedars" "ski-jump" "thaw" "midnight" "badlands";
}

/// The built-in level of this name, if there is one.
pub fn built_in(name: &str) -> Option<Arc<Circuit>> {
    static BAKED: [OnceLock<Arc<Circuit>>; BUILT_IN.len()] =
        [const { OnceLock::new() }; BUILT_IN.len()];

    let index = BUILT_IN.iter().position(|known| *known == name)?;
    let bake = || {
        let plan = Plan::parse(PLANS[index]).expect("built-in plans are valid");
        let plan = if name.ends_with("-reverse") { plan.reversed() } else { plan };
        Arc::new(plan.bake().expect("built-in plans can be baked"))
    };
    Some(Arc::clone(BAKED[index].get_or_init(bake)))
}

/// The text of a built-in level's plan.
pub fn built_in_plan(name: &str) -> Option<String> {
    let index = BUILT_IN.iter().position(|known| *known == name)?;
    let way = if name.ends_with("-reverse") { "reverse = true\n" } else { "" };
    Some(format!("{way}{}", PLANS[index]))
}
