//! What the title says of the tour, and where its Continue leads.

use std::sync::Arc;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, MUTED};
use norimono_render::{Anchor, Color, TextStyle};
use norimono_store::{Attempt, Record, RunId};
use norimono_tour::{Cup, Event, daily_name, parse_daily_name};

use crate::screens::Shell;
use crate::screens::event_words::{DAILY, STREAK, said, tier_name};
use crate::session::{GameListing, today};
use crate::ui::Ui;

norimono_cabinet::phrases! {
    MEDALS = "{}/{} medals", "メダル {}/{}";
    ABOUT = "Short events from every game, with four medals in each. Medals open the next tier.",
        "全ゲームの短いイベントに、メダルが4つずつ。集めると次のランクが開きます。";
    UP_NEXT = "Up next: {}", "次のイベント: {}";
    WON_TODAY = "{}/{} today", "今日 {}/{}";
}

/// Where the player was.
pub(in crate::screens) enum Resumption {
    /// In a long run that was left.
    Run(RunId),
    /// In the tour, with this event to play next.
    Event(Arc<Event>),
    /// In a cup, with this many people.
    Cup(&'static Cup, u8),
    /// At the daily challenges.
    Daily,
    /// In a game's free play.
    Game(GameListing),
}

impl Resumption {
    /// It goes by the latest run that was played here, and comes with its name.
    pub fn of(shell: &Shell) -> Option<(Self, String)> {
        let run = shell.records.recent().into_iter().find(|run| run.is_played_here())?;
        if let Some(cup) = run.round.as_ref().and_then(|round| shell.catalogue.cup(&round.cup)) {
            // After a trophy comes the next cup.
            let is_won = |it: &Attempt| {
                it.runs.last() == Some(&run) && it.result().is_some_and(|(place, _)| place <= 3)
            };
            let next = shell
                .catalogue
                .cup_after(cup)
                .filter(|_| shell.records.attempts().iter().any(is_won));
            let cup = next.unwrap_or(cup);
            return Some((Self::Cup(cup, run.table.players), said(&cup.title).into()));
        }
        let game = shell.catalogue.game(&run.table.game).ok()?;
        let mode = format!("{} · {}", game.info.title, game.info.word(&run.table.mode));
        Some(match &run.table.event {
            Some(name) if parse_daily_name(name).is_some() => (Self::Daily, DAILY.to_string()),
            Some(_) => next_event(shell)
                .map(|event| (Self::Event(event.clone()), said(&event.title).into()))?,
            None if run.can_be_continued() => (Self::Run(run.id.clone()), mode),
            None => (Self::Game(game), mode),
        })
    }
}

/// The event that was played last if it has no medal yet, or else the one after it.
pub(super) fn next_event(shell: &Shell) -> Option<&Arc<Event>> {
    let (events, laurels) = (shell.catalogue.tour().events(), &shell.laurels);
    let of_run =
        |run: &Record| events.iter().find(|event| Some(&event.name) == run.table.event.as_ref());
    let last = shell.records.recent().into_iter().find_map(of_run);
    let is_unwon = |event: &&Arc<Event>| {
        laurels.medal(&event.name).is_none()
            && event.tier.is_some_and(|tier| laurels.progress.is_open(tier))
    };
    last.filter(is_unwon).or_else(|| laurels.progress.next(last.map(|event| event.name.as_str())))
}

pub(super) fn medal_tally(shell: &Shell) -> String {
    let (won, all) = shell.laurels.progress.medals();
    MEDALS.with(&[&won, &all])
}

/// How many of today's challenges have been won, or before the first, the streak that is at stake.
pub(in crate::screens) fn daily_note(shell: &Shell) -> Option<String> {
    let games = shell.catalogue.tour().daily_games();
    let won = games
        .clone()
        .filter(|game| shell.laurels.medal(&daily_name(today(), game)).is_some())
        .count();
    match (won, shell.laurels.streak(&shell.catalogue)) {
        (0, 0) => None,
        (0, days) => Some(STREAK.with(&[&days])),
        _ => Some(WON_TODAY.with(&[&won, &games.len()])),
    }
}

/// A card with every tier's medals, over the next event playing itself.
pub(in crate::screens) fn describe_tour(ui: &mut Ui, shell: &mut Shell) {
    const LINE: f32 = 27.0;
    let tiers = shell.catalogue.tour().tiers();
    let room = ui.beside_sidebar();
    let room = ui.card(room.place(
        Anchor::BOTTOM_RIGHT,
        vec2(room.size().x.min(600.0), 104.0 + LINE * f32::from(tiers)),
    ));
    ui.overlay.text(room.min, TextStyle::body(13.0).flat().fit(room.size().x), ABOUT);
    for tier in 1..=tiers {
        let at = room.min + Vec2::Y * (16.0 + LINE * f32::from(tier));
        let progress = &shell.laurels.progress;
        let color = if progress.is_open(tier) { Color::WHITE } else { MUTED.alpha(0.45) };
        ui.overlay.text(
            at,
            TextStyle::display(12.0).flat().color(color).anchor(Anchor::LEFT).fit(100.0),
            tier_name(tier),
        );
        let pitch = (room.size().x - 112.0) / progress.tier(tier).count() as f32;
        for ((_, medal), place) in progress.tier(tier).zip(0_u8..) {
            let centre = at + Vec2::X * (112.0 + pitch * (f32::from(place) + 0.5));
            match *medal {
                Some(medal) => ui.medal(centre, 11.0, medal),
                None => ui.overlay.circle(centre, 4.0, color.alpha(0.22)),
            }
        }
    }
    let (foot, style) = (room.at(Anchor::BOTTOM_LEFT), TextStyle::display(13.0).flat());
    ui.overlay.text(room.max, style.color(GOLD).anchor(Anchor::BOTTOM_RIGHT), medal_tally(shell));
    let Some(next) = next_event(shell).cloned() else { return };
    let style = style.color(ui.accent).anchor(Anchor::BOTTOM_LEFT).fit(0.62 * room.size().x);
    ui.overlay.text(foot, style, UP_NEXT.with(&[&said(&next.title)]));
    if let Ok(request) = shell.catalogue.enter(next) {
        shell.showcase.show(&request);
    }
}
