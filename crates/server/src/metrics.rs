//! What `/metrics` tells Prometheus. It is all counts, with no name, code or address.

use norimono_net::Census;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    pub seal_delay: Histogram,
    pub sent_bytes: Counter,
    pub slow_readers: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let seconds = [0.001, 0.002, 0.004, 0.006, 0.008, 0.012, 0.017, 0.034, 0.1, 1.0];
        Self {
            seal_delay: Histogram::new(seconds),
            sent_bytes: Counter::default(),
            slow_readers: Counter::default(),
        }
    }

    pub fn text(&self, census: Census) -> String {
        let mut registry = Registry::with_prefix("norimono");
        for (name, help, count) in [
            ("rooms", "Rooms that are open", census.rooms),
            ("games", "Games being played", census.games),
            ("members", "People in rooms", census.members),
            ("sockets", "WebSockets that are open", census.sockets),
        ] {
            registry.register(name, help, ConstGauge::new(count as i64));
        }
        registry.register("refusals", "Sockets turned away", ConstCounter::new(census.refusals));
        registry.register(
            "slow_readers",
            "Sockets dropped for their backlog",
            self.slow_readers.clone(),
        );
        registry.register("sent_bytes", "Bytes of messages to clients", self.sent_bytes.clone());
        registry.register(
            "seal_delay_seconds",
            "From a tick's being due to its being sealed",
            self.seal_delay.clone(),
        );
        let mut text = String::new();
        encode(&mut text, &registry).expect("writing to memory can't fail");
        text
    }
}
