//! One room of sixteen bots, each of which predicts and rolls back as a player's machine does.

use std::net::SocketAddr;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use norimono::Arcade;
use norimono_net::protocol::{Hello, Order, ToServer};
use norimono_net::{Client, Code, Follower, Hands, Programme, Stage, version};
use norimono_race::Race;
use norimono_sim::{Options, ReplayFile, Skill, Ticks, seconds};

use crate::relay;
use crate::server::Server;
use crate::socket::PolledSocket;

struct Player {
    client: Client,
    follower: Option<Follower<Race>>,
    /// How far each correction moved each other person's car, in metres.
    corrections: Vec<f32>,
}

struct Room {
    players: Vec<Player>,
    began: Instant,
    frames: u32,
}

impl Room {
    /// Sixteen, each at an address, with their race begun.
    fn open(addresses: &[SocketAddr]) -> Self {
        let mut room = Self { players: Vec::new(), began: Instant::now(), frames: 0 };
        for &address in addresses {
            room.admit(address);
            room.until(|room| room.players.iter().all(|player| player.client.me().is_some()));
        }
        let options = Options::mode("race").with_extra("cars", 16).with_extra("laps", 20);
        room.order(Order::Choose(Programme::new("race", &options), None));
        room.order(Order::Start);
        room.until(|room| room.tick() > 0);
        room
    }

    fn admit(&mut self, address: SocketAddr) {
        let code: Option<Code> =
            self.players.first().and_then(|host| host.client.ticket()).map(|it| it.code);
        let hello = Hello::new(version(&Arcade::new().catalogue().rulebooks()), code, "");
        let client = Client::new(
            Box::new(move || Box::new(PolledSocket::open(address, 1))),
            hello,
            self.began.elapsed(),
        );
        self.players.push(Player { client, follower: None, corrections: Vec::new() });
    }

    fn order(&mut self, order: Order) {
        self.players[0].client.send(&ToServer::Order(order));
    }

    fn tick(&self) -> Ticks {
        self.players[0].follower.as_ref().map_or(0, Follower::tick)
    }

    /// Plays at 60 frames a second.
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            self.frames = (self.frames + 1).max((self.began.elapsed().as_secs_f32() * 60.0) as u32);
            std::thread::sleep(
                (Duration::from_secs(self.frames.into()) / 60).saturating_sub(self.began.elapsed()),
            );
            for (player, skill) in self.players.iter_mut().zip(Skill::ALL.into_iter().cycle()) {
                player.frame(self.began.elapsed(), skill);
            }
        }
    }
}

impl Player {
    fn frame(&mut self, now: Duration, skill: Skill) {
        self.client.update(now);
        let Some(feed) = self.client.feed() else { return };
        let start = || {
            Follower::new(feed.number, ReplayFile::open(&feed.setup).unwrap(), feed.seat).unwrap()
        };
        let follower = self.follower.get_or_insert_with(start);
        for _ in 0..follower.begin_frame(&mut self.client).ticks {
            follower.step(Hands::Bot(skill));
            let others =
                follower.corrections().iter().filter(|(seat, _)| Some(*seat) != follower.seat());
            self.corrections.extend(others.map(|(_, metres)| metres));
        }
        follower.end_frame(&mut self.client);
    }

    fn stage(&self) -> Option<Stage> {
        Some(self.follower.as_ref()?.progress().stage)
    }
}

pub fn measure(rtt_ms: u32, jitter_ms: u32) {
    let server = Server::start();
    let (measured, received) = relay::start(server.address, rtt_ms, jitter_ms);
    let mut addresses = [relay::start(server.address, rtt_ms, jitter_ms).0; 16];
    addresses[0] = measured;
    let mut room = Room::open(&addresses);
    let before = received.load(Ordering::Relaxed);
    room.until(|room| room.tick() > seconds(40.0));
    let _frozen = room.players.pop();
    room.until(|room| room.tick() > seconds(60.0));
    let rate = (received.load(Ordering::Relaxed) - before) as f32 / 60_000.0;
    room.order(Order::Stop);
    room.until(|room| {
        room.players.iter().all(|player| matches!(player.stage(), Some(Stage::Ended(_))))
    });

    let progress =
        || room.players.iter().flat_map(|player| &player.follower).map(Follower::progress);
    let late = progress()
        .filter_map(|it| if let Stage::Ended(it) = it.stage { Some(it.late_ticks) } else { None });
    let late = 100.0 * late.max().unwrap() as f32 / room.tick() as f32;
    let (stalled, resyncs) =
        progress().fold((0, 0), |all, it| (all.0 + it.stalled_ticks, all.1 + it.resyncs));
    let mut corrections =
        Vec::from_iter(room.players.iter().flat_map(|player| player.corrections.clone()));
    corrections.sort_by(f32::total_cmp);
    let [median, p99] = [50, 99].map(|share| 100.0 * corrections[corrections.len() * share / 100]);
    println!("round trip: {} ms", room.players[0].client.rtt_ms().unwrap());
    println!(
        "late ticks, for the worst of fifteen: {late:.2}%; stalled ticks: {stalled}; resyncs: {resyncs}"
    );
    println!(
        "others' cars are corrected by {median:.2} cm (median) and {p99:.1} cm (99th percentile)"
    );
    println!("a player receives {rate:.2} kB/s, headers included");
}

pub fn join(minutes: u32) {
    let server = Server::start();
    let mut room = Room::open(&[server.address; 16]);
    room.until(|room| room.tick() > seconds(60.0) * minutes);
    let (address, received) = relay::start(server.address, 100, 0);
    let began = Instant::now();
    room.admit(address);
    let shown = |room: &Room| room.players[16].follower.as_ref().map_or(0, Follower::tick);
    room.until(|room| shown(room) + seconds(0.5) > room.tick());
    let kilobytes = received.load(Ordering::Relaxed) / 1000;
    println!(
        "at 100 ms, tick {} was on show after {:.2?} and {kilobytes} kB",
        shown(&room),
        began.elapsed()
    );
}
