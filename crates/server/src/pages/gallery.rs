//! The page of published levels.

use axum::response::Response;
use maud::{Markup, html};
use norimono_boards::api::{Level, ListQuery, Sort};

use super::frame::{Context, Frame, Page};
use super::parts::{counted, link, tabs, turn_list};
use crate::boards::Query;
use crate::refused::Answer;

/// It fills rows of two, three or four.
const CARDS: u32 = 24;

pub(super) async fn levels(frame: Frame, query: Answer<Query<ListQuery>>) -> Response {
    frame.show(|page| gallery(page, query?.0)).await
}

fn gallery(page: &Context, query: ListQuery) -> Answer<Page> {
    let paged = ListQuery { limit: query.limit.or(Some(CARDS)), ..query.clone() };
    let list = page.database.levels(&paged)?;
    let maker = query.maker.map(|id| page.database.player(id)).transpose()?;
    let tab = |words, sort| {
        let address = link("levels", &ListQuery { sort: Some(sort), skip: None, ..query.clone() });
        (words, address, query.sort.unwrap_or_default() == sort)
    };
    let body = html! {
        h1 { @if let Some(maker) = maker { "Levels by " bdi { (maker.name) } } @else { "Gallery" } }
        (tabs([tab("New", Sort::New), tab("Popular", Sort::Popular)]))
        (page.game_tabs("levels", &query))
        @if list.items.is_empty() { p.empty { "No levels here yet. In the game, make one under Build, and publish it." } }
        (cards(&list.items, page))
        (turn_list("levels", &paged, list.next))
    };
    Ok(Page { title: "Gallery".into(), body })
}

pub(super) fn cards(levels: &[Level], page: &Context) -> Markup {
    html! {
        ul.cards {
            @for Level { key, maker, plays, board, .. } in levels {
                @let (game, accent) = page.game(&board.setup.game);
                li style=[accent] {
                    a href={ "levels/" (key) } {
                        img.map src={ "api/levels/" (key) "/map" } alt="" loading="lazy";
                        b { bdi { (board.level_title) } }
                        small { span.game { (game) } " · by " bdi { (maker.name) } }
                        small { (counted(*plays, "play", page)) " · " (counted(board.entries, "result", page)) }
                    }
                }
            }
        }
    }
}
