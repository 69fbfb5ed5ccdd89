//! A WebSocket that never waits, so that one thread can work hundreds.

use std::io::ErrorKind::WouldBlock;
use std::net::{SocketAddr, TcpStream};

use norimono_net::{Received, Socket};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

pub struct PolledSocket(WebSocket<TcpStream>);

impl PolledSocket {
    /// It comes as if through a proxy, from a household with this number.
    pub fn open(server: SocketAddr, household: u32) -> Self {
        let mut request = format!("ws://{server}/play").into_client_request().unwrap();
        request
            .headers_mut()
            .insert("x-forwarded-for", format!("2001:db8:{household:x}::1").parse().unwrap());
        let stream = TcpStream::connect(server).unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_with_config(request, stream, Some(config)).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        Self(socket)
    }
}

impl Socket for PolledSocket {
    fn send(&mut self, message: Vec<u8>) {
        // What can't go now is kept, and a failure shows at the next read.
        _ = self.0.send(Message::binary(message));
    }

    fn receive(&mut self) -> Option<Received> {
        loop {
            match self.0.read() {
                Ok(Message::Binary(bytes)) => return Some(Received::Message(bytes.into())),
                Ok(_) => {}
                Err(Error::Io(cause)) if cause.kind() == WouldBlock => return None,
                Err(cause) => return Some(Received::Closed(cause.to_string())),
            }
        }
    }
}
