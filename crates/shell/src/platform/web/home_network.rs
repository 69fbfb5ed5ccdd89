//! A page can neither listen nor look round the home network, so neither of these can be made.

use std::io;
use std::net::SocketAddr;

use norimono_net::{Code, Name, Rulebook};

pub(crate) enum OwnServer {}

impl OwnServer {
    pub fn start(_: Vec<Rulebook>, _: Option<SocketAddr>, _: bool) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn addresses(&self) -> [SocketAddr; 2] {
        match *self {}
    }

    pub fn announce(&mut self, _: Code, _: &str) {
        match *self {}
    }
}

pub(crate) enum Finder {}

impl Finder {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn rooms(&mut self) -> Vec<(Name, SocketAddr, Code)> {
        match *self {}
    }
}
