//! The page of one board, which is also that of a published level.

use axum::response::Response;
use maud::{Markup, html};
use norimono_boards::api::{BoardPage, BoardQuery, Level};

use super::frame::{Context, Frame, Page};
use super::parts::{counted, day, link, marks, tabs, turn};
use crate::boards::{Id, Query};
use crate::refused::Answer;

pub(super) async fn by_name(
    frame: Frame,
    name: Answer<Id<String>>,
    query: Answer<Query<BoardQuery>>,
) -> Response {
    frame.show(|page| board(page, &name?.0, query?.0)).await
}

pub(super) async fn of_level(
    frame: Frame,
    key: Answer<Id<String>>,
    query: Answer<Query<BoardQuery>>,
) -> Response {
    frame.show(|page| board(page, &page.database.level(&key?.0)?.board.name, query?.0)).await
}

fn board(page: &Context, name: &str, query: BoardQuery) -> Answer<Page> {
    let BoardPage { board, total, entries, previous, next } = page.database.page(name, &query)?;
    let level = board.level_key().map(|key| page.database.level(key)).transpose()?;
    let (heading, (game, accent)) = (page.arcade.heading(&board), page.game(&board.setup.game));
    let title = level.as_ref().map_or(heading.title, |_| board.level_title.clone());
    let path = format!("boards/{}", board.name);
    let view = |unaided| BoardQuery { unaided, limit: query.limit, ..BoardQuery::default() };
    let tab = |words, unaided| (words, link(&path, &view(unaided)), unaided == query.unaided);
    let previous =
        previous.map(|it| link(&path, &BoardQuery { before: Some(it), ..view(query.unaided) }));
    let next = next.map(|it| link(&path, &BoardQuery { after: Some(it), ..view(query.unaided) }));
    let body = html! {
        section style=[accent] {
            div.head {
                div {
                    p.game { (game) }
                    h1 { bdi { (title) } }
                    p.quiet { @if !heading.details.is_empty() { (heading.details) " · " } (counted(total, "player", page)) }
                    @if let Some(level) = &level { (about(level, page)) }
                    @if page.has_site { a.button.lit href={ "./?board=" (board.name) } { "Play" } }
                }
                @if let Some(level) = &level { img.map src={ "api/levels/" (level.key) "/map" } alt="Its map"; }
            }
            (tabs([tab("All runs", false), tab("Without aids", true)]))
            @if entries.is_empty() { p.empty { "Nobody is here yet. The first result is the record." } }
            ol.rows.board {
                @for entry in &entries {
                    li.own[Some(entry.player) == query.around] {
                        span.rank data-rank=(entry.rank) { (page.number(entry.rank)) }
                        span.what {
                            a href={ "players/" (entry.player) } { bdi { (entry.name) } }
                            small { (day(entry.sent)) @if !query.unaided || entry.best { (marks(entry)) } }
                        }
                        b.result { (page.arcade.figure(board.measure, entry.result)) }
                        (page.actions(entry, &board))
                    }
                }
            }
            (turn(previous, next))
        }
    };
    Ok(Page { title, body })
}

fn about(level: &Level, page: &Context) -> Markup {
    html! {
        p.quiet {
            "By " a href={ "players/" (level.maker.id) } { bdi { (level.maker.name) } }
            " · " (counted(level.plays, "play", page)) " · " (day(level.published))
            " · " a href={ "api/levels/" (level.key) "/code" } { "Its code" }
        }
    }
}
