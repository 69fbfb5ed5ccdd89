//! The server's addresses.

use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use norimono_boards::Reason;
use norimono_net::limits::MESSAGE_BYTES;
use tower_http::services::ServeDir;

use crate::boards::{self, Service};
use crate::gate::{self, Peer};
use crate::refused::Refused;
use crate::state::Shared;
use crate::{pages, socket};

pub(crate) fn router(shared: &Arc<Shared>) -> Router {
    let routes = Router::new()
        .route("/play", get(play))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(metrics))
        .nest("/api", boards::routes())
        .merge(pages::routes());
    let routes = match &shared.site {
        Some(site) => routes.fallback_service(ServeDir::new(site).precompressed_gzip()),
        None => routes.route("/", get(Html(include_str!("signpost.html")))),
    };
    routes.layer(from_fn_with_state(shared.clone(), guard)).with_state(shared.clone())
}

async fn guard(
    State(shared): State<Arc<Shared>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = shared.lock().gate.client(peer, request.headers());
    if !shared.lock().gate.allows_request(client, shared.now()) {
        return Refused::new(Reason::TooOften, "too many requests; wait a minute").into_response();
    }
    request.extensions_mut().insert(Peer(client));
    if let Some(boards) = &shared.boards {
        request.extensions_mut().insert(Service(boards.clone()));
    }
    let mut response = next.run(request).await;
    // A link holds a room's code, and a page that a browser kept might be of another version.
    for (name, value) in [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn play(
    State(shared): State<Arc<Shared>>,
    Extension(Peer(client)): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if gate::is_cross_site(&headers) {
        return (StatusCode::FORBIDDEN, "Only this server's own page can play on it.\n")
            .into_response();
    }
    // The default buffers, of 128 KiB each, would be most of the server's memory.
    (upgrade.read_buffer_size(4096).write_buffer_size(0))
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .on_upgrade(move |socket| socket::carry(socket, client, shared))
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let state = shared.lock();
    let kind =
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    (kind, state.queues.metrics.text(state.hub.census()))
}
