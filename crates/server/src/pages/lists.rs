//! The pages that list boards: all of them with their leaders, or those that one player is on.

use axum::response::Response;
use maud::{Markup, html};
use norimono_boards::api::{BoardQuery, ListQuery, Naming, Placing, Player};
use norimono_boards::{Board, Kind};

use super::frame::{Context, Frame, Page};
use super::gallery::cards;
use super::parts::{counted, link, marks, tabs, turn_list};
use crate::boards::{Id, Query};
use crate::refused::Answer;

const KINDS: [(&str, Kind); 4] = [
    ("Daily", Kind::Daily),
    ("Tour", Kind::Event),
    ("Free play", Kind::Setup),
    ("Players' levels", Kind::Level),
];
/// How many of each kind the front page has.
const TASTE: u32 = 4;

pub(super) async fn boards(frame: Frame, query: Answer<Query<ListQuery>>) -> Response {
    frame.show(|page| all_boards(page, &query?.0)).await
}

pub(super) async fn player(
    frame: Frame,
    id: Answer<Id<i64>>,
    query: Answer<Query<ListQuery>>,
) -> Response {
    frame.show(|page| profile(page, page.database.player(id?.0)?, &query?.0)).await
}

pub(super) async fn find_player(frame: Frame, query: Answer<Query<Naming>>) -> Response {
    frame
        .show(|page| {
            profile(page, page.database.player_called(&query?.0.name)?, &ListQuery::default())
        })
        .await
}

fn all_boards(page: &Context, query: &ListQuery) -> Answer<Page> {
    let of_kind = |kind| ListQuery { kind, game: query.game.clone(), ..ListQuery::default() };
    let mut sections = Vec::new();
    for (title, kind) in
        KINDS.into_iter().filter(|&(_, kind)| query.kind.is_none_or(|it| it == kind))
    {
        let taste = ListQuery { limit: Some(TASTE), ..of_kind(Some(kind)) };
        let list = page.database.boards(if query.kind.is_some() { query } else { &taste })?;
        sections.extend((!list.items.is_empty()).then_some((title, kind, list)));
    }
    let kinds = [("All", None)].into_iter().chain(KINDS.map(|(title, kind)| (title, Some(kind))));
    let body = html! {
        h1 { "World records" }
        (tabs(kinds.map(|(title, kind)| (title, link("boards", &of_kind(kind)), kind == query.kind))))
        (page.game_tabs("boards", query))
        @if sections.is_empty() { p.empty { "No records here yet. In the game, join under Online, World records." } }
        @for (title, kind, list) in &sections {
            h2 {
                (title)
                @if list.next.is_some() && query.kind.is_none() { a href=(link("boards", &of_kind(Some(*kind)))) { "See all ›" } }
            }
            ol.rows.unranked { @for placing in &list.items { (leader(placing, page)) } }
            @if query.kind.is_some() { (turn_list("boards", query, list.next)) }
        }
    };
    Ok(Page { title: "World records".into(), body })
}

fn leader(Placing { board, entry }: &Placing, page: &Context) -> Markup {
    html! {
        li style=[page.game(&board.setup.game).1] {
            (named(board, &BoardQuery::default(), html! { " · " (counted(board.entries, "player", page)) }, page))
            span.result {
                b { (page.arcade.figure(board.measure, entry.result)) }
                small { a href={ "players/" (entry.player) } { bdi { (entry.name) } } }
            }
            (page.actions(entry, board))
        }
    }
}

/// A board's title as a link to a part of it, over its game, its setup and some `more`.
fn named(board: &Board, part: &BoardQuery, more: Markup, page: &Context) -> Markup {
    let heading = page.arcade.heading(board);
    html! {
        span.what {
            a href=(link(&format!("boards/{}", board.name), part)) { bdi { (heading.title) } }
            small {
                span.game { (page.game(&board.setup.game).0) }
                @if !heading.details.is_empty() { " · " (heading.details) }
                (more)
            }
        }
    }
}

fn profile(page: &Context, player: Player, query: &ListQuery) -> Answer<Page> {
    let entries = page.database.entries_of(player.id, query)?;
    let own = ListQuery { maker: Some(player.id), ..ListQuery::default() };
    let levels = page.database.levels(&ListQuery { limit: Some(6), ..own.clone() })?;
    let body = html! {
        p.game { "Player" }
        h1 { bdi { (player.name) } }
        @if !levels.items.is_empty() {
            h2 { "Levels" @if levels.next.is_some() { a href=(link("levels", &own)) { "See all ›" } } }
            (cards(&levels.items, page))
        }
        h2 { "Entries" }
        @if entries.items.is_empty() { p.empty { "None yet." } }
        ol.rows {
            @for Placing { board, entry } in &entries.items {
                @let round_it = BoardQuery { unaided: !entry.best, around: Some(player.id), ..BoardQuery::default() };
                li style=[page.game(&board.setup.game).1] {
                    span.rank data-rank=(entry.rank) {
                        (page.number(entry.rank))
                        @if entry.best { small { "of " (page.number(board.entries)) } }
                    }
                    (named(board, &round_it, marks(entry), page))
                    b.result { (page.arcade.figure(board.measure, entry.result)) }
                    (page.actions(entry, board))
                }
            }
        }
        (turn_list(&format!("players/{}", player.id), query, entries.next))
    };
    Ok(Page { title: player.name, body })
}
