//! The rules of a room.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use norimono_asteroids::Asteroids;
use norimono_net::protocol::{Objection, Order, Refusal, ToServer};
use norimono_net::{Change, Client, Code, Connection, Farewell, Lobby, News, Programme, Text};
use norimono_race::Race;
use norimono_rally::{Level, Rally};
use norimono_sim::{Game, Options, Run, Setup, seconds};
use norimono_tanks::Tanks;

use crate::party::Party;

const NEAR: (u64, u64) = (10, 0);

fn room(people: usize) -> Party<Race> {
    Party::new(Options::default(), &vec![NEAR; people], 1)
}

fn lobby<G: Game>(party: &Party<G>, who: usize) -> &Lobby {
    party.people[who].client.lobby()
}

fn refusal(client: &Client) -> Option<Refusal> {
    let Connection::Closed(Farewell::Refused(refusal)) = client.connection() else { return None };
    Some(*refusal)
}

fn news(client: &mut Client) -> Vec<News> {
    std::iter::from_fn(|| client.next_news()).collect()
}

#[test]
fn sixteen_play_in_their_own_colours_eight_more_watch_and_then_it_is_full() {
    let mut party = room(24);
    party.people[5].client.change(Change::Color(0));
    party.people[20].client.change(Change::Watcher(false));
    let one_more = party.arrive(10, 0);
    assert_eq!(refusal(&party.people[one_more].client), Some(Refusal::Full));
    assert_eq!(BTreeSet::from_iter(lobby(&party, 0).players().map(|it| it.color)).len(), 16);
    assert!(party.people[20].client.me().unwrap().is_watcher);
    assert!(news(&mut party.people[20].client).contains(&News::Declined(Objection::NoPlaceToPlay)));
}

#[test]
fn nobody_has_another_s_name_or_none() {
    let mut party = room(4);
    for (who, name) in [(1, "guest 0"), (2, "  "), (3, "")] {
        party.people[who].client.change(Change::Name(Text::new(name)));
        party.wait(10);
    }
    let names = Vec::from_iter(lobby(&party, 0).members.iter().map(|it| &*it.name));
    assert_eq!(names, ["Guest 0", "guest 0 2", "Player 1", "Player 2"]);
}

#[test]
fn only_the_host_commands_the_room() {
    let mut party = room(2);
    let before = lobby(&party, 0).clone();
    let choose = Order::Choose(Programme::new("tanks", &Options::default()), None);
    for order in [
        choose,
        Order::Start,
        Order::Lock(true),
        Order::Remove(before.host),
        Order::Teams(true),
        Order::Stop,
    ] {
        party.people[1].order(order);
        party.wait(10);
        assert_eq!(news(&mut party.people[1].client), [News::Declined(Objection::NotHost)]);
    }
    let now = lobby(&party, 0);
    assert_eq!(
        (&now.programme, now.is_locked, now.games, now.members.len()),
        (&before.programme, false, 0, 2)
    );
}

#[test]
fn a_lock_keeps_strangers_out_but_not_members_and_the_removed_stay_out() {
    let mut party = room(3);
    let removed = party.people[2].client.ticket().unwrap().member;
    party.people[0].order(Order::Remove(removed));
    party.wait(10);
    assert_eq!(refusal(&party.people[2].client), Some(Refusal::Removed));
    party.reload(2);
    party.people[0].order(Order::Lock(true));
    party.reload(1);
    let stranger = party.arrive(40, 0);
    let refusals = [1, 2, stranger].map(|who| refusal(&party.people[who].client));
    assert_eq!(refusals, [None, Some(Refusal::Removed), Some(Refusal::Locked)]);
    assert_eq!(&*party.people[1].client.me().unwrap().name, "Guest 1");
}

#[test]
fn another_takes_over_from_a_host_who_leaves_or_stays_away_but_not_from_one_who_reloads() {
    let mut party = room(3);
    party.reload(0);
    party.wait(seconds(15.0));
    assert!(party.people[0].client.is_host());
    party.people[0].client.leave();
    party.wait(10);
    assert!(party.people[1].client.is_host());
    party.people[1].link.cut(Duration::from_secs(99));
    party.wait(seconds(9.0));
    assert!(!party.people[2].client.is_host());
    party.wait(seconds(2.0));
    assert!(party.people[2].client.is_host());
    party.people[2].client.leave();
    party.wait(seconds(50.0));
    assert_eq!(party.network.hub.census().rooms, 0);
}

#[test]
fn points_run_on_from_game_to_game() {
    let mut party = Party::<Race>::new(
        Options::default().with_extra("laps", 1).with_extra("cars", 3),
        &[NEAR; 3],
        1,
    );
    for games in 1..=2 {
        party.start();
        while lobby(&party, 0).is_playing {
            party.wait(60);
        }
        party.wait(30);
        party.assert_all_agree();
        let race = party.people[0].game().run().game();
        for member in &lobby(&party, 0).members {
            assert_eq!(
                member.gained,
                4 - u32::from(race.seat_result(member.seat.unwrap().into()).place)
            );
        }
        assert_eq!(lobby(&party, 0).members.iter().map(|it| it.points).sum::<u32>(), 6 * games);
    }
}

#[test]
fn where_there_are_too_few_seats_people_take_turns() {
    let mut party = Party::<Asteroids>::new(Options::mode("classic"), &[NEAR; 3], 1);
    for turn in [0, 1, 2, 0] {
        party.start();
        assert_eq!(
            party.people.iter().position(|person| person.game().seat().is_some()),
            Some(turn)
        );
        party.stop();
    }
}

#[test]
fn teams_are_dealt_evenly_and_can_be_changed_but_not_to_one() {
    let mut party = Party::<Tanks>::new(Options::mode("versus"), &[NEAR; 4], 1);
    party.people[0].order(Order::Teams(true));
    party.people[1].client.change(Change::SecondTeam(false));
    party.wait(10);
    party.start();
    let teams = party.people[0].game().run().game().tanks().iter().map(|tank| tank.team);
    assert_eq!(Vec::from_iter(teams), [0, 0, 0, 1]);
    party.stop();
    party.people[3].client.change(Change::SecondTeam(false));
    party.wait(10);
    party.start();
    assert!(format!("{:?}", news(&mut party.people[0].client)).contains("everyone is in one team"));
    assert!(!lobby(&party, 0).is_playing);
}

#[test]
fn the_host_s_own_level_reaches_the_guests_and_its_tuning_does_not() {
    let maze = Rally::level(&Options::default().completed(Rally::MODES).unwrap()).unwrap().mazes()
        [1]
    .clone();
    let mut setup = Setup::<Rally>::on_level(
        Options::default().with_level("mine"),
        Arc::new(Level::from(maze)),
    )
    .unwrap();
    setup.tuning = Rally::tuning(&Options::mode("classic")).unwrap();
    let choice = Order::Choose(
        Programme::new("rally", &setup.options),
        Some(Run::new(setup.clone()).replay().to_bytes()),
    );
    let mut party = Party::<Rally>::new(Options::default(), &[NEAR; 2], 1);
    party.people[0].order(choice);
    party.start();
    let played = party.people[1].game().run().setup();
    assert!(played.level == setup.level && played.imported && played.is_standard());
    assert_eq!(played.options.level, "mine");
}

#[test]
fn chat_reaches_everyone_once_even_across_a_drop_and_is_limited() {
    let mut party = room(2);
    let say = |party: &mut Party<Race>, words: &str| {
        party.people[0].client.send(&ToServer::Say(Text::new(words)))
    };
    say(&mut party, "one");
    party.wait(10);
    party.people[1].link.cut(Duration::from_secs(1));
    say(&mut party, "<b>two</b>");
    party.wait(seconds(6.0));
    (0..9).for_each(|_| _ = say(&mut party, "more"));
    party.wait(10);
    let said = news(&mut party.people[1].client)
        .into_iter()
        .filter_map(|it| if let News::Said(it) = it { Some(it.words.to_string()) } else { None });
    assert_eq!(Vec::from_iter(said).join(" "), "one <b>two</b> more more more more more");
}

#[test]
fn another_version_wrong_codes_too_many_rooms_and_a_stop_are_each_refused_as_that() {
    let mut party = room(1);
    let (link, right) = (party.network.link(0, 0), party.people[0].client.ticket().unwrap().code);
    let mut kept = Vec::new();
    let mut answer = |party: &mut Party<Race>, code: Option<Code>, rules: u64| {
        let mut hello = party.network.hello(code, "");
        hello.version.rules ^= rules;
        let client = kept.push_mut(link.client(hello));
        party.wait(2);
        client.update(party.network.now());
        refusal(client)
    };
    assert_eq!(answer(&mut party, Some(right), 1), Some(Refusal::OtherVersion));
    (0..10).for_each(|guess| {
        assert_eq!(answer(&mut party, Some(guess.into()), 0), Some(Refusal::NoSuchRoom))
    });
    assert_eq!(answer(&mut party, Some(right), 0), Some(Refusal::TooManyGuesses));
    party.wait(seconds(6.0));
    assert_eq!(answer(&mut party, Some(right), 0), None);
    assert_eq!(
        [(); 5].map(|()| answer(&mut party, None, 0)),
        [None, None, None, None, Some(Refusal::Busy)]
    );
    party.network.stop();
    party.wait(5);
    assert_eq!(refusal(&party.people[0].client), Some(Refusal::Stopping));
}
