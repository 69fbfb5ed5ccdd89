//! The browser's WebSocket, which the page keeps and the program knows by a number.

use norimono_net::{Received, Socket};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./online.js")]
extern "C" {
    fn dial(url: &str) -> u32;
    fn send(socket: u32, message: &[u8]);
    fn receive(socket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = isClosed)]
    fn is_closed(socket: u32) -> bool;
    #[wasm_bindgen(js_name = hangUp)]
    fn hang_up(socket: u32);
}

struct PageSocket(u32);

/// Starts to open a `ws://` or `wss://` address.
pub(crate) fn open(url: &str) -> Box<dyn Socket> {
    Box::new(PageSocket(dial(url)))
}

impl Socket for PageSocket {
    fn send(&mut self, message: Vec<u8>) {
        send(self.0, &message);
    }

    /// A browser never says why a socket has closed.
    fn receive(&mut self) -> Option<Received> {
        let closed = || is_closed(self.0).then(|| Received::Closed("no connection".into()));
        receive(self.0).map(Received::Message).or_else(closed)
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        hang_up(self.0);
    }
}
