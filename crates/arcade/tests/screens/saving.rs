//! Nothing earned is lost. [`Player::stored`] is what a kill at that moment would leave.

use norimono_race::Race;
use norimono_sim::{Bot, Controls, Game, Options, Replay, Run, Setup, Skill, seconds};

use crate::player::*;
use crate::{ASTEROIDS, played};

/// Drives a time trial by keys, as a bot in a twin of the run would, until a lap is set.
fn drive_a_lap(player: &mut Player) {
    let mut twin = Run::<Race>::new(Setup::new(player.game().unwrap().1.clone()).unwrap());
    let mut bot = <Race as Game>::Bot::new(twin.game(), 0, Skill::Easy, 1);
    while twin.game().result().is_none() {
        assert!(twin.tick() < seconds(400.0), "no lap was set");
        let wanted = bot.controls(twin.game()).movement();
        // A key is down for the share of the ticks that the bot pushes its stick.
        let dither = (twin.tick() * 3 % 8) as f32 / 8.0 + 0.0625;
        let [x, y] = wanted.to_array().map(|axis| axis.signum() * f32::from(axis.abs() > dither));
        let keys =
            [(x < 0.0, ArrowLeft), (x > 0.0, ArrowRight), (y > 0.0, ArrowUp), (y < 0.0, ArrowDown)];
        let keys =
            Vec::from_iter(keys.into_iter().filter_map(|(is_down, key)| is_down.then_some(key)));
        keys.iter().for_each(|&key| player.feed_without_frame(Event::KeyDown(key, None)));
        player.wait(1);
        keys.iter().for_each(|&key| player.feed_without_frame(Event::KeyUp(key)));
        twin.step(&[Controls::NONE.with_movement(x, y)]);
    }
}

#[test]
fn a_best_lap_is_stored_in_the_tick_that_sets_it_and_the_title_names_its_circuit() {
    let mut player = Player::at("game=race&mode=time-trial&seed=1");
    drive_a_lap(&mut player);
    let run = player.the_stored_run();
    assert_eq!(run.report.ticks, player.tick());
    let lap = run.best_lap().unwrap().0;
    let file = std::fs::read(player.home.path().join(run.id.name())).unwrap();
    assert_eq!(Replay::<Race>::from_bytes(&file).unwrap().verify().unwrap().result, Some(lap));

    player.restart();
    player.go_to("Race");
    let lap = norimono::cabinet::hud::clock(lap).to_string();
    assert_eq!(player.focused_row(), [&lap, "Time trial · Tsukuba", "Race"]);
}

#[test]
fn a_run_is_one_record_that_grows_every_30_s_at_a_pause_and_on_being_hidden() {
    let mut player = Player::at("game=race&mode=time-trial");
    player.wait(seconds(30.0) - 1);
    assert!(player.stored().is_empty());
    player.wait(seconds(31.0));
    assert_eq!(player.the_stored_run().report.ticks, seconds(60.0));
    let ways: [fn(&mut Player); 3] = [
        |player| player.keys(&[Escape]),
        |player| player.feed_without_frame(Event::Focus(false)),
        |player| player.feed_without_frame(Event::Hidden(true)),
    ];
    for leave in ways {
        player.wait(COUNT + 100);
        leave(&mut player);
        assert_eq!(player.the_stored_run().report.ticks, player.tick());
        player.feed([Event::Hidden(false), Event::Focus(true)]);
        player.keys(&[Escape]);
    }
}

#[test]
fn a_panic_saves_the_run_in_hand() {
    let home = tempfile::tempdir().unwrap();
    let start = |link| Headless::start(norimono::Arcade::new().catalogue(), home.path(), link);
    let crash = std::panic::catch_unwind(|| {
        let mut program = start("game=race&mode=time-trial");
        program.wait(400);
        panic!("the graphics driver has failed");
    });
    assert!(crash.is_err());
    assert_eq!(start("").records().recent()[0].report.ticks, 400);
}

#[test]
fn points_are_ranked_whether_the_run_is_ended_retried_closed_or_killed() {
    let ways: [fn(&mut Player); 4] =
        [Player::end_run, |player| player.keys(&[Backspace]), |player| player.restart(), |_| {}];
    for leave in ways {
        let mut player = Player::at(ASTEROIDS);
        player.score_some_points();
        leave(&mut player);
        let run = player.the_stored_run();
        assert!(run.report.score > 0 && !run.report.finished);
        assert_eq!(
            (run.result(), player.records().place(&run.id)),
            (Some(run.report.score), Some(1))
        );
    }
}

#[test]
fn a_second_copy_announces_no_record_that_the_first_has_beaten() {
    let mut first = Player::at(ASTEROIDS);
    let mut second = first.second_copy(ASTEROIDS);
    first.hold(&[ArrowLeft, Space], seconds(20.0));
    first.end_run();
    assert!(first.shows("New record!"));
    second.feed([ArrowLeft, Space].map(|key| Event::KeyDown(key, None)));
    second.wait(seconds(6.0));
    second.keys(&[Escape, ArrowDown, ArrowDown, Enter]);
    second.settle();
    assert!(second.words().contains(&"No. 2 in the top ten"), "{:?}", second.words());
}

#[test]
fn rewinding_a_practice_run_after_its_end_leaves_one_record() {
    let idle = Options::default().with_difficulty(Skill::Expert);
    let run = played::<norimono_asteroids::Asteroids>(idle, Skill::Easy, u32::MAX);
    let mut player = Player::at("");
    player.watch("lost.nori", run.replay().to_bytes());
    player.keys(&[KeyT]);
    let play_to_the_end = |player: &mut Player| {
        while player.stored().last().is_none_or(|run| !run.report.finished) {
            player.wait(30);
        }
    };
    play_to_the_end(&mut player);
    player.hold(&[KeyR], 60);
    assert!(!player.the_stored_run().report.finished);
    play_to_the_end(&mut player);
    assert!(player.the_stored_run().marks.practice);
}
