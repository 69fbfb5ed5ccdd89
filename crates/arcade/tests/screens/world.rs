//! World records through the menus, against a real server on loopback.

use norimono_race::Race;
use norimono_sim::{Game, Options, Playback, Run, Setup, Skill, seconds};

use crate::ASTEROIDS;
use crate::online::until;
use crate::player::*;
use crate::server::*;

const ARCADE: &str = "asteroids.arcade.wide.normal";

impl Player {
    fn fill_in_and_join(&mut self, server: &Server, name: &str) {
        self.write("Server", &server.url);
        self.write("Name", name);
        self.choose("Join");
    }

    /// A newcomer who has joined a server, and is at its menu.
    fn member_of(server: &Server, name: &str) -> Self {
        let mut player = Self::at("");
        player.open_world_records();
        player.fill_in_and_join(server, name);
        player.until_it_shows("My entries");
        player
    }

    fn open_world_records(&mut self) {
        self.choose("Online");
        self.choose("World records");
    }

    /// Plays to the results' menu, past the initials.
    fn set_a_score(&mut self, link: &str, seconds_played: f32) {
        self.reload(link);
        self.hold(&[ArrowLeft, Space], seconds(seconds_played));
        self.end_run();
        self.wait(seconds(2.0));
        if self.context() == Context::Typing {
            self.keys(&[Enter]);
        }
    }

    fn open_first_board(&mut self, title: &str) {
        self.choose("Boards");
        self.until_it_shows(title);
        self.keys(&[Enter]);
        self.until_it_shows("Watch replay");
    }
}

fn with_laps(count: u64) -> Server {
    let server = Server::start();
    for number in 0..count {
        server
            .player(&format!("Driver {number}"))
            .send(&lap(Skill::ALL[number as usize % 4], number))
            .granted();
    }
    server
}

#[test]
fn nothing_is_sent_until_a_player_joins_from_the_results_and_then_every_new_best_goes_up() {
    let (server, mut ann) = (Server::start(), Player::at(""));
    ann.set_a_score(&format!("{ASTEROIDS}&server={}", server.url), 6.0);
    ann.keys(&[KeyL]);
    assert!(ann.shows("What is sent") && ann.shows(&server.url) && server.board(ARCADE).is_empty());
    ann.choose("Join");
    assert!(ann.shows("Type a name first"));
    server.player("Taken");
    ann.write("Name", "taken");
    ann.choose("Join");
    ann.until_it_shows("is taken");
    ann.write("Name", "Ann");
    ann.choose("Join");
    ann.until_it_shows("No. 1 of 1");
    ann.keys(&[Escape]);
    ann.until_it_shows("World record!");

    let mut ben = Player::member_of(&server, "Ben");
    ben.set_a_score(ASTEROIDS, 14.0);
    ben.until_it_shows("World record!");
    ann.set_a_score(ASTEROIDS, 7.0);
    ann.until_it_shows("No. 2 of 2");
    assert!(ann.shows("Ben") && server.board(ARCADE) == ["1 Ben", "2 Ann"]);
    ann.keys(&[KeyX]);
    ann.until_in(Context::Play);
    assert!(ann.shows("Beat Ben"), "{:?}", ann.words());
}

#[test]
fn a_best_waits_while_the_server_is_away_and_goes_up_after_a_restart() {
    let mut server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    server.kill();
    ann.set_a_score(ASTEROIDS, 8.0);
    ann.until_it_shows("Your best will go up by itself");
    ann.restart();
    ann.open_world_records();
    ann.until_it_shows("Bests still to go: 1");
    server.resume("");
    ann.until_it_shows("All of your bests have gone up");
    assert_eq!(server.board(ARCADE), ["1 Ann"]);
}

#[test]
fn one_key_watches_an_entry_and_another_chases_up_to_five_named_ghosts() {
    let (server, mut visitor) = (with_laps(13), Player::at(""));
    let names = Vec::from_iter(
        server.board(TSUKUBA).iter().map(|it| it.split_once(' ').unwrap().1.to_owned()),
    );
    visitor.open_world_records();
    visitor.write("Server", &server.url);
    visitor.choose("Only look");
    visitor.until_it_shows("Players: 13");
    visitor.keys(&[Enter]);
    visitor.until_it_shows("No. 1 of 13");
    visitor.keys(&[ArrowRight]);
    visitor.until_it_shows("No. 12 of 13");
    visitor.keys(&[KeyR]);
    visitor.until_in(Context::Viewer);
    visitor.wait(1);
    assert!(visitor.shows(&names[11]));
    visitor.keys(&[Escape, ArrowLeft]);
    visitor.until_it_shows("No. 1 of 13");

    (0..6).for_each(|_| visitor.keys(&[KeyX, ArrowDown]));
    visitor.until_it_shows("up to five ghosts");
    visitor.keys(&[KeyB]);
    visitor.until_in(Context::Play);
    for _ in 0..2 {
        // Each is in the list of times, and over its car as that draws away.
        let mut mentions = [0; 6];
        for _ in 0..seconds(6.0) {
            visitor.wait(1);
            for (most, name) in mentions.iter_mut().zip(&names) {
                *most = visitor.words().iter().filter(|it| **it == name).count().max(*most);
            }
        }
        assert_eq!(mentions, [2, 2, 2, 2, 2, 0]);
        visitor.keys(&[Backspace]);
    }
    assert_eq!(visitor.game().unwrap().1.extras["laps"], "unlimited");
}

#[test]
fn a_web_page_s_links_open_an_entry_its_ghost_and_its_setup() {
    let server = with_laps(1);
    let follow = |link: &str| Player::at(&format!("server={}&{link}", server.url));
    follow("entry=1").until_it_shows("Driver 0 · Time trial");
    follow("entry=1&chase=").until_it_shows("Beat Driver 0");
    let mut player = follow(&format!("board={TSUKUBA}"));
    player.until_in(Context::Play);
    assert_eq!(player.game().unwrap().1.extras["class"], "formula");
    follow("entry=2").until_it_shows("no such entry");
    follow("board=../me").until_it_shows("Nothing is called");
}

#[test]
fn an_event_s_results_say_whether_the_entry_that_was_chased_is_beaten() {
    let server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    ann.reload("event=first-lap");
    ann.finish_event(&[ArrowUp]);
    ann.until_it_shows("World record!");

    let mut ben = Player::at(&format!("server={}&entry=1&chase=", server.url));
    ben.until_it_shows("Beat Ann");
    ben.wait(seconds(6.0));
    ben.finish_event(&[ArrowUp]);
    assert!(ben.shows("Ann's 0:") && ben.shows("not this time"), "{:?}", ben.words());

    // The record is still hers, but a slower run has not set it.
    ann.keys(&[Backspace]);
    ann.wait(seconds(6.0));
    ann.finish_event(&[ArrowUp]);
    ann.until_it_shows("No. 1 of 1");
}

#[test]
fn a_deleted_entry_is_not_sent_again_and_each_row_of_the_menu_does_what_it_says() {
    let server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    ann.choose("Send my bests");
    ann.set_a_score(ASTEROIDS, 8.0);
    ann.restart();
    ann.open_world_records();
    assert!(ann.shows("held back") && server.board(ARCADE).is_empty());
    ann.choose("Send my bests");
    ann.write("Name", "Annie");
    ann.until(|_| server.board(ARCADE) == ["1 Annie"]);

    ann.open_first_board("Annie");
    ann.keys(&[Delete, Delete]);
    ann.until_it_shows("Nobody is here yet");
    ann.restart();
    ann.open_world_records();
    ann.until_it_shows("All of your bests have gone up");
    assert!(server.board(ARCADE).is_empty());

    ann.choose("Another server or name");
    assert!(ann.shows("Names that you hold there: Annie"));
    ann.choose("Join");
    ann.until_it_shows("My entries");
    ann.choose("Delete all that I sent");
    ann.keys(&[Enter]);
    ann.until_it_shows("All that you sent is deleted");
    ann.settle();
    assert_eq!(ann.home.path().join("names").read_dir().unwrap().count(), 0);
    server.player("Annie");
}

#[test]
fn a_player_whose_name_was_removed_is_told_and_sends_no_more() {
    let server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    server.admin(&["remove-name", "Ann"]).unwrap();
    ann.set_a_score(ASTEROIDS, 8.0);
    ann.until_it_shows("no longer has the name Ann");
    ann.restart();
    ann.open_world_records();
    assert!(ann.shows("What is sent"));
}

#[test]
fn a_name_that_was_deleted_elsewhere_lapses_though_nothing_is_due() {
    let server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    server.admin(&["remove-name", "Ann"]).unwrap();
    ann.keys(&[Escape]);
    ann.choose("World records");
    ann.until_it_shows("no longer has the name Ann");
    ann.until_it_shows("What is sent");
    assert!(ann.shows(&server.url) && !ann.shows("Names that you hold"), "{:?}", ann.words());
}

#[test]
fn a_server_s_other_address_is_explained_and_so_are_bests_that_a_second_name_can_not_send() {
    let server = Server::start();
    let mut ann = Player::member_of(&server, "Ann");
    ann.set_a_score(ASTEROIDS, 8.0);
    ann.until_it_shows("World record!");
    ann.restart();
    ann.open_world_records();
    ann.choose("Another server or name");
    ann.write("Server", &format!("{}boards", server.url.replace("127.0.0.1", "localhost")));
    ann.choose("Join");
    ann.until_it_shows("You hold it at");
    ann.write("Name", "Second");
    ann.choose("Join");
    ann.until_it_shows("Runs that were not ranked: 1");
    assert_eq!(server.board(ARCADE), ["1 Ann"]);
}

#[test]
fn a_time_trial_s_entry_opens_just_before_its_record_lap() {
    let (server, options) = (Server::start(), Options::mode("time-trial").with_extra("laps", 3));
    let best_at = |run: &Run<Race>, tick| {
        let mut playback = Playback::new(run.replay().clone());
        playback.seek(tick);
        playback.game().seat_result(0).best_lap_ms
    };
    let drive =
        |hands| played(Setup::new(options.clone()).unwrap(), Skill::Normal, hands, seconds(300.0));
    let improves = |run: &Run<Race>| best_at(run, run.tick() / 2) != best_at(run, run.tick());
    let run = (0..20).map(drive).find(improves).expect("a later lap is someone's best");
    server.player("Ann").send(&run).granted();

    let mut visitor = Player::at(&format!("server={}&entry=1", server.url));
    visitor.until_in(Context::Viewer);
    let record = best_at(&run, run.tick());
    let a_lap_later = visitor.tick() + seconds(record.unwrap() as f32 / 1000.0);
    assert_ne!(best_at(&run, a_lap_later), record);
    assert_eq!(best_at(&run, a_lap_later + seconds(3.0)), record);
}

#[test]
fn a_level_is_published_from_its_sheet_and_played_from_the_gallery_onto_its_board() {
    let (server, mut maker) = (Server::start(), Player::building("Rally", true));
    maker.keys(&[KeyC]);
    maker.until_it_shows("Set one");
    maker.write("Name", "Tight <b>");
    maker.choose("Publish");
    maker.fill_in_and_join(&server, "Aki");
    maker.until_it_shows("Copy code");
    maker.keys(&[Enter, Enter]);
    maker.until_it_shows("is in the gallery");
    maker.until(|it| it.focused_row().contains(&"Published: copy its page's link"));
    assert!(maker.shows("Copy link"));

    let mut ben = Player::member_of(&server, "Ben");
    ben.choose("Gallery");
    ben.until_it_shows("by Aki");
    ben.keys(&[KeyL]);
    ben.until_it_shows("Nobody is here yet");
    ben.keys(&[KeyP]);
    ben.until_in(Context::Play);
    assert_eq!(ben.game().unwrap().1.level, "Tight <b>");
    ben.until(|_| server.stranger().get("api/levels").json()["items"][0]["plays"] == 1);

    maker.restart();
    maker.choose("Online");
    maker.choose("Gallery");
    maker.until_it_shows("Plays: 1");
    maker.keys(&[Delete, Delete]);
    maker.until_it_shows("No levels here yet");
}

#[test]
fn a_game_in_one_of_the_server_s_rooms_is_witnessed_for_its_own_player_alone() {
    let server = Server::start();
    let mut host = Player::member_of(&server, "Ann");
    host.set_a_score(ASTEROIDS, 5.5);
    host.restart();
    host.choose("Online");
    host.write("Room server", &server.url);
    host.choose("Host");
    until([&mut host], |[host]| host.shows("?room="));
    let link =
        host.words().into_iter().find(|line| line.contains("?room=")).unwrap().replace('?', "&");
    let mut guest = Player::at(&format!("server={link}"));
    until([&mut host, &mut guest], |[host, _]| host.shows("Player 1"));
    host.choose("Start");
    until([&mut host, &mut guest], |all| all.iter().all(|it| it.context() == Context::Play));
    for player in [&mut host, &mut guest] {
        player.feed([Event::KeyDown(Space, None), Event::KeyDown(ArrowLeft, None)]);
    }
    until([&mut host, &mut guest], |all| {
        all.iter().all(|it| it.tick() > seconds(6.0) && it.score(0) > Some(0))
    });
    host.feed([Event::KeyUp(Space), Event::KeyUp(ArrowLeft)]);
    host.keys(&[Escape]);
    host.choose("End it for everyone");
    host.keys(&[Enter]);
    until([&mut host, &mut guest], |[host, guest]| {
        host.shows("World record!") && guest.shows("I'm ready")
    });
    let entry =
        server.stranger().get(&format!("api/boards/{ARCADE}.2-players")).granted()["entries"][0]
            .clone();
    assert_eq!(
        (&entry["witnessed"], entry["result"].as_i64()),
        (&true.into(), host.stored().pop().unwrap().result())
    );

    // The guest has the same replay, but can't claim the host's seat with it.
    let (run, thief) = (guest.the_stored_run(), server.player("Thief"));
    let replay = std::fs::read(guest.home.path().join(run.id.name())).unwrap();
    let key = std::fs::read_to_string(guest.home.path().join("last-room")).unwrap();
    let mut with_key = thief.clone();
    with_key.headers.push(("norimono-room-key", key.split_whitespace().last().unwrap().into()));
    let claim = |client: &Client, seat| {
        client.ask("POST", &format!("api/entries?seat={seat}"), &replay).reason()
    };
    assert_eq!([claim(&thief, 1), claim(&with_key, 0)], ["not-witnessed"; 2]);
    assert_ne!(claim(&with_key, 1), "not-witnessed");
}
