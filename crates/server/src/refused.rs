//! The server's one kind of error: a refusal on its way to a client or to the operator.

use std::fmt::{self, Display};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use norimono_boards::{Reason, Refusal};
use rusqlite::ErrorCode;

pub(crate) type Answer<T> = Result<T, Refused>;

/// Why something was not done.
#[derive(Debug)]
pub struct Refused(pub Refusal);

impl Refused {
    pub(crate) fn new(reason: Reason, cause: impl Display) -> Self {
        Self(reason.because(cause))
    }

    pub(crate) fn not_found(what: &str) -> Self {
        Self::new(Reason::NotFound, format_args!("there is no such {what}"))
    }

    pub(crate) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.0.reason.status()).expect("each reason has a real status")
    }
}

impl Display for Refused {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Refused {}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<rusqlite::Error> for Refused {
    /// Whatever was being written has been rolled back.
    fn from(cause: rusqlite::Error) -> Self {
        match cause.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => {
                Self::new(Reason::Full, "the server's disk is full, so nothing was stored")
            }
            Some(ErrorCode::DatabaseBusy) => {
                Self::new(Reason::Busy, "the database is busy; try again in a moment")
            }
            _ => Self::new(Reason::Failed, format_args!("the database has failed: {cause}")),
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.status(), json(&self.0)).into_response()
    }
}

/// A response that is a JSON object.
pub(crate) fn json(value: &impl serde::Serialize) -> Response {
    let body = serde_json::to_vec(value).expect("an answer is plain data");
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
