//! The `cups` command: each cup, with the player's trophy and any try that was left.

use anyhow::Result;
use norimono_sim::Round;
use norimono_store::Attempt;
use serde_json::json;

use super::data::{open_records, tell_notices};
use super::output::{say, say_json};
use crate::session::Catalogue;

pub(super) fn list(catalogue: &Catalogue, as_json: bool) -> Result<()> {
    let (storage, records) = open_records();
    for cup in catalogue.cups() {
        let levels = Vec::from_iter((0..Round::COUNT).map(|round| cup.venue(round).level));
        let best = records.trophy(&cup.name);
        let result = best.as_ref().and_then(Attempt::result);
        let next_round = records.left_cup(&cup.name, None).map(|left| left.runs.len() + 1);
        if as_json {
            let runs = best.iter().flat_map(|best| &best.runs);
            let files = Vec::from_iter(runs.map(|run| storage.store().describe(run.id.name())));
            say_json(&json!({
                "cup": cup.name, "title": cup.title.en, "game": cup.game, "difficulty": cup.difficulty,
                "levels": levels, "rivals": cup.rivals, "place": result.map(|(place, _)| place),
                "points": result.map(|(_, points)| points), "files": files, "next_round": next_round,
            }))?;
        } else {
            let best = result.map(|(place, points)| format!("; place {place}, {points} points"));
            let left = next_round.map(|round| format!("; left at round {round}"));
            let notes = String::from_iter(best.into_iter().chain(left));
            say(format_args!(
                "{:<12} {:<7} {}{notes}",
                cup.name,
                cup.difficulty,
                levels.join(", ")
            ))?;
        }
    }
    tell_notices(&storage)
}
