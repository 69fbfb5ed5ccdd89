//! The boards of a running server: which thread does what, and what each request is allowed.

use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use chrono::{TimeDelta, Utc};
use futures_util::StreamExt;
use norimono_boards::api::{Level, Player, Receipt};
use norimono_boards::limits::UPLOAD_BYTES;
use norimono_boards::{Evidence, Reason};
use norimono_net::Testimony;
use norimono_net::protocol::Key;
use tokio::time::timeout;

use super::Arcade;
use super::allowance::{Allowances, QUEUE};
use super::witness::Witness;
use super::workers::Workers;
use crate::database::Database;
use crate::refused::{Answer, Refused};

const READERS: usize = 2;
/// Reads, or small writes, that may wait.
const WAITING: usize = 256;
/// The time that a body has to arrive in.
const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// The time for which one that has been refused is still read.
const DISCARD_TIME: Duration = Duration::from_secs(10);
/// A player's clock may be this fast at midnight.
const CLOCK_ERROR: TimeDelta = TimeDelta::hours(1);

/// World records, ready to be served.
pub struct Boards {
    pub(crate) arcade: Arc<dyn Arcade>,
    /// Three queues, so that a long run delays no page and no deletion.
    readers: Workers,
    writer: Workers,
    checker: Workers,
    allowances: Arc<Mutex<Allowances>>,
    witness: Mutex<Witness>,
    began: Instant,
}

impl Boards {
    /// Opens the boards in a folder, or begins them. Past `most_bytes`, nothing is added.
    pub fn open(folder: &Path, most_bytes: u64, arcade: Arc<dyn Arcade>) -> Result<Self, Refused> {
        let connections =
            |count| (0..count).map(|_| Database::create(folder, most_bytes)).collect::<Answer<_>>();
        Ok(Self {
            arcade,
            writer: Workers::start("writer", connections(1)?, WAITING)?,
            readers: Workers::start("reader", connections(READERS)?, WAITING)?,
            checker: Workers::start("checker", connections(1)?, QUEUE)?,
            allowances: Arc::default(),
            witness: Mutex::default(),
            began: Instant::now(),
        })
    }

    /// Takes a room's account of a game.
    pub(crate) fn witness(&self, testimony: Testimony) {
        lock(&self.witness).note(testimony);
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Database) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.readers.run(|database| database.read(|| look(database))).await
    }

    pub(super) async fn write(
        &self,
        from: IpAddr,
        change: impl FnOnce(&Database) -> Answer<()> + Send + 'static,
    ) -> Answer<()> {
        lock(&self.allowances).write(from, self.began.elapsed())?;
        self.writer.run(change).await
    }

    pub(super) async fn name(&self, from: IpAddr, secret: String, name: String) -> Answer<Player> {
        lock(&self.allowances).name(from, self.began.elapsed())?;
        self.writer.run(move |database| database.name(&secret, &name)).await
    }

    pub(super) async fn count_play(&self, from: IpAddr, key: String) -> Answer<()> {
        let key = self.read(move |database| database.level(&key)).await?.key;
        if !lock(&self.allowances).is_new_play(from, &key, self.began.elapsed()) {
            return Ok(());
        }
        self.write(from, move |database| database.count_play(&key)).await
    }

    /// Proves a replay and enters it. `room` is the sender's key there, and perhaps their seat.
    pub(super) async fn enter(
        &self,
        from: IpAddr,
        secret: String,
        room: Option<(Key, Option<usize>)>,
        body: Body,
    ) -> Answer<Receipt> {
        let witnessed =
            room.map(|(key, seat)| lock(&self.witness).of(key, seat)).unwrap_or_default();
        self.check(from, secret, body, move |database, arcade, secret, file| {
            let published = |board: &str| database.published(board).map_err(|refused| refused.0);
            let today = (Utc::now() + CLOCK_ERROR).date_naive();
            let proof = arcade
                .check(file, &Evidence { today, published: &published, witnessed: &witnessed })?;
            database.enter(secret, &proof)
        })
        .await
    }

    pub(super) async fn publish(&self, from: IpAddr, secret: String, body: Body) -> Answer<Level> {
        self.check(from, secret, body, |database, arcade, secret, code| {
            database.publish(secret, &arcade.exhibit(&String::from_utf8_lossy(code))?)
        })
        .await
    }

    /// Takes an upload through the queue. Whatever can be refused without it is refused first.
    async fn check<T: Send + 'static>(
        &self,
        from: IpAddr,
        secret: String,
        body: Body,
        work: impl FnOnce(&Database, &dyn Arcade, &str, &[u8]) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let admit = async {
            let place = lock(&self.allowances).queue(from, self.began.elapsed())?;
            Ok((place, self.read(|database| database.owner(&secret).map(|_| secret)).await?))
        };
        let (place, secret) = match admit.await {
            Ok(admitted) => admitted,
            Err(refused) => return Err(discarding(body, refused)),
        };
        let bytes = receive(body, UPLOAD_BYTES).await?;
        let (arcade, allowances, began) =
            (self.arcade.clone(), self.allowances.clone(), self.began);
        // The job holds the place and does the charging, so to hang up escapes neither.
        let job = move |database: &Database| {
            let start = Instant::now();
            let answer = work(database, &*arcade, &secret, &bytes);
            lock(&allowances).charge(*place, start.elapsed(), began.elapsed());
            drop(place);
            answer
        };
        self.checker.run(job).await
    }
}

/// A request's whole body.
pub(super) async fn receive(body: Body, most: usize) -> Answer<Bytes> {
    let too_large = || {
        Refused::new(Reason::TooLarge, format_args!("it is over the limit of {} KiB", most >> 10))
    };
    if body.size_hint().lower() > most as u64 {
        return Err(discarding(body, too_large()));
    }
    let late = |_| Refused::new(Reason::Busy, "the upload took over a minute");
    // The only other failure is a broken connection, which hears no answer.
    timeout(UPLOAD_TIME, to_bytes(body, most)).await.map_err(late)?.map_err(|_| too_large())
}

/// Refuses a request whose body is still arriving. To close with that unread would reset the connection,
/// and its sender would never hear why.
fn discarding(body: Body, refused: Refused) -> Refused {
    let mut parts = body.into_data_stream();
    tokio::spawn(timeout(
        DISCARD_TIME,
        async move { while let Some(Ok(_)) = parts.next().await {} },
    ));
    refused
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
