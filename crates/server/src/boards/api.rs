//! The addresses under `/api`. `docs/api.md` describes them.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use norimono_boards::Reason;
use norimono_boards::api::{BoardQuery, ListQuery, Naming, ROOM_KEY};
use serde::{Deserialize, Serialize};

use super::extract::{Id, Query, Secret, Service};
use super::service::receive;
use crate::database::Database;
use crate::gate::Peer;
use crate::refused::{Answer, Refused, json};

type Sender = Extension<Peer>;

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/me", get(me).put(name).delete(forget))
        .route("/players", get(player_called))
        .route("/players/{id}", get(player))
        .route("/players/{id}/entries", get(entries_of))
        .route("/boards", get(boards))
        .route("/boards/{name}", get(board))
        .route("/entries", post(enter))
        .route("/entries/{id}", get(entry).delete(withdraw))
        .route("/entries/{id}/replay", get(replay))
        .route("/levels", get(levels).post(publish))
        .route("/levels/{key}", get(level).delete(unpublish))
        .route("/levels/{key}/code", get(code))
        .route("/levels/{key}/map", get(map))
        .route("/levels/{key}/plays", post(count_play))
        .fallback(async || Refused::not_found("address"))
}

async fn look<T: Serialize>(
    boards: Service,
    look: impl FnOnce(&Database) -> Answer<T> + Send + 'static,
) -> Answer<Response> {
    boards.read(|database| Ok(json(&look(database)?))).await
}

async fn change(
    boards: Service,
    from: Sender,
    change: impl FnOnce(&Database) -> Answer<()> + Send + 'static,
) -> Answer<StatusCode> {
    boards.write(from.0.0, change).await.map(|()| StatusCode::NO_CONTENT)
}

async fn me(boards: Service, Secret(secret): Secret) -> Answer<Response> {
    look(boards, move |database| database.owner(&secret)).await
}

async fn name(
    boards: Service,
    from: Sender,
    Secret(secret): Secret,
    body: Body,
) -> Answer<Response> {
    let Naming { name } = serde_json::from_slice(&receive(body, 1 << 10).await?).map_err(|_| {
        Refused::new(Reason::BadRequest, r#"the body must be such as {"name": "Ann"}"#)
    })?;
    Ok(json(&boards.name(from.0.0, secret, name).await?))
}

async fn forget(boards: Service, from: Sender, Secret(secret): Secret) -> Answer<StatusCode> {
    change(boards, from, move |database| database.forget(&secret)).await
}

async fn player_called(boards: Service, Query(Naming { name }): Query<Naming>) -> Answer<Response> {
    look(boards, move |database| database.player_called(&name)).await
}

async fn player(boards: Service, Id(id): Id<i64>) -> Answer<Response> {
    look(boards, move |database| database.player(id)).await
}

async fn entries_of(
    boards: Service,
    Id(id): Id<i64>,
    Query(query): Query<ListQuery>,
) -> Answer<Response> {
    look(boards, move |database| database.entries_of(id, &query)).await
}

async fn boards(boards: Service, Query(query): Query<ListQuery>) -> Answer<Response> {
    look(boards, move |database| database.boards(&query)).await
}

async fn board(
    boards: Service,
    Id(name): Id<String>,
    Query(query): Query<BoardQuery>,
) -> Answer<Response> {
    look(boards, move |database| database.page(&name, &query)).await
}

#[derive(Deserialize)]
struct Seating {
    seat: Option<usize>,
}

async fn enter(
    boards: Service,
    from: Sender,
    Secret(secret): Secret,
    Query(Seating { seat }): Query<Seating>,
    headers: HeaderMap,
    body: Body,
) -> Answer<Response> {
    let key = headers.get(ROOM_KEY).and_then(|key| key.to_str().ok()?.parse().ok());
    Ok(json(&boards.enter(from.0.0, secret, key.map(|key| (key, seat)), body).await?))
}

async fn entry(boards: Service, Id(id): Id<i64>) -> Answer<Response> {
    look(boards, move |database| database.entry(id)).await
}

async fn withdraw(
    boards: Service,
    from: Sender,
    Secret(secret): Secret,
    Id(id): Id<i64>,
) -> Answer<StatusCode> {
    change(boards, from, move |database| database.withdraw(&secret, id)).await
}

async fn replay(boards: Service, Id(id): Id<i64>) -> Answer<impl IntoResponse> {
    let disposition =
        [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"entry-{id}.nori\""))];
    Ok((disposition, boards.read(move |database| database.replay(id)).await?))
}

async fn levels(boards: Service, Query(query): Query<ListQuery>) -> Answer<Response> {
    look(boards, move |database| database.levels(&query)).await
}

async fn publish(
    boards: Service,
    from: Sender,
    Secret(secret): Secret,
    body: Body,
) -> Answer<Response> {
    Ok(json(&boards.publish(from.0.0, secret, body).await?))
}

async fn level(boards: Service, Id(key): Id<String>) -> Answer<Response> {
    look(boards, move |database| database.level(&key)).await
}

async fn unpublish(
    boards: Service,
    from: Sender,
    Secret(secret): Secret,
    Id(key): Id<String>,
) -> Answer<StatusCode> {
    change(boards, from, move |database| database.unpublish(&secret, &key)).await
}

async fn code(boards: Service, Id(key): Id<String>) -> Answer<String> {
    boards.read(move |database| database.code(&key)).await
}

async fn map(boards: Service, Id(key): Id<String>) -> Answer<impl IntoResponse> {
    // A key is a hash of its level, so its map never changes.
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, boards.read(move |database| database.map(&key)).await?))
}

async fn count_play(boards: Service, from: Sender, Id(key): Id<String>) -> Answer<StatusCode> {
    boards.count_play(from.0.0, key).await.map(|()| StatusCode::NO_CONTENT)
}
