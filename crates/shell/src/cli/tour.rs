//! The commands that list events with the player's medals: `tour` and `daily`.

use anyhow::Result;
use norimono_cabinet::Figure;
use norimono_tour::{Date, Event, Medal};
use serde_json::json;

use super::data::{open_records, tell_notices};
use super::output::{say, say_json};
use crate::session::{Catalogue, Laurels, today};

pub(super) fn events(catalogue: &Catalogue, as_json: bool) -> Result<()> {
    let (storage, records) = open_records();
    let laurels = Laurels::read(&records, catalogue);
    for tier in 1..=catalogue.tour().tiers() {
        if !as_json {
            say(format_args!(
                "tier {tier}{}",
                if laurels.progress.is_open(tier) { "" } else { ", not open in the menus yet" }
            ))?;
        }
        laurels.progress.tier(tier).try_for_each(|(event, _)| print(event, &laurels, as_json))?;
    }
    tell_notices(&storage)
}

pub(super) fn dailies(catalogue: &Catalogue, date: Option<Date>, as_json: bool) -> Result<()> {
    let (storage, records) = open_records();
    let (laurels, date) = (Laurels::read(&records, catalogue), date.unwrap_or_else(today));
    if !as_json {
        say(format_args!("{date}; days in your streak: {}", laurels.streak(catalogue)))?;
    }
    for game in catalogue.tour().daily_games() {
        print(&*catalogue.tour().daily(date, game)?, &laurels, as_json)?;
    }
    tell_notices(&storage)
}

pub(super) fn medal_word(medal: Option<Medal>) -> &'static str {
    ["no medal", "bronze", "silver", "gold", "platinum"][usize::from(medal.unwrap_or(0).min(4))]
}

fn print(event: &Event, laurels: &Laurels, as_json: bool) -> Result<()> {
    let (goal, medal) = (&event.goal, laurels.medal(&event.name));
    let best = laurels.bests.get(&event.name).map(|best| best.result);
    if as_json {
        return say_json(&json!({
            "event": event.name, "game": event.game, "tier": event.tier, "measure": goal.measure,
            "targets": goal.targets, "medal": medal, "best": best, "title": event.title.en,
            "goal": event.line.en, "open": event.tier.is_none_or(|tier| laurels.progress.is_open(tier)),
            "fingerprint": event.fingerprint,
        }));
    }
    let figure = |figure| Figure::score(goal.measure, figure).text(false);
    let targets = String::from_iter(goal.targets.map(|target| format!("{:>10}", figure(target))));
    let best =
        best.map(|best| format!("  {}: {}", medal_word(medal), figure(best))).unwrap_or_default();
    let width = if event.tier.is_some() { 17 } else { 27 };
    say(format_args!("  {:<width$} {:<10}{targets}{best}", event.name, event.game))
}
