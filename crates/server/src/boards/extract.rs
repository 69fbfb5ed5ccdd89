//! The parts of a request, each refused in the API's own way if it is missing or wrong.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use norimono_boards::Reason;
use serde::de::DeserializeOwned;

use super::Boards;
use crate::gate::is_cross_site;
use crate::refused::{Answer, Refused};

/// The boards, on a server that keeps any.
#[derive(Clone)]
pub(crate) struct Service(pub Arc<Boards>);

impl Deref for Service {
    type Target = Boards;

    fn deref(&self) -> &Boards {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Service {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        if is_cross_site(&request.headers) {
            return Err(Refused::new(
                Reason::NotYours,
                "only this server's own page can use its boards",
            ));
        }
        let none = || {
            Refused::new(
                Reason::NoBoards,
                "this server keeps no world records; it would with --data",
            )
        };
        request.extensions.get::<Self>().cloned().ok_or_else(none)
    }
}

/// What `Authorization: Bearer` has.
pub(super) struct Secret(pub String);

impl<S: Sync> FromRequestParts<S> for Secret {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        let words =
            request.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let secret = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("Bearer"));
        let missing = || {
            Refused::new(
                Reason::UnknownSecret,
                "this needs the header `Authorization: Bearer SECRET`",
            )
        };
        secret.map(|(_, secret)| Self(secret.trim().into())).ok_or_else(missing)
    }
}

/// What a path names.
pub(crate) struct Id<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Id<T> {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Answer<Self> {
        let Path(id) = Path::from_request_parts(request, state)
            .await
            .map_err(|_| Refused::not_found("address"))?;
        Ok(Self(id))
    }
}

/// What follows the `?`.
pub(crate) struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        let query = serde_urlencoded::from_str(request.uri.query().unwrap_or_default());
        query.map(Self).map_err(|cause| {
            Refused::new(Reason::BadRequest, format_args!("the query can't be read: {cause}"))
        })
    }
}
