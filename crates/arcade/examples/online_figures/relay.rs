//! A slow link between two real sockets.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use norimono_sim::Rng;

/// IPv4's and TCP's, with timestamps.
const HEADERS: usize = 52;

/// Gives an address that leads to `server`, each way half of the round trip later, give or take the
/// jitter. The count is of the bytes that have come from the server, with a header for each read.
pub fn start(server: SocketAddr, rtt_ms: u32, jitter_ms: u32) -> (SocketAddr, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, received) = (listener.local_addr().unwrap(), Arc::<AtomicUsize>::default());
    let count = received.clone();
    spawn(move || {
        for (near, seed) in listener.incoming().flatten().zip(0..) {
            let far = TcpStream::connect(server).unwrap();
            for (way, (from, to, count)) in
                (0..).zip([(&near, &far, Arc::default()), (&far, &near, count.clone())])
            {
                let mut rng = Rng::new(seed, way);
                let delay = move || {
                    (rtt_ms as f32 / 2.0 + jitter_ms as f32 * rng.range(-1.0, 1.0)).max(0.0)
                        / 1000.0
                };
                carry(from.try_clone().unwrap(), to.try_clone().unwrap(), count, delay);
            }
        }
    });
    (address, received)
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    count: Arc<AtomicUsize>,
    mut delay: impl FnMut() -> f32 + Send + 'static,
) {
    let (sender, queue) = channel();
    to.set_nodelay(true).unwrap();
    spawn(move || {
        let mut buffer = [0; 1448];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            count.fetch_add(length + HEADERS, Ordering::Relaxed);
            _ = sender.send((
                Instant::now() + Duration::from_secs_f32(delay()),
                buffer[..length].to_vec(),
            ));
        }
    });
    spawn(move || {
        queue.into_iter().try_for_each(|(due, bytes): (Instant, Vec<u8>)| {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}
