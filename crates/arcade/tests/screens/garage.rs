//! The garage: what medals earn, where it is seen, and that it changes no rule.

use glam::UVec2;
use norimono::Arcade;
use norimono::cabinet::livery::{Owner, PATTERNS};
use norimono::cabinet::{Cabinet, Stand, colors};
use norimono::render::{Color, Overlay, Quality, Renderer, Scene};
use norimono_asteroids_cabinet::AsteroidsCabinet;
use norimono_race_cabinet::RaceCabinet;
use norimono_rally_cabinet::RallyCabinet;
use norimono_sim::{Controls, Entrant, Game, Look, Options, Replay, Run, Setup, Skill, seconds};
use norimono_tanks_cabinet::TanksCabinet;

use crate::player::*;

const MAGENTA: u8 = 3;
const CHECKS: u8 = 4;
const RED: u8 = 8;
const SHOWY: Look = Look { color: Some(MAGENTA), pattern: CHECKS, trim: Some(1) };

fn dressed<G: Game>(options: Options, looks: &[Look]) -> Run<G> {
    let entrants = looks.iter().map(|&look| Entrant::bot(Skill::Hard).wearing(look)).collect();
    Run::with_entrants(Setup::new(options.with_players(looks.len() as u8)).unwrap(), entrants)
}

/// The pixels of a game a second in.
fn picture<C: Cabinet>(options: Options, looks: &[Look]) -> Vec<u8> {
    let mut stand = Stand::<C>::new(dressed(options, looks));
    (0..60).for_each(|_| stand.step(Controls::NONE));
    let (mut scene, mut overlay, size) =
        (Scene::default(), Overlay::default(), UVec2::new(1280, 720));
    scene.begin(size, Quality::Low);
    overlay.begin(size);
    let (cabinet, frame) = stand.parts();
    cabinet.draw(&frame, &mut scene);
    Renderer::on_cpu().capture(&scene, &overlay).unwrap().rgba().to_vec()
}

fn differing(one: &[u8], other: &[u8]) -> usize {
    let is_far =
        |(one, other): &(&[u8], &[u8])| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > 40);
    one.chunks(4).zip(other.chunks(4)).filter(is_far).count()
}

/// A player who has won the first event, with its results on the screen.
fn with_first_medals() -> Player {
    let first = Arcade::new().catalogue().tour().events()[0].name.clone();
    let mut player = Player::at(&format!("event={first}"));
    player.feed([Event::KeyDown(ArrowUp, None)]);
    while player.context() == Context::Play {
        player.wait(30);
    }
    player.feed([Event::KeyUp(ArrowUp)]);
    player.settle();
    player
}

fn enter(player: &mut Player) {
    player.choose("Tour");
    player.keys(&[KeyG]);
}

#[test]
fn no_look_changes_a_single_tick_of_any_game_and_a_replay_keeps_it() {
    fn check<C: Cabinet>() {
        let played = |look| {
            let mut run = dressed::<C::Game>(Options::default(), &[look]);
            run.play_out(seconds(20.0));
            run
        };
        let plain = played(Look::default());
        assert!(plain.entrants() == [Entrant::bot(Skill::Hard)]);
        for step in 1..PATTERNS.len() as u8 {
            let look =
                Look { color: Some(Entrant::ALL_COLORS - step), pattern: step, trim: Some(step) };
            let run = played(look);
            assert!(run.game() == plain.game() && run.checkpoints() == plain.checkpoints());
            let replay = Replay::<C::Game>::from_bytes(&run.replay().to_bytes()).unwrap();
            assert_eq!(replay.entrants()[0].look(), Some(look));
        }
    }
    check::<RaceCabinet>();
    check::<RallyCabinet>();
    check::<TanksCabinet>();
    check::<AsteroidsCabinet>();
}

#[test]
fn every_pattern_lies_on_every_vehicle_and_an_unknown_one_is_the_standard() {
    for vehicle in Arcade::new().catalogue().vehicles() {
        let faces =
            |pattern| (vehicle.build)(Owner::Player(0, Look { pattern, ..SHOWY })).0.triangles();
        assert!(
            (1..PATTERNS.len() as u8).all(|pattern| faces(pattern) > faces(0) + 10),
            "{}",
            vehicle.name
        );
        assert_eq!(faces(200), faces(0));
    }
}

#[test]
fn a_pattern_is_seen_in_play_in_every_game() {
    fn pixels<C: Cabinet>(options: Options) -> usize {
        let [checks, dots] = [CHECKS, CHECKS - 1]
            .map(|pattern| picture::<C>(options.clone(), &[Look { pattern, ..SHOWY }]));
        differing(&checks, &dots)
    }
    for class in ["touring", "formula", "coupe", "buggy"] {
        assert!(
            pixels::<RaceCabinet>(Options::mode("time-trial").with_extra("class", class)) > 500,
            "{class}"
        );
    }
    assert!(pixels::<TanksCabinet>(Options::default()) > 500);
    assert!(pixels::<RallyCabinet>(Options::default()) > 60);
    assert!(pixels::<AsteroidsCabinet>(Options::default()) > 60);
}

#[test]
fn nobody_is_red_among_red_enemies_or_in_the_other_team_s_colour() {
    let red = Look { color: Some(RED), ..SHOWY };
    let stand = Stand::<RallyCabinet>::new(dressed(
        Options::default(),
        &[red, Look { color: Some(0), ..SHOWY }, Look { color: Some(18), ..SHOWY }],
    ));
    let looks = [0, 1, 2].map(|seat| stand.frame().look_among_reds(seat));
    assert_eq!(
        looks.map(|look| (look.color.unwrap(), look.trim.unwrap())),
        [(1, RED), (0, 1), (2, 18)]
    );

    let in_team = |color| {
        let mut options = Options::mode("versus");
        options.teams = vec![0, 1];
        picture::<TanksCabinet>(options, &[Look { color, trim: None, ..SHOWY }, Look::default()])
    };
    assert_eq!(differing(&in_team(Some(RED)), &in_team(None)), 0);
    assert!(differing(&in_team(Some(1)), &in_team(None)) > 100);
    assert!(colors::are_alike(colors::color(RED), Color::hex(0xf0222e)));
}

#[test]
fn what_is_locked_shows_its_price_and_the_sixteen_colours_are_open() {
    let mut player = Player::at("");
    enter(&mut player);
    player.keys(&[ArrowDown, ArrowRight, Enter]);
    assert!(
        player.shows("Locked until you have 26 medals")
            && player.settings().looks[0] == Look::default()
    );
    player.buttons(&[PadInput::RightBumper]);
    for color in 0..Entrant::ALL_COLORS {
        player.buttons(&[PadInput::DPadRight, PadInput::South]);
        assert_eq!(player.settings().looks[0].color, Some(color.min(15)));
    }
    for words in ["Player 2", "Trim", "Lime"] {
        player.click_on(words);
    }
    player.restart();
    assert_eq!(player.settings().looks[1], Look { trim: Some(9), ..Look::default() });
}

#[test]
fn a_first_medal_is_announced_and_its_livery_is_worn_in_play_and_in_the_replay() {
    let mut player = with_first_medals();
    player.wait(seconds(2.0));
    assert!(player.shows("New livery!") || player.shows("New colour!"), "{:?}", player.words());
    player.restart();
    player.wait(seconds(2.0));
    assert!(!player.shows("in the garage"));
    enter(&mut player);
    player.click_on("Livery");
    assert!(player.shows("New"));
    // The name of whatever has the focus is also on a card, which comes later.
    let tile = player.transcript().iter().find(|(words, _)| words == "Sash").unwrap().1;
    player.click(tile.center());

    player.reload("game=asteroids&players=2");
    player.score_some_points();
    player.end_run();
    let run = player.stored().pop().unwrap();
    let replay = Replay::<norimono_asteroids::Asteroids>::from_bytes(
        &player.records().replay(&run.id).wait().unwrap().unwrap(),
    )
    .unwrap();
    let looks = Vec::from_iter(replay.entrants().iter().map(Entrant::look));
    assert_eq!(looks, [Some(Look { pattern: 1, ..Look::default() }), None]);
}

#[test]
fn the_settings_file_earns_nothing_and_two_players_never_share_a_colour() {
    let mut player = Player::at("");
    let garage = "player-1 = { colour = ' Green', livery = 'flames', trim = 'gold' }\nplayer-2 = { color = 'green' }\nplayer-3 = { livery = 'tartan' }";
    player.file("settings.toml", format!("[player]\nlanguage = 'en'\n[garage]\n{garage}"));
    *player = player.second_copy("game=asteroids&players=2");
    assert!(player.words().join(" ").contains("garage.player-3 has a wrong value"));
    player.score_some_points();
    player.end_run();
    let run = player.the_stored_run();
    let replay = Replay::<norimono_asteroids::Asteroids>::from_bytes(
        &player.records().replay(&run.id).wait().unwrap().unwrap(),
    )
    .unwrap();
    let looks = Vec::from_iter(replay.entrants().iter().map(Entrant::look));
    assert_eq!(looks, [2, 0].map(|color| Some(Look { color: Some(color), ..Look::default() })));
}

#[test]
fn a_signature_keeps_the_look() {
    let setup = Setup::<norimono_race::Race>::new(Options::default()).unwrap();
    let signed =
        Run::with_entrants(setup, vec![Entrant::PERSON.wearing(SHOWY)]).replay().signed("KEI");
    assert_eq!(signed.entrants(), [Entrant::PERSON.named("KEI").wearing(SHOWY)]);
}
