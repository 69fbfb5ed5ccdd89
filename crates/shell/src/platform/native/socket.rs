//! A WebSocket on a thread of its own.

use std::sync::mpsc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use norimono_net::limits::MESSAGE_BYTES;
use norimono_net::{Received, Socket};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The messages that may wait, each way. Past that the server waits, or the socket is as good as dead.
const WAITING_IN: usize = 128;
const WAITING_OUT: usize = 1024;
/// How long a goodbye is waited for, so that one said on quitting gets out.
const GOODBYE: Duration = Duration::from_millis(50);

struct ThreadSocket {
    outgoing: Option<Sender<Vec<u8>>>,
    incoming: Receiver<Received>,
    /// Its sender is dropped as the thread ends.
    ended: mpsc::Receiver<()>,
}

/// Starts to open a `ws://` or `wss://` address.
pub(crate) fn open(url: &str) -> Box<dyn Socket> {
    let ((outgoing, to_send), (arrivals, incoming)) = (channel(WAITING_OUT), channel(WAITING_IN));
    let (url, (running, ended)) = (url.to_owned(), mpsc::channel());
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let ending = runtime.map_err(Error::Io).and_then(|runtime| {
            let ending = runtime.block_on(carry(&url, to_send, &arrivals));
            runtime.shutdown_background();
            ending
        });
        drop(running);
        let cause = match ending {
            Ok(()) => "it closed the connection".into(),
            Err(Error::Io(cause)) => cause.to_string(),
            Err(cause) => cause.to_string(),
        };
        // This fails only if nobody is listening any more.
        _ = arrivals.blocking_send(Received::Closed(cause));
    });
    Box::new(ThreadSocket { outgoing: Some(outgoing), incoming, ended })
}

async fn carry(
    url: &str,
    mut to_send: Receiver<Vec<u8>>,
    arrivals: &Sender<Received>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MESSAGE_BYTES))
        .max_frame_size(Some(MESSAGE_BYTES));
    let (socket, _) = tokio::select! {
        opened = connect_async_with_config(url, Some(config), true) => opened?,
        () = arrivals.closed() => return Ok(()),
    };
    let (mut sink, mut stream) = socket.split();
    let write = async {
        while let Some(message) = to_send.recv().await {
            sink.send(Message::binary(message)).await?;
        }
        sink.close().await
    };
    let read = async {
        while let Some(message) = stream.next().await {
            if let Message::Binary(bytes) = message? {
                _ = arrivals.send(Received::Message(bytes.into())).await;
            }
        }
        Ok(())
    };
    tokio::pin!(read);
    tokio::select! {
        ending = &mut read => ending,
        // A server that has stopped listening may still have said why.
        Err(_) = write => read.await,
        () = arrivals.closed() => Ok(()),
    }
}

impl Socket for ThreadSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.outgoing.take_if(|outgoing| outgoing.try_send(message).is_err());
    }

    fn receive(&mut self) -> Option<Received> {
        self.incoming.try_recv().ok()
    }
}

impl Drop for ThreadSocket {
    fn drop(&mut self) {
        self.outgoing = None;
        _ = self.ended.recv_timeout(GOODBYE);
    }
}
