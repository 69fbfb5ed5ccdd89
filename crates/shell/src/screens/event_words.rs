//! Events, tiers and medals in the player's language.

use norimono_cabinet::{Figure, Phrase, hud, language};
use norimono_sim::Measure;
use norimono_tour::{Event, Medal, Words, parse_daily_name};

use crate::session::Catalogue;

norimono_cabinet::phrases! {
    pub(super) TOUR = "Tour", "ツアー";
    pub(super) DAILY = "Daily challenge", "今日の挑戦";
    pub(super) TROPHIES = "Trophy room", "トロフィールーム";
    pub(super) WATCH_BOT = "Watch the bot", "ボットのお手本";
    pub(super) COPY_RESULT = "Copy result", "結果をコピー";
    pub(super) STREAK = "{}-day streak", "{}日連続";
    pub(super) DISTANCE = "Distance", "距離";
    DAILY_OF = "Daily challenge {}", "{} の挑戦";
    TIER = "Tier {}", "ランク{}";
}

const MEDALS: [Phrase; 4] = [
    Phrase::new("Bronze", "ブロンズ"),
    Phrase::new("Silver", "シルバー"),
    Phrase::new("Gold", "ゴールド"),
    Phrase::new("Platinum", "プラチナ"),
];

const TIERS: [Phrase; 5] = [
    Phrase::new("Rookie", "ルーキー"),
    Phrase::new("Club", "クラブ"),
    Phrase::new("Pro", "プロ"),
    Phrase::new("Ace", "エース"),
    Phrase::new("Legend", "レジェンド"),
];

pub(super) fn said(words: &Words) -> &str {
    language::choose(&words.en, &words.ja)
}

pub(super) fn medal_name(medal: Medal) -> Phrase {
    MEDALS[usize::from(medal.clamp(1, 4)) - 1]
}

pub(super) fn tier_name(tier: u8) -> String {
    TIERS
        .get(usize::from(tier).wrapping_sub(1))
        .map_or_else(|| TIER.with(&[&tier]), Phrase::to_string)
}

/// The title of the event or the daily challenge that goes by a name in the records.
pub(super) fn event_title(name: &str, catalogue: &Catalogue) -> String {
    match catalogue.tour().events().iter().find(|event| event.name == name) {
        Some(event) => said(&event.title).into(),
        None => parse_daily_name(name)
            .map_or_else(|| norimono_sim::printable(name), |(date, _)| DAILY_OF.with(&[&date])),
    }
}

/// What a score in a measure is called.
pub(super) fn measure_name(measure: Measure) -> Phrase {
    match measure {
        Measure::Time => hud::TIME,
        Measure::Distance => DISTANCE,
        _ => hud::SCORE,
    }
}

/// What an event's figure is called.
pub(super) fn figure_name(event: &Event) -> &str {
    event.label.as_ref().map_or(measure_name(event.goal.measure).text(), said)
}

/// The gap between two figures, as `0.412 s`, `31 m` or `1,200`.
pub(super) fn gap(measure: Measure, gap: i64, miles: bool) -> String {
    const SECONDS: Phrase = Phrase::new("{} s", "{}秒");
    match measure {
        Measure::Time => SECONDS.with(&[&format_args!("{}.{:03}", gap / 1000, gap % 1000)]),
        Measure::Distance if miles => format!("{:.0} ft", gap as f32 / 0.3048),
        Measure::Distance => format!("{gap} m"),
        _ => Figure::Count(gap).text(miles),
    }
}
