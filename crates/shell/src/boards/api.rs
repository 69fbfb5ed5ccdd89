//! A server's API, as functions that wait for its answers.

use std::time::Duration;

use http::{Method, Request, header};
use norimono_boards::api::{
    BoardPage, BoardQuery, Level, List, ListQuery, Naming, Placing, Player, ROOM_KEY, Receipt,
};
use norimono_boards::limits::UPLOAD_BYTES;
use norimono_boards::{Reason, Refusal};
use norimono_sim::printable;
use norimono_store::Task;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::online::ServerUrl;
use crate::platform;

/// How long an answer is waited for. An upload has to arrive first, and then has its turn in a queue.
const PATIENCE: Duration = Duration::from_secs(20);
const UPLOAD_PATIENCE: Duration = Duration::from_secs(120);
/// A replay that the server has recorded afresh may be a little larger than the one that it was sent.
const MOST_RECEIVED: usize = 2 * UPLOAD_BYTES;

pub(crate) type Answer<T> = Result<T, Refusal>;

/// A server, and the secret that the player has for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Api {
    pub server: ServerUrl,
    secret: Option<String>,
}

impl Api {
    /// For looking only.
    pub fn visitor(server: ServerUrl) -> Self {
        Self { server, secret: None }
    }

    /// For a name's owner. Its secret and its server are never apart.
    pub fn of(membership: &norimono_store::Membership) -> Answer<Self> {
        let server = ServerUrl::parse(&membership.server)
            .ok_or_else(|| Reason::BadRequest.because("its address is damaged"))?;
        Ok(Self { server, secret: Some(membership.secret.clone()) })
    }

    /// Starts to ask something, in the background.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl AsyncFnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let api = self.clone();
        Task::start(async move || question(&api).await)
    }

    /// Who the secret's owner is.
    pub async fn me(&self) -> Answer<Player> {
        read(self.send(self.signed(Method::GET, "me"), Vec::new()).await?)
    }

    pub async fn name(&self, name: &str) -> Answer<Player> {
        let body = serde_json::to_vec(&Naming { name: name.into() }).expect("it is plain data");
        read(self.send(self.signed(Method::PUT, "me"), body).await?)
    }

    /// Deletes what is at a path: `me`, `entries/ID` or `levels/KEY`.
    pub async fn delete(&self, path: &str) -> Answer<()> {
        self.send(self.signed(Method::DELETE, path), Vec::new()).await.map(drop)
    }

    /// Sends a run. One from a room goes with the player's key there, and their seat.
    pub async fn enter(
        &self,
        replay: Vec<u8>,
        room_key: Option<u64>,
        seat: Option<usize>,
    ) -> Answer<Receipt> {
        let mut request = self.signed(Method::POST, &with_query("entries", &[("seat", seat)]));
        if let Some(key) = room_key {
            request = request.header(ROOM_KEY, key);
        }
        read(self.send(request, replay).await?)
    }

    pub async fn boards(&self, query: &ListQuery) -> Answer<List<Placing>> {
        read(self.get(&with_query("boards", query)).await?)
    }

    pub async fn entries_of(&self, player: i64, query: &ListQuery) -> Answer<List<Placing>> {
        read(self.get(&with_query(&format!("players/{player}/entries"), query)).await?)
    }

    pub async fn board(&self, name: &str, query: &BoardQuery) -> Answer<BoardPage> {
        read(self.get(&with_query(&format!("boards/{}", segment(name)?), query)).await?)
    }

    pub async fn entry(&self, id: i64) -> Answer<Placing> {
        read(self.get(&format!("entries/{id}")).await?)
    }

    pub async fn replay(&self, id: i64) -> Answer<Vec<u8>> {
        self.get(&format!("entries/{id}/replay")).await
    }

    pub async fn levels(&self, query: &ListQuery) -> Answer<List<Level>> {
        read(self.get(&with_query("levels", query)).await?)
    }

    pub async fn level(&self, key: &str) -> Answer<Level> {
        read(self.get(&format!("levels/{}", segment(key)?)).await?)
    }

    /// A level's `code` or its `map`.
    pub async fn level_file(&self, key: &str, file: &str) -> Answer<Vec<u8>> {
        self.get(&format!("levels/{}/{file}", segment(key)?)).await
    }

    pub async fn publish(&self, code: String) -> Answer<Level> {
        read(self.send(self.signed(Method::POST, "levels"), code.into()).await?)
    }

    pub async fn count_play(&self, key: &str) -> Answer<()> {
        let path = format!("levels/{}/plays", segment(key)?);
        self.send(self.request(Method::POST, &path), Vec::new()).await.map(drop)
    }

    async fn get(&self, path: &str) -> Answer<Vec<u8>> {
        self.send(self.request(Method::GET, path), Vec::new()).await
    }

    fn request(&self, method: Method, path: &str) -> http::request::Builder {
        Request::builder().method(method).uri(format!("{}api/{path}", self.server))
    }

    fn signed(&self, method: Method, path: &str) -> http::request::Builder {
        let secret = self.secret.as_deref().unwrap_or_default();
        self.request(method, path).header(header::AUTHORIZATION, format!("Bearer {secret}"))
    }

    async fn send(&self, request: http::request::Builder, body: Vec<u8>) -> Answer<Vec<u8>> {
        if body.len() > UPLOAD_BYTES {
            return Err(Reason::TooLarge
                .because(format_args!("it is over the limit of {} MiB", UPLOAD_BYTES >> 20)));
        }
        let patience = if body.len() > 1 << 10 { UPLOAD_PATIENCE } else { PATIENCE };
        let request = request.body(body).map_err(|cause| Reason::BadRequest.because(cause))?;
        let unreachable = |cause| {
            Reason::Failed.because(format_args!("{} can't be reached: {cause}", self.server))
        };
        let (status, body) =
            platform::http::send(request, MOST_RECEIVED, patience).await.map_err(unreachable)?;
        if (200..300).contains(&status) {
            return Ok(body);
        }
        // An answer that is no refusal is a proxy's, or some other kind of server's.
        Err(read(body).unwrap_or_else(|_| match status {
            500.. => unreachable(format!("status {status}")),
            _ => Reason::NoBoards
                .because(format_args!("{} keeps no world records (status {status})", self.server)),
        }))
    }
}

/// Reads an answer. A server is a stranger, so all of its text is made safe to show.
fn read<T: DeserializeOwned>(body: Vec<u8>) -> Answer<T> {
    fn tidy(value: &mut Value) {
        match value {
            Value::String(text) => *text = printable(text.chars().take(300).collect::<String>()),
            Value::Array(items) => items.iter_mut().for_each(tidy),
            Value::Object(fields) => fields.values_mut().for_each(tidy),
            _ => {}
        }
    }
    let read = || {
        let mut value = serde_json::from_slice(&body)?;
        tidy(&mut value);
        serde_json::from_value(value)
    };
    read().map_err(|_: serde_json::Error| {
        Reason::NoBoards.because("its answer is not that of a Norimono server")
    })
}

fn with_query(path: &str, query: &impl Serialize) -> String {
    format!("{path}?{}", serde_urlencoded::to_string(query).expect("a query is flat"))
}

/// A name from a link or a list, if it can only be one part of a path.
fn segment(name: &str) -> Answer<&str> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it));
    is_plain
        .then_some(name)
        .ok_or_else(|| Reason::NotFound.because(format_args!("nothing is called {name:?}")))
}
