//! Cups and their rounds in the player's language.

use norimono_cabinet::language;
use norimono_render::Color;
use norimono_sim::{Round, printable};
use norimono_tour::Cup;

use crate::screens::event_words::said;

use crate::session::Catalogue;

norimono_cabinet::phrases! {
    pub(in crate::screens) NEXT_ROUND = "Next round", "次のレースへ";
    pub(in crate::screens) PODIUM = "Podium", "表彰式";
    pub(in crate::screens) POINTS = "{} pt", "{}点";
    pub(in crate::screens) TO_ROOM = "Back to the room", "ルームへ";
    ROUND = "Round {} of {}", "第{}戦 (全{}戦)";
}

/// A place, as `2nd`.
pub(in crate::screens) fn ordinal(place: u8) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{}", language::choose(ending, "位"))
}

/// A round that is counted from 0, as `Round 1 of 4`.
pub(in crate::screens) fn round_name(round: usize) -> String {
    ROUND.with(&[&(round % Round::COUNT + 1), &Round::COUNT])
}

/// A round as a replay or a record names it, as `Dust Cup · Round 1 of 4`.
pub(in crate::screens) fn round_title(cup: &str, number: u8, catalogue: &Catalogue) -> String {
    let title = catalogue.cup(cup).map_or(cup, |cup| said(&cup.title));
    format!("{} · {}", printable(title), round_name(number.saturating_sub(1).into()))
}

/// The name of that round's level.
pub(in crate::screens) fn venue_name(cup: &Cup, round: usize, catalogue: &Catalogue) -> String {
    let level = cup.venue(round).level;
    catalogue.game(&cup.game).map_or(level.clone(), |game| game.info.word(&level).into())
}

/// What a cup is driven in.
pub(in crate::screens) fn class_name(cup: &Cup, catalogue: &Catalogue) -> String {
    catalogue.vehicle_of(cup).map(|vehicle| vehicle.title.to_string()).unwrap_or_default()
}

pub(in crate::screens) fn cup_color(cup: &Cup) -> Color {
    Color::hex(cup.color)
}
