//! Who a request is from, and how much any one address may ask over plain HTTP.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use axum::http::{HeaderMap, Uri, header};
use norimono_net::TokenBucket;

/// The page is ten requests, and a classroom may all load it at once.
const REQUESTS: TokenBucket = TokenBucket::new(500.0, 20.0);
/// More addresses than this, all busy at once, are a flood.
const MOST_ADDRESSES: usize = 50_000;

/// The other end of a connection, and later the client that it speaks for.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub IpAddr);

pub(crate) struct Gate {
    proxies: Vec<IpAddr>,
    requests: HashMap<IpAddr, TokenBucket>,
    swept: Duration,
}

impl Gate {
    pub fn new(proxies: Vec<IpAddr>) -> Self {
        Self { proxies, requests: HashMap::new(), swept: Duration::ZERO }
    }

    /// Whether a peer is believed when it says whom it speaks for.
    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        peer.to_canonical().is_loopback() || self.proxies.contains(&peer.to_canonical())
    }

    /// The address that limits apply to. Each proxy adds its own peer to `X-Forwarded-For`, so it is
    /// the last there that is no proxy; whatever comes before, the client wrote itself.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers
            .get_all("x-forwarded-for")
            .into_iter()
            .rev()
            .map(|it| it.to_str().unwrap_or_default());
        let mut hops =
            lines.flat_map(|line| line.rsplit(',')).map_while(|hop| hop.trim().parse().ok());
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        subscriber(client)
    }

    pub fn allows_request(&mut self, client: IpAddr, now: Duration) -> bool {
        if now > self.swept + Duration::from_secs(5) {
            self.requests.retain(|_, bucket| !bucket.is_full(now));
            self.swept = now;
        }
        let has_room = self.requests.len() < MOST_ADDRESSES || self.requests.contains_key(&client);
        has_room && self.requests.entry(client).or_insert(REQUESTS).take(1.0, now)
    }
}

/// One household has a whole /64 of IPv6 addresses.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Whether a request is from another site's page, which could otherwise use its visitors' browsers
/// to reach a server on their own machines. A program that is no browser sends no origin.
pub(crate) fn is_cross_site(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = Uri::try_from(origin.as_bytes()).ok().and_then(|uri| uri.authority().cloned());
    let mut hosts = ["host", "x-forwarded-host"]
        .into_iter()
        .filter_map(|name| headers.get(name)?.to_str().ok());
    !hosts.any(|host| origin.as_ref().is_some_and(|origin| origin == host))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(lines: &[(&'static str, &str)]) -> HeaderMap {
        lines.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_a_proxy_can_say_whom_it_speaks_for() {
        let gate = Gate::new(vec!["192.0.2.9".parse().unwrap()]);
        let client = |peer: &str, hops| {
            gate.client(peer.parse().unwrap(), &headers(&[("x-forwarded-for", hops)])).to_string()
        };
        assert_eq!(client("203.0.113.5", "198.51.100.1"), "203.0.113.5");
        assert_eq!(client("127.0.0.1", "198.51.100.1, 203.0.113.5"), "203.0.113.5");
        assert_eq!(
            client("::ffff:127.0.0.1", "198.51.100.1, 203.0.113.5, 192.0.2.9"),
            "203.0.113.5"
        );
        assert_eq!(client("127.0.0.1", "198.51.100.1, nonsense"), "127.0.0.1");
        assert_eq!(client("192.0.2.9", "2001:db8::7"), "2001:db8::");
    }

    #[test]
    fn another_site_s_page_is_told_from_our_own() {
        let from =
            |origin| is_cross_site(&headers(&[("host", "play.example:7411"), ("origin", origin)]));
        assert_eq!(
            ["http://play.example:7411", "https://other.example", "null"].map(from),
            [false, true, true]
        );
        assert!(!is_cross_site(&headers(&[("host", "play.example")])));
    }
}
