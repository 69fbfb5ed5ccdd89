//! What a hub needs of whatever carries its messages.

use crate::protocol::{Refusal, ToClient, encode};

/// Names a socket. No two have the same.
pub type SocketId = u64;

/// The server's sockets. Each delivers whole messages in order, and none of this waits.
pub trait Sockets {
    /// Queues a message. A socket that is past [its backlog](crate::limits::BACKLOG_BYTES) is dropped.
    fn send(&mut self, socket: SocketId, message: Vec<u8>);
    /// Closes a socket once its queue is sent. [`Hub::disconnect`](crate::Hub::disconnect) must follow.
    fn close(&mut self, socket: SocketId);
    /// The bytes in a socket's queue.
    fn backlog(&self, socket: SocketId) -> usize;
}

impl dyn Sockets + '_ {
    pub(super) fn tell(&mut self, socket: SocketId, message: &ToClient) {
        self.send(socket, encode(message));
    }

    pub(super) fn refuse(&mut self, socket: SocketId, refusal: Refusal) {
        self.tell(socket, &ToClient::Refused(refusal));
        self.close(socket);
    }
}
