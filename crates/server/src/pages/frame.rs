//! What is round every page, and the making of one off the rooms' thread.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use crate::boards::{Arcade, Service};
use crate::database::Database;
use crate::refused::{Answer, Refused};
use crate::state::Shared;

/// A second line of defence: were any text to become markup, it could still run and load nothing.
const POLICY: &str = "default-src 'none'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

/// A request for a page.
pub(super) struct Frame {
    boards: Answer<Service>,
    has_site: bool,
    /// The way from it to the server's root, which may be a folder behind a proxy. Every link starts there.
    root: &'static str,
}

/// What a page is made from.
pub(super) struct Context<'a> {
    pub database: &'a Database,
    pub arcade: &'a dyn Arcade,
    /// Whether the browser's build is here for links to lead to.
    pub has_site: bool,
}

pub(super) struct Page {
    pub title: String,
    pub body: Markup,
}

impl FromRequestParts<Arc<Shared>> for Frame {
    type Rejection = Response;

    async fn from_request_parts(
        request: &mut Parts,
        shared: &Arc<Shared>,
    ) -> Result<Self, Response> {
        let root = if request.uri.path().matches('/').count() > 1 { "../" } else { "./" };
        Ok(Self {
            boards: Service::from_request_parts(request, shared).await,
            has_site: shared.site.is_some(),
            root,
        })
    }
}

impl Frame {
    /// The page that `make` gives, or one that says why there is none.
    pub async fn show(
        self,
        make: impl FnOnce(&Context) -> Answer<Page> + Send + 'static,
    ) -> Response {
        let Self { boards, has_site, root } = self;
        let made = async {
            let boards = boards?;
            let arcade = boards.arcade.clone();
            boards
                .read(move |database| make(&Context { database, arcade: &*arcade, has_site }))
                .await
        };
        let (status, page) = match made.await {
            Ok(page) => (StatusCode::OK, page),
            Err(refused) => (refused.status(), apology(&refused)),
        };
        (
            status,
            [(CONTENT_SECURITY_POLICY, POLICY)],
            Html(whole(&page, root, has_site).into_string()),
        )
            .into_response()
    }
}

fn apology(refused: &Refused) -> Page {
    let title = refused.status().canonical_reason().unwrap_or_default();
    Page { title: title.into(), body: html! { h1 { (title) } p.sentence { (refused) "." } } }
}

fn whole(page: &Page, root: &str, has_site: bool) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                base href=(root);
                title { (page.title) " · Norimono" }
                link rel="stylesheet" href="pages.css";
                @if has_site { link rel="icon" href="norimono.svg"; }
            }
            body {
                header {
                    a.logo href="boards" { "Norimono" }
                    nav {
                        a href="boards" { "Records" }
                        a href="levels" { "Gallery" }
                        @if has_site { a.lit href="./" { "Play" } }
                    }
                }
                main { (page.body) }
                footer {
                    form action="players" role="search" {
                        input name="name" type="search" placeholder="A player's name" aria-label="A player's name" required;
                        button { "Find" }
                    }
                    p {
                        "This server has played every entry, and its controls gave its result. "
                        "That doesn't prove that a person pressed them, or at full speed."
                    }
                }
            }
        }
    }
}
