//! One WebSocket: carries its messages to the hub, and its queue back.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{sleep, timeout};

use crate::state::{Shared, State};

/// A hidden tab sends nothing of its own, but its browser answers these.
const PING_EVERY: Duration = Duration::from_secs(5);
/// A socket that is silent for this long, or that takes this long over one message, is dead.
const PATIENCE: Duration = Duration::from_secs(20);
/// To close with unread data would reset the connection, and lose the last message.
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) async fn carry(socket: WebSocket, address: IpAddr, shared: Arc<Shared>) {
    let (id, mut queue) = {
        let State { hub, queues, .. } = &mut *shared.lock();
        let (id, queue) = queues.open();
        hub.connect(id, address, shared.now(), queues);
        (id, queue)
    };
    let (mut sink, mut stream) = socket.split();
    let read = async {
        while let Ok(Some(Ok(message))) = timeout(PATIENCE, stream.next()).await {
            let State { hub, queues, .. } = &mut *shared.lock();
            match message {
                _ if !queues.is_open(id) => {}
                Message::Binary(_) | Message::Text(_) => {
                    hub.receive(id, &message.into_data(), shared.now(), queues)
                }
                _ => hub.note_control_frame(id, shared.now(), queues),
            }
        }
    };
    let write = async {
        let mut pings = tokio::time::interval(PING_EVERY);
        loop {
            let (message, bytes) = tokio::select! {
                queued = queue.recv() => match queued {
                    Some(queued) => { let bytes = queued.len(); (Message::binary(queued), Some(bytes)) }
                    None => break,
                },
                _ = pings.tick() => (Message::Ping(Default::default()), None),
            };
            if !matches!(timeout(PATIENCE, sink.send(message)).await, Ok(Ok(()))) {
                return;
            }
            bytes.into_iter().for_each(|bytes| shared.lock().queues.sent(id, bytes));
        }
        _ = timeout(FAREWELL, sink.close()).await;
        sleep(FAREWELL).await;
    };
    tokio::select! { () = read => {}, () = write => {} }
    let State { hub, queues, .. } = &mut *shared.lock();
    norimono_net::Sockets::close(queues, id);
    hub.disconnect(id, shared.now());
}
