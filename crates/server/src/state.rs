//! What the server's tasks share: the hub, and a queue for each of its sockets.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use norimono_net::limits::BACKLOG_BYTES;
use norimono_net::{Hub, SocketId, Sockets};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::boards::Boards;
use crate::gate::Gate;
use crate::metrics::Metrics;

/// What a queued message costs besides its bytes.
const OVERHEAD: usize = 64;

pub(crate) struct Shared {
    pub site: Option<PathBuf>,
    pub boards: Option<Arc<Boards>>,
    began: Instant,
    state: Mutex<State>,
}

pub(crate) struct State {
    pub hub: Hub,
    pub gate: Gate,
    pub queues: Queues,
}

impl Shared {
    pub fn new(hub: Hub, gate: Gate, site: Option<PathBuf>, boards: Option<Arc<Boards>>) -> Self {
        let queues = Queues { queues: HashMap::new(), sockets: 0, metrics: Metrics::new() };
        Self { site, boards, began: Instant::now(), state: Mutex::new(State { hub, gate, queues }) }
    }

    /// The hub's clock.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Queues {
    /// Each with its backlog in bytes. To drop one closes its socket, once what it holds is sent.
    queues: HashMap<SocketId, (UnboundedSender<Vec<u8>>, usize)>,
    sockets: SocketId,
    pub metrics: Metrics,
}

impl Queues {
    pub fn open(&mut self) -> (SocketId, UnboundedReceiver<Vec<u8>>) {
        let (sender, receiver) = unbounded_channel();
        self.sockets += 1;
        self.queues.insert(self.sockets, (sender, 0));
        (self.sockets, receiver)
    }

    /// Notes that a message has left a queue.
    pub fn sent(&mut self, socket: SocketId, bytes: usize) {
        self.metrics.sent_bytes.inc_by(bytes as u64);
        self.queues.entry(socket).and_modify(|(_, backlog)| *backlog -= bytes + OVERHEAD);
    }

    pub fn is_open(&self, socket: SocketId) -> bool {
        self.queues.contains_key(&socket)
    }
}

impl Sockets for Queues {
    fn send(&mut self, socket: SocketId, message: Vec<u8>) {
        let Some((sender, backlog)) = self.queues.get_mut(&socket) else { return };
        *backlog += message.len() + OVERHEAD;
        if *backlog > BACKLOG_BYTES {
            self.metrics.slow_readers.inc();
            self.close(socket);
        } else {
            // This fails only if the socket has just closed.
            _ = sender.send(message);
        }
    }

    fn close(&mut self, socket: SocketId) {
        self.queues.remove(&socket);
    }

    fn backlog(&self, socket: SocketId) -> usize {
        self.queues.get(&socket).map_or(usize::MAX, |queue| queue.1)
    }
}

#[test]
fn a_reader_that_takes_nothing_is_dropped_at_a_mebibyte() {
    let mut queues = Queues { queues: HashMap::new(), sockets: 0, metrics: Metrics::new() };
    let (socket, queue) = queues.open();
    (0..5000).for_each(|_| queues.send(socket, vec![0; 1024 - OVERHEAD]));
    assert_eq!(
        (queue.len(), queue.is_closed(), queues.metrics.slow_readers.get()),
        (1024, true, 1)
    );
}
