//! Starting and stopping: the listener, and the loop that keeps the hub's time.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use norimono_net::{Capacity, Hub, Rulebook};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tower_layer::Layer;

use crate::boards::Boards;
use crate::gate::{Gate, Peer, subscriber};
use crate::routes::router;
use crate::state::{Shared, State};

/// How often the hub is looked at while anyone is connected, and while nobody is.
const BEAT: Duration = Duration::from_millis(2);
const DOZE: Duration = Duration::from_millis(50);
/// Connections that are not WebSockets: in all, and from one address that is no proxy.
const MOST_CONNECTIONS: usize = 200;
const MOST_FROM_ONE: usize = 96;
/// How long such a connection may wait between requests, and how long it may last.
const IDLE: Duration = Duration::from_secs(5);
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);
/// The time that the last messages get to leave.
const GOODBYE: Duration = Duration::from_millis(300);

/// How a server is set up.
#[derive(Clone, Default)]
pub struct Config {
    /// Its games.
    pub rulebooks: Vec<Rulebook>,
    /// The folder of the browser's build.
    pub site: Option<PathBuf>,
    /// The proxies whose `X-Forwarded-For` is believed, besides any on this machine.
    pub proxies: Vec<IpAddr>,
    /// How much it takes on.
    pub capacity: Capacity,
    /// Its world records. With none, it stores nothing.
    pub boards: Option<Arc<Boards>>,
}

/// A server on a thread of its own. To drop it tells its players, and stops it.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Listens, on any free port for port 0.
    pub fn start(address: SocketAddr, config: Config) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(4)
            .enable_all()
            .build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let random = || getrandom::u64().expect("the system has random numbers");
        let hub = Hub::new(&config.rulebooks, config.capacity, random);
        let shared =
            Arc::new(Shared::new(hub, Gate::new(config.proxies), config.site, config.boards));
        let (stop, stopped) = oneshot::channel();
        let serve = async move {
            tokio::select! { () = accept(listener, &shared) => {}, () = keep_time(&shared) => {}, _ = stopped => {} }
            let has_players = {
                let State { hub, queues, .. } = &mut *shared.lock();
                let sockets = hub.census().sockets;
                hub.stop(queues);
                sockets > 0
            };
            if has_players {
                sleep(GOODBYE).await;
            }
        };
        let thread = std::thread::Builder::new().name("server".into()).spawn(move || {
            runtime.block_on(serve);
            runtime.shutdown_background();
        })?;
        Ok(Self { address, running: Some((stop, thread)) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// False after a panic has ended its thread.
    pub fn is_running(&self) -> bool {
        self.running.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A panic there has been reported already.
            _ = thread.join();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, shared: &Arc<Shared>) {
    let router = router(shared);
    // A connection holds its address's token, so a token's count is that address's connections.
    let mut tokens = HashMap::<IpAddr, Weak<()>>::new();
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(cause) => {
                log::warn!("a connection could not be taken: {cause}");
                sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        tokens.retain(|_, token| token.strong_count() > 0);
        let all: usize = tokens.values().map(Weak::strong_count).sum();
        let token = tokens.get(&subscriber(peer)).and_then(Weak::upgrade).unwrap_or_default();
        let is_greedy =
            Arc::strong_count(&token) > MOST_FROM_ONE && !shared.lock().gate.is_proxy(peer);
        if all >= MOST_CONNECTIONS || is_greedy || stream.set_nodelay(true).is_err() {
            continue;
        }
        tokens.insert(subscriber(peer), Arc::downgrade(&token));
        let service = TowerToHyperService::new(Extension(Peer(peer)).layer(router.clone()));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .max_buf_size(32 << 10)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(async move {
            _ = timeout(LONGEST_CONNECTION, connection).await;
            drop(token);
        });
    }
}

async fn keep_time(shared: &Arc<Shared>) {
    let mut logged = shared.lock().hub.census();
    loop {
        let census = {
            let State { hub, queues, .. } = &mut *shared.lock();
            let (now, delays) = (shared.now(), queues.metrics.seal_delay.clone());
            // The rooms before this one have taken some time too.
            hub.update(now, queues, &mut |delay| {
                delays.observe((delay + shared.now() - now).as_secs_f64())
            });
            while let Some((boards, testimony)) = shared.boards.as_ref().zip(hub.next_testimony()) {
                boards.witness(testimony);
            }
            while let Some(job) = hub.next_job() {
                let shared = shared.clone();
                tokio::task::spawn_blocking(move || {
                    let prepared = job.run();
                    let State { hub, queues, .. } = &mut *shared.lock();
                    hub.take_prepared(prepared, shared.now(), queues);
                });
            }
            hub.census()
        };
        if (census.rooms, census.games, census.members)
            != (logged.rooms, logged.games, logged.members)
        {
            log::info!(
                "rooms: {}, games: {}, people: {}",
                census.rooms,
                census.games,
                census.members
            );
            logged = census;
        }
        sleep(if census.sockets > 0 { BEAT } else { DOZE }).await;
    }
}
