//! The web pages for boards, players and levels. They have no script, and `maud` escapes all that goes into them.

mod board;
mod frame;
mod gallery;
mod lists;
mod parts;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

use crate::state::Shared;

pub(crate) fn routes() -> Router<std::sync::Arc<Shared>> {
    Router::new()
        .route("/boards", get(lists::boards))
        .route("/boards/{name}", get(board::by_name))
        .route("/players", get(lists::find_player))
        .route("/players/{id}", get(lists::player))
        .route("/levels", get(gallery::levels))
        .route("/levels/{key}", get(board::of_level))
        .route("/pages.css", get(([(CONTENT_TYPE, "text/css")], include_str!("pages.css"))))
}
