//! The circuits that come with the game, baked from their plans on first use.

use std::sync::{Arc, OnceLock};

use super::{Circuit, Plan};

/// The names of the built-in circuits, the default first. Each is followed by its reverse.
pub const BUILT_IN: &[&str] = &[
    "tsukuba",
    "tsukuba-reverse",
    "coast",
    "coast-reverse",
    "mountain",
    "mountain-reverse",
    "city",
    "city-reverse",
];

/// A plan for each pair of names.
const PLANS: [&str; BUILT_IN.len() / 2] = [
    include_str!("../../circuits/tsukuba.toml"),
    include_str!("../../circuits/coast.toml"),
    include_str!("../../circuits/mountain.toml"),
    include_str!("../../circuits/city.toml"),
];

/// The built-in circuit of this name, if there is one.
pub fn built_in(name: &str) -> Option<Arc<Circuit>> {
    static BAKED: [OnceLock<Arc<Circuit>>; BUILT_IN.len()] =
        [const { OnceLock::new() }; BUILT_IN.len()];
    let index = BUILT_IN.iter().position(|known| *known == name)?;
    let bake = || {
        let plan = Plan::parse(PLANS[index / 2]).expect("built-in plans are valid");
        let plan = if index % 2 == 1 { plan.reversed() } else { plan };
        Arc::new(plan.bake().expect("built-in plans can be baked"))
    };
    Some(Arc::clone(BAKED[index].get_or_init(bake)))
}
