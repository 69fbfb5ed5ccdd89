//! A cup as a room's programme, and what people wear there.

use norimono_net::protocol::{Objection, Order};
use norimono_net::{Change, CupTable, News, Programme, Text};
use norimono_race::Race;
use norimono_sim::{Game, Look, Options, Round, seconds};

use crate::party::Party;

fn room(people: usize) -> Party<Race> {
    let mut party = Party::new(Options::default(), &vec![(10, 0); people], 1);
    party.people[0].order(Order::Cup(Text::new("grand-prix")));
    party.wait(10);
    party
}

fn table(party: &mut Party<Race>) -> CupTable {
    party.host().client.lobby().cup.clone().unwrap()
}

/// Plays a round that has been started to its end, and checks that the table has its places.
fn finish(party: &mut Party<Race>) {
    while party.host().client.lobby().is_playing {
        party.wait(60);
    }
    party.wait(30);
    let table = table(party);
    let host = party.host();
    let (race, last) = (host.game().run().game(), table.standings.rounds() - 1);
    for member in host.client.lobby().members.iter().filter(|member| member.seat.is_some()) {
        let place = race.seat_result(member.seat.unwrap().into()).place;
        assert_eq!(
            table.standings.place_in(last, table.competitor(member.id).unwrap()),
            Some(place)
        );
    }
}

#[test]
fn the_table_outlasts_a_join_a_long_drop_and_a_change_of_host() {
    let mut party = room(2);
    party.start();
    finish(&mut party);
    party.assert_all_agree();
    let first = table(&mut party);

    // The host is gone for a whole round, so its place is given up. Someone new comes.
    let ticket = party.people[0].client.ticket().unwrap();
    party.people[0].client.leave();
    party.people.remove(0);
    let newcomer = party.arrive(10, 0);
    party.start();
    let round = party.people[newcomer].game().run().setup().options.round.clone().unwrap();
    assert_eq!((round.number, round.rivals.len()), (2, 7));
    assert_eq!(round.grid[0], party.people[newcomer].client.me().unwrap().seat.unwrap());
    finish(&mut party);

    let back = party.arrive_with(Some(ticket.key), 10, 0);
    for _ in 2..Round::COUNT {
        party.start();
        finish(&mut party);
    }
    let (last, id) = (table(&mut party), party.people[back].client.me().unwrap().id);
    assert!(last.is_over() && last.competitors.len() == 3 + 7);
    assert_eq!(last.competitor(id), first.competitor(ticket.member));
    let places =
        [0, 1, 2, 3].map(|round| last.standings.place_in(round, last.competitor(id).unwrap()));
    assert!(
        places[0] == first.standings.place_in(0, 0)
            && places.map(|it| it.is_some()) == [true, false, true, true]
    );
    assert!(party.people.iter().all(|person| person.client.lobby().cup.as_ref() == Some(&last)));

    party.start();
    assert_eq!(table(&mut party).standings.rounds(), 0);
}

#[test]
fn a_round_that_is_stopped_is_run_again_and_another_choice_ends_the_cup() {
    let mut party = room(1);
    party.start();
    party.stop();
    assert_eq!(table(&mut party).standings.rounds(), 0);
    party.people[0].order(Order::Cup(Text::new("egg")));
    party.wait(10);
    let refusal = News::Declined(Objection::Setup(Text::new("there is no cup egg")));
    assert_eq!(party.people[0].client.next_news(), Some(refusal));

    party.people[0].order(Order::Choose(Programme::new("race", &Options::default()), None));
    party.start();
    assert!(party.people[0].client.lobby().cup.is_none());
    assert_eq!(party.people[0].game().run().setup().options.round, None);
}

#[test]
fn sixteen_people_leave_room_for_the_four_quickest_rivals() {
    let mut party = room(16);
    party.start();
    let race = party.people[0].game().run().game();
    assert!(
        (0..race.seats())
            .filter_map(|seat| race.opponent_name(seat))
            .eq(["Hayabusa", "Tsubame", "Taka", "Kawasemi"])
    );
}

#[test]
fn everyone_sees_a_livery_and_an_earned_colour_is_one_player_s_too() {
    const GOLD: u8 = 23;
    let mut party = room(2);
    for person in &mut party.people {
        person.client.change(Change::Color(GOLD));
    }
    party.people[0].client.change(Change::Livery { pattern: 11, trim: Some(2) });
    party.wait(seconds(0.5));
    party.start();
    let looks =
        Vec::from_iter(party.people[1].game().run().entrants().iter().map(|it| it.look().unwrap()));
    assert_eq!(looks[0], Look { color: Some(GOLD), pattern: 11, trim: Some(2) });
    assert!(looks[1].color < Some(16) && looks[1].pattern == 0);
}
