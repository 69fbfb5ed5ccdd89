//! What a server takes, and how it ranks it.

use norimono::Arcade;
use norimono_asteroids::Asteroids;
use norimono_race::Race;
use norimono_rally::Rally;
use norimono_sim::{Bot, Entrant, Game, Options, Playback, Replay, Run, Setup, Skill, seconds};
use norimono_tanks::Tanks;
use norimono_tour::{Event, parse_date};

use crate::server::*;

fn every_mode_is_ranked_by_its_own_result<G: Game>() {
    let server = Server::start();
    for mode in G::MODES {
        let mut options = Options::mode(mode.name).with_seed(5);
        if mode.offers("laps", "1") {
            options = options.with_extra("laps", 1);
        }
        let run = played::<G>(Setup::new(options).unwrap(), Skill::Expert, 1, seconds(110.0));
        let earned =
            run.report().earned(mode.measure, &[run.game().seat_result(0)]).filter(|&it| it > 0);
        let reply = server.player(mode.name).send(&run);
        assert_eq!(reply.json()["result"].as_i64(), earned, "{}: {}", mode.name, reply.text());
        assert_eq!(reply.reason(), if earned.is_some() { "granted" } else { "no-result" });
    }
}

#[test]
fn every_mode_of_every_game_has_a_board() {
    every_mode_is_ranked_by_its_own_result::<Race>();
    every_mode_is_ranked_by_its_own_result::<Rally>();
    every_mode_is_ranked_by_its_own_result::<Tanks>();
    every_mode_is_ranked_by_its_own_result::<Asteroids>();
}

/// Sends a run of an event, and gives what the server said and what the run earned.
fn enter<G: Game>(event: &Event, client: &Client, hands: u64) -> (Reply, Option<i64>) {
    let run = played::<G>(event.setup().unwrap(), Skill::Expert, hands, event.goal.last_tick());
    (client.send(&run), event.goal.verify(run.replay()).unwrap().result)
}

#[test]
fn every_event_and_each_game_s_daily_challenge_has_a_board_of_its_name() {
    let (server, catalogue) = (Server::start(), Arcade::new().catalogue());
    let (tour, day) = (catalogue.tour(), parse_date("2026-02-03").unwrap());
    let dailies = Vec::from_iter(tour.daily_games().map(|game| tour.daily(day, game).unwrap()));
    let mut ranked = 0;
    for (event, number) in tour.events().iter().chain(&dailies).zip(0..) {
        let client = server.player(&format!("P{number}"));
        let (reply, earned) = match &*event.game {
            "race" => enter::<Race>(event, &client, number),
            "rally" => enter::<Rally>(event, &client, number),
            "tanks" => enter::<Tanks>(event, &client, number),
            _ => enter::<Asteroids>(event, &client, number),
        };
        let expected = earned.map(|result| (event.name.as_str(), result));
        let receipt = reply.json();
        assert_eq!(
            receipt["board"]["name"].as_str().zip(receipt["result"].as_i64()),
            expected,
            "{}",
            reply.text()
        );
        ranked += usize::from(earned.is_some());
    }
    assert!(ranked > 50, "only {ranked} runs had a result");

    let unopened = tour.daily(parse_date("9000-01-01").unwrap(), "asteroids").unwrap();
    assert_eq!(enter::<Asteroids>(&unopened, &server.player("Early"), 1).0.reason(), "too-early");
}

#[test]
fn a_board_holds_each_player_s_best_and_has_a_view_without_aids() {
    let server = Server::start();
    let (ann, ben) = (server.player("Ann"), server.player("Ben"));
    let mut aided = lap(Skill::Expert, 1);
    aided.mark_aided();
    let sent = [
        (&ann, lap(Skill::Easy, 2)),
        (&ben, lap(Skill::Normal, 3)),
        (&ann, aided),
        (&ben, lap(Skill::Easy, 4)),
    ];
    let receipts = sent.map(|(player, run)| player.send(&run).granted());
    let outcomes = receipts
        .each_ref()
        .map(|it| (it["improved"] == true, it["entry"]["rank"].as_i64().unwrap()));
    assert_eq!(outcomes, [(true, 1), (true, 1), (true, 1), (false, 2)]);
    assert_eq!(receipts[2]["entry"]["aided"], true);
    assert_eq!(server.board(TSUKUBA), ["1 Ann", "2 Ben"]);
    assert_eq!(server.board(&format!("{TSUKUBA}?unaided=true")), ["1 Ben", "2 Ann"]);
}

#[test]
fn a_time_trial_has_one_board_whatever_its_laps_and_seed() {
    let (server, options) =
        (Server::start(), Options::mode("time-trial").with_extra("class", "formula"));
    let run =
        played::<Race>(Setup::new(options.with_seed(77)).unwrap(), Skill::Hard, 1, seconds(70.0));
    assert_eq!(server.player("Ann").send(&run).granted()["board"]["name"], TSUKUBA);
}

#[test]
fn a_run_that_was_left_and_continued_is_taken() {
    let options = Options::mode("campaign");
    let left = played::<Tanks>(Setup::new(options).unwrap(), Skill::Hard, 1, seconds(30.0));
    let mut run: Run<Tanks> = Playback::new(left.replay()).resume();
    let mut hands = <Tanks as Game>::Bot::new(run.game(), 0, Skill::Hard, 2);
    (0..seconds(40.0)).for_each(|_| _ = run.step(&[hands.controls(run.game())]));
    assert_eq!(Server::start().player("Ann").send(&run).granted()["result"], run.game().score());
}

#[test]
fn the_replay_that_is_served_verifies_and_has_none_of_the_sender_s_words() {
    let (server, run) = (Server::start(), lap(Skill::Hard, 1));
    let ann = server.player("Ann");
    let id = ann.send_file(&run.replay().signed("rude word").to_bytes()).granted()["entry"]["id"]
        .clone();
    let served =
        Replay::<Race>::from_bytes(&ann.get(&format!("api/entries/{id}/replay")).body).unwrap();
    assert_eq!(
        (served.verify().unwrap(), served.entrants()),
        (run.report(), &[Entrant::PERSON][..])
    );
}
