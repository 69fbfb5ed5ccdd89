//! What a client needs of whatever carries its messages.

/// A socket that delivers whole messages in order. None of this waits, and dropping it closes it.
pub trait Socket: Send {
    /// Queues a message, even before the socket has opened.
    fn send(&mut self, message: Vec<u8>);
    /// The next thing that has come, if any has.
    fn receive(&mut self) -> Option<Received>;
}

/// What comes from a socket.
pub enum Received {
    /// A message.
    Message(Vec<u8>),
    /// Nothing more will, for this reason.
    Closed(String),
}

/// Starts to open a new socket to one server.
pub type Dial = Box<dyn FnMut() -> Box<dyn Socket> + Send>;
