//! The levels that are made from a seed.

use std::collections::BTreeSet;
use std::sync::Arc;

use norimono_cabinet::editing::Workshop;
use norimono_race::circuit::Feature;
use norimono_race_cabinet::RaceWorkshop;

use crate::bench::{CODE_BYTES, build, deflated};

#[test]
fn every_seed_gives_a_level_that_the_bot_finishes_and_they_differ() {
    for starter in RaceWorkshop::STARTERS.iter().filter(|starter| starter.is_generated) {
        let (mut themes, mut lengths) = (BTreeSet::new(), BTreeSet::new());
        let (mut jumps, mut hilly) = (0, 0);
        for seed in (0..23).chain([u64::MAX]) {
            let design = (starter.design)(seed);
            let circuit = Arc::new(build(&design));
            assert!((1_000.0..2_500.0).contains(&circuit.course_length()), "{design}");
            assert!(!circuit.setting().sights.is_empty() && deflated(&design) < CODE_BYTES);
            assert_eq!(RaceWorkshop::prove(&circuit), Ok(()), "{design}");
            themes.insert(circuit.theme() as u8);
            lengths.insert(circuit.stations().len());
            jumps += usize::from(circuit.has(Feature::Ramp) || circuit.has(Feature::Crest));
            hilly += usize::from(circuit.frames().iter().any(|frame| frame.slope > 0.03));
        }
        assert!(themes.len() >= 6 && lengths.len() >= 20 && jumps >= 3 && hilly >= 12);
        assert_eq!((starter.design)(5), (starter.design)(5));
    }
}

#[test]
fn some_generated_circuits_cross_themselves() {
    let has_bridge = |seed: &u64| {
        build(&(RaceWorkshop::STARTERS[2].design)(*seed)).stations().iter().any(|it| it.bridge)
    };
    assert!((1..=8).contains(&(0..16).filter(has_bridge).count()));
}
