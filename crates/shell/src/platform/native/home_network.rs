//! A server inside the game, and finding such servers on the home network by multicast DNS.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};
use norimono_net::{Capacity, Code, Name, Rulebook};
use norimono_server::{Config, Server};

/// The usual port, so that a firewall's rule for it holds from one evening to the next.
pub(crate) const PORT: u16 = 7411;
const SERVICE: &str = "_norimono._tcp.local.";
/// No home has more rooms than this.
const MOST_LISTED: usize = 16;

/// The browser's build, where the release archive or `cargo xtask site` puts it.
pub(crate) fn find_site() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let places =
        ["share/norimono/site", "site"].map(|place| Some(program.parent()?.parent()?.join(place)));
    places.into_iter().flatten().find(|site| site.join("norimono_bg.wasm").is_file())
}

/// The address to give others for a server that listens here.
pub(crate) fn reachable(listening: SocketAddr) -> SocketAddr {
    if !listening.ip().is_unspecified() {
        return listening;
    }
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let own = interfaces.filter_map(|it| match it.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    SocketAddr::from((homeliest(own).unwrap_or(Ipv4Addr::LOCALHOST), listening.port()))
}

/// Routers deal out 192.168 and then 10, while containers and tunnels mostly have the rest.
fn homeliest(addresses: impl IntoIterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    let rank = |it: &Ipv4Addr| {
        (it.is_loopback(), it.is_link_local(), it.octets()[0] != 192, it.octets()[0] != 10, *it)
    };
    addresses.into_iter().min_by_key(rank)
}

/// A server for one room, which lasts as long as this does.
pub(crate) struct OwnServer {
    announcer: Option<Daemon>,
    /// The host's name, as it was listed last.
    listed_as: Option<String>,
    server: Server,
}

impl OwnServer {
    /// Listens at `address`, or else on the usual port or any free one, for the home network or this machine alone.
    pub fn start(
        rulebooks: Vec<Rulebook>,
        address: Option<SocketAddr>,
        is_public: bool,
    ) -> io::Result<Self> {
        let capacity = Capacity { rooms: 1, ..Capacity::default() };
        let config = Config { rulebooks, site: find_site(), capacity, ..Config::default() };
        let start = |address| Server::start(address, config.clone());
        let own = if is_public { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let server = match address {
            Some(address) => start(address)?,
            None => start((own, PORT).into()).or_else(|_| start((own, 0).into()))?,
        };
        Ok(Self { announcer: None, listed_as: None, server })
    }

    /// Its address from this machine, and from others.
    pub fn addresses(&self) -> [SocketAddr; 2] {
        let address = self.server.address();
        let inside = if address.ip().is_unspecified() {
            (Ipv4Addr::LOCALHOST, address.port()).into()
        } else {
            address
        };
        [inside, reachable(address)]
    }

    /// Lists its room on the home network, if it can be reached from there. The same again changes nothing.
    pub fn announce(&mut self, code: Code, host: &str) {
        if self.listed_as.as_deref() == Some(host) || self.server.address().ip().is_loopback() {
            return;
        }
        self.listed_as = Some(host.into());
        let [_, address] = self.addresses();
        let running = self.announcer.take();
        let announce = || {
            let daemon = running.map_or_else(|| ServiceDaemon::new().map(Daemon), Ok)?;
            let id = code.to_string().to_lowercase();
            let words = [("code", &*code.to_string()), ("name", host)];
            let machine = format!("norimono-{id}.local.");
            daemon.0.register(ServiceInfo::new(
                SERVICE,
                &id,
                &machine,
                address.ip(),
                address.port(),
                &words[..],
            )?)?;
            mdns_sd::Result::Ok(daemon)
        };
        self.announcer =
            announce().inspect_err(|cause| log::info!("the room isn't listed: {cause}")).ok();
    }
}

/// A daemon's thread runs on until it is told to stop. It then withdraws what it has announced.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown().map(|done| done.recv_timeout(std::time::Duration::from_millis(100)));
    }
}

/// Looks for rooms for as long as it lasts.
pub(crate) struct Finder {
    events: Receiver<ServiceEvent>,
    rooms: BTreeMap<String, (Name, SocketAddr, Code)>,
    _daemon: Daemon,
}

impl Finder {
    pub fn start() -> Option<Self> {
        let start = || {
            let daemon = Daemon(ServiceDaemon::new()?);
            mdns_sd::Result::Ok(Self {
                events: daemon.0.browse(SERVICE)?,
                rooms: BTreeMap::new(),
                _daemon: daemon,
            })
        };
        start().inspect_err(|cause| log::info!("rooms can't be looked for: {cause}")).ok()
    }

    /// Each room's host, server and code.
    pub fn rooms(&mut self) -> Vec<(Name, SocketAddr, Code)> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.rooms.len() < MOST_LISTED => {
                    let word =
                        |key| service.txt_properties.get_property_val_str(key).unwrap_or_default();
                    if let Some((address, code)) =
                        homeliest(service.get_addresses_v4()).zip(Code::parse(word("code")))
                    {
                        let room = (Name::new(word("name")), (address, service.port).into(), code);
                        self.rooms.insert(service.fullname.clone(), room);
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.rooms.remove(&name),
                _ => {}
            }
        }
        self.rooms.values().cloned().collect()
    }
}

#[test]
fn the_home_network_s_address_is_preferred() {
    let best =
        |all: &[&str]| homeliest(all.iter().map(|it| it.parse().unwrap())).unwrap().to_string();
    assert_eq!(best(&["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"]), "192.168.1.20");
    assert_eq!(best(&["127.0.0.1", "169.254.3.4", "172.20.0.5"]), "172.20.0.5");
}
