//! A hub and its clients in one thread, joined by links that are as bad as a test likes.
//!
//! A link behaves as TCP does: it delays, but never reorders or loses one message out of several.
//! Everything follows from a seed.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use norimono_sim::Rng;

use crate::limits::BACKLOG_BYTES;
use crate::protocol::{Hello, Version};
use crate::{
    Capacity, Client, Code, Dial, Hub, Received, Rulebook, Socket, SocketId, Sockets, version,
};

/// Changes a message on its way to a client.
type Tamper = Box<dyn FnMut(&mut Vec<u8>) + Send>;

/// A server, and the time.
pub struct Network {
    /// The server.
    pub hub: Hub,
    version: Version,
    wires: Shared,
}

/// One machine's way to the server. All its sockets share its faults.
#[derive(Clone)]
pub struct Link {
    wires: Shared,
    index: usize,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Wires>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().expect("no test has panicked")
    }
}

struct Wires {
    now: Duration,
    rng: Rng,
    paths: Vec<Path>,
    pipes: BTreeMap<SocketId, Pipe>,
    sockets: SocketId,
}

#[derive(Default)]
struct Path {
    rtt: Duration,
    jitter: Duration,
    stalled_until: Duration,
    down_until: Duration,
    tamper: Option<Tamper>,
    /// The bytes and the messages that have gone to its client.
    received: (usize, usize),
}

/// One socket. Each message has its time of arrival, and `None` is the close.
struct Pipe {
    path: usize,
    is_accepted: bool,
    ways: [VecDeque<(Duration, Option<Vec<u8>>)>; 2],
}

const UP: usize = 0;
const DOWN: usize = 1;

impl Wires {
    fn post(&mut self, socket: SocketId, way: usize, message: Option<Vec<u8>>) {
        let Some(pipe) = self.pipes.get_mut(&socket) else { return };
        let path = &self.paths[pipe.path];
        let delay =
            (path.rtt / 2 + path.jitter.mul_f32(2.0 * self.rng.unit())).saturating_sub(path.jitter);
        pipe.ways[way].push_back((self.now + delay, message));
    }

    fn collect(&mut self, socket: SocketId, way: usize) -> Option<Option<Vec<u8>>> {
        let pipe = self.pipes.get_mut(&socket)?;
        let is_moving = self.now >= self.paths[pipe.path].stalled_until;
        pipe.ways[way]
            .pop_front_if(|(arrival, _)| is_moving && *arrival <= self.now)
            .map(|(_, it)| it)
    }

    fn cut(&mut self, socket: SocketId) {
        for way in self.pipes.get_mut(&socket).into_iter().flat_map(|pipe| &mut pipe.ways) {
            *way = [(self.now, None)].into();
        }
    }
}

impl Sockets for Wires {
    fn send(&mut self, socket: SocketId, message: Vec<u8>) {
        self.post(socket, DOWN, Some(message));
        if self.backlog(socket) > BACKLOG_BYTES {
            self.cut(socket);
        }
    }

    fn close(&mut self, socket: SocketId) {
        self.post(socket, DOWN, None);
        self.post(socket, UP, None);
    }

    fn backlog(&self, socket: SocketId) -> usize {
        let queue = self.pipes.get(&socket).into_iter().flat_map(|pipe| &pipe.ways[DOWN]);
        queue.flat_map(|(_, message)| message).map(Vec::len).sum()
    }
}

impl Network {
    /// A server with the default capacity.
    pub fn new(rulebooks: &[Rulebook], seed: u64) -> Self {
        let mut secrets = Rng::new(seed, 1);
        let random =
            move || u64::from(secrets.below(u32::MAX)) << 32 | u64::from(secrets.below(u32::MAX));
        let wires = Wires {
            now: Duration::from_secs(1),
            rng: Rng::new(seed, 2),
            paths: Vec::new(),
            pipes: BTreeMap::new(),
            sockets: 0,
        };
        let hub = Hub::new(rulebooks, Capacity::default(), random);
        Self { hub, version: version(rulebooks), wires: Shared(Arc::new(Mutex::new(wires))) }
    }

    /// A link from a new address. Each way takes half of the round trip, give or take the jitter.
    pub fn link(&self, rtt_ms: u64, jitter_ms: u64) -> Link {
        let [rtt, jitter] = [rtt_ms, jitter_ms].map(Duration::from_millis);
        let paths = &mut self.wires.lock().paths;
        paths.push(Path { rtt, jitter, ..Path::default() });
        Link { wires: self.wires.clone(), index: paths.len() - 1 }
    }

    /// The time.
    pub fn now(&self) -> Duration {
        self.wires.lock().now
    }

    /// A newcomer's hello, to a room or to open one.
    pub fn hello(&self, code: Option<Code>, name: &str) -> Hello {
        Hello::new(self.version, code, name)
    }

    /// Lets a short time pass on the server.
    pub fn advance(&mut self, step: Duration) {
        let wires = &mut *self.wires.lock();
        wires.now += step;
        let now = wires.now;
        for socket in Vec::from_iter(wires.pipes.keys().copied()) {
            while let Some(message) = wires.collect(socket, UP) {
                let pipe = wires.pipes.get_mut(&socket).expect("it has just given a message");
                let address = IpAddr::V4(Ipv4Addr::from_bits(pipe.path as u32));
                if !std::mem::replace(&mut pipe.is_accepted, true) {
                    self.hub.connect(socket, address, now, wires);
                }
                match message {
                    Some(bytes) => self.hub.receive(socket, &bytes, now, wires),
                    None => self.hub.disconnect(socket, now),
                }
            }
        }
        while let Some(job) = self.hub.next_job() {
            self.hub.take_prepared(job.run(), now, wires);
        }
        self.hub.update(now, wires, &mut |_| {});
    }

    /// Stops the server, as a signal would.
    pub fn stop(&mut self) {
        self.hub.stop(&mut *self.wires.lock());
    }
}

impl Link {
    /// A client on this link.
    pub fn client(&self, hello: Hello) -> Client {
        let now = self.wires.lock().now;
        Client::new(self.dial(), hello, now)
    }

    /// What opens sockets on it.
    pub fn dial(&self) -> Dial {
        let link = self.clone();
        Box::new(move || {
            let wires = &mut *link.wires.lock();
            wires.sockets += 1;
            let socket = wires.sockets;
            wires.pipes.insert(
                socket,
                Pipe { path: link.index, is_accepted: false, ways: Default::default() },
            );
            if wires.now < wires.paths[link.index].down_until {
                wires.cut(socket);
            }
            Box::new(ClientEnd { link: link.clone(), socket })
        })
    }

    /// Lets nothing through for a while, and then all of it.
    pub fn stall(&self, time: Duration) {
        let wires = &mut *self.wires.lock();
        wires.paths[self.index].stalled_until = wires.now + time;
    }

    /// Closes its sockets, losing what was on the way, and opens none for a while.
    pub fn cut(&self, time: Duration) {
        let wires = &mut *self.wires.lock();
        wires.paths[self.index].down_until = wires.now + time;
        let own = wires.pipes.iter().filter(|(_, pipe)| pipe.path == self.index);
        Vec::from_iter(own.map(|(&socket, _)| socket))
            .into_iter()
            .for_each(|socket| wires.cut(socket));
    }

    /// Shows every message for its client to `tamper`, which may change it.
    pub fn tamper(&self, tamper: impl FnMut(&mut Vec<u8>) + Send + 'static) {
        self.wires.lock().paths[self.index].tamper = Some(Box::new(tamper));
    }

    /// The bytes and the messages that its client has received.
    pub fn received(&self) -> (usize, usize) {
        self.wires.lock().paths[self.index].received
    }
}

struct ClientEnd {
    link: Link,
    socket: SocketId,
}

impl Socket for ClientEnd {
    fn send(&mut self, message: Vec<u8>) {
        self.link.wires.lock().post(self.socket, UP, Some(message));
    }

    fn receive(&mut self) -> Option<Received> {
        let wires = &mut *self.link.wires.lock();
        let Some(mut message) = wires.collect(self.socket, DOWN)? else {
            return Some(Received::Closed("the link was cut".into()));
        };
        let path = &mut wires.paths[self.link.index];
        path.tamper.iter_mut().for_each(|tamper| tamper(&mut message));
        path.received = (path.received.0 + message.len(), path.received.1 + 1);
        Some(Received::Message(message))
    }
}

impl Drop for ClientEnd {
    fn drop(&mut self) {
        if let Ok(mut wires) = self.link.wires.0.lock() {
            wires.post(self.socket, UP, None);
        }
    }
}
