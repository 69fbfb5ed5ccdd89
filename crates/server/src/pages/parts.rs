//! The pieces that several pages have.

use chrono::DateTime;
use maud::{Markup, html};
use norimono_boards::Board;
use norimono_boards::api::{Entry, ListQuery};
use serde::Serialize;

use super::frame::Context;

/// An address from the server's root, with a query.
pub(super) fn link(path: &str, query: &impl Serialize) -> String {
    match serde_urlencoded::to_string(query).expect("a query is flat") {
        query if query.is_empty() => path.into(),
        query => format!("{path}?{query}"),
    }
}

/// A row of alternatives: each one's words, its address, and whether it is the one on show.
pub(super) fn tabs<'a>(tabs: impl IntoIterator<Item = (&'a str, String, bool)>) -> Markup {
    html! {
        nav.tabs {
            @for (words, address, is_shown) in tabs {
                a href=(address) aria-current=[is_shown.then_some("page")] { (words) }
            }
        }
    }
}

/// The links to the pages before and after.
pub(super) fn turn(previous: Option<String>, next: Option<String>) -> Markup {
    html! {
        nav.turn {
            @if let Some(previous) = previous { a.button rel="prev" href=(previous) { "‹ Previous" } }
            @if let Some(next) = next { a.button rel="next" href=(next) { "Next ›" } }
        }
    }
}

/// The same for a list.
pub(super) fn turn_list(path: &str, query: &ListQuery, next: Option<u32>) -> Markup {
    let length = query.limit.unwrap_or(norimono_boards::limits::PAGE);
    let previous = query.skip.filter(|&skip| skip > 0).map(|skip| skip.saturating_sub(length));
    let [previous, next] = [previous, next]
        .map(|skip| Some(link(path, &ListQuery { skip: Some(skip?), ..query.clone() })));
    turn(previous, next)
}

/// As `1 player` or `12,345 players`.
pub(super) fn counted(count: u32, noun: &str, page: &Context) -> String {
    format!("{} {noun}{}", page.number(count), if count == 1 { "" } else { "s" })
}

pub(super) fn day(seconds: i64) -> String {
    DateTime::from_timestamp(seconds, 0).unwrap_or_default().date_naive().to_string()
}

pub(super) fn marks(entry: &Entry) -> Markup {
    html! {
        @if entry.witnessed { span.mark.good title="Played live in one of this server's rooms" { "Witnessed" } }
        @if entry.aided { span.mark title="Played with a driving or aiming aid" { "Aids" } }
        @if !entry.best { span.mark title="Its player's best without aids, ranked among those" { "Without aids" } }
    }
}

impl Context<'_> {
    pub fn number(&self, count: u32) -> String {
        self.arcade.figure(norimono_sim::Measure::Points, count.into())
    }

    /// A game's title, and a style that gives an element its colour.
    pub fn game(&self, name: &str) -> (&'static str, Option<String>) {
        let game = self.arcade.games().into_iter().find(|game| game.name == name);
        let style =
            |[red, green, blue]: [u8; 3]| format!("--accent:#{red:02x}{green:02x}{blue:02x}");
        game.map_or(("", None), |game| (game.title, Some(style(game.accent))))
    }

    /// The tabs that narrow a list to one game.
    pub fn game_tabs(&self, path: &str, query: &ListQuery) -> Markup {
        let games =
            self.arcade.games().into_iter().map(|game| (game.title, Some(game.name.to_owned())));
        tabs([("All games", None)].into_iter().chain(games).map(|(title, game)| {
            let is_shown = game == query.game;
            (title, link(path, &ListQuery { game, skip: None, ..query.clone() }), is_shown)
        }))
    }

    /// The links that open an entry in the browser's build, or else hand over its file.
    pub fn actions(&self, entry: &Entry, board: &Board) -> Markup {
        let challenge = if self.arcade.heading(board).has_ghosts { "Chase" } else { "Beat" };
        html! {
            span.actions {
                @if self.has_site {
                    a.button href={ "./?entry=" (entry.id) } { "Watch" }
                    @if board.setup.players == 1 { a.button.keen href={ "./?entry=" (entry.id) "&chase" } { (challenge) } }
                } @else {
                    a.button href={ "api/entries/" (entry.id) "/replay" } { "Download" }
                }
            }
        }
    }
}
