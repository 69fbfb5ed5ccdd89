//! Neither side trusts the other: no message makes it panic, or harms anyone else.

use norimono_asteroids::Asteroids;
use norimono_net::protocol::{Chunk, Ending, Order, Refusal, ToClient, ToServer, encode};
use norimono_net::{Change, Connection, Farewell, Follower, Lobby, Member, Programme, Text};
use norimono_sim::{Button, Controls, Game, Options, ReplayFile, Run, Setup, Skill, seconds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::party::Party;

const LINKS: [(u64, u64); 2] = [(20, 0); 2];

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Numbers that are near a game's own, or at the ends of their range.
fn number() -> impl Strategy<Value = u32> + Clone {
    prop_oneof![0..3_u32, 0..400_u32, u32::MAX - 2.., any::<u32>()]
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(prop_oneof![0..12_u8, any::<u8>()], 0..40)
}

fn programme() -> impl Strategy<Value = Programme> {
    let game = prop::sample::select(&["tanks", "race", "asteroids", "chess"][..]);
    let mode = prop::sample::select(&["", "versus", "classic", "time-trial", "\u{1b}"][..]);
    let extra = prop::option::of((prop::sample::select(&["bots", "cars", "laps"][..]), number()));
    (game, mode, extra, any::<bool>()).prop_map(|(game, mode, extra, has_teams)| {
        let options = extra
            .into_iter()
            .fold(Options::mode(mode), |all, (name, value)| all.with_extra(name, value));
        let mut programme = Programme::new(game, &options);
        programme.has_teams = has_teams;
        programme
    })
}

fn to_server() -> impl Strategy<Value = ToServer> {
    let order = prop_oneof![
        (programme(), prop::option::weighted(0.2, bytes()))
            .prop_map(|(programme, level)| Order::Choose(programme, level)),
        Just(Order::Start),
        Just(Order::Stop),
        any::<bool>().prop_map(Order::Teams),
        number().prop_map(Order::Remove),
    ];
    let change = prop_oneof![
        any::<String>().prop_map(|name| Change::Name(Text::new(&name))),
        any::<u8>().prop_map(Change::Color),
        any::<bool>().prop_map(Change::Watcher),
    ];
    prop_oneof![
        3 => (number(), number(), any::<Vec<[u8; 5]>>()).prop_map(|(game, first, controls)| ToServer::Press { game, first, controls }),
        1 => (any::<u64>(), any::<u16>()).prop_map(|(sent_ms, rtt_ms)| ToServer::Ping { sent_ms, rtt_ms }),
        1 => number().prop_map(ToServer::Loaded),
        1 => Just(ToServer::Resync),
        2 => change.prop_map(ToServer::Change),
        6 => order.prop_map(ToServer::Order),
    ]
}

fn to_client() -> impl Strategy<Value = ToClient> {
    let clock = || prop_oneof![0..9000_u64, any::<u64>(), u64::MAX - 2..];
    let member = (number(), any::<u8>(), any::<Option<u8>>())
        .prop_map(|(id, color, seat)| Member { id, color, seat, ..Member::default() });
    let setup = Run::new(Setup::<Asteroids>::new(Options::default()).unwrap()).replay().to_bytes();
    prop_oneof![
        (clock(), clock(), number()).prop_map(|(sent_ms, server_ms, late_presses)| {
            ToClient::Pong { sent_ms, server_ms, late_presses }
        }),
        clock().prop_map(ToClient::Starts),
        (number(), bytes(), any::<Option<u64>>()).prop_map(|(ticks, rows, checkpoint)| {
            ToClient::Ticks(Chunk { ticks, rows, checkpoint })
        }),
        (1..150_u32).prop_map(|ticks| ToClient::Ticks(Chunk {
            ticks,
            rows: vec![0; 40],
            checkpoint: None
        })),
        any::<u64>().prop_map(|checksum| ToClient::Ended(Ending { checksum, late_ticks: 0 })),
        (number(), prop_oneof![Just(setup), bytes()], prop::option::of(0..3_u8))
            .prop_map(|(number, setup, seat)| ToClient::Game { number, setup, seat }),
        (prop::collection::vec(member, 0..30), number()).prop_map(|(members, games)| {
            ToClient::Lobby(Lobby { members, games, ..Lobby::default() })
        }),
    ]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn nothing_that_a_guest_sends_harms_the_others(messages in prop::collection::vec(to_server(), 1..30)) {
        let mut party = Party::<Asteroids>::playing(Options::default(), &LINKS, 1);
        for message in messages {
            party.people[1].client.send(&message);
            party.wait(3);
        }
        party.stop();
        prop_assert_eq!(party.people[0].ending().late_ticks, 0);
    }

    #[test]
    fn nothing_that_a_host_sends_makes_the_server_panic(messages in prop::collection::vec(to_server(), 1..30)) {
        let mut party = Party::<Asteroids>::playing(Options::default(), &LINKS, 1);
        for message in messages {
            party.people[0].client.send(&message);
            party.wait(20);
        }
        prop_assert_eq!(party.people[0].client.connection(), &Connection::Open);
    }

    #[test]
    fn no_bytes_make_the_server_panic(says_hello: bool, messages in prop::collection::vec(bytes(), 1..6)) {
        let mut party = Party::<Asteroids>::playing(Options::default(), &LINKS[..1], 1);
        let mut socket = party.network.link(0, 0).dial()();
        let hello = encode(&party.network.hello(party.people[0].client.ticket().map(|it| it.code), ""));
        let version = &hello[..hello.len().min(11)];
        socket.send(if says_hello { hello.clone() } else { [version, &messages[0]].concat() });
        messages.into_iter().for_each(|message| socket.send(message));
        party.stop();
        prop_assert_eq!(party.people[0].ending().late_ticks, 0);
    }

    #[test]
    fn nothing_that_a_server_sends_makes_a_client_panic(
        messages in prop::collection::vec(prop_oneof![9 => to_client().prop_map(|it| encode(&it)), 1 => bytes()], 1..12),
        gap in 1..20_usize,
    ) {
        let mut party = Party::<Asteroids>::playing(Options::default(), &LINKS, 1);
        let (mut messages, mut count) = (messages.into_iter(), 0);
        party.people[1].link.tamper(move |bytes| {
            count += 1;
            if count % gap == 0 && let Some(message) = messages.next() { *bytes = message; }
        });
        party.wait(seconds(4.0));
        party.stop();
        // Whatever it holds, it has played it itself.
        if let Some(follower) = &party.people[1].follower { prop_assert!(follower.run().replay().verify().is_ok()); }
    }
}

#[test]
fn a_watcher_s_presses_reach_no_seat() {
    let mut party = Party::<Asteroids>::new(Options::mode("classic"), &LINKS, 1);
    party.press(0, Controls::NONE);
    party.start();
    let controls = vec![Controls::NONE.with(Button::Fire, true).to_bytes(); 400];
    party.people[1].client.send(&ToServer::Press { game: 1, first: 0, controls });
    party.wait(seconds(2.0));
    assert_eq!(party.people[0].game().run().game().tally().shots, 0);
}

#[test]
fn a_flood_is_cut_off() {
    let mut party = Party::<Asteroids>::new(Options::default(), &LINKS, 1);
    (0..1100).for_each(|_| _ = party.people[1].client.send(&ToServer::Loaded(0)));
    party.wait(10);
    assert_eq!(
        *party.people[1].client.connection(),
        Connection::Closed(Farewell::Refused(Refusal::Misbehaved))
    );
}

#[test]
fn a_member_who_reads_nothing_is_queued_little_and_gets_all_of_it_later() {
    let mut party = Party::<norimono_race::Race>::playing(
        Options::default().with_extra("laps", 20).with_extra("cars", 20),
        &LINKS,
        1,
    );
    party.people[1].is_frozen = true;
    party.wait(seconds(200.0));
    let before = party.people[1].link.received().0;
    party.people[1].client.listen(party.network.now());
    assert!((60_000..80_000).contains(&(party.people[1].link.received().0 - before)));
    party.people[1].is_frozen = false;
    party.stop();
    party.assert_all_agree();
}

#[test]
fn a_setup_is_checked_as_a_stranger_s_replay_would_be() {
    let setup = Setup::<Asteroids>::new(Options::default()).unwrap();
    let refusal = |run: Run<Asteroids>, seat| {
        Follower::<Asteroids>::new(1, ReplayFile::open(&run.replay().to_bytes()).unwrap(), seat)
            .err()
            .map(|it| it.to_string())
    };
    assert_eq!(refusal(Run::new(setup.clone()), Some(0)), None);
    assert!(refusal(Run::new(setup.clone()), Some(1)).unwrap().contains("no such seat"));
    let mut changed = setup.clone();
    changed.tuning = Asteroids::tuning(&Options::default().with_difficulty(Skill::Expert)).unwrap();
    assert!(refusal(Run::new(changed), None).unwrap().contains("changed"));
    let mut begun = Run::new(setup);
    begun.step(&[]);
    assert!(refusal(begun, None).unwrap().contains("not at its start"));
}
