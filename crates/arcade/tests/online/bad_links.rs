//! Whatever the links do, everyone ends with the server's game, and a bad link harms only its owner.

use std::time::Duration;

use glam::uvec2;
use norimono::cabinet::{Cabinet, Feedback, Frame, Presenter, ViewOptions, Viewer};
use norimono::render::{Overlay, Quality, Scene};
use norimono_asteroids::Asteroids;
use norimono_net::protocol::{ToClient, decode, encode};
use norimono_net::{Connection, Farewell, Fault, Follower, Hands, Presence, Stage};
use norimono_race::Race;
use norimono_sim::{Button, Controls, Game, Options, RandomPresses, Rng, seconds};
use norimono_tanks::Tanks;

use crate::party::Party;

const TWO_SECONDS: Duration = Duration::from_secs(2);

/// Shows a follower to a cabinet, as the shell does.
fn present<C: Cabinet>(
    shown: &mut Option<Presenter<C>>,
    follower: &Follower<C::Game>,
    skips: bool,
) {
    let mut options = ViewOptions::for_players(1);
    options.viewers = vec![Viewer::of(follower.seat().unwrap_or(0))];
    (options.is_online, options.own_seat) = (true, follower.seat());
    let (run, game, tick) = (follower.run(), follower.shown(), follower.tick());
    let now = Frame {
        setup: run.setup(),
        entrants: run.entrants(),
        game,
        previous: game,
        blend: 1.0,
        tick,
        view_options: &options,
    };
    let presenter =
        shown.get_or_insert_with(|| Presenter::new(C::new(run.setup(), Quality::Low), &now));
    match skips {
        true => presenter.jump((game, tick), &options),
        false => presenter.after_tick(
            (game, tick),
            follower.events(),
            &options,
            &mut Feedback::default(),
        ),
    }
    if tick.is_multiple_of(7) {
        let (mut scene, mut overlay, size) =
            (Scene::default(), Overlay::default(), uvec2(320, 180));
        scene.begin(size, Quality::Low);
        presenter.draw(0.5, &options, &mut scene);
        if tick.is_multiple_of(70) {
            overlay.begin(size);
            presenter.hud(0.5, &options, &mut overlay);
        }
    }
}

fn everyone_ends_on_the_server_s_checksum<C: Cabinet>() {
    for (mode, seed) in C::Game::MODES.iter().zip(1..) {
        // One more than it has seats for, who watches. The last player's link is the slowest.
        let players = u64::from(mode.max_players);
        let links = Vec::from_iter(
            (0..=players).map(|it| (300 * it.min(players - 1) / (players - 1).max(1), it % 4 * 10)),
        );
        let mut party = Party::<C::Game>::playing(Options::mode(mode.name), &links, seed);
        let (mut rng, mut mashing, mut shown) =
            (Rng::new(seed, 0), RandomPresses::new(seed), None::<Presenter<C>>);
        let slowest = players as usize - 1;
        for step in 0..200 {
            let who = rng.below(links.len() as u32) as usize;
            let is_playing = party.people[who].client.lobby().is_playing && step < 150;
            match step % 25 {
                3 | 15 if is_playing => party.people[who].link.stall(TWO_SECONDS),
                9 if is_playing => party.people[who].link.cut(TWO_SECONDS.mul_f32(rng.unit())),
                21 if is_playing && party.people[who].game().run().game().outcome().is_none() => {
                    party.reload(who)
                }
                _ => party.press(slowest.saturating_sub(1), mashing.press()),
            }
            party.watch(seconds(0.2), &mut |who, follower, skips| {
                if who == slowest {
                    present(&mut shown, follower, skips || follower.tick() == 1);
                }
            });
        }
        party.stop();
        party.assert_all_agree();
        let game = party.people[0].game().run();
        assert_eq!(
            (game.entrants().len(), game.tick() > seconds(5.0)),
            (mode.max_players.into(), true),
            "{}",
            mode.name
        );
        assert!(party.people.iter().all(|person| person.game().progress().resyncs == 0));
    }
}

#[test]
fn race() {
    everyone_ends_on_the_server_s_checksum::<norimono_race_cabinet::RaceCabinet>();
}

#[test]
fn rally() {
    everyone_ends_on_the_server_s_checksum::<norimono_rally_cabinet::RallyCabinet>();
}

#[test]
fn tanks() {
    everyone_ends_on_the_server_s_checksum::<norimono_tanks_cabinet::TanksCabinet>();
}

#[test]
fn asteroids() {
    everyone_ends_on_the_server_s_checksum::<norimono_asteroids_cabinet::AsteroidsCabinet>();
}

#[test]
fn a_slow_link_is_on_time_and_a_frozen_peer_stalls_nobody() {
    let mut party =
        Party::<Race>::playing(Options::default(), &[(200, 20), (0, 0), (300, 30), (50, 0)], 1);
    party.people[3].is_frozen = true;
    party.wait(seconds(30.0));
    assert_eq!(party.people[0].client.lobby().members[3].presence, Presence::Away);
    party.people[3].is_frozen = false;
    party.stop();
    party.assert_all_agree();
    for person in &party.people[..3] {
        assert!(
            50 * person.ending().late_ticks < person.game().run().tick(),
            "{:?}",
            person.ending()
        );
        assert_eq!(person.game().progress().stalled_ticks, 0);
    }
    assert!(party.people[3].ending().late_ticks > seconds(29.0));
}

#[test]
fn a_bot_has_the_seat_of_one_who_is_away_until_they_are_back() {
    let leave: [fn(&mut Party<Race>); 3] = [
        |party| party.people[1].hands = Hands::Off,
        |party| party.people[1].is_frozen = true,
        |party| party.people[1].link.cut(Duration::from_secs(12)),
    ];
    for (way, leave) in leave.into_iter().enumerate() {
        let mut party = Party::<Race>::playing(Options::default(), &[(20, 0), (80, 5)], 1);
        party.press(1, Controls::NONE);
        party.wait(seconds(1.0));
        leave(&mut party);
        party.wait(seconds(12.0));
        assert!(party.people[0].game().run().game().cars()[1].total_distance > 80.0, "{way}");

        let brake = Controls::NONE.with_movement(0.0, -1.0);
        party.people[1].is_frozen = false;
        party.press(1, brake);
        if way == 1 {
            party.reload(1);
        }
        party.wait(seconds(2.0));
        assert_eq!(party.people[0].game().run().world().pressed()[1], brake, "{way}");
        assert_eq!(party.people[0].client.lobby().members.len(), 2);
    }
}

#[test]
fn a_tap_during_a_stall_still_lands() {
    let mut party = Party::<Asteroids>::playing(Options::default(), &[(60, 0)], 1);
    party.press(0, Controls::NONE);
    party.wait(seconds(1.0));
    let shots = |party: &Party<Asteroids>| party.people[0].game().run().game().tally().shots;
    let before = shots(&party);
    party.people[0].link.stall(Duration::from_millis(300));
    party.press(0, Controls::NONE.with(Button::Fire, true));
    party.wait(1);
    party.press(0, Controls::NONE);
    party.wait(seconds(1.0));
    assert_eq!(shots(&party), before + 1);
}

#[test]
fn a_client_that_goes_astray_rebuilds_from_the_tape_and_gives_up_if_that_never_helps() {
    for faults in [1, u32::MAX] {
        let mut party = Party::<Tanks>::playing(Options::mode("versus"), &[(20, 0), (100, 10)], 1);
        let mut left = faults;
        party.people[1].link.tamper(move |bytes| {
            if let Some(ToClient::Ticks(mut chunk)) = decode(bytes).filter(|_| left > 0)
                && let Some(checkpoint) = &mut chunk.checkpoint
            {
                (*checkpoint, left) = (!*checkpoint, left - 1);
                *bytes = encode(&ToClient::Ticks(chunk));
            }
        });
        party.wait(seconds(10.0));
        party.stop();
        if faults == 1 {
            party.assert_all_agree();
            assert_eq!(party.people[1].game().progress().resyncs, 1);
        } else {
            assert_eq!(party.people[1].stage(), Some(Stage::Failed(Fault::Astray)));
        }
    }
}

#[test]
fn a_bad_link_shows_and_a_server_that_stays_away_is_given_up() {
    let mut party = Party::<Race>::new(Options::default(), &[(20, 0), (20, 0)], 1);
    party.people[1].link.stall(Duration::from_secs(99));
    party.wait(seconds(1.0));
    assert!(party.people[1].client.is_stalled() && !party.people[0].client.is_stalled());
    party.wait(seconds(6.0));
    assert_eq!(*party.people[1].client.connection(), Connection::Reopening);
    party.wait(seconds(30.0));
    assert_eq!(*party.people[1].client.connection(), Connection::Closed(Farewell::Lost));
}

#[test]
fn a_latecomer_catches_up_with_ten_minutes_watches_and_plays_the_next_game() {
    let mut party =
        Party::<Race>::playing(Options::default().with_extra("laps", 20), &[(10, 0)], 1);
    party.wait(seconds(600.0));
    let late = party.arrive(100, 10);
    party.wait(seconds(1.5));
    let behind = party.people[0].game().run().tick() - party.people[late].game().tick();
    assert!(behind < 15, "{behind}");
    assert_eq!(
        (party.people[late].stage(), party.people[late].game().seat()),
        (Some(Stage::Playing), None)
    );
    party.stop();
    party.assert_all_agree();
    party.start();
    assert!(party.people[late].game().seat().is_some());
}

#[test]
fn sixteen_analogue_drivers_cost_each_under_five_kilobytes_a_second() {
    /// IPv4, TCP with timestamps, and the WebSocket's frame.
    const HEADERS: usize = 20 + 32 + 2;
    let mut party =
        Party::<Race>::playing(Options::default().with_extra("cars", 16), &[(40, 5); 16], 1);
    let before = party.people[0].link.received();
    party.wait(seconds(30.0));
    let (bytes, messages) = party.people[0].link.received();
    let rate = (bytes - before.0 + HEADERS * (messages - before.1)) / 30;
    assert!((1000..5000).contains(&rate), "{rate}");
}
