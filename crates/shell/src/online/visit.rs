//! A stay in one room: its client, the server if it runs here, and the log of what has been said.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use norimono_net::limits::{CHAT_HISTORY, SETUP_BYTES};
use norimono_net::protocol::{Hello, Order, ToServer};
use norimono_net::{Client, Connection, Name, News, Programme, version};
use norimono_store::Storage;
use web_time::Instant;

use super::{Invitation, ServerUrl, words};
use crate::platform::home_network::OwnServer;
use crate::platform::socket;
use crate::session::{Catalogue, RunRequest};

/// Where a room is to be opened.
pub(crate) enum Venue {
    Server(ServerUrl),
    /// On this machine: at an address, or else for the home network or not.
    Here {
        address: Option<SocketAddr>,
        is_public: bool,
    },
}

/// A line of chat, or with no speaker a line of news.
pub(crate) struct LogLine {
    pub speaker: Option<(Name, u8)>,
    pub words: String,
    /// When it was said, unless that was before this member came.
    pub at: Option<Instant>,
}

pub(crate) struct Visit {
    pub client: Client,
    pub log: VecDeque<LogLine>,
    /// For a host: how many players start the first game by coming in.
    pub wait_for: Option<u8>,
    /// The server's address as others reach it.
    server: ServerUrl,
    /// What to send once the room has let this member in.
    first_words: Vec<ToServer>,
    is_in: bool,
    /// Whether it opened the room, and so followed no link.
    is_opener: bool,
    began: Instant,
    own_server: Option<OwnServer>,
}

/// The order that makes a request the room's programme.
pub(crate) fn choice(
    catalogue: &Catalogue,
    request: &RunRequest,
    has_teams: bool,
) -> Result<Order, String> {
    let mut programme = Programme::new(request.game.name, &request.options);
    (programme.seed, programme.has_teams) =
        (request.keeps_seed.then_some(request.options.seed), has_teams);
    let pack = |_| catalogue.start(request).map(|session| session.packer(None).finish());
    let level = request.level.as_ref().map(pack).transpose().map_err(|cause| cause.to_string())?;
    if level.as_ref().is_some_and(|level| level.len() > SETUP_BYTES) {
        return Err(format!(
            "{}: a level for a room may pack to {} KiB at most",
            request.options.level,
            SETUP_BYTES >> 10
        ));
    }
    Ok(Order::Choose(programme, level))
}

impl Visit {
    /// Opens a room for a request.
    pub fn host(
        catalogue: &Catalogue,
        venue: Venue,
        name: &str,
        request: &RunRequest,
    ) -> Result<Self, String> {
        let choice = choice(catalogue, request, false)?;
        let (own_server, [inside, outside]) = match venue {
            Venue::Server(server) => (None, [server.clone(), server]),
            Venue::Here { address, is_public } => {
                let server = OwnServer::start(catalogue.rulebooks(), address, is_public);
                let server = server.map_err(|cause| words::NO_PORT.with(&[&cause]))?;
                let addresses = server.addresses().map(ServerUrl::from);
                (Some(server), addresses)
            }
        };
        let mut visit = Self::new(&inside, Hello::new(version(&catalogue.rulebooks()), None, name));
        (visit.server, visit.own_server, visit.first_words) =
            (outside, own_server, vec![ToServer::Order(choice)]);
        Ok(visit)
    }

    /// Joins a room. With `storage`, it takes up the place that this player last had there.
    pub fn join(
        catalogue: &Catalogue,
        invitation: &Invitation,
        name: &str,
        is_watcher: bool,
        storage: Option<&Storage>,
    ) -> Self {
        let hello = Hello::new(version(&catalogue.rulebooks()), Some(invitation.code), name);
        let last = storage
            .and_then(Storage::last_room)
            .filter(|(link, _)| *link == invitation.to_string());
        let key = last.map(|(_, key)| key);
        Self::new(&invitation.server, Hello { is_watcher, key, ..hello })
    }

    fn new(server: &ServerUrl, hello: Hello) -> Self {
        let url = server.socket();
        Self {
            is_opener: hello.code.is_none(),
            client: Client::new(Box::new(move || socket::open(&url)), hello, Duration::ZERO),
            log: VecDeque::new(),
            wait_for: None,
            server: server.clone(),
            first_words: Vec::new(),
            is_in: false,
            began: Instant::now(),
            own_server: None,
        }
    }

    /// Asks for something about this member as soon as it is in.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_arrival(&mut self, change: norimono_net::Change) {
        self.first_words.push(ToServer::Change(change));
    }

    /// Keeps in touch with the server, and gives what the player must be told. One who is not
    /// `attending` only listens.
    pub fn update(&mut self, is_attending: bool) -> Vec<String> {
        let (client, now) = (&mut self.client, self.began.elapsed());
        // The room's earlier chat comes before the answer to any ping.
        let is_live = client.rtt_ms().is_some();
        if is_attending {
            client.update(now)
        } else {
            client.listen(now)
        }
        if let Some((ticket, me)) = client.ticket().zip(client.me()) {
            self.own_server.iter_mut().for_each(|server| server.announce(ticket.code, &me.name));
            self.first_words.drain(..).for_each(|message| _ = client.send(&message));
            self.is_in = true;
        }
        let players = client.lobby().players().count();
        if self.is_in && self.wait_for.take_if(|wanted| players >= (*wanted).into()).is_some() {
            self.order(Order::Start);
        }
        let mut objections = Vec::new();
        while let Some(news) = self.client.next_news() {
            let (speaker, words) = match news {
                News::Said(remark) => (Some((remark.name, remark.color)), remark.words.to_string()),
                News::Came(name) => (None, words::CAME.with(&[&name])),
                News::Went(name) => (None, words::WENT.with(&[&name])),
                News::BecameHost(name) => (None, words::NEW_HOST.with(&[&name])),
                News::Declined(objection) => {
                    objections.push(words::objection(&objection));
                    continue;
                }
            };
            self.log.push_back(LogLine { speaker, words, at: is_live.then(Instant::now) });
            self.log.drain(..self.log.len().saturating_sub(CHAT_HISTORY));
        }
        objections
    }

    pub fn order(&mut self, order: Order) {
        self.client.send(&ToServer::Order(order));
    }

    /// The room's link, once this member is in it.
    pub fn invitation(&self) -> Option<Invitation> {
        let code = self.client.ticket().filter(|_| self.is_in)?.code;
        Some(Invitation { server: self.server.clone(), code })
    }

    /// Why it is over, and what to do about that.
    pub fn farewell(&self) -> Option<String> {
        let Connection::Closed(farewell) = self.client.connection() else { return None };
        Some(words::farewell(farewell, &self.server, self.is_opener))
    }

    /// Whether the room closes when this member leaves.
    pub fn runs_server(&self) -> bool {
        self.own_server.is_some()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.client.leave();
    }
}
