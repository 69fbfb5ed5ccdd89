//! What would spoil a game in an arena, in the player's language.

use norimono_cabinet::editing::Fault;
use norimono_tanks::{Flaw, Inspection, Terrain};

use super::tools::name;

norimono_cabinet::phrases! {
    TOO_FEW_STARTS = "An arena needs at least {} starts", "出撃地点が{}か所以上必要です";
    STARTS_HUDDLED = "The starts are all together. Spread them out", "出撃地点がかたまっています。離して置こう";
    IN_COVER = "{}: cover leaves no room for a tank here", "{}：障害物のせいで戦車が入れません";
    AT_FENCE = "{}: too near the fence", "{}：フェンスに近すぎます";
    TOO_STEEP = "{}: the ground here is too steep", "{}：斜面が急すぎます";
    CUT_OFF = "{}: walled in, with no gap that a tank fits", "{}：囲まれていて戦車が通れません";
    LONE_FLAG = "Add the other team's flag, or remove this one", "もう1本の旗を置くか、この旗を消そう";
    FLAGS_HUDDLED = "The flags are too near each other", "旗どうしが近すぎます";
    NO_START_FOR_FLAG = "This team has no start on its own side", "このチームの側に出撃地点がありません";
    CROWDED = "Too much cover in one place", "障害物が1か所に多すぎます";
}

pub(crate) fn of(inspection: &Inspection, terrain: &Terrain) -> Vec<Fault> {
    let reason = |flaw| match flaw {
        Flaw::TooFewStarts => TOO_FEW_STARTS.with(&[&Inspection::LEAST_STARTS]),
        Flaw::StartsHuddled => STARTS_HUDDLED.to_string(),
        Flaw::InCover(kind) => IN_COVER.with(&[&name(kind)]),
        Flaw::AtFence(kind) => AT_FENCE.with(&[&name(kind)]),
        Flaw::TooSteep(kind) => TOO_STEEP.with(&[&name(kind)]),
        Flaw::CutOff(kind) => CUT_OFF.with(&[&name(kind)]),
        Flaw::LoneFlag => LONE_FLAG.to_string(),
        Flaw::FlagsHuddled => FLAGS_HUDDLED.to_string(),
        Flaw::NoStartForFlag => NO_START_FOR_FLAG.to_string(),
        Flaw::Crowded => CROWDED.to_string(),
    };
    let flaws = inspection.flaws.iter();
    flaws
        .map(|&(flaw, place)| Fault {
            place: place.map(|it| terrain.point(it)),
            reason: reason(flaw),
        })
        .collect()
}
