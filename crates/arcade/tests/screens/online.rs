//! Hosting and joining through the menus, with real sockets on loopback and in real time.

use std::ops::Fn;
use std::time::{Duration, Instant};

use crate::player::*;

/// Runs everyone's frames until something is so.
#[track_caller]
pub fn until<const N: usize>(mut players: [&mut Player; N], is_so: impl Fn([&Player; N]) -> bool) {
    let began = Instant::now();
    while !is_so(players.each_ref().map(|player| &**player)) {
        let words = players.each_ref().map(|player| player.words());
        assert!(began.elapsed() < Duration::from_secs(60), "it never happened: {words:#?}");
        std::thread::sleep(Duration::from_millis(5));
        players.iter_mut().for_each(|player| player.wait(1));
    }
}

/// A newcomer who has opened a room, in three presses, and its link.
fn host() -> (Player, String) {
    let mut host = Player::at("");
    host.keys(&[ArrowUp, Enter, Enter]);
    until([&mut host], |[host]| host.shows("?room="));
    let link = host.words().into_iter().find(|line| line.contains("?room=")).unwrap().to_owned();
    (host, link)
}

fn parameters(link: &str) -> String {
    format!("server={}", link.replace('?', "&"))
}

fn host_and_guest() -> (Player, Player, String) {
    let (mut host, link) = host();
    let mut guest = Player::at(&parameters(&link));
    until([&mut host, &mut guest], |all| all.iter().all(|it| it.shows("Player 2")));
    (host, guest, link)
}

fn write(player: &mut Player, label: &str, text: &str) {
    player.choose(label);
    player.type_in(text);
    player.keys(&[Enter]);
}

fn choose_game(host: &mut Player, title: &str) {
    host.choose("Choose the game");
    host.go_to("Game");
    while host.focused_row()[1] != title {
        host.keys(&[ArrowRight]);
    }
}

#[test]
fn a_room_goes_from_the_lobby_through_a_game_and_a_reload_to_a_rematch() {
    let (mut host, mut guest, _) = host_and_guest();
    guest.keys(&[Enter]);
    write(&mut guest, "Name", "Ben");
    write(&mut guest, "Chat", "wasd {} <b>");
    choose_game(&mut host, "Asteroids");
    host.choose("Done");
    until([&mut host, &mut guest], |[host, guest]| {
        host.shows("wasd {} <b>") && host.shows("1 of 1") && guest.shows("Asteroids")
    });

    host.choose("Start");
    guest.feed([Event::KeyDown(Space, None)]);
    // "You" marks a ship in the first seconds only, and later a rock may have hit it.
    until([&mut host, &mut guest], |[host, _]| {
        host.context() == Context::Play && host.shows("You")
    });
    let is_under_way = |it: &Player| it.context() == Context::Play && it.tick() > 320;
    until([&mut host, &mut guest], |all| all.into_iter().all(is_under_way));
    assert!(host.shows("Ben") && guest.shows("Player 1"));

    guest.restart();
    guest.choose("Online");
    guest.choose("Join");
    guest.choose("Your last room");
    until([&mut host, &mut guest], |all| all.into_iter().all(is_under_way));
    assert_eq!(guest.view_options().unwrap().own_seat, Some(1));
    assert!(guest.shows("move to take over") && !guest.shows("wasd"));
    guest.feed([Event::KeyDown(ArrowLeft, None)]);
    until([&mut host, &mut guest], |[_, guest]| !guest.shows("A bot has"));
    guest.feed([Event::KeyUp(ArrowLeft)]);

    host.keys(&[Escape]);
    assert!(host.shows("A bot has your seat"));
    host.choose("End it for everyone");
    host.keys(&[Enter]);
    until([&mut host, &mut guest], |[host, guest]| {
        host.shows("Rematch") && guest.shows("I'm ready")
    });
    let [of_host, of_guest] = [&mut host, &mut guest].map(|it| it.stored().pop().unwrap());
    assert!(of_host.report == of_guest.report && of_guest.marks.online && !of_guest.is_ranked());
    assert_eq!([of_host.result(), of_guest.result()], [0, 1].map(|seat| of_host.seats[seat].score));

    guest.choose("Watch replay");
    until([&mut host, &mut guest], |[_, guest]| guest.shows("Following Ben"));
    host.keys(&[Enter]);
    until([&mut host, &mut guest], |all| all.iter().all(|it| it.context() == Context::Play));
}

#[test]
fn each_row_of_the_lobby_does_what_it_says() {
    let (mut host, mut guest, link) = host_and_guest();
    choose_game(&mut host, "Tanks");
    host.choose("Mode");
    host.keys(&[Enter, Escape]);
    until([&mut host, &mut guest], |all| all.iter().all(|it| it.shows("Tanks · Versus")));
    host.choose("Teams");
    until([&mut host, &mut guest], |[_, guest]| guest.shows("Your team"));
    for (label, from, to) in
        [("Colour", "Yellow", "Green"), ("Your team", "Red", "Blue"), ("You", "Play", "Watch")]
    {
        guest.go_to(label);
        for (key, value) in [(ArrowRight, to), (ArrowLeft, from), (ArrowRight, to)] {
            guest.keys(&[key]);
            assert_eq!(guest.focused_row(), [label, value]);
        }
    }
    until([&mut host, &mut guest], |[host, _]| host.shows("Watches"));
    assert_eq!(guest.settings().online_color.0, 2);

    host.choose("Lock or remove");
    host.keys(&[Enter]);
    until([&mut host, &mut guest], |[_, guest]| guest.shows("locked"));
    let mut stranger = Player::at(&parameters(&link));
    until([&mut host, &mut stranger], |[_, it]| it.shows("The room is locked"));
    host.keys(&[Enter, ArrowDown, Enter, Enter]);
    until([&mut host, &mut guest], |[_, guest]| guest.shows("removed you"));
    stranger.choose("Try again");
    until([&mut host, &mut stranger], |[_, it]| it.shows("Room code"));

    host.keys(&[Escape]);
    // The log has named the guest who was removed, so only the list of members tells of the stranger.
    until([&mut host], |[host]| host.words().contains(&"Player 2"));
    host.choose("Leave");
    assert!(host.shows("it closes the room"));
    host.keys(&[Enter]);
    until([&mut stranger], |[it]| it.shows("The room has closed"));
}

#[test]
fn a_latecomer_types_the_link_and_watches_any_seat() {
    let (mut host, link) = host();
    host.keys(&[Enter]);
    until([&mut host], |[host]| host.context() == Context::Play && host.tick() > 0);
    let mut late = Player::at("");
    late.choose("Online");
    write(&mut late, "Join", "ABCD");
    assert!(late.shows("neither a room's link"));
    late.type_in("ABCD-1234");
    late.keys(&[Enter]);
    assert!(late.shows("Use the whole link"));
    late.type_in(&link);
    late.keys(&[Enter]);
    until([&mut host, &mut late], |[_, late]| late.shows("Watching Player 1"));
    late.keys(&[ArrowLeft]);
    assert_eq!(late.view_options().unwrap().viewers[0].seat, 11);

    host.keys(&[Escape]);
    host.choose("Settings");
    until([&mut host, &mut late], |[host, _]| host.tick() > 320);
    host.keys(&[Escape]);
    host.choose("End it for everyone");
    host.keys(&[Enter]);
    until([&mut host, &mut late], |[_, late]| late.shows("You watched"));
    assert_eq!(late.the_stored_run().own_seat, None);
}

#[test]
fn the_online_settings_are_kept_and_a_pad_can_write_a_name() {
    use PadInput::{DPadDown, DPadLeft, DPadRight, DPadUp, South};
    let mut player = Player::at("");
    player.choose("Online");
    player.go_to("Name in rooms");
    player.buttons(&[
        South, DPadUp, DPadUp, DPadRight, DPadRight, DPadLeft, DPadUp, DPadUp, DPadDown, South,
    ]);
    write(&mut player, "Room server", "not a server");
    player.choose("Host");
    player.wait(1);
    assert!(player.shows("is not a server's address"));
    for is_on in [true, false] {
        player.choose("Home network");
        player.restart();
        let settings = player.settings();
        assert_eq!(
            (&*settings.online_name.0, &*settings.server.0, settings.home_network),
            ("BB", "not a server", is_on)
        );
        player.choose("Online");
    }
}

#[test]
fn a_host_chooses_a_cup_and_a_guest_changes_colour_in_the_garage() {
    let (mut host, mut guest, _) = host_and_guest();
    host.choose("Choose a cup");
    host.keys(&[ArrowRight, Enter]);
    guest.choose("Garage");
    for words in ["Colour", "Teal"] {
        guest.click_on(words);
    }
    guest.keys(&[Escape]);
    guest.go_to("Colour");
    until([&mut host, &mut guest], |[host, guest]| {
        host.shows("Dust Cup · Round 1 of 4") && guest.shows("Dust Cup") && guest.shows("Teal")
    });
    host.choose("Start");
    until([&mut host, &mut guest], |all| all.iter().all(|it| it.context() == Context::Play));
    assert_eq!(guest.game().unwrap().1.round.as_ref().map(|round| round.grid.len()), Some(9));
}

#[test]
fn a_guest_keeps_the_level_that_the_host_brought() {
    let (mut host, mut guest, _) = host_and_guest();
    host.file("levels/my yard.txt", include_str!("../../../../levels/courtyard.txt"));
    choose_game(&mut host, "Rally");
    host.go_to("Level");
    while !host.shows("my yard") {
        host.keys(&[ArrowLeft]);
    }
    host.choose("Done");
    until([&mut host, &mut guest], |[_, guest]| guest.shows("my yard"));
    host.choose("Start");
    until([&mut host, &mut guest], |[_, guest]| guest.context() == Context::Play);
    guest.keys(&[Escape]);
    guest.choose("Keep level");
    until([&mut host, &mut guest], |[_, guest]| guest.shows("my yard is among your levels"));
    assert!(guest.the_level().design.contains("rows"));
}
