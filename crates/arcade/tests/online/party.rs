//! People in one room, on simulated links.

use std::time::Duration;

use norimono::Arcade;
use norimono_net::protocol::{Ending, Hello, Key, Order, ToServer};
use norimono_net::simulated::{Link, Network};
use norimono_net::{Client, Follower, Hands, Programme, Stage};
use norimono_sim::{Controls, Game, Options, ReplayFile, Skill, Ticks, seconds};

pub struct Person<G: Game> {
    pub link: Link,
    pub client: Client,
    pub follower: Option<Follower<G>>,
    number: u32,
    pub hands: Hands,
    /// A hidden tab, which gets no frames.
    pub is_frozen: bool,
}

/// Hears of every tick that anyone is shown: who, and whether they skipped to it.
pub type Observer<'a, G> = &'a mut dyn FnMut(usize, &Follower<G>, bool);

impl<G: Game> Person<G> {
    fn frame(&mut self, now: Duration, mut observe: impl FnMut(&Follower<G>, bool)) {
        self.client.update(now);
        if let Some(feed) = self.client.feed().filter(|feed| feed.number != self.number) {
            let follower = ReplayFile::open(&feed.setup)
                .and_then(|setup| Follower::new(feed.number, setup, feed.seat));
            (self.number, self.follower) = (feed.number, follower.ok());
        }
        let Some(follower) = &mut self.follower else { return };
        let due = follower.begin_frame(&mut self.client);
        if due.has_skipped {
            observe(follower, true);
        }
        for _ in 0..due.ticks {
            follower.step(self.hands);
            observe(follower, false);
        }
        follower.end_frame(&mut self.client);
    }

    pub fn game(&self) -> &Follower<G> {
        self.follower.as_ref().expect("a game")
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(self.follower.as_ref()?.progress().stage)
    }

    pub fn ending(&self) -> Ending {
        match self.stage() {
            Some(Stage::Ended(ending)) => ending,
            other => panic!("{other:?}, {:?}", self.client.connection()),
        }
    }

    pub fn order(&mut self, order: Order) {
        assert!(self.client.send(&ToServer::Order(order)));
    }
}

pub struct Party<G: Game> {
    pub network: Network,
    pub people: Vec<Person<G>>,
}

impl<G: Game> Party<G> {
    /// A room with someone on each link, given as its round trip and jitter. The first is the host.
    pub fn new(options: Options, links: &[(u64, u64)], seed: u64) -> Self {
        let network = Network::new(&Arcade::new().catalogue().rulebooks(), seed);
        let mut party = Self { network, people: Vec::new() };
        for &(rtt_ms, jitter_ms) in links {
            party.arrive(rtt_ms, jitter_ms);
        }
        party.people[0].order(Order::Choose(Programme::new(G::NAME, &options), None));
        party.wait(seconds(1.0));
        party
    }

    /// The same with its game under way.
    pub fn playing(options: Options, links: &[(u64, u64)], seed: u64) -> Self {
        let mut party = Self::new(options, links, seed);
        party.start();
        party
    }

    /// Someone comes, and the server answers. Gives their place among the people.
    pub fn arrive(&mut self, rtt_ms: u64, jitter_ms: u64) -> usize {
        self.arrive_with(None, rtt_ms, jitter_ms)
    }

    /// The same with the key of an earlier visit.
    pub fn arrive_with(&mut self, key: Option<Key>, rtt_ms: u64, jitter_ms: u64) -> usize {
        let code = self.people.iter().find_map(|person| person.client.ticket()).map(|it| it.code);
        let link = self.network.link(rtt_ms, jitter_ms);
        let client = link.client(Hello {
            key,
            ..self.network.hello(code, &format!("Guest {}", self.people.len()))
        });
        let hands = Hands::Bot(Skill::ALL[self.people.len() % 4]);
        self.people.push(Person {
            link,
            client,
            follower: None,
            number: 0,
            hands,
            is_frozen: false,
        });
        self.wait(8 + (rtt_ms + 2 * jitter_ms) as Ticks / 16);
        self.people.len() - 1
    }

    /// Someone's program starts again, with nothing but the key that it stored.
    pub fn reload(&mut self, who: usize) {
        let person = &mut self.people[who];
        let ticket = person.client.ticket().unwrap();
        person.link.cut(Duration::ZERO);
        self.network.advance(Duration::from_millis(1));
        let mut hello = self.network.hello(Some(ticket.code), "");
        hello.key = Some(ticket.key);
        (person.client, person.follower, person.number) = (person.link.client(hello), None, 0);
    }

    pub fn start(&mut self) {
        self.host().order(Order::Start);
        self.wait(seconds(3.5));
    }

    /// Ends the game, and gives everyone time to hear of it.
    pub fn stop(&mut self) {
        self.host().order(Order::Stop);
        self.wait(seconds(2.0));
    }

    pub fn host(&mut self) -> &mut Person<G> {
        self.people.iter_mut().find(|person| person.client.is_host()).expect("a host")
    }

    pub fn press(&mut self, who: usize, controls: Controls) {
        self.people[who].hands = Hands::Pressing(controls);
    }

    pub fn wait(&mut self, ticks: Ticks) {
        self.watch(ticks, &mut |_, _, _| {});
    }

    pub fn watch(&mut self, ticks: Ticks, observe: Observer<G>) {
        for _ in 0..ticks {
            // Machines draw their frames at different moments.
            for quarter in 0..4 {
                self.network.advance(Duration::from_secs(1) / 240);
                let people = self.people.iter_mut().enumerate().skip(quarter).step_by(4);
                for (who, person) in people.filter(|(_, person)| !person.is_frozen) {
                    person
                        .frame(self.network.now(), |follower, skips| observe(who, follower, skips));
                }
            }
        }
    }

    /// Checks that everyone holds the server's game, as a replay that verifies.
    pub fn assert_all_agree(&self) {
        let replay = self.people[0].game().run().replay();
        let report = replay.verify().unwrap();
        for person in &self.people {
            assert_eq!(format!("{:016x}", person.ending().checksum), report.checksum);
            assert!(person.game().run().replay() == replay);
        }
    }
}
